"""Finds the user's `jev_judge` fixture, which applies to a test whether or not the test asks for it."""

from functools import lru_cache
from typing import Any

import pytest

from pytest_jev.core.errors import UsageError
from pytest_jev.plugin import compat


def has_own_judge(item: pytest.Item) -> bool:
    return isinstance(item, pytest.Function) and _is_overridden_in(item.parent)


def request_judge_fixture(item: pytest.Item) -> None:
    """Makes the user's `jev_judge` a fixture of the test, which is then set up before an event loop runs."""
    if isinstance(item, pytest.Function) and "jev_judge" not in item.fixturenames and has_own_judge(item):
        item.fixturenames = [*item.fixturenames, "jev_judge"]


def judge_of(item: pytest.Item) -> Any:
    """The value of `jev_judge`, which applies whether or not the test asks for it."""
    if not hasattr(item, "fixturenames") or not (
        "jev_judge" in item.fixturenames or _is_overridden_in(item.parent)
    ):
        return None
    try:
        return compat.fixture_value(item, "jev_judge")
    except LookupError:
        raise UsageError(
            "The jev_judge fixture is out of reach here. Name it as a test's argument."
        ) from None


@lru_cache(maxsize=1)
def _is_overridden_in(parent: pytest.Collector) -> bool:
    """Spares most tests the setup of our default `jev_judge`, which takes longer than a cached verdict."""
    return compat.is_overridden(parent, "jev_judge") is not False
