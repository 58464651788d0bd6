"""Reads the rows of a JSON or JSON Lines file, with their lines."""

import json
import re
from collections import Counter
from collections.abc import Generator, Iterator
from typing import Any

from pytest_jev.casefiles.documents import MAX_ROW_CHARACTERS, Beside, Found, Keys, ParseError, sections
from pytest_jev.core.text import one_line

_SPACE = re.compile(r"[\s\ufeff]*")

_Located = tuple[int, int, Any, Beside]
"""The positions at which a row starts and ends, the row, and what stands beside it."""


def json_rows(text: str, keys: Keys) -> Iterator[Found]:
    """Each row with its line: from a list, from one object after another, or from inside a single object."""
    line = 1
    counted = 0
    try:
        for start, end, value, beside in _json_values(text, keys):
            line += text.count("\n", counted, start)
            counted = start
            if end - start > MAX_ROW_CHARACTERS:
                raise ParseError.too_long(line)
            yield Found(line, value, beside)
    except json.JSONDecodeError as error:
        line = error.lineno
        # A row that was cut short is only noticed where the next one starts.
        if error.colno == 1 and line > 1 and text[error.pos : error.pos + 1] in ("{", ""):
            line = text.count("\n", 0, len(text[: error.pos].rstrip())) + 1
        raise ParseError.not_json(line, error) from None
    except (RecursionError, ValueError):
        raise ParseError(line, "What follows nests too deeply, or holds an endless number.") from None


def is_one_value(text: str) -> bool:
    """Whether a text that `json_rows` has read is one list or object, and not JSON Lines."""
    try:
        return _skip(text, _DECODER.raw_decode(text, _skip(text, 0))[1]) == len(text)
    except ValueError:
        return False


def end_of_rows(text: str, count: int) -> int | None:
    """The position of the "]" after all `count` rows of a text that `json_rows` has read, if there is one."""
    position = _skip(text, 0)
    if text.startswith("[", position):
        return text.rindex("]") if text.rstrip().endswith("]") else None
    closing = None
    if text.startswith("{", position) and is_one_value(text):
        position = _skip(text, position + 1)
        while text[position] != "}":
            _, end = _decode(text, position)
            value, end = _decode(text, _skip(text, end, ":"))
            if isinstance(value, list) and [type(each) for each in value] == [dict] * count:
                closing = end - 1
            position = _skip(text, end, ",")
    return closing


def _json_values(text: str, keys: Keys) -> Iterator[_Located]:
    """Each row with the positions at which it starts and ends."""
    position = first = _skip(text, 0)
    while position < len(text):
        if text[position] == "[":
            end = yield from _list_values(text, position + 1)
        else:
            value, end = _decode(text, position)
            if position == first and _skip(text, end) == len(text) and isinstance(value, dict):
                yield from _single_object(text, position, value, keys)
            else:
                yield position, end, value, ()
        position = _skip(text, end, ",")


def _list_values(text: str, position: int) -> Generator[_Located, None, int]:
    """The values of the list whose content starts at `position`. Returns where the list ends."""
    position = _skip(text, position)
    while not text.startswith("]", position):
        value, end = _decode(text, position)
        yield position, end, value, ()
        position = _skip(text, end, ",")
    return position + 1


def _single_object(text: str, start: int, value: Any, keys: Keys) -> Iterator[_Located]:
    for section in sections(value, keys):
        # Reading a list once more gives each row its own line.
        opening = re.compile(rf'"{re.escape(section.name)}"\s*:\s*\[').search(text, start)
        located = list(_list_values(text, opening.end())) if opening and section.name else []
        if len(located) != len(section.rows):
            end = len(text) if section.holder is None else start
            located = [(start, end, None, ())] * len(section.rows)
        for (row_start, row_end, *_), row in zip(located, section.rows.values(), strict=True):
            yield row_start, row_end, row, section.beside
            start = row_start


def _skip(text: str, position: int, separator: str | None = None) -> int:
    """The position after white space and, if it is there, the separator."""
    space = _SPACE.match(text, position)
    position = space.end() if space else position
    return _skip(text, position + 1) if text[position : position + 1] == separator else position


def _decode(text: str, position: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, position)
    except KeyError as error:
        problem = f"{one_line(error.args[0], 60)!r} is given twice in one object. Keep one."
        raise ParseError(text.count("\n", 0, position) + 1, problem) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Raises KeyError for a repeated key, of which `json` would silently keep the last value."""
    members = dict(pairs)
    if len(members) < len(pairs):
        raise KeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return members


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
