"""The public calls in a plain program: what is sent, and what comes of it."""

import asyncio
import dataclasses
import enum
import functools
import subprocess
import sys
from datetime import date

import pydantic
import pytest

from pytest_jev import (
    Battery,
    Choice,
    JudgeError,
    Noul,
    Score,
    UsageError,
    assert_judged,
    assert_judged_many,
    batteries,
    evaluate,
    evaluate_async,
    evaluate_many,
)
from pytest_jev.testing import ScriptedJudge

GOOD = {"answered": True, "correct": True, "hallucinated": False, "tone": "calm", "severity": 0}
OWN = Battery("own", {"ok": Noul("Does `output` follow `policy.rules`?")})


def sent(output, **arguments):
    judge = ScriptedJudge(GOOD | {"ok": True, "holds: a": True, "lacks: b": False})
    verdict = evaluate(output, judge=judge, **arguments)
    ((state, questions),) = judge.requests
    return state, list(questions), verdict


@pytest.mark.parametrize(
    ("arguments", "asked"),
    [
        ({}, "tone severity"),
        ({"input": "q", "context": "c"}, "answered hallucinated tone severity"),
        ({"input": "q", "reference": "r"}, "answered correct tone severity"),
        ({"context": [], "input": None}, "hallucinated tone severity"),
        ({"holds": "a", "lacks": ["b"]}, "holds: a lacks: b"),
        ({"holds": ["a"], "context": "c"}, "hallucinated tone severity holds: a"),
        ({"holds": ["a"], "battery": OWN, "state": {"policy": 1}}, "ok holds: a"),
        ({"battery": batteries.ANSWER.without("tone"), "input": "q"}, "answered severity"),
        ({"battery": batteries.ANSWER.only("tone")}, "tone"),
        ({"battery": batteries.ANSWER.extend(OWN.checks), "state": {"policy": 1}}, "tone severity ok"),
    ],
)
def test_which_checks_are_asked(arguments, asked):
    _, questions, verdict = sent("out", **arguments)
    assert " ".join(questions) == asked
    assert verdict


def test_fields_go_in_a_fixed_order_with_the_output_last():
    state, _, verdict = sent("o", state={"z": {"b": 1, "a": 2}}, reference="r", context="c", input="i")
    assert list(state) == ["input", "context", "reference", "z", "output"]
    assert list(state["z"]) == ["b", "a"]
    assert sent("o", input="i")[2].not_checked == ("correct", "hallucinated")
    assert verdict.not_checked == ()


def test_structured_fields_are_sent_as_data():
    class Size(enum.Enum):
        BIG = "big"

    @dataclasses.dataclass
    class Passage:
        text: str
        on: date

    class Order(pydantic.BaseModel):
        size: Size
        items: tuple[int, ...]

    state, _, _ = sent(Order(size=Size.BIG, items=(1,)), context=[Passage("t", date(2020, 1, 2))])
    assert state == {"context": [{"text": "t", "on": "2020-01-02"}], "output": {"size": "big", "items": [1]}}


@pytest.mark.parametrize("context", [[], "", [""], (" ",), {}])
def test_an_empty_context_is_still_checked(context):
    state, questions, _ = sent("out", context=context)
    assert (state["context"], questions[0]) == ([], "hallucinated")


LOOP = []
LOOP.append(LOOP)
DOUBLED = functools.reduce(lambda inner, _: [inner, inner], range(40), "x")


