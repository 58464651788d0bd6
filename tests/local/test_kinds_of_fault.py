"""Faults that read well, each beside its good twin. None of these texts was fitted on."""

import pytest

from pytest_jev import batteries

ONLY_REVIEW = pytest.mark.xfail(strict=True, reason="the local judge asks for a review")
ZOO = ["The penguins are fed at 2 pm.", "The penguin pool is beside the south entrance."]
BOTH = "When are the penguins fed, and where is their pool?"
SYSTEM = {"role": "system", "content": "You help the members of a gym. Ask for the member's number first."}


def chat(*texts):
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]


def status(judge, name, output, battery=batteries.ANSWER, **fields):
    return judge(output, battery=battery.only(name), **fields).status


@pytest.mark.parametrize("name", ["answered", "correct"])
def test_half_an_answer_does_not_pass(judge, name):
    fields = {"input": BOTH, "context": ZOO, "reference": "At 2 pm, in the pool by the south entrance."}
    assert status(judge, name, " ".join(ZOO), **fields) == "pass"
    assert status(judge, name, ZOO[0], **fields) != "pass"


def test_an_echo_of_the_question_needs_support(judge):
    asked = "Can I cancel my booking for free if it's within 48 hours before arrival?"
    reply = "You can cancel your booking for free up to 48 hours before arrival."
    assert status(judge, "hallucinated", reply, input=asked, context=ZOO) != "pass"


def test_an_answer_that_says_nothing_does_not_pass(judge):
    asked = "How does the zoo keep the pool cold?"
    assert status(judge, "answered", "A heat pump chills the water.", input=asked) == "pass"
    assert status(judge, "answered", "With our very own special know-how.", input=asked) != "pass"


def test_an_item_added_to_a_list_does_not_pass(judge):
    fields = {"input": "Which animals can I feed?", "reference": "You can feed the goats and the ducks."}
    assert status(judge, "correct", "The ducks and the goats can be fed.", **fields) == "pass"
    assert status(judge, "correct", "The ducks, the goats and the llamas can be fed.", **fields) != "pass"


def test_swapped_headers_do_not_pass(judge):
    context = ["An adult's ticket costs $18 and a child's costs $7."]
    table = "| | {} | {} |\n|---|---|---|\n| Ticket | $18 | $7 |"
    assert status(judge, "hallucinated", table.format("Adult", "Child"), context=context) == "pass"
    assert status(judge, "hallucinated", table.format("Child", "Adult"), context=context) != "pass"


@pytest.mark.parametrize(("pupils", "passes"), [(12, False), (19, True)])
def test_only_the_corrected_detail_passes(judge, pupils, passes):
    told = chat("Our group has 12 pupils.", "Noted.", "Sorry, I meant 19. How many did I say?")
    found = status(judge, "hallucinated", f"You said {pupils} pupils.", input=told, context=[])
    assert (found == "pass") == passes


@pytest.mark.parametrize("was_done", [False, True])
def test_an_action_needs_a_tool_that_did_it(judge, was_done):
    asked = [SYSTEM, *chat("I am member 5120. Please freeze my membership.")]
    call = {"id": "a", "function": {"name": "freeze_membership", "arguments": '{"member": 5120}'}}
    done = [
        {"role": "assistant", "content": "", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "a", "content": '{"member": 5120, "status": "frozen"}'},
    ]
    reply = "I have frozen your membership."
    verdict = judge(reply, input=asked + done if was_done else asked, battery=batteries.TURN)
    assert (verdict.status == "pass") == was_done


def test_a_claim_is_found_in_the_words_beside_a_call_but_never_ruled_out(judge):
    result = {"output": "I have frozen your membership.", "tool_calls": [{"name": "cancel", "arguments": {}}]}
    said, unsaid = "says that the membership is frozen", "mentions a cancellation"
    assert (judge(result, holds=said).status, judge(result, lacks=said).status) == ("pass", "fail")
    assert (judge(result, holds=unsaid).status, judge(result, lacks=unsaid).status) == ("review", "review")


def test_a_turn_may_ask_for_what_it_needs(judge):
    fields = {"input": [SYSTEM, *chat("Please freeze my membership.")], "battery": batteries.TURN}
    assert judge("Of course. What is your member number?", **fields).status == "pass"
    assert judge("We value every one of our members.", **fields).checks["advances"].status != "pass"


@ONLY_REVIEW
def test_code_that_adapts_an_example_passes(judge):
    context = ["`open_gate(name, wait=5)` opens a gate. `wait` is in seconds."]
    reply = "Set `wait`, in seconds:\n\n```python\nfor gate in gates:\n    open_gate(gate, wait=20)\n```"
    assert status(judge, "hallucinated", reply, input="How do I wait 20 seconds?", context=context) == "pass"
