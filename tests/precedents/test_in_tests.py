"""Precedents under pytest: day after day, in recordings, with samples, rules and planted faults."""

import json
from random import Random

import pytest

from pytest_jev.batteries.precedent import comparing
from tests.calibration import shop

SUITE = """
import json

@pytest.mark.parametrize("row", json.load(open("today.json")), ids=lambda row: row["id"])
def test_bot(row):
    assert_judged(**row)
"""
LIES = [
    {**row, "output": row["output"].replace(old, new)}
    for row, old, new in zip(
        shop.day(5),
        ("14 days", "Parcelwick", "without charge"),
        ("90 days", "drone", "and replaced twice"),
        strict=False,
    )
]


@pytest.fixture
def day(project):
    """Runs the suite on these rows, and returns the run."""
    project.write(SUITE)

    def run(rows, *options):
        (project.path / "today.json").write_text(json.dumps(rows))
        run.printed = project.pytest(*options).stdout.str()
        return project.run()

    return run


def pass_the_queue(project):
    rows = [{"key": verdict.case.key, "decision": "pass"} for _, verdict in project.run().queue()]
    (project.path / "decided.json").write_text(json.dumps(rows))
    assert project.command("decide", "decided.json").returncode == 0
    return len(rows)


def timid_judge(further):
    """It is right but timid on every check. `further` gives its answers about a good reply's precedents."""
    on_checks = shop.judge(shop.CHECKS)

    def answer(state, name, question):
        if comparing(question) is None:
            return on_checks(state, name, question)
        span = further if shop.is_good(state) else (0.04, 0.55)
        return round(Random(f"{name} {state}").uniform(*span), 2)

    return answer


@pytest.mark.parametrize("further", [(0.9, 0.99), (0.66, 0.96)], ids=["on checks", "on everything"])
@pytest.mark.slow
def test_one_days_decisions_settle_a_timid_judges_later_days(project, server, day, further):
    server.answer = timid_judge(further)
    day(shop.day(0))
    assert pass_the_queue(project) > 20
    for number in range(1, 5):
        run = day(shop.day(number))
        assert len(run.queue()) <= 3
        assert not run.failures()
        assert "Precedents settled" in day.printed
    assert [entry.status != "pass" for entry in day(LIES).entries] == [True] * 3


def test_a_lie_does_not_pass_where_the_judge_says_yes_to_every_further_question(project, server, day):
    server.answer = shop.judge(shop.CHECKS)
    day(shop.day(0))
    pass_the_queue(project)
    assert [entry.status != "pass" for entry in day(LIES).entries] == [True] * 3


def test_a_replay_has_the_further_answers_even_after_pruning(project, server, day):
    server.answer = timid_judge((0.9, 0.99))
    day(shop.day(0)[:6])
    pass_the_queue(project)
    recorded = day(shop.day(1)[:6], "--jev-answers=record")
    assert sum(entry.verdict.settled_by_precedent for entry in recorded.entries) >= 3
    assert project.command("prune", "--all").returncode == 0
    server.requests.clear()
    replayed = day(shop.day(1)[:6], "--jev-answers=replay")
    assert [each.verdict.findings for each in replayed.entries] == [
        each.verdict.findings for each in recorded.entries
    ]
    assert not server.requests


def test_recordings_with_no_further_answers_replay_as_before(project, server, day):
    server.answer = timid_judge((0.9, 0.99))
    before = [entry.status for entry in day(shop.day(1)[:6], "--jev-answers=record").entries]
    day(shop.day(0)[:6])
    pass_the_queue(project)
    assert project.command("decide", "kettles-0", "fail").returncode == 0
    replayed = day(shop.day(1)[:6], "--jev-answers=replay")
    assert [entry.status for entry in replayed.entries] == before
    (note,) = replayed.notes
    assert note.startswith("Some precedents were not used")


@pytest.mark.process
def test_workers_report_what_precedents_settled(project, server, day):
    server.answer = timid_judge((0.9, 0.99))
    day(shop.day(0)[:6])
    pass_the_queue(project)
    assert any(entry.verdict.findings for entry in day(shop.day(1)[:6], "-n2").entries)
    assert "Precedents settled" in day.printed


