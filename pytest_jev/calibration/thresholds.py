"""Finds a check's certified or tuned thresholds, and what `calibrate --write` stores of them.

A certificate rests on labels, by the Neyman-Pearson umbrella (Tong, Feng and Li, 2018).

Tuning lowers `pass_at` for a healthy app, which never writes the bad cases that a certificate needs. Two
things must both hold. People passed the doubtful cases that it releases, and planted faults still do not pass
at it. The first shows that today's doubts are unfounded, the second that a regression would be seen.
"""

import math
from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from pytest_jev.calibration.faults import CRUDE_KINDS, ENOUGH_PLANTED
from pytest_jev.calibration.hint import ENOUGH_PASSED, LOWEST_TUNED
from pytest_jev.calibration.labels import Evidence
from pytest_jev.calibration.metrics import ALPHA, Clusters, just_above
from pytest_jev.config.settings import Settings
from pytest_jev.core.binomial import binomial_cdf
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import Decision
from pytest_jev.store.thresholds import Calibrated, PlantedAnswers, Tuned, blamed_checks

_TUNED_GRID = 20
"""A tuned `pass_at` is a multiple of 1/20 where it can be, which leaves a little room for the next run."""

Obstacle = Literal["bad case", "planted faults pass", "not planted", "too few faults", "too few rulings"]

_LEAST_GAP = 0.01


class BadCase(NamedTuple):
    """A real case that is bad on some check. Its `p_ok` is None if today's judge has never been asked."""

    id: str
    p_ok: float | None


class Tuning(NamedTuple):
    """A tuned `pass_at` and what it rests on, or else the `obstacle`."""

    must_not_pass: float
    """The highest `p_ok` of the real bad cases and of the worst-caught kind of planted fault."""
    worst_case: BadCase | None
    passed: int
    """How many doubtful cases above that were passed by people."""
    waiting: int
    """How many doubtful cases above that wait in the newest run's queue."""
    obstacle: Obstacle | None = None
    pass_at: float | None = None
    basis: Tuned | None = None


def bad_cases(
    checks: Iterable[tuple[Evidence, PlantedAnswers | None]], decisions: Iterable[Decision], pass_at: float
) -> dict[str, list[BadCase]]:
    """The cases that people ruled bad, by the fingerprint of the check. The `checks` are of one judge."""
    answers = {
        evidence.check.fingerprint: (planted.ruled_bad if planted else {}) | evidence.ruled_bad
        for evidence, planted in checks
    }
    found: dict[str, list[BadCase]] = {fingerprint: [] for fingerprint in answers}
    for decision in decisions:
        # An abstention passes at no threshold, just as a p_ok of 0 does.
        p_oks = {each: known[decision.key] or 0.0 for each, known in answers.items() if decision.key in known}
        for fingerprint in blamed_checks(decision.rulings, p_oks, pass_at) & found.keys():
            found[fingerprint].append(BadCase(decision.id, p_oks.get(fingerprint)))
    return found


def tune(
    evidence: Evidence, planted: PlantedAnswers | None, ruled_bad: Sequence[BadCase], settings: Settings
) -> Tuning:
    configured = settings.thresholds.pass_at
    current = [each for each in evidence.labelled.values() if each.excluded != "changed text"]
    labelled_bad = [BadCase(each.case.id, each.p_ok or 0.0) for each in current if each.ok is False]
    answered = [case for case in (*ruled_bad, *labelled_bad) if case.p_ok is not None]
    worst_case = max(answered, key=lambda case: case.p_ok or 0.0, default=None)
    real_bound = (worst_case.p_ok or 0.0) if worst_case else 0.0
    planted_bound = planted.bound(settings.risk)[0] if planted else 0.0
    must_not_pass = max(real_bound, planted_bound, settings.thresholds.fail_at)

    acceptable = {each.case.key for each in current if each.ok}
    settled = evidence.ruled_bad.keys() | {each.case.key for each in current}
    passed = passed_by_people(evidence.queues.values(), acceptable, settled)
    pass_at, released = lowered_pass_at(passed, must_not_pass, configured)
    waiting = sum(
        key not in settled and p_ok > must_not_pass and p_ok >= LOWEST_TUNED
        for key, p_ok in evidence.queues.get(0, {}).items()
    )
    tuning = Tuning(must_not_pass, worst_case, released, waiting)

    doubtful = [p_ok for queue in evidence.queues.values() for p_ok in queue.values() if p_ok < configured]
    if must_not_pass >= max(doubtful, default=configured):
        return tuning._replace(obstacle="bad case" if real_bound >= planted_bound else "planted faults pass")
    if planted is None or any(case.p_ok is None for case in ruled_bad):
        return tuning._replace(obstacle="not planted")
    if not has_enough_faults(planted):
        return tuning._replace(obstacle="too few faults")
    if pass_at is None:
        return tuning._replace(obstacle="too few rulings")
    faults = [p_ok for p in planted.by_kind().values() for p_ok in p]
    basis = Tuned(
        instead_of=configured,
        passed_by_people=released,
        planted=len(faults),
        planted_passing=sum(p_ok >= pass_at for p_ok in faults),
    )
    return tuning._replace(pass_at=pass_at, basis=basis)


