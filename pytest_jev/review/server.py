"""Serves a desk on loopback, to the one page that knows the secret in its address."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any
from urllib.parse import parse_qs

from pydantic import ValidationError

from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.reports.html import policy
from pytest_jev.review.desk import Desk, RuleRequest, UndoRequest

MAX_BODY = 1_000_000


class ReviewServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, desk: Desk, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", "there is no such port")
            raise UsageError(
                f"Cannot listen on port {port}: {cause}. Leave out --port to get a free one."
            ) from None
        self.desk, self.token = desk, secrets.token_urlsafe(24)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/{self.token}/"

    def server_bind(self) -> None:
        # HTTPServer would look up this machine's name, which can take many seconds.
        TCPServer.server_bind(self)


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    timeout = 30

    def do_GET(self) -> None:
        desk, query = self.server.desk, parse_qs(self.path.partition("?")[2])
        asked = query.get("q", [""])[0]
        self._answer(
            {
                "": lambda: "".join(desk.page()),
                "state": desk.state,
                "text": lambda: desk.text(asked),
                "search": lambda: desk.search(asked),
            }
        )

    def do_POST(self) -> None:
        desk = self.server.desk
        self._answer(
            {
                "rule": lambda: desk.rule(RuleRequest.model_validate(self._body())),
                "undo": lambda: desk.undo(UndoRequest.model_validate(self._body())),
            }
        )

    def handle(self) -> None:
        # A tab may close at any moment.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: Any, **__: Any) -> None:
        """The address holds the secret, so nothing is logged."""

    def _answer(self, routes: dict[str, Callable[[], Any]]) -> None:
        token, slash, route = self.path.partition("?")[0].removeprefix("/").partition("/")
        if not (slash and self._is_our_page(token)):
            return self._send(403, {"error": "Open the whole address that `pytest-jev review` printed."})
        if route not in routes:
            return self._send(404, {"error": "There is no such page."})
        try:
            self._send(200, routes[route]())
        except ValidationError as error:
            self._send(400, {"error": f"The request is malformed: {error.errors()[0]['msg']}."})
        except JevError as error:
            self._send(400 if isinstance(error, UsageError) else 500, {"error": str(error)})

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

    def _send(self, status: int, content: str | dict[str, Any]) -> None:
        is_page = isinstance(content, str)
        body = (content if isinstance(content, str) else json.dumps(content)).encode(
            errors="backslashreplace"
        )
        self.send_response(status)
        for name, value in {
            "Content-Type": f"{'text/html' if is_page else 'application/json'}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": f"{policy(served=True)}; frame-ancestors 'none'",
            "Cache-Control": "no-store",
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