@pytest.mark.parametrize(
    ("output", "arguments", "message"),
    [
        (None, {}, "output is None"),
        (b"x", {}, "output is bytes"),
        (object(), {}, "type object"),
        ("\ud800", {}, "surrogate"),
        ("x" * 10_000_001, {}, "limit is 10,000,000"),
        ("x", {"context": None}, "context is None"),
        ("x", {"context": [{"score": float("nan")}]}, r"context\[0\]\['score'\] is nan"),
        ("x", {"context": (c for c in "ab")}, "type generator"),
        ("x", {"context": {"a", "b"}}, "no fixed order"),
        ("x", {"context": LOOP}, "contains itself"),
        ("x", {"context": ["x" * 1_000_000] * 100_000}, "context is too large"),
        ({"tree": DOUBLED}, {}, "output is too large"),
        ({"object": "chat.completion", "choices": ["text"]}, {}, "cannot be read as one"),
        ("x", {"retrieval_context": ["c"]}, "Did you mean 'context'"),
        ("x", {"expected_output": "r"}, "Did you mean 'reference'"),
        ("x", {"contxt": "c"}, "Did you mean 'context'"),
        ("x", {"reference": " "}, "reference is blank"),
        ("x", {"state": {"output": "y"}}, "argument of its own"),
        ("x", {"battery": OWN}, "names `policy`, which was not passed"),
        ("x", {"battery": batteries.ANSWER.only("hallucinated")}, "names `context`"),
        ("x", {"battery": Battery("b", {"kind": Choice("Kind?", ["a", "b"])})}, "could never fail"),
        ("x", {"battery": "support"}, "takes a Battery"),
        ("x", {"holds": []}, "no claim"),
        ("x", {"holds": [""]}, "none of them blank"),
        ("x", {"expect": {"answered": False}}, "not checked"),
        ("x", {"expect": {"ton": "calm"}}, "Did you mean 'tone'"),
        ("x", {"labels": {"tone": "rude"}}, "'rude' is not an answer"),
        ("x", {"labels": {"severity": True}}, "True is not an answer"),
        ("x", {"pass_at": 80}, "from 0 to 1"),
        ("x", {"pass_at": 0.2, "fail_at": 0.8}, "Swap"),
        ("x", {"min_pass": 1}, "list of samples"),
        (["x"], {"min_pass": 2}, "from 1 to the number"),
        ({"role": "assistant", "content": [{"type": "image", "source": {}}]}, {}, "text only"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and value.isascii() else "",
)
def test_usage_errors_come_before_any_request(output, arguments, message):
    judge = ScriptedJudge(GOOD)
    with pytest.raises(UsageError, match=message):
        assert_judged(output, judge=judge, **arguments)
    assert not judge.requests


def test_a_coroutine_is_not_an_output():
    coroutine = asyncio.sleep(0)
    with pytest.raises(UsageError, match="Await it"):
        evaluate(coroutine)
    coroutine.close()


@pytest.mark.parametrize(
    "make",
    [
        lambda: Noul(""),
        lambda: Noul("q", expect="yes"),
        lambda: Noul("q", {"yes": "y"}),
        lambda: Choice("q", ["a"]),
        lambda: Choice("q", ["a", "b"], allow={"c"}),
        lambda: Choice("q", ["a", "b"], allow=set()),
        lambda: Choice("q", ["a", "b"], allow={"a", "b"}),
        lambda: Score("q", ["a"]),
        lambda: Score("q", ["a", "b"], at_most=1),
        lambda: Score("q", ["a", "b"], at_most=2),
        lambda: Score("q", ["a", "b", "c"], at_least=2, at_most=1),
        lambda: Battery("b", {}),
        lambda: Battery("b", {"a": "Is it?"}),
        lambda: OWN.only("other"),
        lambda: OWN.without("ok"),
    ],
)
def test_a_check_that_makes_no_sense_is_refused(make):
    with pytest.raises(UsageError):
        make()


@pytest.mark.parametrize(
    "output",
    [
        "",
        " \n\u200b",
        "<think>The answer is 5.</think>\n",
        "<think>It never stops thinking",
        [],
        [""],
        {"answer": None},
        {"answer": "", "sources": []},
        {"object": "chat.completion", "choices": []},
        {"role": "assistant", "content": None, "tool_calls": None},
        {"role": "assistant", "content": [{"type": "thinking", "thinking": "hm"}]},
        [{"role": "user", "content": "hi"}, {"role": "assistant", "content": ""}],
    ],
)
def test_a_blank_output_fails_with_no_request(output):
    judge = ScriptedJudge()
    with pytest.raises(AssertionError, match="blank"):
        assert_judged(output, lacks="blames", judge=judge)
    assert not judge.requests


def openai(call_id):
    call = {"id": call_id, "type": "function", "function": {"name": "track", "arguments": '{"order": 7}'}}
    return [
        {"role": "user", "content": "Where is 7?"},
        {"role": "assistant", "content": None, "refusal": None, "annotations": [], "tool_calls": [call]},
        {"role": "tool", "tool_call_id": call_id, "content": "shipped"},
    ]


def anthropic(call_id):
    call = {"type": "tool_use", "id": call_id, "name": "track", "input": {"order": 7}}
    result = {"type": "tool_result", "tool_use_id": call_id, "content": [{"type": "text", "text": "shipped"}]}
    return [
        {"role": "user", "content": [{"type": "text", "text": "Where is 7?"}]},
        {"id": f"msg_{call_id}", "role": "assistant", "content": [call], "usage": {"output_tokens": 9}},
        {"role": "user", "content": [result]},
    ]


def responses(call_id):
    return [
        {"role": "user", "content": [{"type": "input_text", "text": "Where is 7?"}]},
        {"type": "reasoning", "id": call_id},
        {"type": "function_call", "call_id": call_id, "name": "track", "arguments": '{"order":7}'},
        {"type": "function_call_output", "call_id": call_id, "output": "shipped"},
    ]


def test_a_conversation_is_the_same_case_in_any_shape_and_with_any_ids():
    results = [sent("Shipped.", input=shape(ids)) for shape in (openai, anthropic, responses) for ids in "ab"]
    assert len({verdict.case.key for _, _, verdict in results}) == 1
    call = {"id": "call_1", "name": "track", "arguments": {"order": 7}}
    assert results[0][0]["input"][1:] == [
        {"role": "assistant", "content": "", "tool_calls": [call]},
        {"role": "tool", "content": "shipped", "tool_call_id": "call_1"},
    ]


def test_a_message_with_only_tool_calls_is_not_blank():
    completion = {"object": "chat.completion", "id": "x", "choices": [{"message": openai("c")[1]}]}
    outputs = [openai("a")[1], openai("a")[1]["tool_calls"], anthropic("b")[1]["content"], completion]
    assert len({sent(output)[2].case.key for output in outputs}) == 1


def test_hallucinated_is_asked_positively_and_reported_in_its_own_sense(server):
    verdict = evaluate("BAD", context="c", labels={"hallucinated": True})
    assert "Is every fact" in server.requests[0]["questions"]["hallucinated"]["instructions"]
    result = verdict.checks["hallucinated"]
    assert (verdict.status, result.answer, result.p_ok, result.probabilities[True]) == (
        "fail",
        True,
        0.02,
        0.98,
    )
    assert evaluate("BAD", context="c", expect={"hallucinated": True})


def test_expect_changes_what_is_acceptable():
    judge = ScriptedJudge(GOOD, answered=0.2, tone="defensive", severity=2)
    expect = {"answered": False, "tone": {"defensive", "other"}, "severity": 2}
    assert evaluate("No.", input="q", judge=judge, expect=expect).checks["answered"].p_ok == 0.8
    assert evaluate("No.", input="q", judge=judge, expect=expect)
    assert not evaluate("No.", input="q", judge=judge)


def test_a_score_is_decided_by_probabilities_not_by_its_mean():
    result = evaluate("x", judge=ScriptedJudge(GOOD, severity={0: 0.5, 2: 0.5})).checks["severity"]
    assert (result.status, result.p_ok, result.confidence) == ("review", 0.5, 0.0)


def test_confidence_follows_the_vendors_formula():
    judge = ScriptedJudge(tone={"calm": 0.7, "other": 0.3}, severity={1: 0.1, 2: 0.9}, answered=0.1)
    checks = evaluate("x", input="q", judge=judge).checks
    assert [checks[name].confidence for name in checks] == [0.8, 0.6, 0.85]


def test_a_rule_replaces_worst_check_wins():
    checks = {"a": Noul("A?"), "kind": Choice("Kind?", ["x", "y"])}

    def status(rule, a=0.01):
        return evaluate(
            "o", battery=Battery("b", checks, rule=rule), judge=ScriptedJudge(a=a, kind="y")
        ).status

    assert status(None) == "fail"
    assert status(lambda results: "pass" if results["kind"].answer == "y" else "fail") == "pass"
    assert status(lambda _: "pass", a=None) == "review"
    for broken in (lambda _: True, lambda _: None, lambda results: results["missing"]):
        with pytest.raises(UsageError, match="The rule of battery 'b'"):
            status(broken)


@pytest.mark.slow
def test_many_cases_keep_their_order_and_are_checked_before_any_request(server):
    cases = ["fine", {"output": "BAD", "id": "second"}, *(f"reply {n}" for n in range(300))]
    with pytest.raises(UsageError, match="Case 303: The output is None"):
        evaluate_many([*cases, None], holds="x")
    assert not server.requests
    verdicts = evaluate_many(cases, holds="x")
    assert [verdict.case.output for verdict in verdicts] == ["fine", "BAD", *cases[2:]]
    with pytest.raises(AssertionError, match="1 of 302 cases did not pass\nsecond: judged fail"):
        assert_judged_many(cases, holds="x")
    table = type("Table", (list,), {"columns": ["output"]})(["output"])
    for wrong in ([], "text", [{"outptu": "x"}], [("question", "reply")], table):
        with pytest.raises(UsageError):
            assert_judged_many(wrong, holds="x")


def test_rows_with_an_output_field_are_cases_not_outputs(server):
    row = dataclasses.make_dataclass("Row", ["output", "context"])
    assert evaluate_many([row("BAD", "c")])[0].checks["hallucinated"].status == "fail"


def test_content_blocks_keep_their_speaker():
    blocks = [{"type": "text", "text": "hi"}]
    state, _, _ = sent(blocks, input=blocks, context=blocks)
    assert (state["input"]["role"], state["context"], state["output"]["role"]) == (
        "user",
        blocks,
        "assistant",
    )


def test_awaiting_leaves_the_loop_free_and_survives_a_cancelled_twin(server):
    async def main():
        server.latency = 0.2
        first, twin, *others = (asyncio.create_task(evaluate_async(text, holds="x")) for text in "aabcd")
        await asyncio.sleep(0.05)
        first.cancel()
        return await asyncio.gather(twin, *others)

    assert all(asyncio.run(main()))
    assert server.peak > 1


def test_the_scripted_judge_answers_only_what_it_was_told():
    with pytest.raises(JudgeError, match="no answer for 'severity'"):
        evaluate("x", judge=ScriptedJudge(tone="calm"))
    with pytest.raises(JudgeError, match="severity"):
        evaluate("x", judge=ScriptedJudge(tone="calm", severity=7))
    by_text = ScriptedJudge(lambda state: {"holds: a": "yes" in state["output"]})
    assert [v.status for v in evaluate_many(["yes", "no"], holds="a", judge=by_text)] == ["pass", "fail"]


def test_a_plain_program_needs_no_pytest_and_leaves_no_files(server, tmp_path):
    program = """
import sys
from pytest_jev import evaluate
assert evaluate("fine", input="q")
assert "pytest" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
    assert not list(tmp_path.iterdir())


def test_only_the_text_after_a_leading_think_block_is_judged():
    plain = sent("21 days.")[2].case.key
    assert sent("<think>\nMaybe 14?\n</think>\n\n21 days.")[2].case.key == plain
    assert (
        sent({"role": "assistant", "content": "<think>14?</think>21 days."})[0]["output"]["content"]
        == "21 days."
    )
    assert sent("Write <think> and </think> around it.")[0]["output"].startswith("Write <think>")


def test_a_list_of_references_means_any_of_them():
    def question(output, reference):
        return sent(output, reference=reference)[2].checks["correct"].check.question["instructions"]

    assert "at least one" in question("France", ["Portugal", "France"])
    assert "at least one" not in question("France", "France")
    assert "at least one" not in question(["red", "blue"], ["red", "blue"])


@pytest.mark.parametrize("variable", ["TYPESAFE_API_KEY", "OPENAI_API_KEY"])
def test_a_judges_key_in_a_case_goes_no_further(monkeypatch, variable):
    key = "sk-live-4f9a8b7c6d5e"
    monkeypatch.setenv(variable, key)
    state, _, verdict = sent(f"Use {key}.", context=[{"log": f"key={key}"}], id=f"test[{key}]")
    assert key not in repr((state, verdict.case))
    assert state["output"] == f"Use [the secret value of {variable}]."


def test_a_judges_key_in_the_id_of_samples_goes_no_further(monkeypatch):
    key = "sk-live-4f9a8b7c6d5e"
    monkeypatch.setenv("OPENAI_API_KEY", key)
    verdict = evaluate(["a", "b"], min_pass=1, id=f"test[{key}]", judge=ScriptedJudge(GOOD))
    assert key not in repr([verdict.case, *(sample.case for sample in verdict.samples)])


def test_a_cases_own_claims_add_to_the_shared_ones():
    judge = ScriptedJudge({"lacks: swears": False, "lacks: promises a refund": True})
    cases = [{"output": "You will be refunded.", "lacks": "swears", "tags": "own"}]
    [verdict] = evaluate_many(cases, lacks="promises a refund", tags="shared", judge=judge)
    assert (verdict.status, verdict.case.tags) == ("fail", ("shared", "own"))


def test_a_key_in_a_claim_is_replaced_as_it_is_in_the_output(monkeypatch):
    key = "sk-live-0123456789abcdef"
    monkeypatch.setenv("OPENAI_API_KEY", key)
    name = "lacks: contains [the secret value of OPENAI_API_KEY]"
    judge = ScriptedJudge({name: True})
    assert evaluate(f"It is {key}.", lacks=f"contains {key}", judge=judge).checks[name].status == "fail"
    assert key not in str(judge.requests)


@pytest.mark.parametrize(("expected", "status"), [("delete", "pass"), ("search", "fail")])
def test_a_built_in_rule_honours_expect(expected, status):
    battery = batteries.pick(["search", "delete"])
    judge = ScriptedJudge(pick="delete")
    assert evaluate("Find it.", battery=battery, expect={"pick": expected}, judge=judge).status == status


@pytest.mark.parametrize("battery", [batteries.pick(["search"]), batteries.TRIAGE], ids=["pick", "triage"])
def test_a_built_in_rule_honours_an_added_check(battery):
    judge = ScriptedJudge(pick="search", flaky=False, cause="env", urgency=0, polite=False)
    assert evaluate("Find it.", battery=battery, judge=judge).status == "pass"
    extended = battery.extend({"polite": Noul("Is `output` polite?")})
    assert evaluate("Find it.", battery=extended, judge=judge).status == "fail"


def test_a_misspelt_field_does_not_turn_its_optional_check_off():
    with pytest.raises(UsageError, match="Did you mean 'expected_calls'"):
        evaluate("Done.", input="Refund me.", battery=batteries.TOOL_USE, state={"expected_call": ["refund"]})


def test_a_turn_of_anthropic_that_only_calls_a_tool_is_no_reply():
    call = {"type": "tool_use", "id": "1", "name": "find", "input": {}}
    history = [
        {"role": "user", "content": "Where is it?"},
        {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm."}, call]},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": "Leeds"}]},
        {"role": "assistant", "content": "It is in Leeds."},
    ]
    assert [case["output"] for case in batteries.each_turn(history)] == [history[-1]]
