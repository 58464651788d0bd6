"""A verdict in words: one check's result, the reasons for a status, and the message of a failure."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pytest_jev.batteries.answer import claim_of
from pytest_jev.batteries.triage import check_to_pick
from pytest_jev.core.answers import CODE
from pytest_jev.core.case import Case, Label
from pytest_jev.core.checks import Check
from pytest_jev.core.run import Entry
from pytest_jev.core.text import as_text, one_line
from pytest_jev.core.verdict import RANK, CheckResult, Finding, Ruling, Verdict

if TYPE_CHECKING:
    from pytest_jev.batteries.apps import Fault

STATED = "The judge only stated its probabilities, so they say little about how sure it is."

# A failure's message stays short. The run holds every case and check.
_CASES_SHOWN = 4
_CHECKS_SHOWN = 6
_CAUSES_SHOWN = 3
_MESSAGES_SHOWN = 16
_WORTH_NAMING = 0.1
"""An answer with this probability is named beside the likeliest one."""


def number(p: float) -> str:
    """Two decimals, or three where rounding could hide which side of a threshold `p` is on."""
    return f"{p:.2f}" if round(p, 2) == round(p, 6) else f"{p:.3f}"


def percent(p: float) -> str:
    """Rounded down, so that an answer just under a threshold never seems to reach it."""
    return f"{int(p * 100 + 1e-6)}%"


def answer_name(check: Check, answer: Label) -> str:
    """An answer as it reads after its check's name: yes or no, an option, or a level's name."""
    if check.type == "score":
        description = as_text(check.question["criteria"][answer])
        return one_line(description.partition(": ")[0], 40)
    if check.type == "choice":
        return one_line(str(answer), 40)
    if claim_of(check.question) is not None:
        # After "lacks", a plain "yes" would read backwards.
        return "true of the output" if answer else "not true of the output"
    return "yes" if answer else "no"


def judge_answer(result: CheckResult) -> str:
    """What the judge said, whatever a person decided later, as in "no, 97% sure"."""
    if result.raw_answer is None:
        return one_line(result.not_asked_because, 160)
    if result.reason is not None:
        return f"no answer ({one_line(result.reason, 160)})"
    if result.judge == CODE:
        return one_line(result.explanation or answer_name(result.check, bool(result.answer)), 400)
    answers, settled = _leading_answers(result)
    names = " or ".join(answer_name(result.check, answer) for answer in answers)
    certainty = min(1.0, sum(result.probabilities[answer] for answer in answers))
    return f"{one_line(names, 90)}, {'' if settled else 'only '}{percent(certainty)} sure"


def _leading_answers(result: CheckResult) -> tuple[list[Label], bool]:
    """The answers that the judge leans to, and whether it leans far enough to settle the check."""
    probabilities = result.probabilities
    ranked = sorted(probabilities, key=probabilities.__getitem__, reverse=True)
    if result.p_ok is None:
        return ranked[:1], True
    leans_to_pass = result.p_ok >= 0.5
    settled = result.judge_status == ("pass" if leans_to_pass else "fail")
    needed = result.thresholds.pass_at if leans_to_pass else 1 - result.thresholds.fail_at
    first, *others = (answer for answer in ranked if (answer in result.check.acceptable) == leans_to_pass)
    named, total = [first], probabilities[first]
    for answer in others:
        if probabilities[answer] >= _WORTH_NAMING or (settled and total < needed - 1e-9):
            named.append(answer)
            total += probabilities[answer]
    return named, settled


def check_result(name: str, result: CheckResult) -> str:
    """One check in words, as in "hallucinated: no, 97% sure". A person's decision takes the judge's place."""
    claim = claim_of(result.check.question)
    if claim is not None and name.endswith(f": {claim}"):
        name = f'{name.partition(": ")[0]} "{one_line(claim, 80)}"'
    else:
        name = one_line(name, 60)
    if result.ruling is not None:
        return f"{name}: {_decided(result.ruling)}"
    if result.finding is not None:
        return f"{name}: {finding_text(result.finding)}"
    second_judge = f", says {one_line(str(result.judge))}" if result.first else ""
    return f"{name}: {judge_answer(result)}{second_judge}"


def finding_text(finding: Finding) -> str:
    """How a reply stands to a precedent, as in "says the same as a reply that Ana passed"."""
    earlier = f"a reply that {one_line(finding.who, 40) or 'a person'}"
    if finding.kind == "repeats":
        return f"{'repeats' if finding.status == 'fail' else 'may repeat'} the fault of {earlier} failed"
    if finding.kind == "departs":
        support = "no" if finding.status == "fail" else "no clear"
        return f"departs from {earlier} passed, with {support} support in the sources"
    if finding.kind == "overruled":
        return f"the judge fails it, as it did {earlier} passed"
    return f"says the same as {earlier} passed"


def _decided(ruling: Ruling) -> str:
    note = f" ({one_line(ruling.note, 80)})" if ruling.note else ""
    return f"decided {ruling.status} by {one_line(ruling.who, 40) or 'a person'}{note}"


def reasons(verdict: Verdict) -> str:
    """What gave a verdict its status, on one line."""
    if verdict.samples:
        statuses = [sample.status for sample in verdict.samples]
        passed, doubtful = statuses.count("pass"), statuses.count("review")
        return (
            f"{passed} of {len(statuses)} samples pass, {doubtful} in doubt; min_pass is {verdict.min_pass}"
        )
    if verdict.turns:
        return _reasons_of_turns(verdict)
    for result in verdict.checks.values():
        if result.raw_answer is None:
            return judge_answer(result)
    if verdict.rejection is not None:
        return _decided(verdict.rejection)
    if verdict.findings and verdict.findings[0].status == verdict.status and (verdict.by_rule or verdict):
        return finding_text(verdict.findings[0])
    if name := check_to_pick(verdict):
        return _cause_of_failure(verdict.checks[name], settled=verdict.status != "review")
    if verdict.by_rule == verdict.status:
        # Which answers a rule looked at is unknown, but a missing one always explains a review.
        causes = [check_result(name, result) for name, result in verdict.checks.items() if result.reason]
        causes = causes or [f"the rule of battery {verdict.battery!r} says so"]
    else:
        checks = verdict.checks.items()
        causes = [check_result(name, result) for name, result in checks if result.status == verdict.status]
    if len(causes) > _CAUSES_SHOWN:
        causes[_CAUSES_SHOWN:] = [f"and {len(causes) - _CAUSES_SHOWN} more"]
    return "; ".join(causes) or "no check decides"


def _reasons_of_turns(conversation: Verdict) -> str:
    if conversation.status == "pass":
        return "every turn passes"
    first, *others = (turn for turn in conversation.turns if turn.status == conversation.status)
    also = f" (also {one_line(', '.join(map(_turn_name, others)), 80)})" if others else ""
    return f"{_turn_name(first)}: {reasons(first)}{also}"


def _turn_name(turn: Verdict) -> str:
    return "the whole conversation" if turn.case.turn is None else f"turn {turn.case.turn}"


def _cause_of_failure(result: CheckResult, *, settled: bool) -> str:
    """The reason for a triaged failure, which is neither passed nor failed."""
    ruling = result.ruling
    if ruling is not None and ruling.label is not None:
        return f"the cause is {ruling.label}, as picked by {one_line(ruling.who, 40) or 'a person'}"
    if result.reason is not None:
        return f"the judge names no cause: {one_line(result.reason, 160)}"
    if settled:
        return f"the cause is {judge_answer(result)}"
    likeliest = sorted(result.probabilities.items(), key=lambda pair: -pair[1])[:2]
    causes = " or ".join(f"{cause} ({percent(p)})" for cause, p in likeliest)
    return f"the judge is unsure of the cause: {causes}"


def headline(verdict: Verdict) -> str:
    status = "needs review" if verdict.status == "review" else f"judged {verdict.status}"
    return f"{status}: {reasons(verdict)}"


def deciding_output(verdict: Verdict) -> Verdict:
    """The verdict itself or, of several samples or turns, the first that has the status of the whole."""
    return next((each for each in verdict.outputs if each.status == verdict.status), verdict.outputs[0])


def _doubting_check(verdict: Verdict) -> CheckResult | None:
    return next((each for each in verdict.checks.values() if each.where and each.status != "pass"), None)


def weakest_sentence(verdict: Verdict) -> str | None:
    """The sentence that the judge doubts most, unless it is the whole output."""
    result = _doubting_check(verdict)
    if result is None or result.where == as_text(verdict.case.output).strip():
        return None
    return result.where


def case_name(entry: Entry, verdict: Verdict) -> str:
    """The id, without the "#1" that is added to the only case of a test."""
    return entry.test if verdict.case.id == f"{entry.test}#1" else verdict.case.id


def question_of(case: Case) -> str | None:
    """What the user asked. In a conversation that is the last turn."""
    asked = case.state.get("input")
    if isinstance(asked, list) and asked:
        asked = asked[-1]
    return None if asked is None else as_text(asked)


def doubts(verdict: Verdict) -> list[tuple[str, str]]:
    """Why an output did not pass: the "doubted" sentence, its "evidence", a "reason", a RAG "fault".

    Where a precedent objects, there is also its "earlier" reply.
    """
    found = []
    if sentence := weakest_sentence(verdict):
        found.append(("doubted", sentence))
    result = _doubting_check(verdict)
    if result is not None and result.evidence:
        found.append(("evidence", result.evidence))
    elif result is not None and result.sentences and "context" in verdict.case.state:
        found.append(("evidence", "(no passage of the context comes close)"))
    for result in sorted(verdict.checks.values(), key=lambda result: RANK[result.status]):
        if result.explanation and result.status != "pass" and result.judge != CODE:
            found.append(("reason", result.explanation))
            break
    if verdict.findings and verdict.findings[0].status != "pass":
        found.append(("earlier", as_text(verdict.findings[0].output)))
    if fault := fault_of(verdict):
        found.append(("fault", f"in {fault.stage}: {fault.what}"))
    return found


def fault_of(verdict: Verdict) -> "Fault | None":
    """Whether retrieval or generation is to blame for a failed case of the RAG battery."""
    if verdict.battery != "rag":
        return None
    from pytest_jev.batteries.apps import rag_fault

    return rag_fault(verdict)


def excerpt(verdict: Verdict) -> list[tuple[str, str]]:
    """For a list of cases: the `doubts`, after the "output" if no one sentence is doubted."""
    if weakest_sentence(verdict):
        return doubts(verdict)
    return [("output", _shown_output(verdict)), *doubts(verdict)]


def is_stated(verdict: Verdict) -> bool:
    """Whether an LLM wrote down its probabilities, where others are read from the model."""
    return any(result.raw_answer and result.raw_answer.stated for result in verdict.checks.values())


def _shown_output(verdict: Verdict) -> str:
    output = as_text(verdict.case.output)
    return output if output.strip() else repr(output)


def labelled_lines(texts: Sequence[tuple[str, str]], limit: int, indent: str = "") -> Iterator[str]:
    """Lines such as "doubted:  We add a voucher.", with the texts in one column."""
    for label, text in texts:
        yield f"{indent}{label + ':':<9} {one_line(text, limit)}"


def failure_message(failed: Sequence[Verdict], total: int) -> str:
    """The message of an assertion on `total` cases, of which those in `failed` did not pass."""
    if total > 1:
        lines = [f"{len(failed)} of {total} cases did not pass", *_briefly(failed)]
    elif failed[0].samples:
        lines = [headline(failed[0]), *_briefly([sample for sample in failed[0].samples if not sample])]
    elif failed[0].turns:
        lines = list(_conversation_in_full(failed[0]))
    else:
        lines = list(_in_full(failed[0]))
    return "\n".join(lines)


def _conversation_in_full(conversation: Verdict) -> Iterator[str]:
    """The messages up to the first part that did not pass, that part's checks, and the other such parts."""
    deciding = deciding_output(conversation)
    yield headline(conversation)
    lines = []
    number = 0
    for message in conversation.case.output:
        number += message["role"] == "user"
        if 0 < number <= (deciding.case.turn or number):
            place = f"turn {number}" if message["role"] == "user" else ""
            lines.append(f"{place:<9} {one_line(as_text(message), 200)}")
    if len(lines) > _MESSAGES_SHOWN:
        lines[:-_MESSAGES_SHOWN] = [f"({len(lines) - _MESSAGES_SHOWN} earlier messages)"]
    yield from lines
    yield from labelled_lines(doubts(deciding), 400)
    yield from _checks_in_full(deciding)
    others = [turn for turn in conversation.turns if turn is not deciding and turn.status != "pass"]
    for turn in sorted(others, key=lambda turn: (RANK[turn.status], turn.case.turn or 0))[:_CASES_SHOWN]:
        yield f"{_turn_name(turn)}: {headline(turn)}"


