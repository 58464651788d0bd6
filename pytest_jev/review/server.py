"""Serves the review page on loopback, to the one tab that knows the secret in its address."""

import json
import secrets
import shlex
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, ValidationError

from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.verdict import Chosen, Ruling, Verdict
from pytest_jev.engine.result import RunResult
from pytest_jev.reports.export import every_output, handle
from pytest_jev.reports.html import error_page, overview, policy, served_page
from pytest_jev.reports.page_data import Json, Output, case_of, rulings_by_key
from pytest_jev.reports.page_text import case_text, rendered_fields, searchable
from pytest_jev.review.lookup import command_when_settled
from pytest_jev.review.rulings import (
    Edit,
    Subject,
    apply_edit,
    decision_on,
    edited_rulings,
    now,
    ruling_template,
)
from pytest_jev.review.withdrawals import Withdrawals
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.runs import load_runs, stored_runs
from pytest_jev.store.stale import is_stale

MAX_BODY = 1_000_000
_OLDER_RUN = "This tab shows an older run. Reload it."
_WRONG_ADDRESS = (
    "Open the whole address that `pytest-jev review` printed. "
    "It prints a new one each time that it starts. Decisions that were stored are safe."
)


class DecideRequest(BaseModel):
    step: str
    """The page's name for this change. A request that is sent again under one name is stored once."""
    handle: str
    seen: list[Ruling]
    """The rulings that the page showed. If others are stored by now, nothing is changed."""
    edits: list[Edit]
    """With none, the page only asks whether `seen` is still what is stored."""
    chosen: Chosen


class UndoRequest(BaseModel):
    step: str


class _Step(NamedTuple):
    verdict: Verdict
    before: tuple[Ruling, ...]
    after: tuple[Ruling, ...]


class _LoadedRun(NamedTuple):
    run: Run
    files: list[tuple[Path, int, int]]
    """The size and time of each of the run's files, by which we notice a newer run."""
    name: str
    """A tab sends this back, because its cases' positions mean nothing in another run."""
    outputs: list[Output]
    by_handle: dict[str, Verdict]
    queued: set[str]


