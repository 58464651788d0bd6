"""Measures the judge on replies whose true answer is known. Half of them are wrong on purpose."""

import csv
from pathlib import Path

from checks import GROUNDING

from pytest_jev import evaluate_many


def test_the_judge_passes_more_good_replies_than_bad_ones():
    with Path(__file__).with_name("cases.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    cases = [{"labels": {"hallucinated": row.pop("hallucinated") == "yes"}, **row} for row in rows]

    # Unlike an assertion, evaluate lets a bad reply fail without failing the test.
    verdicts = evaluate_many(cases, battery=GROUNDING)

    passed = [verdict.case.labels["hallucinated"] for verdict in verdicts if verdict]
    assert passed.count(False) > passed.count(True)
