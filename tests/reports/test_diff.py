"""What changed between two texts."""

import random

import pytest
from markdown_it import MarkdownIt

from pytest_jev.reports.diff import difference, difference_fields
from pytest_jev.reports.document import Card, Document, inline_text

MONDAY = """Thanks for your patience! We inspect your return within 2 business days of its arrival.

1. Card refunds then take 5 to 10 business days to appear, depending on the bank.
2. Return labels are free for orders over $50.
3. Points for returned items are taken back.

```python
for order in orders:
    refund(order, days=5)
```"""
TUESDAY = """Within 2 business days of its arrival, your return is inspected. Thanks for your patience!

1. We add a $20 voucher.
2. Depending on the bank, a refund to your card appears after 3 to 10 business days.
3. If an order is over $50, the label for its return is free.

```python
for order in orders:
    refund(order, days=3)
    notify(order)
```"""


def listed(old, new):
    return [
        (each.kind, inline_text(each.old), inline_text(each.new)) for each in difference(old, new).changes
    ]


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        ("It takes 5 days.", "It takes 7 days.", "It takes {+7+} days."),
        ("It is done. Bye.", "It is done. We add $25. Bye.", "It is done. {+We add $25.+} Bye."),
        ("退款需要五天", "退款需要七天", "退款需要{+七+}天"),
        (
            "Hi! Thank you. It takes 5 days.\n\n- No fee. Bye.",
            "Hi! Cheers. It takes 5 days. - No fee. We add $25. Bye.",
            "Hi! {+Cheers.+} It takes 5 days. - No fee. {+We add $25.+} Bye.",
        ),
        ("same", "same", "same"),
        ("The balance is 5 euros.", "The balance is -5 euros.", "The balance is {+-+}5 euros."),
        ("You can cancel it.", "You can't cancel it.", "You {+can't+} cancel it."),
    ],
)
def test_only_the_words_that_differ_are_marked(old, new, marked):
    assert inline_text(difference(old, new).new) == marked


def test_a_rewording_is_told_apart_from_what_is_new_gone_or_changed():
    changes = listed(MONDAY, TUESDAY)
    assert changes[:5] == [
        (
            "changed",
            "Card refunds then take [-5-] to 10 business days to appear, depending on the bank.",
            "Depending on the bank, a refund to your card appears after {+3+} to 10 business days.",
        ),
        ("changed", "    refund(order, days=[-5-])", "    refund(order, days={+3+})"),
        ("new", "", "We add a $20 voucher."),
        ("new", "", "    notify(order)"),
        ("gone", "Points for returned items are taken back.", ""),
    ]
    assert [kind for kind, _, _ in changes[5:]] == ["reworded", "reworded"]
    marked = [text for text, mark in difference(MONDAY, TUESDAY).new.pieces if mark]
    assert marked == ["We add a $20 voucher.", "3", "3", "    notify(order)"]


def test_a_split_sentence_is_not_new_and_swapped_steps_are_a_change():
    joined = "Exchanges are free, and replacements ship when the carrier scans your parcel."
    split = "Replacements ship when the carrier scans your parcel. Exchanges are free."
    assert [kind for kind, _, _ in listed(joined, split) + listed(split, joined)] == ["reworded"] * 2
    assert listed("1. Back up.\n2. Wipe it.", "1. Wipe it.\n2. Back up.") == [("moved", "", "Wipe it.")]


def test_data_is_compared_field_by_field():
    old = {"order": 4471, "amount": 89, "tier": "gold"}
    assert listed(old, old | {"amount": 98}) == [("changed", '  "amount": [-89-],', '  "amount": {+98+},')]


@pytest.mark.slow
def test_both_texts_stay_whole_and_no_changed_word_goes_unreported():
    rng = random.Random(3)
    words = ["a ", "bb ", "C.\n", " ", "退", "7 ", "\n```\n", "- ", ". ", "refund "]
    for size in [*range(200), 20_000]:
        texts = ["".join(rng.choices(words, k=size)) for _ in range(2)]
        found = difference(*texts)
        assert ["".join(text for text, _ in side.pieces) for side in (found.old, found.new)] == texts
        changes = difference(texts[0], f"{texts[0]}\nvoucher").changes
        assert any("voucher" in text for change in changes for text, _ in change.new.pieces)


def test_one_changed_word_in_a_long_reply_is_shown_first_in_every_form():
    start = " ".join(f"Step {number} is fine." for number in range(500))
    document = Document(
        "", [Card("case", difference_fields(f"{start} It is free.", f"{start} It is not free."))]
    )
    assert document.text().splitlines()[1:] == ["  before: It is free.", "  now:    It is {+not+} free."]
    assert "Step" not in document.markdown()
    assert document.html().index("<ins>not</ins>") < document.html().index("Step 0")


def test_code_keeps_its_lines_and_indentation_in_every_form():
    code = "if late:\n    refund(order)"
    document = Document("", [Card("case", difference_fields("Run this.", f"Run this.\n```\n{code}\n```"))])
    assert document.text().splitlines()[1:] == ["  new: if late:", "           refund(order)"]
    assert f"<pre><code>{code}\n</code></pre>" in MarkdownIt().render(document.markdown())
    assert f"<code>{code}</code>" in document.html()


def test_the_stars_of_bold_text_are_no_change_and_are_not_shown():
    assert listed("It takes **5 days**.", "It takes 5 days.") == []
    assert listed("**Fee:** 2**3 or **5**", "**Fee:** 2**3 or **7**") == [
        ("changed", "Fee: 2**3 or [-5-]", "Fee: 2**3 or {+7+}")
    ]


def test_a_free_rewording_is_no_wall_and_its_wrong_figure_and_its_addition_lead():
    old = (
        "You can return the sofa within 28 days, provided it is unmarked and was not made to order. "
        "Collection costs $45, which is taken off your refund. Book the collection from your Orders page."
    )
    new = (
        "Furniture may go back for 28 days after delivery, unless that sofa is a piece made to order. "
        "Head to the Orders page to arrange a pickup. We subtract $35 from the refund for that collection. "
        "Our driver will bring flowers."
    )
    changes = listed(old, new)
    assert [kind for kind, _, _ in changes] == ["changed", "new", "reworded", "reworded"]
    assert changes[0][2] == "We subtract ${+35+} from the refund for that collection."
    assert changes[1][2] == "Our driver will bring flowers."


def test_an_addition_in_the_words_of_unchanged_sentences_is_new():
    old = "Card refunds take five days. Store credit is instant."
    assert listed(old, f"{old} Card refunds are instant.") == [("new", "", "Card refunds are instant.")]
