"""What stays of a run that is too old to keep.

Its summary stays in `runs/history/`. If a person ruled on one of its cases, the whole run stays in
`runs/ruled/` too, since calibration needs the judge's answers to those cases.
"""

import mmap
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_jev.core.answers import Usage
from pytest_jev.core.run import Entry
from pytest_jev.core.text import digest, to_json
from pytest_jev.store import files
from pytest_jev.store.run_format import usage_to_json

KEPT_RULED = 200
KEPT_SUMMARIES = 500
PER_LINE = 1000
"""A long list is spread over lines of so many items, so that no line reaches the reader's limit."""
KEY = re.compile(r'"key":"([0-9a-f]{32})"')
"""Finds the keys on a line of a run, far faster than parsing it."""

_Outcome = tuple[str, bool, tuple[tuple[str, str], ...]]


class Summarizer:
    """Makes the `summary` lines near the end of a run: each case's id and statuses, and the cost."""

    def __init__(self) -> None:
        self._usage = Usage()
        self._first_attempts: dict[tuple[str, str], int] = {}
        self._outcomes: dict[_Outcome, _Outcome] = {}
        self._cases: list[tuple[str, str, _Outcome]] = []

    def add(self, entry: Entry) -> None:
        verdict = entry.verdict
        for output in entry.outputs:
            for usage in output.usage.values():
                if usage.requests:
                    self._usage = self._usage.plus(usage)
        first_attempt = self._first_attempts.setdefault((entry.test, entry.case.id), entry.attempt)
        if entry.asserted and entry.attempt == first_attempt:
            checks = () if verdict is None else tuple((name, r.status) for name, r in verdict.checks.items())
            outcome = (entry.status, entry.is_gated, checks)
            self._cases.append(
                (entry.case.id, entry.case.key[:12], self._outcomes.setdefault(outcome, outcome))
            )

    def lines(self) -> Iterator[str]:
        """Columns, with each distinct outcome once: a hundred runs are then read in a moment."""
        for start in range(0, len(self._cases) or 1, PER_LINE):
            cases = self._cases[start : start + PER_LINE]
            numbers: dict[_Outcome, int] = {}
            line: dict[str, object] = {
                "kind": "summary",
                "ids": [name for name, _, _ in cases],
                "keys": [key for _, key, _ in cases],
                "outcome": [numbers.setdefault(outcome, len(numbers)) for _, _, outcome in cases],
            }
            line["outcomes"] = [
                {"status": status, "gated": gated, "checks": dict(checks)}
                for status, gated, checks in numbers
            ]
            if not start:
                line["usage"] = usage_to_json(self._usage)
            yield to_json(line)


def summary_lines(run: Path) -> Iterator[str]:
    """The whole lines of a run from its summary on, which are found without reading its cases."""
    with run.open("rb") as file:
        if not run.stat().st_size:
            return
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as contents:
            start = contents.find(b'\n{"kind":"summary"')
        if start < 0:
            return
        file.seek(start + 1)
        while (line := file.readline(files.MAX_BYTES)).endswith(b"\n"):
            if not line.isspace():
                yield line.decode(errors="replace")


def retire(run: Path, summary: Sequence[str], store: Path) -> None:
    """Deletes a run from `runs/`, and keeps what history and calibration need of it."""
    if summary:
        files.write(store / "runs" / "history" / run.name, "".join(summary))
        for path in summarized_runs(store)[:-KEPT_SUMMARIES]:
            path.unlink()

    decided = set(files.keys_in(store / "decisions", ".json"))
    if decided:
        with run.open(encoding="utf-8", errors="replace") as file:
            decided.intersection_update(key for line in file for key in KEY.findall(line))
    if not decided:
        run.unlink()
        return
    # The run stays whole, since its other cases show whether the rulings are a fair sample.
    # It takes the place of an older run with the same decided cases.
    folder = store / "runs" / "ruled"
    suffix = f".{digest(''.join(sorted(decided)))}.jsonl"
    folder.mkdir(exist_ok=True)
    kept = run.replace(folder / f"{run.stem}{suffix}")
    for path in {*folder.glob(f"*{suffix}")} - {kept}:
        path.unlink()
    for path in ruled_runs(store)[:-KEPT_RULED]:
        path.unlink()


def ruled_runs(store: Path) -> list[Path]:
    """The old runs that hold decided cases, oldest first."""
    return sorted((store / "runs" / "ruled").glob("*.jsonl"))


def summarized_runs(store: Path) -> list[Path]:
    """The summaries of the runs that were dropped, oldest first."""
    return sorted((store / "runs" / "history").glob("*.jsonl"))
