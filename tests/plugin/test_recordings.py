import json
import shutil
import subprocess

import pytest

from pytest_jev.store.runs import KEPT, stored_runs

SUITE = """
AWKWARD = "a/b:c \\N{PARTY POPPER}" * 300
@pytest.mark.parametrize("reply", ["fine", "It is BAD. Sorry.", "DOUBT", AWKWARD, *"vwxyz"])
def test_reply(reply):
    assert_judged(reply, input="Secret question", context=["x"])
"""


def recorded(project):
    store = project.path / ".jev"
    paths = [*store.glob("answers/*/*"), *store.glob("judges/*")]
    return {path.relative_to(store): path.read_bytes() for path in paths}


def git(folder, *args):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
    subprocess.run(["git", *identity, *args], cwd=folder, check=True, capture_output=True)


def test_an_alias_costs_one_request_a_run_and_a_pinned_model_none(project, server):
    project.write(SUITE)
    first = project.pytest().parseoutcomes()
    for options, requests in (
        ([], 1),
        (["-n2"], 1),
        (["--jev-model=jev-1.14.0"], 0),
        (["--jev-answers=fresh"], 10),
    ):
        server.requests.clear()
        assert project.pytest(*options).parseoutcomes() == first
        assert len(server.requests) == requests
    assert not recorded(project)


def test_a_new_version_behind_an_alias_is_asked_again(project, server):
    project.write(SUITE)
    project.pytest("--jev-answers=record")
    server.version, server.answer = (
        "jev-1.15.0",
        lambda state, name, question: 0.01 if name == "answered" else None,
    )
    project.pytest().assert_outcomes(failed=9)
    assert project.pytest("--jev-answers=replay").parseoutcomes()["failed"] == 1


def test_equal_answers_are_equal_bytes_and_hold_no_text(project, server):
    project.write(SUITE)
    project.pytest("--jev-answers=record")
    serial = recorded(project)
    shutil.rmtree(project.path / ".jev")
    project.pytest("--jev-answers=record", "-n4", "--cache-clear")
    assert recorded(project) == serial
    # What the cache already holds is recorded too.
    shutil.rmtree(project.path / ".jev")
    project.pytest("--jev-answers=record")
    assert recorded(project) == serial
    assert not [
        text for text in serial.values() if b"Secret" in text or b"BAD" in text or b"2027" in text[:40]
    ]


def test_branches_merge_and_a_fresh_clone_replays_with_nothing(project, server, monkeypatch, tmp_path):
    project.write(SUITE)
    (project.path / ".gitignore").write_text("stdout\nstderr\n__pycache__\nrunpytest*\n")
    project.pytest("--jev-answers=record")
    git(project.path, "init", "-b", "main")
    for branch in ("main", "one", "two"):
        if branch != "main":
            git(project.path, "checkout", "-b", branch, "main")
            project.write(f"def test_{branch}(): assert_judged('{branch}', holds='x')", f"test_{branch}")
            project.pytest("--jev-answers=record")
        git(project.path, "add", "-A")
        git(project.path, "commit", "-m", branch)
    git(project.path, "merge", "one")
    git(project.path, "mv", "test_it.py", "test_renamed.py")
    git(project.path, "commit", "-m", "rename")
    git(tmp_path, "clone", str(project.path), "clone")
    assert not (tmp_path / "clone/.jev/runs").exists()
    for name in ("TYPESAFE_API_KEY", "TYPESAFE_BASE_URL"):
        monkeypatch.delenv(name)
    monkeypatch.setenv("CI", "true")
    monkeypatch.chdir(tmp_path / "clone")
    server.requests.clear()
    result = project.pytest("--jev-answers=replay")
    result.stdout.fnmatch_lines(
        ["*doubted:  It is BAD.", "*= 1 failed, 9 passed, 1 needs review in *"]
    )
    assert not server.requests
    (tmp_path / "clone/test_one.py").write_text(
        "from pytest_jev import *\ndef test_a(): assert_judged('new')"
    )
    result = project.pytest("--jev-answers=replay")
    result.stdout.fnmatch_lines(
        ["No verdict for *No recording of jev-1.14.0*", "Next: pytest --jev-answers record"]
    )


