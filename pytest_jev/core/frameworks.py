"""Reads the objects of LLM frameworks, without importing any framework.

A reader turns an object into text or into chat messages in OpenAI's shape, and leaves out its ids, metadata
and reasoning. To support another class, add its reader to `_READERS`, with a test on the real library.
"""

import re
import sys
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.replies import CHUNK, as_messages, sdk_message

Reader = Callable[[Any], Any]

_LANGCHAIN_ROLES = {"human": "user", "ai": "assistant", "function": "tool"}
_LANGCHAIN_END_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")
_PYDANTIC_AI_ROLES = {"system-prompt": "system", "user-prompt": "user", "retry-prompt": "user"}
_REPLY_KEYS = ("answer", "result", "output", "output_text", "generation", "response")
_SOURCE_KEYS = ("context", "source_documents")
_RESULT_NAME = re.compile(r"(Message|Response|Result|Completion|Chunk|Output|Generation|Document|Event)$")


def reader_for(value: object) -> Reader | None:
    """The function that reads `value`, if it is an object of a framework that we know."""
    kind: type = type(value)
    return None if kind is dict else _reader_of_class(kind)


def reply_of(result: Any) -> Any:
    """The reply in the dict that a LangChain chain or a LangGraph graph returns, or else the value itself."""
    if not _is_chain_result(result):
        return result
    for key in _REPLY_KEYS:
        if key in result:
            return result[key]
    if "messages" not in result:
        raise UsageError(f"The output is a framework's result with the keys {list(result)}. Pass its text.")
    # A graph's state repeats the conversation that it was given.
    messages = result["messages"]
    asked = [place for place, message in enumerate(messages) if getattr(message, "type", "") == "human"]
    new = messages[asked[-1] + 1 :] if asked else messages
    return new[0] if len(new) == 1 else new


def sources_of(result: Any) -> list[Any] | None:
    """The retrieved passages or tool results that a framework's result carries, or None if it has none."""
    reader = reader_for(result)
    if reader is not None and hasattr(result, "source_nodes"):
        # A chat engine may have no retriever, whereas a query engine with no nodes has found nothing.
        is_chat = hasattr(result, "sources")
        return list(result.source_nodes) if result.source_nodes or not is_chat else None
    if _is_chain_result(result):
        for key, value in result.items():
            if _holds(value, "Document") or (key in _SOURCE_KEYS and isinstance(value, list)):
                return list(value)
        found = [each.content for each in _as_list(reply_of(result)) if getattr(each, "type", "") == "tool"]
        return found or None
    if reader in (_pydantic_ai_result, _agents_result):
        turns = as_messages(reader(result)) or ()
        return [turn["content"] for turn in turns if turn["role"] == "tool"] or None
    return None


def refuse_unknown_result(value: object, fields: Any, path: str) -> None:
    """Raises UsageError for another library's message or result, whose dump would be judged ids and all.

    The user's own dataclasses and pydantic models are data, and so is a dump in a shape that we read.
    """
    kind = type(value)
    if _RESULT_NAME.search(kind.__name__.partition("[")[0]) and as_messages(fields) is None:
        package = kind.__module__.partition(".")[0]
        if _is_library(package):
            raise UsageError(
                f"{path} is a {kind.__name__} of {package}, which is not read. Pass its text, "
                "or a dict of the fields that are to be judged."
            )


