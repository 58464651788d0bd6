"""Why an attempt failed, in words for the user, and how far the failure reaches."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Literal

from pytest_jev.core.text import from_json, one_line, to_json
from pytest_jev.judges.response import InvalidResponseError
from pytest_jev.redact import redact_message

Reach = Literal["case", "setup", "busy", "unreachable", "rate"]
"""This case alone; all until the user acts; or for a while: a server's fault, no connection, a 429."""

_TOO_LONG = re.compile(
    r"max_tokens_exceeded|context[_ ](?:length|window|size)|too many tokens|prompt is too long", re.I
)
_NO_MODEL = re.compile(
    r"(?:unknown|invalid|not a valid) model|no endpoints found|model.{0,100}(?:not.found|does not exist)",
    re.I,
)


class AttemptError(Exception):
    """`wait` is how many seconds the server asked for."""

    def __init__(self, reach: Reach, message: str, *, status: int = 0, wait: float | None = None) -> None:
        super().__init__(message)
        self.reach, self.status, self.wait = reach, status, wait


class Service:
    """Words the failures of one judge. No message holds a key, judged text, a request id or a timing."""

    def __init__(
        self, name: str, model: str, secrets: list[str], key_variable: str, url_variable: str
    ) -> None:
        self.name, self._model, self._secrets = name, model, secrets
        self._key_variable, self._url_variable = key_variable, url_variable

    def unreachable(self, error: BaseException) -> AttemptError:
        cause = redact_message(str(error) or type(error).__name__, self._secrets)
        if "CERTIFICATE_VERIFY_FAILED" in cause:
            advice = "To trust a private authority, set SSL_CERT_FILE."
            return AttemptError(
                "setup", f"{self.name} has a certificate that is not trusted: {cause}. {advice}"
            )
        advice = f"Check {self._url_variable}, the network and any proxy."
        return AttemptError("unreachable", f"{self.name} cannot be reached: {cause}. {advice}")

    def dropped(self) -> AttemptError:
        return AttemptError("busy", f"{self.name} broke off its reply. Try again later.")

    def not_an_api(self, what: str) -> AttemptError:
        return AttemptError(
            "setup",
            f"{self.name} answered with {what}. The base URL is probably wrong: check {self._url_variable}.",
        )

    def unsound(self, error: InvalidResponseError, state: Any) -> AttemptError:
        return AttemptError("case", f"{self.name} gave {error.subject}: {self.quote(error.fault, state)}.")

    def quote(self, text: str, state: Any) -> str:
        return redact_message(text, self._secrets, state).rstrip(".")

    def refused(
        self, status: int, headers: Mapping[str, str], body: Any, state: dict[str, Any]
    ) -> AttemptError:
        """`body` is parsed JSON, or else text."""
        page = isinstance(body, str) and body.lstrip().startswith("<")
        words = "" if page else _words(body)
        said = f"HTTP {status}: {quoted}" if (quoted := self.quote(words, state)) else f"HTTP {status}"
        reach: Reach = "setup"
        if status == 402 or "insufficient_quota" in words:
            what = f"has no credit left for this key ({said}). Add credit to the account."
        elif status == 429:
            reach, what = "rate", f"keeps refusing requests for its rate limit ({said}). Try again later."
        elif status == 408 or (status >= 500 and status != 501):
            reach, what = "busy", f"is failing ({said}). Try again later."
        elif status == 403 and (page or not isinstance(body, dict)):
            reach = "case"
            what = "is blocked for this case (HTTP 403). A firewall probably objects to its text."
        elif status in (401, 403) and not self._secrets:
            what = f"needs a key ({said}). Set {self._key_variable}."
        elif status == 401 or (status == 403 and re.search(r"authenticat|key|token", words, re.I)):
            what = f"does not accept the key ({said}). Check {self._key_variable}."
        elif status == 407:
            what = "is behind a proxy that wants a login (HTTP 407). Check HTTPS_PROXY and HTTP_PROXY."
        elif status == 413 or _TOO_LONG.search(words):
            reach, what = "case", _too_long(said, state)
        elif status == 501 or (status != 422 and _NO_MODEL.search(words)):
            what = f"does not serve the model {self._model!r} ({said}). Name another with --jev-model."
        elif status in (404, 405, 410) or status < 400:
            return self.not_an_api(f"a redirect ({said})" if 300 <= status < 400 else said)
        else:
            reach, what = "case", f"refused the request ({said})."
        return AttemptError(reach, f"{self.name} {what}", status=status, wait=asked_wait(headers))


def asked_wait(headers: Mapping[str, str]) -> float | None:
    """The seconds in `retry-after-ms` or `Retry-After`, or None if neither makes sense."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(ValueError):
            if 0 <= (seconds := float(headers.get(name, "")) * unit) < float("inf"):
                return seconds
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(headers.get("retry-after", "")):
            return max(mktime_tz(date) - time.time(), 0)
    return None


def _too_long(said: str, state: dict[str, Any]) -> str:
    sizes = {name: len(value if isinstance(value, str) else to_json(value)) for name, value in state.items()}
    largest = max(sizes, key=sizes.__getitem__, default="")
    limit = " Jev takes 32k tokens for a case with one question, and 64k with all." * (
        "max_tokens_exceeded" in said
    )
    return (
        f"found the case too long ({said}).{limit} The largest field is {one_line(largest)!r}, with "
        f"{sizes.get(largest, 0):,} characters: shorten or split it. Nothing is cut off for you."
    )


def _words(body: Any) -> str:
    """The message in any host's error body, without the parts that echo the request."""
    if isinstance(body, list):
        return "; ".join(filter(None, map(_words, body[:3])))
    if isinstance(body, dict):
        if inner := body.get("error") or body.get("detail"):
            return _words(inner)
        place = body.get("loc") or body.get("path")
        kind = body.get("error_type") or body.get("code")
        label = (
            ".".join(map(str, place)) if isinstance(place, list) else kind if isinstance(kind, str) else ""
        )
        return ": ".join(filter(None, [label, _words(body.get("message") or body.get("msg"))]))
    if not isinstance(body, str):
        return ""
    # OpenRouter puts the upstream body inside its message.
    with suppress(ValueError, RecursionError):
        if isinstance(inner := from_json(re.sub(r"^HTTP \d+: ", "", body)), dict | list):
            return _words(inner)
    return body
