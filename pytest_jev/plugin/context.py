"""What the plugin's parts share within one process: the settings, the engine and pytest's cache."""

import os
from collections.abc import Collection
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_jev.config.options import OPTIONS
from pytest_jev.config.project import cache_folder
from pytest_jev.config.settings import Settings, make_settings
from pytest_jev.core.errors import UsageError
from pytest_jev.plugin import compat
from pytest_jev.plugin.keys import KnownKeys
from pytest_jev.plugin.rootdir import require_unmoved_root

if TYPE_CHECKING:
    from pytest_jev.engine.engine import Engine

_REVIEW_KEY = "jev/needs_review"
"""pytest's `--lf` forgets a test that needs review, so we keep a list of our own in its cache."""


class PluginContext:
    def __init__(self, config: pytest.Config, terminal: int | None) -> None:
        self.config = config
        self.is_worker = compat.worker_input(config) is not None
        self.terminal = terminal
        self._engine: Engine | None = None
        try:
            if not self.is_worker:
                require_unmoved_root(config)
            self.settings = _read_settings(config)
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None

    @property
    def wants_triage(self) -> bool:
        return self.settings.triage or self.settings.triage_dry_run

    @property
    def wants_a_run(self) -> bool:
        """Whether there is something to say or write even if no test is judged."""
        settings = self.settings
        outputs = (settings.run, settings.html, settings.markdown, settings.csv, settings.calibration)
        return settings.gated or self.wants_triage or any(outputs)

    def engine(self) -> "Engine":
        """The engine is made after collection, so that it sees what conftest.py set but no test's patches."""
        if self._engine is None:
            from pytest_jev.engine.engine import Engine
            from pytest_jev.judges.process.client import Child

            environ = dict(os.environ)
            child = Child(environ, self.terminal, (compat.worker_input(self.config) or {}).get("testrunuid"))
            self.config.add_cleanup(child.close)
            self._engine = Engine(self.settings, child.judge, environ, for_tests=True)
        return self._engine

    def take_notes(self) -> list[str]:
        if self._engine is None or not self._engine.notes:
            return []
        notes = list(self._engine.notes)
        self._engine.notes.clear()
        return notes

    def keep_only_review(self, items: list[pytest.Item]) -> None:
        if not hasattr(self.config, "cache"):
            raise pytest.UsageError("--jev-only-review needs pytest's cache, which is turned off.")
        waiting = set(self.config.cache.get(_REVIEW_KEY, ()))
        keys = KnownKeys()
        kept = {item for item in items if keys.hide(item.nodeid) in waiting}
        self.config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]

    def remember_review(self, judged: Collection[str], waiting: Collection[str]) -> None:
        """Notes the tests that need review. Those that were not `judged` this time stay as they were."""
        if hasattr(self.config, "cache"):
            before = self.config.cache.get(_REVIEW_KEY, [])
            after = sorted({test for test in before if test not in judged} | set(waiting))
            if after != before:
                self.config.cache.set(_REVIEW_KEY, after)

    def why_partial(self, some_deselected: bool) -> str | None:
        """Why this run may not cover the whole suite."""
        config = self.config
        if some_deselected or config.getoption("lf", False):
            return "some tests were deselected"
        if config.getoption("ignore") or config.getoption("ignore_glob"):
            return "some files were ignored"
        root = config.rootpath
        ran = [Path(config.invocation_params.dir, argument).resolve() for argument in config.args]
        suite = [root / path for paths in config.getini("testpaths") for path in glob(paths, root_dir=root)]
        if not all(any(path.resolve().is_relative_to(each) for each in ran) for path in suite or [root]):
            return "it ran only the paths that were named"
        return None


def _read_settings(config: pytest.Config) -> Settings:
    section = compat.ini_values(config, [f"jev_{name}" for name in OPTIONS])
    overrides = dict(override.partition("=")[::2] for override in config.getoption("override_ini") or ())
    section |= overrides
    # `pytest-jev gate` will not see a file that was named with -c, so the run must store its gates.
    transient_keys = section if config.getoption("inifilename") else overrides
    has_cache = config.pluginmanager.has_plugin("cacheprovider")
    cache = cache_folder(config.rootpath, config.getini("cache_dir")) if has_cache else None
    options = {name: getattr(config.option, f"jev_{name}") for name in OPTIONS}
    start = config.invocation_params.dir
    return make_settings(config.rootpath, cache, section, options, start, transient_keys=transient_keys)