def _is_chain_result(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    # A retriever that found nothing leaves no Document by which to tell.
    found_nothing = any(value.get(key) == [] for key in _SOURCE_KEYS) and value.keys() & _REPLY_KEYS
    return bool(found_nothing) or any(_holds(each, "Document", "BaseMessage") for each in value.values())


def _holds(value: Any, *names: str) -> bool:
    """Whether `value` is a list of LangChain's objects of one of these classes."""
    if not isinstance(value, list) or not value:
        return False
    bases = type(value[0]).__mro__
    return any(base.__name__ in names and base.__module__.startswith("langchain_core.") for base in bases)


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


@lru_cache(maxsize=256)
def _reader_of_class(kind: type) -> Reader | None:
    for base in kind.__mro__:
        package = base.__module__.partition(".")[0]
        if reader := _READERS.get((package, base.__name__)):
            return reader
    return None


@lru_cache(maxsize=64)
def _is_library(package: str) -> bool:
    """Whether a package came from an index. One that was installed from a folder is the user's own app."""
    if not re.search(r"(site|dist)-packages", repr(getattr(sys.modules.get(package), "__spec__", ""))):
        return False
    from importlib.metadata import distribution, packages_distributions

    names = packages_distributions().get(package, ())
    return not any(distribution(name).read_text("direct_url.json") for name in names)


def _sdk_object(value: Any) -> Any:
    """The SDKs' classes mirror their APIs' JSON, which `replies` reads."""
    dump = value.model_dump()
    return sdk_message(dump) if "role" in dump and "content" in dump else dump


def _gemini_object(value: Any) -> Any:
    dump = value.model_dump(mode="json", exclude_none=True, exclude={"sdk_http_response", "parsed"})
    if hasattr(value, "candidates") and not value.candidates and not value.prompt_feedback:
        return ""
    return dump


def _langchain_message(message: Any) -> dict[str, Any]:
    kind = message.type.lower().removesuffix("messagechunk")
    calls = [*getattr(message, "tool_calls", ()), *getattr(message, "invalid_tool_calls", ())]
    return {
        "role": getattr(message, "role", None) or _LANGCHAIN_ROLES.get(kind, kind),
        "content": _langchain_content(message),
        "refusal": message.additional_kwargs.get("refusal"),
        "tool_calls": [_call(call.get("id"), call["name"], call["args"]) for call in calls],
        "tool_call_id": getattr(message, "tool_call_id", None),
        "finish_reason": _langchain_end(message),
    }


def _langchain_chunk(chunk: Any) -> dict[str, Any]:
    calls = [
        {"index": call.get("index"), **_call(call.get("id"), call.get("name"), call.get("args"))}
        for call in chunk.tool_call_chunks
    ]
    delta = {"content": _langchain_content(chunk), "tool_calls": calls}
    # Not every model's stream says why it ended, so silence is taken for a normal end.
    return {"object": CHUNK, "choices": [{"delta": delta, "finish_reason": _langchain_end(chunk) or "stop"}]}


def _langchain_content(message: Any) -> Any:
    """An assistant's blocks repeat its tool calls and hold its reasoning, so only their text is kept."""
    if isinstance(message.content, str) or not message.type.lower().startswith("ai"):
        return message.content
    blocks = [{"type": "text", "text": each} if isinstance(each, str) else each for each in message.content]
    return "".join(block.get("text", "") for block in blocks if block.get("type") == "text")


def _langchain_end(message: Any) -> Any:
    reasons = [message.response_metadata.get(key) for key in _LANGCHAIN_END_KEYS]
    return next((reason for reason in reasons if reason and reason != "in_progress"), None)


def _llama_index_message(message: Any) -> dict[str, Any]:
    texts, calls = [], []
    for block in message.blocks:
        if block.block_type == "text":
            texts.append(block.text)
        elif block.block_type == "tool_call":
            calls.append(_call(block.tool_call_id, block.tool_name, block.tool_kwargs))
        elif block.block_type not in ("thinking", "cache"):
            raise UsageError(f"A message holds a block of type {block.block_type!r}. Pass its text.")
    return {
        "role": "assistant" if message.role in ("model", "chatbot") else message.role,
        "content": texts,
        "tool_calls": calls or message.additional_kwargs.get("tool_calls"),
        "tool_call_id": message.additional_kwargs.get("tool_call_id"),
    }


def _llama_index_reply(response: Any) -> dict[str, Any]:
    """A ChatResponse or a CompletionResponse. Only the provider's `raw` reply says why it ended."""
    if hasattr(response, "message"):
        message = _llama_index_message(response.message)
    else:
        message = {"role": "assistant", "content": response.text}
    raw = response.raw.model_dump() if hasattr(response.raw, "model_dump") else response.raw
    ending = raw if isinstance(raw, Mapping) else {}
    ending = (ending.get("choices") or [ending])[0]
    message["finish_reason"] = ending.get("finish_reason") or ending.get("stop_reason")
    # Each response of a stream holds all the text so far.
    return message | {"cumulative": response.delta is not None}


def _llama_index_answer(response: Any) -> Any:
    """An engine's answer. `sources_of` reads the nodes that it rests on."""
    return "" if response.response is None else response.response


def _pydantic_ai_message(message: Any) -> list[dict[str, Any]]:
    turns, texts, calls = [], [], []
    for part in message.parts:
        kind = part.part_kind
        if kind == "text":
            texts.append(part.content)
        elif kind.endswith("tool-call"):
            calls.append(_call(part.tool_call_id, part.tool_name, part.args))
        elif kind.endswith("tool-return"):
            turns.append(
                {"role": "tool", "content": part.model_response_str(), "tool_call_id": part.tool_call_id}
            )
        elif kind in _PYDANTIC_AI_ROLES:
            turns.append({"role": _PYDANTIC_AI_ROLES[kind], "content": part.content})
    if message.kind == "response":
        reply = {"role": "assistant", "content": texts, "tool_calls": calls}
        turns.append(reply | {"finish_reason": message.finish_reason})
    return turns


def _pydantic_ai_result(result: Any) -> Any:
    turns = [turn for message in result.new_messages() for turn in _pydantic_ai_message(message)]
    return _agent_run(turns, result.output)


def _agents_result(result: Any) -> Any:
    items = [item.to_input_item() for item in result.new_items]
    return _agent_run(as_messages({"object": "response", "output": items}) or [], result.final_output)


def _agent_run(turns: list[dict[str, Any]], output: Any) -> Any:
    """The tool calls of a run with their results, and then its final output."""
    replies = [place for place, turn in enumerate(turns) if turn["role"] == "assistant"]
    if not replies or output is None:
        return [turns[place] for place in replies]
    # The last reply only delivers the output, as text or as a call of an output tool.
    steps = turns[replies[0] : replies[-1]]
    if not steps and not isinstance(output, str):
        return output
    final = {"role": "assistant", "content": output, "finish_reason": turns[replies[-1]].get("finish_reason")}
    return [*steps, final] if steps else final


def _call(call_id: Any, name: Any, arguments: Any) -> dict[str, Any]:
    return {"id": call_id, "function": {"name": name, "arguments": arguments}}


_READERS: dict[tuple[str, str], Reader] = {
    ("openai", "BaseModel"): _sdk_object,
    ("anthropic", "BaseModel"): _sdk_object,
    ("litellm", "BaseLiteLLMOpenAIResponseObject"): _sdk_object,
    ("google", "GenerateContentResponse"): _gemini_object,
    ("google", "Candidate"): _gemini_object,
    ("google", "Content"): _gemini_object,
    ("langchain_core", "AIMessageChunk"): _langchain_chunk,
    ("langchain_core", "BaseMessage"): _langchain_message,
    ("langchain_core", "Document"): lambda document: document.page_content,
    ("langchain_core", "BaseChatMessageHistory"): lambda history: history.messages,
    ("langchain_core", "ChatPromptValue"): lambda prompt: prompt.messages,
    ("llama_index", "ChatMessage"): _llama_index_message,
    ("llama_index", "ChatResponse"): _llama_index_reply,
    ("llama_index", "CompletionResponse"): _llama_index_reply,
    ("llama_index", "Response"): _llama_index_answer,
    ("llama_index", "PydanticResponse"): _llama_index_answer,
    ("llama_index", "AgentChatResponse"): _llama_index_answer,
    ("llama_index", "AgentOutput"): _llama_index_answer,
    ("llama_index", "StreamingResponse"): str,
    ("llama_index", "NodeWithScore"): lambda scored: scored.node,
    ("llama_index", "BaseNode"): lambda node: node.get_content(metadata_mode="none"),
    ("pydantic_ai", "ModelRequest"): _pydantic_ai_message,
    ("pydantic_ai", "ModelResponse"): _pydantic_ai_message,
    ("pydantic_ai", "AgentRunResult"): _pydantic_ai_result,
    ("agents", "RunResultBase"): _agents_result,
    ("agents", "RunItemBase"): lambda item: item.to_input_item(),
}
"""By a class's top-level package and its name. A subclass is read as its nearest base here."""
