"""Tells a judged test from its code, before it runs."""

from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import pytest

from pytest_jev.current import ASSERTING


def is_judged(item: pytest.Item) -> bool:
    return "jev" in getattr(item, "fixturenames", ()) or asserts(item)


def looks_judged(path: Path) -> bool:
    """For a file that was skipped, where there is only the text to go by."""
    return path.is_file() and any(word in path.read_bytes() for word in (b"assert_judged", b"mark.jev"))


def asserts(item: pytest.Item) -> bool:
    """Whether the test's own code names an asserting call."""
    if not isinstance(item, pytest.Function):
        return False
    function = item.function
    # The bound keeps a mock, which has every attribute, from looping.
    for _ in range(20):
        if isinstance(function, FunctionType) and _names_an_assertion(
            function.__code__, function.__globals__
        ):
            return True
        hypothesis = getattr(function, "hypothesis", None)
        function = getattr(hypothesis, "inner_test", None) or getattr(function, "__wrapped__", None)
        if function is None:
            break
    return False


def _names_an_assertion(code: CodeType, namespace: dict[str, Any]) -> bool:
    for name in code.co_names:
        value = namespace.get(name)
        if name in ASSERTING or (type(value) is FunctionType and value.__name__ in ASSERTING):
            return True
    return any(_names_an_assertion(inner, namespace) for inner in code.co_consts if type(inner) is CodeType)
