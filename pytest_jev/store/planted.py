"""The judge's answers to planted faults, for `calibrate` to report and for `prune` to keep their recordings.

They hold no text, and stay out of git like the runs.
"""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pytest_jev.core.answers import JudgeId
from pytest_jev.core.checks import Check
from pytest_jev.core.text import to_json
from pytest_jev.store import files
from pytest_jev.store.thresholds import judge_name


@dataclass(frozen=True, kw_only=True)
class PlantedAnswers:
    """What one judge answered on one check."""

    judge: tuple[str, str]
    fingerprint: str
    wording: str
    faults: dict[str, dict[str, float | None]] = field(default_factory=dict)
    """The `p_ok` by the kind of fault, and then by the case's key. It is None where the judge abstained."""
    further: list[tuple[str, str]] = field(default_factory=list)
    """The key and the wording of each question that comparing the faults with precedents took."""

    def by_kind(self) -> dict[str, list[float]]:
        """Each kind's `p_ok`, the highest first."""
        return {
            kind: sorted((p_ok for p_ok in answers.values() if p_ok is not None), reverse=True)
            for kind, answers in self.faults.items()
        }


class PlantedStore:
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
            yield from entry.further
            for answers in entry.faults.values():
                yield from ((key, entry.wording) for key in answers)

    def save(self, entries: Iterable[PlantedAnswers]) -> None:
        """Stores the entries in place of earlier ones for the same judge and check."""
        self._entries |= {(entry.judge, entry.fingerprint): entry for entry in entries}
        files.keep_out_of_git(self.path.parent)
        rows = [asdict(entry) for entry in self._entries.values()]
        files.write(self.path, to_json({"format": 1, "planted": rows}) + "\n")
