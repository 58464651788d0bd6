"""Answers the requests of the page in which a person picks the better of two replies.

The page is never told which run wrote which reply, nor what the judge made of a pair.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Literal, NamedTuple

from pydantic import BaseModel

from pytest_jev.config.settings import Settings
from pytest_jev.core.case import Case
from pytest_jev.core.errors import UsageError
from pytest_jev.core.pairs import PairDecision, ReplyPair
from pytest_jev.core.verdict import in_audit
from pytest_jev.reports.html import pairs_page
from pytest_jev.reports.page_data import Json
from pytest_jev.reports.page_text import plain_case_text
from pytest_jev.review.rulings import checked_note, now, user_name, with_line
from pytest_jev.review.server import Routes, UndoRequest, item_at
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.pairs import PairDecisions

Choice = Literal["left", "right", "tie"]


class ChooseRequest(BaseModel):
    step: str
    """The page's name for this change. A request that is sent again under one name is stored once."""
    position: str
    seen: dict[str, str] | None
    """The decision that the page showed. If another is stored by now, nothing is changed."""
    choice: Choice | None
    """With None, the decision is withdrawn."""
    note: str


class _ShownPair(NamedTuple):
    pair: ReplyPair
    left: Case
    right: Case

    def winner(self, choice: Choice) -> str | None:
        return {"left": self.left.key, "right": self.right.key}.get(choice)

    def as_json(self, decision: PairDecision | None) -> dict[str, str] | None:
        if decision is None:
            return None
        choices = {self.left.key: "left", self.right.key: "right", None: "tie"}
        choice = choices[decision.winner]
        return {"choice": choice, "who": decision.who, "when": decision.when, "note": decision.note}


class _Step(NamedTuple):
    shown: _ShownPair
    before: PairDecision | None
    after: PairDecision | None


class PairReview:
    """The undecided pairs, mixed with an audit sample of the others, which measures the judge."""

    def __init__(self, settings: Settings, pairs: Sequence[ReplyPair], next_command: str) -> None:
        self._decisions = PairDecisions(settings.store)
        self._locked = Decisions(settings.store).locked
        self._who = user_name(settings.root)
        self._claim = pairs[0].claim
        self._next_command = next_command
        self._steps: dict[str, _Step] = {}
        wanted = {
            pair.key: pair
            for pair in pairs
            if pair.judged == "undecided" or in_audit(pair.key, settings.audit_rate)
        }
        chance = SystemRandom()
        self._shown = [_ShownPair(pair, *chance.sample([pair.a, pair.b], 2)) for pair in wanted.values()]
        chance.shuffle(self._shown)

    def get_routes(self) -> Routes:
        return {
            "": lambda _: self.page(),
            "state": lambda _: {"decisions": self._stored()},
            "text": lambda query: self.text(query.get("q", "")),
        }

    def post_routes(self) -> Routes:
        return {
            "decide": lambda body: self.decide(ChooseRequest.model_validate(body)),
            "undo": lambda body: self.undo(UndoRequest.model_validate(body)),
        }

    def waiting(self) -> int:
        return self._stored().count(None)

    def page(self) -> str:
        ids = [shown.pair.id for shown in self._shown]
        data = {"claim": self._claim, "ids": ids, "decisions": self._stored(), "next": self._next_command}
        return "".join(pairs_page(data))

    def text(self, position: str) -> Json:
        shown = item_at(self._shown, position)
        sides = (shown.left, shown.right), (shown.right, shown.left)
        return {"texts": [plain_case_text(_blind_state(*each)) for each in sides], **self._reply(shown)}

    def decide(self, request: ChooseRequest) -> Json:
        shown = item_at(self._shown, request.position)
        note = checked_note(request.note)
        with self._locked():
            if request.step in self._steps:
                return self._reply(shown)
            before = self._decisions.find(shown.pair)
            if shown.as_json(before) != request.seen:
                return self._reply(shown) | {"conflict": True}
            after = request.choice and self._decision(before, shown.winner(request.choice), note)
            self._put(shown, after)
            self._steps[request.step] = _Step(shown, before, after)
            return self._reply(shown)

    def undo(self, request: UndoRequest) -> Json:
        if request.step not in self._steps:
            raise UsageError("There is nothing to undo.")
        shown, before, after = self._steps[request.step]
        with self._locked():
            if self._decisions.find(shown.pair) not in (before, after):
                return self._reply(shown) | {"conflict": True}
            self._put(shown, before)
            return self._reply(shown)

    def _decision(self, before: PairDecision | None, winner: str | None, note: str) -> PairDecision:
        """Whoever agrees with a stored decision only adds to its note."""
        if before is None or before.winner != winner:
            return PairDecision(winner=winner, who=self._who, when=now(), note=note)
        line = f"{self._who}: {note}" if note and before.who != self._who else note
        return replace(before, note=with_line(before.note, line))

    def _put(self, shown: _ShownPair, decision: PairDecision | None) -> None:
        if decision is None:
            self._decisions.delete(shown.pair)
        else:
            self._decisions.put(shown.pair, decision)

    def _stored(self) -> list[dict[str, str] | None]:
        return [shown.as_json(self._decisions.find(shown.pair)) for shown in self._shown]

    def _reply(self, shown: _ShownPair) -> Json:
        return {"decision": shown.as_json(self._decisions.find(shown.pair))}


def _blind_state(case: Case, other: Case) -> Json:
    """A case without what would tell its run: a system prompt, or a field that differs, such as `model`."""
    state = {}
    for name, value in case.state.items():
        if value == other.state.get(name):
            state[name] = value
        elif name in ("input", "context", "output"):
            state[name] = _without_system_prompt(value)
    return state


def _without_system_prompt(value: object) -> object:
    if not isinstance(value, list):
        return value
    return [each for each in value if not (isinstance(each, dict) and each.get("role") == "system")]
