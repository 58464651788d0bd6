"""Threads that work in the background: a pool that grows on demand and ends when idle, and an event loop.

ThreadPoolExecutor cannot be resized, and its threads would hold up the exit until their requests end.
"""

from collections import deque
from collections.abc import Awaitable, Callable
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any

from pytest_jev.isolation import reset_after_fork

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

Task = Callable[[], object]
_SECONDS_TO_STOP = 2


class Workers:
    """Runs up to `limit` tasks at once, in order. A thread waits `linger` seconds for its next task."""

    def __init__(self, limit: float, linger: float = 10.0) -> None:
        self.limit = limit
        self._linger = linger
        self._busy = 0
        self._lock = Lock()
        self._backlog: deque[Task] = deque()
        self._idle: list[SimpleQueue[Task]] = []

    def run(self, task: Task) -> None:
        """Queues a task, which must not raise."""
        with self._lock:
            self._backlog.append(task)
            self._hand_out()

    def resize(self, limit: float) -> None:
        with self._lock:
            self.limit = limit
            self._hand_out()

    def _hand_out(self) -> None:
        while self._backlog and self._busy < self.limit:
            if not self._idle:
                inbox: SimpleQueue[Task] = SimpleQueue()
                Thread(target=self._work, args=(inbox,), name="pytest-jev", daemon=True).start()
                self._idle.append(inbox)
            self._busy += 1
            self._idle.pop().put(self._backlog.popleft())

    def _work(self, inbox: SimpleQueue[Task]) -> None:
        while True:
            try:
                inbox.get(timeout=self._linger)()
            except Empty:
                with self._lock:
                    # If the inbox is no longer idle, a task has just been put in it.
                    if inbox in self._idle:
                        self._idle.remove(inbox)
                        return
            else:
                with self._lock:
                    self._busy -= 1
                    self._idle.append(inbox)
                    self._hand_out()


class BackgroundLoop:
    """An event loop that lasts, since a user's async client works only in the loop that first used it."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._reset()
        reset_after_fork(self, BackgroundLoop._reset)

    def _reset(self) -> None:
        self._lock = Lock()
        self._loop: AbstractEventLoop | None = None
        self._offered: AbstractEventLoop | None = None
        self._borrower: Thread | None = None

    def borrow(self, loop: "AbstractEventLoop | None") -> None:
        """Until `give_back`, work runs on this idle loop of the user's, unless ours is in use already."""
        self._offered = loop

    def give_back(self) -> None:
        with self._lock:
            loop, thread = self._offered, self._borrower
            self._offered = self._borrower = None
        if loop is not None and thread is not None:
            loop.call_soon_threadsafe(loop.stop)
            # A coroutine that blocks would keep the loop from stopping.
            thread.join(_SECONDS_TO_STOP)

    def wait_for(self, work: Awaitable[Any]) -> Any:
        __tracebackhide__ = True
        import asyncio

        async def outcome() -> tuple[Any, BaseException | None]:
            __tracebackhide__ = True
            try:
                return await work, None
            except BaseException as error:  # A SystemExit would end the loop for all later work.
                return None, error

        result, error = asyncio.run_coroutine_threadsafe(outcome(), self._running_loop()).result()
        if error is not None:
            raise error
        return result

    def _running_loop(self) -> "AbstractEventLoop":
        import asyncio

        with self._lock:
            if self._loop is None and self._offered is not None:
                self._borrower = self._borrower or self._start(self._offered)
                return self._offered
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                self._start(self._loop)
            return self._loop

    def _start(self, loop: "AbstractEventLoop") -> Thread:
        thread = Thread(target=loop.run_forever, name=self._name, daemon=True)
        thread.start()
        return thread


USERS_LOOP = BackgroundLoop("pytest-jev-loop")
"""The one loop for users' async apps and judges, so that they can share a client."""
