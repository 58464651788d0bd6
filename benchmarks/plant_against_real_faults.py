"""How often a threshold that rests on planted faults passes more real faults than they suggest.

    python benchmarks/plant_against_real_faults.py FILE... [--cases 200] [--per-kind 40] [--keep FOLDER]

Each FILE is JSON Lines with `id`, `group`, `input`, `context`, `output` and `labels.hallucinated`, labelled
by people. Only the groups that the local judge was not fitted on are read. It judges their replies once, and
faults that are planted in the good ones. `--keep` holds the answers, which makes a second run quick.

Then 1,000 teams are drawn. Each has a healthy app that wrote the good replies of half of the groups. It
takes the lowest `pass_at` that its planted faults allow. The real faults are the other half's bad replies.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path
from statistics import mean

from pytest_jev.batteries import ANSWER
from pytest_jev.calibration.metrics import just_above
from pytest_jev.calibration.plant import jobs_for, plant, roles_of
from pytest_jev.config.settings import Settings
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine

sys.path.insert(0, str(Path(__file__).parents[1] / "training" / "local_judge"))
from sets import load

TEAMS = 1000
RISK = 0.05
PASS_AT = 0.8


def p_ok(entry):
    if entry.error:
        raise SystemExit(entry.error)
    return entry.verdict.checks["hallucinated"].p_ok or 0.0


def judge(path, engine, args):
    """Returns (group, p_ok) for the good and for the bad replies, and (group, kind, p_ok) for the faults."""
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
        [(entry.case.group, p_ok(entry)) for entry in good],
        [(entry.case.group, p_ok(entry)) for entry in bad],
        [
            (each.original.case.group, each.kind, p_ok(entry))
            for each, entry in zip(faults, entries, strict=True)
        ],
    )


def passing(p, pass_at):
    return mean(each >= pass_at for each in p)


def teams(good, bad, faults):
    """For each team: the cut that its faults allow, its faults and the real ones."""
    groups = sorted({group for group, _ in good + bad})
    draw = random.Random(0)
    for _ in range(TEAMS):
        own = set(draw.sample(groups, len(groups) // 2))
        by_kind = {}
        for number, (group, kind, p) in enumerate(faults):
            if group in own:
                by_kind.setdefault(kind, {})[str(number)] = p
        highest_first = (sorted(answers.values(), reverse=True) for answers in by_kind.values())
        bound = max((p[int(RISK * len(p) + 1e-9)] for p in highest_first), default=0.0)
        planted = [p for answers in by_kind.values() for p in answers.values()]
        real = [p for group, p in bad if group not in own]
        if planted and real:
            yield max(just_above(bound), 0.5), planted, real


def report(name, good, bad, faults):
    print(f"\n## {name}: {len(good)} good replies, {len(bad)} bad ones, {len(faults)} planted faults\n")
    print(f"| Fault | Cases | Pass at {PASS_AT} |\n|---|---|---|")
    print(f"| real | {len(bad)} | {passing([p for _, p in bad], PASS_AT):.0%} |")
    for kind in dict.fromkeys(kind for _, kind, _ in faults):
        p = [each for _, its_kind, each in faults if its_kind == kind]
        print(f"| {kind} | {len(p)} | {passing(p, PASS_AT):.0%} |")
    rows = [
        (cut, passing(planted, cut), passing(real, cut), passing(real, PASS_AT))
        for cut, planted, real in teams(good, bad, faults)
    ]
    print("\n| Teams | Mean pass_at | Planted pass | Real pass | Real at 0.8 | Real > planted | Real > 5% |")
    print("|---|---|---|---|---|---|---|")
    threshold, *passed = map(mean, zip(*rows, strict=True))
    above_planted = mean(row[2] > row[1] for row in rows)
    above_risk = mean(row[2] > RISK for row in rows)
    shares = " | ".join(f"{share:.1%}" for share in (*passed, above_planted, above_risk))
    print(f"| {len(rows)} | {threshold:.2f} | {shares} |")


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
