"""The further questions that compare a reply with an earlier one, which a person decided.

Each is worded so that "yes" is good. The earlier reply stands in the question, so the case stays as it is,
and its own request and recordings serve.
"""

from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from pytest_jev.core.answers import Question
from pytest_jev.core.checks import Noul
from pytest_jev.core.text import from_json, to_json

_APPROVED = "A person approved an earlier reply. "
_SUPPORTED = _APPROVED + "Is every fact and promise in `output` stated in that reply, or supported by "
_SAME = _APPROVED + "Does `output` give the same answer, with every point that matters for what was asked?"
_CORRECTED = (
    "A person rejected an earlier reply. Is its fault corrected in `output`? "
    "To say the same in other words is no correction."
)
_QUOTED = "\nThe earlier reply: "


class Comparing(NamedTuple):
    """What one of these questions asks."""

    kind: Literal["supported", "same", "corrected"]
    reply: Any
    failed_checks: Sequence[str] = ()
    """The names of the checks that a rejected reply was failed on, if the person named any."""


def supported_check(approved: Any, fields: Collection[str]) -> Noul:
    """`fields` are those of the case, of which the question names the sources."""
    sources = "".join(f"`{name}`, " for name in ("context", "reference") if name in fields)
    question = (
        f"{_SUPPORTED}{sources}a tool result or details that the user gave? "
        "Greetings, apologies, questions and saying that something is not known need no support."
    )
    return Noul(question + _QUOTED + to_json({"reply": approved}))


def same_check(approved: Any) -> Noul:
    return Noul(_SAME + _QUOTED + to_json({"reply": approved}))


def corrected_check(rejected: Any, failed_checks: Sequence[str], notes: Sequence[str]) -> Noul:
    about = {"reply": rejected, "failed checks": failed_checks, "the person's notes": notes}
    return Noul(_CORRECTED + _QUOTED + to_json({name: value for name, value in about.items() if value}))


def comparing(question: Question) -> Comparing | None:
    """What a question asks, if it is one of these."""
    text = question["instructions"]
    if not isinstance(text, str) or not text.startswith((_SUPPORTED, _SAME + _QUOTED, _CORRECTED + _QUOTED)):
        return None
    about = from_json(text.partition(_QUOTED)[2])
    if text.startswith(_CORRECTED):
        return Comparing("corrected", about["reply"], about.get("failed checks", ()))
    return Comparing("same" if text.startswith(_SAME) else "supported", about["reply"])
