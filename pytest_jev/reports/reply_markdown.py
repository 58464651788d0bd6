"""Renders the Markdown in a case's text for the page.

A reviewer must read what the judge read. So we render only what is plainly markup, and leave the rest as it
was written: `2*3*4`, `__init__`, a backslash, or the ">" of "> 5 kg".
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape, unescape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.token import Token

_LONGEST = 20_000
_SYNTAX = re.compile(
    r"\*\*|`|\]\(|(?<![\w*])\*[^\s*][^*\n]*\*(?![\w*])|^ *(?:[-*+] |\d+[.)] |#{1,6} |\|.*\|)", re.MULTILINE
)
# CommonMark does not end bold text between punctuation and a letter, which is where Chinese ends it.
_BOLD_AFTER_WIDE_PUNCTUATION = re.compile(r"(?<=[\u3001-\u3011\uff01-\uff1f])(?=\*\*\w)")
_NEVER_MARKUP = re.compile(r"\w|\\(?!\|)")
# In Chinese, Japanese and Korean, emphasis touches the words around it.
_BEFORE_EMPHASIS = re.compile(r"[\s(\[\"'\u00a1\u00ab\u00bf\u200b\u2013\u2014\u2018-\u201e\u2e80-\uffff]?")
_AFTER_EMPHASIS = re.compile(r"[^\w(/\\]?|[\u2e80-\uffff]")


@lru_cache(maxsize=1024)
def render_markdown(text: str) -> str | None:
    """HTML with no script, link or image, or None for text that is better shown as it is."""
    if len(text) > _LONGEST or not _SYNTAX.search(text):
        return None
    html: str = _parser().render(_BOLD_AFTER_WIDE_PUNCTUATION.sub("\u200b", text))
    # Markdown drops some text, such as a table's extra cell or a link's title.
    shown = unescape(re.sub(r"<[^>]*>", "", html))
    return html if _NEVER_MARKUP.findall(shown) == _NEVER_MARKUP.findall(text) else None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    parser.disable(["image", "reference", "entity", "autolink", "escape", "blockquote"])
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    parser.core.ruler.push("literal_emphasis", _undo_doubtful_emphasis)
    for name, rule in _RULES.items():
        parser.add_render_rule(name, rule)
    return parser


def _undo_doubtful_emphasis(state: "StateCore") -> None:
    """Turns emphasis back into text if it uses underscores, or touches a word, number or path."""
    for block in state.tokens:
        tokens = [token for token in block.children or () if token.type != "text" or token.content]
        opened = []
        for position, token in enumerate(tokens):
            if token.tag not in ("em", "strong", "s"):
                continue
            if token.nesting > 0:
                opened.append(position)
                continue
            start = opened.pop()
            before = _nearest_text(tokens[:start][::-1])[-1:]
            after = _nearest_text(tokens[position + 1 :])[:1]
            stands_alone = _BEFORE_EMPHASIS.fullmatch(before) and _AFTER_EMPHASIS.fullmatch(after)
            if "_" in token.markup or not stands_alone:
                for marker in (tokens[start], token):
                    marker.type, marker.content = "text", marker.markup


def _nearest_text(tokens: "Sequence[Token]") -> str:
    """The text of the first token that is not itself a marker of emphasis."""
    return next((token.content for token in tokens if token.tag not in ("em", "strong", "s")), "")


def _link_open(_: Any, tokens: "Sequence[Token]", index: int, options: Any, env: dict[str, str]) -> str:
    env["address"] = str(tokens[index].attrs["href"])
    return "[<u>"


def _link_close(_: Any, tokens: "Sequence[Token]", index: int, options: Any, env: dict[str, str]) -> str:
    """An address is shown, since it may be made up. The brackets stay, since `calls[name](x)` is no link."""
    return f"</u>]<small>({escape(env['address'])})</small>"


def _list_item(_: Any, tokens: "Sequence[Token]", index: int, *rest: Any) -> str:
    """An item keeps the number that was written, where a browser would count by itself, and a plus sign."""
    token = tokens[index]
    if token.info or token.markup == "+":
        return f'<li><span class="number">{escape(token.info + token.markup)}</span> '
    return "<li>"


def _fence(_: Any, tokens: "Sequence[Token]", index: int, *rest: Any) -> str:
    token = tokens[index]
    return f"<pre><small>{escape(token.info)}</small>{escape(token.content)}</pre>"


def _cell(_: Any, tokens: "Sequence[Token]", index: int, *rest: Any) -> str:
    """A cell has no style attribute for its alignment, which the page's policy would refuse."""
    return f"<{tokens[index].tag}>"


_RULES: dict[str, Any] = {
    "link_open": _link_open,
    "link_close": _link_close,
    "list_item_open": _list_item,
    "fence": _fence,
    "th_open": _cell,
    "td_open": _cell,
}
