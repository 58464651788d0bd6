"""The served page and the HTML file, in Chromium."""

import json
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pytest_jev import Battery, Choice, Noul
from pytest_jev.batteries.triage import TRIAGE
from pytest_jev.core.answers import JudgeId, yes_no
from pytest_jev.core.run import Run
from pytest_jev.reports import page_data
from pytest_jev.store.runs import RunWriter, load_runs
from pytest_jev.testing import ScriptedJudge
from tests.review.pages import download, pick, rule, showing
from tests.review.support import HOSTILE


class Mode:
    """Opens the last run, served or as a file. After `settle`, the page's rulings are in the store."""

    def __init__(self, served, bench, serve, tabs):
        self.served, self._bench, self._serve, self._tabs = served, bench, serve, tabs

    def open(self, *args):
        if not self.served:
            self._bench.do("report", "--html", "r.html", *args)
        self.address = self._serve(*args) if self.served else self._bench.path / "r.html"
        return self._tabs(self.address)

    def settle(self, page):
        if not self.served:
            self._bench.do("decide", download(page, self._bench.path / "d.jsonl"))


@pytest.fixture(params=["served", "file"])
def mode(request, bench, serve, tabs):
    return Mode(request.param == "served", bench, serve, tabs)


def test_keys_rule_through_the_queue_and_store_just_what_was_said(bench, mode):
    keys = bench.judge({name: f"DOUBT {name}" for name in ("one", "two", "three", "four")})
    page = mode.open()
    showing(page, "one")
    page.fill("#note", "pf is fine")
    rule(page, "one", "Escape", "p")
    rule(page, "two", "f", "Escape", "f", "Enter")
    rule(page, "three", "f", "1", "2", "1", "Enter")
    expect(page.locator("#progress")).to_contain_text("3 of 4 settled")
    rule(page, "four", "f", "3", "Shift+Enter")
    showing(page, "The queue is settled")
    mode.settle(page)
    assert {name: bench.ruled(key) for name, key in keys.items()} == {
        "one": {"helpful": "pass", "tone": "pass", "harm": "pass"},
        "two": {"*": "fail"},
        "three": {"tone": "fail"},
        "four": {"harm": "fail", "helpful": "pass", "tone": "pass"},
    }
    who = "Ada Reviewer" if mode.served else "Grace"
    assert {(r["note"], r["who"], r["chosen"]) for r in bench.rulings(keys["one"])} == {
        ("pf is fine", who, "queue")
    }


def test_a_changed_mind_and_undo_come_out_the_same_in_the_page_and_the_store(bench, mode):
    keys = bench.judge({"one": "DOUBT 1", "two": "DOUBT 2"})
    bench.do("decide", "two", "fail", "--check", "tone", "--note", "rude")
    before = bench.files()
    page = mode.open()
    pick(page, "all", "two")
    rule(page, "two", "p")
    expect(page.locator("#case .pill").first).to_have_text("pass")
    page.keyboard.press("u")
    expect(page.locator("#message")).to_contain_text("Undone")
    expect(page.locator(".ruling")).to_contain_text("Ruled fail by Ada Reviewer")
    assert bench.files() == before
    rule(page, "two", "f", "2", "3", "Enter")
    pick(page, "all", "one")
    rule(page, "one", "p")
    rule(page, "one", "f", "1", "Enter")
    expect(page.locator(".check .pill")).to_have_text(["ruled fail", "ruled pass", "ruled pass", "reported"])
    mode.settle(page)
    assert bench.ruled(keys["one"]) == {"helpful": "fail", "tone": "pass", "harm": "pass"}
    assert bench.ruled(keys["two"]) == {"tone": "pass", "harm": "fail"}


def test_a_double_click_or_a_held_key_rules_on_one_case(bench, tabs):
    bench.judge({name: f"DOUBT {name}" for name in ("one", "two", "three")})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html")
    page.dblclick("#pass")
    showing(page, "two")
    for _ in range(3):
        page.keyboard.down("p")
    page.keyboard.up("p")
    page.focus("#by-check")
    page.keyboard.press("p")
    expect(page.locator("#progress")).to_contain_text("2 of 3 settled")


def test_two_tabs_lose_nothing(bench, mode, tabs):
    bench.judge({"one": "DOUBT 1", "two": "DOUBT 2"})
    first, second = mode.open(), tabs(mode.address)
    expect(second.locator("#pass")).to_be_enabled()
    rule(first, "one", "f", "2", "Enter")
    second.keyboard.press("p")
    expect(second.locator("#message")).to_contain_text("ruled on elsewhere")
    expect(second.locator(".ruling")).to_contain_text("Ruled fail")
    second.keyboard.press("n")
    rule(second, "two", "p")
    first.reload()
    mode.settle(first)
    assert bench.statuses() == {"one": "fail", "two": "pass"}


