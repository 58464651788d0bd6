"""The thresholds that `calibrate --write` stored, and which of them a check gets."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from pytest_jev.core.answers import JudgeId
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError
from pytest_jev.core.thresholds import Thresholds, require_thresholds
from pytest_jev.judges.traits import CUSTOM_HOST
from pytest_jev.store import files

SET_IN_CODE = ("call", "marker", "check")
"""The sources of thresholds that win over stored ones."""


@dataclass(frozen=True, kw_only=True)
class StoredThresholds:
    """The thresholds of one check for one judge. One that is None keeps its configured value."""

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
    tuned: dict[str, int | float] | None = None
    """Version 0.1 could lower `pass_at` with no certificate, and set this. Such a `pass_at` is stale."""

    def __post_init__(self) -> None:
        try:
            require_thresholds(self.pass_at, self.fail_at)
        except UsageError as error:
            raise ValueError(error) from None

    def is_for(self, check: Check, judge: JudgeId) -> bool:
        owner, name = judge_name(judge)
        return self.fingerprint == check.fingerprint and self.version == name and owner in ("", self.model)


def judge_name(judge: JudgeId) -> tuple[str, str]:
    """The judge that thresholds belong to.

    An alias shares the thresholds of its version. Two of the user's objects may both be version "1", so
    for those the class counts too.
    """
    owner = judge.model if judge.host == CUSTOM_HOST else ""
    return owner, judge.name


class ThresholdStore:
    """The entries of `.jev/thresholds.json`."""

    def __init__(self, store: Path) -> None:
        self.path = store / "thresholds.json"
        data = files.read(self.path)
        self.entries = (
            [] if data is None else files.parse(list[StoredThresholds], data.get("thresholds"), self.path)
        )

    def find(self, check: Check, judge: JudgeId) -> StoredThresholds | None:
        return next((entry for entry in self.entries if entry.is_for(check, judge)), None)

    def thresholds(
        self, battery: str, name: str, check: Check, judge: JudgeId, configured: Thresholds, other: str | None
    ) -> Thresholds:
        """The thresholds that apply. `other` is the model of the run's other judge, which is left aside."""
        own = self.find(check, judge)
        if own is not None and own.tuned is not None:
            return configured.under(None, own.fail_at, "")._replace(source="stale calibration")
        if own is not None and own.pass_at is not None:
            return configured.under(own.pass_at, own.fail_at, "calibration")
        current = configured if own is None else configured.under(None, own.fail_at, "calibration")
        # An entry for an earlier version or wording is stale. Until this one has a pass_at of its own,
        # the stricter of the stale and the configured one applies.
        stale = [
            entry.pass_at or 0.0
            for entry in self.entries
            if entry is not own and entry.model != other and _is_same_check(entry, battery, name, check)
        ]
        if stale and (own is None or max(stale) > current.pass_at):
            return Thresholds(max(current.pass_at, *stale), current.fail_at, "stale calibration")
        return current

    def save(self, entries: Sequence[StoredThresholds]) -> None:
        """Stores the entries that hold a threshold."""
        kept = (entry for entry in entries if (entry.pass_at, entry.fail_at) != (None, None))
        self.entries = sorted(
            kept, key=lambda each: (each.battery, each.check, each.version, each.fingerprint)
        )
        rows = [asdict(entry) for entry in self.entries]
        for row in rows:
            if row["tuned"] is None:
                del row["tuned"]
        # A release that knows only format 1 would call a tuned threshold calibrated, so it must refuse it.
        version = 2 if any(entry.tuned for entry in self.entries) else 1
        text = json.dumps({"format": version, "thresholds": rows}, indent=2, ensure_ascii=False)
        files.write(self.path, text + "\n")


def _is_same_check(entry: StoredThresholds, battery: str, name: str, check: Check) -> bool:
    """Whether the entry is for this check, perhaps in another wording."""
    if entry.fingerprint == check.fingerprint:
        return True
    return (entry.battery, entry.check) == (battery, name) and not (check.from_expect or entry.from_expect)
