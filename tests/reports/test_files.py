import csv
import json

import pytest
from markdown_it import MarkdownIt

from pytest_jev.config.settings import Settings
from pytest_jev.engine.result import assess
from pytest_jev.reports.document import Code, Document
from pytest_jev.reports.files import write_reports
from pytest_jev.store.runs import load_runs, read_run
from tests.review.support import HOSTILE


def sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_shards_are_merged_under_todays_decisions_and_a_failing_gate_still_exits_0(bench):
    bench.judge({"a": "ok", "b": "DOUBT"}, copy_to="one.jsonl")
    bench.judge({"b": "DOUBT", "c": "BAD", "d": "DOWN"}, copy_to="two.jsonl")
    bench.do("decide", "b", "pass")
    shards = ("one.jsonl", "two.jsonl", "--min-pass-rate", "0.9")
    out = bench.do(
        "report", *shards, "--run", "out/all.jsonl", "--markdown", "out/r.md", "--csv", "out/r.csv"
    )
    assert "3 of 4 judged: 2 pass, 1 fail, 0 review, 1 with no verdict." in out
    assert "FAILS" in out
    statuses = {"a": "pass", "b": "pass", "c": "fail", "d": "error"}
    merged = read_run(bench.path / "out/all.jsonl")
    assert ({entry.case.id: entry.status for entry in merged.entries}, merged.stopped) == (statuses, None)
    assert {row["id"]: row["status"] for row in sheet(bench.path / "out/r.csv")} == statuses
    text = (bench.path / "out/r.md").read_text()
    assert "**FAILS**" in text
    assert "the judge is down" in text
    result = json.loads(bench.do("report", *shards, "--json"))
    assert {case["id"]: case["status"] for case in result["cases"]} == statuses
    assert (result["counts"]["errors"], result["gates"][0]["holds"]) == (1, False)


def test_configured_paths_are_not_overwritten_by_another_kind_of_file(bench):
    (bench.path / "pytest.ini").write_text("[pytest]\njev_run = run.jsonl\njev_csv = all.csv\n")
    bench.judge({"a": "DOUBT", "b": "ok"})
    bench.do("report")
    bench.do("queue")
    assert len(sheet(bench.path / "all.csv")) == 2
    assert not (bench.path / "run.jsonl").exists()


@pytest.mark.parametrize("command", [("report", "--csv", "q.csv"), ("queue", "--csv", "q.csv")])
@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"a",""', b'"a","pass"'), (b'"audit_rate"', b'"audit_rate","comments"')],
    ids=["a decision", "a column of the reviewer's"],
)
def test_a_sheet_that_was_worked_in_is_not_lost(bench, command, old, new):
    bench.judge({"a": "DOUBT"})
    bench.do(*command)
    path = bench.path / "q.csv"
    path.write_bytes(filled := path.read_bytes().replace(old, new))
    assert "q.filled-1.csv" in "".join(bench.attempt(*command)[1:])
    assert (bench.path / "q.filled-1.csv").read_bytes() == filled
    bench.do(*command)
    assert not (bench.path / "q.filled-2.csv").exists()


def test_the_calibration_goes_into_both_reports(bench):
    bench.judge(
        {f"case{n}": (f"{('ok', 'BAD')[n % 2]} {n}", {"labels": {"helpful": n % 2 == 0}}) for n in range(20)}
    )
    bench.do("report", "--calibration", "--html", "r.html", "--markdown", "r.md")
    assert "AUROC" in (bench.path / "r.md").read_text("utf-8")
    assert "AUROC" in (bench.path / "r.html").read_text("utf-8").partition('class="card section"')[2]


def test_a_path_that_cannot_be_written_is_named(bench):
    bench.judge({"a": "ok"})
    assert "Cannot write" in bench.refused("report", "--html", "pytest.ini/r.html")


def test_hostile_text_stays_text_in_markdown(bench):
    bench.judge({text: f"{text} DOUBT" for text in HOSTILE})
    bench.do("report", "--markdown", "r.md")
    tokens = MarkdownIt("gfm-like", {"linkify": False}).parse((bench.path / "r.md").read_text("utf-8"))
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "code_inline", "strong_open", "strong_close"}
    assert sum(child.type == "strong_open" for child in inline) == 1, "only the headline is bold"
    assert sum(token.type == "td_open" for token in tokens) == 4 * len(HOSTILE)
    assert not any(start in child.content for child in inline for start in ("://", "www.", "@someone"))
    shown = [child.content.replace("\u2060", "") for child in inline]
    assert all(f"{HOSTILE[index]} DOUBT" in shown for index in (0, 1, 2, 4))
    assert all(text.isprintable() for text in shown)


def test_markdown_fits_a_comment_whatever_the_run_and_its_sections(bench):
    bench.judge({f"{n} {'[' * 300}": f"{('BAD', 'DOUBT')[n % 2]} {n} {'😀|' * 400}" for n in range(120)})
    run, settings = load_runs(bench.store), Settings(bench.path, markdown=bench.path / "r.md")
    sections = [Document("Huge", [Code(f"{'x' * 69}\n" * 1000)]), Document("Small", ["kept"])]
    write_reports(run, assess(run, settings), settings, sections)
    text = settings.markdown.read_text("utf-8")
    assert len(text.encode()) < 65_536
    assert all(part in text for part in ("Failed (60)", "And 35 more", "### Small\n\nkept", "left out"))
    assert text.endswith("Next: `pytest-jev review`\n")


def test_a_step_summary_is_appended_to_and_only_our_own_report_replaced(bench, monkeypatch):
    bench.judge({"a": "ok"})
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(bench.path / "summary"))
    for name in ("summary", "other.md"):
        (bench.path / name).write_text("earlier")
    bench.do("report", "--markdown", "summary")
    assert (bench.path / "summary").read_text("utf-8").startswith("earlier\n<!-- pytest-jev -->\n\n## ")
    assert "was not replaced" in bench.refused("report", "--markdown", "other.md")
    assert (bench.path / "other.md").read_text() == "earlier"
    for _ in range(2):
        bench.do("report", "--markdown", "ours.md")
    assert (bench.path / "ours.md").read_text("utf-8").count("## Judged cases") == 1


def test_a_sheet_holds_no_formula_number_like_key_or_overlong_cell(bench):
    bench.judge({text: text for text in HOSTILE} | {"long": "😀" * 20_000, "minus": "-2+3"})
    bench.do("report", "--csv", "r.csv")
    rows = sheet(bench.path / "r.csv")
    assert rows[2]["output"] == f"'{HOSTILE[2]}"
    assert rows[-2]["output"].endswith("😀 [cut from 20,000 characters]")
    for row in rows:
        assert row["key"][32] == "-"
        for cell in row.values():
            assert not cell.lstrip().startswith(("=", "+", "-", "@"))
            assert len(cell.encode("utf-16-le")) <= 2 * 32_767
            assert not {"\x00", "\x1b"} & set(cell)
