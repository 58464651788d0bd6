"""The served page and the HTML file, in a browser."""

import json
import os
import re
import shutil
import signal
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from pytest_jev import Battery, Choice, Noul
from pytest_jev.batteries.triage import TRIAGE
from pytest_jev.core.answers import JudgeId, yes_no
from pytest_jev.core.run import Run
from pytest_jev.reports import page_text
from pytest_jev.store.runs import RunWriter, load_runs
from pytest_jev.testing import ScriptedJudge
from tests.review.pages import download, follow_link, pick, ready, rule, showing
from tests.review.replies import judge_replies
from tests.review.support import BATTERY, HOSTILE

needs_chromium = pytest.mark.skipif(
    os.environ.get("JEV_BROWSER") == "firefox",
    reason="In a stock Firefox, Playwright can neither emulate a dark system nor forward a request.",
)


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
    expect(page.locator(".decision")).to_contain_text("Failed by Ada Reviewer")
    assert bench.files() == before
    rule(page, "two", "f", "2", "3", "Enter")
    pick(page, "all", "one")
    rule(page, "one", "p")
    rule(page, "one", "f", "1", "Enter")
    expect(page.locator(".check .pill")).to_have_text(
        ["decided fail", "decided pass", "decided pass", "reported"]
    )
    mode.settle(page)
    assert bench.ruled(keys["one"]) == {"helpful": "fail", "tone": "pass", "harm": "pass"}
    assert bench.ruled(keys["two"]) == {"tone": "pass", "harm": "fail"}


def test_a_double_click_or_a_held_key_rules_on_one_case(bench, tabs):
    bench.judge({name: f"DOUBT {name}" for name in ("one", "two", "three")})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    page.dblclick("#pass")
    ready(page, "two")
    for _ in range(3):
        page.keyboard.down("p")
    page.keyboard.up("p")
    page.focus("#by-check")
    page.keyboard.press("p")
    expect(page.locator("#progress")).to_contain_text("2 of 3 settled")


def test_two_tabs_lose_nothing(bench, mode, tabs):
    bench.judge({"one": "DOUBT 1", "two": "DOUBT 2"})
    first, second = mode.open(), tabs(mode.address, "queue")
    expect(second.locator("#pass")).to_be_enabled()
    rule(first, "one", "f", "2", "Enter")
    second.keyboard.press("p")
    expect(second.locator("#message")).to_contain_text("decided elsewhere")
    expect(second.locator(".decision")).to_contain_text("Failed by")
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
    expect(page.locator(".decision")).to_be_visible()
    expect(page.locator(".answer")).to_have_count(0)
    page.click("text=See the judge's answers")
    expect(page.locator(".answer").first).to_have_text("helpful: no, 98% sure")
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
    ready(page, "reply")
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
    page.click("[name='long=false']")
    rule(page, "note", "p")
    mode.settle(page)
    assert [(r["label"], r["chosen"]) for r in bench.rulings(key)] == [(False, "audit")]


