"""Finds a server's rate limit from its 429s, and keeps to it."""

from collections import deque
from collections.abc import Callable
from threading import Lock
from time import monotonic, sleep

_FIRST_RATE = 50.0
_LEAST_RATE = 1.0
_NO_LIMIT = 2000.0
_SLOWER = 0.94


class Pacer:
    """Lets requests go freely until the first 429, then evenly, at a rate that follows the replies."""

    def __init__(self) -> None:
        self._rate: float | None = None
        self._paced_since = self._refused_at = self._last_turn = self._paused_until = 0.0
        self._taken: deque[float] = deque()
        self._lock, self._turnstile = Lock(), Lock()

    def turn(self, check: Callable[[], None]) -> float:
        """Waits until a request may go, and returns that time. `check` raises to end the wait."""
        if self._rate is not None:
            with self._turnstile:
                while rate := self._rate:
                    check()
                    due = max(self._last_turn + 1 / rate, self._paused_until)
                    if (wait := due - monotonic()) <= 0:
                        # Oversleeping a little must not lower the rate.
                        self._last_turn = max(due, monotonic() - 0.01)
                        break
                    sleep(min(wait, 0.1))
        with self._lock:
            self._taken.append(now := monotonic())
            while self._taken[0] < now - 1:
                self._taken.popleft()
        return now

    def accepted(self) -> None:
        with self._lock:
            if self._rate is not None:
                # Gently just after a refusal, then ever faster. A refusal a second keeps a limiter full.
                self._rate *= min(1.001 + 0.002 * (monotonic() - self._refused_at) ** 3, 1.2)
                if self._rate > _NO_LIMIT:
                    self._rate = None

    def refused(self, sent: float, wait: float | None) -> None:
        with self._lock:
            self._refused_at = now = monotonic()
            if sent in self._taken:
                self._taken.remove(sent)
            # One second is the least that the header can say, so it holds back only the refused request.
            if wait is not None and wait > 1:
                self._paused_until = max(self._paused_until, now + wait)
            if self._rate is None:
                self._rate, self._paced_since = max(_FIRST_RATE, len(self._taken)), now
            elif sent > self._paced_since:
                # What the server took in the last second it will take again, however it counts.
                self._rate = max(self._rate * _SLOWER, min(len(self._taken), self._rate), _LEAST_RATE)

    def reset(self) -> None:
        with self._lock:
            self._rate, self._paused_until = None, 0.0
