"""The main job from end to end, with real processes. `.ci/windows` runs this file on Windows."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.process

# cp1252 lacks these letters, so on Windows pytest prints them as escapes, which pytester can read.
TESTS = """
    @pytest.mark.parametrize("reply", ["fine", "BAD", "DOUBT"])
    def test_reply(reply): assert_judged(f"{reply}: Привет, 明日", input="When?", context=["Tomorrow."])
"""
STATUSES = {"reply[fine]": "PASSED", "reply[BAD]": "FAILED", "reply[DOUBT]": "NEEDS REVIEW"}


@pytest.mark.parametrize("how", [[], ["-n2"]], ids=["serial", "xdist"])
def test_a_test_passes_fails_or_needs_review(project, server, how):
    project.write(TESTS)
    result = project.pytest("-v", "--jev-html=report.html", *how)
    assert project.statuses(result) == STATUSES
    assert result.ret == project.command("gate").returncode == 1
    assert all(request["state"]["output"].endswith("Привет, 明日") for request in server.requests)
    assert (project.path / "report.html").stat().st_size


def test_a_golden_set_calls_the_app(project, server):
    (project.path / "golden.csv").write_bytes("id,input\r\ngood,Grüße\r\nbad,BAD\r\n".encode("utf-8-sig"))
    project.write("test_bot = golden_tests('golden.csv', app=lambda question: f'You said {question}.')")
    assert project.statuses(project.pytest("-v")) == {"bot[good]": "PASSED", "bot[bad]": "FAILED"}
    assert [entry.case.output for entry in project.run().entries] == ["You said Grüße.", "You said BAD."]


def test_what_workers_record_replays_with_no_judge(project, server, monkeypatch):
    project.write(TESTS)
    project.pytest("-n2", "--jev-answers=record")
    server.requests.clear()
    monkeypatch.delenv("TYPESAFE_API_KEY")
    assert project.statuses(project.pytest("-v", "--jev-answers=replay")) == STATUSES
    assert server.requests == []


@pytest.mark.parametrize("header", ["", "from pytest_jev import assert_judged"], ids=["alone", "both import"])
def test_a_child_process_gives_its_test_its_verdict(project, server, header):
    project.pytester.makepyfile(
        test_it=f"""
        import multiprocessing, pytest
        {header}

        def check(reply):
            from pytest_jev import assert_judged
            assert_judged(reply, holds="x")

        @pytest.mark.parametrize("reply", ["fine", "BAD", "DOUBT"])
        def test_reply(reply):
            child = multiprocessing.get_context("spawn").Process(target=check, args=[reply])
            child.start()
            child.join()
        """
    )
    assert project.statuses(project.pytest("-v")) == STATUSES


def test_a_decision_turns_the_gate_green(project, server):
    project.write("def test_a(): assert_judged('DOUBT', holds='x')")
    assert project.pytest("--jev-max-review=0", "--jev-run=last night.jsonl").ret == 1
    (case,) = json.loads(project.command("queue", "last night.jsonl", "--json").stdout)
    decided = project.command("decide", case["key"], "pass", "--run", "last night.jsonl")

    # The hint names a file with a space, and has to work as it stands in the system's own shell.
    hint = decided.stdout.partition("Next: pytest-jev ")[2].strip()
    assert hint.startswith("gate")
    gate = subprocess.run(
        f'"{sys.executable}" -m pytest_jev {hint}', shell=True, capture_output=True, text=True
    )
    assert (gate.returncode, "The run is green" in gate.stdout) == (0, True)
    assert project.pytest("--jev-max-review=0").ret == 0
