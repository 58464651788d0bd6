"""OpenAI's Responses API, whose reply is a list of items."""

import re
from typing import Any

from pytest_jev.core.messages import is_message
from pytest_jev.readers.apis.openai import sdk_message
from pytest_jev.readers.shapes import (
    ENDING,
    NO_END,
    Message,
    calling,
    tool_call,
    tool_result,
    unknown_part_error,
    without_varying_keys,
)

SURE_ITEMS = ("function_call", "function_call_output", "custom_tool_call", "custom_tool_call_output")
"""The types that tell an item from a user's own data, even when it stands alone."""

# The API keeps adding built-in tools, whose items are told by the end of their type.
_CALL_ITEM = re.compile(r"\w+_call|program|mcp_approval_request")
_RESULT_ITEM = re.compile(r"\w+_call_output|program_output|tool_search_output")
_SILENT_ITEMS = (
    "reasoning",
    "reasoning_deadline",
    "compaction",
    "compaction_trigger",
    "configuration_update",
    "current_time_reminder",
    "additional_tools",
    "mcp_list_tools",
    "mcp_approval_response",
    "item_reference",
)
_RESULT_KEYS = ("output", "outputs", "result", "results")
_ITEMS_WITH_PICTURES = ("image_generation_call", "computer_call_output")


def read(value: dict[str, Any]) -> list[Message] | None:
    if value.get("object") == "response" and isinstance(value.get("output", ""), list | None):
        return _from_response(value)
    return from_item(value) if value.get("type") in SURE_ITEMS else None


def read_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    if not (str(events[0].get("type")).startswith("response.") and "sequence_number" in events[0]):
        return None
    # The last event of a whole stream holds the finished response.
    responses = [event["response"] for event in events if "response" in event]
    return _from_response(responses[-1] if responses else {"output": [], "status": NO_END})


def from_items(items: list[dict[str, Any]]) -> list[Message]:
    messages = []
    for item in items:
        found = [sdk_message(item)] if is_message(item) else from_item(item)
        if found is None:
            raise unknown_part_error(item.get("type"))
        messages += found
    return messages


def from_item(item: dict[str, Any]) -> list[Message] | None:
    """The messages for an item that is not itself a message, or None if it is no item that we know."""
    kind = str(item.get("type"))
    call_id = item.get("call_id") or item.get("id")
    if kind in _SILENT_ITEMS:
        return []
    if call_id is None or not (_CALL_ITEM.fullmatch(kind) or _RESULT_ITEM.fullmatch(kind)):
        return None
    messages = []
    if _CALL_ITEM.fullmatch(kind):
        rest = {key: value for key, value in item.items() if key not in ("type", "name", *_RESULT_KEYS)}
        given = [item[key] for key in ("arguments", "args", "input") if key in item]
        arguments = given[0] if given else without_varying_keys(rest)
        messages.append(
            calling(tool_call(call_id, item.get("name") or kind.removesuffix("_call"), arguments))
        )
    for key in _RESULT_KEYS:
        if item.get(key) is not None and kind not in _ITEMS_WITH_PICTURES:
            content = item[key] if kind == "function_call_output" else without_varying_keys(item[key])
            messages.append(tool_result(call_id, content))
    if item.get("error") or item.get("status") == "failed":
        messages.append(tool_result(call_id, without_varying_keys(item.get("error")), failed=True))
    return messages


def _from_response(response: dict[str, Any]) -> list[Message]:
    messages = from_items(response["output"] or [])
    is_whole = response.get("status") in (None, "completed")
    if is_whole and not messages:
        return []
    last = messages.pop() if messages else {"role": "assistant", "content": ""}
    last = last | {"usage": response.get("usage")}
    if not is_whole:
        last[ENDING] = (response.get("incomplete_details") or {}).get("reason") or response["status"]
    return [*messages, last]
