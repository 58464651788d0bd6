"""Chat messages reduced to one shape with nothing random in it, so that a rerun gives the same case."""

import re
from contextlib import suppress
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.replies import (
    ENDING,
    SO_FAR,
    ApiObject,
    Message,
    as_messages,
    is_stream,
    without_varying_keys,
)
from pytest_jev.core.replies import is_message as is_message
from pytest_jev.core.text import as_text, from_json, one_line, to_json

_SPEAKERS = {"input": "user", "output": "assistant", "reference": "assistant"}
_TEXT_BLOCKS = ("text", "input_text", "output_text")
_TEXT_BLOCK_KEYS = {"type", "text", "citations", "annotations", "parsed_output", "logprobs"}
_REASONING_BLOCKS = ("thinking", "redacted_thinking", "reasoning")
_CALL_BLOCKS = ("tool_use", "server_tool_use", "mcp_tool_use")
_MEDIA_BLOCKS = ("image", "image_url", "input_image", "input_audio", "file", "input_file")

_REWRITTEN_KEYS = {"role", "content", "refusal", "tool_calls", "function_call", "tool_call_id"}
# These differ from one call to the next, or say nothing about the reply.
_DROPPED_KEYS = {"id", "type", "model", "usage", "status", "container", "annotations", ENDING, SO_FAR}
_DROPPED_KEYS |= {"stop_reason", "stop_sequence", "stop_details", "provider_specific_fields"}
_DROPPED_KEYS |= {"reasoning", "reasoning_content", "reasoning_details", "thinking", "thinking_blocks"}

_THINKING = re.compile(r"\s*<(think|thinking)>.*?(?:</\1>\s*|\Z)", re.DOTALL)
# Some chat templates put the opening tag into the prompt, so that the reply holds only the closing one.
_END_OF_THINKING = re.compile(r"(?:(?!<think>|```).)*?^</think>$\s*", re.DOTALL | re.MULTILINE)
# Any other ending fails. The group repeats because LangChain joins the endings of chunks, as in "stopstop".
_NORMAL_ENDING = re.compile(
    r"(stop|stop_sequence|end|end_turn|eos|eos_token|completed?|tool_use|tool_calls?|function_call)+",
    re.IGNORECASE,
)
_BAD_ENDINGS = ("length", "max_tokens", "incomplete", "content_filter", "refusal")
_CUT_OFF = re.compile(r"length|max_\w*tokens|context_window|incomplete", re.IGNORECASE)
_BLOCKED = re.compile(r"filter|safety|refusal|block|prohibited|recitation|guardrail", re.IGNORECASE)


def is_conversation(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(is_message, value))


def without_thinking(text: str) -> str:
    """A reply without the <think> block that reasoning models put before their answer."""
    found = _THINKING.match(text) or ("</think>" in text and _END_OF_THINKING.match(text))
    return text[found.end() :] if found else text


class Chat:
    """Rewrites the fields of one case, numbering its tool calls in order of appearance."""

    def __init__(self) -> None:
        self.incomplete: str | None = None
        """Why the output is no whole reply, if its API says that it is not."""
        self._calls: dict[str, str] = {}

    def rewrite(self, value: Any, field: str) -> Any:
        """The plain value of a field as it is sent: one turn, a list of turns, or other data unchanged."""
        if isinstance(value, str):
            return without_thinking(value) if field == "output" else value
        message = _as_one_message(value, field)
        messages = [message] if message else as_messages(value)
        if messages is None:
            return self._rewrite_inside(value, field)
        if field == "output" and messages:
            self.incomplete = self.incomplete or _why_incomplete(messages[-1])
        turns = [turn for each in messages for turn in self._turns(each, field)]
        # A list of messages stays a list, whereas the chunks of a stream are one message.
        is_list = isinstance(value, list) and not message and not is_stream(value)
        is_response = isinstance(value, dict) and value.get("object") == "response"
        return turns if is_list or is_response or len(turns) != 1 else turns[0]

    def _rewrite_inside(self, value: Any, field: str) -> Any:
        """The user's own data stays as it is, except for the libraries' messages that it holds."""

        def member(each: Any) -> Any:
            first = each[0] if isinstance(each, list) and each else each
            rewrite = self.rewrite if isinstance(first, ApiObject) else self._rewrite_inside
            return rewrite(each, field)

        if isinstance(value, dict):
            return {key: member(each) for key, each in value.items()}
        return list(map(member, value)) if isinstance(value, list) else value

    def _turns(self, message: Message, field: str) -> list[Message]:
        """A message as turns. Anthropic puts tool results inside a message, and here each is a turn."""
        results, texts, calls = [], [], []
        blocks = _blocks(message.get("content"))
        for block in blocks:
            kind = _type(block)
            if kind in _CALL_BLOCKS:
                calls.append(self._call(block.get("id"), block.get("name"), block.get("input")))
            elif kind.endswith("tool_result"):
                results += self._turns(_tool_result(block), field)
            elif kind not in _REASONING_BLOCKS:
                texts.append(_text(block, field))
        for call in filter(None, [*(message.get("tool_calls") or ()), message.get("function_call")]):
            calls.append(self._call(*_parts_of_call(call, field)))
        if results and not texts and not calls:
            return results

        # Anthropic ends a block wherever a citation does, in the middle of a sentence.
        is_cited = any(isinstance(block, dict) and block.get("citations") for block in blocks)
        if is_cited and message["role"] == "assistant":
            texts = ["".join(texts)]
        texts.append(message.get("refusal") or "")
        if isinstance(message.get("audio"), dict):
            texts.append(message["audio"].get("transcript") or "")
            message = message | {"audio": None}
        text = "\n".join(filter(None, texts))
        turn = {"role": message["role"]}
        turn["content"] = without_thinking(text) if message["role"] == "assistant" else text
        if calls:
            turn["tool_calls"] = calls
        if message.get("tool_call_id"):
            turn["tool_call_id"] = self._number(message["tool_call_id"])
        for key, value in message.items():
            if value is not None and key not in _DROPPED_KEYS and key not in _REWRITTEN_KEYS:
                turn[key] = value
        return [*results, turn]

    def _call(self, call_id: Any, name: Any, arguments: Any) -> dict[str, Any]:
        if isinstance(arguments, str):
            # Arguments that are not valid JSON stay as the model wrote them, for the judge to see.
            with suppress(ValueError, RecursionError):
                arguments = from_json(to_json(from_json(arguments)))
        return {"id": self._number(call_id), "name": name, "arguments": arguments}

    def _number(self, call_id: Any) -> str:
        return self._calls.setdefault(str(call_id or len(self._calls)), f"call_{len(self._calls) + 1}")


