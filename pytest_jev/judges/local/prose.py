"""Turns the fields of a case into short lines of prose. The model was trained on sentences, not on data."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.text import as_text, from_json, sentences
from pytest_jev.judges.local import amounts
from pytest_jev.judges.local.blocks import Code, Table, blocks

_LONGEST_LINE = 400
_LINE = re.compile(
    rf"\S.{{0,{_LONGEST_LINE}}}(?:$|(?<=[,;:])\s)|\S.{{0,{_LONGEST_LINE}}}\s|\S.{{0,{_LONGEST_LINE}}}", re.S
)
_KEY_BREAK = re.compile(r"_|(?<=[a-z]{2})(?=[A-Z][a-z])")
_ISO_DATE = re.compile(r"(?<![\w-])(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(T(?=\d)|\b)")
_ISO_TIME = re.compile(r"(?<![\d:])([01]\d|2[0-3]):([0-5]\d):00\b")
_EMPHASIS = re.compile(r"\*\*|^#+ ")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in _MONTHS)
_DAY_AND_MONTH = re.compile(
    rf"\b(\d\d?)(?:st|nd|rd|th)? (?:of )?({_MONTH})\b|\b({_MONTH})\.? (\d\d?)(?!\d)", re.I
)
_LONGEST_RECORD_NAME = 30
_SHORT_VALUE = 80
_LONGEST_RECORD = 180


class TextLine(NamedTuple):
    text: str
    """What the model reads."""
    written: str
    """The part of the field that the line stands for, as the user wrote it."""
    kind: Literal["prose", "code", "table"] = "prose"


def turns(value: Any, role: str) -> list[dict[str, Any]]:
    """A field as chat turns. Anything but a chat is one turn of `role`."""
    if is_conversation(value):
        return list(value)
    return [value if is_message(value) else {"role": role, "content": value}]


def lines(value: Any, *, by_cell: bool = False) -> list[TextLine]:
    """Everything in the value, in order. A table gives a line for each row or, `by_cell`, for each cell."""
    if isinstance(value, list) and all(isinstance(each, str | dict) for each in value):
        return [line for each in value for line in lines(each, by_cell=by_cell)]
    if is_message(value):
        return lines(value.get("content"), by_cell=by_cell) + call_lines(value)
    data = parsed(value)
    if isinstance(data, str):
        return list(_text_lines(data, by_cell))
    written = as_text(value)
    return [TextLine(part, written) for text in _described(data, "") for part in _parts(text)]


def parsed(value: Any) -> Any:
    """The data in a text that is a JSON object or array. Any other value stays as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return from_json(value.strip())
    return value


def _text_lines(text: str, by_cell: bool) -> Iterator[TextLine]:
    found = list(blocks(text))
    # A note such as "in thousands" holds until the next one. The first may stand below its table.
    scale = amounts.declared_scale("\n".join(block for block in found if isinstance(block, str)))
    for block in found:
        if isinstance(block, Table):
            yield from _table_lines(block, scale, by_cell)
        elif isinstance(block, Code):
            yield from _code_lines(block.text)
        else:
            for sentence in sentences(block):
                scale = amounts.declared_scale(sentence) or scale
                for part in _parts(amounts.scaled_sentence(sentence, scale)):
                    yield TextLine(part, sentence)


def _code_lines(code: str) -> list[TextLine]:
    if not isinstance(parsed(code), str):
        return lines(code)
    written = [line.strip() for line in code.splitlines() if any(map(str.isalnum, line))]
    return [TextLine(part.strip(), line, "code") for line in written for part in _LINE.findall(line)]


def _table_lines(table: Table, scale: amounts.Scale | None, by_cell: bool) -> Iterator[TextLine]:
    """Each cell with the name of its row and the header of its column: "Plan: Team - Seats: 10."."""
    corner, *headers = table.headers
    if in_corner := amounts.declared_scale(corner):
        scale, corner = in_corner, corner.replace(in_corner.written, "").strip()
    for (name, *cells), written in table.rows:
        facts = [
            _labelled(header, amounts.scaled_cell(cell, [header, name], scale))
            for header, cell in zip(headers, cells, strict=True)
            if cell
        ]
        groups = facts if by_cell else map("; ".join, _grouped(facts))
        for group in list(groups) or [""]:
            text = " - ".join(filter(None, [name and _labelled(corner, name), group])).rstrip(".")
            if any(map(str.isalnum, text)):
                yield from (TextLine(part, written, "table") for part in _parts(f"{text}."))


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if label else text


def _grouped(facts: list[str]) -> list[list[str]]:
    """The facts in groups that each fit in a line."""
    groups: list[list[str]] = []
    for fact in facts:
        if not groups or sum(map(len, groups[-1])) > _LONGEST_RECORD:
            groups.append([])
        groups[-1].append(fact)
    return groups


def call_lines(turn: dict[str, Any]) -> list[TextLine]:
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
                found += [
                    TextLine(part, f"{call.get('name')}({name}={as_text(value)})") for part in _parts(text)
                ]
    return found


def call_in_words(call: dict[str, Any], *, with_arguments: bool) -> str:
    """Such as "cancel order (order id: 311)". Long arguments are left out."""
    given = call.get("arguments")
    arguments = _short_facts(given) if with_arguments and isinstance(given, dict) else []
    listed = f" ({'; '.join(_grouped(arguments)[0])})" if arguments else ""
    return plain(_words(call.get("name")) + listed)


def plain(text: str) -> str:
    """The text without Markdown's emphasis, and with dates, times and amounts as people write them."""
    text = _ISO_DATE.sub(_spelled_date, _EMPHASIS.sub("", text))
    return amounts.in_one_spelling(_ISO_TIME.sub(_spelled_time, text))


def dates(text: str) -> set[tuple[int, str]]:
    """Each day of a month that is named in English."""
    return {
        (int(day_before or day_after), (month or first_month)[:3].lower())
        for day_before, month, first_month, day_after in _DAY_AND_MONTH.findall(text)
    }


def _spelled_time(time: re.Match[str]) -> str:
    hour, minute = int(time[1]), time[2]
    # It may be a duration, so the digits stay.
    return f"{hour}:{minute}" + (f" ({hour - 12}:{minute} PM)" if hour > 12 else "")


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
    # A line may be read without those before it, so it repeats the record's first value, often its id.
    first = next(iter(record.values()), None)
    owner = first if isinstance(first, str) and len(first) <= _LONGEST_RECORD_NAME else ""
    for number, group in enumerate(_grouped(_short_facts(record))):
        start = f"{label} {owner if number else ''}".strip()
        yield (f"{start} - " if start else "") + "; ".join(group) + "."
    for name, value in record.items():
        if not _short(value):
            yield from _described(value, f"{owner} {_words(name)}".strip())


def _short_facts(record: dict[str, Any]) -> list[str]:
    return [f"{_words(name)}: {short}" for name, value in record.items() if (short := _short(value))]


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
