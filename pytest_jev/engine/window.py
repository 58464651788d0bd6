"""The one driver for many rows or jobs: it starts them ahead, and hands them back in their order."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Event
from typing import Any, TypeVar

from pytest_jev.engine.pending import MAX_IN_FLIGHT, POLL_SECONDS, Scheduler, Work
from pytest_jev.isolation import Unpatched

__tracebackhide__ = True

_Item = TypeVar("_Item")
_Work = TypeVar("_Work", bound=Work[Any])


class Window:
    """Keeps up to `limit` pieces of work open, and starts no further one while `has_room` returns False.

    `on_done` gets each piece as soon as it is done.
    """

    def __init__(
        self,
        *,
        limit: int = MAX_IN_FLIGHT,
        has_room: Callable[[], bool] = lambda: True,
        on_done: Callable[[Any], object] = lambda _: None,
    ) -> None:
        self._scheduler = Scheduler(on_done)
        self._limit = limit
        self._has_room = has_room

    @property
    def is_idle(self) -> bool:
        return not self._scheduler.open

    def start(self, work: Work[Any]) -> None:
        self._scheduler.add(work)

    def work_until(self, is_done: Callable[[], bool], upcoming: Iterable[Work[Any]] = ()) -> None:
        """Advances the open work, and starts `upcoming` work whenever no reply is in and there is room."""
        upcoming = iter(upcoming)
        while not is_done():
            if self._scheduler.step():
                continue
            has_room = self._scheduler.open < self._limit and self._has_room()
            work = next(upcoming, None) if has_room else None
            if work is not None:
                self.start(work)
            elif not is_done():
                self._scheduler.step(POLL_SECONDS)

    def drain(self, seconds: float) -> None:
        self._scheduler.drain(seconds)


def run_in_order(
    items: Iterable[tuple[_Item, _Work]],
    take: Callable[[_Item, _Work], object],
    window: Window | None = None,
    *,
    grace: float = 0,
) -> None:
    """Does the work of each item, many at once, and gives both to `take` in the order of `items`.

    Ctrl-C raises KeyboardInterrupt, but only after all work that is done was handed over. A command passes
    `grace`, the seconds to wait for the requests that are open and so are paid for.
    """
    window = window or Window()
    started: deque[tuple[_Item, _Work]] = deque()
    all_started = False

    def upcoming() -> Iterator[_Work]:
        nonlocal all_started
        for item, work in items:
            started.append((item, work))
            yield work
        all_started = True

    def hand_over() -> bool:
        """Hands over the work that is next in order and done. Returns whether that was the last."""
        while started and started[0][1].done:
            take(*started.popleft())
        return all_started and not started

    try:
        with _postponed_interrupt(enabled=grace > 0) as interrupted:
            window.work_until(lambda: hand_over() or interrupted.is_set(), upcoming())
            if not hand_over():
                window.drain(grace)
                raise KeyboardInterrupt
    except KeyboardInterrupt:
        window.drain(0)
        for item, work in started:
            if work.done:
                take(item, work)
        raise


def run_all(works: Iterable[Work[Any]]) -> None:
    """Waits for all of the work."""
    run_in_order(((None, work) for work in works), lambda *_: None)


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
