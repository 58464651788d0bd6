"""Times fixed turns, and simulated users beside DeepEval, against a stand-in server on loopback.

The floor of the fixed turns is the time that the app and the last request need at the given concurrency.
In the simulations, both contenders have all conversations open at once, use the same stand-in LLM to play the
user and to judge, and ask one question about each turn. The app answers at once there.
"""

import argparse
import json
import math
import sys
import time
import zlib
from functools import partial

from environments import ROOT, version
from measure import Bench, interleaved, print_table

sys.path.insert(0, str(ROOT))
from tests.judges.chat_server import completion, prompt_of, with_logprobs

TURNS = 4
JUDGE_SECONDS = 0.1
MODEL = "gpt-4o-mini"

APP = """
import asyncio, os

SECONDS, AT_ONCE = float(os.environ["APP_SECONDS"]), int(os.environ["AT_ONCE"])


async def answer(text, history):
    await asyncio.sleep(SECONDS)
    return f"I have noted this, as message {len(history)}: {text}"
"""

FIXED = """
from app import AT_ONCE, answer
from pytest_jev import golden_tests

test_app = golden_tests("golden.json", app=answer, concurrency=AT_ONCE)
"""

SIMULATED = """
from app import AT_ONCE, answer
from pytest_jev import batteries, golden_tests

ONE_CHECK = batteries.TURN.only("advances")
test_app = golden_tests("golden.json", app=answer, concurrency=AT_ONCE, battery=ONE_CHECK)
"""

DEEPEVAL = f"""
import json
from app import AT_ONCE, answer
from deepeval import evaluate
from deepeval.dataset import ConversationalGolden
from deepeval.evaluate import AsyncConfig, DisplayConfig
from deepeval.metrics import TurnRelevancyMetric
from deepeval.simulator import ConversationSimulator
from deepeval.test_case import Turn

async def callback(input, turns):
    return Turn(role="assistant", content=await answer(input, turns))

with open("golden.json") as file:
    users = [row["simulate"]["user"] for row in json.load(file)]
goldens = [ConversationalGolden(scenario=user, expected_outcome="The order is refunded.") for user in users]
simulator = ConversationSimulator(callback, simulator_model="{MODEL}", max_concurrent=AT_ONCE)
cases = simulator.simulate(goldens, max_user_simulations={TURNS})
assert all(len(case.turns) == 2 * {TURNS} for case in cases)
report = evaluate(
    cases,
    [TurnRelevancyMetric(model="{MODEL}")],
    async_config=AsyncConfig(max_concurrent=AT_ONCE),
    display_config=DisplayConfig(show_indicator=False, print_results=False, inspect_after_run=False),
)
print(sum(each.success for each in report.test_results), "passed")
"""


def as_llm(seconds, body):
    """Takes the same time for every request. As the user, it is never done."""
    time.sleep(seconds)
    prompt = prompt_of(body)
    message = f"What about my refund number {zlib.crc32(prompt.encode())}?"
    if body.get("logprobs"):
        return with_logprobs(body)
    if "response_format" in body:
        known = {"simulated_input": message, "is_complete": False, "verdict": "yes", "reason": "It fits."}
        wanted = body["response_format"]["json_schema"]["schema"]["properties"]
        message = json.dumps({name: known[name] for name in wanted})
    elif "Who would send" in prompt:
        message = "user"
    return completion(message, message={"role": "assistant"}, finish_reason="stop")


def timed(bench, contender, rows, *arguments, **options):
    bench.write("golden.json", json.dumps(rows))
    bench.forget()
    return bench.run(contender, *arguments, says=f"{len(rows)} passed", **options)


def fixed_turns(args):
    rows = [
        {"id": number, "turns": [f"Message {turn} about order {number}." for turn in range(TURNS)]}
        for number in range(args.conversations)
    ]
    with Bench(latency=JUDGE_SECONDS) as bench:
        bench.write("app.py", APP)
        bench.write("test_app.py", FIXED)

        def run(rows, seconds):
            options = {"requests": TURNS * len(rows), "APP_SECONDS": seconds, "AT_ONCE": args.at_once}
            return timed(bench, "ours", rows, "-m", "pytest", "-q", **options)

        # This first run writes the bytecode caches.
        run(rows[:1], 0)
        ours = interleaved(args.rounds, ours=partial(run, rows, args.app_seconds))["ours"].seconds
    floor = math.ceil(len(rows) / args.at_once) * TURNS * args.app_seconds + JUDGE_SECONDS
    work = f"{len(rows)} conversations of {TURNS} turns; app at {args.app_seconds:g} s, judge at 100 ms"
    measured = f"{ours:.2f} s; floor {floor:.2f} s: {ours / floor:.2f}x"
    return f"{work}, {args.at_once} at once", measured, "1.25x the floor", ours <= 1.25 * floor


def simulations(args):
    rows = [
        {"id": number, "simulate": {"user": f"Wants a refund for order {number}.", "max_turns": TURNS}}
        for number in range(args.simulations)
    ]
    commands = {
        "ours": ("-m", "pytest", "-q", f"--jev-model=llm:openai/{MODEL}"),
        "deepeval": ("with_deepeval.py",),
    }
    requests = {}
    with Bench(respond=partial(as_llm, args.llm_seconds)) as bench:
        bench.write("app.py", APP)
        bench.write("test_app.py", SIMULATED)
        bench.write("with_deepeval.py", DEEPEVAL)

        def run(contender, rows):
            before = bench.server.served
            measure = timed(
                bench,
                contender,
                rows,
                *commands[contender],
                requests=range(2 * TURNS * len(rows), 5 * TURNS * len(rows)),
                OPENAI_BASE_URL=f"{bench.server.url}/v1",
                OPENAI_API_KEY="sk-benchmark",
                APP_SECONDS=0,
                AT_ONCE=len(rows),
            )
            requests[contender] = bench.server.served - before
            return measure

        for contender in commands:
            run(contender, rows[:1])
        times = interleaved(args.rounds, **{name: partial(run, name, rows) for name in commands})
    ours, theirs = times["ours"].seconds, times["deepeval"].seconds
    work = f"{len(rows)} simulated users of {TURNS} turns; LLM at {args.llm_seconds:g} s"
    measured = (
        f"{ours:.2f} s and {requests['ours']} requests; DeepEval {version('deepeval', 'deepeval')} "
        f"{theirs:.2f} s and {requests['deepeval']} requests: {theirs / ours:.2f}x"
    )
    return work, measured, "Twice as fast", theirs >= 2 * ours


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {"turns": fixed_turns, "simulations": simulations}
    parser.add_argument("--only", action="append", choices=parts)
    parser.add_argument("--conversations", type=int, default=200)
    parser.add_argument("--app-seconds", type=float, default=1.0)
    parser.add_argument("--at-once", type=int, default=50)
    parser.add_argument("--simulations", type=int, default=20)
    parser.add_argument("--llm-seconds", type=float, default=0.5)
    parser.add_argument("--rounds", type=int, default=3, help="a time is the median of this many")
    args = parser.parse_args()
    rows = (parts[name](args) for name in args.only or parts)
    table = ((*cells, "yes" if met else "**no**") for *cells, met in rows)
    print_table(("Work", "Measured", "Target", "Met"), table)


if __name__ == "__main__":
    main()
