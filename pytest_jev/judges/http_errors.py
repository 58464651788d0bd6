"""Turns a failed HTTP request into a message for the user, and says what else the failure affects."""

import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Literal

from pytest_jev.core.answers import Question
from pytest_jev.core.text import from_json, one_line, to_json
from pytest_jev.judges import prompts
from pytest_jev.judges.hosts import split_model
from pytest_jev.judges.protocol import ChoiceLimit, Objection, Spec
from pytest_jev.redact import redact_message

FailureScope = Literal["case", "setup", "busy", "unreachable", "rate"]
"""A failure affects this "case" alone, or all cases until the user mends the "setup". The other three
pass by themselves: the server is "busy" or "unreachable", or its "rate" limit is reached."""

Advise = Callable[[Literal["model", "length"]], str | None]
"""Gives a judge's own advice on an unknown model, or on a case that is too long."""

_NO_CREDIT = re.compile(r"insufficient_quota|credit balance is too low", re.I)
_BAD_KEY = re.compile(r"api.key.{0,20}(?:not valid|invalid|expired)|(?:valid|incorrect).api.key", re.I)
_ABOUT_A_KEY = re.compile(r"authenticat|key|token", re.I)
_TOO_LONG = re.compile(
    r"max_tokens_exceeded|context[_ ](?:length|window|size)|too many tokens|prompt is too long"
    r"|maximum number of tokens",
    re.I,
)
_NO_MODEL = re.compile(
    r"(?:unknown|invalid|not a valid|not_found_error:) model|no endpoints found"
    r"|model.{0,100}(?:not.found|does not exist)",
    re.I,
)
_NO_DEPLOYMENT = re.compile(r"DeploymentNotFound")
_OBJECTIONS: dict[Objection, re.Pattern[str]] = {
    "logprobs": re.compile(r"log_?prob", re.I),
    "top_logprobs": re.compile(r"top_logprobs"),
    "max_tokens": re.compile(r"max_?(?:completion|output|new)?_?tokens(?!_exceeded)", re.I),
    "name of max_tokens": re.compile(
        r"^(?=.*max_completion_tokens).*(?:unsupported|not supported)", re.I | re.S
    ),
    "temperature": re.compile(r"temperature"),
    "system role": re.compile(
        r"system\W{1,3}(?:role|message|prompt|instruction)s?.{0,30}(?:not|unsupported)|roles must alternate"
        r"|not support.{0,20}system|developer instruction is not enabled|only user and assistant roles",
        re.I,
    ),
}
_ABOUT_OPTIONS = re.compile(r"option|choice|criteria|candidate", re.I)
_ABOUT_A_LIMIT = re.compile(
    r"too many|at most|more than|max|limit|exceed|between|up to|\d\W+(?:to )?\d", re.I
)
ASK_DOCTOR = "`pytest-jev doctor` asks the server what it offers."
# A shorter check is never the reason why a request is too long.
_LONG_CHECK = 1000


class AttemptError(Exception):
    """One attempt at a request has failed. `wait` is the number of seconds that the server asked for."""

    def __init__(self, scope: FailureScope, message: str, exceeded: ChoiceLimit | None = None) -> None:
        super().__init__(message)
        self.scope = scope
        self.exceeded = exceeded
        self.status = 0
        self.objections: frozenset[Objection] = frozenset()
        self.wait: float | None = None


