"""The pytest entry point: the options, the marker and the fixtures.

Every pytest run loads this module and `bootstrap`, so both import as little as they can.
"""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pytest

from pytest_jev.config.options import OPTIONS, flag
from pytest_jev.plugin.bootstrap import Bootstrap

if TYPE_CHECKING:
    from pytest_jev.api.functions import Jev

_NO_RUN_OPTIONS = (
    "cacheshow",
    "collectonly",
    "help",
    "markers",
    "setuponly",
    "setupplan",
    "show_fixtures_per_test",
    "showfixtures",
    "version",
)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("jev", "judging what an LLM wrote")
    for name, option in OPTIONS.items():
        group.addoption(flag(name), dest=f"jev_{name}", **option.argparse_arguments())
        ini_type: Any = "linelist" if option.kind.multiline else None
        parser.addini(f"jev_{name}", f"as {flag(name)}", ini_type, default="")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """From here on pytest may die with no run stored, and `gate` must not take an older run for this one."""
    options = early_config.known_args_namespace
    if not _runs_tests(options):
        return
    run_file = _path_setting(early_config, options, "jev_run")
    stores = _stores_with_runs(early_config)
    if not (stores or run_file):
        return
    from pytest_jev.store.stale import mark_stale

    if run_file == _path_setting(early_config, options, "jev_baseline"):
        run_file = None
    for store in stores or [early_config.rootpath / ".jev"]:
        mark_stale(store, run_file)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "jev(battery=None, pass_at=None, fail_at=None, tags=(), shadow=False, must_pass=False): "
        "a judged test, and the defaults for its assertions",
    )
    _forget_unloaded_modules(sys.modules["pytest_jev"])

    config.pluginmanager.register(Bootstrap(config, runs_tests=_runs_tests(config.option)), "jev-bootstrap")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    golden_set = getattr(metafunc.function, "jev_golden_set", None)
    if golden_set is not None:
        golden_set.parametrize(metafunc)


@pytest.fixture
def jev(jev_judge: object) -> Jev:
    """`assert_judged`, `evaluate` and their other forms."""
    from pytest_jev.api.functions import Jev

    return Jev()


@pytest.fixture(scope="session")
def jev_judge() -> object:
    """Override this to supply a judge: any object with `system_one(state=, questions=)`."""
    return None


def _runs_tests(options: Namespace) -> bool:
    return not any(getattr(options, name, None) for name in _NO_RUN_OPTIONS)


def _stores_with_runs(config: pytest.Config) -> list[Path]:
    """The store of pytest's root directory, and the one that `pytest-jev gate` finds from here."""
    root = config.rootpath
    start = config.invocation_params.dir
    stores = [root / ".jev"] if os.path.isdir(root / ".jev" / "runs") else []
    for folder in (start, *start.parents):
        if folder == root and (stores or config.inipath):
            break
        if os.path.isdir(folder / ".jev" / "runs"):
            return [*stores, folder / ".jev"]
    return stores


def _path_setting(config: pytest.Config, options: Namespace, name: str) -> Path | None:
    """A path from the command line or the configuration, before the settings are read and checked."""
    typed = getattr(options, name, None)
    try:
        text = typed or config.getini(name)
    except (TypeError, pytest.UsageError):
        return None
    base = config.invocation_params.dir if typed else config.rootpath
    return (base / os.path.expanduser(text)).resolve() if text else None


def _forget_unloaded_modules(package: ModuleType) -> None:
    """pytester unloads modules between runs in one process, but leaves them on their package."""
    for name, value in list(vars(package).items()):
        if isinstance(value, ModuleType) and value.__name__ == f"{package.__name__}.{name}":
            if value.__name__ in sys.modules:
                _forget_unloaded_modules(value)
            else:
                delattr(package, name)
