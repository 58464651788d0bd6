"""Finds the chat messages in what LLM APIs return as JSON: whole replies, lists of items and streams.

The shapes are those of OpenAI (Chat Completions and Responses), Anthropic, Gemini, Bedrock, Ollama and
LangChain. A user's own data may share a key with any of them, so each is told by several keys.
"""

import re
from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from pytest_jev.core.errors import UsageError

Message = dict[str, Any]

CHUNK = "chat.completion.chunk"
ENDING = "pytest_jev.ending"
"""The key under which a message that was read here says why the model stopped writing it."""
SO_FAR = "pytest_jev.so_far"
"""The key that marks a message of a stream in which each one holds all the text so far."""
_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_SDK_MESSAGE_KEYS = {"role", "content", "refusal", "tool_calls", "function_call", "tool_call_id", "audio"}
_SDK_MESSAGE_KEYS |= {"name", "parsed", "phase"}
_LANGCHAIN_ROLES = {"human": "user", "ai": "assistant", "function": "tool"}
_LANGCHAIN_END_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")

# The Responses API keeps adding built-in tools, whose items are told by the end of their type.
_CALL_ITEM = re.compile(r"\w+_call|program|mcp_approval_request")
_RESULT_ITEM = re.compile(r"\w+_call_output|program_output|tool_search_output")
_SURE_ITEMS = ("function_call", "function_call_output", "custom_tool_call", "custom_tool_call_output")
_SILENT_ITEMS = ("reasoning", "compaction", "mcp_list_tools", "mcp_approval_response", "item_reference")
_RESULT_KEYS = ("output", "outputs", "result", "results")
_ITEMS_WITH_PICTURES = ("image_generation_call", "computer_call_output")
_VARYING_KEY = re.compile(r"id|\w+_id|encrypted_\w+|status|score|attributes|created_by|fingerprint")
_NO_END = "its stream broke off"


class ApiObject(dict[str, Any]):
    """What was read from a library's object, and so is known not to be the user's own data."""


def is_message(value: Any) -> bool:
    if not isinstance(value, dict) or value.get("role") not in _ROLES:
        return False
    return "content" in value or "tool_calls" in value


def as_messages(value: Any) -> list[Message] | None:
    """The messages that `value` holds, or None if it is other data."""
    if isinstance(value, dict):
        return _from_object(value, among_items=isinstance(value, ApiObject))
    if not isinstance(value, list) or not value or not all(isinstance(each, dict) for each in value):
        return None
    if join := _joiner(value):
        return join(value)
    among_items = any(
        isinstance(each, ApiObject) or is_message(each) or each.get("type") in _SURE_ITEMS for each in value
    )
    messages = []
    for each in value:
        found = _from_object(each, among_items=among_items)
        if found is None:
            return None
        messages += found
    return messages


def is_stream(items: list[Any]) -> bool:
    """Whether the items are the pieces of one reply."""
    return _joiner(items) is not None


def sdk_message(message: Message) -> Message:
    """A provider's message without the further keys, new with each release, that hold ids and reasoning."""
    kept = {key: value for key, value in message.items() if key in _SDK_MESSAGE_KEYS}
    return kept | {ENDING: message.get("stop_reason") or message.get("status")}


def langchain_message(fields: Mapping[str, Any]) -> Message:
    """A LangChain message, from its attributes or from its dump."""
    kind = fields["type"].lower().removesuffix("messagechunk")
    content = fields["content"]
    if kind == "ai" and isinstance(content, list):
        content = _langchain_text(content)
    calls = [*(fields.get("tool_calls") or ()), *(fields.get("invalid_tool_calls") or ())]
    endings = ((fields.get("response_metadata") or {}).get(key) for key in _LANGCHAIN_END_KEYS)
    return {
        "role": fields.get("role") or _LANGCHAIN_ROLES.get(kind, kind),
        "content": content,
        "refusal": fields["additional_kwargs"].get("refusal"),
        "tool_calls": [{key: call.get(key) for key in ("id", "name", "args")} for call in calls],
        "tool_call_id": fields.get("tool_call_id"),
        ENDING: next((ending for ending in endings if ending and ending != "in_progress"), None),
    }


