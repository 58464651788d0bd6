"""A report as a list of blocks, written once and shown as terminal text, Markdown or HTML.

Every text in a block is raw. It is escaped as it is shown, so users' text stays text in all three forms.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape as escape_html
from typing import Literal, NamedTuple, Protocol

from pytest_jev.core.text import one_line
from pytest_jev.reports.inline import (
    Inline,
    Marked,
    escape,
    inline_html,
    inline_markdown,
    inline_text,
    unlinked,
)

Tone = Literal["pass", "fail", "review"]
Colour = Literal["red", "yellow", "green"] | None
_COLOURS: dict[Tone, Colour] = {"pass": "green", "fail": "red", "review": "yellow"}
_SIGNS: dict[Tone, str] = {"pass": "\u2705", "fail": "\u274c", "review": "\u26a0\ufe0f"}

_WIDTH = 110
_LONGEST_PARAGRAPH = 2000
_ROWS = 10
"""How much of a list of cases the terminal and Markdown show."""


class Line(NamedTuple):
    """One line for the terminal."""

    text: str
    colour: Colour = None


class Section(Protocol):
    """What a report can hold beside the run itself."""

    @property
    def title(self) -> str: ...

    def text(self) -> str: ...

    def markdown(self) -> str: ...

    def html(self) -> str:
        """A fragment with users' text escaped, and with no script or outside request."""
        ...


def markdown_table(rows: Iterable[Sequence[str]], headers: Sequence[str]) -> str:
    """The cells must be escaped already."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (headers, ["---"] * len(headers), *rows))


def table(rows: Iterable[Sequence[object]], headers: Sequence[str]) -> str:
    from tabulate import tabulate

    return tabulate(list(rows), headers, disable_numparse=True)


def _wrapped(text: str, first: str = "", rest: str = "  ", colour: Colour = None) -> Iterator[Line]:
    lines = textwrap.wrap(one_line(text, _LONGEST_PARAGRAPH), _WIDTH - len(first), break_on_hyphens=False)
    for position, line in enumerate(lines):
        # Wrapping could bring a CI command to the start of a line, so each line is made safe again.
        yield Line((rest if position else first) + one_line(line, _LONGEST_PARAGRAPH), colour)


class Heading(NamedTuple):
    text: str

    def lines(self, verbose: bool) -> Iterable[Line]:
        return Line(""), Line(f"== {one_line(self.text)} ==")

    def markdown(self) -> str:
        return f"#### {escape(self.text)}"

    def html(self) -> str:
        return f"<h3>{inline_html(self.text)}</h3>"


class Status(NamedTuple):
    """A sentence that stands out in green, red or yellow: a report's answer, or a warning."""

    text: str
    tone: Tone

    def lines(self, verbose: bool) -> Iterable[Line]:
        return _wrapped(self.text, colour=_COLOURS[self.tone])

    def markdown(self) -> str:
        return f"{_SIGNS[self.tone]} **{escape(self.text, _LONGEST_PARAGRAPH)}**"

    def html(self) -> str:
        return f'<p class="status {self.tone}">{inline_html(self.text)}</p>'


class Paragraph(NamedTuple):
    """What a plain string in a document becomes."""

    text: str

    def lines(self, verbose: bool) -> Iterable[Line]:
        return _wrapped(self.text)

    def markdown(self) -> str:
        return escape(self.text, _LONGEST_PARAGRAPH)

    def html(self) -> str:
        return f"<p>{inline_html(self.text)}</p>"


class Bullets(NamedTuple):
    items: Sequence[Inline]

    def lines(self, verbose: bool) -> Iterable[Line]:
        return (line for item in self.items for line in _wrapped(inline_text(item), "- "))

    def markdown(self) -> str:
        return "\n".join(f"- {inline_markdown(item, 800)}" for item in self.items)

    def html(self) -> str:
        return f"<ul>{''.join(f'<li>{inline_html(item)}</li>' for item in self.items)}</ul>"


class Code(NamedTuple):
    """A command or part of a log. Its lines are kept, and are not wrapped."""

    text: str

    def lines(self, verbose: bool) -> Iterable[Line]:
        return (Line(f"    {one_line(line, _LONGEST_PARAGRAPH)}") for line in self.text.splitlines())

    def markdown(self) -> str:
        lines = "\n".join(line.text.strip() for line in self.lines(verbose=True))
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", lines)), default=0))
        return f"{fence}\n{lines}\n{fence}"

    def html(self) -> str:
        return f"<pre>{inline_html(self.text)}</pre>"


