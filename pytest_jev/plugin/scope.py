"""The calls of one try of one test, and what they make of its reports."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from types import FrameType
from typing import Any, NamedTuple

import pytest

from pytest_jev.api.call import Call, Scope
from pytest_jev.core.case import Case
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Entry
from pytest_jev.core.text import one_line, plural
from pytest_jev.core.verdict import CheckResult, Verdict
from pytest_jev.engine.arguments import Marker
from pytest_jev.engine.engine import Engine, PreviousResults
from pytest_jev.plugin import frames
from pytest_jev.plugin.markers import judge_of, marker_of
from pytest_jev.reports.verdict import headline


class Phase(NamedTuple):
    """Setup, call or teardown, with the calls that were made in it."""

    calls: list[Call]
    info: pytest.CallInfo[None]


class Outside(Scope):
    """Calls from outside any test, as at import. They join the run with the next report."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.calls: list[Call] = []

    def add(self, call: Call) -> None:
        self.calls.append(call)

    def take_entries(self) -> list[Entry]:
        calls, self.calls = self.calls, []
        # A failure that was not caught has become a collection error.
        return [replace(entry, caught=call.finished) for call in calls for entry in call.entries()]


class TestScope(Scope):
    shows_review = True

    def __init__(self, engine: Engine, item: pytest.Item, earlier: "TestScope | None") -> None:
        super().__init__(engine)
        self.item, self.name = item, item.nodeid
        self.entries: list[Entry] = []
        self.subtest_failed = self.closed = False
        self.defer: Callable[[Call, FrameType], bool] | None = None
        self.deferred: Call | None = None
        self.blocks_because = "an assertion was not the test's last act"
        self._calls: list[Call] = []
        self._reviews: list[Verdict] = []
        self._raised: list[BaseException | None] = []
        self._passing = True
        self._earlier: dict[str, dict[tuple[str, str], CheckResult]] = {}
        if earlier is not None and earlier.item is item:
            self._earlier = earlier._remembered()

    def memory(self, case: Case) -> PreviousResults | None:
        return self._earlier.get(case.id)

    def marker(self) -> Marker:
        return self._marker

    def judge(self) -> Any:
        return self._judge

    def add(self, call: Call) -> None:
        self._calls.append(call)

    def defers(self, call: Call, frame: FrameType) -> bool:
        # An earlier call that is still open or went wrong would have to be reported first.
        in_order = (other is call or (other.finished and not other.raised) for other in self._calls)
        if self.defer is not None and self.defer(call, frame) and all(in_order):
            self.deferred = call
        return self.deferred is call

    def end_phase(self, info: pytest.CallInfo[None]) -> Phase:
        """Before pytest makes its report: a failure that the test never saw becomes the phase's exception."""
        calls, self._calls = self._calls, []
        late = None
        for call in calls:
            if call is self.deferred or not call.asserted or call.interrupted:
                continue
            if not call.finished:
                self._finish_late(call)
            elif call.raised is None or not frames.was_swallowed(call.raised):
                continue
            late = late or (call if call.raised else None)
        if late is not None and late.raised is not None and info.excinfo is None:
            info.excinfo = pytest.ExceptionInfo.from_exception(late.raised)
        self._raised = [call.raised for call in calls]
        return Phase(calls, info)

    def shorten(self, info: pytest.CallInfo[None], report: pytest.TestReport) -> None:
        """Spares the reader the source of a whole test, when the message says it all."""
        raised = info.excinfo.value if info.excinfo and report.failed else None
        ours = raised is not None and (isinstance(raised, JevError) or raised in self._raised)
        if raised is not None and ours and not frames.shows_full_frames(self.item.config):
            report.longrepr = frames.short_failure(raised, self.item)

    def amend(self, phase: Phase, report: pytest.TestReport) -> list[Entry]:
        """Gives the report its true outcome, and returns the phase's entries."""
        if not (phase.calls or self._reviews) and report.passed:
            return []
        if self.deferred and self.deferred in phase.calls and (complaint := self._finish_late(self.deferred)):
            phase.info.excinfo = pytest.ExceptionInfo.from_exception(complaint)
            report.outcome = "failed"
        raised = phase.info.excinfo.value if phase.info.excinfo else None
        xpassed = isinstance(report.longrepr, str) and report.longrepr.startswith("[XPASS(strict)]")
        xfail = xpassed or hasattr(report, "wasxfail")
        entries = [entry for call in phase.calls for entry in self._entries(call, raised, xfail, report.when)]
        self.entries += entries
        self._reviews += (
            e.verdict
            for e in entries
            if e.status == "review" and e.verdict is not None and e.asserted and not e.shadow
        )
        errors = (call.raised for call in phase.calls if call.asserted and isinstance(call.raised, JevError))
        if error := _ours(raised) or (None if report.failed else next(errors, None)):
            self._fail(report, error, "error")
        elif raised is not None and report.failed and any(call.raised is raised for call in phase.calls):
            self._fail(report, raised, "verdict")
        elif (
            (report.passed or xpassed)
            and report.when != "setup"
            and self._passing
            and not self.subtest_failed
        ):
            if self._reviews:
                self._mark_review(report)
            elif xpassed and any(entry.shadow for entry in self.entries):
                # In shadow a failed verdict raises nothing, which must not turn an xfail red.
                report.outcome, report.longrepr, report.wasxfail = "passed", None, "judged in shadow"
        self._passing = self._passing and report.passed
        return entries

    def properties(self) -> Iterator[tuple[str, object]]:
        """Each `p_ok`, for JUnit."""
        verdicts = [entry.verdict for entry in self.entries if entry.verdict is not None]
        for number, verdict in enumerate(verdicts, 1):
            prefix = "jev" if len(verdicts) == 1 else f"jev.{number}"
            for name, result in verdict.checks.items():
                if result.p_ok is not None:
                    yield f"{prefix}.{one_line(name, 80)}.p_ok", result.p_ok

    @cached_property
    def _marker(self) -> Marker:
        return marker_of(self.item)

    @cached_property
    def _judge(self) -> Any:
        return judge_of(self.item) if hasattr(self.item, "_request") else None

    def _finish_late(self, call: Call) -> Exception | None:
        call.wait()
        if complaint := call.exception():
            call.raised = complaint.with_traceback(call.site)
        return complaint

    def _entries(self, call: Call, raised: BaseException | None, xfail: bool, when: str) -> Iterator[Entry]:
        for entry in call.entries():
            entry.test, entry.xfail = self.name, xfail
            entry.must_pass = not call.argument_error and self._marker.must_pass
            if entry.status == "fail" and call.raised is not None and call.finished:
                if call.raised is not raised:
                    entry.caught = not frames.was_swallowed(call.raised)
                ended = call.raised is raised and when == "call" and frames.ended_the_test(raised, self.item)
                entry.cut_short = not (entry.caught or ended)
            elif entry.status == "fail" and call.raised is raised is not None:
                entry.cut_short = when == "setup"
            yield entry

    def _fail(self, report: pytest.TestReport, error: BaseException, kind: str) -> None:
        if not report.failed or isinstance(report.longrepr, str | None):
            report.longrepr = frames.short_failure(error, self.item)
        report.outcome = "failed"
        vars(report).pop("wasxfail", None)
        vars(report).update(jev_failure=kind, jev_cause=str(error) if kind == "error" else "")

    def _mark_review(self, report: pytest.TestReport) -> None:
        # A skip, because no JUnit reader takes that for a pass. Its longrepr must be this tuple.
        others = f" (and {plural(len(self._reviews) - 1, 'more case')})" if len(self._reviews) > 1 else ""
        path, line, _ = self.item.location
        report.outcome, report.longrepr = (
            "skipped",
            (path, (line or 0) + 1, headline(self._reviews[0]) + others),
        )
        vars(report).pop("wasxfail", None)
        vars(report).update(jev_review=True)

    def _remembered(self) -> dict[str, dict[tuple[str, str], CheckResult]]:
        """The first result for each text and check of each case, over this try and the earlier ones."""
        for entry in self.entries:
            known = self._earlier.setdefault(entry.case.id, {})
            for leaf in () if entry.verdict is None else entry.verdict.outputs:
                for result in leaf.checks.values():
                    known.setdefault((leaf.case.key, result.check.fingerprint), result)
        return self._earlier


def _ours(raised: BaseException | None) -> JevError | None:
    """Our error, also from inside the group that a TaskGroup raises."""
    if isinstance(raised, BaseExceptionGroup):
        return next(filter(None, map(_ours, raised.exceptions)), None)
    return raised if isinstance(raised, JevError) else None
