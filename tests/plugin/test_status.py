"""The third status, and the pytest features that it must live with."""

import json

import pytest
from junitparser import JUnitXml

THREE = """
@pytest.mark.parametrize("reply", ["fine", "BAD", "DOUBT"])
def test_reply(reply):
    assert_judged(reply, input="When?", context=["Tomorrow."])
"""


def junit(project):
    (suite,) = JUnitXml.fromfile(str(project.path / "junit.xml"))
    return {case.name: case for case in suite}


@pytest.mark.parametrize("how", [[], ["--jev-blocking"], ["-n2"]], ids=["overlap", "blocking", "xdist"])
def test_three_statuses_everywhere(project, server, how):
    project.write(THREE)
    result = project.pytest("-v", "--junitxml=junit.xml", *how)
    assert result.ret == 1
    assert project.statuses(result) == {
        "reply[fine]": "PASSED",
        "reply[BAD]": "FAILED",
        "reply[DOUBT]": "NEEDS REVIEW",
    }
    result.stdout.fnmatch_lines(
        [
            "Needs review (1):",
            "*test_reply?DOUBT?",
            "3 cases judged: 1 pass, 1 fail, 1 review.",
            f"Judged by jev-1.14.0 at {server.url}: 3 requests, * tokens, $0.0*",
            "Next: pytest-jev review",
            "*= 1 failed, 1 passed, 1 needs review in *",
        ]
    )
    cases = junit(project)
    assert [type(each).__name__ for each in cases["test_reply[BAD]"].result] == ["Failure"]
    assert cases["test_reply[DOUBT]"].result[0].message.startswith("needs review: hallucinated")
    properties = {
        each.get("name"): each.get("value") for each in cases["test_reply[fine]"]._elem.iter("property")
    }
    assert properties["jev.hallucinated.p_ok"] == "0.97"
    assert len(properties) == 4


def test_a_review_exits_0_and_the_test_runs_on(project, server):
    project.write("""
        def test_a():
            assert_judged("DOUBT", context=["x"])
            open("ran_on", "w").close()
        def test_b(): pass
    """)
    result = project.pytest("-x", "-rA")
    assert result.ret == 0
    assert (project.path / "ran_on").exists()
    result.stdout.fnmatch_lines(["test_it.py [?]. *"])


def test_a_failure_is_short_and_names_the_check(project, server):
    project.write("""
        def test_a():
            padding = 1
            assert_judged("Hello. It is BAD. " + "And so on. " * 2000, input="q " * 999, context=["x"])
    """)
    lines = project.pytest().outlines
    start = next(n for n, line in enumerate(lines) if "_ test_a _" in line)
    failure = lines[start + 1 : next(n for n, line in enumerate(lines) if "short test summary" in line)]
    assert len(failure) <= 14
    assert "E   AssertionError: judged fail: hallucinated: yes, 98% sure" in failure
    assert "E   doubted:  It is BAD." in failure
    assert not [line for line in failure if "pytest_jev" in line or len(line) > 500]


