"""A report as a list of blocks, written once and shown as terminal text, Markdown or HTML.

Every text in a block is raw. It is escaped as it is shown, so users' text stays text in all three forms.
"""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape as escape_html
from typing import Literal, NamedTuple

from pytest_jev.core.text import one_line
from pytest_jev.reports.diff import BothTexts, Marked
from pytest_jev.reports.markdown import escape, markdown_table, unlinked

_LONGEST_IN_HTML = 100_000

Tone = Literal["pass", "fail", "review"]
Colour = Literal["red", "yellow", "green"] | None
_COLOURS: dict[Tone, Colour] = {"pass": "green", "fail": "red", "review": "yellow"}
_SIGNS: dict[Tone, str] = {"pass": "\u2705", "fail": "\u274c", "review": "\u26a0\ufe0f"}

_WIDTH = 110
_LONGEST_PARAGRAPH = 2000
_ROWS = 10
"""How much of a list of cases the terminal and Markdown show."""
_OPEN_ROWS = 30
"""HTML folds a list of cases that is longer."""


class Link(NamedTuple):
    """Text that opens the case with this key in an HTML report. It can be a cell, a heading or a value."""

    text: str
    key: str


Inline = str | Link | Marked
Field = tuple[str, Inline | BothTexts]
"""A labelled text of a `Card`."""


def inline_text(value: Inline) -> str:
    if isinstance(value, Marked):
        forms = {"": "{}", "del": "[-{}-]", "ins": "{{+{}+}}"}
        return "".join(forms[mark].format(text) for text, mark in _shortened(value))
    return value if isinstance(value, str) else value.text


def inline_markdown(value: Inline, limit: int) -> str:
    if not isinstance(value, Marked):
        return escape(inline_text(value), limit)
    shown = []
    for text, mark in _shortened(value):
        before, after = (" " if edge.isspace() else "" for edge in (text[:1], text[-1:]))
        escaped = escape(text, limit)
        shown.append(f"<{mark}>{escaped}</{mark}>" if mark else f"{before}{escaped}{after}")
    return "".join(shown)


def inline_html(value: Inline) -> str:
    if isinstance(value, Link):
        return f'<a href="#case={escape_html(value.key)}">{inline_html(value.text)}</a>'
    if isinstance(value, Marked):
        pieces = ((inline_html(text), mark) for text, mark in value.pieces)
        html = "".join(f"<{mark}>{text}</{mark}>" if mark else text for text, mark in pieces)
        return f"<code>{html}</code>" if value.is_code else html
    # Line breaks are kept. Other control characters are spelt out, as they are in the terminal.
    parts = re.split(r"([ \t\r\n]+)", value[:_LONGEST_IN_HTML])
    safe = (part if position % 2 else one_line(part, _LONGEST_IN_HTML) for position, part in enumerate(parts))
    return escape_html("".join(safe)) + ("..." if len(value) > _LONGEST_IN_HTML else "")


def _shortened(marked: Marked) -> Iterator[tuple[str, str]]:
    """The pieces with long unchanged stretches cut, so that the changes are seen in a few lines."""
    context = 40
    room = 500
    last = len(marked.pieces) - 1
    for position, (text, mark) in enumerate(marked.pieces):
        if room <= 0:
            yield " ...", ""
            return
        if not mark and last and len(text) > 3 * context:
            start = text[:context].rsplit(" ", 1)[0] if position else ""
            end = text[-context:].split(" ", 1)[-1] if position < last else ""
            text = f"{start} ... {end}"
        yield (text if len(text) <= room else f"{text[:room]}..."), mark
        room -= len(text)


class Line(NamedTuple):
    """One line for the terminal."""

    text: str
    colour: Colour = None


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
        return (Line(f"    {line}") for line in _code_lines(self.text))

    def markdown(self) -> str:
        return _fenced(self.text)

    def html(self) -> str:
        return f"<pre>{inline_html(self.text)}</pre>"


def _code_lines(code: str) -> Iterator[str]:
    """Each line made safe to print, with its indentation."""
    for line in code.expandtabs(4).splitlines():
        yield " " * (len(line) - len(line.lstrip(" "))) + one_line(line, _LONGEST_PARAGRAPH)


def _fenced(code: str) -> str:
    lines = "\n".join(_code_lines(code))
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", lines)), default=0))
    return f"{fence}\n{lines}\n{fence}"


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
        return _details_html(caption, drawn, opened=len(rows) <= _OPEN_ROWS) if caption else drawn


