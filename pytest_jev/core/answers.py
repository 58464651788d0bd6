"""What a judge gives back."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Question = dict[str, Any]
"""A System One question as it is sent: `type`, `instructions` and perhaps `criteria`."""


class Answer(NamedTuple):
    """Probabilities for one question as it was worded, or the reason why the judge abstained.

    The keys are those of `outcomes(question)`.
    """

    probabilities: Mapping[str, float] = {}
    reason: str | None = None


class Usage(NamedTuple):
    requests: int = 0
    tokens: int = 0
    cost: float = 0.0
    seconds: float = 0.0

    def plus(self, other: "Usage") -> "Usage":
        return Usage(self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3])


class JudgeId(NamedTuple):
    """Who answered. `model` is the name that was asked for; `version` is None if the judge named none."""

    model: str
    host: str
    version: str | None = None

    @property
    def name(self) -> str:
        return self.version or self.model

    def __str__(self) -> str:
        return f"{self.name} at {self.host}" if "://" in self.host else self.name


def outcomes(question: Question) -> list[str]:
    if question["type"] == "noul":
        return ["true", "false"]
    if question["type"] == "choice":
        return list(question["criteria"])
    return [str(level) for level in range(len(question["criteria"]))]


def yes_no(p_yes: float) -> Answer:
    return Answer({"true": p_yes, "false": round(1 - p_yes, 9)})


def validated(question: Question, probabilities: Mapping[str, Any]) -> Answer:
    """The answer with its keys in the question's order. Raises ValueError unless it is whole and sound."""
    expected = outcomes(question)
    if len(probabilities) != len(expected) or not all(map(probabilities.__contains__, expected)):
        if unknown := probabilities.keys() - set(expected):
            raise ValueError(f"it names the unknown option {min(unknown)!r}")
        raise ValueError(f"it has no probability for {min(set(expected) - probabilities.keys())!r}")
    ordered = {}
    for key in expected:
        p = probabilities[key]
        if type(p) not in (float, int) or not 0 <= p <= 1:
            raise ValueError(f"{p!r} is not a probability")
        ordered[key] = float(p)
    # Each entry may have been rounded to 0.01.
    if abs((total := sum(ordered.values())) - 1) > min(0.005 * len(ordered), 0.1) + 1e-9:
        raise ValueError(f"its probabilities add up to {total:.2f}")
    return Answer(ordered)
