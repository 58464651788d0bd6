"""Overlap must be invisible, apart from the time that it saves."""

import re
import signal
import subprocess
import sys
import threading
from importlib.util import find_spec

import pytest

AWKWARD = """
import asyncio, functools, logging, threading, unittest, warnings
from contextlib import suppress
from unittest import mock

SEEN = []
REPLIES = pytest.mark.parametrize("reply", ["fine", "BAD. Really.", "DOUBT", "error", ""])

def check(reply):
    return assert_judged(reply + " helper", context=["x"])

def tolerant(function):
    @functools.wraps(function)
    def wrapper():
        with suppress(AssertionError):
            function()
    return wrapper

@pytest.fixture
def noisy(tmp_path, monkeypatch):
    print("setting up")
    monkeypatch.chdir(tmp_path)
    yield [1]
    print("tearing down")

@pytest.fixture
def broken_teardown():
    yield
    raise RuntimeError("teardown")

@pytest.fixture
def judged_teardown():
    yield
    assert_judged("DOUBT teardown", context=["x"])

@REPLIES
def test_plain(reply, noisy, record_property):
    print("before")
    logging.getLogger().warning("logged")
    warnings.warn("warned")
    record_property("mine", 1)
    assert_judged(
        reply,
        context=["x"],
    )

def test_ordinary_failure(): assert 1 == 2
def test_ordinary_skip(): pytest.skip("no")

@REPLIES
def test_fixture(jev, reply): jev.assert_judged(reply + " fixture", context=["x"])

@REPLIES
def test_helper(reply): check(reply)

class TestClass:
    @REPLIES
    def test_method(self, reply): assert_judged(reply + " method", context=["x"])

@REPLIES
@pytest.mark.asyncio
async def test_async(reply): await assert_judged_async(reply + " async", context=["x"])

@REPLIES
@pytest.mark.asyncio
async def test_async_plain_call(reply): assert_judged(reply + " async plain", context=["x"])

@REPLIES
@mock.patch("os.getlogin")
def test_patched(getlogin, reply): assert_judged(reply + " patched", context=["x"])

@REPLIES
def test_run(reply): asyncio.run(assert_judged_async(reply + " run", context=["x"]))

@REPLIES
def test_many(reply): assert_judged_many(["good", reply + " many"], context=["x"])

@REPLIES
def test_branch(reply):
    if reply:
        assert_judged(reply + " branch", context=["x"])

@REPLIES
def test_teardown_error(reply, broken_teardown): assert_judged(reply + " broken", context=["x"])

@REPLIES
def test_teardown_verdict(reply, judged_teardown): assert_judged(reply + " after", context=["x"])

def test_review_then_last():
    assert_judged("DOUBT first", context=["x"])
    assert_judged("fine last", context=["x"])

def test_same_case_again(): assert_judged("BAD. Really.", context=["x"])

def test_raises():
    with pytest.raises(AssertionError):
        assert_judged("BAD raises", context=["x"])

def test_except():
    try:
        assert_judged("BAD except", context=["x"])
    except AssertionError:
        pass

@tolerant
def test_decorator(): assert_judged("BAD decorator", context=["x"])

def test_side_effect():
    assert_judged("BAD effect", context=["x"])
    SEEN.append(1)

def test_loop():
    for reply in ("BAD loop", "fine loop"):
        SEEN.append(reply)
        assert_judged(reply, context=["x"])

def visit(reply):
    SEEN.append(reply)
    assert_judged(reply, context=["x"])

def test_map(): list(map(visit, ["BAD map", "fine map"]))

def test_seen(): assert SEEN == ["BAD loop", "BAD map"]

def test_result_is_used(): assert assert_judged("fine used", context=["x"]).checks["tone"].answer == "calm"

@pytest.mark.xfail(strict=True)
def test_xfail(): assert_judged("BAD xfail", context=["x"])

def test_late_xfail(request):
    request.applymarker(pytest.mark.xfail)
    assert_judged("BAD late xfail", context=["x"])

@pytest.mark.flaky(reruns=1)
def test_flaky(): assert_judged("BAD flaky", context=["x"])

def test_subtest(subtests):
    with subtests.test():
        assert_judged("BAD subtest", context=["x"])

class TestUnit(unittest.TestCase):
    def test_unit(self): assert_judged("BAD unit", context=["x"])

def test_last(): assert_judged("BAD last", context=["x"])
"""


