"""Pairs of replies: people's decisions on them, and those that `compare --prefer` leaves for `review`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from pytest_jev.core.case import Case
from pytest_jev.core.pairs import PairDecision, PairOutcome, ReplyPair
from pytest_jev.core.run import Run
from pytest_jev.core.text import digest, to_json
from pytest_jev.core.verdict import Verdict
from pytest_jev.store import files

KEPT_COMPARISONS = 20


class PairDecisions:
    """The files under `preferences/` in a store: one for each decided pair, named by its key."""

    def __init__(self, store: Path) -> None:
        self.folder = store / "preferences"

    def find(self, pair: ReplyPair) -> PairDecision | None:
        """The decision on a pair, if there is one. A damaged file is an error, and never skipped."""
        path = self._path(pair)
        data = files.read(path)
        if data is None:
            return None
        decision = files.parse(PairDecision, data, path)
        if decision.winner not in (None, pair.a.key, pair.b.key):
            raise files.damaged(path, f"its winner {decision.winner} is neither of the two replies")
        return decision

    def put(self, pair: ReplyPair, decision: PairDecision) -> None:
        replies = {case.key: case.state for case in sorted((pair.a, pair.b), key=lambda case: case.key)}
        about = {"format": files.FORMAT, "key": pair.key, "id": pair.id, "claim": pair.claim}
        data = about | asdict(decision) | {"replies": replies}
        files.write(self._path(pair), json.dumps(data, ensure_ascii=False, indent=2) + "\n")

    def delete(self, pair: ReplyPair) -> None:
        files.delete(self._path(pair))

    def _path(self, pair: ReplyPair) -> str:
        key = pair.key
        return f"{self.folder}/{key[:2]}/{key[2:]}.json"


@dataclass
class _StoredPair:
    id: str
    a: str
    b: str
    """The keys of the two cases, whose texts are in the runs."""
    judged: PairOutcome


@dataclass
class _StoredComparison:
    claim: str
    pairs: list[_StoredPair]
    judge_options: list[str] = field(default_factory=list)


class JudgedPairs(NamedTuple):
    pairs: Sequence[ReplyPair]
    judge_options: Sequence[str] = ()
    """The command-line options that named their judge."""


def save_pairs(store: Path, a: Run, b: Run, claim: str, judged: JudgedPairs) -> None:
    """Keeps what the judge made of the pairs of two runs, in place of their last comparison."""
    pairs = [_StoredPair(pair.id, pair.a.key, pair.b.key, pair.judged) for pair in judged.pairs]
    stored = _StoredComparison(claim, pairs, list(judged.judge_options))
    path = _comparison_path(store, a, b)
    files.write(path, to_json({"format": files.FORMAT} | asdict(stored)) + "\n")
    if (swapped := _comparison_path(store, b, a)) != path:
        files.delete(swapped)
    for old in sorted(path.parent.glob("*.json"), key=lambda each: each.stat().st_mtime)[:-KEPT_COMPARISONS]:
        files.delete(old)


def load_pairs(store: Path, a: Run, b: Run) -> JudgedPairs:
    """The pairs that the last `compare --prefer` of these runs put to the judge, if there was one."""
    judged = _read_pairs(store, a, b)
    if judged.pairs:
        return judged
    judged = _read_pairs(store, b, a)
    swapped: dict[PairOutcome, PairOutcome] = {"a": "b", "b": "a"}
    pairs = [
        ReplyPair(pair.id, pair.claim, pair.b, pair.a, swapped.get(pair.judged, pair.judged))
        for pair in judged.pairs
    ]
    return judged._replace(pairs=pairs)


def _read_pairs(store: Path, a: Run, b: Run) -> JudgedPairs:
    path = _comparison_path(store, a, b)
    data = files.read(path)
    if data is None:
        return JudgedPairs([])
    stored = files.parse(_StoredComparison, data, path)
    cases: dict[str, Case] = {reply.case.key: reply.case for run in (a, b) for reply in _replies(run)}
    if any(pair.a not in cases or pair.b not in cases for pair in stored.pairs):
        raise files.damaged(path, "it names a reply that the runs do not hold")
    pairs = [
        ReplyPair(each.id, stored.claim, cases[each.a], cases[each.b], each.judged) for each in stored.pairs
    ]
    return JudgedPairs(pairs, stored.judge_options)


def _replies(run: Run) -> Iterator[Verdict]:
    for entry in run.entries:
        if entry.verdict is not None:
            yield from entry.verdict.samples or (entry.verdict,)


def _comparison_path(store: Path, a: Run, b: Run) -> Path:
    return store / "runs" / "pairs" / f"{digest(to_json([a.started, b.started]))}.json"
