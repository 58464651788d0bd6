"""Triage in an xdist worker, whose variables the controller cannot see."""

import os
from functools import lru_cache

import pytest

from pytest_jev.triage.excerpt import plain
from pytest_jev.triage.secrets import Secrets

_secrets = lru_cache(maxsize=1)(Secrets)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    """Points out the secrets that the report holds already, so nothing new leaves the worker."""
    if not (report.passed or report.skipped):
        texts = (report.nodeid, report.longreprtext, *(text for _, text in report.sections))
        vars(report)["jev_secrets"] = _secrets(tuple(os.environ.items())).seen_in(plain("\n".join(texts)))
