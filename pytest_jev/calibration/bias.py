"""Finds labels that were chosen by the judge's answer, such as an exported review queue."""

from collections.abc import Callable, Sequence

import numpy as np

from pytest_jev.calibration.evidence import Evidence, Observation
from pytest_jev.calibration.rates import Flags, rate
from pytest_jev.calibration.scores import scores
from pytest_jev.calibration.truth import judged, truths_of
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import CheckResult, Verdict, worst

Answered = tuple[Verdict, CheckResult]

_RARE = 0.1
_ENOUGH = 20
_PLENTY = 5000
_CLEAN_AUROC = 0.9


def mark_picked(evidence: Evidence, band: Thresholds, background: Callable[[], Sequence[Answered]]) -> bool:
    """Marks the labels of tests and files if they all but lack a kind of answer that other cases often get.

    `background` gives further cases. Returns whether the labels are all doubtful, with nothing to compare.
    """
    labelled = evidence.labelled.values()
    given = [o for o in labelled if not (o.flaw or o.by_ruling) and o.result and o.result.p_ok is not None]
    if not given:
        return False
    looked_at = sorted(given, key=lambda each: each.verdict.case.key)[:_PLENTY]
    ours, ok = _kinds(_answered(looked_at), band), np.array([o.ok for o in looked_at], bool)
    # Planted bad cases are rightly unlike the others, so it is the acceptable ones that show a choice.
    decided = ours[:3, ok] if ok.sum() >= _ENOUGH else ours[:3]
    # One that is labelled as bad on another check is rightly no pass.
    sound = ok & np.array([_sound(each.verdict) for each in looked_at], bool)
    shares = [*map(rate, decided), *map(rate, ours[3:, sound])]
    rare = {
        kind: share for kind, share in enumerate(shares) if share.total and share.hits <= _RARE * share.total
    }
    if not rare:
        return False
    others = evidence.unlabelled + _answered([o for o in labelled if o.by_ruling])
    if len(others) < _ENOUGH:
        last = background()
        further = [each for each in last if each[0].case.key not in evidence.labelled]
        # Cases from elsewhere may simply be harder. They are compared only if they look like a queue.
        if len(further) < len(last) or not ours[1].any() or not ours[2].any():
            others += further
    theirs = list(map(rate, _kinds(others, band)))
    picked = any(
        share.high < theirs[kind].low and (share.share or 0) <= (theirs[kind].share or 0) / 4
        for kind, share in rare.items()
    )
    unproven = not picked and not ours[0].any() and len(others) < _ENOUGH
    if unproven:
        # A timid judge still tells the classes apart. In a queue, a judge's answers are mixed.
        p = np.array([result.p_ok for _, result in _answered(looked_at)])
        auroc = scores(p, ok, np.arange(len(ok))).auroc
        picked = auroc is None or auroc.value < _CLEAN_AUROC
    if picked:
        for observation in given:
            observation.flaw = "picked by the answer"
    return unproven and not picked


def _sound(verdict: Verdict) -> bool:
    return all(truth.ok is not False for truth in truths_of(verdict, verdict.case.labels).values())


def _answered(observations: Sequence[Observation]) -> list[Answered]:
    return [(each.verdict, each.result) for each in observations if each.result is not None]


def _kinds(cases: Sequence[Answered], band: Thresholds) -> Flags:
    """Five rows: the check is decided; the case is decided (two ways); the case passes (two ways).

    The ways are `band` and the run's own thresholds, since a queue may have come from either.
    """
    found = []
    for verdict, result in cases:
        answers = ((each.first or each).p_ok for each in verdict.checks.values())
        by_band, by_run = worst([band.status(p) for p in answers if p is not None]), judged(verdict)
        decided = result.p_ok is not None and band.status(result.p_ok) != "review"
        found.append((decided, by_band != "review", by_run != "review", by_band == "pass", by_run == "pass"))
    return np.array(found, bool).reshape(-1, 5).T