class ReviewService:
    """Answers the page's requests. `assess` applies the gates to a run."""

    def __init__(self, settings: Settings, paths: Sequence[Path], assess: Callable[[Run], RunResult]) -> None:
        self._settings = settings
        self._paths = paths
        self._assess = assess
        self._decisions = Decisions(settings.store)
        self._template = ruling_template(settings.root, settings.audit_rate)
        self._steps: dict[str, _Step] = {}
        self._loading = threading.Lock()
        self._loaded = self._load()

    def current_run(self) -> Run:
        """The run under the decisions that are on disk now."""
        return self._loaded.run.with_decisions(self._decisions.find)

    def page(self) -> str:
        """The page. A reload shows the newest run, or what the named files hold now."""
        with self._loading:
            if self._loaded.files != self._newest_files():
                self._loaded = self._load()
            loaded = self._loaded
        run = loaded.run.with_decisions(self._decisions.find)
        # A case that was decided stays in the list, so that it can be looked at again.
        loaded.queued.update(handle(verdict) for _, verdict in run.queue())
        session = {
            "run": loaded.name,
            "started": is_stale(self._settings.store),
            "who": self._template.who,
            "afterQueue": command_when_settled(run, self._paths),
            "afterAudit": shlex.join(["pytest-jev", "calibrate", *map(str, self._paths)]),
        }
        return "".join(served_page(run, self._assess(run), self._settings.audit_rate, loaded.queued, session))

    def progress(self, run_name: str) -> Json:
        """Whether pytest has started, or stored a run, since the tab was loaded. The page polls this."""
        loaded = self._loaded
        is_outdated = run_name != loaded.name or loaded.files != self._newest_files()
        return {"outdated": is_outdated, "started": is_stale(self._settings.store)}

    def state(self, run_name: str) -> Json:
        run = self._shown_run(run_name).run.with_decisions(self._decisions.find)
        rulings = rulings_by_key(verdict for _, verdict in run.outputs())
        return {"rulings": rulings, "overview": overview(run, self._assess(run))}

    def text(self, run_name: str, position: str) -> Json:
        outputs = self._shown_run(run_name).outputs
        if not position.isdecimal() or len(position) > 9 or int(position) >= len(outputs):
            raise UsageError("There is no such case.")
        output = outputs[int(position)]
        _, verdict = output
        stored = {} if verdict is None else self._reply(verdict)
        return {"text": case_text(output, rendered_fields(output)), **stored}

    def search(self, run_name: str, words: str) -> Json:
        cases = map(case_of, self._shown_run(run_name).outputs)
        return {"keys": [case.key for case in cases if words in searchable(case)]}

    def decide(self, request: DecideRequest) -> Json:
        verdict = self._loaded.by_handle.get(request.handle)
        if verdict is None:
            raise UsageError(_OLDER_RUN)
        subject = Subject.of(verdict)
        template = replace(self._template, when=now(), chosen=request.chosen)
        edits = [(edit, edited_rulings(subject, edit, template)) for edit in request.edits]
        with self._decisions.locked():
            if request.step in self._steps:
                return self._reply(verdict)
            before = self._stored(verdict)
            standing = verdict.with_decisions(self._decisions.find).rulings
            has_new = any(ruling not in request.seen for ruling in standing)
            if has_new or any(ruling not in before for ruling in request.seen):
                return self._reply(verdict, conflict=True)
            if not edits:
                return self._reply(verdict)
            after = before
            for edit, rulings in edits:
                after = apply_edit(after, edit, rulings)
            Withdrawals(self._decisions).add(verdict.case.key, before, after)
            self._put(verdict, after)
            self._steps[request.step] = _Step(verdict, before, after)
            return self._reply(verdict)

    def undo(self, request: UndoRequest) -> Json:
        if request.step not in self._steps:
            raise UsageError("There is nothing to undo.")
        verdict, before, after = self._steps[request.step]
        with self._decisions.locked():
            if self._stored(verdict) not in (before, after):
                return self._reply(verdict, conflict=True)
            self._put(verdict, before)
            return self._reply(verdict)

    def _load(self) -> _LoadedRun:
        files = self._newest_files()
        run = load_runs(self._settings.store, self._paths)
        return _LoadedRun(
            run=run,
            files=files,
            name=secrets.token_hex(4),
            outputs=every_output(run),
            by_handle={handle(verdict): verdict for _, verdict in run.outputs()},
            queued={handle(verdict) for _, verdict in run.queue()},
        )

    def _newest_files(self) -> list[tuple[Path, int, int]]:
        paths = self._paths or stored_runs(self._settings.store)[-1:]
        stats = {path: path.stat() for path in paths if path.exists()}
        return [(path, stat.st_size, stat.st_mtime_ns) for path, stat in stats.items()]

    def _shown_run(self, name: str) -> _LoadedRun:
        loaded = self._loaded
        if name != loaded.name:
            raise UsageError(_OLDER_RUN)
        return loaded

    def _stored(self, verdict: Verdict) -> tuple[Ruling, ...]:
        decision = self._decisions.find(verdict.case.key)
        return decision.rulings if decision else ()

    def _put(self, verdict: Verdict, rulings: tuple[Ruling, ...]) -> None:
        self._decisions.put(decision_on(verdict.case, self._decisions.find(verdict.case.key), rulings))

    def _reply(self, verdict: Verdict, **more: Any) -> Json:
        return {"rulings": [asdict(ruling) for ruling in self._stored(verdict)], **more}


class ReviewServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, service: ReviewService, port: int) -> None:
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
        service = self.server.service
        query = dict(parse_qsl(self.path.partition("?")[2]))
        run_name = query.get("run", "")
        routes: dict[str, Callable[[], str | Json]] = {
            "": service.page,
            "progress": lambda: service.progress(run_name),
            "state": lambda: service.state(run_name),
            "text": lambda: service.text(run_name, query.get("q", "")),
            "search": lambda: service.search(run_name, query.get("q", "")),
        }
        self._answer(routes)

    def do_POST(self) -> None:
        service = self.server.service
        routes: dict[str, Callable[[], str | Json]] = {
            "decide": lambda: service.decide(DecideRequest.model_validate(self._body())),
            "undo": lambda: service.undo(UndoRequest.model_validate(self._body())),
        }
        self._answer(routes)

    def handle(self) -> None:
        # A tab may close at any moment.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: Any, **__: Any) -> None:
        """The address holds the secret, so nothing is logged."""

    def _answer(self, routes: dict[str, Callable[[], str | Json]]) -> None:
        token, slash, route = self.path.partition("?")[0].removeprefix("/").partition("/")
        if not (slash and self._is_our_page(token)):
            return self._refuse(403, _WRONG_ADDRESS)
        if route not in routes:
            return self._refuse(404, "There is no such page.")
        try:
            self._send(200, routes[route]())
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