def test_the_audit_hides_the_judge_until_the_case_is_ruled_on(bench, mode):
    key = bench.judge({"one": "BAD"})["one"]
    page = mode.open("--audit-rate", "1")
    pick(page, "audit", "one")
    expect(page.locator(".check")).to_have_count(4)
    expect(page.locator("#cases .meter, #list .fail, #case .fail, #case .pass, .option small")).to_have_count(
        0
    )
    rule(page, "one", "p")
    page.click(".row")
    expect(page.locator(".p").first).to_have_text("0.02")
    mode.settle(page)
    assert {(r["chosen"], r["audit_rate"]) for r in bench.rulings(key)} == {("audit", 1)}


def test_an_option_is_picked_as_the_label(bench, mode):
    judge = ScriptedJudge(flaky=0.5, cause={"env": 0.4, "data": 0.3, "product": 0.3}, urgency=1)
    keys = bench.judge({"crash": ("ConnectionError", {"battery": TRIAGE, "judge": judge}), "reply": "DOUBT"})
    page = mode.open()
    showing(page, "crash")
    expect(page.locator("#pass")).to_be_disabled()
    page.click("[name='cause=data']")
    rule(page, "crash", "p")
    showing(page, "reply")
    page.click("[name='harm=2']")
    page.keyboard.press("Enter")
    showing(page, "settled")
    mode.settle(page)
    assert bench.statuses() == {"crash": "pass", "reply": "fail"}
    assert [r["label"] for key in keys.values() for r in bench.rulings(key) if r["label"]] == ["data", 2]


def test_a_case_in_which_nothing_decides_does_not_wait_but_can_be_labelled(bench, mode):
    battery = Battery("notes", {"long": Noul("Is `output` long?", expect=None)})
    key = bench.judge({"note": "Hello"}, battery=battery, judge=ScriptedJudge(long=0.5))["note"]
    page = mode.open("--audit-rate", "1")
    expect(page.locator("#view-queue span")).to_have_text("0")
    pick(page, "all", "note")
    expect(page.locator("#case header .pill")).to_have_text("reported")
    expect(page.locator("#fail")).to_be_disabled()
    pick(page, "audit", "note")
    page.click("[name='long=no']")
    rule(page, "note", "p")
    mode.settle(page)
    assert [(r["label"], r["chosen"]) for r in bench.rulings(key)] == [(False, "audit")]


def test_search_and_filters_narrow_the_list_and_hostile_text_stays_text(bench, mode, tabs):
    cases = {f"{n}{text}": (f"{text} DOUBT", {"tags": text}) for n, text in enumerate(HOSTILE)}
    bench.judge(cases | {"deep": ("DOUBT", {"context": ["x" * 500 + ' A "Needle" <b>'], "tags": "billing"})})
    requests = []
    tabs.context.on("request", lambda request: requests.append(request.url))
    page = mode.open()
    for text in HOSTILE:
        expect(page.locator(".output .prose")).to_contain_text(text.split()[-1].replace("\u202e", "\\u202e"))
        page.keyboard.press("j")
    assert "pytest-jev" in page.title()
    assert page.locator("img").count() == 0
    assert all(url.startswith(mode.address if mode.served else "file:") for url in requests)
    page.fill("#search", 'a "needle" <B')
    expect(page.locator(".row b")).to_have_text(["deep"])
    page.fill("#search", "")
    expect(page.locator(".row")).to_have_count(len(HOSTILE) + 1)
    page.select_option("#by-tag", "billing")
    expect(page.locator(".row b")).to_have_text(["deep"])
    page.select_option("#by-check", "tone")
    expect(page.locator(".row")).to_have_count(0)


