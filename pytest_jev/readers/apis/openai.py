"""OpenAI's Chat Completions, which many other APIs copy."""

import re
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import is_message
from pytest_jev.readers.shapes import (
    ENDING,
    NO_END,
    PASSAGES,
    Message,
    first_dict,
    media_error,
    only_choice,
    tool_call,
    unknown_part_error,
)
from pytest_jev.readers.usage import figures

CHUNK = "chat.completion.chunk"
_MESSAGE_KEYS = {"role", "content", "refusal", "tool_calls", "function_call", "tool_call_id", "audio"}
_MESSAGE_KEYS |= {"name", "parsed", "phase"}
# Some hosts report the tools that they ran under a key of their own, such as Groq's `executed_tools`.
_ABOUT_TOOLS = re.compile(r"tool|call|function")


def read(value: dict[str, Any]) -> list[Message] | None:
    if value.get("object") == "chat.completion" or _is_choice(first_dict(value.get("choices"))):
        return [from_choice(only_choice(value.get("choices")), value.get("usage"))]
    if value.get("object") == "text_completion" and "choices" in value:
        choice = only_choice(value["choices"])
        message = {"role": "assistant", "content": choice.get("text")}
        return [from_choice(choice | {"message": message}, value.get("usage"))]
    if value.get("object") == CHUNK:
        return join_chunks([value])
    return [from_choice(value, None)] if _is_choice(value) else None


def read_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    # Azure opens a stream with a chunk whose `object` is empty.
    if events[-1].get("object") == CHUNK and all("choices" in event for event in events):
        return join_chunks(events)
    if any(event.get("object") == CHUNK for event in events):
        raise UsageError("The list mixes a stream's chunks with other items. Pass the finished message.")
    return None


def sdk_message(message: Message) -> Message:
    """A provider's message without the further keys, new with each release, that hold ids and reasoning."""
    if message.get("images"):
        raise media_error("image")
    kept = {
        key: value
        for key, value in message.items()
        if key in _MESSAGE_KEYS or (value and isinstance(value, list) and _ABOUT_TOOLS.search(key))
    }
    ending = message.get("stop_reason") or message.get("status")
    return kept | {ENDING: ending, PASSAGES: _passages(message), "usage": figures(message.get("usage"))}


def _passages(message: Message) -> list[str] | None:
    """The passages that Azure OpenAI retrieved from a user's data source."""
    context = message.get("context")
    citations = context.get("citations") if isinstance(context, dict) else None
    return [each["content"] for each in citations] if isinstance(citations, list) else None


def from_choice(choice: dict[str, Any], usage: Any) -> Message:
    message = sdk_message(choice.get("message") or {"role": "assistant", "content": ""})
    return message | {ENDING: choice.get("finish_reason"), "usage": figures(usage)}


def join_chunks(chunks: list[dict[str, Any]]) -> list[Message]:
    texts = []
    calls = _StreamedCalls()
    endings = []
    passages = None
    usage: dict[str, float] = {}
    for chunk in chunks:
        for figure, amount in figures(chunk.get("usage")).items():
            # LangChain's chunks each count their own tokens, whereas an API's count all tokens so far.
            usage[figure] = amount + (usage.get(figure, 0) if chunk.get("adds_usage") else 0)
        for choice in chunk.get("choices") or ():
            if choice.get("index"):
                raise UsageError("The stream holds several choices. Pass the chunks of one of them.")
            if not choice.keys() & {"index", "delta", "finish_reason"}:
                raise unknown_part_error(", ".join(choice))
            delta = choice.get("delta") or {}
            if delta.get("images"):
                raise media_error("image")
            if (retrieved := _passages(delta)) is not None:
                passages = retrieved
            texts += [
                delta.get("content"),
                delta.get("refusal"),
                (delta.get("audio") or {}).get("transcript"),
            ]
            for piece in delta.get("tool_calls") or ():
                calls.add(piece)
            if delta.get("function_call"):
                calls.add({"function": delta["function_call"]})
            if choice.get("finish_reason"):
                endings.append(choice["finish_reason"])
    unusual = [ending for ending in endings if ending != "stop"]
    message = {"role": "assistant", "content": "".join(filter(None, texts)), "tool_calls": calls.whole}
    return [message | {ENDING: (unusual or endings or [NO_END])[-1], PASSAGES: passages, "usage": usage}]


class _StreamedCalls:
    """Puts tool calls together from the pieces in which a stream brings them."""

    def __init__(self) -> None:
        self.whole: list[dict[str, Any]] = []
        self._open: dict[Any, dict[str, Any]] = {}

    def add(self, piece: dict[str, Any]) -> None:
        if not piece.keys() & {"index", "function", "custom"}:
            raise unknown_part_error(", ".join(piece))
        tool = piece.get("function") or piece.get("custom") or {}
        name = tool.get("name") or ""
        place = piece.get("id") if piece.get("index") is None else piece["index"]
        call = self._open.get(place)
        # Some hosts give every call the index 0, so a name with a new id starts a call too.
        if call is None or (name and call["name"] and piece.get("id") not in (None, "", call["id"])):
            call = self._open[place] = tool_call(piece.get("id"), "", "")
            self.whole.append(call)
        # Some hosts repeat the name in every piece.
        if name != call["name"]:
            call["name"] += name
        call["arguments"] += tool.get("arguments") or tool.get("input") or ""


def _is_choice(value: dict[str, Any]) -> bool:
    return is_message(value.get("message")) and value.keys() >= {"index", "finish_reason"}
