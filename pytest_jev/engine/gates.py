"""From a run to its exit code: the gates, and the failures that they may forgive.

A gate holds only if it would hold whatever the missing verdicts had been.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pytest_jev.config.options import CaseLimit
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import CODE, Usage
from pytest_jev.core.errors import GATE_FAILS, JUDGE_FAILS, UsageError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.baseline import BaselineResult, compare_runs, group_of, paired_test
from pytest_jev.store.runs import load_runs

SIGNIFICANCE = 0.05
MIN_PAIRS = 5
"""With fewer pairs, not even every case getting worse would be significant."""

Baseline = list[Entry]
"""The gated first tries of the run that `--jev-baseline` names."""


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
    """Something that keeps a run red, whatever its gates say. `test` is empty for the run as a whole.

    failed          a verdict failed, and no gate that forgives failures holds
    unforgivable    a verdict did not pass, and no gate may forgive that
    error           a case has no verdict
    other           something failed that is no verdict
    stopped         the run ended early
    run             the run as a whole shows nothing, or not the whole suite
    """

    test: str
    kind: str
    why: str


class GateReport(NamedTuple):
    """What `assess` makes of a run. It is never changed afterwards."""

    counts: Counts
    """The statuses of the cases that gates count."""
    gates: list[GateResult]
    problems: list[Problem]
    forgiven: list[Entry]
    passed_on_rerun: int = 0
    baseline: BaselineResult | None = None
    judge_failed: bool = False
    """One of the problems is the judge's fault: it gave no usable answer, or abstained on everything."""

    @property
    def green(self) -> bool:
        return not self.problems and all(gate.holds for gate in self.gates)


class _Gate(NamedTuple):
    result: GateResult
    forgives: Callable[[Entry, str | None], bool] | None = None
    """Whether the gate, if it holds, allows an entry to fail one check or, with None, as a whole."""


def exit_code(report: GateReport) -> int:
    """The exit code of `gate` and `judge`."""
    if report.green:
        return 0
    return JUDGE_FAILS if report.judge_failed else GATE_FAILS


def pytest_exit_code(report: GateReport, status: int) -> int:
    """The exit code of pytest, which would end with `status` by itself."""
    if not report.green:
        return status or GATE_FAILS
    # pytest's code for failed tests is the same as ours for a failed gate.
    return 0 if status == GATE_FAILS and report.forgiven else status


def load_baseline(settings: Settings) -> Baseline | None:
    if settings.baseline is None:
        return None
    run = load_runs(settings.store, [settings.baseline])
    entries = [entry for entry in run.first_tries() if entry.is_gated and entry.verdict is not None]
    if not entries:
        raise UsageError(f"The baseline {settings.baseline} holds no asserted case with a verdict.")
    return entries


def assess(
    run: Run,
    settings: Settings,
    baseline: Baseline | None = None,
    *,
    failures_allowed: bool = False,
    whole_suite: bool = False,
    needs_verdict: bool = False,
) -> GateReport:
    """Applies the gates of `settings` to a run, and finds whatever else keeps it red.

    `failures_allowed` is for commands whose normal result includes failed cases. With `whole_suite`, the
    run may not be one shard of several. With `needs_verdict`, it needs a verdict that gates count.
    """
    counted = [entry for entry in run.first_tries() if entry.is_gated]
    counts = Counts.of((entry.status for entry in counted), sum(issue.unjudged for issue in run.issues))
    compared = None if baseline is None else compare_runs(baseline, counted)
    gates = [] if run.shadow else list(_gates(run, counted, counts, settings, compared))
    holding = [gate for gate in gates if gate.forgives and gate.result.holds]

    # In the run of a command, every case needs a verdict, even one that is not asserted.
    required = [e for e in run.entries if (e.asserted or run.source != "pytest") and not e.shadow]
    problems = list(_run_problems(run, counts, settings, whole_suite))
    abstained = _abstained_on_everything(counted or required)
    if abstained:
        problems.append(Problem("", "run", "The judge abstained on every case, so nothing was judged."))

    first_tries = {(entry.test, entry.case.id): entry for entry in counted if entry.retried}
    forgiven = []
    passed_on_rerun = 0
    for entry in required:
        name = entry.test or entry.case.id
        if entry.error is not None:
            problems.append(Problem(name, "error", entry.error))
        if not entry.is_gated or entry.retried:
            continue
        first_try = first_tries.get((entry.test, entry.case.id), entry)
        if entry.status == "pass" and first_try.status != "pass":
            passed_on_rerun += 1
        if entry.must_pass and entry.status == "review" and not entry.cut_short:
            problems.append(Problem(name, "unforgivable", "it is marked must_pass, and needs review"))
        failed = entry.cut_short or (entry.status == "fail" and not entry.caught)
        if not failed or (failures_allowed and baseline is None and not entry.must_pass):
            continue
        if problem := _unforgiven(entry, first_try, holding):
            problems.append(problem)
        else:
            forgiven.append(entry)

    if needs_verdict and not problems and not counts.judged:
        why = "Nothing was judged that gates count. They leave out shadow, xfail and `evaluate`."
        problems.append(Problem("", "run", why))
    return GateReport(
        counts=counts,
        gates=[gate.result for gate in gates],
        problems=problems,
        forgiven=forgiven,
        passed_on_rerun=passed_on_rerun,
        baseline=compared,
        judge_failed=abstained or any(entry.error_kind == "judge" for entry in required),
    )


