"""Judges a file's cases for a command, with a progress bar, and goes on where an unfinished try stopped."""

import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import replace

from pytest_jev.casefiles.rows import Origin
from pytest_jev.cli.inputs import Cases
from pytest_jev.cli.progress import progress_bar
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Pending
from pytest_jev.engine.window import Window, run_in_order
from pytest_jev.golden.app import AppError
from pytest_jev.golden.rows import RowRun
from pytest_jev.judges import hosts
from pytest_jev.redact import without_judge_keys
from pytest_jev.store.checkpoint import Checkpoint

GRACE = 10
"""Seconds to wait after Ctrl-C for the answers that are already paid for."""
_TRACEBACKS_SHOWN = 3


def judge_cases(
    cases: Cases, engine: Engine, run: Run, *, restart: bool, add: Callable[[Entry], object] = lambda _: None
) -> None:
    """Fills `run`, and gives each entry to `add`, in the order of the file. Ctrl-C sets `run.stopped`."""
    checkpoint = Checkpoint(engine.settings.store, _identity(cases, engine))
    if restart:
        checkpoint.discard()
    batch = _Batch(cases, engine, checkpoint, run.entries, add)
    with closing(checkpoint), suppress(KeyboardInterrupt):
        batch.judge()

    run.notes += [*cases.notes, *engine.notes]
    if cases.app is not None and (advice := cases.app.advice("--app-concurrency ")):
        run.notes.append(advice)
    if len(run.entries) < len(cases.rows):
        progress = f"after {len(run.entries):,} of {plural(len(cases.rows), 'case')}"
        run.stopped = f"it was interrupted {progress}"
        if cases.app is not None and (unanswered := cases.app.unanswered()):
            _say(unanswered)
        _say(f"Stopped {progress}. Run the same command to resume.")
    elif not run.errors():
        checkpoint.discard()


class _Batch:
    """Starts the rows, and saves what is paid for as soon as it is in."""

    def __init__(
        self,
        cases: Cases,
        engine: Engine,
        checkpoint: Checkpoint,
        entries: list[Entry],
        add: Callable[[Entry], object],
    ) -> None:
        self._cases = cases
        self._engine = engine
        self._checkpoint = checkpoint
        self._entries = entries
        self._add = add
        self._earlier = {
            entry.case.key: entry.verdict for entry in checkpoint.entries() if entry.verdict is not None
        }
        self._open: dict[Pending, RowRun] = {}
        self._app_errors: set[str] = set()

    def judge(self) -> None:
        if self._earlier:
            _say(
                f"Resuming: {plural(len(self._earlier), 'case')} answered before. --restart would ask again."
            )
        app = self._cases.app
        with progress_bar(len(self._cases.rows)) as tick:

            def finish(pending: Pending) -> None:
                self._finish(pending)
                tick()

            # A kill loses the requests that are open, so no more are opened than can be sent.
            limit = self._engine.settings.concurrency
            if app is None:
                window = Window(limit=limit, on_done=finish)
            else:
                window = Window(limit=limit + app.concurrency, has_room=app.has_room, on_done=finish)
            run_in_order(self._row_runs(), self._keep, window, grace=GRACE)

    def _row_runs(self) -> Iterator[tuple[RowRun, Pending]]:
        previous = {
            (output.case.key, result.check.fingerprint): replace(result, finding=None)
            for verdict in self._earlier.values()
            for output in verdict.outputs
            for result in output.checks.values()
        }
        for row in self._cases.rows:
            row_run = RowRun(row, self._engine, previous)
            self._open[row_run.pending] = row_run
            yield row_run, row_run.pending

    def _finish(self, pending: Pending) -> None:
        row_run = self._open.pop(pending)
        if isinstance(pending.error, AppError):
            self._show_traceback(pending.error, row_run.planned.row.origin)
        verdict = pending.verdict
        if verdict is None:
            return
        if verdict.spent.requests:
            self._checkpoint.add(row_run.entry())
        elif (earlier := self._earlier.pop(verdict.case.key, None)) is not None:
            # The run's cost includes what the earlier try paid.
            for output, paid in zip(verdict.outputs, earlier.outputs, strict=False):
                output.usage = paid.usage

    def _keep(self, row_run: RowRun, _: Pending) -> None:
        self._entries.append(row_run.entry())
        self._add(self._entries[-1])

    def _show_traceback(self, error: AppError, origin: Origin) -> None:
        if (
            str(error) in self._app_errors
            or len(self._app_errors) == _TRACEBACKS_SHOWN
            or not error.__cause__
        ):
            return
        self._app_errors.add(str(error))
        summary = traceback.TracebackException.from_exception(error.__cause__)
        ours = os.path.dirname(os.path.dirname(__file__)) + os.sep
        summary.stack[:] = [frame for frame in summary.stack if not frame.filename.startswith(ours)]
        _say(f"{origin}: The app raised an exception.")
        for text in without_judge_keys("".join(summary.format()), os.environ).splitlines():
            indent = len(text) - len(text.lstrip(" "))
            _say(" " * indent + one_line(text, 600))


def _identity(cases: Cases, engine: Engine) -> dict[str, object]:
    """All that would make an earlier try's answers the wrong ones, as plain data."""
    settings = engine.settings
    calibrated = ""
    with suppress(OSError):
        calibrated = (settings.store / "thresholds.json").read_text("utf-8", "replace")
    built_in_judge: dict[str, object] = {
        "model": engine.judges.model,
        "hosts": [
            os.environ.get(each.url_variable) for each in (hosts.TYPESAFE, *hosts.LLM_PROVIDERS.values())
        ],
        "has_key": bool(os.environ.get("TYPESAFE_API_KEY")),
        "local_folder": str(settings.local_folder),
    }
    # These are left out unless they are set, so that a checkpoint of an earlier release keeps its name.
    built_in_judge |= {
        name: str(value) for name in ("url", "extra_body") if (value := getattr(settings, name))
    }
    return {
        "file": str(cases.path.resolve()),
        "battery": cases.battery.name,
        "judge": cases.own_judge or built_in_judge,
        "row_models": sorted({row.plan.model for row in cases.rows if row.plan.model}),
        "escalate": settings.escalate,
        "answers": settings.answers,
        # Thresholds chose which of the earlier results were escalated, or asked about their sentences.
        "thresholds": [settings.pass_at, settings.fail_at],
        "check_thresholds": [[check.pass_at, check.fail_at] for check in cases.battery.checks.values()],
        "calibrated": calibrated,
    }


def _say(line: str) -> None:
    print(line, file=sys.stderr)
