"""One typed question, and which of its answers are acceptable."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from typing import Any, Protocol, Self

from pytest_jev.core.answers import Answer, Question, outcomes
from pytest_jev.core.case import Label
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.plain import to_plain
from pytest_jev.core.text import digest, to_json
from pytest_jev.core.thresholds import require_thresholds

_FIELD = re.compile(r"`([^\W\d]\w*)(?:\.\w+|\[[^\]`]*\])*`")


class Asked(Protocol):
    """What can be put to a judge and recorded: a `Check`, or an `Explain`."""

    question: Question
    wording: str


class Check:
    """What `Noul`, `Choice` and `Score` share. A check is never changed once it is made."""

    question: Question
    options: tuple[Label, ...]
    """Every possible label, in the order of `outcomes(question)`."""
    acceptable: tuple[Label, ...]
    """The labels with which the check passes. It is empty for a check that is only reported."""
    fields: tuple[str, ...]
    """The fields that the question names in backticks."""
    wording: str
    """A hash of the question. Recordings are found by it."""
    fingerprint: str
    """A hash of the question and its acceptable answers. Decisions and thresholds are found by it."""
    from_expect = False
    """Whether the acceptable answers were set by a call's `expect=`."""
    condition: Callable[[Mapping[str, Any]], bool] | None = None
    """The check is left out of a case for whose fields this returns False."""

    def __init__(
        self,
        question: Question,
        options: Sequence[Label],
        acceptable: Collection[Any] = (),
        pass_at: float | None = None,
        fail_at: float | None = None,
    ) -> None:
        require_thresholds(pass_at, fail_at)
        self.question, self.options = question, tuple(options)
        self.pass_at, self.fail_at = pass_at, fail_at
        text = to_json(question)
        self.fields = tuple(dict.fromkeys(_FIELD.findall(text)))
        self.wording = digest(text)
        self._accept(acceptable)

    @property
    def type(self) -> str:
        return str(self.question["type"])

    def label(self, value: Any) -> Label:
        """`value` as one of the options. Raises UsageError if it is none."""
        value = to_plain(value, "A label")
        for option in self.options:
            if type(option) is type(value) and option == value:
                return option
        raise UsageError(f"{value!r} is not an answer to this check. {suggest(value, self.options)}")

    def expecting(self, expected: Any) -> Self:
        """The same question with other acceptable answers."""
        changed = copy(self)
        changed.from_expect = True
        changed._accept(_several(expected))
        return changed

    def only_if(self, condition: Callable[[Mapping[str, Any]], bool]) -> Self:
        """The same check, asked only of cases whose fields meet the condition."""
        changed = copy(self)
        changed.condition = condition
        return changed

    def p_ok(self, answer: Answer) -> float | None:
        if answer.reason is not None or not self.acceptable:
            return None
        total = sum(answer.probabilities[outcome] for outcome in self._ok)
        # The sum is rounded, so that 0.1 + 0.7 reaches a threshold of 0.8.
        return min(round(total, 9), 1.0)

    @property
    def faults(self) -> list[str]:
        """The outcomes of the question that are not acceptable."""
        return [outcome for outcome in outcomes(self.question) if outcome not in self._ok]

    def likeliest_fault(self, answer: Answer) -> str:
        return max(self.faults, key=answer.probabilities.__getitem__)

    def _accept(self, acceptable: Collection[Any]) -> None:
        chosen = set(map(self.label, acceptable))
        if len(chosen) == len(self.options):
            raise UsageError(f"Every answer is acceptable, so this check could never fail: {self!r}")
        self.acceptable = tuple(option for option in self.options if option in chosen)
        pairs = zip(outcomes(self.question), self.options, strict=True)
        self._ok = [outcome for outcome, option in pairs if option in chosen]
        self.fingerprint = digest(self.wording + to_json(self._ok))

    def __repr__(self) -> str:
        return f"{self.type.title()}({self.question['instructions']!r})"


