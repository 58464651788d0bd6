"""The cost ceiling, kept while many requests are open at once."""

from collections.abc import Callable
from threading import Condition

from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.protocol import Reply


class Budget:
    """What has been spent, by every pool that shares this object."""

    def __init__(self) -> None:
        self.spent = 0.0
        self._reserved: list[float] = []
        self._settled = Condition()

    def spend(self, ask: Callable[[], Reply], estimate: float, ceiling: float | None) -> Reply:
        """Holds a request back while the open ones might reach the ceiling, and refuses it once they have."""
        with self._settled:
            while ceiling is not None and self.spent + sum(self._reserved) >= ceiling:
                if self.spent >= ceiling:
                    raise JudgeError(
                        f"The cost ceiling of ${ceiling:g} is reached, so no more requests are sent. "
                        "Raise --jev-max-cost, or judge fewer cases."
                    )
                self._settled.wait()
            self._reserved.append(estimate)
        cost = 0.0
        try:
            reply = ask()
            cost = reply.usage.cost
            return reply
        finally:
            with self._settled:
                self.spent += cost
                self._reserved.remove(estimate)
                self._settled.notify_all()