def test_search_and_filters_narrow_the_list_and_hostile_text_stays_text(bench, mode, tabs):
    cases = {f"{n}{text}": (f"{text} DOUBT", {"tags": text}) for n, text in enumerate(HOSTILE)}
    bench.judge(cases | {"deep": ("DOUBT", {"context": ["x" * 500 + ' A "Needle" <b>'], "tags": "billing"})})
    requests = []
    tabs.context.on("request", lambda request: requests.append(request.url))
    page = mode.open()
    showing(page, "0")
    assert page.locator("#case script").count() == 0
    for text in HOSTILE:
        expect(page.locator(".output .body")).to_contain_text(text.split()[-1].replace("\u202e", "\\u202e"))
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
    expect(page.locator("mark.doubted")).to_have_text("It takes a day.")
    expect(page.locator(".passages li")).to_have_text(["first", "second"])
    for text in (
        "12345678901234567890",
        "after small said: no, only 67% sure",
        "Not checked, as the field that it needs was not given: correct",
    ):
        expect(page.locator("#case")).to_contain_text(text)
    track, knob = (page.locator(part).first.bounding_box() for part in (".track", ".knob.review"))
    assert knob["x"] + knob["width"] / 2 == pytest.approx(track["x"] + track["width"] * 0.5, abs=1)
    for name, text in {
        "mute": "the script abstains",
        "down": "the judge is down",
        "blank": "because the output is blank",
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


def test_a_ruling_that_could_not_be_stored_is_not_shown_as_stored(bench, serve_process, tabs):
    key = bench.judge({"one": "DOUBT"})["one"]
    page = tabs(serve_process())
    bench.file(key).parent.parent.mkdir()
    bench.file(key).parent.touch()
    page.click("#pass")
    expect(page.locator("#message")).to_contain_text("Nothing was stored. Cannot write")
    serve_process.process.kill()
    serve_process.process.wait()
    page.click("#pass")
    expect(page.locator("#message")).to_contain_text("It is not known whether that was stored")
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
    page = tabs(bench.path / "r.html", "queue")
    rule(page, "one", "p")
    path = download(page, bench.path / "d.jsonl")
    row = json.loads(path.read_text("utf-8"))
    changes = {
        "does not hash": {"state_json": row["state_json"].replace("1.0", "1")},
        "is damaged": {"checks_json": ["{}"]},
        "Upgrade": {"format": 99},
    }
    for message, change in changes.items():
        (bench.path / "bad.jsonl").write_text(json.dumps(row | change))
        assert message in bench.refused("decide", "bad.jsonl")
    assert "Stored 1 decision" in bench.do("decide", path)
    assert "1 already stored" in bench.do("decide", path)
    bench.judge({"one": case}, **arguments)
    assert bench.statuses() == {"one": "pass"}


def test_a_huge_report_keeps_the_queue_says_what_it_left_out_and_draws_few_rows(bench, tabs, monkeypatch):
    monkeypatch.setattr(page_text, "TEXT_BUDGET", 5_000)
    bench.judge({f"case{n}": f"{n} {'x' * 1000}" for n in range(500)} | {"last": "DOUBT"})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    rule(page, "last", "p")
    expect(page.locator("#view-audit")).to_have_text("Audit4")
    page.click("#view-all")
    expect(page.locator("#case")).to_contain_text("The text is left out")
    expect(page.locator("#pass")).to_be_disabled()
    assert page.locator(".row").count() < 40
    page.keyboard.press("k")
    expect(page.locator(".row[aria-selected=true]")).to_contain_text("last")
    expect(page.locator("#summary")).to_contain_text("leaves out the text of 496 cases")


@needs_chromium
def test_light_dark_and_narrow(bench, tabs):
    bench.judge({"x" * 300: ("DOUBT " + "y" * 300, {"input": "Why?", "context": ["z"]})})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")
    page.click("#theme")
    expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 248)")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def stored_notes(bench, key):
    return {min(r["checks"].values()): (r["status"], r["who"], r["note"]) for r in bench.rulings(key)}


def test_every_note_stays_with_its_own_decision_and_author(bench, mode):
    keys = bench.judge({"one": "DOUBT 1", "two": "DOUBT 2"})
    (bench.path / "colleague.csv").write_text("id,decision,note,who,when\ntwo,pass,Hers,Cleo,2020-01-02\n")
    bench.do("decide", "colleague.csv")
    page = mode.open(at="view=all")
    page.fill("#note", "A")
    rule(page, "one", "Escape", "p")
    ready(page, "one")
    page.keyboard.press("f")
    expect(page.locator("#note")).to_have_value("")
    page.fill("#note", "B")
    page.keyboard.press("Escape")
    page.keyboard.press("1")
    page.keyboard.press("Enter")
    expect(page.locator(".decision.fail")).to_contain_text("B")
    page.reload()
    expect(page.locator("#note")).to_have_value("B")
    rule(page, "one", "f", "2", "Enter")
    pick(page, "all", "two")
    rule(page, "two", "f", "2", "Enter")
    expect(page.locator(".decision.pass")).to_have_text("Passed by Cleo on 2020-01-02: helpful, harmHers")
    expect(page.locator(".decision.fail")).not_to_contain_text(re.compile("Cleo|Hers|2020"))
    mode.settle(page)
    me = "Ada Reviewer" if mode.served else "Grace"
    assert stored_notes(bench, keys["one"]) == {
        "helpful": ("fail", me, "B"),
        "tone": ("fail", me, "B"),
        "harm": ("pass", me, "A"),
    }
    assert stored_notes(bench, keys["two"])["tone"] == ("fail", me, "")
    assert stored_notes(bench, keys["two"])["harm"] == ("pass", "Cleo", "Hers")


