"""What a run comes to once its gates are applied."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pytest_jev.core.run import Entry


class Counts(NamedTuple):
    passed: int = 0
    failed: int = 0
    review: int = 0
    errors: int = 0
    unjudged: int = 0
    """Judged tests that gave no case at all."""

    @classmethod
    def of(cls, statuses: Iterable[str], unjudged: int = 0) -> "Counts":
        counts = Counter(statuses)
        return cls(counts["pass"], counts["fail"], counts["review"], counts["error"], unjudged)

    @property
    def judged(self) -> int:
        return self.passed + self.failed + self.review

    @property
    def missing(self) -> int:
        return self.errors + self.unjudged

    @property
    def total(self) -> int:
        return self.judged + self.missing


class GateResult(NamedTuple):
    name: str
    measured: str
    required: str
    holds: bool


class Problem(NamedTuple):
    """Something that keeps a run red, whatever its gates say. `test` is empty for the run as a whole."""

    test: str
    kind: str
    """failed (with no gate), unforgivable, error (no verdict), other (an ordinary failure), stopped, run."""
    why: str


class Outcome(NamedTuple):
    counts: Counts
    """Of the cases that gates count."""
    gates: list[GateResult]
    problems: list[Problem]
    forgiven: list[Entry]
    passed_on_rerun: int = 0

    @property
    def green(self) -> bool:
        return not self.problems and all(gate.holds for gate in self.gates)
