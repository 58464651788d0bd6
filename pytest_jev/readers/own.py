"""Tells an app's own result, such as {"output": ..., "context": ...}, from a structured output.

A result names its reply beside its sources, tool calls or usage. Each of its keys is read, is on the short
list of those that are dropped, or is an error. Any other dict or object is data, and is judged whole.
"""

import dataclasses
import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from pytest_jev.core.errors import UsageError
from pytest_jev.core.plain import is_a
from pytest_jev.core.text import one_line
from pytest_jev.readers.keys import CALL_KEYS, ENDING_KEYS, OWN_REPLY_KEYS, OWN_SOURCE_KEYS
from pytest_jev.readers.objects import copy_of
from pytest_jev.readers.usage import figures

_FIGURES = ("input_tokens", "output_tokens", "cost")
_ECHOED_KEYS = ("input", "query", "question", "user_input", "prompt", "chat_history")
_DROPPED_KEY = re.compile(
    r"id|\w+_id|model|metadata|reasoning|timestamp|created|\w+_at|"
    r"(latency|duration|elapsed|took|time)(_\w+)?|(\w+_)?(time|seconds|ms)"
)
_LINK_FILE_OR_ID = re.compile(r"/|\.\w|\d")
_SAY_WHAT_IS_WHAT = (
    'Say what is what: {"output": ..., "context": ...}. To judge all of it as data, pass {"output": it}.'
)


class OwnResult(NamedTuple):
    output: Any
    context: Any = None
    calls: Any = None
    """The app's list of tool calls, or None if it names none."""
    messages: Any = None
    ending: Any = None
    usage: Any = None


def own_result(value: Any) -> OwnResult | None:
    """The parts that an app's dict, dataclass or model names, or None if it is a structured output."""
    fields = _fields(value)
    reply_key = next((key for key in OWN_REPLY_KEYS if key in fields), None)
    source_keys = [key for key in OWN_SOURCE_KEYS if key in fields]
    if reply_key is None:
        if unsure := [key for key in source_keys if key not in ("docs", "chunks")]:
            raise UsageError(
                f"The result has {unsure[0]!r}, but no 'output' to check against it. {_SAY_WHAT_IS_WHAT}"
            )
        has_only_calls = len(fields) == 1 and fields.keys() <= {*CALL_KEYS}
        return OwnResult("", calls=_calls(fields)) if has_only_calls else None

    if "sources" in fields and reply_key == "output":
        source_keys.append("sources")
    has_parts = source_keys or fields.keys() & {*CALL_KEYS} or figures(fields.get("usage"))
    if reply_key != "output" and not has_parts:
        _refuse_passages_as_sources(fields, reply_key)
        return None
    _refuse_unknown_keys(fields, {reply_key, *source_keys})
    return OwnResult(
        fields[reply_key],
        _context(fields, source_keys),
        _calls(fields),
        fields.get("messages"),
        next((fields[key] for key in ENDING_KEYS if fields.get(key)), None),
        _usage(fields),
    )


def _fields(value: Any) -> Mapping[Any, Any]:
    if isinstance(value, Mapping):
        return value
    if isinstance(value, tuple):
        names = getattr(value, "_fields", ())
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        names = [field.name for field in dataclasses.fields(value)]
    elif is_a(value, "pydantic", "BaseModel"):
        names = [*type(value).model_fields, *(value.model_extra or ())]
    else:
        return {}
    # A class may compute its reply or its sources in a property.
    computed = [
        key
        for key in (*OWN_REPLY_KEYS, *OWN_SOURCE_KEYS)
        if isinstance(getattr(type(value), key, 0), property)
    ]
    return {name: getattr(value, name) for name in (*names, *computed)}


def _refuse_passages_as_sources(fields: Mapping[Any, Any], reply_key: str) -> None:
    """A structured answer may list links or files as its `sources`. Passages would be judged as the reply."""
    if not _are_links(copy_of(fields.get("sources"), "sources")):
        raise UsageError(
            f"The result has {reply_key!r} and 'sources', which may or may not be the passages. "
            + _SAY_WHAT_IS_WHAT
        )


def _are_links(sources: Any) -> bool:
    if isinstance(sources, list | dict):
        return all(map(_are_links, sources.values() if isinstance(sources, dict) else sources))
    if not isinstance(sources, str) or not sources:
        return True
    return sources.isascii() and len(sources.split()) == 1 and bool(_LINK_FILE_OR_ID.search(sources))


def _refuse_unknown_keys(fields: Mapping[Any, Any], read: set[str]) -> None:
    known = {*read, *CALL_KEYS, "messages", "usage", *_FIGURES, *ENDING_KEYS, *_ECHOED_KEYS}
    for key, value in fields.items():
        if value is None or key in known or _DROPPED_KEY.fullmatch(str(key)):
            continue
        close = get_close_matches(str(key), ["context", "tool_calls", "usage"], n=1, cutoff=0.75)
        advice = f"Did you mean {close[0]!r}? Otherwise leave" if close else "Leave"
        raise UsageError(
            f"The result has the key {one_line(repr(key), 60)}, which nothing reads. {advice} it out, or put "
            'it under "metadata". To judge all of the result as data, pass {"output": it}.'
        )


def _context(fields: Mapping[Any, Any], keys: list[str]) -> Any:
    found = [fields[key] for key in keys if fields[key] is not None]
    if keys and not found:
        raise UsageError(
            f"The result's {keys[0]} is None. Return [] if retrieval found nothing, or leave it out to "
            "check no facts."
        )
    if len(found) < 2:
        return next(iter(found), None)
    return [passage for each in found for passage in (each if isinstance(each, list | tuple) else [each])]


def _calls(fields: Mapping[Any, Any]) -> list[Any] | None:
    lists = [fields[key] or [] for key in CALL_KEYS if key in fields]
    for each in lists:
        if not isinstance(each, list | tuple):
            raise UsageError(f"The result's tool calls must be a list, not {one_line(repr(each), 80)}.")
    return [call for each in lists for call in each] if lists else None


def _usage(fields: Mapping[Any, Any]) -> dict[str, float]:
    usage = fields.get("usage")
    found = figures(usage) | figures(fields)
    parts = (fields, usage) if isinstance(usage, Mapping) else (fields,)
    is_damaged = any(
        part.get(name) is not None and name not in figures(part) for part in parts for name in _FIGURES
    )
    if is_damaged or (usage and not found):
        given = usage or {name: fields[name] for name in _FIGURES if name in fields}
        raise UsageError(
            f"The result's usage is {one_line(repr(given), 80)}. "
            "Give any of input_tokens, output_tokens and cost, each as a number from 0."
        )
    return found
