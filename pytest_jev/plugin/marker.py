"""Reads the `jev` marker of a test."""

from typing import Any

import pytest

from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.thresholds import require_thresholds
from pytest_jev.engine.arguments import NO_MARKER, Marker, as_str_tuple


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


def marker_changes_judging(item: pytest.Item) -> bool:
    """Whether the test's marker names a battery or thresholds. Unlike `marker_of`, this never raises."""
    marks = item.iter_markers("jev")
    return any(mark.args or mark.kwargs.keys() & {"battery", "pass_at", "fail_at"} for mark in marks)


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
