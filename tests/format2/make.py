"""Writes what the second release stores, and expected/. It needs that release installed: see README.md."""

import json
import shutil
import tempfile
from pathlib import Path

from tests.calibration import shop as timid
from tests.format1.make import StandIn, fill_in_the_sheet, record, rule_in_the_page
from tests.format2.views import HERE, MADE, VIEWS, shop
from tests.judges.chat_server import with_logprobs
from tests.server import Server


def record_what_is_new(project):
    """These runs are deleted, so that those of `record` have the numbers that the views name."""
    with Server(respond=with_logprobs) as chat:
        host = {"OPENAI_BASE_URL": f"{chat.url}/v1", "OPENAI_API_KEY": "sk-test-0123456789"}
        project.pytest("suite_second.py::test_llm --jev-answers record", **host)
    project.pytest("suite_second.py -k", "not llm", "--jev-run=golden.jsonl", "--jev-label=nightly", code=1)
    for folder in (".jev/runs", "cache"):
        shutil.rmtree(project.path / folder)


def tune(project):
    """A team passes two days' queues, plants faults and stores a tuned threshold."""
    with Server(answer=timid.judge()) as server:
        project.env.update(TYPESAFE_BASE_URL=server.url, no_proxy="127.0.0.1")
        for day in range(2):
            (project.path / "day.json").write_text(json.dumps(timid.day(day)))
            project.command("judge day.json")
            for case in project.json("queue"):
                project.command(f"decide {case['key']} pass")
        project.command("plant --per-kind 20")
        project.command("calibrate --write")
    (HERE / "tuned").mkdir(exist_ok=True)
    for name in ("thresholds.json", "runs/planted.json"):
        shutil.copy(project.path / ".jev" / name, HERE / "tuned")


def main():
    with tempfile.TemporaryDirectory() as folder:
        tune(shop(Path(folder) / "tuned"))
        project = shop(Path(folder) / "shop")
        with StandIn() as server:
            project.env.update(TYPESAFE_BASE_URL=server.url, no_proxy="127.0.0.1")
            record_what_is_new(project)
            record(project)
        rule_in_the_page(project)
        fill_in_the_sheet(project)
        (project.path / ".jev/runs/answers.lock").unlink()
        for name in (*MADE, "golden.jsonl"):
            shutil.move(project.path / name, HERE / "files" / name)
        (HERE / "expected").mkdir(exist_ok=True)
        for view in VIEWS:
            seen = view(shop(Path(folder) / view.__name__))
            text = json.dumps(seen, ensure_ascii=False, separators=(",", ":"))
            (HERE / "expected" / f"{view.__name__}.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
