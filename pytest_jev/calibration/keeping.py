"""Stores certified thresholds."""

from pathlib import Path

from pytest_jev.calibration.measure import Measured
from pytest_jev.calibration.study import Calibration
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.store.thresholds import Calibrated, Calibrations


def write_thresholds(calibration: Calibration, store: Path, configured: Thresholds) -> list[str]:
    """Returns the names of the checks that got an entry. Every other entry stays as it is."""
    stored, written = Calibrations(store), []
    entries = list(stored.entries)
    for measured in calibration.checks:
        if measured.certificate is None or measured.certificate.thresholds == (None, None):
            continue
        evidence = measured.evidence
        old = next((entry for entry in entries if entry.is_for(evidence.check, evidence.judge)), None)
        entries = [entry for entry in entries if entry is not old]
        entries.append(_entry(measured, calibration.risk, old, configured))
        written.append(measured.name)
    if written:
        stored.save(entries)
    return written


def _entry(measured: Measured, risk: float, old: Calibrated | None, configured: Thresholds) -> Calibrated:
    evidence, certificate = measured.evidence, measured.certificate
    assert certificate is not None
    pass_at, fail_at = certificate.thresholds
    # A side that cannot be certified again keeps its old value, where that is the more careful one.
    if old and pass_at is None and (old.pass_at or 0) > configured.pass_at:
        pass_at = old.pass_at
    if old and fail_at is None and old.fail_at is not None and old.fail_at < configured.fail_at:
        fail_at = old.fail_at
    return Calibrated(
        battery=evidence.battery,
        check=evidence.name,
        fingerprint=evidence.check.fingerprint,
        question=evidence.check.question,
        acceptable=list(evidence.check.acceptable),
        from_expect=evidence.check.from_expect,
        model=evidence.judge.model,
        version=evidence.judge.name,
        pass_at=pass_at,
        fail_at=fail_at,
        risk=risk,
        labels=certificate.passing.labels + certificate.failing.labels,
    )
