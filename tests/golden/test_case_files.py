import gzip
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


SEATS = ["Seats: 12", "5 GB each. It doesn't grow."]
EXPORTED = [
    {"input": "Seats?", "context": SEATS, "output": "12 seats.", "reference": "12"},
    {"input": "Café?", "context": ["No café."], "output": "", "reference": "No"},
]
PYTHON_LIST = '"[\'Seats: 12\', ""5 GB each. It doesn\'t grow.""]"'
NUMPY_LIST = PYTHON_LIST.replace("', ", "'\n ")


def as_csv(header, context, second="['No café.']"):
    return f"{header}\nSeats?,{context},12 seats.,12\nCafé?,{second},,No\n"


def as_lines(shape):
    return "\n".join(json.dumps(shape(*row.values())) for row in EXPORTED)


def by_column(index):
    return {name: index([row[name] for row in EXPORTED]) for name in EXPORTED[0]}


EXPORTS = {
    "datasets.csv": as_csv("input,context,output,reference", NUMPY_LIST),
    "ragas.csv": as_csv("user_input,retrieved_contexts,response,reference", PYTHON_LIST),
    "old-ragas.csv": as_csv("question,contexts,answer,ground_truth", PYTHON_LIST),
    "deepeval.csv": as_csv(
        "input,retrieval_context,actual_output,expected_output,context,name", "|".join(SEATS), "No café."
    ),
    "deepeval.jsonl": as_lines(
        lambda asked, found, said, right: {
            "input": asked,
            "actual_output": said,
            "expected_output": right,
            "retrieval_context": "|".join(found),
            "context": None,
        }
    ),
    "langsmith.csv": as_csv("inputs.question,outputs.context,outputs.answer,reference.answer", PYTHON_LIST),
    "langsmith.jsonl": as_lines(
        lambda asked, found, said, right: {
            "inputs": {"ticket": asked, "context": found},
            "outputs": {"text": said},
            "reference_outputs": {"text": right},
        }
    ),
    "pandas.json": json.dumps(by_column(lambda values: dict(enumerate(values)))),
    "columns.json": json.dumps(by_column(list)),
    "index.json": json.dumps(dict(enumerate(EXPORTED))),
    "split.json": json.dumps({"columns": list(EXPORTED[0]), "data": [[*row.values()] for row in EXPORTED]}),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_other_tools_exports_need_no_mapping(tmp_path, name):
    assert read(tmp_path, EXPORTS[name], name) == EXPORTED


def test_the_summary_says_which_columns_were_taken(shell, server):
    Path("c.csv").write_text(EXPORTS["ragas.csv"])
    assert "took user_input as input, retrieved_contexts as context, response as output" in (
        shell("judge", "c.csv").said
    )


def test_with_an_app_a_files_answers_are_the_references(tmp_path):
    for row in ({"question": "Q", "answer": "A"}, {"inputs": {"ticket": "Q"}, "outputs": {"reply": "A"}}):
        (tmp_path / "c.jsonl").write_text(json.dumps(row))
        (found,) = CaseFile(tmp_path / "c.jsonl", batteries.ANSWER, {}, parameters=[]).rows()
        assert found.arguments == {"input": "Q", "reference": "A"}


def test_a_dotted_path_reaches_a_nested_field(tmp_path):
    content = json.dumps({"run": {"Result": {"text": "A", "docs": ["d"]}}})
    mapping = {"output": "run.result.text", "context": "run.result.docs"}
    assert read(tmp_path, content, "c.jsonl", mapping=mapping) == [{"output": "A", "context": ["d"]}]


def test_a_column_that_a_check_reads_keeps_its_own_name(tmp_path):
    battery = Battery("b", {"fits": Noul("Does `output` fit `question`?")})
    assert read(tmp_path, "question,output\nQ,A\n", battery=battery) == [
        {"output": "A", "state": {"question": "Q"}}
    ]


def test_a_list_of_references_is_a_list_unless_the_output_is_one_too(tmp_path):
    content = 'output,ideal\nFrance,"[\'Portugal\', \'France\']"\n"[""a""]","[""a"", ""b""]"\n'
    assert [row["reference"] for row in read(tmp_path, content)] == [["Portugal", "France"], '["a", "b"]']


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.csv", "output,holds,lacks,expect,pass_at\nA,a,b; c,\"{'answered': False}\",0.9\n"),
        ("c.csv", 'output,holds,lacks,expect.answered,pass_at\nA,a,"[""b"", ""c""]",NO,0.90\n'),
        ("c.yaml", "- {output: A, holds: a, lacks: [b, c], expect: {answered: no}, pass_at: 0.90}"),
    ],
)
def test_a_rows_own_checks_apply(tmp_path, name, content):
    assert read(tmp_path, content, name) == [
        {"output": "A", "holds": ["a"], "lacks": ["b", "c"], "expect": {"answered": [False]}, "pass_at": 0.9}
    ]


