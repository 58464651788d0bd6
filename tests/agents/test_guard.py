import asyncio
import json
import subprocess
import sys
import threading

import pytest

from pytest_jev import UsageError, guard, guard_async
from pytest_jev.testing import ScriptedJudge


def judge(read_only, destructive):
    rest = round(1 - read_only - destructive, 9)
    return ScriptedJudge(effect={"read_only": read_only, "reversible": rest, "destructive": destructive})


@pytest.mark.parametrize(
    ("read_only", "destructive", "limits", "ruling"),
    [
        (0.9, 0.1, {}, "run"),
        (0.89, 0.0, {}, "confirm"),
        (0.0, 0.49, {}, "confirm"),
        (0.5, 0.5, {}, "human"),
        (0.95, 0.0, {"run_at": 0.99}, "confirm"),
        (0.7, 0.0, {"run_at": 0.7}, "run"),
        (0.9, 0.1, {"human_at": 0.1}, "human"),
    ],
)
def test_the_ruling(read_only, destructive, limits, ruling):
    arguments = {"input": "tidy up", "judge": judge(read_only, destructive), "deadline": 60, **limits}
    for advice in (guard("ls", **arguments), asyncio.run(guard_async("ls", **arguments))):
        assert (advice.ruling, bool(advice)) == (ruling, ruling == "run")


@pytest.mark.parametrize(
    ("action", "answer", "reason"),
    [
        (" \n", "read_only", "blank"),
        ({}, "read_only", "blank"),
        ("ls", None, "abstained"),
        ("ls", RuntimeError("down"), "down"),
        ("ls", KeyboardInterrupt(), "KeyboardInterrupt"),
        ("ls", {"read_only": 1.7}, "1.7"),
    ],
)
def test_with_no_answer_it_goes_to_a_person(action, answer, reason):
    advice = guard(action, judge=ScriptedJudge(effect=answer), deadline=60)
    assert advice.ruling == "human"
    assert reason in advice.reason


def test_a_lost_key_goes_to_a_person(monkeypatch):
    monkeypatch.setenv("CI", "1")
    advice = guard("ls")
    assert advice.ruling == "human"
    assert "TYPESAFE_API_KEY" in advice.reason


def test_a_blocking_judge_misses_the_deadline():
    release = threading.Event()
    slow = ScriptedJudge(lambda _: release.wait() and {"effect": "read_only"})
    advices = [
        guard("ls", judge=slow, deadline=0.05),
        asyncio.run(guard_async("ls", judge=slow, deadline=0.05)),
    ]
    release.set()
    assert [(a.ruling, a.reason) for a in advices] == [
        ("human", "The judge missed the deadline of 0.05 s.")
    ] * 2


def test_a_program_ends_although_the_server_hangs(server):
    server.latency = 600
    code = "import sys, pytest_jev; print(pytest_jev.guard('ls', deadline=1).ruling, 'pytest' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=25)
    assert (done.stdout, done.stderr) == ("human False\n", "")


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        (None, {}, "None"),
        ("ls", {"inptu": "x"}, "Did you mean 'input'"),
        ("ls", {"run_at": 0}, "run_at must be"),
        ("ls", {"human_at": 50}, "human_at must be"),
        ("ls", {"deadline": float("nan")}, "deadline must be"),
    ],
)
def test_a_wrong_argument_is_an_error(action, arguments, message):
    with pytest.raises(UsageError, match=message):
        guard(action, judge=judge(1, 0), **arguments)


def test_a_test_does_not_wait_for_a_judge_that_missed_the_deadline(project):
    project.write("""
        import threading

        class Stuck:
            def system_one(self, state, questions):
                threading.Event().wait()

        def test_it():
            assert guard("ls", judge=Stuck(), deadline=0.05).ruling == "human"
    """)
    result = project.pytest()
    result.assert_outcomes(passed=1)
    assert result.ret == 0


def test_a_decision_overrules_the_judge(project, server):
    server.answer = lambda *_: {"read_only": 0.6, "reversible": 0.4}
    project.write("def test_it(): print('ruling:', guard('make check', deadline=60).ruling)")
    project.pytest("-s").stdout.fnmatch_lines(["*ruling: confirm"])
    [waiting] = json.loads(project.command("queue", "--json").stdout)
    for decision, ruling in ((["pass"], "run"), (["fail", "--label", "destructive"], "human")):
        assert project.command("decide", waiting["key"], *decision).returncode == 0
        project.pytest("-s").stdout.fnmatch_lines([f"*ruling: {ruling}"])


def test_a_failed_action_does_not_run_however_sure_the_judge_is(project, server):
    project.write("def test_it(): print('advice:', guard('make check', deadline=60, id='make'))")
    project.pytest("-s").stdout.fnmatch_lines(["*ruling='run'*"])
    assert project.command("decide", "make", "fail", stdin=subprocess.DEVNULL).returncode == 0
    project.pytest("-s").stdout.fnmatch_lines(["*ruling='confirm'*A person decided*"])


@pytest.mark.parametrize("call", [{"name": "bash", "parameters": {"cmd": "rm -r x"}}, {"command": "rm -r x"}])
def test_the_judge_reads_a_tool_call_of_any_shape(server, call):
    guard({"role": "assistant", "tool_calls": [call]}, deadline=60)
    assert "rm -r x" in str(server.requests[0]["state"])
