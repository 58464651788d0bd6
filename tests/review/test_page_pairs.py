"""`review A B`: a person picks the better of two replies, blind."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from pytest_jev.core.pairs import PairDecision, ReplyPair
from pytest_jev.store.pairs import JudgedPairs, PairDecisions, save_pairs
from pytest_jev.store.runs import read_run
from tests.review.pages import showing

CLAIM = "is more helpful"


@pytest.fixture
def compare(bench):
    """Stores two runs, and what `compare --prefer` made of each of their pairs."""

    def store(*outcomes):
        runs = []
        for run, fruit in (("a", "apple"), ("b", "pear")):
            chat = [{"role": "system", "content": f"secret {run}"}, {"role": "user", "content": "Which?"}]
            fields = {"input": chat, "context": [f"About {fruit}s"], "state": {"variant": f"secret {run}"}}
            cases = {f"case{n}": f"**{fruit}** {n}" for n in range(len(outcomes))}
            bench.judge(cases, copy_to=f"{run}.jsonl", **fields)
            runs.append(read_run(bench.path / f"{run}.jsonl"))
        entries = zip(runs[0].entries, runs[1].entries, outcomes, strict=True)
        pairs = [ReplyPair(a.case.id, CLAIM, a.case, b.case, outcome) for a, b, outcome in entries]
        save_pairs(bench.store, *runs, CLAIM, JudgedPairs(pairs))
        return pairs

    return store


def outcomes(bench, pairs):
    found = map(PairDecisions(bench.store).find, pairs)
    return [decision and decision.outcome(pair) for pair, decision in zip(pairs, found, strict=True)]


def choose(page, fruit):
    """Presses the key of the reply that names the fruit, or else for a tie. Gives the pair's id."""
    expect(page.locator("#left")).to_be_enabled()
    name = page.inner_text(".id")
    key = "1" if fruit and fruit in page.inner_text("#left-reply .output") else "2"
    page.keyboard.press(key if fruit else "t")
    expect(page.locator("#message.pass")).to_contain_text(name)
    return name


def test_a_choice_is_stored_for_the_run_that_wrote_the_reply(bench, compare, serve, tabs):
    pairs = compare("undecided", "undecided", "undecided", "a")
    page = tabs(serve("a.jsonl", "b.jsonl", "--audit-rate", "0"))
    showing(page, "Which reply is more helpful?")
    expect(page.locator(".input")).to_contain_text("Which?")
    expect(page.locator(".own summary")).to_have_text(["Its context"] * 2)
    page.fill("#note", "Shorter")
    page.keyboard.press("Escape")
    said = {choose(page, "apple"): "a", choose(page, "pear"): "b", choose(page, None): "tie"}
    expect(page.locator(".command")).to_have_text(f"pytest-jev compare a.jsonl b.jsonl --prefer '{CLAIM}'")
    assert outcomes(bench, pairs) == [said.get(pair.id) for pair in pairs]
    first = PairDecisions(bench.store).find(next(pair for pair in pairs if said.get(pair.id) == "a"))
    assert (first.who, first.note) == ("Ada Reviewer", "Shorter")
    page.keyboard.press("u")
    expect(page.locator("#progress")).to_contain_text("2 of 3 decided")
    assert "tie" not in outcomes(bench, pairs)


def test_a_colleagues_choice_is_not_replaced_unseen(bench, compare, serve, tabs):
    [pair] = compare("undecided")
    page = tabs(serve("a.jsonl", "b.jsonl"))
    expect(page.locator("#left")).to_be_enabled()
    PairDecisions(bench.store).put(pair, PairDecision(winner=None, who="Cleo", note="Same"))
    page.keyboard.press("1")
    expect(page.locator("#message")).to_contain_text("decided elsewhere")
    expect(page.locator(".decision")).to_contain_text("A tie, chosen by Cleo")
    page.fill("#note", "Agreed")
    page.keyboard.press("Escape")
    choose(page, None)
    stored = PairDecisions(bench.store).find(pair)
    assert (stored.who, stored.note) == ("Cleo", "Same\nAda Reviewer: Agreed")
    showing(page, "No pair waits")
    page.keyboard.press("k")
    expect(page.locator("#left")).to_be_enabled()
    page.click("#withdraw")
    expect(page.locator("#progress")).to_contain_text("0 of 1 decided")
    assert outcomes(bench, [pair]) == [None]


def test_the_page_is_told_neither_the_run_nor_the_judges_choice(compare, serve):
    pairs = compare(*["undecided", "a"] * 30)
    with httpx.Client(base_url=serve("a.jsonl", "b.jsonl", "--audit-rate", "1")) as client:
        data = json.loads(client.get("").text.partition('id="data">')[2].partition("</script>")[0])
        replies = [client.get("text", params={"q": position}) for position in range(60)]
    assert set(data) == {"claim", "ids", "decisions", "next"}
    in_order = [pair.id for pair in pairs]
    assert data["ids"] != in_order
    assert sorted(data["ids"]) == sorted(in_order)
    # A fair coin falls outside these limits less than once in a billion times.
    assert 5 < sum("apple" in reply.json()["texts"][0] for reply in replies) < 55
    for reply in replies:
        assert set(reply.json()) == {"texts", "decision"}
        assert "secret" not in reply.text


def test_runs_that_were_not_compared_are_shown_as_one_with_a_hint(bench, serve, capsys):
    for name in ("a", "b"):
        bench.judge({"one": f"DOUBT {name}"}, copy_to=f"{name}.jsonl")
    assert 'id="cases"' in httpx.get(serve("a.jsonl", "b.jsonl")).text
    assert "pytest-jev compare a.jsonl b.jsonl --prefer" in capsys.readouterr().err


def test_the_command_that_counts_the_choices_names_the_same_judge(bench, server, serve):
    for run in ("a", "b"):
        bench.judge({"one": f"reply {run}"}, copy_to=f"{run}.jsonl")
    bench.do("compare", "a.jsonl", "b.jsonl", "--prefer", "wins", "--model", "jev-other")
    assert (
        "compare a.jsonl b.jsonl --prefer wins --model jev-other"
        in httpx.get(serve("a.jsonl", "b.jsonl")).text
    )


def test_choices_in_the_page_settle_what_compare_left_undecided(bench, server, serve, tabs):
    """The stand-in picks whichever reply it is shown first, so the two orders disagree."""
    for run, fruit in (("a", "apple"), ("b", "pear")):
        bench.judge({f"case{n}": f"{fruit} {n}" for n in range(3)}, copy_to=f"{run}.jsonl", input="Which?")
    command = ("compare", "a.jsonl", "b.jsonl", "--prefer", CLAIM)
    assert "\nNext: pytest-jev review a.jsonl b.jsonl\n" in bench.do(*command)
    page = tabs(serve("a.jsonl", "b.jsonl"))
    for fruit in ("pear", "pear", None):
        choose(page, fruit)
    assert "B won 2 and lost 0, with 1 tied and 0 undecided" in bench.do(*command)
