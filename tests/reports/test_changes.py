import json
import re
from dataclasses import replace

import pytest

from pytest_jev.core.case import AppUsage
from pytest_jev.testing import ScriptedJudge
from tests.review.support import script


def replies(**changed):
    outputs = {f"case{n}": f"Refunds take {n} days. Kind regards." for n in range(8)} | changed
    return {name: (output, {"input": f"Question of {name}?"}) for name, output in outputs.items()}


def test_a_report_leads_with_the_cases_that_fail_now(bench):
    bench.judge(replies(case5="BAD before.", case6="DOUBT before."), copy_to="base.jsonl")
    bench.judge(
        replies(
            case1="Refunds take 1 days. We add a BAD voucher. Kind regards.",
            case2="I DOUBT it.",
            case5="BAD still.",
            added="BAD and new.",
        )
    )
    out = bench.do("report", "--baseline", "base.jsonl", "--markdown", "r.md")
    assert out.startswith(
        "2 cases fail now that did not in the baseline.\n\n"
        "case1: pass -> fail\n"
        "  question: Question of case1?\n"
        "  before:   Refunds take 1 days. Kind regards.\n"
        "  now:      Refunds take 1 days. {+We add a BAD voucher.+} Kind regards.\n"
        "  why:      helpful: no, 98% sure\n"
    )
    assert re.findall(r"^\w+: \w+ -> \w+", out, re.M)[1:] == ["added: new -> fail", "case2: pass -> review"]
    assert "Of 8 cases in both runs, 2 got worse and 1 better." in out
    markdown = (bench.path / "r.md").read_text("utf-8")
    assert markdown.index("<ins>We add a BAD voucher.</ins>") < markdown.index("| baseline |")


def test_the_page_leads_with_them_too_and_links_to_the_case(bench, tabs):
    bench.judge(replies(), copy_to="base.jsonl")
    bench.judge(replies(case1="Refunds take 1 days. We add a BAD voucher. Kind regards."))
    bench.do("report", "--baseline", "base.jsonl", "--html", "r.html")
    page = tabs(bench.path / "r.html")
    assert page.locator("ins").inner_text() == "We add a BAD voucher."
    assert page.locator("ins").bounding_box()["y"] < 600
    page.get_by_role("link", name="case1: pass -> fail").click()
    page.locator("#case").get_by_text("Question of case1?").wait_for()


def test_a_reply_that_did_not_change_says_what_did(bench):
    bench.judge(replies(case1="BAD"), copy_to="base.jsonl")
    bench.do("decide", "case1", "pass")
    bench.judge(replies() | {"case1": ("BAD", {"input": "Another question?"})})
    assert "  same reply: BAD\n  changed:    input\n" in bench.do("report", "--baseline", "base.jsonl")


@pytest.mark.slow
def test_many_new_failures_leave_room_for_the_gates_in_a_comment(bench):
    bench.judge({f"case{n}": f"fine {n} " + "word " * 200 for n in range(300)}, copy_to="base.jsonl")
    bench.judge({f"case{n}": f"BAD {n} " + "other " * 200 for n in range(300)})
    out = bench.do("report", "--baseline", "base.jsonl", "--markdown", "r.md")
    assert "... and 290 more." in out
    markdown = (bench.path / "r.md").read_text("utf-8")
    assert len(markdown.encode()) < 65_536
    assert all(part in markdown for part in ("300 cases fail now", "| baseline |", "left out"))


@pytest.mark.slow
def test_compare_lists_every_worse_case_first_and_whole(bench):
    ending = "word " * 100 + "the very end"
    bench.judge({f"case{n}": f"{'BAD' if n < 520 else 'fine'} {n} old {ending}" for n in range(540)})
    bench.judge({f"case{n}": f"{'fine' if n < 520 else 'BAD'} {n} new {ending}" for n in range(540)})
    out = bench.do("compare", "--html", "r.html")
    assert out.startswith("Of 540 paired cases, 20 got worse in B and 520 better.")
    assert re.findall(r"^case(\d+): ", out, re.M) == [str(n) for n in range(520, 540)]
    assert len(re.findall(r"^case\d+: ", bench.do("compare", "--verbose"), re.M)) == 540
    html = (bench.path / "r.html").read_text("utf-8")
    assert html.index("case539: pass -&gt; fail") < html.index("case0: fail -&gt; pass")
    assert f"<del>fine</del> 539 <del>old</del> {ending}" in html


def test_compare_and_the_gate_give_one_p_value_whatever_was_decided(bench):
    bench.judge({f"case{n}": f"DOUBT {n}" if n < 7 else f"ok {n}" for n in range(12)}, copy_to="a.jsonl")
    for n in range(7):
        bench.do("decide", f"case{n}", "pass")
    bench.judge({f"case{n}": f"DOUBT again {n}" for n in range(10)}, copy_to="b.jsonl")
    [gate] = json.loads(bench.attempt("gate", "--baseline", "a.jsonl", "--json").out)["gates"]
    assert "3 worse, 0 better, p = 0.125" in gate["measured"]
    found = json.loads(bench.do("compare", "a.jsonl", "b.jsonl", "--json"))
    assert (found["worse"], len(found["doubt"]), found["p_drop"]) == (0, 10, pytest.approx(0.125))


def test_compare_replaces_neither_a_run_nor_a_strangers_file(bench):
    bench.judge(replies(), copy_to="a.jsonl")
    (bench.path / "notes.md").write_text("mine")
    for name in ("a.jsonl", "notes.md"):
        before = (bench.path / name).read_bytes()
        assert "not replaced" in bench.refused("compare", "a.jsonl", "--markdown", name)
        assert (bench.path / name).read_bytes() == before


