"""Reads the messages that a span recorded.

Instrumentors record whole requests, and messages in forms of their own. Each is brought into the form of an
API here, and then read like the messages of an app.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import ROLES
from pytest_jev.core.text import as_text, one_line
from pytest_jev.readers.apis.any_api import as_messages, is_list_of_dicts
from pytest_jev.readers.messages import read_messages
from pytest_jev.readers.shapes import ENDING
from pytest_jev.readers.turns import Turn
from pytest_jev.traces.spans import decoded

REDACTED = "__REDACTED__"
"""What OpenInference records in place of a text that it was told to hide."""
_OTHER_ROLES = {
    **dict.fromkeys(("human", "tool-response"), "user"),
    **dict.fromkeys(("ai", "model", "chatbot", "tool-call"), "assistant"),
}
_MESSAGE_LISTS = ("messages", "contents", "generations", "input", "prompt", "output", "completion")
_TURN_KEYS = ("role", "content", "tool_calls", "tool_call_id", "is_error")
_BLOCK_TYPE = re.compile(r"(\w+_)?text|thinking|image\w*|tool[-_](use|call|result)")
_RESPONSES_ITEM = re.compile(r"reasoning|(?!tool_call)\w+_call(_output)?")
_TOOL_DEFINITION = {"function", "input_schema", "parameters", "function_declarations", "toolSpec"}
_BEDROCK_BLOCKS = {"text", "toolUse", "toolResult", "reasoningContent"}


@contextmanager
def refusing_odd_shapes() -> Iterator[None]:
    """An attribute may hold anything, so a value of an unexpected type is bad input and not our fault."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
        problem = one_line(repr(error), 100)
        raise UsageError(f"It records something in a form that is not read ({problem}).") from None


def turns_in(value: Any, role: str) -> list[Turn]:
    """The messages in a request or a reply, or [] if it is other data. `role` speaks where none is named."""
    with refusing_odd_shapes():
        messages = _messages(decoded(value), role)
    turns = (read_messages(messages, "input") or []) if messages else []
    return [
        Turn({key: turn[key] for key in _TURN_KEYS if key in turn})
        for turn in turns
        if turn["content"] not in ("", REDACTED) or "tool_calls" in turn or turn["role"] == "tool"
    ]


def endings_in(value: Any) -> list[Any]:
    """Why the model stopped, according to each message of a reply."""
    with refusing_odd_shapes():
        messages = as_messages(_messages(decoded(value), "assistant")) or []
    return [message.get(ENDING) or message.get("finish_reason") for message in messages]


def text_of(value: Any) -> str:
    """The text of a system prompt or a tool's result, which may come as a list of parts."""
    data = decoded(value)
    parts = data.get("parts") if isinstance(data, dict) else data
    if is_list_of_dicts(parts) and all(part.keys() <= {"type", "text", "content"} for part in parts or ()):
        return "\n".join(as_text(part.get("text") or part.get("content") or "") for part in parts or ())
    return data if isinstance(data, str) else as_text(value)


def _messages(value: Any, role: str) -> list[dict[str, Any]]:
    if isinstance(value, list):
        return _from_list(value, role)
    if not isinstance(value, dict):
        return []
    if isinstance(value.get("message"), dict) and "role" not in value:
        # An OpenAI choice, a LangChain generation and an OpenInference message are all wrapped so.
        ending = {"finish_reason": value["finish_reason"]} if value.get("finish_reason") else {}
        message = value["message"]
        return _messages(message if as_messages(message) else {"role": role, **message, **ending}, role)
    if "lc" in value and str(value["id"][-1]).endswith("MessageChunk"):
        return _messages(value | {"id": [value["id"][-1].removesuffix("Chunk")]}, role)
    if value.keys() == {"parts"}:
        return _with_role({"role": role, **value})
    if "role" in value or (value.get("type") in (*_OTHER_ROLES, *ROLES) and "content" in value):
        return _with_role(value)
    if as_messages(value) is not None or _RESPONSES_ITEM.fullmatch(str(value.get("type"))):
        return [value]
    if value.get("tool_calls") or value.get("toolCalls") or value.keys() == {"content", "finish_reason"}:
        return _with_role({"role": role, **value})
    return _from_request(value, role)


