"""The one table of settings: each name with its type, default and help.

`min_pass_rate` is `--jev-min-pass-rate` to pytest, `jev_min_pass_rate` in the configuration and
`--min-pass-rate` to the command. pytest reads this module in every run, so it imports only what pytest has
loaded already.
"""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

_Value = TypeVar("_Value")
_Default = TypeVar("_Default")
MODES = ("cache", "record", "replay", "fresh")


class CaseLimit(NamedTuple):
    """The most cases that a gate allows: a number of them, or a share."""

    amount: float
    is_share: bool

    def allows(self, count: int, total: int) -> bool:
        limit = self.amount * total + 1e-9 if self.is_share else self.amount
        return count <= limit

    def __str__(self) -> str:
        return f"{self.amount * 100:g}%" if self.is_share else f"{self.amount:g}"


class Kind(Generic[_Value]):
    """A type of value. `parse` raises ValueError for a text that is not what `expected` describes.

    A kind with no `metavar` is a switch. A `multiline` one may have several lines, or be repeated.
    """

    def __init__(
        self, metavar: str | None, parse: Callable[[str], _Value], expected: str, *, multiline: bool = False
    ) -> None:
        self.metavar = metavar
        self.parse = parse
        self.expected = expected
        self.multiline = multiline


class Option(Generic[_Value, _Default]):
    """One setting. Read from a `Settings` object that was not given a value, it gives its default."""

    def __init__(self, kind: Kind[_Value], default: _Default, purpose: str, *, is_gate: bool = False) -> None:
        self.kind = kind
        self.default = default
        self.is_gate = is_gate
        self.help = f"gate: {purpose}" if is_gate else purpose
        if default:
            self.help += f" (default: {default})"

    def __get__(self, settings: object, owner: type) -> _Value | _Default:
        return self.default

    def argparse_arguments(self) -> dict[str, Any]:
        """What argparse needs beside the flag. None stands for an option that was not given."""
        takes = {"metavar": self.kind.metavar} if self.kind.metavar else {"action": "store_true"}
        if self.kind.multiline:
            takes["action"] = "append"
        return {"default": None, "help": self.help.replace("%", "%%"), **takes}


def flag(name: str, prefix: str = "jev-") -> str:
    """How a setting is spelled on a command line."""
    return f"--{prefix}{name.replace('_', '-')}"


def _require(holds: object) -> None:
    if not holds:
        raise ValueError


def _switch(text: str) -> bool:
    is_on = text.lower() in ("true", "yes", "on", "1")
    _require(is_on or text.lower() in ("false", "no", "off", "0"))
    return is_on


def _text(text: str) -> str:
    _require(text and text.isprintable())
    return text


def _mode(text: str) -> str:
    _require(text.lower() in MODES)
    return text.lower()


def _path(text: str) -> Path:
    _require(text)
    return Path(os.path.expanduser(text))


def _count(text: str) -> int:
    _require(int(text) > 0)
    return int(text)


def _seconds(text: str) -> float:
    _require(0 < float(text) < 1e6)
    return float(text)


def _dollars(text: str) -> float:
    amount = float(text.strip().lstrip("$"))
    _require(0 <= amount < 1e9)
    return amount


def _price(text: str) -> tuple[float, ...]:
    """Dollars for a million input, output and perhaps cached tokens. One amount serves for all."""
    amounts = tuple(_dollars(part) for part in text.split("/", 2))
    return amounts * 2 if len(amounts) == 1 else amounts


def _body(text: str) -> str:
    """The object stays JSON text, so that it can be hashed and sent to the judge's process."""
    fields = json.loads(text)
    _require(isinstance(fields, dict) and not fields.keys() & {"model", "messages", "system", "stream"})
    return json.dumps(fields, allow_nan=False, sort_keys=True)


def _share(text: str) -> float:
    value = round(float(text[:-1]) / 100, 12) if text.endswith("%") else float(text)
    _require(0 <= value <= 1)
    return value


def _risk(text: str) -> float:
    _require(0 < _share(text) < 1)
    return _share(text)


def _case_limit(text: str) -> CaseLimit:
    if text.endswith("%"):
        return CaseLimit(_share(text), is_share=True)
    _require(int(text) >= 0)
    return CaseLimit(int(text), is_share=False)


def _rates(text: str) -> dict[tuple[str, str], float]:
    rates = {}
    for rule in filter(str.strip, re.split(r"\n|,(?=\s*(?:check|tag)\s*:)", text)):
        target, _, rate = rule.rpartition("=")
        kind, name = map(str.strip, target.split(":", 1))
        _require(kind in ("check", "tag") and name)
        rates[kind, name] = _share(rate.strip(" ,"))
    return rates


def _headers(text: str) -> tuple[tuple[str, str], ...]:
    headers = []
    for line in filter(str.strip, text.splitlines()):
        name, value = map(str.strip, line.split(":", 1))
        _require(re.fullmatch(r"[\w-]+", name, re.ASCII) and value.isascii() and value.isprintable())
        headers.append((name, value))
    return tuple(headers)