def _run_problems(run: Run, counts: Counts, settings: Settings, whole_suite: bool) -> Iterator[Problem]:
    if run.superseded:
        why = "This is an older run. pytest has started since, and died early or judged nothing."
        yield Problem("", "run", why)
    if run.stopped:
        yield Problem("", "stopped", f"The run stopped early: {run.stopped.rstrip('.')}.")
    for issue in run.issues:
        if not issue.unjudged:
            yield Problem(issue.test, "other" if issue.kind == "failed" else "error", issue.why)
    if whole_suite and run.other_shards:
        absent = f"No run holds {plural(len(run.other_shards), 'judged test')} that pytest collected"
        advice = "Is a shard's file missing? If they were not meant to run, add --partial."
        yield Problem("", "run", f"{absent}: {_some(run.other_shards)}. {advice}")
    if counts.unjudged and counts.unjudged == counts.total and not (run.stopped or run.shadow):
        yield Problem("", "run", _why_nothing_was_judged(run, settings))


def _why_nothing_was_judged(run: Run, settings: Settings) -> str:
    unjudged = [issue for issue in run.issues if issue.unjudged]
    vacuous = [issue.test for issue in unjudged if issue.kind == "vacuous"]
    if vacuous:
        return f"Nothing was judged: {_some(vacuous)} passed without reaching its assertion."
    reason = f" ({one_line(unjudged[0].why, 100)})" if unjudged[0].why else ""
    # A gate fails on a run that judges nothing, even if that is meant.
    options = '-m "not jev" --jev-no-gates' if settings.gated else '-m "not jev"'
    return (
        f"Nothing was judged: {_some([issue.test for issue in unjudged])} gave no verdict{reason}. "
        f"To run without the judged tests, use {options}."
    )


def _some(tests: Sequence[str]) -> str:
    named = ", ".join(one_line(test, 100) for test in tests[:3])
    return f"{named} and {len(tests) - 3:,} more" if len(tests) > 3 else named


def _abstained_on_everything(entries: Sequence[Entry]) -> bool:
    """Whether the judge was asked, and neither it nor a person answered any check that counts."""
    abstained = False
    for _, output in Run(list(entries)).outputs():
        for result in output.covered_checks.values():
            # Neither a blank output nor a check that a function answers shows that the judge works.
            if result.raw_answer is None or result.judge == CODE:
                continue
            if result.reason is None or result.ruling or output.rejection:
                return False
            abstained = True
    return abstained


def _unforgiven(entry: Entry, first_try: Entry, holding: Sequence[_Gate]) -> Problem | None:
    """Why a failure keeps the run red, or None if the gates that hold forgive it."""
    if entry.cut_short and entry.status != "fail":
        why = "its verdict was overruled, but the rest of the test never ran"
    elif not holding:
        return Problem(entry.test or entry.case.id, "failed", "its verdict is fail")
    elif entry.must_pass:
        why = "it is marked must_pass"
    elif entry.cut_short:
        why = "the failed assertion was not its last act, so the rest never ran"
    elif first_try.status == "fail" and _is_forgiven(first_try, holding):
        return None
    elif all(gate.result.name == "baseline" for gate in holding):
        why = "this failure is not in the baseline"
    else:
        why = "no gate that holds counted this failure"
    return Problem(entry.test or entry.case.id, "unforgivable", why)


def _is_forgiven(entry: Entry, holding: Sequence[_Gate]) -> bool:
    verdict = entry.verdict
    failures: list[str | None] = []
    if verdict is not None and verdict.by_rule is None and verdict.rejection is None:
        failures += [name for name, result in verdict.checks.items() if result.status == "fail"]
    return all(
        any(gate.forgives and gate.forgives(entry, check) for gate in holding) for check in failures or [None]
    )


def _gates(
    run: Run, counted: list[Entry], counts: Counts, settings: Settings, compared: BaselineResult | None
) -> Iterator[_Gate]:
    if settings.gated:
        yield from map(_Gate, _whole_run(run, counts))
    if settings.min_pass_rate is not None:
        yield _Gate(_pass_rate("pass rate", counts, settings.min_pass_rate), lambda *_: True)
    for (kind, name), rate in (settings.min_pass_rate_for or {}).items():
        rate_of = _tag_rate if kind == "tag" else _check_rate
        yield rate_of(name, rate, counted, counts.unjudged)
    if settings.max_fail is not None:
        yield _Gate(_at_most("fails", counts.failed, counts, settings.max_fail), lambda *_: True)
    if settings.max_review is not None:
        yield _Gate(_at_most("needs review", counts.review, counts, settings.max_review))
    if settings.min_judged is not None:
        yield _Gate(_min_judged(counted, counts, settings.min_judged))
    if compared is not None:
        yield _baseline(run, counted, compared)
    if settings.max_cost is not None:
        yield _Gate(_cost(run, settings.max_cost))


