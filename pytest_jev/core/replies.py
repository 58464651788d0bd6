"""Finds the chat messages in what LLM APIs return as JSON: whole replies, lists of items and streams.

The shapes are those of OpenAI (Chat Completions and Responses), Anthropic, Gemini and Ollama. A message
that comes out may carry `finish_reason`, which says why the model stopped writing it.
"""

import re
from collections.abc import Callable
from typing import Any

from pytest_jev.core.errors import UsageError

Message = dict[str, Any]

CHUNK = "chat.completion.chunk"
_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_SDK_MESSAGE_KEYS = {"role", "content", "refusal", "tool_calls", "function_call", "tool_call_id", "audio"}
_SDK_MESSAGE_KEYS |= {"name", "parsed", "phase", "status", "stop_reason"}

# The Responses API keeps adding built-in tools, whose items are told by the end of their type.
_CALL_ITEM = re.compile(r"\w+_call|program|mcp_approval_request")
_RESULT_ITEM = re.compile(r"\w+_call_output|program_output|tool_search_output")
_SILENT_ITEMS = ("reasoning", "compaction", "mcp_list_tools", "mcp_approval_response", "item_reference")
_RESULT_KEYS = ("output", "outputs", "result", "results")
_ITEMS_WITH_PICTURES = ("image_generation_call", "computer_call_output")
_VARYING_KEY = re.compile(r"id|\w+_id|encrypted_\w+|status|score|attributes|created_by|fingerprint")
_NO_END = "its stream broke off"


def is_message(value: Any) -> bool:
    if not isinstance(value, dict) or value.get("role") not in _ROLES:
        return False
    return "content" in value or "tool_calls" in value


def as_messages(value: Any) -> list[Message] | None:
    """The messages that `value` holds, or None if it is other data."""
    if isinstance(value, dict):
        return _from_object(value)
    if not isinstance(value, list) or not value:
        return None
    if join := _joiner(value):
        return join(value)
    messages = []
    for each in value:
        found = as_messages(each)
        if found is None:
            return None
        messages += found
    return messages


def is_stream(items: list[Any]) -> bool:
    """Whether the items are the pieces of one reply."""
    return _joiner(items) is not None


def sdk_message(message: Message) -> Message:
    """A provider's message without the further keys, new with each release, that hold ids and reasoning."""
    return {key: value for key, value in message.items() if key in _SDK_MESSAGE_KEYS}


def without_varying_keys(value: Any) -> Any:
    """A built-in tool's call or result without what differs from one run to the next."""
    if isinstance(value, list):
        return [without_varying_keys(each) for each in value]
    if not isinstance(value, dict):
        return value
    kept = [key for key in value if value[key] is not None and not _VARYING_KEY.fullmatch(key)]
    return {key: without_varying_keys(value[key]) for key in kept}


def _from_object(value: dict[str, Any]) -> list[Message] | None:
    if is_message(value):
        return [sdk_message(value) if value.get("type") == "message" else value]
    if value.get("object") == "chat.completion":
        return [_from_choice(_only(value.get("choices")))]
    if value.get("object") == CHUNK:
        return _join_chunks([value])
    if is_message(value.get("message")) and value.keys() & {"finish_reason", "done_reason"}:
        return [_from_choice(value)]
    if value.get("object") == "response" and "output" in value:
        return _from_response(value)
    if _is_gemini_reply(value):
        return _from_gemini_replies([value])
    if _is_gemini_content(value.get("content")):
        return _from_gemini_replies([{"candidates": [value]}])
    if _is_gemini_content(value):
        return _from_gemini_parts(value["parts"], "user" if value["role"] == "user" else "assistant")
    return _from_item(value)


def _joiner(events: list[Any]) -> Callable[[list[Any]], list[Message]] | None:
    """The function that joins these events, if they are a stream."""
    if not all(isinstance(event, dict) for event in events):
        return None
    first_type = str(events[0].get("type"))
    # Azure opens a stream with a chunk whose `object` is empty.
    if events[-1].get("object") == CHUNK and all("choices" in event for event in events):
        return _join_chunks
    if all(map(_is_gemini_reply, events)):
        return _from_gemini_replies
    if first_type == "message_start":
        return _join_anthropic_events
    if first_type.startswith("response."):
        return _join_response_events
    if all(event.get("cumulative") for event in events):
        return lambda events: events[-1:]
    return None


def _only(choices: Any) -> dict[str, Any]:
    if choices and len(choices) > 1:
        raise UsageError(
            f"The reply holds {len(choices)} choices. Pass one of them, or their list with min_pass=."
        )
    return dict(choices[0]) if choices else {}


def _from_choice(choice: dict[str, Any]) -> Message:
    message = sdk_message(choice.get("message") or {"role": "assistant", "content": ""})
    return message | {"finish_reason": choice.get("finish_reason") or choice.get("done_reason")}


