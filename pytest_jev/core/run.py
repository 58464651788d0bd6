"""The verdicts of one run, and what became of its tests."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pytest_jev.core.answers import Usage
from pytest_jev.core.case import Case
from pytest_jev.core.verdict import RANK, Decision, Verdict, in_audit

FLAGS = ("shadow", "xfail", "must_pass", "caught", "cut_short", "retried")
PYTEST, JUDGE, TRIAGE = "pytest", "judge", "triage"
"""The `source` of the runs that pytest and these commands make."""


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
    """The verdict failed, and the test caught the AssertionError."""
    cut_short: bool = False
    """The verdict failed, and so the rest of the test never ran."""
    retried: bool = False
    """The test was run again afterwards."""
    attempt: int = 0
    error_kind: str | None = None
    """The `kind` of the `JevError` behind `error`, or "app" if the app of a golden set raised."""
    needs_recording: bool = False
    """The `error` is that a replay lacks an answer."""

    @property
    def status(self) -> str:
        return "error" if self.verdict is None else self.verdict.status

    @property
    def name(self) -> str:
        """The test, or for a case that belongs to none, its id."""
        return self.test or self.case.id

    @property
    def is_gated(self) -> bool:
        return self.asserted and not (self.shadow or self.xfail)

    @property
    def outputs(self) -> Sequence[Verdict]:
        """The verdict on each of its outputs. There are none after an error."""
        return () if self.verdict is None else self.verdict.outputs

    def by_turn(self) -> "list[Entry]":
        """An entry for each turn if this is a conversation, and otherwise this entry alone."""
        turns = () if self.verdict is None else self.verdict.turns
        return [replace(self, case=turn.case, verdict=turn) for turn in turns] or [self]


class RunIssue(NamedTuple):
    """Something that went wrong in a run and is no entry. `test` is empty for the run as a whole.

    failed      a test, or pytest itself, failed for another reason than a verdict
    error       a test met an error of ours outside any assertion
    unjudged    a judged test gave no verdict
    vacuous     a judged test passed without reaching the assertion in its code
    unknown     a file of judged tests was skipped, so nobody knows how many verdicts are missing
    """

    test: str
    kind: Literal["failed", "error", "unjudged", "vacuous", "unknown"]
    why: str = ""

    @property
    def unjudged(self) -> bool:
        return self.kind not in ("failed", "error")


def why_unfinished(issues: Iterable[RunIssue]) -> dict[str, str]:
    """For each test that has an issue, a reason. That for a missing verdict says most, so it wins."""
    reasons: dict[str, str] = {}
    for issue in issues:
        default = "it passed without reaching its assertion" if issue.kind == "vacuous" else "it did not run"
        if issue.test not in reasons or (issue.unjudged and issue.why):
            reasons[issue.test] = issue.why or default
    return reasons


class Counts(NamedTuple):
    passed: int = 0
    failed: int = 0
    review: int = 0
    errors: int = 0
    unjudged: int = 0
    """Judged tests that gave no case at all."""

    @classmethod
    def of(cls, statuses: Iterable[str], unjudged: int = 0) -> "Counts":
        counts = Counter(statuses)
        return cls(counts["pass"], counts["fail"], counts["review"], counts["error"], unjudged)

    @property
    def judged(self) -> int:
        return self.passed + self.failed + self.review

    @property
    def missing(self) -> int:
        return self.errors + self.unjudged

    @property
    def total(self) -> int:
        return self.judged + self.missing


class BaselineCopy(NamedTuple):
    """The baseline that a run was gated against. The run carries it, so that it can be gated anywhere."""

    path: str
    """Where the baseline was, from the project's root."""
    lines: list[str]
    """Its lines as they were stored. They are decoded only if a gate needs them."""


