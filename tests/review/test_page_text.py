"""What the page shows of a case, and how a case is found."""

import pytest
from playwright.sync_api import expect

from pytest_jev import batteries
from pytest_jev.config.settings import Settings
from pytest_jev.core.verdict import Sentence
from pytest_jev.reports.document import Document, Table
from pytest_jev.reports.files import write_document
from pytest_jev.store.runs import load_runs
from pytest_jev.testing import ScriptedJudge
from tests.review.pages import pick, showing
from tests.review.replies import POLICY, judge_replies

CITING = "Gift cards never expire [2]. Items can be returned within 60 days of delivery [3]."


def rag_judge(**answers):
    fine = {"answered": 0.96, "hallucinated": 0.03, "tone": "calm", "severity": 0, "citations_support": 0.97}
    return ScriptedJudge(**fine | {"context_has_answer": 0.9, "declined": 0.02} | answers)


def open_report(bench, tabs, view="all"):
    bench.do("report", "--html", "r.html")
    return tabs(bench.path / "r.html", view)


def test_a_doubted_sentence_stands_under_its_own_check_beside_the_passage_that_it_cites(bench, tabs):
    def amend(entry):
        result = entry.verdict.checks["hallucinated"]
        result.where = "Items can be returned within 60 days of delivery [3]."
        result.sentences = (Sentence(result.where, 0.3, "Standard delivery takes 3 to 5 working days."),)

    judge = rag_judge(hallucinated=0.6, severity={1: 0.5, 2: 0.5})
    bench.judge(
        {"one": CITING}, input="Rules?", context=POLICY, battery=batteries.RAG, judge=judge, amend=amend
    )
    page = open_report(bench, tabs)
    doubted = page.locator(".check", has=page.locator(".sentence"))
    expect(doubted.locator(".answer")).to_have_text("hallucinated: yes, only 60% sure")
    expect(doubted.locator(".question")).to_contain_text("the judge answered no to: Is every fact")
    expect(doubted.locator(".evidence")).to_have_text(f"From the passage that it cites{POLICY[2]}")
    expect(page.locator("mark.evidence")).to_have_text(POLICY[2])


def test_a_wrong_citation_opens_on_the_cited_passage(bench, tabs):
    reply = "Gift cards never expire [2]. An exchange for `size` is free [10]."
    judge = rag_judge(citations_support=0.1)
    bench.judge({"one": reply}, input="Rules?", context=POLICY, battery=batteries.RAG, judge=judge)
    page = open_report(bench, tabs)
    expect(page.locator(".sentence").first).to_contain_text("An exchange for `size` is free [10].")
    expect(page.locator("mark.evidence")).to_have_text(POLICY[9])
    expect(page.locator("mark.evidence")).to_be_in_viewport()


def test_arithmetic_names_and_paths_read_as_they_were_written(bench, tabs):
    written = r"2*3*4 litres, 2**3**4, __init__ and C:\Users\me\.cache"
    bench.judge({"one": f"**Note:** {written}"})
    page = open_report(bench, tabs)
    expect(page.locator(".output .body")).to_have_text(f"Note: {written}")
    expect(page.locator(".row .preview")).to_have_text(f"Note: {written}")


def test_on_a_phone_the_doubt_and_the_reply_are_on_the_first_screen(bench, tabs):
    judge_replies(bench)
    page = open_report(bench, tabs, "queue")
    page.set_viewport_size({"width": 375, "height": 667})
    expect(page.locator("#in-brief")).to_have_text("hallucinated: yes, only 58% sure")
    first_line = page.locator(".output .body p").first.bounding_box()
    assert first_line["y"] + first_line["height"] < page.locator("#actions").bounding_box()["y"] - 100
    page.click("#show-list")
    page.click(".row >> text=[chinese]")
    showing(page, "chinese")
    expect(page.locator("#list")).to_be_hidden()


def test_search_finds_notes_tags_broken_lines_and_each_test_of_a_shared_text(bench, mode):
    cases = {"first": "DOUBT", "second": "DOUBT", "tagged": ("DOUBT 1", {"tags": "billing"})}
    bench.judge(cases | {"noted": "DOUBT 2", "wrapped": "DOUBT within five\n  working days"})
    bench.do("decide", "noted", "pass", "--check", "tone", "--note", "Ask legal")
    page = mode.open()
    found = {"second": "second", "billing": "tagged", "legal": "noted", "five working": "wrapped"}
    for words, name in found.items():
        page.fill("#search", words)
        expect(page.locator(".row b")).to_have_text([name])


@pytest.mark.parametrize(("check", "names"), [("helpful", ["bad", "doubtful"]), ("tone", [])])
def test_in_all_the_filter_by_check_keeps_the_cases_that_did_not_pass_it(bench, tabs, check, names):
    bench.judge({"fine": "ok", "bad": "BAD", "doubtful": "DOUBT"})
    page = open_report(bench, tabs)
    pick(page, "all", "fine")
    page.select_option("#by-check", check)
    expect(page.locator(".row b")).to_have_text(names)


def test_on_a_phone_no_figure_of_a_table_is_cut_off(bench, tabs):
    headers = ("check", "kind of fault", "planted", "failed", "review", "missed")
    table = Table(headers, [("hallucinated", "contradicted_number", "40", "40", "40", "40")])
    write_document(
        Document("Planted faults", [table]), Settings(bench.path).replace(html=bench.path / "p.html")
    )
    page = tabs(bench.path / "p.html")
    page.set_viewport_size({"width": 360, "height": 667})
    last = page.locator("td").last
    expect(last).to_be_in_viewport(ratio=1)
    lines = """(cell) => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getClientRects().length;
    }"""
    assert last.evaluate(lines) == 1


def test_an_exact_check_shows_its_whole_difference_and_the_calls_by_number(bench, tabs):
    calls = [{"name": "refund", "arguments": {"order_id": 4417}}, {"name": "verify", "arguments": {}}]
    wanted = {"in_order": ["verify", {"name": "refund", "arguments": {"order_id": 4471}}]}
    case = ({"output": "Done.", "tool_calls": calls}, {"calls": wanted, "contains": "4471"})
    bench.judge({"one": case}, battery=batteries.EXACT)
    page = open_report(bench, tabs, "failed")
    [entry] = load_runs(bench.store).entries
    found = [f"{name}: {result.explanation}" for name, result in entry.verdict.checks.items()]
    assert "order_id is 4417, expected 4471" in found[1]
    expect(page.locator("#doubts .answer")).to_have_text(found)
    expect(page.locator(".output .call code").first).to_have_text("refund")
