"""Work that is on its way, such as a verdict, and the scheduler that advances many pieces of it.

The work is a generator that yields a future whenever it has to wait. It runs only in the thread that
advances it, and never in the background, where the next test's mocks would reach it.
"""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import RLock
from typing import Any, Generic, TypeVar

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
POLL_SECONDS = 0.1


class Work(Generic[_T]):
    """Steps under way. Once they are `done`, there is a `result`, which is never None, or an `error`."""

    __slots__ = ("_lock", "_steps", "done", "error", "future", "result")

    def __init__(self, steps: Steps[_T]) -> None:
        self._steps = steps
        self._lock = RLock()
        self.done = False
        self.future: Future[Any] | None = None
        self.result: _T | None = None
        self.error: JevError | None = None

    def advance(self) -> Future[Any] | None:
        """Works until it would have to wait. Returns the future that it waits for, or None when done."""
        with self._lock:
            while not self.done and (self.future is None or self.future.done()):
                self._resume()
            return None if self.done else self.future

    def _resume(self) -> None:
        try:
            self.future = next(self._steps)
            return
        except StopIteration as end:
            self.result = end.value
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


class Pending(Work[Verdict]):
    """A verdict on its way."""

    __slots__ = ()

    @property
    def verdict(self) -> Verdict | None:
        return self.result

    def entry(self, case: Case) -> Entry:
        """The case as a run stores it, with its verdict or with why it has none."""
        if self.verdict is not None:
            return Entry(case, self.verdict)
        error = self.error or JevError("The test ended before its verdict came.")
        return Entry(case, error=str(error), error_kind=error.kind, needs_recording=error.needs_recording)


class Scheduler:
    """Advances several pieces of work, each when its reply is in. `open` counts those that wait."""

    def __init__(self, on_done: Callable[[Any], object] = lambda _: None) -> None:
        self._ready: SimpleQueue[Work[Any]] = SimpleQueue()
        self._on_done = on_done
        self._wake_up: Future[None] | None = None
        self.open = 0

    def add(self, work: Work[Any]) -> None:
        future = work.advance()
        if future is None:
            self._on_done(work)
        else:
            self.open += 1
            future.add_done_callback(lambda _: self._on_ready(work))

    def step(self, timeout: float | None = 0) -> bool:
        """Advances one piece whose reply is in, waiting up to `timeout`. Returns whether there was one."""
        try:
            work = self._ready.get(block=timeout != 0, timeout=timeout)
        except Empty:
            return False
        self.open -= 1
        self.add(work)
        return True

    def drain(self, seconds: float) -> None:
        """After Ctrl-C, takes the replies that are in already or that come within `seconds`."""
        deadline = Unpatched.monotonic() + seconds
        while self.open and Unpatched.monotonic() < deadline:
            self.step(POLL_SECONDS)
        for _ in range(self.open):
            self.step()

    def steps(self) -> Steps[None]:
        """Advances all open work to its end, as a part of some other work."""
        while self.open:
            # The future is in place before the queue is looked at, so that no reply can slip in between.
            wake_up: Future[None] = Future()
            self._wake_up = wake_up
            if not self.step():
                yield wake_up

    def _on_ready(self, work: Work[Any]) -> None:
        self._ready.put(work)
        if self._wake_up is not None:
            with suppress(InvalidStateError):
                self._wake_up.set_result(None)


def gather(steps: Iterable[Steps[_T]]) -> Steps[list[_T]]:
    """Several pieces of work as one. All run to their end, and then the first one's error is raised."""
    pieces = [Work(each) for each in steps]
    scheduler = Scheduler()
    for piece in pieces:
        scheduler.add(piece)
    yield from scheduler.steps()
    for piece in pieces:
        if piece.error:
            raise piece.error
    return [piece.result for piece in pieces if piece.result is not None]
