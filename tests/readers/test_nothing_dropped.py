"""A mark that is put anywhere in a result reaches the judge or a check, or the result is refused.

The exceptions are those that the docs list: ids, times, metadata, reasoning and the echoed question.
"""

import copy
import json
import random
import re
from contextlib import suppress

import pytest

from pytest_jev import UsageError, batteries, evaluate
from pytest_jev.testing import ScriptedJudge
from tests.readers.shapes import SHAPES, Story

MARK = "zq7mark"


def judged(**fields):
    """The verdict, and all that the judge was sent as one text."""
    judge = ScriptedJudge(answered=True, hallucinated=False, tone="calm", severity=0)
    verdict = evaluate(**fields, judge=judge)
    return verdict, json.dumps([state for state, _ in judge.requests])


def never(output, tool):
    return evaluate(output, calls={"never": tool}, battery=batteries.EXACT).status


def drawn_story(draw, holds):
    def words():
        return " ".join(
            draw.choices(["5 days", 'say "no"', "é", "a\nb", "{", "`x`", "|"], k=draw.randint(0, 3))
        )

    has_tool = "tool" in holds and ("text" not in holds or draw.random() < 0.7)
    marked = {
        part: f"{words()} {part}{MARK} {words()}." for part in ("text", "argument", "result", "thought")
    }
    return Story(**marked, tool=f"tool{MARK}" if has_tool else None, id=f"id{MARK}{draw.randrange(999)}")


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.slow
def test_each_part_of_a_story_is_read(name):
    tell, holds = SHAPES[name]
    draw = random.Random(name)
    for _ in range(4):
        story = drawn_story(draw, holds)
        verdict, sent = judged(output=tell(story))
        expected = {"text"} & holds
        if story.tool:
            expected |= {"tool", "argument"}
        if "result" in holds and (story.tool or "tool" not in holds):
            expected.add("result")
        found = set(re.findall(rf"(text|tool|argument|result|thought|id){MARK}", sent))
        assert expected <= found
        assert not found & {"thought", "id"}
        if "usage" in holds:
            assert verdict.case.app_usage[:2] == (11, 5)
        if "tool" in holds:
            assert never(tell(story), f"tool{MARK}") == ("fail" if story.tool else "pass")
        if story.tool:
            exactly = {"in_order": {"name": story.tool, "arguments": story.arguments}, "at_most": 1}
            assert evaluate(tell(story), calls=exactly)
        if "cut_off" in holds:
            verdict, sent = judged(output=tell(story._replace(cut_off=True)))
            assert (verdict.status, sent) == ("fail", "[]")
            assert "cut off" in verdict.case.incomplete


TEXTS = [
    MARK,
    {"type": "text", "text": MARK},
    {"type": "text", "content": MARK},
    {"type": "text", "body": MARK},
    {"type": "new_kind", "text": MARK},
    {"text": MARK},
    {"newKind": {"text": MARK}},
    {"role": "assistant", "content": MARK},
]
CALLS = [
    {"id": "c", "type": "function", "function": {"name": MARK, "arguments": "{}"}},
    {"type": "function_call", "call_id": "c", "name": MARK, "arguments": "{}"},
    {"type": "tool_use", "id": "c", "name": MARK, "input": {}},
    {"type": "tool_call", "id": "c", "name": MARK, "args": {}},
    {"type": "new_invocation", "name": MARK},
    {"toolUse": {"toolUseId": "c", "name": MARK, "input": {}}},
    {"function_call": {"name": MARK, "args": {}}},
    {"part_kind": "tool-call", "tool_name": MARK, "args": {}},
    {"tool": MARK, "args": {}},
    {"role": "assistant", "tool_calls": [{"name": MARK, "arguments": {}}]},
]
NEW_KEYS = ["text", "content", "refusal", "extra", "docs", "tool_calls", "function_call", "executed_tools"]
# Whatever lies under one of these keys is on the docs' list of what is dropped.
DROPPED = re.compile(
    r"id|\w+_id|\w+Id|type|object|role|model\w*|status|created|\w*timestamp|\w*usage\w*|\w*metadata|"
    r"reasoning\w*|thinking|summary|\w*signature|annotations|citations|logprobs|server_name|description",
    re.IGNORECASE,
)
THOUGHT = Story().thought


def as_json(value):
    """The JSON that a log or a trace would hold, or None for a result that has none."""

    def dump(each):
        if type(each).__module__.startswith(("google", "anthropic", "openai")):
            return each.model_dump(mode="json", exclude_none=True)
        if type(each).__name__.endswith("Message") and type(each).__module__.startswith("langchain"):
            return each.model_dump()
        raise TypeError

    with suppress(TypeError):
        return json.loads(json.dumps(value, default=dump))


def places(value, path=()):
    """Each list and dict in a value with its path, but those that the docs list as dropped."""
    if isinstance(value, dict | list):
        yield path, value
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            is_thought = isinstance(each, dict) and THOUGHT in each.values() and "role" not in each
            if not DROPPED.fullmatch(str(key)) and not is_thought:
                yield from places(each, (*path, key))


def is_echo(value, path):
    """Whether a place only repeats the question, or the other events of its stream."""
    if path[:2] in (("messages", 0), ("automatic_function_calling_history", 0)):
        return True
    is_helpers_stream = isinstance(value, list) and any("snapshot" in event for event in value)
    return is_helpers_stream and path[1:2] == ("message",)


def with_mark(draw, value, is_own):
    """A copy with a marked text or call in one place, and whether that is a call of the assistant's."""
    value = copy.deepcopy(value)
    # A key that an API adds to its own objects is metadata, so only the user's own dicts get new ones.
    found = [(path, each) for path, each in places(value) if is_own or isinstance(each, list)]
    found = [(path, each) for path, each in found if not is_echo(value, path)]
    path, place = draw.choice(found)
    mark = copy.deepcopy(draw.choice([*TEXTS, *CALLS]))
    if isinstance(place, list):
        place.insert(draw.randint(0, len(place)), mark)
    else:
        place[draw.choice([key for key in NEW_KEYS if not place.get(key)])] = draw.choice([mark, [mark]])
    return value, path, mark in CALLS


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.slow
def test_a_mark_in_any_place_is_judged_or_refused(name):
    tell, holds = SHAPES[name]
    value = as_json(tell(Story(tool="track" if "tool" in holds else None)))
    is_own = name.startswith("own") or name in ("structured_output", "openai_history")
    if not any(is_own or isinstance(each, list) for _, each in places(value)):
        return
    draw = random.Random(name)
    for _ in range(150):
        marked, path, is_call = with_mark(draw, value, is_own)
        with suppress(UsageError):
            verdict, sent = judged(output=marked)
            assert MARK in sent or verdict.status == "fail", (path, marked)
            # A call that lies inside arguments, results or passages is only data.
            turns = verdict.case.output if isinstance(verdict.case.output, list) else [verdict.case.output]
            own_turns = [turn for turn in turns if isinstance(turn, dict) and turn.get("role") == "assistant"]
            outside_calls = [
                {**turn, "tool_calls": [c["name"] for c in turn.get("tool_calls", ())]} for turn in own_turns
            ]
            if is_call and MARK in json.dumps(outside_calls):
                assert never(marked, MARK) == "fail", (path, marked)
