"""A battery or a judge that a command line names as `module:NAME` or `path.py:NAME`."""

import os
import sys
from functools import reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from pytest_jev import batteries
from pytest_jev.core.battery import Battery
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import digest, one_line


def load_battery(spec: str) -> Battery:
    if ":" in spec:
        found = _load(spec, "--battery")[0]
    else:
        known = [name for name in batteries.__all__ if name.isupper()]
        if spec.upper() not in known:
            raise UsageError(
                f"There is no built-in battery {spec!r}. {suggest(spec.upper(), known)} "
                "Name your own as module:NAME."
            )
        found = getattr(batteries, spec.upper())
    if not isinstance(found, Battery):
        raise UsageError(f"--battery {spec} is a {type(found).__name__}, not a Battery.")
    return found


def load_judge(spec: str) -> tuple[Any, str]:
    """The judge, and a hash of its module's source. A class or a function is called to make one."""
    found, module = _load(spec, "--judge")
    if isinstance(found, type) or (callable(found) and not hasattr(found, "system_one")):
        try:
            found = found()
        except Exception as error:
            raise UsageError(f"--judge {spec} could not be made: {one_line(repr(error), 400)}") from None
    if not callable(getattr(found, "system_one", None)):
        raise UsageError(f"--judge {spec} has no method system_one(state=, questions=).")
    source = Path(getattr(module, "__file__", None) or "")
    return found, digest(source.read_bytes().hex()) if source.is_file() else ""


def _load(spec: str, option: str) -> tuple[Any, ModuleType]:
    place, _, name = spec.rpartition(":")
    if not place or not name:
        raise UsageError(f"{option} takes module:NAME or path.py:NAME, not {spec!r}.")
    # An installed command, unlike `python -m`, does not look in the current folder.
    sys.path.insert(0, os.getcwd())
    try:
        module = _from_file(Path(place).resolve()) if place.endswith(".py") else import_module(place)
    except (Exception, SystemExit) as error:
        raise UsageError(f"{option} cannot import {place}: {one_line(repr(error), 400)}") from None
    try:
        return reduce(getattr, name.split("."), module), module
    except AttributeError:
        public = [each for each in dir(module) if not each.startswith("_")]
        raise UsageError(f"{place} has no {name!r}. {suggest(name, public)}") from None


def _from_file(path: Path) -> ModuleType:
    name = path.stem
    if loaded := sys.modules.get(name):
        if getattr(loaded, "__file__", None) == str(path):
            return loaded
        name += f"_{digest(ascii(path))[:8]}"
    spec = spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError(path)
    sys.path.insert(0, str(path.parent))
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
