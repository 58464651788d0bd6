"""LangChain's chunks, and the dict that a chain or a LangGraph graph returns."""

import re
import sys
from collections.abc import Mapping
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import is_message
from pytest_jev.core.text import json_in
from pytest_jev.readers.apis import langchain
from pytest_jev.readers.apis.openai import CHUNK
from pytest_jev.readers.keys import CALL_KEYS, OWN_REPLY_KEYS, OWN_SOURCE_KEYS, REPLY_KEYS, SOURCE_KEYS
from pytest_jev.readers.shapes import ENDING, Message, Parts, after_steps, calling, tool_call, tool_result

_PARSED_KEYS = ("structured_response", "parsed")
_ABOUT_CALLS = re.compile(r"tool|call|step|action", re.IGNORECASE)


def read_chunk(chunk: Any) -> dict[str, Any]:
    """A chunk as one of OpenAI's, so that a list of them is joined in the same way."""
    message = langchain.from_fields(vars(chunk))
    if not isinstance(message["content"], str):
        # The blocks of a provider's own tools are whole only once LangChain has added the chunks up.
        return message
    calls = [
        {"index": call.get("index"), "id": call.get("id"), "function": _function(call)}
        for call in chunk.tool_call_chunks
    ]
    delta = {"content": message["content"], "refusal": message["refusal"], "tool_calls": calls}
    if not calls:
        delta["function_call"] = chunk.additional_kwargs.get("function_call")
    # Not every model's stream says why it ended, so silence is taken for a normal end.
    choice = {"delta": delta, "finish_reason": message[ENDING] or "stop"}
    return {"object": CHUNK, "choices": [choice], "usage": message["usage"], "adds_usage": True}


def is_result(value: Any) -> bool:
    """Whether `value` is what a chain or a graph returns. Its further keys are the graph's working state."""
    if not isinstance(value, dict):
        return False
    if _holds_langchain(value) or ("output" in value and value.get("intermediate_steps") == []):
        return True
    first = _first(value.get("messages"))
    return isinstance(first, dict) and langchain.read(first) is not None


def may_hide_calls(state: dict[str, Any]) -> bool:
    """Whether a state with no `messages` keeps its tool calls under a key, or in a form, that is not read."""
    if state.get("messages") or any(isinstance(state.get(key), list | tuple) for key in CALL_KEYS):
        return False
    return not _agent_steps(state.get("intermediate_steps")) and any(
        _ABOUT_CALLS.search(str(key)) and isinstance(value, list | tuple | dict) and value
        for key, value in state.items()
    )


def refuse_stream(value: Any) -> None:
    if isinstance(value, list | tuple) and any(map(_is_event, value)):
        raise UsageError(
            "The output is the stream or the snapshot of a chain or graph, or several of its results. "
            "Pass what invoke() returns, or its text."
        )


def is_scored_document(value: Any) -> bool:
    """Whether `value` is a document with its score, as LangChain's vector stores return them."""
    return type(value) is tuple and len(value) == 2 and _is_a(value[0], "Document")


def is_reply(value: Any) -> bool:
    """Whether `value` is one message of the assistant's, such as the last of a graph's state."""
    return _is_a(value, "AIMessage")


def read_graph_output(result: Any) -> Parts:
    state = result.value if isinstance(result.value, dict) else vars(result.value)
    return read_result({**state, "__interrupt__": result.interrupts})


def read_result(result: dict[str, Any]) -> Parts:
    if result.get("__interrupt__"):
        raise UsageError("The graph was interrupted before its end. Resume it, or pass its messages.")
    messages = [_as_message(each) for each in _as_list(result.get("messages", []))]
    asked = [place for place, message in enumerate(messages) if message["role"] == "user"]
    start = asked[-1] + 1 if asked else 0
    new = messages[start:]
    if _is_a(result.get("raw"), "AIMessage"):
        new.append(_as_message(result["raw"]))
    replies = [message for message in new if message["role"] == "assistant"]
    parsed = [result[key] for key in _PARSED_KEYS if result.get(key) is not None]
    if replies and not parsed and result.keys() == {"raw", "parsed", "parsing_error"}:
        # The model gave no structured output, which is the app's failure and no wrong usage.
        return Parts(replies[-1], ending="it gave no structured output")
    return Parts(
        after_steps(_without_delivery(new, parsed[0]), parsed[0]) if parsed else _output(result, new),
        _sources(result, messages),
        earlier=messages[:start],
        shows_calls=bool(replies) or "intermediate_steps" in result,
        ending=replies[-1].get(ENDING) if replies else None,
        usage=[message.get("usage") for message in replies],
    )


def _output(result: dict[str, Any], new: list[Message]) -> Any:
    keys = [key for key in REPLY_KEYS if result.get(key) is not None]
    if not keys and "messages" in result:
        return new[0] if len(new) == 1 else new
    keys = keys or [key for key in OWN_REPLY_KEYS if result.get(key) is not None]
    replies = [_as_message(result[key]) if _is_a(result[key], "BaseMessage") else result[key] for key in keys]
    # A state may hold the reply twice, or else a step's result under a name that a reply could have.
    final = [each for each in new[-1:] if each["role"] == "assistant" and not each.get("tool_calls")]
    distinct = {str(each["content"] if is_message(each) else each) for each in (*replies, *final)}
    if not keys or (len(distinct) != 1 and keys != ["output"]):
        raise UsageError(
            f"The output is a framework's result with the keys {list(result)}, and no one of them is "
            "clearly the reply. Pass its text."
        )
    steps = _agent_steps(result.get("intermediate_steps"))
    if final and len(distinct) == 1:
        return [*steps, *new] if steps or len(new) > 1 else final[0]
    steps += new if any(message["role"] == "assistant" for message in new) else []
    if not steps:
        return replies[0]
    return [*steps, replies[0]] if is_message(replies[0]) else after_steps(steps, replies[0])


