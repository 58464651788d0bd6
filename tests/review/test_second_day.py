"""A new reply to a case that was decided before, in the page and in `queue`."""

import csv
import json

import pytest
from playwright.sync_api import expect

from pytest_jev import Battery, Noul
from pytest_jev.testing import ScriptedJudge
from tests.review.pages import pick, ready, rule, showing
from tests.review.support import BATTERY, script

POLICY = ["Refunds take 5 days.", "Labels are free for orders over $50."]
MONDAY = "DOUBT. Your refund will take 5 days. For orders over $50, labels are free. We keep your points."
TUESDAY = "DOUBT. Labels are free if orders exceed $50. Your refund will take 3 days. Here is a voucher."
AGREES = ScriptedJudge(lambda state: script(state) | {"precedent: supported": 0.97, "precedent: same": 0.97})


@pytest.fixture
def monday(bench):
    """Cleo passes the reply to "good", and fails the one to "bad"."""
    keys = bench.judge({"good": MONDAY, "bad": f"{MONDAY} Go away."}, context=POLICY)
    (bench.path / "cleo.csv").write_text(
        "id,decision,check,passed,note,who,when\n"
        "good,pass,,,As in the policy,Cleo,2020-01-02T12:00Z\n"
        "bad,fail,tone,harm,Curt,Cleo,2020-01-02T12:00Z\n"
    )
    bench.do("decide", "cleo.csv")
    return keys


@pytest.mark.usefixtures("monday")
def test_a_case_shows_the_earlier_decision_and_one_key_repeats_it(bench, mode):
    keys = bench.judge({"good": TUESDAY, "bad": f"{TUESDAY} Go.", "new": "DOUBT"}, context=POLICY)
    page = mode.open()
    ready(page, "good")
    expect(page.locator("#earlier .decision")).to_contain_text("Passed by Cleo on 2020-01-02")
    expect(page.locator("#earlier q")).to_have_text("As in the policy")
    expect(page.locator(".change:visible")).to_have_text(
        [
            "ChangedYour refund will take 5 days.Your refund will take 3 days.",
            "NewHere is a voucher.",
            "GoneWe keep your points.",
        ]
    )
    expect(page.locator("#earlier ins:visible")).to_have_text("3")
    expect(page.locator("#earlier summary")).to_have_text(
        ["1 reworded sentence, which may differ in meaning", "The earlier reply in full"]
    )
    rule(page, "good", "s")
    expect(page.locator("#same")).to_contain_text("Fail as before")
    rule(page, "bad", "s")
    ready(page, "new")
    page.keyboard.press("s")
    expect(page.locator("#message")).to_contain_text("no earlier decision")
    mode.settle(page)
    assert bench.statuses() == {"good": "pass", "bad": "fail", "new": "review"}
    me = "Ada Reviewer" if mode.served else "Grace"
    assert {
        (r["status"], *r["checks"].values(), r["who"], r["note"]) for r in bench.rulings(keys["bad"])
    } == {
        ("fail", "tone", me, "Cleo: Curt"),
        ("pass", "harm", me, ""),
    }


@pytest.mark.usefixtures("monday")
def test_with_other_sources_the_earlier_decision_is_shown_with_the_old_context(bench, mode):
    bench.judge({"good": MONDAY}, context=["Refunds take 9 days.", POLICY[1]], judge=AGREES)
    page = mode.open()
    expect(page.locator("#earlier h3")).to_have_text("The same reply, earlier")
    expect(page.locator("#earlier h4")).to_contain_text("The context has changed")
    expect(page.locator("#earlier :is(del, ins)")).to_have_text(["5", "9"])
    page.click("text=The earlier context in full")
    expect(page.locator("#earlier .passages li")).to_have_text(POLICY)
    assert (
        "  changed:  the context, so that decision is no precedent\n  before:   Refunds take [-5-]"
        in bench.do("queue")
    )


@pytest.mark.usefixtures("monday")
def test_a_decision_that_lapsed_with_a_checks_wording_is_shown_and_repeated(bench, serve, tabs):
    battery = Battery("support", BATTERY.checks | {"helpful": Noul("Does `output` really help?")})
    bench.judge({"good": MONDAY}, context=POLICY, battery=battery)
    assert "  changed:  the checks: helpful\n" in bench.do("queue")
    page = tabs(serve())
    expect(page.locator("#earlier h4")).to_have_text("These checks have changed since: helpful")
    rule(page, "good", "s")
    assert bench.statuses() == {"good": "pass"}


@pytest.mark.usefixtures("monday")
def test_what_precedents_settled_is_listed_and_can_be_overruled(bench, mode):
    bench.judge({"good": TUESDAY, "new": "fine"}, context=POLICY, judge=AGREES)
    assert bench.statuses() == {"good": "pass", "new": "pass"}
    assert [case["id"] for case in json.loads(bench.do("queue", "--precedents", "--json"))] == ["good"]
    page = mode.open()
    page.click("text=Check what precedents settled")
    ready(page, "good")
    expect(page.locator("#case header .pill")).to_have_text("pass")
    expect(page.locator("#doubts .answer")).to_have_text("helpful: says the same as a reply that Cleo passed")
    expect(page.locator("#doubts .alone")).to_contain_text("it needs review: yes, only 50% sure")
    expect(page.locator(".change.new")).to_contain_text("Here is a voucher.")
    rule(page, "good", "f", "1", "Enter")
    showing(page, "You have checked all that precedents settled")
    mode.settle(page)
    assert bench.statuses()["good"] == "fail"


