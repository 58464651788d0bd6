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
JUDGE = ScriptedJudge(answered=True, hallucinated=False, tone="calm", severity=0)


@pytest.mark.parametrize("name", KEYS)
def test_the_key_is_the_released_one(name):
    shape, story, field = name.split()
    tell, holds = SHAPES[shape]
    fields = {"output": "Fine.", "input": "Where is 7?", field: tell(stories(holds)[story])}
    assert evaluate(**fields, judge=JUDGE).case.key == KEYS[name]
