"""Times `compare --prefer` on 2,000 pairs against `judge` on as many cases, each as a whole process.

    python benchmarks/prefer.py [--pairs 2000] [--latency 0.1] [--rounds 3]

The judge is the tests' stand-in server on loopback. It waits `--latency` seconds, passes every case and
prefers the longer reply.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from plant import make_case, timed

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server import Server

TARGET = 1.3


def prefer_longer(state, name, _):
    if name != "preference":
        return None
    first = 0.9 if len(state["output"]["first"]) > len(state["output"]["second"]) else 0.05
    return {"first": first, "second": 0.95 - first, "tie": 0.05}


def write_cases(path, count, ending):
    cases = (case | {"output": case["output"] + ending} for case in map(make_case, range(count)))
    path.write_text("".join(json.dumps(case) + "\n" for case in cases))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pairs", type=int, default=2000)
    parser.add_argument("--latency", type=float, default=0.1)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    server = Server(latency=arguments.latency, answer=prefer_longer, keep=False)
    with server, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "pytest.ini").write_text("[pytest]\n")
        write_cases(folder / "cases-a.jsonl", arguments.pairs, "")
        write_cases(folder / "cases-b.jsonl", arguments.pairs, " Write again if anything is unclear.")
        timed(folder, server, "judge", "cases-a.jsonl", "--run", "a.jsonl")
        judging, comparing = [], []
        for _ in range(arguments.rounds):
            judging.append(timed(folder, server, "judge", "cases-b.jsonl", "--run", "b.jsonl")[0])
            seconds, requests = timed(
                folder, server, "compare", "a.jsonl", "b.jsonl", "--prefer", "is clearer"
            )
            if requests != 2 * arguments.pairs:
                raise SystemExit(f"{arguments.pairs} pairs took {requests} requests.")
            comparing.append(seconds)
    ratio = median(comparing) / median(judging)
    print(f"`compare --prefer` on {arguments.pairs:,} pairs: {median(comparing):.1f} s.")
    print(f"`judge` on as many cases: {median(judging):.1f} s.")
    print(f"That is {ratio:.2f}x, so the target of {TARGET}x is {'met' if ratio <= TARGET else 'MISSED'}.")


if __name__ == "__main__":
    main()
