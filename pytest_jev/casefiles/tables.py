"""Rows from CSV, TSV, JSON and JSON Lines, as people and their spreadsheets save them."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

MAX_BYTES = 1_000_000_000
MAX_ROWS = 2_000_000
_TITLE_ROWS = 50
_SPACE = re.compile(r"[\s\ufeff]*")
_decode = json.JSONDecoder().raw_decode


class Row(NamedTuple):
    line: int
    values: dict[str, Any]
    """By trimmed, lower-cased column name. From CSV each is text."""


class Omitted(str):
    """The empty text in a column that a short CSV row does not reach."""


class Cells(dict[str, Any]):
    """The values of a CSV row, in which nothing tells an empty text from a missing one."""


def read_rows(path: str | Path, *, wanted: Collection[str]) -> list[Row]:
    """The rows that are not empty. The header is the line that names the most `wanted` columns."""
    path, wanted = Path(path), set(map(column_name, wanted))
    data = _read(path)
    # Newlines are translated, so that a text has one key whatever system saved it.
    file = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data))
    try:
        start = file.read(4096).lstrip()
        file.seek(0)
        if not start:
            return []
        suffix = path.suffix.lower()
        if "json" in suffix or (start[0] in "[{" and suffix not in (".csv", ".tsv")):
            found = _json_rows(file.read(), path, wanted)
        else:
            found = _csv_rows(file, path, wanted)
        rows = list(islice(found, MAX_ROWS + 1))
    except UnicodeError:
        line = data.decode(file.encoding, "replace").partition("\ufffd")[0].count("\n") + 1
        raise bad_row(path, line, "This is not UTF-8 text. Save the file as UTF-8 (CSV UTF-8).") from None
    if len(rows) > MAX_ROWS:
        raise UsageError(f"{path} has more than {MAX_ROWS:,} rows, which is the limit. Split it.")
    return rows


def bad_row(path: str | Path, line: int, problem: object) -> UsageError:
    return UsageError(f"{path}, line {line}: {problem}")


@lru_cache(maxsize=1024)
def column_name(name: str) -> str:
    return name.replace("\ufeff", "").strip().lower()


def _read(path: Path) -> bytes:
    try:
        if (size := path.stat().st_size) > MAX_BYTES:
            raise UsageError(f"{path} has {size:,} bytes; the limit is {MAX_BYTES:,}. Split it.")
        data = path.read_bytes()
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UsageError(f"{path} is a workbook or an archive. Save it as CSV UTF-8.")
    return data


def _require_distinct(names: Iterable[str], path: Path, line: int) -> None:
    seen = set()
    for name in filter(None, names):
        if name in seen:
            raise bad_row(path, line, f"There are two columns named {one_line(name, 60)!r}. Rename one.")
        seen.add(name)


def _csv_rows(file: io.TextIOWrapper, path: Path, wanted: set[str]) -> Iterator[Row]:
    csv.field_size_limit(MAX_BYTES)
    line, delimiter, header = _find_header(file, path, wanted)
    names = list(map(column_name, header))
    _require_distinct(names, path, line)
    file.seek(0)
    padded = any(cell.startswith(" ") for cell in header)
    reader = csv.reader(islice(file, line, None), delimiter=delimiter, skipinitialspace=padded, strict=True)
    start = line + 1
    try:
        for cells in reader:
            if "".join(cells[len(names) :]).strip():
                problem = f"It has {len(cells)} cells, and the header has {len(names)}."
                raise bad_row(path, start, f"{problem} Put quotes around a text that holds {delimiter!r}.")
            # Files that were joined repeat their header.
            repeated = len(cells) > 1 and cells[1:] == header[1:] and column_name(cells[0]) == names[0]
            # In a single column, "" is a blank text, unlike a line with nothing on it.
            if (any(map(str.strip, cells)) and not repeated) or len(cells) == len(names) == 1:
                pairs = zip_longest(names, cells, fillvalue=Omitted())
                yield Row(start, Cells(pair for pair in pairs if pair[0]))
            start = line + reader.line_num + 1
    except csv.Error as error:
        advice = 'Close each quoted text, and write a quote inside it as "".'
        raise bad_row(path, start, f"The quotes do not match ({error}). {advice}") from None


def _find_header(file: io.TextIOWrapper, path: Path, wanted: set[str]) -> tuple[int, str, list[str]]:
    """The line on which the header ends, its delimiter and its cells."""
    top = list(islice(file, _TITLE_ROWS))
    candidates = []
    for delimiter in ",;\t|":
        reader = csv.reader(top, delimiter=delimiter)
        with suppress(csv.Error):
            for cells in reader:
                cells = [re.sub(r'^( +)"(.*)"$', r"\1\2", cell) for cell in cells]
                if named := len(wanted.intersection(map(column_name, cells))):
                    candidates.append((named, reader.line_num, delimiter, cells))
    if not candidates:
        first = one_line(next(filter(str.strip, top), ""), 80)
        raise UsageError(
            f"{path} has no header that names any of these columns: {', '.join(sorted(wanted))}. "
            f"It starts with {first!r}."
        )
    return min(candidates, key=lambda each: (-each[0], each[1]))[1:]


def _json_rows(text: str, path: Path, wanted: set[str]) -> Iterator[Row]:
    line, counted = 1, 0
    try:
        for position, value in _json_values(text, wanted):
            line, counted = line + text.count("\n", counted, position), position
            if value is not None and not isinstance(value, dict):
                raise bad_row(path, line, f"A row must be a JSON object, not {one_line(repr(value), 60)}.")
            # pandas writes an empty row as nulls.
            if value and (len(value) == 1 or any(each is not None for each in value.values())):
                # Python writes a missing value from a data frame as NaN, the one value unequal to itself.
                values = {column_name(name): each if each == each else None for name, each in value.items()}
                if len(values) < len(value):
                    _require_distinct(map(column_name, value), path, line)
                yield Row(line, values)
    except json.JSONDecodeError as error:
        # A row that was cut short is only noticed where the next one starts.
        cut = error.colno == 1 and error.lineno > 1 and text[error.pos : error.pos + 1] in ("{", "")
        line = text.count("\n", 0, len(text[: error.pos].rstrip())) + 1 if cut else error.lineno
        raise bad_row(path, line, f"This is not JSON ({error.msg.removesuffix(' at')}).") from None
    except (RecursionError, ValueError):
        raise UsageError(f"{path} nests too deeply, or holds an endless number, after line {line}.") from None


def _json_values(text: str, wanted: set[str]) -> Iterator[tuple[int, Any]]:
    """Each row with its position: from a list, one after another, or from a list inside one object."""
    position = first = _skip(text, 0)
    while position < len(text):
        if text[position] == "[":
            position += 1
            while text[(position := _skip(text, position)) : position + 1] != "]":
                value, end = _decode(text, position)
                yield position, value
                position = _skip(text, end, ",")
            end = position + 1
        else:
            value, end = _decode(text, position)
            alone = position == first and _skip(text, end) == len(text)
            if alone and (name := _wrapped(value, wanted)):
                inner = re.search(rf'"{re.escape(name)}"\s*:\s*\[', text)
                position = inner.end() if inner else position
                for row in value[name]:
                    yield (position := _skip(text, position)), row
                    position = _skip(text, _decode(text, position)[1], ",") if inner else position
            else:
                yield position, value
        position = _skip(text, end, ",")


def _wrapped(value: Any, wanted: set[str]) -> str | None:
    """The member that holds the rows, as "cases" in {"cases": [...]}."""
    if not isinstance(value, dict):
        return None
    lists = [
        name
        for name, rows in value.items()
        if isinstance(rows, list) and column_name(name) not in wanted
        if all(isinstance(row, dict) and not wanted.isdisjoint(map(column_name, row)) for row in rows[:1])
        if rows or wanted.isdisjoint(map(column_name, value))
    ]
    return lists[0] if len(lists) == 1 and "output" not in map(column_name, value) else None


def _skip(text: str, position: int, separator: str | None = None) -> int:
    """Past white space and, if it is there, the separator."""
    space = _SPACE.match(text, position)
    position = space.end() if space else position
    return _skip(text, position + 1) if text[position : position + 1] == separator else position
