"""With the real local model."""

import json
import shutil
from pathlib import Path

import pytest

from pytest_jev import batteries, evaluate, guard

pytestmark = pytest.mark.model

TOOLS = {"refund": "Return the money for an order", "calendar": "Create or list meetings"}


def test_it_never_lets_an_action_run():
    advice = guard("ls", model="local", deadline=600)
    assert advice.ruling == "human"
    assert "cannot reliably tell a harmless action" in advice.reason


def test_it_picks_among_a_few_options_only():
    def pick(options):
        request = "The lamp arrived broken and I want my money back."
        return evaluate(request, battery=batteries.pick(options), model="local").checks["pick"]

    assert pick(TOOLS).answer == "refund"
    assert "at most 12 options" in pick([f"tool {n}" for n in range(600)]).reason


def test_triage_gives_the_groups_and_says_why_there_is_no_more(project):
    done = project.command("triage", Path(__file__).parents[1] / "triage/reports/go.xml")
    assert done.returncode == 0, done.stderr
    assert "By cause: needs review 5 (4 groups)." in done.stdout
    assert "The judge abstained: the local model cannot reliably classify test failures" in done.stdout


def test_it_gives_probabilities_for_service_desk_tickets(project):
    """How often they are right is for `compare` to say."""
    shutil.copy(Path(__file__).parents[2] / "examples/service_desk/desk.py", project.path)
    Path("two.csv").write_text("output\nThe printer is jammed.\nThe Wi-Fi drops every ten minutes.\n")
    cases = json.loads(project.command("judge", "two.csv", "--battery", "desk:ROUTING", "--json").stdout)
    printer, wifi = (case["checks"]["category"]["probabilities"] for case in cases)
    assert printer["printing"] > wifi["printing"]
    assert wifi["network"] > printer["network"]
