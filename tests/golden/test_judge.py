import json
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.calibration.rows import perfect, row, unlabelled

PLAIN = [{"input": "Hi?", "context": "doc", "output": f"reply {n}"} for n in range(40)]


def test_failed_cases_are_a_normal_result_until_a_gate_says_otherwise(shell):
    rows = perfect(3, 1)
    result = shell.on("judge", rows, "--run", "out/run.jsonl", "--markdown", "r.md", "--html", "r.html")
    assert result.code == 0
    assert "4 cases judged: 3 pass, 1 fail, 0 review." in result.out
    assert all(Path(name).stat().st_size for name in ("out/run.jsonl", "r.md", "r.html"))
    assert shell.on("judge", rows, "--min-pass-rate", "75%").code == 0
    assert shell.on("judge", rows, "--min-pass-rate", "80%").code == 1


def test_no_verdict_is_exit_code_3(shell):
    assert shell.on("judge", [row(0.9, 1), row(1.7, 2)]).code == 3
    assert shell.on("judge", [row("abstain", 1)]).code == 3


def test_a_bad_row_costs_no_request(shell, server):
    for last, message in [
        ({"output": "x", "correct": "yes"}, "line 41: labels names 'correct', which is not checked"),
        ({"output": "x", "tone": "rude"}, "line 41: The label 'rude' is no answer to tone"),
    ]:
        result = shell("judge", shell.cases([*PLAIN, last]))
        assert (result.code, message in result.err) == (2, True), result.err
    result = shell("judge", shell.cases([{"id": 1, "output": "a"}, {"id": "1", "output": "b"}]))
    assert "line 2: The id '1' is also on line 1" in result.err
    assert server.requests == []


def test_unused_labels_and_columns_are_named(shell):
    result = shell.on("judge", [row(0.9, 1, labels={"tone": "calm"}, notes="x")])
    assert "The labels for tone are not used" in result.err
    assert "reads it: notes" in result.err


def test_default_ids_are_stable_and_differ_between_files(shell):
    def ids(outputs, name="a.jsonl"):
        rows = [{"input": asked, "output": f"0.9 {output}"} for asked, output in outputs]
        return [case["id"] for case in shell.on("judge", rows, "--json", name=name).json]

    first = ids([("q1", "a"), ("q2", "b"), ("q2", "c")])
    assert len(set(first)) == 3
    assert ids([("new", "a"), ("q2", "other"), ("q2", "c"), ("q1", "z")])[1:] == [*first[1:], first[0]]
    assert not set(ids([("q1", "a")], "b.jsonl")) & set(first)


def test_a_battery_that_only_classifies(shell):
    rows = [{"output": f"{topic} {n}"} for n, topic in enumerate(["billing", "billing", "shipping"])]
    result = shell.on("judge", rows, battery="TOPIC")
    assert result.code == 0
    assert "topic: 2 billing, 1 shipping." in result.out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--battery", "answr"], "Did you mean 'ANSWER'"),
        (["--battery", "own:TOO"], "own has no 'TOO'"),
        (["--battery", "own:V1"], "not a Battery"),
        (["--battery", "nowhere.py:X"], "cannot import nowhere.py"),
        (["--judge", "own:OK"], "no method system_one"),
        (["--judge", "own:V1", "--model", "local"], "Pass one of them"),
        (["--column", "output"], "NAME=COLUMN"),
        (["--column", "output=replay"], "has no column 'replay'"),
    ],
)
def test_wrong_usage(shell, options, message):
    result = shell("judge", shell.cases(PLAIN), *options)
    assert (result.code, message in result.err) == (2, True), result.err


def test_a_battery_by_path(shell):
    result = shell(
        "judge", shell.cases(unlabelled(perfect(1, 0))), "--battery", "own.py:OK", "--judge", "own.py:V1"
    )
    assert "1 pass" in result.out


