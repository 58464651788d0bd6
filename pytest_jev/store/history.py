"""Reads the summaries of many runs, without parsing their cases. `store/archive.py` writes them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from pytest_jev.core.answers import Usage
from pytest_jev.core.text import from_json
from pytest_jev.store import files
from pytest_jev.store.archive import Summarizer, summarized_runs, summary_lines
from pytest_jev.store.run_format import usage_from_json
from pytest_jev.store.runs import DAMAGE, read_run, stored_runs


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
    run = read_run(path, header_only=True)
    try:
        lines = [from_json(text) for text in summary_lines(path)]
        end = next((line for line in lines if line["kind"] == "end"), None)
        if end is None:
            # A run that was killed, or stored in format 1, has no summary yet.
            run = read_run(path)
            summarizer = Summarizer()
            for entry in run.entries:
                summarizer.add(entry)
            lines = [from_json(text) for text in summarizer.lines()]
        else:
            run.stopped = end["stopped"]
            run.seconds = end["seconds"]
        parts = [line for line in lines if line["kind"] == "summary"]
        usages = (usage_from_json(part["usage"]) for part in parts if "usage" in part)
        return RunSummary(
            path=path,
            started=run.started,
            source=run.source,
            commit=run.commit,
            branch=run.branch,
            label=run.label,
            stopped=run.stopped,
            seconds=run.seconds,
            usage=reduce(Usage.plus, usages, Usage()),
            cases=[case for part in parts for case in _cases(part)],
        )
    except (OSError, *DAMAGE) as error:
        raise files.damaged(path, f"its summary: {error!r}") from None


def _cases(part: dict[str, Any]) -> Iterable[CaseSummary]:
    outcomes = [(each["status"], each["checks"], each["gated"]) for each in part["outcomes"]]
    columns = zip(part["ids"], part["keys"], part["outcome"], strict=True)
    return [CaseSummary(name, key, *outcomes[number]) for name, key, number in columns]
