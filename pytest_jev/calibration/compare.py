"""Two runs of the same cases."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from pytest_jev.calibration.columns import clusters_of
from pytest_jev.calibration.rates import Rate, rate
from pytest_jev.calibration.truth import Truth, judged, truths_of, whole
from pytest_jev.core.answers import Usage
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.verdict import Verdict, of_samples
from pytest_jev.engine.baseline import asked, chance_of_difference
from pytest_jev.engine.gates import Counts
from pytest_jev.store.labels import LabelledTexts


class Judged(NamedTuple):
    """What one run's judge made of a case, before any decision."""

    verdict: Verdict
    outcome: str
    """The status or, where no check names anything acceptable, the answers."""
    correct: bool | None
    """None without a label. A case that needs review is not correct."""
    checks: dict[str, bool]
    """For each labelled check, whether the judge leans the right way."""
    usage: Usage
    doubtful: bool = False
    """It is not correct only because it needs review."""


class Test(NamedTuple):
    """McNemar's exact test, on the cases that hold in one run only. A group counts once."""

    only_a: int
    only_b: int
    p: float


class Side(NamedTuple):
    judges: list[str]
    counts: Counts
    unpaired: int
    accuracy: Rate
    wrong: int
    """Labelled cases that were decided wrongly, as against left to review."""
    checks: dict[str, Rate]
    usage: Usage
    asked: int
    """The cases that took a request. The others came from recordings, and show no time or cost."""
    latency: tuple[float, float] | None
    """The median and the 95th percentile of their seconds."""
    per_correct: tuple[float, float, float] | None
    """Tokens, cost and seconds of the labelled cases that took a request, for each correct one."""


class Comparison(NamedTuple):
    a: Side
    b: Side
    paired: int
    errors: int
    """Pairs that are left out because a run has no verdict."""
    flipped: list[tuple[Judged, Judged]]
    passes: Test | None
    """None if nothing decides."""
    correct: Test | None
    """None without labels."""
    grouped: bool
    """Some cases share a group, so the tests count fewer flips than there are."""


def compare(a: Run, b: Run, texts: LabelledTexts) -> Comparison:
    firsts, seconds = a.first_tries(), b.first_tries()
    entries = _pair(firsts, seconds)
    if not entries:
        raise UsageError("The two runs have no case in common, by id or by text.")

    def stale(run: Run, entry: Entry, other: Entry) -> bool:
        """Whether a test's labels stayed as they were while the app wrote something else."""
        case = entry.case
        kept = run.source == "pytest" and case.key != other.case.key and case.labels == other.case.labels
        return kept and bool(texts.changed(case))

    for x, y in entries:
        # Most of a large run is its cases, so equal ones are held once.
        if y.verdict is not None and x.case == y.case:
            y.case = y.verdict.case = x.case
    pairs = [
        (_judged(x.verdict, y.verdict, stale(a, x, y)), _judged(y.verdict, x.verdict, stale(b, y, x)))
        for x, y in entries
        if x.verdict is not None and y.verdict is not None
    ]
    labelled = [(x, y) for x, y in pairs if x.correct is not None and y.correct is not None]
    decides = any(not _classifies(each.verdict) for pair in pairs for each in pair)
    return Comparison(
        _side(a, [x for x, _ in pairs], [x for x, _ in labelled], len(firsts) - len(entries)),
        _side(b, [y for _, y in pairs], [y for _, y in labelled], len(seconds) - len(entries)),
        len(pairs),
        len(entries) - len(pairs),
        [(x, y) for x, y in pairs if x.outcome != y.outcome or _relabelled(x.verdict, y.verdict)],
        _test(pairs, lambda each: each.outcome == "pass") if decides else None,
        _test(labelled, lambda each: bool(each.correct)) if labelled else None,
        len(np.unique(clusters_of(x.verdict.case for x, _ in pairs))) < len(pairs),
    )


