"""Ollama's own API."""

from typing import Any

from pytest_jev.core.messages import is_message
from pytest_jev.readers.apis.openai import from_choice
from pytest_jev.readers.shapes import NO_END, Message


def read(value: dict[str, Any]) -> list[Message] | None:
    if not _is_reply(value):
        return None
    return [from_choice({"message": _message(value), "finish_reason": value.get("done_reason")}, value)]


def read_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    if not all(map(_is_reply, events)) or events[0]["done"]:
        return None
    pieces = [_message(event) for event in events]
    message = {
        "role": "assistant",
        "content": "".join(piece.get("content") or "" for piece in pieces),
        "tool_calls": [call for piece in pieces for call in piece.get("tool_calls") or ()],
    }
    ending = events[-1].get("done_reason") or NO_END
    return [from_choice({"message": message, "finish_reason": ending}, events[-1])]


def _is_reply(value: dict[str, Any]) -> bool:
    return value.keys() >= {"model", "done"} and is_message(_message(value))


def _message(value: dict[str, Any]) -> Any:
    """Ollama's `chat` gives a message, and its `generate` only a text."""
    if isinstance(value.get("response"), str) and "created_at" in value:
        return {"role": "assistant", "content": value["response"]}
    return value.get("message")
