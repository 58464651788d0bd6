"""Anthropic's streams. Its whole messages need no reader: `blocks.py` reads their content blocks."""

from typing import Any

from pytest_jev.core.messages import is_message
from pytest_jev.readers.shapes import ENDING, NO_END, Message, unknown_part_error
from pytest_jev.readers.usage import figures

_SILENT_EVENTS = ("content_block_stop", "message_stop", "ping", "error", "signature", "compaction")
_SILENT_DELTAS = ("thinking_delta", "signature_delta", "citations_delta", "compaction_delta")


def read_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    start = events[0]
    if start.get("type") != "message_start" or not is_message(start.get("message")):
        return None
    usage = figures(start["message"].get("usage"))
    ending = start["message"].get("stop_reason") or NO_END
    blocks: dict[int, dict[str, Any]] = {}
    texts = []
    for event in events[1:]:
        kind = event.get("type")
        if kind == "content_block_start" and event["content_block"]["type"] == "text":
            texts.append(event["content_block"].get("text") or "")
        elif kind == "content_block_start":
            block = event["content_block"]
            blocks[event["index"]] = block | {"input": block.get("input") or ""}
        elif kind == "content_block_delta":
            texts.append(_add(event["delta"], blocks.get(event["index"], {})))
        elif kind == "message_delta":
            ending = event["delta"].get("stop_reason") or ending
            usage |= figures(event.get("usage"))
        # The SDK's `messages.stream()` repeats each delta in an event with a snapshot.
        elif kind not in _SILENT_EVENTS and "snapshot" not in event:
            raise unknown_part_error(kind)
    # The SDK's `messages.stream()` may fill the first event's message in as the stream goes on.
    opening = [] if any("snapshot" in event for event in events) else start["message"]["content"]
    content = [*opening, "".join(texts), *blocks.values()]
    return [{"role": "assistant", "content": content, ENDING: ending, "usage": usage}]


def _add(delta: dict[str, Any], block: dict[str, Any]) -> str:
    """Adds a piece of a call's input to its block, or returns a piece of text."""
    if delta["type"] == "input_json_delta":
        if delta["partial_json"]:
            so_far = block["input"] if isinstance(block["input"], str) else ""
            block["input"] = so_far + delta["partial_json"]
    elif delta["type"] not in ("text_delta", *_SILENT_DELTAS):
        raise unknown_part_error(delta["type"])
    return delta.get("text") or ""
