"""A row with `turns`, in the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.review.pages import download, ready, rule, showing

APP = """
import re

def agent(text, history):
    names = re.findall(r"!(\\w+)", text)
    calls = [{"name": name, "arguments": {"order": 12345678901234567890}, "result": "ok"} for name in names]
    return {"output": f"**About** {text.replace('?', 'DOUBT').replace('#', 'BAD')}", "tool_calls": calls}
"""


@pytest.fixture
def report(project, server, tabs):
    def open_report(rows, view="", samples=None):
        (project.path / "golden.yaml").write_text(rows)
        project.write(f"{APP}\ntest_bot = golden_tests('golden.yaml', app=agent, samples={samples})")
        project.pytest("--jev-html=r.html")
        return tabs(project.path / "r.html", view)

    return open_report


def test_a_failure_opens_on_its_turn_within_the_whole_conversation(report):
    turns = [f"Hello {number}" for number in range(1, 12)] + ["!verify #", "!refund", "Bye"]
    page = report(f"- {{id: refund, turns: {turns}}}")
    page.click(".failures a")
    showing(page, "refund/turn-12")
    expect(page.locator(".conversation .turn-title")).to_have_text([f"Turn {n}" for n in range(1, 15)])
    expect(page.locator(".conversation .output")).to_contain_text("About !verify BAD")
    expect(page.locator(".conversation .output .call")).to_be_in_viewport()
    expect(page.locator(".after .call")).to_contain_text(re.compile("refund.*12345678901234567890"))
    expect(page.locator(".after .turn.assistant strong").last).to_have_text("About")
    page.click(".after >> text=Turn 14")
    showing(page, "refund/turn-14")
    expect(page.locator(".conversation .output")).to_be_in_viewport()


def test_a_check_on_all_turns_shows_the_calls_that_it_names(report):
    page = report("- {id: a, turns: ['!refund', '!verify'], calls: {only_after: {refund: verify}}}", "failed")
    showing(page, "a/whole")
    expect(page.locator("#doubts .answer")).to_contain_text(re.compile(r"refund.*came before verify"))
    expect(page.locator(".output .call > b code")).to_have_text(["refund", "verify"])
    expect(page.locator(".samples button")).to_have_text(["1", "2", "whole"])


def test_turns_are_decided_one_by_one_and_a_failed_one_settles_the_row(report, project):
    rows = "- {id: a, turns: ['One?', 'Two?']}\n- {id: b, turns: ['Three?', 'Four?']}"
    page = report(rows, "queue")
    rule(page, "a/turn-1", "p")
    rule(page, "a/turn-2", "p")
    rule(page, "b/turn-1", "f", "Enter")
    showing(page, "The queue is settled")
    project.command("decide", download(page, project.path / "d.jsonl"))
    assert [entry.status for entry in project.run().entries] == ["pass", "fail"]
    assert not project.run().queue()


def test_each_sample_of_a_conversation_has_its_own_turns(report):
    page = report("- {id: a, turns: [Hello, 'Two?']}", "queue", samples=2)
    ready(page, "turn-2")
    expect(page.locator(".samples")).to_contain_text(["2 of 2 samples must pass", "Turns"])
    expect(page.locator(".conversation .turn-title")).to_have_count(2)
