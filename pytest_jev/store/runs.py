"""Runs as JSON Lines, written as they happen so that an interrupted run keeps what it had."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from pytest_jev.core.case import Case
from pytest_jev.core.errors import StoreError, UsageError
from pytest_jev.core.run import Entry, Run, RunIssue, merge
from pytest_jev.core.text import from_json, to_json
from pytest_jev.store import files
from pytest_jev.store.archive import retire
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.run_format import Decoder, Encoder

KEPT = 20
_AT_THE_START = ("started", "source", "gates", "shadow")
_AT_THE_END = ("stopped", "partial", "skipped", "seconds", "notes")


class _Clock:
    """Out of freezegun's reach, which replaces these wherever a module holds them."""

    time_ns, monotonic = time.time_ns, time.monotonic


class RunWriter:
    """Stores `run` in `store/runs`, where only the newest `KEPT` stay."""

    def __init__(self, store: Path, run: Run) -> None:
        self.run, self._encoder, self._began = run, Encoder(), _Clock.monotonic()
        self._store, self._labelled = store, list[Case]()
        files.keep_out_of_git(store / "runs")
        seconds, nanoseconds = divmod(_Clock.time_ns(), 10**9)
        run.started = f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{nanoseconds // 1000:06}Z"
        self.path, self._file = _create(store)
        self._write([_first_line(run)])
        for old in stored_runs(store)[:-KEPT]:
            with suppress(OSError):
                retire(old, store)

    def add(self, entry: Entry) -> int:
        """Stores an entry, without keeping it in `run`. Returns how many characters it took."""
        if (case := entry.case).labels and self.run.source == "pytest" and not entry.attempt:
            self._labelled.append(Case({}, case.key, case.id, labels=case.labels))
        # A case that took a request is on disk at once. Replayed ones come too fast for a write each.
        replayed = entry.verdict is not None and not any(u.requests for u in entry.verdict.usage.values())
        self._write(lines := self._encoder.lines(entry), flush=not replayed)
        return len(lines[-1])

    def close(self, copy_to: Path | None = None) -> None:
        run = self.run
        run.seconds = round(_Clock.monotonic() - self._began, 3)
        self._write([_last_line(run)])
        self._file.close()
        if self._labelled:
            # Runs are dropped, and calibration must still know which text a label was written for.
            with suppress(StoreError):
                texts = LabelledTexts(self._store)
                texts.note(self._labelled)
                texts.save()
        if copy_to is not None:
            try:
                copy_to.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self.path, copy_to)
            except OSError as error:
                raise StoreError(f"Cannot write {copy_to}: {error.strerror}.") from None

    def _write(self, lines: list[str], flush: bool = True) -> None:
        self._file.write("\n".join(lines) + "\n")
        if flush:
            self._file.flush()


def _create(store: Path) -> tuple[Path, TextIO]:
    """Runs are numbered, not dated, so that no clock can put a new one before an old one."""
    number = max((int(path.stem) for path in stored_runs(store)), default=0)
    while True:
        path = store / "runs" / f"{(number := number + 1):06}.jsonl"
        try:
            # A test's id may hold half a surrogate pair, which this writes as a JSON escape.
            return path, path.open("x", encoding="utf-8", errors="backslashreplace", newline="\n")
        except FileExistsError:
            continue
        except OSError as error:
            raise StoreError(f"Cannot write {path}: {error.strerror}.") from None


def run_lines(run: Run) -> Iterator[str]:
    """A run that is already complete, such as one merged from shards, as the text of a stored run."""
    encoder = Encoder()
    lines = (line for entry in run.entries for line in encoder.lines(entry))
    return (f"{line}\n" for line in chain([_first_line(run)], lines, [_last_line(run)]))


def _first_line(run: Run) -> str:
    return to_json(
        {"format": files.FORMAT, "kind": "run", **{name: getattr(run, name) for name in _AT_THE_START}}
    )


def _last_line(run: Run) -> str:
    return to_json({"kind": "end", "gaps": run.issues, **{name: getattr(run, name) for name in _AT_THE_END}})


def stored_runs(store: Path) -> list[Path]:
    """Oldest first."""
    numbered = (path for path in (store / "runs").glob("*.jsonl") if path.stem.isdecimal())
    return sorted(numbered, key=lambda path: int(path.stem))


def load_runs(store: Path, paths: Sequence[Path] = ()) -> Run:
    """The given runs as one, or else the last run, under today's decisions."""
    if not (paths := paths or stored_runs(store)[-1:]):
        raise UsageError(f"There is no run in {store / 'runs'}. Run pytest first, or name a run's file.")
    return merge([read_run(path).with_decisions(Decisions(store).find) for path in paths])


def read_run(path: Path, *, header_only: bool = False, wanted: Callable[[str], bool] | None = None) -> Run:
    """A run as it was stored, with the decisions of that time. `wanted` picks the lines to read."""
    run, decoder, number = None, Decoder(), 0
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, text in enumerate(file, 1):  # noqa: B007
                if text.isspace() or (wanted and not wanted(text)):
                    continue
                if run is None:
                    run = _start(from_json(text), path)
                    if header_only:
                        break
                elif text.endswith("\n") or text.startswith('{"kind":"end"'):
                    # Any other last line was cut by a kill, and the run then counts as stopped.
                    _read_line(run, decoder, from_json(text), text, path)
    except OSError as error:
        raise UsageError(f"Cannot read the run {path}: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError, AttributeError, UsageError) as error:
        if run is not None:
            raise files.damaged(path, f"line {number}: {error!r}") from None
    if run is None:
        raise UsageError(f"{path} is not a run. Runs are in .jev/runs, or where --jev-run put them.")
    return run


def _start(header: dict[str, Any], path: Path) -> Run:
    if "format" in header:
        files.versioned(header, path)
    fields = {name: header[name] for name in _AT_THE_START}
    return Run(**fields, stopped="it was killed, or is still going")


def _read_line(run: Run, decoder: Decoder, line: dict[str, Any], text: str, path: Path) -> None:
    if line["kind"] == "run":
        raise StoreError(f"{path} holds more than one run. Pass each run as a file of its own.")
    if line["kind"] == "end":
        run.issues = [RunIssue(*gap) for gap in line["gaps"]]
        for name in _AT_THE_END:
            setattr(run, name, line[name])
    elif entry := decoder.entry(line, text):
        run.entries.append(entry)
