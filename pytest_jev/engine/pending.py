"""Verdicts that are on their way, and the one driver that waits for many of them.

The work for a verdict is a generator that yields a future whenever it has to wait. It runs only in the
thread that advances it, and never in the background, where the next test's mocks would reach it.
"""

import signal
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from threading import Event, RLock
from typing import Any, TypeVar

from pytest_jev.core.case import Case
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Entry
from pytest_jev.core.verdict import Verdict
from pytest_jev.isolation import Unpatched

_T = TypeVar("_T")
Steps = Generator[Future[Any], None, _T]
"""Work that yields each future that it waits for, and is resumed once that future is done."""

MAX_IN_FLIGHT = 256
"""The most cases that are open at once. It bounds memory, and the wait after Ctrl-C."""
_POLL_SECONDS = 0.1


class Pending:
    """A verdict on its way. Once it is `done`, it has a `verdict` or an `error`."""

    __slots__ = ("_lock", "_steps", "done", "error", "future", "verdict")

    def __init__(self, steps: Steps[Verdict]) -> None:
        self._steps = steps
        self._lock = RLock()
        self.done = False
        self.future: Future[Any] | None = None
        self.verdict: Verdict | None = None
        self.error: JevError | None = None

    def advance(self) -> Future[Any] | None:
        """Works until it would have to wait. Returns the future that it waits for, or None when done."""
        with self._lock:
            while not self.done and (self.future is None or self.future.done()):
                self._resume()
            return None if self.done else self.future

    def entry(self, case: Case) -> Entry:
        """The case as a run stores it, with its verdict or with why it has none."""
        if self.verdict is not None:
            return Entry(case, self.verdict)
        error = self.error or JevError("The test ended before its verdict came.")
        return Entry(case, error=str(error), error_kind=error.kind)

    def _resume(self) -> None:
        try:
            self.future = next(self._steps)
            return
        except StopIteration as end:
            self.verdict = end.value
            # A generator that Ctrl-C has broken into ends with no value.
            if end.value is None:
                self.error = JevError("Judging was interrupted.")
        except JevError as error:
            self.error = error.with_traceback(None)
        except Exception as error:
            # The caller may be logging another test just now, in which this error must not surface.
            self.error = JevError(f"Judging failed unexpectedly: {error!r}")
            self.error.__cause__ = error
        self.done = True


class Scheduler:
    """Advances several pending verdicts, each when its reply is in. `open` counts those that wait."""

    def __init__(self, on_done: Callable[[Pending], object] = lambda _: None) -> None:
        self._ready: SimpleQueue[Pending] = SimpleQueue()
        self._on_done = on_done
        self.open = 0

    def add(self, pending: Pending) -> None:
        future = pending.advance()
        if future is None:
            self._on_done(pending)
        else:
            self.open += 1
            future.add_done_callback(lambda _: self._ready.put(pending))

    def step(self, timeout: float | None = 0) -> bool:
        """Advances one verdict whose reply is in, waiting up to `timeout`. Returns whether there was one."""
        try:
            pending = self._ready.get(block=timeout != 0, timeout=timeout)
        except Empty:
            return False
        self.open -= 1
        self.add(pending)
        return True

    def drain(self, seconds: float) -> None:
        """After Ctrl-C, takes the replies that are in already or that come within `seconds`."""
        deadline = Unpatched.monotonic() + seconds
        while self.open and Unpatched.monotonic() < deadline:
            self.step(_POLL_SECONDS)
        for _ in range(self.open):
            self.step()


def run_all(
    pendings: Iterable[Pending],
    on_done: Callable[[Pending], object] = lambda _: None,
    *,
    limit: int = MAX_IN_FLIGHT,
    grace: float = 0,
    has_room: Callable[[], bool] = lambda: True,
) -> None:
    """Works on up to `limit` of the verdicts at once, and hands each to `on_done` when it is done.

    No further one is started while `has_room` returns False.

    Ctrl-C raises KeyboardInterrupt, but only after the verdicts that are already answered were handed over.
    A command passes `grace`, the seconds to wait for the requests that are open and so are paid for.
    """
    scheduler = Scheduler(on_done)
    waiting = iter(pendings)
    upcoming = next(waiting, None)
    try:
        with _postponed_interrupt(enabled=grace > 0) as interrupted:
            while upcoming is not None or scheduler.open:
                if interrupted.is_set():
                    scheduler.drain(grace)
                    raise KeyboardInterrupt
                may_start = upcoming is not None and scheduler.open < limit and has_room()
                if not scheduler.step(0 if may_start else _POLL_SECONDS) and may_start and upcoming:
                    scheduler.add(upcoming)
                    upcoming = next(waiting, None)
    except KeyboardInterrupt:
        scheduler.drain(0)
        raise


@contextmanager
def _postponed_interrupt(*, enabled: bool) -> Iterator[Event]:
    """The first Ctrl-C or SIGTERM only sets the event, so that it breaks into no write. The second raises."""
    interrupted = Event()

    def handle(*_: object) -> None:
        if interrupted.is_set():
            raise KeyboardInterrupt
        interrupted.set()
        # The signal may have interrupted `print`, so that cannot be used here.
        Unpatched.write(2, b"\nWaiting for the answers that are on their way. Ctrl-C again stops at once.\n")

    numbers = (signal.SIGINT, signal.SIGTERM) if enabled else ()
    earlier = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield interrupted
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def gather(steps: Iterable[Steps[Verdict]]) -> Steps[list[Verdict]]:
    """Several pieces of work as one. All are started before any is waited for."""
    pendings = [Pending(each) for each in steps]
    while True:
        futures = [pending.advance() for pending in pendings]
        awaited = next(filter(None, futures), None)
        if awaited is None:
            break
        yield awaited
    for pending in pendings:
        if pending.error:
            raise pending.error
    return [pending.verdict for pending in pendings if pending.verdict is not None]
