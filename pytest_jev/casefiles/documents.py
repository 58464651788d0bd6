"""Finds the rows in a document that is one mapping: in sections at any depth, by id, or stored by columns."""

import json
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from pytest_jev.core.case import MAX_CHARACTERS

MAX_ROW_CHARACTERS = 4 * MAX_CHARACTERS
"""The longest row of a file. It is more than a case may hold, since a row may have unused columns."""
METADATA = frozenset({"metadata", "additional_metadata", "meta", "schema"})
"""Whatever stands under these names describes the data, and is no row and no check."""
REMOVE_FENCE = "Delete the lines with ``` around it."
_LAST_COMMA = re.compile(r",\s*[]}]")
_JSON_ADVICE = {
    "```": REMOVE_FENCE,
    r"//|/\*|#": "Delete the comment, as JSON has none.",
    r"['\u2018-\u201e]": 'Put plain double quotes (") around names and texts.',
    r"\s*\Z": "The file ends too early. Was it cut short?",
}
"""What to do, by the text at which the parser stopped."""

Beside = tuple[tuple[str, Any, str], ...]
"""The members of a document that hold no rows, outermost first: each name, value and the rows' section."""


class Keys(NamedTuple):
    """The columns that are `wanted` at all, and those of which a row must have one, such as its input."""

    wanted: set[str]
    essential: set[str]


class Found(NamedTuple):
    line: int
    row: Any
    beside: Beside = ()


class Section(NamedTuple):
    """The `rows` of one list or mapping, the `holder`, by their position or key there."""

    name: str
    holder: Any
    rows: dict[Any, Any]
    beside: Beside = ()


class UnquotedNumber(str):
    """A number such as 89.50 in YAML. It is text, so that it keeps its spelling, unless data is compared."""


class ParseError(Exception):
    """What is wrong at a line of a file. `read_rows` adds the file's name."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line

    @classmethod
    def too_long(cls, line: int) -> "ParseError":
        return cls(line, f"The row has more than {MAX_ROW_CHARACTERS:,} characters, which is the limit.")

    @classmethod
    def not_json(cls, line: int, error: json.JSONDecodeError) -> "ParseError":
        # The parser points to the start of a text that never ends.
        position = len(error.doc) if error.msg.startswith("Unterminated") else error.pos
        fitting = (text for sign, text in _JSON_ADVICE.items() if re.compile(sign).match(error.doc, position))
        advice = next(fitting, "")
        # Some versions of Python point to the comma, and others to the bracket.
        comma = _LAST_COMMA.match(error.doc, error.doc.rfind(",", 0, position + 1))
        if comma and comma.end() > position:
            advice = "Delete the comma before the closing bracket."
        return cls(line, f"This is not JSON ({error.msg.removesuffix(' at')}). {advice}".rstrip())


@lru_cache(maxsize=1024)
def column_name(name: str) -> str:
    return name.replace("\ufeff", "").strip().lower()


def sections(document: dict[str, Any], keys: Keys, reused: Collection[int] = ()) -> list[Section]:
    """All rows of a document. `reused` has the `id` of each list or mapping that a YAML alias names."""
    if "output" not in map(column_name, document):
        # A row may have members that look like rows, but it lists none.
        found = list(_sections(document, keys, reused, (), (), only_lists=_has(document, keys.essential)))
        if found:
            return found
        holds_data = any(value and isinstance(value, list | dict) for value in document.values())
        if [] in document.values() and not holds_data and not _has(document, keys.wanted):
            return []
    rows = _table_rows(document, keys.wanted)
    if rows is None:
        return [Section("", None, {0: document})]
    is_by_id = not _has(document, keys.wanted) and len(rows) == len(document)
    return [Section("", document, dict(zip(document, rows, strict=True) if is_by_id else enumerate(rows)))]


def _sections(
    mapping: dict[str, Any],
    keys: Keys,
    reused: Collection[int],
    path: tuple[str, ...],
    outer: Beside,
    *,
    only_lists: bool = False,
) -> Iterator[Section]:
    lists = [name for name, value in mapping.items() if _lists_rows(name, value, keys)]
    members = {} if only_lists else {name: each for name, each in mapping.items() if isinstance(each, dict)}
    members = {name: each for name, each in members.items() if column_name(name) not in METADATA}
    if lists:
        # Beside a list of rows, a mapping with an anchor holds what some of those rows have in common.
        members = {name: each for name, each in members.items() if id(each) not in reused}
    rows = [name for name, each in members.items() if _has(each, keys.essential)]
    nested = [name for name, each in members.items() if _holds_rows(each, keys)]
    holders = {*lists, *rows, *nested}
    if not holders:
        return
    section = next(name for name in mapping if name in holders)
    beside = outer + tuple(
        (name, value, section)
        for name, value in mapping.items()
        if name not in holders and (id(value) not in reused or column_name(name) in keys.wanted)
    )
    # The keys of a mapping name its rows, unless they are just their positions.
    by_id = {
        name: members[name] if name.isdigit() else {"id": "/".join((*path, name)), **members[name]}
        for name in rows
    }
    if by_id:
        yield Section("", mapping, by_id, beside)
    for name in lists:
        yield Section(name, mapping[name], dict(enumerate(mapping[name])), beside)
    for name in nested:
        yield from _sections(members[name], keys, reused, (*path, name), beside)


def _lists_rows(name: str, value: Any, keys: Keys) -> bool:
    """A row with no essential column counts here, so that its error can name what it lacks."""
    if not isinstance(value, list) or column_name(name) in keys.wanted or column_name(name) in METADATA:
        return False
    return bool(value) and (_has(value[0], keys.wanted) or any(_has(each, keys.essential) for each in value))


def _holds_rows(mapping: dict[str, Any], keys: Keys) -> bool:
    return not _has(mapping, keys.essential) and any(
        _lists_rows(name, each, keys)
        or (isinstance(each, dict) and (_has(each, keys.essential) or _holds_rows(each, keys)))
        for name, each in mapping.items()
        if column_name(name) not in METADATA
    )


def _table_rows(document: dict[str, Any], wanted: set[str]) -> list[dict[str, Any]] | None:
    """The rows of a table that is stored by columns or by index, as pandas does. None for a single row."""
    if not document:
        return None
    members = list(document.values())
    if {"columns", "data"} <= document.keys() <= {"columns", "data", "index"}:
        return _split_rows(document["columns"], document["data"])
    if not _has(document, wanted):
        if not all(_has(member, wanted) for member in members):
            return None
        return [row if key.isdigit() else {"id": key, **row} for key, row in document.items()]
    if all(isinstance(member, dict) and member.keys() == members[0].keys() for member in members):
        # One case that holds chat messages, or just a structured output, has the same shape.
        is_one_case = "role" in members[0] or (len(members) == 1 and not "".join(members[0]).isdigit())
        return None if is_one_case else _indexed_rows(document)
    are_columns = all(isinstance(member, list) and not _is_chat(member) for member in members)
    # The turns of one conversation may be plain texts, whereas a column of conversations holds lists.
    are_columns = are_columns and all(isinstance(each, list | None) for each in document.get("turns", ()))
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


def _has(value: Any, columns: set[str]) -> bool:
    return isinstance(value, dict) and not columns.isdisjoint(map(column_name, value))


def _is_chat(values: list[Any]) -> bool:
    return any(isinstance(value, dict) and "role" in value for value in values)
