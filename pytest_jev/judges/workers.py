"""A pool of threads that start on demand and end when idle.

ThreadPoolExecutor cannot be resized, and its threads would hold up the exit until their requests end.
"""

from collections import deque
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Lock, Thread

Task = Callable[[], object]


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
