"""Work that waits for a judge, with asking and waiting kept apart.

The work is a generator that yields futures. It only ever runs in the thread that advances it, never
in the background, where the next test's patches would reach it.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import RLock
from typing import Any, TypeVar

from pytest_jev.core.errors import JevError
from pytest_jev.core.verdict import Verdict

_T = TypeVar("_T")
Steps = Generator[Future[Any], None, _T]
"""Resumed once the future that it yielded is done."""

MAX_IN_FLIGHT = 256
"""The most cases that are open at once. It bounds memory, and the wait after Ctrl-C."""


class Pending:
    """A verdict on its way. Once it is `done`, it has a `verdict` or an `error`."""

    __slots__ = ("_lock", "_steps", "done", "error", "future", "verdict")

    def __init__(self, steps: Steps[Verdict]) -> None:
        self._steps, self._lock = steps, RLock()
        self.done = False
        self.future: Future[Any] | None = None
        self.verdict: Verdict | None = None
        self.error: JevError | None = None

    def advance(self) -> Future[Any] | None:
        """Goes as far as it can without waiting. Returns what it waits for, or None when it is done."""
        with self._lock:
            while not self.done and (self.future is None or self.future.done()):
                try:
                    self.future = next(self._steps)
                except StopIteration as end:
                    self.verdict, self.done = end.value, True
                    if end.value is None:
                        self.error = JevError("Judging was interrupted.")
                except JevError as error:
                    self.error, self.done = error.with_traceback(None), True
                except Exception as error:
                    # Whoever advances this may be logging another test, where it must not surface.
                    self.error, self.done = JevError(f"Judging failed unexpectedly: {error!r}"), True
                    self.error.__cause__ = error
            return None if self.done else self.future


class Scheduler:
    """Advances several pending verdicts, each when its reply is in."""

    def __init__(self, on_done: Callable[[Pending], object] = lambda _: None) -> None:
        self._ready: SimpleQueue[Pending] = SimpleQueue()
        self._on_done = on_done
        self.open = 0

    def add(self, pending: Pending) -> None:
        if (future := pending.advance()) is None:
            self._on_done(pending)
        else:
            self.open += 1
            future.add_done_callback(lambda _: self._ready.put(pending))

    def step(self, timeout: float | None = 0) -> bool:
        """Advances one that is ready, waiting up to `timeout` for it. Returns whether there was one."""
        try:
            pending = self._ready.get(timeout != 0, timeout)
        except Empty:
            return False
        self.open -= 1
        self.add(pending)
        return True


def as_completed(pendings: Iterable[Pending]) -> Iterator[Pending]:
    """Works on up to `MAX_IN_FLIGHT` at once. After Ctrl-C, what was already answered still comes out."""
    done: list[Pending] = []
    pump, waiting = Scheduler(done.append), iter(pendings)
    try:
        while True:
            if not pump.step():
                if pump.open < MAX_IN_FLIGHT and (pending := next(waiting, None)):
                    pump.add(pending)
                elif pump.open:
                    pump.step(None)
                else:
                    return
            while done:
                yield done.pop()
    except KeyboardInterrupt:
        for _ in range(pump.open):
            pump.step()
        yield from done
        raise


def gather(steps: Iterable[Steps[Verdict]]) -> Steps[list[Verdict]]:
    """Several pieces of work as one. All are started before any is waited for."""
    pendings = [Pending(each) for each in steps]
    while futures := [future for pending in pendings if (future := pending.advance())]:
        yield futures[0]
    if error := next((pending.error for pending in pendings if pending.error), None):
        raise error
    return [pending.verdict for pending in pendings if pending.verdict is not None]
