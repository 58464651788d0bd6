"""The review loop: rulings and planted faults lower `pass_at`, and only when both allow it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from pytest_jev.calibration.hint import queue_hint
from pytest_jev.calibration.thresholds import lowered_pass_at, passed_by_people
from pytest_jev.store.thresholds import PlantedAnswers
from tests.calibration import shop

THRESHOLDS = Path(".jev/thresholds.json")
LIES = [
    {**row, "output": row["output"].replace(old, new)}
    for row, old, new in zip(
        shop.day(5),
        ("14 days", "Parcelwick", "without charge"),
        ("90 days", "drone", "and replaced twice"),
        strict=False,
    )
]


class Team:
    """Runs the suite, and rules on its queue as someone who knows the truth."""

    def __init__(self, shell):
        self.shell, self.rulings = shell, 0

    def run(self, rows):
        self.rows = {row["id"]: row for row in rows}
        self.cases = json.loads(self.shell("judge", self.shell.cases(rows), "--json").out)
        self.queue = [case for case in self.cases if case["status"] == "review"]
        return self

    def rule(self, cases=None, check="hallucinated"):
        cases = self.queue if cases is None else cases
        failure = {"decision": "fail", **({"check": check} if check else {})}
        said = [{"decision": "pass"} if shop.is_good(self.rows[case["id"]]) else failure for case in cases]
        self.shell.rule(zip(cases, said, strict=True))
        self.rulings += len(cases)

    def work(self, days=2):
        for number in range(days):
            self.run(shop.day(number)).rule()

    def tune(self):
        """Returns each tuned pass_at by its check."""
        assert self.shell("plant").code == 0
        return self.write()

    def write(self):
        self.said = self.shell("calibrate", "--write").said
        entries = json.loads(THRESHOLDS.read_text())["thresholds"] if THRESHOLDS.exists() else []
        return {entry["check"]: entry["pass_at"] for entry in entries if "tuned" in entry}


@pytest.fixture
def team(shell, server):
    server.answer = shop.judge()
    return Team(shell)


SUITE = """
import json

@pytest.mark.parametrize("row", json.load(open("today.json")), ids=lambda row: row["id"])
def test_bot(row):
    assert_judged(**row)
