"""pydantic-ai's messages, from their attributes or from their JSON."""

from collections.abc import Mapping
from typing import Any

from pytest_jev.readers.shapes import ENDING, Message, media_error, tool_call, tool_result, unknown_part_error
from pytest_jev.readers.usage import figures

INSTRUCTIONS = "pytest_jev.instructions"
"""Marks the system message that is made of an agent's instructions, which every request repeats."""

_ROLES = {"system-prompt": "system", "user-prompt": "user", "retry-prompt": "user"}
# Beside reasoning, these are the framework's notes to the model or to itself.
_SILENT = ("thinking", "compaction", "retry-feedback", "instruction-baseline", "instruction-digest")


def read(value: dict[str, Any]) -> list[Message] | None:
    parts = value.get("parts")
    if value.get("kind") not in ("request", "response") or not isinstance(parts, list):
        return None
    return from_message(value) if all(isinstance(p, dict) and "part_kind" in p for p in parts) else None


def from_message(message: Any) -> list[Message]:
    messages, texts, calls = [], [], []
    if instructions := _get(message, "instructions"):
        messages.append({"role": "system", "content": instructions, INSTRUCTIONS: True})
    for part in _get(message, "parts"):
        kind = _get(part, "part_kind")
        if kind == "text":
            texts.append(_get(part, "content"))
        elif kind.endswith("tool-call"):
            calls.append(from_call(part))
        elif kind.endswith("tool-return"):
            messages.append(_from_return(part))
        elif kind in _ROLES:
            messages.append({"role": _ROLES[kind], "content": _get(part, "content")})
        elif kind == "speech" and _get(part, "speaker") == "user":
            messages.append({"role": "user", "content": _get(part, "transcript")})
        elif kind == "speech":
            texts.append(_get(part, "transcript") or "")
        elif kind == "capability":
            messages.append({"role": "system", "content": _get(part, "content"), INSTRUCTIONS: True})
        elif kind == "file":
            raise media_error(kind)
        elif kind not in _SILENT and not kind.endswith("-delta"):
            raise unknown_part_error(kind)
    if _get(message, "kind") == "response":
        state = _get(message, "state")
        ending = _get(message, "finish_reason") if state in (None, "complete") else state
        reply = {"role": "assistant", "content": texts, "tool_calls": calls}
        messages.append(reply | {ENDING: ending, "usage": figures(_get(message, "usage"))})
    elif texts or calls:
        raise unknown_part_error("a reply inside a request")
    return messages


def from_call(part: Any) -> dict[str, Any]:
    return tool_call(_get(part, "tool_call_id"), _get(part, "tool_name"), _get(part, "args"))


def _from_return(part: Any) -> Message:
    if isinstance(part, Mapping):
        failed = part.get("outcome") not in (None, "success")
        return tool_result(part.get("tool_call_id"), part.get("content"), failed=failed)
    # This is the text that the model was given, which also says if the tool failed.
    return tool_result(part.tool_call_id, part.model_response_str())


def _get(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, Mapping) else getattr(value, name, None)
