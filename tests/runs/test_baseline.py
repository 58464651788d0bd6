"""A baseline never makes CI weaker, and a change of wording alone does not fail it."""

import json
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest

from pytest_jev.config.settings import Settings
from pytest_jev.core.binomial import binomial_cdf
from pytest_jev.core.run import Run
from pytest_jev.engine.baseline import compare_runs
from pytest_jev.engine.result import assess
from tests.runs.support import entry

SUITE = """
import os
@pytest.mark.parametrize("n", range(30))
def test_a(n):
    words = dict(enumerate(os.environ["REPLIES"].split()))
    assert_judged(f"{words.get(n, 'fine')} {n} on {os.environ['DAY']}", input=f"question {n}", holds="x")
"""


@pytest.fixture
def day(project, server, monkeypatch):
    """Runs pytest with new wording, in which the first replies hold these words. `gate` must agree."""
    project.write(SUITE)
    numbers = iter(range(100))

    def run(replies, *options):
        monkeypatch.setenv("REPLIES", replies)
        monkeypatch.setenv("DAY", str(next(numbers)))
        result = project.pytest(*options)
        assert project.command("gate").returncode == result.ret
        return result

    return run


def against(old, new, **gates):
    return assess(Run(new), Settings(Path(), baseline=Path("base"), **gates), old)


def suite(*statuses, size=10):
    return [entry(n, statuses[n] if n < len(statuses) else "pass") for n in range(size)]


@pytest.mark.slow
def test_only_failures_that_the_baseline_has_too_are_forgiven(project, day):
    day("BAD DOUBT", "--jev-run=base.jsonl")
    baseline = "--jev-baseline=base.jsonl"
    assert day("BAD DOUBT", baseline).ret == 0
    lies = day("BAD DOUBT BAD BAD BAD", baseline)
    lies.stdout.fnmatch_lines(
        ["baseline *3 worse, 0 better*holds", "*test_a?2? stays red: *not in the baseline*"]
    )
    assert lies.ret == 1
    assert day("BAD BAD", baseline).ret == 1
    assert day("BAD DOUBT BAD", baseline, "--jev-max-fail=2").ret == 0


@pytest.mark.slow
def test_a_significant_drift_into_review_fails_and_rulings_can_mend_it(project, day):
    day("", "--jev-run=base.jsonl")
    assert day("DOUBT " * 4, "--jev-baseline=base.jsonl").ret == 0
    day("DOUBT " * 5, "--jev-baseline=base.jsonl").stdout.fnmatch_lines(["baseline *p = 0.031*FAILS"])
    project.command("decide", project.run().queue()[0][1].case.key, "pass")
    assert project.command("gate").returncode == 0


def test_rulings_on_the_old_wording_do_not_make_the_new_wording_a_drop(project, day):
    day("DOUBT " * 7, "--jev-run=base.jsonl")
    rows = [{"key": verdict.case.key, "decision": "pass"} for _, verdict in project.run().queue()]
    (project.path / "rulings.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert project.command("decide", "rulings.jsonl").returncode == 0
    result = day("DOUBT " * 7, "--jev-baseline=base.jsonl")
    result.stdout.fnmatch_lines(["baseline *0 worse, 0 better, p = 1.000*holds"])
    assert result.ret == 0


def test_too_few_pairs_or_no_file(project, day):
    day("", "--jev-run=base.jsonl")
    day("", "--jev-baseline=base.jsonl", "-k", "9").stdout.fnmatch_lines(
        ["baseline *3 of 30 compared *FAILS"]
    )
    missing = project.pytest("--jev-baseline=nowhere.jsonl")
    assert missing.ret == 4
    missing.stderr.fnmatch_lines(["*Cannot read the run *nowhere.jsonl*"])


def test_a_new_case_or_a_new_kind_of_failure_is_not_forgiven():
    assert against(suite("fail"), suite("fail")).green
    assert not against(suite("fail"), [entry(0, "fail", kind="fail"), *suite()[1:]]).green
    added = against(suite("fail"), [*suite("fail"), entry(10, "fail")])
    assert not added.green
    assert [(pair.old, pair.new.case.id) for pair in added.baseline.newly_failing] == [(None, "case 10")]


def test_a_failure_is_not_forgiven_for_another_case_with_the_same_context():
    old = [entry(99, "fail", state={"context": "c", "output": "a"}), *suite()]
    new = [entry(77, "fail", state={"context": "c", "output": "b"}), *suite()]
    assert not against(old, new).green


def test_review_to_fail_is_worse():
    test = compare_runs(suite(*["review"] * 6), suite(*["fail"] * 6)).test
    assert (test.worse, test.better, test.p_drop) == (6, 0, pytest.approx(1 / 64))


def test_flips_in_both_directions_cancel_although_the_old_reviews_were_ruled():
    old = [entry(n, "review", ruled="pass") if n < 6 else entry(n, "pass") for n in range(12)]
    new = [entry(n, "pass" if n < 6 else "review", state={"output": f"new {n}"}) for n in range(12)]
    report = against(old, new)
    assert (report.baseline.test.worse, report.baseline.test.better, report.green) == (6, 6, True)


def test_a_group_counts_once():
    old, new = ([entry(n, status, group="one source") for n in range(10)] for status in ("pass", "review"))
    assert compare_runs(old, new).test[:3] == (10, 0, pytest.approx(0.5))


def test_two_tests_may_use_the_same_ids():
    def rows(*tests):
        entries = []
        for test, status in tests:
            entries.append(entry(1, status, state={"output": f"{test} in {tests}"}))
            entries[-1].test = test
        return entries

    compared = compare_runs(rows(("a", "fail"), ("b", "pass")), rows(("b", "pass"), ("a", "fail")))
    assert [pair.change for pair in compared.pairs] == [0, 0]


@pytest.mark.parametrize("n", [0, 1, 7, 59, 400])
@pytest.mark.parametrize("p", [0, 0.01, 0.05, 0.5, 0.93, 1])
def test_the_binomial_tail_is_exact(n, p):
    total = Fraction(0)
    chance = Fraction(str(p))
    for k in range(n + 1):
        total += comb(n, k) * chance**k * (1 - chance) ** (n - k)
        assert binomial_cdf(k, n, p) == pytest.approx(float(total), rel=1e-9, abs=1e-300)
