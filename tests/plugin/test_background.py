"""Assertions in a test's child processes, and in threads that outlive it."""

import multiprocessing

import pytest

HOW = pytest.mark.parametrize("how", [[], ["-n1"]], ids=["serial", "xdist"])
METHOD = pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods()))
)


@HOW
@METHOD
@pytest.mark.slow
def test_a_child_process_gives_its_test_its_verdict(project, server, method, how):
    server.respond = lambda body: (400, {}, {"detail": "no"}) if body["state"]["output"] == "error" else None
    project.write(f"""
        import multiprocessing

        def check(reply): assert_judged(reply, holds="x")

        @pytest.mark.parametrize("reply", ["fine", "BAD", "DOUBT", "error"])
        def test_a(reply):
            child = multiprocessing.get_context({method!r}).Process(target=check, args=[reply])
            child.start()
            child.join(60)
    """)
    result = project.pytest("-v", "--jev-max-fail=100%", *how)
    assert project.statuses(result) == {
        "a[fine]": "PASSED",
        "a[BAD]": "FAILED",
        "a[DOUBT]": "NEEDS REVIEW",
        "a[error]": "ERROR",
    }
    result.stdout.fnmatch_lines(["3 of 4 judged: 1 pass, 1 fail, 1 review*", "*test_a?BAD? stays red*"])


@HOW
@pytest.mark.parametrize("start", ["threading.Thread(target=later)", "threading.Timer(1, check)"])
@pytest.mark.slow
def test_a_thread_that_outlives_the_last_test_is_waited_for(project, server, start, how):
    project.write(f"""
        import threading, time
        from concurrent.futures import ThreadPoolExecutor

        IDLE = ThreadPoolExecutor()

        def check(): assert_judged("BAD", holds="x")

        def later():
            time.sleep(1)
            check()

        def test_fine(): assert_judged("fine", holds="x")

        def test_last():
            IDLE.submit(int)
            {start}.start()
    """)
    result = project.pytest("--jev-max-fail=1", *how)
    result.stdout.fnmatch_lines(["2 cases judged: 1 pass, 1 fail*", "An assertion failed outside any test*"])
    assert "still running" not in result.stdout.str()
    assert result.ret == project.command("gate").returncode == 1


@pytest.mark.process
def test_a_thread_that_can_assert_and_does_not_end_is_red(project, server):
    project.pytester.makeconftest("""
        import threading
        from pytest_jev.plugin import background

        background.THREAD_SECONDS = 0.1
        ENDED = threading.Event()

        def pytest_unconfigure(): ENDED.set()
    """)
    project.write("""
        import threading
        from conftest import ENDED

        def much_later():
            if not ENDED.wait():
                assert_judged("BAD", holds="x")

        def test_a():
            threading.Thread(target=much_later, name="straggler").start()
            assert_judged("fine", holds="x")
    """)
    result = project.pytest()
    result.stdout.fnmatch_lines(["The thread straggler can assert and was still running*"])
    assert result.ret == 1


CHILD = """
    import multiprocessing
    from pytest_jev.testing import ScriptedJudge

    def check(): assert_judged("fine", holds="x")

    def in_child():
        child = multiprocessing.get_context({method!r}).Process(target=check)
        child.start()
        child.join(60)

    @pytest.mark.jev(pass_at=1, fail_at=0.999)
    def test_marked(): in_child()

    @pytest.mark.jev
    def test_plain(): in_child()

    class TestOwnJudge:
        @pytest.fixture
        def jev_judge(self): return ScriptedJudge({{"holds: x": False}})

        def test_fixture(self): in_child()
"""


@pytest.mark.parametrize(("method", "status"), [("fork", "FAILED"), ("spawn", "ERROR")])
@pytest.mark.slow
def test_a_child_process_is_never_judged_more_leniently_than_its_test(project, server, method, status):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"This system cannot {method}.")
    project.write(CHILD.format(method=method))
    result = project.pytest("-v", "--jev-pass-at=1", "-k", "not fixture")
    assert project.statuses(result) == {"marked": status, "plain": "NEEDS REVIEW"}
    server.requests.clear()
    result = project.pytest("-v", "--jev-answers=fresh", "-k", "fixture")
    assert project.statuses(result) == {"fixture": status}
    assert server.requests == []


LATE_IMPORT = """
import multiprocessing, pytest

def check(reply):
    from pytest_jev import assert_judged
    assert_judged(reply, holds="x")

def in_child(reply):
    child = multiprocessing.get_context({method!r}).Process(target=check, args=[reply])
    child.start()
    child.join(60)

@pytest.fixture
def checked_afterwards():
    yield
    in_child("BAD")

def test_before(): pass
"""


@pytest.mark.process
@METHOD
@pytest.mark.parametrize(
    ("test", "how", "outcomes"),
    [
        ("def test_a(): in_child('BAD')", [], {"passed": 1, "failed": 1}),
        ("def test_a(): in_child('BAD')", ["-n1"], {"passed": 1, "failed": 1}),
        ("def test_a(): in_child('fine')", [], {"passed": 2}),
        ("def test_a(checked_afterwards): pass", [], {"passed": 2, "errors": 1}),
    ],
    ids=["fails", "xdist", "passes", "teardown"],
)
def test_a_child_process_that_alone_imports_the_package_is_heard(
    project, server, monkeypatch, tmp_path, method, test, how, outcomes
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    project.pytester.makepyfile(test_it=LATE_IMPORT.format(method=method) + test)
    result = project.pytest(*how)
    result.assert_outcomes(**outcomes)
    assert [entry.test for entry in project.run().entries] == ["test_it.py::test_a"]
    assert project.command("gate").returncode == result.ret
    assert not list(tmp_path.glob("jev-inbox-*"))


@pytest.mark.process
def test_a_spawned_process_that_alone_imports_the_package_does_not_ignore_jev_judge(project, server):
    test = "@pytest.fixture\ndef jev_judge(): return object()\ndef test_a(): in_child('fine')"
    project.pytester.makepyfile(test_it=LATE_IMPORT.format(method="spawn") + test)
    project.pytest().assert_outcomes(passed=1, errors=1)
    assert server.requests == []
