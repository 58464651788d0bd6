"""A case: the fields that are judged, and the key that finds its recordings and decisions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.fields import MAX_CHARACTERS, to_plain
from pytest_jev.core.frameworks import reply_of
from pytest_jev.core.messages import Chat, is_conversation, is_message
from pytest_jev.core.text import digest, from_json, to_json

Label = bool | str | int
"""An answer in the sense of its check's name: yes or no, an option or a level."""

FIELDS = ("input", "context", "reference", "output")
_BLANK = " \t\r\n\v\f\x00\x85\xa0\u2002\u2003\u2009\u200b\u200c\u200d\u2028\u2029\u2060\u3000\ufeff"


@dataclass(frozen=True, slots=True)
class Case:
    """What is judged: an `output`, with any of `input`, `context`, `reference` and further fields."""

    state: dict[str, Any]
    """The fields, exactly as they are sent."""
    key: str
    """A hash of the fields."""
    id: str
    """The case's name across runs, whatever the app wrote this time."""
    tags: tuple[str, ...] = ()
    group: str | None = None
    labels: Mapping[str, Label] = field(default_factory=dict)
    incomplete: str | None = None
    """Why the output is no whole reply, as in "the output was cut off (length)". The case then fails."""
    latency: float | None = None
    """The seconds that the app took, where a golden set called it."""

    @property
    def output(self) -> Any:
        return self.state.get("output", "")


def make_case(output: Any, fields: Mapping[str, Any], secrets: Mapping[str, str], **details: Any) -> Case:
    """The case for an app's `output`. `details` are its id, tags, group and labels.

    Each of the `secrets` is replaced by its variable's name, so that it reaches no judge and no file.
    """
    if output is None:
        raise UsageError("The output is None. Did the app return anything?")
    chat = Chat()
    # The output goes last, because judges are more accurate that way.
    given = {**fields, "output": reply_of(output)}
    state = {name: _rewritten(chat, value, name) for name, value in given.items()}
    if "context" in state and _is_empty(state["context"]):
        state["context"] = []
    if "reference" in state and _is_empty(state["reference"]):
        raise UsageError("The reference is blank, so nothing can be compared with it.")

    text = to_json(state)
    if len(text) > MAX_CHARACTERS:
        raise UsageError(f"The case has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.")
    for variable, secret in secrets.items():
        details["id"] = details["id"].replace(secret, variable)
        if secret in text:
            text = text.replace(secret, f"[the secret value of {variable}]")
            state = from_json(text)
    try:
        return Case(state, digest(text), incomplete=chat.incomplete, **details)
    except UnicodeEncodeError as error:
        raise UsageError(
            f"The case holds half a surrogate pair ({text[error.start]!a}), which cannot be sent. "
            "Was the text cut in the middle of a character?"
        ) from None


def is_blank(output: Any) -> bool:
    """Whether the app said nothing. In a conversation, only the assistant's last turn counts."""
    if type(output) is str:
        return _is_empty(output)
    if is_conversation(output):
        replies = [turn for turn in output if turn["role"] == "assistant"]
        return not replies or is_blank(replies[-1])
    if is_message(output):
        return _is_empty(output["content"]) and not output.get("tool_calls")
    return _is_empty(output)


def spoken(value: Any) -> str:
    """What the assistant said in a field, without roles or tool calls. It is empty for structured data."""
    if is_conversation(value):
        return "\n".join(turn["content"] for turn in value if turn["role"] == "assistant")
    if is_message(value):
        return str(value["content"])
    return value if isinstance(value, str) else ""


def _rewritten(chat: Chat, value: Any, name: str) -> Any:
    try:
        return chat.rewrite(to_plain(value, name), name)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise UsageError(
            f"{name} looks like the reply of an API or a framework, but cannot be read as one ({error!r}). "
            "Pass its text."
        ) from None


def _is_empty(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip(_BLANK).strip()
    if isinstance(value, dict):
        # {"results": []} says that nothing was found, whereas {"answer": "", "sources": []} says nothing.
        only_lists = bool(value) and all(isinstance(each, list) for each in value.values())
        return not only_lists and all(map(_is_empty, value.values()))
    if isinstance(value, list):
        return all(map(_is_empty, value))
    return value is None
