"""Measures the local judge's speed, start and memory. Run it on a quiet machine.

python benchmarks/local_judge/speed.py --torch-python PYTHON_WITH_TORCH_AND_TRANSFORMERS

The second interpreter needs only `pip install torch transformers`.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, suppress
from pathlib import Path

from huggingface_hub import hf_hub_download
from sets import OWN, fields, load
from tabulate import tabulate

from pytest_jev import evaluate
from pytest_jev.core.text import as_text
from pytest_jev.judges.local.cache import prepared
from pytest_jev.judges.local.encoder import Entailer
from pytest_jev.judges.local.models import ENTAILMENT, FILES

ROWS = [row for row in load(OWN / "support.jsonl", held_out=True) if row["context"]]
SUITE = """
import pytest
from pytest_jev import evaluate

@pytest.mark.parametrize("case", {cases!r})
def test_reply(case):
    assert evaluate(**case, model="local").checks["tone"].p_ok is not None
"""


def against_torch(python):
    """The same pairs, one statement to a pass, on the same cores."""
    contexts = list(dict.fromkeys(as_text(row["context"]) for row in ROWS))
    kinds = {
        "short": [(row["input"], row["output"]) for row in ROWS[:16]],
        "medium": [(as_text(row["context"]), row["output"]) for row in ROWS[:16]],
        "long": [(" ".join(contexts[n : n + 6]), ROWS[n]["output"]) for n in range(4)],
    }
    source = [
        Path(hf_hub_download(ENTAILMENT.repository, name, revision=ENTAILMENT.revision)) for name in FILES
    ]
    command = [python, Path(__file__).with_name("with_torch.py"), source[0].parent]
    theirs = json.loads(subprocess.check_output(command, input=json.dumps(kinds), text=True))
    entailer = Entailer(prepared(ENTAILMENT, None))
    entailer.read("To warm up.", ["It is warm."])
    for kind, pairs in kinds.items():
        tokens, started = entailer.tokens_read, time.perf_counter()
        logits = [entailer.read(text, [statement])[0].logit for text, statement in pairs]
        ours, tokens = time.perf_counter() - started, entailer.tokens_read - tokens
        apart = max(abs(a - b) for a, b in zip(logits, theirs[kind]["logits"], strict=True))
        speeds = ", ".join(f"{seconds / ours:.1f}x {how}" for how, seconds in theirs[kind]["seconds"].items())
        yield (
            f"Against PyTorch, {len(pairs)} pairs of {tokens // len(pairs)} tokens",
            f"{ours / len(pairs) * 1000:.0f} ms a pair; {speeds}; logits within {apart:.4f}",
            "2x",
        )


def whole_battery():
    seconds = []
    for row in ROWS[:21]:
        started = time.perf_counter()
        evaluate(**fields(row), model="local")
        seconds.append(time.perf_counter() - started)
    found = f"median {statistics.median(seconds[1:]):.2f} s, slowest {max(seconds[1:]):.2f} s"
    return "A short reply's whole battery, 20 replies", found, "0.5 s"


def first_verdict():
    seconds = []
    for row in ROWS[21:24]:
        started = time.perf_counter()
        code = f"from pytest_jev import evaluate; evaluate(**{fields(row)!r}, model='local')"
        subprocess.run([sys.executable, "-c", code], check=True)
        seconds.append(time.perf_counter() - started)
    return "First verdict of a new process, median of 3", f"{statistics.median(seconds):.1f} s", "3 s"


def memory(*options):
    """The peak of the proportional set sizes of all processes that the run starts. Linux only."""
    Path("test_replies.py").write_text(SUITE.format(cases=[fields(row) for row in ROWS[24:36]]), "utf-8")
    mark = f"pytest-jev-memory-{os.getpid()}"
    command = [sys.executable, "-m", "pytest", "-q", "--jev-answers=fresh", *options]
    peak = 0
    with subprocess.Popen(command, env=os.environ | {"MEASURED": mark}, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, sum(kilobytes(process, mark) for process in Path("/proc").glob("[0-9]*")))
            time.sleep(0.2)
    if run.returncode:
        sys.exit(f"The measured run failed: {' '.join(command)}")
    return f"Memory of all processes, pytest {' '.join(options)}", f"{peak / 1e6:.2f} GB", "1.5 GB"


def kilobytes(process, mark):
    with suppress(OSError, IndexError):
        if mark.encode() in (process / "environ").read_bytes():
            return int((process / "smaps_rollup").read_text().split("Pss:")[1].split()[0])
    return 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--torch-python", type=os.path.abspath)
    python = parser.parse_args().torch_python
    with tempfile.TemporaryDirectory() as project, chdir(project):
        # The first of these also fills the cache.
        table = [whole_battery(), first_verdict()]
        if sys.platform == "linux":
            table += [memory(), memory("-n", "4")]
        if python:
            table += against_torch(python)
    print(tabulate(table, ["Measure", "Result", "Target"], "github"))


if __name__ == "__main__":
    main()
