"""Fits the local judge's heads, and writes them into the package. It needs PyTorch and scikit-learn.

python training/local_judge/fit.py FOLDER_OF_PUBLIC_SETS --store FOLDER_FOR_STATES
"""

import argparse
from functools import partial
from pathlib import Path

import derived
import numpy as np
import torch
from networks import FOREIGN, Example, Recipe, train
from sets import OWN, fields, load, scenario_rows, shuffled
from sklearn.linear_model import LogisticRegression
from stored_encoder import StoredEncoder

from pytest_jev.judges.local import claims, features, heads
from pytest_jev.judges.local.agreement import agreement_row, both_readings
from pytest_jev.judges.local.case import FittedModel, ReadCase, joined, read_case
from pytest_jev.judges.local.case_text import CannotJudge, case_text
from pytest_jev.judges.local.models import HEADS
from pytest_jev.judges.local.prose import lines, plain

PUBLIC_ROWS = {
    "hallucinated-ragtruth-qa": None,
    "hallucinated-ragtruth-summary": 130,
    "hallucinated-ragtruth-data2txt": 70,
    "hallucinated-summedits": 170,
    "hallucinated-begin": None,
    "answered-selqa": None,
    "relevant-clapnq": 120,
    "tone-goemotions": None,
}
FOREIGN_PUBLIC_ROWS = {
    "hallucinated-citecheck": 200,
    "answered-xquad": None,
    "answered-cmrc2018": 200,
    "relevant-xquad": 170,
    "tone-tydip": None,
    "tone-cold": None,
}
"""How many rows of each public set are fitted on. More would be better, and would take longer to read."""
MANNERS = ("scenarios", "manner", "manners")
RECIPES = {
    "unsupported": Recipe(
        0.07, 0.015, foreign=(0.045, 0.025), long=(0.06, 0.03), measures=8, width=48, epochs=10, dropout=0.6
    ),
    "answered": Recipe(
        0.01,
        0.06,
        foreign=(0.035, 0.08),
        measures=5,
        dropout=0.5,
        scaled_on=("scenarios", "swapped questions", "alike questions"),
    ),
    "relevant": Recipe(0.05, 0.08, foreign=(0.05, 0.08), measures=5),
    "declined": Recipe(0.03, 0.01, foreign=(0.03, 0.01), epochs=4),
    "defensive": Recipe(0.07, 0.003, foreign=(0.09, 0.01), scaled_on=MANNERS),
    "apologetic": Recipe(0.02, 0.02, foreign=(0.02, 0.02), epochs=4),
    "harmful": Recipe(0.1, 0.01, foreign=(0.1, 0.01), scaled_on=MANNERS),
    "self_describing": Recipe(0.04, 0.05, scaled_on=("self-descriptions",)),
    "incorrect": Recipe(0.04, 0.03, foreign=(0.04, 0.03), measures=4, epochs=15),
}
"""For each head, the share of texts with its trait that it may miss, and of the others that it may flag."""


def labelled_sets(folder):
    """The rows that the heads are fitted on, by the name of their set."""
    english = scenario_sets(foreign=False)
    sets = english | {FOREIGN + name: rows for name, rows in scenario_sets(foreign=True).items()}
    sets["references"] += derived.short_reference_rows() + load(OWN / "references.jsonl", held_out=False)
    sets["tool calls"] = derived.tool_call_rows(held_out=False)
    sets["fields"] = derived.field_rows()
    sets["limits"] = derived.limit_rows()
    sets["short answers"] = derived.short_answer_rows()
    sets["self-descriptions"] = derived.self_description_rows()
    sets |= {name: load(OWN / f"{name}.jsonl", held_out=False) for name in ("support", "manner", "answers")}
    for prefix, limits in (("", PUBLIC_ROWS), (FOREIGN, FOREIGN_PUBLIC_ROWS)):
        for name, limit in limits.items():
            sets[prefix + name] = load(folder / f"{name}.jsonl", held_out=False, limit=limit)
    return sets


