"""Pairs the cases of two runs and tests the difference, for the baseline gate and for `compare`."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from math import exp, fsum, lgamma, log, log1p
from typing import NamedTuple

from pytest_jev.core.case import Case
from pytest_jev.core.run import Entry
from pytest_jev.core.text import digest, to_json
from pytest_jev.core.verdict import RANK, Verdict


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
    test: PairedTest

    @property
    def newly_failing(self) -> list[Pair]:
        """The cases that fail now, and that passed, needed review or did not exist before."""
        pairs = [*self.pairs, *(Pair(None, entry, None, entry.status) for entry in self.added)]
        return [
            pair
            for pair in pairs
            if pair.new.status == "fail" and (pair.old is None or pair.old.status != "fail")
        ]

    @property
    def worse(self) -> list[Pair]:
        """The cases that got worse, with the failures first."""
        worse = (pair for pair in self.pairs if pair.change < 0)
        return sorted(worse, key=lambda pair: RANK[pair.new_status])

    @property
    def better(self) -> list[Pair]:
        better = (pair for pair in self.pairs if pair.change > 0)
        return sorted(better, key=lambda pair: RANK[pair.new_status])


def compare_runs(old: Sequence[Entry], new: Sequence[Entry]) -> BaselineResult:
    """Compares the first tries of two runs."""
    pairs = []
    paired: set[int] = set()
    for before, after in pair_entries(old, new):
        if before.verdict is not None and after.verdict is not None:
            pairs.append(Pair(before, after, *_comparable_statuses(before.verdict, after.verdict)))
            paired.update((id(before), id(after)))
    return BaselineResult(
        pairs=pairs,
        added=[entry for entry in new if entry.verdict is not None and id(entry) not in paired],
        removed=[entry for entry in old if entry.verdict is not None and id(entry) not in paired],
        test=paired_test((group_of(pair.new), pair.change) for pair in pairs),
    )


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


def chance_of_difference(one_way: int, other_way: int) -> float:
    """The two-sided p-value for so many changes in one direction and so many in the other."""
    return min(1.0, 2 * binomial_cdf(min(one_way, other_way), one_way + other_way, 0.5))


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
    """The judge's own statuses, unless a person has overruled it on the new text and the old one is settled.

    A ruling holds for one text. If the old run's rulings counted, every reworded reply that is
    still waiting for its own ruling would look like a drop.
    """
    new_by_judge = new.status_without_decisions
    if new.status != new_by_judge and old.status != "review":
        return old.status, new.status
    return old.status_without_decisions, new_by_judge


def binomial_cdf(k: int, n: int, p: float) -> float:
    """The probability of at most `k` successes in `n` tries that each succeed with probability `p`."""
    if k < 0:
        return 0.0
    if k >= n or p <= 0:
        return 1.0
    if p >= 1:
        return 0.0
    # The terms shrink away from the mean, so the tail on that side is summed until they no longer count.
    if k >= n * p:
        return 1.0 - _tail(range(k + 1, n + 1), n, p)
    return _tail(range(k, -1, -1), n, p)


def _tail(successes: range, n: int, p: float) -> float:
    terms: list[float] = []
    for k in successes:
        ways = lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
        terms.append(exp(ways + k * log(p) + (n - k) * log1p(-p)))
        if terms[-1] <= terms[0] * 1e-18:
            break
    return fsum(terms)