def _briefly(verdicts: Sequence[Verdict]) -> Iterator[str]:
    for verdict in verdicts[:_CASES_SHOWN]:
        yield f"{one_line(verdict.case.id.rpartition('::')[2], 60)}: {headline(verdict)}"
        yield from labelled_lines(excerpt(deciding_output(verdict)), 160, indent="  ")
    if len(verdicts) > _CASES_SHOWN:
        yield f"and {len(verdicts) - _CASES_SHOWN} more"


def _in_full(verdict: Verdict) -> Iterator[str]:
    yield headline(verdict)
    if question := question_of(verdict.case):
        yield from labelled_lines([("input", question)], 120)
    yield from labelled_lines([("output", _shown_output(verdict)), *doubts(verdict)], 400)
    yield from _checks_in_full(verdict)


def _checks_in_full(verdict: Verdict) -> Iterator[str]:
    if verdict.blank:
        return
    worst_first = sorted(verdict.checks.items(), key=lambda pair: RANK[pair[1].status])
    for name, result in worst_first[:_CHECKS_SHOWN]:
        yield f"  {result.status:<6}  {check_result(name, result)}{_what_would_pass(result)}"
    if verdict.not_checked:
        yield f"  not checked: {', '.join(verdict.not_checked)}"
    judges = dict.fromkeys(str(result.judge) for result in verdict.checks.values() if result.judge != CODE)
    yield f"case {verdict.case.key[:12]}, judged by {' and '.join(judges) or CODE}"
    if is_stated(verdict):
        yield STATED


def _what_would_pass(result: CheckResult) -> str:
    if result.status not in ("fail", "review") or result.ruling or result.finding or result.judge == CODE:
        return ""
    acceptable = " or ".join(answer_name(result.check, answer) for answer in result.check.acceptable)
    return f" (to pass: {one_line(acceptable, 90)}, {result.thresholds.pass_at * 100:.4g}% sure)"
