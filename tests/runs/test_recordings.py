"""Recordings: what is asked again, what is committed, and how branches merge."""

import json
import shutil
from pathlib import Path

import pytest

from pytest_jev.engine.needed_recordings import judges_of, questions_of
from pytest_jev.store.recordings import Recordings
from pytest_jev.store.runs import load_runs
from tests.format1.views import Project, replay
from tests.runs.support import commit, git, only_on_linux, python

GOLDEN = Path(__file__).parent.parent / "format1" / "files"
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


@pytest.mark.slow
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
    result.stdout.fnmatch_lines(["*doubted:  It is BAD.", "*= 1 failed, 9 passed, 1 needs review in *"])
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


@pytest.mark.process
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


def test_a_case_has_one_file_whoever_was_asked_what(project, server):
    project.write(SUITE)
    project.pytest("--jev-answers=record", "--jev-escalate=jev-1.13.0")
    files = list((project.path / ".jev").glob("answers/*/*"))
    assert len(files) == 9
    lines = [json.loads(line) for path in files for line in path.read_text().splitlines()]
    assert {line["judge"].split()[1] for line in lines} == {"jev-1.13.0", "jev-1.14.0"}


def test_workers_that_ask_different_questions_about_one_case_lose_none(project, server):
    project.write("""
        @pytest.mark.parametrize("n", range(60))
        def test_a(n): assert_judged("fine", holds=f"claim {n}")
    """)
    project.pytest("--jev-answers=record", "-n3")
    assert len(list((project.path / ".jev").glob("answers/*/*"))) == 1
    project.pytest("--jev-answers=replay").assert_outcomes(passed=60)


@pytest.mark.slow
def test_branches_that_ask_different_questions_about_one_case_merge(project, server):
    project.write("def test_a(): assert_judged('fine', holds='x')")
    project.pytest("--jev-answers=record")
    commit(project)
    for branch, p_yes in (("one", 0.9), ("two", 0.95)):
        git(project.path, "checkout", "-b", branch, "main")
        server.answer = lambda *_, p_yes=p_yes: p_yes
        source = f"@pytest.mark.parametrize('text', ['fine', 'new'])\ndef test_{branch}(text): "
        project.write(source + f"assert_judged(text, holds=['{branch}', 'both'])", f"test_{branch}")
        project.pytest("--jev-answers=record", "--cache-clear")
        commit(project)
    git(project.path, "merge", "one", "-m", "merge")
    project.pytest("--jev-answers=replay").assert_outcomes(passed=5)
    # Both branches answered "both". The answer that counts does not depend on who merged whom.
    assert {entry.verdict.checks["holds: both"].p_ok for entry in project.run().entries[1:]} == {0.9}


@pytest.mark.parametrize("claim", ["holds", "lacks"])
@pytest.mark.slow
def test_of_two_merged_answers_the_worse_one_counts(project, server, claim):
    project.write(f"def test_a(): assert_judged('text', {claim}='x')")
    commit(project)
    for branch, p_yes in (("one", 0.03), ("two", 0.97)):
        git(project.path, "checkout", "-b", branch, "main")
        server.answer = lambda *_, p_yes=p_yes: p_yes
        project.pytest("--jev-answers=record", "--cache-clear")
        commit(project)
    git(project.path, "merge", "one", "-m", "merge")
    project.pytest("--jev-answers=replay").assert_outcomes(failed=1)
    # Another test file makes the recording be written again, which must keep both answers.
    project.write(f"def test_b(): assert_judged('text', {claim}='x')", "test_other")
    project.pytest("--jev-answers=record").assert_outcomes(failed=2)
    project.pytest("--jev-answers=replay").assert_outcomes(failed=2)


@only_on_linux
@pytest.mark.process
def test_a_kill_in_the_middle_of_a_write_leaves_nothing_to_commit(project, server):
    project.write("""
        import os, signal
        from pytest_jev.isolation import Unpatched

        def die_before(temporary, path, replace=Unpatched.replace):
            if "answers" in str(path):
                os.kill(os.getpid(), signal.SIGTERM)
            replace(temporary, path)

        def test_a():
            Unpatched.replace = die_before
            assert_judged("fine", holds="x")
    """)
    assert python(project, "-m", "pytest", "--jev-answers=record").returncode == -15
    assert list(project.path.glob(".jev/**/*.tmp"))
    commit(project)
    assert ".tmp" not in git(project.path, "ls-files")


@pytest.mark.slow
def test_recordings_of_format_1_move_into_one_file_and_replay_as_before(tmp_path):
    shop = Project(shutil.copytree(GOLDEN, tmp_path / "shop"))
    before = replay(shop)
    store = Recordings(shop.path / ".jev")
    old_files = len(store.hashed_files())
    # As a run of `--jev-answers record` does for each of its cases.
    for _, output in load_runs(store.folder).outputs():
        store.claim(
            output.case.key, judges_of(output), questions_of(output)[output.case.key], "suite_look.py"
        )
    moved = sum(len(store.read(key)) for key in store.keys())  # noqa: SIM118
    assert moved > 50
    assert len(store.hashed_files()) == old_files - moved
    assert replay(shop) == before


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