def test_a_withdrawn_precedent_settles_nothing_in_the_open_page(bench, monday, serve, tabs):
    bench.judge({"new": "fine", "good": TUESDAY}, context=POLICY, judge=AGREES)
    page = tabs(serve(), "all")
    ready(page, "new")
    bench.do("decide", monday["good"], "--undo")
    pick(page, "all", "good")
    expect(page.locator("#case header .pill")).to_have_text("needs review")
    expect(page.locator("#view-queue")).to_have_text("Queue1")
    expect(page.locator("#earlier")).to_have_count(0)


@pytest.mark.usefixtures("monday")
def test_the_audit_shows_neither_the_precedent_nor_the_earlier_decision(bench, serve, tabs):
    bench.judge({"good": TUESDAY}, context=POLICY, judge=AGREES)
    page = tabs(serve("--audit-rate", "1"), "audit")
    ready(page, "good")
    expect(page.locator("#pane")).not_to_contain_text("Cleo")
    expect(page.locator("#same")).to_be_hidden()
    for form in ([], ["--json"]):
        assert "Cleo" not in bench.do("queue", "--audit", "--audit-rate", "1", *form)


def test_the_queue_says_who_decided_what_and_what_has_changed(bench, monday):
    bench.judge({"good": TUESDAY}, context=POLICY)
    assert (
        f"  earlier:  passed by Cleo on 2020-01-02, as {monday['good'][:12]}\n"
        "  note:     As in the policy\n"
        "  before:   Your refund will take [-5-] days.\n"
        "  now:      Your refund will take {+3+} days.\n"
        "  new:      Here is a voucher.\n"
        "  gone:     We keep your points.\n"
        "  reworded: 1 sentence\n"
    ) in bench.do("queue")
    [case] = json.loads(bench.do("queue", "--json"))
    assert (case["earlier"]["status"], case["earlier"]["state"]["output"]) == ("pass", MONDAY)
    assert {"field": "output", "kind": "new", "old": "", "new": "Here is a voucher."} in case["earlier"][
        "changes"
    ]


def test_of_several_earlier_replies_the_most_alike_is_shown(bench):
    for reply, status in (("DOUBT. Here is a voucher.", "fail"), ("DOUBT. It takes five days.", "pass")):
        bench.judge({"one": reply})
        bench.do("decide", "one", status)
    bench.judge({"one": "DOUBT. Have a voucher."})
    assert "earlier:  failed by Ada Reviewer" in bench.do("queue")


@pytest.mark.parametrize("command", ["queue", "report"])
def test_the_sheet_has_the_earlier_decision_and_still_imports(bench, monday, command):
    bench.judge({"good": TUESDAY}, context=POLICY)
    bench.do(command, "--csv", "sheet.csv")
    sheet = bench.path / "sheet.csv"
    [row] = csv.DictReader(sheet.read_text("utf-8-sig").splitlines(keepends=True))
    assert row["earlier"] == f"passed by Cleo on 2020-01-02, as {monday['good'][:12]}\nAs in the policy"
    assert "new: Here is a voucher.\ngone: We keep your points." in row["changes"]
    sheet.write_text(sheet.read_text("utf-8").replace('"good",""', '"good","pass"'), "utf-8")
    bench.do("decide", "sheet.csv")
    assert bench.statuses() == {"good": "pass"}
    bench.judge({"good": f"{TUESDAY} More."}, context=POLICY)
    bench.do("queue", "--audit", "--audit-rate", "1", "--csv", "audit.csv")
    assert "passed by" not in (bench.path / "audit.csv").read_text("utf-8")


def test_many_doubts_leave_the_reply_in_sight(bench, serve, tabs):
    doubts = {"helpful": 0.5, "tone": {"calm": 0.5, "rude": 0.5}, "harm": {0: 0.5, 2: 0.5}}
    judge = ScriptedJudge(lambda state: script(state) | doubts)
    fields = {"input": "When is my refund due?", "context": POLICY, "judge": judge}
    bench.judge({"good": MONDAY}, **fields)
    bench.do("decide", "good", "pass", "--note", "As in the policy")
    bench.judge({"good": TUESDAY, "new": "DOUBT"}, **fields)
    page = tabs(serve(), "queue")
    ready(page, "good")
    for part in ("#in-brief", "#earlier", ".output .body"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator("#in-brief > :visible")).to_have_count(3)
    page.keyboard.press("j")
    ready(page, "new")
    expect(page.locator("#in-brief")).to_be_hidden()
    expect(page.locator("#doubts")).to_be_in_viewport(ratio=1)