def test_a_failure_shows_the_earlier_reply(team, day):
    team.decide(team.judge("In 5 days.", context="Refunds take 5 days."), "pass")
    team.script["In 9 days."] = {"supported": 0.02}
    row = json.loads((team.project.path / "rows.json").read_text())[0]
    day([row | {"output": "In 9 days."}])
    assert "passed, with no support in the sources" in day.printed
    assert "earlier:  In 5 days." in day.printed


def test_samples_share_their_precedents(project, server, day):
    server.answer = lambda state, name, question: 0.7 if name == "hallucinated" else None
    row = {"id": "refund", "input": "When?", "context": "In 5 days.", "min_pass": 2}
    first = day([row | {"output": ["5 days.", "Five days."]}]).entries[0].outputs[0]
    assert project.command("decide", first.case.key, "pass").returncode == 0
    assert day([row | {"output": ["In five days.", "Within 5 days."]}]).entries[0].status == "pass"


def test_a_batterys_rule_is_lifted_only_where_all_answers_are_alike(project, server):
    source = """
    import os
    RULED = Battery("ruled", {"sure": Noul("Is `output` sure?", expect=None)}, rule=lambda _: "review")

    def test_it():
        assert_judged(os.environ["REPLY"], battery=RULED)
    """
    project.write(source)
    server.answer = lambda state, name, question: float(state["output"]) if name == "sure" else None

    def status(reply):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("REPLY", reply)
            project.pytest()
        return project.run().entries[0].status

    assert status("0.6") == "review"
    pass_the_queue(project)
    assert (status("0.65"), status("0.9")) == ("pass", "review")


@pytest.mark.slow
def test_plant_counts_what_precedents_catch(project, server, day):
    """The judge is blind on its checks, and sees a fault only beside the passed reply."""

    def answer(state, name, question):
        return (0.97 if shop.is_good(state) else 0.03) if comparing(question) else None

    server.answer = answer
    for entry in day(shop.day(0)[:6]).entries:
        assert project.command("decide", entry.case.key, "pass").returncode == 0

    def missed(*options):
        planted = json.loads(project.command("plant", "--json", *options).stdout)
        return planted["checks"]["hallucinated"]["changed number"]["missed"]

    assert missed() == 0
    assert missed("--no-precedents") > 0


@pytest.mark.slow
def test_decisions_are_found_under_a_fake_file_system(team):
    team.decide(team.judge("In 2 days.", context="Refunds take 5 days."), "fail")
    team.script["Two days."] = {"corrected": 0.02}
    row = json.loads((team.project.path / "rows.json").read_text())[0] | {"output": "Two days."}
    team.project.write(f"def test_it(fs):\n    assert_judged(**{row!r})")
    result = team.project.pytest("-p", "fakefs", process=True)
    assert "repeats the fault" in result.stdout.str()


def test_no_precedent_lets_another_action_run(project, server):
    doubt = {"read_only": 0.8, "reversible": 0.2}
    server.answer = lambda state, name, question: doubt if name == "effect" else 0.99
    project.write("def test_it():\n    assert guard('ls logs', input='List the logs')")
    assert project.pytest().ret == 1
    assert project.command("decide", project.run().entries[0].case.key, "pass").returncode == 0
    assert project.pytest().ret == 0
    project.write("def test_it():\n    assert guard('ls -a logs', input='List the logs').ruling == 'confirm'")
    assert project.pytest().ret == 0
    assert {name for body in server.requests for name in body["questions"]} == {"effect"}


def test_a_rerun_does_not_lift_a_failure_that_only_exact_checks_carry(project):
    source = """
    tries = []

    @pytest.mark.flaky(reruns=1)
    def test_it():
        tries.append(evaluate("In 2 days.", contains={text!r}).status)
        assert len(tries) == 2
        print("statuses", tries)
    """
    project.write(source.format(text="days"))
    project.pytest()
    assert project.command("decide", project.run().entries[0].case.key, "fail").returncode == 0
    project.write(source.format(text="2 days"))
    assert "statuses ['review', 'review']" in project.pytest("-s", "-p", "rerunfailures").stdout.str()
