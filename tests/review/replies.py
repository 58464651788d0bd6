"""Replies as assistants write them, with a scripted judge that doubts one sentence of each."""

import json

from pytest_jev import batteries
from pytest_jev.core.text import sentences
from pytest_jev.core.verdict import Sentence
from pytest_jev.testing import ScriptedJudge

POLICY = [
    "Orders placed before 2 pm ship on the same working day. Standard delivery takes 3 to 5 working days.",
    "Gift cards never expire. They cannot be exchanged for cash, or used to buy other gift cards.",
    "Items can be returned within 30 days of delivery if they are unworn and in their original box.",
    "Waterproof boots carry a two-year warranty on seams and soles. Normal wear is not covered.",
    "Sale items marked Final Sale cannot be returned. Other sale items follow the usual policy.",
    "An exchange for another size is free, and ships as soon as the carrier scans the return.",
    "Return labels are free for orders over $50. Otherwise $4.95 is taken from the refund.",
    "We inspect a return within 2 business days of its arrival. "
    "Card refunds then take 5 to 10 business days to appear, depending on the bank. "
    "Store credit is issued on the day of the inspection.",
    "Members earn one point for each dollar spent. Points for returned items are taken back.",
    "Support is open Monday to Friday, 8 am to 6 pm Eastern, by chat and by email.",
]
REFUND = """Thanks for sending the boots back, Maya! Here is what happens next.

1. **Inspection.** We check your return within 2 business days of its arrival.
2. **Refund.** Card refunds then appear within **3 business days**, whatever your bank.
3. **Label.** Return labels are free for orders over $50, so nothing is taken off.

| Refund to | When |
|---|---:|
| Your card | After the inspection |
| Store credit | On the day of the inspection |

If you would rather have another size, an exchange is free and ships as soon as the carrier scans your \
return. Please note that the points for returned items are taken back from your account.

Our team is here Monday to Friday, 8 am to 6 pm Eastern, by chat and by email. Is there anything else that \
I can help you with today?

Warm regards,
The Fernhill team"""
CHINESE = (
    "您好！**退款时间：**我们收到退货后会在两天内检查。款项保证当天到账。\n\n- 运费由我们承担\n- 无需保留发票"  # noqa: RUF001
)
ARABIC = "Hello Omar,\niPhone 15 متوفر الآن في متجرنا وسيصل إليك خلال يومين.\nشكرا لتواصلك معنا."  # noqa: RUF001
TOOL_RESULT = json.dumps({"order": 12345678901234567890, "状态": "已发货", "items": ["雨靴", "袜子"]})
CHAT = [
    {"role": "user", "content": "Where is my order?"},
    {
        "role": "assistant",
        "content": "",
        "tool_calls": [{"id": "a", "name": "find_order", "arguments": {"email": "li@example.com"}}],
    },
    {"role": "tool", "tool_call_id": "a", "content": TOOL_RESULT},
]
ASKED = "I sent my boots back on Tuesday. When do I get my money, and do I pay for the label?"
NAME = "tests/test_support.py::test_the_support_bot_answers_from_the_policy[{}]#1"
# Words of each doubted sentence, and the passage that bears on it.
_EVIDENCE = {
    "**3 business days**": "Card refunds then take 5 to 10 business days to appear, depending on the bank.",
    "保证": "\\n款项会在五个工作日内到账。",
    "يومين": "يصل الطلب إليك خلال خمسة أيام.",
    "tomorrow": "Standard delivery takes 3 to 5 working days.",
    "voucher": None,
}


def _script(state):
    output = state["output"]
    doubt = 0.58 if any(words in output for words in _EVIDENCE) else 0.04
    return {
        "answered": 0.96,
        "hallucinated": 0.97 if "voucher" in output else doubt,
        "tone": {"calm": 0.5, "defensive": 0.5} if "already" in output else {"calm": 0.9, "other": 0.1},
        "severity": {0: 0.7, 1: 0.22, 2: 0.08},
    }


def _add_sentences(entry):
    """The engine asks only its built-in judges about single sentences."""
    result = entry.verdict.checks["hallucinated"]
    if result.status == "pass":
        return
    for text in sentences(entry.case.output):
        words = next((words for words in _EVIDENCE if words in text), None)
        result.sentences += (Sentence(text, 0.31, _EVIDENCE[words]) if words else Sentence(text, 0.95),)
        if words:
            result.where = text


def judge_replies(bench):
    """Stores a run of a support bot, and returns the keys by the short name of each case."""
    policy = {"input": ASKED, "context": POLICY, "tags": "returns"}
    passages = [{"title": "退款", "text": "我们收到退货后会在两天内检查。\n款项会在五个工作日内到账。"}]
    cases = {
        "refund-timing": (REFUND, policy),
        "late-parcel": ("As the tracking page already says, delivery takes 3 to 5 working days.", policy),
        "chinese": (CHINESE, {"input": "退款什么时候到账", "context": passages}),
        "arabic": (ARABIC, {"input": "متى يصل طلبي؟", "context": ["يصل الطلب إليك خلال خمسة أيام."]}),
        "tool-call": ("Your order has shipped. It arrives tomorrow.", {"input": CHAT, "context": POLICY[:2]}),
        "goodwill": ("Sorry for the wait! We will add a $20 voucher to your refund.", policy),
        "gift-card": ("Gift cards never expire.", policy),
        "warranty": ("The seams and soles have a two-year warranty.", policy),
    }
    named = {NAME.format(name): case for name, case in cases.items()}
    keys = bench.judge(named, battery=batteries.ANSWER, judge=ScriptedJudge(_script), amend=_add_sentences)
    return dict(zip(cases, keys.values(), strict=True))
