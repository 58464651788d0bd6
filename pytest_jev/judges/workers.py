"""Threads that start on demand, end when idle and never hold up an exit, as ThreadPoolExecutor's would."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import Lock, Thread

from pytest_jev.judges.protocol import Reply, settle

Task = Callable[[], object]


class Workers:
    """Runs up to `limit` tasks at once, in order. A thread waits `linger` seconds for its next task."""

    def __init__(self, limit: float, linger: float = 10.0) -> None:
        self.limit, self._linger, self._busy = limit, linger, 0
        self._lock = Lock()
        self._backlog: deque[Task] = deque()
        self._idle: list[SimpleQueue[Task]] = []

    def run(self, task: Task) -> None:
        """`task` must not raise."""
        with self._lock:
            self._backlog.append(task)
            self._hand_out()

    def submit(self, ask: Callable[[], Reply]) -> Future[Reply]:
        future: Future[Reply] = Future()

        def task() -> None:
            try:
                if not future.cancelled():
                    settle(future, ask())
            except Exception as error:
                settle(future, str(error))

        self.run(task)
        return future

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
                    if inbox in self._idle:
                        self._idle.remove(inbox)
                        return
            else:
                with self._lock:
                    self._busy -= 1
                    self._idle.append(inbox)
                    self._hand_out()
