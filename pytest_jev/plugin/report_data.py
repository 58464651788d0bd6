"""What the process that runs the tests tells the one that builds the run.

These are dicts of built-in values, since xdist and pytest-forked can carry nothing else. The exception is
`entries`, which stay objects until they have to leave the process.
"""

from typing import Literal, TypedDict

import pytest

from pytest_jev.core.run import Entry


class EntryData(TypedDict, total=False):
    entries: list[Entry]
    lines: list[str]
    """The entries, encoded by the one `Encoder` of an xdist worker."""
    forked_lines: list[str]
    """The entries, encoded by an `Encoder` of their own in a test that pytest-forked runs."""
    notes: list[str]
    judge_keys: dict[str, str]
    """The keys that are in a test's id or a skip reason, by their variables, for the run to hide."""


class ReportData(EntryData, total=False):
    """The one attribute that we add to a test's report, as `report.jev`."""

    status: Literal["review", "fail", "error"]
    """Set if a verdict, or the lack of one, decided the report's outcome."""
    error: str
    """Why there is no verdict."""
    without_assertion: Literal["exempt", "vacuous"]
    """Set for a judged test that passed with no assertion: it needs none, or it did not reach its own."""
    waited: tuple[str, float]
    """Why the test waited for a remote judge, and for how many seconds."""
    secrets: list[str]
    """For triage: the values of a worker's secret variables that are in the report anyway."""


class Selection(TypedDict):
    """The judged tests that were collected, by their ids. `Run` has fields of the same names."""

    selected: list[str]
    deselected: list[str]
    other_shards: list[str]
    required: list[str]
    """The selected tests that are not in shadow, and so must give a verdict."""
    partial: str | None


class FinalData(EntryData, total=False):
    """What is left to tell after the last test."""

    selection: Selection
    running_threads: list[str]
    """The names of threads that may still assert, and did not end."""


def data_of(report: pytest.TestReport | pytest.CollectReport) -> ReportData:
    """The report's data. If it has none, this is an empty dict that is not attached to it."""
    return getattr(report, "jev", None) or ReportData()


def attach(report: pytest.TestReport, data: ReportData) -> None:
    if data:
        vars(report).setdefault("jev", {}).update(data)