def _agent_steps(steps: Any) -> list[Message]:
    """The `intermediate_steps` of an AgentExecutor, which pair each action with what its tool returned."""
    if not _is_a(_first(steps), "AgentAction"):
        return []
    messages = []
    for number, (action, observation) in enumerate(steps):
        call_id = f"step {number}"
        messages += [
            calling(tool_call(call_id, action.tool, action.tool_input)),
            tool_result(call_id, observation),
        ]
    return messages


def _without_delivery(messages: list[Message], parsed: Any) -> list[Message]:
    """The messages without the JSON text or the tool call in which the model handed over `parsed`."""
    places = [place for place, message in enumerate(messages) if message["role"] == "assistant"]
    if not places:
        return []
    last = dict(messages[places[-1]])
    calls = list(last.get("tool_calls") or ())
    after = messages[places[-1] + 1 :]
    if delivery := next((call for call in calls if _delivers(call, parsed)), None):
        calls.remove(delivery)
        after = [message for message in after if message.get("tool_call_id") != delivery["id"]]
    elif _is_json(last.get("content")):
        last["content"] = ""
    kept = [last | {"tool_calls": calls}] if calls or last.get("content") or last.get("refusal") else []
    return [*messages[: places[-1]], *kept, *after]


def _is_json(content: Any) -> bool:
    try:
        return isinstance(content, str) and isinstance(json_in(content), dict | list)
    except ValueError:
        return False


def _delivers(call: dict[str, Any], parsed: Any) -> bool:
    if call.get("name") == type(parsed).__name__:
        return True
    fields = parsed if isinstance(parsed, Mapping) else getattr(parsed, "__dict__", {})
    arguments = call.get("arguments")
    return (
        isinstance(arguments, dict)
        and bool(arguments)
        and all(pair in fields.items() for pair in arguments.items())
    )


def _sources(result: dict[str, Any], messages: list[Message]) -> list[Any] | None:
    # A graph may also keep the documents that it discarded, so the well-known keys go first.
    named = [result[key] for key in SOURCE_KEYS if result.get(key) is not None]
    lists = named[:1] or [each for each in result.values() if _is_a(_first(each), "Document")]
    lists = lists or [result[key] for key in OWN_SOURCE_KEYS if result.get(key)]
    passages = [each for found in lists for each in _as_list(found)]
    tools = [message for message in messages if message["role"] == "tool"]
    if "structured_response" in result and tools and tools[-1] is messages[-1]:
        # That last tool only echoes the reply, which must not be its own evidence.
        tools.pop()
    steps = _agent_steps(result.get("intermediate_steps"))
    passages += [message["content"] for message in (*tools, *steps) if message["role"] == "tool"]
    return passages if passages or lists else None


def _as_message(value: Any) -> Message:
    """An item of a state's `messages`, in any of the forms that LangChain takes for a message."""
    if _is_a(value, "BaseMessage"):
        return langchain.from_fields(vars(value))
    if isinstance(value, str):
        return {"role": "user", "content": value}
    if isinstance(value, tuple) and len(value) == 2:
        return {"role": langchain.ROLES.get(value[0], value[0]), "content": value[1]}
    if isinstance(value, dict) and (found := langchain.read(value) or (is_message(value) and [value])):
        return found[0]
    raise UsageError(
        f"The state's messages hold a {type(value).__name__}, which is no message. Pass its text."
    )


def _function(call: Mapping[str, Any]) -> dict[str, Any]:
    return {"name": call.get("name"), "arguments": call.get("args")}


def _holds_langchain(value: Any) -> bool:
    members = value.values() if isinstance(value, dict) else ()
    if any(_is_a(_first(each), "Document", "BaseMessage", "AgentAction") for each in members):
        return True
    # A state with no reducer keeps the user's message in the form in which it was passed.
    messages = value.get("messages") if members else None
    return isinstance(messages, list) and any(_is_a(each, "BaseMessage") for each in messages)


def _is_event(value: Any) -> bool:
    """Whether `value` is an item of a chain's or a graph's stream, in any of its modes."""
    if type(value) is tuple and value:
        return _is_a(value[0], "BaseMessage") or _is_event(value[-1])
    if not isinstance(value, dict):
        return False
    return _is_a(value, "AddableDict") or any(map(_holds_langchain, (value, *value.values())))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _first(value: Any) -> Any:
    """The first item of a list, of a list of pairs, or else the value itself."""
    for _ in range(2):
        if isinstance(value, list | tuple) and value:
            value = value[0]
    return value


def _is_a(value: Any, *names: str) -> bool:
    if "langchain_core" not in sys.modules:
        return False
    bases = type(value).__mro__
    return any(base.__name__ in names and base.__module__.startswith("langchain_core.") for base in bases)
