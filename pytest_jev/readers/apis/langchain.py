"""LangChain's messages, from their attributes or from any of their dumps."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from pytest_jev.readers.blocks import SILENT_BLOCKS
from pytest_jev.readers.shapes import ENDING, Message, tool_call
from pytest_jev.readers.usage import figures

ROLES = {"human": "user", "ai": "assistant", "function": "tool"}
_END_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")
_KEYS_BESIDE_TEXT = {"type", "id", "index", "citations", "annotations", "extras", "phase"}
_CALL_BLOCKS = (
    "tool_use",
    "tool_call",
    "tool_call_chunk",
    "invalid_tool_call",
    "function_call",
    "custom_tool_call",
)


def read(value: dict[str, Any]) -> list[Message] | None:
    fields = value
    if value.keys() == {"type", "data"}:
        # This is the form that `messages_to_dict` writes.
        fields = value["data"]
    elif value.keys() == {"lc", "type", "id", "kwargs"} and str(value["id"][-1]).endswith("Message"):
        # This is the form that `dumpd` writes, which leaves out empty fields.
        kind = value["id"][-1].removesuffix("Message")
        fields = {"type": kind, "additional_kwargs": {}, **value["kwargs"]}
    if isinstance(fields, dict) and fields.keys() >= {"type", "content", "additional_kwargs"}:
        return [from_fields(fields)]
    return None


def from_fields(fields: Mapping[str, Any]) -> Message:
    kind = fields["type"].lower().removesuffix("messagechunk")
    further = fields["additional_kwargs"]
    calls = _calls(fields)
    content = fields["content"]
    if kind == "ai":
        blocks = content if isinstance(content, list) else [content]
        pieces = fields.get("tool_call_chunks") or ()
        content = _content([*blocks, *(further.get("tool_outputs") or ())], [*calls, *pieces])
    endings = ((fields.get("response_metadata") or {}).get(key) for key in _END_KEYS)
    return {
        "role": fields.get("role") or ROLES.get(kind, kind),
        "content": content,
        "refusal": further.get("refusal"),
        "audio": further["audio"] if isinstance(further.get("audio"), dict) else None,
        "tool_calls": calls,
        "tool_call_id": fields.get("tool_call_id"),
        "is_error": fields.get("status") == "error" or None,
        "usage": figures(fields.get("usage_metadata")),
        ENDING: next((ending for ending in endings if ending and ending != "in_progress"), None),
    }


def _calls(fields: Mapping[str, Any]) -> list[dict[str, Any]]:
    parsed = [*(fields.get("tool_calls") or ()), *(fields.get("invalid_tool_calls") or ())]
    calls = [
        tool_call(call.get("id"), call["name"], call["args"]) if call.keys() >= {"name", "args"} else call
        for call in parsed
    ]
    # Some integrations keep the provider's own form of the calls too, and older ones have only that.
    further = fields["additional_kwargs"]
    own_form = [*(further.get("tool_calls") or ()), *filter(None, [further.get("function_call")])]
    names = [call.get("name") for call in calls]
    return calls + [call for call in own_form if (call.get("function") or call).get("name") not in names]


def _content(blocks: list[Any], calls: list[dict[str, Any]]) -> Any:
    """The text of an assistant's blocks. If any block adds more, a list of the text and those blocks."""
    texts = [_text(block) for block in blocks]
    # Neighbouring blocks may share a sentence, whereas a tool call ends a paragraph.
    runs = groupby(texts, lambda text: text is not None)
    text = "\n".join("".join(filter(None, run)) for is_text, run in runs if is_text)
    others = [block for block in blocks if _text(block) is None and _adds_something(block, calls)]
    return [text, *others] if others else text


def _text(block: Any) -> str | None:
    if isinstance(block, str):
        return block
    kind = block.get("type")
    # A chunk's block of text may bring only a citation.
    if kind in ("text", "refusal") and (kind in block or block.keys() <= _KEYS_BESIDE_TEXT):
        return str(block.get(kind) or "")
    return None


def _adds_something(block: dict[str, Any], calls: list[dict[str, Any]]) -> bool:
    kind = block.get("type")
    if kind in _CALL_BLOCKS:
        is_repeated = any(block.get("name") in (None, "", call.get("name")) for call in calls)
        return not is_repeated
    return kind not in (*SILENT_BLOCKS, "input_json_delta") and not block.keys() <= {"index", "id"}
