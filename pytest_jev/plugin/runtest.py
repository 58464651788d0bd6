"""The worker's role: gives each try of a test its scope, and puts its verdicts on its reports."""

from collections.abc import Generator, Mapping, Sequence
from pathlib import Path

import pytest

from pytest_jev.api.call import Call
from pytest_jev.api.child_process import ChildProcessScope
from pytest_jev.api.scope import Scope
from pytest_jev.core.run import Entry
from pytest_jev.core.verdict import Verdict
from pytest_jev.current import Running
from pytest_jev.engine.needed_recordings import judges_of
from pytest_jev.isolation import reset_after_fork
from pytest_jev.judges.traits import traits_of
from pytest_jev.plugin import compat
from pytest_jev.plugin.background import Inbox, wait_for_asserting_threads
from pytest_jev.plugin.context import PluginContext
from pytest_jev.plugin.detect import asserts, may_assert
from pytest_jev.plugin.judge_fixture import has_own_judge, request_judge_fixture
from pytest_jev.plugin.keys import keys_in
from pytest_jev.plugin.marker import is_in_shadow, marker_changes_judging
from pytest_jev.plugin.overlap import Overlap
from pytest_jev.plugin.progress import Progress
from pytest_jev.plugin.report_data import EntryData, FinalData, ReportData, Selection, attach, data_of
from pytest_jev.plugin.rootdir import why_wrong_project
from pytest_jev.plugin.scope import OutsideScope, Phase, TestScope
from pytest_jev.store.run_format import WIRE_LIMIT, Encoder

_ReportHook = Generator[None, pytest.TestReport, pytest.TestReport]


