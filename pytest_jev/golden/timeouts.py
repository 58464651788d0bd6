"""Ends the wait for a call of the app that is stuck, whether it runs in this thread or in another."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any

from pytest_jev.isolation import Unpatched
from pytest_jev.judges.workers import Workers

__tracebackhide__ = True


class OutOfTime(BaseException):
    """Breaks into the app. It is no Exception, so that the app's own retries do not catch it."""


class Watchdog:
    """Waits for futures in one thread, in the order in which their watches began."""

    def __init__(self) -> None:
        self._thread = Workers(1)

    def watch(self, future: Future[Any], seconds: float, give_up: Callable[[], object]) -> None:
        """Calls `give_up` unless the future is done within `seconds`, which is the same for every watch."""
        deadline = Unpatched.monotonic() + seconds

        def wait_for_it() -> None:
            if not future.done() and not wait([future], deadline - Unpatched.monotonic()).done:
                give_up()

        self._thread.run(wait_for_it)


if sys.platform == "win32":

    @contextmanager
    def alarm(seconds: float) -> Iterator[None]:
        """Windows has no signal that breaks into a blocked call."""
        yield

else:

    @contextmanager
    def alarm(seconds: float) -> Iterator[None]:
        """Raises `OutOfTime` inside the block after `seconds`. Only the main thread can receive a signal."""
        # pytest-timeout uses the same timer, so an earlier deadline stands and a later one is put back.
        outer, _ = signal.getitimer(signal.ITIMER_REAL)
        if threading.current_thread() is not threading.main_thread() or 0 < outer <= seconds:
            yield
            return

        def interrupt(*_: object) -> None:
            raise OutOfTime

        started = Unpatched.monotonic()
        outer_handler = signal.signal(signal.SIGALRM, interrupt)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, outer_handler)
            if outer:
                signal.setitimer(signal.ITIMER_REAL, max(outer - (Unpatched.monotonic() - started), 0.001))
