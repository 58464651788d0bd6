"""Rates and scores of a judge, with 95% intervals that stay honest for few cases and for related ones."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress
from math import ceil, exp, floor, fsum, lgamma, log, log1p, pi, sqrt
from typing import NamedTuple

from pytest_jev.core.case import Case

ALPHA = 0.05
BINS = 10
Clusters = Sequence[int]
"""A number for each case, which is the same for cases that share a source."""

_COVERAGE_STEPS = 40
_ENOUGH_TO_ESTIMATE = 5
_PRECISION = 1e-12


class Rate(NamedTuple):
    """`hits` out of `total` cases, with an interval for the true share."""

    hits: int
    total: int
    low: float = 0.0
    high: float = 1.0

    @property
    def share(self) -> float | None:
        return self.hits / self.total if self.total else None


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Errors(NamedTuple):
    """What thresholds make of labelled cases. The first two are shares of one class, `review` of all."""

    wrong_pass: Rate
    wrong_fail: Rate
    review: Rate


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
    """It is None unless both classes are labelled."""
    brier: Estimate
    ece: Estimate
    reliability: list[Bin]
    risk_coverage: list[Point]


def clusters_of(cases: Iterable[Case]) -> list[int]:
    """Cases that share a group, or an id across runs, are not independent and get the same number."""
    numbers: dict[str, int] = {}
    return [numbers.setdefault(case.group or case.id, len(numbers)) for case in cases]


def rate(hits: Sequence[bool], clusters: Clusters | None = None, alpha: float = ALPHA) -> Rate:
    """The Clopper-Pearson interval, on the effective number of cases (Korn and Graubard, 1998)."""
    count = int(sum(hits))
    total = len(hits)
    if not total:
        return Rate(0, 0)
    n = effective_sample_size(hits, clusters)
    k = n * count / total
    low = _beta_quantile(alpha / 2, k, n - k + 1) if count else 0.0
    high = _beta_quantile(1 - alpha / 2, k + 1, n - k) if count < total else 1.0
    return Rate(count, total, low, high)


def effective_sample_size(hits: Sequence[bool], clusters: Clusters | None) -> float:
    """The number of independent cases that would measure a share as well as these do."""
    total = len(hits)
    if clusters is None or len(set(clusters)) == total:
        return total
    sizes = Counter(clusters)
    squared_sizes = sum(size * size for size in sizes.values())
    # This holds if the cases of each cluster are all alike. With few hits, nothing shows that they are not.
    least = total**2 / squared_sizes
    count = sum(hits)
    if min(count, total - count, len(sizes)) < _ENOUGH_TO_ESTIMATE:
        return least
    share = count / total
    # The sum over clusters of (hits - share * size) squared, multiplied out to skip the clusters with no hit.
    hit = Counter(compress(clusters, hits))
    spread = share**2 * squared_sizes + sum(n * (n - 2 * share * sizes[each]) for each, n in hit.items())
    variance = max(spread, _PRECISION) * len(sizes) / (len(sizes) - 1) / total**2
    return min(max(share * (1 - share) / variance, least), total)


def _variance_of_sum(residuals: Iterable[float], clusters: Iterable[int]) -> float:
    """The cluster-robust variance of a sum, from what each case adds beyond the average."""
    sums: dict[int, float] = {}
    for residual, cluster in zip(residuals, clusters, strict=True):
        sums[cluster] = sums.get(cluster, 0.0) + residual
    return sum(each * each for each in sums.values())


def _bounded_estimate(value: float, variance: float, units: int) -> Estimate:
    """An interval for a mean between 0 and 1 that rests on `units` independent cases or clusters.

    Each end counts one more case that is as extreme as can be, so a few perfect labels still show doubt.
    For a mean of zeros and ones, this is exactly the Clopper-Pearson interval.
    """
    low = 1 - _upper_end(1 - value, variance, units)
    return Estimate(value, min(low, value), max(_upper_end(value, variance, units), value))


def _upper_end(value: float, variance: float, units: int) -> float:
    """Fits a beta distribution to the mean and variance of a Bayesian bootstrap with one more case at 1."""
    mean = (value * units + 1) / (units + 1)
    if mean > 1 - 1e-9:
        return 1.0
    squares = variance * units**2 + units * (value - mean) ** 2 + (1 - mean) ** 2
    concentration = max(mean * (1 - mean) * (units + 1) * (units + 2) / squares - 1, 1)
    return _beta_quantile(1 - ALPHA / 2, mean * concentration, (1 - mean) * concentration)


def errors(ok: Sequence[bool], statuses: Sequence[str], clusters: Clusters, alpha: float = ALPHA) -> Errors:
    bad = [not each for each in ok]
    passed = [status == "pass" for status in compress(statuses, bad)]
    failed = [status == "fail" for status in compress(statuses, ok)]
    return Errors(
        wrong_pass=rate(passed, list(compress(clusters, bad)), alpha),
        wrong_fail=rate(failed, list(compress(clusters, ok)), alpha),
        review=rate([status not in ("pass", "fail") for status in statuses], clusters, alpha),
    )


def scores(p: Sequence[float], ok: Sequence[bool], clusters: Clusters) -> Scores:
    """The scores of at least one case, from each one's `p_ok` and whether it is acceptable."""
    rows_by_bin = defaultdict(list)
    for row, value in enumerate(p):
        # The product is rounded because 0.3 * 10 is just above 3.
        rows_by_bin[max(ceil(round(value * BINS, 9)) - 1, 0)].append(row)
    reliability = [
        Bin(
            start=number / BINS,
            end=(number + 1) / BINS,
            mean_p_ok=fsum(p[row] for row in rows) / len(rows),
            acceptable=rate([ok[row] for row in rows], [clusters[row] for row in rows]),
        )
        for number, rows in sorted(rows_by_bin.items())
    ]
    return Scores(
        auroc=_auroc(p, ok, clusters),
        brier=_brier(p, ok, clusters),
        ece=_ece(p, ok, clusters, list(rows_by_bin.values())),
        reliability=reliability,
        risk_coverage=_risk_coverage(p, ok, clusters),
    )


