import pytest

SUITE = """
    @pytest.fixture
    def db():
        raise ConnectionError("port 5432 refused")

    @pytest.mark.parametrize("n", range(3))
    def test_reads(db, n): ...

    def test_writes():
        raise ConnectionError("port 5433 refused")

    @pytest.mark.parametrize("name", ["ann", "bob"])
    def test_user(name):
        {}[name]

    @pytest.mark.xfail
    def test_known():
        assert False

    def test_fine(): ...
"""


def test_it_is_off_unless_asked_for(project, judge):
    project.write(SUITE)
    assert "triage" not in project.pytest().stdout.str().replace(str(project.path), "")
    assert not judge.requests


@pytest.mark.parametrize("options", [(), ("-n", 2)])
def test_it_changes_no_outcome(project, judge, options):
    project.write(SUITE)
    result = project.pytest("--jev-triage", "--jev-markdown=r.md", *options)
    result.assert_outcomes(passed=1, failed=3, errors=3, xfailed=1)
    assert result.ret == 1
    result.stdout.fnmatch_lines(
        [
            "6 failures in 2 groups.",
            "this iteration | cause: data[?] | *",
            "  failure: KeyError*",
            "can wait | cause: env | flaky: yes | *",
            "  failure: *refused*",
            "  in: *test_it.py::test_* and 3 more",
            "Triaged: 2 groups of failures, 1 waiting for a person to pick the cause.",
        ]
    )
    for shown in (result.stdout.str(), (project.path / "r.md").read_text()):
        assert not any(words in shown for words in ("Only evaluated", "Needs review", "rule of battery"))
    assert len(judge.requests) == 2
    assert "6 failures in 2 groups." in (project.path / "r.md").read_text()
    queue = project.command("queue").stdout
    assert "KeyError" in queue
    assert "why:      the judge is unsure of the cause: data (55%) or script (45%)" in queue
    assert "decide KEY pass --label env|data|product|script|other" in queue


def test_the_same_text_is_sent_whatever_the_traceback_style_and_from_junit(project, judge):
    project.write(SUITE + "\n    def test_sum():\n        assert [1, 2] == [1, 3]\n")
    project.pytest("--jev-triage", "--tb=short", "-vv", "--junitxml=j.xml")
    project.pytest("--jev-triage", "--tb=native")
    project.pytest("--jev-triage", "--tb=long", "--showlocals", "--color=yes")
    assert project.command("triage", "j.xml").returncode == 0
    assert len({request["state"]["output"] for request in judge.requests}) == 3


def test_a_judge_failure_is_shown_and_changes_nothing(project, server):
    server.respond = lambda _: (401, {}, {"detail": "no"})
    project.write("import absent_module")
    result = project.pytest("--jev-triage")
    assert result.ret == pytest.ExitCode.INTERRUPTED
    result.stdout.fnmatch_lines(["No verdict for 1 group: *401*", "*ModuleNotFoundError*"])


def test_a_failed_verdict_is_not_triaged(project, server):
    project.write("def test_it(): assert_judged('BAD', context='fact')")
    result = project.pytest("--jev-triage")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["No failures to triage."])


def test_a_pass_on_a_rerun_shows_that_a_group_is_flaky(project, judge):
    project.write("""
        tries = []

        def test_recovers():
            tries.append(1)
            if len(tries) == 1:
                raise LookupError("no cache")

        def test_never():
            raise LookupError("no cache")
    """)
    result = project.pytest("-p", "rerunfailures", "--reruns=1", "--jev-triage")
    result.stdout.fnmatch_lines(["1 failure in 1 group.", "*yes (seen)*"])


@pytest.mark.parametrize("options", [(), ("-n", 1)])
def test_a_dry_run_sends_nothing_and_hides_what_a_fixture_set(project, judge, options):
    project.write("""
        import os

        def test_login(monkeypatch):
            monkeypatch.setenv("SHOP_TOKEN", "zebra" + "crossing")
            raise ExceptionGroup("two", [OSError(os.environ["SHOP_TOKEN"] + " expired"), KeyError("b")])
    """)
    shown = project.pytest("--jev-triage-dry-run", *options).stdout.str().partition("(dry run)")[2]
    assert "    OSError: [secret] expired\n    KeyError: '<value>'\n" in shown
    assert not judge.requests


def test_no_secret_is_stored_or_reported(project, judge, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", "zebracrossing")
    project.write("""
        import os

        @pytest.mark.parametrize("login", [os.environ["SHOP_TOKEN"]])
        def test_login(login):
            assert login * 9 == "other"
    """)
    project.pytest("--jev-triage", "--jev-html=.jev/r.html", "--jev-markdown=.jev/r.md")
    stored = {path.name: path.read_text() for path in project.path.glob(".jev/**/*.*")}
    assert "test_login[[secret]]" in stored["r.html"]
    assert [name for name, text in stored.items() if "zebra" in text] == []
    assert "zebra" not in str(judge.requests)


@pytest.mark.parametrize("style", ["--tb=long", "--tb=short", "--tb=native"])
def test_no_literal_of_a_real_traceback_leaves_the_machine(project, judge, style):
    project.pytester.makepyfile(
        shop="""
        import socket

        def open_db():
            socket.socket().connect("db", "app", "Zebra2026!")

        def fetch():
            url = "https://shop.test/back?state=up&code=zebra"
            raise OSError(f"no answer from {url} for ann.zebra@example.com")
        """
    )
    project.write("""
        import unittest
        import shop

        def test_db(): shop.open_db()
        def test_fetch(): shop.fetch()
        def test_keys(): None.send_keys("zebra crossing")
        def test_params(): dict(1, params={"key": "zebra"})

        def test_word():
            word = "zebra" * 30
            assert word == "other"

        class TestLines(unittest.TestCase):
            def test_lines(self): self.assertEqual("one\\nzebra\\nthree", "one\\nother\\nthree")
    """)
    project.pytest("--jev-triage", "--showlocals", style, "--jev-markdown=.jev/r.md", "--junitxml=j.xml")
    assert project.command("triage", "j.xml", "--html=.jev/r.html").returncode == 0
    assert len(judge.requests) >= 6
    stored = [path.read_text("utf-8") for path in project.path.glob(".jev/**/*.*") if path.is_file()]
    assert "zebra" not in str([judge.requests, stored]).lower()
