"""Judges a file's cases with a progress bar, and goes on where an unfinished try stopped."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from pytest_jev.cli.inputs import Cases
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import plural
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Pending, Scheduler
from pytest_jev.store.checkpoint import Checkpoint
from pytest_jev.store.thresholds import Calibrations

INTERRUPTED = 130
GRACE = 10
"""Seconds to wait after Ctrl-C for the answers that are already paid for."""


def judge_cases(
    cases: Cases, engine: Engine, run: Run, *, restart: bool, add: Callable[[Entry], object] = lambda _: None
) -> None:
    """Fills `run`, and gives each entry to `add`, in the order of the file. Ctrl-C sets `run.stopped`."""
    progress = Checkpoint(engine.settings.store, _identity(cases, engine))
    if restart:
        progress.discard()
    earlier = {entry.case.key: entry.verdict for entry in progress.entries() if entry.verdict is not None}
    memory = {(key, r.check.fingerprint): r for key, old in earlier.items() for r in old.checks.values()}
    if earlier:
        _say(f"Resuming: {plural(len(earlier), 'case')} answered before. --restart would ask again.")
    positions: dict[Pending, int] = {}
    ahead: dict[int, Entry] = {}
    decides = cases.battery.decides

    def keep(entry: Entry) -> None:
        run.entries.append(entry)
        add(entry)

    def done(tick: Callable[[], object], pending: Pending) -> None:
        position, verdict = positions.pop(pending), pending.verdict
        error = None if pending.error is None else str(pending.error)
        ahead[position] = entry = Entry(cases.jobs[position].case, verdict, error, asserted=decides)
        if verdict is not None:
            if any(usage.requests for usage in verdict.usage.values()):
                progress.add(entry)
            elif (old := earlier.pop(entry.case.key, None)) is not None:
                verdict.usage = old.usage
        while len(run.entries) in ahead:
            keep(ahead.pop(len(run.entries)))
        tick()

    with closing(progress), suppress(KeyboardInterrupt), _bar(len(cases.jobs)) as tick, _Stop() as stop:
        pump = Scheduler(partial(done, tick))
        for position, job in enumerate(cases.jobs):
            while pump.step(0.1 if pump.open >= engine.settings.concurrency else 0) or (
                pump.open >= engine.settings.concurrency and not stop.deadline
            ):
                pass
            if stop.deadline:
                break
            positions[pending := engine.pending(job, memory)] = position
            pump.add(pending)
        while pump.open and not (stop.deadline and time.monotonic() > stop.deadline):
            pump.step(0.1)
    for position in sorted(ahead):
        keep(ahead[position])
    run.notes += engine.notes
    if len(run.entries) < len(cases.jobs):
        run.stopped = f"it was interrupted after {len(run.entries):,} of {plural(len(cases.jobs), 'case')}"
        _say(f"Stopped after {len(run.entries):,} of {len(cases.jobs):,}. Run the same command to resume.")
    elif not any(entry.error for entry in run.entries):
        progress.discard()


class _Stop:
    """The first Ctrl-C or SIGTERM sets a deadline, and the second raises KeyboardInterrupt."""

    deadline = 0.0

    def __enter__(self) -> "_Stop":
        self._before = {each: signal.signal(each, self._asked) for each in (signal.SIGINT, signal.SIGTERM)}
        return self

    def __exit__(self, *_: object) -> None:
        for each, handler in self._before.items():
            signal.signal(each, handler)

    def _asked(self, *_: object) -> None:
        if self.deadline:
            raise KeyboardInterrupt
        self.deadline = time.monotonic() + GRACE
        # Not `print`, which the signal may have interrupted.
        os.write(2, b"\nWaiting for the answers that are on their way. Ctrl-C again stops at once.\n")


@contextmanager
def _bar(total: int) -> Iterator[Callable[[], object]]:
    if sys.stderr.isatty():
        from tqdm import tqdm

        with tqdm(total=total, unit="case", desc="Judging", leave=False) as bar:
            yield bar.update
    else:
        yield lambda: None


def _identity(cases: Cases, engine: Engine) -> str:
    settings = engine.settings
    built_in = (
        engine.judges.model,
        os.environ.get("TYPESAFE_BASE_URL"),
        bool(os.environ.get("TYPESAFE_API_KEY")),
        settings.local_folder,
    )
    # Thresholds chose which remembered results were escalated, or asked about their sentences.
    limits = [(check.pass_at, check.fail_at) for check in cases.battery.checks.values()]
    thresholds = (settings.thresholds, Calibrations(settings.store).entries, limits)
    judges = (cases.own_judge or built_in, settings.escalate, settings.answers)
    return repr((cases.path.resolve(), cases.battery.name, judges, thresholds))


def _say(line: str) -> None:
    print(line, file=sys.stderr)
