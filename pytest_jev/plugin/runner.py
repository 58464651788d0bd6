"""Where tests run: gives each a ledger, and puts its verdicts into its reports."""

from collections.abc import Callable, Generator
from glob import glob
from pathlib import Path
from typing import Any

import pytest

from pytest_jev.calls import Scope
from pytest_jev.plugin.context import Context
from pytest_jev.plugin.ledger import Ledger, Phase
from pytest_jev.plugin.marker import is_in_shadow, overrides_judge
from pytest_jev.plugin.overlap import Overlap
from pytest_jev.store.lines import Encoder


class Runner:
    def __init__(
        self, context: Context, item: Callable[[], pytest.Item | None], in_call: Callable[[], bool]
    ) -> None:
        self._context, self._item, self._in_call = context, item, in_call
        self._engine = context.engine()
        self._outside = Scope(self._engine)
        self._ledger: Ledger | None = None
        self._expected: dict[str, bool] = {}
        """The judged tests, and whether each is one by itself or only by its class's or module's marker."""
        self._junit = bool(context.config.getoption("xmlpath", None))
        self._overlap = Overlap(context, self._ledger_of, in_call)
        context.config.pluginmanager.register(self._overlap, "jev-overlap")

    def scope(self) -> Scope:
        item = self._item()
        return self._outside if item is None else self._ledger_of(item)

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

    def _ledger_of(self, item: pytest.Item) -> Ledger:
        # A rerun uses the same item again.
        if self._ledger is None or self._ledger.item is not item or self._ledger.closed:
            self._ledger = Ledger(self._engine, item, self._ledger)
        return self._ledger

    def _conclude(self, ledger: Ledger, phase: Phase, report: pytest.TestReport) -> None:
        parcel: dict[str, Any] = {}
        xfailed = hasattr(report, "wasxfail")
        if entries := ledger.amend(phase, report):
            # xdist carries plain data alone, and its workers may share no disk with the controller.
            encoder = Encoder()
            travels = self._context.is_worker
            parcel["entries"] = (
                [line for entry in entries for line in encoder.lines(entry)] if travels else entries
            )
            if waits := self._overlap.waits(ledger, phase.calls):
                parcel["waits"] = waits
        passed = report.when == "call" and report.passed
        if ledger.name in self._expected and (xfailed or (passed and self._only_looked(ledger))):
            parcel["excused"] = True
        if report.when == "teardown":
            if self._junit:
                report.user_properties += ledger.properties()
            if notes := self._context.take_notes():
                parcel["notes"] = notes
        if parcel:
            vars(report)["jev"] = parcel

    def _only_looked(self, ledger: Ledger) -> bool:
        """Whether a test that passed owes no verdict: it only evaluated, or only inherited the marker."""
        if ledger.entries:
            return not any(entry.asserted for entry in ledger.entries)
        return not self._expected[ledger.name]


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