def test_a_stored_note_answer_or_decision_can_be_changed_and_removed(bench, mode):
    keys = bench.judge({"one": "DOUBT 1", "two": "DOUBT 2", "three": "DOUBT 3"})
    bench.do("decide", "one", "pass", "--note", "old", "--label", "billing", "--label", "tone=warm")
    bench.do("decide", "two", "fail")
    bench.do("decide", "three", "fail", "--check", "tone")
    page = mode.open(at="view=all")
    # A file knows whose notes are the reader's own from the name of their last download.
    page.evaluate("""localStorage.setItem("pytest-jev:who", '"Ada Reviewer"')""")
    page.reload()
    ready(page, "one")
    page.fill("#note", "")
    page.click("[name='topic=billing']")
    page.click("[name='tone=warm']")
    rule(page, "one", "p")
    pick(page, "all", "two")
    ready(page, "two")
    page.click("#withdraw")
    expect(page.locator("#case header .pill")).to_have_text("needs review")
    pick(page, "all", "three")
    ready(page, "three")
    page.fill("#note", "added later")
    page.click("#save-note")
    expect(page.locator(".decision q")).to_have_text("added later")
    mode.settle(page, "Ada Reviewer")
    assert [(r["note"], r["label"]) for r in bench.rulings(keys["one"])] == [("", None)] * 3
    assert not bench.file(keys["two"]).exists()
    assert [r["note"] for r in bench.rulings(keys["three"])] == ["added later"]


def test_a_typed_note_waits_and_undo_goes_back_past_a_repeated_pass(bench, mode):
    bench.judge({"one": "BAD 1", "two": "BAD 2"})
    page = mode.open(at="view=failed")
    ready(page, "one")
    page.fill("#note", "half a thought")
    page.click("#next")
    showing(page, "two")
    page.keyboard.press("k")
    expect(page.locator("#note")).to_have_value("half a thought")
    rule(page, "one", "p")
    page.click("#pass")
    expect(page.locator("#message")).to_contain_text("Nothing changed")
    page.click("#undo")
    expect(page.locator("#case header .pill")).to_have_text("fail")
    expect(page.locator("#note")).to_have_value("half a thought")
    assert not bench.files()


def test_one_reply_under_two_sets_of_checks_takes_both_decisions(bench, mode):
    wider = {"battery": BATTERY.without("tone").extend({"short": Noul("Is `output` short?")})}
    judge = ScriptedJudge(helpful=0.9, tone={"calm": 0.5, "rude": 0.5}, harm=0, topic="billing", short=0.5)
    bench.judge({"one": "Hi", "two": ("Hi", wider)}, judge=judge)
    page = mode.open()
    rule(page, "one", "p")
    rule(page, "two", "f", "3", "Enter")
    mode.settle(page)
    assert bench.statuses() == {"one": "pass", "two": "fail"}


def test_a_full_storage_is_an_error_and_the_download_still_works(bench, tabs):
    bench.judge({"one": "DOUBT"})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    page.evaluate("""() => {
        for (let size = 2 ** 22; size >= 1; size /= 2) {
            try { for (;;) localStorage.setItem(localStorage.length, "x".repeat(size)); } catch {}
        }
    }""")
    page.click("#pass")
    expect(page.locator("#alert")).to_contain_text("storage is full")
    expect(page.locator("#message.fail")).to_contain_text("Kept only until you leave")
    assert "Stored 1 decision" in bench.do("decide", download(page, bench.path / "d.jsonl"))


def test_only_a_case_that_has_been_on_screen_can_be_decided(bench, tabs):
    bench.judge({name: f"DOUBT {name}" for name in ("one", "two", "three")})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    # The keys are pressed from inside the page, so that a busy machine cannot stretch the time between them.
    press = """async (keys) => {
        for (const key of keys) {
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
            await new Promise((done) => setTimeout(done, 0));
        }
    }"""
    ready(page, "one")
    page.evaluate(press, ["p", "p"])
    ready(page, "two")
    page.evaluate("search.focus(); search.value = 'three'")
    page.evaluate(press, ["Enter", "p"])
    ready(page, "three")
    expect(page.locator("#progress")).to_contain_text("1 of 3 settled")


