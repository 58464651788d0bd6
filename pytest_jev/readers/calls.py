"""Reads a tool call in the form of any API, framework or evaluation tool."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import from_json, one_line, to_json
from pytest_jev.readers.shapes import Message, tool_call, tool_result

_NAME_KEYS = ("name", "tool_name", "tool", "toolName")
_SURE_ARGUMENT_KEYS = (
    "arguments",
    "args",
    "input_parameters",
    "inputParameters",
    "tool_input",
    "tool_kwargs",
)
_ARGUMENT_KEYS = ("arguments", "input", *_SURE_ARGUMENT_KEYS, "parameters", "params")
_RESULT_KEYS = ("output", "result")
_ID_KEYS = ("id", "tool_call_id", "call_id", "tool_id")
_WRAPPERS = ("function", "custom")
_DROPPED_KEY = re.compile(
    r"id|\w+_id|type|index|status|description|reasoning|metadata|provider_\w+|extras|extra_content|"
    r"thought_signature|parsed_arguments|caller|namespace|\w+_kind|ui_visibility|partial_args|will_continue"
)


class ReadCall(NamedTuple):
    call: dict[str, Any]
    results: list[Message]
    """The tool's result or error, where the call holds it."""


def read_call(value: Any, *, is_from_api: bool) -> ReadCall:
    """An API's further keys hold ids and settings, and are left out. The user's own are kept."""
    if isinstance(value, str):
        return ReadCall(tool_call(None, value, None), [])
    if not isinstance(value, dict):
        raise UsageError(f"The tool call {one_line(repr(value), 80)} is neither a dict nor a tool's name.")
    fields = _unwrapped(value)
    name_key = next((key for key in _NAME_KEYS if isinstance(fields.get(key), str)), None)
    name = fields[name_key] if name_key else None
    call_id = next((fields[key] for key in _ID_KEYS if fields.get(key) is not None), None)
    arguments_key = next((key for key in _ARGUMENT_KEYS if key in fields), None)
    if arguments_key is None:
        rest = {key: each for key, each in fields.items() if key not in ("id", "type", name_key)}
        return ReadCall(tool_call(call_id, name, rest or None), [])

    call = tool_call(call_id, name, parsed(fields[arguments_key]))
    results = []
    for key, each in fields.items():
        if each is None or key in (name_key, arguments_key) or _DROPPED_KEY.fullmatch(key):
            continue
        if key in (*_RESULT_KEYS, "error"):
            results.append(tool_result(call_id, each, failed=key == "error"))
        elif not is_from_api:
            call[key] = each
    return ReadCall(call, results)


def is_call(value: dict[str, Any]) -> bool:
    """Whether a dict is a tool call by its keys alone, outside any message."""
    fields = _unwrapped(value)
    has_name = any(isinstance(fields.get(key), str) for key in _NAME_KEYS)
    known = (*_NAME_KEYS, *_ARGUMENT_KEYS, *_RESULT_KEYS, "error")
    has_no_other = all(key in known or _DROPPED_KEY.fullmatch(key) for key in fields)
    return has_name and has_no_other and any(key in fields for key in _SURE_ARGUMENT_KEYS)


def parsed(arguments: Any) -> Any:
    """Arguments that are not valid JSON stay as the model wrote them, for the judge to see."""
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            return from_json(to_json(from_json(arguments)))
    return arguments


def _unwrapped(call: dict[str, Any]) -> dict[str, Any]:
    """OpenAI puts a call's name and arguments one level down."""
    for key in _WRAPPERS:
        if isinstance(call.get(key), dict):
            outer = {name: each for name, each in call.items() if name != key and each is not None}
            return outer | dict(call[key])
    return call
