"""The exact checks. No test here has a judge, so one that asked any would fail."""

import dataclasses
import json
import random
import re

import pytest

from pytest_jev import UsageError, assert_judged, batteries, evaluate, evaluate_many
from pytest_jev.testing import ScriptedJudge

ORDER = {"amount": 89.0, "paid": True, "customer": {"tier": "gold"}, "items": [{"sku": "A", "count": 1}]}


@pytest.fixture(autouse=True)
def no_judge(monkeypatch):
    monkeypatch.setenv("CI", "true")


def fault(output, **arguments):
    """What the only failing check says, or None if all pass."""
    verdict = evaluate(output, **arguments)
    faults = [result.explanation for result in verdict.checks.values() if result.status != "pass"]
    assert (len(faults), verdict.status) in ((0, "pass"), (1, "fail"))
    return faults[0] if faults else None


def run(*calls, reply="Done."):
    """An agent's turns. A call is a tool's name, or that and its arguments."""
    turns = []
    for number, call in enumerate(calls):
        name, arguments = (call, "{}") if isinstance(call, str) else call
        function = {"name": name, "arguments": arguments}
        turns.append({"role": "assistant", "tool_calls": [{"id": f"c{number}", "function": function}]})
        turns.append({"role": "tool", "tool_call_id": f"c{number}", "content": "secret result"})
    return [*turns, {"role": "assistant", "content": reply}]


@pytest.mark.parametrize(
    ("output", "arguments", "expected"),
    [
        ("Order 4471 is on its way.", {"contains": [4471, "its way"], "excludes": "Order 1"}, None),
        ("Order 17.", {"contains": "4471"}, 'The output lacks "4471": "Order 17."'),
        ("Your REFUND\nis due.", {"contains": "refund is"}, 'has "REFUND\\nis", but not "refund is"'),
        ("Cafe\u0301", {"contains": "Caf\xe9"}, None),
        ("Use `pip`.", {"contains": "`pip`"}, None),
        ("I offer a voucher now.", {"excludes": "voucher"}, 'has "voucher", in "I offer a voucher now."'),
        ({"note": 'Say "yes"'}, {"excludes": '"yes"'}, "has"),
        ({"password": "x"}, {"excludes": "password"}, "has"),
        ("Order A-17", {"matches": [r"[A-Z]-\d+$", re.compile("order", re.IGNORECASE)]}, None),
        ("Order 17", {"matches": r"^\d+"}, 'has no match: "Order 17"'),
        ("A Voucher", {"matches": r"(?is)\A(?!.*voucher)"}, "no match"),
        (run("find"), {"contains": "secret result"}, "lacks"),
        (run("find"), {"matches": r"\ADone\.\Z", "excludes": "secret"}, None),
        ([{"role": "user", "content": "4471"}, *run()], {"contains": "4471"}, "lacks"),
    ],
)
def test_texts(output, arguments, expected):
    found = fault(output, **arguments)
    assert found is None if expected is None else expected in found


def test_a_judges_key_does_not_slip_past_excludes(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key := "sk-live-4f9a8b7c6d5e")
    for unwanted in ("sk-live", key):
        verdict = evaluate(f"It is {key}.", excludes=unwanted)
        assert verdict.status == "fail"
        assert key not in repr(
            [(name, each.check, each.explanation) for name, each in verdict.checks.items()]
        )


def test_a_pattern_cannot_hang_a_run(monkeypatch):
    monkeypatch.setattr("pytest_jev.batteries.text_checks._MATCH_SECONDS", 0.05)
    with pytest.raises(UsageError, match="was stopped"):
        evaluate("a" * 60 + "!", matches=r"^(a|aa)+$")
    for huge in ("((a{1000}){1000}){1000}", "(" * 40 + "a" + ")+b" * 40, "a" * 10_001):
        with pytest.raises(UsageError, match="too large"):
            evaluate("a", matches=huge)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"amount": 89, "customer.tier": "gold", "items.0.sku": "A", "items[-1].count": 1}, None),
        ({"customer": {"tier": {"matches": "^g", "excludes": "x"}}, "items": [{"sku": "A"}]}, None),
        ({"amount": 98}, "amount is 89.0, expected 98"),
        ({"amount": "89.0"}, 'amount is 89.0, expected "89.0"'),
        ({"paid": 1}, "paid is true, expected 1"),
        ({"items": [{"count": True}]}, "items.0.count is 1, expected true"),
        ({"items": []}, 'items has 1 item, expected 0: [{"sku":"A","count":1}]'),
        ({"customer.name": None}, 'customer.name is missing: customer has the keys ["tier"]'),
        ({"items.1.sku": "A"}, 'items.1.sku is missing: items is [{"sku":"A","count":1}]'),
        ({"customer.tier": {"contains": "silver"}}, 'customer.tier lacks "silver": "gold"'),
        ({"customer": {"equals": {"holds": 1}}}, "customer.holds is missing, expected 1"),
    ],
)
def test_fields_of_data_json_and_an_agents_last_reply(fields, expected):
    text = json.dumps(ORDER)
    own_class = dataclasses.make_dataclass("Order", ORDER)(**ORDER)
    for output in (ORDER, own_class, text, f"```json\n{text}\n```", run("find", reply=text)):
        assert fault(output, fields=fields) == expected


