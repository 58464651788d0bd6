"""The verdicts of one run, and what became of its tests."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pytest_jev.core.answers import Usage
from pytest_jev.core.case import Case
from pytest_jev.core.decision import Decision, in_audit
from pytest_jev.core.verdict import RANK, Verdict

FLAGS = ("shadow", "xfail", "must_pass", "caught", "cut_short", "retried")


@dataclass(slots=True)
class Entry:
    """One case as it was put to the judge. It has a verdict or an error."""

    case: Case
    verdict: Verdict | None = None
    error: str | None = None
    test: str = ""
    asserted: bool = True
    """False for `evaluate`, whose cases never reach a test's status or a gate."""
    shadow: bool = False
    xfail: bool = False
    must_pass: bool = False
    caught: bool = False
    """It failed, and the test caught that."""
    cut_short: bool = False
    """It failed, and so the rest of the test never ran."""
    retried: bool = False
    """Its test was run again afterwards."""
    attempt: int = 0
    error_kind: str | None = None
    """The `kind` of the `JevError` behind `error`."""

    @property
    def status(self) -> str:
        return "error" if self.verdict is None else self.verdict.status

    @property
    def is_gated(self) -> bool:
        return self.asserted and not (self.shadow or self.xfail)


class RunIssue(NamedTuple):
    """What a run lacks beside its entries.

    failed      a test failed, and not by a verdict
    error       a test met an error of ours outside any assertion
    unjudged    a judged test gave no verdict
    vacuous     the same, and yet it passed with an assertion in its code
    unknown     a file of judged tests was skipped, so nobody knows how many
    """

    test: str
    kind: Literal["failed", "error", "unjudged", "vacuous", "unknown"]
    why: str = ""

    @property
    def unjudged(self) -> bool:
        return self.kind not in ("failed", "error")


@dataclass(slots=True)
class Run:
    entries: list[Entry] = field(default_factory=list)
    issues: list[RunIssue] = field(default_factory=list)
    started: str = ""
    source: str = "pytest"
    """What made it: pytest, judge, triage or calibrate."""
    gates: dict[str, Any] = field(default_factory=dict)
    """Gates from its command line, as they were typed."""
    shadow: bool = False
    stopped: str | None = None
    """Why it ended early."""
    partial: str | None = None
    """Why it may not cover the whole suite."""
    skipped: str | None = None
    """A test or file that did not run to its end, and so may have had more to judge."""
    seconds: float = 0.0
    notes: list[str] = field(default_factory=list)
    """What a person should hear about although no verdict was lost."""
    commit: str | None = None
    branch: str | None = None
    label: str | None = None
    """What `--jev-label` called it."""

    def first_tries(self) -> list[Entry]:
        """Each case once: a rerun does not replace the first try."""
        first: dict[tuple[str, str], int] = {}
        return [e for e in self.entries if first.setdefault((e.test, e.case.id), e.attempt) == e.attempt]

    def outputs(self) -> Iterator[tuple[Entry, Verdict]]:
        """Every judged output, with each sample by itself."""
        for entry in self.entries:
            if entry.verdict is not None:
                for leaf in entry.verdict.outputs:
                    yield entry, leaf

    def queue(self) -> list[tuple[Entry, Verdict]]:
        """The outputs that wait for a person, each text once for each set of checks."""
        doubtful = (
            (entry, leaf) for entry, leaf in self.outputs() if entry.status == leaf.status == "review"
        )
        # Where no check decides, there is nothing to rule on.
        return _distinct((entry, leaf) for entry, leaf in doubtful if leaf.deciding_checks)

    def audit(self, rate: float) -> list[tuple[Entry, Verdict]]:
        """The audit sample, ruled on or not."""
        return _distinct(
            (e, leaf) for e, leaf in self.outputs() if in_audit(leaf.case.key, rate) and not leaf.blank
        )

    def usage(self) -> dict[str, Usage]:
        """By the judge's name, with every judge that answered, if only from recordings."""
        totals: dict[str, Usage] = {}
        for _, leaf in self.outputs():
            for name, usage in leaf.usage.items():
                totals[name] = totals.get(name, Usage()).plus(usage)
        return totals

    def with_decisions(self, find: Callable[[str], Decision | None]) -> "Run":
        """This run under today's decisions."""
        entries = []
        for entry in self.entries:
            verdict = None if entry.verdict is None else entry.verdict.with_decisions(find)
            entries.append(entry if verdict is entry.verdict else replace(entry, verdict=verdict))
        return replace(self, entries=entries)


def merge(runs: Sequence[Run]) -> Run:
    """Shards as one run. A case that is in several counts once, at its worst."""
    if len(runs) == 1:
        return runs[0]
    runs = sorted(runs, key=lambda run: run.started)
    worst: dict[tuple[str, str], tuple[int, int]] = {}
    for number, run in enumerate(runs):
        for entry in run.entries:
            rank = (-2 if entry.verdict is None else -1 if entry.cut_short else RANK[entry.status], number)
            worst[entry.test, entry.case.id] = min(rank, worst.get((entry.test, entry.case.id), rank))
    entries = [e for n, run in enumerate(runs) for e in run.entries if worst[e.test, e.case.id][1] == n]
    # A shard that skips the tests of the others leaves no gap.
    judged = {entry.test for entry in entries}
    gaps = {gap[:2]: gap for run in runs for gap in run.issues if not gap.unjudged or gap.test not in judged}
    return Run(
        entries,
        list(gaps.values()),
        runs[0].started,
        runs[0].source,
        {name: value for run in runs for name, value in run.gates.items()},
        all(run.shadow for run in runs),
        next((run.stopped for run in runs if run.stopped), None),
        next((run.partial for run in runs if run.partial), None),
        next((run.skipped for run in runs if run.skipped), None),
        sum(run.seconds for run in runs),
        list(dict.fromkeys(note for run in runs for note in run.notes)),
    )


def _distinct(pairs: Iterator[tuple[Entry, Verdict]]) -> list[tuple[Entry, Verdict]]:
    found: dict[tuple[str, ...], tuple[Entry, Verdict]] = {}
    for entry, leaf in pairs:
        found.setdefault((leaf.case.key, *(r.check.fingerprint for r in leaf.checks.values())), (entry, leaf))
    return list(found.values())
