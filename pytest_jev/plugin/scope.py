"""One try of one test: its calls, and the outcome that their verdicts give its reports."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import FrameType
from typing import Any, Literal

import pytest

from pytest_jev.api.call import Call
from pytest_jev.api.scope import Scope
from pytest_jev.core.case import Case
from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.core.run import Entry
from pytest_jev.core.text import one_line, plural
from pytest_jev.core.verdict import CheckResult, Verdict
from pytest_jev.engine.arguments import Marker
from pytest_jev.engine.engine import Engine, PreviousResults
from pytest_jev.engine.pending import MAX_IN_FLIGHT, Scheduler
from pytest_jev.plugin import compat, frames, tail_call
from pytest_jev.plugin.judge_fixture import judge_of
from pytest_jev.plugin.marker import marker_of
from pytest_jev.plugin.progress import Progress
from pytest_jev.plugin.report_data import ReportData, attach, data_of
from pytest_jev.plugin.short_failure import short_failure, shows_full_frames
from pytest_jev.reports.verdict import headline


@dataclass(slots=True)
class Phase:
    """Setup, call or teardown, with the calls that were made in it."""

    when: str
    calls: list[Call]
    raised: BaseException | None
    """The exception that ends the phase."""


class OutsideScope(Scope):
    """Collects the calls that belong to no test: those at import, and those of a thread that outlives one."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.calls: deque[Call] = deque()

    def on_start(self, call: Call) -> None:
        self.calls.append(call)

    def take_entries(self) -> list[Entry]:
        entries = []
        for call in _take_all(self.calls):
            unseen = _unseen_failure(call) is not None
            if unseen and not isinstance(call.raised, JevError):
                self.engine.notes.setdefault(f"An assertion failed outside any test: {call.raised}")
            # A failure that reached the user's code counts as caught. If it was not, pytest has already
            # reported it as an error of collection.
            entries += call.entries(caught=not unseen, cut_short=unseen)
        return entries


