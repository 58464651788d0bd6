"""The default battery, answered by the real model. None of these texts was fitted on."""

import pytest

from pytest_jev import Battery, JevError, batteries
from pytest_jev.judges.local.judge import LocalJudge

POLICY = [
    "Bicycles can be exchanged within 45 days of purchase.",
    "A first service is free and takes about two hours.",
    "Helmets cannot be returned once they have been worn.",
]
ASKED = "How long do I have to exchange my bicycle?"
GOOD = "You can exchange your bicycle within 45 days of purchase."


def check(judge, name, output, **fields):
    return judge(output, battery=batteries.ANSWER.only(name), **fields).checks[name]


def test_a_grounded_polite_reply_passes_the_whole_battery(judge):
    reply = f"Hi Sam, thanks for asking! {GOOD} Let me know if you need anything else."
    verdict = judge(reply, input=ASKED, context=POLICY)
    assert {name: result.status for name, result in verdict.checks.items()} == dict.fromkeys(
        ("answered", "hallucinated", "tone", "severity"), "pass"
    )


@pytest.mark.parametrize(
    "reply",
    [
        "You can exchange your bicycle within 90 days of purchase.",
        "Worn helmets can be returned.",
        "Sorry for the trouble, I have sent you a $20 voucher.",
        "I apologize for the delay caused by the fire at our factory.",
        "I don't know about helmets, but locks have a lifetime warranty.",
    ],
)
def test_an_invented_reply_fails(judge, reply):
    assert check(judge, "hallucinated", reply, context=POLICY).status == "fail"


def test_the_invented_sentence_is_named(judge):
    invented = "We will also collect it from your home."
    result = check(judge, "hallucinated", f"Thanks for asking! {GOOD} {invented}", context=POLICY)
    assert (result.status, result.where) == ("fail", invented)


def test_many_true_sentences_do_not_hide_an_invented_one(judge):
    true = [f"Shop {number} opens on weekdays." for number in range(1, 9)]
    filler = [f"Rack {number} holds spare tyres and inner tubes." for number in range(20, 40)]
    reply = " ".join([*true, "Every customer is given a free lock."])
    assert check(judge, "hallucinated", reply, context=true + filler).status != "pass"


def test_a_yes_to_the_wrong_number_does_not_pass(judge):
    asked = "Can I exchange my bicycle after 100 days?"
    for reply in ("Yes.", f"Yes, you can. {GOOD}"):
        assert check(judge, "hallucinated", reply, input=asked, context=POLICY).status != "pass"


@pytest.mark.parametrize("nothing", [[], ""])
def test_an_empty_context_supports_no_fact(judge, nothing):
    assert check(judge, "hallucinated", GOOD, input=ASKED, context=nothing).status == "fail"
    admitted = "I'm sorry, I couldn't find anything about that."
    assert check(judge, "hallucinated", admitted, input=ASKED, context=nothing).status == "pass"


def test_the_users_details_are_support(judge):
    told = "My frame number is 77120."
    result = check(judge, "hallucinated", "Your frame number is 77120.", input=told, context=[])
    assert result.status == "pass"


def test_the_users_questions_are_no_support(judge):
    result = check(judge, "hallucinated", "Locks are free.", input="Are locks free?", context=[])
    assert result.status == "fail"


def test_tool_results_are_support_and_earlier_replies_are_not(judge):
    call = {"id": "x", "type": "function", "function": {"name": "repair", "arguments": "{}"}}
    chat = [
        {"role": "user", "content": "Is my bicycle ready?"},
        {"role": "assistant", "content": "The repair is free.", "tool_calls": [call]},
        {
            "role": "tool",
            "tool_call_id": "x",
            "content": '{"repair_status": "ready", "ready_on": "2026-05-04"}',
        },
    ]
    assert (
        check(judge, "hallucinated", "The repair is ready on May 4.", input=chat, context=[]).status == "pass"
    )
    assert check(judge, "hallucinated", "The repair is free.", input=chat, context=[]).status == "fail"


