"""Serves a page on loopback, to the one tab that knows the secret in its address."""

import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any, Protocol, TypeVar
from urllib.parse import parse_qsl

from pydantic import BaseModel, ValidationError

from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.reports.html import error_page, served_policy
from pytest_jev.reports.page_data import Json

MAX_BODY = 1_000_000
_T = TypeVar("_T")
_WRONG_ADDRESS = (
    "Open the whole address that `pytest-jev review` printed. "
    "It prints a new one each time that it starts. Decisions that were stored are safe."
)


Routes = Mapping[str, Callable[[Any], str | Json]]
"""What answers at each address. It gives a page or JSON."""


class Service(Protocol):
    def get_routes(self) -> Routes:
        """Each of these is given the request's query."""

    def post_routes(self) -> Routes:
        """Each of these is given the request's JSON."""


class UndoRequest(BaseModel):
    step: str
    """The name under which the page asked for the change."""


def item_at(items: Sequence[_T], position: str) -> _T:
    """The item that a request names by its position in the page's list."""
    if not position.isdecimal() or len(position) > 9 or int(position) >= len(items):
        raise UsageError("There is no such case.")
    return items[int(position)]


class ReviewServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, service: Service, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", "there is no such port")
            raise UsageError(
                f"Cannot listen on port {port}: {cause}. Leave out --port to get a free one."
            ) from None
        self.service = service
        self.token = secrets.token_urlsafe(24)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/{self.token}/"

    def server_bind(self) -> None:
        # HTTPServer would look up this machine's name, which can take many seconds.
        TCPServer.server_bind(self)


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    timeout = 30

    def do_GET(self) -> None:
        self._answer(self.server.service.get_routes(), lambda: dict(parse_qsl(self.path.partition("?")[2])))

    def do_POST(self) -> None:
        self._answer(self.server.service.post_routes(), self._body)

    def handle(self) -> None:
        # A tab may close at any moment.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: Any, **__: Any) -> None:
        """The address holds the secret, so nothing is logged."""

    def _answer(self, routes: Routes, read_request: Callable[[], Any]) -> None:
        token, slash, route = self.path.partition("?")[0].removeprefix("/").partition("/")
        if not (slash and self._is_our_page(token)):
            return self._refuse(403, _WRONG_ADDRESS)
        if route not in routes:
            return self._refuse(404, "There is no such page.")
        try:
            self._send(200, routes[route](read_request()))
        except ValidationError as error:
            self._refuse(400, f"The request is malformed: {error.errors()[0]['msg']}.")
        except JevError as error:
            self._refuse(400 if isinstance(error, UsageError) else 500, str(error))

    def _refuse(self, status: int, message: str) -> None:
        """A person who opens an address gets a page, and our script gets JSON."""
        wants_page = "text/html" in self.headers.get("Accept", "")
        self._send(status, error_page(message) if wants_page else {"error": message})

    def _is_our_page(self, token: str) -> bool:
        host = self.headers.get("Host", "")
        # Any port will do, as a tunnel changes it. Another name means that a site points its own at us.
        return (
            host.partition(":")[0] in ("127.0.0.1", "localhost")
            and self.headers.get("Origin", f"http://{host}") == f"http://{host}"
            and secrets.compare_digest(token.encode(), self.server.token.encode())
        )

    def _body(self) -> Any:
        try:
            size = int(self.headers.get("Content-Length", ""))
            if self.headers.get_content_type() == "application/json" and 0 <= size <= MAX_BODY:
                return json.loads(self.rfile.read(size))
        except (ValueError, RecursionError):
            pass
        raise UsageError(f"The request must be JSON of at most {MAX_BODY:,} bytes.")

    def _send(self, status: int, content: str | Json) -> None:
        is_page = isinstance(content, str)
        text = content if isinstance(content, str) else json.dumps(content)
        body = text.encode(errors="backslashreplace")
        self.send_response(status)
        for name, value in {
            "Content-Type": f"{'text/html' if is_page else 'application/json'}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": f"{served_policy()}; frame-ancestors 'none'",
            "Cache-Control": "no-store",
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
