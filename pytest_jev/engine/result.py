"""The one result of a run: its colour, its counts and its exit code.

pytest, every command, the pages and the comment take these from `assess`, and work out none by themselves.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.answers import CODE
from pytest_jev.core.errors import GATE_FAILS, JUDGE_FAILS
from pytest_jev.core.run import Counts, Entry, Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.baseline import (
    Baseline,
    BaselineResult,
    baseline_name,
    compare_runs,
    failed_checks,
    load_baseline,
)
from pytest_jev.engine.gates import Gate, GateResult, apply_gates
from pytest_jev.store.runs import last_runs_of_pytest, load_runs, read_run
from pytest_jev.store.stale import is_stale

RunColour = Literal["green", "red", "grey"]
"""A run is grey if nothing is wrong with it, but it has no verdict that gates count."""


class Problem(NamedTuple):
    """Something that keeps a run red, whatever its gates say. `test` is empty for the run as a whole.

    failed          a verdict failed, and no gate that forgives failures holds
    unforgivable    a verdict failed, and no gate may forgive that
    undecided       a case that must pass needs review
    error           a case has no verdict
    other           something failed that is no verdict
    stopped         the run ended early
    run             the run as a whole shows nothing, or not the whole suite
    """

    test: str
    kind: str
    why: str


class RunResult(NamedTuple):
    counts: Counts
    """The statuses of the cases that gates count."""
    gates: list[GateResult]
    problems: list[Problem]
    forgiven: list[Entry]
    """The failed cases that the gates forgive. There are none unless every gate holds."""
    partial: str | None = None
    """Why the run is only a part of the suite."""
    baseline: BaselineResult | None = None
    judge_failed: bool = False
    """One of the problems is the judge's fault: it gave no usable answer, or abstained on everything."""

    @property
    def red(self) -> bool:
        return bool(self.problems) or not all(gate.holds for gate in self.gates)

    @property
    def green(self) -> bool:
        return not self.red and self.counts.judged > 0

    @property
    def colour(self) -> RunColour:
        if self.red:
            return "red"
        return "green" if self.green else "grey"


def exit_code(result: RunResult) -> int:
    """The exit code of `gate`, which is 0 only for a green run."""
    if result.green:
        return 0
    return JUDGE_FAILS if result.judge_failed else GATE_FAILS


def pytest_exit_code(result: RunResult, status: int) -> int:
    """The exit code of pytest, which would end with `status` by itself. A grey run leaves it as it is."""
    if result.red:
        return status or GATE_FAILS
    # pytest's code for failed tests is the same as ours for a failed gate.
    return 0 if status == GATE_FAILS and result.forgiven else status


def assess(run: Run, settings: Settings, baseline: Baseline | None = None) -> RunResult:
    """Applies the gates of `settings` to a run, and finds whatever else keeps it red."""
    counted = run.counted()
    counts = Counts.of((entry.status for entry in counted), sum(issue.unjudged for issue in run.issues))
    compared = None if baseline is None else compare_runs(baseline, counted, run.issues)
    gates = [] if run.shadow else list(apply_gates(run, counted, counts, settings, compared))
    required = _required(run)
    case_problems, forgiven = _case_problems(required, counted, gates)
    abstained = list(_abstention(counted or required))
    return RunResult(
        counts=counts,
        gates=[gate.result for gate in gates],
        problems=[*_run_problems(run, counts, settings), *abstained, *case_problems],
        forgiven=forgiven,
        partial=why_partial(run),
        baseline=compared,
        judge_failed=bool(abstained) or any(entry.error_kind == "judge" for entry in required),
    )


def assess_stored(
    run: Run, settings: Settings, paths: Sequence[Path] = (), *, partial: bool = False
) -> RunResult:
    """`assess` for a run that was loaded from `paths` or, if there are none, as the store's last run.

    The gates on this command line win over those on the run's own, and those over the configuration.
    With `partial`, the run may be one shard of several.
    """
    gated = settings.with_gates(run.gates)
    result = assess(run, gated, _stored_baseline(run, gated))
    problems = [] if partial else list(_missing_shards(run))
    if run.from_pytest and not paths:
        problems += _other_runs_of_pytest(run, settings)
    return result._replace(problems=[*problems, *result.problems])


def why_partial(run: Run) -> str | None:
    """Why a run is only a part of the suite, if it is."""
    left_out = len(run.deselected) + len(run.other_shards)
    if not left_out:
        return run.partial
    how = "left to other shards" if run.other_shards else "deselected by -k, -m or the like"
    return f"{left_out:,} of {plural(left_out + len(run.selected), 'judged test')} did not run, {how}"


def _required(run: Run) -> list[Entry]:
    """The cases that need a verdict. A command's run needs one even for a case that is not asserted."""
    return [entry for entry in run.entries if (entry.asserted or not run.from_pytest) and not entry.shadow]