def has_enough_faults(planted: PlantedAnswers) -> bool:
    return sum(len(p) for kind, p in planted.by_kind().items() if kind not in CRUDE_KINDS) >= ENOUGH_PLANTED


def passed_by_people(
    queues: Iterable[Mapping[str, float]], acceptable: Collection[str], settled: Collection[str]
) -> list[float]:
    """The `p_ok` of the doubtful cases that people passed, each text once.

    A queue counts from its top down to its first case that nobody has ruled on. Below that, whoever ruled
    may have picked the easy cases.
    """
    passed: dict[str, float] = {}
    for queue in queues:
        highest_unruled = max((p_ok for key, p_ok in queue.items() if key not in settled), default=-1.0)
        passed |= {key: p_ok for key, p_ok in queue.items() if key in acceptable and p_ok > highest_unruled}
    return list(passed.values())


def lowered_pass_at(
    passed: Iterable[float], must_not_pass: float, configured: float
) -> tuple[float | None, int]:
    """A `pass_at` for the `passed` cases above `must_not_pass` if there are enough, and their count."""
    released = [p_ok for p_ok in passed if must_not_pass < p_ok < configured and p_ok >= LOWEST_TUNED]
    if len(released) < ENOUGH_PASSED:
        return None, len(released)
    rounded_down = math.floor(min(released) * _TUNED_GRID + 1e-9) / _TUNED_GRID
    return max(rounded_down, just_above(must_not_pass, released)), len(released)


class Promise(NamedTuple):
    """One certified threshold, and the independent labels of the class that it is about."""

    threshold: float | None
    labels: int
    missing: int
    """If no labels are missing and there is still no threshold, the judge is too often sure and wrong."""


class Certificate(NamedTuple):
    passing: Promise
    failing: Promise

    @property
    def thresholds(self) -> tuple[float | None, float | None]:
        return self.passing.threshold, self.failing.threshold


def labels_needed(risk: float) -> int:
    """The fewest labels of one class that can certify `risk`, which they do if none is misjudged."""
    return math.ceil(math.log(ALPHA) / math.log1p(-risk) - 1e-9)


def certify(
    p: Sequence[float],
    ok: Sequence[bool],
    clusters: Clusters,
    risk: float,
    configured: Thresholds,
    suspects: Sequence[float] = (),
) -> Certificate:
    """Of each cluster only the first case of each class counts, so the order must not depend on `p`.

    `suspects` are the `p_ok` of cases that may be unacceptable. They can only raise `pass_at`.
    """
    firsts: dict[tuple[bool, int], float] = {}
    for value, is_ok, cluster in zip(p, ok, clusters, strict=True):
        firsts.setdefault((is_ok, cluster), value)
    good = [value for (is_ok, _), value in firsts.items() if is_ok]
    bad = [value for (is_ok, _), value in firsts.items() if not is_ok]

    pass_at = _upper_bound(bad, p, risk)
    if pass_at is not None and suspects:
        with_suspects = _upper_bound([*bad, *suspects], p, risk)
        pass_at = None if with_suspects is None else max(pass_at, with_suspects)
    mirrored = _upper_bound(list(map(_mirror, good)), map(_mirror, p), risk)
    fail_at = None if mirrored is None else _mirror(mirrored)

    # A threshold that is certified alone stops short of the other one's configured value.
    if pass_at is not None and fail_at is None:
        pass_at = max(pass_at, min(round(configured.fail_at + _LEAST_GAP, 9), 1.0))
    elif fail_at is not None and pass_at is None:
        fail_at = min(fail_at, max(round(configured.pass_at - _LEAST_GAP, 9), 0.0))
    elif pass_at is not None and fail_at is not None and pass_at <= fail_at:
        pass_at = fail_at = _round_middle(pass_at, fail_at)
    needed = labels_needed(risk)
    return Certificate(
        passing=Promise(pass_at, len(bad), max(0, needed - len(bad))),
        failing=Promise(fail_at, len(good), max(0, needed - len(good))),
    )


