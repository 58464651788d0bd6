"""No decision or note that is made in the page is lost, changes its author, or comes back unasked."""

import json
import re

from playwright.sync_api import expect

from pytest_jev.store.stale import mark_stale
from tests.review.pages import download, pick, ready, rule, showing


def authors(bench, key):
    return {(r["status"], r["who"], r["when"][:4], r["note"]) for r in bench.rulings(key)}


def colleague_decides(bench, *rows):
    lines = "".join(f"{row},Cleo,2020-01-02\n" for row in rows)
    (bench.path / "cleo.csv").write_text(f"id,decision,check,note,who,when\n{lines}")
    bench.do("decide", "cleo.csv")


def test_a_repeated_decision_is_checked_with_the_server(bench, serve, tabs):
    bench.judge({"one": "DOUBT 1", "two": "DOUBT 2"})
    bench.do("decide", "one", "pass")
    bench.do("decide", "two", "pass")
    page = tabs(serve(), "all")
    ready(page, "one")
    bench.do("decide", "one", "fail", "--check", "tone")
    bench.do("decide", "two", "--undo")
    page.keyboard.press("p")
    expect(page.locator("#message")).to_contain_text("decided elsewhere")
    expect(page.locator(".decision.fail")).to_be_visible()
    page.keyboard.press("j")
    ready(page, "two")
    expect(page.locator(".decision")).to_have_count(0)
    rule(page, "two", "p")
    assert bench.statuses() == {"one": "fail", "two": "pass"}


def test_the_case_on_show_follows_a_decision_that_was_made_elsewhere(bench, serve, tabs):
    bench.judge({"one": "DOUBT"})
    page = tabs(serve())
    rule(page, "one", "p")
    showing(page, "The queue is settled")
    bench.do("decide", "one", "--undo")
    page.evaluate("dispatchEvent(new Event('focus'))")
    page.click("text=Show it")
    ready(page, "one")
    bench.do("decide", "one", "fail")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".decision.fail")).to_be_visible()


def test_the_served_page_is_not_green_once_pytest_has_run_again(bench, serve, tabs):
    bench.judge({"one": "DOUBT"})
    page = tabs(serve())
    rule(page, "one", "p")
    expect(page.locator(".ending .banner.pass")).to_be_visible()
    mark_stale(bench.store)
    expect(page.locator(".ending .banner.fail")).to_contain_text("older run")
    bench.judge({"one": "BAD"})
    expect(page.locator("#outdated")).to_contain_text("There is a newer run")
    expect(page.locator("#view-summary")).to_have_text("Rununknown")
    expect(page.locator(".banner:visible")).to_have_count(0)
    page.click("#outdated button")
    expect(page.locator("#view-summary")).to_have_text("Runred")


def test_a_named_run_that_is_replaced_is_noticed_before_the_last_screen(bench, serve, tabs):
    bench.judge({"one": "DOUBT"}, copy_to="run.jsonl")
    page = tabs(serve("run.jsonl"))
    ready(page, "one")
    bench.judge({"one": "BAD"}, copy_to="run.jsonl")
    rule(page, "one", "p")
    showing(page, "Nothing waits on this page")
    expect(page.locator(".banner:visible")).to_have_count(0)


def test_two_reports_on_one_text_keep_their_own_decisions(bench, tabs):
    key = bench.judge({"one": "DOUBT"})["one"]
    for name in ("a.html", "b.html"):
        bench.do("report", "--html", name)
    first, second = (tabs(bench.path / name, "queue") for name in ("a.html", "b.html"))
    first.fill("#note", "Made up")
    rule(first, "one", "Escape", "f", "1", "Enter")
    second.reload()
    expect(second.locator("#download")).to_be_hidden()
    rule(second, "one", "p")
    download(second, bench.path / "b.jsonl")
    first.reload()
    bench.do("decide", download(first, bench.path / "a.jsonl"))
    assert [(r["status"], r["note"]) for r in bench.rulings(key)] == [("fail", "Made up")]


