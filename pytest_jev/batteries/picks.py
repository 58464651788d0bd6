"""Batteries over options that are known only at run time: tools, skills, links or a page's elements."""

from collections.abc import Mapping, Sequence
from typing import Any

from pytest_jev.core.battery import Battery
from pytest_jev.core.checks import Choice
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import as_text
from pytest_jev.core.thresholds import Status
from pytest_jev.core.verdict import CheckResult, worst
from pytest_jev.readers.objects import copy_of

Options = Mapping[str, Any] | Sequence[Any]

NONE = "none of these"
QUESTION = "Which option is the best one for the request in `output`?"


def pick(options: Options) -> Battery:
    """The judge picks an option for the request in `output`, or `NONE`.

    It passes when one option clearly fits, fails when clearly none does, and otherwise needs review.
    `options` maps names to descriptions, or lists names or tool definitions.
    """
    return Battery("pick", {"pick": _Pick(_described(options), None)}, rule=_is_clear)


def right_pick(options: Options, picked: str | None) -> Battery:
    """Whether `picked` is the best option for the request in `output`. None means that none was picked.

    The judge is not told what was picked, so that it cannot simply agree.
    """
    described, picked = _described(options), NONE if picked is None else copy_of(picked, "picked")
    if not isinstance(picked, str) or picked not in described:
        raise UsageError(f"{picked!r} was picked, but it is not an option. {suggest(picked, described)}")
    return Battery("right_pick", {"pick": _Pick(described, picked)})


class _Pick(Choice):
    def __init__(self, options: Mapping[str, Any], allow: str | None) -> None:
        super().__init__(QUESTION, options, allow=allow)
        # A name must come back as it was given, so any backticks in it stay. They name no field.
        self.fields = ("output",)


def _is_clear(results: Mapping[str, CheckResult]) -> Status:
    # Checks decide only if the user has added them, or has said what to expect.
    statuses = [result.status for result in results.values() if result.check.acceptable]
    picked = results["pick"]
    if picked.check.acceptable:
        return worst(statuses)
    if max(picked.probabilities.values()) < picked.thresholds.pass_at:
        return worst(["review", *statuses])
    return worst(["fail" if picked.answer == NONE else "pass", *statuses])


def _described(options: Options) -> dict[str, str | None]:
    plain = copy_of(options, "options")
    if not isinstance(plain, dict | list) or not plain:
        raise UsageError(f"options takes a dict or a list with at least one option, not {plain!r:.80}.")
    described: dict[str, str | None] = {}
    for name, description in plain.items() if isinstance(plain, dict) else map(_named, plain):
        if not isinstance(name, str) or not name.strip():
            raise UsageError(f"Each option is a name, or a tool definition with a name, not {name!r:.80}.")
        # To the judge, too, backticks point at a field.
        text = as_text(description).replace("`", "'") if description else None
        if described.setdefault(name, text) != text:
            raise UsageError(f"Two different options are both named {name!r}. Give each a name of its own.")
    described.setdefault(NONE, "No other option fits the request")
    return described


def _named(option: Any) -> tuple[Any, Any]:
    """A name, or a tool as OpenAI, Anthropic or MCP defines it."""
    tool = option.get("function", option) if isinstance(option, dict) else option
    return (tool.get("name", tool), tool.get("description")) if isinstance(tool, dict) else (tool, None)
