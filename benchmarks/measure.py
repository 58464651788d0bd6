"""Times whole processes against the stand-in server, and refuses a run that did not do its job."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from environments import ROOT, python

sys.path.insert(0, str(ROOT))
from tests.server import Server

QUIET = {
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "DEEPEVAL_DISABLE_DOTENV": "1",
    "DEEPEVAL_DISABLE_LEGACY_KEYFILE": "1",
    "HF_HUB_OFFLINE": "1",
}


class Measure(NamedTuple):
    seconds: float
    megabytes: float
    output: str = ""


class Bench:
    """A scratch project and a server. The arguments are the server's."""

    def __init__(self, **server):
        self.server = Server(keep=False, **server)
        self.folder = Path(tempfile.mkdtemp(prefix="jev-bench-"))
        self.write("pytest.ini", "[pytest]\n")

    def __enter__(self):
        self.server.__enter__()
        return self

    def __exit__(self, *_):
        self.server.__exit__()
        shutil.rmtree(self.folder)

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def forget(self):
        """Removes every stored answer and run."""
        for name in (".pytest_cache", ".jev", ".deepeval"):
            shutil.rmtree(self.folder / name, ignore_errors=True)

    def run(self, environment, *arguments, requests, says="", **variables):
        """Runs Python. It must exit with 0, make that many `requests` (or a range) and print `says`."""
        environ = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "TYPESAFE_BASE_URL": self.server.url,
            "TYPESAFE_API_KEY": "sk-benchmark",
            **QUIET,
            **{name: str(value) for name, value in variables.items()},
        }
        command, before = [python(environment), *map(str, arguments)], self.server.served
        peaks, ended = {}, threading.Event()
        with tempfile.TemporaryFile("w+") as log:
            began = time.perf_counter()
            process = subprocess.Popen(command, cwd=self.folder, env=environ, stdout=log, stderr=log)
            threading.Thread(target=_watch_memory, args=(process.pid, peaks, ended), daemon=True).start()
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
            ended.set()
            process.returncode = os.waitstatus_to_exitcode(status)
            log.seek(0)
            output = log.read()
        served = self.server.served - before
        expected = requests if isinstance(requests, range) else [requests]
        if process.returncode or served not in expected or says not in output:
            raise RuntimeError(
                f"{environment} {arguments}: exit code {process.returncode}, {served} requests; "
                f"expected 0, {requests} and {says!r}.\n{output[-3000:]}"
            )
        largest = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Measure(seconds, max(sum(dict(peaks).values()), largest), output)


def interleaved(rounds, **contenders):
    """Each contender's median, from taking turns."""
    taken = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            taken[name].append(run())
    return {
        name: Measure(median(each.seconds for each in runs), median(each.megabytes for each in runs))
        for name, runs in taken.items()
    }


def print_table(header, rows):
    """As Markdown, each row as soon as it is measured."""
    print("|", " | ".join(header), "|\n" + "|---" * len(header) + "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
    print()


def _watch_memory(root, peaks, ended):
    """The peak resident megabytes of each process in the tree, where there is a /proc."""
    while not ended.wait(0.1):
        pids = [root]
        for pid in pids:
            with suppress(OSError, IndexError):
                peaks[pid] = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
                pids += map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())
