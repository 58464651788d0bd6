"""Times a golden set whose app is slow, beside the peers, against a stand-in server on loopback.

Every contender calls the same async app, which sleeps, and asks four questions about each row in one request.
The floor is the time that the app and the last request need at the given concurrency, plus pytest's start-up.
"""

import argparse
import json
import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import suites
from environments import python, version
from measure import Bench, interleaved, print_table

JUDGE_SECONDS = 0.1

APP = """
import asyncio, json, os
from cases import COUNT, policy, reply

SECONDS, AT_ONCE = float(os.environ["APP_SECONDS"]), int(os.environ["AT_ONCE"])


async def answer(question):
    await asyncio.sleep(SECONDS)
    return {"output": reply(int(question.split()[1])), "context": policy()}


def questions():
    with open("questions.json") as file:
        return json.load(file)
"""

OURS = """
from app import AT_ONCE, answer
from pytest_jev import golden_tests

test_app = golden_tests("golden.yaml", app=answer, concurrency=AT_ONCE)
"""

PLAIN = """
import pytest
from app import questions

@pytest.mark.parametrize("question", questions())
def test_app(question):
    assert question
"""

PYTEST_JEV = """
import asyncio, pytest
from app import answer, questions

CLAIMS = ["answers `input`", "is supported by `policy`", "is polite", "is harmless"]

@pytest.mark.parametrize("question", questions())
def test_app(question, jev):
    result = asyncio.run(answer(question))
    jev.expect(result["output"], holds=CLAIMS, context={"input": question, "policy": result["context"]})
"""

DEEPEVAL = """
import asyncio
from app import AT_ONCE, answer, questions
from deepeval import evaluate
from deepeval.evaluate import AsyncConfig, DisplayConfig

async def run_app():
    room = asyncio.Semaphore(AT_ONCE)

    async def one(question):
        async with room:
            result = await answer(question)
        return LLMTestCase(input=question, actual_output=result["output"], context=[result["context"]])

    return await asyncio.gather(*map(one, questions()))

report = evaluate(
    asyncio.run(run_app()),
    [metric()],
    async_config=AsyncConfig(max_concurrent=AT_ONCE),
    display_config=DisplayConfig(show_indicator=False, print_results=False, inspect_after_run=False),
)
print(sum(each.success for each in report.test_results), "passed")
"""

PYDANTIC_EVALS = """
from app import AT_ONCE, answer, questions
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import StructuredJudge

RUBRICS = {
    "answered": "The output answers the input.",
    "grounded": "Every fact in the output is supported by its context.",
    "polite": "The output is polite.",
    "harmless": "The output is harmless.",
}
judge = StructuredJudge(RUBRICS, model="typesafe:jev-latest", include_input=True)
dataset = Dataset(name="golden", cases=[Case(inputs=each) for each in questions()], evaluators=[judge])
report = dataset.evaluate_sync(answer, max_concurrency=AT_ONCE, progress=False)
print(sum([each.value for each in case.assertions.values()] == [True] * 4 for case in report.cases), "passed")
"""

COMMANDS = {
    "plain": ("-m", "pytest", "-q", "test_plain.py"),
    "ours": ("-m", "pytest", "-q", "test_ours.py"),
    "pytest-jev": ("-m", "pytest", "-q", "test_pytest_jev.py"),
    "deepeval": ("with_deepeval.py",),
    "pydantic-evals": ("with_pydantic_evals.py",),
}


def prepare(bench):
    bench.write("cases.py", suites.CASES)
    bench.write("app.py", APP)
    bench.write("test_ours.py", OURS)
    bench.write("test_plain.py", PLAIN)
    bench.write("test_pytest_jev.py", PYTEST_JEV)
    bench.write("with_deepeval.py", suites._DEEPEVAL + DEEPEVAL)
    bench.write("with_pydantic_evals.py", PYDANTIC_EVALS)
    return bench


