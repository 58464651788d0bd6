"""Gemini's `generate_content`, in the Python SDK's spelling or the REST API's."""

import re
from typing import Any

from pytest_jev.readers.shapes import (
    ENDING,
    NO_END,
    ApiObject,
    Message,
    calling,
    first_dict,
    media_error,
    only_choice,
    tool_call,
    tool_result,
    unknown_part_error,
)

_ROLES = {"user": "user", "model": "assistant", "system": "system", "tool": "user", "function": "user"}
_CALLS = ("function_call", "tool_call", "executable_code")
_RESULTS = ("function_response", "tool_response", "code_execution_result")
_MEDIA = ("inline_data", "file_data")
_READ = {"text", "thought", *_CALLS, *_RESULTS, *_MEDIA}
_SILENT = re.compile(r"thought_signature|\w+_metadata|media_\w+")
_CAPITAL = re.compile(r"[A-Z]")


def read(value: dict[str, Any]) -> list[Message] | None:
    if _is_reply(value):
        return _from_replies([value])
    if _is_content(value.get("content")):
        return _from_replies([{"candidates": [value]}])
    return from_parts(value["parts"], _ROLES[value["role"]]) if _is_content(value) else None


def read_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    return _from_replies(events) if all(map(_is_reply, events)) else None


def is_parts(values: list[dict[str, Any]]) -> bool:
    """Whether a list is `response.parts`. Texts alone could as well be the user's own data."""
    names = [{_snake_case(key) for key, each in part.items() if each is not None} for part in values]
    if not all(name in _READ or _SILENT.fullmatch(name) for part in names for name in part):
        return False
    if all(isinstance(part, ApiObject) for part in values):
        return True
    has_thought = any(part.get("thought") is True for part in values)
    return has_thought or any(part - {"text", "thought"} for part in names)


def from_parts(parts: list[Any], role: str) -> list[Message]:
    messages: list[Message] = []
    texts: list[str] = []
    calls: list[dict[str, Any]] = []
    for part in map(_fields, parts):
        if not part.get("thought"):
            texts += filter(None, [part.get("text")])
        calls += [_call(kind, part[kind]) for kind in _CALLS if kind in part]
        for kind in (kind for kind in _RESULTS if kind in part):
            # A tool that Gemini runs itself has its call and its result in one message.
            messages += [calling(*calls)] if calls else []
            calls = []
            messages.append(_result(kind, part[kind]))
    if messages and not texts and not calls:
        return messages
    # A model's parts may share a sentence, whereas a user's are separate texts.
    content = "".join(texts) if role == "assistant" else texts
    return [*messages, {"role": role, "content": content, "tool_calls": calls, ENDING: None}]


def _fields(part: Any) -> dict[str, Any]:
    if isinstance(part, str):
        return {"text": part}
    fields = {_snake_case(key): value for key, value in part.items() if value is not None}
    for name in fields:
        if name in _MEDIA:
            raise media_error(name)
        if name not in _READ and not _SILENT.fullmatch(name):
            raise unknown_part_error(name)
    return fields


def _call(kind: str, fields: dict[str, Any]) -> dict[str, Any]:
    if kind == "executable_code":
        return tool_call(fields.get("id"), "code_execution", {"code": fields.get("code")})
    name = fields.get("name") or _get(fields, "tool_name") or _get(fields, "tool_type")
    return tool_call(fields.get("id"), name, fields.get("args"))


def _result(kind: str, fields: dict[str, Any]) -> Message:
    if fields.get("parts"):
        raise media_error("inline_data")
    if kind == "code_execution_result":
        failed = fields.get("outcome") not in (None, "OUTCOME_OK")
        return tool_result(fields.get("id"), fields.get("output"), failed=failed)
    return tool_result(fields.get("id"), fields.get("response"))


def _from_replies(replies: list[dict[str, Any]]) -> list[Message]:
    """One reply, or the replies of a stream, which each hold the next few words."""
    parts: list[Any] = []
    ending = NO_END if len(replies) > 1 else None
    history: list[dict[str, Any]] = []
    grounding: dict[str, Any] = {}
    usage = None
    for reply in replies:
        candidate = only_choice(reply.get("candidates"))
        parts += (candidate.get("content") or {}).get("parts") or ()
        ending = _block_reason(reply) or _get(candidate, "finish_reason") or ending
        history = _get(reply, "automatic_function_calling_history") or history
        grounding = _get(candidate, "grounding_metadata") or grounding
        usage = _get(reply, "usage_metadata") or usage
    if len(replies) > 1:
        # A stream also yields the parts that the SDK has since put into its history of calls.
        made = [part for content in _since_question(history) for part in content["parts"]]
        parts = [part for part in parts if part not in made or "text" in part]
    steps = [each for content in _since_question(history) for each in read(content) or ()]
    *results, message = from_parts(parts, "assistant")
    return [*steps, *_searches(grounding), *results, message | {ENDING: ending, "usage": usage}]


def _since_question(history: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The calls that the SDK made by itself, with their results. Its history starts with the request."""
    for each in history:
        if not each.keys() <= {"role", "parts"}:
            raise unknown_part_error(", ".join(each))
    contents: list[dict[str, Any]] = [
        {"role": each.get("role") or "user", "parts": each.get("parts") or []} for each in history
    ]
    asked = [
        place
        for place, content in enumerate(contents)
        if content["role"] == "user" and not any(_get(part, "function_response") for part in content["parts"])
    ]
    return contents[asked[-1] + 1 :] if asked else contents


def _searches(grounding: dict[str, Any]) -> list[Message]:
    """Gemini's own searches are no parts of its reply. Only the grounding tells of them."""
    messages = []
    for key, tool in (("web_search_queries", "google_search"), ("retrieval_queries", "retrieval")):
        if queries := _get(grounding, key):
            messages.append(calling(tool_call(None, tool, {"queries": queries})))
    for chunk in _get(grounding, "grounding_chunks") or ():
        if text := (_get(chunk, "retrieved_context") or {}).get("text"):
            messages.append(tool_result(None, text))
    return messages


def _is_content(value: Any) -> bool:
    if not isinstance(value, dict) or value.keys() != {"role", "parts"}:
        return False
    return isinstance(value["role"], str) and value["role"] in _ROLES and isinstance(value["parts"], list)


def _is_reply(value: dict[str, Any]) -> bool:
    candidate = first_dict(value.get("candidates"))
    if not candidate:
        is_only_usage = "candidates" in value and _get(value, "usage_metadata")
        return bool(_block_reason(value) or is_only_usage)
    return _is_content(candidate.get("content")) or str(_get(candidate, "finish_reason")).isupper()


def _block_reason(reply: dict[str, Any]) -> Any:
    """Why the prompt was blocked, if it was."""
    feedback = _get(reply, "prompt_feedback")
    return _get(feedback, "block_reason") if isinstance(feedback, dict) else None


def _get(value: dict[str, Any], name: str) -> Any:
    """A field by its name in the Python SDK, or in camel case as the REST API has it."""
    first, *rest = name.split("_")
    return value.get(name) or value.get(first + "".join(map(str.title, rest)))


def _snake_case(key: str) -> str:
    return _CAPITAL.sub(lambda capital: "_" + capital.group().lower(), key)
