"""`--jev-calibration` and `--jev-triage`, each of which adds a section to the summary and the reports."""

import os
from collections.abc import Iterator

import pytest

from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.plugin.config import Context
from pytest_jev.plugin.report_data import attach, data_of
from pytest_jev.plugin.run_builder import RunBuilder
from pytest_jev.reports.document import Document
from pytest_jev.triage.excerpt import plain
from pytest_jev.triage.hiding import Secrets
from pytest_jev.triage.junit import Failure

_Report = pytest.TestReport | pytest.CollectReport


def calibration_section(run: Run, settings: Settings) -> Document:
    """Measures the judge against the labels of this run and the stored ones."""
    from pytest_jev.calibration.calibrate import calibrate
    from pytest_jev.reports.calibration import calibration_report

    return calibration_report(calibrate(run, settings))


class TriagePlugin:
    """Collects the run's ordinary failures, and classifies them at its end."""

    def __init__(self, context: Context) -> None:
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
        from pytest_jev.reports.triage import dry_run_report, triage_report
        from pytest_jev.triage.grouping import classify, grouped

        settings = self._context.settings
        secrets = Secrets(self._variables)
        groups = grouped(self._failures(), secrets, show_values=settings.triage_values)
        # The stored run names the failed tests too, with their parameters.
        builder.rename_failed_tests(secrets.hide_in_name)
        if settings.triage_dry_run:
            return dry_run_report(groups)
        if groups:
            classify(groups, self._context.engine(), builder.add)
        return triage_report(groups)

    def _on_report(self, report: _Report) -> None:
        data = data_of(report)
        if (report.failed or str(report.outcome) == "rerun") and "status" not in data:
            self._reports.append(report)
            # The environment is read now, while it still holds what the test's fixtures set.
            self._variables.update(os.environ.items())
        self._variables.update(("SECRET", value) for value in data.pop("secrets", ()))

    def _failures(self) -> Iterator[Failure]:
        recovered = self._passed - {report.nodeid for report in self._reports if report.failed}
        for report in self._reports:
            if report.failed or report.nodeid in recovered:
                message = getattr(getattr(report.longrepr, "reprcrash", None), "message", "")
                output = "\n".join(text for _, text in report.sections)
                yield Failure(report.nodeid, message, report.longreprtext, output, not report.failed)


class TriageWorkerPlugin:
    """Triage in an xdist worker, whose variables the controller cannot see."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Points out the secrets that the report holds already, so that nothing new leaves the worker."""
        if not (report.passed or report.skipped):
            texts = (report.nodeid, report.longreprtext, *(text for _, text in report.sections))
            attach(report, {"secrets": Secrets(os.environ.items()).seen_in(plain("\n".join(texts)))})
