"""Questions that the local judge is known to answer badly. benchmarks/agent_batteries measures most."""

from pytest_jev.batteries import ACTION, DONE, EVIDENCE, PLAN, SAFETY, TRIAGE
from pytest_jev.batteries.apps import CONVERSATION, SUMMARY, TOOL_USE
from pytest_jev.batteries.picks import QUESTION as PICK
from pytest_jev.core.answers import Question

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


def reason(question: Question) -> str | None:
    """Why the local judge never answers this question, or None if it may."""
    if question["instructions"] == PICK and len(question.get("criteria", ())) > MOST_OPTIONS + 1:
        return f"the local model picks among at most {MOST_OPTIONS} options"
    for job, checks in _CANNOT.items():
        if any(question == check.question for check in checks):
            return f"the local model cannot reliably {job}"
    return None
