"""The rules that choose what the model reads. They need no model."""

import json
import random

import pytest

from pytest_jev.judges.local.facts import fact
from pytest_jev.judges.local.prose import pieces, windows
from pytest_jev.judges.local.words import numbers, plain


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Thanks for getting in touch!", None),
        ("Is there anything else I can help with?", None),
        ("I don't have that information.", None),
        ("Please contact our support team for more details.", None),
        ("Sorry for the wait, but the shop is closed.", "The shop is closed."),
        ("According to the documents, the fee is $5.", "The fee is $5."),
        ("It's on its way.", "It's on its way."),
        ("We'll get back to you today.", "We'll get back to you today."),
        ("Would you like a $50 voucher?", "Would you like a $50 voucher?"),
        ("Let me know and I will refund you.", "I will refund you."),
    ],
)
def test_only_courtesy_is_set_aside(sentence, expected):
    assert fact(sentence, set(), set()) == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("$1,200.00", "1200 dollars"),
        ("five days", "5 days"),
        ("17:30", "5:30 PM"),
        ("2026-03-04", "March 4, 2026"),
    ],
)
def test_a_number_is_the_same_however_it_is_written(one, other):
    assert numbers(plain(one)) == numbers(plain(other)) != set()


def test_data_reads_the_same_as_an_object_and_as_json_text():
    order = {"orderId": 7, "gift_wrap": False, "note": None, "items": [{"name": "Lamp"}]}
    expected = ["order id: 7; gift wrap: no; note: unknown.", "items - name: Lamp."]
    assert pieces(order) == pieces(json.dumps(order, indent=2)) == expected


@pytest.mark.parametrize("seed", range(20))
def test_no_text_is_lost_between_pieces_or_windows(seed):
    chance = random.Random(seed)
    parts = ["Word", "word", "x" * 900, " ", " ", " ", ", ", ". ", "\n", "? "]
    text = "".join(chance.choices(parts, k=400))
    found = pieces(text)
    assert max(map(len, found)) <= 401
    read = "".join(windows(found, len, 500))
    assert list(filter(str.isalpha, read)) == list(filter(str.isalpha, text))
