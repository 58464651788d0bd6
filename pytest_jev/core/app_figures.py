"""The time, tokens and cost of the app under test, as against those of the judge."""

from collections.abc import Sequence
from math import ceil, fsum
from typing import NamedTuple

from pytest_jev.core.run import Entry


class Figures(NamedTuple):
    """One kind of figure over many cases."""

    values: list[float]
    """In ascending order."""
    missing: int
    """How many cases have none."""

    @property
    def mean(self) -> float | None:
        return fsum(self.values) / len(self.values) if self.values else None

    def percentile(self, percent: int) -> float | None:
        """The smallest value that so many percent of all do not exceed."""
        return self.values[ceil(len(self.values) * percent / 100) - 1] if self.values else None


class AppFigures(NamedTuple):
    seconds: Figures
    """For each call of the app, so that a slow sample or turn is not averaged away."""
    tokens: Figures
    cost: Figures
    """Both are for a case: the sum over its turns, and the mean over its samples."""

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "AppFigures":
        seconds, tokens, cost = ([read(entry) for entry in entries] for read in (_seconds, _tokens, _cost))
        return cls(_figures(seconds), _figures(tokens), _figures(cost))


def _figures(by_case: Sequence[list[float]]) -> Figures:
    return Figures(sorted(value for values in by_case for value in values), by_case.count([]))


def _seconds(entry: Entry) -> list[float]:
    calls = [output.case.latency for output in entry.outputs if output.case.latency is not None]
    return calls or ([] if entry.case.latency is None else [entry.case.latency])


def _tokens(entry: Entry) -> list[float]:
    usage = entry.case.app_usage
    if usage is None or usage.input_tokens is None or usage.output_tokens is None:
        return []
    return [usage.input_tokens + usage.output_tokens]


def _cost(entry: Entry) -> list[float]:
    usage = entry.case.app_usage
    return [] if usage is None or usage.cost is None else [usage.cost]
