"""One result is one case, with one verdict, under `assert_judged`, `golden_tests` and `pytest-jev judge`."""

import json
from pathlib import Path

import pytest

from tests.readers.shapes import SHAPES, Story

APP = """
from tests.readers.test_one_verdict import RESULTS

def answer(name):
    return RESULTS[name]
"""
TESTS = """
from shop import RESULTS, answer

@pytest.mark.parametrize("name", RESULTS)
def test_direct(name):
    assert_judged(answer(name), input=name)
"""
REFUSED = {
    "a tuple": ("Soon.", ["A passage."]),
    "an unknown key": {"output": "Soon.", "retrieved": ["A passage."]},
    "no reply": {"text": "Soon.", "context": ["A passage."]},
    "unclear sources": {"answer": "Soon.", "sources": ["A passage."]},
}
RESULTS = {}


@pytest.mark.slow
def test_each_interface_gives_the_same_cases_and_verdicts(project, server):
    for number, (name, (tell, holds)) in enumerate(SHAPES.items()):
        story = Story(tool="track" if "tool" in holds else None, text=["Fine.", "BAD", "DOUBT"][number % 3])
        # A stream that is still to be read could be given out only once.
        RESULTS[name] = tell(story) if name != "bedrock_converse_stream" else "Fine."
    RESULTS.update(REFUSED)
    Path("shop.py").write_text(APP)
    Path("golden.json").write_text(json.dumps([{"id": name, "input": name} for name in RESULTS]))

    def outcomes():
        return {
            entry.case.state["input"]: (entry.case.key, entry.verdict.status, entry.case.app_usage)
            for entry in project.run().entries
            if entry.verdict is not None
        }

    project.write(TESTS)
    assert project.pytest().ret == 1
    direct = outcomes()
    assert direct.keys() == SHAPES.keys()
    assert {status for _, status, _ in direct.values()} == {"pass", "fail", "review"}
    project.write('from shop import answer\ntest_rows = golden_tests("golden.json", app=answer)')
    project.pytest()
    assert outcomes() == direct
    project.command("judge", "golden.json", "--app", "shop:answer")
    assert outcomes() == direct
