"""Reads the rows of a CSV, TSV, JSON, JSON Lines or YAML file, as people and their tools save them."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice, zip_longest
from pathlib import Path
from typing import IO, Any, NamedTuple

from pytest_jev.casefiles.documents import MAX_ROW_CHARACTERS, Beside, Found, Keys, ParseError, column_name
from pytest_jev.casefiles.json_rows import json_rows
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

MAX_BYTES = 1_000_000_000
MAX_ROWS = 2_000_000
_TITLE_ROWS = 50
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_GZIP_START = b"\x1f\x8b"


class Record(NamedTuple):
    """A row as its file has it."""

    line: int
    values: dict[str, Any]
    """The values by their trimmed, lower-case column name. Those of a CSV file are all text."""
    beside: Beside = ()
    """What stands beside the list that holds the row, such as a dataset's name or a setting."""


class Omitted(str):
    """The empty text in a column that a short CSV row does not reach."""


class Cells(dict[str, Any]):
    """The values of a CSV row, in which nothing tells an empty text from a missing one."""


def read_rows(path: str | Path, *, wanted: Collection[str], essential: Collection[str] = ()) -> list[Record]:
    """The rows that are not empty. A CSV file's header is the line that names the most `wanted` columns.

    A mapping inside another one is a row only if it has one of the `essential` columns.
    """
    path = Path(path)
    keys = Keys(wanted=set(map(column_name, wanted)), essential=set(map(column_name, essential)))
    with _open(path) as file:
        try:
            rows = list(islice(_rows(file, path, keys), MAX_ROWS + 1))
        except ParseError as error:
            raise bad_row(path, error.line, error) from None
        except UnicodeError:
            problem = "This is not UTF-8 text. Save the file as UTF-8 (CSV UTF-8)."
            raise bad_row(path, _first_undecodable_line(file), problem) from None
    if len(rows) > MAX_ROWS:
        raise UsageError(f"{path} has more than {MAX_ROWS:,} rows, which is the limit. Split it.")
    return rows


def bad_row(path: str | Path, line: int, problem: object) -> UsageError:
    return UsageError(f"{path}, line {line}: {problem}")


@contextmanager
def _open(path: Path) -> Iterator[io.TextIOWrapper]:
    try:
        with path.open("rb") as opened:
            # A pipe can be read only once.
            binary: IO[bytes] = opened if opened.seekable() else io.BytesIO(opened.read(MAX_BYTES + 1))
            size = binary.seek(0, io.SEEK_END)
            if size > MAX_BYTES:
                raise UsageError(f"{path} has {size:,} bytes; the limit is {MAX_BYTES:,}. Split it.")
            binary.seek(0)
            start = binary.read(4)
            if start in _WORKBOOK_STARTS:
                raise UsageError(f"{path} is a workbook or an archive. Save it as CSV UTF-8.")
            if start.startswith(_GZIP_START):
                raise UsageError(f"{path} is compressed. Unpack it first, as with gunzip.")
            binary.seek(0)
            # Newlines are translated, so that a text has one key whatever system saved it.
            with io.TextIOWrapper(binary, json.detect_encoding(start)) as file:
                yield file
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None


def _first_undecodable_line(file: io.TextIOWrapper) -> int:
    file.seek(0)
    file.reconfigure(errors="replace")
    return next((number for number, line in enumerate(file, 1) if "\ufffd" in line), 1)


def _rows(file: io.TextIOWrapper, path: Path, keys: Keys) -> Iterator[Record]:
    start = file.read(4096)
    file.seek(0)
    if len(start) < 4096 and not start.strip():
        return iter(())
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        from pytest_jev.casefiles.yaml_rows import yaml_rows

        return _object_rows(yaml_rows(file, keys))
    if "json" in suffix or (start.lstrip().startswith(("[", "{")) and suffix not in (".csv", ".tsv")):
        return _object_rows(json_rows(file.read(), keys))
    return _csv_rows(file, path, keys.wanted)


def _object_rows(objects: Iterable[Found]) -> Iterator[Record]:
    for line, row, beside in objects:
        if row is None:
            continue
        if not isinstance(row, dict):
            found = one_line(repr(row), 60)
            raise ParseError(line, f"A row must be a JSON object or a YAML mapping, not {found}.")
        # pandas writes an empty row as nulls.
        if len(row) != 1 and all(value is None for value in row.values()):
            continue
        # Python writes a missing value from a data frame as NaN, the one value that is unequal to itself.
        values = {column_name(name): value if value == value else None for name, value in row.items()}
        if len(values) < len(row):
            _require_distinct(map(column_name, row), line)
        yield Record(line, values, beside)


