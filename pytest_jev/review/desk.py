"""What the served page may ask for. The files are the truth, so tabs and commands can work at once."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from pytest_jev.core.case import Case
from pytest_jev.core.decision import Chosen, Ruling
from pytest_jev.core.errors import UsageError
from pytest_jev.core.outcome import Outcome
from pytest_jev.core.run import Run
from pytest_jev.core.text import as_text, to_json
from pytest_jev.core.verdict import Verdict
from pytest_jev.reports.cases import every_output, handle, when_settled
from pytest_jev.reports.html import overview, served_page
from pytest_jev.reports.page_data import all_marks, marks
from pytest_jev.review.rulings import Said, Subject, decision_on, make_rulings, merged, now, stamp
from pytest_jev.settings import Settings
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


class Desk:
    """`assess` applies the gates to a run."""

    def __init__(self, settings: Settings, paths: Sequence[Path], assess: Callable[[Run], Outcome]) -> None:
        self._settings, self._paths, self._assess = settings, paths, assess
        self._decisions, self._stamp = Decisions(settings.store), stamp(settings.root, settings.audit_rate)
        self._steps: list[tuple[Verdict, tuple[Ruling, ...], tuple[Ruling, ...]]] = []
        self._loading = threading.Lock()
        self._load()

    def today(self) -> Run:
        """The run under the decisions that are on disk now."""
        return self._run.decided(self._decisions.find)

    def page(self) -> Iterator[str]:
        """A reload shows the newest run, unless runs were named."""
        with self._loading:
            if self._version != self._newest():
                self._load()
        run = self.today()
        self._queued |= {handle(verdict) for _, verdict in run.queue()}
        then = when_settled(run, self._paths)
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
        said = Said(request.decision, request.check, request.passed, request.label, request.note)
        new = make_rulings(Subject.of(verdict), said, replace(self._stamp, when=now(), chosen=request.chosen))
        with self._decisions.locked():
            standing = self._marks(verdict)
            if (standing and standing["revision"]) != request.seen:
                return {"marks": standing, "conflict": True}
            before = self._stored(verdict.case)
            self._put(verdict.case, after := merged(before, new))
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
        self._verdicts = {handle(leaf): leaf for _, leaf in run.leaves()}
        self._run, self._version = run, version
        self._queued = {handle(verdict) for _, verdict in run.queue()}

    def _newest(self) -> list[tuple[Path, int]]:
        last = [] if self._paths else stored_runs(self._settings.store)[-1:]
        return [(path, path.stat().st_size) for path in last]

    def _marks(self, verdict: Verdict) -> Json | None:
        return marks(verdict.decided(self._decisions.find))

    def _stored(self, case: Case) -> tuple[Ruling, ...]:
        return decision.rulings if (decision := self._decisions.find(case.key)) else ()

    def _put(self, case: Case, rulings: tuple[Ruling, ...]) -> None:
        self._decisions.put(decision_on(case, self._decisions.find(case.key), rulings))

    @staticmethod
    def _known(things: dict[Any, Any], name: object) -> Any:
        if name not in things:
            raise UsageError("This tab shows an older run. Reload it.")
        return things[name]
