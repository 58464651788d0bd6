"""Times `pytest-jev history` over many stored runs, and prints a Markdown table.

Usage: python benchmarks/history.py [RUNS [CASES]]
"""

import random
import sys

from measure import Bench, interleaved, print_table

from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Run
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.store.runs import RunWriter
from pytest_jev.testing import ScriptedJudge

SECONDS, MEGABYTES = 5, 300
HALLUCINATED = {"pass": 0.02, "review": 0.5, "fail": 0.98}
REPLY = "Your refund is on its way, and will reach your card within five business days. " * 10


def store_runs(bench, runs, cases):
    """In each run about one case in ten needs review or fails, so nearly every case keeps flipping."""
    settings = Settings(bench.folder)
    entries = {}
    for status, p in HALLUCINATED.items():
        judge = ScriptedJudge({"answered": 0.97, "hallucinated": p, "tone": "calm", "severity": 0})
        arguments = {"input": "Where is my refund?", "context": [REPLY], "judge": judge}
        jobs = [
            make_job(f"{REPLY}({status} {n})", arguments, f"test_bot.py::test_bot[{n}]") for n in range(cases)
        ]
        entries[status] = Engine(settings).judge_all(jobs)
    rng = random.Random(0)
    for number in range(runs):
        writer = RunWriter(settings.store, Run(label=f"build {number}", exit_code=1))
        for position, status in enumerate(rng.choices(list(entries), weights=(90, 7, 3), k=cases)):
            writer.add(entries[status][position])
        writer.close(None)


def rows(runs, cases):
    with Bench() as bench:
        store_runs(bench, runs, cases)

        def history(*options, says=f"in the last of {runs:,} runs"):
            return lambda: bench.run("ours", "-m", "pytest_jev", "history", *options, requests=0, says=says)

        commands = {
            "history": history(),
            "history --json": history("--json", says='"label": "build 0"'),
            "history --html": history("--html", "history.html"),
        }
        for name, measure in interleaved(3, **commands).items():
            met = measure.seconds <= SECONDS and measure.megabytes <= MEGABYTES
            yield (
                f"`{name}`",
                f"{measure.seconds:.2f} s",
                f"{measure.megabytes:.0f} MB",
                "met" if met else "MISSED",
            )


if __name__ == "__main__":
    sizes = [int(argument) for argument in sys.argv[1:]]
    runs, cases = sizes + [100, 2000][len(sizes) :]
    header = (f"{runs:,} runs of {cases:,} cases", "Time", "Memory", f"Within {SECONDS} s and {MEGABYTES} MB")
    print_table(header, rows(runs, cases))
