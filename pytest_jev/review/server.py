"""Serves a desk on loopback, to the one page that knows the secret in its address."""

import json
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, Literal
from urllib.parse import parse_qs

from pydantic import BaseModel, ValidationError

from pytest_jev.config.settings import Settings
from pytest_jev.core.case import Case
from pytest_jev.core.decision import Chosen, Ruling
from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.text import as_text, to_json
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.gates import GateReport
from pytest_jev.reports.case_json import every_output, handle
from pytest_jev.reports.html import overview, policy, served_page
from pytest_jev.reports.page_data import all_marks, marks
from pytest_jev.review.lookup import command_when_settled
from pytest_jev.review.rulings import (
    RulingInput,
    Subject,
    decision_on,
    make_rulings,
    merge_rulings,
    now,
    ruling_template,
)
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.runs import load_runs, stored_runs

Json = dict[str, Any]


class RuleRequest(BaseModel):
    handle: str
    seen: str | None
    """The revision of the case's rulings that the page showed."""
    decision: Literal["pass", "fail"]
    check: list[str]
    passed: list[str]
    label: dict[str, str]
    note: str
    chosen: Chosen


class UndoRequest(BaseModel):
    step: int


class ReviewService:
    """`assess` applies the gates to a run."""

    def __init__(
        self, settings: Settings, paths: Sequence[Path], assess: Callable[[Run], GateReport]
    ) -> None:
        self._settings, self._paths, self._assess = settings, paths, assess
        self._decisions, self._stamp = (
            Decisions(settings.store),
            ruling_template(settings.root, settings.audit_rate),
        )
        self._steps: list[tuple[Verdict, tuple[Ruling, ...], tuple[Ruling, ...]]] = []
        self._loading = threading.Lock()
        self._load()

    def today(self) -> Run:
        """The run under the decisions that are on disk now."""
        return self._run.with_decisions(self._decisions.find)

    def page(self) -> Iterator[str]:
        """A reload shows the newest run, unless runs were named."""
        with self._loading:
            if self._version != self._newest():
                self._load()
        run = self.today()
        self._queued |= {handle(verdict) for _, verdict in run.queue()}
        then = command_when_settled(run, self._paths)
        return served_page(run, self._assess(run), self._settings.audit_rate, self._queued, then)

    def state(self) -> Json:
        run = self.today()
        return {"marks": all_marks(run), "overview": overview(run, self._assess(run))}

    def text(self, key: str) -> Json:
        # As text, which JavaScript cannot reorder or round on the way.
        return {"text": to_json(self._known(self._cases, key).state)}

    def search(self, words: str) -> Json:
        words = words.lower()
        return {
            "keys": [
                key
                for key, case in self._cases.items()
                if any(words in as_text(value).lower() for value in case.state.values())
            ]
        }

    def rule(self, request: RuleRequest) -> Json:
        verdict: Verdict = self._known(self._verdicts, request.handle)
        said = RulingInput(request.decision, request.check, request.passed, request.label, request.note)
        new = make_rulings(Subject.of(verdict), said, replace(self._stamp, when=now(), chosen=request.chosen))
        with self._decisions.locked():
            standing = self._marks(verdict)
            if (standing and standing["revision"]) != request.seen:
                return {"marks": standing, "conflict": True}
            before = self._stored(verdict.case)
            self._put(verdict.case, after := merge_rulings(before, new))
            self._steps.append((verdict, before, after))
            return {"marks": self._marks(verdict), "step": len(self._steps) - 1}

    def undo(self, request: UndoRequest) -> Json:
        verdict, before, after = self._known(dict(enumerate(self._steps)), request.step)
        with self._decisions.locked():
            if self._stored(verdict.case) != after:
                return {"marks": self._marks(verdict), "conflict": True}
            self._put(verdict.case, before)
            return {"marks": self._marks(verdict)}

    def _load(self) -> None:
        version = self._newest()
        run = load_runs(self._settings.store, self._paths)
        cases = (entry.case if leaf is None else leaf.case for entry, leaf in every_output(run))
        self._cases = {case.key: case for case in cases}
        self._verdicts = {handle(leaf): leaf for _, leaf in run.outputs()}
        self._run, self._version = run, version
        self._queued = {handle(verdict) for _, verdict in run.queue()}

    def _newest(self) -> list[tuple[Path, int]]:
        last = [] if self._paths else stored_runs(self._settings.store)[-1:]
        return [(path, path.stat().st_size) for path in last]

    def _marks(self, verdict: Verdict) -> Json | None:
        return marks(verdict.with_decisions(self._decisions.find))

    def _stored(self, case: Case) -> tuple[Ruling, ...]:
        return decision.rulings if (decision := self._decisions.find(case.key)) else ()

    def _put(self, case: Case, rulings: tuple[Ruling, ...]) -> None:
        self._decisions.put(decision_on(case, self._decisions.find(case.key), rulings))

    @staticmethod
    def _known(things: dict[Any, Any], name: object) -> Any:
        if name not in things:
            raise UsageError("This tab shows an older run. Reload it.")
        return things[name]


MAX_BODY = 1_000_000


class ReviewServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, desk: ReviewService, port: int) -> None:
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
