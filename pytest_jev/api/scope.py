"""What a call needs to know about the place where it is made: a test, a child process or a plain program."""

from itertools import count
from types import FrameType
from typing import TYPE_CHECKING, Any

from pytest_jev.core.case import Case
from pytest_jev.engine.arguments import NO_MARKER, Marker
from pytest_jev.engine.engine import Engine, PreviousResults

if TYPE_CHECKING:
    from pytest_jev.api.call import Call


class Scope:
    """Where a call is made. This one is for plain programs, and the plugin has one for each test."""

    shows_review = False
    """Whether there is a third status to show. If not, a review raises, so as not to look like a pass."""

    def __init__(self, engine: Engine, name: str = "case") -> None:
        self.engine = engine
        self.name = name
        self._positions = count(1)

    def next_id(self) -> str:
        """The id for the next call's case, unless the call names one."""
        return f"{self.name}#{next(self._positions)}"

    def marker(self) -> Marker:
        return NO_MARKER

    def judge(self) -> Any:
        """The judge object for calls that name none."""
        return None

    def previous_results(self, case: Case) -> PreviousResults | None:
        """The results that earlier tries of the same test got for this case."""
        return None

    def on_start(self, call: "Call") -> None:
        """Is told of each call, also of one whose arguments are wrong, before the judge is asked."""

    def on_progress(self, call: "Call") -> None:
        """Is told when another verdict has come for a call that is waiting."""

    def on_finish(self, call: "Call") -> None:
        """Is told when a call is about to return or raise."""

    def defers(self, call: "Call", frame: FrameType) -> bool:
        """Whether the caller in `frame` may go on without its verdict, which this scope then waits for."""
        return False
