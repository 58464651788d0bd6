"""The text of each case as the page reads it, with what helps to read it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pytest_jev.batteries.triage import check_to_pick
from pytest_jev.core.case import Case
from pytest_jev.core.text import as_text, to_json
from pytest_jev.core.verdict import in_audit
from pytest_jev.reports.page_data import Output, case_of
from pytest_jev.reports.page_evidence import sentences_by_check
from pytest_jev.reports.reply_markdown import render_markdown

TEXT_BUDGET = 25_000_000
"""The bytes of text in one file. A browser opens that much at once, and mail still carries it zipped."""
MARKDOWN_BUDGET = 2_000_000
"""The characters of rendered Markdown in one file. Rendering is slow, so later cases show raw text."""

_JSON_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")


def case_text(output: Output, markdown: dict[str, str]) -> str:
    """The case's fields as JSON, a tab, and more JSON with what helps to read them.

    The fields stay apart and as text, because a download must hold them exactly as they were hashed.
    """
    _, verdict = output
    sentences = {} if verdict is None else sentences_by_check(verdict)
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
    return " ".join(_JSON_ESCAPE.sub(decode, text).replace("*", "").replace("`", "").lower().split())


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each text or number in a value, with a path such as "/context/2"."""
    if isinstance(value, dict | list):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(each, f"{path}/{name}")
    else:
        yield path, value
