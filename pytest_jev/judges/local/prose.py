"""Turns the fields of a case into short lines of prose. The model was trained on sentences, not on JSON."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.text import as_text, from_json, sentences

_LONGEST_LINE = 400
_LINE = re.compile(
    rf"\S.{{0,{_LONGEST_LINE}}}(?:$|(?<=[,;:])\s)|\S.{{0,{_LONGEST_LINE}}}\s|\S.{{0,{_LONGEST_LINE}}}", re.S
)
_KEY_BREAK = re.compile(r"_|(?<=[a-z]{2})(?=[A-Z][a-z])")
_ISO_DATE = re.compile(r"(?<![\w-])(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(T(?=\d)|\b)")
_EMPHASIS = re.compile(r"\*\*|^#+ ")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_SHORT_VALUE = 80
_LONGEST_RECORD = 180


class Line(NamedTuple):
    text: str
    """What the model reads."""
    written: str
    """The part of the field that the line stands for, as the user wrote it."""


def turns(value: Any, role: str) -> list[dict[str, Any]]:
    """A field as chat turns. Anything but a chat is one turn of `role`."""
    if is_conversation(value):
        return list(value)
    return [value if is_message(value) else {"role": role, "content": value}]


def lines(value: Any) -> list[Line]:
    """Everything in the value, in order."""
    if isinstance(value, list) and all(isinstance(each, str | dict) for each in value):
        return [line for each in value for line in lines(each)]
    if is_message(value):
        return lines(value.get("content")) + call_lines(value)
    data = value
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            data = from_json(value)
    if isinstance(data, str):
        return [Line(part, sentence) for sentence in sentences(data) for part in _parts(sentence)]
    written = as_text(value)
    return [Line(part, written) for text in _described(data, "") for part in _parts(text)]


def call_lines(turn: dict[str, Any]) -> list[Line]:
    """A line for each argument of the turn's tool calls, so that each is checked by itself."""
    found = []
    for call in turn.get("tool_calls") or ():
        tool = _words(call.get("name"))
        arguments = call.get("arguments")
        for name, value in arguments.items() if isinstance(arguments, dict) else [("input", arguments)]:
            if value not in (None, "", [], {}):
                text = (
                    f"For {tool}, the {_words(name)} is {_short(value) or ' '.join(_described(value, ''))}."
                )
                found += [Line(part, f"{call.get('name')}({name}={as_text(value)})") for part in _parts(text)]
    return found


def plain(text: str) -> str:
    """The text without Markdown's emphasis, and with ISO dates as people write them."""
    return _ISO_DATE.sub(_spelled_date, _EMPHASIS.sub("", text))


def _spelled_date(date: re.Match[str]) -> str:
    year, month, day, time_follows = date.groups()
    return f"{_MONTHS[int(month) - 1]} {int(day)}, {year}{' ' if time_follows else ''}"


def _parts(text: str) -> list[str]:
    return [part.strip() for part in _LINE.findall(plain(text))]


def _words(name: Any) -> str:
    return _KEY_BREAK.sub(" ", str(name)).lower()


def _described(value: Any, label: str) -> Iterator[str]:
    short = _short(value)
    if label and short:
        yield f"{label}: {short}."
    elif isinstance(value, dict):
        yield from _record(value, label)
    elif isinstance(value, list):
        for each in value:
            yield from _described(each, label)
    elif value is not None:
        for number, sentence in enumerate(sentences(str(value))):
            yield f"{label}: {sentence}" if label and not number else sentence


def _record(record: dict[str, Any], label: str) -> Iterator[str]:
    """Short values stay together, so that an order keeps its own status."""
    groups: list[list[str]] = []
    for name, value in record.items():
        short = _short(value)
        if short:
            if not groups or sum(map(len, groups[-1])) > _LONGEST_RECORD:
                groups.append([])
            groups[-1].append(f"{_words(name)}: {short}")
    for group in groups:
        yield (f"{label} - " if label else "") + "; ".join(group) + "."
    for name, value in record.items():
        if not _short(value):
            yield from _described(value, _words(name))


def _short(value: Any) -> str | None:
    """The value in a few words, or None if it needs lines of its own."""
    if value is None or isinstance(value, bool):
        return {None: "unknown", True: "yes", False: "no"}[value]
    if isinstance(value, dict):
        return None
    if isinstance(value, list):
        items = [None if isinstance(each, list) else _short(each) for each in value]
        text = ", ".join(filter(None, items)) or "none"
        return text if all(items) and len(text) <= _SHORT_VALUE else None
    text = str(value).strip().rstrip(".") or "unknown"
    return text if len(text) <= _SHORT_VALUE else None
