"""The summary that closes a run."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pytest_jev.batteries.triage import is_triaged
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.engine.gates import Counts, GateReport
from pytest_jev.reports.document import table
from pytest_jev.reports.verdict import reasons, weakest_sentence

LISTED = 10
Colour = Literal["red", "yellow", "green"] | None


class Line(NamedTuple):
    text: str
    colour: Colour = None


def summary(run: Run, outcome: GateReport) -> Iterator[Line]:
    yield from _waiting(run)
    yield from (Line(text) for text in facts(run, outcome))
    if outcome.gates:
        rows = [(g.name, g.measured, g.required, "holds" if g.holds else "FAILS") for g in outcome.gates]
        lines = table(rows, ("gate", "measured", "required", "verdict")).splitlines()
        colours: list[Colour] = [None, None, *("green" if gate.holds else "red" for gate in outcome.gates)]
        yield from (Line(""), *map(Line, lines, colours), Line(""))
    if outcome.forgiven and all(gate.holds for gate in outcome.gates):
        yield Line(f"The gates hold and forgive {plural(len(outcome.forgiven), 'failed verdict')}.", "green")
    yield from (Line(text, "red") for text in problems(outcome))


def facts(run: Run, outcome: GateReport) -> Iterator[str]:
    """How the cases came out, who judged them and by which thresholds."""
    if outcome.counts.total or not run.entries:
        yield _counts(outcome.counts)
    apart = {
        "In shadow": [e for e in run.entries if e.shadow],
        "Expected to fail (xfail)": [e for e in run.entries if e.asserted and e.xfail and not e.shadow],
        "Only evaluated": [e for e in run.entries if not (e.asserted or is_triaged(e) or _reported(e))],
    }
    for title, entries in apart.items():
        if entries:
            yield f"{title}, so outside the gates: {_counts(Counts.of(e.status for e in entries))}"
            errors = Counter(e.error for e in entries if e.error and title == "In shadow")
            yield from (f"  No verdict for {n}: {one_line(error, 400)}" for error, n in errors.most_common(3))
    if reported := sum(map(_reported, run.entries)):
        yield f"Only reported, as no check decides: {plural(reported, 'case')}."
    if groups := Counter(e.status for e in run.entries if is_triaged(e)):
        rest = {
            "waiting for a person to pick the cause": groups["review"],
            "with no verdict": groups["error"],
        }
        listed = "".join(f", {n:,} {what}" for what, n in rest.items() if n)
        yield f"Triaged: {plural(groups.total(), 'group')} of failures{listed}."
    if outcome.passed_on_rerun:
        cases = plural(outcome.passed_on_rerun, "case")
        yield f"{cases} passed only after a rerun. Gates count the first try."
    yield from judges(run)
    yield from (one_line(note, 600) for note in run.notes[:LISTED])
    if len(run.notes) > LISTED:
        yield f"... and {len(run.notes) - LISTED} more like these."


def problems(outcome: GateReport) -> Iterator[str]:
    """What keeps the run red beside its gates. A cause that many share is said once."""
    yield from (problem.why for problem in outcome.problems if not problem.test)
    errors: dict[str, list[str]] = {}
    for problem in outcome.problems:
        if problem.kind == "error":
            errors.setdefault(problem.why, []).append(problem.test)
    for why, tests in list(errors.items())[:LISTED]:
        others = f" and {plural(len(tests) - 1, 'more case')}" if len(tests) > 1 else ""
        yield f"No verdict for {one_line(tests[0], 100)}{others}: {one_line(why, 600)}"
    stay = [p for p in outcome.problems if p.kind == "unforgivable" or (p.kind == "other" and outcome.gates)]
    yield from (f"{one_line(problem.test, 100)} stays red: {problem.why}." for problem in stay[:LISTED])
    if (more := max(0, len(errors) - LISTED) + max(0, len(stay) - LISTED)) > 0:
        yield f"... and {more} more."


def next_command(run: Run, outcome: GateReport, runs: Sequence[str] = ()) -> str:
    """`runs` names the run's files, if it is not simply the last one."""
    named = "".join(f" {shlex.quote(path)}" for path in runs)
    errors = [problem.why for problem in outcome.problems if problem.kind == "error"]
    if any("--jev-answers record" in error for error in errors):
        return "pytest --jev-answers record"
    if any(entry.error and entry.case.key for entry in run.entries):
        return "pytest-jev doctor"
    if run.queue():
        return f"pytest-jev review{named}"
    return f"pytest-jev report{named} --html jev-report.html"