def test_reviews_beside_other_features(project, server):
    project.write("""
        import unittest
        from hypothesis import given, settings, strategies

        def doubt():
            assert_judged("DOUBT", context=["x"])

        def test_later_failure():
            doubt()
            assert False

        def test_later_skip():
            doubt()
            pytest.skip("why")

        @pytest.mark.xfail(strict=True)
        def test_strict_xfail(): doubt()

        @pytest.mark.xfail
        def test_xfail(): doubt()

        def test_subtests(subtests):
            with subtests.test():
                doubt()

        def test_failed_subtest(subtests):
            with subtests.test():
                assert False
            doubt()

        @pytest.fixture
        def before(): doubt()

        def test_setup(before): pass

        @pytest.fixture
        def after():
            yield
            doubt()

        def test_teardown(after): pass

        def test_both(after): doubt()

        class TestUnit(unittest.TestCase):
            def test_unit(self): doubt()

        @pytest.mark.asyncio
        async def test_asyncio():
            await assert_judged_async("DOUBT", context=["x"])

        @pytest.mark.anyio
        async def test_anyio():
            await assert_judged_async("DOUBT", context=["x"])

        @pytest.fixture
        def anyio_backend(): return "asyncio"

        @pytest.mark.flaky(reruns=2)
        def test_flaky(): doubt()

        @settings(max_examples=3, deadline=None, database=None)
        @given(strategies.integers())
        def test_hypothesis(n): doubt()
    """)
    plugins = [f"-p{name}" for name in ("asyncio", "anyio", "rerunfailures", "hypothesispytest")]
    result = project.pytest("-v", "--junitxml=junit.xml", *plugins)
    statuses = project.statuses(result)
    assert statuses.pop("later_failure") == "FAILED"
    with_subtests = statuses.pop("failed_subtest"), statuses.pop("subtests")
    # The fixture came with pytest 9.
    assert with_subtests == (
        ("FAILED", "NEEDS REVIEW") if hasattr(pytest, "Subtests") else ("ERROR", "ERROR")
    )
    assert statuses.pop("later_skip") == "SKIPPED"
    assert set(statuses.values()) == {"NEEDS REVIEW"}
    assert len(statuses) == 10
    assert "RERUN" not in result.stdout.str()
    cases = junit(project)
    assert cases["test_teardown"].is_skipped
    assert len(cases["test_both"].result) == 1
    # The queue comes from the ledger, not from the status.
    assert {entry.test.split("::")[-1] for entry in project.run().entries} >= {
        "test_later_skip",
        "test_later_failure",
    }


def test_only_review_selects_what_last_needed_review(project, server):
    project.write(THREE)
    project.pytest()
    project.pytest("-k", "fine")
    result = project.pytest("-v", "--jev-only-review")
    assert project.statuses(result) == {"reply[DOUBT]": "NEEDS REVIEW"}


def test_m_jev_selects_judged_tests(project):
    project.write("""
        import functools, pytest_jev
        from pytest_jev import assert_judged as check

        def wrapped(function):
            return functools.wraps(function)(lambda: function())

        def test_named(): assert_judged("a")
        def test_attribute(): pytest_jev.assert_judged_many(["a"])
        def test_alias(): check("a")
        def test_nested(): [assert_judged(x) for x in "a"]
        def test_fixture(jev): pass
        @wrapped
        def test_wrapped(): assert_judged("a")
        @pytest.mark.jev
        def test_marked(): pass
        def test_plain(): pass
        def test_plain_evaluate(): evaluate("a")
    """)
    result = project.pytest("-m", "not jev", "--collect-only", "-q", "--strict-markers", "--jev-min-judged=1")
    assert [line for line in result.outlines if "::" in line] == [
        "test_it.py::test_plain",
        "test_it.py::test_plain_evaluate",
    ]
    assert result.ret == 0


def test_marker_and_judge_fixture(project):
    project.write("""
        from pytest_jev.testing import ScriptedJudge

        OK = Battery("b", {"ok": Noul("Is `output` ok?", pass_at=0.5)})
        pytestmark = pytest.mark.jev(OK, tags="module")

        @pytest.fixture
        def jev_judge(): return ScriptedJudge(ok=0.7)

        def test_check(jev):
            assert jev.assert_judged("a", tags=["call"]).case.tags == ("module", "call")

        @pytest.mark.jev(pass_at=0.9)
        class TestStrict:
            def test_marker(self): assert_judged("a")
            def test_call(self): assert_judged("a", pass_at=0.7)

            @pytest.mark.jev(fail_at=0.7)
            def test_closest(self): assert_judged("a")

        @pytest.mark.jev(pas_at=0.9)
        def test_misspelt(): assert_judged("a")

        def helper(): assert_judged("a")
        def test_through_helper(): helper()
    """)
    result = project.pytest("-v")
    assert project.statuses(result) == {
        "check": "PASSED",
        "marker": "NEEDS REVIEW",
        "call": "PASSED",
        "closest": "FAILED",
        "misspelt": "ERROR",
        "through_helper": "PASSED",
    }
    result.stdout.fnmatch_lines(
        ["*no argument 'pas_at'. Did you mean 'pass_at'?", "Judged by ScriptedJudge*"]
    )


