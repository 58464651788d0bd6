"""`gate` gives pytest's answer, and never that of another run."""

import json

import pytest

from pytest_jev.store.runs import KEPT, stored_runs
from tests.runs.support import obey_permissions, only_on_linux, python

FINE = "def test_fine(): assert_judged('fine', holds='x')\n"
BAD = "def test_fine(): assert_judged('BAD', holds='x')\n"
ABSTAINS = """
class Abstains:
    def system_one(self, state, questions):
        return {"answers": {name: {"abstain": "Too hard."} for name in questions}}
"""
SHARDING = """
import os
def pytest_collection_modifyitems(config, items):
    mine = items[int(os.environ["SHARD"]) :: 2]
    config.hook.pytest_deselected(items=[item for item in items if item not in mine])
    items[:] = mine
"""


def codes(project, *options):
    """The exit codes of pytest and of `gate` after it."""
    return project.pytest(*options).ret, project.command("gate").returncode


@pytest.mark.parametrize("how", [[], ["-n1"]], ids=["serial", "xdist"])
@pytest.mark.parametrize(
    "source",
    [
        "@pytest.mark.skipif(True, reason='no key')\n" + FINE,
        "@pytest.mark.parametrize('n', [])\ndef test_fine(n): assert_judged('fine', holds='x')",
        "pytest.importorskip('nowhere')\n" + FINE,
        "def test_fine():\n    pytest.xfail('later')\n    assert_judged('fine', holds='x')",
    ],
    ids=["skipif", "no parameters", "importorskip", "xfail"],
)
def test_a_run_that_skips_every_judged_test_is_red(project, server, source, how):
    project.write(source)
    project.write("def test_plain(): pass", "test_plain")
    result = project.pytest(*how)
    result.stdout.fnmatch_lines(['Nothing was judged: test_it.py* gave no verdict*-m "not jev"*'])
    assert (result.ret, project.command("gate").returncode) == (1, 1)
    assert project.pytest("-m", "not jev", *how).ret == 0


def test_a_blank_output_does_not_hide_that_the_judge_abstained_on_the_rest(project):
    project.pytester.makepyfile(own=ABSTAINS)
    project.write("""
        from own import Abstains
        @pytest.mark.parametrize("reply", ["", "one", "two"])
        def test_a(reply): assert_judged(reply, holds="x", judge=Abstains())
    """)
    assert codes(project, "--jev-max-fail=1") == (1, 3)
    (project.path / "cases.csv").write_text("id,output\na,\nb,one\nc,two\n")
    assert project.command("judge", "cases.csv", "--judge=own:Abstains", "--max-fail=1").returncode == 3


def test_must_pass_is_red_until_a_person_passes_it(project, server):
    project.write("@pytest.mark.jev(must_pass=True)\ndef test_a(): assert_judged('DOUBT', holds='x')")
    result = project.pytest()
    result.stdout.fnmatch_lines(["*test_a stays red: it is marked must_pass, and needs review."])
    result.stdout.fnmatch_lines(["The run is red: 1 undecided must_pass case."])
    assert (result.ret, project.command("gate").returncode) == (1, 1)
    project.command("decide", project.run().entries[0].case.key, "pass")
    assert project.command("gate").returncode == project.pytest().ret == 0


def test_verdicts_outside_the_gates_give_gate_nothing_to_go_by(project, server):
    project.write("@pytest.mark.xfail\n" + BAD)
    assert codes(project) == (0, 1)
    project.write("def test_a(): assert not evaluate('BAD', holds='x')")
    assert codes(project) == (0, 1)


def test_shadow_spares_pytest_but_gives_gate_nothing_to_go_by(project, server):
    project.write(BAD)
    assert codes(project, "--jev-shadow") == (0, 1)


def test_only_the_judges_own_failure_is_exit_3(project, server):
    project.write("""
        BATTERY = Battery("b", {"ok": Noul("Ok?")}, rule=lambda results: results["typo"])
        def test_a(): assert_judged("fine", battery=BATTERY)
    """)
    assert codes(project) == (1, 1)
    assert "doctor" not in project.command("gate").stdout
    project.write(FINE)
    server.respond = lambda _: (401, {}, {"detail": "No."})
    assert codes(project) == (1, 3)


