"""A case: the fields that are judged, and the key that finds its recordings and decisions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pytest_jev.core.messages import is_conversation, is_message

Label = bool | str | int
"""An answer in the sense of its check's name: yes or no, an option or a level."""

FIELDS = ("input", "context", "reference", "output")
_BLANK = " \t\r\n\v\f\x00\x85\xa0\u2002\u2003\u2009\u200b\u200c\u200d\u2028\u2029\u2060\u3000\ufeff"

MAX_DEPTH = 60
MAX_ITEMS = 500_000
MAX_CHARACTERS = 10_000_000


class AppUsage(NamedTuple):
    """What the app says that it spent on one output. A figure that it did not give is None."""

    input_tokens: float | None = None
    output_tokens: float | None = None
    cost: float | None = None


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
    app_usage: AppUsage | None = None
    turn: int | None = None
    """Which turn of a conversation this is, from 1. Its `input` then holds the app's earlier replies."""
    sample: int | None = None
    """Which sample of a prompt this is, or is a turn of, from 1. That number is also in its `id`."""

    @property
    def output(self) -> Any:
        return self.state.get("output", "")


def is_blank(output: Any) -> bool:
    """Whether the app said nothing. In a conversation, only the assistant's last turn counts."""
    if type(output) is str:
        return is_empty(output)
    if is_conversation(output):
        replies = [turn for turn in output if turn["role"] == "assistant"]
        return not replies or is_blank(replies[-1])
    if is_message(output):
        return is_empty(output["content"]) and not output.get("tool_calls")
    return is_empty(output)


def spoken(value: Any) -> str:
    """What the assistant said in a field, without roles or tool calls. It is empty for structured data."""
    if is_conversation(value):
        return "\n".join(turn["content"] for turn in value if turn["role"] == "assistant")
    if is_message(value):
        return str(value["content"])
    return value if isinstance(value, str) else ""


def is_empty(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip(_BLANK).strip()
    if isinstance(value, dict):
        # {"results": []} says that nothing was found, whereas {"answer": "", "sources": []} says nothing.
        only_lists = bool(value) and all(isinstance(each, list) for each in value.values())
        return not only_lists and all(map(is_empty, value.values()))
    if isinstance(value, list):
        return all(map(is_empty, value))
    return value is None
