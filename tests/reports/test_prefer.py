"""`compare --prefer`: which run's replies are better."""

import json
import random
from dataclasses import replace

import pytest

from pytest_jev.comparison.preference import Contest, Preference
from pytest_jev.core.case import AppUsage
from pytest_jev.core.pairs import PairDecision
from pytest_jev.store.pairs import PairDecisions, load_pairs
from pytest_jev.store.runs import load_runs, read_run

PREFER = ("compare", "a.jsonl", "b.jsonl", "--prefer", "is more helpful")
FIRST, SECOND, TIE = (
    dict(zip(("first", "second", "tie"), row, strict=True))
    for row in ((0.9, 0.05, 0.05), (0.05, 0.9, 0.05), (0.05, 0.05, 0.9))
)


def by_stars(state, *_):
    """Prefers the reply with more stars. It only leans that way if a reply says "hmm"."""
    replies = state["output"]
    first, second = replies["first"].count("*"), replies["second"].count("*")
    answer = TIE if first == second else FIRST if first > second else SECOND
    return {option: (p + 1) / 4 for option, p in answer.items()} if "hmm" in str(replies) else answer


@pytest.fixture
def runs(bench, server):
    """Stores runs A and B from pairs of replies."""
    server.answer = by_stars

    def store(*pairs, **more):
        for side, name in enumerate(("a.jsonl", "b.jsonl")):
            cases = {f"case{n}": (pair[side], {"input": f"Question {n}?"}) for n, pair in enumerate(pairs)}
            bench.judge(cases, copy_to=name, **more)

    return store


def preference(bench, *options):
    return json.loads(bench.attempt(*PREFER, "--json", *options).out)["preference"]


def counts(found):
    return found["wins"], found["losses"], found["ties"], found["undecided"]


def pairs_to_review(bench, *names):
    return load_pairs(bench.store, *(load_runs(bench.store, [bench.path / name]) for name in names)).pairs


def test_the_first_line_says_which_is_better_how_sure_that_is_and_whether_length_won(bench, runs, server):
    runs(*[("a", "b **")] * 12, ("a *", "long b"), ("a", "b"), ("same", "same"), ("a", "hmm *"))
    result = bench.attempt(*PREFER)
    assert " ".join(result.out.split()).startswith(
        "B is better: of 16 pairs, B won 12 and lost 1, with 2 tied and 1 undecided. Where one reply wins, "
        "it is B's 92% of the time (95% interval: 64% to 100%). The longer reply won 12 of 13."
    )
    assert "Comparing 15 pairs in both orders takes up to 30 requests to jev-latest." in result.err
    assert len(server.requests) == 30
    swapped = bench.do("compare", "b.jsonl", "a.jsonl", "--prefer", "is more helpful")
    assert swapped.startswith("A is better: of 16 pairs, B won 1 and lost 12")


def test_a_judge_that_always_prefers_the_first_reply_decides_no_pair(bench, runs, server):
    runs(*[("a", "b")] * 20)
    server.answer = lambda *_: FIRST
    assert counts(preference(bench)) == (0, 0, 0, 20)
    assert bench.do(*PREFER).startswith("There is no clear difference")


def test_a_failed_reply_never_beats_a_passing_one(bench, runs):
    runs(("fine", "BAD ***"), ("BAD ***", "fine"), ("BAD", "BAD *"))
    assert [pair["outcome"] for pair in preference(bench)["pairs"]] == ["a", "b", "b"]


@pytest.mark.parametrize(("kind", "found"), [("app", (8, 8, 0)), ("judge", (8, 0, 8))])
def test_a_run_does_not_win_by_giving_no_verdict_on_the_hard_cases(bench, runs, kind, found):
    def blame(entry):
        entry.error_kind = entry.error and kind

    runs(*[("a", "b *")] * 8, *[("a", "DOWN")] * 8, amend=blame)
    result = preference(bench)
    assert (result["wins"], result["losses"], result["errors"]) == found
    assert (result["better"], result["win_rate"]) == (None, 0.5)


def test_the_win_rate_counts_a_tie_half_and_an_undecided_pair_nothing(bench, runs):
    runs(("a", "b *"), ("a", "b"), ("same", "same"), ("a", "hmm *"))
    assert [bench.attempt(*PREFER, "--min-win-rate", rate).code for rate in ("50%", "0.51")] == [0, 1]
    assert "need --prefer" in bench.refused("compare", "--min-win-rate", "0.5")
    assert "must be a share" in bench.refused(*PREFER, "--min-win-rate", "most")