def test_a_withdrawn_decision_comes_back_through_no_download(bench, tabs):
    bench.judge({name: f"DOUBT {name}" for name in ("one", "two", "three")})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    rule(page, "one", "p")
    bench.do("decide", download(page, bench.path / "d.jsonl"))
    bench.do("decide", "one", "--undo")
    rule(page, "two", "p")
    out = bench.do("decide", download(page, bench.path / "d.jsonl"))
    assert "Stored 1 decision, 1 older than a stored decision or its withdrawal" in out
    bench.do("report", "--html", "r.html")
    page.reload()
    expect(page.locator("#download, #left-behind").locator("visible=true")).to_have_count(0)
    pick(page, "queue", "three")
    rule(page, "three", "p")
    path = download(page, bench.path / "d.jsonl")
    assert [json.loads(line)["id"] for line in path.read_text().splitlines()] == ["three"]
    bench.do("decide", path)
    assert bench.statuses() == {"one": "review", "two": "pass", "three": "pass"}


def test_a_replaced_report_names_what_was_not_downloaded_and_keeps_it_apart(bench, tabs):
    keys = bench.judge({"one": "DOUBT 1", "gone": "DOUBT 2"})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    rule(page, "one", "p")
    rule(page, "gone", "f", "Enter")
    bench.judge({"new": "DOUBT 3", "one": "DOUBT 1"})
    bench.do("report", "--html", "r.html")
    page.reload()
    expect(page.locator("#progress")).to_contain_text("0 of 2 settled")
    expect(page.locator("#download")).to_be_hidden()
    assert sorted(page.locator("#left-behind li").all_text_contents()) == ["gone: fail", "one: pass"]
    page.click("#download-left-behind")
    page.click("#save-file")
    expect(page.locator("#who:invalid")).to_be_visible()
    expect(page.locator("#import-command")).to_have_text(re.compile(r"jev-decisions-\d{8}-\d{6}\.jsonl"))
    page.keyboard.press("Escape")
    first, second = (download(page, bench.path / name, button="#download-left-behind") for name in "ab")
    assert first.read_bytes() == second.read_bytes()
    assert "Stored 2 decisions" in bench.do("decide", first.rename(bench.path / "d.jsonl"))
    assert bench.ruled(keys["gone"]) == {"*": "fail"}
    page.click("#discard")
    page.reload()
    showing(page, "new")
    expect(page.locator("#left-behind")).to_be_hidden()


def test_a_colleagues_note_and_decision_stay_theirs(bench, mode):
    keys = bench.judge({"one": "DOUBT 1", "two": "DOUBT 2", "three": "DOUBT 3"})
    colleague_decides(bench, "one,fail,,Made up", "two,fail,tone,Curt", "three,pass,,Fine")
    page = mode.open(at="view=all")
    rule(page, "one", "f", "1", "Enter")
    expect(page.locator(".decision q")).to_have_text("Cleo: Made up")
    pick(page, "all", "two")
    ready(page, "two")
    expect(page.locator("#note")).to_have_value("")
    page.fill("#note", "And late")
    rule(page, "two", "Enter")
    expect(page.locator(".decision")).to_contain_text(re.compile("Failed by Cleo.*Curt.*And late", re.DOTALL))
    pick(page, "all", "three")
    ready(page, "three")
    page.fill("#note", "Agreed")
    rule(page, "three", "Escape", "p")
    mode.settle(page)
    mode.settle(page)
    me = "Ada Reviewer" if mode.served else "Grace"
    assert [(r["who"], r["note"]) for r in bench.rulings(keys["one"])] == [(me, "Cleo: Made up")]
    assert authors(bench, keys["two"]) == {("fail", "Cleo", "2020", f"Curt\n{me}: And late")}
    assert authors(bench, keys["three"]) == {("pass", "Cleo", "2020", f"Fine\n{me}: Agreed")}


def test_a_note_with_no_decision_is_pointed_out(bench, mode):
    bench.judge({"one": "DOUBT", "two": "fine"})
    page = mode.open(at="view=all")
    pick(page, "all", "two")
    page.fill("#note", "Ask legal")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("not stored yet")
    pick(page, "queue", "one")
    rule(page, "one", "P")
    page.click(".ending .unsaved a")
    showing(page, "two")
    expect(page.locator("#note")).to_have_value("Ask legal")


def test_a_key_that_comes_too_soon_says_so(bench, tabs):
    bench.judge({"one": "DOUBT 1", "two": "DOUBT 2"})
    bench.do("report", "--html", "r.html")
    page = tabs(bench.path / "r.html", "queue")
    ready(page, "one")
    page.evaluate("""() => {
        const event = (key) => new KeyboardEvent("keydown", {key, bubbles: true});
        for (const key of "jp") document.body.dispatchEvent(event(key));
    }""")
    expect(page.locator("#message")).to_contain_text("decided nothing")
    expect(page.locator("#progress")).to_contain_text("0 of 2 settled")
