"""From a run to its exit code: the gates, and what they may forgive.

A gate holds only if it would hold whatever the missing verdicts had been.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pytest_jev.config.options import CaseLimit
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import one_line
from pytest_jev.engine.baseline import chance_of_drop
from pytest_jev.store.runs import load_runs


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


class GateResult(NamedTuple):
    name: str
    measured: str
    required: str
    holds: bool


class Problem(NamedTuple):
    """Something that keeps a run red, whatever its gates say. `test` is empty for the run as a whole."""

    test: str
    kind: str
    """failed (with no gate), unforgivable, error (no verdict), other (an ordinary failure), stopped, run."""
    why: str


class GateReport(NamedTuple):
    counts: Counts
    """Of the cases that gates count."""
    gates: list[GateResult]
    problems: list[Problem]
    forgiven: list[Entry]
    passed_on_rerun: int = 0

    @property
    def green(self) -> bool:
        return not self.problems and all(gate.holds for gate in self.gates)


SIGNIFICANCE = 0.05
MIN_PAIRS = 5
"""With fewer, not even every case getting worse would be significant."""

_Covers = Callable[[Entry, str | None], bool]
"""Whether a gate counted an entry's failure: that of one check or, with None, of the whole case."""
_Gate = tuple[GateResult, _Covers | None]


Baseline = dict[str, tuple[bool, str]]
"""By id: whether the case passed, and its test."""


def load_baseline(settings: Settings) -> Baseline | None:
    if settings.baseline is None:
        return None
    before = _by_id([e for e in load_runs(settings.store, [settings.baseline]).first_tries() if e.is_gated])
    if not before:
        raise UsageError(f"The baseline {settings.baseline} holds no asserted case with a verdict.")
    return before


def assess(run: Run, settings: Settings, baseline: Baseline | None = None) -> GateReport:
    counted = [entry for entry in run.first_tries() if entry.is_gated]
    counts = Counts.of((entry.status for entry in counted), sum(gap.unjudged for gap in run.issues))
    gates = [] if run.shadow else list(_gates(run, counted, counts, settings, baseline))
    covers = [cover for result, cover in gates if cover and result.holds]
    first = {(entry.test, entry.case.id): entry for entry in counted if entry.retried}
    problems, forgiven, passed_on_rerun = list(_run_problems(run)), [], 0
    for entry in run.entries:
        if entry.asserted and not entry.shadow and entry.error is not None:
            problems.append(Problem(entry.test or entry.case.id, "error", entry.error))
        if not entry.is_gated or entry.retried:
            continue
        first_try = first.get((entry.test, entry.case.id), entry)
        passed_on_rerun += entry.status == "pass" != first_try.status
        if entry.cut_short or (entry.status == "fail" and not entry.caught):
            if problem := _unforgiven(entry, first_try, covers):
                problems.append(problem)
            else:
                forgiven.append(entry)
    return GateReport(counts, [result for result, _ in gates], problems, forgiven, passed_on_rerun)


def _run_problems(run: Run) -> Iterator[Problem]:
    if run.stopped:
        yield Problem("", "stopped", f"The run stopped early: {run.stopped}.")
    for gap in run.issues:
        if not gap.unjudged:
            yield Problem(gap.test, "other" if gap.kind == "failed" else "error", gap.why)
    verdicts = [e.verdict for e in run.entries if e.verdict is not None and e.asserted and not e.shadow]
    if verdicts and all(verdict.abstained for verdict in verdicts):
        yield Problem("", "run", "The judge abstained on every case, so nothing was judged.")
    elif not verdicts and (vacuous := next((gap.test for gap in run.issues if gap.kind == "vacuous"), None)):
        yield Problem(
            "", "run", f"Nothing was judged: {one_line(vacuous)} passed without reaching its assertion."
        )


def _unforgiven(entry: Entry, first_try: Entry, covers: Sequence[_Covers]) -> Problem | None:
    test = entry.test or entry.case.id
    if entry.cut_short and entry.status != "fail":
        return Problem(test, "unforgivable", "its verdict was overruled, but the rest of the test never ran")
    if not covers:
        return Problem(test, "failed", "its verdict is fail")
    if entry.must_pass:
        return Problem(test, "unforgivable", "it is marked must_pass")
    if entry.cut_short:
        return Problem(
            test, "unforgivable", "the failed assertion was not its last act, so the rest never ran"
        )
    if first_try.status == "fail" and first_try.verdict is not None:
        failed = [name for name, result in first_try.verdict.checks.items() if result.status == "fail"]
        by_checks = failed and first_try.verdict.by_rule is None and first_try.verdict.rejection is None
        names: Sequence[str | None] = failed if by_checks else [None]
        if all(any(cover(first_try, name) for cover in covers) for name in names):
            return None
    return Problem(test, "unforgivable", "no gate that holds counted this failure")


