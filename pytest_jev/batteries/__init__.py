"""Ready-made batteries."""

from pytest_jev.batteries.agents import ACTION, DONE, EVIDENCE, PLAN, RETRIEVAL, SAFETY
from pytest_jev.batteries.answer import ANSWER, TURN
from pytest_jev.batteries.apps import CONVERSATION, RAG, SUMMARY, TOOL_USE, each_turn
from pytest_jev.batteries.exact import EXACT
from pytest_jev.batteries.picks import NONE as NONE
from pytest_jev.batteries.picks import pick, right_pick
from pytest_jev.batteries.triage import TRIAGE

__all__ = [
    "ACTION",
    "ANSWER",
    "CONVERSATION",
    "DONE",
    "EVIDENCE",
    "EXACT",
    "PLAN",
    "RAG",
    "RETRIEVAL",
    "SAFETY",
    "SUMMARY",
    "TOOL_USE",
    "TRIAGE",
    "TURN",
    "each_turn",
    "pick",
    "right_pick",
]
