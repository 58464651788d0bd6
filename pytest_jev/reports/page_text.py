"""The text of each case as the page reads it, with what helps to read it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pytest_jev.batteries.triage import check_to_pick
from pytest_jev.core.case import Case
from pytest_jev.core.text import as_text, to_json
from pytest_jev.core.verdict import in_audit
from pytest_jev.reports.page_data import Json, Output, case_of
from pytest_jev.reports.page_evidence import sentences_by_check
from pytest_jev.reports.reply_markdown import render_markdown

TEXT_BUDGET = 25_000_000
"""The bytes of text in one file. A browser opens that much at once, and mail still carries it zipped."""
MARKDOWN_BUDGET = 2_000_000
"""The characters of rendered Markdown in one file. Rendering is slow, so later cases show raw text."""

_JSON_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")


def case_text(output: Output, *, with_markdown: bool = True) -> str:
    """`plain_case_text` with what the judge doubts."""
    _, verdict = output
    sentences = {} if verdict is None else sentences_by_check(verdict)
    # A triaged failure is a log, in which "*" and "#" mean nothing.
    is_log = verdict is not None and check_to_pick(verdict)
    return plain_case_text(case_of(output).state, with_markdown and not is_log, sentences=sentences)


def plain_case_text(state: Json, with_markdown: bool = True, **more: Any) -> str:
    """A case's fields as JSON, a tab, and JSON with the HTML of their Markdown and with `more`.

    The fields stay apart and as text, because a download must hold them exactly as they were hashed.
    """
    markdown = _rendered(state) if with_markdown else {}
    return f"{to_json(state)}\t{to_json({'markdown': markdown, **more})}"


def _rendered(state: Json) -> dict[str, str]:
    """The HTML of each text that holds Markdown, by its path."""
    texts = ((path, value) for path, value in _leaves(state) if isinstance(value, str))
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
        text = case_text(outputs[position], with_markdown=rendered < MARKDOWN_BUDGET)
        rendered += len(text) - text.index("\t")
        size = len(text.encode(errors="replace"))
        if used + size <= TEXT_BUDGET:
            texts[position] = text
            used += size
        elif used > TEXT_BUDGET / 2:
            break
    return texts


def searchable(case: Case) -> str:
    """A case's text as a reader sees it. `searchable` in report.js does the same for a file."""

    def decode(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes.group().replace("\\u", "")).decode("utf-16-be", "replace")

    text = "\n".join(as_text(value) for _, value in _leaves(case.state))
    return " ".join(_JSON_ESCAPE.sub(decode, text).replace("*", "").replace("`", "").lower().split())


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each text or number in a value, with a path such as "/context/2"."""
    if isinstance(value, dict | list):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(each, f"{path}/{name}")
    else:
        yield path, value
