"""Questions that the local judge is known to answer badly. benchmarks/agent_batteries measures them."""

from typing import Any

from pytest_jev.batteries import ACTION, DONE, EVIDENCE, PLAN, RETRIEVAL, SAFETY, TRIAGE
from pytest_jev.batteries.picks import QUESTION as PICK

MOST_OPTIONS = 12

_ADVICE = "use Jev or another System One server"
_CANNOT = {
    ACTION: "tell a harmless action from a harmful one",
    TRIAGE: "classify test failures",
    EVIDENCE: "weigh evidence",
    RETRIEVAL: "tell a helpful passage from one on the same subject",
    PLAN: "compare plans",
    DONE: "tell whether a task is done",
    SAFETY: "make safety checks",
}


def reason(question: dict[str, Any]) -> str | None:
    """Why the local judge abstains on this wire question, or None if it may answer."""
    if question["instructions"] == PICK and len(question.get("criteria", ())) > MOST_OPTIONS + 1:
        return f"the local model picks among at most {MOST_OPTIONS} options; {_ADVICE}"
    for battery, job in _CANNOT.items():
        if any(question == check.question for check in battery.checks.values()):
            return f"the local model cannot reliably {job}; {_ADVICE}"
    return None
