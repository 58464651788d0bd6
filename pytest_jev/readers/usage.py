"""Reads an app's tokens and cost from the form in which any API or framework reports them."""

import math
from collections.abc import Iterable, Mapping
from numbers import Number
from typing import Any

from pytest_jev.core.case import AppUsage

# Each tuple is one API's names for the counts that add up to a figure. Its first name tells the API.
_NAMES = {
    "input_tokens": (
        ("prompt_tokens",),
        ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"),
        ("inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens"),
        ("prompt_token_count", "tool_use_prompt_token_count"),
        ("promptTokenCount", "toolUsePromptTokenCount"),
        ("total_input_tokens", "total_tool_use_tokens"),
        ("prompt_eval_count",),
    ),
    "output_tokens": (
        ("completion_tokens",),
        ("output_tokens",),
        ("outputTokens",),
        ("candidates_token_count", "thoughts_token_count"),
        ("candidatesTokenCount", "thoughtsTokenCount"),
        ("total_output_tokens", "total_thought_tokens"),
        ("eval_count",),
    ),
    "cost": (("cost",),),
}


def figures(usage: Any) -> dict[str, float]:
    """The figures that a dict or an object gives, under the names of `AppUsage`."""
    if usage is None:
        return {}
    found = {}
    for figure, apis in _NAMES.items():
        for names in apis:
            if _amount(usage, names[0]) is not None:
                found[figure] = sum(_amount(usage, name) or 0 for name in names)
                break
    return found


def total(usages: Iterable[Any]) -> AppUsage | None:
    """What several model calls used together, or None if none of them says."""
    sums: dict[str, float] = {}
    for usage in usages:
        for figure, amount in figures(usage).items():
            sums[figure] = sums.get(figure, 0) + amount
    # Frameworks count 0 tokens where a provider reported none, and a gate must not take that for free.
    return AppUsage(**sums) if any(sums.values()) else None


def _amount(usage: Any, name: str) -> float | None:
    value: Any = usage.get(name) if isinstance(usage, Mapping) else getattr(usage, name, None)
    if isinstance(value, bool | complex) or not isinstance(value, Number):
        return None
    number: Any = value
    amount = number if isinstance(number, int) else float(number)
    return amount if 0 <= amount < math.inf else None
