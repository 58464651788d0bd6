"""The controller's role: shows the third status, applies the gates, stores the run and sums it up."""

import io
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, Any

import pytest

from pytest_jev.config.project import find_project
from pytest_jev.core import shell
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import RunIssue
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.baseline import load_baseline
from pytest_jev.engine.result import RunResult, assess, pytest_exit_code
from pytest_jev.engine.start_run import describe_run
from pytest_jev.plugin import compat
from pytest_jev.plugin.context import PluginContext
from pytest_jev.plugin.report_data import data_of
from pytest_jev.plugin.run_builder import RunBuilder
from pytest_jev.reports.document import Document, Line
from pytest_jev.reports.summary import next_command, summary
from pytest_jev.store.outputs import check_outputs
from pytest_jev.store.stale import mark_stale

if TYPE_CHECKING:
    from pytest_jev.plugin.triage import TriagePlugin


class SessionPlugin:
    def __init__(self, context: PluginContext) -> None:
        self.builder = RunBuilder(context)
        self._context = context
        self._config = context.config
        self._settings = context.settings
        self._writes_junit = bool(self._config.getoption("xmlpath", None))
        self._interruption: str | None = None
        self._session: pytest.Session | None = None
        self._failures: int | None = None
        """pytest's count of failures, once the last test has run."""
        self._result: RunResult | None = None
        """It stays None if there is no run to store."""
        self._sections: list[Document] = []
        self._closing_lines: list[Line] = []
        try:
            # A wrong path is found now, before it has cost any request.
            check_outputs(self._settings)
            self._baseline = load_baseline(self._settings)
            describe_run(self._settings, self.builder.run)
        except JevError as error:
            raise pytest.UsageError(str(error)) from None
        self._triage: TriagePlugin | None = None
        if context.wants_triage:
            from pytest_jev.plugin import triage

            self._triage = triage.TriagePlugin(context)
            self._config.pluginmanager.register(self._triage, "jev-triage")

    def on_report(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        self.builder.on_report(report)
        if self._writes_junit and isinstance(report, pytest.TestReport) and _has_no_verdict(report):
            compat.write_as_junit_error(self._config, report, f"no verdict: {data_of(report)['error']}")

    def on_tests_ended(self, session: pytest.Session) -> None:
        """Applies the gates, just before pytest turns its count of failures into an exit code.

        The count is changed for that moment. To change the code afterwards would be too late, because
        plugins such as syrupy put back the one that `pytest_sessionfinish` was called with.
        """
        self._failures = session.testsfailed
        status = pytest.ExitCode.TESTS_FAILED if self._failures else pytest.ExitCode.OK
        is_red = self._decide(session, status) != pytest.ExitCode.OK
        # With no test selected, pytest's own code says more than ours, unless judged files were skipped.
        if session.testscollected or self.builder.has_judged_tests:
            session.testsfailed = (self._failures or 1) if is_red else 0

    def on_session_finishing(self, session: pytest.Session) -> None:
        """Comes before other plugins' `pytest_sessionfinish`, so that one that fails the run is heard."""
        self._session = session
        if self._failures is None:
            # The run was stopped before its last test.
            session.exitstatus = self._decide(session, session.exitstatus)
        else:
            session.testsfailed = self._failures

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, Any] | None:
        if report.skipped and data_of(report).get("status") == "review":
            return "needs review", "?", ("NEEDS REVIEW", {"yellow": True})
        return ("error", "E", "ERROR") if _has_no_verdict(report) else None

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self._interruption = one_line(str(excinfo.value)) or "it was interrupted"

    # This comes last, so that the stored run tells how pytest ends after the other plugins had their say.
    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._result is None:
            return
        run = self.builder.run
        if run.stopped and not session.exitstatus:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        status = int(session.exitstatus)
        if status and (status != run.exit_code or not self._result.red):
            self._note_other_failure(f"pytest ended with exit code {status}, and not because of a verdict.")
            self._assess()
        run.exit_code = status
        try:
            self._write_files(self._result)
        except JevError as error:
            self._closing_lines.append(Line(one_line(str(error), 600), "red"))
            session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    # This wrapper is outermost, so that our summary comes last and ends with the command to run next.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        if self._result is None:
            return (yield)
        _escape_what_cannot_be_encoded()
        # An outage is said once in our summary, so pytest does not get to list it for each test.
        errors = terminalreporter.stats.get("error", [])
        all_errors = list(errors)
        repeats = Counter(data_of(report)["error"] for report in errors if _has_no_verdict(report))
        errors[:] = [report for report in errors if repeats[data_of(report).get("error", "")] < 2]
        try:
            yield
        finally:
            errors[:] = all_errors
        if not terminalreporter.no_summary:
            self._write_summary(terminalreporter, self._result)

    @pytest.hookimpl(trylast=True)
    def pytest_unconfigure(self) -> None:
        """A wrapper, as that of --max-warnings, can fail pytest after the run is stored as a green one."""
        if self._session is not None and self._session.exitstatus and self.builder.run.exit_code == 0:
            mark_stale(self._settings.store, self._settings.run)

    def _decide(self, session: pytest.Session, status: int) -> int:
        """The exit code of a run that pytest by itself would end with `status`."""
        builder = self.builder
        builder.end(self._why_stopped(session))
        if not (builder.has_judged_tests or self._context.wants_a_run):
            return status
        # Some plugins, such as pytest-cov, fail a run by counting a failure that has no report.
        if session.testsfailed > builder.failed_reports:
            self._note_other_failure("pytest failed, and not by a test. Is there too little coverage?")
        builder.run.exit_code = pytest_exit_code(self._assess(), status)
        return builder.run.exit_code

    def _why_stopped(self, session: pytest.Session) -> str | None:
        why = self._interruption or session.shouldfail or session.shouldstop
        if why:
            return str(why)
        crashed = session.exitstatus in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR)
        return "pytest itself failed" if crashed else None

    def _note_other_failure(self, why: str) -> None:
        self.builder.run.issues.append(RunIssue("", "failed", why))

    def _assess(self) -> RunResult:
        # Cases are paired with those of a baseline by their texts too.
        run = self.builder.run if self._baseline is None else self.builder.whole_run()
        self._result = assess(run, self._settings, self._baseline)
        return self._result

    def _write_files(self, result: RunResult) -> None:
        builder = self.builder
        settings = self._settings
        try:
            if settings.calibration:
                from pytest_jev.calibration.calibrate import calibrate
                from pytest_jev.reports.calibration import calibration_report

                self._sections.append(calibration_report(calibrate(builder.whole_run(), settings)))
            if self._triage is not None:
                self._sections.append(self._triage.section(builder))
        finally:
            builder.store()
        entries = builder.run.entries
        self._context.remember_review(
            judged={entry.test for entry in entries if not entry.error},
            waiting={entry.test for entry in entries if entry.status == "review" and entry.asserted},
        )
        if settings.html or settings.markdown or settings.csv:
            from pytest_jev.reports.files import write_reports

            paths = write_reports(builder.whole_run(), result, settings, self._sections)
            self._closing_lines += (Line(f"Wrote {path}") for path in paths)

    def _write_summary(self, terminal: pytest.TerminalReporter, result: RunResult) -> None:
        for section in self._sections:
            _write_section(terminal, section.title, section.lines(verbose=self._config.option.verbose > 0))
        lines = self._closing_lines
        if self.builder.has_judged_tests or result.gates:
            run = self.builder.run
            next_step = Line(f"Next: {self._cd_prefix()}{next_command(run, result)}")
            lines = [*summary(run, result), *self._wait_hints(), *lines, next_step]
        if lines:
            _write_section(terminal, "jev", lines)

    def _cd_prefix(self) -> str:
        """The command finds its project from the current directory, whereas pytest goes by its arguments."""
        root = self._settings.root
        found, _ = find_project(self._config.invocation_params.dir)
        return "" if found == root else f"cd {shell.quote(str(root))} && "

    def _wait_hints(self) -> Iterator[Line]:
        for reason, waits in self.builder.waits.items():
            if len(waits) > 2 and sum(waits) >= 1:
                tests = plural(len(waits), "test")
                yield Line(f"{tests} waited {sum(waits):.1f} s for the judge, as {reason}.")


def _has_no_verdict(report: pytest.TestReport) -> bool:
    return report.failed and data_of(report).get("status") == "error"


def _escape_what_cannot_be_encoded() -> None:
    """If a pipe's encoding lacks one character, pytest would escape the whole failure as one line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _write_section(terminal: pytest.TerminalReporter, title: str, lines: list[Line]) -> None:
    terminal.write_sep("=", title)
    for text, colour in lines:
        terminal.write_line(text, **({colour: True} if colour else {}))