class RunTestPlugin:
    def __init__(self, context: PluginContext, running: Running, inbox: str) -> None:
        self._context = context
        self._running = running
        self._engine = context.engine()
        self._overlap = None if context.settings.blocking else Overlap(context.config)
        self._writes_junit = bool(context.config.getoption("xmlpath", None))
        self._progress = Progress(context.terminal)
        self._encoder = Encoder(forget_after=WIRE_LIMIT)
        self._inbox = Inbox(inbox, context.settings)
        context.config.add_cleanup(self._inbox.close)

        self._selection: Selection | None = None
        self._judged: set[str] = set()
        self._seen_judging: set[str] = set()
        """The ids, without parameters, of tests that have called the judge although they are not marked."""
        self._refusals: dict[Path, str | None] = {}

        self._scope: TestScope | None = None
        self._last_set_up: TestScope | None = None
        self._outside = OutsideScope(self._engine)
        self._unsent: list[Entry] = []
        """Entries that have no report of their own, and travel with the next one."""
        self._is_forked = False
        self._child_scope: Scope | None = None
        reset_after_fork(self, RunTestPlugin.become_child_process)

    def current_scope(self) -> Scope:
        if self._child_scope is not None:
            return self._child_scope
        item = self._running.item
        if item is None:
            return self._outside
        scope = self._scope_of(item)
        return self._outside if scope.has_ended else scope

    def plan(
        self,
        items: Sequence[pytest.Item],
        collected: Sequence[pytest.Item],
        dropped_by: Mapping[pytest.Item, str],
    ) -> None:
        """Notes which of the `collected` tests are judged, and which of those are in `items` to run."""
        judged = [item for item in items if item.get_closest_marker("jev")]
        for item in judged:
            request_judge_fixture(item)
        self._judged = {item.nodeid for item in judged}
        in_shadow = self._context.settings.shadow
        self._selection = Selection(
            selected=[item.nodeid for item in judged],
            required=[item.nodeid for item in judged if not (in_shadow or is_in_shadow(item))],
            deselected=[],
            other_shards=[],
            partial=self._context.why_partial(some_deselected=len(items) != len(collected)),
        )
        for item in collected:
            if item.nodeid not in self._judged and item.get_closest_marker("jev"):
                by_user = dropped_by.get(item, "").partition(".")[0] in (compat.PYTEST_PACKAGE, "pytest_jev")
                self._selection["deselected" if by_user else "other_shards"].append(item.nodeid)

    def pack_for_controller(self, report: pytest.TestReport) -> None:
        """Comes just before xdist sends the report, so that entries are decoded in the order of encoding."""
        self._encode(data_of(report))

    def finish(self, *, interrupted: bool) -> FinalData:
        """Comes after the last test, and returns what no report has carried."""
        self._log_held(everything=True)
        final = FinalData()
        if not interrupted:
            final["running_threads"] = wait_for_asserting_threads()
            self._inbox.deliver(self._outside)
            self._end_scope(retried=False)
            final["entries"] = self._take_unsent()
        final["notes"] = self._context.take_notes()
        if self._selection is not None:
            final["selection"] = self._selection
            final["judge_keys"] = keys_in(str(self._selection))
        if self._context.is_worker:
            self._encode(final)
        return final

    # This wrapper is outermost, so that reports are logged outside any test's timeout and warning filters.
    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_runtest_protocol")
    def pytest_around_test(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> Generator[None, object, object]:
        waits_because = self._why_wait(item)
        if waits_because is not None:
            self._log_held(everything=True)
        scope = self._begin_scope(item, waits_because)
        result = yield
        if scope.is_held:
            # A failure is shown before the next test starts, since that one may hang or kill the process.
            failed = any(report.failed for _, report in scope.reports)
            stops = bool(item.session.shouldstop or item.session.shouldfail)
            self._log_held(everything=failed or stops or nextitem is None)
        return result

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        scope = self._scope_of(item)
        if self._overlap is None or not scope.is_held:
            return None
        self._overlap.hold(scope)
        compat.run_without_logging(item, nextitem)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        # pytest-forked runs the whole test in a fork, which then needs the usual scope of a test.
        self._child_scope = None
        scope = self._scope_of(item)
        if self._last_set_up is scope or scope.reports:
            # A plugin is running the test again.
            scope = self._begin_scope(item, scope.waits_because, earlier_try=scope)
        self._last_set_up = scope

    # This wrapper is outermost, so that it sees the outcome that xfail and every other plugin have left.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> _ReportHook:
        scope = self._scope_of(item)
        if self._running.in_call:
            report = yield
            scope.on_subtest_report(report)
            return report
        self._inbox.deliver(scope)
        phase = scope.end_phase(call.when, call.excinfo.value if call.excinfo else None)
        if phase.raised is not None and call.excinfo is None:
            call.excinfo = pytest.ExceptionInfo.from_exception(phase.raised)
        report = yield
        raised = call.excinfo.value if call.excinfo else None
        if self._scope is not None and self._scope is not scope:
            # pytest-retry has run the test again inside this hook, and the report now tells of the last try.
            scope = self._scope
            self._inbox.deliver(scope)
            phase = scope.end_unreported_call()
            raised = phase.raised
            scope.shorten_traceback(report, raised)
        scope.add_report(phase, report, raised)
        _note_keys(report)
        if not scope.is_held:
            self._complete_report(scope, phase, report)
        return report

    # This wrapper is innermost, so that other plugins can still add to the text or redact it.
    @pytest.hookimpl(wrapper=True, trylast=True, specname="pytest_runtest_makereport")
    def pytest_report_made(self, item: pytest.Item, call: pytest.CallInfo[None]) -> _ReportHook:
        report = yield
        if call.excinfo is not None:
            self._scope_of(item).shorten_traceback(report, call.excinfo.value)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if self._overlap is not None and not excinfo.errisinstance(pytest.exit.Exception):
            self._overlap.give_up_on_unanswered()
        self._log_held(everything=True)

    def pytest_plugin_registered(self) -> None:
        if self._overlap is not None:
            self._overlap.forget_hooks()

    def _why_wait(self, item: pytest.Item) -> str | None:
        """Why the test runs under pytest's own protocol, or None if its reports are to be held."""
        if self._overlap is None:
            return "--jev-blocking is in use"
        reason = self._overlap.why_wait(item)
        if reason is not None or item.nodeid in self._judged:
            return reason
        if item.nodeid.partition("[")[0] in self._seen_judging or may_assert(item):
            return None
        return "their code does not show that they are judged; mark them with jev"

    def _scope_of(self, item: pytest.Item) -> TestScope:
        if self._scope is not None and self._scope.item is item:
            return self._scope
        # The plugin was first used in the middle of this test.
        return self._begin_scope(item, "the plugin was first used in a running test")

    def _begin_scope(
        self, item: pytest.Item, waits_because: str | None, earlier_try: TestScope | None = None
    ) -> TestScope:
        self._end_scope(retried=earlier_try is not None)
        if item.path not in self._refusals:
            self._refusals[item.path] = why_wrong_project(item.config, item.path.parent)
        self._inbox.describe_test(has_own_setup=marker_changes_judging(item) or has_own_judge(item))
        self._scope = TestScope(
            self._engine,
            item,
            self._progress,
            earlier_try=earlier_try,
            scheduler=self._overlap.scheduler if self._overlap and waits_because is None else None,
            waits_because=waits_because,
            refusal=self._refusals[item.path],
        )
        return self._scope

    def _end_scope(self, *, retried: bool) -> None:
        if self._scope is not None and not self._scope.is_held:
            self._unsent += self._scope.take_unlogged_entries(retried=retried)

    def _take_unsent(self) -> list[Entry]:
        entries = self._unsent + self._outside.take_entries()
        self._unsent = []
        return entries

    def _log_held(self, *, everything: bool) -> None:
        if self._overlap is None:
            return
        for scope in self._overlap.release(everything=everything):
            item = scope.item
            hooks = item.ihook
            hooks.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
            for phase, report in scope.reports:
                self._complete_report(scope, phase, report)
                hooks.pytest_runtest_logreport(report=report)
            hooks.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)

    def _complete_report(self, scope: TestScope, phase: Phase, report: pytest.TestReport) -> None:
        """Sets the report's outcome, and attaches what the controller needs to know."""
        data = ReportData()
        passed = report.passed
        xfailed = hasattr(report, "wasxfail")
        entries = scope.update_report(phase, report)
        if entries:
            if scope.name not in self._judged:
                self._seen_judging.add(scope.name.partition("[")[0])
            seconds = sum(_remote_seconds(call) for call in phase.calls if call is not scope.deferred)
            if seconds and self._overlap is not None:
                data["waited"] = (scope.waits_because, seconds)
        if self._unsent or self._outside.calls:
            entries = self._take_unsent() + entries
        if entries and self._is_forked:
            data["forked_lines"] = Encoder().all_lines(entries)
        elif entries:
            data["entries"] = entries
        if phase.when == "call" and scope.name in self._judged and (passed or xfailed):
            data |= _without_assertion(scope, passed)
        if phase.when == "teardown":
            if self._writes_junit:
                report.user_properties += scope.junit_properties()
            if notes := self._context.take_notes():
                data["notes"] = notes
        attach(report, data)

    def _encode(self, data: EntryData) -> None:
        if "entries" in data:
            data["lines"] = self._encoder.all_lines(data.pop("entries"))

    def become_child_process(self) -> None:
        """Sends the calls of this process, which is a fork, to the inbox."""
        self._is_forked = True
        item = self._running.item
        test = Scope(self._engine, "") if item is None else self._scope_of(item)
        self._child_scope = ChildProcessScope(test, self._inbox.path)


