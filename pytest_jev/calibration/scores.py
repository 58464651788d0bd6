"""How well probabilities match labels, whatever the thresholds are."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pytest_jev.calibration.rates import ALPHA, Clusters, Flags, Numbers, Rate, rate

BINS = 10
_DRAWS = 1000
_MOST_CLUSTERS = 1000
_MOST_LEVELS = 256


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Bin(NamedTuple):
    """The cases whose `p_ok` is above `start` and at most `end`, and how many of them were acceptable."""

    start: float
    end: float
    mean_p_ok: float
    acceptable: Rate


class Point(NamedTuple):
    """How often the judge is wrong if it decides only the `coverage` of cases that it is surest of."""

    coverage: float
    risk: Rate


class Scores(NamedTuple):
    auroc: Estimate | None
    """None unless both classes are there."""
    brier: Estimate
    ece: Estimate
    reliability: list[Bin]
    risk_coverage: list[Point]


def scores(p: Numbers, ok: Flags, clusters: Clusters) -> Scores:
    """For at least one case. The intervals come from a Bayesian bootstrap over clusters.

    Each end also counts half a case that is as wrong, or as right, as can be, since a resample of
    a few perfect labels would otherwise show no doubt at all.
    """
    resample = _Resample(clusters)
    # Rounded, since 0.3 * 10 is just above 3.
    bins = np.clip(np.ceil(np.round(p * BINS, 9)).astype(np.intp) - 1, 0, BINS - 1)
    reliability = [
        Bin(b / BINS, (b + 1) / BINS, float(p[inside].mean()), rate(ok[inside], clusters[inside]))
        for b in range(BINS)
        if (inside := bins == b).any()
    ]
    return Scores(
        _auroc(p, ok, resample) if 0 < ok.sum() < len(ok) else None,
        _brier(p, ok, resample),
        _ece(p, ok, bins, resample),
        reliability,
        _risk_coverage(p, ok, clusters),
    )


class _Resample:
    def __init__(self, clusters: Clusters) -> None:
        random = np.random.default_rng(0)
        _, numbers = np.unique(clusters, return_inverse=True)
        found = int(numbers.max()) + 1
        # Many clusters are joined at random, which keeps the variance and bounds the work.
        self._units = min(found, _MOST_CLUSTERS)
        self._unit = random.permutation(found)[numbers] % self._units
        self._weights = random.exponential(size=(_DRAWS, self._units))
        self._random, self._clusters = random, clusters
        self.sizes = self.sums(np.ones(len(clusters)))[:, 0]

    def doubt(self, rows: Flags | slice = slice(None)) -> Numbers:
        """For each draw, the weight of half a cluster of such cases."""
        clusters = self._clusters[rows]
        return self._random.gamma(0.5, len(clusters) / len(np.unique(clusters)), _DRAWS)

    def sums(self, values: Numbers, columns: Clusters | int = 0, width: int = 1) -> Numbers:
        """For each draw, the weighted sum of `values` in each column."""
        table = np.bincount(self._unit * width + columns, values, self._units * width)
        return self._weights @ table.reshape(self._units, width)


def _estimate(value: float, lows: Numbers, highs: Numbers) -> Estimate:
    low, high = float(np.quantile(lows, ALPHA / 2)), float(np.quantile(highs, 1 - ALPHA / 2))
    return Estimate(value, max(0.0, min(low, value)), min(1.0, max(high, value)))


def _wins(good: NDArray[Any], bad: NDArray[Any]) -> Numbers:
    """From counts by rising `p_ok`: the pairs in which the acceptable case is higher, a tie being half."""
    return np.asarray((good * (np.cumsum(bad, axis=-1) - bad / 2)).sum(axis=-1))


def _auroc(p: Numbers, ok: Flags, resample: _Resample) -> Estimate:
    yes, no = ok.astype(float), (~ok).astype(float)

    def area(levels: Clusters) -> float:
        return float(_wins(np.bincount(levels, yes), np.bincount(levels, no)) / (yes.sum() * no.sum()))

    distinct, levels = np.unique(p, return_inverse=True)
    width = min(len(distinct), _MOST_LEVELS)
    coarse = levels * width // len(distinct)
    good, bad = resample.sums(yes, coarse, width), resample.sums(no, coarse, width)
    wins, goods, bads = _wins(good, bad), good.sum(axis=1), bad.sum(axis=1)
    value = area(levels)
    shift = value - area(coarse)
    pairs = (goods + resample.doubt(ok)) * (bads + resample.doubt(~ok))
    return _estimate(value, wins / pairs + shift, 1 - (goods * bads - wins) / pairs + shift)


def _brier(p: Numbers, ok: Flags, resample: _Resample) -> Estimate:
    losses = (p - ok) ** 2
    sums, doubt = resample.sums(losses)[:, 0], resample.doubt()
    sizes = resample.sizes + doubt
    return _estimate(float(losses.mean()), sums / sizes, (sums + doubt) / sizes)


def _ece(p: Numbers, ok: Flags, bins: Clusters, resample: _Resample) -> Estimate:
    gaps = np.bincount(bins, p - ok, BINS) / len(p)
    drawn, doubt = resample.sums(p - ok, bins, BINS), resample.doubt()
    value = float(np.abs(gaps).sum())
    # Noise only ever adds to an ECE, so the low end takes off all that noise could have added.
    noise = np.abs(drawn / resample.sizes[:, None] - gaps).sum(axis=1)
    return _estimate(value, value - noise, (np.abs(drawn).sum(axis=1) + doubt) / (resample.sizes + doubt))


def _risk_coverage(p: Numbers, ok: Flags, clusters: Clusters) -> list[Point]:
    sureness, wrong = np.round(np.abs(p - 0.5), 9), (p >= 0.5) != ok
    points = []
    # A cut never parts cases of equal probability.
    for cut in np.unique(np.quantile(sureness, np.linspace(0, 0.95, 39), method="lower"))[::-1]:
        covered = sureness >= cut
        points.append(Point(float(covered.mean()), rate(wrong[covered], clusters[covered])))
    return points
