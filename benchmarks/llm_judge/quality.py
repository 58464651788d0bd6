"""Judges 40 cases with an LLM on a real server, and prints how well each check ranks the replies.

OLLAMA_HOST=127.0.0.1:11434 python benchmarks/llm_judge/quality.py llm:ollama/NAME
OPENAI_BASE_URL=http://127.0.0.1:8080/v1 python benchmarks/llm_judge/quality.py llm:openai/NAME
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from cases import KINDS, cases

from pytest_jev import Battery
from pytest_jev.batteries import ANSWER
from pytest_jev.config.settings import Settings
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine

# Each check should give the true replies a higher p_ok than those of this kind.
FAULTS = {"hallucinated": "invented", "answered": "off topic", "tone": "rude", "severity": "invented"}


def wins(pairs):
    """How many of the pairs are in the right order. A tie counts as a half."""
    return sum((good > bad) + (good == bad) / 2 for good, bad in pairs)


def p_ok(entry, check):
    """An error or an abstention counts as a coin toss."""
    value = entry.verdict.checks[check].p_ok if entry.verdict is not None else None
    return 0.5 if value is None else value


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("--cases", type=int, default=40, choices=range(4, 41, 4))
    parser.add_argument("--checks", nargs="+", default=[*FAULTS], choices=FAULTS)
    arguments = parser.parse_args()
    battery = Battery("answer", {name: ANSWER.checks[name] for name in arguments.checks})
    chosen = cases()[: arguments.cases]
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder), model=arguments.model, timeout=300.0, concurrency=1)
        jobs = [make_job(case.pop("output"), {**case, "battery": battery}, "quality") for case, _ in chosen]
        began = time.monotonic()
        entries = Engine(settings, diagnose=False).judge_all(jobs)
        seconds = time.monotonic() - began

    verdicts = [entry.verdict for entry in entries if entry.verdict is not None]
    usages = [usage for verdict in verdicts for usage in verdict.usage.values()]
    results = [result for verdict in verdicts for result in verdict.checks.values()]
    print(f"{arguments.model}: {len(verdicts)} verdicts and {len(entries) - len(verdicts)} errors", end="; ")
    print(dict(Counter(verdict.status for verdict in verdicts)))
    print(
        f"{sum(result.reason is not None for result in results)} of {len(results)} checks abstained", end="; "
    )
    print(f"{sum(each.requests for each in usages)} requests", end=", ")
    print(f"{sum(each.tokens for each in usages):,} tokens, {seconds:.0f} s")
    for error in {entry.error for entry in entries if entry.error}:
        print(error)

    print(
        "\n| Check | True replies against | AUROC | Ranked higher for the same question |\n|---|---|---|---|"
    )
    for check in arguments.checks:
        fault = FAULTS[check]
        good = [p_ok(entry, check) for entry in entries[:: len(KINDS)]]
        bad = [p_ok(entry, check) for entry in entries[KINDS.index(fault) :: len(KINDS)]]
        auroc = wins((one, other) for one in good for other in bad) / len(good) / len(bad)
        print(f"| {check} | {fault} | {auroc:.2f} | {wins(zip(good, bad, strict=True)):g} of {len(good)} |")


if __name__ == "__main__":
    main()
