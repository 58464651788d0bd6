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
from pytest_jev.store.files import parse


@dataclass(frozen=True, kw_only=True)
class Calibrated:
    """The thresholds of one check for one judge. A side that could not be certified is None."""

    battery: str
    check: str
    fingerprint: str
    question: dict[str, object]
    acceptable: list[bool | str | int]
    from_expect: bool = False
    """The acceptable answers came from `expect=`, so this is not the battery's own meaning of the name."""
    model: str
    version: str
    pass_at: float | None
    fail_at: float | None
    risk: float
    labels: int

    def __post_init__(self) -> None:
        try:
            require_thresholds(self.pass_at, self.fail_at)
        except UsageError as error:
            raise ValueError(error) from None

    def is_for(self, check: Check, judge: JudgeId) -> bool:
        owner, name = judge_name(judge)
        return self.fingerprint == check.fingerprint and self.version == name and owner in ("", self.model)


def judge_name(judge: JudgeId) -> tuple[str, str]:
    """What thresholds belong to. An alias shares its version's; two objects may both be version "1"."""
    return judge.model if judge.host == "object" else "", judge.name


class Calibrations:
    def __init__(self, store: Path) -> None:
        self.path = store / "thresholds.json"
        data = files.read(self.path)
        self.entries = [] if data is None else parse(list[Calibrated], data.get("thresholds"), self.path)

    def thresholds(
        self, battery: str, name: str, check: Check, judge: JudgeId, configured: Thresholds, other: str | None
    ) -> Thresholds:
        """`other` is the model of the run's other judge, whose thresholds say nothing about this one."""
        own = next((entry for entry in self.entries if entry.is_for(check, judge)), None)
        if own is not None and own.pass_at is not None:
            return configured.under(own.pass_at, own.fail_at, "calibration")
        stale = [
            entry.pass_at or 0.0
            for entry in self.entries
            if entry is not own and entry.model != other
            if entry.fingerprint == check.fingerprint
            or (
                (entry.battery, entry.check) == (battery, name)
                and not (check.from_expect or entry.from_expect)
            )
        ]
        renewed = configured if own is None else configured.under(None, own.fail_at, "calibration")
        # Only a new pass_at lifts an old one.
        if stale and (own is None or max(stale) > renewed.pass_at):
            return Thresholds(max(renewed.pass_at, *stale), renewed.fail_at, "stale calibration")
        return renewed

    def save(self, entries: Sequence[Calibrated]) -> None:
        self.entries = sorted(
            entries, key=lambda entry: (entry.battery, entry.check, entry.version, entry.fingerprint)
        )
        data = {"format": files.FORMAT, "thresholds": [asdict(entry) for entry in self.entries]}
        files.write(self.path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")
