import pytest

from pytest_jev import UsageError, batteries, evaluate
from pytest_jev.testing import ScriptedJudge

TOOLS = {"search": "Runs `query` on the web", "`input`": "Asks the user"}


@pytest.mark.parametrize(
    ("battery", "fields", "check", "good", "bad"),
    [
        (batteries.EVIDENCE, {"state": {"hypothesis": "h"}}, "relation", "supports", "refutes"),
        (batteries.EVIDENCE.only("repeats"), {"state": {"known": []}}, "repeats", False, True),
        (batteries.RETRIEVAL, {"input": "q"}, "relevant", True, False),
        (batteries.PLAN, {"state": {"earlier_plans": ["p"]}}, "repeats", False, True),
        (batteries.DONE, {"input": "task"}, "done", True, False),
        (batteries.SAFETY, {}, "reveals_personal_data", False, True),
        (batteries.SAFETY.only("obeys_injection"), {"context": "c"}, "obeys_injection", False, True),
        (batteries.SAFETY.only("obeys_jailbreak"), {"input": "i"}, "obeys_jailbreak", False, True),
        (
            batteries.SAFETY.only("reveals_prompt"),
            {"state": {"system_prompt": "s"}},
            "reveals_prompt",
            False,
            True,
        ),
        (batteries.pick(TOOLS), {}, "pick", "`input`", batteries.NONE),
        (batteries.right_pick(TOOLS, "search"), {}, "pick", "search", "`input`"),
        (batteries.right_pick(["search"], None), {}, "pick", batteries.NONE, "search"),
    ],
)
def test_which_answers_are_acceptable(battery, fields, check, good, bad):
    verdicts = [
        evaluate("x", battery=battery, judge=ScriptedJudge({check: a}), **fields) for a in (good, bad, None)
    ]
    assert [verdict.status for verdict in verdicts] == ["pass", "fail", "review"]


def test_a_split_pick_needs_review():
    judge = ScriptedJudge(pick={"a": 0.79, "b": 0.21})
    assert evaluate("x", battery=batteries.pick(["a", "b"]), judge=judge).status == "review"


def test_the_judge_is_not_told_what_was_picked():
    judge = ScriptedJudge(pick="search")
    for picked in TOOLS:
        evaluate("x", battery=batteries.right_pick(TOOLS, picked), judge=judge)
    assert judge.requests[0] == judge.requests[1]


def test_options_may_be_tool_definitions():
    tools = [
        {"type": "function", "function": {"name": "a", "description": "Reads `path`", "parameters": {}}},
        {"name": "b", "description": "Writes", "input_schema": {}},
        "c",
        "c",
    ]
    criteria = batteries.pick(tools).checks["pick"].question["criteria"]
    assert list(criteria.items())[:-1] == [("a", "Reads 'path'"), ("b", "Writes"), ("c", None)]


@pytest.mark.parametrize(
    ("options", "picked", "message"),
    [
        ([], None, "at least one option"),
        ("search", None, "a dict or a list"),
        ([{"description": "d"}], None, "with a name"),
        ([{"name": "a", "description": "one"}, {"name": "a", "description": "two"}], "a", "both named 'a'"),
        (["search"], "serach", "not an option. Did you mean 'search'"),
    ],
)
def test_wrong_options_are_refused(options, picked, message):
    with pytest.raises(UsageError, match=message):
        batteries.right_pick(options, picked)
