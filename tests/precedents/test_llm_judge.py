"""Precedents with an LLM as the judge, which is asked one question at a time."""

import json

import pytest

from tests.judges.chat_server import completion, options_in, prompt_of, with_logprobs

GOLDEN = """
import itertools, os
wordings = itertools.count()

def bot(text, history):
    return f"Zebra {os.environ['DAY']}: five days, wording {next(wordings)}."

test_bot = golden_tests("golden.yaml", app=bot)
"""


def timid(body):
    """It doubts the facts of every reply, and sees that "Friday" repeats the fault of a failed one."""
    case, _, question = prompt_of(body).rpartition("Question: ")
    if not body.get("logprobs") or options_in(body):
        return with_logprobs(body)
    p_yes = 0.7 if "supported" in question and "earlier reply" not in question else 0.97
    if "rejected" in question and "Friday" in case:
        p_yes = 0.02
    return completion(tokens={"Yes": p_yes, "No": 1 - p_yes})


@pytest.fixture(autouse=True)
def llm(project, server, monkeypatch):
    server.respond = timid
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    project.configure("jev_model = llm:openai/chatty")


@pytest.mark.slow
def test_a_week_of_sampled_conversations(project, server, monkeypatch):
    row = "- {id: a, context: Refunds take 5 days., turns: [When is it due, Are you sure], samples: 2}"
    (project.path / "golden.yaml").write_text(row)
    project.write(GOLDEN)

    def day(name, *options):
        monkeypatch.setenv("DAY", name)
        project.pytest(*options)
        return {output.case.id: output.status for _, output in project.run().outputs()}

    assert set(day("Monday").values()) == {"review"}
    for turn in ("a/1/turn-1", "a/1/turn-2"):
        assert project.command("decide", turn, "pass").returncode == 0
    assert set(day("Tuesday").values()) == {"pass"}
    day("Thursday")
    assert project.command("decide", "a/2/turn-2", "fail", "--note", "Zebra is rude").returncode == 0
    friday = {"a/1/turn-1": "pass", "a/1/turn-2": "fail", "a/2/turn-1": "pass", "a/2/turn-2": "fail"}
    assert day("Friday", "--jev-answers=record") == friday
    assert project.command("prune").returncode == 0
    server.requests.clear()
    assert day("Friday", "--jev-answers=replay") == friday
    assert not server.requests
    store = project.path / ".jev"
    with_text = {path for path in store.rglob("*") if path.is_file() and "Zebra" in path.read_text("utf-8")}
    assert {path.relative_to(store).parts[0] for path in with_text} == {"decisions", "runs"}


def test_a_rerun_keeps_a_pass_whose_explaining_checks_were_never_asked(project):
    source = """
    from pytest_jev.batteries import RAG
    tries = []

    @pytest.mark.flaky(reruns=1)
    def test_it():
        tries.append(assert_judged({reply!r}, input="When?", context="5 days.", battery=RAG).status)
        assert len(tries) == 2
        print(tries)
    """
    project.write(source.format(reply="In 5 days."))
    project.pytest()
    [case] = json.loads(project.command("queue", "--json").stdout)
    assert project.command("decide", case["key"], "pass").returncode == 0
    project.write(source.format(reply="Five days."))
    assert "['pass', 'pass']" in project.pytest("-s", "-p", "rerunfailures").stdout.str()
