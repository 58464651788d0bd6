"""Times `plant` on a run of 2,000 cases against `judge` on as many cases, each as a whole process.

    python benchmarks/plant.py [--cases 2000] [--latency 0.1]

The judge is the tests' stand-in server on loopback, which waits `--latency` seconds and passes everything.
`plant` is timed with its default of 200 faults of each kind, and with enough to make about as many faults as
there are cases. Each is set against `judge` on a file with as many cases as it planted.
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

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server import Server

KINDS = 9
SYLLABLES = ["ba", "do", "fen", "gri", "ka", "lum", "mo", "nar", "pli", "ros", "tu", "vek"]


def make_case(number):
    """A reply of about 100 words on five passages, with words of its own so that every kind of fault fits."""
    draw = random.Random(number)

    def words(count):
        return " ".join("".join(draw.choices(SYLLABLES, k=3)) for _ in range(count))

    facts = [
        f"The {words(3)} is sent with Parcelwick on Friday, and the {words(4)} takes {days} days."
        for days in draw.sample(range(11, 99), 5)
    ]
    return {
        "id": f"case-{number}",
        "input": f"What is the {words(4)}?",
        "context": [f"{fact} The {words(40)}." for fact in facts],
        "output": f"{' '.join(facts[:4])} That is all for the {words(20)}.",
    }


def timed(folder, server, *arguments):
    environment = {**os.environ, "TYPESAFE_BASE_URL": server.url, "TYPESAFE_API_KEY": "sk-bench-0123456789"}
    command = [sys.executable, "-m", "pytest_jev", *arguments, "--answers", "fresh", "--json"]
    served = server.served
    began = time.perf_counter()
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    seconds = time.perf_counter() - began
    if result.returncode:
        raise SystemExit(f"{arguments} failed:\n{result.stderr[-2000:]}")
    return seconds, server.served - served


def judge(folder, server, cases, *arguments):
    (folder / "cases.jsonl").write_text("".join(json.dumps(make_case(n)) + "\n" for n in range(cases)))
    return timed(folder, server, "judge", "cases.jsonl", *arguments)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--latency", type=float, default=0.1, help="the seconds that the judge takes")
    args = parser.parse_args()
    print("| Command | Faults judged | Time | `judge` on as many cases | Ratio |\n|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory(prefix="jev-bench-") as name,
        Server(latency=args.latency, keep=False) as server,
    ):
        folder = Path(name)
        (folder / "pytest.ini").write_text("[pytest]\n")
        judge(folder, server, args.cases, "--run", "suite.jsonl")
        for options in ([], ["--per-kind", str(-(-args.cases // KINDS))]):
            seconds, faults = timed(folder, server, "plant", "suite.jsonl", *options)
            baseline, _ = judge(folder, server, faults)
            command = " ".join(["plant", *options])
            ratio = seconds / baseline
            print(f"| `{command}` | {faults:,} | {seconds:.1f} s | {baseline:.1f} s | {ratio:.2f} |")


if __name__ == "__main__":
    main()
