"""Reads the typed blocks of a message's content, as Anthropic, OpenAI and LangChain write them."""

from typing import Any, NamedTuple

from pytest_jev.core.text import as_text
from pytest_jev.readers.apis import responses
from pytest_jev.readers.shapes import (
    Message,
    media_error,
    tool_call,
    unknown_part_error,
    without_varying_keys,
)

SILENT_BLOCKS = (
    "thinking",
    "redacted_thinking",
    "reasoning",
    "reasoning_content",
    "compaction",
    "fallback",
    "mcp_tool_listing",
    "tool_addition",
    "tool_removal",
)
"""Reasoning, and what an API notes for itself."""

_TEXT_BLOCKS = ("text", "input_text", "output_text")
_TEXT_BLOCK_KEYS = {"type", "text", "citations", "annotations", "parsed_output", "logprobs"}
_ANTHROPIC_CALLS = ("tool_use", "server_tool_use", "mcp_tool_use")
_CALL_BLOCKS = (*_ANTHROPIC_CALLS, "tool_call", "server_tool_call")
_MEDIA_BLOCKS = ("image", "image_url", "input_image", "input_audio", "file", "input_file")
_REASONING_KEYS = {"thinking", "data", "reasoning", "summary", "signature", "encrypted_content", "id"}


class Content(NamedTuple):
    """The blocks of one message, sorted by what they are."""

    texts: list[str]
    calls: list[dict[str, Any]]
    results: list[Message]
    unknown: list[dict[str, Any]]
    """The blocks that are among the texts as JSON."""


def read_content(content: Any, role: str, *, is_from_api: bool) -> Content:
    """A block that we do not know is the user's own data, unless a model wrote it through an API."""
    found = Content([], [], [], [])
    blocks = _listed(content)
    for block in blocks:
        kind = _type(block)
        if kind in _CALL_BLOCKS and "name" in block:
            arguments = next((block[key] for key in ("input", "args", "arguments") if key in block), None)
            found.calls.append(tool_call(block.get("id"), block["name"], arguments))
        elif kind.endswith("tool_result"):
            found.results.append(_tool_result(block))
        elif kind in SILENT_BLOCKS and role != "tool" and isinstance(content, list):
            continue
        elif (text := _text(block)) is not None:
            found.texts.append(text)
        elif role != "assistant" or not (is_from_api and isinstance(block, dict)):
            found.texts.append(as_text(block))
            found.unknown.extend([block] if isinstance(block, dict) else [])
        else:
            _add_item(block, found)
    # Anthropic ends a block wherever a citation does, in the middle of a sentence.
    if role == "assistant" and any(isinstance(block, dict) and block.get("citations") for block in blocks):
        found.texts[:] = ["".join(found.texts)]
    return found


def is_content(values: list[dict[str, Any]]) -> bool:
    """Whether a list is the content of a message, rather than the user's own data."""
    if all(map(_is_block, values)):
        return True
    # A call tells the list for sure, whatever else it holds.
    return any(_type(each) in _ANTHROPIC_CALLS and each.keys() >= {"id", "name", "input"} for each in values)


def _is_block(value: dict[str, Any]) -> bool:
    kind = _type(value)
    if kind in _TEXT_BLOCKS:
        return "text" in value and value.keys() <= _TEXT_BLOCK_KEYS
    if kind in ("thinking", "redacted_thinking", "reasoning"):
        return bool(value.keys() & _REASONING_KEYS)
    if kind == "compaction":
        return "content" in value
    return kind in _CALL_BLOCKS and "name" in value


def _add_item(block: dict[str, Any], found: Content) -> None:
    """LangChain keeps the items of OpenAI's built-in tools among a message's blocks."""
    messages = responses.from_item({key: each for key, each in block.items() if key != "index"})
    if messages is None:
        raise unknown_part_error(block.get("type") or ", ".join(block))
    for message in messages:
        if message["role"] == "tool":
            found.results.append(message)
        else:
            found.calls.extend(message["tool_calls"])


def _tool_result(block: dict[str, Any]) -> Message:
    content = block.get("content", block.get("output"))
    return {
        "role": "tool",
        "content": without_varying_keys(content) if _type(block).startswith("web_") else content,
        "is_error": True if block.get("status") == "error" else block.get("is_error"),
        "tool_call_id": block.get("tool_use_id") or block.get("tool_call_id"),
    }


def _text(block: Any) -> str | None:
    """The text of a block, or None if it is no block of text."""
    kind = _type(block)
    if kind in _TEXT_BLOCKS and "text" in block:
        return as_text(block["text"] or "")
    if kind == "refusal" and "refusal" in block:
        return as_text(block["refusal"] or "")
    source = block.get("source") if kind == "document" else None
    if isinstance(source, dict) and _type(source) in ("text", "content"):
        inner = _listed(source.get("data") or source.get("content"))
        return "\n".join(as_text(each) if _text(each) is None else _text(each) or "" for each in inner)
    # A tool's result may be data about a video, which is no video.
    is_recording = kind in ("audio", "video") and block.keys() & {"base64", "data", "mime_type"}
    if kind in _MEDIA_BLOCKS or is_recording or _type(source) in ("base64", "url", "file"):
        raise media_error(kind)
    return None


def _listed(content: Any) -> list[Any]:
    if content is None:
        return []
    return content if isinstance(content, list) else [content]


def _type(block: Any) -> str:
    return str(block.get("type")) if isinstance(block, dict) else ""