def _require_distinct(names: Iterable[str], line: int) -> None:
    seen = set()
    for name in filter(None, names):
        if name in seen:
            raise ParseError(line, f"There are two columns named {one_line(name, 60)!r}. Rename one.")
        seen.add(name)


def _csv_rows(file: io.TextIOWrapper, path: Path, wanted: set[str]) -> Iterator[Record]:
    # The limit belongs to the whole process, which may be the user's test run.
    earlier_limit = csv.field_size_limit(MAX_ROW_CHARACTERS)
    try:
        header_line, delimiter, header = _find_header(file, path, wanted)
        file.seek(0)
        yield from _below_header(file, header_line, delimiter, header)
    finally:
        csv.field_size_limit(earlier_limit)


def _below_header(
    file: io.TextIOWrapper, header_line: int, delimiter: str, header: list[str]
) -> Iterator[Record]:
    names = list(map(column_name, header))
    _require_distinct(names, header_line)
    # A column with no name is still listed if it is unused. The first is where pandas puts its index.
    names[1:] = [name or f"column {number}" for number, name in enumerate(names[1:], 2)]
    padded = any(cell.startswith(" ") for cell in header)
    lines = islice(_lines(file), header_line, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=padded, strict=True)
    line = header_line + 1
    try:
        for cells in reader:
            if "".join(cells[len(names) :]).strip():
                problem = f"It has {len(cells)} cells, and the header has {len(names)}."
                raise ParseError(line, f"{problem} Put quotes around a text that holds {delimiter!r}.")
            # Files that were joined repeat their header.
            is_header = len(cells) > 1 and cells[1:] == header[1:] and column_name(cells[0]) == names[0]
            # In a single column, "" is a blank text, unlike a line with nothing on it.
            is_lone_cell = len(cells) == len(names) == 1
            if is_lone_cell or (any(map(str.strip, cells)) and not is_header):
                pairs = zip_longest(names, cells, fillvalue=Omitted())
                yield Record(line, Cells((name, cell) for name, cell in pairs if name))
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise ParseError.too_long(line) from None
        advice = 'Close each quoted text, and write a quote inside it as "".'
        raise ParseError(line, f"The quotes do not match ({error}). {advice}") from None


def _lines(file: io.TextIOWrapper) -> Iterator[str]:
    """The file's lines. One that is past the limit is refused before all of it is in memory."""
    for number, line in enumerate(iter(lambda: file.readline(MAX_ROW_CHARACTERS), ""), 1):
        if len(line) == MAX_ROW_CHARACTERS:
            raise ParseError.too_long(number)
        yield line


def _find_header(file: io.TextIOWrapper, path: Path, wanted: set[str]) -> tuple[int, str, list[str]]:
    """The line on which the header ends, its delimiter and its cells."""
    top = list(islice(_lines(file), _TITLE_ROWS))
    candidates = []
    for delimiter in ",;\t|":
        reader = csv.reader(top, delimiter=delimiter)
        with suppress(csv.Error):
            for cells in reader:
                cells = [re.sub(r'^( +)"(.*)"$', r"\1\2", cell) for cell in cells]
                named = len(wanted.intersection(column_name(cell[:200]) for cell in cells))
                if named:
                    candidates.append((named, reader.line_num, delimiter, cells))
    if not candidates:
        first = one_line(next(filter(str.strip, top), ""), 80)
        # Any of the names would do, and the shortest are the plainest.
        names = ", ".join(sorted(sorted(wanted, key=lambda name: (len(name), name))[:12]))
        raise UsageError(
            f"{path} has no header that names a known column, such as {names}. It starts with {first!r}."
        )
    _, line, delimiter, cells = min(candidates, key=lambda each: (-each[0], each[1]))
    for named, earlier, its_delimiter, its_cells in candidates:
        # A title may hold one known name among other words, and may head groups of columns.
        is_header = its_delimiter == delimiter and named >= min(2, len(list(filter(str.strip, its_cells))))
        if is_header and any(text.strip(f" \n{delimiter}") for text in top[earlier : line - 1]):
            raise ParseError(earlier, f"This is a header, and so is line {line}. Keep one table in a file.")
    return line, delimiter, cells
