"""Checks and combines the value of every setting. The command line wins over the configuration."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from pytest_jev.config.options import GATES, OPTIONS, Options, flag
from pytest_jev.config.project import cache_folder, find_project, options_in_addopts, read_section
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.thresholds import Thresholds, require_thresholds

_VERDICT_GATES = [name for name in GATES if name != "max_cost"]


class Settings(Options):
    """A project's folders, and an attribute for each of the `Options`. Use `replace` to change one."""

    def __init__(
        self, root: Path, cache: Path | None = None, cli_gates: Mapping[str, Any] | None = None, **values: Any
    ) -> None:
        if unknown := values.keys() - OPTIONS.keys():
            raise TypeError(f"There is no setting {min(unknown)!r}.")
        self.root = root
        self.cache = cache
        """pytest's cache directory, if there is one to use."""
        self.cli_gates = cli_gates or {}
        """The gates from the command line as they were typed, for a stored run to remember."""
        vars(self).update(values)

    def replace(self, **changes: Any) -> "Settings":
        return Settings(**{**vars(self), **changes})

    @property
    def store(self) -> Path:
        return self.root / ".jev"

    @property
    def thresholds(self) -> Thresholds:
        return Thresholds().under(self.pass_at, self.fail_at, "configuration")

    @property
    def gated(self) -> bool:
        """Whether a gate on verdicts is in force."""
        return any(getattr(self, name) is not None for name in _VERDICT_GATES)

    def with_gates(self, stored: Mapping[str, Any]) -> "Settings":
        """These settings with a stored run's command-line gates, unless this command line sets its own."""
        if self.no_gates:
            return self
        names = [name for name in GATES if name in stored and name not in self.cli_gates]
        return self.replace(**{name: _parse(name, stored[name], flag(name), self.root) for name in names})


def load_settings(options: Mapping[str, Any] | None = None, start: Path | None = None) -> Settings:
    """The settings of the project around `start`, overruled by the `options` of a command line."""
    start = start or Path.cwd()
    root, path = find_project(start)
    section = read_section(path) if path else {}
    cache = cache_folder(root, section.get("cache_dir", ".pytest_cache"))
    return make_settings(
        root, cache, {**section, **options_in_addopts(section)}, options or {}, start, prefix=""
    )


def make_settings(
    root: Path,
    cache: Path | None,
    section: Mapping[str, Any],
    options: Mapping[str, Any],
    start: Path,
    prefix: str = "jev-",
    transient_keys: Collection[str] = (),
) -> Settings:
    """Checks and combines the configuration's `section` and a command line's `options`.

    Paths in `section` are relative to `root`, and those in `options` to `start`. `transient_keys` are the
    keys of `section` that were set for this run alone, as with `pytest -o`.
    """
    values = _configured_values(section, root)
    options = {name: _joined(raw) for name, raw in options.items() if name in OPTIONS and raw is not None}
    if values.get("no_gates"):
        # A configured `jev_no_gates` leaves the gates of a command line in force.
        values = {name: value for name, value in values.items() if name not in (*_VERDICT_GATES, "no_gates")}
    for name, raw in options.items():
        values[name] = _parse(name, raw, flag(name, prefix), start)
    require_thresholds(values.get("pass_at"), values.get("fail_at"), "jev_")

    if values.get("no_gates"):
        kept = {name: value for name, value in values.items() if name not in _VERDICT_GATES}
        return Settings(root, cache, **kept)

    typed = {key.removeprefix("jev_"): section[key] for key in transient_keys} | options
    cli_gates = {name: typed[name] for name in GATES if name in typed and name in values}
    if "baseline" in cli_gates:
        # The run stores the path from the project's root, so that `gate` finds it in another checkout too.
        cli_gates["baseline"] = relative_path(values["baseline"], root)
    return Settings(root, cache, cli_gates, **values)


def _configured_values(section: Mapping[str, Any], root: Path) -> dict[str, Any]:
    values = {}
    for key, raw in section.items():
        if not key.startswith("jev_"):
            continue
        name = key.removeprefix("jev_")
        if name not in OPTIONS:
            known = [f"jev_{option}" for option in OPTIONS]
            raise UsageError(f"There is no setting {key}. {suggest(key, known)}")
        if raw != "":
            values[name] = _parse(name, raw, key, root)
    return values


def _joined(raw: Any) -> Any:
    return "\n".join(map(str, raw)) if isinstance(raw, list) else raw


def _parse(name: str, raw: Any, spelled: str, base: Path) -> Any:
    kind = OPTIONS[name].kind
    try:
        value = kind.parse(str(_joined(raw)).strip())
    except ValueError:
        # A header's value may be a key, so it is not repeated.
        found = "" if name == "headers" else f", not {raw!r}"
        raise UsageError(f"{spelled} must be {kind.expected}{found}.") from None
    return base / value if isinstance(value, Path) else value


def relative_path(path: Path, start: Path | None = None) -> str:
    """The path from `start`, or from the current folder. On Windows, one on another drive stays whole."""
    try:
        return os.path.relpath(path, start)
    except ValueError:
        return str(path)
