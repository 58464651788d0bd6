"""Whatever a file of cases holds is used, is a note or metadata, or is an error."""

import csv
import io
import json
from random import Random

import pytest
import yaml

from pytest_jev import UsageError, batteries
from pytest_jev.casefiles.cases import CaseFile
from pytest_jev.engine.arguments import make_job
from pytest_jev.golden.app import App
from pytest_jev.golden.rows import plan_row

MARK = "m4rk"


@pytest.fixture
def read(tmp_path):
    def read(content, name="c.yaml", ignored=()):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        read.file = CaseFile(tmp_path / name, batteries.ANSWER, {}, ignored, parameters=[])
        return list(read.file.rows())

    return read


@pytest.mark.parametrize("name", ["c.yaml", "c.json"])
def test_every_section_is_read(read, name):
    document = {
        "billing": [{"input": "a"}],
        "shipping": {"eu": [{"input": "b"}]},
        "returns": {"late": {"input": "c", "must_pass": True}},
    }
    rows = read(json.dumps(document, indent=1), name)
    assert [(row.arguments["input"], row.must_pass) for row in rows] == [
        ("a", False),
        ("b", False),
        ("c", True),
    ]
    assert ([row.origin.line for row in rows[:2]], rows[2].arguments["id"]) == ([3, 9], "returns/late")


def test_a_setting_beside_the_rows_holds_for_each_that_has_none(read):
    one, two = read("battery: RAG\npass_at: 0.9\nsamples: 3\ncases:\n- input: a\n- {input: b, pass_at: 0.7}")
    assert (one.arguments, one.samples) == ({"input": "a", "pass_at": 0.9, "battery": batteries.RAG}, 3)
    assert two.arguments["pass_at"] == 0.7


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("c.yaml", "- {input: a, keywords_needed: [b]}", "keywords_needed"),
        ("c.yaml", "- {input: a, expected_intent: refund}", "expected_intent"),
        ("c.yaml", "- {input: a, inputs: {variants: [{input: b}]}}", "inputs.variants"),
        ("c.yaml", "- {input: a, reference: b, expected_output: c}", "expected_output"),
        ("c.yaml", "defaultTest: {assert: [x]}\ntests:\n- vars: {q: a}", "defaulttest"),
        ("c.yaml", "must_not_say: x\ncases:\n- input: a", "must_not_say"),
        ("c.yaml", "- {input: a, assert: [{type: javascript, value: x}]}", "assert"),
        ("c.yaml", "- {input: a, assert: [{type: contains, value: '{{city}}'}]}", "assert"),
        ("c.yaml", "- {input: a, assert: [{type: contains, value: x, transform: y}]}", "assert"),
        ("c.yaml", "cases:\n- inputs: a\nevaluators:\n- MaxDuration: 2", "evaluators"),
        ("c.yaml", "billing:\n- input: a\nschema:\n- input: b", "schema"),
        ("c.yaml", "billing:\n- input: a\nmeta:\n  late: {input: b}", "meta"),
        ("c.yaml", "pass-at: 0.99\ncases:\n- input: a", "pass-at"),
        ("c.yaml", "min_pass_rate: 0.9\ncases:\n- input: a", "min_pass_rate"),
        ("c.jsonl", '{"input": "a", "mustMention": "b"}', "mustmention"),
        ("c.csv", "input,shouldNotSay\na,b", "shouldnotsay"),
        ("c.csv", "input,Banned words\na,b", "banned words"),
        ("c.csv", "input,Correct answer\na,b", "correct answer"),
        ("c.csv", "input,Expected date\na,2027-01-01", "expected date"),
        ("c.csv", "input,__expected\na,b", "__expected"),
        ("c.csv", "input,facts\na,\"['b', 'c']\"", "facts"),
        ("c.jsonl", '{"input": "a", "context": {"trace_id": "0x1", "span_id": "0x2"}}', "context"),
    ],
)
def test_what_would_be_lost_is_refused_until_it_is_ignored(read, name, content, column):
    with pytest.raises(UsageError, match=f"--ignore .?{column}"):
        read(content, name)
    assert len(read(content, name, [column])) == 1


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.json", '{"cases": [{"input": "a"}], "cases": [{"input": "b"}]}', "'cases' is given twice"),
        ("c.csv", "input\na\n\ninput,reference\nb,c\n", "line 1: This is a header, and so is line 4"),
    ],
)
def test_a_second_table_does_not_replace_the_first(read, name, content, message):
    with pytest.raises(UsageError, match=message):
        read(content, name)


