"""Times failure triage and `guard` against a stand-in server, and prints a Markdown table."""

import os
import subprocess
import sys
import time
from itertools import product
from statistics import median

from measure import Bench, print_table

from pytest_jev import guard

WORDS = "amber birch cedar delta ember fjord grove heath inlet jetty".split()  # noqa: SIM905
SUITE = """
import pytest

def call(service, port):
    print(*(f"INFO step {{step}} for port {{port}}" for step in range(20)), sep="\\n")
    raise ConnectionError(f"the {{service}} service refused port {{port}} at {{object()}}")

@pytest.mark.parametrize("port", range(20))
@pytest.mark.parametrize("service", {services})
def test_call(service, port):
    call(service, port)
"""


def seconds(bench, arguments, *, requests, code, says, rounds):
    """The median of whole processes, each with nothing cached. Raises unless they did the job."""
    taken = []
    for _ in range(rounds):
        bench.forget()
        before, began = bench.server.served, time.perf_counter()
        command = [sys.executable, "-m", *arguments.split()]
        done = subprocess.run(command, cwd=bench.folder, capture_output=True, text=True)
        taken.append(time.perf_counter() - began)
        if (done.returncode, bench.server.served - before) != (code, requests) or says not in done.stdout:
            raise RuntimeError(f"{arguments}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return median(taken)


def triage_rows(bench, groups):
    bench.write("test_it.py", SUITE.format(services=["-".join(w) for w in product(WORDS, repeat=3)][:groups]))
    size = f"{groups * 20:,} failures in {groups} groups"
    pytest = "pytest -p jev -q --tb=native --junitxml=junit.xml -o junit_logging=all"
    # pytest itself takes long to report thousands of failures.
    rounds = 3 if groups < 100 else 1
    alone = seconds(bench, pytest, requests=0, code=1, says=f"{groups * 20} failed", rounds=rounds)
    triaged = seconds(bench, f"{pytest} --jev-triage", requests=groups, code=1, says=size, rounds=rounds)
    command = seconds(bench, "pytest_jev triage junit.xml", requests=groups, code=0, says=size, rounds=3)
    yield f"`pytest-jev triage`, {size}", f"{command:.2f} s"
    yield f"`pytest --jev-triage`, {size}", f"{triaged:.2f} s ({alone:.2f} s without triage)"


def guard_row(bench):
    bench.server.latency = 0
    os.chdir(bench.folder)
    bench.forget()
    taken = []
    for number in range(500):
        began = time.perf_counter()
        if not (advice := guard(f"cat notes-{number}.txt", input="Summarize my notes")):
            raise RuntimeError(advice)
        taken.append(time.perf_counter() - began)
    return "`guard`, with a judge that answers at once", f"{median(taken) * 1000:.1f} ms a call"


def rows():
    with Bench(latency=0.1) as bench:
        os.environ.pop("TYPESAFE_DEFAULT_MODEL", None)
        os.environ.update(
            TYPESAFE_BASE_URL=bench.server.url,
            TYPESAFE_API_KEY="sk-benchmark",
            PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",
        )
        for groups in (40, 400):
            yield from triage_rows(bench, groups)
        yield guard_row(bench)


if __name__ == "__main__":
    print_table(("Job", "Time"), rows())