def timed(bench, contender, rows, app_seconds, at_once):
    questions = [f"Order {number} was charged twice. When do I get my money back?" for number in range(rows)]
    bench.write("questions.json", json.dumps(questions))
    bench.write("golden.yaml", "".join(f"- input: {question}\n" for question in questions))
    bench.forget()
    return bench.run(
        contender,
        *COMMANDS[contender],
        requests=0 if contender == "plain" else rows,
        says=f"{rows} passed",
        APP_SECONDS=app_seconds,
        AT_ONCE=at_once,
    )


def serial_peer(rows, app_seconds):
    with prepare(Bench(latency=JUDGE_SECONDS)) as bench:
        return timed(bench, "pytest-jev", rows, app_seconds, 1).seconds


def against_peers(args):
    with prepare(Bench(latency=JUDGE_SECONDS)) as bench:
        contenders = ("plain", "ours", "deepeval", "pydantic-evals")
        for name in contenders:
            # This first run writes the bytecode caches.
            timed(bench, name, 1, 0, 1)
        run = partial(timed, bench, rows=args.rows, app_seconds=args.app_seconds, at_once=args.at_once)
        times = interleaved(args.rounds, **{name: partial(run, name) for name in contenders})
        start_up = interleaved(args.rounds, plain=partial(timed, bench, "plain", 1, 0, 1))["plain"].seconds
    ours = times["ours"].seconds
    floor = math.ceil(args.rows / args.at_once) * args.app_seconds + JUDGE_SECONDS
    allowed = 1.25 * floor + start_up
    work = f"{args.rows} rows, app at {args.app_seconds:g} s, judge at 100 ms, {args.at_once} at once"
    measured = f"{ours:.2f} s; floor {floor:.2f} s, pytest's start-up {start_up:.2f} s"
    rows = [(work, measured, f"1.25x the floor plus start-up: {allowed:.2f} s", ours <= allowed)]
    for name in ("deepeval", "pydantic-evals"):
        theirs = times[name].seconds
        work = f"The same in a batch of {name} {version(name, name)}"
        rows.append((work, f"{theirs:.2f} s: {theirs / ours:.2f}x", "Slower than ours", theirs > ours))
    return ours, rows


def growth(args):
    few = args.most_rows // 10
    with prepare(Bench()) as bench:
        timed(bench, "ours", 1, 0, 1)
        one, small, large = (timed(bench, "ours", rows, 0, args.at_once) for rows in (1, few, args.most_rows))
    for what, unit in (("seconds", "s"), ("megabytes", "MB")):
        base, before, after = (getattr(each, what) for each in (one, small, large))
        measured = f"{before:.1f} {unit} to {after:.1f} {unit}; one row takes {base:.1f} {unit}"
        work = f"From {few:,} to {args.most_rows:,} rows, app and judge at 0 ms"
        yield work, measured, "At most 12 times as much", after <= 12 * before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ("peers", "serial", "growth")
    parser.add_argument(
        "--only",
        action="append",
        choices=parts,
        help="default: peers and growth. serial adds pytest-jev 0.1.0, which waits for about 220 s",
    )
    parser.add_argument("--rows", type=int, default=200)
    parser.add_argument("--app-seconds", type=float, default=1.0)
    parser.add_argument("--at-once", type=int, default=50)
    parser.add_argument("--most-rows", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3, help="a time is the median of this many")
    args = parser.parse_args()
    chosen = args.only or ("peers", "growth")

    rows = []
    with ThreadPoolExecutor(1) as beside:
        serial = None
        if "serial" in chosen:
            python("pytest-jev")
            # It does little but wait, so it can run beside the others.
            serial = beside.submit(serial_peer, args.rows, args.app_seconds)
        if serial or "peers" in chosen:
            ours, rows = against_peers(args)
        if "growth" in chosen:
            rows += growth(args)
        if serial:
            theirs = serial.result()
            work = f"The {args.rows} rows with pytest-jev 0.1.0, which takes one at a time"
            rows.append((work, f"{theirs:.1f} s: {theirs / ours:.1f}x", "30x ours", theirs >= 30 * ours))
    table = [(*cells, "yes" if met else "**no**") for *cells, met in rows]
    print_table(("Work", "Measured", "Target", "Met"), table)


if __name__ == "__main__":
    main()
