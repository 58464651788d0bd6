import json
from pathlib import Path

import pytest

from pytest_jev import Battery, Noul, UsageError, batteries
from pytest_jev.casefiles import tables
from pytest_jev.casefiles.cases import CaseFile

CLEAN = [
    {
        "id": "a",
        "input": "Où?",
        "output": 'Here, "now"\nor later',
        "context": ["p1", "p2"],
        "tags": ["en", "x"],
        "labels": {"answered": True, "tone": "calm", "severity": 0},
    },
    {
        "id": "7",
        "input": "Why?",
        "output": "No.",
        "context": [],
        "labels": {"answered": False, "severity": 2},
    },
]
CSV = (
    "id,input,output,context,tags,answered,tone,severity\n"
    'a,Où?,"Here, ""now""\nor later","[""p1"", ""p2""]",en|x,yes,calm,0\n'
    "7,Why?,No.,[],,no,,2\n"
)
SPREADSHEET = (
    "\ufeffsep=;\r\nOur cases, March;;\r\n;;\r\n ID ;Input;OUTPUT;Context;Tags;Answered;Tone;Severity;\r\n"
    'a;Où?;"Here, ""now""\r\nor later";[\'p1\', \'p2\'];en, x;TRUE; Calm ;0,0;\r\n;;;;;;;;\r\n'
    "7;Why?;No.;[];;0;n/a;2.0\r\n\r\n"
)
LINES = "\n".join(map(json.dumps, CLEAN))


def read(tmp_path, content, name="cases.csv", battery=batteries.ANSWER, mapping=None, ignored=()):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    rows = CaseFile(path, battery, mapping or {}, ignored).rows()
    return [{"output": row.output, **row.arguments} for row in rows]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.csv", CSV),
        ("c.csv", CSV.replace("\n", "\r")),
        ("c.csv", SPREADSHEET),
        ("c.txt", SPREADSHEET[1:].replace(";", "\t").encode("utf-16")),
        ("c.jsonl", f"\ufeff\n{LINES}\r\n\r\n"),
        ("c.json", LINES.replace('"output"', '"Output"').replace('"7"', "7.0").replace("true", '"Yes"')),
        ("c.json", json.dumps(CLEAN, indent=2)),
        ("c.json", json.dumps({"name": "ours", "cases": CLEAN}, indent=2)),
    ],
)
def test_files_as_people_save_them_read_alike(tmp_path, name, content):
    assert read(tmp_path, content, name) == CLEAN


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "c.csv",
            'output,tone\n"two\nlines",calm\nx,rude\n',
            r"c.csv, line 4: .*'rude' is no answer to tone",
        ),
        ("c.csv", "output,severity\nx,3\n", "line 2: .*0, 1, 2"),
        ("c.csv", "output,answered\nx,maybe\n", "line 2: .*yes or no"),
        ("c.csv", "id,output\n1,Hello, you\n", "line 2: It has 3 cells"),
        ("c.csv", 'id,output\n1,ok\n2,"open\n3,x\n', "line 3: The quotes"),
        ("c.csv", "output,Output\na,b\n", "line 1: There are two columns"),
        ("c.csv", "id,input,output\n1,q,a\nTotal: 1\n", "line 3: .*note or a total"),
        ("c.csv", "id,input,output\n1,q,line one\nline two, and more\n", "line 3: It ends before the output"),
        ("c.csv", "output,contxt\na,b\n", "Did you mean 'context'"),
        ("c.csv", "output,label\na,yes\n", "--column CHECK=label"),
        ("c.csv", "input,text\na,b\n", "--column output=NAME"),
        ("c.csv", "output\nok\ncafé\n".encode("cp1252"), "line 3: This is not UTF-8"),
        ("c.csv", "output\n", "holds no cases"),
        ("c.xlsx", b"PK\x03\x04", "workbook"),
        ("c.jsonl", '{"output": "a", "context": "b"}\n{"output": "a", "contxt": "b"}', "line 2: .*'context'"),
        ("c.jsonl", '{"output": "a"}\n{"output": "b"\n{"output": "c"}', "line 2: This is not JSON"),
        ("c.jsonl", '{"output": "a"}\n{"output": null}', "line 2: It has no output"),
        ("c.jsonl", '{"output": "a", "labels": {"halucinated": true}}', "line 1: .*'hallucinated'"),
        ("c.jsonl", '{"output": "a", "tone": "other", "labels": {"tone": "calm"}}', "two labels"),
        ("c.json", '[\n{"output": "a"},\n"b"]', "line 3: A row must be a JSON object"),
        ("c.json", '[{"output": "a"},', "This is not JSON"),
        pytest.param("c.json", "[" * 100_000, "nests too deeply", id="deep"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, content, message):
    with pytest.raises(UsageError, match=message):
        read(tmp_path, content, name)


def test_a_blank_output_is_never_taken_for_an_empty_row(tmp_path):
    for name, content in [("c.csv", 'output\nx\n\n""\n'), ("c.jsonl", '{"output": "x"}\n{}\n{"output": ""}')]:
        assert [each["output"] for each in read(tmp_path, content, name)] == ["x", ""]


def test_nan_is_a_missing_value(tmp_path):
    content = '{"output": "x", "id": NaN, "group": NaN, "tags": NaN, "input": NaN, "context": NaN}'
    assert read(tmp_path, content, "c.jsonl") == [{"output": "x"}]


def test_context_is_absent_only_if_no_row_has_one(tmp_path):
    def contexts(*values):
        lines = "\n".join(json.dumps({"output": "x", "context": value}) for value in values)
        return [each.get("context") for each in read(tmp_path, lines, "c.jsonl")]

    assert contexts(None, None) == [None, None]
    assert contexts(None, "doc") == [[], "doc"]
    assert contexts("", "") == ["", ""]
    assert read(tmp_path, "output,context\nx,\n") == [{"output": "x"}]


def test_columns_are_mapped_and_only_named_ones_are_sent(tmp_path):
    battery = Battery("b", {"allowed": Noul("Does `Policy` allow `output`?")})
    content = "Reply,Rules,Verdict,secret,contxt\nx,none,Y,hidden,y\n"
    mapping = {"output": "reply", "Policy": "Rules", "allowed": "VERDICT"}
    assert read(tmp_path, content, battery=battery, mapping=mapping, ignored=["contxt"]) == [
        {"output": "x", "state": {"Policy": "none"}, "labels": {"allowed": True}}
    ]


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_ROWS"])
def test_size_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(tables, limit, 1)
    Path(path := tmp_path / "c.jsonl").write_text(LINES)
    with pytest.raises(UsageError, match="limit"):
        tables.read_rows(path, wanted=["output"])
