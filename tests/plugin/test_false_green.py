"""Ways in which a run, or `gate` after it, could look green although it is not."""

import pytest

FINE = "def test_fine(): assert_judged('fine', holds='x')\n"
BAD = "def test_fine(): assert_judged('BAD', holds='x')\n"


@pytest.mark.process
def test_gate_reads_the_newest_run_whatever_the_clock_said(project, server):
    project.write(FINE)
    project.pytest()
    frozen = "@pytest.fixture(autouse=True)\ndef clock(): __import__('freezegun').freeze_time('2001').start()"
    project.write(BAD + frozen)
    project.pytest()
    assert project.command("gate").returncode == 1
    assert not project.run().started.startswith("2001")


def test_gate_knows_that_the_last_run_could_not_be_collected(project, server):
    project.write(FINE)
    project.pytest()
    project.pytester.makepyfile(test_it="import nowhere")
    assert project.pytest().ret == 2
    assert project.command("gate").returncode == 1


def test_gate_remembers_gates_from_an_override_or_another_file(project, server):
    project.write("def test_a(): assert_judged('DOUBT', holds='x')")
    (project.path / "ci.ini").write_text("[pytest]\njev_max_review = 0\n")
    for options, code in ((["-ojev_max_review=0"], 1), (["-c", "ci.ini"], 1), ([], 0)):
        assert project.pytest(*options).ret == project.command("gate").returncode == code


def test_a_case_in_two_runs_counts_at_its_worst(project, server):
    for name, source in (("a", FINE), ("b", BAD), ("c", FINE)):
        project.write(source)
        project.pytest(f"--jev-run={name}.jsonl")
    assert "1 case judged: 0 pass, 1 fail" in project.command("gate", "a.jsonl", "b.jsonl", "c.jsonl").stdout


def test_a_skipped_file_of_judged_tests_fails_the_gates(project, server):
    project.write(FINE)
    project.pytester.makepyfile(test_plain="import pytest\npytest.importorskip('nowhere')")
    assert project.pytest("--jev-max-fail=5").ret == 0
    project.write("pytest.importorskip('nowhere')\n" + FINE, "test_judged")
    for how in ([], ["-n1"]):
        project.pytest("--jev-max-fail=5", *how).stdout.fnmatch_lines(
            ["whole run *test_judged.py was skipped*FAILS"]
        )


def test_skipping_cases_does_not_get_past_a_baseline(project, server):
    source = """
        @pytest.mark.parametrize("n", range(10))
        def test_a(n):
            if n >= LIMIT:
                pytest.skip()
            assert_judged(f"fine {n}", holds="x")
    """
    project.write(source.replace("LIMIT", "10"))
    project.pytest("--jev-run=base.jsonl")
    project.write(source.replace("LIMIT", "5"))
    project.pytest("--jev-baseline=base.jsonl").stdout.fnmatch_lines(["baseline *5 not judged*FAILS"])


def test_an_assertion_that_is_never_reached_is_no_pass(project, server):
    project.write(
        FINE + "def test_idle():\n    if evaluate('BAD', holds='x'): assert_judged('BAD', holds='x')"
    )
    project.pytest("--jev-min-pass-rate=0.9").stdout.fnmatch_lines(["pass rate *1 of 2 judged *FAILS"])
    result = project.pytest("-k", "idle")
    result.stdout.fnmatch_lines(["Nothing was judged: *test_idle passed without reaching its assertion."])
    assert result.ret == 1


def test_a_rerun_keeps_each_calls_own_thresholds_and_judge(project, server):
    project.write("""
        from pytest_jev.testing import ScriptedJudge
        def test_thresholds():
            assert_judged("fine", holds="x", id="same")
            assert_judged("fine", holds="x", id="same", pass_at=0.99, fail_at=0.98)
        def test_judges():
            for answer in (True, False):
                assert_judged("fine", holds="x", judge=ScriptedJudge({"holds: x": answer}))
    """)
    assert project.pytest("-prerunfailures", "--reruns=1").parseoutcomes() == {"failed": 2, "rerun": 2}


def test_two_judges_of_one_name_cannot_share_a_recording(project):
    project.write("""
        class Fixed:
            def __init__(self, p): self.p = p
            def system_one(self, state, questions):
                return {"answers": {n: {"noul": self.p} for n in questions}}
        @pytest.mark.parametrize("p", [0.95, 0.05])
        def test_a(p): assert_judged("fine", holds="x", judge=Fixed(p))
    """)
    project.pytest("--jev-answers=record").stdout.fnmatch_lines(
        ["*give each a `version`*", "*1 passed, 1 error*"]
    )
    project.pytest("--jev-answers=record", "-k", "0.05").assert_outcomes(failed=1)
    project.pytest("--jev-answers=replay", "-k", "0.05").assert_outcomes(failed=1)


@pytest.mark.parametrize("how", [[], ["-n2"]])
def test_calls_at_import_belong_to_the_run(project, server, how):
    project.write(
        "evaluate('at import', holds='x')\ntry: assert_judged(None)\nexcept Exception: pass\n" + FINE
    )
    assert project.pytest(*how).ret == 1
    assert sorted(entry.status for entry in project.run().entries) == ["error", "pass", "pass"]


def test_prune_names_a_skipped_test(project, server):
    project.write(FINE + "def test_later():\n    assert_judged('one', holds='x')\n    pytest.skip()")
    project.pytest("--jev-answers=record")
    refused = project.command("prune")
    assert (refused.returncode, "skipped test_it.py::test_later" in refused.stderr) == (2, True)
    assert project.command("prune", "--despite-skips").returncode == 0


def test_an_error_inside_a_task_group_is_an_error(project, server):
    server.respond = lambda _: (400, {}, {"detail": "no"})
    project.write("""
        import asyncio
        async def main():
            async with asyncio.TaskGroup() as group:
                group.create_task(assert_judged_async("a", holds="x"))
        def test_a(): asyncio.run(main())
    """)
    project.pytest().assert_outcomes(errors=1)
