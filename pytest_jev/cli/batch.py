"""Judges a file's cases for a command, with a progress bar, and goes on where an unfinished try stopped."""

import json
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO

from pytest_jev.cli.inputs import Cases
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import digest, from_json, one_line, plural, to_json
from pytest_jev.engine.app import AppError, RowRun
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Pending, run_all
from pytest_jev.judges import hosts
from pytest_jev.redact import without_judge_keys
from pytest_jev.store import files
from pytest_jev.store.run_format import Decoder, Encoder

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
    batch.keep_the_rest()

    run.notes += [*cases.notes, *engine.notes]
    if cases.app is not None and (advice := cases.app.advice("--app-concurrency ")):
        run.notes.append(advice)
    if len(run.entries) < len(cases.jobs):
        progress = f"after {len(run.entries):,} of {plural(len(cases.jobs), 'case')}"
        run.stopped = f"it was interrupted {progress}"
        _say(f"Stopped {progress}. Run the same command to resume.")
    elif not run.errors():
        checkpoint.discard()


class Checkpoint:
    """The answers that an unfinished try has paid for. The file is named after `identity`, which is JSON."""

    def __init__(self, store: Path, identity: object) -> None:
        self._runs = store / "runs"
        self._encoder = Encoder()
        self.path = self._runs / "unfinished" / f"{digest(json.dumps(identity, sort_keys=True))}.jsonl"
        self._is_writable = True
        self._file: IO[str] | None = None

    def entries(self) -> list[Entry]:
        found = []
        decoder = Decoder()
        with suppress(OSError), self.path.open(encoding="utf-8", errors="replace") as file:
            for text in file:
                # A line that a kill cut short only means that its case is asked again.
                with suppress(ValueError, LookupError, TypeError, JevError):
                    line = from_json(text)
                    if "format" in line:
                        decoder = Decoder()
                    elif entry := decoder.entry(line, text):
                        found.append(entry)
        return found

    def add(self, entry: Entry) -> None:
        """Saves the entry if it can. In a read-only folder the command goes on, and only cannot resume."""
        if not self._is_writable:
            return
        try:
            if self._file is None:
                files.keep_out_of_git(self._runs)
                self.path.parent.mkdir(exist_ok=True)
                self._file = self.path.open("a", encoding="utf-8", errors="backslashreplace")
                self._file.write(f"\n{to_json({'format': files.NEWEST_FORMAT})}\n")
            self._file.write("\n".join(self._encoder.lines(entry)) + "\n")
            self._file.flush()
        except (OSError, JevError):
            self._is_writable = False

    def close(self) -> None:
        if self._file is not None:
            with suppress(OSError):
                self._file.close()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
            self.path.parent.rmdir()


class _Batch:
    """Starts the rows, saves what is paid for, and puts the entries back into the order of the file."""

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
        self._started: dict[Pending, tuple[int, RowRun]] = {}
        self._out_of_turn: dict[int, Entry] = {}
        self._app_errors: set[str] = set()

    def judge(self) -> None:
        if self._earlier:
            _say(
                f"Resuming: {plural(len(self._earlier), 'case')} answered before. --restart would ask again."
            )
        app = self._cases.app
        with progress_bar(len(self._cases.jobs)) as tick:

            def finish(pending: Pending) -> None:
                self._finish(pending)
                tick()

            # A kill loses the requests that are open, so no more are opened than can be sent.
            limit = self._engine.settings.concurrency
            if app is None:
                run_all(self._start_each(), finish, limit=limit, grace=GRACE)
            else:
                limit += app.concurrency
                run_all(self._start_each(), finish, limit=limit, grace=GRACE, has_room=app.has_room)

    def keep_the_rest(self) -> None:
        """After Ctrl-C, keeps the entries that wait for an earlier row."""
        for position in sorted(self._out_of_turn):
            self._keep(self._out_of_turn.pop(position))

    def _start_each(self) -> Iterator[Pending]:
        previous = {
            (output.case.key, result.check.fingerprint): result
            for verdict in self._earlier.values()
            for output in verdict.outputs
            for result in output.checks.values()
        }
        for position, (row, job) in enumerate(zip(self._cases.rows, self._cases.jobs, strict=True)):
            row_run = RowRun(row, job, self._cases.app, self._engine, previous=previous)
            self._started[row_run.pending] = position, row_run
            yield row_run.pending

    def _finish(self, pending: Pending) -> None:
        position, row_run = self._started.pop(pending)
        entry = pending.entry(row_run.job.case)
        entry.asserted = row_run.job.battery.decides
        entry.must_pass = self._cases.rows[position].must_pass
        if isinstance(pending.error, AppError):
            self._show_traceback(pending.error, self._cases.rows[position].line)
        if entry.verdict is not None:
            if entry.verdict.spent.requests:
                self._checkpoint.add(entry)
            elif entry.case.key in self._earlier:
                # The run's cost includes what the earlier try paid.
                earlier = self._earlier.pop(entry.case.key)
                for output, paid in zip(entry.verdict.outputs, earlier.outputs, strict=True):
                    output.usage = paid.usage
        self._out_of_turn[position] = entry
        while len(self._entries) in self._out_of_turn:
            self._keep(self._out_of_turn.pop(len(self._entries)))

    def _keep(self, entry: Entry) -> None:
        self._entries.append(entry)
        self._add(entry)

    def _show_traceback(self, error: AppError, line: int) -> None:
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
        _say(f"{self._cases.path}, line {line}: The app raised an exception.")
        for text in without_judge_keys("".join(summary.format()), os.environ).splitlines():
            indent = len(text) - len(text.lstrip(" "))
            _say(" " * indent + one_line(text, 600))


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[], object]]:
    if sys.stderr.isatty():
        from tqdm import tqdm

        with tqdm(total=total, unit="case", desc="Judging", leave=False) as bar:
            yield bar.update
    else:
        yield lambda: None


def _identity(cases: Cases, engine: Engine) -> dict[str, object]:
    """All that would make an earlier try's answers the wrong ones, as plain data."""
    settings = engine.settings
    calibrated = ""
    with suppress(OSError):
        calibrated = (settings.store / "thresholds.json").read_text("utf-8", "replace")
    built_in_judge = {
        "model": engine.judges.model,
        "hosts": [
            os.environ.get(each.url_variable) for each in (hosts.TYPESAFE, *hosts.LLM_PROVIDERS.values())
        ],
        "has_key": bool(os.environ.get("TYPESAFE_API_KEY")),
        "local_folder": str(settings.local_folder),
    }
    return {
        "file": str(cases.path.resolve()),
        "battery": cases.battery.name,
        "judge": cases.own_judge or built_in_judge,
        "row_models": sorted({job.model for job in cases.jobs if job.model}),
        "escalate": settings.escalate,
        "answers": settings.answers,
        # Thresholds chose which of the earlier results were escalated, or asked about their sentences.
        "thresholds": [settings.pass_at, settings.fail_at],
        "check_thresholds": [[check.pass_at, check.fail_at] for check in cases.battery.checks.values()],
        "calibrated": calibrated,
    }


def _say(line: str) -> None:
    print(line, file=sys.stderr)