def _case_problems(
    required: list[Entry], counted: list[Entry], gates: Sequence[Gate]
) -> tuple[list[Problem], list[Entry]]:
    """The cases that keep the run red, and the failed ones that the gates forgive."""
    holding = [gate for gate in gates if gate.forgives and gate.result.holds]
    first_tries = {(entry.test, entry.case.id): entry for entry in counted if entry.retried}
    problems = []
    forgiven = []
    for entry in required:
        if entry.error is not None:
            problems.append(Problem(entry.name, "error", entry.error))
        if not entry.is_gated or entry.retried:
            continue
        if entry.cut_short or (entry.status == "fail" and not entry.caught):
            first_try = first_tries.get((entry.test, entry.case.id), entry)
            if problem := _unforgiven(entry, first_try, holding):
                problems.append(problem)
            else:
                forgiven.append(entry)
        elif entry.must_pass and entry.status == "review":
            problems.append(Problem(entry.name, "undecided", "it is marked must_pass, and needs review"))
    # One gate may allow a failure that breaks another, and then that failure is not forgiven.
    return problems, (forgiven if all(gate.result.holds for gate in gates) else [])


def _unforgiven(entry: Entry, first_try: Entry, holding: Sequence[Gate]) -> Problem | None:
    """Why a failure keeps the run red, or None if the gates that hold forgive it."""
    if entry.cut_short and entry.status != "fail":
        why = "its verdict was overruled, but the rest of the test never ran"
    elif not holding:
        return Problem(entry.name, "failed", "its verdict is fail")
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
    return Problem(entry.name, "unforgivable", why)


def _is_forgiven(entry: Entry, holding: Sequence[Gate]) -> bool:
    return all(
        any(gate.forgives and gate.forgives(entry, check) for gate in holding)
        for check in failed_checks(entry)
    )


_OLDER_RUN = Problem(
    "", "run", "This is an older run. pytest has started since, and died early or judged nothing."
)


def _run_problems(run: Run, counts: Counts, settings: Settings) -> Iterator[Problem]:
    if run.superseded:
        yield _OLDER_RUN
    if run.stopped:
        yield Problem("", "stopped", f"The run stopped early: {run.stopped.rstrip('.')}.")
    for issue in run.issues:
        if not issue.unjudged:
            yield Problem(issue.test, "other" if issue.kind == "failed" else "error", issue.why)
    if counts.unjudged and counts.unjudged == counts.total and not (run.stopped or run.shadow):
        yield Problem("", "run", _why_nothing_was_judged(run, settings))


def _why_nothing_was_judged(run: Run, settings: Settings) -> str:
    unjudged = [issue for issue in run.issues if issue.unjudged]
    vacuous = [issue.test for issue in unjudged if issue.kind == "vacuous"]
    if vacuous:
        return f"Nothing was judged: {some_tests(vacuous)} passed without reaching its assertion."
    reason = f" ({one_line(unjudged[0].why, 100)})" if unjudged[0].why else ""
    # A gate fails on a run that judges nothing, even if that is meant.
    options = '-m "not jev" --jev-no-gates' if settings.gated else '-m "not jev"'
    return (
        f"Nothing was judged: {some_tests([issue.test for issue in unjudged])} gave no verdict{reason}. "
        f"To run without the judged tests, use {options}."
    )


def some_tests(tests: Sequence[str]) -> str:
    named = ", ".join(one_line(test, 100) for test in tests[:3])
    return f"{named} and {len(tests) - 3:,} more" if len(tests) > 3 else named


def _abstention(entries: Sequence[Entry]) -> Iterator[Problem]:
    """It is a problem if the judge was asked, and neither it nor a person answered any check that counts."""
    abstained = False
    for _, output in Run(list(entries)).outputs():
        for result in output.covered_checks.values():
            # Neither a blank output nor a check that a function answers shows that the judge works.
            if result.raw_answer is None or result.judge == CODE:
                continue
            if result.reason is None or result.ruling or output.rejection:
                return
            abstained = True
    if abstained:
        yield Problem("", "run", "The judge abstained on every case, so nothing was judged.")


def _stored_baseline(run: Run, settings: Settings) -> Baseline | None:
    """The baseline of a stored run. If it is nowhere to be found, its gate fails."""
    if settings.baseline is None or "baseline" in settings.cli_gates:
        return load_baseline(settings)
    if run.baseline is not None and run.baseline.path == baseline_name(settings):
        return load_baseline(settings, run.baseline)
    return load_baseline(settings) if settings.baseline.exists() else None


def _missing_shards(run: Run) -> Iterator[Problem]:
    if run.other_shards:
        absent = f"No run holds {plural(len(run.other_shards), 'judged test')} that pytest collected"
        advice = "Is a shard's file missing? If they were not meant to run, add --partial."
        yield Problem("", "run", f"{absent}: {some_tests(run.other_shards)}. {advice}")


def _other_runs_of_pytest(run: Run, settings: Settings) -> Iterator[Problem]:
    """What keeps a run from standing for pytest's last word: a later run, or a red one at the same time."""
    last_runs = last_runs_of_pytest(settings.store)
    if is_stale(settings.store) and not run.superseded:
        yield _OLDER_RUN
    elif last_runs and read_run(last_runs[-1], header_only=True).started != run.started:
        yield Problem("", "run", "This is an older run. pytest has stored another since.")
    for path in last_runs[:-1]:
        if assess_stored(load_runs(settings.store, [path]), settings, [path], partial=True).red:
            why = f"Another run of pytest ended after this one began, and is red: {relative_path(path)}."
            yield Problem("", "run", f"{why} To gate one of them alone, name its file.")