def test_a_field_that_differs_is_shown_for_each_reply(bench, server):
    server.answer = by_stars
    for name in "ab":
        bench.judge(
            {"x": (name, {"input": "Why?", "context": [f"found by {name}"]})}, copy_to=f"{name}.jsonl"
        )
    bench.do(*PREFER)
    assert {
        "input": "Why?",
        "context": {"first": ["found by b"], "second": ["found by a"]},
        "output": {"first": "b", "second": "a"},
    } in [request["state"] for request in server.requests]


def test_the_samples_of_one_case_are_no_independent_evidence(bench, server):
    server.answer = by_stars
    for name, reply in (("a", "a"), ("b", "b *")):
        bench.judge({"x": [f"{reply} {n}" for n in range(10)]}, copy_to=f"{name}.jsonl", min_pass=1)
    found = preference(bench)
    assert (found["wins"], found["better"]) == (10, None)


@pytest.mark.parametrize(("overruled", "is_warned"), [(1, False), (2, True)])
def test_the_first_line_warns_if_people_overrule_half_of_what_they_check(bench, runs, overruled, is_warned):
    runs(*[(f"a {n}", "b *") for n in range(30)])
    preference(bench)
    for number, pair in enumerate(pairs_to_review(bench, "a.jsonl", "b.jsonl")[:4]):
        winner = pair.a if number < overruled else pair.b
        PairDecisions(bench.store).put(pair, PairDecision(winner=winner.key, who="Ada"))
    said = " ".join(bench.do(*PREFER).split())
    assert said.startswith("B is better")
    assert (f"Do not rely on this: people overruled the judge on {overruled} of the 4" in said) == is_warned


def test_peoples_decisions_count_and_measure_the_judge(bench, runs):
    runs(("a", "hmm *"), ("hmm *", "b"), ("a", "b *"), ("a", "b hmm"))
    assert counts(preference(bench)) == (1, 0, 0, 3)
    pairs = pairs_to_review(bench, "a.jsonl", "b.jsonl")
    assert [pair.judged for pair in pairs] == ["undecided", "undecided", "b", "undecided"]
    assert pairs_to_review(bench, "b.jsonl", "a.jsonl")[2].judged == "a"
    for pair in pairs[:3]:
        PairDecisions(bench.store).put(pair, PairDecision(winner=pair.b.key, who="Ada"))
    found = preference(bench)
    assert counts(found) == (3, 0, 0, 1)
    assert found["agreed_where_decided"] == {"count": 1, "of": 1}
    assert found["agreed_where_undecided"] == {"count": 1, "of": 2}
    other_question = bench.do("compare", "a.jsonl", "b.jsonl", "--prefer", "is shorter", "--json")
    assert counts(json.loads(other_question)["preference"]) == (1, 0, 0, 3)
    PairDecisions(bench.store).put(pairs[0], PairDecision(winner="nobody"))
    assert "is damaged" in bench.refused(*PREFER)


def test_recorded_answers_replay_with_no_key(bench, runs, server, monkeypatch):
    runs(("a", "b *"), ("a *", "b"))
    recorded = counts(preference(bench, "--answers", "record", "--model", "jev-latest"))
    monkeypatch.delenv("TYPESAFE_API_KEY")
    server.requests.clear()
    replayed = counts(preference(bench, "--answers", "replay", "--model", "jev-latest"))
    assert (replayed, server.requests) == (recorded, [])
    assert not (bench.store / "judges/default.json").exists(), "the suite's own judge stays its default"


def test_the_estimate_comes_first_and_the_ceiling_stops_the_requests(bench, runs, server):
    runs(*[("a", "b *")] * 40)
    assert "costs $" in bench.attempt(*PREFER, "--dry-run").err
    assert server.requests == []
    result = bench.attempt(*PREFER, "--max-cost", "0.00005", "--concurrency", "2")
    assert (result.code, result.out.startswith("There is no clear difference")) == (3, True)
    assert len(server.requests) < 10


def test_the_local_judge_says_that_it_cannot_answer_and_names_one_that_can(bench, runs):
    runs(("a", "b *"))
    refused = bench.attempt(*PREFER, "--model", "local")
    assert (refused.code, "cannot answer" in refused.err, "llm:openai" in refused.err) == (3, True, True)
    assert counts(preference(bench, "--model", "local", "--escalate", "jev-latest")) == (1, 0, 0, 0)