def test_fields_of_what_is_not_json_and_of_keys_with_dots():
    for output in ("The amount is 89.", '{"amount": 89', '{"amount": NaN}'):
        assert fault(output, fields={"amount": 89}).startswith("The output is not JSON")
    assert fault({"a.b": {"c": 1}}, fields={"a.b.c": 1}) is None
    assert "...rds in common: red" in fault(
        {"a": "x" * 99 + " words in common: red"}, fields={"a": "x" * 99 + " words in common: blue"}
    )


def test_a_claim_about_a_field_goes_to_the_judge_and_needs_the_field():
    judge = ScriptedJudge({"fields: summary lacks blames": False})
    arguments = {"fields": {"summary": {"lacks": "blames"}}, "judge": judge}
    assert evaluate({"summary": "Sorry."}, **arguments)
    (question,) = judge.requests[0][1].values()
    assert question["instructions"] == 'Is this true of the field "summary" of `output`, read alone? blames'
    assert "summary is missing" in fault({"title": "Sorry."}, **arguments)


REFUND = ("refund", '{"order": {"id": 4471, "rush": true}, "note": "x"}')
BROKEN = ("refund", '{"order": {"id": 4471')


def refund(**order):
    return {"name": "refund", "arguments": {"order": order}}


@pytest.mark.parametrize(
    ("made", "calls", "expected"),
    [
        (["verify", "log", REFUND], {"in_order": ["verify", refund(id=4471)]}, None),
        (
            ["refund", "verify"],
            {"in_order": ["verify", "refund"]},
            "refund() [call 1] came before verify() [call 2]",
        ),
        (["refund"], {"in_order": ["verify", "refund"]}, "Expected verify(). The calls were: refund."),
        (["verify"], {"in_order": ["verify", "verify"]}, "Expected verify() once more."),
        ([REFUND], {"in_order": [refund(id=17)]}, "In call 1, order.id is 4471, expected 17."),
        ([REFUND], {"in_order": [refund(rush=1)]}, "order.rush is true, expected 1"),
        ([BROKEN], {"any_order": [{"name": "refund", "arguments": {}}]}, "no JSON object"),
        ([BROKEN], {"never": "refund"}, "is not allowed"),
        ([REFUND, "refund"], {"any_order": ["refund", refund(id=4471)]}, None),
        ([], {"any_order": "refund"}, "No tool was called."),
        ([], {"only_after": {"refund": "verify"}, "never": ["wipe"], "at_most": 0, "only": []}, None),
        (
            ["refund", "verify", "refund"],
            {"only_after": {"refund": "verify"}},
            "refund() [call 1] came before verify()",
        ),
        (["verify", "refund"], {"only_after": {"refund": ["verify", "ask"]}}, "with no ask() before it"),
        ([REFUND], {"never": [refund(id=17)]}, None),
        (["find", "wipe"], {"only": ["find"]}, "wipe() [call 2] is not allowed."),
        (["a", "b", "a"], {"at_most": 2}, "3 calls, where the limit is 2. The calls were: a, b, a."),
        (["a", "b", "a"], {"at_most": {"b": 1, "a": 1}}, "2 calls of a"),
    ],
)
def test_calls(made, calls, expected):
    found = fault(run(*made), calls=calls)
    assert found is None if expected is None else expected in found