class TestScope(Scope):
    """One try of one test.

    With a `scheduler`, the test's reports are held back, so its last assertion may be left to that scheduler.
    Otherwise `waits_because` says why not. `refusal` is an error for every call that the test makes.
    """

    shows_review = True

    def __init__(
        self,
        engine: Engine,
        item: pytest.Item,
        progress: Progress,
        *,
        earlier_try: "TestScope | None" = None,
        scheduler: Scheduler | None = None,
        waits_because: str | None = None,
        refusal: str | None = None,
    ) -> None:
        super().__init__(engine, item.nodeid)
        self.item = item
        self.entries: list[Entry] = []
        self.reports: list[tuple[Phase, pytest.TestReport]] = []
        self.deferred: Call | None = None
        self.waits_because = waits_because or "an assertion was not the test's last act"
        self._progress = progress
        self._scheduler = scheduler
        # This is read now, since pytest-asyncio replaces the test's function while it runs.
        self._code = None if scheduler is None else frames.code_of(item)
        self._refusal = refusal
        self._attempt: int = earlier_try._attempt + 1 if earlier_try else 0
        self._previous = earlier_try._results_so_far() if earlier_try else {}
        self._calls: deque[Call] = deque()
        self._unreported: Phase | None = None
        self._reviews: list[Verdict] = []
        self._all_passed = True
        self._marker: Marker | None = None

    @property
    def is_held(self) -> bool:
        return self._scheduler is not None

    @property
    def has_ended(self) -> bool:
        return bool(self.reports) and self.reports[-1][0].when == "teardown"

    def marker(self) -> Marker:
        if self._refusal is not None:
            raise UsageError(self._refusal)
        if self._marker is None:
            self._marker = marker_of(self.item)
        return self._marker

    def judge(self) -> Any:
        return judge_of(self.item)

    def previous_results(self, case: Case) -> PreviousResults | None:
        return self._previous.get(case.id)

    def on_start(self, call: Call) -> None:
        self._calls.append(call)

    def on_progress(self, call: Call) -> None:
        if len(call.pendings) > 1:
            self._progress.show(self.item.nodeid.partition("[")[0], call)

    def defers(self, call: Call, frame: FrameType) -> bool:
        if self._scheduler is None or not 0 < len(call.jobs) <= MAX_IN_FLIGHT:
            return False
        if any(job.judge is not None or job.battery.rule for job in call.jobs):
            # The user's own code must run while the test's fixtures are still set up.
            self.waits_because = "a battery has a rule, or the judge is an object"
            return False
        futures = [pending.advance() for pending in call.pendings]
        # Only the test's first failure is reported, so every earlier call must have finished without one.
        in_order = all(other is call or (other.finished and not other.raised) for other in list(self._calls))
        if not (any(futures) and in_order):
            return False
        sites = tail_call.sites_from_test(self._code, frame)
        # A test can mark itself xfail while it runs.
        if not tail_call.is_tail_call(sites, unobserved=True) or self.item.get_closest_marker("xfail"):
            return False
        call.site = tail_call.as_traceback(sites)
        for pending in call.pendings:
            self._scheduler.add(pending)
        self.deferred = call
        return True

    def on_subtest_report(self, report: pytest.TestReport) -> None:
        # pytest fails the parent of a failed subtest only if the parent passed, so a review must not hide it.
        self._all_passed = self._all_passed and not report.failed

    def end_phase(self, when: str, raised: BaseException | None) -> Phase:
        """Comes before pytest makes its report. A failure that the test never saw ends the phase too."""
        calls = _take_all(self._calls) if self._calls else []
        for call in calls:
            if call is not self.deferred:
                unseen = _unseen_failure(call)
                raised = unseen if raised is None else raised
        self._unreported = Phase(when, calls, raised)
        return self._unreported

    def end_unreported_call(self) -> Phase:
        """Ends a try that a plugin ran without asking for a report, as pytest-retry does."""
        failures = (call.raised for call in list(self._calls) if call.raised is not None)
        return self.end_phase("call", next(filter(frames.reached_pytest, failures), None))

    def add_report(self, phase: Phase, report: pytest.TestReport, raised: BaseException | None) -> None:
        """`raised` is given again, as pytest learns of a unittest's exception while it makes the report."""
        phase.raised = raised
        self._unreported = None
        self.reports.append((phase, report))

    def shorten_traceback(self, report: pytest.TestReport, raised: BaseException | None) -> None:
        """Spares the reader the source of a whole test, where our message says it all."""
        if raised is None or not report.failed or shows_full_frames(self.item.config):
            return
        calls = list(self._calls) if self._unreported is None else self._unreported.calls
        if isinstance(raised, JevError) or _raising_call(calls, raised):
            report.longrepr = self._short_failure(calls, raised)

    def update_report(self, phase: Phase, report: pytest.TestReport) -> list[Entry]:
        """Gives the report its true outcome, and returns the phase's entries."""
        if report.passed and not (phase.calls or self._reviews):
            return []
        if self.deferred is not None and self.deferred in phase.calls:
            self.deferred.finish_without_caller()
            phase.raised = phase.raised or self.deferred.raised
        xpassed = compat.is_strict_xpass(report)
        xfail = xpassed or hasattr(report, "wasxfail")
        entries = self._note_entries(phase, xfail=xfail)

        error = _our_error(phase.raised)
        if error is None and not report.failed:
            error = next(
                filter(None, (_our_error(call.raised) for call in phase.calls if call.asserted)), None
            )
        if error is not None:
            self._mark_failed(phase, report, error, "error")
        elif phase.raised is not None and _raising_call(phase.calls, phase.raised) and not report.skipped:
            self._mark_failed(phase, report, phase.raised, "fail")
        elif (report.passed or xpassed) and phase.when != "setup" and self._all_passed:
            if self._reviews:
                self._mark_review(report)
            elif xpassed and any(entry.shadow for entry in self.entries):
                # In shadow a failed verdict raises nothing, which must not turn an xfail red.
                report.outcome = "passed"
                report.longrepr = None
                report.wasxfail = "judged in shadow"
        self._all_passed = self._all_passed and report.passed
        return entries

    def take_unlogged_entries(self, *, retried: bool) -> list[Entry]:
        """The entries that no logged report has carried. Plugins that retry a test hide its earlier tries."""
        entries = [entry for _, report in self.reports for entry in data_of(report).pop("entries", ())]
        if self._unreported is not None:
            entries += self._note_entries(self._unreported)
        if self._calls:
            entries += self._note_entries(self.end_unreported_call())
        self._unreported = None
        return [
            replace(entry, retried=True) if retried and entry.test == self.name else entry
            for entry in entries
        ]

    def junit_properties(self) -> Iterator[tuple[str, object]]:
        verdicts = [entry.verdict for entry in self.entries if entry.verdict is not None]
        for number, verdict in enumerate(verdicts, 1):
            prefix = "jev" if len(verdicts) == 1 else f"jev.{number}"
            for name, result in verdict.checks.items():
                if result.p_ok is not None:
                    yield f"{prefix}.{one_line(name, 80)}.p_ok", result.p_ok

    def _note_entries(self, phase: Phase, *, xfail: bool = False) -> list[Entry]:
        entries = []
        for call in phase.calls:
            caught = _was_caught(call, phase)
            cut_short = call.raised is not None and not caught and not self._was_last_act(call, phase)
            entries += call.entries(
                self.name, attempt=self._attempt, xfail=xfail, caught=caught, cut_short=cut_short
            )
        self.entries += entries
        for entry in entries:
            if entry.verdict is not None and entry.status == "review" and entry.asserted and not entry.shadow:
                self._reviews.append(entry.verdict)
        return entries

    def _was_last_act(self, call: Call, phase: Phase) -> bool:
        """Whether the call's failure kept nothing else in the test from being checked."""
        if call.judged_ahead is not None:
            return call.judged_ahead.is_last_act
        if not call.finished:
            # Nobody waited for the verdict, so it interrupted nothing. But in the setup phase its failure
            # keeps the test from running.
            return phase.when != "setup"
        ends_the_call = phase.when == "call" and call.raised is phase.raised
        return ends_the_call and call.raised is not None and tail_call.ended_the_test(call.raised, self.item)

    def _short_failure(self, calls: list[Call], error: BaseException) -> Any:
        call = _raising_call(calls, error)
        origin = call.judged_ahead.origin if call and call.judged_ahead else None
        return short_failure(error, self.item, origin)

    def _mark_failed(
        self, phase: Phase, report: pytest.TestReport, error: BaseException, status: Literal["fail", "error"]
    ) -> None:
        was_failed = report.failed
        if not was_failed or isinstance(report.longrepr, str | None):
            report.longrepr = self._short_failure(phase.calls, error)
        report.outcome = "failed"
        vars(report).pop("wasxfail", None)
        data = ReportData(status=status)
        if status == "error":
            data["error"] = str(error)
        attach(report, data)
        if not was_failed:
            compat.correct_allure(self.item.config, report, str(error))

    def _mark_review(self, report: pytest.TestReport) -> None:
        message = headline(self._reviews[0])
        if len(self._reviews) > 1:
            message += f" (and {plural(len(self._reviews) - 1, 'more case')})"
        path, line, _ = self.item.location
        # It is a skip because no JUnit reader takes that for a pass. A skip's longrepr must be this tuple.
        report.outcome = "skipped"
        report.longrepr = (path, (line or 0) + 1, message)
        vars(report).pop("wasxfail", None)
        attach(report, {"status": "review"})
        compat.correct_allure(self.item.config, report, message)

    def _results_so_far(self) -> dict[str, dict[tuple[str, str], CheckResult]]:
        """The first result for each text and check of each case, over this try and the earlier ones."""
        for entry in self.entries:
            known = self._previous.setdefault(entry.case.id, {})
            for output in entry.outputs:
                for result in output.checks.values():
                    known.setdefault((output.case.key, result.check.fingerprint), result)
        return self._previous


def _take_all(calls: deque[Call]) -> list[Call]:
    """Empties a queue to which other threads may be adding."""
    return [calls.popleft() for _ in range(len(calls))]


def _unseen_failure(call: Call) -> Exception | None:
    """Waits for an assertion that nobody waited for. Returns its exception if no user's code has seen it."""
    if not call.asserted or call.interrupted:
        return None
    if not call.finished:
        call.finish_without_caller()
        return call.raised
    return call.raised if call.raised is not None and frames.was_swallowed(call.raised) else None


def _was_caught(call: Call, phase: Phase) -> bool:
    if call.raised is None or call.raised is phase.raised or not call.finished:
        return False
    return not frames.was_swallowed(call.raised)


def _raising_call(calls: list[Call], raised: BaseException) -> Call | None:
    return next((call for call in calls if call.raised is raised), None)


def _our_error(raised: BaseException | None) -> JevError | None:
    """Our error, also from inside the group that a TaskGroup raises."""
    if isinstance(raised, BaseExceptionGroup):
        return next(filter(None, map(_our_error, raised.exceptions)), None)
    return raised if isinstance(raised, JevError) else None
