"""What a user sees of the files that the second release stored. The first release's views are used too."""

import shutil
from pathlib import Path

from tests.format1 import views as first
from tests.format1.views import Project

HERE = Path(__file__).parent
MADE = (".jev", "cache", "jev-decisions.jsonl", "queue.csv")


def shop(path):
    """The shop of the first release, with this folder's files in place of those that it stored."""
    shutil.copytree(HERE.with_name("format1") / "files", path, ignore=shutil.ignore_patterns(*MADE))
    return Project(shutil.copytree(HERE / "files", path, dirs_exist_ok=True))


def golden_run(project):
    return {
        "report": project.json("report golden.jsonl"),
        "queue": project.json("queue golden.jsonl"),
        "gate": project.json("gate golden.jsonl", code=1),
    }


def replay_of_an_llm(project):
    return project.verdicts("suite_second.py::test_llm --jev-answers replay")


def history(project):
    runs = [*project.json("history")["runs"], *project.json("history golden.jsonl")["runs"]]
    return [run | {"path": Path(run["path"]).name} for run in runs]


VIEWS = [*first.VIEWS, golden_run, replay_of_an_llm, history]
