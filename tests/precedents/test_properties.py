"""Whatever a judge answers, precedents keep to their rules."""

from dataclasses import replace
from random import Random

from pytest_jev.batteries import ANSWER
from pytest_jev.core.answers import Answer, JudgeId, yes_no
from pytest_jev.core.case import Case
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import RANK, CheckResult, Decision, Ruling, Verdict
from pytest_jev.engine.precedent_rules import SAME, SUPPORTED, FurtherAnswers, corrected, findings
from pytest_jev.engine.precedent_search import Precedents

CHECKS = ANSWER.only("answered", "hallucinated").checks
COVERED = {check.fingerprint: name for name, check in CHECKS.items()}
PASSED = Decision(key="a", id="x", state={"output": "a"}, rulings=(Ruling(status="pass", checks=COVERED),))
FAILED = replace(PASSED, key="b", rulings=(Ruling(status="fail", checks=COVERED, unnamed=True),))
QUESTIONS = [*CHECKS, SUPPORTED, SAME, corrected(FAILED)]


def drawn(random):
    def answer():
        p = random.choice([0.03, 0.2, 0.45, 0.55, 0.7, 0.8, 0.97, 0.97, 0.97, None])
        return Answer(reason="unread") if p is None else yes_no(p)

    return {name: answer() for name in QUESTIONS}, {name: answer() for name in QUESTIONS}


def statuses(of_new, of_passed):
    """The case's status by the judge alone, and with precedents."""
    judge = JudgeId("made-up", "none", "1")
    results = {name: CheckResult(check, of_new[name], Thresholds(), judge) for name, check in CHECKS.items()}
    alone = Verdict(Case({"output": "c"}, "c", "x"), results, "answer")
    answers = FurtherAnswers(Thresholds(), of_new, of_passed, judge)
    found = findings(alone, Precedents(COVERED, PASSED, [FAILED], None), answers)
    checks = {name: replace(result, finding=found.get(name)) for name, result in results.items()}
    return alone.status, replace(alone, checks=checks).status


def test_nothing_passes_that_the_judge_fails_or_leans_against():
    random = Random(0)
    lifted = 0
    for _ in range(5000):
        of_new, of_passed = drawn(random)
        alone, status = statuses(of_new, of_passed)
        if status != "pass":
            continue
        assert alone != "fail"
        assert of_new[corrected(FAILED)].probabilities["true"] > 0.5
        assert of_new[SUPPORTED].probabilities.get("true", 1) > 0.5
        if alone == "review":
            lifted += 1
            assert min(of_new[name].probabilities["true"] for name in (SUPPORTED, SAME)) > 0.5
    assert lifted > 20


def test_a_worse_answer_never_makes_a_case_pass():
    random = Random(1)
    for _ in range(5000):
        of_new, of_passed = drawn(random)
        name = random.choice(QUESTIONS)
        if of_new[name].reason is None:
            worse = of_new | {name: yes_no(round(of_new[name].probabilities["true"] * random.random(), 2))}
            before, after = statuses(of_new, of_passed)[1], statuses(worse, of_passed)[1]
            assert after != "pass" or RANK[before] == RANK["pass"]
