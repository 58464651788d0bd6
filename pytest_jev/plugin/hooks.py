"""The pytest entry point.

Every pytest run loads this, so it only declares the options and watches for a first use. The rest
is imported then: `runner` where tests run, and `recorder` where their reports arrive.
"""

from __future__ import annotations

import sys
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pytest

from pytest_jev.config.options import OPTIONS, flag

if TYPE_CHECKING:
    from pytest_jev.api.functions import Jev


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("jev", "judging what an LLM wrote")
    for name, option in OPTIONS.items():
        group.addoption(flag(name), dest=f"jev_{name}", **option.argparse_arguments())
        lines: Any = "linelist" if option.kind.multiline else None
        parser.addini(f"jev_{name}", f"as {flag(name)}", lines, default="")


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> int | None:
    if any(str(word).startswith("--jev-") for word in config.invocation_params.args):
        from pytest_jev.plugin.rootdir import unambiguous_arguments

        if arguments := unambiguous_arguments(config):
            return pytest.main(arguments, config.invocation_params.plugins)
    return None


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "jev(battery=None, pass_at=None, fail_at=None, tags=(), shadow=False, must_pass=False): "
        "a judged test, and the defaults for its assertions",
    )
    _forget_unloaded_modules(sys.modules["pytest_jev"])
    from pytest_jev.plugin.bootstrap import Bootstrap

    config.pluginmanager.register(Bootstrap(config), "jev-watch")


@pytest.fixture
def jev(jev_judge: object) -> Jev:
    """`assert_judged`, `evaluate` and their other forms."""
    from pytest_jev.api.functions import Jev

    return Jev()


@pytest.fixture(scope="session")
def jev_judge() -> object:
    """Override this to supply a judge: any object with `system_one(state=, questions=)`."""
    return None


def _forget_unloaded_modules(package: ModuleType) -> None:
    """pytester unloads modules between runs in one process, but leaves them on their package."""
    for name, value in list(vars(package).items()):
        if isinstance(value, ModuleType) and value.__name__ == f"{package.__name__}.{name}":
            if value.__name__ in sys.modules:
                _forget_unloaded_modules(value)
            else:
                delattr(package, name)
