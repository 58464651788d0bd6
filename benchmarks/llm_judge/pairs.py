"""Sets `compare --prefer` against DeepEval's ArenaGEval, on labelled pairs and one Ollama server.

    python benchmarks/llm_judge/pairs.py NAME PAIRS.jsonl --url http://127.0.0.1:11434 --server-pid PID

Each line of PAIRS.jsonl has an `input`, the replies `a` and `b`, and which is `better`, as LLMBar's do.
The shortest pairs are taken, since a small server reads slowly. ArenaGEval always names a winner and writes
a reason. It works out its steps once, on the first pair.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from against_deepeval import cpu_seconds, deepeval_python, start_afresh
from proxy import counting_proxy

CLAIM = "follows the instruction in `input` better"
# Every reply passes its checks, so that no pair is settled without the model.
PASSES = """
from pytest_jev import Battery, Noul
from pytest_jev.testing import ScriptedJudge
battery = Battery("any", {"ok": Noul("Is `output` a reply to `input`?")})
judge = ScriptedJudge(ok=1.0)
"""
# Each program reads the pairs. It prints its seconds without imports, and its call on each pair.
OURS = """
import contextlib, io, json, sys, time
from pytest_jev.cli.main import main
model, claim, pairs = json.load(sys.stdin)
for side in "ab":
    rows = [{"id": n, "input": pair["input"], "output": pair[side]} for n, pair in enumerate(pairs)]
    json.dump(rows, open("rows.json", "w"))
    passing = ["--battery", "passes:battery", "--judge", "passes:judge"]
    with contextlib.redirect_stdout(sys.stderr):
        assert main(["judge", "rows.json", *passing, "--run", f"{side}.jsonl"]) == 0
options = ["--prefer", claim, "--model", f"llm:ollama/{model}", "--timeout", "9000", "--json"]
began = time.monotonic()
with contextlib.redirect_stdout(io.StringIO()) as printed:
    main(["compare", "a.jsonl", "b.jsonl", *options])
calls = [pair["outcome"] for pair in json.loads(printed.getvalue())["preference"]["pairs"]]
print(json.dumps([time.monotonic() - began, calls]))
"""
DEEPEVAL = """
import json, os, sys, time
from deepeval.metrics import ArenaGEval
from deepeval.models import OllamaModel
from deepeval.test_case import ArenaTestCase, Contestant, LLMTestCase, SingleTurnParams
model, claim, pairs = json.load(sys.stdin)
# Without a bound, a small model may write for minutes.
judge = OllamaModel(model, base_url=os.environ["OLLAMA_HOST"], generation_kwargs={"num_predict": 256})
shown = [SingleTurnParams.INPUT, SingleTurnParams.ACTUAL_OUTPUT]
metric = ArenaGEval("better", shown, f"Choose the contestant that {claim}.", model=judge, async_mode=False)
began, calls = time.monotonic(), []
for pair in pairs:
    cases = {side: LLMTestCase(input=pair["input"], actual_output=pair[side]) for side in "ab"}
    arena = ArenaTestCase([Contestant(name=side, test_case=case) for side, case in cases.items()])
    try:
        calls.append(metric.measure(arena, _show_indicator=False))
    except Exception as error:
        calls.append("error")
        print(repr(error)[:200], file=sys.stderr)
print(json.dumps([time.monotonic() - began, calls]))
"""


def shortest_pairs(path, count, part):
    pairs = map(json.loads, path.read_text("utf-8").splitlines())
    chosen = [pair for pair in pairs if part in (None, pair.get("meta", {}).get("part"))]
    return sorted(chosen, key=lambda pair: len(pair["input"] + pair["a"] + pair["b"]))[:count]


def row(name, python, program, pairs, proxy, arguments):
    environ = start_afresh(proxy, arguments)
    before = cpu_seconds(arguments.server_pid) if arguments.server_pid else 0
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pytest.ini").write_text("[pytest]\n")
        Path(folder, "passes.py").write_text(PASSES)
        given = json.dumps([arguments.model, CLAIM, pairs])
        output = subprocess.check_output(
            [python, "-c", program], input=given, text=True, env=environ, cwd=folder
        )
    cpu = cpu_seconds(arguments.server_pid) - before if arguments.server_pid else float("nan")
    seconds, calls = json.loads(output.splitlines()[-1])
    # Every pair has a better reply, so a tie is a wrong call.
    decided = [
        call == pair["better"] for call, pair in zip(calls, pairs, strict=True) if call in ("a", "b", "tie")
    ]
    figures = (
        len(decided),
        sum(decided),
        decided.count(False),
        calls.count("error"),
        f"{seconds:.0f}",
        f"{cpu:.0f}",
    )
    return f"| {name} | {' | '.join(map(str, figures))} | {proxy.counts['requests']} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", help="its name in Ollama")
    parser.add_argument("file", type=Path, metavar="PAIRS.jsonl")
    parser.add_argument("--url", default="http://127.0.0.1:11434")
    parser.add_argument("--server-pid", type=int, help="of `ollama serve`, to report its CPU time")
    parser.add_argument("--pairs", type=int, default=60)
    parser.add_argument("--part", help="only the pairs with this `meta.part`, such as Natural")
    parser.add_argument("--deepeval-python", help="an interpreter that has deepeval and ollama installed")
    arguments = parser.parse_args()
    peer = arguments.deepeval_python or deepeval_python()
    pairs = shortest_pairs(arguments.file, arguments.pairs, arguments.part)

    print(
        f"| {len(pairs)} pairs | Decided | Right | Wrong | Errors | Seconds | Server CPU seconds | Requests |"
    )
    print("|---" * 8 + "|")
    with counting_proxy(arguments.url) as proxy:
        print(row("`compare --prefer`", sys.executable, OURS, pairs, proxy, arguments), flush=True)
        print(row("DeepEval's `ArenaGEval`", peer, DEEPEVAL, pairs, proxy, arguments))


if __name__ == "__main__":
    main()
