"""The test for two runs of the same cases."""


def chance_of_drop(worse: int, better: int) -> float:
    """McNemar's exact one-sided p-value: that so many of the flipped cases get worse by luck alone."""
    if not worse:
        return 1.0
    from scipy.special import bdtr

    return float(bdtr(better, worse + better, 0.5))


def chance_of_difference(one_way: int, other_way: int) -> float:
    """The two-sided p-value, for when either run could be the better one."""
    return min(1.0, 2 * chance_of_drop(max(one_way, other_way), min(one_way, other_way)))