@dataclass(slots=True)
class Run:
    """The entries of one run of pytest or of a command, and how that run went."""

    entries: list[Entry] = field(default_factory=list)
    issues: list[RunIssue] = field(default_factory=list)
    started: str = ""
    source: str = PYTEST
    """What made the run: pytest, judge, triage or calibrate."""
    gates: dict[str, Any] = field(default_factory=dict)
    """The gates from the run's command line, as they were typed."""
    shadow: bool = False
    stopped: str | None = None
    """Why the run ended early."""
    partial: str | None = None
    """Why the run may not cover the whole suite."""
    skipped: str | None = None
    """A test or file that did not run to its end, and so may have had more to judge."""
    seconds: float = 0.0
    notes: list[str] = field(default_factory=list)
    """What a person should hear about although no verdict was lost."""
    commit: str | None = None
    branch: str | None = None
    label: str | None = None
    """What `--jev-label` called the run."""
    exit_code: int | None = None
    """The code with which pytest ended or, for a run of `judge`, the one that `gate` would have given."""
    selected: list[str] = field(default_factory=list)
    """The judged tests that were to run."""
    deselected: list[str] = field(default_factory=list)
    """The judged tests that the user left out, as with `-k` or `-m`."""
    other_shards: list[str] = field(default_factory=list)
    """The judged tests that a plugin left to other runs, as pytest-split does."""
    superseded: bool = False
    """pytest has started again since, and stored nothing in this run's place."""
    baseline: BaselineCopy | None = None
    triaged: dict[str, list[str]] = field(default_factory=dict)
    """The failed tests of each group that triage made, by the key of the group's case."""

    @property
    def from_pytest(self) -> bool:
        """Whether the cases come from tests, and not from a file that a command was given."""
        return self.source == PYTEST

    def counted(self) -> list[Entry]:
        """The cases that gates count."""
        return [entry for entry in self.first_tries() if entry.is_gated]

    def first_tries(self) -> list[Entry]:
        """Each case once. A rerun does not replace the first try."""
        first_attempts: dict[tuple[str, str], int] = {}
        for entry in self.entries:
            first_attempts.setdefault((entry.test, entry.case.id), entry.attempt)
        return [entry for entry in self.entries if entry.attempt == first_attempts[entry.test, entry.case.id]]

    def outputs(self) -> Iterator[tuple[Entry, Verdict]]:
        """Every judged output, with each sample by itself."""
        for entry in self.entries:
            for output in entry.outputs:
                yield entry, output

    def failures(self) -> list[tuple[Entry, Verdict]]:
        failed = (entry for entry in self.entries if entry.status == "fail")
        return [(entry, entry.verdict) for entry in failed if entry.verdict is not None]

    def errors(self) -> list[str]:
        """Why each case that has no verdict got none."""
        return [entry.error for entry in self.entries if entry.error]

    def queue(self) -> list[tuple[Entry, Verdict]]:
        """The outputs that wait for a person, each text once for each set of checks."""
        return _distinct(
            (entry, output)
            for entry, output in self.outputs()
            # Where no check decides, there is nothing to rule on.
            if entry.status == "review" and output.status == "review" and output.deciding_checks
        )

    def audit(self, rate: float) -> list[tuple[Entry, Verdict]]:
        """The audit sample, ruled on or not."""
        return _distinct(
            (entry, output)
            for entry, output in self.outputs()
            if in_audit(output.case.key, rate) and not output.blank
        )

    def usage(self) -> dict[str, Usage]:
        """What each judge spent, by its name. A judge whose recordings gave every answer is there too."""
        totals: dict[str, Usage] = {}
        for _, output in self.outputs():
            for name, usage in output.usage.items():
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
    entries = _worst_entries(runs)
    judged = {entry.test for entry in entries}
    issues = {
        (issue.test, issue.kind): issue
        for run in runs
        for issue in run.issues
        # A shard may skip the tests that another one judges.
        if not (issue.unjudged and issue.test in judged)
    }
    selected = dict.fromkeys(test for run in runs for test in run.selected)
    deselected = dict.fromkeys(test for run in runs for test in run.deselected)
    other_shards = dict.fromkeys(test for run in runs for test in run.other_shards)
    if selected.keys() & deselected.keys():
        # One run selected what another left out, so -k or -m is how the suite was split.
        other_shards |= deselected
        deselected = {}
    absent = [test for test in other_shards if test not in selected and test not in deselected]
    add_up = any(run.deselected or run.other_shards for run in runs) and not (deselected or absent)
    return Run(
        entries=entries,
        issues=list(issues.values()),
        started=runs[0].started,
        source=runs[0].source,
        gates={name: value for run in runs for name, value in run.gates.items()},
        shadow=all(run.shadow for run in runs),
        stopped=_first(run.stopped for run in runs),
        partial=None if add_up else _first(run.partial for run in runs),
        skipped=_first(run.skipped for run in runs),
        seconds=sum(run.seconds for run in runs),
        notes=list(dict.fromkeys(note for run in runs for note in run.notes)),
        commit=_first(run.commit for run in runs),
        branch=_first(run.branch for run in runs),
        label=_first(run.label for run in runs),
        selected=list(selected),
        deselected=list(deselected),
        other_shards=absent,
        superseded=any(run.superseded for run in runs),
        baseline=next((run.baseline for run in runs if run.baseline), None),
        triaged=_all_triaged(runs),
    )


def _all_triaged(runs: Sequence[Run]) -> dict[str, list[str]]:
    tests: dict[str, list[str]] = {}
    for run in runs:
        for key, names in run.triaged.items():
            tests[key] = list(dict.fromkeys([*tests.get(key, ()), *names]))
    return tests


def _worst_entries(runs: Sequence[Run]) -> list[Entry]:
    """The entries of each case, with its reruns, from the run in which it came out worst."""
    worst: dict[tuple[str, str], tuple[int, int]] = {}
    for number, run in enumerate(runs):
        for entry in run.entries:
            case = (entry.test, entry.case.id)
            candidate = (_rank(entry), number)
            worst[case] = min(candidate, worst.get(case, candidate))
    return [
        entry
        for number, run in enumerate(runs)
        for entry in run.entries
        if worst[entry.test, entry.case.id][1] == number
    ]


def _rank(entry: Entry) -> int:
    """Sorts the worst entry first. What no gate can forgive is worse than a failed verdict."""
    if entry.verdict is None:
        return RANK["fail"] - 2
    if entry.cut_short:
        return RANK["fail"] - 1
    return RANK[entry.status]


def _first(values: Iterable[str | None]) -> str | None:
    return next(filter(None, values), None)


def _distinct(pairs: Iterable[tuple[Entry, Verdict]]) -> list[tuple[Entry, Verdict]]:
    found: dict[tuple[str, ...], tuple[Entry, Verdict]] = {}
    for entry, output in pairs:
        found.setdefault((output.case.key, *output.fingerprints), (entry, output))
    return list(found.values())
