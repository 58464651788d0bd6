"""Two replies to one case, and which of them the judge or a person prefers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pytest_jev.core.case import Case
from pytest_jev.core.text import digest, to_json

PairOutcome = Literal["a", "b", "tie", "undecided"]


class ReplyPair(NamedTuple):
    """The replies of run A and run B to one case."""

    id: str
    claim: str
    """What the better reply does, as in "is more helpful"."""
    a: Case
    b: Case
    judged: PairOutcome = "undecided"

    @property
    def key(self) -> str:
        """A hash of the claim and both texts, which is the same whichever run is A."""
        return digest(to_json([self.claim, *sorted([self.a.key, self.b.key])]))


@dataclass(frozen=True, slots=True, kw_only=True)
class PairDecision:
    """A person's choice between two replies."""

    winner: str | None
    """The key of the better reply's case, or None for a tie."""
    who: str = ""
    when: str = ""
    note: str = ""

    def outcome(self, pair: ReplyPair) -> PairOutcome:
        if self.winner is None:
            return "tie"
        return "a" if self.winner == pair.a.key else "b"