@pytest.mark.parametrize(("stop", "lost"), [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, 2)])
def test_resumes_without_paying_twice(shell, server, stop, lost):
    server.latency = 0.05
    arguments = ["judge", shell.cases(PLAIN), "--answers", "fresh", "--concurrency", "2"]
    with subprocess.Popen([sys.executable, "-m", "pytest_jev", *arguments]) as process:
        while len(server.requests) < 10 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(stop)
    assert process.returncode in (130, -signal.SIGKILL)
    assert len(server.requests) < 40
    server.latency = 0
    result = shell(*arguments)
    assert "Resuming" in result.err
    assert "40 cases judged: 40 pass" in result.out
    assert "40 requests" in result.out
    assert len(server.requests) <= 40 + lost
    before = len(server.requests)
    assert "Resuming" not in shell(*arguments).err
    assert len(server.requests) == before + 40


def test_only_the_cases_without_a_verdict_are_asked_again(shell, server):
    server.respond = lambda body: (
        (400, {}, {"detail": "no"}) if body["state"]["output"] == "reply 7" else None
    )
    arguments = ["judge", shell.cases(PLAIN), "--answers", "fresh"]
    assert shell(*arguments).code == 3
    server.respond = None
    assert shell(*arguments).code == 0
    assert Counter(body["state"]["output"] for body in server.requests).most_common(2)[1][1] == 1


def test_an_edited_judge_is_not_resumed(shell):
    rows = [row(0.9, 1), row(1.7, 2)]
    shell.on("judge", rows)
    assert "Resuming: 1 case" in shell.on("judge", rows).err
    assert "Resuming" not in shell.on("judge", rows, "--restart").err
    Path("own.py").write_text(Path("own.py").read_text() + "# edited\n")
    assert "Resuming" not in shell.on("judge", rows).err


def test_a_terminal_gets_a_progress_bar(shell, monkeypatch):
    assert "Judging" not in shell.on("judge", perfect(2, 0)).err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Judging" in shell.on("judge", perfect(2, 0)).err


def test_a_blank_output_does_not_hide_a_judge_that_always_abstains(shell):
    assert shell.on("judge", [row("abstain", 1), {"output": " "}]).code == 3
    assert shell.on("judge", [{"output": " "}]).code == 0


def test_notes_are_said_once_and_json_names_the_failing_gate(shell, server):
    server.respond = lambda _: (400, {}, {"detail": "No."})
    doubtful = ([row(0.5, 1, True)], "--escalate", "jev-1.0.0")
    for command, *more in (["judge"], ["judge", "--json"], ["calibrate"]):
        assert shell.on(command, *doubtful, *more).said.count("The second judge failed") == 1
    result = shell.on("judge", perfect(1, 1), "--json", "--min-pass-rate", "80%")
    assert (result.code, "required: at least 80%" in result.err) == (1, True)


def test_a_short_csv_row_has_an_empty_context(shell, server):
    Path("c.csv").write_text("output,context\na,doc\nb\n")
    assert shell("judge", "c.csv").code == 0
    assert {each["state"]["output"]: each["state"]["context"] for each in server.requests} == {
        "a": "doc",
        "b": [],
    }


def test_a_row_may_have_expected_calls_inside_a_cell_of_json(project, server):
    inputs = '"{""input"": ""Refund me."", ""expected_calls"": [""refund""]}"'
    (project.path / "cases.csv").write_text(f"inputs,output\n{inputs},Done.\n")
    assert "calls cannot be checked" in project.command("judge", "cases.csv", "--battery", "TOOL_USE").stderr
    (project.path / "cases.csv").write_text(f"inputs,output,tool_calls\n{inputs},Done.,[]\n")
    done = project.command("judge", "cases.csv", "--battery", "TOOL_USE", "--json")
    assert json.loads(done.stdout)[0]["status"] == "fail", done.stderr


def test_spaces_round_a_rows_model_do_not_count(project, server):
    (project.path / "cases.csv").write_text("output,context,model\nFine.,x, jev-1.14.0 \n")
    assert project.command("judge", "cases.csv").returncode == 0
    assert [request["model"] for request in server.requests] == ["jev-1.14.0"]


@pytest.mark.skipif(sys.platform == "win32", reason="It needs /dev/stdin.")
def test_calibrate_reads_cases_from_a_pipe(project, server):
    project.command("calibrate", "/dev/stdin", input="output,context,hallucinated\nFine.,x,no\n")
    assert [request["state"]["output"] for request in server.requests] == ["Fine."]