def test_everything_about_a_case_is_shown(bench, mode):
    call = {"id": "x", "name": "refund", "arguments": {"order": 12345678901234567890}}
    chat = [
        {"role": "user", "content": "Refund me"},
        {"role": "assistant", "content": "", "tool_calls": [call]},
    ]
    rich = ("It is done. It takes a day. DOUBT", {"input": chat, "context": ["first", "second"]})
    samples = (["ok", "DOUBT 1", "DOUBT 2"], {"min_pass": 2})
    bench.judge({"rich": rich, "mute": "MUTE", "down": "DOWN", "blank": "", "many": samples})
    entries, writer = load_runs(bench.store).entries, RunWriter(bench.store, Run())
    verdict = entries[0].verdict
    first = replace(verdict.checks["helpful"], judge=JudgeId("small", "local"), raw_answer=yes_no(0.33))
    verdict.checks["helpful"].first, verdict.checks["helpful"].where = first, "It takes a day."
    verdict.not_checked = ("correct",)
    for entry in entries:
        writer.add(entry)
    writer.close()
    page = mode.open("--max-review", "0")
    expect(page.locator("mark")).to_have_text("It takes a day.")
    expect(page.locator(".passages li")).to_have_text(["first", "second"])
    for text in (
        "12345678901234567890",
        "after small: 0.33",
        "Not checked, as its field was not passed: correct",
    ):
        expect(page.locator("#case")).to_contain_text(text)
    track, knob = (page.locator(part).first.bounding_box() for part in (".track", ".knob.review"))
    assert knob["x"] + knob["width"] / 2 == pytest.approx(track["x"] + track["width"] * 0.5, abs=1)
    for name, text in {
        "mute": "the script abstains",
        "down": "the judge is down",
        "blank": "A blank output",
    }.items():
        pick(page, "all", name)
        expect(page.locator("#case")).to_contain_text(text)
        expect(page.locator("#pass")).to_be_enabled(enabled=name == "mute")
    pick(page, "queue", "many/2")
    expect(page.locator(".samples")).to_contain_text("2 of 3 samples must pass")
    rule(page, "many/2", "p")
    expect(page.locator("#progress")).to_contain_text("2 of 4 settled")
    page.click("#view-summary")
    expect(page.locator("#summary .gates")).to_contain_text("at most 0")


def test_a_ruling_that_could_not_be_stored_is_not_shown_as_stored(bench, serve, tabs):
    key = bench.judge({"one": "DOUBT"})["one"]
    page = tabs(serve())
    bench.file(key).parent.parent.mkdir()
    bench.file(key).parent.touch()
    page.click("#pass")
    expect(page.locator("#message")).to_contain_text("Nothing was stored. Cannot write")
    serve.process.kill()
    serve.process.wait()
    page.click("#pass")
    expect(page.locator("#message")).to_contain_text("The server does not answer")
    expect(page.locator("#progress")).to_contain_text("0 of 1 settled")


def test_undo_spares_a_later_ruling_and_a_reload_shows_the_next_run(bench, serve, tabs):
    bench.judge({"one": "DOUBT"})
    page = tabs(serve())
    rule(page, "one", "p")
    showing(page, "settled")
    bench.do("decide", "one", "fail")
    page.keyboard.press("u")
    expect(page.locator("#message")).to_contain_text("Not undone")
    assert bench.statuses() == {"one": "fail"}
    bench.judge({"newer": "DOUBT again"})
    page.reload()
    showing(page, "newer")


def test_the_download_imports_with_no_run_and_only_if_its_text_is_intact(bench, tabs):
    battery = Battery("digits", {"stars": Choice("How many stars has `output`?", ["2", "1"], allow="2")})
    case = {"2": 1.0, "1": "</script>\u2028\r\n", "big": 2**70}
    arguments = {"battery": battery, "judge": ScriptedJudge(stars={"1": 0.5, "2": 0.5})}
    bench.judge({"one": case}, **arguments)
    bench.do("report", "--html", "r.html")
    shutil.rmtree(bench.store)
    page = tabs(bench.path / "r.html")
    rule(page, "one", "p")
    path = download(page, bench.path / "d.jsonl")
    row = json.loads(path.read_text("utf-8"))
    changes = {
        "does not hash": {"state_json": row["state_json"].replace("1.0", "1")},
        "is damaged": {"checks_json": ["{}"]},
        "Upgrade": {"format": 2},
    }
    for message, change in changes.items():
        (bench.path / "bad.jsonl").write_text(json.dumps(row | change))
        assert message in bench.refused("decide", "bad.jsonl")
    assert "Stored 1 decision" in bench.do("decide", path)
    assert "1 already stored" in bench.do("decide", path)
    bench.judge({"one": case}, **arguments)
    assert bench.statuses() == {"one": "pass"}


def test_a_huge_report_keeps_the_queue_says_what_it_left_out_and_draws_few_rows(bench, tabs, monkeypatch):
    monkeypatch.setattr(page_data, "TEXT_BUDGET", 5_000)
    bench.judge({f"case{n}": f"{n} {'x' * 1000}" for n in range(500)} | {"last": "DOUBT"})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html")
    rule(page, "last", "p")
    expect(page.locator("#view-audit")).to_have_text("Audit4")
    page.click("#view-all")
    expect(page.locator("#case")).to_contain_text("The text is left out")
    expect(page.locator("#pass")).to_be_disabled()
    assert page.locator(".row").count() < 40
    page.keyboard.press("k")
    expect(page.locator(".row[aria-selected=true]")).to_contain_text("last")
    expect(page.locator("#summary")).to_contain_text("leaves out the text of 496 cases")


def test_light_dark_and_narrow(bench, tabs):
    bench.judge({"x" * 300: ("DOUBT " + "y" * 300, {"input": "Why?", "context": ["z"]})})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html")
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")
    page.click("#theme")
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
