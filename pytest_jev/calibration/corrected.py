"""The share of a run's cases that a person would pass, from the judge's verdicts and the audit sample."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pytest_jev.calibration.columns import clusters_of
from pytest_jev.calibration.rates import ALPHA, worth
from pytest_jev.calibration.scores import Estimate
from pytest_jev.calibration.truth import judged, rulings, truths_of, whole
from pytest_jev.core.case import Case
from pytest_jev.core.decision import in_audit
from pytest_jev.core.run import Run
from pytest_jev.core.thresholds import Status

_DRAWS = 4000
_AT_ITS_WORD: Mapping[Status, float] = {"pass": 1.0, "review": 0.5, "fail": 0.0}


class PassRate(NamedTuple):
    passed: int
    """By the judge alone."""
    total: int
    audited: int
    corrected: Estimate


def corrected_pass_rate(run: Run, audit_rate: float) -> PassRate | None:
    """Prediction-powered inference with the verdict as the prediction. None without an audit.

    Ruled cases count as ruled. The other passes, fails and reviews are each taken to be acceptable as
    often as the audited ones of their kind.
    """
    entries = run.first_tries()
    entries = [entry for entry in entries if entry.is_gated] or entries
    verdicts = [leaf for entry in entries if entry.verdict is not None for leaf in entry.verdict.outputs]
    audited: dict[Status, list[tuple[Case, bool]]] = {status: [] for status in _AT_ITS_WORD}
    unknown, passed, acceptable = dict.fromkeys(_AT_ITS_WORD, 0), 0, 0
    for verdict in verdicts:
        status, truth = judged(verdict), None
        passed += status == "pass"
        if rulings(verdict):
            truth = whole(
                verdict, truths_of(verdict, {}), {n: r.judge_status for n, r in verdict.checks.items()}
            )
        if truth is not None and not truth.partly:
            acceptable += truth.ok
            if in_audit(verdict.case.key, audit_rate):
                audited[status].append((verdict.case, truth.ok))
        elif not verdict.blank:
            unknown[status] += 1
    # Rulings on the queue and on failures say nothing about the passes.
    if not any(audited.values()) or (unknown["pass"] and not audited["pass"]):
        return None
    random, value = np.random.default_rng(0), float(acceptable)
    lows, highs = np.full(_DRAWS, value), np.full(_DRAWS, value)
    for status, sample in audited.items():
        if not sample:
            value += unknown[status] * _AT_ITS_WORD[status]
            highs += unknown[status]
            continue
        ok = np.array([is_ok for _, is_ok in sample], bool)
        n, share = worth(ok, clusters_of(case for case, _ in sample)), float(ok.mean())
        drawn = random.binomial(unknown[status], random.beta(n * share + 0.5, n * (1 - share) + 0.5, _DRAWS))
        value, lows, highs = value + unknown[status] * share, lows + drawn, highs + drawn
    low, high = (
        min(float(np.quantile(lows, ALPHA / 2)), value),
        max(float(np.quantile(highs, 1 - ALPHA / 2)), value),
    )
    total = len(verdicts)
    return PassRate(
        passed, total, sum(map(len, audited.values())), Estimate(value / total, low / total, high / total)
    )
