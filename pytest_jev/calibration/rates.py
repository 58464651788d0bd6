"""Shares with exact intervals."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv

Flags = NDArray[np.bool_]
Numbers = NDArray[np.float64]
Clusters = NDArray[np.intp]
"""A number for each case, the same for cases that share a source."""

ALPHA = 0.05


class Rate(NamedTuple):
    hits: int
    total: int
    low: float = 0.0
    high: float = 1.0

    @property
    def share(self) -> float | None:
        return self.hits / self.total if self.total else None


def rate(hits: Flags, clusters: Clusters | None = None, alpha: float = ALPHA) -> Rate:
    """Clopper-Pearson, on as many independent cases as these are worth (Korn and Graubard)."""
    count, total = int(hits.sum()), len(hits)
    if not total:
        return Rate(0, 0)
    n = worth(hits, clusters)
    k = n * count / total
    low = float(betaincinv(k, n - k + 1, alpha / 2)) if count else 0.0
    high = float(betaincinv(k + 1, n - k, 1 - alpha / 2)) if count < total else 1.0
    return Rate(count, total, low, high)


def worth(hits: Flags, clusters: Clusters | None) -> float:
    """The number of independent cases that would measure a share as well as these do."""
    total = len(hits)
    if clusters is None or (sizes := np.bincount(clusters)).max() == 1:
        return total
    # What they are worth if each cluster is all one way. With few hits, nothing shows that it is not.
    least = total**2 / float((sizes**2).sum())
    share, groups = float(hits.mean()), np.count_nonzero(sizes)
    if min(hits.sum(), total - hits.sum()) < 5 or groups < 5:
        return least
    spread = float(((np.bincount(clusters, hits) - share * sizes) ** 2).sum()) * groups / (groups - 1)
    return float(np.clip(share * (1 - share) * total**2 / max(spread, 1e-12), least, total))


class Errors(NamedTuple):
    """What thresholds make of labelled cases."""

    wrong_pass: Rate
    wrong_fail: Rate
    review: Rate


def errors(ok: Flags, passed: Flags, failed: Flags, clusters: Clusters, alpha: float = ALPHA) -> Errors:
    return Errors(
        rate(passed[~ok], clusters[~ok], alpha),
        rate(failed[ok], clusters[ok], alpha),
        rate(~(passed | failed), clusters, alpha),
    )
