"""Calibrated thresholds, and which of them a check gets."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from pytest_jev.core.answers import JudgeId
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError
from pytest_jev.core.thresholds import Thresholds, require_thresholds
from pytest_jev.store import files
from pytest_jev.store.schema import parse


@dataclass(frozen=True, kw_only=True)
class Calibrated:
    """The thresholds of one check for one judge. A side that could not be certified is None."""

    battery: str
    check: str
    fingerprint: str
    question: dict[str, object]
    acceptable: list[bool | str | int]
    model: str
    version: str
    pass_at: float | None
    fail_at: float | None
    risk: float
    labels: int

    def __post_init__(self) -> None:
        # Calibration may rightly find that even p_ok = 0 can pass.
        try:
            require_thresholds(self.pass_at or None, self.fail_at)
        except UsageError as error:
            raise ValueError(error) from None


class Calibrations:
    def __init__(self, store: Path) -> None:
        self.path = store / "thresholds.json"
        data = files.read(self.path)
        self.entries = [] if data is None else parse(list[Calibrated], data.get("thresholds"), self.path)

    def thresholds(
        self, battery: str, name: str, check: Check, judge: JudgeId, configured: Thresholds, other: str | None
    ) -> Thresholds:
        """`other` is the model of the run's other judge, whose thresholds say nothing about this one."""
        stale = []
        for entry in self.entries:
            same_question = entry.fingerprint == check.fingerprint
            if same_question and entry.version == judge.name:
                return configured.under(entry.pass_at, entry.fail_at, "calibration")
            same_name = (entry.battery, entry.check) == (battery, name) and not check.from_expect
            if (same_question or same_name) and entry.model != other:
                stale.append(entry.pass_at or 0.0)
        if stale:
            return Thresholds(max(configured.pass_at, *stale), configured.fail_at, "stale calibration")
        return configured

    def save(self, entries: Sequence[Calibrated]) -> None:
        self.entries = sorted(entries, key=lambda entry: (entry.battery, entry.check, entry.version))
        data = {"format": files.FORMAT, "thresholds": [asdict(entry) for entry in self.entries]}
        files.write(self.path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")
