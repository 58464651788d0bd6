"""Fits the local judge's heads, and writes them into the package. It needs PyTorch and scikit-learn.

python training/local_judge/fit.py FOLDER_OF_PUBLIC_SETS --store FOLDER_FOR_STATES
"""

import argparse
from functools import partial
from pathlib import Path

import fitted_sets
import numpy as np
from networks import Example, Recipe, train
from sets import OWN, fields, load, scenario_rows
from sklearn.linear_model import LogisticRegression
from stored_encoder import StoredEncoder
from tqdm import tqdm

from examples import examples_of, tensor
from pytest_jev.judges.local import claims, features, heads
from pytest_jev.judges.local.case import FittedModel, ReadCase, joined
from pytest_jev.judges.local.case_text import CannotJudge, case_text
from pytest_jev.judges.local.models import HEADS

FOREIGN_PUBLIC_SETS = (
    "hallucinated-citecheck",
    "answered-xquad",
    "answered-cmrc2018",
    "relevant-xquad",
    "tone-tydip",
    "tone-cold",
)
MANNERS = ("scenarios", "manner", "manners")
ANSWERS = ("scenarios", "references", "written parts", "written lists", "public answers")
READING_RECIPES = {
    "unsupported": Recipe(
        0.08,
        0.02,
        foreign=(0.05, 0.025),
        agents=(0.04, 0.035),
        measures=19,
        folds=6,
        width=48,
        epochs=12,
        dropout=0.6,
    ),
    "left_out": Recipe(
        0.12, 0.001, foreign=(0.16, 0.006), measures=9, folds=6, epochs=10, dropout=0.5, scaled_on=ANSWERS
    ),
    "mismatch": Recipe(0.05, 0.012, measures=20, folds=6, epochs=10, dropout=0.5, scaled_on=ANSWERS),
    "informative": Recipe(0.0015, 0.07, measures=5, folds=6, epochs=10, dropout=0.5, scaled_on=ANSWERS),
    "advances": Recipe(0.004, 0.28, measures=5, folds=6, epochs=6, dropout=0.5, scaled_on=ANSWERS),
}
MANNER_RECIPES = {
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
RECIPES = READING_RECIPES | MANNER_RECIPES
"""For each head, the share of texts with its trait that it may miss, and of the others that it may flag."""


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
    foreign += [row for name in FOREIGN_PUBLIC_SETS for row in load(folder / f"{name}.jsonl", False)]
    for row in foreign:
        text = case_text(fields(row))
        for each in (text.question, joined(text.reply)):
            if sum(map(str.isalpha, each.removeprefix("user: "))) > 3:
                texts[each] = (row["language"] != "en", row)
    examples = [
        Example(tensor([features.of_language(text, encoder)]), label, "languages", str(row["group"]))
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
    return heads.Head(both_signs[None], np.zeros(2), both_signs, np.zeros(1), scale, scale, scale)


def read_examples(sets, encoder, wanted):
    examples = {name: [] for name in wanted}
    for set_name, rows in sets.items():
        for row in tqdm(rows, set_name, leave=False, disable=None):
            for name, example in examples_of(row, set_name, encoder, wanted):
                examples[name].append(example)
    return examples


def fit(folder, store, only):
    model = FittedModel(None, partial(StoredEncoder, store=store))
    for recipes, sets in (
        (READING_RECIPES, fitted_sets.for_reading_replies),
        (MANNER_RECIPES, fitted_sets.for_manner_and_relevance),
    ):
        wanted = [name for name in recipes if name in (only or recipes)]
        for name, examples in read_examples(sets(folder) if wanted else {}, model.encoder, wanted).items():
            model.heads[name] = train(name, examples, recipes[name])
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
