"""Reduces chat messages to turns: one shape with nothing random in it, so a rerun is the same case."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import as_text, one_line
from pytest_jev.readers import blocks
from pytest_jev.readers.apis import bedrock, gemini, pydantic_ai
from pytest_jev.readers.apis.any_api import as_messages, is_list_of_dicts, join_stream, refuse_half_known
from pytest_jev.readers.apis.pydantic_ai import INSTRUCTIONS
from pytest_jev.readers.calls import is_call, read_call
from pytest_jev.readers.keys import ENDING_KEYS
from pytest_jev.readers.shapes import DATA, ENDING, PASSAGES, SO_FAR, ApiObject, Message, calling

_SPEAKERS = {"input": "user", "output": "assistant", "reference": "assistant"}
_REWRITTEN_KEYS = {"role", "content", "refusal", "tool_calls", "function_call", "tool_call_id", DATA}
# These differ from one call to the next, or say nothing about the reply.
_DROPPED_KEYS = {"id", "type", "model", "usage", "status", "container", "annotations"}
_DROPPED_KEYS |= {"stop_reason", "stop_sequence", "stop_details", "provider_specific_fields"}
_DROPPED_KEYS |= {"reasoning", "reasoning_content", "reasoning_details", "thinking", "thinking_blocks"}
_DROPPED_KEYS |= {ENDING, SO_FAR, PASSAGES, INSTRUCTIONS}

_THINKING = re.compile(r"(?:\s*<(think|thinking|reasoning)>.*?(?:</\1>\s*|\Z))+", re.DOTALL)
_END_OF_THINKING = re.compile(r"(?:(?!<think>|```).)*?^</think>$\s*", re.DOTALL | re.MULTILINE)
# Any other ending fails. The group repeats because LangChain joins the endings of chunks, as in "stopstop".
_NORMAL_ENDING = re.compile(
    r"(stop|stop_sequence|end|end_turn|eos|eos_token|completed?|tool_use|tool_calls?|function_call)+",
    re.IGNORECASE,
)
_BAD_ENDINGS = ("length", "max_tokens", "incomplete", "content_filter", "refusal")
_CUT_OFF = re.compile(r"length|max_\w*tokens|context_window|incomplete", re.IGNORECASE)
_BLOCKED = re.compile(r"filter|safety|refusal|block|prohibited|recitation|guardrail", re.IGNORECASE)


class Turn(dict[str, Any]):
    """A message in our shape: its `role`, its `content` as text, and any `tool_calls` or `tool_call_id`."""

    has_unknown_blocks = False
    """Whether a block that we do not know was put into the content as JSON."""
    usage: Any = None
    """What the model's call for this message used, if the message says."""


class Rewriter:
    """Rewrites the messages in the plain value of one field, and keeps what they say about themselves."""

    def __init__(self, field: str) -> None:
        self.field = field
        self.incomplete: str | None = None
        """Why the value is no whole reply, if its API says that it is not."""
        self.usage: list[Any] = []
        self.passages: list[str] | None = None
        """What a host retrieved for the last reply, if it says."""

    def rewrite(self, value: Any) -> Any:
        """The value as it is sent: one turn, a list of turns, or other data unchanged."""
        if isinstance(value, str):
            return without_thinking(value) if self.field == "output" else value
        one_message = self._as_one_message(value)
        messages = as_messages(value) if one_message is None else one_message
        if messages is None:
            if self.field in ("input", "output") and is_list_of_dicts(value):
                refuse_half_known(value, self.field)
            return self._rewrite_inside(value)
        replies = [message for message in messages if message["role"] == "assistant"]
        for last in (*messages[-1:], *replies[-1:]):
            self.incomplete = self.incomplete or why_incomplete(_ending(last))
        if replies and replies[-1].get(PASSAGES) is not None:
            self.passages = replies[-1][PASSAGES]
        self.usage += [message.get("usage") for message in messages]
        turns = [turn for message in _instructions_once(messages) for turn in _turns(message)]
        # A list of messages stays a list, whereas the chunks of a stream are one message.
        is_list = isinstance(value, list) and one_message is None and join_stream(value) is None
        is_response = isinstance(value, dict) and value.get("object") == "response"
        return turns if is_list or is_response or len(turns) != 1 else turns[0]

    def _rewrite_inside(self, value: Any) -> Any:
        """The user's own data stays as it is, except for the libraries' messages that it holds."""

        def member(each: Any) -> Any:
            first = each[0] if isinstance(each, list) and each else each
            return self.rewrite(each) if isinstance(first, ApiObject) else self._rewrite_inside(each)

        if isinstance(value, dict):
            return {key: member(each) for key, each in value.items()}
        return list(map(member, value)) if isinstance(value, list) else value

    def _as_one_message(self, value: Any) -> list[Message] | None:
        """The message of which `value` is a part: its list of content blocks, or of tool calls."""
        if isinstance(value, ApiObject) and value and gemini.is_parts([value]):
            value = [value]
        if not is_list_of_dicts(value):
            return None
        if all(each.get("type") == "function" and "id" in each and "function" in each for each in value):
            return [calling(*value)]
        role = _SPEAKERS.get(self.field)
        if role is None:
            return None
        if blocks.is_content(value):
            return [{"role": role, "content": value, ENDING: None}]
        if bedrock.is_content(value):
            return [bedrock.from_blocks(value, role)]
        if gemini.is_parts(value):
            return gemini.from_parts(value, role)
        if role == "assistant" and all("part_kind" in each for each in value):
            return pydantic_ai.from_message({"kind": "response", "parts": value})
        if self.field == "output" and all(map(is_call, value)) and as_messages(value) is None:
            return [calling(*value)]
        return None


