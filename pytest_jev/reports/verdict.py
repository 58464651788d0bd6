"""A verdict in words: the message of a failure, and the reason for a review."""

from collections.abc import Sequence

from pytest_jev.batteries.triage import check_to_pick
from pytest_jev.core.text import as_text, one_line
from pytest_jev.core.verdict import RANK, CheckResult, Verdict

SHOWN = 4
"""Cases in one message. The run holds them all."""


def number(p: float) -> str:
    """Two decimals, or more where rounding could hide which side of a threshold it is on."""
    return f"{p:.2f}" if round(p, 2) == round(p, 6) else f"{p:.3f}"


def explain(result: CheckResult) -> str:
    """Why one check has its status."""
    if (ruling := result.ruling) is not None:
        note = f": {one_line(ruling.note, 80)}" if ruling.note else ""
        return f"decided {ruling.status} by {one_line(ruling.who, 40) or 'a person'}{note}"
    if result.reason is not None:
        return one_line(result.reason, 160)
    if result.p_ok is None:
        return f"answer {one_line(str(result.answer), 40)}"
    pass_at, fail_at, _ = result.thresholds
    limit = {
        "pass": f">= {number(pass_at)}",
        "fail": f"<= {number(fail_at)}",
        "review": f"between {number(fail_at)} and {number(pass_at)}",
    }[result.judge_status]
    return f"p_ok {number(result.p_ok)} {limit}" + (f" by {result.judge}" if result.first else "")


def reasons(verdict: Verdict) -> str:
    """One line: what gave a verdict its status."""
    if verdict.samples:
        passed, doubtful = (sum(s.status == status for s in verdict.samples) for status in ("pass", "review"))
        counts = f"{passed} of {len(verdict.samples)} samples pass, {doubtful} in doubt"
        return f"{counts}; min_pass is {verdict.min_pass}"
    if verdict.blank:
        return "the output is blank"
    if (ruling := verdict.rejection) is not None:
        return one_line(
            f"decided fail by {ruling.who or 'a person'}{': ' if ruling.note else ''}{ruling.note}"
        )
    if name := check_to_pick(verdict):
        return _cause(verdict.checks[name], settled=verdict.status != "review")
    by_rule = verdict.by_rule == verdict.status
    causes = [
        f"{one_line(name, 60)} ({explain(result)})"
        for name, result in verdict.checks.items()
        if (result.reason is not None and by_rule) or (result.status == verdict.status and not by_rule)
    ]
    if not causes:
        return f"the rule of battery {verdict.battery!r} says so" if by_rule else "no check decides"
    return ", ".join(causes[:3]) + (f" and {len(causes) - 3} more" if len(causes) > 3 else "")


def _cause(result: CheckResult, *, settled: bool) -> str:
    if (ruling := result.ruling) is not None and ruling.label is not None:
        return f"the cause is {ruling.label}, as picked by {one_line(ruling.who, 40) or 'a person'}"
    if result.reason is not None:
        return f"the judge names no cause: {one_line(result.reason, 160)}"
    likeliest = sorted(result.probabilities.items(), key=lambda pair: -pair[1])[: 1 if settled else 2]
    causes = " or ".join(f"{cause} ({number(p)})" for cause, p in likeliest)
    return f"the cause is {causes}" if settled else f"the judge is unsure of the cause: {causes}"


def headline(verdict: Verdict) -> str:
    return (
        f"{'needs review' if verdict.status == 'review' else 'judged ' + verdict.status}: {reasons(verdict)}"
    )


def weakest_sentence(verdict: Verdict) -> str | None:
    """The least supported sentence, unless it is the whole output."""
    where = next((r.where for r in verdict.checks.values() if r.where and r.status != "pass"), None)
    return None if where is None or where == as_text(verdict.case.output).strip() else where


def failure_message(failed: Sequence[Verdict], total: int) -> str:
    """For the verdicts that did not pass among the `total` of one assertion."""
    if total > 1:
        lines = [f"{len(failed)} of {total} cases did not pass"]
        lines += _briefly(failed)
    elif failed[0].samples:
        lines = [headline(failed[0]), *_briefly([sample for sample in failed[0].samples if not sample])]
    else:
        lines = _in_full(failed[0])
    return "\n".join(lines)


def _briefly(verdicts: Sequence[Verdict]) -> list[str]:
    lines = []
    for verdict in verdicts[:SHOWN]:
        lines.append(f"{one_line(verdict.case.id.rpartition('::')[2], 60)}: {headline(verdict)}")
        lines.append(f"  output: {one_line(as_text(verdict.case.output), 100)}")
        if sentence := weakest_sentence(verdict):
            lines.append(f"  least supported: {one_line(sentence, 100)}")
    return lines + ([f"and {len(verdicts) - SHOWN} more"] if len(verdicts) > SHOWN else [])


def _in_full(verdict: Verdict) -> list[str]:
    lines, state = [headline(verdict)], verdict.case.state
    if "input" in state:
        asked = state["input"][-1] if isinstance(state["input"], list) and state["input"] else state["input"]
        lines.append(f"input:  {one_line(as_text(asked), 120)}")
    lines.append(
        f"output: {repr(state['output'])[:100] if verdict.blank else one_line(as_text(state['output']), 400)}"
    )
    if verdict.blank:
        return lines
    if sentence := weakest_sentence(verdict):
        lines.append(f"least supported: {one_line(sentence)}")
    results = sorted(verdict.checks.items(), key=lambda pair: RANK[pair[1].status])
    rows = [(result.status, one_line(name, 60), _with_answer(result)) for name, result in results[:6]]
    width = max(len(row[1]) for row in rows)
    lines += (f"  {status:<6}  {name:<{width}}  {why}" for status, name, why in rows)
    if verdict.not_checked:
        lines.append(f"  not checked: {', '.join(verdict.not_checked)}")
    judges = dict.fromkeys(str(result.judge) for result in verdict.checks.values())
    return [*lines, f"case {verdict.case.key[:12]}, judged by {' and '.join(judges)}"]


def _with_answer(result: CheckResult) -> str:
    if result.check.type == "noul" or result.p_ok is None:
        return explain(result)
    return f"{explain(result)}, likeliest: {one_line(str(result.answer), 40)}"
