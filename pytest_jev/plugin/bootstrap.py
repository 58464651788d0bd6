"""All that runs while the plugin is unused."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator
from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING, Any

import pytest

from pytest_jev import current
from pytest_jev.config.options import OPTIONS
from pytest_jev.plugin.detect import is_judged

if TYPE_CHECKING:
    from pytest_jev.api.call import Scope
    from pytest_jev.plugin.config import Context
    from pytest_jev.plugin.runtest import RunTestPlugin
    from pytest_jev.plugin.session import SessionPlugin


class Bootstrap:
    """Knows which test is running, and wakes the rest of the plugin when it is needed."""

    def __init__(self, config: pytest.Config) -> None:
        self._config, self._lock = config, RLock()
        self._item: pytest.Item | None = None
        self._in_call = 0
        """The process in which a test's own code is running, if any is."""
        self._collected = 0
        self._runner: RunTestPlugin | None = None
        self._recorder: SessionPlugin | None = None
        self._early: list[pytest.TestReport | pytest.CollectReport] = []
        self._is_worker = hasattr(config, "workerinput")
        try:
            # Nothing is captured just now, so this is the terminal: the place for a download's progress.
            self._terminal: int | None = os.dup(2)
        except OSError:
            self._terminal = None
        self._outer_scope, current.scope = current.scope, self._scope
        config.add_cleanup(self._close)

    def pytest_sessionstart(self) -> None:
        if any(_is_set(self._config, f"jev_{name}") for name in OPTIONS) and self._context.wants_a_run:
            self._record()
            if self._is_worker and (self._context.settings.triage or self._context.settings.triage_dry_run):
                self._config.pluginmanager.import_plugin("pytest_jev.plugin.triage_worker")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        # Otherwise `pytest-jev gate` would take an older run for this one.
        if report.failed and (self._config.rootpath / ".jev" / "runs").is_dir():
            self._record()
        if not report.passed:
            self._pass_on(report)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._collected += 1
        if is_judged(item):
            item.add_marker(self._mark)

    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        if "_context" in vars(self) and self._context.settings.only_review:
            from pytest_jev.plugin.only_review import keep_only_review

            keep_only_review(config, items)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        judged = [item for item in session.items if item.get_closest_marker("jev")]
        if judged or "pytest_jev.api.functions" in sys.modules or "_context" in vars(self):
            self._run().plan(judged, whole=len(session.items) == self._collected)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self._item = item
        try:
            return (yield)
        finally:
            self._item = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        __tracebackhide__ = True
        self._in_call = os.getpid()
        try:
            return (yield)
        finally:
            self._in_call = 0

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._recorder or not report.passed or hasattr(report, "jev"):
            self._pass_on(report)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if plan := getattr(node, "workeroutput", {}).get("jev"):
            self._context.planned, self._context.partial = plan
            self._record()

    def _pass_on(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if hasattr(report, "jev"):
            self._record()
        if self._recorder:
            self._recorder.hear(report)
        elif not self._is_worker:
            self._early.append(report)

    @cached_property
    def _mark(self) -> pytest.MarkDecorator:
        return pytest.mark.jev

    @cached_property
    def _context(self) -> Context:
        from pytest_jev.plugin.config import Context

        return Context(self._config, self._terminal)

    def _scope(self) -> Scope:
        return (self._runner or self._run()).scope()

    def _run(self) -> RunTestPlugin:
        with self._lock:
            if self._runner is None:
                from pytest_jev.plugin.runtest import RunTestPlugin

                self._runner = RunTestPlugin(self._context, lambda: self._item, lambda: self._in_call)
                self._config.pluginmanager.register(self._runner, "jev-runner")
                self._record()
            return self._runner

    def _record(self) -> None:
        if self._recorder is None and not self._is_worker:
            from pytest_jev.plugin.session import SessionPlugin

            self._recorder = SessionPlugin(self._context)
            self._config.pluginmanager.register(self._recorder, "jev-recorder")
            for report in self._early:
                self._recorder.hear(report)

    def _close(self) -> None:
        current.scope = self._outer_scope
        if self._terminal is not None:
            os.close(self._terminal)


def _is_set(config: pytest.Config, name: str) -> bool:
    try:
        return getattr(config.option, name) is not None or config.getini(name) != ""
    except (TypeError, pytest.UsageError):
        # A number or a list in native TOML, where pytest wants the declared type. We read it ourselves.
        return True
