"""Each example against a stand-in server. The answers here are scripted, and say nothing about Jev."""

import csv
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(script, *args):
    command = [sys.executable, EXAMPLES / script, *args]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def picking(text):
    """Picks the option that is or is described as `text`, in whichever stage it is on offer."""

    def answer(state, name, question):
        if question["type"] != "choice":
            return None
        options = question["criteria"]
        return {next((key for key in options if text in (key, options[key])), list(options)[-1]): 1}

    return answer


def test_every_example_is_listed():
    listed = set(re.findall(r"^\| \[(\w+)\]", (EXAMPLES / "README.md").read_text(), re.MULTILINE))
    assert listed == {path.parent.name for path in EXAMPLES.glob("*/*.py")}


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [
        ({"answered": 0.9, "hallucinated": 0.5}, "1 passed"),
        ({"answered": 0.89}, "1 failed"),
        ({"hallucinated": 0.49}, "1 failed"),
        ({"severity": {2: 0.95, 1: 0.05}}, "1 failed"),
        ({"severity": {0: 0.5, 2: 0.5}}, "1 needs review"),
    ],
)
def test_own_gate(project, server, answers, outcome):
    server.answer = lambda state, name, question: answers.get(name)
    shutil.copy(EXAMPLES / "own_gate/test_gate.py", project.path)
    assert outcome in project.pytest().outlines[-1]


@pytest.mark.slow
def test_diagnosis(server):
    def answer(state, name, question):
        number = len(state["known"])
        relation = [{"supports": 1}, {"supports": 1}, {"unrelated": 0.6, "unclear": 0.4}, {"refutes": 1}]
        return relation[number] if name == "relation" else float(number == 1)

    def steps(*args):
        return re.findall("-> (.*)", run("diagnosis/agent.py", *args).stdout)

    server.answer = answer
    assert steps("--live") == ["dig deeper", "look elsewhere", "review", "drop the hypothesis"]
    assert steps()[3] == "dig deeper (in shadow: drop the hypothesis)"
    server.respond = lambda _: (401, {}, {})
    assert steps("--live") == ["review"] * 4


def test_service_desk(project, server):
    shutil.copytree(EXAMPLES / "service_desk", project.path, dirs_exist_ok=True)
    with open("tickets.csv") as file:
        labels = {row["output"]: row["category"] for row in csv.DictReader(file)}
    assert (len(labels), len(set(labels.values()))) == (100, 7)
    server.answer = lambda state, *_: {labels[state["output"]]: 1}
    for command in re.findall("^pytest-jev (.*)", Path("README.md").read_text(), re.MULTILINE):
        done = project.command(*command.split())
        assert done.returncode == 0, done.stderr
    assert len(server.requests) == 100
    assert re.search(r"(?i)accuracy.*100%", done.stdout), done.stdout


@pytest.mark.slow
def test_browser_agent(server):
    server.answer = picking("button: Search")
    done = run("browser_agent/agent.py")
    assert done.stdout == "Among 150 elements, press e7 (button: Search)\nThe task is done\n"
    server.answer = lambda *_: {"e5": 0.5, "e7": 0.5}
    assert "ask a person" in run("browser_agent/agent.py").stderr


def test_link_race(server):
    server.answer = picking("Cuisine of Japan")
    assert run("link_race/race.py").stdout == "Among 600 links, follow: Cuisine of Japan\n"
    assert max(len(q["criteria"]) for r in server.requests for q in r["questions"].values()) <= 255


@pytest.mark.slow
def test_game_bot(server):
    done = run("game_bot/bot.py", "8")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.match(r"tick 1: go \w+\n(tick \d: .*\n){7}$", done.stdout)
    assert [len(request["questions"]) for request in server.requests] == [6] * 9
    for request in server.requests:
        assert list(request["questions"]["exit"]["criteria"]) == request["state"]["output"]["exits"]
