"""Finds and reads pytest's configuration file, for the command and for programs that run without pytest."""

import os
import shlex
from pathlib import Path
from typing import Any

from pytest_jev.config.options import OPTIONS, flag
from pytest_jev.core.errors import UsageError

_PYTEST_TOML = ("pytest.toml", ".pytest.toml")
_OWN_FILES = (*_PYTEST_TOML, "pytest.ini", ".pytest.ini")
"""These are pytest's configuration even when they are empty."""
_FILES = (*_OWN_FILES, "pyproject.toml", "tox.ini", "setup.cfg")
"""The order is that in which pytest looks for them."""


def find_project(start: Path) -> tuple[Path, Path | None]:
    """The root directory of the project around `start`, and its configuration file if it has one."""
    folders = (start, *start.parents)
    for folder in folders:
        for name in _FILES:
            if (folder / name).is_file() and (name in _OWN_FILES or read_section(folder / name)):
                return folder, folder / name
        if (folder / ".jev").is_dir():
            return folder, None
    for name in ("pyproject.toml", "setup.py"):
        for folder in folders:
            if (folder / name).is_file():
                return folder, None
    return start, None


def read_section(path: Path) -> dict[str, Any]:
    """pytest's part of a configuration file."""
    try:
        if path.suffix == ".toml":
            import tomllib

            data = tomllib.loads(path.read_text("utf-8-sig"))
            table = (data if path.name in _PYTEST_TOML else data.get("tool", {})).get("pytest", {})
            return dict(table.get("ini_options", table))
        import iniconfig

        try:
            sections = iniconfig.IniConfig(path, path.read_text("utf-8-sig")).sections
        except iniconfig.ParseError as error:
            raise ValueError(error) from None
        return dict(sections.get("tool:pytest" if path.suffix == ".cfg" else "pytest", {}))
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot read {path}: {error}") from None


def cache_folder(root: Path, cache_dir: str) -> Path:
    return root / os.path.expanduser(os.path.expandvars(cache_dir))


def options_in_addopts(section: dict[str, Any]) -> dict[str, Any]:
    """Our options among `addopts`, under their configuration names."""
    addopts = section.get("addopts", "")
    words = iter(shlex.split(addopts) if isinstance(addopts, str) else addopts)
    names = {flag(name): name for name in OPTIONS}
    found: dict[str, Any] = {}
    for word in words:
        option, equals, value = word.partition("=")
        name = names.get(option)
        if name is None:
            continue
        if OPTIONS[name].kind.metavar is None:
            found[f"jev_{name}"] = True
            continue
        value = value if equals else next(words, "")
        if OPTIONS[name].kind.multiline:
            found.setdefault(f"jev_{name}", []).append(value)
        else:
            found[f"jev_{name}"] = value
    return found