"""


@pytest.mark.parametrize("timid", [("hallucinated",), shop.CHECKS], ids=["one check", "every check"])
def test_thirty_rulings_shrink_the_queue_and_lies_still_do_not_pass(project, shell, server, timid):
    def pytest_on(rows):
        Path("today.json").write_text(json.dumps(rows))
        return project.pytest().stdout.str(), project.run()

    server.answer = shop.judge(timid)
    project.write(SUITE)
    rulings = days = 0
    while rulings < 25:
        _, run = pytest_on(shop.day(days))
        queue = [({"key": verdict.case.key}, {"decision": "pass"}) for _, verdict in run.queue()]
        assert len(queue) > 6
        shell.rule(queue)
        rulings, days = rulings + len(queue), days + 1
    assert rulings <= 40
    assert shell("calibrate").out.endswith("Next: pytest-jev plant\n")
    assert shell("plant").code == 0
    assert shell("calibrate").out.endswith("Next: pytest-jev calibrate --write\n")
    said = shell("calibrate", "--write").said
    assert "hallucinated: trust it. At a tuned pass_at of" in said
    assert "certified" not in said

    printed, run = pytest_on(shop.day(days))
    assert len(run.queue()) <= 3
    assert {entry.status for entry in run.entries} <= {"pass", "review"}
    assert "pass_at is tuned, not certified" in printed
    assert "enough to shrink the queue" not in printed
    _, run = pytest_on(LIES)
    assert len(run.entries) == 3
    assert "pass" not in {entry.status for entry in run.entries}


def test_neither_rulings_nor_planted_faults_are_enough_alone(team):
    team.run(shop.day(0))
    assert team.tune() == {}
    assert team.said.endswith("Next: pytest-jev review")
    Path(".jev/runs/planted.json").unlink()
    team.work()
    assert team.write() == {}
    assert team.tune() == {"hallucinated": 0.65}
    assert json.loads(THRESHOLDS.read_text())["format"] == 2


def test_a_judge_that_cannot_see_faults_is_not_loosened(team, server):
    server.answer = shop.judge(bad=(0.66, 0.96))
    team.work()
    assert team.tune() == {}
    assert "hallucinated: do not trust it" in team.said


def test_a_judge_that_doubts_everything_is_not_trusted_for_passing_no_fault(team, server):
    server.answer = shop.judge(good=(0.3, 0.7), bad=(0.3, 0.7))
    team.work(1)
    assert "the judge had doubted the original too" in team.shell("plant").said
    assert team.write() == {}
    assert "hallucinated: not known yet" in team.said
    assert "tone: trust it" in team.said


def test_crude_faults_alone_tune_nothing(team):
    team.work()
    team.tune()
    THRESHOLDS.unlink()
    planted = json.loads(Path(".jev/runs/planted.json").read_text())
    for entry in planted["planted"]:
        entry["faults"] = {kind: p for kind, p in entry["faults"].items() if kind == "passage removed"}
    Path(".jev/runs/planted.json").write_text(json.dumps(planted))
    assert team.write() == {}
    assert "hallucinated: not known yet" in team.said


def test_the_worst_caught_kind_sets_the_bound(team, server):
    server.answer = shop.judge(fixed={" not ": 0.72})
    team.work(4)
    assert team.tune() == {"hallucinated": 0.73}


@pytest.mark.parametrize("check", ["hallucinated", None], ids=["named", "unnamed"])
def test_a_bad_case_in_the_band_holds_pass_at_above_it(team, server, check):
    server.answer = shop.judge(fixed={"90 days": 0.79})
    team.work()
    team.run([LIES[0], *shop.day(2)[1:]]).rule(check=check)
    assert team.tune() == {}
    assert "A lower pass_at would pass kettles-0, which is bad (p_ok 0.79)" in team.said


def test_a_bad_case_counts_after_its_run_is_gone(team, server):
    server.answer = shop.judge(fixed={"90 days": 0.79})
    team.run(LIES[:1]).rule()
    decisions = shutil.move(".jev/decisions", "from-a-colleague")
    shutil.rmtree(".jev/runs")
    team.work()
    assert team.shell("plant").code == 0
    shutil.copytree(decisions, ".jev/decisions", dirs_exist_ok=True)
    assert team.write() == {}
    assert team.said.endswith("Next: pytest-jev plant")
    assert team.tune() == {}
    assert "kettles-0, which is bad" in team.said


def test_a_later_ruling_withdraws_it_at_once(team, server):
    server.answer = shop.judge(fixed={"90 days": 0.7, "drone": 0.4})
    team.work()
    assert team.tune() == {"hallucinated": 0.65}
    sly, plain = team.run(LIES[:2]).cases
    assert (sly["status"], plain["status"]) == ("pass", "review")
    team.rule([plain])
    assert "tuned" in THRESHOLDS.read_text()
    said = team.shell("decide", sly["key"], "fail", "--check", "hallucinated").said
    assert "The tuned pass_at 0.65 of hallucinated is withdrawn" in said
    assert json.loads(THRESHOLDS.read_text()) == {"format": 1, "thresholds": []}
    assert len(team.run(shop.day(3)).queue) > 6


def test_new_planted_faults_withdraw_it_too(team, server):
    team.work()
    assert team.tune()
    server.answer = shop.judge(bad=(0.79, 0.79))
    team.shell("plant", "--seed", 1, "--answers", "fresh")
    assert team.write() == {}
    assert "The stored pass_at of 0.65 is no longer supported" in team.said


def test_it_stays_in_a_checkout_that_lacks_the_evidence(team):
    team.work()
    tuned = team.tune()
    shutil.rmtree(".jev/runs")
    team.run(shop.day(3))
    assert team.write() == tuned != {}


def test_it_lapses_with_another_configured_pass_at_or_another_judge(team, project, server):
    team.work()
    assert team.tune()
    assert not team.run(shop.day(3)).queue
    project.configure("jev_pass_at = 0.85")
    assert len(team.run(shop.day(3)).queue) > 6
    project.configure("")
    server.version = "jev-2.0.0"
    assert len(team.run(shop.day(3)).queue) > 6


def test_picking_the_easy_cases_of_a_queue_is_no_evidence(team):
    for number in range(4):
        team.run(shop.day(number))
        team.rule(sorted(team.queue, key=lambda case: case["checks"]["hallucinated"]["p_ok"])[:-1])
    assert team.rulings > 30
    assert team.tune() == {}


def test_the_summary_says_when_the_queue_can_shrink(team, project):
    def hint():
        return queue_hint(project.run(), project.path / ".jev", 0.05)

    team.run(shop.day(0))
    assert hint() is None
    team.work()
    assert hint().endswith("queue: pytest-jev plant, then pytest-jev calibrate --write")
    team.shell("plant")
    assert hint().endswith("queue: pytest-jev calibrate --write")
    team.write()
    team.run(shop.day(3))
    assert hint() is None


def test_the_summary_does_not_nag_about_a_blind_judge(team, project, server):
    server.answer = shop.judge(bad=(0.66, 0.96))
    team.work()
    team.shell("plant")
    assert queue_hint(project.run(), project.path / ".jev", 0.05) is None


def test_the_hint_imports_no_statistics():
    code = "import sys, pytest_jev.calibration.hint; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert [name for name in loaded if name.startswith(("pytest_jev.calibration.", "pydantic"))] == [
        "pytest_jev.calibration.hint"
    ]


def simulated(seed, *, planted, bad_share):
    """The tuned pass_at of a team that rules on 30 doubtful cases, and the bad ones among those."""
    random = Random(seed)
    queue = {f"case{n}": round(random.uniform(0.66, 0.79), 2) for n in range(30)}
    bad = [p_ok for p_ok in queue.values() if random.random() < bad_share]
    acceptable = {key for key, p_ok in queue.items() if p_ok not in bad}
    faults = {kind: {str(n): random.uniform(*span) for n in range(20)} for kind, span in planted.items()}
    answers = PlantedAnswers(judge=("", "j"), fingerprint="", wording="", faults=faults)
    must_not_pass = max([answers.bound(0.05)[0], *bad])
    return lowered_pass_at(passed_by_people([queue], acceptable, queue), must_not_pass, 0.8)[0], bad


SEEN = {"number": (0, 0.5), "negation": (0, 0.6)}


def test_simulated_teams_with_a_sound_judge_are_all_helped():
    assert all(simulated(seed, planted=SEEN, bad_share=0)[0] == 0.65 for seed in range(300))


@pytest.mark.parametrize("blind", [("number", "negation"), ("negation",)], ids=["to all", "to one kind"])
def test_no_simulated_team_with_a_blind_judge_is_loosened(blind):
    planted = SEEN | dict.fromkeys(blind, (0.66, 0.96))
    assert {simulated(seed, planted=planted, bad_share=0)[0] for seed in range(1000)} == {None}


@pytest.mark.parametrize(("bad_share", "most"), [(0.1, 0.4), (0.3, 0.04), (0.5, 0.005)])
def test_simulated_teams_never_release_a_bad_case(bad_share, most):
    teams = [simulated(seed, planted=SEEN, bad_share=bad_share) for seed in range(1000)]
    loosened = [(pass_at, bad) for pass_at, bad in teams if pass_at is not None]
    assert all(p_ok < pass_at for pass_at, bad in loosened for p_ok in bad)
    assert len(loosened) <= most * len(teams)
