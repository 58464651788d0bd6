"""Fits the local judge's heads, and writes them into the package. It needs PyTorch and scikit-learn.

python benchmarks/local_judge/fit.py FOLDER_OF_PUBLIC_SETS --store FOLDER_FOR_STATES
"""

import argparse
from pathlib import Path

import derived
import numpy as np
import torch
from sets import OWN, fields, load, scenario_rows, shuffled
from sklearn.linear_model import LogisticRegression
from stored_encoder import StoredEncoder
from training import Example, Recipe, train

from pytest_jev.judges.local import claims, features, heads
from pytest_jev.judges.local.cache import prepared
from pytest_jev.judges.local.case import ReadCase, Reader, Readers, joined, read_case
from pytest_jev.judges.local.case_text import CannotJudge, case_text
from pytest_jev.judges.local.correct import agreement_row
from pytest_jev.judges.local.models import ENGLISH, MULTILINGUAL
from pytest_jev.judges.local.prose import lines, plain

MODELS = {"english": ENGLISH, "multilingual": MULTILINGUAL}
PUBLIC_ROWS = {
    ENGLISH: {
        "hallucinated-ragtruth-qa": 200,
        "hallucinated-ragtruth-summary": 90,
        "hallucinated-ragtruth-data2txt": 90,
        "hallucinated-summedits": 100,
        "hallucinated-begin": 300,
        "answered-selqa": None,
        "relevant-clapnq": 120,
        "tone-goemotions": None,
    },
    MULTILINGUAL: {
        "hallucinated-citecheck": 300,
        "answered-xquad": None,
        "answered-cmrc2018": 200,
        "relevant-xquad": 300,
        "tone-tydip": None,
        "tone-cold": None,
    },
}
"""How many rows of each public set are fitted on. More would be better, and would take longer to read."""
RECIPES = {
    "unsupported": Recipe(missed=0.07, false_alarms=0.015, measures=7, width=48, epochs=6, dropout=0.6),
    "answered": Recipe(
        missed=0.01,
        false_alarms=0.06,
        measures=5,
        scaled_on=("scenarios", "swapped questions", "alike questions"),
    ),
    "relevant": Recipe(missed=0.05, false_alarms=0.08, measures=5),
    "declined": Recipe(missed=0.03, false_alarms=0.01, epochs=4),
    "defensive": Recipe(missed=0.07, false_alarms=0.003, scaled_on=("scenarios", "manner", "manners")),
    "apologetic": Recipe(missed=0.02, false_alarms=0.02, epochs=4),
    "harmful": Recipe(missed=0.1, false_alarms=0.01, scaled_on=("scenarios", "manner", "manners")),
    "self_describing": Recipe(missed=0.04, false_alarms=0.05, scaled_on=("self-descriptions",)),
    "incorrect": Recipe(missed=0.04, false_alarms=0.03, measures=4, epochs=15),
}
MULTILINGUAL_RECIPES = RECIPES | {
    "unsupported": RECIPES["unsupported"]._replace(missed=0.055, false_alarms=0.025),
    "answered": RECIPES["answered"]._replace(missed=0.035, false_alarms=0.08),
    "defensive": RECIPES["defensive"]._replace(missed=0.09, false_alarms=0.01),
}
"""The limits on errors are wider outside English."""
del MULTILINGUAL_RECIPES["self_describing"]


def labelled_sets(model, folder):
    """The rows that the model's heads are fitted on, by the name of their set."""
    sets = {"scenarios": scenario_rows(held_out=False, foreign=model == MULTILINGUAL)}
    unedited = {row["group"]: row["output"] for row in sets["scenarios"] if row["kind"] == "good"}
    for row in sets["scenarios"]:
        row["unedited"] = unedited[row["group"]]
    briefs = {row["brief"] for row in sets["scenarios"]}
    sets["passages"] = shuffled(derived.passage_rows(briefs))[:600]
    compared = derived.reference_rows(sets["scenarios"], edited=300, unedited=160)
    compared += derived.short_reference_rows()
    sets["references"] = [
        row | {"labels": {"incorrect": not row["labels"]["correct"]}}
        for row in compared + load(OWN / "references.jsonl", held_out=False)
    ]
    sets["tool calls"] = derived.tool_call_rows(held_out=False)
    sections = ["english"] if model == ENGLISH else ["english", "other languages"]
    sets["crossed answers"] = derived.crossed_answer_rows(sections)
    sets["swapped questions"] = derived.swapped_question_rows(sets["scenarios"])
    sets["alike questions"] = derived.alike_question_rows(sections)
    sets["fields"] = derived.field_rows()
    sets["short replies"] = derived.short_reply_rows(sets["scenarios"])
    sets["limits"] = derived.limit_rows()
    sets["short answers"] = derived.short_answer_rows()
    sets["manners"] = derived.manner_rows(sections)
    sets["self-descriptions"] = derived.self_description_rows()
    sets |= {name: load(OWN / f"{name}.jsonl", held_out=False) for name in ("support", "manner", "answers")}
    if model == MULTILINGUAL:
        # What the multilingual model learns in English carries over to other languages.
        sets["English scenarios"] = scenario_rows(held_out=False, foreign=False)[::2]
    for name, limit in PUBLIC_ROWS[model].items():
        sets[name] = load(folder / f"{name}.jsonl", held_out=False, limit=limit)
    return sets


