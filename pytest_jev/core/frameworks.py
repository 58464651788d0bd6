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
from pytest_jev.core.replies import CHUNK, ENDING, SO_FAR, as_messages, langchain_message, sdk_message

Reader = Callable[[Any], Any]

_PYDANTIC_AI_ROLES = {"system-prompt": "system", "user-prompt": "user", "retry-prompt": "user"}
REPLY_KEYS = ("answer", "result", "output", "output_text", "generation", "response")
_PARSED_KEYS = ("structured_response", "parsed")
_SOURCE_KEYS = ("context", "source_documents", "documents", "docs")
_QUESTION_KEYS = ("input", "query", "question")
_RESULT_NAME = re.compile(r"(Message|Response|Result|Completion|Chunk|Output|Generation|Document|Event)$")


def reader_for(value: object) -> Reader | None:
    """The function that reads `value`, if it is an object of a framework that we know."""
    kind: type = type(value)
    return None if kind is dict else _reader_of_class(kind)


def reply_of(result: Any) -> Any:
    """The reply in the dict that a LangChain chain or a LangGraph graph returns, or else the value itself."""
    if isinstance(result, list | tuple) and any(map(_is_chain_event, result)):
        raise UsageError(
            "The output is the stream or the snapshot of a chain or graph, or several of its results. "
            "Pass what invoke() returns, or its text."
        )
    if not _is_chain_result(result):
        return result
    if result.get("__interrupt__"):
        raise UsageError("The graph was interrupted before its end. Resume it, or pass its messages.")
    for key in _PARSED_KEYS:
        if result.get(key) is not None:
            return result[key]
    replies = [result[key] for key in REPLY_KEYS if result.get(key) is not None]
    new = _new_messages(result)
    if not replies and "messages" in result:
        return new[0] if len(new) == 1 else new
    # A state may hold the reply twice, or else a step's result under a name that a reply could have.
    final = [each for each in new[-1:] if _is_langchain(each, "AIMessage") and not each.tool_calls]
    if len({_comparable(each) for each in (*replies, *final)}) != 1:
        raise UsageError(
            f"The output is a framework's result with the keys {list(result)}, and no one of them is "
            "clearly the reply. Pass its text."
        )
    return new if final and len(new) > 1 else reply_of((final or replies)[0])


def sources_of(result: Any) -> list[Any] | None:
    """The retrieved passages or tool results that a framework's result carries, or None if it has none."""
    if _is_chain_result(result):
        return _chain_sources(result)
    reader = reader_for(result)
    if reader is not None and hasattr(result, "source_nodes"):
        # A chat engine may have no retriever, whereas an engine that has one and no nodes has found nothing.
        tools = [tool.tool_name for tool in getattr(result, "sources", ())]
        has_retriever = "retriever" in tools or not hasattr(result, "sources")
        return list(result.source_nodes) if result.source_nodes or has_retriever else None
    if reader in (_pydantic_ai_result, _agents_result, _llama_index_agent):
        turns = as_messages(reader(result)) or ()
        return [turn["content"] for turn in turns if turn["role"] == "tool"] or None
    return None


def is_scored_document(value: Any) -> bool:
    """Whether `value` is a document with its score, as LangChain's vector stores return them."""
    return type(value) is tuple and len(value) == 2 and _is_langchain(value[0], "Document")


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
    if _holds_langchain(value):
        return True
    # A retriever that found nothing leaves no Document by which to tell, so the keys must be just a chain's.
    groups = (_QUESTION_KEYS, _SOURCE_KEYS, REPLY_KEYS)
    has_each = all(value.keys() & group for group in groups)
    has_no_other = not value.keys() - {"chat_history"}.union(*groups)
    return has_each and has_no_other and any(value.get(key) == [] for key in _SOURCE_KEYS)


def _holds_langchain(value: Any) -> bool:
    members = value.values() if isinstance(value, dict) else ()
    return any(_is_langchain(_first(each), "Document", "BaseMessage", "AgentAction") for each in members)


def _is_chain_event(value: Any) -> bool:
    """Whether `value` is an item of a chain's or a graph's stream, in any of its modes."""
    if type(value) is tuple and value:
        return _is_langchain(value[0], "BaseMessage") or _is_chain_event(value[-1])
    if not isinstance(value, dict):
        return False
    return _is_langchain(value, "AddableDict") or any(map(_holds_langchain, (value, *value.values())))


