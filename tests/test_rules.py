"""Seeded property tests of the rules that turn answers into a green run."""

from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_jev import Battery, Noul, Score, evaluate
from pytest_jev.config.options import CaseLimit
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import CODE, Answer, Usage
from pytest_jev.core.run import Entry, Run, RunIssue, merge
from pytest_jev.core.text import one_line
from pytest_jev.engine.result import assess, exit_code, pytest_exit_code
from pytest_jev.store.run_format import Decoder, Encoder
from pytest_jev.testing import ScriptedJudge
from tests.runs.support import P_OK, entry

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
cents = st.integers(0, 100)
statuses = st.sampled_from(list(P_OK))


def by_hand(p_ok, pass_at=80, fail_at=20):
    return "pass" if p_ok >= pass_at else "fail" if p_ok <= fail_at else "review"


@seeded
@given(st.lists(st.tuples(cents, st.booleans()), min_size=1, max_size=5), st.integers(1, 100), cents)
def test_the_worst_check_wins_with_exact_thresholds(answers, pass_at, fail_at):
    fail_at = min(fail_at, pass_at)
    battery = Battery("b", {f"c{n}": Noul(f"{n}?", expect=expect) for n, (_, expect) in enumerate(answers)})
    judge = ScriptedJudge({f"c{n}": p / 100 for n, (p, _) in enumerate(answers)})
    verdict = evaluate("x", battery=battery, judge=judge, pass_at=pass_at / 100, fail_at=fail_at / 100)
    each = [by_hand(p if expect else 100 - p, pass_at, fail_at) for p, expect in answers]
    assert verdict.status == min(each, key=["fail", "review", "pass"].index)
    assert bool(verdict) == (set(each) == {"pass"})


def test_every_rounded_sum_lands_on_its_side():
    battery = Battery("b", {"s": Score("?", ["a", "b", "c"], at_most=1)})
    for total in (19, 20, 21, 79, 80):
        for first in range(total + 1):
            judge = ScriptedJudge(s={0: first / 100, 1: (total - first) / 100, 2: (100 - total) / 100})
            assert evaluate("x", battery=battery, judge=judge).status == by_hand(total)


@seeded
@given(st.lists(statuses, min_size=1, max_size=6), st.integers(1, 6))
def test_samples_need_review_only_if_the_doubtful_ones_could_change_the_result(samples, min_pass):
    min_pass = min(min_pass, len(samples))
    judge = ScriptedJudge(lambda state: {"holds: x": P_OK[state["output"]]})
    endings = {
        samples.count("pass") + sum(rulings) >= min_pass
        for rulings in product([0, 1], repeat=samples.count("review"))
    }
    expected = "review" if len(endings) == 2 else "pass" if True in endings else "fail"
    assert evaluate(samples, holds="x", min_pass=min_pass, judge=judge).status == expected


budgets = st.none() | st.builds(CaseLimit, st.integers(0, 5), st.just(False))
budgets |= st.builds(CaseLimit, cents.map(lambda n: n / 100), st.just(True))
gates = st.builds(
    lambda rate, fail, review: Settings(Path(), min_pass_rate=rate / 100, max_fail=fail, max_review=review),
    cents,
    budgets,
    budgets,
)


@seeded
@given(st.lists(statuses, max_size=8), st.lists(statuses, min_size=1, max_size=3), gates)
def test_a_run_with_gaps_is_green_only_if_it_would_be_with_any_verdicts_in_them(known, unknown, gated):
    entries = [entry(number, status) for number, status in enumerate(known + unknown)]
    gaps = [RunIssue(each.test, "unjudged") for each in entries[len(known) :]]
    with_gaps = assess(Run(entries[: len(known)], gaps), gated)
    assert with_gaps.green <= assess(Run(entries), gated).green
    assert with_gaps.green <= bool(known)


@seeded
@given(st.lists(statuses, min_size=1, max_size=8), st.integers(0, 8), st.integers(0, 8), gates)
def test_overlapping_shards_come_to_the_same_as_the_whole(known, start, overlap, gated):
    entries = [entry(number, status) for number, status in enumerate(known)]
    shards = [Run(entries[start:]), Run(entries[: start + overlap])]
    whole, merged = assess(Run(entries), gated), assess(merge(shards), gated)
    assert (merged.counts, merged.gates, merged.green) == (whole.counts, whole.gates, whole.green)


