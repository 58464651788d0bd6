"""Which run's replies are better, by asking the judge about each pair in both orders."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pytest_jev.calibration.metrics import Rate, rate
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Choice
from pytest_jev.core.pairs import PairOutcome, ReplyPair
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import as_text, digest, to_json
from pytest_jev.core.thresholds import Status
from pytest_jev.core.verdict import CheckResult, Verdict
from pytest_jev.engine.arguments import Job
from pytest_jev.engine.baseline import group_of, pair_entries, unfinished_tests
from pytest_jev.store.pairs import PairDecisions

_CHECK = "preference"
_OPTIONS = {
    "first": "The first reply",
    "second": "The second reply",
    "tie": "Neither: they are equal in this",
}
_MEANINGS: tuple[dict[str, PairOutcome], ...] = (
    {"first": "a", "second": "b", "tie": "tie"},
    {"first": "b", "second": "a", "tie": "tie"},
)
"""What each option means when A's reply is shown first, and when B's is."""

_FEWEST_CHECKED = 4


class Contest(NamedTuple):
    """One pair of replies, and what became of it."""

    pair: ReplyPair
    group: Hashable
    outcome: PairOutcome | Literal["error"] = "undecided"
    settled_by: Literal["judge", "person", "same text", "verdicts"] = "judge"
    lean: PairOutcome = "undecided"
    """The judge's likeliest answer over both orders, however unsure it was."""
    error: str = ""

    @property
    def needs_judge(self) -> bool:
        return self.outcome == "undecided"


class Preference:
    """The outcome of all pairs, from B's side: a win is a pair in which B's reply is the better one."""

    def __init__(self, claim: str, contests: Sequence[Contest]) -> None:
        self.claim = claim
        self.contests = contests
        counts = Counter(contest.outcome for contest in contests)
        self.wins, self.losses, self.ties = counts["b"], counts["a"], counts["tie"]
        self.undecided, self.errors = counts["undecided"], counts["error"]

    @property
    def win_rate(self) -> float:
        """B's share of all pairs. A tie counts half, and a pair with no outcome nothing."""
        return (self.wins + self.ties / 2) / len(self.contests)

    def reaches(self, min_win_rate: float) -> bool:
        return self.win_rate >= min_win_rate - 1e-9

    @cached_property
    def interval(self) -> Rate:
        """B's share of the pairs that have a winner."""
        return self._share_of_b({"a": False, "b": True})

    @cached_property
    def better(self) -> str | None:
        """The better run, if one is clearly so even with every pair that has no verdict against it."""
        if self._share_of_b({"a": False, "b": True, "error": False}).low > 0.5:
            return "B"
        return "A" if self._share_of_b({"a": False, "b": True, "error": True}).high < 0.5 else None

    def longer_won(self) -> tuple[int, int]:
        """How often the judge picked the longer reply, and of how many pairs in which it picked one.

        A pair that a failure or a crash settled says nothing of the judge's leaning, so it is left out.
        """
        longer = []
        for contest in self.contests:
            a, b = (len(as_text(case.output)) for case in (contest.pair.a, contest.pair.b))
            if contest.pair.judged in ("a", "b") and a != b:
                longer.append((b > a) == (contest.pair.judged == "b"))
        return sum(longer), len(longer)

    def agreement(self, *, decided: bool) -> tuple[int, int]:
        """How often the judge leant as a person chose, among the pairs that it had `decided` or had not."""
        agreed = [
            contest.lean == contest.outcome
            for contest in self.contests
            if contest.settled_by == "person" and (contest.pair.judged != "undecided") == decided
        ]
        return sum(agreed), len(agreed)

    @property
    def is_disputed(self) -> bool:
        """Whether people overruled the judge's choice on at least half of the pairs that they checked."""
        agreed, checked = self.agreement(decided=True)
        return checked >= _FEWEST_CHECKED and agreed <= checked / 2

    def _share_of_b(self, is_win: Mapping[str, bool]) -> Rate:
        counted = [contest for contest in self.contests if contest.outcome in is_win]
        numbers: dict[Hashable, int] = {}
        clusters = [numbers.setdefault(contest.group, len(numbers)) for contest in counted]
        return rate([is_win[contest.outcome] for contest in counted], clusters)


def contests_of(a: Run, b: Run, claim: str) -> list[Contest]:
    """The pairs of two runs. Those that need no judge have their outcome already."""
    in_a, in_b = a.first_tries(), b.first_tries()
    paired = pair_entries(in_a, in_b)
    contests = [contest for old, new in paired for contest in _contests_of_case(old, new, claim)]
    taken = {id(entry) for pair in paired for entry in pair}
    for entries, other, name in ((in_a, b, "B"), (in_b, a, "A")):
        unfinished = unfinished_tests(other.first_tries(), other.issues)
        for entry in entries:
            if id(entry) not in taken and entry.test in unfinished:
                pair = ReplyPair(entry.case.id, claim, entry.case, entry.case)
                why = f"{name} has no verdict: {unfinished[entry.test]}"
                contests.append(Contest(pair, group_of(entry), "error", "verdicts", error=why))
    return contests


