"""A report as paragraphs, tables and figures, written once and shown as text, Markdown or HTML."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape as escape_html
from typing import NamedTuple, Protocol

from pytest_jev.core.text import one_line

_SYNTAX = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")
# Hosts link these even when they are escaped, and a mention would notify a stranger.
_LINKED = re.compile(r"(?<=[@#])(?=\w)|(?<=:)(?=//|[a-z_+-]+:)|(?<=\bwww)(?=\.)", re.IGNORECASE)


def escape(text: str, limit: int = 200) -> str:
    """Users' text on one line, with no markup, link or mention."""
    return _LINKED.sub("&#8288;", _SYNTAX.sub(r"\\\g<0>", one_line(text, limit)))


def markdown_table(rows: Iterable[Sequence[str]], headers: Sequence[str]) -> str:
    """The cells must be escaped already."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (headers, ["---"] * len(headers), *rows))


def table(rows: Iterable[Sequence[object]], headers: Sequence[str]) -> str:
    from tabulate import tabulate

    return tabulate(list(rows), headers, disable_numparse=True)


class Section(Protocol):
    @property
    def title(self) -> str: ...

    def text(self) -> str:
        """For the terminal."""
        ...

    def markdown(self) -> str: ...

    def html(self) -> str:
        """A fragment with users' text escaped, and with no script or outside request."""
        ...


_CELL, _PARAGRAPH, _WIDTH = 120, 2000, 110
_ROWS = 10
"""In the terminal and in Markdown, for a table that may be cut."""


class Heading(NamedTuple):
    text: str


class Table(NamedTuple):
    """One with a `caption` is a list of cases or slices, which is cut short outside HTML."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    total: int = 0


class Figure(NamedTuple):
    svg: str
    caption: str


Block = str | Heading | Table | Figure


@dataclass(frozen=True)
class Document:
    """A Section. Every text in it is raw, and is escaped as it is shown."""

    title: str
    blocks: Sequence[Block]

    def text(self) -> str:
        return "\n".join(self._text()).replace("\n\n\n", "\n\n").strip()

    def markdown(self) -> str:
        return "\n\n".join(self._markdown())

    def html(self) -> str:
        return "\n".join(map(_html, self.blocks))

    def _text(self) -> Iterator[str]:
        for block in self.blocks:
            if isinstance(block, str):
                # Made safe again after wrapping, which could bring a CI command to the start of a line.
                lines = textwrap.wrap(one_line(block, _PARAGRAPH), _WIDTH, break_on_hyphens=False)
                yield "\n  ".join(one_line(line, _PARAGRAPH) for line in lines)
            elif isinstance(block, Heading):
                yield f"\n== {one_line(block.text)} =="
            elif isinstance(block, Table):
                rows, caption = _cut(block, _ROWS)
                cells = ([one_line(cell, 60) for cell in row] for row in rows)
                shown = table(cells, [one_line(header, 60) for header in block.headers])
                yield "\n".join(["", *([one_line(caption)] if caption else []), shown, ""])

    def _markdown(self) -> Iterator[str]:
        for block in self.blocks:
            if isinstance(block, str):
                yield escape(block, _PARAGRAPH)
            elif isinstance(block, Heading):
                yield f"#### {escape(block.text)}"
            elif isinstance(block, Table):
                rows, caption = _cut(block, _ROWS)
                yield from [escape(caption)] if caption else []
                cells = ([escape(cell, _CELL) for cell in row] for row in rows)
                yield markdown_table(cells, list(map(escape, block.headers)))


def _cut(block: Table, most: int) -> tuple[Sequence[Sequence[str]], str]:
    if not block.caption:
        return block.rows, ""
    rows, total = block.rows[:most], block.total or len(block.rows)
    return rows, f"{block.caption} ({f'{len(rows)} of ' if len(rows) < total else ''}{total:,})"


def _html(block: Block) -> str:
    def tagged(tag: str, text: str, limit: int = _PARAGRAPH) -> str:
        return f"<{tag}>{escape_html(one_line(text, limit))}</{tag}>"

    if isinstance(block, str):
        return tagged("p", block)
    if isinstance(block, Heading):
        return tagged("h3", block.text)
    if isinstance(block, Figure):
        return f"<figure>{block.svg}{tagged('figcaption', block.caption)}</figure>"
    rows, caption = _cut(block, len(block.rows))
    head = "".join(tagged("th", header) for header in block.headers)
    body = "".join(f"<tr>{''.join(tagged('td', cell, 240) for cell in row)}</tr>" for row in rows)
    shown = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    opened = " open" if len(rows) <= _ROWS else ""
    return f"<details{opened}>{tagged('summary', caption)}{shown}</details>" if caption else shown
