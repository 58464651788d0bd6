"""Reads the summaries of runs, which is much faster than reading their cases."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pytest_jev.core.answers import Usage
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import from_json
from pytest_jev.store import files
from pytest_jev.store.archive import summarized_runs
from pytest_jev.store.run_format import usage_from_json
from pytest_jev.store.runs import DAMAGE, stored_runs, without_cases


class CaseSummary(NamedTuple):
    """The first try of an asserted case, with the rulings of that time."""

    id: str
    key: str
    """The first 12 digits of the case's key, which tell whether its text changed."""
    status: str
    checks: Mapping[str, str]
    """The status of each check. Cases that came out alike share one mapping."""
    gated: bool


class RunSummary(NamedTuple):
    path: Path
    started: str
    source: str
    commit: str | None
    branch: str | None
    label: str | None
    stopped: str | None
    seconds: float
    usage: Usage
    cases: list[CaseSummary]


def summaries(store: Path, paths: Sequence[Path] = ()) -> list[RunSummary]:
    """The given runs, or else all that the store remembers, oldest first."""
    if paths:
        return sorted(map(read_summary, paths), key=lambda summary: summary.started)
    by_number = {path.stem: path for path in (*summarized_runs(store), *stored_runs(store))}
    # A run is empty if its disk was full.
    return [read_summary(path) for path in by_number.values() if path.stat().st_size]


def read_summary(path: Path) -> RunSummary:
    try:
        first, *lines = map(from_json, without_cases(path))
        end = next(line for line in lines if line["kind"] == "end")
        parts = [line for line in lines if line["kind"] == "summary"]
        usages = (usage_from_json(part["usage"]) for part in parts if "usage" in part)
        return RunSummary(
            path=path,
            started=first["started"],
            source=first["source"],
            commit=first["commit"],
            branch=first["branch"],
            label=first["label"],
            stopped=end["stopped"],
            seconds=end["seconds"],
            usage=Usage.total(usages),
            cases=[case for part in parts for case in _cases(part)],
        )
    except UsageError:
        raise
    except (OSError, *DAMAGE) as error:
        raise files.damaged(path, f"its summary: {error!r}") from None


def _cases(part: dict[str, Any]) -> Iterable[CaseSummary]:
    outcomes = [(each["status"], each["checks"], each["gated"]) for each in part["outcomes"]]
    columns = zip(part["ids"], part["keys"], part["outcome"], strict=True)
    return [CaseSummary(name, key, *outcomes[number]) for name, key, number in columns]
