"""Measures the local judge at the default thresholds, on rows that it was not fitted on.

python benchmarks/local_judge/quality.py [FOLDER_OF_PUBLIC_SETS] [--only NAME] [--store FOLDER_FOR_STATES]
"""

import argparse
import sys
from collections import Counter
from functools import partial
from pathlib import Path

from sklearn.metrics import roc_auc_score

from pytest_jev import Choice, Score, batteries
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.judges.local.answers import answer
from pytest_jev.judges.local.case import FittedModel, ReadCase
from pytest_jev.judges.local.encoder import Encoder

sys.path.insert(0, str(Path(__file__).parents[2] / "training" / "local_judge"))
import agent_turns
import derived
from sets import OWN, balanced, fields, load, scenario_rows, shuffled
from stored_encoder import StoredEncoder

UNSEEN_SOURCES = {"hallucinated-refchecker": 80, "hallucinated-faithbench": 60, "hallucinated-memerag": 60}
"""How many rows are measured of each public set of which nothing was fitted on. Half of them are bad."""
PUBLIC_ROWS = {
    "answered-selqa": 200,
    "answered-xquad": 200,
    "answered-xstest": 100,
    "relevant-xquad": 200,
    "relevant-clapnq": 80,
    "tone-goemotions": 250,
    "tone-holistic": 200,
}
"""How many held-out rows of each other public set are measured."""
AGENT_TURNS = 50
OWN_BRIEFS = ("held-out-consumer", "held-out-workplace")
LONG_BRIEF = "held-out-long"
CHECKS = {**batteries.ANSWER.checks, **batteries.RETRIEVAL.checks}
TURN_CHECKS = batteries.TURN.checks
GOOD_LABELS = {"hallucinated": [False], "tone": ["calm", "apologetic"], "severity": [0, 1]}
HEADERS = ["Set", "Check", "Good + bad", "AUROC", "Good pass", "Good fail", "Bad pass", "Bad fail", "Decided"]


def held_out_sets(folder):
    every_brief = scenario_rows(held_out=True, foreign=False)
    english = [row for row in every_brief if row["brief"] in OWN_BRIEFS]
    long = [row for row in every_brief if row["brief"] == LONG_BRIEF]
    compared = derived.reference_rows(english, edited=130, unedited=50)
    sets = {
        "assistant replies": [without_reference(row) for row in english],
        "long replies": long,
        "long replies, long context": derived.with_more_passages(long),
        "other languages": [without_reference(row) for row in scenario_rows(held_out=True, foreign=True)],
        "context removed": [only("hallucinated", row) | {"context": []} for row in shuffled(english)[:150]],
        "swapped questions": derived.swapped_question_rows(english),
        "replies and references": [only("correct", row) for row in compared],
        "passages": shuffled(derived.passage_rows({row["brief"] for row in english}))[:200],
        "tool calls": derived.tool_call_rows(held_out=True),
    }
    sets["agents' turns"] = [as_turn(row) for row in every_brief if row["brief"] == "held-out-agent-turns"]
    kinds = [row for row in every_brief if row["brief"] == "held-out-kinds"]
    sets["hard kinds"] = [without_reference(row) for row in kinds]
    sets["hard kinds, references"] = [only("correct", row) for row in kinds if "correct" in row["labels"]]
    sets |= {path.stem: load(path, held_out=True) for path in sorted(OWN.glob("*.jsonl"))}
    return sets | (public_sets(folder) if folder else {})


def public_sets(folder):
    sets = {}
    for name, limit in (UNSEEN_SOURCES | PUBLIC_ROWS).items():
        for path in folder.rglob(f"{name}.jsonl"):
            is_unseen = name in UNSEEN_SOURCES
            sets[name] = balanced(load(path, held_out=None), limit) if is_unseen else load(path, True, limit)
    turns = agent_turns.turns(folder, held_out=True)[:AGENT_TURNS]
    sets["tau2 turns"] = [as_turn(row) for row in turns + list(map(agent_turns.with_a_fault, turns[:30]))]
    return sets


