"""Times failure triage and `guard` against a stand-in server, and prints a Markdown table."""

import os
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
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


def seconds(bench, arguments, *, requests, code, says):
    """The median of whole processes, each with nothing cached. Raises unless they did the job."""
    taken = []
    for _ in range(3):
        bench.forget()
        before, began = bench.server.served, time.perf_counter()
        command = [sys.executable, "-m", *arguments.split()]
        done = subprocess.run(command, cwd=bench.folder, capture_output=True, text=True)
        taken.append(time.perf_counter() - began)
        if (done.returncode, bench.server.served - before) != (code, requests) or says not in done.stdout:
            raise RuntimeError(f"{arguments}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return median(taken)


def pytest_row(bench):
    """Also leaves junit.xml, with 800 failures in 40 groups."""
    bench.write("test_it.py", SUITE.format(services=["-".join(w) for w in product(WORDS, repeat=2)][:40]))
    size = "800 failures in 40 groups"
    pytest = "pytest -p jev -q --tb=native --junitxml=junit.xml -o junit_logging=all"
    alone = seconds(bench, pytest, requests=0, code=1, says="800 failed")
    triaged = seconds(bench, f"{pytest} --jev-triage", requests=40, code=1, says=size)
    return f"`pytest --jev-triage`, {size}", f"{triaged:.2f} s ({alone:.2f} s without triage)"


def command_row(bench, copies):
    """Each copy of pytest's report names other services, since pytest is slow to fail thousands of tests."""
    report = Path(bench.folder, "junit.xml").read_text()
    for word in WORDS[:copies]:
        bench.write(f"{word}.xml", report.replace(" service refused", f"-{word} service refused"))
    size = f"{copies * 800:,} failures in {copies * 40} groups"
    command = "pytest_jev triage " + " ".join(f"{word}.xml" for word in WORDS[:copies])
    taken = seconds(bench, command, requests=copies * 40, code=0, says=size)
    return f"`pytest-jev triage`, {size}", f"{taken:.2f} s"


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
        yield pytest_row(bench)
        yield from (command_row(bench, copies) for copies in (1, 10))
        yield guard_row(bench)


if __name__ == "__main__":
    print_table(("Job", "Time"), rows())
