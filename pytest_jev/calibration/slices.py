"""The figures for each tag and group, and which of them are clearly worse than the rest."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pytest_jev.calibration.columns import Columns
from pytest_jev.calibration.rates import ALPHA, Clusters, Errors, Rate, errors, rate

MOST = 100
"""Of each kind. Those with the most errors come first."""
SMALLEST_GROUP = 5
_CLEAR_GAP = 0.05


class RunIssue(NamedTuple):
    figure: str
    """wrong_pass, wrong_fail, review or, for a check that only classifies, wrong_answer."""
    inside: Rate
    outside: Rate


class Slice(NamedTuple):
    kind: str
    name: str
    n: int
    accuracy: Rate
    errors: Errors | None
    worse: list[RunIssue]


def slices(columns: Columns) -> list[Slice]:
    tags, groups = defaultdict(list), defaultdict(list)
    for row, observation in enumerate(columns.observations):
        case = observation.verdict.case
        for tag in case.tags:
            tags[tag].append(row)
        if case.group:
            groups[case.group].append(row)
    large = {name: rows for name, rows in groups.items() if len(rows) >= SMALLEST_GROUP}
    found, wrong, overall = [], (~columns.right).tolist(), _figures(columns, slice(None), columns.clusters)
    for kind, members in (("tag", tags), ("group", large)):
        ranked = sorted(members, key=lambda name: (-sum(map(wrong.__getitem__, members[name])), name))
        for name in ranked[:MOST]:
            rows = np.array(members[name])
            # A group is asked about by itself, so its cases are the units.
            units = np.arange(len(rows)) if kind == "group" else columns.clusters[rows]
            answered, figures = columns.answered[rows], _figures(columns, rows, units)
            accuracy = rate(columns.right[rows][answered], units[answered])
            # The more slices there are, the likelier one is to look bad by chance.
            strict = _figures(columns, rows, units, ALPHA / len(members))
            worse = [RunIssue(n, figures[n], rest) for n, rest in _worse(columns, rows, strict, overall)]
            found.append(
                Slice(kind, name, len(rows), accuracy, Errors(**figures) if columns.decides else None, worse)
            )
    return sorted(found, key=lambda each: (not each.worse, each.kind != "tag", each.accuracy.high, each.name))


def _figures(
    columns: Columns, rows: Clusters | slice, units: Clusters, alpha: float = ALPHA
) -> dict[str, Rate]:
    if columns.decides:
        return errors(columns.ok[rows], columns.passed[rows], columns.failed[rows], units, alpha)._asdict()
    return {"wrong_answer": rate(~columns.right[rows], units, alpha)}


def _worse(
    columns: Columns, rows: Clusters, inside: dict[str, Rate], overall: dict[str, Rate]
) -> Iterator[tuple[str, Rate]]:
    """The figures that are clearly worse in `rows`, each with its value among the other cases."""
    for name, ours in inside.items():
        elsewhere = (overall[name].hits - ours.hits) / max(overall[name].total - ours.total, 1)
        if ours.low > elsewhere and (ours.share or 0) - elsewhere >= _CLEAR_GAP:
            rest = np.delete(np.arange(len(columns.ok)), rows)
            if ours.low > (theirs := _figures(columns, rest, columns.clusters[rest])[name]).high:
                yield name, theirs
