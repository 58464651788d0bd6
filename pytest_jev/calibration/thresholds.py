"""Stores certified thresholds."""

from dataclasses import replace
from pathlib import Path

from pytest_jev.calibration.calibrate import Calibration
from pytest_jev.calibration.certify import Certificate
from pytest_jev.calibration.measure import Measured
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.store.thresholds import Calibrated, Calibrations


def write_thresholds(
    calibration: Calibration, store: Path, configured: Thresholds
) -> tuple[list[str], list[str]]:
    """The names of the checks that got an entry, and of those that lost a threshold and got none."""
    stored, written, withdrawn = Calibrations(store), [], []
    entries = list(stored.entries)
    for measured in calibration.checks:
        if (certificate := measured.certificate) is None:
            continue
        evidence = measured.evidence
        old = next((entry for entry in entries if entry.is_for(evidence.check, evidence.judge)), None)
        if certificate.thresholds != (None, None):
            new = _entry(measured, calibration.risk, old, configured)
            written.append(measured.name)
        elif old and (new := _unrefuted(old, certificate, calibration.risk, configured)) != old:
            withdrawn.append(measured.name)
        else:
            continue
        entries = [entry for entry in entries if entry is not old]
        entries += [new] if (new.pass_at, new.fail_at) != (None, None) else []
    if written or withdrawn:
        stored.save(entries)
    return written, withdrawn


def _careful(old: Calibrated, configured: Thresholds) -> tuple[float | None, float | None]:
    """The old thresholds, as far as they decide fewer cases than the configured ones."""
    return (
        old.pass_at if old.pass_at is not None and old.pass_at > configured.pass_at else None,
        old.fail_at if old.fail_at is not None and old.fail_at < configured.fail_at else None,
    )


def _unrefuted(old: Calibrated, certificate: Certificate, risk: float, configured: Thresholds) -> Calibrated:
    """Too few labels say nothing against a loose threshold. Enough of them, at no smaller a risk, do."""
    if risk < old.risk:
        return old
    pass_at, fail_at = _careful(old, configured)
    return replace(
        old,
        pass_at=old.pass_at if certificate.passing.missing else pass_at,
        fail_at=old.fail_at if certificate.failing.missing else fail_at,
    )


def _entry(measured: Measured, risk: float, old: Calibrated | None, configured: Thresholds) -> Calibrated:
    evidence, certificate = measured.evidence, measured.certificate
    assert certificate is not None
    pass_at, fail_at = certificate.thresholds
    # A side that cannot be certified again keeps its old value, where that is the more careful one.
    old_pass_at, old_fail_at = _careful(old, configured) if old else (None, None)
    return Calibrated(
        battery=evidence.battery,
        check=evidence.name,
        fingerprint=evidence.check.fingerprint,
        question=evidence.check.question,
        acceptable=list(evidence.check.acceptable),
        from_expect=evidence.check.from_expect,
        model=evidence.judge.model,
        version=evidence.judge.name,
        pass_at=old_pass_at if pass_at is None else pass_at,
        fail_at=old_fail_at if fail_at is None else fail_at,
        risk=risk,
        labels=certificate.passing.labels + certificate.failing.labels,
    )