WORSE = {"pass": ["review", "fail", "error"], "review": ["fail", "error"], "fail": ["error"]}
suites = st.lists(st.tuples(statuses, statuses, st.booleans()), min_size=1, max_size=12)
forgiving_gates = st.builds(
    Settings,
    st.just(Path()),
    min_pass_rate=st.none() | cents.map(lambda n: n / 100),
    max_fail=budgets,
    max_review=budgets,
    baseline=st.sampled_from([None, Path("base")]),
)


def assessed(old, new, gated):
    return assess(Run(new), gated, old if gated.baseline else None)


@settings(seeded, max_examples=500)
@given(suites, forgiving_gates, st.data())
@pytest.mark.slow
def test_making_a_case_worse_never_turns_red_to_green(cases, gated, data):
    old = [entry(number, before) for number, (before, _, _) in enumerate(cases)]
    new = [entry(number, now, must_pass=must_pass) for number, (_, now, must_pass) in enumerate(cases)]
    position = data.draw(st.integers(0, len(new) - 1))
    victim = new[position]
    status = data.draw(st.sampled_from(WORSE[victim.status]))
    worse = list(new)
    if status == "error":
        worse[position] = Entry(victim.case, error="Down.", test=victim.test)
    else:
        worse[position] = entry(position, status, must_pass=victim.must_pass)
    assert assessed(old, worse, gated).green <= assessed(old, new, gated).green


@seeded
@given(st.lists(st.tuples(statuses, statuses), min_size=5, max_size=12))
def test_a_baseline_alone_forgives_no_new_failure(cases):
    old, new = ([entry(number, case[side]) for number, case in enumerate(cases)] for side in (0, 1))
    gated = Settings(Path(), baseline=Path("base"))
    if any(now == "fail" and before != "fail" for before, now in cases):
        assert not assessed(old, new, gated).green
    assert assessed(new, new, gated).green


@seeded
@given(st.lists(statuses, min_size=1, max_size=8), gates)
def test_pytest_and_the_commands_agree(known, gated):
    report = assess(Run([entry(number, status) for number, status in enumerate(known)]), gated)
    assert pytest_exit_code(report, int("fail" in known)) == exit_code(report) == int(not report.green)
    assert pytest_exit_code(report, 2) == 2


def test_a_check_in_code_does_not_hide_that_the_judge_abstained():
    case = entry(0, "pass")
    ok, kind = case.verdict.checks.values()
    checks = {"ok": replace(ok, judge=CODE), "kind": replace(kind, raw_answer=Answer(reason="Too hard."))}
    case.verdict = replace(case.verdict, checks=checks)
    assert exit_code(assess(Run([case]), Settings(Path()))) == 3
    assert assess(Run([case, entry(1, "pass")]), Settings(Path())).green


def test_a_cost_ceiling_does_not_hold_on_requests_of_unknown_cost():
    paid = entry(0, "pass")
    for unpriced, green in ((0, True), (1, False)):
        paid.verdict.usage = {"m": Usage(requests=2, cost=0.01, unpriced=unpriced)}
        assert assess(Run([paid]), Settings(Path(), max_cost=1.0)).green == green


@seeded
@given(st.lists(st.text(), min_size=1, max_size=3), st.none() | cents, st.booleans())
def test_an_entry_survives_storage(outputs, p, as_samples):
    judge = ScriptedJudge(hallucinated=p and p / 100, tone={"calm": 0.5, "other": 0.5}, severity=0)
    arguments = {"min_pass": 1} if as_samples else {"labels": {"hallucinated": True, "severity": 1}}
    verdict = evaluate(outputs, context="c", tags="t", judge=judge, **arguments)
    lines = Encoder().lines(Entry(verdict.case, verdict, must_pass=True))
    (read,) = Decoder().entries(lines)
    assert Encoder().lines(read) == lines
    assert (read.case, read.status, read.must_pass) == (verdict.case, verdict.status, True)
    assert read.verdict.checks["hallucinated"].answer == verdict.checks["hallucinated"].answer


@seeded
@given(
    st.lists(st.sampled_from([":", "#", "[", "\x1b", "\r", "\n", " ", "\x00", "\u202e", "a"])).map("".join)
)
def test_text_for_a_log_holds_no_command(text):
    line = one_line(text, 20)
    assert line.isprintable()
    assert not line.startswith("::")
    assert "##[" not in line