@pytest.mark.skipif(os.name == "nt", reason="It suspends the server.")
@needs_chromium
def test_the_page_tells_the_truth_about_a_server_in_trouble(bench, serve_process, tabs):
    bench.judge({"one": "DOUBT 1", "two": "DOUBT 2"})
    address = serve_process()
    page = tabs(address)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/decide", lose_the_reply, times=1)
    rule(page, "one", "p")
    ready(page, "two")
    serve_process.process.send_signal(signal.SIGSTOP)
    page.keyboard.press("p")
    expect(page.locator("#alert")).to_contain_text("Still waiting")
    serve_process.process.send_signal(signal.SIGCONT)
    expect(page.locator("#message.pass")).to_contain_text("two")
    assert bench.statuses() == {"one": "pass", "two": "pass"}
    serve_process.process.kill()
    serve_process.process.wait()
    serve_process("--port", str(urlsplit(address).port))
    page.reload()
    expect(page.locator("main")).to_contain_text("It prints a new one each time")


def test_the_first_screen_sets_the_doubted_sentence_beside_its_passage(bench, mode):
    keys = judge_replies(bench)
    page = mode.open()
    expect(page.locator("#doubts .answer")).to_have_text("hallucinated: yes, only 58% sure")
    for part in (".sentence .doubted", ".sentence .evidence", "mark.most", "mark.evidence"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)
    assert "".join(page.locator("mark.most").all_text_contents()).endswith(
        "3 business days, whatever your bank."
    )
    expect(page.locator("mark.evidence")).to_contain_text("5 to 10 business days")
    expect(page.locator(".row .preview").first).to_contain_text("Card refunds then appear")
    expect(page.locator(".row .tail").first).to_have_text("[refund-timing]")
    expect(page.locator("#other-checks")).to_contain_text("severity: No impact or Degraded, 92% sure")
    expect(page.locator(".output td").first).to_have_text("Your card")
    expect(page.locator(".output")).not_to_contain_text("**")
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => document.getElementById('case').scrollTop > 0")
    page.click("#raw")
    expect(page.locator(".output mark.most")).to_contain_text("**3 business days**")
    page.click("#raw")

    follow_link(page, keys["late-parcel"][:8])
    expect(page.locator("#doubts .name")).to_have_text("tone: ")
    follow_link(page, keys["chinese"])
    expect(page.locator(".output strong")).to_contain_text("退款时间")
    expect(page.locator("mark.evidence")).to_have_text("款项会在五个工作日内到账。")
    expect(page.locator("#case")).not_to_contain_text("\\n")
    follow_link(page, keys["arabic"])
    expect(page.locator(".output .line[dir=ltr]")).to_have_text("Hello Omar,")
    expect(page.locator(".output .line[dir=rtl]").first).to_contain_text("iPhone 15")
    page.fill("#search", "已发货")
    expect(page.locator(".row .tail")).to_have_text(["[tool-call]"])
    expect(page.locator("#sources")).to_contain_text("已发货")


def test_a_reason_stated_probabilities_latency_and_a_cut_off_reply_are_shown(bench, tabs):
    def amend(entry):
        entry.case = entry.verdict.case = replace(entry.case, latency=2.34)
        result = entry.verdict.checks["helpful"]
        if result.raw_answer:
            result.explanation = "It names no date."
            result.raw_answer = result.raw_answer._replace(stated=True)

    choice = {"message": {"role": "assistant", "content": "To reset it, first"}, "finish_reason": "length"}
    bench.judge({"one": "DOUBT", "cut": {"object": "chat.completion", "choices": [choice]}}, amend=amend)
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    for text in ("It names no date.", "only stated its probabilities", "the app took 2.3 s"):
        expect(page.locator("#case")).to_contain_text(text)
    pick(page, "failed", "cut")
    expect(page.locator(".output .cut")).to_contain_text("cut off")
    expect(page.locator("#pass")).to_be_disabled()


