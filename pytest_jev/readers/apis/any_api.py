"""Tells which API a value comes from, and gives its messages.

A user's own data may share a key with any API, so each reader tells its shapes by several keys. To support
another API, add its module to `_READERS` or `_STREAM_READERS`.
"""

from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import is_message
from pytest_jev.core.text import one_line, to_json
from pytest_jev.readers.apis import (
    anthropic,
    bedrock,
    gemini,
    interactions,
    langchain,
    ollama,
    openai,
    opentelemetry,
    pydantic_ai,
    responses,
)
from pytest_jev.readers.shapes import SO_FAR, ApiObject, Message


def as_messages(value: Any) -> list[Message] | None:
    """The messages that `value` holds, or None if it is other data."""
    if isinstance(value, dict):
        return _from_object(value, among_items=isinstance(value, ApiObject))
    if not is_list_of_dicts(value):
        return None
    if (joined := join_stream(value)) is not None:
        return joined
    among_items = any(
        isinstance(each, ApiObject) or is_message(each) or each.get("type") in responses.SURE_ITEMS
        for each in value
    )
    messages = []
    for each in value:
        found = _from_object(each, among_items=among_items)
        if found is None:
            return None
        messages += found
    return messages


def join_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    """The messages of one reply whose pieces are the `events`, or None if they are no stream."""
    for read in _STREAM_READERS:
        if (messages := read(events)) is not None:
            return messages
    return None


def refuse_half_known(values: list[dict[str, Any]], field: str) -> None:
    """Raises UsageError if some of the dicts are messages. As data, they would be misread."""
    # A transcript with roles of its own, such as "bot", loses nothing as data.
    others = [each for each in values if not each.keys() <= {"role", "name", "content"}]
    unknown = [each for each in others if _from_object(each, among_items=True) is None]
    if unknown and any(_from_object(each, among_items=False) is not None for each in values):
        raise UsageError(
            f"{field} is a list of messages, but {one_line(to_json(unknown[0]), 80)} in it is not read. "
            "Leave that out, or give it a role and its content."
        )


def is_list_of_dicts(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _from_object(value: dict[str, Any], *, among_items: bool) -> list[Message] | None:
    for read in _READERS:
        if (messages := read(value)) is not None:
            return messages
    # An item such as {"type": "phone_call", "id": 7} is a tool call only in the company of other items.
    return responses.from_item(value) if among_items else None


def _read_message(value: dict[str, Any]) -> list[Message] | None:
    if not is_message(value):
        return None
    is_providers = value.get("type") == "message" and value.keys() & {"stop_reason", "status"}
    return [openai.sdk_message(value) if is_providers and "id" in value else value]


def _read_growing_messages(events: list[dict[str, Any]]) -> list[Message] | None:
    return events[-1:] if all(event.get(SO_FAR) for event in events) else None


# The first three read messages that have a role, so they go before the reader of any such message.
_READERS = (
    opentelemetry.read,
    bedrock.read,
    langchain.read,
    _read_message,
    openai.read,
    ollama.read,
    responses.read,
    gemini.read,
    interactions.read,
    pydantic_ai.read,
)
_STREAM_READERS = (
    openai.read_stream,
    gemini.read_stream,
    ollama.read_stream,
    anthropic.read_stream,
    responses.read_stream,
    bedrock.read_stream,
    interactions.read_stream,
    _read_growing_messages,
)
