"""The judge behind a System One URL: Jev, a gateway or the user's own server."""

from typing import Any

from pytest_jev.core.answers import Question
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.endpoint import Endpoint
from pytest_jev.judges.hosts import is_jev
from pytest_jev.judges.protocol import Judge, Reply, Spec

_LONG_CONTEXT_HEADER = "TypeSafe-Danger-Zone-Long-Context"


class RemoteJudge(Judge):
    """Any number of threads may use it."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._endpoint = Endpoint(spec, "/v1/systemone", self._advise)
        self._is_openrouter = "openrouter" in spec.host.lower() or spec.model.lstrip("~").startswith(
            "typesafe/"
        )
        self._has_answered = False

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        sent = questions
        if self._is_openrouter:
            sent = {name: _with_both_sides(question) for name, question in questions.items()}
        body = {"model": self._spec.model, "state": state, "questions": sent}
        meanwhile = None if self._has_answered else _load_validators
        response, seconds = self._endpoint.post(body, state, questions, meanwhile)
        self._has_answered = True

        from pytest_jev.judges.response import InvalidResponseError, to_reply

        try:
            return to_reply(response, questions, self._spec.model, seconds, self._spec.price)
        except InvalidResponseError as error:
            errors = self._endpoint.errors
            raise JudgeError(
                f"{errors.name} gave {error.subject}: {errors.quote(error.fault, state)}."
            ) from None

    def _advise(self, problem: str) -> str | None:
        has_header = any(name.lower() == _LONG_CONTEXT_HEADER.lower() for name, _ in self._spec.headers)
        if problem != "length" or has_header or not is_jev(self._spec.model):
            return None
        return (
            "Jev takes 32k tokens for a case with one question, and 64k with all. "
            f"It reads 262k, less accurately, with --jev-headers '{_LONG_CONTEXT_HEADER}: true'."
        )


def _load_validators() -> None:
    """pydantic takes as long to load as httpx, and every test waits, so it loads during the first request."""
    from pytest_jev.judges.response import prepare

    prepare()


def _with_both_sides(question: Question) -> Question:
    """OpenRouter refuses a noul that describes only one of its sides."""
    criteria = question.get("criteria")
    if question["type"] != "noul" or not criteria:
        return question
    return {**question, "criteria": {side: criteria.get(side) or "Otherwise" for side in ("true", "false")}}
