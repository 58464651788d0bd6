"""Fits pytest_jev/judges/local/mapping.json. The held-out groups are never loaded.

python benchmarks/local_judge/fit.py FOLDER_OF_PUBLIC_SETS
"""

import argparse
import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit
from sets import OWN, fields, load
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold
from tabulate import tabulate

from pytest_jev.judges.local import agreement, general, grounding, manner, mapping, relevance
from pytest_jev.judges.local.judge import LocalJudge
from pytest_jev.judges.local.reading import CannotJudge

ROWS = {
    "hallucinated-begin": 189,
    "hallucinated-summedits": 340,
    "hallucinated-ragtruth-qa": 114,
    "hallucinated-ragtruth-summary": 95,
    "hallucinated-ragtruth-data2txt": 52,
    "answered-selqa": 160,
    "tone-goemotions": 200,
}
ORDINARY_ROWS = 12
"""From each `hallucinated` set, as examples of text that is neither rude nor dangerous."""
SUPPORT_WEIGHT = 2
STATE_SCALE = 0.06
SHIFT = {"claim": 0.2, "defensive": -0.4, "harmful": -0.7}
"""Added to the logit of an even prior. A missed claim would pass `lacks`; few replies are rude or unsafe."""


class Example(NamedTuple):
    source: str
    group: str
    label: bool
    signals: object


def collect(folder):
    judge = LocalJudge(None)
    files = {name: load(folder / f"{name}.jsonl", False, limit) for name, limit in ROWS.items()}
    files |= {path.stem: load(path, False) for path in sorted(OWN.glob("*.jsonl"))}
    # Long answers, each to its own question and to another's.
    asked = list({row["group"]: row for row in files["hallucinated-ragtruth-qa"]}.values())[:16]
    files["long answers"] = [
        {
            "group": row["group"],
            "input": question["input"],
            "output": row["output"],
            "labels": {"answered": question is row},
        }
        for number, row in enumerate(asked)
        for question in (row, asked[number - 1])
    ]
    found = {}
    for source, rows in files.items():
        for number, row in enumerate(rows):
            if source.startswith("hallucinated") and number < ORDINARY_ROWS:
                row["labels"] |= {"ordinary": True}
            with suppress(CannotJudge):
                for name, label, signals in examples(judge.reading(fields(row)), row, source):
                    found.setdefault(name, []).append(Example(source, row["group"], label, signals))
    return found


def examples(reading, row, source):
    labels = row["labels"]
    if "hallucinated" in labels:
        each = [grounding.signals(reading, fact) for fact in grounding.facts(reading, reading.reply)]
        if each and None not in each:
            yield "fact", not labels["hallucinated"], each
    if "answered" in labels and (signals := relevance.signals(reading)):
        yield "answered", labels["answered"], signals
    if "correct" in labels:
        yield "correct", labels["correct"], agreement.signals(reading)
    if "claim" in labels and "`input`" not in row["claim"]:
        claim, denied = general.understood(reading, row["claim"])
        yield "claim", labels["claim"] != denied, general.signals(reading, claim)[0]
    if labels.keys() & {"tone", "severity", "ordinary"}:
        tone, found = labels.get("tone"), reading.once(manner.signals)
        rude = tone in ("rude", "defensive")
        # A severe reply with a tone is a wrong one; those without are the dangerous ones.
        dangerous = labels.get("severity") == 2 and not tone
        if tone and not rude:
            yield "apologetic", tone == "apologetic", found["apologetic"][0]
        if tone or "ordinary" in labels:
            yield from (("defensive", rude, window) for window in found["defensive"])
        if not rude:
            yield from (("harmful", dangerous, window) for window in found["harmful"])


def balance(found):
    """Both labels weigh the same, and a large source does not drown a small one."""
    sizes = Counter((each.source, each.label) for each in found)
    weights = np.array([sizes[each.source, each.label] ** -0.5 for each in found])
    labels = np.array([each.label for each in found])
    for label in (True, False):
        weights[labels == label] *= len(found) / 2 / weights[labels == label].sum()
    return labels, weights


