"""Loads the baseline, pairs the cases of two runs and tests the difference."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pytest_jev.batteries.call_checks import CALLS_PREFIX, tool_calls
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.binomial import binomial_cdf, chance_of_difference
from pytest_jev.core.case import Case
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import BaselineCopy, Entry, RunIssue, why_unfinished
from pytest_jev.core.text import digest, to_json
from pytest_jev.core.verdict import RANK, Verdict
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.runs import decode_run, load_runs

Baseline = list[Entry]
"""The cases with a verdict that gates count in the run that `--jev-baseline` names."""


class Pair(NamedTuple):
    """One case in two runs. `old` is None for a case that only the new run has.

    The two statuses compare like with like, so they may be the judge's own where an entry's is a person's.
    """

    old: Entry | None
    new: Entry
    old_status: str | None
    new_status: str

    @property
    def change(self) -> int:
        """-1 if the case got worse, 1 if it got better, and otherwise 0."""
        if self.old_status not in RANK or self.new_status not in RANK or self.old_status == self.new_status:
            return 0
        return 1 if RANK[self.new_status] > RANK[self.old_status] else -1

    def turns(self) -> "list[Pair]":
        """A pair for each turn of a conversation, and last one for any checks on all of it."""
        old_turns = {} if self.old is None else {turn.case.turn: turn for turn in self.old.by_turn()}
        pairs = []
        for turn in self.new.by_turn():
            old = old_turns.get(turn.case.turn)
            pairs.append(Pair(old, turn, None if old is None else old.status, turn.status))
        return pairs

    def failed_before(self, check: str | None) -> bool:
        """Whether the same case failed in the old run too, and did not pass `check` there."""
        old, new = self.old, self.new
        if old is None or old.verdict is None or old.status != "fail":
            return False
        if old.case.id != new.case.id and old.case.key != new.case.key:
            return False
        if new.verdict is not None and new.verdict.turns:
            failing = (turn for turn in self.turns() if turn.new.status == "fail")
            return all(
                turn.failed_before(check) for turn in failing if check in (None, *failed_checks(turn.new))
            )
        if check is None:
            return True
        # One rule on calls may name many tools, so its old failure says nothing about other tools.
        if check.startswith(CALLS_PREFIX) and _tools_called(old) != _tools_called(new):
            return False
        return check in old.verdict.checks and old.verdict.checks[check].status != "pass"

    @property
    def fails_anew(self) -> bool:
        """Whether the case fails now, in a way in which it did not before."""
        return self.new.status == "fail" and not all(map(self.failed_before, failed_checks(self.new)))


class Lost(NamedTuple):
    """A case or a judged test of the new run that has no verdict."""

    name: str
    why: str
    old: Entry | None
    """The same case in the old run, if it had a verdict there."""


class PairedTest(NamedTuple):
    """McNemar's exact test. `worse` and `better` count cases, and the p-values count each group once."""

    worse: int
    better: int
    p_drop: float
    """The chance that luck alone makes so many of the changed cases worse."""
    p_either: float
    """The two-sided p-value, for when either run could be the better one."""


class BaselineResult(NamedTuple):
    """How a run differs from an earlier one."""

    pairs: list[Pair]
    """The cases that have a verdict in both runs."""
    added: list[Entry]
    """The new run's verdicts that have none in the old run."""
    removed: list[Entry]
    """The old run's verdicts that have none in the new run."""
    lost: list[Lost]
    """What the new run should have judged and did not. Cases that it left out on purpose are not here."""
    test: PairedTest

    @property
    def newly_failing(self) -> list[Pair]:
        """The cases that fail now, and that did not exist before, did not fail, or failed other checks."""
        pairs = [*self.pairs, *(Pair(None, entry, None, entry.status) for entry in self.added)]
        return [pair for pair in pairs if pair.fails_anew]

    @property
    def worse(self) -> list[Pair]:
        """The cases that got worse, with the failures first."""
        worse = (pair for pair in self.pairs if pair.change < 0)
        return sorted(worse, key=lambda pair: RANK[pair.new_status])

    @property
    def better(self) -> list[Pair]:
        better = (pair for pair in self.pairs if pair.change > 0)
        return sorted(better, key=lambda pair: RANK[pair.new_status])


def load_baseline(settings: Settings, copy: BaselineCopy | None = None) -> Baseline | None:
    """The baseline that `settings` name, read from a stored run's `copy` of it if that is given."""
    if settings.baseline is None:
        return None
    if copy is not None:
        run = decode_run(copy.lines, settings.baseline).with_decisions(Decisions(settings.store).find)
    else:
        run = load_runs(settings.store, [settings.baseline])
    entries = [entry for entry in run.counted() if entry.verdict is not None]
    if not entries:
        raise UsageError(f"The baseline {settings.baseline} holds no asserted case with a verdict.")
    return entries


def baseline_name(settings: Settings) -> str:
    """The baseline's path from the project's root, which is the same in any checkout."""
    assert settings.baseline is not None
    return Path(relative_path(settings.baseline, settings.root)).as_posix()


