"""A judge's key in a test's id, tag or skip reason reaches no file."""

import pytest
from junitparser import JUnitXml

KEY = "sk-test-0123456789"
LATE_KEY = "sk-set-by-a-fixture-4711"
OUTPUTS = [
    "--jev-run=out/run.jsonl",
    "--jev-html=out/r.html",
    "--jev-markdown=out/r.md",
    "--jev-csv=out/r.csv",
]
TESTS = f"""
    KEY, LATE_KEY = {KEY!r}, {LATE_KEY!r}

    @pytest.fixture
    def late(monkeypatch): monkeypatch.setenv("OPENAI_API_KEY", LATE_KEY)

    @pytest.mark.parametrize("key", [KEY, LATE_KEY])
    def test_id(late, key): assert_judged("DOUBT", holds="x")

    @pytest.mark.jev(tags=["marker " + KEY])
    def test_tag(): assert_judged("fine", holds="x", tags=KEY, group=KEY)

    @pytest.mark.skip(reason="no credit on " + KEY)
    def test_skip(): assert_judged("fine", holds="x")

    def test_late_skip(late):
        pytest.skip("no credit on " + LATE_KEY)
        assert_judged("fine", holds="x")

    @pytest.mark.xfail(reason=KEY, run=False)
    def test_xfail(): assert_judged("fine", holds="x")

    @pytest.mark.parametrize("key", [KEY])
    def test_plain_failure(key): assert not key

    @pytest.mark.parametrize("key", [KEY])
    def test_deselected(key): assert_judged("fine", holds="x")
"""


@pytest.mark.parametrize("how", [[], ["-n1"]], ids=["serial", "xdist"])
def test_no_run_report_or_junit_file_holds_a_key(project, server, how):
    project.write(TESTS)
    project.write(f"pytest.skip({KEY!r}, allow_module_level=True)\nassert_judged", "test_skipped_file")
    result = project.pytest(*OUTPUTS, "--junitxml=out/junit.xml", "-k", "not deselected", *how)

    stored = [*project.path.glob("out/*"), *project.path.glob(".jev/**/*.json*")]
    assert len(stored) >= 6
    texts = {path.name: path.read_text("utf-8") for path in stored}
    texts["summary"] = result.stdout.str().rpartition("= jev =")[2]
    assert [name for name, text in texts.items() if KEY in text or LATE_KEY in text] == []

    run = project.run()
    ids = ["test_it.py::test_id[TYPESAFE_API_KEY]", "test_it.py::test_id[OPENAI_API_KEY]"]
    assert [entry.test for entry in run.entries] == [*ids, "test_it.py::test_tag"]
    assert [issue.why for issue in run.issues if issue.kind == "unjudged"] == [
        "no credit on TYPESAFE_API_KEY",
        "no credit on OPENAI_API_KEY",
        "xfail: [NOTRUN] TYPESAFE_API_KEY",
    ]
    (suite,) = JUnitXml.fromfile(str(project.path / "out/junit.xml"))
    assert "test_id[TYPESAFE_API_KEY]" in [case.name for case in suite]


def test_only_review_finds_a_test_whose_id_holds_a_key(project, server):
    project.write(f"""
        @pytest.mark.parametrize("reply", ["fine", "DOUBT {KEY}"])
        def test_a(reply): assert_judged(reply, holds="x")
    """)
    project.pytest()
    assert project.pytest("--jev-only-review").parseoutcomes() == {"needs": 1, "deselected": 1}
