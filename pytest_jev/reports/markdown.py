"""Writes Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from pytest_jev.core.text import one_line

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


def markdown_table(rows: Iterable[Sequence[str]], headers: Sequence[str]) -> str:
    """The cells must be escaped already."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (headers, ["---"] * len(headers), *rows))
