"""pytest finds its root directory before it knows our options, and takes an existing file after one of them
for a test. `--jev-markdown $GITHUB_STEP_SUMMARY` would so lose the configuration, and its gates with it."""

import os
from pathlib import Path

import pytest

from pytest_jev.config.options import OPTIONS, flag
from pytest_jev.config.pytest_ini import find_project


def unambiguous_arguments(config: pytest.Config) -> list[str] | None:
    """The command line to start again with, if this one may have led pytest to the wrong root."""
    takes_value = {flag(name) for name, option in OPTIONS.items() if option.kind.metavar}
    start, given = config.invocation_params.dir, config.invocation_params.args
    arguments: list[str] = []
    for word in map(str, given):
        if arguments and arguments[-1] in takes_value and os.path.exists(start / word):
            arguments[-1] += f"={word}"
        else:
            arguments.append(word)
    if len(arguments) == len(given) or config.getoption("inifilename"):
        return None
    tests = [
        os.path.abspath(start / each.partition("::")[0]) for each in config.getoption("file_or_dir") or ["."]
    ]
    return (
        None
        if find_project(Path(os.path.commonpath(tests))) == (config.rootpath, config.inipath)
        else arguments
    )