def called(rng, win_rate, pairs, group_size=1):
    contests = []
    for group in range(pairs // group_size):
        contests += [Contest(None, group, "b" if rng.random() < win_rate else "a")] * group_size
    return Preference("", contests).better


@pytest.mark.parametrize(("pairs", "group_size"), [(10, 1), (30, 1), (100, 1), (100, 5)])
def test_equally_good_apps_are_called_different_at_most_5_percent_of_the_time(pairs, group_size):
    rng = random.Random(0)
    assert sum(called(rng, 0.5, pairs, group_size) is not None for _ in range(1000)) <= 50


def test_a_win_rate_of_70_percent_is_found_in_100_pairs_at_least_90_percent_of_the_time():
    rng = random.Random(0)
    assert sum(called(rng, 0.7, 100) == "B" for _ in range(1000)) >= 900


def test_conversations_are_compared_whole_and_shown_by_the_turn_that_broke(project, server):
    (project.path / "rows.yaml").write_text(
        "- {id: chat, turns: [{user: Hello}, {user: A refund please}]}\n- {id: other, turns: [{user: Hi}]}\n"
    )
    for name, ending in (("a", "soon"), ("b", "BAD")):
        project.write(f"""
            def app(text, history): return f"Reply {name} " + ("{ending}" if history else "first")
            test_rows = golden_tests("rows.yaml", app=app)
        """)
        project.pytest(f"--jev-run={name}.jsonl")
    assert "chat/turn-2: pass -> fail" in project.command("compare").stdout
    server.answer = lambda *_: TIE
    found = json.loads(project.command(*PREFER, "--json").stdout)["preference"]
    assert [pair["outcome"] for pair in found["pairs"]] == ["a", "tie"]
    assert "Reply b first" in str(server.requests[-1]["state"]["output"])
    judged = load_pairs(project.path / ".jev", *(read_run(project.path / f"{n}.jsonl") for n in "ab"))
    assert len(judged.pairs) == 1


def crash(entry):
    entry.error_kind = entry.error and "app"


def test_only_the_judges_picks_show_whether_it_leans_to_long_replies(bench, runs):
    runs(*[("a", "b *")] * 3, ("a long reply", "DOWN"), ("a", "a long BAD reply"), amend=crash)
    assert preference(bench)["longer_won"] == {"count": 3, "of": 3}


@pytest.mark.parametrize(("reply", "warns"), [("a long reply *", True), ("*", False)])
def test_a_win_by_the_longer_replies_comes_with_a_warning(bench, runs, reply, warns):
    runs(*[("a reply", reply)] * 12)
    assert ("Judges lean to long replies" in bench.do(*PREFER)) == warns


def test_the_first_line_says_what_the_better_run_broke(bench, runs):
    runs(*[("a", "b *")] * 20, ("a", "DOWN"), ("a", "DOWN"), ("a", "BAD"), amend=crash)
    bench.do(*PREFER, "--markdown", "c.md")
    headline = (bench.path / "c.md").read_text("utf-8").split("\n\n")[2]
    assert "B is better" in headline
    assert "But B has no verdict for 2 cases and newly fails 1 case." in headline


def test_a_lead_that_missing_verdicts_could_undo_is_explained(bench, runs):
    runs(*[("a", "b *")] * 8, *[("a", "DOWN")] * 8)
    said = " ".join(bench.do(*PREFER).split())
    assert said.startswith("There is no clear difference")
    assert "The pairs with no verdict could undo that lead." in said


def test_a_phones_first_screen_says_who_won_how_surely_and_at_what_cost(bench, server, tabs):
    server.answer = by_stars
    for name, reply, cost in (("a", "Wait.", 0.002), ("b", "Wait.\n\nThen call us *", 0.003)):

        def measure(entry, cost=cost):
            entry.case = entry.verdict.case = replace(entry.case, app_usage=AppUsage(10, 10, cost))

        cases = {f"case{n}": (reply, {"input": f"Question {n}?"}) for n in range(12)}
        bench.judge(cases, copy_to=f"{name}.jsonl", amend=measure)
    said = " ".join(bench.do(*PREFER, "--html", "c.html", "--verbose").split())
    assert "That is $3.00 for 1,000 cases, against A's $2.00." in said
    assert "only in B: Then call us" in said
    page = tabs(bench.path / "c.html")
    page.set_viewport_size({"width": 390, "height": 700})
    assert page.locator(".tile b").all_inner_texts() == ["12 against 0", "74% to 100%", "+50%"]
    last = page.locator(".tile").last.bounding_box()
    assert last["y"] + last["height"] < 700
    page.get_by_text("B's reply won (12)").click()
    assert page.locator(".entry").first.locator("dd").all_inner_texts()[1:3] == ["Wait.", reply]
