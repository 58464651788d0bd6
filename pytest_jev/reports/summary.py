"""The summary that closes a run: what got worse, what waits, what was judged and whether the run is green."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pytest_jev.batteries.triage import is_triaged
from pytest_jev.core import shell
from pytest_jev.core.answers import CODE, JudgeId, Usage
from pytest_jev.core.app_figures import AppFigures, Figures
from pytest_jev.core.run import Counts, Entry, Run, why_unfinished
from pytest_jev.core.text import one_line, plural, to_the_minute
from pytest_jev.core.verdict import CheckResult, Verdict
from pytest_jev.engine.result import RunColour, RunResult, some_tests
from pytest_jev.reports.changes import LISTED, what_changed
from pytest_jev.reports.document import (
    Line,
    Status,
    Tone,
    table,
)
from pytest_jev.reports.verdict import (
    STATED,
    case_name,
    deciding_output,
    excerpt,
    fault_of,
    is_stated,
    labelled_lines,
    reasons,
)

RUN_TONES: dict[RunColour, Tone] = {"green": "pass", "red": "fail", "grey": "review"}
_NEEDS_REFERENCE = "correct"
"""The check that most suites leave out on purpose, as they have no reference answers."""
_NOTICEABLE_SECONDS = 0.1
_FITTED = ("calibration", "tuning", "stale calibration")


def summary(run: Run, result: RunResult) -> Iterator[Line]:
    """The lines for the terminal. The last says whether the run is green."""
    if changes := what_changed(result):
        yield from changes.lines()
        yield Line("")
    yield from _waiting(run)
    yield from map(Line, [*facts(run, result), *unjudged_tests(run, result)])
    yield from _gate_table(result)
    yield from (Line(text, "red") for text in problems(result))
    yield Line(run_status(run, result).text, "yellow" if result.colour == "grey" else result.colour)


def run_status(run: Run, result: RunResult) -> Status:
    """The run's colour and the reason for it, and whether it is only a part of the suite."""
    if result.red:
        sentences = [f"The run is red: {', '.join(_counted_causes(result))}."]
    elif result.green:
        sentences = ["The run is green.", *_reservations(result)]
    else:
        sentences = ["The run is neither green nor red: it has no verdict that gates count."]
    if result.partial:
        sentences.append(f"It is partial: {one_line(result.partial)}.")
    return Status(" ".join(sentences), RUN_TONES[result.colour])


def run_name(label: str | None, commit: str | None, started: str) -> str:
    """A run as people know it, as in "new prompt, 1a2b3c4d, 2026-03-31 14:05"."""
    parts = (label, commit and commit[:8], to_the_minute(started))
    return ", ".join(one_line(part, 40) for part in parts if part)


def _reservations(result: RunResult) -> Iterator[str]:
    if result.forgiven:
        yield f"The gates hold and forgive {plural(len(result.forgiven), 'failed verdict')}."
    if waiting := result.counts.review:
        yield f"{plural(waiting, 'case')} still {'needs' if waiting == 1 else 'need'} review."
    if unjudged := result.counts.unjudged:
        yield f"{plural(unjudged, 'judged test')} gave no verdict."


def _counted_causes(result: RunResult) -> Iterator[str]:
    if failed := [gate.name for gate in result.gates if not gate.holds]:
        yield f"{plural(len(failed), 'failed gate')} ({one_line(', '.join(dict.fromkeys(failed)))})"
    kinds = Counter(problem.kind for problem in result.problems if problem.test)
    counts = {
        "failed verdict": kinds["failed"] + kinds["unforgivable"],
        "undecided must_pass case": kinds["undecided"],
        "missing verdict": kinds["error"],
        "other failed test": kinds["other"],
    }
    yield from (plural(count, noun) for noun, count in counts.items() if count)
    if whole_run := sum(not problem.test for problem in result.problems):
        yield f"{plural(whole_run, 'problem')} with the run as a whole"


def problems(result: RunResult) -> Iterator[str]:
    """What keeps the run red beside its gates, but for the failures that pytest itself shows."""
    yield from (problem.why for problem in result.problems if not problem.test)
    tests_by_error: dict[str, list[str]] = {}
    for problem in result.problems:
        if problem.kind == "error" and problem.test:
            tests_by_error.setdefault(problem.why, []).append(problem.test)
    errors = []
    for why, tests in tests_by_error.items():
        others = f" and {plural(len(tests) - 1, 'more case')}" if len(tests) > 1 else ""
        errors.append(f"No verdict for {one_line(tests[0], 100)}{others}: {one_line(why, 600)}")
    yield from _first_few(errors)
    # With a gate, a reader may expect a failure to be forgiven, so the summary says why it is not.
    yield from _stay_red(result, "unforgivable")
    yield from _stay_red(result, "undecided")
    if result.gates:
        yield from _stay_red(result, "other")


