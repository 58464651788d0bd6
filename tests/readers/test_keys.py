"""A case that version 0.1.0 read rightly keeps its key, so that its recordings and decisions are found.

That release gave the keys in `released_keys.json`. Never regenerate them. The shapes that are not among them
are those that it misread.
"""

import json
from pathlib import Path

import pytest

from pytest_jev import evaluate
from pytest_jev.testing import ScriptedJudge
from tests.readers.shapes import SHAPES, stories

KEYS = json.loads(Path(__file__).with_name("released_keys.json").read_text())
JUDGE = ScriptedJudge(answered=True, correct=True, hallucinated=False, tone="calm", severity=0)


@pytest.mark.parametrize("name", KEYS)
def test_the_key_is_the_released_one(name):
    shape, story, field = name.split()
    tell, holds = SHAPES[shape]
    fields = {"output": "Fine.", "input": "Where is 7?", field: tell(stories(holds)[story])}
    assert evaluate(**fields, judge=JUDGE).case.key == KEYS[name]


@pytest.mark.parametrize(
    ("result", "key"),
    [
        ({"output": "x", "context": "c"}, "555768a4afe7d4a239ec534e945268f2"),
        ({"output": "x", "context": []}, "93bb72ad3f038d4d07f2d7c4bb48ff82"),
        ({"output": {"a": 1}, "sources": ["c d"]}, "3ff43216e13730f914b708fc99e18f6a"),
        ({"answer": "x", "retrieval_context": ["c"], "question": "q"}, "2c2cb75baca85b4ef9cba8c7c43b9be7"),
    ],
)
def test_an_own_result_has_the_key_that_it_had_in_a_golden_set(result, key):
    assert evaluate(result, input="q", reference="r", judge=JUDGE).case.key == key