def _upper_bound(values: Sequence[float], others: Iterable[float], risk: float) -> float | None:
    """A number up to 1 that, with 95% confidence, at most `risk` of such `values` reach."""
    n = len(values)
    allowed = bisect_right(range(int(n * risk) + 1), ALPHA, key=lambda k: binomial_cdf(k, n, risk)) - 1
    if allowed < 0:
        return None
    highest = sorted(values)[n - 1 - allowed]
    return just_above(highest, others) if highest < 1 else None


def _mirror(p_ok: float) -> float:
    return round(1 - p_ok, 9)


def _round_middle(low: float, high: float) -> float:
    cuts = (round((low + high) / 2, digits) for digits in range(2, 10))
    return next((cut for cut in cuts if low <= cut <= high), low)


def _storable(certificate: Certificate | None, configured: Thresholds) -> tuple[float | None, float | None]:
    """The certified `pass_at` and `fail_at`, except where labels of one class alone would turn tests red.

    Acceptable cases alone do not show that a higher `fail_at` catches anything, and unacceptable ones
    alone do not show that a higher `pass_at` lets anything through.
    """
    if certificate is None:
        return None, None
    pass_at, fail_at = certificate.thresholds
    if pass_at is not None and pass_at > configured.pass_at and not certificate.failing.labels:
        pass_at = None
    if fail_at is not None and fail_at > configured.fail_at and certificate.passing.missing:
        fail_at = None
    return pass_at, fail_at


def propose(
    evidence: Evidence,
    certificate: Certificate | None,
    tuning: Tuning | None,
    old: Calibrated | None,
    settings: Settings,
) -> Calibrated | None:
    """The entry that should take the place of `old`. It is None if the check should have none."""
    pass_at, fail_at = _storable(certificate, settings.thresholds)
    is_certified = (pass_at, fail_at) != (None, None)
    if certificate is None:
        no_labels = Promise(None, 0, labels_needed(settings.risk))
        certificate = Certificate(no_labels, no_labels)
    kept = old and _still_supported(old, certificate, tuning, settings, replaced=is_certified)

    entry = kept or _empty_entry(evidence, settings.risk)
    if is_certified:
        labels = certificate.passing.labels + certificate.failing.labels
        entry = replace(entry, risk=settings.risk, labels=labels)
    if pass_at is not None:
        entry = replace(entry, pass_at=pass_at, tuned=None)
    elif tuning is not None and tuning.pass_at is not None and _may_tune(entry, tuning.pass_at):
        # An earlier fail_at makes way, so that it cannot lie above the new pass_at.
        earlier = entry.fail_at if entry.fail_at is not None and entry.fail_at < tuning.pass_at else None
        entry = replace(entry, pass_at=tuning.pass_at, fail_at=earlier, tuned=tuning.basis)
    if fail_at is not None:
        entry = replace(entry, fail_at=min(fail_at, entry.pass_at or 1.0))
    return None if (entry.pass_at, entry.fail_at) == (None, None) else entry


def _may_tune(entry: Calibrated, pass_at: float) -> bool:
    """Tuning never replaces a certified `pass_at`, nor raises a tuned one that nothing contradicts."""
    return entry.pass_at is None or (entry.tuned is not None and pass_at < entry.pass_at)


def _still_supported(
    old: Calibrated, certificate: Certificate, tuning: Tuning | None, settings: Settings, *, replaced: bool
) -> Calibrated:
    """The old entry without the thresholds that today's evidence takes away.

    A threshold that decides fewer cases than the configured one always stays. A looser one goes if the entry
    is `replaced`, or if there are enough labels, at no smaller a risk, to certify it afresh.
    """
    configured = settings.thresholds

    def is_outdated(promise: Promise) -> bool:
        return replaced or (not promise.missing and settings.risk >= old.risk)

    entry = old
    if old.fail_at is not None and old.fail_at >= configured.fail_at and is_outdated(certificate.failing):
        entry = replace(entry, fail_at=None)
    if old.pass_at is None:
        return entry
    if old.tuned is None:
        goes = old.pass_at <= configured.pass_at and is_outdated(certificate.passing)
    else:
        contradicted = tuning is not None and tuning.must_not_pass >= old.pass_at
        goes = contradicted or old.tuned.instead_of != configured.pass_at
    return replace(entry, pass_at=None, tuned=None) if goes else entry


def _empty_entry(evidence: Evidence, risk: float) -> Calibrated:
    return Calibrated(
        battery=evidence.battery,
        check=evidence.name,
        fingerprint=evidence.check.fingerprint,
        question=evidence.check.question,
        acceptable=list(evidence.check.acceptable),
        from_expect=evidence.check.from_expect,
        model=evidence.judge.model,
        version=evidence.judge.name,
        pass_at=None,
        fail_at=None,
        risk=risk,
        labels=0,
    )
