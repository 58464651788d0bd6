"""What changed from run A to run B: the cases that broke or were mended, the Scores and the app's figures.

Statuses are taken as they stand, so a person's pass is a pass. A move to or from review says that the
judge's doubt changed. A short reply attracts less doubt, so such a move never makes a run the better one.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from pytest_jev.comparison.judges import JudgeComparison, compare_judges
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.app_figures import AppFigures
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.verdict import CheckResult
from pytest_jev.engine.baseline import (
    Lost,
    Pair,
    PairedTest,
    compare_runs,
    group_of,
    pair_entries,
    paired_test,
)
from pytest_jev.engine.gates import SIGNIFICANCE
from pytest_jev.engine.result import RunResult, assess_stored
from pytest_jev.store.labels import LabelledTexts

_LEAST_SCORE_CHANGE = 0.05


class Side(NamedTuple):
    """One of the two runs."""

    run: Run
    path: str
    result: RunResult
    app: AppFigures
    """Over the cases that have a verdict in both runs."""
    unpaired: int
    """How many of its cases the other run does not have."""


class ScoreChange(NamedTuple):
    """The mean level of one Score in each run, over the cases that have it in both."""

    name: str
    top_level: int
    a: float
    b: float
    test: PairedTest
    """Here `worse` counts the cases whose level fell, and `better` those whose level rose."""

    @property
    def is_clear(self) -> bool:
        """Whether more cases moved the way of the mean than chance explains, and by a visible amount."""
        agrees = (self.b - self.a) * (self.test.better - self.test.worse) > 0
        return agrees and self.test.p_either < SIGNIFICANCE and abs(self.b - self.a) >= _LEAST_SCORE_CHANGE


class Comparison(NamedTuple):
    a: Side
    b: Side
    pairs: list[Pair]
    """The cases that have a verdict in both runs."""
    failing: list[Pair]
    """Those that fail in B and did not in A, or failed in another way, or are only in B."""
    lost: list[Lost]
    """What has no verdict in B."""
    regained: list[Entry]
    """B's verdicts on the cases that got none in A."""
    errors: int
    """How many cases are in both runs, and lack a verdict in one of them or in both."""
    scores: list[ScoreChange]
    judges: JudgeComparison
    p_drop: float
    """The p-value of the baseline gate, with A as the baseline."""

    @property
    def worse(self) -> list[Pair]:
        return [pair for pair in self.pairs if change_of(pair) < 0]

    @property
    def mended(self) -> list[Pair]:
        return [pair for pair in self.pairs if change_of(pair) > 0]

    @property
    def doubts(self) -> list[Pair]:
        """The cases that moved to or from review, and do not fail in B."""
        return [pair for pair in self.pairs if pair.change and not change_of(pair)]

    @property
    def fails_less(self) -> str | None:
        """The run that clearly fails fewer cases, if one does however the doubtful and lost ones come out."""
        against_b = [(group_of(each.old), -1) for each in self.lost if each.old]
        against_b += ((group_of(pair.new), -1) for pair in self.failing if pair.old is None)
        if _is_clear_rise([*_changes(self.pairs), *against_b]):
            return "B"
        swapped = [
            Pair(pair.new, pair.old, pair.new.status, pair.old.status) for pair in self.pairs if pair.old
        ]
        against_a = [(group_of(entry), -1) for entry in self.regained]
        return "A" if _is_clear_rise([*_changes(swapped), *against_a]) else None


def change_of(pair: Pair) -> int:
    """-1 for a case that fails only in B, 1 for one that failed in A and passes in B, and otherwise 0."""
    if pair.new_status == "fail":
        return 0 if pair.old_status == "fail" else -1
    return int(pair.old_status == "fail" and pair.new_status == "pass")


def _changes(pairs: Iterable[Pair]) -> Iterator[tuple[Hashable, int]]:
    return ((group_of(pair.new), change_of(pair)) for pair in pairs)


def _is_clear_rise(changes: list[tuple[Hashable, int]]) -> bool:
    test = paired_test(changes)
    return test.p_either < SIGNIFICANCE and test.p_drop > 0.5


def compare(a: Run, b: Run, paths: Sequence[Path], settings: Settings) -> Comparison:
    in_a, in_b = a.first_tries(), b.first_tries()
    common = len(pair_entries(in_a, in_b))
    changes = compare_runs(in_a, in_b, b.issues)
    lost_from_a = [each for each in changes.lost if each.old is not None]
    regained = [each.old for each in compare_runs(in_b, in_a, a.issues).lost if each.old is not None]
    if not (common or lost_from_a or regained):
        raise UsageError("The two runs have no case in common, by id or by text.")

    pairs = [_as_it_stands(pair) for pair in changes.pairs]
    paired_a = [pair.old for pair in pairs if pair.old is not None]
    paired_b = [pair.new for pair in pairs]

    def side(run: Run, path: Path, paired: list[Entry], unpaired: int) -> Side:
        result = assess_stored(run, settings, [path], partial=True)
        return Side(run, relative_path(path), result, AppFigures.of(paired), unpaired)

    return Comparison(
        a=side(a, paths[0], paired_a, len(in_a) - common),
        b=side(b, paths[1], paired_b, len(in_b) - common),
        pairs=pairs,
        failing=list(map(_as_it_stands, changes.newly_failing)),
        lost=changes.lost,
        regained=regained,
        errors=common - len(pairs),
        scores=list(_scores(paired_a, paired_b)),
        judges=compare_judges(a, b, pairs, LabelledTexts(settings.store)),
        p_drop=changes.test.p_drop,
    )


def _as_it_stands(pair: Pair) -> Pair:
    return Pair(pair.old, pair.new, None if pair.old is None else pair.old.status, pair.new.status)


def _scores(in_a: Sequence[Entry], in_b: Sequence[Entry]) -> Iterator[ScoreChange]:
    """Scores are matched by their name and their wording, since other levels would be another scale."""
    levels: dict[_Scale, list[tuple[Hashable, float, float]]] = {}
    for old, new in zip(in_a, in_b, strict=True):
        before, after = _levels(old), _levels(new)
        for scale in before:
            if scale in after:
                levels.setdefault(scale, []).append((group_of(new), before[scale], after[scale]))
    for scale, cases in levels.items():
        test = paired_test((group, (after > before) - (after < before)) for group, before, after in cases)
        _, levels_a, levels_b = zip(*cases, strict=True)
        yield ScoreChange(scale.name, scale.top_level, fmean(levels_a), fmean(levels_b), test)


class _Scale(NamedTuple):
    name: str
    wording: str
    top_level: int


def _levels(entry: Entry) -> dict[_Scale, float]:
    """The level of each Score of a case, averaged over its samples or turns."""
    found: dict[_Scale, list[float]] = {}
    for output in entry.outputs:
        for name, result in output.checks.items():
            if result.check.type == "score" and (level := _level(result)) is not None:
                scale = _Scale(name, result.check.wording, len(result.check.options) - 1)
                found.setdefault(scale, []).append(level)
    return {scale: fmean(values) for scale, values in found.items()}


def _level(result: CheckResult) -> float | None:
    """The level that a person picked, or else the judge's expected level."""
    if result.ruling is not None and isinstance(result.ruling.label, int):
        return result.ruling.label
    probabilities = result.probabilities.values()
    return sum(level * p for level, p in enumerate(probabilities)) if probabilities else None
