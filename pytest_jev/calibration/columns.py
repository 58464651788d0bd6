"""Observations as arrays."""

from collections.abc import Iterable

import numpy as np

from pytest_jev.calibration.evidence import Observation
from pytest_jev.calibration.rates import Clusters, Errors, Flags, Numbers, Rate, errors, rate
from pytest_jev.core.case import Case


class Columns:
    """In the order of the keys, which follows neither the judge nor the order of the tests."""

    def __init__(self, observations: Iterable[Observation]) -> None:
        self.observations = rows = sorted(observations, key=lambda each: each.verdict.case.key)
        self.clusters = clusters_of(each.verdict.case for each in rows)
        self.p = np.array([each.result and each.result.p_ok for each in rows], float)
        """NaN where the judge gave no probability."""
        self.scored: Flags = ~np.isnan(self.p)
        self.ok = np.array([each.ok is True for each in rows], bool)
        self.passed = np.array([each.status == "pass" for each in rows], bool)
        self.failed = np.array([each.status == "fail" for each in rows], bool)
        self.decides = any(each.ok is not None for each in rows)
        self.right: Flags = self.scored & ((self.p >= 0.5) == self.ok)
        """Whether the judge leans the right way or, where nothing decides, gives the very label."""
        self.answered = self.scored
        if not self.decides:
            self.answered = np.array([each.result and each.result.reason is None for each in rows], bool)
            self.right = np.array([each.result and each.result.answer == each.label for each in rows], bool)

    def errors(self) -> Errors:
        return errors(self.ok, self.passed, self.failed, self.clusters)

    def with_p_ok(self) -> tuple[Numbers, Flags, Clusters]:
        return self.p[self.scored], self.ok[self.scored], self.clusters[self.scored]

    def accuracy(self) -> Rate:
        """Of the cases on which the judge did not abstain."""
        return rate(self.right[self.answered], self.clusters[self.answered])


def clusters_of(cases: Iterable[Case]) -> Clusters:
    """Cases that share a group, or an id across runs, are not independent."""
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(case.group or case.id, len(numbers)) for case in cases], np.intp)