def compare_runs(
    old: Sequence[Entry], new: Sequence[Entry], issues: Sequence[RunIssue] = ()
) -> BaselineResult:
    """Compares the first tries of two runs. `issues` are those of the new run."""
    pairs = []
    partners: dict[int, Entry] = {}
    for before, after in pair_entries(old, new):
        if before.verdict is None:
            continue
        partners[id(after)] = before
        if after.verdict is not None:
            pairs.append(Pair(before, after, *_comparable_statuses(before.verdict, after.verdict)))
    compared = {id(pair.old) for pair in pairs}
    removed = [entry for entry in old if entry.verdict is not None and id(entry) not in compared]

    lost = [Lost(entry.case.id, entry.error, partners.get(id(entry))) for entry in new if entry.error]
    named = {id(each.old) for each in lost}
    lost += _lost_with_their_tests([entry for entry in removed if id(entry) not in named], new, issues)
    return BaselineResult(
        pairs=pairs,
        added=[entry for entry in new if entry.verdict is not None and id(entry) not in partners],
        removed=removed,
        lost=lost,
        test=paired_test((group_of(pair.new), pair.change) for pair in pairs),
    )


def _lost_with_their_tests(
    removed: Sequence[Entry], new: Sequence[Entry], issues: Sequence[RunIssue]
) -> list[Lost]:
    """The `removed` cases whose test broke off or was skipped, and the new tests that judged nothing."""
    causes = unfinished_tests(new, issues)
    lost = [Lost(entry.case.id, causes[entry.test], entry) for entry in removed if entry.test in causes]
    known = {entry.test for entry in removed}
    new_tests = (issue.test for issue in issues if issue.unjudged and issue.test not in known)
    return [*lost, *(Lost(test, causes[test], None) for test in new_tests)]


def unfinished_tests(entries: Sequence[Entry], issues: Sequence[RunIssue]) -> dict[str, str]:
    """The tests of a run that may have had more to judge, each with the reason."""
    causes = {entry.test: entry.error for entry in entries if entry.error} | why_unfinished(issues)
    causes.pop("", None)
    return causes


def failed_checks(entry: Entry) -> Sequence[str | None]:
    """The checks that a failed case failed. None stands for a failure of the case as a whole."""
    verdict = entry.verdict
    if verdict is None or verdict.by_rule is not None or verdict.rejection is not None:
        return [None]
    return [name for name, result in verdict.checks.items() if result.status == "fail"] or [None]


def _tools_called(entry: Entry) -> set[str]:
    fields = (output.case.state.get(name) for output in entry.outputs for name in ("input", "output"))
    return {call["name"] for field in fields for call in tool_calls(field)}


def group_of(entry: Entry) -> Hashable:
    """Cases of one group rise and fall together, so a test of significance counts them once."""
    return entry.case.group or (entry.test, entry.case.id)


def paired_test(changes: Iterable[tuple[Hashable, int]]) -> PairedTest:
    """Tests the changes of paired cases. Each is a group, with -1 for worse, 1 for better or 0."""
    cases: Counter[int] = Counter()
    by_group: Counter[Hashable] = Counter()
    for group, change in changes:
        cases[change] += 1
        by_group[group] += change
    worse = sum(total < 0 for total in by_group.values())
    better = sum(total > 0 for total in by_group.values())
    p_drop = binomial_cdf(better, worse + better, 0.5)
    return PairedTest(cases[-1], cases[1], p_drop, chance_of_difference(worse, better))


def pair_entries(old: Sequence[Entry], new: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    """Pairs by test and id, what is left by id, then by its text, and last by everything but the output."""
    identities: tuple[Callable[[Entry], Hashable], ...] = (
        lambda entry: (entry.test, entry.case.id, entry.case.key),
        lambda entry: (entry.test, entry.case.id),
        lambda entry: (entry.case.id, entry.case.key),
        lambda entry: entry.case.id,
        lambda entry: entry.case.key,
        lambda entry: key_without_output(entry.case),
    )
    partners: dict[int, Entry] = {}
    unpaired = list(new)
    for identity in identities:
        if not unpaired or len(partners) == len(old):
            break
        waiting: dict[Hashable, list[Entry]] = {}
        for entry in reversed(unpaired):
            waiting.setdefault(identity(entry), []).append(entry)
        for position, entry in enumerate(old):
            if position in partners:
                continue
            name = identity(entry)
            if name and waiting.get(name):
                partners[position] = waiting[name].pop()
        taken = set(map(id, partners.values()))
        unpaired = [entry for entry in unpaired if id(entry) not in taken]
    return [(old[position], partners[position]) for position in sorted(partners)]


def key_without_output(case: Case) -> str | None:
    """A hash of everything but the output, which stays the same when the app writes something else."""
    fields = {name: value for name, value in case.state.items() if name != "output"}
    return digest(to_json(fields)) if fields else None


def _comparable_statuses(old: Verdict, new: Verdict) -> tuple[str, str]:
    """The statuses that the baseline gate compares: the judge's own, without people's rulings.

    A ruling holds for one text. If the old run's rulings counted, every reworded reply that is
    still waiting for its own ruling would look like a drop. Rulings do count once a person has
    overruled the judge on the new text, unless the old text still needs review.
    """
    new_by_judge = new.status_without_decisions
    if new.status != new_by_judge and old.status != "review":
        return old.status, new.status
    return old.status_without_decisions, new_by_judge