def _langchain_text(blocks: list[Any]) -> str:
    """An assistant's blocks repeat its tool calls and hold its reasoning, so only their text is kept."""
    texts: list[Any] = []
    for block in blocks:
        if isinstance(block, str):
            texts.append(block)
        elif block.get("type") in ("text", "refusal"):
            texts.append(block.get(block["type"]) or "")
        else:
            texts.append(None)
    # Neighbouring blocks may share a sentence, whereas a tool call ends a paragraph.
    runs = groupby(texts, lambda text: text is not None)
    return "\n".join("".join(run) for is_text, run in runs if is_text)


def without_varying_keys(value: Any) -> Any:
    """A built-in tool's call or result without what differs from one run to the next."""
    if isinstance(value, list):
        return [without_varying_keys(each) for each in value]
    if not isinstance(value, dict):
        return value
    kept = [key for key in value if value[key] is not None and not _VARYING_KEY.fullmatch(key)]
    return {key: without_varying_keys(value[key]) for key in kept}


def _from_object(value: dict[str, Any], *, among_items: bool) -> list[Message] | None:
    if is_message(value):
        is_providers = value.get("type") == "message" and value.keys() & {"stop_reason", "status"}
        return [sdk_message(value) if is_providers and "id" in value else value]
    if value.get("object") == "chat.completion" or _is_choice(_first(value.get("choices"))):
        return [_from_choice(_only(value.get("choices")))]
    if value.get("object") == "text_completion" and "choices" in value:
        choice = _only(value["choices"])
        return [{"role": "assistant", "content": choice.get("text"), ENDING: choice.get("finish_reason")}]
    if value.get("object") == CHUNK:
        return _join_chunks([value])
    if _is_choice(value):
        return [_from_choice(value)]
    if _is_ollama_reply(value):
        return [_from_choice(value | {"message": _ollama_message(value)})]
    if "stopReason" in value and isinstance(value.get("output"), dict) and "message" in value["output"]:
        return [_from_bedrock(value["output"]["message"]["content"], value["stopReason"])]
    if value.get("object") == "response" and isinstance(value.get("output", ""), list | None):
        return _from_response(value)
    if _is_gemini_reply(value):
        return _from_gemini_replies([value])
    if _is_gemini_content(value.get("content")):
        return _from_gemini_replies([{"candidates": [value]}])
    if _is_gemini_content(value):
        return _from_gemini_parts(value["parts"], "user" if value["role"] == "user" else "assistant")
    # LangChain's `messages_to_dict` puts each message under "data".
    fields = value["data"] if value.keys() == {"type", "data"} else value
    if isinstance(fields, dict) and fields.keys() >= {"type", "content", "additional_kwargs"}:
        return [langchain_message(fields)]
    # An item such as {"type": "phone_call", "id": 7} is a tool call only in the company of other items.
    return _from_item(value) if among_items or value.get("type") in _SURE_ITEMS else None


def _first(values: Any) -> dict[str, Any]:
    return values[0] if isinstance(values, list) and values and isinstance(values[0], dict) else {}


def _is_choice(value: dict[str, Any]) -> bool:
    return is_message(value.get("message")) and value.keys() >= {"index", "finish_reason"}


def _is_ollama_reply(value: dict[str, Any]) -> bool:
    return is_message(_ollama_message(value)) and value.keys() >= {"model", "done"}


def _ollama_message(value: dict[str, Any]) -> Any:
    """Ollama's `chat` gives a message, and its `generate` only a text."""
    if isinstance(value.get("response"), str) and value.keys() >= {"model", "done", "created_at"}:
        return {"role": "assistant", "content": value["response"]}
    return value.get("message")


