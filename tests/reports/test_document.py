from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from pytest_jev.reports.diff import difference_fields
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
)
from tests.review.support import HOSTILE


def every_block(text):
    short = difference_fields(f"one two three {text}", f"{text} one two three")
    code = difference_fields("Run it.\n~~~~\nold\n~~~~", f"Run it.\n~~~~\nold\nnew {text}\n~~~~")
    card = Card(Link(text, text), [(text, text), *short[:2], *code], "fail")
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
