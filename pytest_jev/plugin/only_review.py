"""`--jev-only-review`. pytest's `--lf` forgets a test that needs review, so we keep a list of our own."""

from collections.abc import Collection

import pytest

_KEY = "jev/needs_review"


def keep_only_review(config: pytest.Config, items: list[pytest.Item]) -> None:
    if not hasattr(config, "cache"):
        raise pytest.UsageError("--jev-only-review needs pytest's cache, which is turned off.")
    waiting = set(config.cache.get(_KEY, ()))
    config.hook.pytest_deselected(items=[item for item in items if item.nodeid not in waiting])
    items[:] = [item for item in items if item.nodeid in waiting]


def remember_review(config: pytest.Config, judged: Collection[str], waiting: Collection[str]) -> None:
    """Tests that were not `judged` this time stay as they were."""
    if hasattr(config, "cache"):
        before = config.cache.get(_KEY, [])
        if (after := sorted({test for test in before if test not in judged} | set(waiting))) != before:
            config.cache.set(_KEY, after)
