"""Measures the local judge's speed, start and memory on the whole battery. Run it on a quiet Linux machine.

With --beside, another installation (an earlier release, say) judges the same cases in the same run.
With --public, the answers of RAGTruth are timed too. The `RAG` battery is timed on five long passages.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tabulate import tabulate

sys.path.insert(0, str(Path(__file__).parents[2] / "training" / "local_judge"))
from scenarios import read_rows
from sets import OWN

SCENARIOS = OWN / "scenarios"
FIELDS = ("input", "context", "output")
PROGRAM = """
import json, sys, time
from pytest_jev import batteries, evaluate

first, *cases = json.load(sys.stdin)
for case in (first, *cases):
    case["battery"] = getattr(batteries, case.get("battery", "ANSWER"))
evaluate(**first, model="local")
began = time.perf_counter()
for case in cases:
    evaluate(**case, model="local")
print(time.perf_counter() - began)
"""
SUITE = """
import pytest
from pytest_jev import evaluate

@pytest.mark.parametrize("case", {cases!r})
def test_reply(case):
    assert evaluate(**case, model="local").checks["tone"].p_ok is not None
"""


def one_of_each_group(rows, count):
    """Twins share most of their text, so only one row of a group is timed."""
    firsts = {}
    for row in rows:
        firsts.setdefault(row["group"], {name: row[name] for name in FIELDS})
    return list(firsts.values())[:count]


def with_five_passages(rows, count):
    """Replies whose first sentences cite their own context, among those of four other scenarios."""
    scenarios = {row["group"]: row for row in rows if row["kind"] == "good"}.values()
    passages = [" ".join(row["context"]) for row in scenarios]
    return [
        {
            "input": row["input"],
            "context": [passages[number - back] for back in (2, 1, 0, 3, 4)],
            "output": re.sub(r"\.(?=\s)", " [3].", re.sub(r" ?\[\d\]", "", row["output"]), count=3),
            "reference": row["reference"],
        }
        for number, row in enumerate(list(scenarios)[:count])
    ]


def judge(python, cases, folder):
    """The seconds that a new process took in all, and those that its cases after the first one took."""
    began = time.perf_counter()
    output = subprocess.check_output([python, "-c", PROGRAM], input=json.dumps(cases), text=True, cwd=folder)
    return time.perf_counter() - began, float(output)


def peak_memory(cases, folder, *options):
    """The peak, in GB, of the proportional set sizes of all processes that a pytest run starts."""
    Path(folder, "test_replies.py").write_text(SUITE.format(cases=cases), "utf-8")
    mark = f"pytest-jev-memory-{os.getpid()}"
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--jev-answers=fresh",
        "-p",
        "no:cacheprovider",
        *options,
    ]
    environment = os.environ | {"MEASURED": mark}
    peak = 0
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, sum(kilobytes(process, mark) for process in Path("/proc").glob("[0-9]*")))
            time.sleep(0.2)
    if run.returncode:
        sys.exit(f"The measured run failed: {' '.join(command)}")
    return f"{peak / 1e6:.2f} GB"


def kilobytes(process, mark):
    with suppress(OSError, IndexError):
        if mark.encode() in (process / "environ").read_bytes():
            return int((process / "smaps_rollup").read_text().split("Pss:")[1].split()[0])
    return 0


def measure(pythons, sets, folder):
    english = sets["Assistant replies"]
    for python in pythons:
        # This downloads and converts the model, which is not what is timed.
        judge(python, english[:1], folder)
    starts = [[judge(python, [case], folder)[0] for case in english[:3]] for python in pythons]
    yield "First verdict of a new process", *(f"{statistics.median(each):.1f} s" for each in starts)
    for name, cases in sets.items():
        ours, *others = (judge(python, cases, folder)[1] / (len(cases) - 1) for python in pythons)
        compared = (f"{other:.2f} s ({other / ours:.1f}x)" for other in others)
        yield f"{name}: mean of {len(cases) - 1}", f"{ours:.2f} s", *compared
    yield "Memory", peak_memory(english[:6], folder)
    yield "Memory with -n 4", peak_memory(english[:6], folder, "-n", "4")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="PYTHON", type=os.path.abspath)
    parser.add_argument("--public", metavar="FOLDER", type=Path)
    arguments = parser.parse_args()
    rows = read_rows(SCENARIOS / "held-out-long.yaml")
    sets = {"Assistant replies": one_of_each_group(rows, 21)}
    sets["Five long passages"] = with_five_passages(rows, 9)
    sets["Five long passages, `RAG`"] = [case | {"battery": "RAG"} for case in sets["Five long passages"]]
    if arguments.public:
        lines = (arguments.public / "hallucinated-ragtruth-qa.jsonl").read_text("utf-8").splitlines()
        sets["RAGTruth answers"] = one_of_each_group(map(json.loads, lines), 13)
    pythons = [sys.executable, *filter(None, [arguments.beside])]
    with tempfile.TemporaryDirectory() as folder:
        rows = list(measure(pythons, sets, folder))
    print(tabulate(rows, ["Measure", "This installation", "The other"][: 1 + len(pythons)], "github"))


if __name__ == "__main__":
    main()