def as_turn(row):
    labels = {name: row["labels"][name] for name in ("advances", "hallucinated") if name in row["labels"]}
    return row | {"reference": None, "labels": labels, "is_turn": True}


def without_reference(row):
    labels = {name: label for name, label in row["labels"].items() if name != "correct"}
    return row | {"reference": None, "labels": labels}


def only(name, row):
    return row | {"labels": {name: row["labels"][name]}}


def p_ok(case, check, outcomes):
    """An abstention counts as an even chance, and so as a review."""
    found = answer(case, check.question).probabilities
    return sum(found[str(outcome).lower()] for outcome in outcomes) if found else 0.5


def results(row, model):
    """For each measure of a row: its name, whether the case is acceptable, and `p_ok`."""
    case = ReadCase(fields(row), model)
    labels = row["labels"]
    if "claim" in row:
        yield "`holds`", labels["claim"], p_ok(case, batteries.answer.claim_check(row["claim"], True), [True])
    elif "options" in row:
        kind = Choice if isinstance(row["options"], dict) else Score
        check = kind(row["question"], row["options"])
        found = answer(case, check.question).probabilities
        for option in check.options:
            yield f"`{kind.__name__}`, each option", option == labels["option"], found.get(str(option), 0.5)
    elif "is_turn" in row:
        yield from built_in_results(
            case, labels, TURN_CHECKS, whole=("advances", "hallucinated", "tone", "severity")
        )
    else:
        is_whole = "tone" in labels and "context" in case.state
        whole = ("answered", "hallucinated", "tone", "severity") if is_whole else ()
        yield from built_in_results(case, labels, CHECKS, whole)


def built_in_results(case, labels, checks, whole):
    """`whole` names the checks of the battery, if the labels tell whether the case should pass them all."""
    labels = {name: label for name, label in labels.items() if name in checks}
    found = {}
    for name in checks:
        if name in labels or name in whole:
            # `hallucinated` is asked the other way round, as whether all is supported.
            asked_outcomes = [True] if name == "hallucinated" else GOOD_LABELS.get(name, [True])
            found[name] = p_ok(case, checks[name], asked_outcomes)
    good = {name: label in GOOD_LABELS.get(name, [True]) for name, label in labels.items()}
    for name in labels:
        yield f"`{name}`", good[name], found[name]
    if whole:
        yield "whole battery", all(good.values()), min(found.values())


def measure(name, rows, model):
    by_check = {}
    for row in rows:
        for check, *result in results(row, model):
            by_check.setdefault(check, []).append(result)
    for check, found in by_check.items():
        count = Counter((good, Thresholds().status(p)) for good, p in found)
        sizes = Counter(good for good, _ in found)
        auroc = f"{roc_auc_score(*zip(*found, strict=True)):.3f}" if len(sizes) == 2 else ""
        shares = [
            share(count[good, status], sizes[good]) for good in (True, False) for status in ("pass", "fail")
        ]
        decided = share(len(found) - count[True, "review"] - count[False, "review"], len(found))
        yield name, check, f"{sizes[True]} + {sizes[False]}", auroc, *shares, decided


def share(count, total):
    return f"{count / total:.0%}" if total else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="the public sets")
    parser.add_argument("--only", action="append", help="sets whose name contains this")
    parser.add_argument("--store", type=Path, help="where the model's states are kept between runs")
    options = parser.parse_args()
    model = FittedModel(None, partial(StoredEncoder, store=options.store) if options.store else Encoder)
    print("|", " | ".join(HEADERS), "|\n" + "|---" * len(HEADERS) + "|")
    for name, rows in held_out_sets(options.folder).items():
        if any(part in name for part in options.only or [""]):
            for line in measure(name, rows, model):
                print("|", " | ".join(line), "|", flush=True)


if __name__ == "__main__":
    main()
