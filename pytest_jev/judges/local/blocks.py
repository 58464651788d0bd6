"""Splits a text into prose, blocks of code and tables."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt

# An indented block is not taken for code, because prose in a Python string is often indented too.
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "inline"])
_LINE_BREAK = re.compile(r"\r\n?|\n")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
# In a sentence, a space follows a comma or a semicolon. In a CSV file it does not.
_SEPARATOR = re.compile(r"\||(?<=\S)\t|\t(?=.*\t)|[;,](?=\S)")
_LEAST_DELIMITED_LINES = 3
_LONGEST_DELIMITED_LINE = 2000


class Code(NamedTuple):
    text: str


class TableRow(NamedTuple):
    cells: list[str]
    written: str


class Table(NamedTuple):
    headers: list[str]
    rows: list[TableRow]


Block = str | Code | Table


def blocks(text: str) -> Iterator[Block]:
    """The parts of the text in order. Only the fences of code and the rules of tables are left out."""
    lines = _LINE_BREAK.split(text)
    done = 0
    # Parsing is slow, and most texts have neither a fence nor a table.
    tokens = _MARKDOWN.parse(text) if any(mark in text for mark in ("```", "~~~", "|")) else []
    for token in tokens:
        if token.type not in ("fence", "table_open") or token.map is None:
            continue
        start, end = token.map
        # In reStructuredText, a line of tildes underlines the heading above it.
        if token.markup.startswith("~") and not token.info and start and lines[start - 1].strip():
            continue
        yield from _prose_and_delimited(lines[done:start])
        done = end
        if token.type == "table_open":
            yield from _table(lines[start], lines[start + 2 : end], "|")
            continue
        if len(token.info.split()) > 1:
            # More than the name of a language follows the fence.
            yield token.info
        yield Code(token.content)
    yield from _prose_and_delimited(lines[done:])


def _prose_and_delimited(lines: list[str]) -> Iterator[Block]:
    """Prose, and the tables in it that are no Markdown: CSV, and cells between tabs or bars."""
    for (separator, width), group in groupby(lines, _shape):
        alike = list(group)
        if width > 1 and len(alike) >= _LEAST_DELIMITED_LINES and _is_header(alike[0], separator):
            yield from _table(alike[0], alike[1:], separator)
        else:
            yield "\n".join(alike)


def _shape(line: str) -> tuple[str, int]:
    """The first separator in the line, and the number of cells that it makes."""
    found = _SEPARATOR.search(line) if len(line) <= _LONGEST_DELIMITED_LINE else None
    return (found[0], len(_cells(line, found[0]))) if found else ("", 0)


def _is_header(line: str, separator: str) -> bool:
    """The comma in "Rent: $1,200" separates no headers, nor does the bar in "Name: Ann | Age: 30"."""
    is_in_number = separator == "," and re.search(r"\d,\d{3}(?!\d)", line)
    return not is_in_number and ": " not in line and not line.lstrip().startswith(("-", "*", "•"))


def _cells(line: str, separator: str) -> list[str]:
    if separator == "|":
        # A bar at one end only stands beside an empty cell, such as the corner of a table.
        bare = line.strip()
        cells = _CELL_BORDER.split(bare[1:-1] if bare.startswith("|") and bare.endswith("|") else bare)
    else:
        cells = next(csv.reader([line], delimiter=separator))
    return [cell.strip() for cell in cells]


def _table(header: str, lines: list[str], separator: str) -> Iterator[Block]:
    headers = _cells(header, separator)
    rows = [TableRow(_cells(line, separator), line.strip()) for line in lines]
    fitting = [row for row in rows if len(row.cells) == len(headers)]
    # A header is read with the cells under it. One that has none is read as prose, and so is a ragged row.
    yield from (name for n, name in enumerate(headers) if not any(row.cells[n] for row in fitting))
    yield Table(headers, fitting)
    yield from (row.written for row in rows if len(row.cells) != len(headers))