def _counts(counts: Counts) -> str:
    parts = [f"{counts.passed} pass", f"{counts.failed} fail", f"{counts.review} review"]
    if counts.errors:
        parts.append(f"{counts.errors} with no verdict")
    if counts.unjudged:
        parts.append(f"{plural(counts.unjudged, 'judged test')} never reached a verdict")
    judged = f"{counts.judged} of {counts.total}" if counts.missing else plural(counts.judged, "case")
    return f"{judged} judged: {', '.join(parts)}."


def _reported(entry: Entry) -> bool:
    return not entry.asserted and entry.verdict is not None and not entry.verdict.outputs[0].deciding_checks


def _waiting(run: Run) -> Iterator[Line]:
    queue = [pair for pair in run.queue() if not is_triaged(pair[0])]
    if queue:
        yield Line(f"Needs review ({len(queue)}):", "yellow")
    for entry, verdict in queue[:LISTED]:
        case = verdict.case
        name = entry.test if case.id == f"{entry.test}#1" else case.id
        yield Line(f"  {case.key[:12]}  {one_line(name, 100)}", "yellow")
        yield Line(f"    {reasons(verdict)}")
        yield Line(f"    output: {one_line(as_text(case.output), 100)}")
        if sentence := weakest_sentence(verdict):
            yield Line(f"    least supported: {one_line(sentence, 100)}")
    if len(queue) > LISTED:
        yield Line(f"  ... and {len(queue) - LISTED} more: pytest-jev queue")
    if queue:
        yield Line("")


def judges(run: Run) -> Iterator[str]:
    settled: Counter[JudgeId | None] = Counter()
    sources: dict[str, dict[str, None]] = {}
    not_checked: Counter[str] = Counter()
    decided = 0
    for _, verdict in run.outputs():
        judge = None
        for name, result in verdict.checks.items():
            judge = result.judge if judge is None or result.first else judge
            if result.p_ok is not None:
                sources.setdefault(result.thresholds.source, {})[name] = None
        settled[judge] += 1
        for name in verdict.not_checked:
            not_checked[name] += 1
        decided += bool(verdict.rejection or any(result.ruling for result in verdict.checks.values()))
    shares = Counter({str(judge): 0 for judge in settled})
    for judge, number in settled.items():
        shares[str(judge)] += number
    usages = run.usage()
    for name, usage in usages.items():
        share = f" {shares[name]} of {settled.total()} cases," if len(usages) > 1 else ""
        spent = f"{plural(usage.requests, 'request')}, {plural(usage.tokens, 'token')}, {dollars(usage.cost)}"
        spent += "" if usage.requests else " (all from recordings)"
        yield f"Judged by {one_line(name)}:{share} {spent}."
    if decided:
        yield f"A person's decision applies to {plural(decided, 'case')}."
    if not_checked:
        counts = ", ".join(f"{name} in {plural(number, 'case')}" for name, number in not_checked.items())
        yield f"Not checked, as its field was not passed: {counts}."
    yield from _thresholds(sources)


def _thresholds(sources: dict[str, dict[str, None]]) -> Iterator[str]:
    calibrated, stale = sources.pop("calibration", {}), sources.pop("stale calibration", {})
    if calibrated:
        yield f"Thresholds are calibrated for {one_line(', '.join(calibrated))}."
    if stale:
        yield (
            f"The calibration is stale for {one_line(', '.join(stale))}: the judge's version or the question "
            "has changed, so the stricter pass_at applies. To renew it: pytest-jev calibrate --write"
        )
    if sources:
        which = "The other thresholds" if calibrated or stale else "Thresholds"
        yield f"{which} are uncalibrated (from: {', '.join(sources)})."


def dollars(cost: float) -> str:
    return "$0" if not cost else f"${cost:.2f}" if cost >= 1 else f"${cost:.6f}".rstrip("0")
