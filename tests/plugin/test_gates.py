"""Gates in a real run: what they count, and what they may forgive."""

import json
import subprocess
import sys

import pytest

PASSING = """
@pytest.mark.parametrize("n", range(18))
def test_fine(n): assert_judged(f"fine {n}", context=["x"], tags="easy")
"""


def both(project, *options):
    """The exit code of pytest, which `gate` must repeat from the stored run."""
    result = project.pytest(*options)
    assert bool(project.command("gate").returncode) == bool(result.ret)
    return result


def test_a_gate_that_holds_forgives_a_last_act(project, server):
    project.write(
        PASSING
        + """
from unittest import mock
import asyncio, unittest

def bad(**more): return assert_judged("BAD", context=["x"], **more)

def test_plain(): assert_judged("BAD", context=["x"])
def test_helper(): bad()
def test_kept(): verdict = bad()
def test_many(): assert_judged_many(["BAD", "fine"], context=["x"])
def test_run(): asyncio.run(assert_judged_async("BAD", context=["x"]))
def test_never_awaited():
    assert_judged_async("BAD", context=["x"])
    assert True
@mock.patch("os.getlogin")
def test_patched(_): bad()
def test_finally():
    try:
        bad()
    finally:
        print("ran")
@pytest.mark.asyncio
async def test_async(): await assert_judged_async("BAD", context=["x"])
class TestUnit(unittest.TestCase):
    def test_unit(self): bad()
"""
    )
    for how in ([], ["--jev-blocking"], ["-n2"]):
        result = both(project, "-pasyncio", "--jev-min-pass-rate=65%", *how)
        result.stdout.fnmatch_lines(
            ["pass rate *19 of 29 (65.5%) *at least 65% *holds", "*forgive 10 failed verdicts.*"]
        )
        assert result.ret == 0
    assert project.command("gate", "--min-pass-rate=0.66").returncode == 1
    assert project.command("gate", "--max-fail=9").returncode == 1
    assert project.command("gate", "--no-gates").returncode == 1


UNFORGIVABLE = """
import asyncio, contextlib, threading
from hypothesis import given, settings, strategies

def bad(*_): assert_judged("BAD", context=["x"])

def test_assert_follows():
    bad()
    assert 48 == 49
def test_loop():
    for reply in ["BAD", "fine"]:
        assert_judged(reply, context=["x"])
def test_map(): list(map(bad, [1, 2]))
def test_comprehension(): [bad() for _ in range(2)]
def helper():
    bad()
    assert 48 == 49
def test_helper(): helper()
@contextlib.contextmanager
def checked():
    yield
    assert 48 == 49
def test_with():
    with checked():
        bad()
def test_else():
    try:
        bad()
    except KeyError:
        pass
    else:
        assert 48 == 49
def twice(function):
    def wrapper():
        function()
        function()
    return wrapper
@twice
def test_decorated(): bad()
@pytest.fixture
def before(): bad()
def test_setup(before): pass
@pytest.mark.jev(must_pass=True)
def test_must_pass(): bad()
@settings(deadline=None, database=None)
@given(strategies.integers())
def test_hypothesis(n): bad()
@pytest.mark.asyncio
async def test_gather():
    async def one(): await assert_judged_async("BAD", context=["x"])
    await asyncio.gather(one(), asyncio.sleep(30))
def test_ordinary(): assert False
@pytest.fixture
def after():
    yield
    raise RuntimeError
def test_teardown(after): bad()
"""


@pytest.mark.slow
def test_a_gate_never_forgives_unchecked_code_or_other_failures(project, server):
    project.write(PASSING + UNFORGIVABLE)
    result = project.pytest("-pasyncio", "--jev-max-fail=100%")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["fails *holds", "*test_assert_follows stays red: *not its last act*"])
    gate = json.loads(project.command("gate", "--json").stdout)
    red = {problem["test"].split("::test_")[1] for problem in gate["problems"]}
    assert red == {
        line.split("test_")[1].split("(")[0] for line in UNFORGIVABLE.splitlines() if "def test_" in line
    }


@pytest.mark.parametrize(
    "trouble",
    [
        "def test_z(): pytest.exit('enough', returncode=0)",
        "def test_z(): pytest.exit('enough', returncode=1)",
        "def test_z(request): request.session.testsfailed += 1",
        "collection",
    ],
)
def test_other_trouble_keeps_the_run_red(project, server, trouble):
    project.write("def test_bad(): assert_judged('BAD', holds='x')\n" + trouble * (trouble != "collection"))
    if trouble == "collection":
        project.pytester.makepyfile(test_broken="import nowhere")
    assert project.pytest("--jev-max-fail=1", "--continue-on-collection-errors").ret == 1


