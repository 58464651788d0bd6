"""Which function reads the objects of which class.

A reader turns an object into text, messages or its API's JSON, and leaves out its ids, metadata and
reasoning. To support another class, add its reader here, with a test on the real library.
"""

import re
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.readers.apis.any_api import as_messages
from pytest_jev.readers.apis.langchain import from_fields
from pytest_jev.readers.apis.openai import sdk_message
from pytest_jev.readers.apis.pydantic_ai import from_message
from pytest_jev.readers.frameworks import agents_sdk, langchain, llama_index, pydantic_ai
from pytest_jev.readers.usage import figures

Read = Callable[[Any], Any]

_RESULT_NAME = re.compile(r"(Message|Response|Result|Completion|Chunk|Output|Generation|Document|Event)$")


def reader_for(value: object) -> Read | None:
    """The function that reads `value`, if we know its class. For a whole result, it returns `Parts`."""
    kind: type = type(value)
    return None if kind is dict else _reader_of_class(kind)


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


@lru_cache(maxsize=256)
def _reader_of_class(kind: type) -> Read | None:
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
    """The SDKs' classes mirror their APIs' JSON."""
    dump = value.model_dump()
    return sdk_message(dump) if "role" in dump and "content" in dump else dump


def _litellm_object(value: Any) -> Any:
    dump = _sdk_object(value)
    cost = (getattr(value, "_hidden_params", None) or {}).get("response_cost")
    return dump | {"usage": figures({"cost": cost}) | figures(dump["usage"])} if dump.get("usage") else dump


def _gemini_object(value: Any) -> Any:
    dump = value.model_dump(mode="json", exclude_none=True, exclude={"sdk_http_response", "parsed"})
    if hasattr(value, "candidates") and not value.candidates:
        # An empty reply must still be told from other data, also as the last of a stream.
        return dump | {"candidates": [{"content": {"role": "model", "parts": []}}]}
    return dump


def _gemini_content(content: Any) -> Any:
    return {"role": "user", "parts": []} | _gemini_object(content)


def _interaction(interaction: Any) -> Any:
    fields = interaction.model_dump(mode="json", exclude_none=True)
    return {"object": "interaction"} | {key: fields.get(key) for key in ("status", "steps", "usage")}


_READERS: dict[tuple[str, str], Read] = {
    ("openai", "BaseModel"): _sdk_object,
    ("anthropic", "BaseModel"): _sdk_object,
    ("litellm", "BaseLiteLLMOpenAIResponseObject"): _litellm_object,
    ("google", "GenerateContentResponse"): _gemini_object,
    ("google", "Candidate"): _gemini_object,
    ("google", "Content"): _gemini_content,
    ("google", "Part"): _gemini_object,
    ("google", "Interaction"): _interaction,
    ("botocore", "EventStream"): list,
    ("langchain_core", "AIMessageChunk"): langchain.read_chunk,
    ("langchain_core", "BaseMessage"): lambda message: from_fields(vars(message)),
    ("langchain_core", "Document"): lambda document: document.page_content,
    ("langchain_core", "BaseChatMessageHistory"): lambda history: history.messages,
    ("langchain_core", "ChatPromptValue"): lambda prompt: prompt.messages,
    ("langchain_core", "StringPromptValue"): lambda prompt: prompt.text,
    ("langgraph", "GraphOutput"): langchain.read_graph_output,
    ("llama_index", "ChatMessage"): llama_index.read_message,
    ("llama_index", "ChatResponse"): llama_index.read_reply,
    ("llama_index", "CompletionResponse"): llama_index.read_reply,
    ("llama_index", "Response"): llama_index.read_answer,
    ("llama_index", "PydanticResponse"): llama_index.read_answer,
    ("llama_index", "AgentChatResponse"): llama_index.read_answer,
    ("llama_index", "StreamingResponse"): llama_index.read_answer,
    ("llama_index", "AgentOutput"): llama_index.read_agent,
    ("llama_index", "NodeWithScore"): lambda scored: scored.node,
    ("llama_index", "BaseNode"): llama_index.read_node,
    ("pydantic_ai", "ModelRequest"): from_message,
    ("pydantic_ai", "ModelResponse"): from_message,
    ("pydantic_ai", "DeferredToolRequests"): pydantic_ai.read_deferred,
    ("pydantic_ai", "AgentRunResult"): pydantic_ai.read_result,
    ("agents", "RunResultBase"): agents_sdk.read_result,
    ("agents", "RunItemBase"): lambda item: item.to_input_item(),
}
"""By a class's top-level package and its name. A subclass is read as its nearest base here."""
