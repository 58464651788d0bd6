"""Any field as short pieces of prose: the models were trained on sentences, not on JSON."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.text import from_json, sentences
from pytest_jev.judges.local.words import plain

UNSET = "unknown"
_PIECE = re.compile(r"\S.{0,399}(?:$|(?<=[,;:])\s)|\S.{0,399}\s|\S.{0,399}", re.S)
_KEY_BREAK = re.compile(r"_|(?<=[a-z]{2})(?=[A-Z][a-z])(?!Fi)")
_SHORT = 80
_RECORD = 180


def pieces(value: Any) -> list[str]:
    """Everything in the value, in order, as sentences of at most 400 characters."""
    return [piece.strip() for line in _lines(value, "") for piece in _PIECE.findall(line)]


def turns(value: Any, role: str) -> list[dict[str, Any]]:
    """A field as chat turns. Anything but a chat is one turn of `role`."""
    if is_conversation(value):
        return list(value)
    return [value if is_message(value) else {"role": role, "content": value}]


def windows(parts: Iterable[str], size: Callable[[str], int], limit: int) -> list[str]:
    """The parts, joined into as few texts of at most `limit` as their order allows."""
    groups: list[list[str]] = []
    room = 0
    for part in parts:
        if (needed := size(part)) > room or not groups:
            groups.append([])
            room = limit
        groups[-1].append(part)
        room -= needed
    return [" ".join(group) for group in groups]


def _lines(value: Any, label: str) -> Iterator[str]:
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            value = from_json(value)
    if is_message(value):
        yield from _lines(value.get("content"), label)
        if calls := value.get("tool_calls"):
            yield from _lines(calls, "tool call")
    elif isinstance(value, dict):
        yield from _record(value, label)
    elif isinstance(value, list) and value and not (label and _short(value)):
        for each in value:
            yield from _lines(each, label)
    elif label and (short := _short(value)):
        yield f"{label}: {short}."
    elif value not in (None, []):
        for number, sentence in enumerate(sentences(plain(str(value)))):
            yield f"{label}: {sentence}" if label and not number else sentence


def _record(record: dict[str, Any], label: str) -> Iterator[str]:
    """Short values stay together, so that an order keeps its own status."""
    named = [(_KEY_BREAK.sub(" ", str(key)).lower(), value, _short(value)) for key, value in record.items()]
    for window in windows((f"{name}: {short};" for name, _, short in named if short), len, _RECORD):
        yield (f"{label} - " if label else "") + window[:-1] + "."
    for name, value, short in named:
        if not short:
            yield from _lines(value, name)


def _short(value: Any) -> str | None:
    if value is None or isinstance(value, bool):
        return {None: UNSET, True: "yes", False: "no"}[value]
    if isinstance(value, dict):
        return None
    if isinstance(value, list):
        items = [None if isinstance(each, list) else _short(each) for each in value]
        text = ", ".join(filter(None, items)) or "none"
        return text if all(items) and len(text) <= _SHORT else None
    text = plain(str(value)).strip().rstrip(".")
    return (text or UNSET) if len(text) <= _SHORT else None