def _auroc(p: Sequence[float], ok: Sequence[bool], clusters: Clusters) -> Estimate | None:
    """The variance is DeLong's, summed within clusters (Obuchowski, 1997)."""
    not_ok = [not each for each in ok]
    good = sorted(compress(p, ok))
    bad = sorted(compress(p, not_ok))
    if not good or not bad:
        return None
    # Each case's share of the pairs with the other class that are in the right order.
    in_order = [
        _share_below(bad, value) if is_ok else 1 - _share_below(good, value)
        for value, is_ok in zip(p, ok, strict=True)
    ]
    area = fsum(compress(in_order, ok)) / len(good)
    residuals = (
        (share - area) / len(good if is_ok else bad) for share, is_ok in zip(in_order, ok, strict=True)
    )
    units = min(len(set(compress(clusters, ok))), len(set(compress(clusters, not_ok))))
    return _bounded_estimate(area, _variance_of_sum(residuals, clusters), units)


def _share_below(ordered: Sequence[float], value: float) -> float:
    """A tie counts as half."""
    return (bisect_left(ordered, value) + bisect_right(ordered, value)) / (2 * len(ordered))


def _brier(p: Sequence[float], ok: Sequence[bool], clusters: Clusters) -> Estimate:
    losses = [(value - is_ok) ** 2 for value, is_ok in zip(p, ok, strict=True)]
    mean = fsum(losses) / len(losses)
    variance = _variance_of_sum((loss - mean for loss in losses), clusters) / len(losses) ** 2
    return _bounded_estimate(mean, variance, len(set(clusters)))


