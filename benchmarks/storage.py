"""The size of stored runs and recordings, the memory of `gate`, and how quickly bad input is refused.

It prints Markdown tables. The argument is the number of cases (default: 2,000).
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import Measure, print_table

MEGABYTE = 10**6
SUITE = """
import pytest
from pytest_jev import Battery, Noul, assert_judged

BATTERY = Battery("four", {{f"c{{n}}": Noul(f"Does `output` obey {{n}} in `context`?") for n in range(4)}})
PASSAGES = [f"Passage {{n}}. ".ljust(10_000, "x") for n in range(100)]
TEXT = "".join(PASSAGES)

class Agreeable:
    version = "1"

    def system_one(self, state, questions):
        return {{"answers": {{name: {{"noul": 0.97}} for name in questions}}}}

@pytest.fixture(scope="session")
def jev_judge():
    return Agreeable()

@pytest.mark.parametrize("n", range({count}))
def test_reply(n):
    assert_judged(f"Reply {{n}}.", context={context}, battery=BATTERY)
"""
SHARED_CONTEXTS = {
    "One text": ("TEXT", []),
    "100 passages and one of the case's own, `-n 2`": ("[*PASSAGES, str(n)]", ["-n2"]),
}


def python(folder, *arguments, code=0, says="", memory=resource.RLIM_INFINITY):
    """Measures one process, which must end with that exit code and print `says`."""
    with tempfile.TemporaryFile("w+") as log:
        began = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", *arguments],
            cwd=folder,
            stdout=log,
            stderr=log,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (memory, memory)),
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        output = log.read()
    if process.returncode != code or says not in output:
        raise RuntimeError(f"{arguments} ended with {process.returncode}:\n{output[-2000:]}")
    return Measure(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output)


def shared_contexts(count):
    for name, (context, options) in SHARED_CONTEXTS.items():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "pytest.ini").touch()
            Path(folder, "test_it.py").write_text(SUITE.format(count=count, context=context))
            arguments = ("pytest", "-q", "--jev-answers=record", "--jev-run=run.jsonl", *options)
            tests = python(folder, *arguments, says=f"{count} passed")
            gate = python(folder, "pytest_jev", "gate", "run.jsonl", says=f"{count} pass")
            stored = Path(folder, "run.jsonl").stat().st_size / MEGABYTE
            recordings = len(list(Path(folder).glob(".jev/answers/*/*")))
        met = stored < 10 and gate.megabytes < 200 and recordings <= count
        yield (
            name,
            f"{stored:.1f} MB",
            f"{gate.seconds:.2f} s, {gate.megabytes:.0f} MB",
            f"{tests.megabytes:.0f} MB",
            f"{recordings:,}",
            "yes" if met else "NO",
        )


def bad_input():
    header = b'{"format":2,"kind":"run","started":"","source":"pytest","gates":{},"shadow":false}\n'
    for name, start, size in (
        ("100,000 `[`", b"[" * 100_000, 100_000),
        ("A line of 1.2 GB", b"", 1200 * MEGABYTE),
        ("The same after a run's first line", header, 1200 * MEGABYTE),
    ):
        with tempfile.TemporaryDirectory() as folder:
            with Path(folder, "run.jsonl").open("wb") as file:
                file.write(start)
                file.truncate(size)
            gate = python(folder, "pytest_jev", "gate", "run.jsonl", code=2, memory=1000 * MEGABYTE)
        met = gate.output.count("\n") == 1 and gate.seconds < 10
        yield name, f"{gate.seconds:.2f} s, {gate.megabytes:.0f} MB", "yes" if met else "NO"


if __name__ == "__main__":
    cases = int(sys.argv[1]) if sys.argv[1:] else 2000
    title = f"{cases:,} cases that share 1 MB of context"
    header = (title, "Run", "`gate`", "pytest's largest process", "Recording files", "Under 10 and 200 MB")
    print_table(header, shared_contexts(cases))
    print_table(("Given to `gate`", "Refused in", "One line, under 1 GB and 10 s"), bad_input())
