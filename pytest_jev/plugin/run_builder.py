"""Builds the run from pytest's reports, which is all that an xdist controller sees."""

import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import pytest

from pytest_jev.core.case import Case
from pytest_jev.core.run import Entry, Run, RunIssue
from pytest_jev.core.text import as_text, one_line
from pytest_jev.core.verdict import OWN_CHECK, Verdict
from pytest_jev.engine.start_run import start_run
from pytest_jev.plugin import compat
from pytest_jev.plugin.context import PluginContext
from pytest_jev.plugin.keys import KnownKeys, keys_in
from pytest_jev.plugin.report_data import EntryData, FinalData, data_of
from pytest_jev.store.run_format import Decoder
from pytest_jev.store.runs import RunWriter
from pytest_jev.store.stale import clear_stale

_LONG_TEXT = 2000
"""An entry with more characters keeps its text on disk alone, so that memory does not grow with it."""


@dataclass(slots=True)
class _Attempt:
    """What one try of a test has reported, while it is not yet known whether another try follows."""

    entries: list[Entry] = field(default_factory=list)
    issues: list[RunIssue] = field(default_factory=list)


class RunBuilder:
    def __init__(self, context: PluginContext) -> None:
        self._context = context
        self.run = Run(gates=dict(context.settings.cli_gates), shadow=context.settings.shadow)
        self.waits: defaultdict[str, list[float]] = defaultdict(list)
        """The seconds that each test waited for the judge, by the reason."""
        self.failed_reports = 0
        """How many of the failures that pytest has counted came with a report."""
        self._writer: RunWriter | None = None
        self._has_shortened = False
        self._decoders: defaultdict[object, Decoder] = defaultdict(Decoder)
        self._open: dict[tuple[str, object], _Attempt] = {}
        self._required: list[str] = []
        self._without_assertion: dict[str, str] = {}
        self._skip_reasons: dict[str, str] = {}
        self._exceptions: dict[str, str] = {}
        self._seen_outside: set[tuple[str, str]] = set()
        self._notes: dict[str, None] = {}
        self._keys = KnownKeys()
        context.config.add_cleanup(lambda: self._keys.hide_in_junit(context.config))

    @property
    def has_judged_tests(self) -> bool:
        """Whether anything was judged, or should have been."""
        return bool(self.run.entries or self._required or any(issue.unjudged for issue in self.run.issues))

    def on_report(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if report.failed and not hasattr(report, "wasxfail"):
            self.failed_reports += 1
        if isinstance(report, pytest.CollectReport):
            if report.failed:
                self.run.issues.append(RunIssue(report.nodeid, "failed", "it could not be collected"))
            else:
                self.run.skipped = self.run.skipped or report.nodeid
            return
        worker = getattr(report, "node", None)
        key = (report.nodeid, worker)
        if hasattr(report, "jev") or not report.passed:
            self._read(report, worker, self._open.setdefault(key, _Attempt()))
        # Plugins that run a test again give its failed report an outcome of their own, such as "rerun".
        retried = report.outcome not in ("passed", "failed", "skipped")
        if key in self._open and (retried or report.when not in ("setup", "call")):
            self._end_attempt(self._open.pop(key), retried=retried)

    def on_judged_file_skipped(self, report: pytest.CollectReport) -> None:
        self._keys.add(keys_in(_skip_reason(report)))
        self.run.issues.append(RunIssue(report.nodeid, "unknown", self._keys.hide(_skip_reason(report))))

    def on_final_data(self, final: FinalData, worker: object) -> None:
        for entry in self._take_entries(final, worker):
            self._add_outside_attempt(entry)
        for thread in final.get("running_threads", ()):
            why = f"The thread {thread} can assert and was still running at the end. Join it in its test."
            self.run.issues.append(RunIssue("", "error", why))
        if "selection" in final:
            selection = final["selection"]
            self._required = list(map(self._keys.hide, selection["required"]))
            self.run.selected = list(map(self._keys.hide, selection["selected"]))
            self.run.deselected = list(map(self._keys.hide, selection["deselected"]))
            self.run.other_shards = list(map(self._keys.hide, selection["other_shards"]))
            self.run.partial = selection["partial"]

    def add(self, entry: Entry) -> None:
        if self._ensure_writer().add(entry) > _LONG_TEXT:
            self._has_shortened = True
            entry = _shortened_entry(entry)
        self.run.entries.append(entry)

    def end(self, stopped: str | None) -> None:
        """Notes the judged tests that gave no verdict. `stopped` says why the run ended early, if it did."""
        while self._open:
            self._end_attempt(self._open.pop(next(iter(self._open))), retried=False)
        self.run.stopped = stopped and self._keys.hide(stopped)
        judged = {entry.test for entry in self.run.entries if entry.asserted}
        for test in self._required:
            without_assertion = self._without_assertion.get(test)
            if test in judged or without_assertion == "exempt":
                continue
            if without_assertion == "vacuous":
                self.run.issues.append(RunIssue(test, "vacuous"))
            else:
                self.run.issues.append(RunIssue(test, "unjudged", self._why_unjudged(test)))

    def _why_unjudged(self, test: str) -> str:
        """Only a judged test's exception is stored. That of an ordinary test may hold any value at all."""
        if exception := self._exceptions.get(test):
            from pytest_jev.triage.secrets import Secrets

            return one_line(self._keys.hide(Secrets(os.environ.items()).hide_known(exception)), 300)
        return self._skip_reasons.get(test, "")

    def rename_failed_tests(self, rename: Callable[[str], str]) -> None:
        self.run.issues[:] = (
            issue._replace(test=rename(issue.test)) if issue.kind == "failed" else issue
            for issue in self.run.issues
        )

    def whole_run(self) -> Run:
        """The run with every text in full."""
        return self._ensure_writer().read_back() if self._has_shortened else self.run

    def store(self) -> None:
        writer = self._ensure_writer()
        self.run.notes += self._notes | dict.fromkeys(self._context.take_notes())
        writer.close(self._context.settings.run)
        # Each pytest process marks the store as stale when it starts. An xdist worker may have done so after
        # this run's file was opened.
        clear_stale(writer.path.parent.parent)

    def _read(self, report: pytest.TestReport, worker: object, attempt: _Attempt) -> None:
        data = data_of(report)
        carried = self._take_entries(data, worker)
        test = self._keys.hide(report.nodeid)
        entries = []
        for entry in carried:
            if entry.test == test and not entry.retried:
                entries.append(entry)
            else:
                self._add_outside_attempt(entry)
        attempt.entries += entries

        status = data.get("status")
        if report.failed and status is None and not any(map(_holds_the_exception, entries)):
            why = "a subtest failed" if hasattr(report, "context") else "it failed, and not by a verdict"
            attempt.issues.append(RunIssue(test, "failed", why))
            self._exceptions[test] = compat.crash_message(report).partition("\n")[0]
        elif status == "error" and not any(entry.error and entry.asserted for entry in entries):
            attempt.issues.append(RunIssue(test, "error", data["error"]))
        failed_as_expected = any(entry.xfail and entry.status == "fail" for entry in entries)
        if report.skipped and status != "review" and not failed_as_expected:
            self.run.skipped = self.run.skipped or test
            self._skip_reasons[test] = self._keys.hide(_skip_reason(report))
        if "without_assertion" in data:
            self._without_assertion[test] = data["without_assertion"]
        if "waited" in data:
            reason, seconds = data["waited"]
            self.waits[reason].append(seconds)

    def _take_entries(self, data: EntryData, worker: object) -> list[Entry]:
        """The entries are taken off the report, because pytest keeps every report until the end."""
        if "notes" in data:
            self._notes.update(dict.fromkeys(data["notes"]))
        self._keys.add(data.pop("judge_keys", {}))
        if "lines" in data:
            entries = self._decoders[worker].entries(data.pop("lines"))
        elif "forked_lines" in data:
            entries = Decoder().entries(data.pop("forked_lines"))
        else:
            entries = data.pop("entries", [])
        return [self._without_keys(entry) for entry in entries]

    def _without_keys(self, entry: Entry) -> Entry:
        test = self._keys.hide(entry.test)
        return entry if test == entry.test else replace(entry, test=test)

    def _add_outside_attempt(self, entry: Entry) -> None:
        """Adds an entry that belongs to no try that is still open."""
        if not entry.test:
            # Every xdist worker imports every file, and so makes the same calls.
            identity = (entry.case.id, entry.case.key)
            if identity in self._seen_outside and not entry.cut_short:
                return
            self._seen_outside.add(identity)
        self.add(entry)

    def _end_attempt(self, attempt: _Attempt, *, retried: bool) -> None:
        for entry in attempt.entries:
            self.add(replace(entry, retried=True) if retried else entry)
        if not retried:
            self.run.issues += attempt.issues

    def _ensure_writer(self) -> RunWriter:
        if self._writer is None:
            self._writer = start_run(self._context.settings, self.run)
        return self._writer


def _holds_the_exception(entry: Entry) -> bool:
    """Whether a row's app or its `check` raised. The case keeps the run red, and counts only once."""
    has_failed_check = entry.cut_short and entry.verdict is not None and OWN_CHECK in entry.verdict.checks
    return entry.is_gated and (entry.error_kind == "app" or has_failed_check)


def _skip_reason(report: pytest.TestReport | pytest.CollectReport) -> str:
    if hasattr(report, "wasxfail"):
        return f"xfail: {report.wasxfail}".rstrip(": ")
    return str(report.longrepr[2]).removeprefix("Skipped: ") if isinstance(report.longrepr, tuple) else ""


def _shortened_entry(entry: Entry) -> Entry:
    if entry.verdict is None:
        return replace(entry, case=_shortened_case(entry.case))
    verdict = _shortened_verdict(entry.verdict)
    return replace(entry, case=verdict.case, verdict=verdict)


def _shortened_verdict(verdict: Verdict) -> Verdict:
    parts = tuple(map(_shortened_verdict, verdict.parts))
    return replace(verdict, case=_shortened_case(verdict.case), parts=parts)


def _shortened_case(case: Case) -> Case:
    return replace(case, state={"output": one_line(as_text(case.output), 300)})