def _note_keys(report: pytest.TestReport) -> None:
    """Comes before the teardown, while a key that a fixture has set is still in the environment."""
    if report.when == "call" or not report.passed:
        reason = getattr(report, "wasxfail", report.longrepr) if report.skipped else ""
        if keys := keys_in(f"{report.nodeid} {reason}"):
            attach(report, {"judge_keys": keys})


def _without_assertion(scope: TestScope, passed: bool) -> ReportData:
    """What to make of a judged test that passed, or failed as expected, if it asserted nothing."""
    if any(entry.asserted for entry in scope.entries):
        return {}
    if asserts(scope.item):
        return {"without_assertion": "vacuous"} if passed else {}
    only_inherits_marker = passed and not any(mark.name == "jev" for mark in scope.item.own_markers)
    only_evaluates = bool(scope.entries)
    return {"without_assertion": "exempt"} if only_evaluates or only_inherits_marker else {}


def _remote_seconds(call: Call) -> float:
    """How long the call's slowest case waited for a judge that has a URL."""
    if call.judged_ahead is not None:
        return 0
    verdicts = [pending.verdict for pending in call.pendings if pending.verdict is not None]
    return max((_waited_for_servers(output) for verdict in verdicts for output in verdict.outputs), default=0)


def _waited_for_servers(output: Verdict) -> float:
    names = {str(judge) for judge in judges_of(output) if traits_of(judge).has_server}
    return sum(spent.seconds for name, spent in output.usage.items() if name in names)