class Table(NamedTuple):
    """With a `caption` it is a list of cases or slices, which is cut short outside HTML and --verbose."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Inline]]
    caption: str = ""
    total: int = 0
    """How many rows there would be, if `rows` holds only the first."""

    def _shown(self, *, whole: bool) -> tuple[Sequence[Sequence[Inline]], str]:
        if not self.caption:
            return self.rows, ""
        rows = self.rows if whole else self.rows[:_ROWS]
        total = self.total or len(self.rows)
        count = f"{len(rows):,} of {total:,}" if len(rows) < total else f"{total:,}"
        return rows, f"{self.caption} ({count})"

    def lines(self, verbose: bool) -> Iterable[Line]:
        rows, caption = self._shown(whole=verbose)
        cells = ([one_line(inline_text(cell), 80) for cell in row] for row in rows)
        drawn = table(cells, [one_line(header, 60) for header in self.headers]).splitlines()
        return map(Line, ["", *([one_line(caption)] if caption else []), *drawn, ""])

    def markdown(self) -> str:
        rows, caption = self._shown(whole=False)
        cells = ([inline_markdown(cell, 160) for cell in row] for row in rows)
        return f"{escape(caption)}\n\n{markdown_table(cells, list(map(escape, self.headers)))}".lstrip()

    def html(self) -> str:
        rows, caption = self._shown(whole=True)
        head = "".join(f"<th>{inline_html(header)}</th>" for header in self.headers)
        body = "".join(f"<tr>{''.join(f'<td>{inline_html(cell)}</td>' for cell in row)}</tr>" for row in rows)
        drawn = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        drawn = f'<div class="scroll">{drawn}</div>'
        return _details_html(caption, drawn, opened=len(rows) <= _ROWS) if caption else drawn


class Card(NamedTuple):
    """One case or group: a title, and labelled texts such as the old and the new reply."""

    title: Inline
    fields: Sequence[tuple[str, Inline]]
    tone: Tone | None = None
    html_fields: Sequence[tuple[str, Inline]] = ()
    """What HTML shows in place of `fields`, if it has room for more."""

    def lines(self, verbose: bool) -> Iterator[Line]:
        yield Line("")
        yield Line(one_line(inline_text(self.title)), _COLOURS[self.tone] if self.tone else None)
        width = max((len(label) + 1 for label, _ in self.fields), default=0)
        for label, value in self.fields:
            first = f"  {one_line(label) + ':':<{width}} "
            yield from _wrapped(one_line(inline_text(value), 700), first, " " * len(first))

    def markdown(self) -> str:
        fields = (f"- *{escape(label)}:* {inline_markdown(value, 500)}" for label, value in self.fields)
        return "\n".join([f"**{inline_markdown(self.title, 200)}**", *fields])

    def html(self) -> str:
        fields = []
        for label, value in self.html_fields or self.fields:
            # The two sides of a diff stand next to each other.
            side = ' class="side"' if isinstance(value, Marked) else ""
            fields.append(f"<dt>{inline_html(label)}</dt><dd{side}>{inline_html(value)}</dd>")
        title = f"<h4>{inline_html(self.title)}</h4>"
        return f'<div class="entry {self.tone or ""}">{title}<dl>{"".join(fields)}</dl></div>'


class Figure(NamedTuple):
    """A plot, which only HTML shows."""

    svg: str
    caption: str

    def lines(self, verbose: bool) -> Iterable[Line]:
        return ()

    def markdown(self) -> str:
        return ""

    def html(self) -> str:
        return f"<figure>{self.svg}<figcaption>{inline_html(self.caption)}</figcaption></figure>"


class Details(NamedTuple):
    """Blocks that are folded in HTML and Markdown, and that the terminal shows only with --verbose."""

    summary: str
    blocks: "Sequence[Block]"

    def lines(self, verbose: bool) -> Iterable[Line]:
        return Document("", [Heading(self.summary), *self.blocks]).lines(verbose=True) if verbose else ()

    def markdown(self) -> str:
        summary = unlinked(escape_html(one_line(self.summary), quote=False))
        return (
            f"<details><summary>{summary}</summary>\n\n{Document('', self.blocks).markdown()}\n\n</details>"
        )

    def html(self) -> str:
        return _details_html(self.summary, Document("", self.blocks).html(), opened=False)


def _details_html(summary: str, content: str, *, opened: bool) -> str:
    return f"<details{' open' if opened else ''}><summary>{inline_html(summary)}</summary>{content}</details>"


_Block = Paragraph | Heading | Status | Bullets | Code | Table | Card | Figure | Details
Block = str | _Block


@dataclass(frozen=True)
class Document:
    """A `Section` that is made of blocks."""

    title: str
    blocks: Sequence[Block]

    def _blocks(self) -> Iterator[_Block]:
        return (Paragraph(block) if isinstance(block, str) else block for block in self.blocks)

    def lines(self, *, verbose: bool = False) -> list[Line]:
        """For the terminal, with colours. `verbose` adds the `Details` and the rest of each list."""
        lines: list[Line] = []
        after_card = False
        for block in self._blocks():
            shown = list(block.lines(verbose))
            for line in [Line(""), *shown] if after_card and shown else shown:
                if line.text or (lines and lines[-1].text):
                    lines.append(line)
            after_card = isinstance(block, Card) or (after_card and not shown)
        return lines

    def text(self, *, verbose: bool = False) -> str:
        return "\n".join(line.text for line in self.lines(verbose=verbose)).rstrip()

    def markdown_blocks(self) -> list[str]:
        return [shown for block in self._blocks() if (shown := block.markdown())]

    def markdown(self) -> str:
        return "\n\n".join(self.markdown_blocks())

    def html(self) -> str:
        return "\n".join(block.html() for block in self._blocks())