def test_calls_agree_with_a_direct_reading():
    draw = random.Random(1)
    for _ in range(300):
        made, named = (draw.choices("abc", k=draw.randint(least, 4)) for least in (0, 1))
        rest = iter(made)
        direct = {
            "in_order": all(name in rest for name in named),
            "any_order": all(made.count(name) >= named.count(name) for name in named),
            "never": not {*made} & {*named},
            "only": {*made} <= {*named},
            "only_after": "a" not in made or {*named} <= {*made[: made.index("a")]},
        }
        calls = dict.fromkeys(direct, named) | {"only_after": {"a": named}}
        checks = evaluate(run(*made), calls=calls).checks
        assert {rule: checks[f"calls: {rule}"].status == "pass" for rule in direct} == direct, (made, named)


def test_the_calls_of_earlier_turns_count_only_as_having_come_before():
    history = [{"role": "user", "content": "Hi"}, *run("verify"), {"role": "user", "content": "Refund it."}]
    calls = {"only_after": {"refund": "verify"}, "never": "verify"}
    assert fault(run("refund"), input=history, calls=calls, battery=batteries.EXACT) is None


@pytest.mark.parametrize("ending", [3, 2, 1], ids=["reply", "result", "call"])
def test_each_turn_sees_the_calls_that_led_to_a_reply(ending):
    asked = {"role": "user", "content": "Hi"}
    cases = batteries.each_turn([asked, *run("wipe")[:ending], asked, *run()])
    by_rule = evaluate_many(cases, calls={"never": "wipe"}, battery=batteries.EXACT)
    only_calls = batteries.TOOL_USE.only("expected_calls")
    by_list = evaluate_many(cases, battery=only_calls, state={"expected_calls": []})
    assert [each.status for each in by_rule] == [each.status for each in by_list] == ["fail", "pass"]


@pytest.mark.parametrize(
    "output",
    [
        "Done.",
        {"action": "wipe"},
        {"role": "assistant", "content": "Done.", "toolCalls": [{"name": "wipe"}]},
        {"role": "assistant", "content": [{"type": "tool-call", "toolName": "wipe"}]},
        {"role": "assistant", "tool_calls": [{"command": "wipe"}]},
    ],
)
def test_an_output_that_may_hide_calls_is_refused(output):
    only_calls = {"battery": batteries.TOOL_USE.only("expected_calls"), "state": {"expected_calls": []}}
    for arguments in ({"calls": {"never": "wipe"}}, only_calls):
        with pytest.raises(UsageError, match="tool calls cannot be checked"):
            evaluate(output, **arguments)
        assert evaluate({"output": "Done.", "tool_calls": []}, **arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"battery": batteries.EXACT}, "nothing to judge"),
        ({"contains": []}, "nothing to judge"),
        ({"excludes": ""}, "none of them empty"),
        ({"contains": [1.5]}, "takes a text"),
        ({"matches": "(a"}, "no regular expression"),
        ({"fields": ["a"]}, "takes a dict"),
        ({"fields": {"a": {"contains": "x", "b": 1}}}, "mixes"),
        ({"fields": {"a": {"holds": []}}}, "nothing under"),
        ({"calls": ["refund"]}, "takes a dict with any of in_order"),
        ({"calls": {"inorder": ["a"]}}, "Did you mean 'in_order'"),
        ({"calls": {"never": []}}, "at_most: 0"),
        ({"calls": {"never": [{"name": "a", "args": {}}]}}, "Each of never"),
        ({"calls": {"only_after": ["a", "b"]}}, "takes a dict from a tool"),
        ({"calls": {"at_most": True}}, "whole number"),
        ({"contains": "a", "battery": batteries.TRIAGE}, "would ignore 'contains: a'"),
    ],
)
def test_a_check_that_makes_no_sense_is_refused(arguments, message):
    with pytest.raises(UsageError, match=message):
        evaluate(run(), **arguments)


def test_a_cases_checks_add_to_the_shared_ones():
    own = {"output": run("a", reply='{"x": 1}'), "contains": "1", "calls": {"never": "b"}, "fields": {"x": 1}}
    (verdict,) = evaluate_many([own], contains="x", calls={"never": "a"}, fields={"y": 2})
    assert {name: result.status for name, result in verdict.checks.items()} == {
        "contains: x": "pass",
        "contains: 1": "pass",
        "fields: y": "fail",
        "fields: x": "pass",
        "calls: never": "fail",
        "calls: never (2)": "pass",
    }


def test_exact_checks_join_those_of_a_judge(server):
    with pytest.raises(AssertionError, match='contains: 4471: The output lacks "4471"'):
        assert_judged("It is on its way.", input="Where is it?", contains="4471")
    assert list(server.requests[0]["questions"]) == ["answered", "tone", "severity"]
