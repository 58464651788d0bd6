"""Finds the rows in JSON, and in any other document that holds a whole table as one object."""

import json
import re
from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import Any

from pytest_jev.core.case import FIELDS, MAX_CHARACTERS

MAX_ROW_CHARACTERS = 4 * MAX_CHARACTERS
"""The longest row of a file. It is more than a case may hold, since a row may have unused columns."""
_CHECKS = ("holds", "lacks", "expect", "must_pass")
_SPACE = re.compile(r"[\s\ufeff]*")
_decode = json.JSONDecoder().raw_decode


class ParseError(Exception):
    """What is wrong at a line of a file. `read_rows` adds the file's name."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line

    @classmethod
    def too_long(cls, line: int) -> "ParseError":
        return cls(line, f"The row has more than {MAX_ROW_CHARACTERS:,} characters, which is the limit.")


@lru_cache(maxsize=1024)
def column_name(name: str) -> str:
    return name.replace("\ufeff", "").strip().lower()


def json_rows(text: str, wanted: set[str]) -> Iterator[tuple[int, Any]]:
    """Each row with its line: from a list, from one object after another, or from inside a single object."""
    line = 1
    counted = 0
    try:
        for start, end, value in _json_values(text, wanted):
            line += text.count("\n", counted, start)
            counted = start
            if end - start > MAX_ROW_CHARACTERS:
                raise ParseError.too_long(line)
            yield line, value
    except json.JSONDecodeError as error:
        line = error.lineno
        # A row that was cut short is only noticed where the next one starts.
        if error.colno == 1 and line > 1 and text[error.pos : error.pos + 1] in ("{", ""):
            line = text.count("\n", 0, len(text[: error.pos].rstrip())) + 1
        raise ParseError(line, f"This is not JSON ({error.msg.removesuffix(' at')}).") from None
    except (RecursionError, ValueError):
        raise ParseError(line, "What follows nests too deeply, or holds an endless number.") from None


def member_with_rows(document: Any, wanted: set[str]) -> str | None:
    """The name of the member that lists the rows, such as "cases" in {"cases": [...]}."""
    if not isinstance(document, dict) or "output" in map(column_name, document):
        return None
    names: list[str] = []
    for name, rows in document.items():
        if not isinstance(rows, list) or column_name(name) in wanted:
            continue
        if _is_row(rows[0], wanted) if rows else not _is_row(document, wanted):
            names.append(name)
    if len(names) != 1:
        return None
    in_rows = {key for row in document[names[0]] if isinstance(row, dict) for key in row}
    for name, value in document.items():
        # A block of defaults is fine where the rows take it in, as YAML's anchors do.
        defaults = (
            [key for key in value if key in _CHECKS and key not in in_rows] if type(value) is dict else []
        )
        if defaults or (value and column_name(name) in (*FIELDS, *_CHECKS)):
            raise ParseError(1, f"{name!r} stands beside {names[0]!r}, in no row. Put it into each row.")
    return names[0]


def table_rows(document: Any, wanted: set[str]) -> list[dict[str, Any]] | None:
    """The rows of a table that is stored by columns or by index, as pandas does. None for a single row."""
    if not isinstance(document, dict) or not document:
        return None
    members = list(document.values())
    if {"columns", "data"} <= document.keys() <= {"columns", "data", "index"}:
        return _split_rows(document["columns"], document["data"])
    if not _is_row(document, wanted):
        if not all(_is_row(member, wanted) for member in members):
            return None
        # The keys of a mapping name its rows, unless they are just their positions.
        return [row if key.isdigit() else {"id": key, **row} for key, row in document.items()]
    if all(isinstance(member, dict) and member.keys() == members[0].keys() for member in members):
        # One case that holds chat messages, or just a structured output, has the same shape.
        is_one_case = "role" in members[0] or (len(members) == 1 and not "".join(members[0]).isdigit())
        return None if is_one_case else _indexed_rows(document)
    are_columns = all(isinstance(member, list) and not _is_chat(member) for member in members)
    if are_columns and len(set(map(len, members))) == 1:
        return [_row_at(document, position) for position in range(len(members[0]))]
    return None


def _indexed_rows(columns: dict[str, Any]) -> list[dict[str, Any]]:
    """pandas keys each column by the frame's index, which is a number unless the user chose another."""
    index = list(next(iter(columns.values())))
    if any(key.isdigit() for key in index):
        return [_row_at(columns, key) for key in index]
    raise ParseError(
        1,
        "This could be one case with structured fields, or a table stored by columns. Put [ ] around "
        "one case, or save a table with orient='records'.",
    )


def _row_at(columns: dict[str, Any], index: str | int) -> dict[str, Any]:
    return {name: column[index] for name, column in columns.items()}


def _split_rows(names: Any, rows: Any) -> list[dict[str, Any]]:
    try:
        return [dict(zip(map(str, names), row, strict=True)) for row in rows]
    except (TypeError, ValueError):
        raise ParseError(1, "Each row of 'data' must be a list with a value for each of 'columns'.") from None


def _is_row(value: Any, wanted: set[str]) -> bool:
    return isinstance(value, dict) and not wanted.isdisjoint(map(column_name, value))


def _is_chat(values: list[Any]) -> bool:
    return any(isinstance(value, dict) and "role" in value for value in values)


def _json_values(text: str, wanted: set[str]) -> Iterator[tuple[int, int, Any]]:
    """Each row with the positions at which it starts and ends."""
    position = first = _skip(text, 0)
    while position < len(text):
        if text[position] == "[":
            end = yield from _list_values(text, position + 1)
        else:
            value, end = _decode(text, position)
            if position == first and _skip(text, end) == len(text):
                yield from _single_object(text, position, value, wanted)
            else:
                yield position, end, value
        position = _skip(text, end, ",")


def _list_values(text: str, position: int) -> Generator[tuple[int, int, Any], None, int]:
    """The values of the list whose content starts at `position`. Returns where the list ends."""
    position = _skip(text, position)
    while not text.startswith("]", position):
        value, end = _decode(text, position)
        yield position, end, value
        position = _skip(text, end, ",")
    return position + 1


def _single_object(text: str, start: int, value: Any, wanted: set[str]) -> Iterator[tuple[int, int, Any]]:
    name = member_with_rows(value, wanted)
    rows = table_rows(value, wanted) if name is None else value[name]
    if rows is None:
        yield start, len(text), value
        return
    # Reading the list once more gives each row its own line.
    opening = name and re.search(rf'"{re.escape(name)}"\s*:\s*\[', text)
    located = list(_list_values(text, opening.end())) if opening else []
    if len(located) != len(rows):
        located = [(start, start, None)] * len(rows)
    for (row_start, row_end, _), row in zip(located, rows, strict=True):
        yield row_start, row_end, row


def _skip(text: str, position: int, separator: str | None = None) -> int:
    """The position after white space and, if it is there, the separator."""
    space = _SPACE.match(text, position)
    position = space.end() if space else position
    return _skip(text, position + 1) if text[position : position + 1] == separator else position
