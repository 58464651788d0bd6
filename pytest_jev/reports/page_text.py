"""What the page shows of a case: its fields, their Markdown as HTML, and each sentence's support."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from html import escape, unescape
from typing import TYPE_CHECKING, Any

from pytest_jev.batteries.triage import check_to_pick
from pytest_jev.core.case import Case
from pytest_jev.core.decision import in_audit
from pytest_jev.core.run import Entry
from pytest_jev.core.text import as_text, to_json
from pytest_jev.core.verdict import Verdict

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

Output = tuple[Entry, Verdict | None]
"""One row of the page's list. A case with no verdict has None."""

TEXT_BUDGET = 25_000_000
"""The bytes of text in one file. A browser opens that much at once, and mail still carries it zipped."""
MARKDOWN_BUDGET = 2_000_000
"""The characters of rendered Markdown in one file. Rendering is slow, so later cases show raw text."""
_LONGEST_MARKDOWN = 20_000

_MARKDOWN_SYNTAX = re.compile(
    r"\*\*|`|\]\(|(?<![\w*])\*[^\s*][^*\n]*\*(?![\w*])|^ *(?:[-*+>] |\d+[.)] |#{1,6} |\|.*\|)", re.MULTILINE
)
# CommonMark does not end bold text between punctuation and a letter, which is where Chinese ends it.
_BOLD_AFTER_WIDE_PUNCTUATION = re.compile(r"(?<=[\u3001-\u3011\uff01-\uff1f])(?=\*\*\w)")
_LETTER = re.compile(r"[^\W_]")
_JSON_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")


def case_of(output: Output) -> Case:
    entry, verdict = output
    return entry.case if verdict is None else verdict.case


def case_text(output: Output, markdown: dict[str, str]) -> str:
    """The case's fields as JSON, a tab, and more JSON with what helps to read them.

    The fields stay apart and as text, because a download must hold them exactly as they were hashed.
    """
    _, verdict = output
    results = {} if verdict is None else verdict.checks
    sentences = {name: result.sentences for name, result in results.items() if result.sentences}
    return f"{to_json(case_of(output).state)}\t{to_json({'sentences': sentences, 'markdown': markdown})}"


def rendered_fields(output: Output) -> dict[str, str]:
    """The HTML of each text of a case that holds Markdown, by its path."""
    _, verdict = output
    # A triaged failure is a log, in which "*" and "#" mean nothing.
    if verdict is not None and check_to_pick(verdict):
        return {}
    texts = ((path, value) for path, value in _leaves(case_of(output).state) if isinstance(value, str))
    rendered = ((path, render_markdown(text)) for path, text in texts)
    return {path: html for path, html in rendered if html}


def embedded_texts(outputs: Sequence[Output], audit_rate: float) -> dict[int, str]:
    """The `case_text` of as many outputs as fit in a file, by position. The most needed go first."""

    def need(position: int) -> tuple[int, str]:
        status = outputs[position][0].status
        key = case_of(outputs[position]).key
        if status in ("review", "fail"):
            return ("review", "fail").index(status), ""
        return (2, key) if in_audit(key, audit_rate) else (3, "")

    with_text = [position for position, output in enumerate(outputs) if case_of(output).key]
    texts = {}
    used = rendered = 0
    for position in sorted(with_text, key=need):
        markdown = rendered_fields(outputs[position]) if rendered < MARKDOWN_BUDGET else {}
        rendered += sum(map(len, markdown.values()))
        text = case_text(outputs[position], markdown)
        size = len(text.encode(errors="replace"))
        if used + size <= TEXT_BUDGET:
            texts[position] = text
            used += size
        elif used > TEXT_BUDGET / 2:
            break
    return texts


def searchable(case: Case) -> str:
    """A case's text as a reader sees it. `searchable` in backends.js does the same for a file."""

    def decode(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes.group().replace("\\u", "")).decode("utf-16-be", "replace")

    text = "\n".join(as_text(value) for _, value in _leaves(case.state))
    return _JSON_ESCAPE.sub(decode, text).replace("*", "").replace("`", "").lower()


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each text or number in a value, with a path such as "/context/2"."""
    if isinstance(value, dict | list):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(each, f"{path}/{name}")
    else:
        yield path, value


@lru_cache(maxsize=1024)
def render_markdown(text: str) -> str | None:
    """HTML with no script, link or image, or None for text that is better shown as it is."""
    if len(text) > _LONGEST_MARKDOWN or not _MARKDOWN_SYNTAX.search(text):
        return None
    html: str = _parser().render(_BOLD_AFTER_WIDE_PUNCTUATION.sub("\u200b", text))
    # A reviewer must see all that the judge saw, but Markdown drops some text, such as a table's extra cell.
    shown = unescape(re.sub(r"<[^>]*>", "", html))
    return html if _LETTER.findall(shown) == _LETTER.findall(text) else None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    parser.disable(["image", "reference", "entity", "autolink"])
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    for name, rule in _RULES.items():
        parser.add_render_rule(name, rule)
    return parser


def _link_open(_: Any, tokens: "Sequence[Token]", index: int, options: Any, env: dict[str, str]) -> str:
    env["address"] = str(tokens[index].attrs["href"])
    return "<u>"


def _link_close(_: Any, tokens: "Sequence[Token]", index: int, options: Any, env: dict[str, str]) -> str:
    """An address is shown, since it may be made up, but it cannot be followed."""
    return f"</u> <small>({escape(env['address'])})</small>"


def _list_item(_: Any, tokens: "Sequence[Token]", index: int, *rest: Any) -> str:
    """An item keeps the number that was written, where a browser would count by itself."""
    number = tokens[index].info
    return f'<li><span class="number">{escape(number)}.</span> ' if number else "<li>"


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
