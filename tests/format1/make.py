"""Writes files/ and expected/. It is of use only with the release installed: see README.md."""

import csv
import json
import os
import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import sync_playwright

from tests.format1.views import RESUME, VIEWS, Project
from tests.review.pages import download, pick, rule
from tests.server import SENTENCE, Server

HERE = Path(__file__).parent
MADE = (".jev", "cache", "jev-decisions.jsonl", "queue.csv")
SUITE = "suite_shop.py suite_mishaps.py -p rerunfailures --jev-escalate jev-1.15.0"
CASES = "cases.csv --battery shop:POLITE --answers record"
GATES = (
    "--jev-min-pass-rate 90% --jev-min-pass-rate-for tag:billing=100% --jev-max-fail 2 "
    "--jev-max-review 5% --jev-min-judged 10 --jev-max-cost 1.5"
)


class StandIn(Server):
    """Its answers all differ, so that two swapped fields show. The second model is the surer one."""

    def reply(self, body):
        def answer(state, name, question):
            if question["type"] == "score":
                return {0: 0.71, 1: 0.22, 2: 0.07}
            if question["type"] == "choice" or SENTENCE in str(question["instructions"]):
                return None
            if "hallucinated" in body["questions"] and name != "hallucinated":
                return 0.93
            second, output = body["model"] == "jev-1.15.0", state["output"]
            if "SECOND" in output:
                return 0.91 if second else 0.45
            return 0.04 if "BAD" in output else (0.55 if second else 0.45) if "DOUBT" in output else 0.96

        return Server.reply(SimpleNamespace(version=self.version, answer=answer), body)


def record(project):
    hub = {
        "HF_HUB_OFFLINE": "0",
        "HF_HOME": os.environ.get("HF_HOME", str(Path.home() / ".cache/huggingface")),
    }
    project.pytest("suite_other.py::test_local --jev-model local --jev-answers record", **hub)
    project.pytest("suite_other.py -k archived --jev-shadow --jev-answers fresh")
    project.command("decide archived fail --check harm --audit --audit-rate 100%")
    # These runs push the one above into the archive, and are then deleted to save room.
    for _ in range(22):
        project.pytest("suite_other.py::test_cached")
    project.pytest("suite_other.py -k kill --jev-answers fresh", code=9)
    project.command(f"judge {CASES}")
    project.command(f"calibrate {CASES} --risk 25% --write")
    (project.path / "cache/d").rename(project.path / "kept-cache")

    project.pytest(f"{SUITE} --jev-answers fresh", code=1)
    project.command("decide decided_pass pass --note", "Geprüft, all good ✓")
    project.command("decide decided_fail fail --note", "Wrong as a whole")
    project.command("decide decided_check fail --check next_step --label mood=grün --label harm=1")
    project.command("decide decided_audit fail --label next_step=false --audit --audit-rate 100%")
    project.command("decide decided_queue pass --check next_step --audit-rate 30%")
    project.command("decide own_battery pass --label topic=delivery")
    (project.path / ".jev/runs/000027.jsonl").unlink()
    shutil.rmtree(project.path / "cache/d")
    project.pytest(f"{SUITE} --jev-answers record {GATES} --jev-html report.html", code=1)
    project.command(RESUME, code=3, OUTAGE="night")

    shutil.rmtree(project.path / "cache")
    (project.path / "cache").mkdir()
    (project.path / "kept-cache").rename(project.path / "cache/d")
    for run in (project.path / ".jev/runs").glob("*.jsonl"):
        if not 25 <= int(run.stem) <= 27:
            run.unlink()
    for name in (".gitignore", "decisions.lock"):
        (project.path / ".jev/runs" / name).unlink()


def rule_in_the_page(project):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--host-resolver-rules=MAP * ~NOTFOUND"]
        )
        page = browser.new_page()
        page.goto((project.path / "report.html").as_uri())
        pick(page, "queue", "page_pass")
        page.fill("#note", "Très bien")
        page.locator("#note").blur()
        rule(page, "page_pass", "p")
        pick(page, "queue", "page_fail")
        rule(page, "page_fail", "f", "1", "Shift+Enter")
        download(page, project.path / "jev-decisions.jsonl", who="Page Example")


def fill_in_the_sheet(project):
    project.command("queue --csv queue.csv")
    rows = project.sheet("queue.csv")
    filled = {
        "sheet_pass": {"decision": "pass", "note": "Ça va"},
        "sheet_fail": {"decision": "fail", "check": "next_step", "label": "harm=2", "note": "No step"},
    }
    with (project.path / "queue.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | filled.get(row["id"], {}) for row in rows)


def main():
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder) / "shop")
        shutil.copytree(HERE / "files", project.path, ignore=shutil.ignore_patterns(*MADE))
        with StandIn() as server:
            project.env.update(TYPESAFE_BASE_URL=server.url, no_proxy="127.0.0.1")
            record(project)
        rule_in_the_page(project)
        fill_in_the_sheet(project)
        for name in MADE:
            shutil.rmtree(HERE / "files" / name, ignore_errors=True)
            shutil.move(project.path / name, HERE / "files" / name)
        (HERE / "expected").mkdir(exist_ok=True)
        for view in VIEWS:
            seen = view(Project(shutil.copytree(HERE / "files", Path(folder) / view.__name__)))
            text = json.dumps(seen, ensure_ascii=False, separators=(",", ":"))
            (HERE / "expected" / f"{view.__name__}.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
