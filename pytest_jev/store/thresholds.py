"""The thresholds that `calibrate --write` stored, and which of them a check gets.

Tuned ones rest on the judge's answers to planted faults, which are stored here too. Those hold no text, and
stay out of git like the runs.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from pytest_jev.core.answers import JudgeId
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line, to_json
from pytest_jev.core.thresholds import Thresholds, require_thresholds
from pytest_jev.core.verdict import Ruling, Verdict
from pytest_jev.store import files

SET_IN_CODE = ("call", "marker", "check")
"""The sources of thresholds that win over stored ones."""

ByKey = dict[str, float | None]
"""The `p_ok` of each case by its key. It is None where the judge abstained."""


@dataclass(frozen=True, kw_only=True)
class Tuned:
    """What a tuned `pass_at` rests on. It promises these counts and nothing more."""

    instead_of: float
    """The configured `pass_at` that it lowers. It applies only as long as that stays the same."""
    passed_by_people: int
    """The doubtful cases that it releases, all of which people passed."""
    planted: int
    planted_passing: int


@dataclass(frozen=True, kw_only=True)
class Calibrated:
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
    tuned: Tuned | None = None
    """It is set if `pass_at` is tuned. Otherwise both thresholds are certified."""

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
    owner = judge.model if judge.host == "object" else ""
    return owner, judge.name


class Calibrations:
    """The entries of `.jev/thresholds.json`."""

    def __init__(self, store: Path) -> None:
        self.path = store / "thresholds.json"
        data = files.read(self.path)
        self.entries = (
            [] if data is None else files.parse(list[Calibrated], data.get("thresholds"), self.path)
        )

    def find(self, check: Check, judge: JudgeId) -> Calibrated | None:
        return next((entry for entry in self.entries if entry.is_for(check, judge)), None)

    def thresholds(
        self, battery: str, name: str, check: Check, judge: JudgeId, configured: Thresholds, other: str | None
    ) -> Thresholds:
        """The thresholds that apply. `other` is the model of the run's other judge, which is left aside."""
        own = self.find(check, judge)
        if own is not None and own.pass_at is not None:
            if own.tuned is None:
                return configured.under(own.pass_at, own.fail_at, "calibration")
            if own.tuned.instead_of == configured.pass_at:
                return configured.under(own.pass_at, own.fail_at, "tuning")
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

    def save(self, entries: Sequence[Calibrated]) -> None:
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


def _is_same_check(entry: Calibrated, battery: str, name: str, check: Check) -> bool:
    """Whether the entry is for this check, perhaps in another wording."""
    if entry.fingerprint == check.fingerprint:
        return True
    return (entry.battery, entry.check) == (battery, name) and not (check.from_expect or entry.from_expect)


def blamed_checks(rulings: Iterable[Ruling], p_oks: Mapping[str, float], pass_at: float) -> set[str]:
    """The fingerprints of the checks on which a person found a case bad. `p_oks` are by fingerprint too.

    A failure that names no check counts against those below `pass_at`, or against all if none is.
    """
    blamed: set[str] = set()
    for ruling in rulings:
        if ruling.status == "fail":
            doubted = [each for each in ruling.checks if each in p_oks and p_oks[each] < pass_at]
            blamed.update(doubted if ruling.unnamed and doubted else ruling.checks)
    return blamed


def withdraw_contradicted(store: Path, verdicts: Iterable[Verdict]) -> list[str]:
    """Removes each tuned `pass_at` that would pass a case that was just ruled bad, and says so."""
    failed = [output for verdict in verdicts for output in verdict.outputs if output.status == "fail"]
    if not failed:
        return []
    stored = Calibrations(store)
    entries = []
    messages = []
    for entry in stored.entries:
        contradiction = next((verdict for verdict in failed if _contradicts(verdict, entry)), None)
        if contradiction is None:
            entries.append(entry)
            continue
        entries.append(replace(entry, pass_at=None, tuned=None))
        messages.append(
            f"The tuned pass_at {entry.pass_at} of {one_line(entry.check)} is withdrawn: it would pass "
            f"{one_line(contradiction.case.id, 100)}, which a person has now failed. Commit {stored.path}."
        )
    if messages:
        stored.save(entries)
    return messages


def _contradicts(verdict: Verdict, entry: Calibrated) -> bool:
    if entry.tuned is None or entry.pass_at is None:
        return False
    answers = [result.first or result for result in verdict.checks.values()]
    if not any(each.judge and entry.is_for(each.check, each.judge) for each in answers):
        return False
    p_oks = {each.check.fingerprint: each.p_ok for each in answers if each.p_ok is not None}
    blamed = blamed_checks(verdict.rulings, p_oks, entry.tuned.instead_of)
    return entry.fingerprint in blamed and p_oks.get(entry.fingerprint, 0.0) >= entry.pass_at


@dataclass(frozen=True, kw_only=True)
class PlantedAnswers:
    """What one judge answered on one check."""

    judge: tuple[str, str]
    fingerprint: str
    wording: str
    faults: dict[str, ByKey] = field(default_factory=dict)
    """By the kind of fault."""
    ruled_bad: ByKey = field(default_factory=dict)
    """Real cases that a person failed. The runs that held them may be gone, or from another judge."""

    def by_kind(self) -> dict[str, list[float]]:
        """Each kind's `p_ok`, the highest first."""
        return {
            kind: sorted((p_ok for p_ok in answers.values() if p_ok is not None), reverse=True)
            for kind, answers in self.faults.items()
        }

    def bound(self, risk: float) -> tuple[float, str]:
        """The `p_ok` that `pass_at` must exceed to pass at most `risk` of every kind, and the worst kind."""
        bounds = [(p[int(risk * len(p) + 1e-9)], kind) for kind, p in self.by_kind().items() if p]
        return max(bounds, default=(0.0, ""))


class Planted:
    """The entries of `.jev/runs/planted.json`."""

    def __init__(self, store: Path) -> None:
        self.path = store / "runs" / "planted.json"
        data = files.read(self.path)
        entries = [] if data is None else files.parse(list[PlantedAnswers], data.get("planted"), self.path)
        self._entries = {(entry.judge, entry.fingerprint): entry for entry in entries}

    def find(self, check: Check, judge: JudgeId) -> PlantedAnswers | None:
        return self._entries.get((judge_name(judge), check.fingerprint))

    def questions(self) -> Iterator[tuple[str, str]]:
        """The key of each planted case with the wording that it was asked, which names its recording."""
        for entry in self._entries.values():
            for answers in (entry.ruled_bad, *entry.faults.values()):
                yield from ((key, entry.wording) for key in answers)

    def save(self, entries: Iterable[PlantedAnswers]) -> None:
        """Stores the entries in place of earlier ones for the same judge and check."""
        self._entries |= {(entry.judge, entry.fingerprint): entry for entry in entries}
        files.keep_out_of_git(self.path.parent)
        rows = [asdict(entry) for entry in self._entries.values()]
        files.write(self.path, to_json({"format": 1, "planted": rows}) + "\n")
