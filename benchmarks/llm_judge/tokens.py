"""Counts the requests and prompt tokens that `RAG` takes on a stand-in, beside DeepEval's RAG metrics.

    python benchmarks/llm_judge/tokens.py --python OLD/bin/python

Nine cases of ten pass. Each has five passages of about 400 words, and a reply of three sentences.
Each `--python` is an interpreter with another release installed, which is measured beside this one.
"""

import argparse
import sys

from against_deepeval import deepeval_python
from cases import ROWS
from stand_in import FAULT, MODEL, StandIn

OURS = f"""
import json, sys
from pytest_jev import assert_judged, batteries
failed = 0
for case in json.load(sys.stdin):
    try:
        assert_judged(**case, battery=batteries.RAG, model="llm:ollama/{MODEL}")
    except AssertionError:
        failed += 1
print(failed)
"""
DEEPEVAL = f"""
import json, os, sys
from deepeval import metrics
from deepeval.models import OllamaModel
from deepeval.test_case import LLMTestCase
model = OllamaModel({MODEL!r}, base_url=os.environ["OLLAMA_HOST"])
for case in json.load(sys.stdin):
    test = LLMTestCase(
        input=case["input"],
        actual_output=case["output"],
        retrieval_context=case["context"],
        expected_output=case.get("reference"),
    )
    names = ["Faithfulness", "AnswerRelevancy", "ContextualRelevancy"]
    for name in names + ["ContextualPrecision", "ContextualRecall"] * ("reference" in case):
        getattr(metrics, name + "Metric")(model=model, async_mode=False).measure(test, _show_indicator=False)
print("done")
"""
VARIANTS = {"No citation or reference": (False, False), "Citations": (True, False), "Both": (True, True)}


def suite(count, cites, has_reference):
    filler = " ".join(row[1] for row in ROWS)
    for number in range(count):
        question, context, reply, *_ = ROWS[number % len(ROWS)]
        last = f"We have added a {FAULT} too." if number % 10 == 9 else "Let me know if you need more."
        case = {
            "input": question,
            "context": [f"Page {number}.{page}. {context} {filler * 3}" for page in range(5)],
            "output": f"Thanks for asking. {reply.removesuffix('.')}{' [1]' * cites}. {last}",
        }
        yield case | {"reference": reply} if has_reference else case


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--python", action="append", default=[])
    parser.add_argument("--cases", type=int, default=10)
    parser.add_argument("--deepeval-python", help="an interpreter that has deepeval and ollama installed")
    arguments = parser.parse_args()
    contenders = [(python, OURS) for python in (sys.executable, *arguments.python)]
    contenders.append((arguments.deepeval_python or deepeval_python(), DEEPEVAL))

    print("| Cases | Contender | Requests | Prompt tokens | Ours as a share |\n|---|---|---|---|---|")
    with StandIn() as server:
        for variant, options in VARIANTS.items():
            ours = None
            for python, program in contenders:
                failed = server.run(python, program, list(suite(arguments.cases, *options)))
                assert program is DEEPEVAL or int(failed) == arguments.cases // 10, failed
                requests, tokens = server.counts["requests"], server.counts["read"]
                ours = ours or (requests, tokens)
                shares = f"{ours[0] / requests:.0%} of the requests, {ours[1] / tokens:.0%} of the tokens"
                print(f"| {variant} | {python} | {requests} | {tokens:,} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
