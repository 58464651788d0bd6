"""What a user sees of the stored files. Each view works in its own copy, through the public interface."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

JUDGE_RUN = ".jev/runs/000026.jsonl"
KILLED_RUN = ".jev/runs/000025.jsonl"
REPLAY = "--jev-answers replay --jev-escalate jev-1.15.0"
RESUME = "judge unfinished.csv --battery shop:POLITE --judge shop:House --answers fresh --json"


class Project:
    """A folder in which pytest and the command run with no key and no model."""

    def __init__(self, path):
        self.path = Path(path)
        foreign = ("TYPESAFE_", "GITHUB_", "PYTEST_", "CI", "BUILD_NUMBER")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
        self.env.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTHONUTF8="1", COLUMNS="200")
        self.env.update(HF_HUB_OFFLINE="1", HF_HOME=str(self.path / "no-models"))
        self.env.update(GIT_CONFIG_COUNT="1", GIT_CONFIG_KEY_0="user.name", GIT_CONFIG_VALUE_0="Zoë Example")

    def _python(self, *args, **env):
        command = [sys.executable, "-m", *args]
        return subprocess.run(
            command, cwd=self.path, env=self.env | env, capture_output=True, encoding="utf-8", timeout=600
        )

    def pytest(self, words, *args, code=0, **env):
        return _exited(self._python("pytest", "-p", "jev", *words.split(), *args, **env), code)

    def command(self, words, *args, code=0, **env):
        return _exited(self._python("pytest_jev", *words.split(), *args, **env), code)

    def json(self, words, code=0, **env):
        return json.loads(self.command(f"{words} --json", code=code, **env).stdout)

    def verdicts(self, words, **env):
        """The public attributes of every verdict in a run of pytest, by the case's id."""
        self.pytest(words, **env)
        lines = (self.path / "verdicts.jsonl").read_text("utf-8").splitlines()
        return {verdict["id"]: verdict for verdict in map(json.loads, lines)}

    def sheet(self, name):
        with (self.path / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


def _exited(result, code):
    assert result.returncode == code, f"{result.args}: {result.returncode}\n{result.stdout}\n{result.stderr}"
    return result


def _calibration(project, words=""):
    """The figures of a calibration, without its prose, its plots and the intervals that are sampled."""
    report = project.json(f"calibrate {words}")
    left_out = ("intervals", "reliability", "risk_coverage", "summary")
    return {
        name: {key: value for key, value in check.items() if key not in left_out}
        for name, check in report["checks"].items()
    }


def replay(project):
    """Recordings, judge files, decisions and thresholds."""
    return project.verdicts(f"suite_look.py suite_shop.py::test_labelled {REPLAY}")


def replay_of_the_local_judge(project):
    return project.verdicts("suite_other.py::test_local --jev-answers replay --jev-model local")


def cache(project):
    # The judge fails on every text, so the answers can come only from the cache.
    return project.verdicts("suite_other.py::test_cached", OUTAGE="")


def last_run(project):
    return {
        "report": project.json("report --csv all.csv"),
        "sheet": project.sheet("all.csv"),
        "queue": project.json("queue"),
        "gate": project.json("gate", code=3),
    }


def rulings_inside_a_run(project):
    """Whatever a run says of its rulings, the decisions of today count."""
    (project.path / ".jev/decisions").rename(project.path / "withdrawn")
    return [{"id": case["id"], "status": case["status"]} for case in project.json("report")["cases"]]


def run_of_judge(project):
    return {
        "report": project.json(f"report {JUDGE_RUN}"),
        "calibration": _calibration(project, f"{JUDGE_RUN} --risk 25%"),
    }


def usage(project):
    """Only a comparison gives a run's tokens, cost and time as JSON."""
    comparison = project.json(f"compare {JUDGE_RUN} {JUDGE_RUN}")
    return {key: value for key, value in comparison.items() if key != "summary"}


def killed_run(project):
    return project.json(f"gate {KILLED_RUN} --min-judged 1", code=1)


def archived_run(project):
    (run,) = (project.path / ".jev/runs/ruled").iterdir()
    return {
        "report": project.json(f"report {run.relative_to(project.path)}"),
        "calibration": _calibration(project, "--audit-rate 100%"),
    }


def labels(project):
    """The labelled test's text has changed, which only labels.json still knows once the runs are gone."""
    (project.path / ".jev/runs").rename(project.path / "dropped")
    project.verdicts("suite_shop.py::test_labelled --jev-answers replay", LABELLED="DOUBT seven.")
    return _calibration(project)


def _imported(project, name, prefix):
    project.command(f"decide {name}")
    return project.verdicts(f"suite_look.py -k {prefix} {REPLAY}")


def downloaded_decisions(project):
    (project.path / ".jev/runs").rename(project.path / "dropped")
    return _imported(project, "jev-decisions.jsonl", "page_")


def filled_sheet(project):
    verdicts = _imported(project, "queue.csv", "sheet_")
    for verdict in verdicts.values():
        for check in verdict["checks"].values():
            if check["ruling"]:
                # A sheet's ruling is dated when it is imported.
                del check["ruling"]["when"]
    return verdicts


def checkpoint(project):
    """A checkpoint's name depends on the project's folder, so the old one takes the name of a new one."""
    folder = project.path / ".jev/runs/unfinished"
    (old,) = folder.iterdir()
    old = old.rename(project.path / "checkpoint.jsonl")
    project.command(RESUME, code=3, OUTAGE="night", P_YES="0.01")
    (new,) = folder.iterdir()
    old.replace(new)
    return json.loads(project.command(RESUME, P_YES="0.02").stdout)


VIEWS = [
    replay,
    replay_of_the_local_judge,
    cache,
    last_run,
    rulings_inside_a_run,
    run_of_judge,
    usage,
    killed_run,
    archived_run,
    labels,
    downloaded_decisions,
    filled_sheet,
    checkpoint,
]
