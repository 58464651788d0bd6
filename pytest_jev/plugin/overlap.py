"""Overlaps the judge's latency across tests.

When an assertion is a test's last act, the test ends without its verdict and its reports are held.
They are logged once the verdict is in, in the original order, so later tests queue behind them.
"""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from types import CodeType, FrameType

import pytest
from _pytest.runner import runtestprotocol

from pytest_jev.api.call import Call
from pytest_jev.engine.pending import MAX_IN_FLIGHT, Scheduler
from pytest_jev.plugin import blocking, frames
from pytest_jev.plugin.config import Context
from pytest_jev.plugin.scope import TestScope
from pytest_jev.plugin.tail_call import is_tail_call

_PATIENCE = 0.5
"""Seconds to wait for open requests after Ctrl-C."""


@dataclass(slots=True)
class _Held:
    item: pytest.Item
    announced: bool
    call: Call | None = None
    reports: list[pytest.TestReport] = field(default_factory=list)
    postponed: list[tuple[Callable[[], None], pytest.CallInfo[None], pytest.TestReport]] = field(
        default_factory=list
    )

    @property
    def ready(self) -> bool:
        return self.call is None or all(pending.done for pending in self.call.pendings)


class Overlap:
    def __init__(
        self, context: Context, ledger_of: Callable[[pytest.Item], TestScope], in_call: Callable[[], int]
    ) -> None:
        self._ledger_of, self._in_call = ledger_of, in_call
        self._off = context.settings.blocking
        self._run_blocks = blocking.for_run(context.config)
        self._folder_blocks: dict[Path, str | None] = {}
        self._asserting: set[Path] = set()
        """Files whose tests have been seen to assert, perhaps through a helper."""
        self._queue: deque[_Held] = deque()
        self._running: _Held | None = None
        self._pump = Scheduler()

    def hold(self, report: pytest.TestReport) -> None:
        # Collected one by one, so that Ctrl-C in a teardown loses no earlier report.
        if self._running is not None:
            self._running.reports.append(report)

    def postpone(
        self, conclude: Callable[[], None], info: pytest.CallInfo[None], report: pytest.TestReport
    ) -> None:
        assert self._running is not None
        self._running.postponed.append((conclude, info, report))

    def waits(self, ledger: TestScope, calls: list[Call]) -> tuple[str, float] | None:
        """Why a test waited for a remote judge, and for how many seconds."""
        self._asserting.add(ledger.item.path)
        seconds = sum(_seconds(call) for call in calls if call is not ledger.deferred)
        return (ledger.blocks_because, seconds) if seconds and not self._off else None

    # Outermost, so that held reports are logged outside the next test's timeout and warning filters.
    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_runtest_protocol")
    def pytest_around_test(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> Generator[None, object, object]:
        self._running = None
        if self._off:
            return (yield)
        if reason := self._why_block(item):
            self._release(everything=True)
            self._ledger_of(item).blocks_because = reason
        elif self._queue or item.path in self._asserting or item.get_closest_marker("jev"):
            self._running = _Held(item, announced=not self._queue)
        result = yield
        if self._queue:
            self._release(everything=not nextitem or bool(item.session.shouldstop or item.session.shouldfail))
        return result

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        if (held := self._running) is None:
            return None
        if held.announced:
            item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        ledger, test = self._ledger_of(item), frames.code_of(item)
        ledger.defer = lambda call, frame: self._may_defer(ledger, test, call, frame)
        self._queue.append(held)
        try:
            runtestprotocol(item, log=False, nextitem=nextitem)
        finally:
            held.call, ledger.defer, self._running = ledger.deferred, None, None
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if not excinfo.errisinstance(pytest.exit.Exception):
            deadline = monotonic() + _PATIENCE
            while (
                self._pump.open
                and self._pump.step(max(0, deadline - monotonic()))
                and monotonic() < deadline + 1
            ):
                pass
            self._queue = deque(held for held in self._queue if held.ready)
        self._release(everything=True)

    def _why_block(self, item: pytest.Item) -> str | None:
        if self._run_blocks:
            return self._run_blocks
        if item.path not in self._folder_blocks:
            self._folder_blocks[item.path] = blocking.for_folder(item)
        return self._folder_blocks[item.path] or blocking.for_test(item)

    def _may_defer(self, ledger: TestScope, test: CodeType | None, call: Call, frame: FrameType) -> bool:
        if not self._in_call() or not 0 < len(call.jobs) <= MAX_IN_FLIGHT:
            return False
        if any(job.judge is not None or job.battery.rule for job in call.jobs):
            # The user's own code must run while the test's fixtures are still set up.
            ledger.blocks_because = "a battery has a rule, or the judge is an object"
            return False
        if not [future for pending in call.pendings if (future := pending.advance())]:
            return False
        sites = frames.stack_from(test, frame)
        # A test can mark itself xfail while it runs.
        if not is_tail_call(sites, unobserved=True) or ledger.item.get_closest_marker("xfail"):
            return False
        call.site = frames.as_traceback(sites)
        for pending in call.pendings:
            self._pump.add(pending)
        return True

    def _release(self, everything: bool) -> None:
        """Logs the tests at the head of the queue whose verdicts are in."""
        while self._pump.open and self._pump.step():
            pass
        while self._queue:
            if self._queue[0].ready:
                _log(self._queue.popleft())
            elif everything or self._pump.open >= MAX_IN_FLIGHT or len(self._queue) > 8 * MAX_IN_FLIGHT:
                self._pump.step(None)
            else:
                break


def _log(held: _Held) -> None:
    item, hooks = held.item, held.item.ihook
    already_seen = [info.excinfo for _, info, _ in held.postponed]
    for conclude, _, _ in held.postponed:
        conclude()
    if not held.announced:
        hooks.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    for report in held.reports:
        hooks.pytest_runtest_logreport(report=report)
    for (_, info, report), seen in zip(held.postponed, already_seen, strict=True):
        if info.excinfo is not seen:
            hooks.pytest_exception_interact(node=item, call=info, report=report)
    hooks.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)


def _seconds(call: Call) -> float:
    verdicts = (leaf for p in call.pendings if p.verdict is not None for leaf in p.verdict.outputs)
    return max(
        (sum(u.seconds for name, u in v.usage.items() if "://" in name) for v in verdicts), default=0.0
    )
