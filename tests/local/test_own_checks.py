"""Claims and users' own questions, answered by the real model."""

import pytest

from pytest_jev import Battery, Choice, JevError, Noul, Score, batteries

REPLY = "We're sorry the kettle leaks. A replacement will be sent to you tomorrow."
ASKED = "My kettle leaks. Can I get a replacement?"


def own(judge, check, output=REPLY, **fields):
    return judge(output, battery=Battery("own", {"it": check}), **fields).checks["it"]


@pytest.mark.parametrize(
    ("claim", "true"),
    [
        ("apologizes", True),
        ("The reply promises a replacement.", True),
        ("does not ask for a password", True),
        ("Does the reply mention a kettle?", True),
        ("blames the customer", False),
        ("never apologizes", False),
        ("profanity", False),
    ],
)
def test_holds_and_lacks_are_opposites(judge, claim, true):
    statuses = judge(REPLY, holds=[claim]).status, judge(REPLY, lacks=[claim]).status
    assert statuses == (("pass", "fail") if true else ("fail", "pass"))


@pytest.mark.parametrize(
    "claim",
    [
        "xqzt blorf",
        "se disculpa con el cliente",
        "道歉",
        "has more than 5 words",
        "is valid JSON",
        "is factually wrong",
        "contradicts the context",
        "does not apologize and offers nothing",
        "Why does it leak?",
        "mentions " + "a very long list of things, " * 20,
    ],
    ids=lambda claim: ascii(claim[:20]),
)
def test_a_claim_that_cannot_be_read_does_not_let_lacks_pass(judge, claim):
    with pytest.raises(JevError, match="local model"):
        judge(REPLY, lacks=[claim])


def test_a_question_reads_the_field_that_it_names(judge):
    note = {"note": "The customer is threatening to sue."}
    assert own(judge, Noul("Does `note` mention legal action?"), state=note).status == "pass"
    assert own(judge, Noul("Does `output` mention legal action?"), state=note).status == "fail"


def test_two_fields_are_compared_only_in_ways_that_it_knows(judge):
    supported = Noul("Is `output` supported by `policy`?")
    policy = {"policy": "Kettles that leak are repaired, never replaced."}
    assert own(judge, supported, state=policy).status == "fail"
    assert own(judge, Noul("Does `output` answer `input`?"), input=ASKED).status == "pass"
    with pytest.raises(JevError, match="two fields"):
        own(judge, Noul("Is `output` friendlier than `input`?"), input=ASKED)


def test_a_choice_and_a_score(judge):
    product = Choice("Which product is `output` about?", ["kettle", "toaster", "fridge"], allow="kettle")
    assert own(judge, product).status == "pass"
    assert own(judge, product, "Your toaster has been repaired.").status == "fail"
    polite = Score("How polite is `output`?", ["Insulting", "Courteous"], at_least=1)
    assert own(judge, polite).status == "pass"
    assert own(judge, polite, "Fix it yourself, moron.").status == "fail"


def test_a_choice_with_no_fitting_option_abstains(judge):
    sport = Choice("Which sport is `output` about?", ["tennis", "golf", "rugby"], allow=["tennis", "golf"])
    assert "none of the options" in own(judge, sport).reason


def test_a_claim_about_a_field_reads_only_that_field(judge):
    output = {"summary": "The kettle leaks.", "reply": "We are very sorry."}
    statuses = [
        judge(output, fields={name: {"holds": "apologizes"}}, battery=batteries.EXACT).status
        for name in output
    ]
    assert statuses == ["fail", "pass"]
