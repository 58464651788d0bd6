"""The results of many runs: whether quality went up or down, and which cases broke or keep flipping."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from pytest_jev.config.settings import Settings
from pytest_jev.core.binomial import chance_of_difference
from pytest_jev.core.run import Counts
from pytest_jev.engine.gates import SIGNIFICANCE
from pytest_jev.engine.result import RunColour, assess_stored
from pytest_jev.store import files
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.history import CaseSummary, RunSummary, cases_of, was_decided_since, whole_files
from pytest_jev.store.runs import last_runs_of_pytest, load_runs

_BROKEN = ("fail", "error")
_CaseName = tuple[str, int]
"""An id, and which of a run's cases with that id it is. Two tests may use the same id."""


class PastRun:
    """One run under today's decisions. `number` counts the runs of a history from 1."""

    def __init__(self, number: int, summary: RunSummary, colour: RunColour, counts: Counts) -> None:
        self.number = number
        self.summary = summary
        self.colour = colour
        self.counts = counts

    @cached_property
    def cases(self) -> list[CaseSummary]:
        """The cases that gates count. A test that gave no case stands in for the first that it would give."""
        missing = (CaseSummary(f"{test}#1", "", "error", {}, gated=True) for test in self.summary.unjudged)
        return [*(case for case in self.summary.cases if case.gated), *missing]

    def named_cases(self) -> Iterator[tuple[_CaseName, CaseSummary]]:
        seen: dict[str, int] = {}
        for case in self.cases:
            seen[case.id] = seen.get(case.id, 0) + 1
            yield (case.id, seen[case.id]), case


class Trend(NamedTuple):
    """How the last run differs from an earlier one, on the cases that both have."""

    before: PastRun
    broke: int
    """Cases that fail or have no verdict now, and did neither `before`."""
    mended: int
    """Cases that pass now, and failed or had no verdict `before`. A move to or from review is neither."""

    @property
    def change(self) -> int:
        return self.mended - self.broke


class BrokenCase(NamedTuple):
    """A case that fails or has no verdict in the last run, and has been so in each run `since` one."""

    id: str
    status: str
    since: PastRun
    was: str | None
    """Its status before that, or None if it has never been otherwise."""


class FlippingCase(NamedTuple):
    id: str
    statuses: list[str]
    """One for each run that judged the case, oldest first."""
    flips: int
    same_text_flips: int
    """Flips between two runs with the same text, which the app cannot have caused."""


class History(NamedTuple):
    runs: list[PastRun]
    trend: Trend | None
    """None if no earlier run was clearly better or worse than the last."""
    broken: list[BrokenCase]
    flipping: list[FlippingCase]


def history_of(summaries: Sequence[RunSummary], settings: Settings, *, named: bool) -> History:
    """`named` says that the user gave the runs' files, so that they are not the store's latest."""
    runs = list(_past_runs(summaries, settings, named))
    cases: dict[_CaseName, list[CaseSummary | None]] = {}
    for position, run in enumerate(runs):
        for name, case in run.named_cases():
            if name not in cases:
                cases[name] = [None] * len(runs)
            cases[name][position] = case
    by_run = list(cases.values())
    return History(runs, trend_of(runs, by_run), _broken(runs, by_run), _flipping(by_run))


def _past_runs(summaries: Sequence[RunSummary], settings: Settings, named: bool) -> Iterator[PastRun]:
    """The last run is assessed as `gate` would, and so is any whose stored result may be out of date."""
    store = settings.store
    decisions = Decisions(store)
    decided_keys = set(files.keys_in(decisions.folder, ".json"))
    whole = whole_files(store, summaries)
    newest: list[Path] = [] if named else last_runs_of_pytest(store)[-1:]
    for number, summary in enumerate(summaries, 1):
        path = whole.get(summary.path)
        must_assess = number == len(summaries) or summary.exit_code is None
        if path is None or not (must_assess or was_decided_since(path, decisions, decided_keys)):
            yield _as_it_ended(number, summary)
            continue
        run = load_runs(store, [path])
        result = assess_stored(run, settings, [] if path in newest else [path], partial=True)
        summary = summary._replace(cases=cases_of(run), partial=result.partial)
        yield PastRun(number, summary, result.colour, result.counts)


def _as_it_ended(number: int, summary: RunSummary) -> PastRun:
    """A run with the exit code that `assess` gave it then. If none is stored, any failure makes it red."""
    counts = Counts.of((case.status for case in summary.cases if case.gated), len(summary.unjudged))
    if summary.exit_code is None:
        is_red = bool(summary.stopped or counts.failed or counts.missing)
    else:
        is_red = summary.exit_code != 0
    return PastRun(number, summary, "red" if is_red else "green", counts)


def trend_of(runs: Sequence[PastRun], cases: Sequence[Sequence[CaseSummary | None]]) -> Trend | None:
    """The latest clear change gives the direction. It is followed back for as long as it grows."""
    trend = None
    for position in reversed(range(len(runs) - 1)):
        found = _against_last(runs[position], position, cases)
        # The last run is tested against every other, so each test gets its share of the significance.
        is_clear = chance_of_difference(found.broke, found.mended) < SIGNIFICANCE / (len(runs) - 1)
        is_one_way = bool(found.broke) != bool(found.mended)
        if not (is_clear or is_one_way):
            continue
        if trend is None or (found.change * trend.change > 0 and _goes_further(found, trend)):
            trend = found
        elif found.change * trend.change < 0:
            break
    return trend


def _goes_further(earlier: Trend, later: Trend) -> bool:
    """Cases that flip both ways make the net change wander by about the square root of their number."""
    noise = 3 * (2 * min(earlier.broke, earlier.mended)) ** 0.5
    return bool(abs(earlier.change) > abs(later.change) + noise)


def _against_last(run: PastRun, position: int, cases: Sequence[Sequence[CaseSummary | None]]) -> Trend:
    broke = mended = 0
    for by_run in cases:
        before, last = by_run[position], by_run[-1]
        if before is not None and last is not None:
            broke += last.status in _BROKEN and before.status not in _BROKEN
            mended += last.status == "pass" and before.status in _BROKEN
    return Trend(run, broke, mended)


def _broken(runs: Sequence[PastRun], cases: Sequence[Sequence[CaseSummary | None]]) -> list[BrokenCase]:
    """Those that once worked come first, and of those the ones that broke last."""
    broken = []
    for by_run in cases:
        last = by_run[-1]
        if last is None or last.status not in _BROKEN:
            continue
        newest_first = [(run, case) for run, case in zip(runs, by_run, strict=True) if case][::-1]
        streak = list(takewhile(lambda seen: seen[1].status in _BROKEN, newest_first))
        was = next((case.status for _, case in newest_first[len(streak) :]), None)
        broken.append(BrokenCase(last.id, last.status, streak[-1][0], was))
    return sorted(broken, key=lambda case: (case.was is None, -case.since.number))


def _flipping(cases: Sequence[Sequence[CaseSummary | None]]) -> list[FlippingCase]:
    """A case keeps flipping if its status changed at least twice."""
    flipping = []
    for by_run in cases:
        judged = [case for case in by_run if case is not None and case.status != "error"]
        same_text = [old.key == new.key for old, new in pairwise(judged) if old.status != new.status]
        if len(same_text) >= 2:
            statuses = [case.status for case in judged]
            flipping.append(FlippingCase(judged[0].id, statuses, len(same_text), sum(same_text)))
    return sorted(flipping, key=lambda case: (-case.flips, case.id))
