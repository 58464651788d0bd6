import gc
import os
import re
import signal
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path
from textwrap import dedent

import pytest

from pytest_jev.cli.main import main
from pytest_jev.store.runs import load_runs
from tests import in_process
from tests.server import Server

# Other plugins stay out of a project unless its test asks for them with -p.
PLUGINS = "-p jev -p xdist"
HOSTS = ("TYPESAFE_", "OPENAI_", "ANTHROPIC_", "GEMINI_", "GOOGLE_", "OLLAMA_", "JEV_LLM_", "GITHUB_")
USER_CACHE = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
IN_CI = bool(os.environ.get("CI"))
NOT_INSTALLED = ("Skipped: could not import", "Skipped: There is no Chromium")
FINISHED_TESTS = count(1)


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would the processes to which tests send it.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_runtest_logfinish():
    # A judge's connections close when it is collected. Runs in this process keep postponing Python's own
    # full collections, so the suite would otherwise pass the usual limit of 1,024 open files.
    if next(FINISHED_TESTS) % 200 == 0:
        gc.collect()


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_in_ci_if_not_installed((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_in_ci_if_not_installed((yield))


def fail_in_ci_if_not_installed(report):
    """A contributor may lack a framework or the browser. In CI that skip would hide that a test never ran."""
    if IN_CI and isinstance(report.longrepr, tuple) and report.longrepr[2].startswith(NOT_INSTALLED):
        report.outcome = "failed"
        report.longrepr = f"{report.longrepr[2]}\nIn CI, everything that the tests use must be installed."
    return report


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")
    code = item.function.__code__
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if "subprocess" in code.co_names or asks_for_workers([*code.co_consts, *parameters]):
        item.add_marker("slow")


def asks_for_workers(values):
    """Whether xdist's -n is among the values, or in one of the lists of options that they hold."""
    words = (word for value in values for word in (value if isinstance(value, list | tuple) else [value]))
    return any(isinstance(word, str) and re.fullmatch(r"-n\d*", word) for word in words)


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in list(os.environ):
        if name.startswith(HOSTS) or name in ("CI", "BUILD_NUMBER", "PYTEST_ADDOPTS"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
    monkeypatch.setenv("COLUMNS", "160")


@pytest.fixture
def server(monkeypatch):
    """A stand-in for Jev, selected as a user selects the real one."""
    with Server() as server:
        monkeypatch.setenv("TYPESAFE_BASE_URL", server.url)
        monkeypatch.setenv("TYPESAFE_API_KEY", "sk-test-0123456789")
        yield server


class Project:
    """A user's folder. pytest and the command run in the test's process, unless `process` is true."""

    def __init__(self, pytester, process):
        self.pytester, self.path = pytester, pytester.path
        self.process = process
        self.configure("")

    def configure(self, lines):
        self.pytester.makeini(f"[pytest]\n{lines}\n")

    def write(self, source, name="test_it"):
        """A test module that has pytest and our public names imported."""
        header = "import pytest\nfrom pytest_jev import *\n"
        return self.pytester.makepyfile(**{name: header + dedent(source)})

    def pytest(self, *args, process=False):
        if process or self.process:
            return self.pytester.runpytest_subprocess(*map(str, args), timeout=120)
        temporary = tempfile.mkdtemp(prefix="runpytest-", dir=self.path.parent)
        done = in_process.run(
            pytest.main, [f"--basetemp={temporary}", *map(str, args)], self.path, Path.cwd()
        )
        # The outer pytest shows this if the test fails.
        print(done.stdout, done.stderr)
        return pytest.RunResult(done.returncode, done.stdout.splitlines(), done.stderr.splitlines(), 0)

    @staticmethod
    def statuses(result):
        """The last word of each test in a run with -v, by its name without `test_`."""
        words = "PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS|NEEDS REVIEW"
        serial = re.findall(rf"^\S+::test_(\S+) ({words})", result.stdout.str(), re.M)
        spread = re.findall(rf"^\[gw\d+\] \[.*?\] ({words}) \S+::test_(\S+)", result.stdout.str(), re.M)
        return dict(serial) | {name: word for word, name in spread}

    def run(self):
        return load_runs(self.path / ".jev")

    def command(self, *args, process=False, **options):
        """Any of the `options` of `subprocess.run` asks for a process too."""
        if not (process or self.process or options):
            return in_process.run(main, list(map(str, args)), self.path, self.path)
        command = [sys.executable, "-m", "pytest_jev", *map(str, args)]
        return subprocess.run(command, cwd=self.path, capture_output=True, text=True, timeout=120, **options)


@pytest.fixture(autouse=True)
def libraries():
    """Modules to load again after pytester has unloaded them, so that each is imported only once."""
    modules = {}
    yield modules
    sys.modules.update(modules)


@pytest.fixture
def project(pytester, monkeypatch, request, libraries):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", PLUGINS)
    # pytester moves HOME, and the local model is downloaded only once.
    monkeypatch.setenv("XDG_CACHE_HOME", USER_CACHE)
    # Only the end of a process frees the memory of the local model.
    yield Project(pytester, process=any(map(request.node.get_closest_marker, ("process", "model"))))
    for name, module in list(sys.modules.items()):
        if not in_process.is_from(module, pytester.path.parent):
            libraries[name] = module
