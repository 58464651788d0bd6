"""Everything that the labels say about one check."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pytest_jev.calibration.certify import Certificate, certify
from pytest_jev.calibration.columns import Columns
from pytest_jev.calibration.evidence import Evidence, Observation
from pytest_jev.calibration.rates import Errors, Rate, errors
from pytest_jev.calibration.scores import Scores, scores
from pytest_jev.calibration.slices import Slice, slices
from pytest_jev.calibration.truth import judged
from pytest_jev.config.settings import Settings
from pytest_jev.core.case import Label
from pytest_jev.core.thresholds import Thresholds

ENOUGH = 30
"""With fewer fair labels than this, the figures use the others too."""
CONFIDENT = 0.8


@dataclass(frozen=True, kw_only=True)
class Measured:
    name: str
    evidence: Evidence
    columns: Columns
    """The labels behind the figures."""
    fair: bool
    """Whether those are a fair sample."""
    flaws: Counter[str]
    accuracy: Rate
    confusion: dict[Label, dict[Label, int]] | None
    """By label, then by the judge's likeliest answer."""
    disagreements: list[Observation]
    slices: list[Slice]
    scores: Scores | None = None
    errors: Errors | None = None
    certificate: Certificate | None = None
    """None, like the two above, for a check that names nothing acceptable."""
    certified_errors: Errors | None = None
    """On the very labels that chose the thresholds."""

    @property
    def n(self) -> int:
        return self.accuracy.total

    @property
    def thresholds(self) -> Thresholds:
        return next(iter(self.evidence.thresholds), Thresholds())


def for_figures(observations: Iterable[Observation]) -> tuple[list[Observation], bool]:
    """The observations to measure on, and whether they are a fair sample."""
    every = list(observations)
    fair = [each for each in every if each.flaw is None]
    return (fair, True) if len(fair) >= min(ENOUGH, len(every)) else (every, False)


def measure(name: str, evidence: Evidence, settings: Settings) -> Measured:
    every = evidence.labelled.values()
    used, fair = for_figures(every)
    columns = Columns(used)
    certificate = certified_errors = None
    if evidence.check.acceptable:
        certificate = _certify(
            columns if fair else Columns(o for o in used if not o.flaw), evidence, settings
        )
        if certificate.thresholds != (None, None):
            pass_at, fail_at, _ = settings.thresholds.under(*certificate.thresholds, "")
            passed = columns.p >= pass_at
            certified_errors = errors(columns.ok, passed, ~passed & (columns.p <= fail_at), columns.clusters)
    return Measured(
        name=name,
        evidence=evidence,
        columns=columns,
        fair=fair,
        flaws=Counter(each.flaw for each in every if each.flaw),
        accuracy=columns.accuracy(),
        confusion=None if evidence.check.type == "noul" and columns.decides else _confusion(evidence, used),
        disagreements=sorted(
            (each for each in every if _sure_and_wrong(each) >= CONFIDENT),
            key=lambda each: (-_sure_and_wrong(each), each.case.id),
        ),
        slices=slices(columns),
        scores=scores(*columns.with_p_ok()) if columns.scored.any() else None,
        errors=columns.errors() if columns.decides else None,
        certificate=certificate,
        certified_errors=certified_errors,
    )


def _certify(columns: Columns, evidence: Evidence, settings: Settings) -> Certificate:
    # A failure that the judge missed may belong to any check, until someone says which.
    missed = [
        r.p_ok for verdict, r in evidence.unnamed.values() if judged(verdict) != "fail" and r.p_ok is not None
    ]
    return certify(*columns.with_p_ok(), settings.risk, settings.thresholds, np.array(missed, float))


def _confusion(evidence: Evidence, observations: list[Observation]) -> dict[Label, dict[Label, int]] | None:
    pairs = Counter((each.label, each.result.answer) for each in observations if each.result)
    options = evidence.check.options
    matrix = {label: {answer: pairs[label, answer] for answer in options} for label in options}
    return matrix if any(any(row.values()) for row in matrix.values()) else None


def _sure_and_wrong(observation: Observation) -> float:
    """The probability that the judge puts against the label."""
    result = observation.result
    if result is None or result.reason is not None:
        return 0.0
    if result.p_ok is not None:
        return round(1 - result.p_ok, 9) if observation.ok else result.p_ok
    return 0.0 if result.answer == observation.label else max(result.probabilities.values())