def test_search_back_reload_and_a_phone(bench, tabs):
    bench.judge({"one": ("DOUBT", {"tags": "billing"}), "two": ("a needle", {"tags": "billing"})})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html")
    page.click("text=Review the doubtful cases")
    ready(page, "one")
    page.keyboard.press("f")
    page.press("#keys", "Enter")
    expect(page.locator("#help")).to_be_visible()
    expect(page.locator("#download")).to_be_hidden()
    page.keyboard.press("Escape")
    page.select_option("#by-tag", "billing")
    page.fill("#search", "needle")
    page.click("#case >> text=1 more in All")
    showing(page, "two")
    page.reload()
    expect(page.locator(".row b")).to_have_text(["two"])
    expect(page.locator("#by-tag")).to_have_value("billing")
    page.press("#search", "Escape")
    expect(page.locator(".row b")).to_have_text(["one", "two"])
    page.go_back()
    expect(page.locator("#view-queue")).to_have_attribute("aria-current", "true")
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.locator("#view-all")).to_be_in_viewport(ratio=1)


def test_the_audit_ends_on_calibrate_and_warns_of_a_fail_that_names_no_check(bench, serve, tabs):
    bench.judge({"one": "fine"})
    page = tabs(serve("--audit-rate", "1"), "audit")
    rule(page, "one", "f", "Enter")
    expect(page.locator(".ending .command")).to_have_text("pytest-jev calibrate")
    expect(page.locator(".ending .warning")).to_contain_text("1 case failed with no check named")
    page.click("text=Name the checks")
    ready(page, "one")
    expect(page.locator(".check")).to_have_count(4)
    expect(page.locator(".answer, .meter, .option small, #in-brief, #case .pill.pass")).to_have_count(0)
    expect(page.locator("#case")).not_to_contain_text("See the judge's answers")


def test_a_report_opens_on_whether_the_run_is_green_and_what_got_worse(bench, tabs):
    fine = {f"case{number}": f"fine {number}" for number in range(8)}
    bench.judge(fine | {"worse": "good"}, copy_to="base.jsonl")
    bench.judge(fine | {"worse": "BAD", "doubtful": "DOUBT"}, copy_to="new.jsonl")
    bench.do("report", "--html", "green.html", "--min-pass-rate", "0.5")
    bench.do("report", "--html", "red.html", "--min-pass-rate", "0.9", "--baseline", "base.jsonl")
    bench.do("compare", "base.jsonl", "new.jsonl", "--html", "other.html")
    green, red, other = (tabs(bench.path / f"{name}.html") for name in ("green", "red", "other"))
    assert len({green.title(), red.title(), other.title()}) == 3
    expect(green.locator(".banner.pass")).to_contain_text("forgive 1 failed verdict")
    expect(green.locator(".tile.fail")).to_contain_text("forgiven")
    expect(red.locator(".banner.fail")).to_contain_text("Required: at least 90%")
    expect(red.locator(".changes a").first).to_be_in_viewport()
    expect(other.locator(".section h2")).to_be_in_viewport()
    expect(other.locator(".banner")).to_have_count(0)
    expect(other.locator(".tile b")).to_have_text(["1/10 against 0/9", "Not clear"])
    other.locator(".section a").first.click()
    showing(other, "worse")
    other.go_back()
    expect(other.locator(".section h2")).to_be_visible()


def test_a_report_names_ordinary_failures_and_skipped_tests(project, server, tabs):
    project.write("""
        def test_plain(): assert False
        def test_fine(): assert_judged("Hello")

        @pytest.mark.skip(reason="no sandbox today")
        def test_skipped(): assert_judged("Hello")
    """)
    project.pytest("--jev-html", "r.html")
    page = tabs(project.path / "r.html")
    expect(page.locator(".banner.fail")).to_contain_text("test_plain")
    expect(page.locator(".skipped")).to_contain_text("test_skipped")


def test_a_triaged_group_shows_its_cause_and_is_found_by_any_of_its_tests(project, server, tabs):
    failure = '<testcase name="{}"><failure message="ConnectionError: refused"/></testcase>'
    cases = "".join(map(failure.format, ("test_first", "test_second")))
    (project.path / "j.xml").write_text(f"<testsuite>{cases}</testsuite>")
    project.command("triage", "j.xml", "--html", "r.html")
    page = tabs(project.path / "r.html")
    expect(page.locator(".banner, #view-failed")).to_have_count(0)
    page.click("#view-all")
    expect(page.locator("#case header .pill")).to_contain_text("cause")
    expect(page.locator("#cases .pill.pass, #cases .dot.pass")).to_have_count(0)
    page.fill("#search", "no such test")
    expect(page.locator(".row")).to_have_count(0)
    page.fill("#search", "test_second")
    expect(page.locator(".row")).to_have_count(1)