def _join_chunks(chunks: list[dict[str, Any]]) -> list[Message]:
    texts = []
    calls: dict[Any, dict[str, Any]] = {}
    endings = []
    for choice in (choice for chunk in chunks for choice in chunk.get("choices") or ()):
        if choice.get("index"):
            raise UsageError("The stream holds several choices. Pass the chunks of one of them.")
        delta = choice.get("delta") or {}
        texts.append(delta.get("content") or delta.get("refusal") or "")
        for piece in delta.get("tool_calls") or ():
            place = piece.get("id") if piece.get("index") is None else piece["index"]
            call = calls.setdefault(place, {"id": piece.get("id"), "name": "", "arguments": ""})
            for key in ("name", "arguments"):
                call[key] += (piece.get("function") or {}).get(key) or ""
        if choice.get("finish_reason"):
            endings.append(choice["finish_reason"])
    unusual = [ending for ending in endings if ending != "stop"]
    message = {"role": "assistant", "content": "".join(texts), "tool_calls": list(calls.values())}
    return [message | {"finish_reason": (unusual or endings or [_NO_END])[-1]}]


def _join_anthropic_events(events: list[dict[str, Any]]) -> list[Message]:
    chunks = []
    for event in events:
        delta = event.get("delta") or {}
        block = event.get("content_block") or {}
        calls = []
        if str(block.get("type")).endswith("tool_use") or "partial_json" in delta:
            function = {"name": block.get("name"), "arguments": delta.get("partial_json")}
            calls.append({"index": event["index"], "id": block.get("id"), "function": function})
        choice = {"delta": {"content": delta.get("text"), "tool_calls": calls}}
        chunks.append({"choices": [choice | {"finish_reason": delta.get("stop_reason")}]})
    return _join_chunks(chunks)


def _join_response_events(events: list[dict[str, Any]]) -> list[Message]:
    """The last event of a whole stream holds the finished response."""
    responses = [event["response"] for event in events if "response" in event]
    return _from_response(responses[-1] if responses else {"output": [], "status": _NO_END})


def _from_response(response: dict[str, Any]) -> list[Message]:
    messages = [message for item in response["output"] or () for message in as_messages(item) or ()]
    if response.get("status") in (None, "completed"):
        return messages
    reason = (response.get("incomplete_details") or {}).get("reason") or response["status"]
    last = messages.pop() if messages else {"role": "assistant", "content": ""}
    return [*messages, last | {"finish_reason": reason}]


def _from_item(item: dict[str, Any]) -> list[Message] | None:
    """An item of the Responses API that is not a message."""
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
        call = {"id": call_id, "name": item.get("name") or kind.removesuffix("_call"), "arguments": arguments}
        messages.append({"role": "assistant", "tool_calls": [call]})
    for key in _RESULT_KEYS:
        if item.get(key) is not None and kind not in _ITEMS_WITH_PICTURES:
            content = item[key] if kind == "function_call_output" else without_varying_keys(item[key])
            messages.append({"role": "tool", "content": content, "tool_call_id": call_id})
    return messages


def _gemini(value: dict[str, Any], name: str) -> Any:
    """A field by its name in the Python SDK, or in camel case as the REST API has it."""
    first, _, second = name.partition("_")
    return value.get(name) or value.get(first + second.title())


def _is_gemini_content(value: Any) -> bool:
    return isinstance(value, dict) and value.get("role") in ("user", "model") and "parts" in value


def _is_gemini_reply(value: dict[str, Any]) -> bool:
    if _gemini(value, "prompt_feedback"):
        return True
    candidates = value.get("candidates")
    if not isinstance(candidates, list) or not all(isinstance(each, dict) for each in candidates):
        return False
    if not candidates:
        return bool(_gemini(value, "usage_metadata"))
    return _is_gemini_content(candidates[0].get("content")) or bool(_gemini(candidates[0], "finish_reason"))


def _from_gemini_replies(replies: list[dict[str, Any]]) -> list[Message]:
    """One reply, or the replies of a stream, which each hold the next few words."""
    parts: list[Any] = []
    ending = None
    for reply in replies:
        candidate = _only(reply.get("candidates"))
        parts += (candidate.get("content") or {}).get("parts") or ()
        blocked = _gemini(_gemini(reply, "prompt_feedback") or {}, "block_reason")
        ending = blocked or _gemini(candidate, "finish_reason") or ending
    *results, message = _from_gemini_parts(parts, "assistant")
    return [*results, message | {"finish_reason": ending}]


def _from_gemini_parts(parts: list[Any], role: str) -> list[Message]:
    texts, calls, results = [], [], []
    for part in ({"text": each} if isinstance(each, str) else each for each in parts):
        if call := _gemini(part, "function_call"):
            calls.append({"id": call.get("id"), "name": call.get("name"), "arguments": call.get("args")})
        elif result := _gemini(part, "function_response"):
            turn = {"role": "tool", "content": result.get("response")}
            results.append(turn | {"tool_call_id": result.get("id")})
        elif _gemini(part, "inline_data") or _gemini(part, "file_data"):
            raise UsageError("A message holds a file or a picture. The judge reads text only: leave it out.")
        elif not part.get("thought"):
            texts.append(part.get("text") or "")
    if results and not texts and not calls:
        return results
    return [*results, {"role": role, "content": "".join(texts), "tool_calls": calls}]
