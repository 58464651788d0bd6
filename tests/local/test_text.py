"""What the model is given to read. These tests need no model."""

import json
import random

import pytest

from pytest_jev.core.text import as_text
from pytest_jev.judges.local.case_text import case_text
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
