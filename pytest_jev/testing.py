"""A judge that answers from a script, for unit tests of your own batteries and rules."""

from collections.abc import Callable, Mapping
from typing import Any

from pytest_jev.batteries.answer import SUPPORT_CHECKS
from pytest_jev.core.answers import Question, outcomes
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.thresholds import is_number

Script = Mapping[str, Any]


class ScriptedJudge:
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

    def system_one(self, state: dict[str, Any], questions: dict[str, Question]) -> dict[str, Any]:
        self.requests.append((state, questions))
        script = {**(self._script(state) if callable(self._script) else self._script), **self._answers}
        if unscripted := [name for name in questions if name not in script]:
            raise JudgeError(f"The script has no answer for {', '.join(map(repr, unscripted))}.")
        return {"answers": {name: _answer(question, script[name]) for name, question in questions.items()}}


def _answer(question: Question, scripted: Any) -> dict[str, Any]:
    if isinstance(scripted, BaseException):
        raise scripted
    if scripted is None:
        return {"abstain": "the script abstains"}
    if question["type"] == "noul":
        p_yes = float(scripted) if isinstance(scripted, bool) else scripted
        inverted = any(question == check.question for check in SUPPORT_CHECKS)
        return {"type": "noul", "noul": round(1 - p_yes, 9) if inverted and is_number(p_yes) else p_yes}
    given = scripted if isinstance(scripted, Mapping) else {scripted: 1.0}
    probabilities = dict.fromkeys(outcomes(question), 0.0) | {str(option): p for option, p in given.items()}
    return {"type": question["type"], "probabilities": probabilities}