def _as_one_message(value: Any, field: str) -> Message | None:
    """The message of which `value` is a part: its list of content blocks, or of tool calls."""
    if not isinstance(value, list) or not value or not all(isinstance(each, dict) for each in value):
        return None
    if field in _SPEAKERS and all(map(_is_block, value)):
        return {"role": _SPEAKERS[field], "content": value}
    if all(_type(each) == "function" and "id" in each and "function" in each for each in value):
        return {"role": "assistant", "tool_calls": value}
    return None


def _why_incomplete(message: Message) -> str | None:
    # A user's own message may use these keys for anything, so only the well-known bad endings count there.
    own = (message.get(key) for key in ("finish_reason", "stop_reason", "status"))
    ending = str(message.get(ENDING) or next((each for each in own if each in _BAD_ENDINGS), "stop"))
    if _NORMAL_ENDING.fullmatch(ending):
        return None
    shown = one_line(ending, 60)
    if _CUT_OFF.search(ending):
        return f"the output was cut off ({shown})"
    if _BLOCKED.search(ending):
        return f"the output was blocked by its provider ({shown})"
    return f"the output did not end normally ({shown})"


def _blocks(content: Any) -> list[Any]:
    if content is None:
        return []
    return content if isinstance(content, list) else [content]


def _type(block: Any) -> str:
    return str(block.get("type")) if isinstance(block, dict) else ""


def _is_block(value: Any) -> bool:
    if _type(value) in _TEXT_BLOCKS:
        return "text" in value and value.keys() <= _TEXT_BLOCK_KEYS
    return _type(value) in (*_CALL_BLOCKS, *_REASONING_BLOCKS)


def _tool_result(block: dict[str, Any]) -> Message:
    content = block.get("content")
    if _type(block).startswith("web_"):
        content = without_varying_keys(content)
    return {
        "role": "tool",
        "content": content,
        "is_error": block.get("is_error"),
        "tool_call_id": block.get("tool_use_id"),
    }


def _parts_of_call(call: Any, field: str) -> tuple[Any, Any, Any]:
    """The id, name and arguments of a tool call."""
    if not isinstance(call, dict):
        raise UsageError(f"{field} has the tool call {call!r}. A tool call must be a dict.")
    tool = call.get("function") or call.get("custom") or call
    for key in ("arguments", "input", "args"):
        if key in tool:
            return call.get("id"), tool.get("name"), tool[key]
    rest = {key: value for key, value in tool.items() if key not in ("id", "type", "name")}
    return call.get("id"), tool.get("name"), rest or None


def _text(block: Any, field: str) -> str:
    kind = _type(block)
    if kind in _TEXT_BLOCKS:
        return as_text(block.get("text") or "")
    if kind == "refusal":
        return as_text(block.get("refusal") or "")
    source = block.get("source") if kind == "document" else None
    if isinstance(source, dict) and _type(source) in ("text", "content"):
        inner = _blocks(source.get("data") or source.get("content"))
        return "\n".join(_text(each, field) for each in inner)
    # A tool's result may be data about a video, which is no video.
    is_recording = kind in ("audio", "video") and block.keys() & {"base64", "data", "mime_type"}
    if kind in _MEDIA_BLOCKS or is_recording or _type(source) in ("base64", "url", "file"):
        raise UsageError(f"{field} holds a block of type {kind!r}. The judge reads text only: leave it out.")
    return as_text(block)
