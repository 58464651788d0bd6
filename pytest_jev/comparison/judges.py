"""Compares the judges of two runs: where they differ, which one is right, and what each one cost."""

from collections.abc import Callable, Sequence
from statistics import median, quantiles
from typing import NamedTuple

from pytest_jev.calibration.labels import CheckLabel, case_label, check_labels, judge_status
from pytest_jev.calibration.metrics import Rate, clusters_of, rate
from pytest_jev.core.answers import Usage
from pytest_jev.core.run import Counts, Entry, Run
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.baseline import (
    Pair,
    PairedTest,
    group_of,
    paired_test,
)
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
    doubtful: bool = False
    """Whether the case is not correct only because it needs review."""


class JudgedPair(NamedTuple):
    """One case in run A and in run B."""

    pair: Pair
    a: Judged
    b: Judged

    @property
    def same_text(self) -> bool:
        return self.a.verdict.case.key == self.b.verdict.case.key

    @property
    def changed_with_text(self) -> bool:
        return bool(self.pair.change) and not self.same_text

    @property
    def flipped(self) -> bool:
        """Whether the judges differ in the outcome or, if only a battery's rule decides, in any answer."""
        if self.a.outcome != self.b.outcome:
            return True
        ours, theirs = self.a.verdict.checks, self.b.verdict.checks
        if any(result.check.acceptable for result in ours.values()):
            return False
        return any(name in theirs and result.answer != theirs[name].answer for name, result in ours.items())


class JudgeFigures(NamedTuple):
    """The figures of one run's judge, over the cases that both runs have."""

    judges: list[str]
    counts: Counts
    """The judge's own statuses, before any decision."""
    accuracy: Rate
    wrong: int
    """Labelled cases that were decided wrongly, as against left to review."""
    checks: dict[str, Rate]
    usage: Usage
    asked: int
    """How many cases took a request. The others came from recordings, and show no time or cost."""
    latency: tuple[float, float] | None
    """The median and the 95th percentile of their seconds."""
    per_correct: tuple[float, float, float] | None
    """The tokens, cost and seconds of the labelled cases that took a request, for each correct one."""


class JudgeComparison(NamedTuple):
    a: JudgeFigures
    b: JudgeFigures
    pairs: list[JudgedPair]
    passes: PairedTest | None
    """The test on passing alone. It is None if no check decides."""
    correct: PairedTest | None
    """The test on being judged correctly. It is None without labels."""


def compare_judges(a: Run, b: Run, paired: Sequence[Pair], texts: LabelledTexts) -> JudgeComparison:
    def judged(run: Run, entry: Entry, other: Entry) -> Judged:
        assert entry.verdict is not None
        assert other.verdict is not None
        # A test's labels may have stayed as they were while the app wrote something else.
        kept = run.from_pytest and entry.case.key != other.case.key
        stale = kept and entry.case.labels == other.case.labels and bool(texts.changed(entry.case))
        return _judged(entry.verdict, other.verdict, stale_labels=stale)

    pairs = [
        JudgedPair(pair, judged(a, pair.old, pair.new), judged(b, pair.new, pair.old))
        for pair in paired
        if pair.old is not None
    ]
    labelled = [each for each in pairs if each.a.correct is not None and each.b.correct is not None]
    decides = any(not (_classifies(each.a.verdict) and _classifies(each.b.verdict)) for each in pairs)
    return JudgeComparison(
        a=_figures(a, [each.a for each in pairs], [each.a for each in labelled]),
        b=_figures(b, [each.b for each in pairs], [each.b for each in labelled]),
        pairs=pairs,
        passes=_test(pairs, lambda each: each.outcome == "pass") if decides or not pairs else None,
        correct=_test(labelled, lambda each: bool(each.correct)) if labelled else None,
    )


def _test(pairs: Sequence[JudgedPair], holds: Callable[[Judged], bool]) -> PairedTest:
    return paired_test((group_of(each.pair.new), holds(each.b) - holds(each.a)) for each in pairs)


def _classifies(verdict: Verdict) -> bool:
    """Whether the battery only reports answers, so that the case neither passes nor fails."""
    if any(result.check.acceptable for result in verdict.checks.values()):
        return False
    return verdict.by_rule is None or verdict.blank


def _judged(verdict: Verdict, other: Verdict, *, stale_labels: bool) -> Judged:
    if verdict.parts:
        return Judged(verdict, verdict.status_without_decisions, None, {})
    labels = check_labels(verdict, {} if stale_labels else verdict.case.labels)
    same_text = verdict.case.key == other.case.key
    if same_text:
        # What is true of a text is true under either judge and either wording.
        labels = _borrowed_labels(verdict, other) | labels
    checks = {}
    for name, label in labels.items():
        result = verdict.checks[name]
        if result.raw_answer is None:
            continue
        if label.ok is None:
            checks[name] = result.answer == label.label
        else:
            checks[name] = result.p_ok is not None and (result.p_ok >= 0.5) == label.ok
    if _classifies(verdict):
        answers = ", ".join(str(verdict.checks[name].answer) for name in sorted(verdict.checks))
        return Judged(verdict, answers, all(checks.values()) if checks else None, checks)

    status = judge_status(verdict)
    if same_text and other.rejection is not None:
        return Judged(verdict, status, status == "fail", checks, status == "review")
    by_check = {name: result.judge_status for name, result in verdict.checks.items()}
    if whole := case_label(verdict, labels, by_check):
        correct = whole.status == ("pass" if whole.ok else "fail")
        return Judged(verdict, status, correct, checks, whole.status == "review")
    # Labels do not say what a rule should make of them, so the answers themselves are scored.
    all_right = status != "review" and all(checks.values())
    return Judged(verdict, status, all_right if checks else None, checks, status == "review")


def _borrowed_labels(verdict: Verdict, other: Verdict) -> dict[str, CheckLabel]:
    """The labels of `other` for the checks that have the same name and the same answers in `verdict`."""
    found = {}
    for name, label in check_labels(other, other.case.labels).items():
        if name in verdict.checks:
            ours, theirs = verdict.checks[name].check, other.checks[name].check
            if set(ours.options) == set(theirs.options) and set(ours.acceptable) == set(theirs.acceptable):
                found[name] = label
    return found


def _figures(run: Run, cases: Sequence[Judged], labelled: Sequence[Judged]) -> JudgeFigures:
    usages = [each.verdict.spent for each in cases]
    seconds = [usage.seconds for usage in usages if usage.requests]
    paid = [each for each in labelled if each.verdict.spent.requests]
    right = sum(bool(each.correct) for each in paid)
    spent = Usage.total(each.verdict.spent for each in paid)
    checks = {}
    for name in dict.fromkeys(name for each in cases for name in each.checks):
        having = [each for each in cases if name in each.checks]
        checks[name] = _rate(having, [each.checks[name] for each in having])
    return JudgeFigures(
        judges=list(run.usage()),
        counts=Counts.of(each.outcome for each in cases if not _classifies(each.verdict)),
        accuracy=_rate(labelled, [bool(each.correct) for each in labelled]),
        wrong=sum(not (each.correct or each.doubtful) for each in labelled),
        checks=checks,
        usage=Usage.total(usages),
        asked=len(seconds),
        latency=(median(seconds), _95th_percentile(seconds)) if seconds else None,
        per_correct=(spent.tokens / right, spent.cost / right, spent.seconds / right) if right else None,
    )


def _95th_percentile(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1] if len(values) > 1 else values[0]


def _rate(cases: Sequence[Judged], hits: Sequence[bool]) -> Rate:
    return rate(hits, clusters_of([each.verdict.case for each in cases]))
