"""No run is green without a verdict."""

import pytest
from junitparser import JUnitXml

OUTAGE = (500, {"retry-after-ms": "1"}, {"detail": "boom"})
KEY = "sk-test-0123456789"


def test_a_judge_failure_is_an_error_however_it_is_hidden(project, server):
    server.respond = lambda body: (400, {}, {"detail": f"no good: {body['state']['output']}"})
    project.write("""
        import threading

        def test_lacks(): assert_judged("a", lacks="blames")

        def test_raises():
            with pytest.raises(AssertionError):
                assert_judged("b", holds="x")

        def test_caught():
            with pytest.raises(JudgeError):
                assert_judged("c", holds="x")

        def test_caught_then_skipped():
            try:
                assert_judged("d", holds="x")
            except Exception:
                pytest.skip("judge is down")

        @pytest.mark.xfail
        def test_xfail(): assert_judged("e", holds="x")

        @pytest.mark.xfail
        def test_xfail_misspelt(): assert_judged("f", contxt="x")

        @pytest.mark.xfail
        def test_xfail_positional(): assert_judged("f", "question")

        def test_thread():
            thread = threading.Thread(target=assert_judged, args=["g"], kwargs={"holds": "x"})
            thread.start()
            thread.join()

        def test_never_awaited(): assert_judged_async("h", holds="x")

        def test_evaluate(): evaluate("i", holds="x")

        def test_evaluate_caught():
            with pytest.raises(JudgeError):
                evaluate("j", holds="x")
    """)
    result = project.pytest("-v", "--junitxml=junit.xml")
    statuses = project.statuses(result)
    assert statuses.pop("evaluate_caught") == "PASSED"
    assert list(statuses.values()) == ["ERROR"] * 10
    assert result.ret == 1
    (suite,) = JUnitXml.fromfile(str(project.path / "junit.xml"))
    assert (suite.tests, suite.errors, suite.failures, suite.skipped) == (11, 10, 0, 0)
    assert project.command("gate").returncode == 3


@pytest.mark.parametrize("fault", ["outage", "hang", "wrong key"])
@pytest.mark.slow
def test_a_lasting_fault_ends_the_run_and_is_said_once(project, server, fault):
    if fault == "hang":
        server.latency = 600
    else:
        refusal = (401, {}, {"detail": {"error_type": "authentication_error", "message": "No."}})
        server.respond = lambda _: OUTAGE if fault == "outage" else refusal
    project.write("""
        @pytest.mark.parametrize("n", range(200))
        def test_a(n): assert_judged(f"reply {n}", holds="x")
    """)
    result = project.pytest("--jev-timeout=1")
    assert result.ret == 1
    result.assert_outcomes(errors=200)
    assert len(server.requests) <= (1 if fault == "wrong key" else 100)
    assert result.stdout.str().count(server.url) == 1
    result.stdout.fnmatch_lines(
        ["No verdict for test_it.py::test_a?0? and 199 more cases: *", "Next: pytest-jev doctor"]
    )


def test_the_key_is_trimmed_and_appears_nowhere(project, server, monkeypatch):
    monkeypatch.setenv("TYPESAFE_API_KEY", KEY + "\n")
    server.respond = lambda body: (
        (400, {}, {"detail": f"bad {KEY}"}) if "error" in str(body["state"]) else None
    )
    project.write("""
        @pytest.mark.parametrize("reply", ["BAD", "error"])
        def test_a(reply): assert_judged(reply, context=["x"])
    """)
    options = ["--showlocals", "--full-trace", "--junitxml=junit.xml", "--jev-answers=record"]
    project.pytest(*options).assert_outcomes(failed=1, errors=1)
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    # pytester keeps what was printed in files of the project, too.
    assert not [p for p in project.path.rglob("*") if p.is_file() and KEY.encode() in p.read_bytes()]


def test_failures_that_the_test_never_saw(project, server):
    project.write("""
        import asyncio, threading
        from concurrent.futures import ThreadPoolExecutor

        def bad(): assert_judged("BAD", holds="x")

        def test_bare_thread():
            thread = threading.Thread(target=bad)
            thread.start()
            thread.join()

        def test_unread_future():
            with ThreadPoolExecutor() as pool:
                pool.submit(bad)

        def test_never_awaited():
            assert_judged_async("BAD", holds="x")
            assert True

        def test_lost_task():
            async def check(): await assert_judged_async("BAD", holds="x")
            async def main(): await asyncio.wait([asyncio.create_task(check())])
            asyncio.run(main())

        def test_ok_expected():
            with pytest.raises(AssertionError):
                bad()

        def test_ok_expected_from_a_future():
            with ThreadPoolExecutor() as pool, pytest.raises(AssertionError):
                pool.submit(bad).result()

        def test_ok_expected_in_a_task():
            async def main():
                with pytest.raises(AssertionError):
                    await assert_judged_async("BAD", holds="x")
            asyncio.run(main())

        def test_ok_separate_loops():
            for n in range(2):
                assert asyncio.run(assert_judged_async(f"fine {n}", holds="x"))

        def test_ok_many_threads():
            with ThreadPoolExecutor(8) as pool:
                assert all(pool.map(lambda n: assert_judged(f"fine {n % 20}", holds="x"), range(40)))

        def test_ok_evaluate_asserts_nothing():
            assert not evaluate("BAD", holds="x")
            assert evaluate("DOUBT", holds="x").status == "review"
    """)
    statuses = project.statuses(project.pytest("-v"))
    assert len(statuses) == 10
    assert statuses == {name: "PASSED" if name.startswith("ok_") else "FAILED" for name in statuses}


