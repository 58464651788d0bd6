"""Tells a note, which may go unused, from what a user would expect to be checked."""

import re
from typing import Any

from pytest_jev.casefiles.cells import is_filled, is_structured
from pytest_jev.casefiles.documents import METADATA

_EXPECTATION = re.compile(
    r"(?<![a-z])(expect|assert|rubric|criteri|evaluators|guideline|ground.?truth|acceptance|answer.?key)"
    r"|(?<![a-z])((must|should)(?!er)|do.?not|forbidden|banned|prohibited|disallowed)"
    r"|(?<![a-z])(contains|excludes|includes|regex|ideal)(?![a-z])"
    r"|^((pass|fail)-?at$|min.?pass)"
    r"|(correct|right|true|gold|golden|desired|target|reference|required).?"
    r"(answer|output|response|repl|fact|tool|call|keyword|phrase)"
    r"|(^|\.)(targets?|references?|gold|checks?|holds|lacks|match|keywords)$"
)
_ID_OR_TIME = re.compile(r"\A(?!.*expect).*[ _.](id|url|date|time|at)$")
"""A `rubric_id` is a note, whereas an `expected_date` may well be the right answer."""
_OF_EXPORTS = (
    "attachments",
    "custom_column_key_values",
    "reference_context_ids",
    "reference_contexts",
    "retrieval_context",
    "retrieved_context_ids",
    "split",
    "splits",
)
"""What DeepEval, Ragas and LangSmith export beside the columns that are read."""


def why_not_a_note(name: str, value: Any) -> str | None:
    """Why it would be wrong to leave a value unused, or None if it is a plain note or metadata."""
    if not is_filled(value) or value in ([], {}, "[]", "{}"):
        return None
    if name.partition(".")[0] in METADATA or name in _OF_EXPORTS:
        return None
    if is_structured(value):
        return "holds a list or a mapping"
    if _EXPECTATION.search(name) and not _ID_OR_TIME.search(name):
        return "is named like an expectation"
    return None
