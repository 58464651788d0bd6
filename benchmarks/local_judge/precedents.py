"""What one decision does for later replies with the local judge, on entries that nothing was fitted on.

python benchmarks/local_judge/precedents.py [--entries N] [--store FOLDER_FOR_STATES]

Each reply goes through the engine with the default battery and thresholds, as in a test.
"""

import argparse
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import yaml

from pytest_jev.config.settings import Settings
from pytest_jev.core.verdict import Decision, Ruling
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.judges.local.case import FittedModel
from pytest_jev.judges.local.judge import LocalJudge
from pytest_jev.store.decisions import Decisions

TRAINING = Path(__file__).parents[2] / "training" / "local_judge"
sys.path.insert(0, str(TRAINING))
from stored_encoder import StoredEncoder  # noqa: E402


def job(entry, reply):
    return make_job(reply, {"input": entry["input"], "context": entry["context"]}, entry["id"])


def decide(store, entry, reply, status):
    """A pass on every check, or a failure that names none, as the page's two keys store them."""
    decided = job(entry, reply)
    checks = {check.fingerprint: name for name, check in decided.battery.checks.items()}
    if status == "pass":
        rulings = tuple(Ruling(status="pass", checks={each: name}) for each, name in checks.items())
    else:
        rulings = (Ruling(status="fail", checks=checks, unnamed=True),)
    case = decided.case
    Decisions(store).put(Decision(key=case.key, id=case.id, state=case.state, rulings=rulings))


def after_a_pass(entry):
    return {
        "True rewordings": entry["rewordings"],
        "With a true fact added": [entry["addition"]],
        "Subtle faults": [fault["reply"] for fault in entry["faults"]],
    }


def after_a_failure(entry):
    return {"The same fault, reworded": [entry["fault_reworded"]], "A true reply": entry["rewordings"][1:]}


def measure(entries, status, decided_reply, later_replies):
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder), Path(folder, "cache"), model="local")
        for entry in entries:
            decide(settings.store, entry, decided_reply(entry), status)
        engine = Engine(settings, diagnose=False)
        for kind in later_replies(entries[0]):
            jobs = [job(entry, reply) for entry in entries for reply in later_replies(entry)[kind]]
            verdicts = [each.verdict for each in engine.judge_all(jobs)]
            cells = [shares(each.status_without_decisions for each in verdicts)]
            cells.append(shares(each.status for each in verdicts))
            print(f"| A {status} | {kind} | {len(jobs)} | {' | '.join(cells)} |", flush=True)


def shares(statuses):
    counts = Counter(statuses)
    return " / ".join(f"{counts[status] / counts.total():.0%}" for status in ("pass", "review", "fail"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, help="default: all")
    parser.add_argument("--store", type=Path, help="a folder that keeps the encoder's states")
    args = parser.parse_args()
    if args.store:
        LocalJudge._model = FittedModel(None, partial(StoredEncoder, store=args.store))
    text = (TRAINING / "data" / "precedents" / "held-out.yaml").read_text(encoding="utf-8")
    entries = yaml.safe_load(text)[: args.entries]
    print("| Decision | Later replies | Count | Alone: pass / review / fail | With the precedent |")
    print("|---|---|---|---|---|")
    measure(entries, "pass", lambda entry: entry["approved"], after_a_pass)
    measure(entries, "fail", lambda entry: entry["faults"][0]["reply"], after_a_failure)


if __name__ == "__main__":
    main()
