"""The figures that the labels give for one check, for all its cases and for each tag and group."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from pytest_jev.calibration.labels import CheckRecord, Observation, judge_status
from pytest_jev.calibration.metrics import (
    ALPHA,
    Clusters,
    Errors,
    Rate,
    Scores,
    clusters_of,
    errors,
    rate,
    scores,
)
from pytest_jev.calibration.thresholds import Certificate, certify
from pytest_jev.config.settings import Settings
from pytest_jev.core.case import Label
from pytest_jev.core.thresholds import Thresholds

ENOUGH_FAIR_LABELS = 30
"""With fewer fair labels than this, the figures use the other labels too."""
CONFIDENT = 0.8
MAX_SLICES = 100
"""The most tags, and the most groups, that are listed. Those with the most errors come first."""
SMALLEST_GROUP = 5
_CLEAR_GAP = 0.05


class Sample:
    """Observations as columns. They are sorted by key, an order that does not depend on the judge."""

    def __init__(self, observations: Iterable[Observation]) -> None:
        self.observations = sorted(observations, key=lambda each: each.verdict.case.key)
        self.clusters = clusters_of(each.verdict.case for each in self.observations)
        self.decides = any(each.ok is not None for each in self.observations)
        self.ok = [each.ok is True for each in self.observations]
        self.statuses = [each.status for each in self.observations]
        self.right = [_is_right(each) for each in self.observations]

    def errors(self) -> Errors:
        return errors(self.ok, self.statuses, self.clusters)

    def scored(self) -> tuple[list[float], list[bool], list[int]]:
        """The `p_ok`, the class and the cluster of each case that has a `p_ok`."""
        p = [each.p_ok for each in self.observations]
        has_p = [value is not None for value in p]
        present = [value for value in p if value is not None]
        return present, list(compress(self.ok, has_p)), list(compress(self.clusters, has_p))

    def accuracy(self, rows: Sequence[int], clusters: Clusters) -> Rate:
        """The share of right answers in `rows`, leaving out those on which the judge abstained."""
        answered = [self.right[row] is not None for row in rows]
        hits = [bool(self.right[row]) for row in compress(rows, answered)]
        return rate(hits, list(compress(clusters, answered)))

    def error_rates(self, rows: Sequence[int], clusters: Clusters, alpha: float = ALPHA) -> dict[str, Rate]:
        if not self.decides:
            return {"wrong_answer": rate([not self.right[row] for row in rows], clusters, alpha)}
        ok = [self.ok[row] for row in rows]
        return errors(ok, [self.statuses[row] for row in rows], clusters, alpha)._asdict()


def _is_right(observation: Observation) -> bool | None:
    """Whether the judge leans the right way or, if the check only classifies, gives the label itself."""
    result = observation.result
    if result is None or result.reason is not None:
        return None
    if result.p_ok is None:
        return result.answer == observation.label
    return (result.p_ok >= 0.5) == observation.ok


class SliceGap(NamedTuple):
    """An error rate that is clearly higher inside a slice than among the other cases."""

    figure: str
    """wrong_pass, wrong_fail, review or, for a check that only classifies, wrong_answer."""
    inside: Rate
    outside: Rate


class Slice(NamedTuple):
    kind: str
    """tag or group."""
    name: str
    n: int
    accuracy: Rate
    errors: Errors | None
    worse: list[SliceGap]


@dataclass(frozen=True, kw_only=True)
class Measured:
    """A check's figures. One that only classifies has no `scores`, `errors` or `certificate`."""

    sample: Sample
    """The labels behind the figures."""
    is_fair: bool
    """Whether those were chosen without regard to the judge's answer."""
    excluded: Counter[str]
    """How many labels certify nothing, by reason."""
    accuracy: Rate
    confusion: dict[Label, dict[Label, int]] | None
    """Counts by label, and then by the judge's likeliest answer."""
    disagreements: list[Observation]
    slices: list[Slice]
    scores: Scores | None
    errors: Errors | None
    certificate: Certificate | None

    @property
    def n(self) -> int:
        return self.accuracy.total

    def review_share_at(self, thresholds: Thresholds) -> float:
        p = [each.p_ok for each in self.sample.observations]
        return sum(value is None or thresholds.status(value) == "review" for value in p) / len(p)


def sample_for_figures(observations: Iterable[Observation]) -> tuple[Sample, bool]:
    """The observations to measure on, and whether they are a fair sample."""
    every = list(observations)
    fair = [each for each in every if not each.excluded]
    if len(fair) >= min(ENOUGH_FAIR_LABELS, len(every)):
        return Sample(fair), True
    return Sample(every), False