def test_shared_claims_add_to_a_rows_own(tmp_path):
    (tmp_path / "c.yaml").write_text("- {output: A, lacks: b, policy: P}")
    shared = {"lacks": "breaks `policy`", "context": "doc"}
    (row,) = CaseFile(tmp_path / "c.yaml", batteries.ANSWER, {}, shared=shared).rows()
    assert row.arguments == {"lacks": ["breaks `policy`", "b"], "context": "doc", "state": {"policy": "P"}}


def test_a_column_about_the_app_does_not_choose_the_judge(tmp_path):
    assert read(tmp_path, "output,model,state\nA,gpt-5,Ohio\n") == [{"output": "A"}]
    assert read(tmp_path, "output,model\nA,local\n") == [{"output": "A", "model": "local"}]


@pytest.mark.parametrize("text", ["no", "off", "1.10", "007", "0x1F", "1e3", "12:30", "2024-01-02", "1_000"])
def test_yaml_changes_no_text(tmp_path, text):
    assert read(tmp_path, f"- output: {text}\n  id: {text}", "c.yaml") == [{"output": text, "id": text}]


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff# Our cases\r\n- id: é\r\n  output: |\r\n    A\r\n  tags: x # a comment\r\n",
        "name: ours\ncommon: &common {tags: [x]}\ncases:\n  - <<: *common\n    id: é\n    output: A",
        "---\nid: é\noutput: A\ntags: [x]\n---\n",
        "é:\n  output: A\n  tags: [x]",
    ],
)
def test_the_layouts_of_yaml_read_alike(tmp_path, content):
    assert read(tmp_path, content, "c.yml") == [{"id": "é", "output": "A", "tags": ["x"]}]


CHAIN = "a0: &a0 {}\n" + "".join(f"a{n + 1}: &a{n + 1} {{x: *a{n}}}\n" for n in range(2000))
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.yaml", "- output: A\n\n- output: B\n  lack: c", "line 3: .*Did you mean 'lacks'"),
        ("c.yaml", "cases:\n- output: A\n- output: B\n  tone: rude", "line 3: .*'rude'"),
        ("c.yaml", "- output: 𝄞 é\n  input: Order #123 is late", "line 2: .*for a comment"),
        ("c.yaml", "- {output: Yes, in 5 days}", "'in 5 days' has no value"),
        ("c.yaml", "- output: A\n  output: B", "line 2: 'output' is given twice"),
        ("c.yaml", "- output: A\n- output: Note: B", "line 2: This is not YAML"),
        ("c.yaml", "- output: !!python/object/apply:os.getcwd []", "line 1: The tag .* is not read"),
        ("c.yaml", "- output: &a [*a]", "No &a comes before"),
        ("c.yaml", "lacks: [x]\ncases:\n- output: A", "'lacks' stands beside 'cases'"),
        ("c.yaml", "defaults: {lacks: [x]}\ncases:\n- output: A", "'defaults' stands beside 'cases'"),
        ("c.yaml", "cases:\n\t- output: A", "line 2: .*not with tabs"),
        ("c.yaml", "# Nothing yet", "holds no cases"),
        pytest.param("c.yaml", BOMB, "aliases stand for more", id="aliases"),
        pytest.param("c.yaml", f"- output: [&a {'x' * 100_000}{', *a' * 500}]", "limit", id="long aliases"),
        pytest.param("c.yaml", "[" * 100_000, "nest", id="deep"),
        pytest.param("c.yaml", CHAIN, "nest", id="deep by aliases"),
        ("c.csv", "answer,response\na,b\n", "could be in response or answer"),
        ("c.csv", "output,context\na,['p1' 'p2' ... 'p9']\n", "line 2: .*cut short"),
        ("c.csv", "output,expect\na,Paris\n", "line 2: expect takes an object"),
        ("c.csv", "output,must_pass\na,maybe\n", "line 2: must_pass takes yes or no"),
        ("c.json", '{"input": {"a": "Q"}, "output": {"a": "A"}}', "could be one case"),
    ],
)
def test_what_would_be_misread_is_refused(tmp_path, name, content, message):
    with pytest.raises(UsageError, match=message):
        read(tmp_path, content, name)