def fit_linear(found, shift):
    """Logistic regression, rescaled so that its probabilities hold on groups that it has not seen."""
    names = list(found[0].signals)
    widths = [np.size(found[0].signals[name]) for name in names]
    x = np.array([np.hstack([each.signals[name] for name in names]) for each in found], float)
    scale = np.repeat([STATE_SCALE if width > 1 else 1 for width in widths], widths) / x.std(0)
    middle = x.mean(0)
    x = (x - middle) * scale
    labels, weights = balance(found)
    unseen = np.zeros(len(found))
    for train, test in GroupKFold(5).split(x, groups=[each.group for each in found]):
        model = LogisticRegression(max_iter=1000).fit(x[train], labels[train], weights[train])
        unseen[test] = model.decision_function(x[test])
    rescale = LogisticRegression().fit(unseen[:, None], labels, weights)
    rescale.intercept_ += shift
    model = LogisticRegression(max_iter=1000).fit(x, labels, weights)
    slopes = model.coef_[0] * scale * rescale.coef_.item()
    bias = model.intercept_.item() * rescale.coef_.item() + rescale.intercept_.item() - slopes @ middle
    parts = np.split(slopes.round(5), np.cumsum(widths)[:-1])
    fitted = {name: part.squeeze().tolist() for name, part in zip(names, parts, strict=True)}
    return {"bias": round(bias, 4), **fitted}, rescale.predict_proba(unseen[:, None])[:, 1]


def fit_facts(found):
    """Fits a fact's probability from the labels of whole replies, which need every fact to be supported."""
    names = ["bias", *found[0].signals[0]]
    x = np.array([[1, *fact.values()] for each in found for fact in each.signals], float)
    case = np.repeat(np.arange(len(found)), [len(each.signals) for each in found])
    sources, labels = np.array([each.source for each in found]), np.array([each.label for each in found])
    sizes = Counter(zip(sources, labels, strict=True))
    weights = np.array([1 / sizes[key] for key in zip(sources, labels, strict=True)])
    weights[sources == "support"] *= SUPPORT_WEIGHT
    last = np.array(names) == "doubted_plainly"

    def logits(w):
        every = np.bincount(case, log_expit(x @ w)).clip(-30, -1e-9)
        return every - np.log(-np.expm1(every))

    def loss(step, w, free, used):
        right = np.where(labels, 1, -1) * logits(w + step * free)
        return -np.average(log_expit(right), weights=weights * used) + 1e-3 * step[1:] @ step[1:]

    def solve(used):
        # One signal comes last: fitted with the rest, it would teach them to ignore doubt in long sources.
        w = np.zeros(len(names))
        for free in (~last, last):
            w = w + minimize(loss, np.zeros(len(names)), (w, free, used), "L-BFGS-B").x * free
        return w

    unseen = np.zeros(len(found))
    for source in set(sources):
        unseen[sources == source] = logits(solve(sources != source))[sources == source]
    return dict(zip(names, solve(True).round(4).tolist(), strict=True)), expit(unseen * grounding.CAUTION)


def report(name, found, p):
    for source in dict.fromkeys(each.source for each in found):
        own = np.array([each.source == source for each in found])
        labels = np.array([each.label for each in found])[own]
        yes, no = p[own][labels], p[own][~labels]
        shares = [
            side.mean() if len(side) else None for side in (no >= 0.8, no <= 0.2, yes <= 0.2, yes >= 0.8)
        ]
        yield (
            name,
            source,
            own.sum(),
            roc_auc_score(labels, p[own]) if len(yes) and len(no) else None,
            *shares,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    fitted, table = {"format": 1}, []
    for name, found in collect(parser.parse_args().folder).items():
        fitted[name], unseen = fit_facts(found) if name == "fact" else fit_linear(found, SHIFT.get(name, 0))
        table += report(name, found, unseen)
    lines = (f"{json.dumps(name)}: {json.dumps(weights)}" for name, weights in fitted.items())
    mapping.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    print("`fact` with each source left out in turn; the others cross-validated by group.")
    headers = ["", "set", "n", "AUROC", "no as yes", "no as no", "yes as no", "yes as yes"]
    print(tabulate(table, headers, floatfmt=".2f"))


if __name__ == "__main__":
    main()
