import csv
import json

import pytest

from pytest_jev import Battery, Noul
from pytest_jev.testing import ScriptedJudge
from tests.review.support import BATTERY


def fill_in(path, filled, **dialect):
    """As a person does in a spreadsheet: `filled` gives the cells to set, by id."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [row | filled.get(row["id"], {}) for row in csv.DictReader(file)]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_sheet_goes_out_and_comes_back_with_rulings(bench, delimiter):
    keys = bench.judge({name: f'DOUBT, "{name}"\nmore' for name in ("a", "b", "c", "=d")})
    assert bench.do("queue", "--csv", "q.csv").endswith("Next: pytest-jev decide q.csv\n")
    filled = {
        "a": {"decision": " Pass ", "note": "ok; really", "audit_rate": "0,1"},
        "b": {"decision": "FAIL", "check": "tone, Harm", "label": "harm=2.0"},
        "'=d": {"decision": "fail"},
    }
    fill_in(bench.path / "q.csv", filled, delimiter=delimiter)
    assert "Stored 3 decisions, 1 with no decision." in bench.do("decide", "q.csv")
    assert bench.statuses() == {"a": "pass", "b": "fail", "c": "review", "=d": "fail"}
    assert [(r["label"], r["chosen"]) for r in bench.rulings(keys["b"])] == [(None, "queue"), (2, "queue")]
    assert {(r["note"], r["audit_rate"]) for r in bench.rulings(keys["a"])} == {("ok; really", 0.1)}
    before = bench.files()
    assert "Stored 0 decisions, 3 already stored" in bench.do("decide", "q.csv")
    assert bench.files() == before


def test_an_audit_sheet_stores_how_its_cases_were_chosen(bench):
    key = bench.judge({"a": "fine"})["a"]
    bench.do("queue", "--audit", "--audit-rate", "1", "--csv", "q.csv")
    fill_in(bench.path / "q.csv", {"a": {"decision": "pass"}})
    bench.do("decide", "q.csv")
    assert {(r["chosen"], r["audit_rate"]) for r in bench.rulings(key)} == {("audit", 1)}


def test_a_sheet_never_rules_on_a_question_that_it_did_not_show(bench):
    bench.judge({"a": "DOUBT"})
    bench.do("queue", "--csv", "q.csv")
    fill_in(bench.path / "q.csv", {"a": {"decision": "pass"}})
    bench.judge({"a": "DOUBT"}, battery=BATTERY.extend({"helpful": Noul("Is `output` complete?")}))
    assert "Stored 1 decision" in bench.do("decide", "q.csv")
    assert bench.statuses() == {"a": "review"}


def test_the_json_of_the_queue_imports_once_it_has_decisions(bench):
    bench.judge({"a": "DOUBT a", "b": "DOUBT b"})
    first, second = json.loads(bench.do("queue", "--json"))
    rows = [first | {"decision": "pass"}, second | {"decision": "fail", "check": ["tone"]}]
    (bench.path / "q.json").write_text(json.dumps(rows, indent=2))
    bench.do("decide", "q.json")
    assert bench.statuses() == {"a": "pass", "b": "fail"}


def test_the_name_of_a_check_may_hold_a_separator(bench):
    name = "holds: says sorry, then helps"
    battery = Battery("claims", {name: Noul("Does `output` help?"), "short": Noul("Is `output` short?")})
    key = bench.judge({"a": "text"}, battery=battery, judge=ScriptedJudge({name: 0.5, "short": 0.5}))["a"]
    (bench.path / "q.csv").write_text(f'id,decision,check\na,fail,"{name}; short"\n')
    bench.do("decide", "q.csv")
    assert bench.ruled(key) == {name: "fail", "short": "fail"}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("b,maybe,,", "pass or fail, not 'maybe'"),
        ("b,,tone,", "its decision is empty"),
        ("b,fail,tnoe,", "Did you mean 'tone'?"),
        ("z,pass,,", "No case in the stored runs"),
        (",pass,,", "neither a key nor an id"),
        ("a,fail,tone,", "disagrees with line 2"),
        ("a,fail,,", "disagrees with line 2"),
        ("b,pass,,01/02/2026", "when must be a time"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_stored(bench, row, message):
    bench.judge({"a": "DOUBT a", "b": "DOUBT b"})
    (bench.path / "q.csv").write_text(f"id,decision,check,when\na,pass,,\n{row}\n")
    error = bench.refused("decide", "q.csv")
    assert "q.csv, line 3" in error
    assert message in error


def test_a_misspelt_column_does_not_widen_a_ruling(bench):
    bench.judge({"a": "DOUBT"})
    for column in ("checks", "chekc", "check name", "labels"):
        (bench.path / "q.csv").write_text(f"id,decision,{column}\na,pass,tone\n")
        assert f"{column!r}" in bench.refused("decide", "q.csv")


def test_a_file_with_no_decision_is_an_error(bench):
    bench.judge({"a": "DOUBT"})
    bench.do("queue", "--csv", "q.csv")
    assert "No row of q.csv has a decision" in bench.refused("decide", "q.csv")


def test_an_old_file_does_not_overrule_a_newer_ruling(bench):
    bench.judge({"a": "DOUBT a", "b": "DOUBT b"})
    bench.do("decide", "a", "fail", "--check", "tone")
    rows = ["a,pass,2020-01-01", "b,fail,2020-01-03T10:00:00+01:00", "b,pass,2020-01-02 10:00"]
    (bench.path / "q.csv").write_text("\n".join(["id,decision,when", *rows]))
    assert "1 older than a stored decision" in bench.do("decide", "q.csv")
    assert bench.statuses() == {"a": "fail", "b": "fail"}
    before = bench.files()
    bench.do("decide", "q.csv")
    assert bench.files() == before


def test_a_note_with_no_decision_is_named_by_its_line(bench):
    bench.judge({"a": "DOUBT 1", "b": "DOUBT 2"})
    (bench.path / "q.csv").write_text("id,decision,note\na,pass,\nb,,Ask legal\n")
    assert "Add pass or fail to the lines with a note: 3." in bench.do("decide", "q.csv")
