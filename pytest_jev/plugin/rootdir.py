"""Refuses a root directory with which the project's gates, decisions or thresholds would be ignored."""

import os
import shlex
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest

from pytest_jev.config.project import find_project
from pytest_jev.core.errors import UsageError
from pytest_jev.plugin import compat


def why_wrong_project(config: pytest.Config, test_folder: Path) -> str | None:
    """The error for tests whose decisions or thresholds are in another `.jev` than the one in use."""
    root = config.rootpath
    for folder in (test_folder, *test_folder.parents):
        store = folder / ".jev"
        if folder == root:
            if config.inipath or _has_decisions_or_thresholds(store):
                break
        elif _has_decisions_or_thresholds(store):
            return (
                f"The decisions and thresholds in {store} would be ignored, as pytest's root directory "
                f"is {root}. Run pytest in {folder}, or pass --rootdir={folder}."
            )
    return None


def _has_decisions_or_thresholds(store: Path) -> bool:
    return os.path.exists(store / "decisions") or os.path.exists(store / "thresholds.json")


def require_unmoved_root(config: pytest.Config) -> None:
    """pytest looks for its root before it knows any plugin's options, and takes their values for tests.

    `--jev-markdown /elsewhere/summary.md` would so lose the configuration, the gates and the decisions.
    """
    start = config.invocation_params.dir
    words = list(_words_before_configuration(config))
    tests = [test for test in config.getoption("file_or_dir") or () if test in words]
    suspects = [
        f"{option}={value}"
        for option, value in pairwise(words)
        if option.startswith("--")
        and "=" not in option
        and value not in tests
        and os.path.exists(start / value)
    ]
    if not suspects:
        return
    right = compat.root_for(config, tests)
    if right is None:
        paths = [os.path.abspath(start / test.partition("::")[0]) for test in tests or ["."]]
        right = find_project(Path(os.path.commonpath(paths)))
    if right != (config.rootpath, config.inipath):
        raise UsageError(
            f"pytest took an option's path for a test, and so uses {config.inipath or config.rootpath} "
            f"in place of {right[1] or right[0]}. Gates and decisions would be lost. "
            f"Write {' '.join(suspects)}, with the equals sign."
        )


def _words_before_configuration(config: pytest.Config) -> Iterator[str]:
    """The arguments from which pytest finds its root. The configured `addopts` come too late for that."""
    for word in (
        *shlex.split(os.environ.get("PYTEST_ADDOPTS", "")),
        *map(str, config.invocation_params.args),
    ):
        lines = [word]
        if word.startswith("@"):
            with suppress(OSError, ValueError):
                lines = (config.invocation_params.dir / word[1:]).read_text().splitlines()
        yield from lines
