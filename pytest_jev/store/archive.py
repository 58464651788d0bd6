"""Runs that are too old to keep, but hold the judge's answers to cases that a person ruled on."""

import re
from pathlib import Path

from pytest_jev.core.text import digest
from pytest_jev.store.decisions import Decisions

KEPT = 200
KEY = re.compile(r'"key":"([0-9a-f]{32})"')
"""Finds the keys on a line of a run, far faster than reading it."""


def retire(run: Path, store: Path) -> None:
    """Deletes a run, or sets it aside for calibration in place of an older one with the same decided cases.

    It stays whole, since its other cases show whether the rulings are a fair sample.
    """
    decided = {path.parent.name + path.stem for path in Decisions(store).folder.glob("??/*.json")}
    if decided:
        with run.open(encoding="utf-8", errors="replace") as file:
            decided.intersection_update(key for line in file for key in KEY.findall(line))
    if not decided:
        run.unlink()
        return
    folder, suffix = store / "runs" / "ruled", f".{digest(''.join(sorted(decided)))}.jsonl"
    folder.mkdir(exist_ok=True)
    kept = run.replace(folder / f"{run.stem}{suffix}")
    for path in {*folder.glob(f"*{suffix}")} - {kept}:
        path.unlink()
    for path in ruled_runs(store)[:-KEPT]:
        path.unlink()


def ruled_runs(store: Path) -> list[Path]:
    """Oldest first."""
    return sorted((store / "runs" / "ruled").glob("*.jsonl"))