def _pair(firsts: Sequence[Entry], seconds: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    """By id; what is left by its text; and what is still left by everything but the output."""
    ways: tuple[Callable[[Entry], Hashable], ...] = (
        lambda entry: (entry.test, entry.case.id, entry.case.key),
        lambda entry: (entry.test, entry.case.id),
        lambda entry: entry.case.id,
        lambda entry: entry.case.key,
        lambda entry: asked(entry.case),
    )
    found: dict[int, Entry] = {}
    left = list(seconds)
    for way in ways:
        if len(found) == len(firsts):
            break
        waiting: dict[Hashable, list[Entry]] = {}
        for entry in reversed(left):
            waiting.setdefault(way(entry), []).append(entry)
        for position, entry in enumerate(firsts):
            if waiting and position not in found and (name := way(entry)) and waiting.get(name):
                found[position] = waiting[name].pop()
        left = [entry for entries in waiting.values() for entry in entries][::-1]
    return [(firsts[position], found[position]) for position in sorted(found)]


def _relabelled(a: Verdict, b: Verdict) -> bool:
    """Whether the answers differ in a battery that only has a rule to decide."""
    if any(result.check.acceptable for result in a.checks.values()):
        return False
    return any(name in b.checks and r.answer != b.checks[name].answer for name, r in a.checks.items())


def _classifies(verdict: Verdict) -> bool:
    return not any(result.check.acceptable for result in verdict.checks.values()) and (
        verdict.by_rule is None or verdict.blank
    )


def _judged(verdict: Verdict, other: Verdict, stale: bool) -> Judged:
    spent = [each for leaf in verdict.outputs for each in leaf.usage.values()]
    usage = reduce(Usage.plus, spent) if spent else Usage()
    if verdict.samples:
        samples = [sample.with_decisions(lambda _: None) for sample in verdict.samples]
        return Judged(verdict, of_samples(verdict.case, samples, verdict.min_pass).status, None, {}, usage)
    truths = truths_of(verdict, {} if stale else verdict.case.labels)
    same_text = verdict.case.key == other.case.key
    if same_text and other.checks:
        # What is true of a text is true under either judge and either wording.
        truths = _borrowed(verdict, other) | truths
    checks = {}
    for name, truth in truths.items():
        result = verdict.checks[name]
        leans = None if result.p_ok is None else result.p_ok >= 0.5
        if result.raw_answer is not None:
            checks[name] = result.answer == truth.label if truth.ok is None else leans == truth.ok
    if _classifies(verdict):
        answers = ", ".join(str(verdict.checks[name].answer) for name in sorted(verdict.checks))
        return Judged(verdict, answers, all(checks.values()) if checks else None, checks, usage)
    status, correct = judged(verdict), None
    doubtful = status == "review"
    if same_text and other.rejection is not None:
        correct = status == "fail"
    elif found := whole(
        verdict, truths, {name: result.judge_status for name, result in verdict.checks.items()}
    ):
        correct, doubtful = found.status == ("pass" if found.ok else "fail"), found.status == "review"
    elif checks:
        # Labels do not say what a rule should make of them, so the answers themselves are scored.
        correct = status != "review" and all(checks.values())
    return Judged(verdict, status, correct, checks, usage, doubtful)


def _borrowed(verdict: Verdict, other: Verdict) -> dict[str, Truth]:
    found = {}
    for name, truth in truths_of(other, other.case.labels).items():
        if (ours := verdict.checks.get(name)) is not None:
            check, theirs = ours.check, other.checks[name].check
            if (set(check.options), set(check.acceptable)) == (set(theirs.options), set(theirs.acceptable)):
                found[name] = truth
    return found


def _test(pairs: Sequence[tuple[Judged, Judged]], holds: Callable[[Judged], bool]) -> Test:
    changes = np.array([holds(y) - holds(x) for x, y in pairs], float)
    by_group = np.bincount(clusters_of(x.verdict.case for x, _ in pairs), changes)
    chance = chance_of_difference(int((by_group < 0).sum()), int((by_group > 0).sum()))
    return Test(int((changes < 0).sum()), int((changes > 0).sum()), chance)


def _side(run: Run, cases: Sequence[Judged], labelled: Sequence[Judged], unpaired: int) -> Side:
    timed = [each for each in cases if each.usage.requests]
    paid = [each for each in labelled if each.usage.requests]
    right, spent = sum(bool(each.correct) for each in paid), _total(paid)
    seconds = [each.usage.seconds for each in timed]
    checks = {}
    for name in Counter(name for each in cases for name in each.checks):
        having = [each for each in cases if name in each.checks]
        checks[name] = _rate(having, [each.checks[name] for each in having])
    return Side(
        list(run.usage()),
        Counts.of(each.outcome for each in cases if not _classifies(each.verdict)),
        unpaired,
        _rate(labelled, [bool(each.correct) for each in labelled]),
        sum(not (each.correct or each.doubtful) for each in labelled),
        checks,
        _total(cases),
        len(timed),
        (float(np.median(seconds)), float(np.quantile(seconds, 0.95))) if timed else None,
        (spent.tokens / right, spent.cost / right, spent.seconds / right) if right else None,
    )


def _rate(cases: Sequence[Judged], hits: Sequence[bool]) -> Rate:
    return rate(np.array(hits, bool), clusters_of(each.verdict.case for each in cases))


def _total(cases: Iterable[Judged]) -> Usage:
    return Usage(*map(sum, zip(*(each.usage for each in cases), strict=True)))
