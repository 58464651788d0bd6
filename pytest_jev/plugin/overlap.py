"""Overlaps the judge's latency across tests.

When an assertion is a test's last act, the test ends without its verdict and its reports are held. They are
logged in their original order once the verdict is in. This is done only where nothing can tell the
difference. Everywhere else a test waits, and so does any test that is not judged, for those before it.
"""

import os
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from types import ModuleType

import pytest

from pytest_jev.engine.pending import MAX_IN_FLIGHT, Scheduler
from pytest_jev.plugin import compat
from pytest_jev.plugin.scope import TestScope
from pytest_jev.plugin.short_failure import shows_full_frames

_SECONDS_AFTER_INTERRUPT = 0.5
_MOST_HELD = 8 * MAX_IN_FLIGHT

_TIMING_SENSITIVE_HOOKS = (
    "pytest_runtest_protocol",
    "pytest_runtest_call",
    "pytest_pyfunc_call",
    "pytest_runtest_makereport",
    "pytest_runtest_logstart",
    "pytest_runtest_logreport",
    "pytest_runtest_logfinish",
    "pytest_exception_interact",
)
"""The hooks that could tell that a verdict or a report comes late."""
_KNOWN_PACKAGES = frozenset(
    {
        compat.PYTEST_PACKAGE,
        "_hypothesis_pytestplugin",
        "anyio",
        "flaky",
        "huggingface_hub",
        "inline_snapshot",
        "langsmith",
        "pyfakefs",
        "pytest_asyncio",
        "pytest_benchmark",
        "pytest_cov",
        "pytest_forked",
        "pytest_github_actions_annotate_failures",
        "pytest_html",
        "pytest_instafail",
        "pytest_jev",
        "pytest_randomly",
        "pytest_reportlog",
        "pytest_rerunfailures",
        "pytest_retry",
        "pytest_subtests",
        "pytest_sugar",
        "pytest_timeout",
        "syrupy",
        "xdist",
    }
)
"""What these do in those hooks does not depend on when a report comes, but for these marks and options."""
_WAITING_MARKS = ("xfail", "flaky", "timeout", "forked")
_WAITING_OPTIONS = {
    "maxfail": "-x or --maxfail",
    "stepwise": "--stepwise",
    "stepwise_skip": "--stepwise",
    "usepdb": "--pdb",
    "trace": "--trace",
    "setupshow": "--setup-show",
    "log_cli_level": "live logging",
    "reruns": "--reruns",
    "force_reruns": "--reruns",
    "force_flaky": "--force-flaky",
    "forked": "--forked",
    "timeout": "a timeout",
}


class Overlap:
    """Decides which tests must wait, and keeps the others in order until their verdicts are in."""

    def __init__(self, config: pytest.Config) -> None:
        self.scheduler = Scheduler()
        self._held: deque[TestScope] = deque()
        self._why_run_waits = why_run_must_wait(config)
        self._why_file_waits: dict[Path, str | None] = {}

    def why_wait(self, item: pytest.Item) -> str | None:
        """Why this test's reports cannot be held."""
        if self._why_run_waits:
            return self._why_run_waits
        # Hooks differ from folder to folder, as conftest.py files do.
        if item.path not in self._why_file_waits:
            self._why_file_waits[item.path] = _unknown_hook(item) or _reads_failure_count(item)
        return self._why_file_waits[item.path] or _why_test_must_wait(item)

    def forget_hooks(self) -> None:
        self._why_file_waits.clear()

    def hold(self, scope: TestScope) -> None:
        self._held.append(scope)

    def release(self, *, everything: bool) -> Iterator[TestScope]:
        """The held tests that can be logged now, in their order. With `everything`, it waits for them all."""
        scheduler = self.scheduler
        while scheduler.open and scheduler.step():
            pass
        while self._held:
            if _is_ready(self._held[0]):
                yield self._held.popleft()
            elif everything or scheduler.open >= MAX_IN_FLIGHT or len(self._held) > _MOST_HELD:
                scheduler.step(None)
                if awaited := self._held[0].deferred:
                    self._held[0].on_progress(awaited)
            else:
                break

    def give_up_on_unanswered(self) -> None:
        """After Ctrl-C, drops the tests whose verdicts do not come at once."""
        self.scheduler.drain(_SECONDS_AFTER_INTERRUPT)
        self._held = deque(filter(_is_ready, self._held))


def why_run_must_wait(config: pytest.Config) -> str | None:
    if compat.worker_input(config) is not None:
        return "xdist workers run one test at a time; plain pytest is often faster"
    if not compat.can_hold_reports():
        return f"pytest {pytest.__version__} is newer than those that this release was tested with"
    found = [name for option, name in _WAITING_OPTIONS.items() if config.getoption(option, None)]
    others = {
        "-s": config.getoption("capture", "no") in ("no", "tee-sys"),
        "--tb=long or --showlocals": shows_full_frames(config),
        "live logging": _ini(config, "log_cli"),
        "reruns": _ini(config, "reruns") not in (None, "", "0", 0),
        "a timeout": _ini(config, "timeout") not in (None, "", "0", 0) or os.environ.get("PYTEST_TIMEOUT"),
        "tmp_path_retention_policy=failed": _ini(config, "tmp_path_retention_policy") == "failed",
    }
    found += (name for name, is_on in others.items() if is_on)
    return f"{found[0]} is in use" if found else None


def _is_ready(scope: TestScope) -> bool:
    return scope.deferred is None or all(pending.done for pending in scope.deferred.pendings)


def _unknown_hook(item: pytest.Item) -> str | None:
    hooks = item.ihook
    for hook in _TIMING_SENSITIVE_HOOKS:
        for implementation in getattr(hooks, hook).get_hookimpls():
            module = implementation.function.__module__ or ""
            if not _is_known(module):
                return f"{module} implements {hook}"
    return None


def _reads_failure_count(item: pytest.Item) -> str | None:
    """A fixture may ask `session.testsfailed` whether its test failed. That does not count a held report."""
    candidates = (getattr(item, "module", None), *item.config.pluginmanager.get_plugins())
    for module in (each for each in candidates if isinstance(each, ModuleType)):
        if not _is_known(module.__name__) and _names_failure_count(vars(module).get("__file__") or ""):
            return f"{module.__name__} reads session.testsfailed"
    return None


@lru_cache(maxsize=1024)
def _names_failure_count(path: str) -> bool:
    try:
        return b"testsfailed" in Path(path).read_bytes()
    except OSError:
        return False


def _is_known(module: str) -> bool:
    return module.partition(".")[0] in _KNOWN_PACKAGES


def _why_test_must_wait(item: pytest.Item) -> str | None:
    if type(item) is not pytest.Function and not type(item).__module__.startswith("pytest_asyncio."):
        return "the test is not a plain function or method"
    if "subtests" in getattr(item, "fixturenames", ()):
        return "the test has subtests"
    if compat.is_decorated_flaky(item):
        return "the test is marked flaky"
    for mark in item.iter_markers():
        if mark.name in _WAITING_MARKS:
            return f"the test is marked {mark.name}"
    return None


def _ini(config: pytest.Config, name: str) -> object:
    """Another plugin's setting. It is None if that plugin is not installed, and True if it is unreadable."""
    try:
        return config.getini(name)
    except ValueError:
        return None
    except (TypeError, pytest.UsageError):
        return True