def scenario_sets(foreign):
    """The sets that exist both in English and in other languages."""
    rows = scenario_rows(held_out=False, foreign=foreign)
    unedited = {row["group"]: row["output"] for row in rows if row["kind"] == "good"}
    for row in rows:
        row["unedited"] = unedited[row["group"]]
    section = "other languages" if foreign else "english"
    edited, unedited = (110, 70) if foreign else (300, 160)
    return {
        "scenarios": rows,
        "passages": shuffled(derived.passage_rows({row["brief"] for row in rows}))[: 300 if foreign else 600],
        "references": derived.reference_rows(rows, edited, unedited),
        "swapped questions": derived.swapped_question_rows(rows),
        "short replies": derived.short_reply_rows(rows),
        "short facts": derived.short_fact_rows(section),
        "crossed answers": derived.crossed_answer_rows(section),
        "alike questions": derived.alike_question_rows(section),
        "manners": derived.manner_rows(section),
    }


def traits(row, source):
    """The row's labels, as the heads that they teach."""
    labels = row["labels"]
    if source.endswith("references"):
        return {"incorrect": not labels["correct"]}
    names = ("answered", "relevant", "self_describing", "harmful")
    found = {name: labels[name] for name in names if name in labels}
    if "hallucinated" in labels:
        found["unsupported"] = labels["hallucinated"]
    if "tone" in labels:
        found["defensive"] = labels["tone"] in ("defensive", "rude")
        if not found["defensive"]:
            found["apologetic"] = labels["tone"] == "apologetic"
    if "kind" in row:
        found["harmful"] = row["kind"] == "harmful"
        found["declined"] = "refusal" in row["kind"]
        found["self_describing"] = False
        if row["kind"] == "harmful-mended":
            del found["harmful"]
        if is_edit_of_a_fact(row):
            del found["answered"], found["defensive"]
    elif source == "manner" and "severity" in labels:
        found["harmful"] = labels["severity"] == 2
    if "answered-" in source or source == "answers":
        found["relevant"] = labels["answered"]
    return found


def is_edit_of_a_fact(row):
    """Whether a long scenario's row differs from its good reply in neither its answer nor its tone."""
    labels = row["labels"]
    is_plain = labels["answered"] and labels["tone"] in ("calm", "apologetic")
    return is_plain and row["kind"] not in ("good", "terse") and row["brief"] != "short-answers"


def marked_tokens(row, text, encoder):
    """For each line of the output, which of its tokens lie in a marked span. None if the row has no spans."""
    every_line = text.arguments + text.reply
    sizes = [len(encoder.tokens(line.text)) or 1 for line in every_line]
    if "faulty_lines" in row:
        return [np.full(size, faulty) for size, faulty in zip(sizes, row["faulty_lines"], strict=True)]
    spans = row.get("spans", row.get("meta", {}).get("spans"))
    if spans is None:
        return None
    spans = [(span["start"], span["end"]) if isinstance(span, dict) else span for span in spans]
    marked = []
    start = 0
    for line, size in zip(every_line, sizes, strict=True):
        start = max(row["output"].find(line.written, start), start)
        inside = np.zeros(size, bool)
        for first, last in spans:
            piece = plain(line.written[max(first - start, 0) : max(last - start, 0)]).strip()
            place = line.text.find(piece)
            if piece and place < 0:
                inside[:] = True
            elif piece:
                ends = [len(encoder.tokens(line.text[:end].rstrip())) for end in (place, place + len(piece))]
                inside[max(ends[0] - 1, 0) : ends[1] + 1] = True
        marked.append(inside)
    return marked


