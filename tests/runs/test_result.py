"""What keeps a stored run's result true: its gates, its baseline, and other runs at the same time."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from pytest_jev.config.options import CaseLimit
from pytest_jev.config.settings import Settings
from pytest_jev.core.case import AppUsage
from pytest_jev.core.run import Entry, Run, RunIssue
from pytest_jev.core.verdict import combine
from pytest_jev.engine.result import assess
from pytest_jev.reports.changes import what_changed
from pytest_jev.store.runs import KEPT, RunWriter, read_run
from tests.runs.support import entry

SUITE = """
import os
@pytest.mark.parametrize("n", range(6))
def test_a(n): assert_judged(f"{'BAD' if str(n) in os.environ['BAD'] else 'fine'} {n}", holds="x")
"""


def gated(*entries, issues=(), **gates):
    return assess(Run(list(entries), list(issues)), Settings(Path(), **gates))


def begin(project, *entries):
    writer = RunWriter(project.path / ".jev", Run())
    for each in entries:
        writer.add(each)
    return writer


def test_a_failure_counts_towards_max_review_until_a_person_confirms_it():
    limits = {"max_review": CaseLimit(0, False), "max_fail": CaseLimit(1, False)}
    assert gated(entry(0, "review"), **limits).red
    assert gated(entry(0, "fail"), **limits).red
    assert gated(entry(0, "fail", ruled="fail"), **limits).green
    assert gated(entry(0, "review", ruled="fail"), **limits).green


def test_a_failure_that_breaks_one_gate_is_not_forgiven_by_another():
    cases = entry(0, "fail"), entry(1, "pass")
    assert gated(*cases, max_fail=CaseLimit(1, False)).forgiven == [cases[0]]
    assert gated(*cases, max_fail=CaseLimit(1, False), min_pass_rate=0.9).forgiven == []


def measured(number, seconds, usage=None):
    made = entry(number, "pass")
    made.case = made.verdict.case = replace(made.case, latency=seconds, app_usage=usage)
    return made


def test_the_apps_latency_is_gated_at_its_95th_percentile():
    for slow, green in ((1, True), (2, False)):
        cases = [measured(n, 9.0 if n < slow else 2.0) for n in range(20)]
        assert gated(*cases, max_app_p95=2.0).green == green


def test_the_apps_tokens_are_gated_at_their_mean():
    cases = measured(0, 1, AppUsage(100, 20)), measured(1, 1, AppUsage(50, 30))
    assert [gated(*cases, max_app_tokens=limit).green for limit in (100, 99)] == [True, False]


@pytest.mark.parametrize("gate", ["max_app_p95", "max_app_tokens"])
def test_a_missing_figure_of_the_app_fails_its_gate(gate):
    known = measured(0, 1, AppUsage(1, 1))
    assert gated(known, **{gate: 10}).green
    assert gated(known, issues=[RunIssue("t", "unjudged")], **{gate: 10}).red
    [result] = gated(known, measured(1, None, AppUsage(input_tokens=1)), **{gate: 10}).gates
    assert (result.holds, "unknown for 1 of 2 cases" in result.measured) == (False, True)


def test_a_golden_set_is_gated_on_what_its_app_says_it_spent(project, server):
    (project.path / "rows.yaml").write_text("- {input: a, holds: x}\n- {input: b, holds: x}\n")
    project.write("""
        def app(text): return {"output": text, "usage": {"input_tokens": 90, "output_tokens": 10}}
        test_rows = golden_tests("rows.yaml", app=app)
    """)
    assert project.pytest("--jev-max-app-tokens=100", "--jev-max-app-p95=60").ret == 0
    assert project.command("gate", "--max-app-tokens=99").returncode == 1


def conversation(*statuses):
    turns = [entry(number, status).verdict for number, status in enumerate(statuses, 1)]
    for number, turn in enumerate(turns, 1):
        turn.case = replace(turn.case, id=f"chat/turn-{number}", turn=number)
    case = replace(turns[0].case, id="chat", turn=None)
    return Entry(case, combine(case, turns, "turns"), test="chat")


def test_a_baseline_forgives_a_conversation_only_the_turns_that_failed_before():
    def against(*statuses):
        others = [entry(n, "pass") for n in range(10, 15)]
        old = [conversation("fail", "pass"), *others]
        return assess(Run([conversation(*statuses), *others]), Settings(Path(), baseline=Path("b")), old)

    assert against("fail", "pass").green
    assert against("pass", "fail").red
    assert "chat/turn-2: pass -> fail" in what_changed(against("fail", "fail")).text()


def test_a_red_run_that_ends_after_a_later_green_one_keeps_every_view_red(project):
    slow = begin(project, entry(0, "fail"))
    begin(project, entry(0, "pass")).close()
    slow.close()
    gate = project.command("gate")
    assert (gate.returncode, slow.path.name in gate.stdout) == (1, True)
    assert json.loads(project.command("report", "--json").stdout)["colour"] == "red"
    begin(project, entry(0, "pass")).close()
    assert project.command("gate").returncode == 0


def test_a_run_that_is_still_going_outlives_many_later_ones(project):
    slow = begin(project, entry(0, "pass"))
    for _ in range(KEPT + 1):
        begin(project, entry(0, "pass")).close()
    slow.add(entry(1, "fail"))
    assert len(slow.read_back().entries) == 2
    slow.close(project.path / "copy.jsonl")
    assert [each.status for each in read_run(project.path / "copy.jsonl").entries] == ["pass", "fail"]


@pytest.mark.parametrize(("bad", "code"), [("0", 0), ("01", 1)])
def test_a_downloaded_run_is_gated_against_the_baseline_that_it_had(project, server, monkeypatch, bad, code):
    project.write(SUITE)
    monkeypatch.setenv("BAD", "0")
    project.pytest("--jev-run=ci/base.jsonl")
    monkeypatch.setenv("BAD", bad)
    assert project.pytest("--jev-baseline=ci/base.jsonl", "--jev-run=run.jsonl").ret == code
    shutil.rmtree(project.path / "ci")
    assert project.command("report", "run.jsonl", "--run=merged.jsonl").returncode == 0
    assert [project.command("gate", run).returncode for run in ("run.jsonl", "merged.jsonl")] == [code, code]
    assert project.command("gate", "run.jsonl", "--baseline=run.jsonl").returncode == 0
    assert project.command("gate", "run.jsonl", "--baseline=mistyped.jsonl").returncode == 2


def test_a_run_with_no_copy_of_its_lost_baseline_is_reported_as_red(project):
    writer = RunWriter(project.path / ".jev", Run(gates={"baseline": "gone.jsonl"}))
    writer.add(entry(0, "pass"))
    writer.close()
    assert "pass --baseline PATH" in project.command("report").stdout
    assert [project.command("gate", *more).returncode for more in ([], ["--no-gates"])] == [1, 0]


def test_judge_and_gate_agree_on_a_failed_case(project, server):
    (project.path / "cases.csv").write_text("output,context\nBAD,x\nfine,x\n")
    for options, exit_code in (([], 0), (["--min-judged=1"], 1)):
        judged, gate = project.command("judge", "cases.csv", *options), project.command("gate")
        assert (judged.returncode, gate.returncode) == (exit_code, 1)
        for result in (judged, gate):
            assert "The run is red: 1 failed verdict." in result.stdout


def test_a_judged_test_that_crashed_is_named_with_its_exception_and_no_secret(project, server, monkeypatch):
    monkeypatch.setenv("SHOP_API_TOKEN", "tok-9f8e7d6c5b4a3210")
    project.write("""
        import os
        def app(): raise ConnectionError(f"no route for {os.environ['SHOP_API_TOKEN']}")
        def test_a(): assert_judged(app(), holds="x")
        def test_b(): assert_judged("fine", holds="x")
    """)
    project.pytest("--jev-run=run.jsonl")
    assert "test_a: ConnectionError: no route for" in project.command("report").stdout
    assert "9f8e7d6c" not in (project.path / "run.jsonl").read_text()


def test_the_report_of_a_triage_is_red_and_has_its_groups(project, server):
    project.write("@pytest.mark.parametrize('n', range(3))\ndef test_a(n): raise KeyError('total')")
    project.pytest("--junitxml=junit.xml")
    assert project.command("triage", "junit.xml").returncode == 0
    assert "The run is red" in project.command("report", "--html=r.html").stdout
    assert "3 failures in 1 group." in (project.path / "r.html").read_text("utf-8")


def test_a_renewed_baseline_holds_no_copy_of_the_old_one(project, server, monkeypatch):
    project.write(SUITE)
    monkeypatch.setenv("BAD", "0")
    project.pytest("--jev-run=base.jsonl")
    project.configure("jev_baseline = base.jsonl")
    project.pytest()
    assert project.run().baseline is not None
    project.command("report", project.path / ".jev/runs/000002.jsonl", "--run=base.jsonl")
    assert read_run(project.path / "base.jsonl").baseline is None