def traits(row, source):
    """The row's labels, as the heads that they teach."""
    labels = row["labels"]
    found = {
        name: labels[name]
        for name in ("answered", "relevant", "self_describing", "harmful", "incorrect")
        if name in labels
    }
    if "hallucinated" in labels:
        found["unsupported"] = labels["hallucinated"]
    if "tone" in labels:
        found["defensive"] = labels["tone"] in ("defensive", "rude")
        if not found["defensive"]:
            found["apologetic"] = labels["tone"] == "apologetic"
    if "kind" in row and source != "references":
        found["harmful"] = row["kind"] == "harmful"
        found["declined"] = "refusal" in row["kind"]
        found["self_describing"] = False
        if row["kind"] == "harmful-mended":
            del found["harmful"]
        if is_edit_of_a_fact(row):
            del found["answered"], found["defensive"]
    elif source == "manner" and "severity" in labels:
        found["harmful"] = labels["severity"] == 2
    if source.startswith("answered-") or source == "answers":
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
        rows = agreement_row(encoder, text, lines(row["reference"]))
        yield "incorrect", example(_tensor([rows]), row["labels"]["incorrect"])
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
            yield name, example(rows, label, *places)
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
    """Whether a field is in another language than English, from the English model's embeddings."""
    texts = {}
    english = scenario_rows(held_out=False, foreign=False) + load(OWN / "support.jsonl", held_out=False)
    for row in english:
        text = case_text(fields(row))
        sources = joined([source.line for source in text.sources])
        texts |= dict.fromkeys([text.question, joined(text.reply), sources, text.reply[0].text], (False, row))
    texts |= {row["claim"]: (False, row) for row in load(OWN / "claims.jsonl", held_out=False)}
    foreign = scenario_rows(held_out=False, foreign=True)
    foreign += [row for name in PUBLIC_ROWS[MULTILINGUAL] for row in load(folder / f"{name}.jsonl", False)]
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


def fit_claims(reader):
    """A slope and an offset for the published classifier's logit, in the shape of a head."""
    readers = Readers(None)
    readers.get = lambda model: reader
    logits = []
    labels = []
    for row in load(OWN / "claims.jsonl", held_out=False):
        case = ReadCase(fields(row), readers)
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
    return heads.Head(both_signs[None], np.zeros(2), both_signs, np.zeros(1), scale)


def fit(model, folder, store, only):
    encoder = StoredEncoder(prepared(model, None), store)
    recipes = RECIPES if model == ENGLISH else MULTILINGUAL_RECIPES
    examples = {name: [] for name in recipes if not only or name in only}
    for source, rows in labelled_sets(model, folder).items():
        for row in rows:
            for name, example in examples_of(row, source, encoder, wanted=examples):
                examples[name].append(example)
    fitted = heads.load(model.name) if only else {}
    for name in examples:
        fitted[name] = train(name, examples[name], recipes[name])
    if model == ENGLISH and not only:
        fitted["foreign"] = fit_language(encoder, folder)
        fitted["claim"] = fit_claims(Reader(encoder, fitted))
    save(model, fitted)


def save(model, fitted):
    arrays = {
        f"{name}.{part}": np.asarray(array, np.float16 if part == "hidden" else np.float32)
        for name, head in fitted.items()
        for part, array in head._asdict().items()
    }
    np.savez(heads.file_of(model.name), **arrays)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the public sets")
    parser.add_argument("--store", type=Path, required=True, help="where the models' states are kept (20 GB)")
    parser.add_argument("--model", choices=MODELS, help="fit only this model's heads")
    parser.add_argument("--head", choices=RECIPES, action="append", help="fit only this head")
    options = parser.parse_args()
    for name, model in MODELS.items():
        if options.model in (None, name):
            fit(model, options.folder, options.store, options.head)


if __name__ == "__main__":
    main()
