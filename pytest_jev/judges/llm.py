"""An LLM as a judge, through TypeSafe's system-one-adapter. It is named `llm:PROVIDER/MODEL`."""

import os
import re
from time import monotonic
from typing import Any

from pytest_jev.core.answers import Question
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.http_errors import AttemptError, Service
from pytest_jev.judges.protocol import Reply, Spec
from pytest_jev.judges.response import InvalidResponseError, to_reply, version_of
from pytest_jev.judges.retry import Retrier
from pytest_jev.redact import secrets_in

_VARIABLES = {
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL"),
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"),
    "gemini": ("GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL"),
}
# An LLM's probabilities seldom add up exactly. Further off than this, rescaling would invent an answer.
_LARGEST_RESCALING = 0.1


class LlmJudge:
    """A Backend. The provider's own library reads its key and base URL from the environment."""

    def __init__(self, spec: Spec) -> None:
        named = re.fullmatch(r"llm:(\w+)[/:](.+)", spec.model)
        if not named or named[1] not in _VARIABLES:
            raise JudgeError(
                f"{spec.model!r} names no LLM. Write llm:PROVIDER/MODEL, with {', '.join(_VARIABLES)}."
            )
        self._provider, self._model = named.groups()
        name = f"The judge {spec.model}"
        self._service = Service(name, self._model, secrets_in(os.environ), *_VARIABLES[self._provider])
        self._retrier = Retrier(name, spec.timeout)
        self._client = self._connect()

    def _connect(self) -> Any:
        install = f"pip install 'system-one-adapter[{self._provider}]'"
        try:
            from system_one_adapter import SystemOneAdapterClient
            from system_one_adapter.providers import build_sync_provider

            provider = build_sync_provider(self._provider, self._model)  # type: ignore[arg-type]
        except Exception as error:
            if isinstance(error, ImportError) or isinstance(error.__cause__, ImportError):
                raise JudgeError(
                    f"{self._service.name} needs the `llm` extra and its provider: {install}"
                ) from None
            cause, variable = self._service.quote(str(error), None), _VARIABLES[self._provider][0]
            raise JudgeError(f"{self._service.name} cannot be used: {cause}. Check {variable}.") from None
        return SystemOneAdapterClient(
            model=provider,
            structured_outputs=True,
            llm_answer_mode="probabilities",
            normalize_probabilities=True,
            n_retry_malformed_structure=1,
        )

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        def attempt(seconds: float) -> Reply:
            began = monotonic()
            try:
                response = self._client.system_one(state=state, questions=questions)
            except Exception as error:
                raise self._failure(error, state) from None
            try:
                for name, off in response.debug["probability_errors"].items():
                    if off > _LARGEST_RESCALING:
                        raise InvalidResponseError(
                            f"no usable answer to the check {name!r}", "its probabilities do not add up"
                        )
                reply = to_reply(response, questions, self._model, monotonic() - began)
            except InvalidResponseError as error:
                raise self._service.unsound(error, state) from None
            # The adapter echoes the name that was asked for; the provider says which snapshot answered.
            named = response.debug["llm_attempts"][-1]["llm_response"].get("model")
            version = version_of(named and self._service.quote(str(named), None), self._model)
            tokens = (response.usage.input_tokens_total or 0) + (response.usage.output_tokens_total or 0)
            usage = reply.usage._replace(tokens=tokens, cost=0.0)
            return Reply(version and f"llm:{self._provider}/{version}", reply.answers, usage)

        return self._retrier.ask(attempt)

    def _failure(self, error: Exception, state: dict[str, Any]) -> Exception:
        import typesafe_sdk as sdk

        if isinstance(error, sdk.TypeSafeAPIResponseValidationError):
            return AttemptError(
                "case", f"{self._service.name} twice gave answers that do not fit the questions."
            )
        if isinstance(error, sdk.TypeSafeAPIError):
            return self._service.refused(error.status, error.headers, error.body, state)
        if isinstance(error, sdk.TypeSafeAPITimeoutError):
            return TimeoutError()
        if isinstance(error, sdk.TypeSafeAPIConnectionError):
            return self._service.unreachable(error)
        return AttemptError(
            "case", f"{self._service.name} gave no answer: {self._service.quote(str(error), state)}."
        )