SWITCH = Kind(None, _switch, "true or false")
MODEL = Kind("NAME", _text, "a model's name")
TEXT = Kind("TEXT", _text, "one line of text")
MODE = Kind("MODE", _mode, f"one of {', '.join(MODES)}")
PATH = Kind("PATH", _path, "a path")
COUNT = Kind("N", _count, "a whole number above 0")
SECONDS = Kind("SECONDS", _seconds, "a number of seconds above 0")
DOLLARS = Kind("USD", _dollars, "an amount in US dollars")
PRICE = Kind(
    "IN/OUT[/CACHED]", _price, "US dollars for a million input, output and cached tokens, as 0.15/0.60/0.075"
)
URL = Kind("URL", _text, "a URL on one line")
BODY = Kind("JSON", _body, "a JSON object without the keys model, messages, system and stream")
SHARE = Kind("R", _share, "a share from 0 to 1, or a percentage such as 90%")
RISK = Kind("R", _risk, "a share above 0 and below 1")
CASES = Kind("N|P%", _case_limit, "a whole number of cases, or a percentage such as 5%")
RATES = Kind(
    "RULES", _rates, "rules such as 'check:tone=95%' or 'tag:billing=0.9', one to a line", multiline=True
)
HEADERS = Kind("'NAME: VALUE'", _headers, "headers such as 'X-Team: search', one to a line", multiline=True)


class Options:
    """The table. A new line here is a new pytest option, configuration key and field of `Settings`."""

    model = Option(MODEL, None, "the judge: local, jev-latest, llm:openai/NAME or llm:ollama/NAME")
    escalate = Option(MODEL, None, "ask a second judge about doubtful checks before a person")
    writer = Option(MODEL, None, "the LLM that writes simulated users and drafts (default: an LLM judge)")
    url = Option(URL, None, "the LLM's server; it gets the key in JEV_LLM_API_KEY and no other")
    extra_body = Option(BODY, None, 'further fields of the LLM\'s requests, as {"reasoning_effort": "low"}')
    answers = Option(MODE, "cache", "how recordings are used: cache, record, replay or fresh")
    pass_at = Option(SHARE, None, "a check passes when p_ok is at least this (default: 0.8)")
    fail_at = Option(SHARE, None, "a check fails when p_ok is at most this (default: 0.2)")
    no_precedents = Option(SWITCH, False, "let no decision on an earlier reply bear on a new one")
    timeout = Option(SECONDS, 30.0, "the deadline for a request with its retries")
    concurrency = Option(COUNT, 64, "the most requests in flight at once")
    app_timeout = Option(SECONDS, 300.0, "the deadline for one call of a golden set's app")
    local_folder = Option(PATH, None, "load the local judge from this folder instead of the model hub")
    price = Option(PRICE, None, "US dollars for a million tokens in and out, if the judge states no cost")
    headers = Option(HEADERS, (), "extra HTTP headers for the judge's requests")
    max_options = Option(COUNT, None, "the most options that the judge's server takes in one Choice")

    min_pass_rate = Option(SHARE, None, "at least this share of cases must pass, as 0.9 or 90%", is_gate=True)
    min_pass_rate_for = Option(
        RATES, None, "pass rates for checks and tags, as 'check:tone=95%, tag:billing=1'", is_gate=True
    )
    max_fail = Option(CASES, None, "at most this many cases may fail", is_gate=True)
    max_review = Option(CASES, None, "at most this many cases may need review", is_gate=True)
    min_judged = Option(COUNT, None, "at least this many cases must get a verdict", is_gate=True)
    baseline = Option(PATH, None, "nothing may get worse than in this stored run", is_gate=True)
    max_cost = Option(DOLLARS, None, "stop asking once the run has cost this much", is_gate=True)
    max_app_p95 = Option(SECONDS, None, "95% of the app's calls must take no longer", is_gate=True)
    max_app_tokens = Option(
        COUNT, None, "the app may use this many tokens for a case, on average", is_gate=True
    )
    no_gates = Option(SWITCH, False, "ignore the configured gates, apart from the cost ceiling")
    shadow = Option(SWITCH, False, "judge and record, and change no outcome")

    run = Option(PATH, None, "write the run there as well")
    label = Option(TEXT, None, "a name for the run in `pytest-jev history`")
    html = Option(PATH, None, "write a self-contained HTML report")
    markdown = Option(PATH, None, "write a Markdown report")
    csv = Option(PATH, None, "write the cases as CSV, for a spreadsheet")

    only_review = Option(SWITCH, False, "run only the tests that needed review when they last ran")
    audit_rate = Option(SHARE, 0.1, "the share of all cases in the audit sample")
    calibration = Option(SWITCH, False, "add the calibration report")
    risk = Option(RISK, 0.05, "the share of wrong passes and wrong fails that calibration certifies")
    triage = Option(SWITCH, False, "classify the run's ordinary failures")
    triage_dry_run = Option(SWITCH, False, "show what triage would send, and send nothing")
    triage_values = Option(SWITCH, False, "keep quoted values in triage's reports; the judge never gets them")
    blocking = Option(SWITCH, False, "never overlap requests across tests")


OPTIONS: dict[str, Option[Any, Any]] = {
    name: option for name, option in vars(Options).items() if isinstance(option, Option)
}
GATES = tuple(name for name, option in OPTIONS.items() if option.is_gate)
