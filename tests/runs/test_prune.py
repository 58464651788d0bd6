"""`prune` drops only what it can show to be unused."""

import json
import shutil
from pathlib import Path

import pytest

from pytest_jev.store.recordings import Recordings
from tests.runs.support import python
from tests.runs.test_recordings import SUITE, recorded

CASES = "output,context\nOne.,x\nTwo.,x\n"


def prune(project, *options):
    done = project.command("prune", "--json", *options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)[0]


def as_in_a_fresh_clone(project):
    for folder in (".jev/runs", ".pytest_cache"):
        shutil.rmtree(project.path / folder, ignore_errors=True)


def test_it_needs_a_whole_run(project, server):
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
    assert prune(project, "--dry-run")["unused"] == 4
    assert recorded(project) == before
    assert prune(project)["unused"] == 4
    assert len(recorded(project)) == len(before) - 1
    project.pytest("--jev-answers=replay").stdout.fnmatch_lines(
        ["*doubted:*", "*1 failed, 7 passed, 1 needs*"]
    )


def test_it_keeps_what_a_command_or_a_program_recorded(project, server):
    (project.path / "cases.csv").write_text(CASES)
    project.command("judge", "cases.csv", "--answers=record")
    project.write("""
        def test_shared(): assert_judged("One.", context="x")
        def test_own(): assert_judged("Mine.", context="x")
    """)
    project.pytest("--jev-answers=record")
    as_in_a_fresh_clone(project)
    project.write("def test_new(): assert_judged('New.', context='x')")
    project.pytest("--jev-answers=record")
    counts = prune(project)
    assert (counts["unused"], counts["unknown"]) == (3, 6)
    assert "--all drops those too" in project.command("prune").stdout
    assert project.command("judge", "cases.csv", "--answers=replay").returncode == 0

    assert prune(project, "--all")["unused"] == 0
    as_in_a_fresh_clone(project)
    project.pytest("--jev-answers=replay")
    assert prune(project, "--all")["unused"] == 6
    project.pytest("--jev-answers=replay").assert_outcomes(passed=1)


@pytest.mark.parametrize("sharer", ["program", "calibrate"])
@pytest.mark.parametrize("test_first", [True, False])
@pytest.mark.slow
def test_it_keeps_what_a_deleted_test_shared(project, server, sharer, test_first):
    (project.path / "cases.csv").write_text("output,context,hallucinated\nOne.,x,no\n")
    (project.path / "program.py").write_text("import pytest_jev\npytest_jev.evaluate('One.', context='x')")
    arguments = ["program.py"] if sharer == "program" else ["-m", "pytest_jev", "calibrate", "cases.csv"]
    project.configure("jev_answers = record")
    project.write("def test_shared(): assert_judged('One.', context='x')")
    steps = [project.pytest, lambda: python(project, *arguments)]
    for step in steps if test_first else reversed(steps):
        step()
    as_in_a_fresh_clone(project)
    project.write("def test_new(): assert_judged('New.', context='x')")
    project.pytest()
    assert prune(project)["unused"] == 0
    project.configure("jev_answers = replay")
    assert python(project, *arguments).returncode == 0


def test_it_keeps_what_was_moved_from_format_1_until_all_is_given(project, server):
    project.write("def test_a(): assert_judged('a', holds=['x', 'y'])")
    project.pytest("--jev-answers=record")
    store = Recordings(project.path / ".jev")
    (key,) = store.keys()
    for (_, wording), line in store.read(key).items():
        old = Path(store.hashed_path(store.judge(None), key, wording))
        old.parent.mkdir(exist_ok=True)
        old.write_text(json.dumps({"format": 1, "probabilities": line["probabilities"]}))
    Path(store.path(key)).unlink()
    project.pytest("--jev-answers=record")

    project.write("def test_a(): assert_judged('a', holds='x')")
    project.pytest("--jev-answers=record")
    assert prune(project)["unused"] == 0
    assert prune(project, "--all")["unused"] == 1
    project.write("def test_a(): assert_judged('a', holds='z')")
    project.pytest("--jev-answers=record")
    assert prune(project)["unused"] == 1


def test_it_keeps_what_a_file_that_was_not_collected_recorded(project, server, monkeypatch):
    project.pytester.makeconftest("import os\ncollect_ignore = [] if os.getenv('ALL') else ['test_gpu.py']")
    project.write("def test_a(): assert_judged('a', holds='x')")
    rare = project.write("def test_b(): assert_judged('b', holds='x')", "test_gpu")
    with monkeypatch.context() as patch:
        patch.setenv("ALL", "1")
        project.pytest("--jev-answers=record")
    project.pytest("--jev-answers=record")
    assert prune(project)["unused"] == 0
    rare.unlink()
    assert prune(project)["unused"] == 1


def test_it_drops_an_old_wording_and_an_old_version(project, server):
    project.write("def test_a(): assert_judged('a', holds=['old', 'same'])")
    project.pytest("--jev-answers=record")
    project.write("def test_a(): assert_judged('a', holds=['new', 'same'])")
    project.pytest("--jev-answers=record")
    assert (prune(project)["unused"], prune(project)["kept"]) == (1, 2)
    server.version = "jev-1.15.0"
    project.pytest("--jev-answers=record")
    assert (prune(project)["unused"], prune(project)["kept"]) == (2, 2)
    project.pytest("--jev-answers=replay").assert_outcomes(passed=1)


@pytest.mark.parametrize("options", [[], ["--all"]])
def test_a_damaged_file_stops_it_before_anything_is_dropped(project, server, options):
    project.write(SUITE)
    project.pytest("--jev-answers=record")
    project.write("def test_a(): assert_judged('a', holds='x')")
    project.pytest()
    max((project.path / ".jev").glob("answers/*/*")).write_text("<<<<<<< ours\n")
    before = recorded(project)
    result = project.command("prune", *options)
    assert (result.returncode, "merge conflict" in result.stderr) == (2, True)
    assert recorded(project) == before


def test_an_earlier_empty_run_stops_neither_prune_nor_compare(project, server):
    project.write("def test_a(): assert_judged('a', holds='x')")
    project.pytest("--jev-answers=record")
    (project.path / ".jev/runs/000002.jsonl").touch()
    project.pytest("--jev-answers=record")
    assert project.command("prune").returncode == 0
    assert project.command("compare").returncode == 0
    assert "is the last run" in project.command("compare", ".jev/runs/000003.jsonl").stderr
