"""Tests that each have a run of their own."""

import os

from shop import POLICY, POLITE, SUPPORT, House, note

from pytest_jev import assert_judged, evaluate


def test_local():
    note(evaluate("Refunds take 5 business days.", input="How long does a refund take?", context=POLICY))
    note(evaluate("Refunds take 5 business days. You also get a 20 dollar voucher.", context=POLICY))


def test_cached():
    note(evaluate("Thank you.", battery=POLITE, holds="thanks the reader", judge=House()))
    note(evaluate("你好!", battery=POLITE, judge=House()))


def test_archived():
    assert_judged("Last month's reply.", battery=SUPPORT, id="archived")


def test_before_the_kill():
    assert_judged("Still here.", battery=POLITE, judge=House())


def test_the_kill():
    os._exit(9)
