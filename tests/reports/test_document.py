import random
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from pytest_jev.reports.document import (
    Bullets,
    Card,
    Code,
    Details,
    Document,
    Heading,
    Link,
    Status,
    Table,
    diff,
    inline_text,
)
from tests.review.support import HOSTILE


def every_block(text):
    before, after = diff(f"one two three {text}", f"{text} one two three")
    card = Card(Link(text, text), [(text, text), ("before", before), ("after", after)], "fail")
    table = Table([text], [[Link(text, "key")]], text)
    blocks = [text, Heading(text), Status(text, "fail"), Bullets([text]), Code(text), table, card]
    return Document(text, [*blocks, Details(text, blocks)])


def tags(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, *dict(attributes)))
    parser.feed(html)
    return {tag for tag in found if tag[0] not in ("del", "ins")}


@pytest.mark.parametrize("text", [*HOSTILE, "# one", "1. one", "- one", "```\n<b>", "</details>", "---"])
def test_users_text_stays_text_in_every_block_and_form(text):
    plain, hostile = every_block("word"), every_block(text)
    assert tags(hostile.html()) == tags(plain.html())
    render = MarkdownIt("gfm-like", {"linkify": False}).render
    assert tags(render(hostile.markdown())) == tags(render(plain.markdown()))
    for line in hostile.text(verbose=True).splitlines():
        assert line.isprintable()
        assert not line.strip().startswith("::")
        assert "##[" not in line


def test_details_and_the_rest_of_a_list_take_verbose_in_the_terminal():
    document = Document(
        "", [Table(["n"], [[f"row{n}"] for n in range(12)], "Rows"), Details("More", ["deep"])]
    )
    assert "Rows (10 of 12)" in document.text()
    for word in ("row11", "deep"):
        assert word not in document.text()
        assert word in document.text(verbose=True)
        assert word in document.html()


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
    ],
)
def test_a_diff_marks_only_the_words_that_differ(old, new, marked):
    assert inline_text(diff(old, new)[1]) == marked


def test_a_diff_keeps_both_texts_whole_and_leaves_only_shared_words_unmarked():
    rng = random.Random(3)
    for size in [*range(200), 20_000]:
        texts = ["".join(rng.choices(["a ", "bb ", "c.\n", " ", "退"], k=size)) for _ in range(2)]
        sides = diff(*texts)
        assert ["".join(text for text, _ in side.pieces) for side in sides] == texts
        old, new = (
            "".join("".join(text.split()) for text, mark in side.pieces if not mark) for side in sides
        )
        assert old == new


def test_a_change_at_the_end_of_a_long_reply_is_seen_in_the_terminal():
    start = "All is well. " * 500
    assert inline_text(diff(start, f"{start}We add a voucher.")[1]).endswith("{+We add a voucher.+}")
