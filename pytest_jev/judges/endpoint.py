"""A judge's URL, which takes JSON by POST. System One servers and chat servers are both reached this way."""

import ssl
import weakref
from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import closing
from time import monotonic
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import httpx

from pytest_jev.core.answers import Question
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import from_json, to_json
from pytest_jev.judges.hosts import is_jev, is_loopback, public_url
from pytest_jev.judges.http_errors import Advise, AttemptError, ErrorClassifier
from pytest_jev.judges.protocol import Spec
from pytest_jev.judges.retry import Retrier
from pytest_jev.judges.strict_json import DuplicateKeyError, from_strict_json

_LARGEST_REPLY = 32 * 2**20
_LOOKUP_TIMEOUT = 5.0
# A shorter header value, such as "true", is no secret.
_SHORTEST_SECRET = 8


class Endpoint:
    """Posts to `path` under the spec's base URL, with retries. Any number of threads may use it.

    The key is sent as a bearer token, unless the server wants `headers` of its own instead.
    """

    def __init__(
        self, spec: Spec, path: str, advise: Advise, headers: Mapping[str, str] | None = None
    ) -> None:
        self._base = urlsplit(spec.host)
        login = (unquote(self._base.username or ""), unquote(self._base.password or ""))
        self._login = login if any(login) else None
        # A proxy cannot reach a model on this machine, and must not be shown the cases.
        self._may_use_proxy = not is_loopback(spec.host)
        if headers is None:
            headers = {"Authorization": f"Bearer {spec.key}"} if spec.key else {}
        self._headers = httpx.Headers({"Content-Type": "application/json", "User-Agent": "pytest-jev"})
        self._headers.update(headers)
        self._headers.update(dict(spec.headers))

        name = f"The judge at {public_url(spec.host, spec.key)}{path}"
        self.secrets = self._secrets(spec)
        self.errors = ErrorClassifier(name, spec, self.secrets, advise)
        self._retrier = Retrier(name, spec.timeout, resend_lost=is_jev(spec.model))
        try:
            self._url = self._url_of(path)
            # Loading the CA certificates is slow, so plain HTTP gets an empty context.
            secure = self._base.scheme == "https"
            self._tls = httpx.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            self._idle_clients = [self._new_client()]
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            advice = "Check the base URL, SSL_CERT_FILE and the proxy variables."
            raise JudgeError(f"{name} cannot be used: {self.errors.quote(str(error))}. {advice}") from None
        weakref.finalize(self, _close_all, self._idle_clients)

    def post(
        self,
        body: dict[str, Any],
        state: dict[str, Any],
        questions: Mapping[str, Question],
        meanwhile: Callable[[], object] | None = None,
    ) -> tuple[Any, float]:
        """The parsed reply, and the seconds that it took. Every failure is a JudgeError.

        `state` and `questions` are what the body is about, for the error messages. `meanwhile` is called
        when the request has been sent and the server has not answered yet.
        """
        content = to_json(body).encode()

        def attempt(seconds: float) -> Any:
            request = httpx.Request("POST", self._url, headers=self._headers, content=content)
            if meanwhile is not None:
                request.extensions["trace"] = _after_sending(meanwhile)
            response, text = self._send(request, seconds)
            return self._parse(response, text, state, questions)

        return self._retrier.run(attempt)

    def look_up(self, path: str, field: str) -> list[dict[str, Any]]:
        """The objects that the same server lists at `path`, under `field`. Empty if it has no such list."""
        request = httpx.Request("GET", self._url_of(path), headers=self._headers)
        try:
            _, text = self._send(request, _LOOKUP_TIMEOUT)
            return [each for each in from_json(text)[field] if isinstance(each, dict)]
        except (AttemptError, TimeoutError, ValueError, LookupError, TypeError, RecursionError):
            return []

    def _parse(
        self, response: httpx.Response, text: str, state: dict[str, Any], questions: Mapping[str, Question]
    ) -> Any:
        status = response.status_code
        try:
            body = from_strict_json(text) if status == 200 else from_json(text)
        except DuplicateKeyError:
            raise AttemptError(
                "case", f"{self.errors.name} answered with JSON that has a key twice."
            ) from None
        except (ValueError, RecursionError):
            body = text[:2000]
            if status == 200:
                is_page = body.lstrip().startswith("<")
                raise self.errors.not_an_api("an HTML page") if is_page else self.errors.dropped() from None
        # OpenRouter reports a failure that comes after its headers inside a 200.
        if status == 200 and isinstance(body, dict) and body.get("error") and "answers" not in body:
            code = body["error"].get("code") if isinstance(body["error"], dict) else None
            status = code if isinstance(code, int) and 400 <= code < 600 else 400
        if status != 200:
            raise self.errors.refused(status, response.headers, body, state, questions)
        return body

    def _send(self, request: httpx.Request, seconds: float) -> tuple[httpx.Response, str]:
        deadline = monotonic() + seconds
        request.extensions["timeout"] = dict.fromkeys(("connect", "read", "write"), seconds)
        # Each thread takes a client for itself. A shared one looks over all of its connections for
        # every request, under a lock, which is slow with dozens of them.
        try:
            client = self._idle_clients.pop()
        except IndexError:
            client = self._new_client()
        try:
            with closing(client.send(request, stream=True)) as response:
                content = bytearray()
                for piece in response.iter_bytes():
                    content += piece
                    if monotonic() > deadline:
                        raise TimeoutError
                    if len(content) > _LARGEST_REPLY:
                        raise AttemptError("case", f"{self.errors.name} answered with more than 32 MiB.")
                return response, content.decode(errors="replace")
        except httpx.TimeoutException:
            raise TimeoutError from None
        except (httpx.ConnectError, httpx.ProxyError) as error:
            raise self.errors.unreachable(error) from None
        except httpx.RequestError:
            raise self.errors.dropped() from None
        finally:
            self._idle_clients.append(client)

    def _new_client(self) -> httpx.Client:
        limits = httpx.Limits(keepalive_expiry=30)
        return httpx.Client(auth=self._login, verify=self._tls, limits=limits, trust_env=self._may_use_proxy)

    def _url_of(self, path: str) -> httpx.URL:
        """The login is left out, because httpx logs every URL."""
        address = self._base.netloc.rpartition("@")[2]
        return httpx.URL(
            self._base._replace(netloc=address, path=self._base.path.rstrip("/") + path).geturl()
        )

    def _secrets(self, spec: Spec) -> list[str]:
        secrets = [spec.key or ""]
        secrets += [value for _, value in parse_qsl(self._base.query)]
        secrets += [value for _, value in spec.headers if len(value) >= _SHORTEST_SECRET]
        if self._login:
            user, password = self._login
            secrets += [password or user, b64encode(f"{user}:{password}".encode()).decode()]
        return [secret for secret in secrets if secret]


def _after_sending(task: Callable[[], object]) -> Callable[[str, object], None]:
    """A callback for the "trace" extension of httpx, which reports each step of a request."""

    def on_step(step: str, _: object) -> None:
        if step.endswith("receive_response_headers.started"):
            task()

    return on_step


def _close_all(clients: list[httpx.Client]) -> None:
    for client in clients:
        client.close()