def test_notes_are_only_listed(read):
    header = "input,Owner,Ticket reference,Target language,Rubric id,Field,Turn,Calls,metadata,"
    (row,) = read(f'{header}\na,Ana,T-1,de,7,x,2,3,"{{""a"": [1]}}",stray\n', "c.csv")
    assert row.arguments == {"input": "a"}
    assert "calls, column 10, field, metadata, owner, rubric id, target language" in read.file.warnings[0]


@pytest.mark.parametrize(
    "more",
    [
        {"reference_contexts": ["b"], "reference_context_ids": ["7"], "synthesizer_name": "single_hop"},
        {"retrieval_context": ["b"], "custom_column_key_values": {"team": "x"}},
        {"split": ["base"]},
        {"Note": "late", "Evaluator": "Ana"},
    ],
    ids=["ragas", "deepeval", "langsmith", "sheet"],
)
def test_the_usual_columns_of_exports_and_sheets_load(read, more):
    row = {"input": "a", "context": ["c"]}
    assert [each.arguments for each in read([row | more], "c.json")] == [row]


def test_an_export_with_a_description_of_itself_loads(read):
    document = {"id": "d1", "name": "Shop", "model": "gpt-5", "meta": {"page": 1}, "data": [{"input": "a"}]}
    document["schema"] = {"fields": [{"name": "input", "type": "string"}]}
    assert [row.arguments for row in read(document, "c.json")] == [{"input": "a"}]


@pytest.mark.parametrize(
    ("name", "content", "arguments"),
    [
        ("inspect.jsonl", {"input": "Q", "target": "A"}, {"reference": "A"}),
        ("langfuse.csv", "input,expectedOutput\nQ,A", {"reference": "A"}),
        (
            "mlflow.jsonl",
            {"inputs": {"q": "Q"}, "expectations": {"expected_facts": ["f"], "expected_response": "A"}},
            {"reference": "A", "holds": ["says this: f"]},
        ),
        (
            "deepeval.json",
            [
                {
                    "input": "Q",
                    "expected_tools": [{"name": "get", "input_parameters": {"id": 7}, "output": None}],
                }
            ],
            {"calls": {"any_order": [{"name": "get", "arguments": {"id": 7}}]}},
        ),
        (
            "promptfoo.yaml",
            "- vars: {q: Q}\n  assert:\n  - {type: llm-rubric, value: r}\n"
            "  - {type: contains-all, value: [a, 1]}",
            {"holds": ["r"], "contains": ["a", "1"]},
        ),
        (
            "pydantic-evals.yaml",
            "name: shop\ncases:\n- {name: n, inputs: Q, metadata: null, evaluators: [{Contains: c}]}\n"
            "evaluators:\n- LLMJudge: {rubric: r, include_input: true}\nreport_evaluators: []",
            {"contains": ["c"], "holds": ["r"]},
        ),
    ],
)
def test_other_tools_checks_become_ours(read, name, content, arguments):
    assert [row.arguments for row in read(content, name)] == [{"input": "Q", **arguments}]


@pytest.mark.parametrize(
    ("kind", "value", "good", "bad"),
    [
        ("equals", "a.b", "a.b", "a.bc"),
        ("icontains", "Nine", "at NINE", "at ten"),
        ("not-icontains", "Nine", "at ten", "at\nNINE"),
        ("not-regex", r"\d", "at ten", "at\n10"),
        ("starts-with", "At", "At nine", "Nine.\nAt"),
        ("contains-any", ["(a)", "b"], "so (a)", "so a"),
    ],
)
def test_a_translated_check_means_what_it_meant(read, kind, value, good, bad):
    (row,) = read([{"input": "Q", "assert": [{"type": kind, "value": value}]}], "c.json")

    def fault(output):
        job = make_job(output, {**row.arguments, "battery": batteries.EXACT}, "id")
        (check,) = job.battery.checks.values()
        return check.find_fault(job.case.state)

    assert (fault(good), fault(bad) is None) == (None, False)