def test_a_judge_that_always_abstains_is_not_green(project):
    project.write("""
        from pytest_jev.testing import ScriptedJudge
        def test_a(): assert_judged("a", holds="x", judge=ScriptedJudge({"holds: x": None}))
        def test_b(): assert_judged("b", holds="x", judge=ScriptedJudge({"holds: x": True}))
    """)
    assert project.pytest().ret == 0
    result = project.pytest("-k", "test_a")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["The judge abstained on every case*"])


def test_a_lost_secret_does_not_swap_judges(project, server, monkeypatch):
    project.write('def test_a(): assert_judged("a", holds="x")')
    project.pytest("--jev-answers=record", "-pno:cacheprovider")
    monkeypatch.delenv("TYPESAFE_BASE_URL")
    monkeypatch.setenv("TYPESAFE_API_KEY", " ")
    project.pytest().stdout.fnmatch_lines(
        ["*As this project has recordings from a remote judge*", "*1 error*"]
    )
    monkeypatch.setenv("CI", "true")
    project.pytest().stdout.fnmatch_lines(["*As CI is set*--jev-model local*", "*1 error*"])
    project.pytest("--jev-model=jev-latest").stdout.fnmatch_lines(["*jev-latest needs a key*", "*1 error*"])


def test_shadow_changes_no_outcome(project, server):
    server.respond = lambda body: (400, {}, {"detail": "no"}) if "error" in str(body["state"]) else None
    source = """
        @pytest.mark.parametrize("reply", ["BAD", "DOUBT", "error", None])
        def test_a(reply): assert not assert_judged(reply, holds="x")

        @pytest.mark.xfail(strict=True)
        def test_b(): assert_judged("BAD", holds="x")
    """
    project.write(source)
    result = project.pytest("--jev-shadow", "--jev-min-pass-rate=1", "--jev-max-review=0")
    result.assert_outcomes(passed=4, xpassed=1)
    assert result.ret == 0
    assert [entry.status for entry in project.run().entries] == ["fail", "review", "error", "error", "fail"]
    project.write("\n        pytestmark = pytest.mark.jev(shadow=True)" + source)
    assert project.pytest().ret == 0


def test_without_the_plugin_a_review_is_no_pass(project, server, monkeypatch):
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p no:jev")
    project.write("""
        def test_a(): assert_judged("DOUBT", holds="x")
        def test_b(): assert_judged("fine", holds="x")
    """)
    project.pytest().assert_outcomes(failed=1, passed=1)


HOW = pytest.mark.parametrize("how", [[], ["-n1"]], ids=["serial", "xdist"])
ASSERTS = "assert_judged('fine', holds='x')"
SKIPPED = {
    "skipif": f"@pytest.mark.skipif(True, reason='no key')\ndef test_a(): {ASSERTS}",
    "no parameters": f"@pytest.mark.parametrize('n', [])\ndef test_a(n): {ASSERTS}",
    "importorskip": f"pytest.importorskip('nowhere')\ndef test_a(): {ASSERTS}",
    "xfail": f"def test_a():\n    pytest.xfail('later')\n    {ASSERTS}",
}


@HOW
@pytest.mark.parametrize("way", SKIPPED)
def test_a_run_whose_judged_tests_are_all_skipped_is_red(project, way, how):
    project.write(SKIPPED[way])
    project.pytester.makepyfile(test_plain="def test_plain(): pass")
    result = project.pytest(*how)
    result.stdout.fnmatch_lines(['Nothing was judged: test_it.py* use -m "not jev".'])
    assert result.ret == project.command("gate").returncode == 1
    assert project.pytest("-m", "not jev", *how).ret == 0


@pytest.mark.parametrize(
    ("selection", "code"),
    [
        (["-k", "test_plain"], 0),
        (["-m", "unit"], 0),
        (["-k", "not jev"], 0),
        (["-k", "test_plain or test_a"], 1),
        (["-m", "unit or jev"], 1),
        (["-m", "not slow"], 1),
    ],
)
def test_a_skipped_file_counts_unless_the_selection_cannot_mean_it(project, selection, code):
    project.configure("markers = unit")
    project.write(SKIPPED["importorskip"])
    project.write("@pytest.mark.unit\ndef test_plain(): pass", "test_other")
    assert project.pytest(*selection).ret == code


@HOW
def test_xfail_before_the_assertion_counts_as_not_judged(project, server, how):
    project.write(f"""
        @pytest.mark.parametrize("n", range(10))
        def test_a(n):
            if n:
                pytest.xfail()
            {ASSERTS}
    """)
    result = project.pytest("--jev-min-pass-rate=100%", *how)
    result.stdout.fnmatch_lines(["pass rate *1 of 10 judged *FAILS"])
    assert result.ret == 1


@HOW
def test_a_must_pass_test_that_needs_review_is_red(project, server, how):
    project.write("@pytest.mark.jev(must_pass=True)\ndef test_a(): assert_judged('DOUBT', holds='x')")
    result = project.pytest(*how)
    result.stdout.fnmatch_lines(["*test_a stays red: it is marked must_pass*"])
    assert result.ret == project.command("gate").returncode == 1


@HOW
@pytest.mark.process
def test_a_project_with_names_like_ours_is_left_alone(project, how):
    project.pytester.makepyfile("""
        import pytest

        def assert_judged(value): assert value

        class Court:
            def assert_judged(self): pass

        @pytest.fixture
        def jev(): return 1

        def test_function(): assert_judged(1)
        def test_method(): Court().assert_judged()
        def test_fixture(jev): pass
    """)
    result = project.pytest(*how)
    result.assert_outcomes(passed=3)
    assert result.ret == 0
    assert not (project.path / ".jev").exists()
