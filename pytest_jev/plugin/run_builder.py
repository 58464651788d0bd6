"""Builds the run from pytest's reports, which is all that an xdist controller sees."""

import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pytest

from pytest_jev.core.case import Case
from pytest_jev.core.errors import StoreError
from pytest_jev.core.run import Entry, Run, RunIssue
from pytest_jev.core.text import as_text, one_line
from pytest_jev.core.verdict import Verdict
from pytest_jev.plugin.config import Context
from pytest_jev.plugin.detect import looks_judged
from pytest_jev.store.run_format import Decoder
from pytest_jev.store.runs import RunWriter, read_run, stored_runs

_LONG = 3000
"""An entry of more characters keeps its text on disk alone, so that memory does not grow with it."""


@dataclass(slots=True)
class _Try:
    entries: list[Entry] = field(default_factory=list)
    issues: list[RunIssue] = field(default_factory=list)
    retried: bool = False


class RunBuilder:
    def __init__(self, context: Context) -> None:
        self._context, settings = context, context.settings
        self.run = Run(gates=dict(settings.cli_gates), shadow=settings.shadow)
        self._notes: dict[str, None] = {}
        self.waits: dict[str, list[float]] = {}
        self.failed_reports = 0
        self.broken = False
        """Whether a file could not be collected, in a project that has stored runs."""
        self._writer: RunWriter | None = None
        self._decoder = Decoder()
        self._open: dict[tuple[str, object], _Try] = {}
        self._attempts: Counter[str] = Counter()
        self._standing: dict[str, Any] = {}
        """For a judged test with no assertion: excused, or the kind of its gap."""
        self._outside: dict[tuple[str, str], Entry] = {}
        self._shortened = False

    def hear(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        self.failed_reports += report.failed and not hasattr(report, "wasxfail")
        if isinstance(report, pytest.CollectReport):
            return self._not_collected(report)
        # Taken off the report, which pytest keeps until the end.
        parcel = vars(report).pop("jev", None)
        key = (report.nodeid, getattr(report, "node", None))
        if report.when == "setup" and key in self._open:
            self._end_try(key)
        if parcel or not report.passed:
            self._take(self._open.get(key) or self._open.setdefault(key, _Try()), report, parcel or {})
        if report.when not in ("setup", "call") and key in self._open:
            self._end_try(key)

    def add(self, entry: Entry) -> None:
        if self._opened().add(entry) > _LONG:
            self._shortened = True
            verdict = None if entry.verdict is None else _shortened(entry.verdict)
            entry = replace(
                entry, case=_short(entry.case) if verdict is None else verdict.case, verdict=verdict
            )
        self.run.entries.append(entry)

    def end(self, stopped: str | None) -> None:
        run = self.run
        for key in list(self._open):
            self._end_try(key)
        judged = {entry.test for entry in run.entries if entry.asserted}
        owing = (test for test in self._context.planned if test not in judged)
        kinds = ((test, self._standing.get(test, "unjudged")) for test in owing)
        run.issues += (RunIssue(test, kind) for test, kind in kinds if kind != "excused")
        run.stopped, run.partial = stopped, self._context.partial

    def store(self) -> None:
        writer = self._opened()
        self.run.notes = list(self._notes | dict.fromkeys(self._context.take_notes()))
        writer.close(self._context.settings.run)

    def whole_run(self) -> Run:
        """The stored run, with every text in full."""
        return read_run(self._opened().path) if self._shortened else self.run

    def _not_collected(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.run.issues.append(RunIssue(report.nodeid, "failed", "it could not be collected"))
            self.broken = bool(stored_runs(self._context.settings.store))
            return
        self.run.skipped = self.run.skipped or report.nodeid
        if looks_judged(self._context.config.rootpath / report.fspath):
            self.run.issues.append(RunIssue(report.nodeid, "unknown"))

    def _unpacked(self, entries: list[Any] | None) -> list[Entry]:
        return self._decoder.entries(entries) if entries and isinstance(entries[0], str) else entries or []

    def _take(self, current: _Try, report: pytest.TestReport, parcel: dict[str, Any]) -> None:
        test, entries = report.nodeid, self._unpacked(parcel.get("entries"))
        # Every xdist worker imports every file, and so makes the same calls.
        for entry in self._unpacked(parcel.get("outside")):
            if self._outside.setdefault((entry.case.id, entry.case.key), entry) is entry:
                self.add(entry)
        current.entries += entries
        current.retried |= str(report.outcome) == "rerun"
        kind = getattr(report, "jev_failure", None)
        if report.failed and kind is None:
            why = "a subtest failed" if hasattr(report, "context") else "it failed, and not by a verdict"
            current.issues.append(RunIssue(test, "failed", why))
        elif report.failed and kind == "error" and not _has_error(entries):
            current.issues.append(RunIssue(test, "error", vars(report)["jev_cause"]))
        by_verdict = hasattr(report, "jev_review") or any(e.xfail and e.status == "fail" for e in entries)
        if report.skipped and not by_verdict:
            self.run.skipped = self.run.skipped or test
        if "standing" in parcel:
            self._standing[test] = parcel["standing"]
        if "waits" in parcel:
            self.waits.setdefault(parcel["waits"][0], []).append(parcel["waits"][1])
        self._notes.update(dict.fromkeys(parcel.get("notes", ())))

    def _end_try(self, key: tuple[str, object]) -> None:
        ended = self._open.pop(key)
        for entry in ended.entries:
            entry.attempt, entry.retried = self._attempts[key[0]], ended.retried
            self.add(entry)
        if ended.retried:
            self._attempts[key[0]] += 1
        else:
            self.run.issues += ended.issues

    def _opened(self) -> RunWriter:
        if self._writer is None:
            try:
                self._writer = RunWriter(self._context.settings.store, self.run)
            except StoreError as error:
                # A read-only checkout still gets its verdicts, gates and reports.
                self._notes[f"{error} The run is not kept."] = None
                folder = tempfile.TemporaryDirectory(prefix="jev-")
                self._context.config.add_cleanup(folder.cleanup)
                self._writer = RunWriter(Path(folder.name), self.run)
        return self._writer


def _has_error(entries: Iterable[Entry]) -> bool:
    return any(entry.error and entry.asserted and not entry.shadow for entry in entries)


def _shortened(verdict: Verdict) -> Verdict:
    return replace(verdict, case=_short(verdict.case), samples=tuple(map(_shortened, verdict.samples)))


def _short(case: Case) -> Case:
    return replace(case, state={"output": one_line(as_text(case.output), 300)})
