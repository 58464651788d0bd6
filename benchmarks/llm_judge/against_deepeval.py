"""Times our whole default battery against DeepEval's faithfulness and answer relevancy on one Ollama server.

    python benchmarks/llm_judge/against_deepeval.py NAME --url http://127.0.0.1:11434 --server-pid PID

Both judge the same cases with the same model, one request at a time, and both write their reasons. A proxy
counts their requests and tokens. DeepEval is installed into an environment of its own.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cases import mixed
from proxy import OPENER, counting_proxy

# Each program reads the cases, and prints the seconds that it took without its imports, and its errors.
OURS = """
import json, sys, time
from pytest_jev import JudgeError, evaluate
model, cases = json.load(sys.stdin)
began, errors = time.monotonic(), 0
for case in cases:
    try:
        evaluate(model=f"llm:ollama/{model}", **case)
    except JudgeError as error:
        errors += 1
        print(error, file=sys.stderr)
print(time.monotonic() - began, errors)
"""
DEEPEVAL = """
import json, os, sys, time
from deepeval.metrics import AnswerRelevancyMetric, FaithfulnessMetric
from deepeval.models import OllamaModel
from deepeval.test_case import LLMTestCase
model, cases = json.load(sys.stdin)
# Without a bound, a small model may write for minutes.
judge = OllamaModel(model, base_url=os.environ["OLLAMA_HOST"], generation_kwargs={"num_predict": 256})
began, errors = time.monotonic(), 0
for case in cases:
    test = LLMTestCase(input=case["input"], actual_output=case["output"], retrieval_context=case["context"])
    failed = False
    for metric in (FaithfulnessMetric, AnswerRelevancyMetric):
        try:
            metric(model=judge, async_mode=False).measure(test, _show_indicator=False)
        except Exception as error:
            failed = True
            print(repr(error)[:200], file=sys.stderr)
    errors += failed
print(time.monotonic() - began, errors)
"""


def cpu_seconds(pid):
    """The CPU time of a process and of its children, on Linux. Ollama runs the model in a child."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))


def start_afresh(proxy, arguments):
    """Readies the server and the proxy for a contender, and returns the environment to run it in."""
    # This loads the model, and leaves nothing of the other contender in the prompt cache.
    warm_up = {"model": arguments.model, "prompt": "Hello", "stream": False, "options": {"num_predict": 1}}
    OPENER.open(f"{arguments.url}/api/generate", json.dumps(warm_up).encode()).read()
    proxy.counts.clear()
    return {
        **os.environ,
        "OLLAMA_HOST": f"http://127.0.0.1:{proxy.server_port}",
        "no_proxy": "127.0.0.1",
        "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
        "DEEPEVAL_UPDATE_WARNING_OPT_IN": "0",
        "DEEPEVAL_DISABLE_TIMEOUTS": "1",
    }


def measure(python, program, proxy, arguments):
    environ = start_afresh(proxy, arguments)
    before = cpu_seconds(arguments.server_pid) if arguments.server_pid else 0
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pytest.ini").write_text("[pytest]\njev_timeout = 600\n")
        cases = json.dumps([arguments.model, mixed(arguments.cases)])
        output = subprocess.check_output(
            [python, "-c", program], input=cases, text=True, env=environ, cwd=folder
        )
    cpu = cpu_seconds(arguments.server_pid) - before if arguments.server_pid else float("nan")
    seconds, errors = output.split()[-2:]
    return {"seconds": float(seconds), "cpu": cpu, "errors": int(errors), **proxy.counts}


def deepeval_python():
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from environments import python

    interpreter = python("deepeval")
    subprocess.run([interpreter, "-m", "pip", "install", "--quiet", "ollama"], check=True, stdout=sys.stderr)
    return interpreter


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", help="its name in Ollama")
    parser.add_argument("--url", default="http://127.0.0.1:11434")
    parser.add_argument("--server-pid", type=int, help="of `ollama serve`, to report its CPU time")
    parser.add_argument("--cases", type=int, default=2, choices=range(1, 11))
    parser.add_argument("--deepeval-python", help="an interpreter that has deepeval and ollama installed")
    arguments = parser.parse_args()
    peer = arguments.deepeval_python or deepeval_python()
    program = "import importlib.metadata as m; print(m.version('deepeval'))"
    version = subprocess.check_output([peer, "-c", program], text=True).strip()

    with counting_proxy(arguments.url) as proxy:
        ours = measure(sys.executable, OURS, proxy, arguments)
        theirs = measure(peer, DEEPEVAL, proxy, arguments)

    print(f"{arguments.cases} cases, {arguments.model}, {time.strftime('%Y-%m-%d')}\n")
    print("| | Seconds | Server CPU seconds | Requests | Tokens read | Tokens written | Failed cases |")
    print("|---|---|---|---|---|---|---|")
    for name, row in (("pytest-jev-judge, 4 checks", ours), (f"DeepEval {version}, 2 metrics", theirs)):
        counts = f"{row['requests']} | {row['read']:,} | {row['written']:,} | {row['errors']}"
        print(f"| {name} | {row['seconds']:.1f} | {row['cpu']:.1f} | {counts} |")
    print(f"\n{theirs['seconds'] / ours['seconds']:.1f}x as fast by the clock.")
    if ours["cpu"] > 0:
        print(f"{theirs['cpu'] / ours['cpu']:.1f}x as fast by the server's CPU time.")


if __name__ == "__main__":
    main()
