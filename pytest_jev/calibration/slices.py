"""The figures for each tag and group, and which of them are clearly worse than the rest."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from pytest_jev.calibration.columns import Columns
from pytest_jev.calibration.rates import ALPHA, Errors, Rate, errors, rate

MOST = 100
"""Of each kind. Those with the most errors come first."""
SMALLEST_GROUP = 5
_CLEAR_GAP = 0.05


class Gap(NamedTuple):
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
    worse: list[Gap]


def slices(columns: Columns) -> list[Slice]:
    tags, groups = defaultdict(list), defaultdict(list)
    for row, observation in enumerate(columns.observations):
        case = observation.verdict.case
        for tag in case.tags:
            tags[tag].append(row)
        if case.group:
            groups[case.group].append(row)
    large = {name: rows for name, rows in groups.items() if len(rows) >= SMALLEST_GROUP}
    found = []
    for kind, members in (("tag", tags), ("group", large)):
        ranked = sorted(members, key=lambda name: (-int((~columns.right[members[name]]).sum()), name))
        # The more slices there are, the likelier one is to look bad by chance.
        found += [_slice(columns, kind, name, members[name], ALPHA / len(members)) for name in ranked[:MOST]]
    return sorted(found, key=lambda each: (not each.worse, each.kind != "tag", -each.n, each.name))


def _slice(columns: Columns, kind: str, name: str, members: list[int], alpha: float) -> Slice:
    rows, rest = np.array(members), np.ones(len(columns.ok), bool)
    rest[rows] = False
    # A group is asked about by itself, so its cases are the units.
    units = np.arange(len(rows)) if kind == "group" else columns.clusters[rows]
    answered = columns.answered[rows]
    accuracy, measured = rate(columns.right[rows][answered], units[answered]), None
    if columns.decides:
        inside = (columns.ok[rows], columns.passed[rows], columns.failed[rows], units)
        measured = errors(*inside)
        figures = list(
            zip(Errors._fields, measured, errors(*inside, alpha), columns.errors(rest), strict=True)
        )
    else:
        wrong = ~columns.right
        outside = rate(wrong[rest], columns.clusters[rest])
        figures = [("wrong_answer", rate(wrong[rows], units), rate(wrong[rows], units, alpha), outside)]
    worse = [
        Gap(figure, ours, theirs)
        for figure, ours, strict, theirs in figures
        if strict.low > theirs.high and (ours.share or 0) - (theirs.share or 0) >= _CLEAR_GAP
    ]
    return Slice(kind, name, len(rows), accuracy, measured, worse)
