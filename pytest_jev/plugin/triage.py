"""`--jev-triage`: hears of the run's ordinary failures, and classifies them at its end."""

import os
from collections.abc import Callable, Iterator

import pytest

from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Entry, Run
from pytest_jev.engine.engine import Engine
from pytest_jev.reports.document import Section
from pytest_jev.reports.triage import DryRun, TriageReport
from pytest_jev.triage.failure import Failure
from pytest_jev.triage.grouping import classify, grouped
from pytest_jev.triage.secrets import Secrets

_Report = pytest.TestReport | pytest.CollectReport


class TriagePlugin:
    def __init__(self, settings: Settings, engine: Callable[[], Engine]) -> None:
        self._settings, self._engine = settings, engine
        self._reports: list[_Report] = []
        self._passed: set[str] = set()
        self._variables = set(os.environ.items())

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._hear(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._hear(report)
        if report.passed and report.when == "call":
            self._passed.add(report.nodeid)

    def finish(self, run: Run, add: Callable[[Entry], None]) -> Section | None:
        secrets = Secrets(self._variables)
        groups = grouped(self._failures(), secrets)
        # The stored run names the failed tests too, with their parameters.
        run.issues[:] = (
            gap._replace(test=secrets.name(gap.test)) if gap.kind == "failed" else gap for gap in run.issues
        )
        if self._settings.triage_dry_run:
            return DryRun(groups)
        if groups:
            classify(groups, self._engine(), add)
        return TriageReport(groups)

    def _hear(self, report: _Report) -> None:
        if (report.failed or str(report.outcome) == "rerun") and not getattr(report, "jev_failure", None):
            self._reports.append(report)
            # Read now, while what the test's fixtures set is still there.
            self._variables.update(os.environ.items())
        self._variables.update(("SECRET", value) for value in vars(report).pop("jev_secrets", ()))

    def _failures(self) -> Iterator[Failure]:
        recovered = self._passed - {report.nodeid for report in self._reports if report.failed}
        for report in self._reports:
            if report.failed or report.nodeid in recovered:
                message = getattr(getattr(report.longrepr, "reprcrash", None), "message", "")
                output = "\n".join(text for _, text in report.sections)
                yield Failure(report.nodeid, message, report.longreprtext, output, not report.failed)
