"""Fits how the local judge combines its readings of a reply and a precedent. Run it after fit.py.

python training/local_judge/fit_precedents.py --store STATES
"""

import argparse
import json
from functools import partial
from pathlib import Path

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from stored_encoder import StoredEncoder

from pytest_jev.judges.local import precedent
from pytest_jev.judges.local.case import FittedModel, ReadCase
from pytest_jev.judges.local.heads import logit
from pytest_jev.judges.local.models import PRECEDENT_WEIGHTS

ENTRIES = Path(__file__).parent / "data" / "precedents" / "fit.yaml"
LIMITS = {
    # The limit for users is 5%. A fault must also get past `same` and the other checks.
    "supported": {"bad_pass": 0.07, "good_fail": 0.005},
    "corrected": {"bad_pass": 0.05, "good_fail": 0.0},
    # These two keep back a reply that the judge would pass or lift, so they must seldom keep back a good one.
    "supported alone": {"good_pass": 0.92, "good_fail": 0.0},
    "same": {"good_pass": 0.97, "good_fail": 0.0},
}
"""For each model, the shares that the default thresholds are set to give on the fitted entries."""


def examples(entry, number, model):
    """Each is a model's name, its measures, and whether the right answer is yes."""

    def case(output):
        return ReadCase({"input": entry["input"], "context": entry["context"], "output": output}, model)

    passed = case(entry["approved"])
    rewordings = list(map(case, entry["rewordings"]))
    faults = [case(fault["reply"]) for fault in entry["faults"]]
    for reply in (*rewordings, case(entry["addition"]), *faults):
        beside = precedent.beside(reply, passed)
        yield "supported", precedent.supported_measures(reply, beside), reply not in faults
        if reply in rewordings or reply in faults:
            yield "supported alone", precedent.alone_measures(beside), reply in rewordings
    # The first fault is an edit of one of the rewordings, so taking them in turn mixes near and far ones.
    reworded = rewordings[number % 2]
    for reply in (reworded, case(entry["omission"])):
        yield "same", precedent.same_measures(precedent.beside(passed, reply)), reply is reworded
    for reply in (reworded, case(entry["fault_reworded"])):
        measures = precedent.corrected_measures(reply, faults[0], precedent.beside(faults[0], reply))
        yield "corrected", measures, reply is reworded


def fit(measures, is_yes, *, good_fail, bad_pass=None, good_pass=None):
    """The weights and the offset of a logistic model, scaled so that 0.8 and 0.2 give these shares."""
    weights = LogisticRegression().fit(measures, is_yes).coef_[0]
    scores = measures @ weights
    good, bad = scores[is_yes], scores[~is_yes]
    passing = np.quantile(good, 1 - good_pass) if bad_pass is None else np.quantile(bad, 1 - bad_pass)
    # Some room is kept between the two, so that a doubtful reply goes to a person.
    failing = min(np.quantile(good, good_fail) - 1e-3, passing - 0.25 * scores.std())
    slope = (logit(0.8) - logit(0.2)) / (passing - failing)
    print(
        f"AUROC {roc_auc_score(is_yes, scores):.3f}; good pass {np.mean(good >= passing):.0%}; "
        f"bad pass {np.mean(bad >= passing):.0%} and fail {np.mean(bad <= failing):.0%}, as fitted"
    )
    return [round(float(each), 4) for each in (*slope * weights, logit(0.8) - slope * passing)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", type=Path, required=True, help="a folder for the encoder's states")
    model = FittedModel(None, partial(StoredEncoder, store=parser.parse_args().store))
    entries = yaml.safe_load(ENTRIES.read_text(encoding="utf-8"))
    found = [each for number, entry in enumerate(entries) for each in examples(entry, number, model)]
    fitted = {}
    for name, limits in LIMITS.items():
        measures, is_yes = zip(*(each[1:] for each in found if each[0] == name), strict=True)
        print(name, end=": ")
        fitted[name] = fit(np.array(measures), np.array(is_yes), **limits)
    PRECEDENT_WEIGHTS.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
