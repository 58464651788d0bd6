from pathlib import Path

import pytest
from scipy.stats import binomtest

from tests.calibration.rows import perfect, row


def test_two_models_on_labelled_cases(shell, server):
    rows = [{"id": n, "output": f"reply {n}", "ok": n < 20} for n in range(30)]
    judged = ["judge", shell.cases(rows), "--battery", "own:OK"]
    server.answer = lambda state, *_: 0.9 if int(state["output"].split()[1]) < 20 else 0.1
    shell(*judged, "--model", "jev-1.0.0", "--run", "a.jsonl")
    server.answer = lambda state, *_: 0.5 if state["output"] == "reply 0" else 0.9
    shell(*judged, "--model", "jev-2.0.0", "--run", "b.jsonl")
    found = shell("compare", "a.jsonl", "b.jsonl", "--json").json
    assert [case["id"] for case in found["flipped"]] == ["0", *map(str, range(20, 30))]
    assert found["passes"] == {"only_a": 1, "only_b": 10, "p": pytest.approx(binomtest(1, 11).pvalue)}
    assert (found["correct"]["only_a"], found["b"]["accuracy"]["count"], found["b"]["wrong"]) == (11, 19, 10)
    for side, right in ((found["a"], 30), (found["b"], 19)):
        assert side["per_correct"]["tokens"] == pytest.approx(side["tokens"] / right)
        assert side["per_correct"]["cost"] == pytest.approx(side["cost"] / right)
        assert min(side["tokens"], side["latency"]["median"]) > 0
    assert "A is right more often" in shell("compare", "--markdown", "r.md").said
    assert "More or less doubt (1)" in Path("r.md").read_text().partition("Mended in B (10)")[2]
    shell(*judged, "--model", "jev-2.0.0")
    assert shell("compare", "--json").json["b"]["per_correct"] is None
    assert "30 cases took no request" in shell("compare").said


def test_two_versions_of_an_app_pair_without_ids(shell):
    for name, p, asked in (("old", 0.9, range(8)), ("new", 0.1, range(9, 1, -1))):
        shell.on("judge", [{"input": f"q{n}", "output": f"{p} {name}"} for n in asked], name=f"{name}.jsonl")
    found = shell("compare", "--json").json
    assert (found["paired"], found["a"]["unpaired"], found["passes"]["only_a"], found["correct"]) == (
        6,
        2,
        6,
        None,
    )


def test_a_group_counts_once_in_the_test(shell):
    for p in (0.9, 0.1):
        shell.on("judge", [row(p, n, group=f"g{n % 2}") for n in range(20)])
    assert shell("compare", "--json").json["passes"] == {"only_a": 20, "only_b": 0, "p": 0.5}
    said = shell("compare").said
    assert "do not show that either run fails less" in said
    assert "cost none reported none reported" in said


def test_a_decision_is_the_truth_for_either_wording_and_never_the_judges_answer(shell):
    cases = shell.on("judge", [row(0.9, 1)], "--json").json
    shell.rule([(cases[0], {"decision": "fail", "check": "ok"})])
    shell.on("judge", [row(0.9, 1)], battery="REWORDED")
    found = shell("compare", "--json").json
    assert (found["flipped"], found["a"]["wrong"], found["b"]["wrong"]) == ([], 1, 1)


def test_classifiers(shell):
    for answers in (["billing", "billing"], ["billing", "shipping"]):
        rows = [{"id": n, "output": f"{answer} x{n}", "topic": "billing"} for n, answer in enumerate(answers)]
        shell.on("judge", rows, battery="TOPIC")
    found = shell("compare", "--json").json
    assert (found["passes"], found["a"]["accuracy"]["rate"], found["b"]["accuracy"]["rate"]) == (None, 1, 0.5)
    assert "topic: billing, 100% sure -> shipping, 100% sure" in shell("compare").said


def test_runs_that_cannot_be_compared(shell):
    assert shell("compare").code == 2
    shell.on("judge", perfect(1, 0))
    shell.on("judge", [row(0.9, "other")])
    assert "no case in common" in shell("compare").err
