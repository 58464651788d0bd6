"""The binomial distribution, for exact tests and intervals."""

from math import exp, fsum, lgamma, log, log1p


def chance_of_difference(one_way: int, other_way: int) -> float:
    """The two-sided p-value for so many changes in one direction and so many in the other."""
    return min(1.0, 2 * binomial_cdf(min(one_way, other_way), one_way + other_way, 0.5))


def binomial_cdf(k: int, n: int, p: float) -> float:
    """The probability of at most `k` successes in `n` tries that each succeed with probability `p`."""
    if k < 0:
        return 0.0
    if k >= n or p <= 0:
        return 1.0
    if p >= 1:
        return 0.0
    # The terms shrink away from the mean, so the tail on that side is summed until they no longer count.
    if k >= n * p:
        return 1.0 - _tail(range(k + 1, n + 1), n, p)
    return _tail(range(k, -1, -1), n, p)


def _tail(successes: range, n: int, p: float) -> float:
    terms: list[float] = []
    for k in successes:
        ways = lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
        terms.append(exp(ways + k * log(p) + (n - k) * log1p(-p)))
        if terms[-1] <= terms[0] * 1e-18:
            break
    return fsum(terms)
