"""The text of each case as the page reads it, with what helps to read it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from pytest_jev.batteries.triage import check_to_pick
from pytest_jev.core.case import Case
from pytest_jev.core.text import as_text, to_json
from pytest_jev.core.verdict import Verdict, in_audit
from pytest_jev.reports.earlier import Earlier, find_earlier
from pytest_jev.reports.page_data import Json, Output, case_of
from pytest_jev.reports.page_evidence import sentences_by_check
from pytest_jev.reports.reply_markdown import render_markdown
from pytest_jev.store.decisions import Decisions

TEXT_BUDGET = 25_000_000
"""The bytes of text in one file. A browser opens that much at once, and mail still carries it zipped."""
DETAIL_BUDGET = 2_000_000
"""The characters of rendered Markdown and of changes in one file. Both are slow, so later cases lack them."""

_JSON_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")


def case_text(output: Output, decisions: Decisions | None, *, in_detail: bool = True) -> str:
    """`plain_case_text` with what the judge doubts, any later turns and, from `decisions`, an earlier one."""
    entry, verdict = output
    if verdict is None or entry.verdict is None:
        return plain_case_text(entry.case.state, in_detail, sentences={})
    # A triaged failure is a log, in which "*" and "#" mean nothing.
    with_markdown = in_detail and not check_to_pick(verdict)
    earlier = decisions and find_earlier(verdict, decisions)
    return plain_case_text(
        verdict.case.state,
        with_markdown,
        later=_later_messages(entry.verdict, verdict),
        sentences=sentences_by_check(verdict),
        earlier=earlier and _earlier_json(earlier, in_detail=in_detail),
    )


def plain_case_text(
    state: Json, with_markdown: bool = True, later: Sequence[Json] | None = None, **more: Any
) -> str:
    """A case's fields as JSON, a tab, and JSON with the HTML of their Markdown and with `more`.

    The fields stay apart and as text, because a download must hold them exactly as they were hashed.
    `later` holds the messages that follow a turn of a conversation.
    """
    markdown = _rendered(state | {"later": later}) if with_markdown else {}
    more |= {"markdown": markdown, "later": None if later is None else to_json(later)}
    return f"{to_json(state)}\t{to_json(more)}"


def _later_messages(whole: Verdict, turn: Verdict) -> list[Json] | None:
    """What was said after a turn of a conversation. It is None if `turn` is no such turn within `whole`."""
    if turn.case.turn is None:
        return None
    if not any(each is turn for each in whole.turns):
        found = (_later_messages(part, turn) for part in whole.parts)
        return next((each for each in found if each is not None), None)
    messages: list[Json] = whole.case.output
    starts = [position for position, message in enumerate(messages) if message["role"] == "user"]
    return messages[[*starts, len(messages)][turn.case.turn] :]


def _earlier_json(earlier: Earlier, *, in_detail: bool) -> Json:
    old = earlier.decision.state
    names = ("output", *earlier.changed_sources)
    state = {name: value for name, value in old.items() if name in names and value != earlier.state.get(name)}
    failed = sum(each.is_failure for each in earlier.others)
    return {
        "rulings": list(map(asdict, earlier.decision.rulings)),
        # The page parses this by itself, so that a long number is not rounded.
        "state": to_json(state),
        "markdown": _rendered(state) if in_detail else {},
        "changes": earlier.changes() if in_detail else None,
        "changedSources": earlier.changed_sources,
        "rewordedChecks": earlier.reworded_checks,
        "others": [len(earlier.others) - failed, failed],
    }


def _rendered(state: Json) -> dict[str, str]:
    """The HTML of each text that holds Markdown, by its path."""
    texts = ((path, value) for path, value in _leaves(state) if isinstance(value, str))
    rendered = ((path, render_markdown(text)) for path, text in texts)
    return {path: html for path, html in rendered if html}


def embedded_texts(outputs: Sequence[Output], audit_rate: float, decisions: Decisions) -> dict[int, str]:
    """The `case_text` of as many outputs as fit in a file, by position. The most needed go first."""

    def need(position: int) -> tuple[int, str]:
        status = outputs[position][0].status
        key = case_of(outputs[position]).key
        if status in ("review", "fail"):
            return ("review", "fail").index(status), ""
        if _is_in_question(outputs[position]):
            return 2, ""
        return (3, key) if in_audit(key, audit_rate) else (4, "")

    with_text = [position for position, output in enumerate(outputs) if case_of(output).key]
    texts = {}
    used = details = 0
    for position in sorted(with_text, key=need):
        output = outputs[position]
        text = case_text(
            output, decisions if _is_in_question(output) else None, in_detail=details < DETAIL_BUDGET
        )
        details += len(text) - text.index("\t")
        size = len(text.encode(errors="replace"))
        if used + size <= TEXT_BUDGET:
            texts[position] = text
            used += size
        elif used > TEXT_BUDGET / 2:
            break
    return texts


def _is_in_question(output: Output) -> bool:
    """A reviewer may want the earlier decision for any case but one that the judge alone passed."""
    _, verdict = output
    return verdict is not None and (verdict.status != "pass" or bool(verdict.findings))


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