def red_causes(result: RunResult) -> list[str]:
    """The `problems`, for a report that is read without pytest's own output."""
    causes = []
    if failed := sum(problem.kind == "failed" for problem in result.problems):
        causes.append(f"{plural(failed, 'failed verdict')} that no gate forgives.")
    if not result.gates:
        causes += _stay_red(result, "other")
    return [*causes, *problems(result)]


def _stay_red(result: RunResult, kind: str) -> list[str]:
    lines = []
    for problem in result.problems:
        if problem.kind == kind and problem.test:
            # The parameters of an ordinary test may be secrets, and reports are passed around.
            test = (
                re.sub(r"\[.*", "[...]", problem.test, flags=re.DOTALL) if kind == "other" else problem.test
            )
            lines.append(f"{one_line(test, 100)} stays red: {problem.why.rstrip('.')}.")
    return _first_few(list(dict.fromkeys(lines)))


def _first_few(texts: Sequence[str]) -> list[str]:
    if len(texts) <= LISTED:
        return list(texts)
    return [*texts[:LISTED], f"... and {len(texts) - LISTED:,} more like these."]


def _gate_table(result: RunResult) -> Iterator[Line]:
    if not result.gates:
        return
    rows = [(g.name, g.measured, g.required, "holds" if g.holds else "FAILS") for g in result.gates]
    header, rule, *lines = table(rows, ("gate", "measured", "required", "verdict")).splitlines()
    yield from map(Line, ("", header, rule))
    for gate, line in zip(result.gates, lines, strict=True):
        yield Line(line, "green" if gate.holds else "red")
    yield Line("")


def waiting_cases(run: Run) -> list[tuple[Entry, Verdict]]:
    """The queue without the triaged failures, which have a report of their own."""
    return [(entry, verdict) for entry, verdict in run.queue() if not is_triaged(entry)]


def _waiting(run: Run) -> Iterator[Line]:
    queue = waiting_cases(run)
    if not queue:
        return
    yield Line(f"Needs review ({len(queue)}):", "yellow")
    for entry, verdict in queue[:LISTED]:
        yield Line(f"  {verdict.case.key[:12]}  {one_line(case_name(entry, verdict), 100)}", "yellow")
        yield Line(f"    {reasons(verdict)}")
        yield from map(Line, labelled_lines(excerpt(verdict), 120, indent="    "))
    if len(queue) > LISTED:
        yield Line(f"  ... and {len(queue) - LISTED} more: pytest-jev queue")
    yield Line("")


def facts(run: Run, result: RunResult) -> Iterator[str]:
    """How the cases came out and who judged them. What would be the same in every run is in `background`."""
    if result.counts.total or not run.entries:
        yield counts_text(result.counts)
    yield from _settled_by_precedents(run)
    yield from _failures_by_stage(run)
    yield from _outside_the_gates(run)
    if rerun := _passed_on_rerun(run):
        yield f"{plural(rerun, 'case')} passed only after a rerun. Gates count the first try."
    yield from _app(run)
    yield from judges(run)
    yield from _first_few([one_line(note, 600) for note in run.notes])


def _passed_on_rerun(run: Run) -> int:
    retried = {(each.test, each.case.id) for each in run.counted() if each.retried and each.status != "pass"}
    last_tries = (entry for entry in run.entries if not entry.retried and entry.status == "pass")
    return sum((entry.test, entry.case.id) in retried for entry in last_tries)


def counts_text(counts: Counts) -> str:
    parts = [f"{counts.passed} pass", f"{counts.failed} fail", f"{counts.review} review"]
    if counts.errors:
        parts.append(f"{counts.errors} with no verdict")
    if counts.unjudged:
        parts.append(f"{plural(counts.unjudged, 'judged test')} never reached a verdict")
    judged = f"{counts.judged} of {counts.total}" if counts.missing else plural(counts.judged, "case")
    return f"{judged} judged: {', '.join(parts)}."


