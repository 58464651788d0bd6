"""`@pytest.mark.jev(...)` and the `jev_judge` fixture, for one test."""

from functools import lru_cache
from typing import Any

import pytest

from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.thresholds import require_thresholds
from pytest_jev.engine.arguments import NO_MARKER, Marker, as_str_tuple


def marker_of(item: pytest.Item) -> Marker:
    """The closest marker wins for each argument, and tags add up."""
    marker = NO_MARKER
    for mark in reversed([mark for mark in item.iter_markers("jev") if mark.args or mark.kwargs]):
        given = dict(mark.kwargs)
        if len(mark.args) > 1 or (
            mark.args and given.setdefault("battery", mark.args[0]) is not mark.args[0]
        ):
            raise UsageError("The jev marker takes only a battery by position. Name its other arguments.")
        for name, value in given.items():
            if name not in Marker._fields:
                raise UsageError(f"The jev marker has no argument {name!r}. {suggest(name, Marker._fields)}")
            if name in ("shadow", "must_pass") and not isinstance(value, bool):
                raise UsageError(f"The jev marker's {name} must be True or False, not {value!r}.")
        given["tags"] = tuple(dict.fromkeys((*marker.tags, *as_str_tuple(given.get("tags"), "tags"))))
        marker = marker._replace(**given)
        require_thresholds(marker.pass_at, marker.fail_at, "the jev marker's ")
    return marker


def is_in_shadow(item: pytest.Item) -> bool:
    marks = item.iter_markers("jev")
    return next((mark.kwargs["shadow"] is True for mark in marks if "shadow" in mark.kwargs), False)


def overrides_judge(item: pytest.Item) -> bool:
    # Asked first, because setting up even our own empty fixture costs more than a cached verdict.
    return _overridden_in(item.parent)


@lru_cache(maxsize=1)
def _overridden_in(parent: pytest.Collector) -> bool:
    definitions = parent.session._fixturemanager.getfixturedefs("jev_judge", parent) or ()
    return any(definition.func.__module__ != "pytest_jev.plugin.hooks" for definition in definitions)


def judge_of(item: Any) -> Any:
    """The fixture applies whether or not the test asks for it."""
    if "jev_judge" in (getattr(item, "funcargs", None) or ()):
        return item.funcargs["jev_judge"]
    return item._request.getfixturevalue("jev_judge") if overrides_judge(item) else None