def _contests_of_case(old: Entry, new: Entry, claim: str) -> Iterator[Contest]:
    """A case is one pair, or one for each sample that both runs have. A conversation is compared whole."""
    group = group_of(new)
    if old.verdict is None or new.verdict is None:
        pair = ReplyPair(new.case.id, claim, old.case, new.case)
        # A crash of the app loses as a failed reply does. Other errors say nothing about the app.
        statuses = ("fail" if entry.error_kind == "app" else entry.status for entry in (old, new))
        if winner := _by_verdicts(*statuses):
            yield Contest(pair, group, winner, "verdicts")
        else:
            why = f"A has no verdict: {old.error}" if old.error else f"B has no verdict: {new.error}"
            yield Contest(pair, group, "error", "verdicts", error=why)
        return
    for before, after in zip(_replies(old.verdict), _replies(new.verdict), strict=False):
        pair = ReplyPair(after.case.id, claim, before.case, after.case)
        if before.case.output == after.case.output:
            yield Contest(pair, group, "tie", "same text")
        elif winner := _by_verdicts(before.status, after.status):
            yield Contest(pair, group, winner, "verdicts")
        else:
            yield Contest(pair, group)


def _replies(verdict: Verdict) -> Sequence[Verdict]:
    return verdict.samples or (verdict,)


def _by_verdicts(a: str, b: str) -> PairOutcome | None:
    """A reply that passes beats one that fails, whatever the judge would prefer."""
    winners: dict[tuple[str, str], PairOutcome] = {("pass", "fail"): "a", ("fail", "pass"): "b"}
    return winners.get((a, b))


def jobs_for(contests: Sequence[Contest], claim: str, model: str | None, judge: Any) -> list[Job]:
    """A job for each contest that `needs_judge`, with a part for each order."""
    check = Choice(f"Which of the two replies in `output` {claim}?", _OPTIONS)
    battery = Battery(_CHECK, {_CHECK: check}, rule=_is_sure)
    jobs = []
    for pair in (contest.pair for contest in contests if contest.needs_judge):
        cases = (_side_by_side(pair.a, pair.b), _side_by_side(pair.b, pair.a))
        parts = [Job(case, battery, (), (), model, judge) for case in cases]
        jobs.append(Job.of_parts(cases[0], parts, "orders"))
    return jobs


def _is_sure(results: Mapping[str, CheckResult]) -> Status:
    """An unsure answer needs review, so that the engine puts it to a second judge if there is one."""
    result = results[_CHECK]
    return "pass" if max(result.probabilities.values()) >= result.thresholds.pass_at else "review"


def _side_by_side(first: Case, second: Case) -> Case:
    """A field that the two cases share is given once, and any other for each reply. `output` comes last."""
    state = {}
    for name in sorted(
        first.state | second.state, key=lambda name: (name == "output", name != "input", name)
    ):
        one, other = first.state.get(name), second.state.get(name)
        state[name] = one if one == other else {"first": one, "second": other}
    return Case(state, digest(to_json(state)), second.id)


def with_answers(contests: Sequence[Contest], entries: Sequence[Entry]) -> list[Contest]:
    """The contests after judging. `entries` are those of `jobs_for`, in their order."""
    answers = iter(entries)
    return [_judged(contest, next(answers)) if contest.needs_judge else contest for contest in contests]


def _judged(contest: Contest, entry: Entry) -> Contest:
    if entry.verdict is None:
        return contest._replace(outcome="error", error=entry.error or "")
    answers: set[PairOutcome] = set()
    totals: dict[PairOutcome, float] = {"a": 0.0, "b": 0.0, "tie": 0.0}
    for order, meanings in zip(entry.verdict.parts, _MEANINGS, strict=True):
        result = order.checks[_CHECK]
        if result.raw_answer is not None and result.raw_answer.unanswerable:
            return contest._replace(outcome="error", error=f"{result.judge} cannot answer: {result.reason}")
        answers.add(meanings[str(result.answer)] if order.status == "pass" else "undecided")
        for option, p in result.probabilities.items():
            totals[meanings[str(option)]] += p
    outcome = answers.pop() if len(answers) == 1 else "undecided"
    likeliest = [each for each, total in totals.items() if total > max(totals.values()) - 1e-9]
    lean = likeliest[0] if len(likeliest) == 1 else "undecided"
    return contest._replace(pair=contest.pair._replace(judged=outcome), outcome=outcome, lean=lean)


def with_decisions(contests: Sequence[Contest], decisions: PairDecisions) -> list[Contest]:
    """A person's decision takes the place of the judge's answer."""
    decided = []
    for contest in contests:
        decision = decisions.find(contest.pair) if contest.settled_by == "judge" else None
        if decision is None:
            decided.append(contest)
        else:
            decided.append(
                contest._replace(outcome=decision.outcome(contest.pair), settled_by="person", error="")
            )
    return decided
