"""Reads the summaries of runs, which is much faster than reading their cases."""

from collections.abc import Iterable, Mapping, Sequence, Set
from pathlib import Path
from typing import Any, NamedTuple

from pytest_jev.core.answers import Usage
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.text import from_json
from pytest_jev.store import files
from pytest_jev.store.archive import KEY, Summarizer, ruled_runs, summarized_runs
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.run_format import usage_from_json
from pytest_jev.store.runs import DAMAGE, issues_of, read_run, stored_runs, without_cases

_DECIDED = ('"ruling":', '"rejection":', '"precedent":')
"""A line of a run that has one of these rests on a decision, which may have been withdrawn since."""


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
    unjudged: list[str]
    """The judged tests that gave no case at all."""
    partial: str | None
    exit_code: int | None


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
            unjudged=[issue.test for issue in issues_of(end) if issue.unjudged],
            partial=end["partial"],
            exit_code=end.get("exit_code"),
        )
    except UsageError:
        raise
    except (OSError, *DAMAGE) as error:
        raise files.damaged(path, f"its summary: {error!r}") from None


def cases_of(run: Run) -> list[CaseSummary]:
    """The cases of a whole run, as its summary would list them."""
    summarizer = Summarizer()
    for entry in run.entries:
        summarizer.add(entry)
    return [case for line in summarizer.lines() for case in _cases(from_json(line))]


def whole_files(store: Path, runs: Sequence[RunSummary]) -> dict[Path, Path]:
    """For the path of each summary whose run is still kept whole, the file that holds that run."""
    ruled = {path.name.partition(".")[0]: path for path in ruled_runs(store)}
    dropped = {path.resolve() for path in summarized_runs(store)}
    found = {
        run.path: ruled.get(run.path.stem) if run.path.resolve() in dropped else run.path for run in runs
    }
    return {path: whole for path, whole in found.items() if whole is not None}


def was_decided_since(path: Path, decisions: Decisions, decided_keys: Set[str]) -> bool:
    """Whether today's decisions give any case of a run another status. Only decided cases are decoded."""

    def wanted(line: str) -> bool:
        if not line.startswith('{"kind":"case"') or any(mark in line for mark in _DECIDED):
            return True
        return bool(decided_keys) and not decided_keys.isdisjoint(KEY.findall(line))

    stored = read_run(path, wanted=wanted)
    return cases_of(stored) != cases_of(stored.with_decisions(decisions.find))


def _cases(part: dict[str, Any]) -> Iterable[CaseSummary]:
    outcomes = [(each["status"], each["checks"], each["gated"]) for each in part["outcomes"]]
    columns = zip(part["ids"], part["keys"], part["outcome"], strict=True)
    return [CaseSummary(name, key, *outcomes[number]) for name, key, number in columns]