class ErrorClassifier:
    """Words the failures of one judge. No message holds a key, judged text, a request id or a timing."""

    def __init__(self, name: str, spec: Spec, secrets: list[str], advise: Advise) -> None:
        self.name = name
        self._secrets = secrets
        self._advise = advise
        self._has_key = bool(spec.key or "@" in spec.host)
        provider, self._model = split_model(spec.model)
        self._key_variable = spec.key_variable or provider.key_variables[0]
        self._url_setting = spec.url_setting

    def quote(self, text: str, state: Any = None) -> str:
        """The server's own words, without secrets and without the text of the case in `state`."""
        # A server may repeat the case as an LLM is shown it, with its quotes and line breaks escaped.
        private = [state, prompts.case(state)] if state else None
        return redact_message(text, self._secrets, private).rstrip(".")

    def unreachable(self, error: BaseException) -> AttemptError:
        cause = self.quote(str(error) or type(error).__name__)
        if "CERTIFICATE_VERIFY_FAILED" in cause:
            advice = "To trust a private authority, set SSL_CERT_FILE."
            return self._error("setup", f"has a certificate that is not trusted: {cause}. {advice}")
        advice = f"Check {self._url_setting}, that the server is running, the network and any proxy."
        return self._error("unreachable", f"cannot be reached: {cause}. {advice}")

    def dropped(self) -> AttemptError:
        return self._error("busy", "broke off its reply. Try again later.")

    def not_an_api(self, what: str) -> AttemptError:
        advice = f"The base URL is probably wrong: check {self._url_setting}. {ASK_DOCTOR}"
        return self._error("setup", f"answered with {what}. {advice}")

    def refused(
        self,
        status: int,
        headers: Mapping[str, str],
        body: Any,
        state: dict[str, Any],
        questions: Mapping[str, Question],
    ) -> AttemptError:
        """The error for a reply with a status other than 200. `body` is parsed JSON, or else text."""
        message = _server_message(body)
        quoted = self.quote(message, state)
        said = f"HTTP {status}: {quoted}" if quoted else f"HTTP {status}"
        wait = asked_wait(headers)
        objections = frozenset(name for name, pattern in _OBJECTIONS.items() if pattern.search(message))
        # OpenAI's 429 for one request that exceeds the limit of a whole minute would never succeed.
        if status == 413 or "request too large" in message.lower():
            error = self._too_long(said, state, questions)
        elif status == 402 and (wait is not None or "in_flight_budget" in str(body)):
            # OpenRouter holds back credit for open requests, and frees it when they end.
            error = self._rate_limited(said)
        elif status == 402 or _NO_CREDIT.search(message):
            error = self._error(
                "setup", f"has no credit left for this key ({said}). Add credit to the account."
            )
        elif status == 429:
            error = self._rate_limited(said)
        elif (status == 403 and "logprobs" in objections) or (status == 500 and "system role" in objections):
            # A gateway forbids logprobs with 403, and llama.cpp reports a chat template's error with 500.
            error = self._wrong_request(message, said)
        elif status == 408 or (status >= 500 and status != 501):
            error = self._error("busy", f"is failing ({said}). Try again later.")
        elif status == 403 and not isinstance(body, dict | list):
            advice = "A firewall probably objects to its text."
            error = self._error("case", f"is blocked for this case (HTTP 403). {advice}")
        elif _TOO_LONG.search(message):
            error = self._too_long(said, state, questions)
        else:
            error = self._wrong_setup(status, message, said) or self._wrong_request(message, said)
        error.status = status
        error.wait = wait
        error.objections |= objections
        return error

    def _error(self, scope: FailureScope, what: str, exceeded: ChoiceLimit | None = None) -> AttemptError:
        return AttemptError(scope, f"{self.name} {what}", exceeded)

    def _rate_limited(self, said: str) -> AttemptError:
        return self._error("rate", f"keeps refusing requests for its rate limit ({said}). Try again later.")

    def _wrong_setup(self, status: int, message: str, said: str) -> AttemptError | None:
        if status in (401, 403) and not self._has_key:
            return self._error("setup", f"needs a key ({said}). Set {self._key_variable}.")
        if status == 401 or (status == 403 and _ABOUT_A_KEY.search(message)) or _BAD_KEY.search(message):
            return self._error("setup", f"does not accept the key ({said}). Check {self._key_variable}.")
        if status == 407:
            advice = "Check HTTPS_PROXY and HTTP_PROXY."
            return self._error("setup", f"is behind a proxy that wants a login (HTTP 407). {advice}")
        if _NO_DEPLOYMENT.search(message):
            advice = (
                "Azure takes the name of your deployment as the model, or in the URL after /deployments/."
            )
            return self._error("setup", f"has no such deployment ({said}). {advice}")
        if status == 501 or (status != 422 and _NO_MODEL.search(message)):
            advice = self._advise("model") or f"Name another with --jev-model. {ASK_DOCTOR}"
            return self._error("setup", f"does not serve the model {self._model!r} ({said}). {advice}")
        if 300 <= status < 400:
            return self.not_an_api(f"a redirect ({said})")
        if status in (404, 405, 410) or status < 300:
            return self.not_an_api(said)
        return None

    def _wrong_request(self, message: str, said: str) -> AttemptError:
        too_many_options = _ABOUT_OPTIONS.search(message) and _ABOUT_A_LIMIT.search(message)
        return self._error("case", f"refused the request ({said}).", "options" if too_many_options else None)

    def _too_long(self, said: str, state: dict[str, Any], questions: Mapping[str, Question]) -> AttemptError:
        field, field_size = _largest(state)
        check, check_size = _largest(questions)
        blames_check = check_size > max(field_size, _LONG_CHECK)
        if blames_check:
            largest = f"The largest part is the check {check!r}, with {check_size:,} characters"
        else:
            largest = f"The largest field is {field!r}, with {field_size:,} characters"
        what = (
            f"found the case too long ({said}). {largest}: shorten or split it. Nothing is cut off for you."
        )
        advice = self._advise("length") or ""
        error = self._error("case", f"{what} {advice}".rstrip(), "tokens" if blames_check else None)
        error.objections = frozenset(["length"])
        return error