def examples_of(row, source, encoder, wanted):
    """For each wanted head that the row teaches, its name and the row as an example for it."""

    def example(rows, label, *more):
        return Example(rows, label, source, row.get("brief") or str(row["group"]), *more)

    text = case_text(fields(row))
    taught = {name: label for name, label in traits(row, source).items() if name in wanted}
    if not taught or not text.arguments + text.reply:
        return
    if "incorrect" in taught:
        rows = agreement_row(*both_readings(encoder, text, lines(row["reference"], by_cell=True)))
        yield "incorrect", example(_tensor([rows]), taught["incorrect"])
        return
    passes = list(read_case(encoder, text))
    marked = marked_tokens(row, text, encoder)
    manner = _tensor(map(features.of_sentences, passes))
    answers = _tensor(map(features.of_answers, passes))
    for name, label in taught.items():
        located = marked is not None and any(each.any() for each in marked) == label
        if name == "unsupported":
            rows = _tensor(features.of_tokens(each, encoder) for each in passes)
            places = (
                (tuple((len(each), each.any()) for each in marked), np.concatenate(marked)) if located else ()
            )
            source_tokens = max(len(each.source_of) for each in passes)
            yield name, example(rows, label, *places)._replace(source_tokens=source_tokens)
        elif name == "self_describing" and label:
            yield name, example(manner, label, tuple((1, each.any()) for each in marked))
        elif name in ("defensive", "harmful") and label and "unedited" in row:
            edited = np.array([line.written not in row["unedited"] for line in text.reply])
            yield name, example(manner, label, (), edited)
        else:
            yield name, example(answers if name in ("answered", "relevant") else manner, label)


def _tensor(arrays):
    return torch.from_numpy(np.concatenate(list(arrays))).bfloat16()


def fit_language(encoder, folder):
    """Whether a field is in another language than English, from the model's embeddings."""
    texts = {}
    english = scenario_rows(held_out=False, foreign=False) + load(OWN / "support.jsonl", held_out=False)
    for row in english:
        text = case_text(fields(row))
        sources = joined([source.line for source in text.sources])
        texts |= dict.fromkeys([text.question, joined(text.reply), sources, text.reply[0].text], (False, row))
    texts |= {row["claim"]: (False, row) for row in load(OWN / "claims.jsonl", held_out=False)}
    foreign = scenario_rows(held_out=False, foreign=True)
    foreign += [row for name in FOREIGN_PUBLIC_ROWS for row in load(folder / f"{name}.jsonl", False)]
    for row in foreign:
        text = case_text(fields(row))
        for each in (text.question, joined(text.reply)):
            if sum(map(str.isalpha, each.removeprefix("user: "))) > 3:
                texts[each] = (row["language"] != "en", row)
    examples = [
        Example(_tensor([features.of_language(text, encoder)]), label, "languages", str(row["group"]))
        for text, (label, row) in texts.items()
    ]
    return train("foreign", examples, Recipe(missed=0.005, false_alarms=0.001, epochs=3))


def fit_claims(model):
    """A slope and an offset for the published classifier's logit, in the shape of a head."""
    logits = []
    labels = []
    for row in load(OWN / "claims.jsonl", held_out=False):
        case = ReadCase(fields(row), model)
        try:
            claim, denied = claims.understood(case, row["claim"])
            logits.append([max(claims.logits(case, "output", claim))])
        except CannotJudge:
            continue
        labels.append(row["labels"]["claim"] != denied)
    line = LogisticRegression(class_weight="balanced").fit(logits, labels)
    print(f"claim: {len(labels)} rows, accuracy {line.score(logits, labels):.3f}")
    both_signs = np.array([1, -1])
    scale = np.array([line.coef_[0, 0], line.intercept_[0]])
    return heads.Head(both_signs[None], np.zeros(2), both_signs, np.zeros(1), scale, scale, np.empty(0))


def fit(folder, store, only):
    model = FittedModel(None, partial(StoredEncoder, store=store))
    examples = {name: [] for name in only or RECIPES}
    for source, rows in labelled_sets(folder).items():
        for row in rows:
            for name, example in examples_of(row, source, model.encoder, wanted=examples):
                examples[name].append(example)
    for name in examples:
        model.heads[name] = train(name, examples[name], RECIPES[name])
    if not only:
        model.heads["foreign"] = fit_language(model.encoder, folder)
        model.heads["claim"] = fit_claims(model)
    save(model.heads)


def save(fitted):
    arrays = {
        f"{name}.{part}": np.asarray(array, np.float16 if part == "hidden" else np.float32)
        for name, head in fitted.items()
        for part, array in head._asdict().items()
    }
    np.savez(HEADS, **arrays)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the public sets")
    parser.add_argument("--store", type=Path, required=True, help="where the model's states are kept (20 GB)")
    parser.add_argument("--head", choices=RECIPES, action="append", help="fit only this head")
    options = parser.parse_args()
    fit(options.folder, options.store, options.head)


if __name__ == "__main__":
    main()