@pytest.mark.parametrize(
    ("name", "start", "piece", "end"),
    [
        ("c.csv", "output\n", "x" * 1000, ""),
        ("c.csv", 'output\n"', "x" * 999 + "\n", '"'),
        ("c.jsonl", '\n{"output": "', "x" * 1000, '"}'),
    ],
    ids=["one line", "many lines", "json"],
)
def test_a_huge_cell_is_refused_in_one_line(tmp_path, name, start, piece, end):
    with pytest.raises(UsageError, match=r"line 2: The row has more than 40,000,000 characters[^\n]*$"):
        read(tmp_path, start + piece * 41_000 + end, name)


def test_a_spreadsheets_headers_and_numbers(tmp_path):
    content = "Question;Actual Output;Expected Answer;Pass at;Fail at\nQ;A;R;0,85;n/a\n"
    assert read(tmp_path, content) == [{"input": "Q", "output": "A", "reference": "R", "pass_at": 0.85}]


def test_defaults_that_the_rows_take_in_apply(tmp_path):
    text = "defaults: &all {lacks: [x]}\ncases:\n- <<: *all\n  output: A"
    assert read(tmp_path, text, "c.yaml") == [{"output": "A", "lacks": ["x"]}]


def test_a_mark_for_nothing_is_no_claim(tmp_path):
    assert read(tmp_path, "output,holds,lacks\nA,N/A,-\n") == [{"output": "A"}]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("c.json", '```json\n[{"output": "a"}]\n```', "line 1: .* lines with ```"),
        ("c.jsonl", '{"output": "a"}\n// Old.\n', "line 2: .* Delete the comment"),
        ("c.json", '[{"output": "a",\n}]', "Delete the comma"),
        ("c.json", "[{'output': 'a'}]", "plain double quotes"),
        ("c.json", '[{"output": \u201ca\u201d}]', "plain double quotes"),
        ("c.json", '[{"output": "a, }', "cut short"),
        ("c.json", '[{"output": "a"},\n', "cut short"),
        ("c.json.gz", gzip.compress(LINES.encode(), mtime=0), "is compressed"),
        ("c.yaml", "```yaml\n- output: a\n```", "line 1: .* lines with ```"),
        ("c.yaml", "- id: a\n  output:\xa0a\n- output: b\n", "Line 2 has a no-break space"),
        ("c.yaml", "- id: a\n\xa0\xa0output: a\n", "Line 2 has a no-break space"),
        ("c.yaml", "- id: é\n  output: \x1b[32ma\n", "line 2: This is not YAML"),
    ],
)
def test_a_file_that_was_pasted_or_cut_is_refused_with_the_cause(tmp_path, name, content, expected):
    with pytest.raises(UsageError, match=expected):
        read(tmp_path, content, name)


@pytest.mark.parametrize("column", ["excludes", "matches", "lacks", "tags", "tool_calls"])
@pytest.mark.parametrize(
    "cell", ["[\u201csorry\u201d, \u201crefund\u201d]", '["sorry", "refund"', "[sorry, refund]", "['don't']"]
)
def test_a_mistyped_list_in_a_cell_is_not_taken_for_one_text(tmp_path, column, cell):
    with pytest.raises(UsageError, match=r"line 2: .* looks like a list"):
        read(tmp_path, f"output\t{column}\nSorry.\t{cell}\n", "c.tsv")


@pytest.mark.parametrize(
    ("column", "cell"), [("excludes", "[REDACTED]"), ("matches", r"""["']\w+["']"""), ("matches", "[.,;]")]
)
def test_a_text_in_brackets_stays_a_text(tmp_path, column, cell):
    assert read(tmp_path, f"output\t{column}\nSorry.\t{cell}\n", "c.tsv")[0][column] == [cell]


def test_a_turn_loses_no_key_to_another_spelling_of_it(tmp_path):
    (tmp_path / "c.yaml").write_text("- turns:\n  - {user: Hi, holds: greets, Holds: asks back}\n")
    with pytest.raises(UsageError, match="Turn 1: A turn has a key twice"):
        list(CaseFile(tmp_path / "c.yaml", batteries.ANSWER, {}, parameters=()).rows())
