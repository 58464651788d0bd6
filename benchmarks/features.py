"""Each feature through each interface: at a usual size and ten times that, with short and 20 kB texts.

The judge answers at once, so that only our own cost shows. One case in ten needs review.
"""

from contextlib import ExitStack
from itertools import product
from typing import NamedTuple

from measure import Bench
from suites import prepare

COUNTS, LENGTHS = (200, 2000), {"short": 0, "20 kB": 20_000}
HEADER = ("Feature", *(f"{count:,}, {length}" for length, count in product(LENGTHS, COUNTS)))
PYTEST, COMMAND = "-m pytest -q", "-m pytest_jev"
REPORTS = "--{0}html=run.html --{0}markdown=run.md --{0}csv=run.csv"


class Step(NamedTuple):
    """`requests` is their number for each case. A `fresh` step starts with nothing stored."""

    name: str
    arguments: str
    requests: float = 1
    fresh: bool = True


# In order: a step that is not fresh uses what the ones before it left.
STEPS = {
    "pytest": [
        Step("`pytest`", f"{PYTEST} --jev-run=base.jsonl"),
        Step("again, from the cache", PYTEST, 0, False),
        Step("again, with HTML, Markdown and CSV", f"{PYTEST} {REPORTS.format('jev-')}", 0, False),
        Step("again, with gates", f"{PYTEST} --jev-baseline=base.jsonl --jev-min-pass-rate=0.8", 0, False),
        Step("`--jev-blocking`", f"{PYTEST} --jev-blocking"),
        Step("`-n 2`", f"{PYTEST} -n 2"),
        Step("`--jev-answers record`", f"{PYTEST} --jev-answers=record"),
        Step("`--jev-answers replay`", f"{PYTEST} --jev-answers=replay", 0, False),
        Step("`pytest-jev prune`", f"{COMMAND} prune", 0, False),
        Step("`--jev-escalate`", f"{PYTEST} --jev-escalate=jev-1.13.0", 1.1),
        Step("`assert_judged_many` in one test", "-m pytest -q test_many.py"),
        Step("a `jev_judge` of one's own", "-m pytest -q test_own.py", 0),
    ],
    "calls": [
        Step("`evaluate` in a loop", "loop.py"),
        Step("`evaluate_async`, gathered", "gather.py"),
        Step("`evaluate_many`", "many.py"),
        Step("`guard` in a loop", "guard.py"),
    ],
    "commands": [
        Step("`judge`", f"{COMMAND} judge cases.jsonl --answers=record --run=base.jsonl"),
        Step("`judge`, from recordings", f"{COMMAND} judge cases.jsonl --answers=replay", 0, False),
        Step("`report`", f"{COMMAND} report {REPORTS.format('')}", 0, False),
        Step("`gate`", f"{COMMAND} gate --baseline=base.jsonl --min-pass-rate=0.8", 0, False),
        Step("`doctor`", f"{COMMAND} doctor", 0, False),
    ],
}


def rows(names):
    with ExitStack() as stack:
        projects = []
        for length, count in product(LENGTHS.values(), COUNTS):
            bench, size = (
                prepare(stack.enter_context(Bench())),
                {"COUNT": count, "LENGTH": length, "DOUBTFUL": 10},
            )
            bench.run("ours", "cases.py", requests=0, **size)
            projects.append((bench, size))
        # Writes the bytecode caches.
        bench.run("ours", *PYTEST.split(), requests=1, COUNT=1)
        for name in names:
            for step in STEPS[name]:
                yield step.name, *(_cell(step, *project) for project in projects)


def _cell(step, bench, size):
    if step.fresh:
        bench.forget()
    # A doubtful case is also asked about its sentences, and an alias about its version.
    least = round(step.requests * size["COUNT"])
    requests = range(least, round(least * 1.2) + 2)
    taken = bench.run("ours", *step.arguments.split(), requests=requests, **size)
    return f"{taken.seconds:.2f} s, {taken.megabytes:.0f} MB"
