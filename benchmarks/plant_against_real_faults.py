"""How often the local judge passes planted faults, beside real ones.

    python benchmarks/plant_against_real_faults.py FILE... [--cases 200] [--per-kind 40] [--keep FOLDER]

Each FILE is JSON Lines with `id`, `group`, `input`, `context`, `output` and `labels.hallucinated`, labelled
by people. Only the groups that the local judge was not fitted on are read. It judges their replies once, and
faults that are planted in the good ones. `--keep` holds the answers, which makes a second run quick.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import mean

from pytest_jev.batteries import ANSWER
from pytest_jev.calibration.plant import jobs_for, plant, roles_of
from pytest_jev.config.settings import Settings
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine

sys.path.insert(0, str(Path(__file__).parents[1] / "training" / "local_judge"))
from sets import load

PASS_AT = 0.8


def p_ok(entry):
    if entry.error:
        raise SystemExit(entry.error)
    return entry.verdict.checks["hallucinated"].p_ok or 0.0


def judge(path, engine, args):
    """Returns `p_ok` for the good and for the bad replies, and (kind, p_ok) for the planted faults."""
    rows = [row for row in load(path, held_out=True) if row.get("context")][: args.cases]
    given = {"battery": ANSWER.only("hallucinated")}
    fields = ("input", "context", "group")
    jobs = [make_job(row["output"], given | {name: row[name] for name in fields}, row["id"]) for row in rows]
    judged = list(zip(rows, engine.judge_all(jobs), strict=True))
    good = [entry for row, entry in judged if not row["labels"]["hallucinated"]]
    bad = [entry for row, entry in judged if row["labels"]["hallucinated"]]
    # A good reply that the judge fails is not in the queue, so nobody passes it and it gets no fault.
    originals = [entry.verdict for entry in good if entry.status != "fail"]
    faults = plant(originals, roles_of(originals, {}), per_kind=args.per_kind, seed=0)
    entries = engine.judge_all(jobs_for(faults, lambda _: (None, None)))
    return (
        list(map(p_ok, good)),
        list(map(p_ok, bad)),
        [(each.kind, p_ok(entry)) for each, entry in zip(faults, entries, strict=True)],
    )


def passing(probabilities):
    return mean(each >= PASS_AT for each in probabilities)


def report(name, good, bad, faults):
    print(f"\n## {name}: {len(good)} good replies, {len(bad)} bad ones, {len(faults)} planted faults\n")
    print(f"| Fault | Cases | Pass at {PASS_AT} |\n|---|---|---|")
    print(f"| real | {len(bad)} | {passing(bad):.0%} |")
    print(f"| planted | {len(faults)} | {passing(p for _, p in faults):.0%} |")
    for kind in dict.fromkeys(kind for kind, _ in faults):
        of_kind = [p for its_kind, p in faults if its_kind == kind]
        print(f"| {kind} | {len(of_kind)} | {passing(of_kind):.0%} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--cases", type=int, default=200, help="the most replies to judge from each file")
    parser.add_argument("--per-kind", type=int, default=40, help="the most faults of each kind")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the judge's answers here")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="jev-bench-") as temporary:
        folder = args.keep or Path(temporary)
        engine = Engine(Settings(folder, folder / "cache", model="local"), diagnose=False)
        for path in args.files:
            report(path.stem, *judge(path, engine, args))


if __name__ == "__main__":
    main()
