"""Pairs the cases of two runs, and tests the difference."""

from pytest_jev.core.case import Case
from pytest_jev.core.text import digest, to_json


def asked(case: Case) -> str | None:
    """A hash of everything but the output, which stays when the app writes something else."""
    fields = {name: value for name, value in case.state.items() if name != "output"}
    return digest(to_json(fields)) if fields else None


def chance_of_drop(worse: int, better: int) -> float:
    """McNemar's exact one-sided p-value: that so many of the flipped cases get worse by luck alone."""
    if not worse:
        return 1.0
    from scipy.special import bdtr

    return float(bdtr(better, worse + better, 0.5))


def chance_of_difference(one_way: int, other_way: int) -> float:
    """The two-sided p-value, for when either run could be the better one."""
    return min(1.0, 2 * chance_of_drop(max(one_way, other_way), min(one_way, other_way)))
