"""Shows on stderr how far a long command has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

_SECONDS_BETWEEN_LINES = 30


@contextmanager
def progress_bar(total: int, verb: str = "Judging", noun: str = "case") -> Iterator[Callable[[], object]]:
    """Gives a function to call for each finished item. A log gets a line at times in place of a bar."""
    if sys.stderr.isatty():
        from tqdm import tqdm

        with tqdm(total=total, unit=noun, desc=verb, leave=False) as bar:
            yield bar.update
        return

    done = 0
    last_line = monotonic()

    def count() -> None:
        nonlocal done, last_line
        done += 1
        if monotonic() - last_line >= _SECONDS_BETWEEN_LINES:
            last_line = monotonic()
            print(f"{verb}: {done:,} of {total:,} {noun}s are done.", file=sys.stderr, flush=True)

    yield count
