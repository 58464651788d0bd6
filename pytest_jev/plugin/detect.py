"""Tells a judged test from its code, before it runs."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import pytest

from pytest_jev.current import API_MODULE, ASSERTING
from pytest_jev.plugin.compat import is_overridden

_SIGNS_OF_JUDGING = ("assert_judged", "golden_tests", "mark.jev")
_HELPER_DEPTH = 3
_MOST_DECORATORS = 20
"""A mock has every attribute, so a walk down its decorators would never end."""


def is_judged(item: pytest.Item) -> bool:
    return _has_our_fixture(item) or _function_asserts(_function_of(item))


def looks_judged(path: Path, selections: Sequence[str]) -> bool:
    """Whether a skipped file or folder holds judged tests that the `selections` of -k and -m ask for.

    There is only its text to go by.
    """
    for file in path.rglob("*.py") if path.is_dir() else [path]:
        with suppress(OSError):
            text = file.read_text("utf-8", errors="replace")
            can_be_ours = "jev" in text or API_MODULE in sys.modules
            judges = can_be_ours and any(word in text for word in _SIGNS_OF_JUDGING)
            if judges and all(_may_select(selection, f"jev {file} {text}") for selection in selections):
                return True
    return False


def _may_select(selection: str, text: str) -> bool:
    """An expression with no "not" selects only tests that bear one of its names."""
    if re.search(r"\bnot\b", selection):
        return not re.search(r"\bnot\s+jev\b", selection)
    names = set(re.findall(r"\w+", selection.lower())) - {"and", "or"}
    return not names or any(name in text.lower() for name in names)


def asserts(item: pytest.Item) -> bool:
    """Whether the test's own code names one of our assertions, and not just a function of the same name."""
    return _function_asserts(_function_of(item), _has_our_fixture(item))


def may_assert(item: pytest.Item) -> bool:
    """Whether the test reaches one of our assertions, if only through the helpers that it names."""
    owner = getattr(item, "cls", None)
    return any(_function_may_assert(layer, _HELPER_DEPTH, owner) for layer in _layers(_function_of(item)))


def code_may_assert(
    code: CodeType, namespace: Mapping[str, Any], *known: Any, depth: int = _HELPER_DEPTH
) -> bool:
    """Whether `code` reaches one of our assertions through its globals or through the `known` values."""
    names = _names_in(code)
    values = [*known, *(namespace.get(name) for name in names)]
    for holder in [value for value in values if type(value) is ModuleType or isinstance(value, type)]:
        if holder is sys.modules["pytest_jev"] and names & ASSERTING:
            return True
        for each in getattr(holder, "__mro__", [holder]):
            values += (vars(each).get(name) for name in names)
    if any(map(_is_assertion, values)):
        return True
    helpers = (value for value in values if type(value) is FunctionType)
    return depth > 0 and any(_function_may_assert(helper, depth - 1) for helper in helpers)


# A cache of one is enough, because pytest collects all parameters of a function one after another.
@lru_cache(maxsize=1)
def _function_asserts(test: object, has_our_fixture: bool = False) -> bool:
    for function in _layers(test):
        names = _names_in(function.__code__)
        is_imported = API_MODULE in sys.modules
        if is_imported and any(_is_assertion(function.__globals__.get(name)) for name in names):
            return True
        assertion_names = names & ASSERTING
        if not assertion_names:
            continue
        if has_our_fixture or "pytest_jev" in names or _function_may_assert(function, _HELPER_DEPTH):
            return True
        # The name is no global, so it is an attribute, as in `helper.assert_judged`. If the project imports
        # this package, that is taken to be our function.
        if is_imported and not assertion_names <= function.__globals__.keys():
            return True
    return False


@lru_cache(maxsize=1024)
def _function_may_assert(function: FunctionType, depth: int, owner: type | None = None) -> bool:
    known: list[Any] = [owner]
    for cell in function.__closure__ or ():
        # `cell_contents` raises for a variable that has not been assigned yet.
        with suppress(ValueError):
            known.append(cell.cell_contents)
    return code_may_assert(function.__code__, function.__globals__, *known, depth=depth)


def _function_of(item: pytest.Item) -> object:
    """A test may be any callable object. One that cannot be a cache's key counts as what it wraps."""
    function = item.function if isinstance(item, pytest.Function) else None
    return function if type(function) is FunctionType else next(_layers(function), None)


def _has_our_fixture(item: pytest.Item) -> bool:
    if "jev" not in getattr(item, "fixturenames", ()):
        return False

    return API_MODULE in sys.modules or not is_overridden(item, "jev")


def _is_assertion(value: object) -> bool:
    return type(value) is FunctionType and value.__module__ == API_MODULE and value.__name__ in ASSERTING


def _layers(function: Any) -> Iterator[FunctionType]:
    """A test's function, and each function that it decorates."""
    for _ in range(_MOST_DECORATORS):
        if function is None:
            break
        if isinstance(function, FunctionType):
            yield function
        hypothesis = getattr(function, "hypothesis", None)
        function = getattr(hypothesis, "inner_test", None) or getattr(function, "__wrapped__", None)


def _names_in(code: CodeType) -> set[str]:
    """The globals and attributes that `code` and the functions inside it use."""
    names = set(code.co_names)
    for constant in code.co_consts:
        if type(constant) is CodeType:
            names |= _names_in(constant)
    return names
