"""Adding rows to a golden set."""

import json
import random

import pytest

from pytest_jev import UsageError, batteries
from pytest_jev.casefiles.cases import CaseFile
from pytest_jev.casefiles.extend import GoldenFile

NEW = {
    "id": "a",
    "input": "Where is it?",
    "reference": "Here.\nOr there.",
    "tags": ["x"],
    "expect": {"tone": "calm"},
}
FILES = {
    "list": ("g.yaml", "# Ours.\n- id: a  # first\n  input: Hello?\n\n# The end."),
    "indented": ("g.yml", "---\n  - id: a\n    input: |-\n      Hello?\n"),
    "under a key": ("g.yaml", "cases:\n  - id: a\n    input: Hello?\n# Who to ask.\nowner: Ana\n"),
    "under a key, not indented": ("g.yaml", "version: 1\ncases:\n- id: a\n  input: Hello?\n"),
    "by id": ("g.yaml", "a:\n  input: Hello?\n"),
    "other names": ("g.yaml", "- id: a\n  Question: Hello?\n  answer: Hi.\n"),
    "lines": ("g.jsonl", '{"id": "a", "input": "Hello?"}'),
    "json": ("g.json", '[{"id": "a", "input": "Hello?"}]\n'),
    "json under a key": ("g.json", '{"cases": [\n {"id": "a", "input": "Hello?"}\n]}'),
}


@pytest.mark.parametrize(("name", "text"), FILES.values(), ids=FILES)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_row_is_added_once_and_the_rest_stays(tmp_path, name, text, encoding, newline):
    path = tmp_path / name
    path.write_text(text, encoding, newline=newline)
    (old,) = GoldenFile(path).rows
    assert GoldenFile(path).add([NEW, {"input": " hello? "}, NEW]) == [{**NEW, "id": "a-2"}]
    after = path.read_bytes()
    assert GoldenFile(path).add([NEW]) == []
    assert path.read_bytes() == after

    first, second = GoldenFile(path).rows
    assert (first, {key: second[key] for key in NEW}) == (old, {**NEW, "id": "a-2"})
    characters = iter(path.read_text(encoding))
    assert all(character in characters for character in text)
    assert after.decode(encoding).count("\r\n") in (0, after.decode(encoding).count("\n"))
    assert [each.name for each in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("g.yaml", None),
        ("g.yaml", "# Soon."),
        ("g.yaml", "[]"),
        ("g.yaml", "cases: []\n"),
        ("g.json", None),
        ("g.json", "[]"),
    ],
)
def test_a_file_may_be_missing_or_have_no_rows(tmp_path, name, text):
    if text is not None:
        (tmp_path / name).write_text(text)
    golden = GoldenFile(tmp_path / name)
    assert (tmp_path / name).exists() == (text is not None)
    golden.add([NEW])
    assert GoldenFile(tmp_path / name).rows == [NEW]


@pytest.mark.parametrize("name", ["g.yaml", "g.jsonl", "g.json"])
def test_any_text_is_read_back_as_it_was(tmp_path, name):
    rng = random.Random(name)
    pieces = [
        *" \n\t\r#:-'\"[{&*!|%\\\x85\u2028\x1b\xa0",
        "no",
        "1.10",
        "12",
        "null",
        "\n\n",
        "日本",
        "😀",
        "a",
        " #a",
    ]
    texts = ["".join(rng.choices(pieces, k=rng.randrange(1, 6))) for _ in range(300)]
    rows = [
        {"input": f"{number}?", "reference": text, "turns": [{"user": text}]}
        for number, text in enumerate(texts)
    ]
    GoldenFile(tmp_path / name).add(rows[:150])
    GoldenFile(tmp_path / name).add(rows[150:])
    assert GoldenFile(tmp_path / name).rows == rows


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("g.csv", "input\nHello?\n", "only to YAML"),
        ("g.yaml", "[{input: Hello}]", "as it is laid out"),
        ("g.json", '{"input": ["Hello?", "Why?"]}', "as it is laid out"),
        ("g.yaml", "- ticket: Hello?\n", "no column `input`"),
        ("g.yaml", "- input: 'Hello\n", "line"),
    ],
)
def test_a_file_that_cannot_be_extended_is_refused_at_once_and_left_alone(tmp_path, name, text, expected):
    (tmp_path / name).write_text(text)
    with pytest.raises(UsageError, match=expected):
        GoldenFile(tmp_path / name)
    assert (tmp_path / name).read_text() == text


def test_the_same_words_are_not_added_again_however_they_are_written(tmp_path):
    path = tmp_path / "g.yaml"
    path.write_text("- input: Cafe\u0301?\n- turns: [Hi, {user: 42, holds: greets}]\n", "utf-8")
    assert GoldenFile(path).add([{"input": "Caf\xe9?"}, {"turns": [{"user": "hi"}, {"user": "42"}]}]) == []


LAYOUTS = {
    "tabs after values": ("g.yaml", "- id: a😀\t\n  input:\tHello?\t# Pasted.\n"),
    "sections": ("g.yaml", "returns:\n- input: Hello?\nbilling:\n- input: Why?\n"),
    "sections by id": ("g.yaml", "returns:\n  late:\n    input: Hello?\n"),
    "another list first": ("g.yaml", "meta: [ours]\ncases:\n- input: Hello?\n"),
    "by id": ("g.yaml", "a:\n  input: Hello?\n"),
    "a key after the rows": ("g.json", '{"cases": [{"input": "Hello?"}], "meta": ["ours"], "name": "]"}'),
    "a last comma": ("g.json", '[{"input": "Hello?"},\n]'),
    "lines that end in a list": ("g.json", '{"input": "Why?"}\n{"input": "Hello?", "tags": ["x"]}\n'),
    "one line with turns": ("g.jsonl", '{"turns": [{"user": "Hello?"}]}\n'),
}


def cases_in(path):
    return [row.arguments for row in CaseFile(path, batteries.ANSWER, {}, parameters=()).rows()]


@pytest.mark.parametrize(("name", "text"), LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-be"])
def test_the_cases_of_any_layout_stay_beside_the_new_ones(tmp_path, name, text, encoding):
    path = tmp_path / name
    path.write_text(text, encoding)
    before = cases_in(path)
    new = [{"id": "4471", "input": "Where?"}, {"id": "b", "input": "When?"}]
    for row in new:
        assert GoldenFile(path).add([{"input": "Hello?"}, row]) == [row]
    after = cases_in(path)
    assert [row for row in after if row not in new] == before
    assert [row for row in after if row in new] == new


def test_json_stays_json_for_other_tools(tmp_path):
    (tmp_path / "g.jsonl").write_text('[{"input": "Hello?"}]')
    GoldenFile(tmp_path / "g.jsonl").add([NEW])
    assert json.loads((tmp_path / "g.jsonl").read_text()) == [{"input": "Hello?"}, NEW]
    (tmp_path / "g.json").write_text('{"input": "Hello?"}')
    with pytest.raises(UsageError, match="need one list of rows"):
        GoldenFile(tmp_path / "g.json")


@pytest.mark.parametrize("cases", [" []", "\n- {input: Hello, contains: Hi}"])
def test_a_new_row_is_judged_in_a_file_of_exact_checks(tmp_path, cases):
    path = tmp_path / "g.yaml"
    path.write_text(f"battery: EXACT\ncases:{cases}\n")
    GoldenFile(path).add([{"input": "Where?"}, {"turns": [{"user": "When?"}]}])
    assert [row["battery"] for row in cases_in(path)[-2:]] == [batteries.ANSWER, batteries.TURN]