def _whole_run(run: Run, counts: Counts) -> Iterator[GateResult]:
    """Every gate on verdicts needs the run to have ended, and to know how many verdicts it lacks."""
    if run.stopped or not counts.judged:
        measured = f"{counts.judged} of {counts.total} judged" + (", then stopped" if run.stopped else "")
        yield GateResult("whole run", measured, "runs to its end and judges something", False)
    for issue in run.issues:
        if issue.kind == "unknown":
            measured = f"{one_line(issue.test, 60)} was skipped"
            yield GateResult("whole run", measured, "no judged file skipped", False)


def _pass_rate(name: str, counts: Counts, rate: float) -> GateResult:
    holds = counts.judged > 0 and counts.passed >= rate * counts.total - 1e-9
    return GateResult(name, _share(counts.passed, counts), f"at least {rate * 100:g}%", holds)


def _tag_rate(tag: str, rate: float, counted: list[Entry], unjudged: int) -> _Gate:
    counts = Counts.of((entry.status for entry in counted if tag in entry.case.tags), unjudged)
    return _Gate(_pass_rate(f"pass rate, tag {tag}", counts, rate), lambda entry, _: tag in entry.case.tags)


def _check_rate(name: str, rate: float, counted: list[Entry], unjudged: int) -> _Gate:
    statuses = (
        "error" if entry.verdict is None else entry.verdict.checks[name].status
        for entry in counted
        if entry.verdict is None or name in entry.verdict.checks
    )
    result = _pass_rate(f"pass rate, check {name}", Counts.of(statuses, unjudged), rate)
    return _Gate(result, lambda _, check: check == name)


def _at_most(name: str, count: int, counts: Counts, limit: CaseLimit) -> GateResult:
    holds = counts.judged > 0 and limit.allows(count + counts.missing, counts.total)
    return GateResult(name, _share(count, counts), f"at most {limit}", holds)


def _min_judged(counted: list[Entry], counts: Counts, least: int) -> GateResult:
    judged = sum(entry.verdict is not None and not entry.verdict.abstained for entry in counted)
    return GateResult("judged", f"{judged} of {counts.total} judged", f"at least {least}", judged >= least)


def _cost(run: Run, ceiling: float) -> GateResult:
    spent = Usage.total(run.usage().values())
    measured = f"${spent.cost:.6f} of ${ceiling:g}"
    if spent.unpriced:
        measured = f"unknown for {plural(spent.unpriced, 'request')}: set --jev-price"
    return GateResult("cost", measured, f"at most ${ceiling:g}", spent.cost <= ceiling and not spent.unpriced)


def _baseline(run: Run, counted: list[Entry], compared: BaselineResult) -> _Gate:
    size = len(compared.pairs) + len(compared.removed)
    needed = max(MIN_PAIRS, (size + 1) // 2)
    measured = f"{len(compared.pairs)} of {size} compared"
    if len(compared.pairs) < needed:
        return _Gate(GateResult("baseline", measured, f"at least {needed} matched by id", False))

    # A case that lost its verdict may have failed, so it counts as worse.
    troubled = {issue.test for issue in run.issues} | {entry.test for entry in counted if entry.error}
    missing = [entry for entry in compared.removed if entry.test in troubled and entry.status != "fail"]
    changes = [(group_of(pair.new), pair.change) for pair in compared.pairs]
    p_drop = paired_test(changes + [(group_of(entry), -1) for entry in missing]).p_drop
    not_judged = f"{len(missing)} not judged, " if missing else ""
    measured += f"; {compared.test.worse} worse, {not_judged}{compared.test.better} better, p = {p_drop:.3f}"
    result = GateResult("baseline", measured, "no overall drop beyond chance", p_drop >= SIGNIFICANCE)
    before = {id(pair.new): pair.old for pair in compared.pairs}
    return _Gate(result, lambda entry, check: _failed_before(before.get(id(entry)), entry, check))


def _failed_before(old: Entry | None, new: Entry, check: str | None) -> bool:
    """Whether the same case failed in the baseline too, and did not pass this check there."""
    if old is None or old.verdict is None or old.status != "fail":
        return False
    if old.case.id != new.case.id and old.case.key != new.case.key:
        return False
    if check is None:
        return True
    return check in old.verdict.checks and old.verdict.checks[check].status != "pass"


def _share(count: int, counts: Counts) -> str:
    text = f"{count} of {counts.total}"
    if counts.total:
        text += f" ({count / counts.total:.1%})"
    if counts.missing:
        text += f"; {counts.judged} of {counts.total} judged"
    if counts.errors:
        text += f", errors: {counts.errors}"
    return text
