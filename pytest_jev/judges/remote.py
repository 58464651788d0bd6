"""The judge behind a System One URL: Jev, a gateway or the user's own server."""

import ssl
from base64 import b64encode
from contextlib import closing
from time import monotonic
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx
from pydantic_core import from_json, to_json

from pytest_jev.core.answers import Question
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.http_errors import AttemptError, Service
from pytest_jev.judges.protocol import Reply, Spec
from pytest_jev.judges.response import InvalidResponseError, to_reply
from pytest_jev.judges.retry import Retrier
from pytest_jev.redact import redact_message

_LARGEST_REPLY = 32 * 2**20


class RemoteJudge:
    """A Backend for any number of threads."""

    def __init__(self, spec: Spec) -> None:
        key = (spec.key or "").strip()
        if not (key.isascii() and key.isprintable()) or " " in key:
            raise JudgeError("TYPESAFE_API_KEY holds a space or a character that no key has. Copy it again.")
        self._model, self._url = spec.model, _endpoint(spec.host)
        headers = {
            "Host": self._url.netloc.decode(),
            "Content-Type": "application/json",
            "User-Agent": "pytest-jev",
        }
        secrets = [key, self._url.password or self._url.username, *self._url.params.values()]
        if self._url.userinfo:
            secrets.append(b64encode(f"{self._url.username}:{self._url.password}".encode()).decode())
            headers["Authorization"] = f"Basic {secrets[-1]}"
        elif key:
            headers["Authorization"] = f"Bearer {key}"
        self._headers = httpx.Headers(headers)
        # A key can be part of a gateway's path, while a short placeholder may be any word.
        path = redact_message(self._url.path, [key] if len(key) >= 6 else [])
        name = f"The judge at {self._url.scheme}://{headers['Host']}{path}"
        self._service = Service(
            name, spec.model, [*filter(None, secrets)], "TYPESAFE_API_KEY", "TYPESAFE_BASE_URL"
        )
        self._retrier = Retrier(name, spec.timeout)
        self._both_sides = "openrouter" in spec.host.lower() or spec.model.lstrip("~").startswith("typesafe/")
        try:
            self._proxy = _proxy(self._url)
            # Loading the authorities takes longer than many requests. A bare context trusts nobody.
            secure = self._url.scheme == "https"
            self._tls = httpx.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            self._free = [self._connection()]
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            cause = self._service.quote(str(error), None)
            raise JudgeError(
                f"{name} cannot be used: {cause}. Check SSL_CERT_FILE and the proxy variables."
            ) from None

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        sent = (
            {name: _with_both_sides(each) for name, each in questions.items()}
            if self._both_sides
            else questions
        )
        body = to_json({"model": self._model, "state": state, "questions": sent})

        def attempt(seconds: float) -> Reply:
            began = monotonic()
            response, content = self._post(body, seconds)
            try:
                parsed = from_json(content)
            except ValueError:
                parsed = content[:2000].decode(errors="replace")
                if response.status_code == 200:
                    raise self._not_json(parsed) from None
            if response.status_code != 200:
                raise self._service.refused(response.status_code, response.headers, parsed, state)
            # OpenRouter reports a failure that comes after its headers inside a 200.
            if isinstance(parsed, dict) and "answers" not in parsed and isinstance(parsed.get("error"), dict):
                status = parsed["error"].get("code")
                raise self._service.refused(status if status in range(400, 600) else 400, {}, parsed, state)
            try:
                return to_reply(parsed, questions, self._model, monotonic() - began)
            except InvalidResponseError as error:
                raise self._service.unsound(error, state) from None

        return self._retrier.ask(attempt)

    def _not_json(self, text: str) -> AttemptError:
        return (
            self._service.not_an_api("an HTML page")
            if text.lstrip().startswith("<")
            else self._service.dropped()
        )

    def _connection(self) -> httpx.HTTPTransport:
        # One transport for each connection: a shared pool looks over all its connections for every request.
        return httpx.HTTPTransport(
            verify=self._tls, proxy=self._proxy, limits=httpx.Limits(keepalive_expiry=30)
        )

    def _post(self, body: bytes, seconds: float) -> tuple[httpx.Response, bytes]:
        deadline = monotonic() + seconds
        timeouts = dict.fromkeys(("connect", "read", "write"), seconds)
        request = httpx.Request(
            "POST", self._url, headers=self._headers, content=body, extensions={"timeout": timeouts}
        )
        try:
            connection = self._free.pop()
        except IndexError:
            connection = self._connection()
        try:
            with closing(connection.handle_request(request)) as response:
                content = bytearray()
                for piece in response.iter_bytes():
                    content += piece
                    if monotonic() > deadline:
                        raise TimeoutError
                    if len(content) > _LARGEST_REPLY:
                        raise self._service.not_an_api("more than 32 MiB")
                return response, bytes(content)
        except httpx.TimeoutException:
            raise TimeoutError from None
        except (httpx.ConnectError, httpx.ProxyError) as error:
            raise self._service.unreachable(error) from None
        except httpx.RequestError:
            raise self._service.dropped() from None
        finally:
            self._free.append(connection)

    def __del__(self) -> None:
        for connection in getattr(self, "_free", ()):
            connection.close()


def _endpoint(host: str) -> httpx.URL:
    try:
        base = httpx.URL(host)
        if base.scheme in ("http", "https") and base.host:
            return base.copy_with(path=base.path.rstrip("/") + "/v1/systemone")
    except (httpx.InvalidURL, ValueError):
        pass
    # Not quoted: this is where a key lands when two variables are swapped.
    raise JudgeError("TYPESAFE_BASE_URL is not a URL. It should look like https://api.typesafe.ai.")


def _proxy(url: httpx.URL) -> str | None:
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(url.netloc.decode()) or proxy_bypass(url.host):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _with_both_sides(question: Question) -> Question:
    """OpenRouter refuses a noul that describes only one of its sides."""
    if question["type"] != "noul" or not (criteria := question.get("criteria")):
        return question
    return {**question, "criteria": {side: criteria.get(side) or "Otherwise" for side in ("true", "false")}}