def observed(project, *options):
    """Everything that a user can see of a run, apart from times."""
    plugins = ["-pasyncio", "-prerunfailures", "-oasyncio_default_fixture_loop_scope=function"]
    result = project.pytest("-v", "-rA", "--cache-clear", "--junitxml=junit.xml", *plugins, *options)
    changing = re.compile(r' time(stamp)?="[^"]*"|0x[0-9a-f]+')
    lines = [changing.sub("", line) for line in result.outlines[1:-1] if " waited " not in line]
    xml = changing.sub("", (project.path / "junit.xml").read_text())
    entries = [(e.case.id, e.status, e.caught, e.cut_short, e.xfail) for e in project.run().entries]
    last_failed = (project.path / ".pytest_cache/v/cache/lastfailed").read_text()
    return result.ret, lines, xml.split("><"), entries, last_failed, result.parseoutcomes()


@pytest.mark.slow
def test_an_awkward_suite_looks_the_same_either_way(project, server):
    server.latency = 0.03
    server.respond = lambda body: (400, {}, {"detail": "no"}) if "error" in str(body["state"]) else None
    project.write(AWKWARD)
    blocking = observed(project, "--jev-blocking")
    assert server.peak <= 2
    overlapped = observed(project)
    assert server.peak > 4
    for one, other in zip(overlapped, blocking, strict=True):
        assert one == other
    assert "test_it.py::test_seen PASSED" in "\n".join(blocking[1])


SHAPES = {
    "function": "def test_a(n): assert_judged(f'r{n}', holds='x')",
    "fixture": "def test_a(n, jev): jev.assert_judged(f'r{n}', holds='x')",
    "method": "class TestA:\n    def test_a(self, n): assert_judged(f'r{n}', holds='x')",
    "async": "@pytest.mark.asyncio\nasync def test_a(n): await assert_judged_async(f'r{n}', holds='x')",
    "anyio": "@pytest.mark.anyio\nasync def test_a(n): await assert_judged_async(f'r{n}', holds='x')",
    "helper": "def check(r): assert_judged(r, holds='x')\ndef test_a(n): check(f'r{n}')",
    "patch": "@mock.patch('os.getlogin')\ndef test_a(_, n): assert_judged(f'r{n}', holds='x')",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_requests_of_several_tests_are_open_at_once(project, server, shape):
    # The server answers the later requests only when all of them are there.
    together = threading.Barrier(4, timeout=20)
    server.respond = lambda body: body["state"]["output"] != "r0" and together.wait() and None
    project.write(
        "from unittest import mock\npytestmark = pytest.mark.parametrize('n', range(5))\n"
        "@pytest.fixture\ndef anyio_backend(): return 'asyncio'\n" + SHAPES[shape]
    )
    # The local judge's extra brings this plugin with it.
    hub = ["-phuggingface_hub"] if find_spec("huggingface_hub") else []
    project.pytest("-panyio" if shape == "anyio" else "-pasyncio", *hub).assert_outcomes(passed=5)
    assert not together.broken


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["-x"], "-x or --maxfail"),
        (["-s"], "-s"),
        (["--showlocals"], "--showlocals"),
        (["-ptimeout", "--timeout=60"], "a timeout"),
        (["-otmp_path_retention_policy=failed"], "tmp_path_retention_policy"),
        (["-pwatcher"], "watcher implements pytest_runtest_makereport"),
    ],
)
@pytest.mark.slow
def test_it_blocks_where_it_must_and_says_why(project, server, options, reason):
    server.latency = 0.35
    project.pytester.makepyfile(watcher="def pytest_runtest_makereport(): pass")
    project.write("""
        @pytest.mark.parametrize("n", range(3))
        def test_a(n): assert_judged(f"r{n}", holds="x")
    """)
    project.pytest(*options).stdout.fnmatch_lines([f"3 tests waited * s for the judge, as *{reason}*"])
    assert server.peak == 1


def test_pytest_exit_loses_no_held_failure(project, server):
    server.latency = 0.2
    project.write("""
        def test_a(): assert_judged("BAD", holds="x")
        def test_b(): pytest.exit("enough", returncode=0)
    """)
    result = project.pytest()
    result.assert_outcomes(failed=1)
    assert result.ret == 1


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_keeps_what_was_answered(project, server):
    hanging = threading.Event()

    def respond(body):
        if body["state"]["output"] == "hangs":
            hanging.set()
            server.closing.wait()

    server.respond = respond
    project.write("""
        import time
        @pytest.mark.parametrize("reply", ["fine", "hangs", "BAD"])
        def test_a(reply):
            assert_judged(reply, holds="x")
        def test_b():
            assert_judged("fine", holds="x")
            assert_judged("BAD", holds="x", fail_at=0)
            print(file=open("waiting", "w"))
            time.sleep(100)
    """)
    command = [sys.executable, "-m", "pytest", "--jev-model=jev-1.14.0"]
    restore = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=restore) as process:
        while not ((project.path / "waiting").exists() and hanging.is_set()) and process.poll() is None:
            server.closing.wait(0.05)
        process.send_signal(signal.SIGINT)
        printed = process.communicate(timeout=20)[0]
    assert process.returncode == 2
    assert "1 failed, 1 passed" in printed
    run = project.run()
    assert [entry.status for entry in run.entries][:2] == ["pass", "fail"]
    assert run.stopped
    assert project.command("gate", "--max-fail=5").returncode == 1


