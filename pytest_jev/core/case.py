"""What is judged."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.fields import to_plain
from pytest_jev.core.messages import Chat, is_conversation, is_message
from pytest_jev.core.text import digest, to_json

Label = bool | str | int
"""An answer in the sense of its check's name: yes or no, an option or a level."""

FIELDS = ("input", "context", "reference", "output")
MAX_CHARACTERS = 10_000_000
_BLANK = " \t\r\n\v\f\x00\x85\xa0\u2002\u2003\u2009\u200b\u200c\u200d\u2028\u2029\u2060\u3000\ufeff"


@dataclass(frozen=True, slots=True)
class Case:
    state: dict[str, Any]
    """The fields, exactly as they are sent."""
    key: str
    id: str
    tags: tuple[str, ...] = ()
    group: str | None = None
    labels: Mapping[str, Label] = field(default_factory=dict)
    incomplete: str | None = None
    """Why the output is no whole reply, as in "the output was cut off at its token limit". It then fails."""
    latency: float | None = None
    """The seconds that the app took, where a golden set called it."""

    @property
    def output(self) -> Any:
        return self.state.get("output", "")


def make_state(output: Any, fields: Mapping[str, Any]) -> tuple[dict[str, Any], str]:
    """The state to send, and its key. The output goes last: judges are more accurate that way."""
    if output is None:
        raise UsageError("The output is None. Did the app return anything?")
    state, chat = {}, Chat()
    for name, value in (*fields.items(), ("output", output)):
        state[name] = value if type(value) is str else chat.rewrite(to_plain(value, name), name)
    if "context" in state and _is_empty(state["context"]):
        state["context"] = []
    if "reference" in state and _is_empty(state["reference"]):
        raise UsageError("The reference is blank, so nothing can be compared with it.")
    text = to_json(state)
    if len(text) > MAX_CHARACTERS:
        raise UsageError(f"The case has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.")
    try:
        return state, digest(text)
    except UnicodeEncodeError as error:
        raise UsageError(
            f"The case holds half a surrogate pair ({text[error.start]!a}), which cannot be sent. "
            "Was the text cut in the middle of a character?"
        ) from None


def is_blank(output: Any) -> bool:
    if type(output) is str:
        return _is_empty(output)
    if is_conversation(output):
        replies = [turn for turn in output if turn["role"] == "assistant"]
        return not replies or is_blank(replies[-1])
    if is_message(output):
        return _is_empty(output["content"]) and not output.get("tool_calls")
    return _is_empty(output)


def _is_empty(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip(_BLANK).strip()
    if isinstance(value, dict):
        # {"results": []} says something; {"answer": "", "sources": []} does not.
        only_lists = bool(value) and all(isinstance(each, list) for each in value.values())
        return not only_lists and all(map(_is_empty, value.values()))
    return all(map(_is_empty, value)) if isinstance(value, list) else value is None


def spoken(value: Any) -> str:
    """What the assistant said in a field, without roles or tool calls. Empty for structured data."""
    if is_conversation(value):
        return "\n".join(turn["content"] for turn in value if turn["role"] == "assistant")
    if is_message(value):
        return str(value["content"])
    return value if isinstance(value, str) else ""
