import json
import re

import pytest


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


def test_many_new_failures_leave_room_for_the_gates_in_a_comment(bench):
    bench.judge({f"case{n}": f"fine {n} " + "word " * 200 for n in range(300)}, copy_to="base.jsonl")
    bench.judge({f"case{n}": f"BAD {n} " + "other " * 200 for n in range(300)})
    out = bench.do("report", "--baseline", "base.jsonl", "--markdown", "r.md")
    assert "... and 290 more." in out
    markdown = (bench.path / "r.md").read_text("utf-8")
    assert len(markdown.encode()) < 65_536
    assert all(part in markdown for part in ("300 cases fail now", "| baseline |", "left out"))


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
    assert (found["worse"], found["better"], found["p_drop"]) == (3, 0, pytest.approx(0.125))
    assert "p = 0.125" in " ".join(bench.do("compare", "a.jsonl", "b.jsonl").split())


def test_compare_replaces_neither_a_run_nor_a_strangers_file(bench):
    bench.judge(replies(), copy_to="a.jsonl")
    (bench.path / "notes.md").write_text("mine")
    for name in ("a.jsonl", "notes.md"):
        before = (bench.path / name).read_bytes()
        assert "not replaced" in bench.refused("compare", "a.jsonl", "--markdown", name)
        assert (bench.path / name).read_bytes() == before