@pytest.mark.parametrize("how", [[], ["-n2"]])
def test_tests_that_give_no_verdict_count_against_a_gate(project, server, how):
    project.write("""
        pytestmark = pytest.mark.jev(tags="all")

        @pytest.mark.parametrize("n", range(10))
        def test_a(n):
            if n == 9:
                return
            if n >= 3:
                pytest.skip("no key for the app")
            assert_judged(f"fine {n}", holds="x")

        def test_only_evaluates(jev): jev.evaluate("BAD", holds="x")
        def test_only_inherits_the_marker(): pass
        @pytest.mark.xfail
        def test_xfail(): assert_judged("BAD", holds="x")
    """)
    result = both(project, "--jev-min-pass-rate=0.9", *how)
    result.stdout.fnmatch_lines(["pass rate *3 of 10 (30.0%); 3 of 10 judged *FAILS"])
    assert result.ret == 1


def test_a_stopped_or_empty_run_fails_its_gate(project, server):
    project.write("def test_bad(): assert_judged('BAD', holds='x')\ndef test_plain(): pass" + PASSING)
    project.configure("jev_max_fail = 50")
    both(project, "-x").stdout.fnmatch_lines(["whole run *1 of 19 judged, then stopped *FAILS"])
    assert both(project, "-k", "plain").ret == 1
    assert project.pytest("-k", "plain", "--jev-no-gates").ret == 0


def test_errors_show_in_every_rate(project, server):
    server.respond = lambda body: None if body["state"]["output"] == "fine 0" else (400, {}, {"detail": "no"})
    project.write(PASSING.replace("18", "10"))
    result = both(project, "--jev-min-pass-rate=0.1", "--jev-max-review=5", "--jev-min-judged=2")
    result.stdout.fnmatch_lines(
        [
            "pass rate *1 of 10 *errors: 9*",
            "needs review *0 of 10 *errors: 9*FAILS",
            "judged *1 of 10 judged*FAILS",
        ]
    )


def test_rates_for_a_check_or_a_tag_forgive_only_their_own(project, server):
    project.write(PASSING + "def test_bad(): assert_judged('BAD', context=['x'], tags='hard')")
    project.configure("jev_min_pass_rate_for =\n  tag:easy = 100%\n  check:tone = 0.9")
    both(project).stdout.fnmatch_lines(
        ["*tag easy *18 of 18*holds", "*stays red: no gate that holds counted*"]
    )
    codes = {
        "check:hallucinated=90%": 0,
        "check:hallucinated=95%": 1,
        "tag:hard=0": 0,
        "tag:hard=0, tag:typo=0": 1,
    }
    assert {rule: project.command("gate", "--min-pass-rate-for", rule).returncode for rule in codes} == codes


def test_a_review_is_not_a_pass(project, server):
    project.write(PASSING + "def test_doubt(): assert_judged('DOUBT', context=['x'])")
    assert both(project, "--jev-max-review=0").ret == 1
    codes = {"--max-review=1": 0, "--max-review=5%": 1, "--max-review=6%": 0, "--no-gates": 0}
    assert {option: project.command("gate", option).returncode for option in codes} == codes
    assert project.command("gate", "--max-review=1", "--min-pass-rate=1").returncode == 1


def test_reruns_cannot_fish_for_a_pass(project, server):
    noise = iter([0.78, 0.82, 0.82])
    server.answer = lambda state, *_: next(noise) if state["output"] == "same" else None
    project.write("""
        REPLIES = iter(["BAD 1", "BAD 2", "fine"])

        @pytest.mark.flaky(reruns=2)
        def test_same_output(): assert_judged("same", holds="x", fail_at=0.79)

        @pytest.mark.flaky(reruns=2)
        def test_third_try(): assert_judged(next(REPLIES), holds="x")
    """)
    result = both(project, "-v", "-prerunfailures", "--jev-answers=fresh", "--jev-min-pass-rate=0.5")
    assert project.statuses(result) == {"same_output": "FAILED", "third_try": "PASSED"}
    result.stdout.fnmatch_lines(["1 case passed only after a rerun*", "pass rate *0 of 2 *FAILS"])
    assert len(server.requests) == 4
    assert project.run().usage().popitem()[1].requests == 4


@pytest.mark.parametrize("how", [[], ["-n2"]])
def test_the_cost_ceiling_stops_requests(project, server, how):
    project.write(PASSING.replace("18", "100"))
    result = project.pytest("--jev-max-cost=0.0001", "--jev-no-gates", *how)
    assert result.ret == 1
    assert 4 <= len(server.requests) <= 8
    result.stdout.fnmatch_lines(["No verdict for *ceiling*"])


