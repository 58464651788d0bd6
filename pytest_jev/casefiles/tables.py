"""Reads the rows of a CSV, TSV, JSON, JSON Lines or YAML file, as people and their tools save them.

The `as_` functions turn what a cell holds into a value: a list that was saved as text, a name or a label.
"""

import ast
import csv
import io
import json
import re
import warnings
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import IO, Any, NamedTuple
from unicodedata import normalize

from pytest_jev.casefiles.documents import MAX_ROW_CHARACTERS, ParseError, column_name, json_rows
from pytest_jev.core.case import Label
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

MAX_BYTES = 1_000_000_000
MAX_ROWS = 2_000_000
_TITLE_ROWS = 50
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

# Spreadsheets write TRUE and FALSE in their own language.
_YES = ("true", "yes", "y", "t", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar")
_NO = ("false", "no", "n", "f", "0", "falsch", "faux", "falso", "onwaar")
_YES_OR_NO: dict[str, Label] = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_NOTHING = ("", "-", "n/a", "na", "nan", "null")
_STRING_OR_BRACE = re.compile(r"""('(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|\})(\s+(?=['"{]))?""")
_ELIDED = re.compile(r"""['"}]\s+\.\.\.\s+['"{]""")


class Row(NamedTuple):
    line: int
    values: dict[str, Any]
    """The values by their trimmed, lower-case column name. Those of a CSV file are all text."""


class Omitted(str):
    """The empty text in a column that a short CSV row does not reach."""


class Cells(dict[str, Any]):
    """The values of a CSV row, in which nothing tells an empty text from a missing one."""


def read_rows(path: str | Path, *, wanted: Collection[str]) -> list[Row]:
    """The rows that are not empty. A CSV file's header is the line that names the most `wanted` columns."""
    path = Path(path)
    with _open(path) as file:
        try:
            rows = list(islice(_rows(file, path, set(map(column_name, wanted))), MAX_ROWS + 1))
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


def _rows(file: io.TextIOWrapper, path: Path, wanted: set[str]) -> Iterator[Row]:
    start = file.read(4096)
    file.seek(0)
    if len(start) < 4096 and not start.strip():
        return iter(())
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        from pytest_jev.casefiles.yaml_rows import yaml_rows

        return _object_rows(yaml_rows(file, wanted))
    if "json" in suffix or (start.lstrip().startswith(("[", "{")) and suffix not in (".csv", ".tsv")):
        return _object_rows(json_rows(file.read(), wanted))
    return _csv_rows(file, path, wanted)


def _object_rows(objects: Iterable[tuple[int, Any]]) -> Iterator[Row]:
    for line, row in objects:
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
        yield Row(line, values)


def _require_distinct(names: Iterable[str], line: int) -> None:
    seen = set()
    for name in filter(None, names):
        if name in seen:
            raise ParseError(line, f"There are two columns named {one_line(name, 60)!r}. Rename one.")
        seen.add(name)


def _csv_rows(file: io.TextIOWrapper, path: Path, wanted: set[str]) -> Iterator[Row]:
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
) -> Iterator[Row]:
    names = list(map(column_name, header))
    _require_distinct(names, header_line)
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
                yield Row(line, Cells((name, cell) for name, cell in pairs if name))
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
    return min(candidates, key=lambda each: (-each[0], each[1]))[1:]


def is_filled(value: Any) -> bool:
    return bool(value.strip()) if isinstance(value, str) else value is not None


def unpack(value: Any, kind: type[list[Any]] | type[dict[Any, Any]] = list) -> Any:
    """The list or dict that a text spells as JSON, Python or numpy write it. Other text stays text."""
    if not isinstance(value, str):
        return value
    text = value.strip()
    if text[:1] + text[-1:] != ("[]" if kind is list else "{}"):
        return value
    for parse in (json.loads, _python_literal):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            parsed = parse(text)
            if isinstance(parsed, kind) and all(isinstance(each, str | dict) for each in parsed):
                return parsed
    if text.startswith(("['", '["', "[{")) and _ELIDED.search(text):
        raise UsageError(
            "A list in it was cut short with '...' when it was saved. Export JSON Lines instead."
        )
    return value


def _python_literal(text: str) -> Any:
    # numpy puts no commas between the items of a list, and Python would glue such strings together.
    with_commas = _STRING_OR_BRACE.sub(lambda found: found[1] + ("," if found[2] else ""), text)
    with warnings.catch_warnings(action="ignore"):
        return ast.literal_eval(with_commas)


def as_name(value: Any) -> Any:
    """An id, a group or a tag. A data frame turns a whole number into a float if its column has gaps."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return value.strip() if isinstance(value, str) else value


def as_list(value: Any, separators: str = "") -> list[Any]:
    """One or several names or claims. A text is split at any of the `separators`."""
    value = unpack(value)
    if isinstance(value, str) and separators:
        value = re.split(f"[{separators}]", value)
    names = map(as_name, value if isinstance(value, list) else [value])
    return [str(name) if type(name) is int else name for name in names if name not in ("", None)]


def as_dict(value: Any, column: str, example: str) -> dict[str, Any]:
    value = unpack(value, dict)
    if not isinstance(value, dict):
        raise UsageError(f"{column} takes an object such as {example}, not {one_line(repr(value), 60)}.")
    return value


def as_bool(value: Any, column: str) -> bool:
    answer = _spelled(value, _YES_OR_NO)
    if answer is None:
        raise UsageError(f"{column} takes yes or no, not {one_line(repr(value), 60)}.")
    return bool(answer)


def says_nothing(value: Any) -> bool:
    """Whether a cell for a label or a number holds a mark such as "-" or "n/a"."""
    return value is None or str(value).strip().casefold() in _NOTHING


def as_number(value: Any, column: str) -> int | float:
    try:
        number = float(re.sub(r"^0,", "0.", str(value).strip()))
    except ValueError:
        raise UsageError(
            f"{column} takes a number such as 3 or 0.8, not {one_line(repr(value), 60)}."
        ) from None
    return int(number) if number.is_integer() else number


def as_label(value: Any, name: str, check: Check) -> Label | None:
    """The answer to the check that `value` spells, or None if it says that there is none."""
    label = _spelled(value, _spellings(check))
    if label is not None or says_nothing(value):
        return label
    answers = "yes or no" if check.type == "noul" else one_line(", ".join(map(str, check.options)))
    raise UsageError(
        f"The label {one_line(str(value), 60)!r} is no answer to {name}. Its answers are: {answers}. "
        "Correct it, or name the battery that it is for."
    )


def _spelled(value: Any, spellings: dict[str, Label]) -> Label | None:
    text = "" if value is None else str(value).strip()
    for spelling in (text, normalize("NFKC", text).casefold(), re.sub(r"^(\d+)[.,]0+$", r"\1", text)):
        if spelling in spellings:
            return spellings[spelling]
    return None


@lru_cache(maxsize=256)
def _spellings(check: Check) -> dict[str, Label]:
    if check.type == "noul":
        return _YES_OR_NO
    described = zip(check.question["criteria"], check.options, strict=True)
    loose = {str(text).casefold(): option for text, option in described}
    return loose | {str(option): option for option in check.options}