def _from_bedrock(blocks: list[dict[str, Any]], ending: str) -> Message:
    uses = [block["toolUse"] for block in blocks if "toolUse" in block]
    texts = [
        piece.get("text", "")
        for block in blocks
        for piece in block.get("citationsContent", {}).get("content", [block])
    ]
    calls = [{"id": use["toolUseId"], "name": use["name"], "args": use["input"]} for use in uses]
    return {"role": "assistant", "content": "".join(texts), "tool_calls": calls, ENDING: ending}


def _joiner(events: list[Any]) -> Callable[[list[Any]], list[Message]] | None:
    """The function that joins these events, if they are a stream."""
    if not all(isinstance(event, dict) for event in events):
        return None
    first = events[0]
    # Azure opens a stream with a chunk whose `object` is empty.
    if events[-1].get("object") == CHUNK and all("choices" in event for event in events):
        return _join_chunks
    if all(map(_is_gemini_reply, events)):
        return _from_gemini_replies
    if all(map(_is_ollama_reply, events)) and not first["done"]:
        return _join_ollama_replies
    if first.get("type") == "message_start" and is_message(first.get("message")):
        return _join_anthropic_events
    if str(first.get("type")).startswith("response.") and "sequence_number" in first:
        return _join_response_events
    if all(event.get(SO_FAR) for event in events):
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
    return message | {ENDING: choice.get("finish_reason") or choice.get("done_reason")}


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
    return [message | {ENDING: (unusual or endings or [_NO_END])[-1]}]


def _join_ollama_replies(replies: list[dict[str, Any]]) -> list[Message]:
    pieces = [_ollama_message(reply) for reply in replies]
    text = "".join(piece.get("content") or "" for piece in pieces)
    calls = [call for piece in pieces for call in piece.get("tool_calls") or ()]
    ending = replies[-1].get("done_reason") or _NO_END
    return [{"role": "assistant", "content": text, "tool_calls": calls, ENDING: ending}]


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
    items = (_from_object(item, among_items=True) for item in response["output"] or ())
    messages = [message for item in items for message in item or ()]
    if response.get("status") in (None, "completed"):
        return messages
    reason = (response.get("incomplete_details") or {}).get("reason") or response["status"]
    last = messages.pop() if messages else {"role": "assistant", "content": ""}
    return [*messages, last | {ENDING: reason}]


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
    if not isinstance(value, dict) or value.keys() != {"role", "parts"}:
        return False
    return value["role"] in ("user", "model") and isinstance(value["parts"], list)


def _is_gemini_reply(value: dict[str, Any]) -> bool:
    candidate = _first(value.get("candidates"))
    if not candidate:
        is_only_usage = "candidates" in value and _gemini(value, "usage_metadata")
        return bool(_gemini_block(value) or is_only_usage)
    return _is_gemini_content(candidate.get("content")) or str(_gemini(candidate, "finish_reason")).isupper()


def _gemini_block(reply: dict[str, Any]) -> Any:
    """Why the prompt was blocked, if it was."""
    feedback = _gemini(reply, "prompt_feedback")
    return _gemini(feedback, "block_reason") if isinstance(feedback, dict) else None


def _from_gemini_replies(replies: list[dict[str, Any]]) -> list[Message]:
    """One reply, or the replies of a stream, which each hold the next few words."""
    parts: list[Any] = []
    ending = _NO_END if len(replies) > 1 else None
    for reply in replies:
        candidate = _only(reply.get("candidates"))
        parts += (candidate.get("content") or {}).get("parts") or ()
        ending = _gemini_block(reply) or _gemini(candidate, "finish_reason") or ending
    *results, message = _from_gemini_parts(parts, "assistant")
    return [*results, message | {ENDING: ending}]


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
    # A model's parts may share a sentence, whereas a user's are separate texts.
    content = "".join(texts) if role == "assistant" else texts
    return [*results, {"role": role, "content": content, "tool_calls": calls}]
