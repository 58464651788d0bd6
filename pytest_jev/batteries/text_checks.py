"""The exact checks of a text: `contains`, `excludes` and `matches`."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from pytest_jev.batteries.difference import shown
from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.text import SECRET_MARK, json_in, one_line, texts_in, to_json

TEXT_ARGUMENTS = ("contains", "excludes", "matches")
FindFault = Callable[[Any, str], str | None]
"""Gets a value and what to call it. Returns a sentence on what is wrong, or None."""

_MATCH_SECONDS = 2
_LONGEST_PATTERN = 10_000
_LARGEST_UNROLLED = 200_000
_TOKEN = re.compile(r"\\.|\[(?:\\.|[^]\\])+\]|\{(?P<count>\d{1,12})[\d,]*\}|\S", re.DOTALL)
_AROUND = 30
_USUAL_KEYS = ("role", "name", "content", "tool_calls")


def as_texts(value: Any, argument: str) -> list[str]:
    """An argument that takes one text or several. A file may hold a whole number, such as an order's."""
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    several = [] if value is None else value if isinstance(value, list | tuple) else [value]
    return [_as_text(each, argument) for each in several]


def text_check(argument: str, text: str) -> FindFault:
    """Raises UsageError for a pattern that is no regular expression."""
    if argument == "matches":
        _compiled(text)
    find = {"contains": _missing, "excludes": _present, "matches": _unmatched}[argument]

    def find_fault(value: Any, name: str) -> str | None:
        # A judge's key is replaced before any check, so it could slip past `excludes: sk-`.
        if argument != "contains" and SECRET_MARK in written(value):
            return f"{name} holds a judge's key."
        return find(value, text, name)

    return find_fault


def written(output: Any) -> str:
    """What the assistant wrote, without its tool calls and without the others' turns. Data is its JSON."""
    if is_message(output) or is_conversation(output):
        return "\n".join(_replies(output))
    return output if isinstance(output, str) else to_json(output)


def data_of(output: Any) -> Any:
    """The structured output: the value itself, or the JSON of the last reply. Raises ValueError for prose."""
    if is_message(output) or is_conversation(output):
        output = "".join(_replies(output)[-1:])
    return json_in(output) if isinstance(output, str) else output


def _as_text(value: Any, argument: str) -> str:
    if isinstance(value, re.Pattern) and argument == "matches" and isinstance(value.pattern, str):
        flags = "".join(letter for letter in "aimsx" if value.flags & getattr(re, letter.upper()))
        return f"(?{flags}){value.pattern}" if flags else value.pattern
    if type(value) is int or (isinstance(value, str) and value):
        # Joining turns a subclass of str, such as a member of a StrEnum, into plain text.
        return "".join(value) if isinstance(value, str) else str(value)
    raise UsageError(
        f"{argument} takes a text or a list of texts, none of them empty, not {one_line(repr(value), 80)}."
    )


def _replies(output: Any) -> list[str]:
    """A lone message is the reply whatever its role, and so is a tool's result that ends the output."""
    turns = output if isinstance(output, list) else [output]
    replies = [turn for turn in turns if turn["role"] == "assistant"]
    if turns[-1]["role"] == "tool" or not replies:
        replies.append(turns[-1])
    return [str(turn["content"]) for turn in replies if turn.get("content")]


def _spellings(value: Any) -> list[str]:
    """The text, and each text inside it if it is JSON, in which quotes and line breaks are escaped."""
    found = [written(value)]
    with suppress(ValueError, RecursionError):
        found += texts_in(data_of(value))
    # An accent may be one character or two, which no reader can see.
    return [normalize("NFC", each) for each in found]


def _further_texts(output: Any) -> list[str]:
    """What an assistant's message holds under keys of the app's own, which its user may well be shown."""
    turns = output if is_conversation(output) else [output]
    replies = (turn for turn in turns if is_message(turn) and turn["role"] == "assistant")
    further = [value for turn in replies for key, value in turn.items() if key not in _USUAL_KEYS]
    return [normalize("NFC", text) for text in (*texts_in(further), *map(to_json, further))]


def _missing(value: Any, wanted: str, name: str) -> str | None:
    wanted = normalize("NFC", wanted)
    spellings = _spellings(value)
    if any(wanted in text for text in spellings):
        return None
    loosely = r"\s+".join(map(re.escape, wanted.split())) or re.escape(wanted)
    if near := re.search(loosely, spellings[0], re.IGNORECASE):
        return f"{name} has {shown(near.group())}, but not {shown(wanted)}."
    return f"{name} lacks {shown(wanted)}: {shown(spellings[0], 100)}"


def _present(value: Any, unwanted: str, name: str) -> str | None:
    unwanted = normalize("NFC", unwanted)
    for text in (*_spellings(value), *_further_texts(value)):
        if (start := text.find(unwanted)) >= 0:
            around = text[max(0, start - _AROUND) : start + len(unwanted) + _AROUND]
            return f"{name} has {shown(unwanted)}, in {shown(around, 130)}"
    return None


def _unmatched(value: Any, pattern: str, name: str) -> str | None:
    text = normalize("NFC", written(value))
    try:
        found = _compiled(pattern).search(text, timeout=_MATCH_SECONDS)
    except (TimeoutError, MemoryError):
        raise UsageError(
            f"The pattern {one_line(pattern, 80)} was stopped, as it did not finish in {_MATCH_SECONDS} s. "
            "Simplify it: a repeat inside a repeat, as in (a+)+, can take for ever."
        ) from None
    return None if found else f"{name} has no match: {shown(text, 120)}"


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> Any:
    # Unlike `re`, this library can stop a search that takes too long.
    import regex

    if len(pattern) > _LONGEST_PATTERN or _unrolled_size(pattern) > _LARGEST_UNROLLED:
        raise UsageError(
            f"The pattern {one_line(pattern, 80)} is too large. The limit is {_LONGEST_PATTERN:,} "
            f"characters, and {_LARGEST_UNROLLED:,} with its repeats written out."
        )
    try:
        return regex.compile(normalize("NFC", pattern))
    except (regex.error, RecursionError, ValueError) as error:
        raise UsageError(f"{one_line(pattern, 80)} is no regular expression: {error}.") from None


def _unrolled_size(pattern: str) -> int:
    """About how large a pattern is once the library has copied out its repeats, which no timeout covers."""
    groups = [[0]]
    for token in _TOKEN.finditer(pattern):
        if token[0] == "(":
            groups.append([0])
        elif token[0] == ")" and len(groups) > 1:
            size = sum(groups.pop())
            groups[-1].append(size)
        elif token[0] == "+" or token["count"]:
            groups[-1][-1] *= int(token["count"] or 1) + 1
        else:
            groups[-1].append(1)
    return sum(map(sum, groups))