def test_first_use_inside_a_test_that_looked_ordinary(project, server):
    project.pytester.makepyfile(
        helper="from pytest_jev import assert_judged as check",
        test_it="""
            def test_ordinary(): assert False
            def test_late():
                import helper
                helper.check("DOUBT", context=["x"])
        """,
    )
    for how in ([], ["-n1"]):
        assert project.statuses(project.pytest("-v", *how)) == {"ordinary": "FAILED", "late": "NEEDS REVIEW"}
        assert [gap.test for gap in project.run().issues] == ["test_it.py::test_ordinary"]


@pytest.mark.slow
def test_runs_inside_one_process_keep_apart(project, server):
    project.write("""
        def test_a(): assert_judged("DOUBT", context=["x"], battery=batteries.ANSWER)
    """)
    for _ in range(2):
        project.pytester.runpytest_inprocess().stdout.fnmatch_lines(["1 case judged*", "*1 needs review*"])


def test_hostile_text_stays_text(project, server):
    project.write(r"""
        TEXT = "\n::error::x \x1b[31m \x00 </script> ##[error]y \r::warning::z "
        @pytest.mark.parametrize("word", ["BAD", "DOUBT"])
        def test_a(word): assert_judged(TEXT + word, input=TEXT, context=["x"], id=TEXT + word, holds=TEXT)
    """)
    result = project.pytest("--junitxml=junit.xml", "-v")
    printed = result.stdout.str()
    assert r"\x1b[31m" in printed
    assert not [bad for bad in ("\x1b", "\x00", "##[") if bad in printed]
    assert not [line for line in result.outlines if line.lstrip().startswith("::")]
    assert len(junit(project)) == 2


@pytest.mark.parametrize("how", [[], ["-n1"]], ids=["serial", "xdist"])
def test_allure_shows_a_review_as_skipped(project, server, how):
    project.write(THREE)
    project.pytest("-pallure_pytest", "--alluredir=allure", *how)
    results = [json.loads(path.read_text()) for path in project.path.glob("allure/*-result.json")]
    by_name = {result["name"]: result for result in results}
    assert {name: result["status"] for name, result in by_name.items()} == {
        "test_reply[fine]": "passed",
        "test_reply[BAD]": "failed",
        "test_reply[DOUBT]": "skipped",
    }
    assert by_name["test_reply[DOUBT]"]["statusDetails"]["message"].startswith("needs review")


@pytest.mark.process
def test_a_failure_keeps_its_lines_in_an_encoding_that_lacks_a_character(project, server, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    (project.path / "golden.yaml").write_text("- input: When?\n  output: BAD 明日\n", "utf-8")
    project.write("test_bot = golden_tests('golden.yaml')")
    project.pytest().stdout.fnmatch_lines(["input:    When?", r"output:   BAD \u660e\u65e5"])


@pytest.mark.parametrize("how", [[], ["--jev-blocking"]], ids=["overlap", "blocking"])
def test_a_long_wait_for_many_cases_shows_its_progress(project, server, monkeypatch, how):
    project.write("def test_a(): assert_judged_many([f'reply {n}' for n in range(5)], holds='x')")
    assert project.pytest("--jev-answers=fresh", *how).errlines == []
    monkeypatch.setattr("pytest_jev.plugin.progress.SECONDS_BETWEEN_LINES", 0)
    project.pytest("--jev-answers=fresh", *how).stderr.fnmatch_lines(
        ["test_it.py::test_a has judged 5 of 5 cases."]
    )
