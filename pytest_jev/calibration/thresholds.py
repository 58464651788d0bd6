"""Finds a check's certified thresholds, and what `calibrate --write` stores of them.

A certificate rests on labels, by the Neyman-Pearson umbrella (Tong, Feng and Li, 2018).
"""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pytest_jev.calibration.labels import CheckRecord
from pytest_jev.calibration.metrics import ALPHA, Clusters, just_above
from pytest_jev.config.settings import Settings
from pytest_jev.core.binomial import binomial_cdf
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.store.thresholds import StoredThresholds

_LEAST_GAP = 0.01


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
    record: CheckRecord,
    certificate: Certificate | None,
    old: StoredThresholds | None,
    settings: Settings,
) -> StoredThresholds | None:
    """The entry that should take the place of `old`. It is None if the check should have none."""
    pass_at, fail_at = _storable(certificate, settings.thresholds)
    is_certified = (pass_at, fail_at) != (None, None)
    if certificate is None:
        no_labels = Promise(None, 0, labels_needed(settings.risk))
        certificate = Certificate(no_labels, no_labels)
    kept = old and _still_supported(old, certificate, settings, replaced=is_certified)

    entry = kept or _empty_entry(record, settings.risk)
    if is_certified:
        labels = certificate.passing.labels + certificate.failing.labels
        entry = replace(entry, risk=settings.risk, labels=labels)
    if pass_at is not None:
        entry = replace(entry, pass_at=pass_at)
    if fail_at is not None:
        entry = replace(entry, fail_at=min(fail_at, entry.pass_at or 1.0))
    return None if (entry.pass_at, entry.fail_at) == (None, None) else entry


def _still_supported(
    old: StoredThresholds, certificate: Certificate, settings: Settings, *, replaced: bool
) -> StoredThresholds:
    """The old entry without the thresholds that today's labels take away.

    A threshold that decides fewer cases than the configured one always stays. A looser one goes if the entry
    is `replaced`, or if there are enough labels, at no smaller a risk, to certify it afresh. A tuned
    `pass_at` has no certificate, and always goes.
    """
    configured = settings.thresholds

    def is_outdated(promise: Promise) -> bool:
        return replaced or (not promise.missing and settings.risk >= old.risk)

    entry = old
    if old.fail_at is not None and old.fail_at >= configured.fail_at and is_outdated(certificate.failing):
        entry = replace(entry, fail_at=None)
    is_looser = old.pass_at is not None and old.pass_at <= configured.pass_at
    if old.tuned is not None or (is_looser and is_outdated(certificate.passing)):
        entry = replace(entry, pass_at=None, tuned=None)
    return entry


def _empty_entry(record: CheckRecord, risk: float) -> StoredThresholds:
    return StoredThresholds(
        battery=record.battery,
        check=record.name,
        fingerprint=record.check.fingerprint,
        question=record.check.question,
        acceptable=list(record.check.acceptable),
        from_expect=record.check.from_expect,
        model=record.judge.model,
        version=record.judge.name,
        pass_at=None,
        fail_at=None,
        risk=risk,
        labels=0,
    )