class Card(NamedTuple):
    """One case or group: a title, and labelled texts such as the old and the new reply."""

    title: Inline
    fields: Sequence[Field]
    tone: Tone | None = None
    html_fields: Sequence[Field] = ()
    """What HTML shows in place of `fields`, if it has room for more."""

    def _inline_fields(self) -> list[tuple[str, Inline]]:
        return [(label, value) for label, value in self.fields if not isinstance(value, BothTexts)]

    def lines(self, verbose: bool) -> Iterator[Line]:
        yield Line("")
        yield Line(one_line(inline_text(self.title)), _COLOURS[self.tone] if self.tone else None)
        width = max((len(label) + 1 for label, _ in self.fields), default=0)
        for label, value in self._inline_fields():
            first = f"  {one_line(label) + ':':<{width}} "
            if isinstance(value, Marked) and value.is_code:
                for position, line in enumerate(_code_lines(inline_text(value))):
                    yield Line((" " * len(first) if position else first) + line)
            else:
                yield from _wrapped(one_line(inline_text(value), 700), first, " " * len(first))

    def markdown(self) -> str:
        lines = [f"**{inline_markdown(self.title, 200)}**"]
        for label, value in self._inline_fields():
            if isinstance(value, Marked) and value.is_code:
                lines += [f"- *{escape(label)}:*", textwrap.indent(_fenced(inline_text(value)), "  ")]
            else:
                lines.append(f"- *{escape(label)}:* {inline_markdown(value, 500)}")
        return "\n".join(lines)

    def html(self) -> str:
        fields = []
        for label, value in self.html_fields or self.fields:
            if isinstance(value, BothTexts):
                fields.append(f'<dd class="both">{_both_texts_html(value)}</dd>')
            else:
                fields.append(f"<dt>{inline_html(label)}</dt><dd>{inline_html(value)}</dd>")
        title = f"<h4>{inline_html(self.title)}</h4>"
        return f'<div class="entry {self.tone or ""}">{title}<dl>{"".join(fields)}</dl></div>'


def _both_texts_html(both: BothTexts) -> str:
    sides = (
        f"<div><b>{inline_html(title)}</b><p>{inline_html(text)}</p></div>"
        for title, text in zip(both.titles, both.texts, strict=True)
    )
    return _details_html("Both texts in full", f'<div class="sides">{"".join(sides)}</div>', opened=False)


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


class Tiles(NamedTuple):
    """A few large figures, each with its meaning. Only HTML shows them, so the text must say the same."""

    figures: Sequence[tuple[str, str]]

    def lines(self, verbose: bool) -> Iterable[Line]:
        return ()

    def markdown(self) -> str:
        return ""

    def html(self) -> str:
        tiles = (
            f'<div class="tile"><b>{inline_html(figure)}</b><span>{inline_html(meaning)}</span></div>'
            for figure, meaning in self.figures
        )
        return f'<div class="tiles">{"".join(tiles)}</div>'


class Details(NamedTuple):
    """Blocks that are folded in HTML and Markdown, and that the terminal shows only with --verbose."""

    summary: str
    blocks: "Sequence[Block] | Callable[[], Sequence[Block]]"
    """Blocks that are slow to make come from a function, which is called only if they are shown."""
    instead: str = ""
    """What the terminal says in place of the blocks."""
    opened: bool = False
    """Whether HTML starts with the blocks in sight."""

    def _content(self) -> "Sequence[Block]":
        return self.blocks() if callable(self.blocks) else self.blocks

    def lines(self, verbose: bool) -> Iterable[Line]:
        if not verbose:
            return _wrapped(self.instead)
        return Document("", [Heading(self.summary), *self._content()]).lines(verbose=True)

    def markdown(self) -> str:
        summary = unlinked(escape_html(one_line(self.summary), quote=False))
        content = Document("", self._content()).markdown()
        return f"<details><summary>{summary}</summary>\n\n{content}\n\n</details>"

    def html(self) -> str:
        return _details_html(self.summary, Document("", self._content()).html(), opened=self.opened)


def _details_html(summary: str, content: str, *, opened: bool) -> str:
    return f"<details{' open' if opened else ''}><summary>{inline_html(summary)}</summary>{content}</details>"


_Block = Paragraph | Heading | Status | Bullets | Code | Table | Card | Figure | Tiles | Details
Block = str | _Block


@dataclass(frozen=True)
class Document:
    """A report, or a section that a run's report holds beside the run itself."""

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