def test_an_unquoted_number_is_one_only_where_data_is_compared(read):
    (row,) = read(
        "- {input: 1.10, contains: 89.50, fields: {a: 89.50, b: '89.50', c: 01067, d: {contains: 1.0}}}"
    )
    assert row.arguments["fields"] == {"a": 89.5, "b": "89.50", "c": "01067", "d": {"contains": 1.0}}
    assert (row.arguments["input"], row.arguments["contains"]) == ("1.10", ["89.50"])


def test_the_calls_that_a_file_lists_beside_an_output_are_checked(shell):
    row = {"input": "Q", "actual_output": "Done.", "expected_tools": [{"name": "get"}]}
    rows = [
        row | {"tools_called": [{"name": name, "input_parameters": {"id": 7}}]} for name in ("get", "wipe")
    ]
    result = shell("judge", shell.cases(rows), "--battery", "EXACT", "--json")
    assert [case["status"] for case in result.json] == ["pass", "fail"]


def test_an_output_that_a_file_says_was_cut_off_fails(shell):
    rows = [{"output": "It is", "contains": "It", "finish_reason": each} for each in ("stop", "length")]
    result = shell("judge", shell.cases(rows), "--json")
    assert [case["status"] for case in result.json] == ["pass", "fail"]


NAMES = ["billing", "eu", "cases", "tests", "data", "samples", "extra", "tone", "prompt", "answer", "x y"]
CHECKS = ["holds", "lacks", "contains", "excludes", "matches", "reference", "target", "expected_reply"]
CHECKS += ["must_include", "assertions", "rubric", "expectedOutput", "ground truth"]


def drawn_row(random):
    name = random.choice(["input", "question", "inputs", "vars", "turns"])
    text = f"text {random.random()}"
    value = {"inputs": {"query": text}, "vars": {"query": text}, "turns": [{"user": text}]}.get(name, text)
    return {name: value} | random.choice([{}, {}, {"owner": "Ana"}, {"holds": ["is kind"]}])


def drawn_document(random, depth=0):
    shape = random.choice(["list", "by id", "sections"][: 2 if depth == 2 else 3])
    if shape == "list":
        return [drawn_row(random) for _ in range(random.randint(1, 3))]
    names = random.sample(NAMES[:7], random.randint(1, 3))
    return {
        name: drawn_row(random) if shape == "by id" else drawn_document(random, depth + 1) for name in names
    }


def containers(value):
    if isinstance(value, list | dict):
        yield value
        for member in value.values() if isinstance(value, dict) else value:
            yield from containers(member)


def put_mark(random, document):
    """Puts a marked row, section, list or expectation into any list or mapping."""
    place = random.choice(list(containers(document)))
    row = {"input": MARK}
    name, marked = random.choice(
        [
            (
                random.choice(NAMES),
                random.choice([row, [row], {"late": row}, {"eu": [row]}, [MARK], {"k": MARK}]),
            ),
            (random.choice(CHECKS), random.choice([MARK, [MARK]])),
        ]
    )
    if isinstance(place, list):
        place.insert(random.randint(0, len(place)), random.choice([marked, {name: marked}]))
    else:
        place[name] = marked


def as_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows(
        {name: each if isinstance(each, str) else json.dumps(each) for name, each in row.items()}
        for row in rows
    )
    return text.getvalue()


def spellings(document):
    yield "c.yaml", yaml.safe_dump(document, sort_keys=False)
    yield "c.json", json.dumps(document)
    if isinstance(document, list):
        yield "c.jsonl", "\n".join(map(json.dumps, document))
        if all(isinstance(row, dict) for row in document):
            yield "c.csv", as_csv(document)


@pytest.mark.slow
def test_a_mark_anywhere_in_a_file_is_read_or_refused(read):
    app = App(lambda text, history=(): text)
    outcomes = {"read": 0, "refused": 0}
    for seed in range(400):
        random = Random(seed)
        document = drawn_document(random)
        for name, text in spellings(document):
            assert repr(read(text, name)).count("text 0.") == json.dumps(document).count("text 0."), text
        put_mark(random, document)
        for name, text in spellings(document):
            try:
                rows = [plan_row(row, app).row for row in read(text, name)]
            except UsageError:
                outcomes["refused"] += 1
                continue
            outcomes["read"] += 1
            assert MARK in repr(rows), (seed, text)
    assert min(outcomes.values()) > 200, outcomes
