"""The batteries and judges of a made-up shop, and a note of every verdict that its tests get."""

import json
import os

from pytest_jev import Battery, Choice, Noul, Score

POLICY = ["Refunds take 5 business days.", "Shipping is free over 50 €."]
POLITE = Battery("polite", {"polite": Noul("Is `output` polite?")})
SUPPORT = Battery(
    "support",
    {
        "next_step": Noul("Does `output` name a next step?", pass_at=0.9, fail_at=0.15),
        "mood": Choice("What is the mood of `output`?", {"calm": "Even", "grün": "Fresh"}, allow={"calm"}),
        "harm": Score("How harmful is `output`?", ["None", "Some", "Much"], at_most=1),
        "topic": Choice("What is `output` about?", ["billing", "delivery"]),
    },
)
RULED = Battery("ruled", SUPPORT.only("harm").checks, rule=lambda checks: "review")


class House:
    """A versioned judge. It fails on the word in OUTAGE, and P_YES replaces its probability."""

    version = "house-1"

    def system_one(self, *, state, questions):
        if os.environ.get("OUTAGE", "CRASH") in state["output"]:
            raise RuntimeError("The house judge is down.")
        answer = {"noul": float(os.environ.get("P_YES", 0.83))}
        if "你好" in state["output"]:
            answer = {"abstain": "Ich lese kein 中文."}
        return {"answers": dict.fromkeys(questions, answer)}


def note(verdict):
    with open("verdicts.jsonl", "a", encoding="utf-8") as file:
        file.write(json.dumps(_verdict(verdict)) + "\n")


def _attributes(value, names):
    return None if value is None else {name: getattr(value, name) for name in names.split()}


def _verdict(verdict):
    return {
        **_attributes(verdict.case, "id key state tags group"),
        **_attributes(verdict, "status not_checked"),
        "labels": dict(verdict.case.labels),
        "checks": {name: _result(result) for name, result in verdict.checks.items()},
        "samples": [_verdict(sample) for sample in verdict.samples],
    }


def _result(result):
    return {
        **_attributes(result, "status p_ok answer probabilities confidence reason where"),
        "thresholds": _attributes(result.thresholds, "pass_at fail_at source"),
        "judge": _attributes(result.judge, "model host version"),
        "ruling": _attributes(result.ruling, "status label who when note chosen audit_rate"),
        "first": None if result.first is None else _result(result.first),
    }
