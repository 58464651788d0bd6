"""The figures against scikit-learn, and the promises against simulated judges."""

import numpy as np
import pytest
from scipy import stats
from sklearn.calibration import calibration_curve
from sklearn.metrics import brier_score_loss, roc_auc_score

from pytest_jev.calibration import metrics, thresholds
from pytest_jev.calibration.thresholds import labels_needed
from pytest_jev.core.thresholds import Thresholds


def on_lists(function):
    """The package takes plain lists, and the simulations make arrays."""
    return lambda *args: function(*(each.tolist() if isinstance(each, np.ndarray) else each for each in args))


certify, rate, scores = map(on_lists, (thresholds.certify, metrics.rate, metrics.scores))


def calibrated(random, n):
    p = random.beta(0.2, 0.2, n).round(9)
    return p, random.random(n) < p, np.arange(n)


def rounded(random, n):
    p, ok, clusters = calibrated(random, n)
    return p.round(2), ok, clusters


def overconfident(random, n):
    p = random.beta(0.5, 0.5, n)
    return (p**3 / (p**3 + (1 - p) ** 3)).round(9), random.random(n) < p, np.arange(n)


def grouped(random, n):
    """Five cases to a source, which decides most of both the truth and the answer."""
    clusters = np.arange(n) // 5
    ok = (random.random(n // 5) < 0.6)[clusters]
    logit = np.where(ok, 2, -2) + random.normal(0, 2, n // 5)[clusters] + random.normal(0, 0.3, n)
    return (1 / (1 + np.exp(-logit))).round(9), ok, clusters


class Population:
    def __init__(self, judge):
        p, ok, _ = judge(np.random.default_rng(99), 1_000_000)
        self.good, self.bad = np.sort(p[ok]), np.sort(p[~ok])

    def wrong(self, pass_at, fail_at):
        passes = 0 if pass_at is None else 1 - np.searchsorted(self.bad, pass_at) / len(self.bad)
        side = "left" if fail_at == pass_at else "right"
        return passes, 0 if fail_at is None else np.searchsorted(self.good, fail_at, side) / len(self.good)

    def with_decisions(self, pass_at, fail_at):
        doubtful = (
            np.searchsorted(p, pass_at) - np.searchsorted(p, fail_at, "right") for p in (self.good, self.bad)
        )
        return 1 - max(0, sum(doubtful)) / (len(self.good) + len(self.bad))


@pytest.mark.parametrize("judge", [calibrated, rounded, overconfident, grouped])
def test_figures_match_scikit_learn(judge):
    p, ok, clusters = judge(np.random.default_rng(1), 2000)
    found = scores(p, ok, clusters)
    assert found.auroc.value == pytest.approx(roc_auc_score(ok, p))
    assert found.brier.value == pytest.approx(brier_score_loss(ok, p))
    shares, means = calibration_curve(ok, p, n_bins=10)
    assert [each.acceptable.share for each in found.reliability] == pytest.approx(shares)
    sizes = [each.acceptable.total for each in found.reliability]
    assert found.ece.value == pytest.approx(np.average(abs(shares - means), weights=sizes))
    assert found.risk_coverage[-1].risk.share == pytest.approx(np.mean((p >= 0.5) != ok))


def test_bins_are_closed_on_the_right():
    p = np.array([0, 0.1, 0.3, 0.31, 0.7, 1])
    bins = scores(p, p > 0.5, np.arange(6)).reliability
    assert {each.end: each.acceptable.total for each in bins} == {0.1: 2, 0.3: 1, 0.4: 1, 0.7: 1, 1.0: 1}


@pytest.mark.parametrize("judge", [calibrated, rounded, overconfident, grouped])
@pytest.mark.slow
def test_each_promise_breaks_in_at_most_one_draw_in_twenty(judge):
    random, population = np.random.default_rng(2), Population(judge)
    draws = [certify(*judge(random, 1000), 0.05, Thresholds()).thresholds for _ in range(2000)]
    assert np.mean([None not in each for each in draws]) > 0.9
    broken = np.mean(np.array([population.wrong(*each) for each in draws]) > 0.05, axis=0)
    assert broken.max() <= 0.05


@pytest.mark.slow
def test_ignoring_groups_would_break_the_promise():
    random, population = np.random.default_rng(2), Population(grouped)
    draws = [certify(*grouped(random, 1000)[:2], np.arange(1000), 0.05, Thresholds()) for _ in range(300)]
    assert np.mean([population.wrong(*each.thresholds)[0] > 0.05 for each in draws]) > 0.1


@pytest.mark.slow
def test_the_promise_is_not_kept_by_refusing():
    random, population = np.random.default_rng(3), Population(calibrated)
    best = population.with_decisions(np.quantile(population.bad, 0.95), np.quantile(population.good, 0.05))
    draws = [certify(*calibrated(random, 1000), 0.05, Thresholds()).thresholds for _ in range(500)]
    assert np.mean([population.with_decisions(*each) for each in draws]) >= 0.85 * best


def test_labels_needed():
    assert [labels_needed(risk) for risk in (0.1, 0.05, 0.02, 0.01)] == [29, 59, 149, 299]


@pytest.mark.parametrize(
    ("bad", "good", "expected"),
    [
        ([0.3] * 59, [0.7] * 59, (0.5, 0.5)),
        ([0.3] * 58, [0.95] * 59, (None, 0.79)),
        ([0.02] * 59, [0.7] * 58, (0.21, None)),
        ([0.1] * 58 + [0.9], [0.95] * 58 + [0.4], (0.91, 0.39)),
        ([0.1] * 58 + [1.0], [0.95] * 58 + [0.0], (None, None)),
        ([0.1] * 58 + [0.99991], [0.99999] * 58 + [0.4], (0.99992, 0.39)),
    ],
)
def test_where_the_thresholds_go(bad, good, expected):
    p = np.array(bad + good)
    ok = np.arange(len(p)) >= len(bad)
    assert certify(p, ok, np.arange(len(p)), 0.05, Thresholds()).thresholds == expected


@pytest.mark.parametrize(("judge", "n"), [(calibrated, 40), (overconfident, 200), (grouped, 200)])
def test_intervals_cover_the_truth(judge, n):
    random = np.random.default_rng(4)
    p, ok, _ = judge(random, 200_000)
    ece = np.abs(np.bincount(np.maximum(np.ceil(p * 10).astype(int), 1), p - ok)).sum() / len(p)
    truths = roc_auc_score(ok, p), brier_score_loss(ok, p), ece, np.mean((p >= 0.5) == ok)
    covered = []
    for _ in range(100):
        p, ok, clusters = judge(random, n)
        found = [*scores(p, ok, clusters)[:3], rate((p >= 0.5) == ok, clusters)]
        covered.append([each.low <= truth <= each.high for each, truth in zip(found, truths, strict=True)])
    assert np.mean(covered, axis=0).min() >= 0.9


def test_a_few_perfect_labels_leave_doubt():
    ok = np.arange(10) < 5
    found = scores(ok.astype(float), ok, np.arange(10))
    assert found.auroc.low < 0.8
    assert min(found.brier.high, found.ece.high) > 0.1


@pytest.mark.parametrize("total", [1, 2, 7, 182, 100_000])
@pytest.mark.parametrize("alpha", [0.05, 0.0001])
def test_rates_match_scipy(total, alpha):
    for hits in {0, 1, total // 26, total // 2, total - 1, total}:
        exact = stats.binomtest(hits, total).proportion_ci(1 - alpha)
        found = rate(np.arange(total) < hits, None, alpha)
        assert (found.low, found.high) == pytest.approx((exact.low, exact.high), rel=1e-5, abs=1e-10)


@pytest.mark.slow
def test_the_intervals_are_as_wide_as_those_of_a_bootstrap():
    random = np.random.default_rng(5)
    p, ok, clusters = overconfident(random, 1000)
    found = scores(p, ok, clusters)
    resamples = [random.integers(0, 1000, 1000) for _ in range(200)]
    for estimate, score in ((found.auroc, roc_auc_score), (found.brier, brier_score_loss)):
        spread = np.std([score(ok[rows], p[rows]) for rows in resamples])
        assert estimate.high - estimate.low == pytest.approx(3.92 * spread, rel=0.2)
