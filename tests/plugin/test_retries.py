"""Whichever plugin runs a test again, every try is in the run and gates count the first."""

import pytest

HOW = pytest.mark.parametrize("how", [[], ["-n1"]], ids=["serial", "xdist"])
PLUGINS = {
    "rerunfailures": "@pytest.mark.flaky(reruns=2)",
    "flaky": "@__import__('flaky').flaky(max_runs=3)",
    "pytest-retry": "@pytest.mark.flaky(retries=2)",
}
SUITE = """
REPLIES = {{
    "recovers": iter(["BAD 1", "BAD 2", "fine"]),
    "doubts": iter(["BAD 3", "DOUBT"]),
    "never": iter(["BAD 4", "BAD 5", "BAD 6"]),
    "outage": iter(["error", "fine again"]),
}}

@pytest.mark.parametrize("kind", REPLIES)
{retry}
def test_a(kind): assert_judged(next(REPLIES[kind]), holds="x")
"""


@HOW
@pytest.mark.parametrize("plugin", PLUGINS)
@pytest.mark.process
def test_no_try_is_lost_and_the_first_one_counts(project, server, plugin, how):
    server.respond = lambda body: (400, {}, {"detail": "no"}) if body["state"]["output"] == "error" else None
    project.write(SUITE.format(retry=PLUGINS[plugin]))
    result = project.pytest("-v", f"-p{plugin}", *how)
    assert result.ret == 1
    assert project.statuses(result) == {
        "a[recovers]": "PASSED",
        "a[doubts]": "NEEDS REVIEW",
        "a[never]": "FAILED",
        "a[outage]": "PASSED",
    }
    result.stdout.fnmatch_lines(["3 of 4 judged: 0 pass, 3 fail*", "No verdict for *outage*"])
    tries = [(e.case.output, e.attempt, e.retried, e.cut_short) for e in project.run().entries]
    assert tries == [
        ("BAD 1", 0, True, False),
        ("BAD 2", 1, True, False),
        ("fine", 2, False, False),
        ("BAD 3", 0, True, False),
        ("DOUBT", 1, False, False),
        ("BAD 4", 0, True, False),
        ("BAD 5", 1, True, False),
        ("BAD 6", 2, False, False),
        ("error", 0, True, False),
        ("fine again", 1, False, False),
    ]


@pytest.mark.parametrize("plugin", PLUGINS)
@pytest.mark.process
def test_a_pass_on_a_later_try_is_green_unless_a_gate_counts_the_first(project, server, plugin):
    project.write(SUITE.format(retry=PLUGINS[plugin]))
    result = project.pytest(f"-p{plugin}", "-k", "recovers")
    result.stdout.fnmatch_lines(["1 case passed only after a rerun*"])
    assert result.ret == 0
    assert project.command("gate", "--min-pass-rate=100%").returncode == 1
