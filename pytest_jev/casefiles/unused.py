"""Tells a note, which may go unused, from what a user would expect to be checked."""

import re
from typing import Any

from pytest_jev.casefiles.cells import is_filled, is_structured
from pytest_jev.casefiles.documents import METADATA

_EXPECTATION = re.compile(
    r"(?<![a-z])(expect|assert|rubric|criteri|evaluator|guideline|ground.?truth|acceptance|forbidden|mustn)"
    r"|(?<![a-z])(must|should|contains|excludes|includes|regex|ideal)(?![a-z])"
    r"|(correct|right|true|gold|golden|desired|target|reference|required).?"
    r"(answer|output|response|repl|fact|tool|call|keyword|phrase)"
    r"|(^|\.)(targets?|references?|gold|checks?|holds|lacks|match|keywords)$"
)
_ID_OR_TIME = re.compile(r"\A(?!.*expect).*[ _.](id|url|date|time|at)$")
"""A `rubric_id` is a note, whereas an `expected_date` may well be the right answer."""


def why_not_a_note(name: str, value: Any) -> str | None:
    """Why it would be wrong to leave a value unused, or None if it is a plain note or metadata."""
    if not is_filled(value) or value in ([], {}, "[]", "{}") or name.partition(".")[0] in METADATA:
        return None
    if is_structured(value):
        return "holds a list or a mapping"
    if _EXPECTATION.search(name) and not _ID_OR_TIME.search(name):
        return "is named like an expectation"
    return None
