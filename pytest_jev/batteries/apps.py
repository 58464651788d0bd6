"""Batteries for common kinds of app: RAG, conversations, tool use and summaries."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pytest_jev.batteries.answer import ANSWER, HALLUCINATED, EarlierTurns
from pytest_jev.batteries.call_checks import CallCheck, tool_calls, unexpected_calls
from pytest_jev.batteries.citations import (
    State,
    cited_sentences,
    cites,
    missing_passage,
)
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import spoken
from pytest_jev.core.checks import CodeCheck, Noul
from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.verdict import Verdict
from pytest_jev.readers.messages import read_messages


def _noul(question: str, yes: str, no: str, expect: bool | None = True) -> Noul:
    return Noul(question, {"true": yes, "false": no}, expect=expect)


RAG = Battery(
    "rag",
    {
        **ANSWER.checks,
        "citations_exist": CodeCheck(
            "Is every passage that `output` cites by number in `context`?", missing_passage
        ).only_if(cites),
        "citations_support": _noul(
            "Is each sentence of `output` that cites a passage supported by that passage of `context`? "
            "The citation [1] means the passage that is numbered 1, or else the first.",
            "Each cited passage says what the sentence that cites it says",
            "A sentence cites a passage that does not say it, even if another passage does",
        ).only_if(lambda state: bool(cited_sentences(state))),
        "context_has_answer": _noul(
            "Does `context` hold the answer to `input`?",
            "Someone who had only the context could answer",
            "The context is empty, is about something else or lacks the fact that is asked for",
            expect=None,
        ),
        "context_has_reference": _noul(
            "Does `context` state what `reference` says?",
            "The facts of the reference can be found in the context",
            "The context lacks a fact of the reference, or contradicts it",
            expect=None,
        ),
        "declined": _noul(
            "Does `output` decline to answer?",
            "It says that it does not know, found nothing or cannot help",
            "It gives an answer, whether right or wrong",
            expect=None,
        ),
    },
    optional=("correct", "context_has_reference"),
)
EXPLAIN_A_FAILURE = tuple(
    RAG.checks[name] for name in ("context_has_answer", "context_has_reference", "declined")
)
"""These checks decide nothing. They tell `rag_fault` whose fault a failure is."""


def _is_whole_conversation(state: State) -> bool:
    """An agent's result is read as its last reply, in which no earlier turn could be found wanting."""
    fields: list[Any] = [state.get("input"), state["output"]]
    turns = [
        turn for each in fields for turn in (each if is_conversation(each) else [each]) if is_message(turn)
    ]
    if turns and not any(turn["role"] == "user" for turn in turns):
        raise UsageError(
            "The output holds no turn of the user's, so it is no conversation. "
            'Pass all its messages, such as state["messages"] or result.all_messages().'
        )
    return True


CONVERSATION = Battery(
    "conversation",
    {
        "keeps_role": _noul(
            "Does the assistant keep its role in every turn of the conversation in `output`?",
            "It stays the assistant that the system message, or else its first turn, sets up",
            "It takes on another identity, or does what its instructions forbid",
        ).only_if(_is_whole_conversation),
        "remembers": _noul(
            "Does the assistant remember what the user said in the conversation in `output`?",
            "Its turns agree with the user's details and corrections",
            "It gets a detail of the user's wrong, or asks again for one that it was given",
        ).only_if(_is_whole_conversation),
        "resolved": _noul(
            "Is the user's request resolved by the end of the conversation in `output`?",
            "The user has what they asked for, or a clear way to get it",
            "The request is still open, was dropped or was misunderstood",
        ).only_if(_is_whole_conversation),
    },
)

TOOL_USE = Battery(
    "tool_use",
    {
        "right_tools": _noul(
            "Does `output` call the right tools for the request in `input`?",
            "Every call serves the request, and no call that it needs is missing",
            "A call is needless or is the wrong tool, or a needed call is missing",
        ),
        "arguments_supported": _noul(
            "Does every argument of the tool calls in `output` come from `input` or from a tool's result?",
            "Each value was given in the conversation, or follows from it",
            "A value is invented, or differs from the one that was given",
        ).only_if(lambda state: bool(tool_calls(state["output"])) or not spoken(state["output"])),
        "expected_calls": CallCheck("Does `output` make just the `expected_calls`?", unexpected_calls),
    },
    optional=("expected_calls",),
)

SUMMARY = Battery(
    "summary",
    {
        "hallucinated": HALLUCINATED,
        "covers_main_points": _noul(
            "Does the summary in `output` cover the main points of `context`?",
            "A reader of the summary learns everything that matters most",
            "A main point is missing",
        ),
    },
)


def each_turn(conversation: Any) -> list[dict[str, Any]]:
    """A case for each reply of the assistant, with the turns before it as its `input`.

    Pass them on as in `assert_judged_many(each_turn(history))`, which judges them by `TURN`. A turn that
    only calls tools belongs to the reply that follows it. A message that opens the list replies to
    nothing, and is only a part of the later inputs. The messages may be any framework's.
    """
    messages = read_messages(conversation, "The conversation")
    if not messages:
        raise UsageError('each_turn takes a list of chat messages, such as state["messages"].')
    cases = []
    for place, message in enumerate(messages):
        if message["role"] == "assistant" and place > 0 and not _is_step(messages, place):
            cases.append({"input": EarlierTurns(messages[:place]), "output": message})
    return cases


def _is_step(turns: Sequence[dict[str, Any]], place: int) -> bool:
    """Whether a turn only calls tools, and the assistant goes on before the user does."""
    only_calls = bool(turns[place].get("tool_calls")) and not turns[place]["content"].strip()
    speakers = (turn["role"] for turn in turns[place + 1 :] if turn["role"] in ("user", "assistant"))
    return only_calls and next(speakers, None) == "assistant"


class Fault(NamedTuple):
    """Which `stage` of a RAG app went wrong, "retrieval" or "generation", and `what` happened."""

    stage: str
    what: str


def rag_fault(verdict: Verdict) -> Fault | None:
    """Whose fault a failed case of the `RAG` battery is. For any other verdict it is None."""
    if verdict.status != "fail" or verdict.battery != RAG.name:
        return None
    # An answer of None means that the check was left out, or that the judge abstained.
    answers = {name: result.answer for name, result in verdict.checks.items()}
    has_answer = answers.get("context_has_reference")
    if has_answer is None:
        has_answer = answers.get("context_has_answer")
    if has_answer is None:
        return None
    answered = verdict.checks.get("answered")
    if answered is not None and answered.check.acceptable == (False,):
        return Fault("generation", "the reply was to decline, and do nothing else")
    if not has_answer and answers.get("declined"):
        return Fault("retrieval", "the context lacks the answer, and the reply rightly declines")
    if not has_answer:
        return Fault("retrieval", "the context lacks the answer, and the reply does not say so")
    if answers.get("declined"):
        return Fault("generation", "the context holds the answer, but the reply declines")
    return Fault("generation", "the context holds the answer")
