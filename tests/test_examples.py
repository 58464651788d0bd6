import shutil
from itertools import count
from pathlib import Path

import pytest

from tests.server import Server

EXAMPLES = Path(__file__).parent.parent / "examples"


def copy(name, project):
    ignore = shutil.ignore_patterns(".*", "__pycache__", "cassettes")
    shutil.copytree(EXAMPLES / name, project.path, dirs_exist_ok=True, ignore=ignore)


@pytest.mark.model
def test_the_support_bot_shows_every_status_on_the_local_judge(project, monkeypatch):
    monkeypatch.setenv("CI", "true")
    copy("support_bot", project)
    result = project.pytest("-v")
    assert result.ret == 0
    assert set(project.statuses(result).values()) == {"PASSED", "NEEDS REVIEW", "XFAIL"}
    assert project.statuses(project.pytest("-v", "-n2", "--cache-clear")) == project.statuses(result)
    assert project.command("gate").returncode == 0


@pytest.mark.process
def test_an_app_that_never_repeats_itself_replays_with_no_secret(project, server, monkeypatch):
    copy("recorded_app", project)
    numbers = count()

    def new_text(_):
        return 200, {}, {"choices": [{"message": {"content": f"Reply number {next(numbers)}."}}]}

    def outputs(*options):
        project.pytest("-ppytest_recording.plugin", *options).assert_outcomes(passed=2)
        return [entry.case.output for entry in project.run().entries]

    with Server(respond=new_text) as llm:
        monkeypatch.setenv("APP_LLM_URL", llm.url + "/v1")
        monkeypatch.setenv("APP_LLM_KEY", "app-secret")
        recorded = outputs("--record-mode=rewrite", "--jev-answers=record")
        assert not set(recorded) & set(outputs("--disable-recording", "--jev-answers=fresh"))
    cassettes = "".join(path.read_text() for path in project.path.glob("cassettes/*/*"))
    assert ("Reply number" in cassettes, "app-secret" in cassettes, "systemone" in cassettes) == (
        True,
        False,
        False,
    )
    for name in ("APP_LLM_URL", "APP_LLM_KEY", "TYPESAFE_API_KEY", "TYPESAFE_BASE_URL"):
        monkeypatch.delenv(name)
    assert outputs("--record-mode=none", "--jev-answers=replay") == recorded