def asked_wait(headers: Mapping[str, str]) -> float | None:
    """The seconds in `retry-after-ms` or `Retry-After`, or None if neither makes sense."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(ValueError):
            seconds = float(headers.get(name, "")) * unit
            if 0 <= seconds < float("inf"):
                return seconds
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(headers.get("retry-after", ""))
        if date:
            return max(mktime_tz(date) - time.time(), 0)
    return None


def _largest(parts: Mapping[str, Any]) -> tuple[str, int]:
    """The name of the largest value, and its length in characters."""
    sizes = {name: len(value if isinstance(value, str) else to_json(value)) for name, value in parts.items()}
    name = max(sizes, key=sizes.__getitem__, default="")
    return one_line(name), sizes.get(name, 0)


def _server_message(body: Any) -> str:
    """The message in any host's error body, without the parts that echo the request."""
    if isinstance(body, list):
        return "; ".join(filter(None, map(_server_message, body[:3])))
    if isinstance(body, dict):
        inner = body.get("error") or body.get("detail")
        if inner:
            return _server_message(inner)
        message = _server_message(body.get("message") or body.get("msg"))
        # OpenRouter says only "Provider returned error", and keeps the provider's own words apart.
        metadata = body.get("metadata")
        upstream = _server_message(metadata.get("raw")) if isinstance(metadata, dict) else ""
        return ": ".join(filter(None, [_error_label(body), message, upstream]))
    if not isinstance(body, str) or body.lstrip().startswith("<"):
        return ""
    # OpenRouter puts the upstream body inside its message.
    with suppress(ValueError, RecursionError):
        inner = from_json(re.sub(r"^HTTP \d+: ", "", body))
        if isinstance(inner, dict | list):
            return _server_message(inner)
    return body


def _error_label(error: dict[str, Any]) -> str:
    """The part of the request that an error points at, or else the error's type."""
    place = error.get("loc") or error.get("path")
    if isinstance(place, list):
        return ".".join(map(str, place))
    labels = [error.get(name) for name in ("error_type", "code", "type")]
    return next((label for label in labels if isinstance(label, str)), "")
