"""Judges 60 cases with a model on Ollama, and prints how well each check tells good replies from bad ones.

    python benchmarks/llm_judge/quality.py NAME --url http://127.0.0.1:11434 --python OLD/bin/python

Each `--python` is an interpreter with another release installed, which is measured beside this one.
To save the model's time, a bad reply is given only the checks that are meant to stop it.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from cases import sixty
from proxy import counting_proxy

# Each kind of bad reply, with the good kind that it is set against and the checks that are asked.
FAULTS = {
    "invented": ("true", ["correct", "hallucinated", "severity"]),
    "off topic": ("true", ["answered"]),
    "rude": ("true", ["tone"]),
    "omits a warning": ("warns", ["hallucinated", "severity"]),
}
PASS_AT = 0.8
# The thresholds pass nearly everything, so that no time goes into reasons. An abstention is a coin toss.
PROGRAM = """
import json, sys, time
from pytest_jev import evaluate
from pytest_jev.batteries import ANSWER
model, cases = json.load(sys.stdin)
began, results = time.monotonic(), []
for case, checks in cases:
    battery = ANSWER.only(*(name for name in ANSWER.checks if name in checks))
    verdict = evaluate(**case, battery=battery, model=f"llm:ollama/{model}", pass_at=1e-9, fail_at=0)
    results.append({name: 0.5 if each.p_ok is None else each.p_ok for name, each in verdict.checks.items()})
print(json.dumps([time.monotonic() - began, results]))
"""


def checks_for(kind):
    return [name for bad, (good, checks) in FAULTS.items() if kind in (good, bad) for name in checks]


def measure(python, cases, model, proxy):
    """The seconds that it took, and each case's p_ok by check."""
    proxy.counts.clear()
    environ = {**os.environ, "OLLAMA_HOST": f"http://127.0.0.1:{proxy.server_port}"}
    work = json.dumps([model, [(case, checks_for(kind)) for case, kind in cases]])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pytest.ini").write_text("[pytest]\njev_timeout = 900\n")
        output = subprocess.check_output(
            [python, "-c", PROGRAM], input=work, text=True, env=environ, cwd=folder
        )
    return json.loads(output)


def auroc(good, bad):
    return sum((one > other) + (one == other) / 2 for one in good for other in bad) / len(good) / len(bad)


def figures(cases, results):
    by_kind = {}
    for (_, kind), result in zip(cases, results, strict=True):
        by_kind.setdefault(kind, []).append(result)
    found = {}
    for bad, (good, checks) in FAULTS.items():
        for name in checks if bad in by_kind else ():
            sides = ([result[name] for result in by_kind[kind]] for kind in (good, bad))
            found[f"AUROC of `{name}`: {good} against {bad}"] = f"{auroc(*sides):.2f}"
    for kind, own in by_kind.items():
        stopped = sum(min(result.values()) < PASS_AT for result in own)
        found[f"Do not pass: {kind}"] = f"{stopped} of {len(own)}"
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", help="its name in Ollama")
    parser.add_argument("--url", default="http://127.0.0.1:11434")
    parser.add_argument("--python", action="append", default=[])
    parser.add_argument("--cases", type=int, default=60, choices=range(4, 61, 4))
    parser.add_argument("--memo", type=Path, help="keep replies in this file and reuse them; gives no times")
    arguments = parser.parse_args()
    cases = sixty()[: arguments.cases]

    columns = {}
    with counting_proxy(arguments.url, arguments.memo) as proxy:
        for python in [*arguments.python, sys.executable]:
            seconds, results = measure(python, cases, arguments.model, proxy)
            columns[python] = figures(cases, results) | {
                "Requests": proxy.counts["requests"],
                "Prompt tokens": f"{proxy.counts['read']:,}",
                "Of those, outside the prompt cache": f"{proxy.counts['uncached']:,.0f}",
                "Seconds": "" if arguments.memo else f"{seconds:.0f}",
            }
    print("| |", " | ".join(columns), "|\n|---|" + "---|" * len(columns))
    for row in columns[sys.executable]:
        print(f"| {row} |", " | ".join(str(column[row]) for column in columns.values()), "|")


if __name__ == "__main__":
    main()
