"""Where reports arrive: shows the third status, stores the run, applies the gates and sums up."""

import shlex
from collections import Counter
from collections.abc import Generator, Iterator
from typing import Any

import pytest

from pytest_jev.config.pytest_ini import find_project
from pytest_jev.core.errors import JevError
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.gates import GateReport, assess, load_baseline
from pytest_jev.plugin.config import Context
from pytest_jev.plugin.only_review import remember_review
from pytest_jev.plugin.run_builder import RunBuilder
from pytest_jev.reports.document import Section
from pytest_jev.reports.summary import Line, next_command, summary

_LOOKING_ONLY = (
    "collectonly",
    "setuponly",
    "setupplan",
    "showfixtures",
    "show_fixtures_per_test",
    "cacheshow",
)


class SessionPlugin:
    def __init__(self, context: Context) -> None:
        self._context, self._config, self._settings = context, context.config, context.settings
        self._gathering = RunBuilder(context)
        self._stopped: str | None = None
        self._outcome: GateReport | None = None
        self._sections: list[Section] = []
        self._closing: list[Line] = []
        self._additions: list[Any] = []
        try:
            # Read now: a wrong path costs no request, and this run may overwrite the file.
            self._baseline = load_baseline(self._settings)
        except JevError as error:
            raise pytest.UsageError(str(error)) from None
        if self._settings.calibration:
            from pytest_jev.plugin.calibration import CalibrationPlugin

            self._add(CalibrationPlugin(self._settings, context.engine), "jev-calibration")
        if self._settings.triage or self._settings.triage_dry_run:
            from pytest_jev.plugin.triage import TriagePlugin

            self._add(TriagePlugin(self._settings, context.engine), "jev-triage")

    def hear(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        self._gathering.hear(report)
        if _is_judge_error(report) and self._config.getoption("xmlpath", None):
            _make_junit_error(self._config, report)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, Any] | None:
        if report.skipped and hasattr(report, "jev_review"):
            return "needs review", "?", ("NEEDS REVIEW", {"yellow": True})
        return ("error", "E", "ERROR") if _is_judge_error(report) else None

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self._stopped = one_line(str(excinfo.value)) or "it was interrupted"

    # First, so that a plugin that fails the run at its end has the last word.
    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if any(self._config.getoption(option, None) for option in _LOOKING_ONLY):
            return
        gathering, run, status = self._gathering, self._gathering.run, session.exitstatus
        crashed = status in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR)
        why = (
            self._stopped or session.shouldfail or session.shouldstop or (crashed and "pytest itself failed")
        )
        gathering.end(str(why) if why else None)
        if not (run.entries or self._context.planned or self._context.wants_a_run or gathering.broken):
            return
        outcome = self._outcome = assess(run, self._settings, self._baseline)
        session.exitstatus = _exit_status(session, outcome, gathering.failed_reports)
        try:
            self._write(outcome)
        except JevError as error:
            self._closing.append(Line(one_line(str(error), 600), "red"))
            session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    # Outermost, so that ours comes last and ends with the command to run next.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        errors = terminalreporter.stats.get("error", [])
        shared = Counter(report.jev_cause for report in errors if _is_judge_error(report))
        if self._outcome and (everything := errors[:]):
            # An outage is said once below, not once for each test.
            errors[:] = [report for report in errors if shared[getattr(report, "jev_cause", None)] < 2]
        try:
            yield
        finally:
            if self._outcome and everything:
                errors[:] = everything
        if self._outcome and not terminalreporter.no_summary:
            self._sum_up(terminalreporter, self._outcome)

    def _add(self, addition: object, name: str) -> None:
        self._additions.append(addition)
        self._config.pluginmanager.register(addition, name)

    def _write(self, outcome: GateReport) -> None:
        gathering, run, settings = self._gathering, self._gathering.run, self._settings
        try:
            self._sections = [part for each in self._additions if (part := each.finish(run, gathering.add))]
        finally:
            gathering.store()
        waiting = {entry.test for entry in run.entries if entry.status == "review" and entry.asserted}
        remember_review(self._config, {entry.test for entry in run.entries if not entry.error}, waiting)
        if settings.html or settings.markdown or settings.csv:
            from pytest_jev.reports.files import write_reports

            paths = write_reports(gathering.whole_run(), outcome, settings, self._sections)
            self._closing += (Line(f"Wrote {path}") for path in paths)

    def _sum_up(self, terminal: pytest.TerminalReporter, outcome: GateReport) -> None:
        run = self._gathering.run
        for section in self._sections:
            terminal.write_sep("=", section.title)
            terminal.write_line(section.text())
        lines = self._closing
        if run.entries or self._context.planned or outcome.gates:
            lines = [
                *summary(run, outcome),
                *self._waits(),
                *lines,
                Line(f"Next: {self._way_there()}{next_command(run, outcome)}"),
            ]
        if lines:
            terminal.write_sep("=", "jev")
        for text, colour in lines:
            terminal.write_line(text, **({colour: True} if colour else {}))

    def _way_there(self) -> str:
        """The command finds its project from the current directory, and pytest from its arguments."""
        start, root = self._config.invocation_params.dir, self._settings.root
        return "" if find_project(start)[0] == root else f"cd {shlex.quote(str(root))} && "

    def _waits(self) -> Iterator[Line]:
        for reason, waits in self._gathering.waits.items():
            if len(waits) > 2 and sum(waits) >= 1:
                yield Line(
                    f"{plural(len(waits), 'test')} waited {sum(waits):.1f} s for the judge, as {reason}."
                )


def _exit_status(session: pytest.Session, outcome: GateReport, failed_reports: int) -> int:
    if session.exitstatus == pytest.ExitCode.OK:
        # Ordinary failures and early stops are pytest's own affair, unless a gate needed the whole run.
        red = any(problem.kind not in ("other", "stopped") for problem in outcome.problems)
        return pytest.ExitCode(red or not all(gate.holds for gate in outcome.gates))
    # Other plugins, such as pytest-cov, fail a run by counting a failure that has no report.
    only_reports = (
        session.exitstatus == pytest.ExitCode.TESTS_FAILED and session.testsfailed <= failed_reports
    )
    return pytest.ExitCode.OK if only_reports and outcome.green and outcome.forgiven else session.exitstatus


def _is_judge_error(report: Any) -> bool:
    return bool(report.failed) and getattr(report, "jev_failure", None) == "error"


def _make_junit_error(config: pytest.Config, report: Any) -> None:
    """pytest writes whatever fails in a test's call as <failure>, and has no public way to say otherwise."""
    from _pytest.junitxml import bin_xml_escape, xml_key

    case: Any = config.stash[xml_key].node_reporter(report)
    message = bin_xml_escape(f"no verdict: {report.jev_cause}")
    case.append_failure = lambda failed: case._add_simple("error", message, str(failed.longrepr))
