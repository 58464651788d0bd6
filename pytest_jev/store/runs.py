"""Runs as JSON Lines, written as they happen so that an interrupted run keeps what it had."""

import mmap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from pytest_jev.core.errors import JevError, StoreError, UsageError
from pytest_jev.core.run import PYTEST, BaselineCopy, Entry, Run, RunIssue, merge
from pytest_jev.core.text import from_json, to_json
from pytest_jev.isolation import Unpatched
from pytest_jev.store import files
from pytest_jev.store.archive import PER_LINE, Summarizer, retire, summary_lines
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.run_format import Decoder, Encoder
from pytest_jev.store.stale import SUPERSEDED_LINE, clear_stale

KEPT = 20
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, UsageError)
"""What a damaged line raises on its way to becoming an entry."""
_MAX_BLANK_LINES = 100
_ABANDONED_AFTER = 7 * 24 * 3600
"""A run with no last line may still be going. After so many seconds with no write, it counts as killed."""
_BASELINE = '{"kind":"baseline"'
_SUPERSEDED = SUPERSEDED_LINE.decode()


class RunWriter:
    """Stores `run` in `store/runs`, where only the newest `KEPT` stay whole."""

    def __init__(self, store: Path, run: Run) -> None:
        self.run = run
        self._encoder = Encoder()
        self._summarizer = Summarizer()
        self._failure: OSError | None = None
        self._began = Unpatched.monotonic()
        seconds, nanoseconds = divmod(Unpatched.time_ns(), 10**9)
        run.started = f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{nanoseconds // 1000:06}Z"
        files.keep_out_of_git(store / "runs")
        self.path, self._file = _create(store)
        self._store = store
        self._write([_first_line(run), *_baseline_lines(run)])
        if run.from_pytest and self._failure is None:
            clear_stale(store)
        _drop_old_runs(store)

    def add(self, entry: Entry) -> int:
        """Stores an entry, without keeping it in `run`. Returns about how many characters of text it has.

        If the disk is full, `close` says so. The run then goes on to its verdicts.
        """
        self._summarizer.add(entry)
        # A case that took a request is on disk at once. Replayed ones come too fast for a write each.
        replayed = entry.verdict is not None and not any(u.requests for u in entry.verdict.usage.values())
        self._write(self._encoder.lines(entry), flush=not replayed)
        return self._encoder.text_size

    def read_back(self) -> Run:
        """The run with the entries as they were stored, for a caller that keeps only shortened ones."""
        if not self._file.closed:
            self._write([])
        return self.run if self._failure else replace(self.run, entries=read_run(self.path).entries)

    def close(self, copy_to: Path | None = None) -> None:
        """Ends the run. Raises StoreError if it, or its copy, could not be written."""
        self.run.seconds = round(Unpatched.monotonic() - self._began, 3)
        self._write(_last_lines(self.run, self._summarizer, _newest_number(self._store)))
        with suppress(OSError):
            self._file.close()
        if self._failure is not None:
            raise files.cannot_write(self.path, self._failure)
        if copy_to is not None:
            with self.path.open(encoding="utf-8", newline="") as stored:
                files.write_output(copy_to, stored)

    def _write(self, lines: Iterable[str], flush: bool = True) -> None:
        if self._failure is not None:
            return
        try:
            self._file.writelines(f"{line}\n" for line in lines)
            if flush:
                self._file.flush()
        except OSError as error:
            self._failure = error


def _create(store: Path) -> tuple[Path, TextIO]:
    """Runs are numbered, not dated, so that no clock can put a new one before an old one."""
    number = _newest_number(store)
    while True:
        number += 1
        path = store / "runs" / f"{number:06}.jsonl"
        try:
            # A test's id may hold half a surrogate pair, which this writes as a JSON escape.
            return path, path.open("x", encoding="utf-8", errors="backslashreplace", newline="\n")
        except FileExistsError:
            continue
        except OSError as error:
            raise files.cannot_write(path, error) from None


def _newest_number(store: Path) -> int:
    return max((int(path.stem) for path in stored_runs(store)), default=0)


def _drop_old_runs(store: Path) -> None:
    old = stored_runs(store)[:-KEPT]
    # However many commands have run since, `gate` and `prune` need pytest's last runs.
    needed = last_runs_of_pytest(store) if old else []
    for path in old:
        if path in needed or _may_be_going(path):
            continue
        summary = []
        with suppress(OSError, JevError):
            summary = without_cases(path)
        with suppress(OSError, StoreError):
            retire(path, summary, store)


def _may_be_going(path: Path) -> bool:
    try:
        idle = Unpatched.time_ns() / 10**9 - path.stat().st_mtime
    except OSError:
        return False
    return idle < _ABANDONED_AFTER and not _end_line(path)


def _end_line(path: Path) -> dict[str, Any]:
    """A run's line of the kind "end", found without reading its cases. It is empty if there is none."""
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as contents:
            contents.seek(contents.rfind(b'\n{"kind":"end"') + 1)
            line: dict[str, Any] = from_json(contents.readline().decode())
            return line if line["kind"] == "end" else {}
    except (OSError, *DAMAGE):
        return {}


def without_cases(path: Path) -> list[str]:
    """A run's first line, its summary and its last line."""
    run = read_run(path, header_only=True)
    lines = list(summary_lines(path))
    if not any(line.startswith('{"kind":"end"') for line in lines):
        # A run that was killed, or stored in format 1, has no summary yet.
        run = read_run(path)
        summarizer = Summarizer()
        for entry in run.entries:
            summarizer.add(entry)
        lines = [f"{line}\n" for line in _last_lines(run, summarizer)]
    return [f"{_first_line(run)}\n", *lines]


def run_lines(run: Run) -> Iterator[str]:
    """A run that is already complete, such as one merged from shards, as the text of a stored run."""
    encoder = Encoder()
    summarizer = Summarizer()
    yield from (f"{line}\n" for line in (_first_line(run), *_baseline_lines(run)))
    for entry in run.entries:
        summarizer.add(entry)
        yield from (f"{line}\n" for line in encoder.lines(entry))
    yield from (f"{line}\n" for line in _last_lines(run, summarizer))
    if run.superseded:
        yield _SUPERSEDED


def _first_line(run: Run) -> str:
    return to_json(
        {
            "format": files.NEWEST_FORMAT,
            "kind": "run",
            "started": run.started,
            "source": run.source,
            "gates": run.gates,
            "shadow": run.shadow,
            "commit": run.commit,
            "branch": run.branch,
            "label": run.label,
        }
    )


def _baseline_lines(run: Run) -> Iterator[str]:
    if run.baseline is not None:
        for line in run.baseline.lines:
            yield to_json({"kind": "baseline", "path": run.baseline.path, "line": line})


def own_lines(path: Path) -> list[str]:
    """The lines of a stored run, without its copy of a baseline."""
    try:
        return [line for line in _lines(path) if not line.startswith(_BASELINE)]
    except OSError as error:
        raise _cannot_read(path, error) from None


def _last_lines(run: Run, summarizer: Summarizer, newest_run: int = 0) -> Iterator[str]:
    for name, tests in _test_lists(run).items():
        for start in range(0, len(tests), PER_LINE):
            yield to_json({"kind": "tests", name: tests[start : start + PER_LINE]})
    yield from summarizer.lines()
    yield to_json(
        {
            "kind": "end",
            "issues": [{"test": each.test, "kind": each.kind, "why": each.why} for each in run.issues],
            "stopped": run.stopped,
            "partial": run.partial,
            "skipped": run.skipped,
            "seconds": run.seconds,
            "notes": run.notes,
            "exit_code": run.exit_code,
            "triaged": run.triaged,
            "newest_run": newest_run,
        }
    )


def _test_lists(run: Run) -> dict[str, list[str]]:
    return {"selected": run.selected, "deselected": run.deselected, "other_shards": run.other_shards}


def stored_runs(store: Path) -> list[Path]:
    """The runs that are kept whole, oldest first."""
    numbered = (path for path in (store / "runs").glob("*.jsonl") if path.stem.isdecimal())
    return sorted(numbered, key=lambda path: int(path.stem))


def written_runs(store: Path) -> list[Path]:
    """The `stored_runs` without the empty files that a full disk leaves."""
    return [path for path in stored_runs(store) if path.stat().st_size]


def last_run_of(source: str, store: Path) -> Path | None:
    """The newest stored run of pytest, or of a command. One that cannot be read may be it, and so counts."""
    for path in reversed(stored_runs(store)):
        try:
            if read_run(path, header_only=True).source == source:
                return path
        except JevError:
            return path
    return None


def last_runs_of_pytest(store: Path) -> list[Path]:
    """pytest's newest run, after the earlier ones that had not yet ended when it began."""
    last = last_run_of(PYTEST, store)
    if last is None:
        return []
    number = int(last.stem)
    earlier = (path for path in stored_runs(store) if int(path.stem) < number)
    overlapping = (path for path in earlier if _end_line(path).get("newest_run", 0) >= number)
    return [*(path for path in overlapping if read_run(path, header_only=True).from_pytest), last]


def load_runs(store: Path, paths: Sequence[Path] = ()) -> Run:
    """The given runs as one, or else the last run, under today's decisions."""
    paths = paths or stored_runs(store)[-1:]
    if not paths:
        raise UsageError(f"There is no run in {store / 'runs'}. Run pytest first, or name a run's file.")
    decisions = Decisions(store)
    return merge([read_run(path).with_decisions(decisions.find) for path in paths])


def read_run(path: Path, *, header_only: bool = False, wanted: Callable[[str], bool] | None = None) -> Run:
    """A run as it was stored, with the decisions of that time. `wanted` picks the lines to read."""
    return decode_run(_lines(path), path, header_only=header_only, wanted=wanted)


def decode_run(
    lines: Iterable[str],
    path: Path,
    *,
    header_only: bool = False,
    wanted: Callable[[str], bool] | None = None,
) -> Run:
    """The run that `lines` hold. `path` names it in errors."""
    run = None
    decoder = Decoder()
    number = 0
    try:
        for number, text in enumerate(lines, 1):
            if run is None and number > _MAX_BLANK_LINES:
                break
            if text.isspace() or (wanted and not wanted(text)):
                continue
            if run is None:
                run = _read_first_line(from_json(text), path)
                if header_only:
                    break
            elif text.endswith(_SUPERSEDED):
                # It may have been appended to a line that was cut short.
                run.superseded = True
            elif text.endswith("\n") or (text.startswith('{"kind":"end"') and text.endswith("}")):
                # Any other last line was cut by a kill or a full disk, and the run then counts as stopped.
                _read_line(run, decoder, text, path)
    except OSError as error:
        raise _cannot_read(path, error) from None
    except DAMAGE as error:
        if run is not None:
            raise files.damaged(path, f"line {number}: {type(error).__name__}: {error}") from None
    if run is None:
        raise UsageError(f"{path} is not a run. Runs are in .jev/runs, or where --jev-run put them.")
    return run


def _cannot_read(path: Path, error: OSError) -> UsageError:
    return UsageError(f"Cannot read the run {path}: {error.strerror}.")


def _lines(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        while line := file.readline(files.MAX_BYTES + 1):
            if len(line) > files.MAX_BYTES:
                limit = files.MAX_BYTES // 10**6
                raise StoreError(f"{path} is not a run: it has a line of more than {limit} MB.")
            # A kill may have cut the last line in the middle of a character.
            yield line.decode(errors="strict" if line.endswith(b"\n") else "replace").removeprefix("\ufeff")


def _read_first_line(line: dict[str, Any], path: Path) -> Run:
    if "format" in line:
        files.versioned(line, path)
    return Run(
        started=str(line["started"]),
        source=str(line["source"]),
        gates=dict(line["gates"]),
        shadow=line["shadow"],
        commit=_optional_text(line.get("commit")),
        branch=_optional_text(line.get("branch")),
        label=_optional_text(line.get("label")),
        stopped="it was killed, or is still going",
    )


def _read_line(run: Run, decoder: Decoder, text: str, path: Path) -> None:
    if text.startswith('{"kind":"summary"'):
        return
    line = from_json(text)
    if line["kind"] == "run":
        raise StoreError(f"{path} holds more than one run. Pass each run as a file of its own.")
    if line["kind"] == "end":
        _read_last_line(run, line)
    elif line["kind"] == "tests":
        for name, tests in _test_lists(run).items():
            tests.extend(map(str, line.get(name, ())))
    elif line["kind"] == "baseline":
        run.baseline = run.baseline or BaselineCopy(str(line["path"]), [])
        run.baseline.lines.append(str(line["line"]))
    elif line["kind"] == "superseded":
        run.superseded = True
    elif line["kind"] != "summary" and (entry := decoder.entry(line, text)):
        run.entries.append(entry)


def issues_of(line: dict[str, Any]) -> list[RunIssue]:
    """The issues on a run's line of the kind "end"."""
    if "gaps" in line:
        # Format 1 stored each issue as a list.
        issues = [{"test": test, "kind": kind, "why": why} for test, kind, why in line["gaps"]]
    else:
        issues = line["issues"]
    return [RunIssue(test=str(each["test"]), kind=each["kind"], why=str(each["why"])) for each in issues]


def _read_last_line(run: Run, line: dict[str, Any]) -> None:
    run.issues = issues_of(line)
    run.stopped = _optional_text(line["stopped"])
    run.partial = _optional_text(line["partial"])
    run.skipped = _optional_text(line["skipped"])
    run.seconds = float(line["seconds"])
    run.notes = [str(note) for note in line["notes"]]
    run.exit_code = line.get("exit_code")
    run.triaged = {key: list(map(str, tests)) for key, tests in line.get("triaged", {}).items()}


def _optional_text(value: object) -> str | None:
    return None if value is None else str(value)
