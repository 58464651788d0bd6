"""Ends the wait for a call of the app that is stuck, whether it runs in this thread or in another."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pytest_jev.engine.pending import POLL_SECONDS
from pytest_jev.isolation import Unpatched

__tracebackhide__ = True


class OutOfTime(BaseException):
    """Breaks into the app. It is no Exception, so that the app's own retries do not catch it."""


class Watchdog:
    """Looks after calls that run in other threads. Its own thread runs only while there are any."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._deadlines: dict[Callable[[], object], float] = {}
        self._is_running = False

    @contextmanager
    def watching(self, seconds: float, give_up: Callable[[], object]) -> Iterator[None]:
        """Calls `give_up` if the block has not ended after `seconds`."""
        with self._lock:
            self._deadlines[give_up] = Unpatched.monotonic() + seconds
            if not self._is_running:
                self._is_running = True
                threading.Thread(target=self._watch, name="pytest-jev watchdog", daemon=True).start()
        try:
            yield
        finally:
            with self._lock:
                self._deadlines.pop(give_up, None)

    def _watch(self) -> None:
        while True:
            Unpatched.sleep(POLL_SECONDS)
            with self._lock:
                now = Unpatched.monotonic()
                for give_up in [each for each, deadline in self._deadlines.items() if deadline <= now]:
                    del self._deadlines[give_up]
                    give_up()
                if not self._deadlines:
                    self._is_running = False
                    return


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
