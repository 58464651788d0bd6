"""`@pytest.mark.jev(...)` and the `jev_judge` fixture, for one test."""

from functools import lru_cache
from typing import Any

import pytest

from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.thresholds import require_thresholds
from pytest_jev.engine.arguments import NO_MARKER, Marker, as_str_tuple
from pytest_jev.plugin import compat


def marker_of(item: pytest.Item) -> Marker:
    """The closest marker wins for each argument, and tags add up."""
    marker = NO_MARKER
    for mark in reversed([mark for mark in item.iter_markers("jev") if mark.args or mark.kwargs]):
        given = _arguments_of(mark)
        given["tags"] = tuple(dict.fromkeys((*marker.tags, *as_str_tuple(given.get("tags"), "tags"))))
        marker = marker._replace(**given)
        require_thresholds(marker.pass_at, marker.fail_at, "the jev marker's ")
    return marker


def is_in_shadow(item: pytest.Item) -> bool:
    """Unlike `marker_of`, this never raises, since it is asked during collection."""
    marks = item.iter_markers("jev")
    return next((mark.kwargs["shadow"] is True for mark in marks if "shadow" in mark.kwargs), False)


def request_judge_fixture(item: pytest.Item) -> None:
    """Makes the user's `jev_judge` a fixture of the test, which is then set up before an event loop runs."""
    if (
        isinstance(item, pytest.Function)
        and "jev_judge" not in item.fixturenames
        and _has_own_judge(item.parent)
    ):
        item.fixturenames = [*item.fixturenames, "jev_judge"]


def judge_of(item: pytest.Item) -> Any:
    """The value of `jev_judge`, which applies whether or not the test asks for it."""
    if not hasattr(item, "fixturenames") or not (
        "jev_judge" in item.fixturenames or _has_own_judge(item.parent)
    ):
        return None
    try:
        return compat.fixture_value(item, "jev_judge")
    except LookupError:
        raise UsageError(
            "The jev_judge fixture is out of reach here. Name it as a test's argument."
        ) from None


@lru_cache(maxsize=1)
def _has_own_judge(parent: pytest.Collector) -> bool:
    """This is asked first, because setting up even our own empty fixture costs more than a cached verdict."""
    return compat.is_overridden(parent, "jev_judge") is not False


def _arguments_of(mark: pytest.Mark) -> dict[str, Any]:
    given = dict(mark.kwargs)
    if len(mark.args) > 1 or (mark.args and "battery" in given):
        raise UsageError("The jev marker takes only a battery by position. Name its other arguments.")
    if mark.args:
        given["battery"] = mark.args[0]
    for name, value in given.items():
        if name not in Marker._fields:
            raise UsageError(f"The jev marker has no argument {name!r}. {suggest(name, Marker._fields)}")
        if name in ("shadow", "must_pass") and not isinstance(value, bool):
            raise UsageError(f"The jev marker's {name} must be True or False, not {value!r}.")
    return given