def test_shards_merge_and_count_a_case_once(project, server):
    project.write(PASSING + "def test_bad(): assert_judged('BAD', context=['x'])")
    project.configure("jev_min_judged = 19\njev_max_fail = 1")
    assert project.pytest("--jev-no-gates", "--jev-run=a.jsonl", "-k", "fine").ret == 0
    assert project.pytest("--jev-no-gates", "--jev-run=b.jsonl", "-k", "bad or 17").ret == 1
    assert project.command("gate", "a.jsonl").returncode == 1
    merged = project.command("gate", "a.jsonl", "b.jsonl", "a.jsonl")
    assert "19 cases judged: 18 pass, 1 fail" in merged.stdout
    assert merged.returncode == 0


def test_workers_that_share_no_disk(project, server, tmp_path):
    import execnet.script.socketserver as script

    project.write(PASSING + "def test_doubt(): assert_judged('DOUBT ' + 'long ' * 999, context=['x'])")
    command = [sys.executable, "-u", script.__file__, "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as gateway:
        try:
            port = (
                next(line for line in gateway.stdout if "Entering Accept loop" in line).split()[-1].strip(")")
            )
            far = [f"--tx=socket=127.0.0.1:{port}//chdir={tmp_path / 'far'}", f"--rsyncdir={project.path}"]
            result = project.pytest("-d", *far, "--jev-max-review=0", project.path / "test_it.py")
        finally:
            gateway.kill()
    assert list(tmp_path.rglob("test_it.py"))
    assert not list(tmp_path.rglob("runs"))
    result.stdout.fnmatch_lines(["needs review *1 of 19 *FAILS"])
    assert result.ret == 1
    assert project.run().queue()[0][1].case.output == "DOUBT " + "long " * 999


@pytest.mark.parametrize("how", [[], ["--jev-blocking"], ["-n1"]])
def test_a_context_manager_is_known_by_what_it_is_and_not_by_its_name(project, server, how):
    project.write("""
        import contextlib
        from unittest.mock import patch as replace

        @contextlib.contextmanager
        def patch():
            yield
            assert 48 == 49

        def test_own():
            with patch():
                assert_judged("BAD 1", holds="x")

        def test_renamed():
            with replace("os.getlogin"), replace.dict({}):
                assert_judged("BAD 2", holds="x")

        def test_others(monkeypatch):
            with monkeypatch.context(), open(__file__):
                assert_judged("BAD 3", holds="x")
    """)
    assert both(project, "--jev-max-fail=3", *how).ret == 1
    assert [entry.cut_short for entry in project.run().entries] == [True, False, False]


@pytest.mark.parametrize("how", [[], ["-n1"]])
def test_last_acts_are_found_without_column_numbers(project, server, monkeypatch, how):
    monkeypatch.setenv("PYTHONNODEBUGRANGES", "1")
    project.write("""
        def bad(*_): assert_judged("BAD", holds="x")
        def test_plain(): assert_judged("BAD", holds="x")
        def test_lines(jev):
            jev.assert_judged(
                str("BAD"),
                holds="x",
            )
        def test_helper(): bad()
        def test_twice(): bad(); bad()
        def test_nested(): bad(bad())
        def test_argument(): print(bad())
    """)
    project.pytest("--jev-max-fail=100%", *how)
    assert [entry.cut_short for entry in project.run().entries] == [False] * 3 + [True] * 3


@pytest.mark.parametrize("how", [[], ["-n1"]])
def test_a_failure_that_another_plugin_adds_is_stored(project, server, how):
    project.write("def test_a(): assert_judged('BAD', holds='x')\ndef unused():\n    pass")
    assert both(project, "--jev-max-fail=1", "-ppytest_cov", "--cov=.", "--cov-fail-under=100", *how).ret == 1
    project.pytester.makeconftest("def pytest_sessionfinish(session): session.exitstatus = 1")
    assert both(project, "--jev-max-fail=1", *how).ret == 1


def test_a_plugin_that_puts_back_pytests_exit_code_changes_nothing(project, server):
    project.pytester.makeconftest(
        "def pytest_sessionfinish(session, exitstatus): session.exitstatus = exitstatus"
    )
    project.write(
        "@pytest.mark.parametrize('r', ['BAD', 'DOUBT'])\ndef test_a(r): assert_judged(r, holds='x')"
    )
    for how in ([], ["-n1"]):
        assert both(project, "--jev-max-fail=1", *how).ret == 0
        assert both(project, "--jev-max-review=0", "-k", "DOUBT", *how).ret == 1
