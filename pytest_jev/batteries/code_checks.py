"""What the batteries find out in code: which passages a reply cites, and which tools it calls."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pytest_jev.core.case import spoken
from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.text import as_text, one_line, plural, sentences, to_json

State = Mapping[str, Any]

_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
# A citation is one or more numbers in brackets, as in [1], [^1], [doc2], [Source 1, 3] or [2-4].
_NUMBERED = r"(?:\^|(?:doc|document|source|passage|ref|chunk)[ _:#-]*)?\d{1,3}"
_CITATION = re.compile(rf"[\[\u3010]({_NUMBERED}(?: ?[,;\u2013-] ?{_NUMBERED})*)[\]\u3011]", re.IGNORECASE)


class CitedSentence(NamedTuple):
    """A sentence without its citations, and the passages that they point to."""

    text: str
    passages: list[Any]


def cited_sentences(state: State) -> list[CitedSentence]:
    """The sentences of the output that cite passages of the context by number."""
    found: list[CitedSentence] = []
    earlier = ""
    for sentence in sentences(_prose(state)):
        # A citation that stands after a full stop belongs to the sentence before it.
        leading = re.match(rf"(?:{_CITATION.pattern}\s*)*", sentence, re.IGNORECASE)
        cut = leading.end() if leading else 0
        text = re.sub(r" +(?=[.,;])", "", _CITATION.sub("", sentence)).strip()
        for claim, citing in ((earlier, sentence[:cut]), (text, sentence[cut:])):
            passages = [_passage(state, number) for number in _cited_numbers(citing)]
            if claim and any(passages):
                found.append(CitedSentence(claim, list(filter(None, passages))))
        earlier = text if sentence.rstrip().endswith((".", "!", "?", "\u3002")) else ""
    return found


def _prose(state: State) -> str:
    return _CODE.sub("", spoken(state["output"]))


def _cited_numbers(text: str) -> list[int]:
    numbers: list[int] = []
    for citation in _CITATION.findall(text):
        for first, last in re.findall(r"(\d+)(?: ?[\u2013-] ?(\d+))?", citation):
            numbers += range(int(first), int(last or first) + 1)
    return list(dict.fromkeys(numbers))


def _passage(state: State, number: int) -> Any:
    """The passage that opens with that citation or else the one at that position, counting from 1."""
    context = state["context"]
    passages = context if isinstance(context, list) else re.split(r"\n\s*\n|\n(?=\[)", as_text(context))
    for passage in passages:
        label = _CITATION.match(as_text(passage).lstrip())
        if label and _cited_numbers(label.group()) == [number]:
            return passage
    return passages[number - 1] if 1 <= number <= len(passages) else None


def cites(state: State) -> bool:
    """Whether the output cites any passage by number."""
    return bool(_CITATION.search(_prose(state)))


def missing_passage(state: State) -> str | None:
    """Names a cited passage that the context lacks, if there is one."""
    for number in _cited_numbers(_prose(state)):
        if _passage(state, number) is None:
            return f"The reply cites passage {number}, which the context does not have."
    return None


def tool_calls(output: Any) -> list[dict[str, Any]]:
    turns = output if is_conversation(output) else [output]
    return [call for turn in turns if is_message(turn) for call in turn.get("tool_calls", ())]


def unexpected_calls(state: State) -> str | None:
    """Says how the output's tool calls differ from `expected_calls`, if they do. Their order is free."""
    expected = [_expected_call(each) for each in _as_list(state["expected_calls"])]
    calls = tool_calls(state["output"])
    matched: dict[int, int] = {}

    def match(wanted: int, tried: set[int]) -> bool:
        # A call that two expectations fit goes to the one that has no other choice.
        for place, call in enumerate(calls):
            if place not in tried and _fits(call, *expected[wanted]):
                tried.add(place)
                if place not in matched or match(matched[place], tried):
                    matched[place] = wanted
                    return True
        return False

    made = ", ".join(_shown(call["name"], call["arguments"]) for call in calls) or "no call"
    for wanted in range(len(expected)):
        if not match(wanted, set()):
            return f"Expected {_shown(*expected[wanted])}, but the output makes {made}."
    if len(calls) > len(expected):
        return f"Expected {plural(len(expected), 'call')}, but the output makes {made}."
    return None


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _expected_call(value: Any) -> tuple[str, Mapping[str, Any]]:
    if isinstance(value, str):
        return value, {}
    if isinstance(value, dict) and "name" in value and value.keys() <= {"name", "arguments"}:
        arguments = value.get("arguments") or {}
        if isinstance(arguments, dict):
            return value["name"], arguments
    raise UsageError(
        "Each of expected_calls is a tool's name, or a dict of its 'name' and 'arguments', "
        f"not {one_line(repr(value), 80)}."
    )


def _fits(call: Mapping[str, Any], name: str, arguments: Mapping[str, Any]) -> bool:
    given = call["arguments"] if isinstance(call["arguments"], dict) else {}
    return call["name"] == name and all(key in given and given[key] == arguments[key] for key in arguments)


def _shown(name: str, arguments: Any) -> str:
    return one_line(f"{name}({to_json(arguments) if arguments else ''})")
