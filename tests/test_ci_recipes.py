"""The shell steps of the CI recipes in the manual, with stand-ins for `gh`, `curl` and `pip`."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

pytestmark = [pytest.mark.process, pytest.mark.skipif(sys.platform == "win32", reason="runs bash")]

PAGE = (Path(__file__).parent.parent / "docs/how-to/ci.md").read_text("utf-8")
GITHUB, GITLAB = map(yaml.safe_load, re.findall(r"^```yaml\n(.*?)^```", PAGE, re.M | re.S))
STAND_IN = """#!/bin/sh
echo "$(basename "$0") $*" >> calls
case "$*" in
  "api --paginate"*) echo "$OUR_COMMENT" ;;
  "run list"*) echo 1 2 3 ;;
  "run download"*) mkdir -p "nights/$3" && cp "night-$3.jsonl" "nights/$3/run.jsonl" ;;
esac
"""
TESTS = """
    import os

    @pytest.mark.parametrize("n", range(6))
    def test_a(n): assert_judged(f"{os.getenv('REPLY', 'fine') if n == 5 else 'fine'} {n}", holds="x")
"""
SHARDING = """
    import os

    def pytest_collection_modifyitems(config, items):
        if shard := os.getenv("SHARD"):
            config.hook.pytest_deselected(items=items[int(shard) % 2 :: 2])
            items[:] = items[int(shard) - 1 :: 2]
"""


@pytest.fixture
def shell(project, server, tmp_path):
    """Runs a script as CI does, in a project that has a baseline. Its reply for one test is `REPLY`."""
    for name in ("gh", "curl", "pip"):
        (tmp_path / name).write_text(STAND_IN)
        (tmp_path / name).chmod(0o755)
    project.write(TESTS)
    project.pytester.makeconftest(SHARDING)
    path = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]])

    def run(script, **variables):
        environment = {**os.environ, "PATH": path, "GITHUB_STEP_SUMMARY": "summary.md", **variables}
        return subprocess.run(["bash", "-ec", script], env=environment).returncode

    assert run("pytest --jev-run=baseline.jsonl") == 0
    return run


def step(job, name):
    return next(each for each in GITHUB["jobs"][job]["steps"] if each.get("name") == name)


def calls():
    return Path("calls").read_text().splitlines()


def test_on_github_a_new_failure_is_shown_and_stops_the_pull_request(project, shell):
    for shard in "12":
        shell(f"pytest --jev-no-gates --jev-run=run-{shard}.jsonl", SHARD=shard, REPLY="BAD")
    assert shell(step("gate", "Report")["run"]) == 0
    summary = Path("summary.md").read_text("utf-8")
    assert "The run is red" in summary

    comment = step("gate", "Comment")
    assert summary.startswith(re.search(r'startswith\("(.*?)"', comment["env"]["OURS"])[1])
    for ours, target in (("", "--silent issues/7/comments"), ("42", "PATCH issues/comments/42")):
        assert shell(comment["run"], ISSUES="issues", NUMBER="7", OUR_COMMENT=ours) == 0
        assert calls()[-1].endswith(f"{target} --field body=@comment.md")

    gate = step("gate", "Gate")
    assert gate["if"] == "${{ !cancelled() }}"
    assert shell(gate["run"]) == project.command("gate", "run.jsonl").returncode == 1


def test_on_github_the_history_has_each_night_that_left_a_run(shell):
    for night, reply in ((1, "fine"), (3, "BAD")):
        shell(f"pytest --jev-run=night-{night}.jsonl", REPLY=reply)
    assert shell(step("history", "History")["run"]) == 0
    assert "2 runs" in Path("summary.md").read_text("utf-8")
    assert Path("history.html").exists()


def test_on_gitlab_the_run_is_kept_and_only_a_merge_request_gets_a_comment(project, shell):
    job = GITLAB["judged"]
    shell("pytest --jev-answers=record", REPLY="BAD")
    assert shell("\n".join(job["script"]), REPLY="BAD") == 1
    assert all(map(os.path.exists, job["artifacts"]["paths"]))
    assert project.command("gate", "run.jsonl").returncode == 1

    for open_requests in ("", "shop/bot!12"):
        assert shell("\n".join(job["after_script"]), CI_OPEN_MERGE_REQUESTS=open_requests) == 0
    (comment,) = (call for call in calls() if call.startswith("curl"))
    assert comment.endswith("/merge_requests/12/notes")
    assert "workflow" not in GITLAB


def test_on_gitlab_the_nights_add_up(shell):
    job = GITLAB["nightly"]
    for pipeline in "12":
        assert shell("\n".join(job["script"] + job["after_script"]), CI_PIPELINE_ID=pipeline) == 0
    assert "2 runs" in Path("history.html").read_text("utf-8")
