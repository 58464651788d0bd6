"""Answers the requests of the page in which a person decides cases."""

import secrets
import threading
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from pytest_jev.config.settings import Settings
from pytest_jev.core import shell
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.verdict import Chosen, Ruling, Verdict
from pytest_jev.engine.result import RunResult, assess_stored
from pytest_jev.reports.export import every_output, handle
from pytest_jev.reports.html import overview, served_page
from pytest_jev.reports.page_data import Json, Output, case_of, decisions_data, findings_of
from pytest_jev.reports.page_text import case_text, searchable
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
from pytest_jev.review.server import Routes, UndoRequest, item_at
from pytest_jev.review.withdrawals import Withdrawals
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.runs import load_runs, stored_runs
from pytest_jev.store.stale import is_stale

_OLDER_RUN = "This tab shows an older run. Reload it."


class DecideRequest(BaseModel):
    step: str
    """The page's name for this change. A request that is sent again under one name is stored once."""
    handle: str
    seen: list[Ruling]
    """The rulings that the page showed. If others are stored by now, nothing is changed."""
    edits: list[Edit]
    """With none, the page only asks whether `seen` is still what is stored."""
    chosen: Chosen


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


class CaseReview:
    """The cases of the runs in `paths`, or of the last run."""

    def __init__(self, settings: Settings, paths: Sequence[Path]) -> None:
        self._settings = settings
        self._paths = paths
        self._decisions = Decisions(settings.store)
        self._template = ruling_template(settings.root, settings.audit_rate)
        self._steps: dict[str, _Step] = {}
        self._loading = threading.Lock()
        self._loaded = self._load()

    def get_routes(self) -> Routes:
        return {
            "": lambda _: self.page(),
            "progress": lambda query: self.progress(query.get("run", "")),
            "state": lambda query: self.state(query.get("run", "")),
            "text": lambda query: self.text(query.get("run", ""), query.get("q", "")),
            "search": lambda query: self.search(query.get("run", ""), query.get("q", "")),
        }

    def post_routes(self) -> Routes:
        return {
            "decide": lambda body: self.decide(DecideRequest.model_validate(body)),
            "undo": lambda body: self.undo(UndoRequest.model_validate(body)),
        }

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
            "afterAudit": shell.join(["pytest-jev", "calibrate", *map(str, self._paths)]),
        }
        return "".join(served_page(run, self._assess(run), self._settings.audit_rate, loaded.queued, session))

    def progress(self, run_name: str) -> Json:
        """Whether pytest has started, or stored a run, since the tab was loaded. The page polls this."""
        loaded = self._loaded
        is_outdated = run_name != loaded.name or loaded.files != self._newest_files()
        return {"outdated": is_outdated, "started": is_stale(self._settings.store)}

    def state(self, run_name: str) -> Json:
        run = self._shown_run(run_name).run.with_decisions(self._decisions.find)
        return decisions_data(run) | {"overview": overview(run, self._assess(run))}

    def text(self, run_name: str, position: str) -> Json:
        entry, verdict = item_at(self._shown_run(run_name).outputs, position)
        text = case_text((entry, verdict), self._decisions)
        if verdict is None:
            return {"text": text}
        findings = findings_of(verdict.with_decisions(self._decisions.find))
        return self._reply(verdict, text=text, findings=findings)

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

    def _assess(self, run: Run) -> RunResult:
        return assess_stored(run, self._settings, self._paths)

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
