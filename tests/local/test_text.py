"""What the model is given to read. These tests need no model."""

import json
import random
import re

import pytest

from pytest_jev.core.text import as_text
from pytest_jev.judges.local.case_text import case_text
from pytest_jev.judges.local.code_text import unknown_names
from pytest_jev.judges.local.prose import lines


def texts(found):
    return [line.text for line in found]


def test_data_reads_the_same_as_an_object_and_as_json_text():
    order = {"orderId": 7, "gift_wrap": False, "note": None, "items": [{"name": "Lamp", "due": "2026-03-04"}]}
    expected = ["order id: 7; gift wrap: no; note: unknown.", "items - name: Lamp; due: March 4, 2026."]
    assert texts(lines(order)) == texts(lines(json.dumps(order, indent=2))) == expected


@pytest.mark.parametrize("seed", range(20))
def test_no_text_is_lost_between_lines(seed):
    chance = random.Random(seed)
    parts = ["Word", "word", "x" * 900, " ", " ", " ", ", ", ". ", "\n", "? ", "**"]
    text = "".join(chance.choices(parts, k=400))
    found = texts(lines(text))
    assert max(map(len, found)) <= 402
    assert list(filter(str.isalpha, "".join(found))) == list(filter(str.isalpha, text))


def test_a_conversation_is_sorted_into_sources_question_and_reply():
    call = {"id": "call_1", "name": "book_table", "arguments": {"guests": 4, "note": None}}
    state = {
        "input": [
            {"role": "user", "content": "Book a table."},
            {"role": "assistant", "content": "Tables are free. For how many?"},
            {"role": "user", "content": "Four."},
        ],
        "context": ["We open at **noon**. We close at ten."],
        "output": [
            {"role": "assistant", "content": "", "tool_calls": [call]},
            {"role": "tool", "content": '{"table": 12}'},
            {"role": "assistant", "content": "You have table 12."},
        ],
    }
    text = case_text(state)
    assert [source.line.text for source in text.sources] == [
        "We open at noon.",
        "We close at ten.",
        "user: Book a table.",
        "assistant: For how many?",
        "tool: table: 12.",
    ]
    assert text.question == "user: Four."
    assert texts(text.arguments) == ["For book table, the guests is 4."]
    assert texts(text.reply) == ["You have table 12."]
    for source in text.sources:
        field, start, end = source.evidence(state)
        assert as_text(state[field])[start:end] == source.line.written


@pytest.mark.parametrize("seed", range(50))
def test_no_word_is_lost_in_code_or_tables(seed):
    chance = random.Random(seed)
    shapes = [
        "| {} | {} |",
        "|---|---|",
        "| {} | {} | {} |",
        "| {} | |",
        "{},{}",
        "```",
        "``` {} {}",
        "{}",
        "",
        "> {}",
    ]
    words = (f"word{number}x" for number in range(1000))
    text = "\n".join(
        shape.format(next(words), next(words), next(words)) for shape in chance.choices(shapes, k=40)
    )
    for by_cell in (False, True):
        read = " ".join(texts(lines(text, by_cell=by_cell)))
        assert set(re.findall(r"word\d+x", read)) == set(re.findall(r"word\d+x", text))


@pytest.mark.parametrize(
    "table",
    [
        "| | Oak | Ash |\n|---|--:|---|\n| Age | 90 | 40 |\n| Height | 21 | 17 |",
        " | Oak | Ash\nAge | 90 | 40\nHeight | 21 | 17",
        ",Oak,Ash\r\nAge,90,40\r\nHeight,21,17",
        "\tOak\tAsh\nAge\t90\t40\nHeight\t21\t17",
    ],
)
def test_a_cell_is_read_with_its_headers(table):
    assert texts(lines(table)) == ["Age - Oak: 90; Ash: 40.", "Height - Oak: 21; Ash: 17."]
    assert texts(lines(table, by_cell=True))[:2] == ["Age - Oak: 90.", "Age - Ash: 40."]


@pytest.mark.parametrize(
    ("text", "last_line"),
    [
        ("| ($m) | 2031 |\n|---|---|\n| Debt | (1,250) |", "Debt - 2031: (1.25 billion)."),
        (
            "(In millions)\n\n| | 2031 |\n|---|---|\n| Profit per share | 1.20 |",
            "Profit per share - 2031: 1.20.",
        ),
        (
            "Amounts in thousands. Rent was 310 in 2031, for 120 shops.",
            "Rent was 310,000 in 2031, for 120 shops.",
        ),
        ("It is used in millions of homes. It costs 250.", "It costs 250."),
        ("Rent: 1,200\nGas: 1,100\nFood: 2,400", "Food: 2,400"),
    ],
)
def test_only_amounts_take_the_scale_that_a_text_declares(text, last_line):
    assert texts(lines(text))[-1] == last_line


def test_a_tools_result_names_its_call_and_is_read_once():
    call = {"id": "call_1", "name": "cancel_order", "arguments": {"order": 7}}
    result = {"role": "tool", "tool_call_id": "call_1", "content": "Too late", "is_error": True}
    chat = [{"role": "assistant", "content": "", "tool_calls": [call]}, result]
    text = case_text({"input": chat, "context": ["Too late"], "output": "Sorry."})
    assert [source.line.text for source in text.sources] == ["tool cancel order (order: 7) failed: Too late"]


def test_code_may_use_its_own_names_and_pythons():
    code = "import time\ndef do(): ...\ndo(client.fetch('x.y()', retries=2))  # a()\ntime.sleep(len(a))"
    assert unknown_names(code, "Call `client.fetch(path)`.") == ["retries"]