def _ece(p: Sequence[float], ok: Sequence[bool], clusters: Clusters, bins: Sequence[list[int]]) -> Estimate:
    value = 0.0
    deviations = []
    for rows in bins:
        gaps = [(p[row] - ok[row]) / len(p) for row in rows]
        value += abs(fsum(gaps))
        deviations.append(sqrt(_variance_of_sum(gaps, (clusters[row] for row in rows))))
    variance = fsum(deviation**2 for deviation in deviations)
    # Noise only ever adds to an ECE, so the low end takes off all that it could have added. That is a sum
    # of half-normal errors, one for each bin, and this is its mean plus two standard deviations.
    noise = sqrt(2 / pi) * fsum(deviations) + 2 * sqrt((1 - 2 / pi) * variance)
    high = _bounded_estimate(value, variance, len(set(clusters))).high
    return Estimate(value, max(0.0, value - noise), high)


def _risk_coverage(p: Sequence[float], ok: Sequence[bool], clusters: Clusters) -> list[Point]:
    doubt = [round(0.5 - abs(value - 0.5), 9) for value in p]
    surest_first = sorted(range(len(p)), key=doubt.__getitem__)
    wrong = [(p[row] >= 0.5) != ok[row] for row in surest_first]
    ordered_clusters = [clusters[row] for row in surest_first]
    doubt.sort()
    # A cut never separates cases that the judge is equally sure of.
    counts = {
        bisect_right(doubt, doubt[ceil(len(p) * step / _COVERAGE_STEPS) - 1])
        for step in range(2, _COVERAGE_STEPS + 1)
    }
    return [Point(n / len(p), rate(wrong[:n], ordered_clusters[:n])) for n in sorted(counts)]


def just_above(value: float, others: Iterable[float] = ()) -> float:
    """The roundest number above `value` that is not above any of the `others` that exceed `value`."""
    following = min((other for other in others if other > value), default=1.0)
    for digits in range(2, 10):
        scale = 10**digits
        above = (floor(round(value * scale, 9 - digits)) + 1) / scale
        if above <= following:
            break
    return float(above)


def _beta_cdf(x: float, a: float, b: float) -> float:
    """The regularized incomplete beta function, by its continued fraction (DLMF 8.17.22)."""
    if not 0 < x < 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):
        # The fraction converges quickly only below the mode.
        return 1 - _beta_tail(1 - x, b, a)
    return _beta_tail(x, a, b)


def _beta_tail(x: float, a: float, b: float) -> float:
    fraction = 1.0
    # Lentz's method multiplies the fraction by the ratios of successive numerators and denominators.
    numerators = 1.0
    denominators = 0.0
    for step in range(1, 100_000):
        m = step // 2
        term = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term *= x / ((a + step - 1) * (a + step))
        numerators = (1 + term / numerators) or _PRECISION
        denominators = 1 / ((1 + term * denominators) or _PRECISION)
        fraction *= numerators * denominators
        if abs(numerators * denominators - 1) < _PRECISION:
            break
    return _beta_density(x, a, b) * x * (1 - x) / (a * fraction)


def _beta_density(x: float, a: float, b: float) -> float:
    return exp((a - 1) * log(x) + (b - 1) * log1p(-x) + lgamma(a + b) - lgamma(a) - lgamma(b))


@lru_cache(maxsize=1024)
def _beta_quantile(share: float, a: float, b: float) -> float:
    """The inverse of `_beta_cdf`, by Newton's method. A step that would overshoot bisects instead."""
    low, high = _PRECISION, 1 - _PRECISION
    x = min(max(a / (a + b), low), high)
    for _ in range(100):
        error = _beta_cdf(x, a, b) - share
        if abs(error) < 1e-10 or high - low < _PRECISION:
            break
        if error > 0:
            high = x
        else:
            low = x
        x -= error / (_beta_density(x, a, b) or _PRECISION)
        if not low < x < high:
            x = (low + high) / 2
    return x
