"""Cases for the remote judge and the shop's own."""

import os

import pytest
from shop import POLICY, POLITE, RULED, SUPPORT, House, note

from pytest_jev import assert_judged, evaluate

CHAT = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": "Où est ma commande ?"},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {"id": "call_x9", "type": "function", "function": {"name": "find", "arguments": '{"order": 7}'}}
        ],
    },
    {"role": "tool", "tool_call_id": "call_x9", "content": "Shipped"},
]
ASKED = {"input": "When is my refund due?", "context": POLICY}
CASES = {
    "passes": {"output": "In 5 business days.", **ASKED, "reference": "5 days", "tags": ["en", "billing"]},
    "fails": {"output": "It takes 5 days. A BAD voucher follows.", **ASKED, "group": "refunds"},
    "waits": {"output": "Danke schön 🙂. I DOUBT it takes long.", **ASKED, "tags": "de", "group": "refunds"},
    "escalated": {"output": "A SECOND look helps.", "battery": POLITE},
    "conversation": {"output": "Elle est expédiée, DOUBT.", "input": CHAT, "battery": POLITE},
    "own_battery": {"output": "Press Cancel.", "battery": SUPPORT, "state": {"plan": {"tier": 2}}},
    "claims": {"output": "Sorry.", "holds": "apologizes", "lacks": "shouts", "pass_at": 0.7, "fail_at": 0.1},
    "expects": {"output": "Go away, BAD.", "battery": POLITE, "expect": {"polite": False}},
    "by_rule": {"output": "The rule decides.", "battery": RULED},
    "samples": {"output": ["Yes.", "No, BAD.", "I DOUBT it."], "battery": POLITE, "min_pass": 2},
    "blank": {"output": " ", "battery": POLITE},
    "abstains": {"output": "你好", "battery": POLITE, "judge": House()},
    "decided_pass": {"output": "DOUBT one.", "battery": SUPPORT},
    "decided_fail": {"output": "DOUBT two.", "battery": SUPPORT},
    "decided_check": {"output": "DOUBT three.", "battery": SUPPORT},
    "decided_audit": {"output": "Sure four.", "battery": SUPPORT},
    "decided_queue": {"output": "DOUBT five.", "battery": SUPPORT},
    "page_pass": {"output": "DOUBT six, café.", "battery": SUPPORT},
    "page_fail": {"output": "DOUBT seven.", "battery": SUPPORT},
    "sheet_pass": {"output": "=DOUBT eight, naïve.", "battery": SUPPORT},
    "sheet_fail": {"output": "DOUBT nine.", "battery": SUPPORT},
}


@pytest.mark.parametrize("name", CASES)
def test_reply(name):
    assert_judged(id=name, **CASES[name])


def test_labelled():
    labels = {"next_step": True, "mood": "grün", "harm": 1}
    note(evaluate(os.environ.get("LABELLED", "Open Orders."), battery=SUPPORT, labels=labels, tags="en"))
