"""What all readers share: the message that each API's JSON is turned into, and the parts of a result.

A message has OpenAI's shape, with the further keys that are named here. `turns.py` makes turns of it.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

Message = dict[str, Any]

ENDING = "pytest_jev.ending"
"""Why the model stopped writing, or None. Only a message from an API or a framework has this key."""
SO_FAR = "pytest_jev.so_far"
"""Marks a message of a stream in which each one holds all the text so far."""
DATA = "pytest_jev.data"
"""A structured output. Unlike `content`, it is never taken for content blocks."""
PASSAGES = "pytest_jev.passages"
"""The texts that the host itself retrieved for a message, or None."""
NO_END = "its stream broke off"
"""The `ENDING` of a stream whose last event is missing."""

_VARYING_KEY = re.compile(r"id|\w+_id|encrypted_\w+|status|score|attributes|created_by|fingerprint")


class ApiObject(dict[str, Any]):
    """What was read from a library's object, and so is known not to be the user's own data."""


class Parts(NamedTuple):
    """A framework's result, taken apart. Its values are not copied yet."""

    output: Any
    context: Any = None
    earlier: Sequence[Any] = ()
    """The messages before the reply."""
    shows_calls: bool = False
    """Whether any tool call would be in `output`, even if that is plain text or data."""
    ending: Any = None
    usage: Sequence[Any] = ()
    """What each model call used, in its library's form. If it is empty, the messages of `output` tell."""


def tool_call(call_id: Any, name: Any, arguments: Any) -> dict[str, Any]:
    return {"id": call_id, "name": name, "arguments": arguments}


def calling(*calls: dict[str, Any]) -> Message:
    """A message of the assistant that only calls tools."""
    return {"role": "assistant", "tool_calls": list(calls)}


def tool_result(call_id: Any, content: Any, *, failed: bool = False) -> Message:
    return {"role": "tool", "content": content, "tool_call_id": call_id, "is_error": failed or None}


def after_steps(steps: Sequence[Message], output: Any) -> Any:
    """An agent's steps and then its final output. With no steps, a structured output stays data."""
    if isinstance(output, str):
        final = {"role": "assistant", "content": output, ENDING: None}
        return [*steps, final] if steps else final
    return [*steps, {"role": "assistant", "content": None, DATA: output}] if steps else output


def tool_results(messages: Sequence[Message]) -> list[Any]:
    return [message["content"] for message in messages if message["role"] == "tool"]


def without_varying_keys(value: Any) -> Any:
    """A built-in tool's call or result without what differs from one run to the next."""
    if isinstance(value, list):
        return [without_varying_keys(each) for each in value]
    if not isinstance(value, dict):
        return value
    kept = [key for key in value if value[key] is not None and not _VARYING_KEY.fullmatch(key)]
    return {key: without_varying_keys(value[key]) for key in kept}


def first_dict(values: Any) -> dict[str, Any]:
    return values[0] if isinstance(values, list) and values and isinstance(values[0], dict) else {}


def only_choice(choices: Any) -> dict[str, Any]:
    if choices and len(choices) > 1:
        raise UsageError(
            f"The reply holds {len(choices)} choices. Pass one of them, or their list with min_pass=."
        )
    return dict(choices[0]) if choices else {}


def media_error(kind: object) -> UsageError:
    return UsageError(f"A message holds a block of type {kind!r}. The judge reads text only: leave it out.")


def unknown_part_error(kind: object) -> UsageError:
    return UsageError(
        f"A message holds a part of type {one_line(repr(kind), 80)}, which is not read and might hide text "
        "or a tool call. Pass the reply's text, or leave that part out."
    )
