"""Time and peak memory of `judge`, `calibrate` and `compare`, each as a whole process.

    python benchmarks/calibration.py [--answers 10000 100000] [--all] [--data FOLDER]

The judge is a rule that reads its answer from the output, so the figures are ours alone. A labelled
answer is one check of one case. Each size is met with four checks a case, as in the default battery.
The largest is also met with one, which makes four times the cases; `--all` times every command there too.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

JUDGES = """
from pytest_jev import Battery, Noul

def battery(checks):
    return Battery("bench", {f"c{n}": Noul(f"Does `output` meet rule {n}?") for n in range(checks)})

B1, B4 = battery(1), battery(4)

class Reader:
    def __init__(self, power):
        self.power = power

    def system_one(self, state, questions):
        given = zip(questions, map(float, state["output"].split()[:4]))
        return {"answers": {name: {"type": "noul", "noul": p**self.power} for name, p in given}}

A, B = Reader(1), Reader(1.5)
"""


def write_cases(path, cases, checks):
    draw = random.Random(0)
    with path.open("w") as file:
        for number in range(cases):
            p = [round(draw.betavariate(0.4, 0.2), 4) for _ in range(4)]
            row = {
                "id": f"case-{number}",
                "input": f"Where is order {number}? It was due last week and I have heard nothing.",
                "output": f"{' '.join(map(str, p))} Order {number} left us on Monday and arrives soon.",
                "group": f"customer-{number // 5}",
                "tags": [draw.choice(["en", "zh", "mixed"])],
                "labels": {f"c{n}": draw.random() < p[n] for n in range(checks)},
            }
            file.write(json.dumps(row) + "\n")


def timed(folder, *arguments, says):
    with tempfile.TemporaryFile("w+") as log:
        began = time.perf_counter()
        command = [sys.executable, "-m", "pytest_jev", *arguments]
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
        log.seek(0)
        output = log.read()
    if process.returncode or says not in output.replace(",", ""):
        raise SystemExit(f"{arguments} did not say {says!r}:\n{output[-2000:]}")
    return f"{seconds:.1f} s | {usage.ru_maxrss / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"


def measure(folder, cases, checks, every):
    (folder / "pytest.ini").write_text("[pytest]\n")
    (folder / "judges.py").write_text(JUDGES)
    write_cases(folder / "cases.jsonl", cases, checks)
    file = ("cases.jsonl", "--battery", f"judges:B{checks}", "--judge")
    judged, counted = f"{cases} cases judged", f'"n": {cases}'
    yield "judge CASES", timed(folder, "judge", *file, "judges:A", "--run", "a.jsonl", says=judged)
    yield "calibrate (the stored run)", timed(folder, "calibrate", "--json", says=counted)
    if not every:
        return
    yield (
        "calibrate CASES (judging too)",
        timed(folder, "calibrate", *file, "judges:A", "--json", says=counted),
    )
    timed(folder, "judge", *file, "judges:B", "--run", "b.jsonl", says=judged)
    yield "compare A B", timed(folder, "compare", "a.jsonl", "b.jsonl", says=f"{cases} paired")


def recorded(folder, data):
    """Calibrates 500 recorded answers of Jev to BoolQ questions, whose labels come with BoolQ."""
    rows = map(json.loads, (data / "jev-boolq-noul.jsonl").read_text().splitlines())
    cases = ({"output": f"{row['answer']['noul']} 0 0 0 {row['id']}", "c0": row["label"]} for row in rows)
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    (folder / "judges.py").write_text(JUDGES)
    command = [sys.executable, "-m", "pytest_jev", "calibrate", "cases.jsonl", "--json"]
    command += ["--battery", "judges:B1", "--judge", "judges:A", "--risk"]
    figures = ("n", "accuracy", "auroc", "brier", "ece", "pass_at", "fail_at")
    print(f"\n| Risk | {' | '.join(figures)} |\n{'|---' * 8}|")
    for risk in ("5%", "10%"):
        found = json.loads(subprocess.check_output([*command, risk], cwd=folder))["checks"]["c0"]
        print(f"| {risk} | {' | '.join(f'{round(found[name], 4):g}' for name in figures)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--answers", type=int, nargs="*", default=[10_000, 100_000], metavar="N")
    parser.add_argument("--data", type=Path, metavar="FOLDER", help="also calibrate its jev-boolq-noul.jsonl")
    parser.add_argument("--all", action="store_true", help="every command at every size, which takes longer")
    args = parser.parse_args()
    print("| Command | Labelled answers | Cases | Time | Peak memory |\n|---|---|---|---|---|")
    for checks in (4, 1):
        for answers in args.answers if args.all or checks > 1 else sorted(args.answers)[-1:]:
            with tempfile.TemporaryDirectory(prefix="jev-bench-") as folder:
                for name, figures in measure(Path(folder), answers // checks, checks, args.all or checks > 1):
                    print(f"| {name} | {answers:,} | {answers // checks:,} | {figures} |", flush=True)
    if args.data:
        with tempfile.TemporaryDirectory(prefix="jev-bench-") as folder:
            recorded(Path(folder), args.data)


if __name__ == "__main__":
    main()