def unjudged_tests(run: Run, result: RunResult) -> list[str]:
    """Names the judged tests that gave no verdict, unless the run's own problem explains them all."""
    if run.stopped or not result.counts.judged:
        return []
    tests_by_reason: dict[str, list[str]] = {}
    for test, why in why_unfinished(issue for issue in run.issues if issue.unjudged).items():
        tests_by_reason.setdefault(why, []).append(test)
    lines = [
        f"No verdict from {some_tests(tests)}: {one_line(why)}" for why, tests in tests_by_reason.items()
    ]
    return _first_few(lines)


def _settled_by_precedents(run: Run) -> Iterator[str]:
    outputs = (output for entry in run.first_tries() for output in entry.outputs)
    if settled := Counter(output.status for output in outputs if output.settled_by_precedent):
        cases = plural(settled.total(), "case")
        yield f"Precedents settled {cases}: {settled['pass']:,} pass, {settled['fail']:,} fail."


def _failures_by_stage(run: Run) -> Iterator[str]:
    verdicts = (entry.verdict for entry in run.first_tries() if entry.verdict is not None)
    faults = (fault_of(deciding_output(verdict)) for verdict in verdicts if verdict.status == "fail")
    if stages := Counter(fault.stage for fault in faults if fault):
        yield f"Failures: {stages['retrieval']:,} of retrieval, {stages['generation']:,} of generation."


def _outside_the_gates(run: Run) -> Iterator[str]:
    by_kind: dict[str, list[Entry]] = {}
    for entry in run.entries:
        if not entry.is_gated:
            by_kind.setdefault(_why_not_gated(entry), []).append(entry)
    for kind, entries in sorted(by_kind.items()):
        counts = Counts.of(entry.status for entry in entries)
        if kind == "Triaged":
            waiting = f", {counts.review:,} waiting for a person to pick the cause" if counts.review else ""
            missing = f", {counts.errors:,} with no verdict" if counts.errors else ""
            yield f"Triaged: {plural(len(entries), 'group')} of failures{waiting}{missing}."
        elif kind == "Only reported":
            yield f"Only reported, as no check decides: {plural(len(entries), 'case')}."
        else:
            yield f"{kind}, so outside the gates: {counts_text(counts)}"
        if kind == "In shadow":
            # Nothing else shows these errors, because they fail no test.
            for error, count in Counter(entry.error for entry in entries if entry.error).most_common(3):
                yield f"  No verdict for {count}: {one_line(error, 400)}"


def _why_not_gated(entry: Entry) -> str:
    if entry.asserted:
        return "In shadow" if entry.shadow else "Expected to fail (xfail)"
    if is_triaged(entry):
        return "Triaged"
    if entry.verdict is not None and not entry.verdict.outputs[0].deciding_checks:
        return "Only reported"
    return "Only evaluated"


def _app(run: Run) -> Iterator[str]:
    """The app's own time and cost. A stand-in that answers at once and spends nothing gets no line."""
    app = AppFigures.of([entry for entry in run.first_tries() if entry.verdict is not None])
    if app.tokens.values or app.cost.values or (app.seconds.percentile(95) or 0) >= _NOTICEABLE_SECONDS:
        yield f"The app: {'; '.join(f'{name} {value}' for name, value in app_cells(app).items())}."


def app_cells(app: AppFigures) -> dict[str, str]:
    """Those of the app's figures that are known, in words."""
    cells = {}
    median, slow = app.seconds.percentile(50), app.seconds.percentile(95)
    if median is not None and slow is not None:
        cells["latency"] = f"{median:,.2f} s, 95% within {slow:,.2f} s{_unknown(app.seconds)}"
    if (tokens := app.tokens.mean) is not None:
        cells["tokens"] = f"{tokens:,.0f} a case{_unknown(app.tokens)}"
    if (cost := app.cost.mean) is not None:
        cells["cost"] = f"{dollars(cost)} a case{_unknown(app.cost)}"
    return cells


def _unknown(figures: Figures) -> str:
    return f" (unknown for {plural(figures.missing, 'case')})" if figures.missing else ""