def _from_list(values: list[Any], role: str) -> list[dict[str, Any]]:
    if len(values) == 2 and values[0] in (*_OTHER_ROLES, *ROLES):
        return _with_role({"role": values[0], "content": values[1]})
    if is_list_of_dicts(values) and all("tool.name" in each or "toolName" in each for each in values):
        return [{"role": role, "tool_calls": list(map(_call, values))}]
    if _are_blocks(values):
        return _with_role({"role": role, "content": values})
    messages: list[dict[str, Any]] = []
    for each in values:
        # Langfuse's handler for LangChain.js gives a tool's result the name of the tool as its role.
        is_result = messages and isinstance(each, dict) and "role" in each and _role(each) not in ROLES
        if is_result and not (messages[-1].get("tool_calls") or messages[-1].get("role") == "tool"):
            raise UsageError(f"A message has the role {one_line(repr(each['role']), 60)}, which is not read.")
        messages += _messages(each | {"role": "tool"} if is_result else each, role)
    return messages


def _from_request(request: dict[str, Any], role: str) -> list[dict[str, Any]]:
    config = request.get("config") if isinstance(request.get("config"), dict) else None
    prompt = request.get("system") or request.get("instructions") or (config or {}).get("system_instruction")
    for name in _MESSAGE_LISTS:
        if messages := _messages(request.get(name), role):
            return [{"role": "system", "content": text_of(prompt)}, *messages] if prompt else messages
    return []


def _with_role(message: dict[str, Any]) -> list[dict[str, Any]]:
    if "role" not in message and as_messages(message) is not None:
        return [message]
    role = _role(message)
    if role not in ROLES:
        return []
    if isinstance(message.get("parts"), list):
        return _from_parts(message, role)
    content = _content(message)
    # Langfuse lists the tools that a model may call among the messages.
    if role == "tool" and isinstance(content, dict) and content.keys() & _TOOL_DEFINITION:
        return []
    if is_list_of_dicts(content) and any("toolResult" in block for block in content):
        role = "user"
    if is_list_of_dicts(content) and all(block.keys() <= _BEDROCK_BLOCKS for block in content):
        return [{"role": role, "content": content}]
    further = message.get("additional_kwargs") or {}
    calls = message.get("tool_calls") or message.get("toolCalls") or further.get("tool_calls") or ()
    read = {
        "role": role,
        "content": content,
        "refusal": message.get("refusal"),
        "tool_calls": list(map(_call, decoded(calls))),
        "function_call": message.get("function_call"),
        "finish_reason": message.get("finish_reason"),
    }
    if role in ("tool", "function"):
        call_id = message.get("tool_call_id") or further.get("tool_call_id") or message.get("id")
        read |= {"role": "tool", "tool_call_id": call_id}
    return [read]


def _role(message: dict[str, Any]) -> str:
    role = str(message.get("role") or message.get("type")).lower().removeprefix("messagerole.")
    return _OTHER_ROLES.get(role, role)


def _from_parts(message: dict[str, Any], role: str) -> list[dict[str, Any]]:
    # With content switched off, a part keeps only its type.
    parts = [part for part in message["parts"] if part != {"type": "text"}]
    if not parts:
        return []
    if any("type" in part for part in parts):
        return [message | {"role": role, "parts": parts}]
    return [{"role": "model" if role == "assistant" else role, "parts": parts}]


def _content(message: dict[str, Any]) -> Any:
    content: Any = message.get("content") or message.get("contents") or message.get("blocks")
    # An attribute holds only text, so instrumentors write a list of blocks as JSON.
    if isinstance(content, str) and content.startswith("[{") and _are_blocks(decoded(content)):
        content = decoded(content)
    return list(map(_block, content)) if is_list_of_dicts(content) else content


def _are_blocks(values: Any) -> bool:
    return is_list_of_dicts(values) and all(
        _BLOCK_TYPE.fullmatch(str(each.get("type"))) or (len(each) == 1 and each.keys() <= _BEDROCK_BLOCKS)
        for each in values
    )


def _block(block: Any) -> Any:
    """A block of OpenInference, LlamaIndex or Vercel's AI SDK, in Anthropic's form."""
    block = block.get("message_content", block)
    kind = block.get("type") or block.get("block_type")
    if kind == "text":
        return {"type": "text", "text": block.get("text", block.get("content"))}
    if kind == "tool-call":
        return {"type": "tool_call", **_call(block)}
    if kind == "tool-result":
        result = block.get("result", block.get("output"))
        is_wrapped = isinstance(result, dict) and result.keys() == {"type", "value"}
        content = as_text(result["value"] if is_wrapped else result)
        return {"type": "tool_result", "tool_use_id": block.get("toolCallId"), "content": content}
    return block


def _call(call: Any) -> Any:
    call = call.get("tool_call", call)
    if "toolName" in call:
        arguments = call.get("input", call.get("args"))
        return {"id": call.get("toolCallId"), "name": call["toolName"], "arguments": arguments}
    if "tool.name" in call:
        return {"name": call["tool.name"], "arguments": call.get("tool.args")}
    return call