HOOKS = {
    "screenshot": """
        def pytest_exception_interact(node):
            print("seen:", list(node.funcargs), file=open("seen", "a"))
    """,
    "skip after a failure": """
        import pytest
        FAILED = []
        def pytest_runtest_logreport(report):
            if report.failed:
                FAILED.append(report.nodeid)
        @pytest.fixture(autouse=True)
        def careful(request):
            if FAILED:
                pytest.skip()
            yield
            print("seen:", request.node.nodeid in FAILED, file=open("seen", "a"))
    """,
    "count of failures": """
        import pytest
        @pytest.fixture(autouse=True)
        def screenshot(request):
            before = request.session.testsfailed
            yield
            print("seen:", request.session.testsfailed - before, file=open("seen", "a"))
    """,
    "name of the test": """
        import pytest
        STARTED = []
        def pytest_runtest_logstart(nodeid): STARTED.append(nodeid)
        @pytest.fixture(autouse=True)
        def named(): print("seen:", STARTED, file=open("seen", "a"))
    """,
}


@pytest.mark.parametrize("hook", HOOKS)
def test_a_conftests_hooks_see_the_same_either_way(project, server, hook):
    server.latency = 0.1
    project.pytester.makeconftest(HOOKS[hook])
    project.write("""
        def test_a(tmp_path): assert_judged("BAD", holds="x")
        def test_b(): assert_judged("fine", holds="x")
        def test_publish(): pass
    """)
    seen = []
    for how in ([], ["--jev-blocking"], ["-n1"]):
        result = project.pytest("--cache-clear", *how)
        seen.append((result.ret, result.parseoutcomes(), (project.path / "seen").read_text()))
        (project.path / "seen").unlink()
    assert seen[0] == seen[1]
    assert seen[0][:2] == seen[2][:2]
    assert seen[0][0] == 1


@pytest.mark.parametrize("killed", ["pass", "assert_judged('fine', holds='x')"], ids=["plain", "judged"])
@pytest.mark.process
def test_a_killed_run_has_shown_what_came_before(project, server, killed):
    server.latency = 0.2
    project.write(f"""
        import os
        def test_judged(): assert_judged("BAD", holds="x")
        def test_plain(): assert False
        def test_killed():
            os._exit(9)
            {killed}
    """)
    result = project.pytest("-v")
    assert project.statuses(result) == {"judged": "FAILED", "plain": "FAILED"}
    assert ("test_killed" in result.stdout.str()) == (killed == "pass")


@pytest.mark.process
def test_common_plugins_leave_the_overlap_on(project, server):
    together = threading.Barrier(4, timeout=20)
    server.respond = lambda body: body["state"]["output"] != "r0" and together.wait() and None
    tests = "".join(f"def test_{n}(): check('r{n}')\n" for n in range(5))
    project.write("def check(reply): assert_judged(reply, holds='x')\n" + tests)
    plugins = "flaky rerunfailures allure_pytest pytest_cov timeout fakefs hypothesispytest recording"
    project.pytest(*(f"-p{name}" for name in plugins.split()), "--cov=.").assert_outcomes(passed=5)
    assert not together.broken


@pytest.mark.parametrize(
    "change", ["compat.NEWEST_TESTED = (8, 0)", "compat._runtestprotocol = None"], ids=["newer", "renamed"]
)
@pytest.mark.process
def test_an_untested_pytest_waits(project, server, change):
    server.latency = 0.05
    project.pytester.makeconftest(f"from pytest_jev.plugin import compat\n{change}")
    project.write("""
        @pytest.mark.parametrize("n", range(4))
        def test_a(n): assert_judged(f"r{n}", holds="x")
    """)
    project.pytest().assert_outcomes(passed=4)
    assert server.peak == 1


@pytest.mark.process
def test_it_works_with_none_of_pytests_private_functions(project, server):
    project.pytester.makeconftest("""
        import pytest
        from pytest_jev.plugin import compat
        from pytest_jev.testing import ScriptedJudge

        compat._private = lambda *_: None
        compat._definitions = compat._runtestprotocol = None

        @pytest.fixture
        def jev_judge(): return ScriptedJudge({"holds: x": False})
    """)
    project.write("def test_a(): assert_judged('fine', holds='x')\ndef test_b(): assert_judged(None)")
    project.configure("jev_pass_at = 0.9")
    (project.path / "run.jsonl").touch()
    project.pytest("--junitxml=junit.xml", "--jev-run", "run.jsonl").assert_outcomes(failed=1, errors=1)