def measure(record: CheckRecord, settings: Settings) -> Measured:
    """The figures of a check that has at least one label."""
    every = record.labelled.values()
    sample, is_fair = sample_for_figures(every)
    p, ok, clusters = sample.scored()
    certificate = None
    if record.check.acceptable:
        fair = (p, ok, clusters) if is_fair else Sample(each for each in every if not each.excluded).scored()
        certificate = certify(*fair, settings.risk, settings.thresholds, _suspects(record))
    is_yes_or_no = record.check.type == "noul" and sample.decides
    disagreements = [each for each in every if _confidence_against_label(each) >= CONFIDENT]
    return Measured(
        sample=sample,
        is_fair=is_fair,
        excluded=Counter(each.excluded for each in every if each.excluded),
        accuracy=sample.accuracy(range(len(sample.ok)), sample.clusters),
        confusion=None if is_yes_or_no else _confusion(sample, record.check.options),
        disagreements=sorted(
            disagreements, key=lambda each: (-_confidence_against_label(each), each.case.id)
        ),
        slices=_slices(sample),
        scores=scores(p, ok, clusters) if p else None,
        errors=sample.errors() if sample.decides else None,
        certificate=certificate,
    )


def _suspects(record: CheckRecord) -> list[float]:
    """A failure that the judge missed may belong to any check, until someone says which."""
    missed = (answer for verdict, answer in record.unnamed.values() if judge_status(verdict) != "fail")
    return [answer.p_ok for answer in missed if answer.p_ok is not None]


def _confusion(sample: Sample, options: Sequence[Label]) -> dict[Label, dict[Label, int]] | None:
    pairs = Counter((each.label, each.result.answer) for each in sample.observations if each.result)
    matrix = {label: {answer: pairs[label, answer] for answer in options} for label in options}
    return matrix if any(any(row.values()) for row in matrix.values()) else None


def _confidence_against_label(observation: Observation) -> float:
    result = observation.result
    if result is None or result.reason is not None:
        return 0.0
    if result.p_ok is not None:
        return round(1 - result.p_ok, 9) if observation.ok else result.p_ok
    return 0.0 if result.answer == observation.label else max(result.probabilities.values())


def _slices(sample: Sample) -> list[Slice]:
    tags = defaultdict(list)
    groups = defaultdict(list)
    for row, observation in enumerate(sample.observations):
        case = observation.verdict.case
        for tag in case.tags:
            tags[tag].append(row)
        if case.group:
            groups[case.group].append(row)
    large_groups = {name: rows for name, rows in groups.items() if len(rows) >= SMALLEST_GROUP}
    if not tags and not large_groups:
        return []
    overall = sample.error_rates(range(len(sample.ok)), sample.clusters)
    found = []
    for kind, members in (("tag", tags), ("group", large_groups)):
        mistakes = {name: sum(not sample.right[row] for row in rows) for name, rows in members.items()}
        for name in sorted(members, key=lambda name: (-mistakes[name], name))[:MAX_SLICES]:
            found.append(_slice(sample, kind, name, members[name], overall, len(members)))
    return sorted(found, key=lambda each: (not each.worse, each.kind != "tag", each.accuracy.high, each.name))


def _slice(
    sample: Sample, kind: str, name: str, rows: list[int], overall: dict[str, Rate], rivals: int
) -> Slice:
    # The question is about this one group, so its cases count as independent.
    clusters = rows if kind == "group" else [sample.clusters[row] for row in rows]
    rates = sample.error_rates(rows, clusters)
    worse = []
    for figure, inside in rates.items():
        others = overall[figure].total - inside.total
        elsewhere = (overall[figure].hits - inside.hits) / max(others, 1)
        if inside.low <= elsewhere or (inside.share or 0) - elsewhere < _CLEAR_GAP:
            continue
        # The more slices there are, the likelier one is to look bad by chance, so its interval is widened.
        widened = sample.error_rates(rows, clusters, ALPHA / rivals)[figure]
        if widened.low <= elsewhere:
            continue
        rest = sorted(set(range(len(sample.ok))).difference(rows))
        outside = sample.error_rates(rest, [sample.clusters[row] for row in rest])[figure]
        if widened.low > outside.high:
            worse.append(SliceGap(figure, inside, outside))
    slice_errors = Errors(**rates) if sample.decides else None
    return Slice(kind, name, len(rows), sample.accuracy(rows, clusters), slice_errors, worse)