@pytest.mark.parametrize(
    ("conftest", "source", "options"),
    [
        ("import nowhere", FINE, []),
        ("", "import os\ndef test_fine():\n    os._exit(9)\n    assert_judged('fine', holds='x')", []),
        ("", FINE, ["mistyped.py"]),
        ("", FINE + "def test_plain(): assert False", ["-k", "plain"]),
        ("def pytest_sessionfinish(session): session.exitstatus = 1", FINE, []),
        ("def pytest_runtestloop(session): session.testsfailed += 1", FINE, []),
    ],
    ids=["conftest", "killed", "wrong path", "plain failure", "another plugin", "coverage"],
)
@pytest.mark.process
def test_an_older_green_run_does_not_stand_for_a_later_red_one(project, server, conftest, source, options):
    project.write(FINE)
    assert codes(project, "--jev-run=run.jsonl") == (0, 0)
    project.pytester.makeconftest(conftest)
    project.write(source)
    assert project.pytest("--jev-run=run.jsonl", *options).ret != 0
    assert project.command("gate").returncode == project.command("gate", "run.jsonl").returncode == 1
    project.pytester.makeconftest("")
    project.write(FINE)
    assert codes(project, "--jev-run=run.jsonl") == (0, 0)
    assert project.command("gate", "run.jsonl").returncode == 0


def test_looking_at_the_suite_leaves_the_last_run_standing(project, server):
    project.write(FINE)
    project.pytest()
    for option in ("--collect-only", "--help", "--fixtures"):
        assert codes(project, option) == (0, 0)


@pytest.mark.slow
def test_a_later_command_does_not_stand_for_pytest(project, server):
    project.write(BAD)
    project.pytest("--junitxml=junit.xml")
    (project.path / "good.csv").write_text("output,context\nfine,x\n")
    (project.path / "bad.csv").write_text("output,context\nBAD,x\n")
    for command in (["judge", "good.csv"], ["triage", "junit.xml"], ["plant"]):
        project.command(*command)
        assert project.command("gate").returncode == 1, command
    project.write(FINE)
    project.pytest()
    for command in (["triage", "junit.xml"], ["plant"], ["judge", "good.csv"]):
        project.command(*command)
        assert project.command("gate").returncode == 0, command
    # Nor does an older green run of pytest stand for a red one of `judge`.
    project.command("judge", "bad.csv")
    result = project.command("gate")
    assert (result.returncode, "must both be green" in result.stdout) == (1, True)


def test_many_later_runs_of_judge_do_not_push_out_pytests(project, server):
    project.write(BAD)
    project.pytest()
    (project.path / "good.csv").write_text("output,context\nfine,x\n")
    project.command("judge", "good.csv")
    newest = stored_runs(project.path / ".jev")[-1]
    for number in range(3, KEPT + 5):
        newest.with_name(f"{number:06}.jsonl").write_bytes(newest.read_bytes())
    project.command("judge", "good.csv")
    assert project.command("gate").returncode == 1


def test_shards_must_add_up(project, server, monkeypatch):
    project.pytester.makeconftest(SHARDING)
    project.write(
        "@pytest.mark.parametrize('n', range(6))\ndef test_a(n): assert_judged(f'fine {n}', holds='x')\n"
        "def test_slow(): assert_judged('slow', holds='x')"
    )
    for shard in "01":
        monkeypatch.setenv("SHARD", shard)
        assert project.pytest(f"--jev-run=run-{shard}.jsonl").ret == 0
    assert project.command("gate", "run-0.jsonl", "run-1.jsonl").returncode == 0
    alone = project.command("gate", "run-0.jsonl")
    assert (alone.returncode, "Is a shard's file missing?" in alone.stdout) == (1, True)
    assert project.command("gate", "run-0.jsonl", "--partial").returncode == 0
    project.command("report", "run-1.jsonl", "--run=half.jsonl")
    assert project.command("gate", "half.jsonl").returncode == 1
    assert project.command("gate", "half.jsonl", "run-0.jsonl").returncode == 0