@pytest.mark.parametrize(
    "damage", ['{"format":1,"probab', "<<<<<<< ours\n", '{"format":1,"probabilities":{"x":7}}']
)
def test_a_damaged_recording_is_named(project, server, damage):
    project.write(SUITE)
    project.pytest("--jev-answers=record", "-k", "fine")
    whole = recorded(project)
    path = next((project.path / ".jev").glob("answers/*/*"))
    path.write_text(damage)
    result = project.pytest("--jev-answers=replay", "-k", "fine")
    result.stdout.fnmatch_lines([f"*{path.name} is damaged*", "*1 error*"])
    result = project.pytest("--jev-answers=record", "-k", "fine")
    result.stdout.fnmatch_lines([f"*{path.name} is damaged*", "*1 passed*"])
    assert recorded(project) == whole


def test_a_newer_format_is_refused_and_left_alone(project, server):
    project.write(SUITE)
    project.pytest("--jev-answers=record", "-k", "fine")
    path = next((project.path / ".jev").glob("answers/*/*"))
    path.write_text('{"format": 99}')
    project.pytest("--jev-answers=record", "-k", "fine").stdout.fnmatch_lines(
        ["*format 99*Upgrade*", "*1 error*"]
    )
    assert path.read_text() == '{"format": 99}'
    assert "format 99" in project.command("doctor").stdout
    (project.path / "run.jsonl").write_text('{"format": 99}\n')
    assert "format 99" in project.command("gate", "run.jsonl").stderr


def test_a_killed_worker_loses_nothing_else(project, server):
    project.write("""
        import os
        @pytest.mark.parametrize("n", range(60))
        def test_a(n):
            if n == 20:
                os._exit(9)
            assert_judged(f"fine {n}", holds="x")
    """)
    project.pytest("-n3", "--jev-answers=record", "--jev-max-fail=5").assert_outcomes(passed=59, failed=1)
    assert project.command("gate").returncode == 1
    project.pytest("--jev-answers=replay", "-k", "not 20").assert_outcomes(passed=59)


def test_prune_needs_a_whole_run(project, server):
    project.write(SUITE)
    project.write("def test_other(): assert_judged('other', holds='x')", "test_other")
    project.pytest("--jev-answers=record")
    before = recorded(project)
    project.write(SUITE.replace("vwxyz", "vwxy"))
    for partial in (["-k", "fine"], ["test_it.py"], ["-x"], ["--ignore=test_it.py"], ["-n2", "-k", "fine"]):
        project.pytest(*partial)
        result = project.command("prune")
        assert (result.returncode, "partial" in result.stderr) == (2, True), partial
    # Another judge's run drops no answer to a question that is still asked.
    project.pytest("--jev-model=jev-1.13.0")
    assert json.loads(project.command("prune", "--dry-run", "--json").stdout)[0]["unused"] == 4
    assert recorded(project) == before
    assert project.command("prune").returncode == 0
    assert len(recorded(project)) == len(before) - 4
    project.pytest("--jev-answers=replay").stdout.fnmatch_lines(
        ["*doubted:*", "*1 failed, 7 passed, 1 needs*"]
    )


def test_old_runs_are_dropped_and_a_cut_one_is_not_green(project, server):
    runs = project.path / ".jev/runs"
    runs.mkdir(parents=True)
    for day in range(KEPT + 3):
        (runs / f"{day}.jsonl").write_text("")
    project.write(SUITE)
    project.pytest("test_it.py::test_reply[fine]", "test_it.py::test_reply[x]")
    kept = stored_runs(runs.parent)
    assert (len(kept), kept[0].name) == (KEPT, "4.jsonl")
    assert project.command("gate").returncode == 0
    text = kept[-1].read_text()
    kept[-1].write_text(text[: text.index('{"kind":"end"') - 30])
    result = project.command("gate")
    assert (result.returncode, "1 case judged" in result.stdout, "stopped early" in result.stdout) == (
        1,
        True,
        True,
    )


def test_doctor(project, server):
    healthy = project.command("doctor")
    assert healthy.returncode == 0
    assert f"jev-1.14.0 at {server.url} answered" in healthy.stdout
    assert "sk-test" not in healthy.stdout
    decision = project.path / ".jev/decisions/ab/cdef.json"
    decision.parent.mkdir(parents=True)
    decision.write_text("<<<<<<< ours")
    assert project.command("doctor").returncode == 2
    server.respond = lambda _: (401, {}, {"detail": {"error_type": "authentication_error", "message": "No."}})
    sick = project.command("doctor", "--json")
    assert sick.returncode == 3
    assert [each["check"] for each in json.loads(sick.stdout) if not each["ok"]] == ["judge", "decisions"]
