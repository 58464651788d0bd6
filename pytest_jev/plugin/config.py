"""What the plugin's parts share within one process: the settings and the engine."""

import os
from typing import TYPE_CHECKING

import pytest

from pytest_jev.config.options import OPTIONS
from pytest_jev.config.pytest_ini import cache_folder, read_section
from pytest_jev.config.settings import Settings, make_settings
from pytest_jev.core.errors import UsageError

if TYPE_CHECKING:
    from pytest_jev.engine.engine import Engine


class Context:
    def __init__(self, config: pytest.Config, terminal: int | None) -> None:
        self.config, self._terminal = config, terminal
        self.is_worker = hasattr(config, "workerinput")
        self.planned: list[str] = []
        """The tests that are to give a verdict."""
        self.partial: str | None = None
        """Why they may not be the whole suite."""
        self._engine: Engine | None = None
        try:
            self.settings = _settings(config)
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None

    @property
    def wants_a_run(self) -> bool:
        """Whether there is something to say or write even if no test is judged."""
        s = self.settings
        return s.gated or any((s.run, s.html, s.markdown, s.csv, s.calibration, s.triage, s.triage_dry_run))

    def engine(self) -> "Engine":
        """Made after collection, so that it sees what conftest.py set and nothing that tests patch."""
        if self._engine is None:
            from pytest_jev.engine.engine import Engine
            from pytest_jev.judges.process.client import Child

            environ = dict(os.environ)
            child = Child(environ, self._terminal, getattr(self.config, "workerinput", {}).get("testrunuid"))
            self.config.add_cleanup(child.close)
            self._engine = Engine(self.settings, child.judge, environ)
        return self._engine

    def take_notes(self) -> list[str]:
        if self._engine is None or not self._engine.notes:
            return []
        notes = list(self._engine.notes)
        self._engine.notes.clear()
        return notes


def _settings(config: pytest.Config) -> Settings:
    section = read_section(config.inipath) if config.inipath else {}
    overrides = dict(override.partition("=")[::2] for override in config.getoption("override_ini") or ())
    section |= overrides
    passing = section if config.getoption("inifilename") else overrides
    cached = config.pluginmanager.has_plugin("cacheprovider")
    cache = cache_folder(config.rootpath, config.getini("cache_dir")) if cached else None
    options = {name: getattr(config.option, f"jev_{name}") for name in OPTIONS}
    return make_settings(
        config.rootpath, cache, section, options, config.invocation_params.dir, transient_keys=passing
    )