def _gates(
    run: Run, counted: list[Entry], counts: Counts, settings: Settings, baseline: Baseline | None
) -> Iterator[_Gate]:
    if settings.gated and (run.stopped or not counts.judged):
        measured = f"{counts.judged} of {counts.total} judged" + (", then stopped" if run.stopped else "")
        yield GateResult("whole run", measured, "runs to its end and judges something", False), None
    for gap in run.issues if settings.gated else ():
        if gap.kind == "unknown":
            yield (
                GateResult(
                    "whole run", f"{one_line(gap.test, 60)} was skipped", "no judged file skipped", False
                ),
                None,
            )
    if settings.min_pass_rate is not None:
        yield _pass_rate("pass rate", counts, settings.min_pass_rate), lambda *_: True
    for (kind, name), rate in (settings.min_pass_rate_for or {}).items():
        yield _part_rate(kind, name, rate, counted, counts.unjudged)
    if settings.max_fail is not None:
        yield _budget("fails", counts.failed, counts, settings.max_fail), lambda *_: True
    if settings.max_review is not None:
        yield _budget("needs review", counts.review, counts, settings.max_review), None
    if (least := settings.min_judged) is not None:
        judged = counts.judged - sum(e.verdict.abstained for e in counted if e.verdict is not None)
        yield (
            GateResult("judged", f"{judged} of {counts.total} judged", f"at least {least}", judged >= least),
            None,
        )
    if baseline is not None:
        yield _baseline(run, counted, baseline)
    if (ceiling := settings.max_cost) is not None:
        cost = sum(usage.cost for usage in run.usage().values())
        yield (
            GateResult("cost", f"${cost:.6f} of ${ceiling:g}", f"at most ${ceiling:g}", cost <= ceiling),
            None,
        )


def _pass_rate(name: str, counts: Counts, rate: float) -> GateResult:
    holds = counts.judged > 0 and counts.passed >= rate * counts.total - 1e-9
    return GateResult(name, _share(counts.passed, counts), f"at least {rate * 100:g}%", holds)


def _part_rate(kind: str, name: str, rate: float, counted: list[Entry], unjudged: int) -> _Gate:
    if kind == "tag":
        counts = Counts.of((entry.status for entry in counted if name in entry.case.tags), unjudged)
        return _pass_rate(f"pass rate, tag {name}", counts, rate), lambda entry, _: name in entry.case.tags
    statuses = (
        "error" if entry.verdict is None else entry.verdict.checks[name].status
        for entry in counted
        if entry.verdict is None or name in entry.verdict.checks
    )
    return _pass_rate(
        f"pass rate, check {name}", Counts.of(statuses, unjudged), rate
    ), lambda _, check: check == name


def _budget(name: str, count: int, counts: Counts, budget: CaseLimit) -> GateResult:
    holds = counts.judged > 0 and budget.allows(count + counts.missing, counts.total)
    return GateResult(name, _share(count, counts), f"at most {budget}", holds)


def _baseline(run: Run, counted: list[Entry], before: Baseline) -> _Gate:
    now = _by_id(counted)
    paired = now.keys() & before.keys()
    owing = {gap.test for gap in run.issues} | {entry.test for entry in counted if entry.error}
    missing = sum(passed and test in owing for case, (passed, test) in before.items() if case not in now)
    worse = sum(before[case][0] and not now[case][0] for case in paired)
    better = sum(now[case][0] and not before[case][0] for case in paired)
    needed = max(MIN_PAIRS, (len(before) + 1) // 2)
    measured = f"{len(paired)} of {len(before)} pair"
    if len(paired) < needed:
        return GateResult("baseline", measured, f"at least {needed} pair by id", False), None
    chance = chance_of_drop(worse + missing, better)
    measured += (
        f"; {worse} worse, {f'{missing} not judged, ' if missing else ''}{better} better, p = {chance:.3f}"
    )
    result = GateResult("baseline", measured, f"no drop at p < {SIGNIFICANCE}", chance >= SIGNIFICANCE)
    return result, lambda entry, _: entry.case.id in paired


def _by_id(entries: list[Entry]) -> Baseline:
    cases: Baseline = {}
    for entry in entries:
        if entry.verdict is not None:
            cases[entry.case.id] = cases.get(entry.case.id, (True,))[0] and entry.status == "pass", entry.test
    return cases


def _share(count: int, counts: Counts) -> str:
    text = f"{count} of {counts.total}" + (f" ({count / counts.total:.1%})" if counts.total else "")
    if counts.missing:
        text += f"; {counts.judged} of {counts.total} judged"
    return text + (f", errors: {counts.errors}" if counts.errors else "")
