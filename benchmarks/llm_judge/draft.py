"""Times `pytest-jev draft` against DeepEval's Synthesizer on one stand-in LLM, for as many rows.

    python benchmarks/llm_judge/draft.py

The stand-in is both our writer and our judge, and accepts every draft of either contender. DeepEval is
handed ready passages, which spares it the requests with which it would embed and score documents.
Both may have many requests open; by default we send Ollama one at a time.
"""

import argparse
import sys
import time
from pathlib import Path

from against_deepeval import deepeval_python
from stand_in import MODEL, StandIn

from pytest_jev.drafting.passages import read_documents

DOCS = Path(__file__).parents[2] / "docs"
# Each program prints how many rows it made, and the seconds that it took without its imports.
OURS = f"""
import json, sys, time, yaml
from pytest_jev.cli.main import main
import pytest_jev.cli.draft
docs, count = json.load(sys.stdin)
began = time.monotonic()
options = ["--to=golden.yaml", f"--count={{count}}", "--model=llm:ollama/{MODEL}", "--concurrency=64"]
main(["draft", docs, *options])
print(len(yaml.safe_load(open("golden.yaml"))), time.monotonic() - began)
"""
DEEPEVAL = f"""
import json, os, sys, time
from deepeval.models import OllamaModel
from deepeval.synthesizer import Synthesizer
contexts = json.load(sys.stdin)
began = time.monotonic()
synthesizer = Synthesizer(model=OllamaModel({MODEL!r}, base_url=os.environ["OLLAMA_HOST"]))
print("\\n", len(synthesizer.generate_goldens_from_contexts(contexts)), time.monotonic() - began)
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--count", type=int, default=30, help="an even number of rows")
    parser.add_argument("--latency", type=float, default=1.0, help="seconds for each request")
    parser.add_argument("--deepeval-python", help="an interpreter that has deepeval and ollama installed")
    arguments = parser.parse_args()
    peer = arguments.deepeval_python or deepeval_python()
    # DeepEval writes two questions about each context.
    contexts = [[passage.text] for passage in read_documents([DOCS]).passages[: arguments.count // 2]]

    print("| | Rows | Requests | Prompt tokens | Seconds | Without imports |\n|---|---|---|---|---|---|")
    with StandIn(arguments.latency) as server:
        for name, python, program, data in (
            ("pytest-jev draft", sys.executable, OURS, [str(DOCS), arguments.count]),
            ("DeepEval's Synthesizer", peer, DEEPEVAL, contexts),
        ):
            began = time.monotonic()
            rows, seconds = server.run(python, program, data).split()
            counts = f"{server.counts['requests']} | {server.counts['read']:,}"
            print(f"| {name} | {rows} | {counts} | {time.monotonic() - began:.1f} | {float(seconds):.1f} |")


if __name__ == "__main__":
    main()
