"""The checked value of every setting."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pytest_jev.config.options import GATES, OPTIONS, flag
from pytest_jev.config.pytest_ini import cache_folder, find_project, from_addopts, read_section
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.thresholds import Thresholds, require_thresholds

MODES = ("cache", "record", "replay", "fresh")


class Budget(NamedTuple):
    """A number of cases, or a share of them."""

    amount: float
    is_share: bool

    def allows(self, count: int, total: int) -> bool:
        return count <= (self.amount * total + 1e-9 if self.is_share else self.amount)

    def __str__(self) -> str:
        return f"{self.amount * 100:g}%" if self.is_share else f"{self.amount:g}"


class Settings(NamedTuple):
    root: Path
    cache: Path | None = None
    """pytest's cache directory, if there is one to use."""
    cli_gates: Mapping[str, Any] = {}
    """The gates from the command line as they were typed, for a stored run to remember."""
    model: str | None = None
    escalate: str | None = None
    answers: str = "cache"
    pass_at: float | None = None
    fail_at: float | None = None
    timeout: float = 30.0
    concurrency: int = 64
    local_folder: Path | None = None
    min_pass_rate: float | None = None
    min_pass_rate_for: Mapping[tuple[str, str], float] | None = None
    max_fail: Budget | None = None
    max_review: Budget | None = None
    min_judged: int | None = None
    baseline: Path | None = None
    max_cost: float | None = None
    no_gates: bool = False
    shadow: bool = False
    run: Path | None = None
    html: Path | None = None
    markdown: Path | None = None
    csv: Path | None = None
    only_review: bool = False
    audit_rate: float = 0.1
    calibration: bool = False
    risk: float = 0.05
    triage: bool = False
    triage_dry_run: bool = False
    blocking: bool = False

    @property
    def store(self) -> Path:
        return self.root / ".jev"

    @property
    def thresholds(self) -> Thresholds:
        return Thresholds().under(self.pass_at, self.fail_at, "configuration")

    @property
    def gated(self) -> bool:
        """Whether a gate on verdicts is in force."""
        return any(getattr(self, name) is not None for name in GATES if name != "max_cost")

    def with_gates(self, typed: Mapping[str, Any]) -> "Settings":
        """With the gates from a stored run's command line, where this one's sets no other."""
        names = () if self.no_gates else (GATES & typed.keys()) - self.cli_gates.keys()
        return self._replace(**{name: _parse(name, typed[name], flag(name), self.root) for name in names})


def load_settings(options: Mapping[str, Any] | None = None, start: Path | None = None) -> Settings:
    """The settings of the project around `start`, under `options` from a command line."""
    start = start or Path.cwd()
    root, path = find_project(start)
    section = read_section(path) if path else {}
    cache = cache_folder(root, section.get("cache_dir", ".pytest_cache"))
    return make_settings(root, cache, {**section, **from_addopts(section)}, options or {}, start, prefix="")


def make_settings(
    root: Path,
    cache: Path | None,
    section: Mapping[str, Any],
    options: Mapping[str, Any],
    start: Path,
    prefix: str = "jev-",
    passing: Collection[str] = (),
) -> Settings:
    """Paths in the configuration `section` are relative to `root`, those in `options` to `start`.

    `passing` names the keys of `section` that hold for this run alone, as `options` do.
    """
    values: dict[str, Any] = {}
    for key, raw in section.items():
        if key.startswith("jev_"):
            if (name := key.removeprefix("jev_")) not in OPTIONS:
                raise UsageError(f"There is no setting {key}. {suggest(key, (f'jev_{n}' for n in OPTIONS))}")
            if raw != "":
                values[name] = _parse(name, raw, key, root)
    options = {name: raw for name, raw in options.items() if name in OPTIONS and raw is not None}
    values.update({name: _parse(name, raw, flag(name, prefix), start) for name, raw in options.items()})
    typed = {key.removeprefix("jev_"): section[key] for key in passing} | options
    given = {name: typed[name] for name in GATES if name in typed and name in values}
    if "baseline" in given:
        given["baseline"] = os.path.relpath(values["baseline"], root)
    if values.get("no_gates"):
        values = {name: value for name, value in values.items() if name not in GATES or name == "max_cost"}
        given = {}
    require_thresholds(values.get("pass_at"), values.get("fail_at"), "jev_")
    return Settings(root, cache, given, **values)


def _parse(name: str, raw: Any, spelled: str, base: Path) -> Any:
    placeholder = OPTIONS[name][0]
    parse, expected = _BY_NAME.get(name) or _BY_PLACEHOLDER[placeholder]
    try:
        value = parse(("\n".join(map(str, raw)) if isinstance(raw, list) else str(raw)).strip())
    except (ValueError, KeyError):
        raise UsageError(f"{spelled} must be {expected}, not {raw!r}.") from None
    return base / value if isinstance(value, Path) else value


def _within(value: Any, holds: bool) -> Any:
    if not holds:
        raise ValueError
    return value


def _share(text: str) -> float:
    value = round(float(text[:-1]) / 100, 12) if text.endswith("%") else float(text)
    return float(_within(value, 0 <= value <= 1))


def _budget(text: str) -> Budget:
    return (
        Budget(_share(text), True)
        if text.endswith("%")
        else Budget(_within(int(text), int(text) >= 0), False)
    )


def _rates(text: str) -> dict[tuple[str, str], float]:
    rates = {}
    for rule in filter(str.strip, re.split(r"\n|,(?=\s*(?:check|tag)\s*:)", text)):
        target, _, rate = rule.rpartition("=")
        kind, name = map(str.strip, target.split(":", 1))
        rates[kind, name] = _within(_share(rate.strip(" ,")), kind in ("check", "tag") and bool(name))
    return rates


_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_Parser = tuple[Callable[[str], Any], str]
_NAME: _Parser = (lambda text: _within(text, bool(text) and text.isprintable()), "a model's name")
_PATH: _Parser = (lambda text: _within(Path(os.path.expanduser(text)), bool(text)), "a path")
_SHARE: _Parser = (_share, "a share from 0 to 1, or a percentage such as 90%")
_BY_PLACEHOLDER: dict[str | None, _Parser] = {
    None: (lambda text: _SWITCH[text.lower()], "true or false"),
    "NAME": _NAME,
    "MODEL": _NAME,
    "MODE": (lambda text: _within(text.lower(), text.lower() in MODES), f"one of {', '.join(MODES)}"),
    "P": _SHARE,
    "R": _SHARE,
    "SECONDS": (lambda text: _within(float(text), 0 < float(text) < 1e6), "a number of seconds above 0"),
    "N": (lambda text: _within(int(text), int(text) > 0), "a whole number above 0"),
    "N|P%": (_budget, "a whole number of cases, or a percentage such as 5%"),
    "RULES": (_rates, "rules such as 'check:tone=95%' or 'tag:billing=0.9', one to a line"),
    "USD": (lambda text: _within(usd := float(text.lstrip("$")), 0 <= usd < 1e9), "an amount in US dollars"),
    "PATH": _PATH,
    "RUN": _PATH,
}
_BY_NAME: dict[str, _Parser] = {
    "risk": (lambda text: _within(_share(text), 0 < _share(text) < 1), "a share above 0 and below 1"),
}