def judges(run: Run) -> Iterator[str]:
    """Who judged, at what cost, what was left out, and where the thresholds come from."""
    verdicts = [verdict for _, verdict in run.outputs()]
    usages = run.usage()
    answered = {str(each.judge) for verdict in verdicts for each in _first_and_last_results(verdict)}
    # In a run with conversations the writer may be among the `usages`, though it answered no check.
    has_turns = any(verdict.case.turn for verdict in verdicts)
    judging = {name: usage for name, usage in usages.items() if name in answered or not has_turns}
    settled: Counter[str] = Counter()
    if len(judging) > 1:
        settled.update(str(_last_judge(verdict)) for verdict in verdicts)
    for name, usage in judging.items():
        share = f" {settled[name]} of {len(verdicts)} cases," if settled else ""
        yield f"Judged by {one_line(name)}:{share} {_spent(usage)}."
    for name, usage in usages.items():
        if name not in judging:
            yield f"Also asked {one_line(name)}: {_spent(usage)}."
    if any(map(is_stated, verdicts)):
        yield STATED
    if decided := sum(bool(verdict.rulings) for verdict in verdicts):
        yield f"A person's decision applies to {plural(decided, 'case')}."
    yield from _not_checked(
        name for each in verdicts for name in each.not_checked if name != _NEEDS_REFERENCE
    )
    yield from _thresholds(verdicts)


def background(run: Run) -> Iterator[str]:
    """What is normal and needs no action. Only the HTML report has it, so that a summary's lines get read."""
    verdicts = [verdict for _, verdict in run.outputs()]
    yield from _not_checked(
        name for each in verdicts for name in each.not_checked if name == _NEEDS_REFERENCE
    )
    sources = _checks_by_source(verdicts)
    if unfitted := [source for source in sources if source not in _FITTED]:
        which = "Thresholds" if len(unfitted) == len(sources) else "The other thresholds"
        yield f"{which} are uncalibrated (from: {', '.join(unfitted)}): not fitted to your decisions."


def _not_checked(names: Iterable[str]) -> Iterator[str]:
    if counts := Counter(names):
        checks = ", ".join(f"`{name}` ({plural(count, 'case')})" for name, count in counts.items())
        yield f"Not checked, as the field that it needs was not given: {checks}."


def _first_and_last_results(verdict: Verdict) -> Iterator[CheckResult]:
    for result in verdict.checks.values():
        yield from filter(None, (result.first, result))


def _last_judge(verdict: Verdict) -> JudgeId | None:
    """The second judge if any check went on to one, or else the first."""
    results = [result for result in verdict.checks.values() if result.judge != CODE]
    escalated = (result.judge for result in results if result.first)
    return next(escalated, None) or next((result.judge for result in results if result.judge), None)


def _spent(usage: Usage) -> str:
    spent = f"{plural(usage.requests, 'request')}, {plural(usage.tokens, 'token')}, {cost_text(usage)}"
    return spent if usage.requests else f"{spent} (all from recordings)"


def cost_text(usage: Usage) -> str:
    """What was spent, in dollars. A request with no known price is never counted as free."""
    if not usage.unpriced:
        return dollars(usage.cost)
    if not usage.cost:
        return "cost unknown"
    return f"{dollars(usage.cost)} and {plural(usage.unpriced, 'request')} of unknown cost"


def dollars(cost: float) -> str:
    if cost >= 1:
        return f"${cost:.2f}"
    return f"${cost:.6f}".rstrip("0").rstrip(".")


def _checks_by_source(verdicts: Sequence[Verdict]) -> dict[str, dict[str, None]]:
    """The names of the judged checks, by where their thresholds come from."""
    checks_by_source: dict[str, dict[str, None]] = {}
    for verdict in verdicts:
        for name, result in verdict.checks.items():
            if result.p_ok is not None and result.judge != CODE:
                checks_by_source.setdefault(result.thresholds.source, {})[name] = None
    return checks_by_source


def _thresholds(verdicts: Sequence[Verdict]) -> Iterator[str]:
    checks_by_source = _checks_by_source(verdicts)
    if checks := checks_by_source.get("calibration"):
        yield f"Thresholds are calibrated for {one_line(', '.join(checks))}."
    if checks := checks_by_source.get("stale calibration"):
        yield (
            f"The calibration is stale for {one_line(', '.join(checks))}: the judge's version or the "
            "question has changed, so the stricter pass_at applies. To renew it: pytest-jev calibrate --write"
        )


def next_command(run: Run, result: RunResult, runs: Sequence[str] = ()) -> str:
    """The command that helps most now. `runs` names the run's files, if it is not simply the last one."""
    named = "".join(f" {shell.quote(path)}" for path in runs)
    if any(entry.needs_recording and not entry.shadow for entry in run.entries):
        return "pytest --jev-answers record"
    if result.judge_failed:
        return "pytest-jev doctor"
    if run.queue():
        return f"pytest-jev review{named}"
    return f"pytest-jev report{named} --html jev-report.html"
