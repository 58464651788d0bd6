"""Finds out in code which passages a reply cites."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pytest_jev.core.case import spoken
from pytest_jev.core.messages import is_message
from pytest_jev.core.text import as_text, sentences

State = Mapping[str, Any]

_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
_WORD = r"(?:doc|document|source|passage|ref|chunk|context)s?[ _:#-]*"
_NUMBER = rf"(?:\^|{_WORD})?\d{{1,3}}"
_NUMBERS = rf"{_NUMBER}(?:(?: ?[,;\u2013-] ?|,? and ){_NUMBER})*(?:, pp?\. ?[\d-]+)?"
# A citation looks like [1], [^1], [doc2], [Sources 1 and 3], [2-4], [1, p. 7] or (Source 2).
# An index as in items[0] and an interval as in [0, 100] are none.
_CITATION = re.compile(
    rf"(?!(?<=\w)\[0\]|\[0[,-])[\[\u3010]{_NUMBERS}[\]\u3011]|\((?={_WORD}){_NUMBERS}\)", re.IGNORECASE
)
_AFTER_FULL_STOP = re.compile(rf"([.!?\u3002][*_\"]{{,3}})((?: ?(?:{_CITATION.pattern}))+)", re.IGNORECASE)
_SOURCE_LINE = re.compile(
    rf"^[-* ]*(?:{_CITATION.pattern})(?! (?-i:[a-z]+) ).*", re.IGNORECASE | re.MULTILINE
)
# A passage may open with its own number, as in "[2]", "Source 2:" or <doc id="2">.
_LABEL = re.compile(
    rf"^[ #*]*(?:\[(?=\w*[ :]*\d+\])\D*|{_WORD}\[?|<\w+ (?:id|index)=\W?)(\d{{1,3}})\b",
    re.IGNORECASE | re.MULTILINE,
)
_LIST_NUMBER = re.compile(r"^(\d{1,3})[.)] ", re.MULTILINE)


class CitedSentence(NamedTuple):
    """A sentence without its citations, and the passages that they point to."""

    text: str
    passages: list[Any]


def cited_sentences(state: State) -> list[CitedSentence]:
    """The sentences of the output that cite passages of the context by number."""
    passages = _passages(state["context"])
    # A list of sources makes no claims, and a citation after a full stop belongs to the sentence before it.
    prose = _AFTER_FULL_STOP.sub(r"\2\1", _SOURCE_LINE.sub("", _prose(state)))
    found = []
    for sentence in sentences(prose):
        cited = [passages[number] for number in _cited_numbers(sentence) if number in passages]
        claim = re.sub(r" (?=[.,;])", "", " ".join(_CITATION.sub("", sentence).split()))
        if cited:
            found.append(CitedSentence(claim, cited))
    return found


def _prose(state: State) -> str:
    output = state["output"]
    if isinstance(output, dict) and not is_message(output):
        output = "\n".join(value for value in output.values() if isinstance(value, str))
    return _CODE.sub("", spoken(output))


def _cited_numbers(text: str) -> list[int]:
    numbers: list[int] = []
    for citation in _CITATION.findall(text):
        without_pages = citation.partition(".")[0]
        for first, last in re.findall(r"(\d+)(?: ?[\u2013-] ?(\d+))?", without_pages):
            numbers += [int(first), *range(int(first), int(last or first)), int(last or first)]
    return list(dict.fromkeys(numbers))


def _passages(context: Any) -> dict[int, Any]:
    """The passages by the numbers that they open with or, unless they all do, by position from 1."""
    if isinstance(context, list) and len(context) != 1:
        labels = [_LABEL.match(as_text(passage).lstrip()) for passage in context]
        numbers = [int(label[1]) for label in labels if label]
        if len(set(numbers)) == len(context):
            return dict(zip(numbers, context, strict=True))
        return dict(enumerate(context, 1))
    # An app or a tool may have joined its passages into one text.
    text = as_text(context).strip()
    found = list((_LIST_NUMBER if _LIST_NUMBER.match(text) else _LABEL).finditer(text))
    if not found or (isinstance(context, list) and not _LABEL.match(text)):
        return dict(enumerate(context if isinstance(context, list) else re.split(r"\n\s*\n", text), 1))
    ends = [*(label.start() for label in found[1:]), len(text)]
    return {int(label[1]): text[label.start() : end].strip() for label, end in zip(found, ends, strict=True)}


def cites(state: State) -> bool:
    """Whether the output cites any passage by number."""
    return bool(_CITATION.search(_prose(state)))


def missing_passage(state: State) -> str | None:
    """Names a cited passage that the context lacks, if there is one."""
    passages = _passages(state["context"])
    for number in _cited_numbers(_prose(state)):
        if number not in passages:
            return f"The reply cites passage {number}, which the context does not have."
    return None
