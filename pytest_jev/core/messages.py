"""Chat messages in the OpenAI and Anthropic shapes, reduced to one shape with nothing random in it."""

from contextlib import suppress
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import as_text, from_json, to_json

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_SPEAKERS = {"input": "user", "output": "assistant", "reference": "assistant"}
_TEXT_BLOCKS = ("text", "input_text", "output_text")
_UNSEEN_BLOCKS = ("thinking", "redacted_thinking", "reasoning")
_TOOL_ITEMS = ("function_call", "function_call_output")
_CALL_BLOCKS = ("tool_use", "server_tool_use", "mcp_tool_use")
# These differ from one call to the next, or say nothing about the reply.
_ENVELOPE = {"id", "type", "model", "usage", "status", "container", "annotations"}
_ENVELOPE |= {"stop_reason", "stop_sequence", "stop_details"}
_REWRITTEN = {"role", "content", "refusal", "tool_calls", "function_call", "tool_call_id"}


def is_message(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and value.get("role") in _ROLES
        and ("content" in value or "tool_calls" in value)
    )


def is_conversation(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(is_message, value))


class Chat:
    """Rewrites the fields of one case, numbering its tool calls in order of appearance."""

    def __init__(self) -> None:
        self._calls: dict[str, str] = {}

    def rewrite(self, value: Any, path: str) -> Any:
        if isinstance(value, dict):
            if value.get("object") == "chat.completion" and len(choices := value.get("choices") or ()) <= 1:
                value = choices[0].get("message") if choices else None
            elif value.get("object") == "response" and "output" in value:
                return self.rewrite(value["output"], path)
            if is_message(value):
                turns = self._turns(value, path)
                return turns[0] if len(turns) == 1 else turns
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            if all(is_message(each) or _type(each) in (*_TOOL_ITEMS, "reasoning") for each in value):
                return [turn for each in value for turn in self._turns(_as_message(each), path)]
            if path in _SPEAKERS and all(map(_is_block, value)):
                return self.rewrite({"role": _SPEAKERS[path], "content": value}, path)
            if all(_type(each) == "function" and "id" in each and "function" in each for each in value):
                return self.rewrite({"role": "assistant", "tool_calls": value}, path)
        return value

    def _turns(self, message: dict[str, Any] | None, path: str) -> list[dict[str, Any]]:
        if message is None:
            return []
        results, texts, calls = [], [], []
        content = message.get("content")
        for block in content if isinstance(content, list) else [] if content is None else [content]:
            kind = _type(block)
            if kind in _CALL_BLOCKS:
                calls.append(self._call(block.get("id"), block.get("name"), block.get("input")))
            elif kind.endswith("tool_result"):
                result = {"role": "tool", "content": block.get("content"), "is_error": block.get("is_error")}
                results += self._turns({**result, "tool_call_id": block.get("tool_use_id")}, path)
            elif kind not in _UNSEEN_BLOCKS:
                texts.append(_text(block, path))
        for call in filter(None, [*(message.get("tool_calls") or ()), message.get("function_call")]):
            if not isinstance(call, dict):
                raise UsageError(f"{path} has the tool call {call!r}. A tool call must be a dict.")
            tool = call.get("function") or call.get("custom") or call
            rest = {key: each for key, each in tool.items() if key not in ("id", "type", "name")} or None
            arguments = next((tool[key] for key in ("arguments", "input", "args") if key in tool), rest)
            calls.append(self._call(call.get("id"), tool.get("name"), arguments))
        if results and not texts and not calls:
            return results
        turn = {"role": message["role"], "content": "\n".join(filter(None, [*texts, message.get("refusal")]))}
        if calls:
            turn["tool_calls"] = calls
        if message.get("tool_call_id"):
            turn["tool_call_id"] = self._number(message["tool_call_id"])
        further = (key for key in message if key not in _ENVELOPE and key not in _REWRITTEN)
        turn.update((key, message[key]) for key in further if message[key] is not None)
        return [*results, turn]

    def _call(self, call_id: Any, name: Any, arguments: Any) -> dict[str, Any]:
        if isinstance(arguments, str):
            # Arguments that are not valid JSON stay as the model wrote them, for the judge to see.
            with suppress(ValueError):
                arguments = from_json(to_json(from_json(arguments)))
        return {"id": self._number(call_id), "name": name, "arguments": arguments}

    def _number(self, call_id: Any) -> str:
        return self._calls.setdefault(str(call_id or len(self._calls)), f"call_{len(self._calls) + 1}")


def _type(block: Any) -> str:
    return str(block.get("type")) if isinstance(block, dict) else ""


def _is_block(value: Any) -> bool:
    if _type(value) in _TEXT_BLOCKS:
        return "text" in value and value.keys() <= {
            "type",
            "text",
            "citations",
            "annotations",
            "parsed_output",
        }
    return _type(value) in (*_CALL_BLOCKS, *_UNSEEN_BLOCKS)


def _as_message(item: dict[str, Any]) -> dict[str, Any] | None:
    """An item of OpenAI's Responses API as a chat message."""
    if _type(item) == "function_call":
        return {"role": "assistant", "tool_calls": [{**item, "id": item.get("call_id")}]}
    if _type(item) == "function_call_output":
        return {"role": "tool", "content": item.get("output"), "tool_call_id": item.get("call_id")}
    return item if is_message(item) else None


def _text(block: Any, path: str) -> str:
    kind = _type(block)
    if kind in (*_TEXT_BLOCKS, "refusal"):
        return as_text(block.get("refusal" if kind == "refusal" else "text") or "")
    if kind in ("image", "image_url", "input_image", "input_audio", "file", "input_file"):
        raise UsageError(f"{path} holds a block of type {kind!r}. The judge reads text only: leave it out.")
    return as_text(block)
