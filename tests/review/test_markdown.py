"""Markdown in the page shows all that the judge saw, and can do nothing."""

import random
import re
from html import unescape

import pytest

from pytest_jev.reports.reply_markdown import render_markdown
from tests.review.support import HOSTILE

TAGS = "p br hr em strong s u small span code pre blockquote ul ol li h1 h2 table thead tbody tr th td"


def test_no_text_becomes_a_tag_or_an_attribute_of_its_own():
    pieces = [
        *HOSTILE,
        "**",
        "`",
        "\n```<b>\n",
        "![a](b)",
        '[a](" onclick="b)',
        "\n\n|a|\n|-:|\n",
        "\n2. ",
        "\n# ",
    ]
    chance = random.Random(3)
    rendered = [render_markdown("**a** " + "".join(chance.choices(pieces, k=6))) for _ in range(300)]
    assert sum(map(bool, rendered)) > 200
    for tag in re.findall(r"</?([^>]*?)(?: /)?>", "".join(filter(None, rendered))):
        assert tag in TAGS.split() or re.fullmatch(r'span class="number"|ol start="\d+"', tag)


@pytest.mark.parametrize(
    ("text", "shown"),
    [("See [the form](https://example.invalid/é)", "(https://example.invalid/é)"), ("1. a\n7. b", "7.")],
)
def test_addresses_and_numbers_are_shown_as_written(text, shown):
    assert shown in render_markdown(text)


@pytest.mark.parametrize("text", ["Plain, 2*3*4.", "|a|\n|-|\n|b|dropped|", '[a](b "dropped title")'])
def test_text_that_is_plain_or_would_lose_words_stays_raw(text):
    assert render_markdown(text) is None


@pytest.mark.parametrize(
    "written",
    [
        "2*3*4 litres",
        "2**3**4",
        "(a+b)*(c+d)*(e+f)",
        "__init__ and _private_",
        r"C:\Users\me\.cache\_x and \\\\server",
        "src/*/tests/*.py or **/*.py",
        "handlers[name](event)",
        "> 5 kg",
        "+ 5 degrees",
        "3~~5~~7",
    ],
)
def test_what_only_looks_like_markup_is_shown_as_written(written):
    html = render_markdown(f"**Note:** see *this*\n\n{written}")
    assert html.startswith("<p><strong>Note:</strong> see <em>this</em></p>")
    assert written in unescape(re.sub(r"<[^>]*>", "", html))


@pytest.mark.parametrize(
    "text",
    ["It is **free**.", "(**free**)", "***free***", "환불은**free**입니다", "好。**free**", "- **free**: a"],
)
def test_plain_emphasis_is_rendered(text):
    assert "<strong>free</strong>" in render_markdown(text)