def with_numbered_calls(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields of a case, with each tool call numbered in order of appearance in place of its random id."""
    numbers: dict[str, str] = {}

    def number(call_id: Any) -> str:
        return numbers.setdefault(str(call_id or len(numbers)), f"call_{len(numbers) + 1}")

    def numbered(value: Any) -> Any:
        if isinstance(value, Turn):
            turn = dict(value)
            if "tool_calls" in turn:
                turn["tool_calls"] = [call | {"id": number(call["id"])} for call in turn["tool_calls"]]
            if "tool_call_id" in turn:
                turn["tool_call_id"] = number(turn["tool_call_id"])
            return turn
        if isinstance(value, dict):
            return {key: numbered(each) for key, each in value.items()}
        return list(map(numbered, value)) if isinstance(value, list) else value

    return {name: numbered(value) for name, value in fields.items()}


def without_thinking(text: str) -> str:
    """A reply without the <think> or <reasoning> block that some models put before their answer."""
    found = _THINKING.match(text)
    return text[found.end() :] if found else text


def why_incomplete(ending: Any) -> str | None:
    """What an API's reason for stopping says is wrong with the reply, or None if it ended normally."""
    if not ending or _NORMAL_ENDING.fullmatch(str(ending)):
        return None
    shown = one_line(str(ending), 60)
    if _CUT_OFF.search(shown):
        return f"the output was cut off ({shown})"
    if _BLOCKED.search(shown):
        return f"the output was blocked by its provider ({shown})"
    return f"the output did not end normally ({shown})"


def stated_ending(value: Mapping[Any, Any], keys: Sequence[str] = ENDING_KEYS) -> str | None:
    """A user's own dict may use these `keys` for anything, so only the well-known bad endings count."""
    stated = (value.get(key) for key in keys)
    return next((each for each in stated if isinstance(each, str) and each.lower() in _BAD_ENDINGS), None)


def _ending(message: Message) -> Any:
    return message.get(ENDING) or stated_ending(message, (*ENDING_KEYS, "status"))


def _instructions_once(messages: list[Message]) -> list[Message]:
    seen = set()
    kept = []
    for message in messages:
        if message.get(INSTRUCTIONS):
            text = as_text(message["content"])
            if text in seen:
                continue
            seen.add(text)
        kept.append(message)
    return kept


def _turns(message: Message) -> list[Turn]:
    """A message as turns. Anthropic puts tool results inside a message, and here each is a turn."""
    role = message["role"]
    is_from_api = ENDING in message
    content = blocks.read_content(message.get("content"), role, is_from_api=is_from_api)
    given = message.get("tool_calls") or []
    if not isinstance(given, list):
        raise UsageError(f"tool_calls must be a list, not {one_line(repr(given), 80)}.")
    given = [*content.calls, *given, message.get("function_call")]
    calls = [read_call(call, is_from_api=is_from_api) for call in given if call]
    before = [turn for result in content.results for turn in _turns(result)]
    after = [turn for call in calls for result in call.results for turn in _turns(result)]

    audio = message.get("audio")
    transcript = audio.get("transcript") if isinstance(audio, dict) else None
    text = "\n".join(filter(None, [*content.texts, message.get("refusal"), transcript]))
    if before and not content.texts and not text and not calls:
        return before
    turn = Turn(role=role, content=_assistants_text(text) if role == "assistant" else text)
    turn.has_unknown_blocks = bool(content.unknown)
    turn.usage = message.get("usage")
    if DATA in message:
        # A list has an item on each line. The keys of stored cases depend on that.
        items = message[DATA] if isinstance(message[DATA], list) else [message[DATA]]
        turn["content"] = "\n".join(map(as_text, items))
    if calls:
        turn["tool_calls"] = [each.call for each in calls]
    if message.get("tool_call_id"):
        turn["tool_call_id"] = message["tool_call_id"]
    for key, value in message.items():
        is_read = key in _REWRITTEN_KEYS or (key == "audio" and isinstance(audio, dict))
        if value is not None and not is_read and key not in _DROPPED_KEYS:
            turn[key] = value
    return [*before, turn, *after]


def _assistants_text(text: str) -> str:
    # Some chat templates put the opening tag into the prompt, so that a model's message has only the closing
    # one. A plain string keeps such a line and all before it, since an app may have written it.
    if "</think>" in text and not _THINKING.match(text) and (found := _END_OF_THINKING.match(text)):
        return text[found.end() :]
    return without_thinking(text)
