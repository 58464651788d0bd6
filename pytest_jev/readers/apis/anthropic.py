"""Anthropic's streams. Its whole messages need no reader: `blocks.py` reads their content blocks."""

from typing import Any

from pytest_jev.core.messages import is_message
from pytest_jev.readers.shapes import ENDING, NO_END, Message
from pytest_jev.readers.usage import figures


def read_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    start = events[0]
    if start.get("type") != "message_start" or not is_message(start.get("message")):
        return None
    usage = figures(start["message"].get("usage"))
    ending = NO_END
    texts = []
    blocks: dict[int, dict[str, Any]] = {}
    # The SDK's `messages.stream()` adds events that repeat these three kinds.
    for event in events:
        delta = event.get("delta") or {}
        if event["type"] == "content_block_start":
            block = event["content_block"]
            if block["type"] == "text":
                texts.append(block.get("text") or "")
            else:
                blocks[event["index"]] = block | {"input": block.get("input") or ""}
        elif event["type"] == "content_block_delta":
            texts.append(delta.get("text") or "")
            if delta.get("partial_json"):
                block = blocks[event["index"]]
                so_far = block["input"] if isinstance(block["input"], str) else ""
                block["input"] = so_far + delta["partial_json"]
        elif event["type"] == "message_delta":
            ending = delta.get("stop_reason") or ending
            usage |= figures(event.get("usage"))
    content = ["".join(texts), *blocks.values()]
    return [{"role": "assistant", "content": content, ENDING: ending, "usage": usage}]
