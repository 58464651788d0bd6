"""Follows every pytest run, and imports the rest of the plugin only when that is needed.

`Bootstrap` then links the plugin's two roles. `RunTestPlugin` works where tests run, and `SessionPlugin`
where their reports arrive. That is one process, or under xdist each worker and the controller. Either way
they share only what `report_data` describes.
"""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Generator, Sequence
from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING, Any

import pytest

# `from pytest_jev import current` could find a copy that pytester has unloaded after an earlier run.
import pytest_jev.current as current
from pytest_jev.config.options import OPTIONS
from pytest_jev.plugin import compat
from pytest_jev.plugin.detect import is_judged, looks_judged

if TYPE_CHECKING:
    from pytest_jev.api.scope import Scope
    from pytest_jev.plugin.context import PluginContext
    from pytest_jev.plugin.runtest import RunTestPlugin
    from pytest_jev.plugin.session import SessionPlugin


class Bootstrap:
    """Knows which test is running, and starts the rest of the plugin when it is needed."""

    # A test may patch `os.access`, or fake the whole file system.
    _access = staticmethod(os.access)

    def __init__(self, config: pytest.Config, *, runs_tests: bool) -> None:
        self._config = config
        self._runs_tests = runs_tests
        self._is_worker = compat.worker_input(config) is not None
        self._has_finished = not runs_tests
        self._lock = RLock()
        self._running = current.Running()
        self._context: PluginContext | None = None
        self._runtest: RunTestPlugin | None = None
        self._session: SessionPlugin | None = None
        self._collected: list[pytest.Item] = []
        self._dropped_by: dict[pytest.Item, str] = {}
        """The module that deselected each test."""
        self._early_reports: list[pytest.TestReport | pytest.CollectReport] = []
        """What did not pass before there was a `SessionPlugin` to tell."""
        try:
            # pytest captures nothing while it configures, so descriptor 2 is the real stderr. Progress is
            # written there, also during a test.
            self._terminal: int | None = os.dup(2)
        except OSError:
            self._terminal = None
        self._pid = os.getpid()
        self._inbox = os.path.join(_temporary_folder(), f"jev-inbox-{os.urandom(8).hex()}")
        self._environment = pytest.MonkeyPatch()
        self._environment.setenv(current.INBOX_VARIABLE, self._inbox)
        self._environment.setenv(current.UNUSED_ROOT_VARIABLE, str(config.rootpath))
        self._outer_scope = current.scope
        current.scope = self._scope
        config.add_cleanup(self._close)

    def pytest_sessionstart(self) -> None:
        if not any(_is_set(self._config, f"jev_{name}") for name in OPTIONS):
            return
        context = self._ensure_context()
        if context.wants_a_run and not self._is_worker:
            self._ensure_session_plugin()
        if self._is_worker and context.wants_triage:
            from pytest_jev.plugin.triage import TriageWorkerPlugin

            self._config.pluginmanager.register(TriageWorkerPlugin(), "jev-triage-worker")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.passed or self._is_worker:
            return
        self._pass_on(report)
        selections = [self._config.getoption(name) for name in ("keyword", "markexpr")]
        if report.skipped and looks_judged(self._config.rootpath / report.fspath, selections):
            self._ensure_session_plugin().builder.on_judged_file_skipped(report)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._collected.append(item)
        if is_judged(item):
            item.add_marker(self._mark)

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        if self._context is not None and self._context.settings.only_review:
            self._context.keep_only_review(items)

    def pytest_deselected(self, items: Sequence[pytest.Item]) -> None:
        """Notes who left these tests out, to tell the user's own selection from a plugin's shards."""
        caller = sys._getframe(1)
        while caller.f_back and caller.f_globals["__name__"].startswith("pluggy."):
            caller = caller.f_back
        self._dropped_by.update(dict.fromkeys(items, caller.f_globals["__name__"]))

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        is_used = self._context is not None or current.API_MODULE in sys.modules
        is_used = is_used or any(item.get_closest_marker("jev") for item in session.items)
        # A spawned process must hear of a `jev_judge` fixture, or it would use another judge.
        parents = {item.parent for item in session.items}
        if is_used or any(compat.is_overridden(parent, "jev_judge") for parent in parents):
            self._ensure_runtest_plugin().plan(session.items, self._collected, self._dropped_by)
        self._collected = []
        self._dropped_by = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self._running.item = item
        try:
            return (yield)
        finally:
            self._running.item = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        __tracebackhide__ = True
        self._running.in_call = True
        try:
            return (yield)
        finally:
            self._running.in_call = False
            self._start_if_a_child_has_judged()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self) -> Generator[None, None, None]:
        __tracebackhide__ = True
        try:
            return (yield)
        finally:
            self._start_if_a_child_has_judged()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._is_worker:
            if self._runtest is not None:
                self._runtest.pack_for_controller(report)
            return
        if hasattr(report, "jev"):
            self._ensure_session_plugin()
        if self._session is not None or not report.passed:
            self._pass_on(report)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        compat.prepare_worker(self._config, node)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        final = compat.received_from_worker(node)
        if final is not None:
            self._ensure_session_plugin().builder.on_final_data(final, node)

    # This wrapper is outermost, so that it sees the failure that pytest-cov adds.
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        result = yield
        self._after_last_test(interrupted=False)
        if self._session is not None and self._runs_tests:
            self._session.on_tests_ended(session)
        return result

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._after_last_test(interrupted=session.exitstatus == pytest.ExitCode.INTERRUPTED)
        if self._session is not None and self._runs_tests:
            self._session.on_session_finishing(session)

    def _after_last_test(self, *, interrupted: bool) -> None:
        if self._has_finished:
            return
        self._start_if_a_child_has_judged()
        if self._runtest is None:
            return
        self._has_finished = True
        final = self._runtest.finish(interrupted=interrupted)
        if self._session is None:
            compat.send_from_worker(self._config, final)
        else:
            self._session.builder.on_final_data(final, None)

    @cached_property
    def _mark(self) -> pytest.MarkDecorator:
        return pytest.mark.jev

    def _pass_on(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if self._session is None:
            self._early_reports.append(report)
        else:
            self._session.on_report(report)

    def _scope(self) -> Scope:
        return (self._runtest or self._ensure_runtest_plugin()).current_scope()

    def _start_if_a_child_has_judged(self) -> None:
        """A child process may be the only one that imports the package. It then makes the inbox."""
        if self._runtest is None and self._access(self._inbox, os.F_OK):
            self._ensure_runtest_plugin()

    def _ensure_context(self) -> PluginContext:
        if self._context is None:
            from pytest_jev.plugin.context import PluginContext

            self._context = PluginContext(self._config, self._terminal)
        return self._context

    def _ensure_runtest_plugin(self) -> RunTestPlugin:
        with self._lock:
            if self._runtest is None:
                from pytest_jev.plugin.runtest import RunTestPlugin

                if not self._is_worker:
                    self._ensure_session_plugin()
                self._runtest = RunTestPlugin(self._ensure_context(), self._running, self._inbox)
                self._config.pluginmanager.register(self._runtest, "jev-runtest")
                if os.getpid() != self._pid:
                    self._runtest.become_child_process()
            return self._runtest

    def _ensure_session_plugin(self) -> SessionPlugin:
        if self._session is None:
            from pytest_jev.plugin.session import SessionPlugin

            self._session = SessionPlugin(self._ensure_context())
            self._config.pluginmanager.register(self._session, "jev-session")
            for report in self._early_reports:
                self._session.on_report(report)
        return self._session

    def _close(self) -> None:
        current.scope = self._outer_scope
        self._environment.undo()
        if self._terminal is not None:
            os.close(self._terminal)


def _temporary_folder() -> str:
    try:
        return tempfile.gettempdir()
    except FileNotFoundError:
        # No folder can be written. Nothing can be made inside this path either, so there is no inbox.
        return os.devnull


def _is_set(config: pytest.Config, name: str) -> bool:
    try:
        return getattr(config.option, name) is not None or config.getini(name) != ""
    except (TypeError, pytest.UsageError):
        # This is a number or a list in native TOML, where pytest wants the type that was declared.
        return True
