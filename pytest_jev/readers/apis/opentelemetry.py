"""The messages of OpenTelemetry's conventions for generative AI, which have typed `parts`."""

from typing import Any

from pytest_jev.core.messages import ROLES
from pytest_jev.readers.shapes import (
    ENDING,
    Message,
    media_error,
    tool_call,
    tool_result,
    unknown_part_error,
)

_CALLS = ("tool_call", "server_tool_call")
_RESULTS = ("tool_call_response", "server_tool_call_response")
_REASONING = ("reasoning", "thinking", "compaction")
_MEDIA = ("blob", "file", "uri")
_KNOWN = ("text", *_CALLS, *_RESULTS, *_REASONING)


def read(value: dict[str, Any]) -> list[Message] | None:
    parts = value.get("parts")
    if value.get("role") not in ROLES or not isinstance(parts, list):
        return None
    if not any(isinstance(part, dict) and part.get("type") in _KNOWN for part in parts):
        return None
    results, texts, calls = [], [], []
    for part in parts:
        kind = part.get("type")
        if kind == "text":
            texts.append(part["content"] if "content" in part else part["text"])
        elif kind in _CALLS:
            calls.append(tool_call(part.get("id"), part.get("name"), _first_of(part, "arguments", kind)))
        elif kind in _RESULTS:
            results.append(tool_result(part.get("id"), _first_of(part, "response", "result", kind)))
        elif kind in _MEDIA:
            raise media_error(kind)
        elif kind not in _REASONING:
            raise unknown_part_error(kind)
    if results and not texts and not calls:
        return results
    rest = {key: each for key, each in value.items() if key not in ("parts", "finish_reason")}
    if rest.get("content") and rest["content"] not in texts:
        texts.append(rest["content"])
    calls += rest.get("tool_calls") or ()
    return [*results, rest | {"content": texts, "tool_calls": calls, ENDING: value.get("finish_reason")}]


def _first_of(part: dict[str, Any], *keys: str) -> Any:
    return next((part[key] for key in keys if key in part), None)