def comment(bench, *options):
    bench.do("report", "--markdown", "r.md", *options)
    return (bench.path / "r.md").read_text("utf-8")


def test_a_case_that_lost_its_verdict_is_named_and_nothing_is_green(bench):
    bench.judge(replies(), copy_to="base.jsonl")
    bench.judge(replies(case3="DOWN"))
    text = comment(bench, "--baseline", "base.jsonl")
    assert "1 case has no verdict now." in text
    assert "| case3 | pass | " in text
    assert "\u2705" not in text
    out = bench.do("compare", "--markdown", "c.md")
    assert "B has no verdict for 1 case." in out.splitlines()[0]
    assert re.search(r"case3 +pass +The judge", out)
    assert "\u2705" not in (bench.path / "c.md").read_text("utf-8")


def test_a_comment_names_a_case_that_fails_in_a_new_way_and_has_no_statistics(bench):
    def judge(**answers):
        return ScriptedJudge(lambda state: script(state) | (answers if state["output"] == "BAD" else {}))

    bench.judge(replies(case1="BAD"), copy_to="base.jsonl")
    bench.judge(replies(case1="BAD"), judge=judge(tone="rude"))
    text = comment(bench, "--baseline", "base.jsonl")
    assert "1 case that failed in the baseline now fails in a new way." in text
    assert "\u2705" not in text
    assert "p = " not in text
    assert "holds |" not in text.partition("<details><summary>Gates")[0]


def test_the_html_does_not_send_its_reader_to_the_html(bench):
    bench.judge({f"case{n}": f"fine {n}" for n in range(12)}, copy_to="base.jsonl")
    bench.judge({f"case{n}": f"BAD {n}" for n in range(12)})
    assert "The HTML report has all" in bench.do("report", "--baseline", "base.jsonl", "--html", "r.html")
    assert "The HTML report has all" not in (bench.path / "r.html").read_text("utf-8")


def test_compare_takes_a_persons_pass_for_a_pass_and_doubt_for_no_change(bench):
    bench.judge({f"case{n}": f"DOUBT a long answer {n}" for n in range(14)} | {"x": "BAD", "y": "ok"})
    for n in range(10):
        bench.do("decide", f"case{n}", "pass")
    bench.judge({f"case{n}": f"See the manual {n}" for n in range(14)} | {"x": "DOUBT", "y": "ok"})
    found = json.loads(bench.do("compare", "--json"))
    assert (found["worse"], found["better"], found["fails_less"]) == (0, 0, None)
    assert found["doubt"] == ["case10", "case11", "case12", "case13", "x"]
    assert bench.do("compare").startswith("Of 16 paired cases, 0 got worse in B and 0 better.")


def test_compare_is_not_green_when_b_adds_failing_cases(bench):
    bench.judge(replies())
    bench.judge(replies(added="BAD"))
    bench.do("compare", "--markdown", "c.md")
    headline = (bench.path / "c.md").read_text("utf-8").split("\n\n")[2]
    assert (headline[0], "B also fails 1 case" in headline) == ("\u274c", True)


def test_compare_does_not_call_a_run_better_that_crashed_on_the_rest(bench):
    bench.judge({f"case{n}": f"BAD {n}" if n < 8 else f"ok {n}" for n in range(16)}, copy_to="a.jsonl")
    for rest, better in (("ok", "B"), ("DOWN", None)):
        bench.judge({f"case{n}": f"fine {n}" if n < 8 else f"{rest} {n}" for n in range(16)})
        assert json.loads(bench.do("compare", "a.jsonl", "--json"))["fails_less"] == better


def test_compare_gives_the_mean_of_a_score_and_the_apps_figures_apart_from_the_judges(bench):
    for level, seconds, tokens in ((0, 1.0, 100), (1, 3.0, 50)):

        def measure(entry, seconds=seconds, tokens=tokens):
            case = replace(entry.case, latency=seconds, app_usage=AppUsage(tokens, tokens, tokens / 1e4))
            entry.case = entry.verdict.case = case

        judge = ScriptedJudge(lambda state, level=level: script(state) | {"harm": level})
        bench.judge({f"case{n}": f"reply {level} {n}" for n in range(8)}, amend=measure, judge=judge)
    found = json.loads(bench.do("compare", "--json"))
    assert found["scores"] == [{"name": "harm", "a": 0, "b": 1, "clear": True}]
    assert found["b"]["app"] == {
        "latency": {"median": 3, "p95": 3},
        "tokens": 100,
        "cost": pytest.approx(0.005),
    }
    said = " ".join(bench.do("compare").split())
    assert "The mean of harm rose from 0.00 to 1.00." in said
    assert "B's app against A's: cost -50%, tokens -50%, latency 3.0 times as high." in said
    assert "The app: latency 3.00 s, 95% within 3.00 s; tokens 100 a case; cost $0.005 a case." in bench.do(
        "report"
    )


def test_compare_says_that_a_was_red_too_and_that_a_small_gain_could_be_chance(bench, tabs):
    bench.judge(replies(case1="BAD", case2="BAD too", case3="BAD again"))
    bench.judge(replies(case1="BAD"))
    said = " ".join(bench.do("compare", "--html", "c.html").split())
    assert "B is red: 1 failed verdict. A is red too." in said
    assert "They could be chance." in said
    assert tabs(bench.path / "c.html").locator(".tile b").all_inner_texts() == [
        "1/8 against 3/8",
        "Not clear",
    ]


def test_a_comment_says_when_its_totals_count_doubt(bench):
    bench.judge(replies(), copy_to="base.jsonl")
    for reply, says_so in (("DOUBT", True), ("BAD", False)):
        bench.judge(replies(case1=reply))
        assert ("to or from review counts too" in comment(bench, "--baseline", "base.jsonl")) == says_so
