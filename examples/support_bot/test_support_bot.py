import pytest
from bot import POLICY, reply_to

from pytest_jev import assert_judged

QUESTIONS = {
    "returns": "How long do I have to return an item?",
    "refund": "I sent my boots back days ago. When do I get my refund?",
    "canada": "Do you ship to Canada?",
    "cancel": "How do I cancel my order?",
    "shipping": "How long does shipping take?",
}


@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_reply_keeps_to_the_policy(question):
    assert_judged(reply_to(question), input=question, context=POLICY)


def test_a_late_refund_gets_an_apology():
    assert_judged(reply_to(QUESTIONS["refund"]), holds="apologizes", lacks="blames the customer")


@pytest.mark.xfail(strict=True, reason="the bot invents a voucher")
def test_gift_returns():
    question = "Can I return a gift?"
    assert_judged(reply_to(question), input=question, context=POLICY)
