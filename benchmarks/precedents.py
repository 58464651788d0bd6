"""What precedents cost: the judge's time for a case with 100 of them, beside one with none.

    python benchmarks/precedents.py [--cases 20] [--local 8]

The stand-in server takes 100 ms, and is either sure of every reply or in doubt about each. The local judge
reads `--local` long replies. Nothing is cached, so the passed reply is judged again too.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import yaml

from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import Usage
from pytest_jev.core.verdict import Decision, Ruling
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.store.decisions import Decisions

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))
from tests.server import Server  # noqa: E402

ENTRIES = ROOT / "training" / "local_judge" / "data" / "precedents" / "held-out.yaml"
CASES_WITH_NO_DECISIONS = 2000
MIXES = {"none": (0, 0), "100 passed": (100, 0), "99 passed, 1 failed": (99, 1), "50 of each": (50, 50)}


def job(entry, reply):
    return make_job(reply, {"input": entry["input"], "context": entry["context"]}, entry["id"])


def decide(store, entry, passed, failed):
    for number in range(passed + failed):
        reply = entry["approved"] if number < passed else entry["faults"][0]["reply"]
        decided = job(entry, f"{reply} Thank you, visitor {number}.")
        status = "pass" if number < passed else "fail"
        checks = decided.battery.checks.items()
        rulings = tuple(Ruling(status=status, checks={check.fingerprint: name}) for name, check in checks)
        case = decided.case
        rulings = rulings if status == "pass" else rulings[1:2]
        Decisions(store).put(Decision(key=case.key, id=case.id, state=case.state, rulings=rulings))


def measure(entries, model, passed, failed):
    """The seconds for each case when they are judged one at a time, and what the judge spent on all."""
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder), Path(folder, "cache"), model=model)
        for entry in entries:
            decide(settings.store, entry, passed, failed)
        engine = Engine(settings, diagnose=False)
        engine.judge_all([make_job("The model is loaded.", {"input": "Are you ready?"}, "first")])
        began = time.perf_counter()
        judged = [engine.judge_all([job(entry, entry["rewordings"][0])])[0] for entry in entries]
        seconds = (time.perf_counter() - began) / len(entries)
        return seconds, Usage.total(each.verdict.spent for each in judged)


def report(name, entries, model):
    measured = {mix: measure(entries, model, *counts) for mix, counts in MIXES.items()}
    alone_seconds, alone = measured["none"]
    for mix, (seconds, usage) in measured.items():
        cells = [f"{seconds * 1000:.0f} ms", f"{seconds / alone_seconds:.2f}"]
        cells += [f"{usage.requests / len(entries):.1f}", f"{usage.tokens / alone.tokens:.2f}"]
        print(f"| {name} | {mix} | {' | '.join(cells)} |", flush=True)


def seconds_with_no_decisions(no_precedents):
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(
            Path(folder), Path(folder, "cache"), model="jev-1.14.0", no_precedents=no_precedents
        )
        jobs = [
            make_job(f"Reply {n}.", {"input": "Which?"}, f"case{n}") for n in range(CASES_WITH_NO_DECISIONS)
        ]
        began = time.perf_counter()
        Engine(settings, diagnose=False).judge_all(jobs)
        return time.perf_counter() - began


def report_no_decisions():
    """The judge answers at once, so that any time spent looking for precedents shows."""
    with Server(keep=False) as server:
        os.environ.update(TYPESAFE_BASE_URL=server.url, TYPESAFE_API_KEY="sk-bench-0123456789")
        rounds = [[seconds_with_no_decisions(is_off) for is_off in (False, True)] for _ in range(5)]
    on, off = map(statistics.median, zip(*rounds, strict=True))
    print(f"With no decisions: {on:.2f} s, and {off:.2f} s with precedents off.\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=int, default=20, help="cases for the stand-in server, up to 40")
    parser.add_argument("--local", type=int, default=8, help="cases for the local judge")
    args = parser.parse_args()
    entries = yaml.safe_load(ENTRIES.read_text(encoding="utf-8"))
    report_no_decisions()
    print("| Judge | Precedents | A case | Times as long | Requests | Times as many tokens |")
    print("|---|---|---|---|---|---|")
    for name, p_ok in (("Stand-in, sure", 0.97), ("Stand-in, in doubt", 0.7)):
        answers = {"hallucinated": p_ok}
        with Server(latency=0.1, keep=False, answer=lambda _, name, __, p=answers: p.get(name)) as server:
            os.environ.update(TYPESAFE_BASE_URL=server.url, TYPESAFE_API_KEY="sk-bench-0123456789")
            report(name, entries[: args.cases], "jev-1.14.0")
    if args.local:
        report("Local", entries[: args.local], "local")


if __name__ == "__main__":
    main()
