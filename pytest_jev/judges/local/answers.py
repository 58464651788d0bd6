"""Sends each question to the code that can answer it, or declines it."""

from collections.abc import Callable, Mapping

from pytest_jev.batteries import ACTION, DONE, EVIDENCE, PLAN, RETRIEVAL, SAFETY, TRIAGE
from pytest_jev.batteries.answer import CORRECT_ANY, TURN, claim_of, sentence_of
from pytest_jev.batteries.apps import CONVERSATION, RAG, SUMMARY, TOOL_USE
from pytest_jev.batteries.field_checks import field_claim_of, value_at
from pytest_jev.batteries.picks import QUESTION as PICK
from pytest_jev.batteries.precedent import comparing
from pytest_jev.core.answers import Answer, Question, yes_no
from pytest_jev.judges.local import agreement, built_in, claims, options, precedent, support
from pytest_jev.judges.local.case import ReadCase
from pytest_jev.judges.local.case_text import CannotAnswer, CannotJudge

Found = float | Mapping[str, float] | support.Support

_BUILT_IN: list[tuple[Question, Callable[[ReadCase], Found]]] = [
    (RAG.checks["answered"].question, built_in.answered),
    (RAG.checks["correct"].question, agreement.correct),
    (RAG.checks["hallucinated"].question, support.supported),
    (RAG.checks["tone"].question, built_in.tone),
    (RAG.checks["severity"].question, built_in.severity),
    (RAG.checks["citations_support"].question, support.citations_support),
    (RAG.checks["context_has_answer"].question, built_in.context_has_answer),
    (RAG.checks["context_has_reference"].question, support.context_has_reference),
    (RAG.checks["declined"].question, built_in.declined),
    (TURN.checks["advances"].question, built_in.advances),
    (TURN.checks["hallucinated"].question, support.supported),
    (CORRECT_ANY.question, agreement.correct_by_any),
    (RETRIEVAL.checks["relevant"].question, built_in.relevant),
    (TOOL_USE.checks["arguments_supported"].question, support.arguments_supported),
]
MOST_OPTIONS = 12
_CANNOT = {
    "tell a harmless action from a harmful one": ACTION.checks.values(),
    "classify test failures": TRIAGE.checks.values(),
    "weigh evidence": EVIDENCE.checks.values(),
    "compare plans": PLAN.checks.values(),
    "tell whether a task is done": DONE.checks.values(),
    "make safety checks": SAFETY.checks.values(),
    "judge a conversation as a whole": CONVERSATION.checks.values(),
    "tell which tools a request needs": [TOOL_USE.checks["right_tools"]],
    "tell which points of a text are the main ones": [SUMMARY.checks["covers_main_points"]],
}
"""What the local judge is known to answer badly. benchmarks/agent_batteries measures most of it."""


def answer(case: ReadCase, question: Question) -> Answer:
    for known, find in _BUILT_IN:
        if question == known:
            return _answer(find, case)
    sentence = sentence_of(question)
    if sentence is not None:
        return _answer(support.sentence_supported, case, sentence)
    if about_precedent := comparing(question):
        return _answer(precedent.compared, case, about_precedent)._replace(fitted=True)
    reason = reason_to_decline(question)
    return Answer(reason=reason, unanswerable=True) if reason else general_answer(case, question)


def reason_to_decline(question: Question) -> str | None:
    """Why the local judge never answers this question, or None if it may."""
    if question["instructions"] == PICK and len(question.get("criteria", ())) > MOST_OPTIONS + 1:
        return f"the local model picks among at most {MOST_OPTIONS} options"
    for job, checks in _CANNOT.items():
        if any(question == check.question for check in checks):
            return f"the local model cannot reliably {job}"
    return None


def general_answer(case: ReadCase, question: Question) -> Answer:
    """The answer to a question that has no head of its own, whether or not it is declined."""
    if question["type"] != "noul":
        return _answer(options.chosen, case, question)
    claim = claim_of(question)
    if claim is not None:
        return _answer(claims.holds, case, claim)
    if about_field := field_claim_of(question):
        return _answer(_field_holds, case, *about_field)
    return _answer(claims.noul, case, question)


def _field_holds(case: ReadCase, path: str, claim: str) -> float:
    try:
        value = value_at(case.state["output"], path)
    except LookupError as missing:
        raise CannotJudge(str(missing)) from None
    return claims.holds(case.about(**case.state | {"output": value}), claim)


def _answer(find: Callable[..., Found], *arguments: object) -> Answer:
    try:
        found = find(*arguments)
    except CannotJudge as reason:
        return Answer(reason=str(reason), unanswerable=isinstance(reason, CannotAnswer))
    except RecursionError:
        return Answer(reason="a field is nested too deeply for the local model to read")
    # Probabilities are rounded, since their last digits differ from one processor to the next.
    if isinstance(found, support.Support):
        return yes_no(round(found.probability, 3))._replace(evidence=found.evidence)
    if isinstance(found, Mapping):
        return Answer({outcome: round(max(float(p), 0.0), 3) for outcome, p in found.items()})
    return yes_no(round(found, 3))