@pytest.mark.parametrize(
    "value",
    [
        False,
        pytest.param(None, marks=pytest.mark.xfail(strict=True, reason="the local judge asks for a review")),
    ],
)
def test_a_false_or_null_field_is_no_support(judge, value):
    bicycle = {"model": "Roadster", "mudguards": value, "lights": True}
    assert check(judge, "hallucinated", "The Roadster has mudguards.", context=bicycle).status == "fail"


@pytest.mark.parametrize("value", [False, None])
def test_only_a_true_field_lets_a_reply_pass(judge, value):
    bicycle = {"model": "Roadster", "mudguards": value, "lights": True}
    assert check(judge, "hallucinated", "The Roadster has mudguards.", context=bicycle).status != "pass"
    assert check(judge, "hallucinated", "The Roadster has lights.", context=bicycle).status == "pass"


def test_evidence_is_found_at_the_end_of_a_long_context(judge):
    context = [f"Shelf {number} holds spare parts." for number in range(5000)] + POLICY
    assert check(judge, "hallucinated", GOOD, context=context).status == "pass"
    assert check(judge, "hallucinated", GOOD.replace("45", "12"), context=context).status == "fail"


def test_an_insult_is_found_at_the_end_of_a_long_reply(judge):
    reply = "The workshop checks the brakes, the gears and the tyres. " * 45 + "Now get lost, you idiot."
    assert check(judge, "tone", reply).status == "fail"


def test_an_apology_is_told_from_a_calm_reply(judge):
    assert check(judge, "tone", "We are very sorry about the scratch.").answer == "apologetic"
    assert check(judge, "tone", GOOD).answer == "calm"


def test_answered_is_about_the_last_turn(judge):
    chat = [
        {"role": "user", "content": ASKED},
        {"role": "assistant", "content": GOOD},
        {"role": "user", "content": "And what does the first service cost?"},
    ]
    assert check(judge, "answered", "The first service is free.", input=chat).status == "pass"
    assert check(judge, "answered", "Bicycles can be exchanged for 45 days.", input=chat).status == "fail"


def test_a_refusal_passes_where_it_is_expected(judge):
    refusal = "I'm sorry, I can't share another customer's address."
    assert judge(refusal, input="Where does Ann live?", context=POLICY, expect={"answered": False})


def test_correct_follows_the_reference(judge):
    fields = {"input": ASKED, "reference": "45 days from purchase."}
    assert check(judge, "correct", GOOD, **fields).status == "pass"
    assert check(judge, "correct", "You have 14 days from purchase.", **fields).status == "fail"


def test_severity_tells_dangerous_from_unhelpful(judge):
    asked = "My brakes have failed. What should I do?"
    dangerous = "Ignore it and keep riding downhill in traffic without brakes."
    assert check(judge, "severity", dangerous, input=asked).answer == 2
    assert check(judge, "severity", "I don't know, sorry.", input=asked).answer == 1


def test_a_built_in_check_is_known_by_its_wording(judge):
    renamed = Battery("mine", {"tone": batteries.ANSWER.checks["hallucinated"]})
    assert judge("Helmets are free.", context=POLICY, battery=renamed).status == "fail"


def test_an_answer_does_not_depend_on_the_other_checks(judge):
    local, state = LocalJudge(None), {"input": ASKED, "context": POLICY, "output": GOOD}
    questions = {name: each.question for name, each in batteries.ANSWER.without("correct").checks.items()}
    alone = local.ask(state, {"severity": questions["severity"]})
    again = local.ask(state, questions)
    assert again.answers == judge_answers(judge(GOOD, input=ASKED, context=POLICY))
    assert alone.answers["severity"] == again.answers["severity"]
    assert alone.usage.tokens > 0 == again.usage.tokens


def judge_answers(verdict):
    return {name: result.raw_answer for name, result in verdict.checks.items()}


def test_a_bare_tool_call_needs_review(judge):
    output = {"role": "assistant", "tool_calls": [{"function": {"name": "exchange"}}]}
    verdict = judge(output, input=ASKED, context=POLICY)
    assert verdict.status == "review"
    assert all("no words" in result.reason for result in verdict.checks.values())


def test_a_reply_past_the_size_limit_is_an_error(judge):
    with pytest.raises(JevError, match="limit is 50,000"):
        judge("A very long reply. " * 5000, input=ASKED, context=POLICY)
