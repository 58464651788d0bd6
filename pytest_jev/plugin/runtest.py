"""Where tests run: gives each a ledger, and puts its verdicts into its reports."""

import os
from collections.abc import Callable, Generator
from glob import glob
from pathlib import Path
from typing import Any

import pytest

from pytest_jev.api.call import Scope
from pytest_jev.core.run import Entry
from pytest_jev.plugin.config import Context
from pytest_jev.plugin.detect import asserts
from pytest_jev.plugin.markers import is_in_shadow, overrides_judge
from pytest_jev.plugin.overlap import Overlap
from pytest_jev.plugin.scope import Outside, Phase, TestScope
from pytest_jev.store.run_format import Encoder


class RunTestPlugin:
    def __init__(
        self, context: Context, item: Callable[[], pytest.Item | None], in_call: Callable[[], int]
    ) -> None:
        self._context, self._item, self._in_call = context, item, in_call
        self._engine = context.engine()
        self._outside = Outside(self._engine)
        self._process = os.getpid()
        self._ledger: TestScope | None = None
        self._expected: dict[str, bool] = {}
        """The judged tests, and whether each is one by itself or only by its class's or module's marker."""
        self._junit = bool(context.config.getoption("xmlpath", None))
        self._overlap = Overlap(context, self._ledger_of, in_call)
        context.config.pluginmanager.register(self._overlap, "jev-overlap")

    def scope(self) -> Scope:
        item = self._item()
        # A process that a test forks can put nothing into the test's report.
        forked = self._in_call() not in (0, os.getpid())
        return self._outside if item is None or forked else self._ledger_of(item)

    def plan(self, judged: list[pytest.Item], whole: bool) -> None:
        context = self._context
        for item in judged:
            if not (context.settings.shadow or is_in_shadow(item)):
                self._expected[item.nodeid] = any(mark.name == "jev" for mark in item.own_markers)
            # As a fixture of the test, it is set up before an event loop runs and fails as fixtures do.
            if (
                isinstance(item, pytest.Function)
                and "jev_judge" not in item.fixturenames
                and overrides_judge(item)
            ):
                item.fixturenames = [*item.fixturenames, "jev_judge"]
        context.planned, context.partial = list(self._expected), _why_partial(context.config, whole)
        if context.is_worker:
            context.config.workeroutput["jev"] = (context.planned, context.partial)  # type: ignore[attr-defined]

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        ledger = self._ledger_of(item)
        if self._in_call():
            # A subtest. pytest fails its parent only if that passed, so a review must not hide it.
            report = yield
            ledger.subtest_failed |= report.failed
            return report
        phase = ledger.end_phase(call)
        report = yield
        ledger.closed = call.when == "teardown"
        if ledger.deferred:
            self._overlap.postpone(lambda: self._conclude(ledger, phase, report), phase.info, report)
        else:
            self._conclude(ledger, phase, report)
        return report

    # Innermost, so that other plugins can still add to the text or redact it.
    @pytest.hookimpl(wrapper=True, trylast=True, specname="pytest_runtest_makereport")
    def pytest_report_made(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.excinfo is not None:
            self._ledger_of(item).shorten(call, report)
        if not self._in_call():
            self._overlap.hold(report)
        return report

    def _ledger_of(self, item: pytest.Item) -> TestScope:
        # A rerun uses the same item again.
        if self._ledger is None or self._ledger.item is not item or self._ledger.closed:
            self._ledger = TestScope(self._engine, item, self._ledger)
        return self._ledger

    def _conclude(self, ledger: TestScope, phase: Phase, report: pytest.TestReport) -> None:
        parcel: dict[str, Any] = {}
        xfailed = hasattr(report, "wasxfail")
        if entries := ledger.amend(phase, report):
            parcel["entries"] = self._packed(entries)
            if waits := self._overlap.waits(ledger, phase.calls):
                parcel["waits"] = waits
        if ledger.name in self._expected and (
            standing := "excused" if xfailed else self._standing(ledger, report)
        ):
            parcel["standing"] = standing
        if self._outside.calls:
            parcel["outside"] = self._packed(self._outside.take_entries())
        if report.when == "teardown":
            if self._junit:
                report.user_properties += ledger.properties()
            if notes := self._context.take_notes():
                parcel["notes"] = notes
        if parcel:
            vars(report)["jev"] = parcel

    def _packed(self, entries: list[Entry]) -> list[Entry] | list[str]:
        if not self._context.is_worker and os.getpid() == self._process:
            return entries
        # xdist and pytest-forked carry plain data alone, and workers may share no disk with the controller.
        encoder = Encoder()
        return [line for entry in entries for line in encoder.lines(entry)]

    def _standing(self, ledger: TestScope, report: pytest.TestReport) -> str | None:
        """What to make of a judged test that passed with no assertion."""
        if report.when != "call" or not report.passed or any(entry.asserted for entry in ledger.entries):
            return None
        if asserts(ledger.item):
            return "vacuous"
        # It owes no verdict if it only evaluates, or only inherits the marker.
        return "excused" if ledger.entries or not self._expected[ledger.name] else None


def _why_partial(config: pytest.Config, whole: bool) -> str | None:
    if not whole or config.getoption("lf", False):
        return "some tests were deselected"
    if config.getoption("ignore") or config.getoption("ignore_glob"):
        return "some files were ignored"
    root, start = config.rootpath, config.invocation_params.dir
    ran = [Path(start, argument).resolve() for argument in config.args]
    suite = [root / path for paths in config.getini("testpaths") for path in glob(paths, root_dir=root)]
    if not all(any(path.resolve().is_relative_to(each) for each in ran) for path in suite or [root]):
        return "it ran only the paths that were named"
    return None
