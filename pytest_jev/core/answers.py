"""What a judge gives back."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, NamedTuple

Question = dict[str, Any]
"""A System One question as it is sent: `type`, `instructions` and perhaps `criteria`.

An LLM judge also gets a Choice's or Score's `faults`, the `outcomes` that are not acceptable. It takes two
further types. "explain" holds another `question`, and the `answer` that the judge is to give a reason for.
"write" holds `instructions` and `max_tokens` for a reply to the state's `prompt`.
"""

# Jev rounds each probability to two decimals, and some servers do so one by one.
_ROUNDING = 0.005
_LARGEST_ROUNDING_ERROR = 0.25


class Evidence(NamedTuple):
    """Where a passage is: `as_text(state[field])[start:end]`. A recording thus holds no judged text."""

    field: str
    start: int
    end: int


class Answer(NamedTuple):
    """A judge's answer to one question, as that was worded."""

    probabilities: Mapping[str, float] = {}
    """Its keys are those of `outcomes(question)`. It is empty if the judge abstained."""
    reason: str | None = None
    """Why the judge abstained."""
    unanswerable: bool = False
    """The judge abstained because it can never answer this question, whatever the case."""
    stated: bool = False
    """An LLM wrote its answer down, so the probabilities were not read from the model."""
    evidence: Evidence | None = None
    """For a question about one sentence, the passage that bears on it."""
    text: str | None = None
    """The answer to a question of the type "explain" or "write"."""
    fitted: bool = False
    """For a question about a precedent: the judge's own doubts about the reply are weighed in already."""


class Usage(NamedTuple):
    """What some requests took. `cost` is in US dollars, and leaves out the `unpriced` requests."""

    requests: int = 0
    tokens: int = 0
    cost: float = 0.0
    seconds: float = 0.0
    unpriced: int = 0
    """How many of the requests have an unknown cost."""

    def plus(self, other: "Usage") -> "Usage":
        return Usage(
            self.requests + other.requests,
            self.tokens + other.tokens,
            self.cost + other.cost,
            self.seconds + other.seconds,
            self.unpriced + other.unpriced,
        )

    @classmethod
    def total(cls, usages: Iterable["Usage"]) -> "Usage":
        return reduce(cls.plus, usages, cls())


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


CODE = JudgeId("code", "code", "code")
"""Stands as the judge of a check that a function answered."""


def outcomes(question: Question) -> list[str]:
    """The keys of the probabilities that answer `question`."""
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
    if probabilities.keys() != set(expected):
        if unknown := probabilities.keys() - set(expected):
            raise ValueError(f"it names the unknown option {min(unknown)!r}")
        raise ValueError(f"it has no probability for {min(set(expected) - probabilities.keys())!r}")
    ordered = {}
    for key in expected:
        p = probabilities[key]
        if type(p) not in (float, int) or not 0 <= p <= 1:
            raise ValueError(f"{p!r} is not a probability")
        ordered[key] = float(p)
    total = sum(ordered.values())
    tolerance = min(_ROUNDING * len(ordered), _LARGEST_ROUNDING_ERROR)
    if abs(total - 1) > tolerance + 1e-9:
        raise ValueError(f"its probabilities add up to {total:.2f}")
    return Answer(ordered)


def answer_to_json(answer: Answer) -> dict[str, Any]:
    """An answer in built-in types, as recordings and runs store it and as it crosses between processes."""
    data: dict[str, Any] = {}
    if answer.text is not None:
        data["text"] = answer.text
    elif answer.reason is not None:
        data["reason"] = answer.reason
    else:
        data["probabilities"] = {outcome: float(p) for outcome, p in answer.probabilities.items()}
    if answer.unanswerable:
        data["unanswerable"] = True
    if answer.stated:
        data["stated"] = True
    if answer.fitted:
        data["fitted"] = True
    if answer.evidence is not None:
        field, start, end = answer.evidence
        data["evidence"] = {"field": field, "start": int(start), "end": int(end)}
    return data


def answer_from_json(question: Question, data: Mapping[str, Any]) -> Answer:
    """The reverse of `answer_to_json`. Damaged data raises ValueError, LookupError or TypeError."""
    if "reason" in data:
        return Answer(reason=str(data["reason"]), unanswerable=bool(data.get("unanswerable")))
    if question["type"] in ("explain", "write"):
        return Answer(text=str(data["text"]))
    answer = validated(question, data["probabilities"])
    if data.get("stated"):
        answer = answer._replace(stated=True)
    if data.get("fitted"):
        answer = answer._replace(fitted=True)
    if place := data.get("evidence"):
        answer = answer._replace(evidence=Evidence(place["field"], int(place["start"]), int(place["end"])))
    return answer
