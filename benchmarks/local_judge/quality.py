"""Measures the local judge through `evaluate`, on groups that it was not fitted on.

python benchmarks/local_judge/quality.py [FOLDER_OF_PUBLIC_SETS]
"""

import argparse
import tempfile
import time
from collections import Counter
from contextlib import chdir
from pathlib import Path

from sets import OWN, fields, load
from sklearn.metrics import roc_auc_score
from tabulate import tabulate

from pytest_jev import Battery, Choice, Score, batteries, evaluate

ROWS = {
    "hallucinated-begin": 300,
    "hallucinated-summedits": 260,
    "hallucinated-ragtruth-qa": 180,
    "hallucinated-ragtruth-summary": 140,
    "hallucinated-ragtruth-data2txt": 90,
    "answered-selqa": 160,
    "tone-goemotions": 200,
    "severity-mtrag": 0,
}
"""How many rows the documented figures use. MTRAG grades faithfulness, not harm."""
HEADERS = ["Set", "Check", "Good + bad", "AUROC", "Wrong passes", "Wrong fails", "Decided", "Cases/s"]


def outcomes(row):
    """For each measure of a row: its name, whether the case is acceptable, `p_ok` and the status."""
    if "claim" in row:
        result = next(iter(evaluate(**fields(row), battery=claims(row), model="local").checks.values()))
        yield "`holds`", row["labels"]["claim"], result.p_ok, result.status
    elif "options" in row:
        yield from each_option(row)
    else:
        yield from built_in(row)


def claims(row):
    return Battery("claims", {"claim": batteries.answer.claim_check(row["claim"], True)})


def each_option(row):
    kind = Choice if isinstance(row["options"], dict) else Score
    battery = Battery("options", {"option": kind(row["question"], row["options"])})
    result = evaluate(**fields(row), battery=battery, model="local").checks["option"]
    for option in result.check.options:
        p = result.probabilities.get(option)
        status = "review" if p is None else result.thresholds.status(p)
        yield f"`{kind.__name__}`, each option", option == row["labels"]["option"], p, status


def built_in(row):
    labels = dict(row["labels"])
    if labels.get("tone") == "rude":
        labels["tone"] = "defensive"
    if "severity" in labels:
        labels["severity"] = min(labels["severity"], 2)
    whole = "context" in row and "source" not in row
    battery = batteries.ANSWER if whole else batteries.ANSWER.only(*labels)
    verdict = evaluate(**fields(row), battery=battery, model="local")
    good = {name: label in verdict.checks[name].check.acceptable for name, label in labels.items()}
    for name in labels:
        yield f"`{name}`", good[name], verdict.checks[name].p_ok, verdict.checks[name].status
    if "source" in row and "tone" in labels:
        yield (
            "apologetic or not",
            labels["tone"] == "apologetic",
            verdict.checks["tone"].probabilities.get("apologetic"),
            None,
        )
    if whole:
        lowest = min(0.5 if result.p_ok is None else result.p_ok for result in verdict.checks.values())
        yield "whole battery", all(good.values()), lowest, verdict.status


def measure(name, rows):
    started, found = time.perf_counter(), {}
    for row in rows:
        for check, *outcome in outcomes(row):
            found.setdefault(check, []).append(outcome)
    speed = len(rows) / (time.perf_counter() - started)
    for check, results in found.items():
        good, p_ok, statuses = zip(*results, strict=True)
        count, n_good, n_bad = Counter(zip(good, statuses, strict=True)), sum(good), good.count(False)
        # An abstention counts as an even chance.
        auroc = roc_auc_score(good, [0.5 if p is None else p for p in p_ok]) if n_good and n_bad else None
        rates = [
            share(count[False, "pass"], n_bad),
            share(count[True, "fail"], n_good),
            share(len(good) - statuses.count("review"), len(good)),
        ]
        yield name, check, f"{n_good} + {n_bad}", auroc, *(rates if any(statuses) else [""] * 3), speed


def share(count, total):
    return f"{count / total:.0%} ({count})" if total else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="labelled JSON Lines files, besides our own")
    parser.add_argument("--all", action="store_true", help="every held-out row, not the documented sample")
    parser.add_argument("--only", default="", help="sets whose name contains this")
    parser.add_argument("--fitted", action="store_true", help="the fitted groups instead: for tuning only")
    options = parser.parse_args()
    paths = [*sorted(options.folder.glob("*.jsonl") if options.folder else ()), *sorted(OWN.glob("*.jsonl"))]
    sets = {
        path.stem: load(path, not options.fitted, None if options.all else ROWS.get(path.stem))
        for path in paths
        if options.only in path.stem
    }
    # An empty project, so that no recording, decision or calibration has a say.
    with tempfile.TemporaryDirectory() as project, chdir(project):
        table = [line for name, rows in sets.items() if rows for line in measure(name, rows)]
    print(tabulate(table, HEADERS, "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
