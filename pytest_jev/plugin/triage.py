"""`--jev-triage`: classifies a run's ordinary failures, for a section of the summary and the reports."""

import os
from collections.abc import Iterator

import pytest

from pytest_jev.plugin import compat
from pytest_jev.plugin.context import PluginContext
from pytest_jev.plugin.report_data import attach, data_of
from pytest_jev.plugin.run_builder import RunBuilder
from pytest_jev.reports.document import Document
from pytest_jev.reports.triage import dry_run_report, tests_by_key, triage_report
from pytest_jev.triage.excerpt import plain_text
from pytest_jev.triage.grouping import classify, grouped
from pytest_jev.triage.junit import FailedTest
from pytest_jev.triage.secrets import Secrets

_Report = pytest.TestReport | pytest.CollectReport


class TriagePlugin:
    """Collects the run's ordinary failures, and classifies them at its end."""

    def __init__(self, context: PluginContext) -> None:
        self._context = context
        self._reports: list[_Report] = []
        self._passed: set[str] = set()
        self._variables = set(os.environ.items())

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._on_report(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._on_report(report)
        if report.passed and report.when == "call":
            self._passed.add(report.nodeid)

    def section(self, builder: RunBuilder) -> Document:
        settings = self._context.settings
        secrets = Secrets(self._variables)
        groups = grouped(self._failures(), secrets, show_values=settings.triage_values)
        # The stored run names the failed tests too, with their parameters.
        builder.rename_failed_tests(secrets.hide_in_name)
        if settings.triage_dry_run:
            return dry_run_report(groups)
        if groups:
            classify(groups, self._context.engine(), builder.add)
            builder.run.triaged = tests_by_key(groups)
        return triage_report(groups)

    def _on_report(self, report: _Report) -> None:
        data = data_of(report)
        if (report.failed or str(report.outcome) == "rerun") and "status" not in data:
            self._reports.append(report)
            # The environment is read now, while it still holds what the test's fixtures set.
            self._variables.update(os.environ.items())
        self._variables.update(("SECRET", value) for value in data.pop("secrets", ()))

    def _failures(self) -> Iterator[FailedTest]:
        recovered = self._passed - {report.nodeid for report in self._reports if report.failed}
        for report in self._reports:
            if report.failed or report.nodeid in recovered:
                message = compat.crash_message(report)
                output = "\n".join(text for _, text in report.sections)
                yield FailedTest(report.nodeid, message, report.longreprtext, output, not report.failed)


class TriageWorkerPlugin:
    """Triage in an xdist worker, whose variables the controller cannot see."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Points out the secrets that the report holds already, so that nothing new leaves the worker."""
        if not (report.passed or report.skipped):
            texts = (report.nodeid, report.longreprtext, *(text for _, text in report.sections))
            attach(report, {"secrets": Secrets(os.environ.items()).seen_in(plain_text("\n".join(texts)))})
