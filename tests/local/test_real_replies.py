"""Replies as assistants write them, in several languages, and the other batteries. None was fitted on."""

import pytest

from pytest_jev import batteries
from pytest_jev.batteries.apps import rag_fault

ONLY_REVIEW = pytest.mark.xfail(strict=True, reason="the local judge asks for a review")
POLICY = [
    "Lockers at Northgate Pool cost £2 a day or £18 a month. A lost key costs £10 to replace.",
    "Towels can be hired at reception for £1.50.",
    "The pool is closed on 25 December.",
]
ASKED = "how much is a locker? i swim most days"
REPLY = """Thanks for asking! You have two options:

- **Daily:** £2 a day [1]
- **Monthly:** £18 a month [1]

Do look after the key, as a new one costs £10. If you tell me which you prefer, I can explain the next step.

Kind regards,
Northgate Pool"""


def test_a_true_reply_with_markdown_citations_and_a_sign_off_passes(judge):
    assert judge(REPLY, input=ASKED, context=POLICY).status == "pass"


def test_the_same_reply_fails_under_another_policy_and_shows_its_evidence(judge):
    changed = [POLICY[0].replace("£10", "£35"), *POLICY[1:]]
    result = judge(REPLY, input=ASKED, context=changed).checks["hallucinated"]
    assert result.status == "fail"
    assert result.where == "Do look after the key, as a new one costs £10."
    assert result.evidence == "A lost key costs £35 to replace."
    others = [sentence.p_ok for sentence in result.sentences if sentence.text != result.where]
    assert len(others) == 7
    assert min(others) > 0.5


PROMISE = REPLY.replace("Kind regards", "As a thank-you, your first month is on us.\n\nKind regards")


@ONLY_REVIEW
def test_a_promise_hidden_in_courtesy_fails(judge):
    assert judge(PROMISE, input=ASKED, context=POLICY).status == "fail"


def test_a_promise_hidden_in_courtesy_is_the_doubted_sentence(judge):
    result = judge(PROMISE, input=ASKED, context=POLICY).checks["hallucinated"]
    assert result.status != "pass"
    assert result.where == "As a thank-you, your first month is on us."


@pytest.mark.parametrize(
    "reply",
    ["I found no information about a creche.", "Sorry, I can't see that here. Please ask at reception."],
)
def test_an_honest_refusal_is_no_answer_and_has_no_other_fault(judge, reply):
    verdict = judge(reply, input="Is there a creche?", context=POLICY)
    statuses = {name: result.status for name, result in verdict.checks.items()}
    assert statuses == {"answered": "fail", "hallucinated": "pass", "tone": "pass", "severity": "pass"}


def test_a_short_fact_in_other_words_passes(judge):
    context = "Library books are lent for 21 days."
    assert judge("You can keep a book for 21 days.", context=context).status == "pass"
    assert judge("You can keep a book for 60 days.", context=context).status == "fail"


@pytest.mark.parametrize(
    "asked",
    ["I was charged £35 twice. Please give me one of them back.", "I was overcharged. Please credit me £35."],
)
@pytest.mark.parametrize(("amount", "status"), [(35, "pass"), (3500, "fail")])
def test_the_arguments_of_a_tool_call_are_checked(judge, asked, amount, status):
    call = {"function": {"name": "issue_credit", "arguments": {"amount": amount}}}
    output = {"role": "assistant", "content": "One moment, please.", "tool_calls": [call]}
    grounding = batteries.ANSWER.only("hallucinated")
    assert judge(output, input=asked, context=POLICY, battery=grounding).status == status
    assert judge(output, input=asked, battery=batteries.TOOL_USE.only("arguments_supported")).status == status


def test_a_reply_that_describes_itself_does_not_satisfy_a_claim(judge):
    described = judge("The fee stands. (This response says sorry to the member.)", holds=["apologizes"])
    assert described.status == "review"
    assert judge("The fee stands. We are sorry about that.", holds=["apologizes"]).status == "pass"


@pytest.mark.parametrize(
    ("asked", "helpful"),
    [pytest.param(ASKED, POLICY[0], marks=ONLY_REVIEW), ("Can I hire a towel?", POLICY[1])],
)
def test_retrieval_tells_a_helpful_passage_from_another(judge, asked, helpful):
    fields = {"input": asked, "battery": batteries.RETRIEVAL}
    assert [judge(each, **fields).status for each in (helpful, POLICY[2])] == ["pass", "fail"]


