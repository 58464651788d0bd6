"""Thresholds with a guarantee: the Neyman-Pearson umbrella (Tong, Feng and Li, 2018)."""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import bdtr

from pytest_jev.calibration.rates import ALPHA, Clusters, Flags, Numbers
from pytest_jev.core.thresholds import Thresholds

_STEP = 0.01


class Side(NamedTuple):
    """One promise, and the independent labels of the class that it is about."""

    threshold: float | None
    labels: int
    missing: int
    """If none are missing and there is still no threshold, the judge is too often sure and wrong."""


class Certificate(NamedTuple):
    passing: Side
    failing: Side

    @property
    def thresholds(self) -> tuple[float | None, float | None]:
        return self.passing.threshold, self.failing.threshold


def labels_needed(risk: float) -> int:
    return math.ceil(math.log(ALPHA) / math.log1p(-risk) - 1e-9)


def certify(
    p: Numbers,
    ok: Flags,
    clusters: Clusters,
    risk: float,
    configured: Thresholds,
    suspects: Numbers | None = None,
) -> Certificate:
    """Of each cluster, only the first case of each class counts, so the order must not follow `p`.

    `suspects` are the `p_ok` of cases that may be unacceptable. They can raise `pass_at`, and no more.
    """
    bad, good = (p[kind][np.unique(clusters[kind], return_index=True)[1]] for kind in (~ok, ok))
    pass_at = _above(bad, p, risk)
    if pass_at is not None and suspects is not None and len(suspects):
        at_worst = _above(np.concatenate([bad, suspects]), p, risk)
        pass_at = None if at_worst is None else max(pass_at, at_worst)
    mirrored = _above(np.round(1 - good, 9), np.round(1 - p, 9), risk)
    fail_at = None if mirrored is None else round(1 - mirrored, 9)
    if pass_at is not None and fail_at is not None:
        if pass_at <= fail_at:
            pass_at = fail_at = _cut_between(pass_at, fail_at)
    elif pass_at is not None:
        pass_at = max(pass_at, min(round(configured.fail_at + _STEP, 9), 1.0))
    elif fail_at is not None:
        fail_at = min(fail_at, max(round(configured.pass_at - _STEP, 9), 0.0))
    needed = labels_needed(risk)
    return Certificate(
        Side(pass_at, len(bad), max(0, needed - len(bad))),
        Side(fail_at, len(good), max(0, needed - len(good))),
    )


def _above(values: Numbers, seen: Numbers, risk: float) -> float | None:
    """A value up to 1 that, with 95% confidence, at most `risk` of such `values` reach."""
    n = len(values)
    allowed = int((bdtr(np.arange(int(n * risk) + 1), n, risk) <= ALPHA).sum()) - 1 if n else -1
    if allowed < 0 or (highest := float(np.sort(values)[n - 1 - allowed])) >= 1:
        return None
    # The roundest number above it that holds back no further case.
    following = seen[seen > highest].min(initial=1.0)
    for digits in range(2, 10):
        scale = 10**digits
        if (above := (math.floor(round(highest * scale, 9 - digits)) + 1) / scale) <= following:
            break
    return float(above)


def _cut_between(low: float, high: float) -> float:
    middle = (low + high) / 2
    return next((cut for digits in range(2, 10) if low <= (cut := round(middle, digits)) <= high), low)
