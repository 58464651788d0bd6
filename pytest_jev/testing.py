"""A judge that answers from a script, for unit tests of your own batteries and rules."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from pytest_jev.batteries.answer import SUPPORT_CHECKS
from pytest_jev.core.answers import Answer, Question, Usage, outcomes, validated, yes_no
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.thresholds import is_number
from pytest_jev.judges.protocol import Judge, Reply

Script = Mapping[str, Any]


class ScriptedJudge(Judge):
    """Pass it as `judge=`, or return it from the `jev_judge` fixture.

    The script gives each check's answer by name, or is a function from the state to such a dict:

    - for a Noul, True, False or the probability of yes; for the built-in `hallucinated`, in the name's sense;
    - for a Choice or Score, an option or level, or a dict of probabilities (those left out get 0);
    - None to abstain, or an exception to fail.

    A check that the script leaves out is a JudgeError. `requests` holds each state with its questions.
    """

    recorded = False

    def __init__(
        self, script: Script | Callable[[dict[str, Any]], Script] | None = None, /, **answers: Any
    ) -> None:
        self._script, self._answers = script or {}, answers
        self.requests: list[tuple[dict[str, Any], dict[str, Question]]] = []

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        # The script is the user's code, and must not be able to change the case.
        state = deepcopy(state)
        self.requests.append((state, deepcopy(questions)))
        script = {**(self._script(state) if callable(self._script) else self._script), **self._answers}
        if unscripted := [name for name in questions if name not in script]:
            raise JudgeError(f"The script has no answer for {', '.join(map(repr, unscripted))}.")
        answers = {name: _answer(name, question, script[name]) for name, question in questions.items()}
        return Reply(getattr(self, "version", None), answers, Usage(requests=1))


def _answer(name: str, question: Question, scripted: Any) -> Answer:
    if isinstance(scripted, BaseException):
        raise scripted
    if scripted is None:
        return Answer(reason="the script abstains")
    try:
        return validated(question, _probabilities(question, scripted))
    except ValueError as fault:
        raise JudgeError(f"The script has no usable answer to the check {name!r}: {fault}.") from None


def _probabilities(question: Question, scripted: Any) -> Mapping[str, Any]:
    if question["type"] != "noul":
        given = scripted if isinstance(scripted, Mapping) else {scripted: 1.0}
        by_outcome = {str(option): float(p) if isinstance(p, float) else p for option, p in given.items()}
        return dict.fromkeys(outcomes(question), 0.0) | by_outcome
    if not isinstance(scripted, bool) and not is_number(scripted):
        raise ValueError(f"{scripted!r} is not a probability")
    p_yes = float(scripted)
    is_inverted = any(question == check.question for check in SUPPORT_CHECKS)
    return yes_no(round(1 - p_yes, 9) if is_inverted else p_yes).probabilities