def _comparable(reply: Any) -> str:
    return str(langchain_message(vars(reply))["content"] if _is_langchain(reply, "BaseMessage") else reply)


def _new_messages(state: dict[str, Any]) -> list[Any]:
    """What a graph added to the conversation that it was given."""
    messages = _as_list(state.get("messages", []))
    asked = [place for place, message in enumerate(messages) if getattr(message, "type", "") == "human"]
    return messages[asked[-1] + 1 :] if asked else messages


def _chain_sources(result: dict[str, Any]) -> list[Any] | None:
    # A graph may also keep the documents that it discarded, so the well-known keys go first.
    named = [result[key] for key in _SOURCE_KEYS if result.get(key) is not None]
    lists = named[:1] or [each for each in result.values() if _is_langchain(_first(each), "Document")]
    passages = [each for found in lists for each in _as_list(found)]
    tools = [each for each in _as_list(result.get("messages")) if getattr(each, "type", "") == "tool"]
    if "structured_response" in result and tools and tools[-1] is result["messages"][-1]:
        # That last tool only echoes the reply, which must not be its own evidence.
        tools.pop()
    passages += [tool.content for tool in tools]
    if _is_langchain(_first(result.get("intermediate_steps")), "AgentAction"):
        passages += [step[-1] for step in result["intermediate_steps"]]
    return passages if passages or lists else None


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _first(value: Any) -> Any:
    """The first item of a list, of a list of pairs, or else the value itself."""
    for _ in range(2):
        if isinstance(value, list | tuple) and value:
            value = value[0]
    return value


def _is_langchain(value: Any, *names: str) -> bool:
    if "langchain_core" not in sys.modules:
        return False
    bases = type(value).__mro__
    return any(base.__name__ in names and base.__module__.startswith("langchain_core.") for base in bases)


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
    if hasattr(value, "candidates") and not value.candidates:
        # An empty reply must still be told from other data, also as the last of a stream.
        return dump | {"candidates": [{"content": {"role": "model", "parts": []}}]}
    return dump


def _langchain_chunk(chunk: Any) -> dict[str, Any]:
    calls = [
        {"index": call.get("index"), **_call(call.get("id"), call.get("name"), call.get("args"))}
        for call in chunk.tool_call_chunks
    ]
    message = langchain_message(vars(chunk))
    delta = {"content": message["content"], "tool_calls": calls}
    # Not every model's stream says why it ended, so silence is taken for a normal end.
    return {"object": CHUNK, "choices": [{"delta": delta, "finish_reason": message[ENDING] or "stop"}]}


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
    message[ENDING] = ending.get("finish_reason") or ending.get("stop_reason") or ending.get("done_reason")
    return message | {SO_FAR: response.delta is not None}


def _llama_index_answer(response: Any) -> Any:
    """An engine's answer. `sources_of` reads the nodes that it rests on."""
    return "" if response.response is None else response.response


def _llama_index_agent(result: Any) -> Any:
    turns: list[dict[str, Any]] = []
    for call in result.tool_calls:
        if hasattr(call, "tool_output"):
            calls = [_call(call.tool_id, call.tool_name, call.tool_kwargs)]
            turns.append({"role": "assistant", "tool_calls": calls})
            turns.append({"role": "tool", "content": call.tool_output.content, "tool_call_id": call.tool_id})
    turns.append(_llama_index_message(result.response))
    return turns if len(turns) > 1 else turns[0]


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
        turns.append(reply | {ENDING: message.finish_reason})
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
    final = {"role": "assistant", "content": output, ENDING: turns[replies[-1]].get(ENDING)}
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
    ("langchain_core", "BaseMessage"): lambda message: langchain_message(vars(message)),
    ("langchain_core", "Document"): lambda document: document.page_content,
    ("langchain_core", "BaseChatMessageHistory"): lambda history: history.messages,
    ("langchain_core", "ChatPromptValue"): lambda prompt: prompt.messages,
    ("langchain_core", "StringPromptValue"): lambda prompt: prompt.text,
    ("llama_index", "ChatMessage"): _llama_index_message,
    ("llama_index", "ChatResponse"): _llama_index_reply,
    ("llama_index", "CompletionResponse"): _llama_index_reply,
    ("llama_index", "Response"): _llama_index_answer,
    ("llama_index", "PydanticResponse"): _llama_index_answer,
    ("llama_index", "AgentChatResponse"): _llama_index_answer,
    ("llama_index", "AgentOutput"): _llama_index_agent,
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