class Noul(Check):
    """A yes/no question, such as `Noul("Does `output` name a next step?")`. "Noul" is Jev's name for one.

    Name the fields of the case in backticks. `criteria` may describe what "true" and "false" mean.
    `expect` is the acceptable answer; with None the answer is only reported.

    With `inverted`, the question is the opposite of the check's name ("is it supported?" for
    `hallucinated`), while `expect`, labels and results keep the sense of the name.
    """

    def __init__(
        self,
        instructions: Any,
        criteria: Mapping[Any, Any] | None = None,
        *,
        expect: bool | None = True,
        inverted: bool = False,
        pass_at: float | None = None,
        fail_at: float | None = None,
    ) -> None:
        if criteria is not None:
            if not isinstance(criteria, Mapping) or not criteria.keys() <= {"true", "false", True, False}:
                raise UsageError(f"A Noul's criteria describe 'true' and 'false', not {criteria!r}.")
            criteria = {str(side).lower(): text for side, text in criteria.items() if text is not None}
        question = _question("noul", instructions, criteria)
        acceptable = () if expect is None else [expect]
        super().__init__(question, (not inverted, bool(inverted)), acceptable, pass_at, fail_at)


class Choice(Check):
    """A question with one of several options as its answer.

    `criteria` lists the options, or maps each to its description. `allow` names the acceptable ones;
    without it the answer is only reported.
    """

    def __init__(
        self,
        instructions: Any,
        criteria: Mapping[str, Any] | Sequence[str],
        *,
        allow: Collection[str] | str | None = None,
        pass_at: float | None = None,
        fail_at: float | None = None,
    ) -> None:
        if isinstance(criteria, list | tuple):
            criteria = dict.fromkeys(criteria)
        if not isinstance(criteria, Mapping) or len(criteria) < 2:
            raise UsageError(f"A Choice needs a dict or a list of at least two options, not {criteria!r}.")
        question = _question("choice", instructions, criteria)
        acceptable = () if allow is None else _several(allow)
        super().__init__(question, list(question["criteria"]), acceptable, pass_at, fail_at)


class Score(Check):
    """A question whose answer is a level on a scale.

    `criteria` describes 2 to 10 levels, lowest first; they are counted from 0. `at_least` and `at_most`
    bound the acceptable levels; without either the answer is only reported.
    """

    def __init__(
        self,
        instructions: Any,
        criteria: Sequence[Any],
        *,
        at_least: int | None = None,
        at_most: int | None = None,
        pass_at: float | None = None,
        fail_at: float | None = None,
    ) -> None:
        if not isinstance(criteria, list | tuple) or not 2 <= len(criteria) <= 10 or None in criteria:
            raise UsageError(f"A Score needs a list of 2 to 10 described levels, not {criteria!r}.")
        levels = range(len(criteria))
        for name, bound in (("at_least", at_least), ("at_most", at_most)):
            if bound is not None and (type(bound) is not int or bound not in levels):
                raise UsageError(f"{name} must be a level from 0 to {levels[-1]}, not {bound!r}.")
        within = levels[at_least : None if at_most is None else at_most + 1]
        acceptable = () if at_least is None and at_most is None else _several(within)
        super().__init__(_question("score", instructions, criteria), levels, acceptable, pass_at, fail_at)


class CodeCheck(Noul):
    """A yes/no question that a function answers, so that no judge is asked.

    `find_fault` gets a case's fields. It returns a sentence on what is wrong, or None for a yes.
    """

    def __init__(self, instructions: str, find_fault: Callable[[Mapping[str, Any]], str | None]) -> None:
        super().__init__(instructions)
        self.find_fault = find_fault

    @staticmethod
    def worded(question: str, expectation: Any) -> str:
        """A question that spells out what is expected, so that a decision on it settles no other."""
        # Backticks would name a field.
        return f"{question} " + to_json(expectation).replace("`", "\\u0060")


class Explain:
    """Asks an LLM judge for one sentence on why `outcome` may be the answer to a check."""

    def __init__(self, check: Check, outcome: str) -> None:
        self.question: Question = {"type": "explain", "question": check.question, "answer": outcome}
        self.wording = digest(to_json(self.question))


def _question(kind: str, instructions: Any, criteria: Any) -> Question:
    instructions = to_plain(instructions, "instructions")
    if not isinstance(instructions, str | list | dict) or not instructions or str(instructions).isspace():
        raise UsageError(f"A {kind.title()} needs a question as its first argument, not {instructions!r}.")
    question = {"type": kind, "instructions": instructions}
    return {**question, "criteria": to_plain(criteria, "criteria")} if criteria else question


def _several(value: Any) -> Collection[Any]:
    if not isinstance(value, list | tuple | set | frozenset | range):
        return [value]
    if not value:
        raise UsageError("No answer is acceptable, so this check could never pass.")
    return value
