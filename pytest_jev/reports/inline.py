"""Text inside a block of a report: escaped for each form, linked to a case, or with its changes marked."""

import re
from collections.abc import Iterator, Sequence
from html import escape as escape_html
from typing import Literal, NamedTuple

from pytest_jev.core.text import one_line

_LONGEST_IN_HTML = 100_000
_MARKDOWN_SYNTAX = re.compile(
    r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]|(?:(?<=^\d)|(?<=^\d\d))[.)]"
)
# Hosts link these even when they are escaped, and a mention would notify a stranger.
_AUTOLINK = re.compile(r"(?<=[@#])(?=\w)|(?<=:)(?=//|[a-z_+-]+:)|(?<=\bwww)(?=\.)", re.IGNORECASE)


def escape(text: str, limit: int = 200) -> str:
    """Users' text as one line of Markdown, with no markup, link or mention."""
    return unlinked(_MARKDOWN_SYNTAX.sub(r"\\\g<0>", one_line(text, limit)))


def unlinked(markdown: str) -> str:
    """Puts an invisible word joiner into whatever a host would turn into a link."""
    return _AUTOLINK.sub("&#8288;", markdown)


class Link(NamedTuple):
    """Text that opens the case with this key in an HTML report. It can be a cell, a heading or a value."""

    text: str
    key: str


class Marked(NamedTuple):
    """Text in pieces, of which some are marked as taken out ("del") or put in ("ins"). See `diff`."""

    pieces: Sequence[tuple[str, Literal["", "del", "ins"]]]


Inline = str | Link | Marked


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
        return "".join(f"<{mark}>{text}</{mark}>" if mark else text for text, mark in pieces)
    # Line breaks are kept. Other control characters are spelt out, as they are in the terminal.
    parts = re.split(r"([ \t\r\n]+)", value[:_LONGEST_IN_HTML])
    safe = (part if position % 2 else one_line(part, _LONGEST_IN_HTML) for position, part in enumerate(parts))
    return escape_html("".join(safe)) + ("..." if len(value) > _LONGEST_IN_HTML else "")


def _shortened(marked: Marked, context: int = 40, room: int = 500) -> Iterator[tuple[str, str]]:
    """The pieces with long unchanged stretches cut, so that the changes are seen in a few lines."""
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


# A word with the space after it. In Chinese and Japanese, which have no spaces, each character is a word.
_WORD = re.compile(r"(?:^\s*)?(?:[\u3040-\u30ff\u3400-\u9fff]|[^\s\u3040-\u30ff\u3400-\u9fff]+)\s*|\s+")
_MOST_WORDS = 1000
"""Comparing takes quadratic time, so past this many the differing middle is marked as a whole."""


def diff(old: str, new: str) -> tuple[Marked, Marked]:
    """Both texts whole, with the words that only one of them has marked."""
    from difflib import SequenceMatcher

    old_words, new_words = _WORD.findall(old), _WORD.findall(new)
    before, after = ([word.strip() for word in words] for words in (old_words, new_words))
    start = _common_start(before, after)
    end = _common_start(before[start:][::-1], after[start:][::-1])
    middles = before[start : len(before) - end], after[start : len(after) - end]
    shared = [(0, 0, start)]
    if max(map(len, middles)) <= _MOST_WORDS:
        matches = SequenceMatcher(None, *middles, autojunk=False).get_matching_blocks()
        # A single word that happens to recur in a rewritten sentence would only chop it up.
        shared += [(start + a, start + b, size) for a, b, size in matches if size > 1]
    shared.append((len(before) - end, len(after) - end, end))
    return (
        _mark(old_words, [(a, size) for a, _, size in shared], "del"),
        _mark(new_words, [(b, size) for _, b, size in shared], "ins"),
    )


def _common_start(one: Sequence[str], other: Sequence[str]) -> int:
    differences = (position for position, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _mark(tokens: Sequence[str], shared: Sequence[tuple[int, int]], mark: Literal["del", "ins"]) -> Marked:
    """Marks what lies between the `shared` stretches, each given by its start and its size."""
    pieces: list[tuple[str, Literal["", "del", "ins"]]] = []
    position = 0
    unmarked = ""
    for start, size in shared:
        changed = "".join(tokens[position:start])
        if words := changed.strip():
            lead, _, changed = changed.partition(words)
            pieces += [(unmarked + lead, ""), (words, mark)]
            unmarked = ""
        unmarked += changed + "".join(tokens[start : start + size])
        position = start + size
    return Marked([piece for piece in (*pieces, (unmarked, "")) if piece[0]])