def test_shards_that_all_leave_out_the_slow_tests_add_up(project, server, monkeypatch):
    project.configure("markers = slow\naddopts = -m 'not slow'")
    for name in "ab":
        project.write(f"{FINE}@pytest.mark.slow\n{FINE.replace('test_fine', 'test_slow')}", f"test_{name}")
        project.pytest(f"test_{name}.py", f"--jev-run={name}.jsonl")
    by_path = project.command("gate", "a.jsonl", "b.jsonl")
    assert (by_path.returncode, "2 of 4 judged tests did not run" in by_path.stdout) == (0, True)

    # This hook splits the tests before pytest applies -m, as that of pytest-shard does.
    project.pytester.makeconftest(SHARDING)
    project.write(FINE + FINE.replace("test_fine", "test_more"), "test_c")
    for shard in "01":
        monkeypatch.setenv("SHARD", shard)
        project.pytest(f"--jev-run={shard}.jsonl")
    assert project.command("gate", "0.jsonl", "1.jsonl").returncode == 0
    assert project.command("gate", "0.jsonl").returncode == 1


def test_the_advice_for_skipped_tests_works_under_a_gate(project, server):
    project.configure("jev_min_pass_rate = 90%")
    project.write(f"@pytest.mark.skip\n{FINE}def test_plain(): pass")
    project.pytest().stdout.fnmatch_lines(['* use -m "not jev" --jev-no-gates.'])
    assert project.pytest("-m", "not jev", "--jev-no-gates").ret == 0


def test_a_run_cut_down_by_k_says_so_and_several_such_must_add_up(project, server):
    project.write("".join(FINE.replace("test_fine", f"test_{name}") for name in ("red", "green", "blue")))
    for name in ("red", "green", "blue"):
        assert codes(project, "-k", name, f"--jev-run={name}.jsonl") == (0, 0)
    assert "2 of 3 judged tests did not run" in project.command("gate").stdout
    assert json.loads(project.command("gate", "--json").stdout)["deselected"] == 2
    assert project.command("gate", "red.jsonl", "green.jsonl").returncode == 1
    whole = project.command("gate", "red.jsonl", "green.jsonl", "blue.jsonl")
    assert (whole.returncode, "partial" in whole.stdout) == (0, False)


@only_on_linux
@pytest.mark.slow
def test_a_read_only_project_gets_its_run_and_gate_refuses_the_old_one(project, server, tmp_path):
    project.write(FINE)
    project.pytest()
    project.write(BAD)
    (project.path / "cases.csv").write_text("output,context\nfine,x\n")
    folders = [project.path, project.path / ".jev", project.path / ".jev/runs"]
    for folder in folders:
        folder.chmod(0o555)
    try:
        tests = python(project, "-m", "pytest", f"--jev-run={tmp_path}/a.jsonl", preexec_fn=obey_permissions)
        gate = project.command("gate", preexec_fn=obey_permissions)
        judge = project.command(
            "judge", "cases.csv", f"--run={tmp_path}/b.jsonl", preexec_fn=obey_permissions
        )
    finally:
        for folder in folders:
            folder.chmod(0o755)
    assert (tests.returncode, "not kept" in tests.stdout) == (1, True)
    assert (gate.returncode, "read-only" in gate.stderr) == (2, True)
    assert judge.returncode == 0, judge.stderr
    assert [project.command("gate", tmp_path / name).returncode for name in ("a.jsonl", "b.jsonl")] == [1, 0]


def test_a_run_that_was_cut_short_keeps_its_cases_and_is_not_green(project, server):
    project.write(FINE + FINE.replace("fine", "grün"))
    project.pytest()
    (path,) = stored_runs(project.path / ".jev")
    whole = path.read_bytes()
    for end, judged in ((whole.index("ü".encode()) + 1, "1 case"), (len(whole) - 20, "2 cases")):
        path.write_bytes(whole[:end])
        result = project.command("gate")
        assert result.returncode == 1
        assert f"{judged} judged" in result.stdout
        assert "stopped early" in result.stdout