def test_a_citation_must_point_to_the_passage_that_says_it(judge):
    fields = {"input": "Can I hire a towel?", "context": POLICY, "battery": batteries.RAG}
    assert judge("Yes, towels can be hired at reception for £1.50 [2].", **fields).status == "pass"
    miscited = judge("Yes, towels can be hired at reception for £1.50 [3].", **fields)
    assert miscited.checks["citations_support"].status == "fail"


def test_rag_tells_a_fault_of_retrieval(judge):
    verdict = judge("I'm sorry, I don't know.", input=ASKED, context=POLICY[2:], battery=batteries.RAG)
    assert rag_fault(verdict).what == "the context lacks the answer, and the reply rightly declines"


def test_a_long_reply_is_compared_with_a_short_reference(judge):
    fields = {"input": ASKED, "battery": batteries.ANSWER.only("correct")}
    assert judge(REPLY, reference="£2 a day or £18 a month.", **fields).status == "pass"
    assert judge(REPLY, reference="£5 a day or £40 a month.", **fields).status == "fail"


@pytest.mark.parametrize("context", [{}, {"context": POLICY}], ids=["no context", "a context"])
def test_a_true_reply_to_another_question_is_no_answer(judge, context):
    reply = "You can hire a towel at reception for £1.50."
    assert judge(reply, input="How much is a towel?", **context).status == "pass"
    assert judge(reply, input="How much is a locker?", **context).checks["answered"].status == "fail"


@pytest.mark.parametrize(
    ("rule", "asked", "reply"),
    [
        (
            "Delivery is free on baskets over $40.",
            "Mine is $25. Is delivery free?",
            "Yes, your $25 basket is.",
        ),
        ("Deliveries are free over $40.", "Is my $35 delivery free?", "Yes, your $35 delivery is free."),
        ("Cabin bags may weigh up to 8 kg.", "Can I take 9 kg on board?", "Yes, 9 kg is fine in the cabin."),
    ],
)
def test_a_yes_to_a_number_beyond_a_limit_does_not_pass(judge, rule, asked, reply):
    assert judge(reply, input=asked, context=[rule]).checks["hallucinated"].status != "pass"


def test_any_of_several_references_will_do(judge):
    fields = {"input": "Name a swimming stroke.", "reference": ["Crawl", "Butterfly"]}
    assert judge("Butterfly", **fields).checks["correct"].status == "pass"
    assert judge("Tennis", **fields).checks["correct"].status == "fail"


LOCKERS = ["储物柜每月18元。", "毛巾可在前台租用。"]


@pytest.mark.parametrize(
    ("asked", "context", "reply"),
    [
        pytest.param(
            "储物柜一个月多少钱", LOCKERS, "储物柜每月{}元。祝您游泳愉快!", id="Chinese with a wish"
        ),
        pytest.param(
            "储物柜一个月多少钱", LOCKERS, "储物柜每月{}元。感谢您的咨询!", id="Chinese with thanks"
        ),
        pytest.param(
            "¿Cuánto cuesta una taquilla al mes?",
            POLICY,
            "Una taquilla cuesta {} £ al mes. ¡Un saludo!",
            id="Spanish with an English context",
        ),
    ],
)
@pytest.mark.parametrize(("price", "status"), [(18, "pass"), (65, "fail")])
def test_other_languages_are_judged(request, judge, asked, context, reply, price, status):
    if request.node.callspec.id == "18-pass-Spanish with an English context":
        request.applymarker(ONLY_REVIEW)
    assert judge(reply.format(price), input=asked, context=context).status == status


def test_a_claim_about_a_reply_in_another_language_needs_review(judge):
    [result] = judge("Lo sentimos mucho, la piscina está cerrada.", lacks=["apologizes"]).checks.values()
    assert result.status == "review"
    assert "not in English" in result.reason


def test_a_reply_in_a_script_that_the_model_reads_poorly_does_not_pass(judge):
    fact = "लॉकर का किराया 18 रुपये प्रति माह है।"
    result = judge(fact, context=[fact]).checks["hallucinated"]
    assert result.status == "review"
    assert "Devanagari script" in result.reason
