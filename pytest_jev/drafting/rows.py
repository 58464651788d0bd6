"""Makes rows of a golden set from drafts, and tells a new question from one that the set has already."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pytest_jev.core.text import as_text, digest
from pytest_jev.drafting.prompts import Draft
from pytest_jev.drafting.similarity import Index, Weights

TAG = "model-written"
_SOURCE_SEPARATOR = " + "
_WORDS_IN_AN_ID = 6
_SAME_WORDS = 0.85
# Two questions with this much in common are one question if their references are alike too.
_RELATED_QUESTION = 0.4
_ALIKE_REFERENCE = 0.7


def row_of(draft: Draft) -> dict[str, Any]:
    """A row has no context, because the app under test retrieves its own."""
    start = re.findall(r"[a-z0-9]+", draft.question.lower().replace("'", ""))[:_WORDS_IN_AN_ID]
    row: dict[str, Any] = {"id": "-".join([*start, digest(draft.question)[:6]]), "input": draft.question}
    if draft.kind == "unanswerable":
        row["expect"] = {"answered": False}
    else:
        row["reference"] = draft.reference
    row["source"] = _SOURCE_SEPARATOR.join(dict.fromkeys(passage.source for passage in draft.passages))
    row["tags"] = [TAG] if draft.kind == "one-passage" else [TAG, draft.kind]
    return row


def sources_of(rows: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    for row in rows:
        yield from str(row.get("source", "")).split(_SOURCE_SEPARATOR)


class KnownRows:
    def __init__(self, weights: Weights, rows: Iterable[Mapping[str, Any]]) -> None:
        self._questions = Index(weights)
        self._references = Index(weights)
        for row in rows:
            self.add(row)

    def add(self, row: Mapping[str, Any]) -> None:
        self._questions.add(as_text(row.get("input") or ""))
        self._references.add(as_text(row.get("reference") or ""))

    def is_repeated_by(self, draft: Draft) -> bool:
        """Whether a row asks in nearly the same words, or in other words for the same answer."""
        references = self._references.nearest(draft.reference)
        for number, similarity in self._questions.nearest(draft.question).items():
            has_same_answer = references.get(number, 0) >= _ALIKE_REFERENCE
            if similarity >= (_RELATED_QUESTION if has_same_answer else _SAME_WORDS):
                return True
        return False
