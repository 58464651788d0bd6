"""Copies a user's value into the JSON that a judge reads. What cannot be sent faithfully is refused."""

import dataclasses
import math
import sys
from collections.abc import Awaitable, Iterator, Mapping, Sequence
from datetime import date, time
from enum import Enum
from typing import Any

from pytest_jev.core.case import MAX_CHARACTERS, MAX_DEPTH, MAX_ITEMS
from pytest_jev.core.errors import UsageError

_SENT_AS_TEXT = (("decimal", "Decimal"), ("uuid", "UUID"), ("pydantic", "AnyUrl"))


def to_plain(value: Any, name: str) -> Any:
    """A copy of `value` made of text, numbers, lists and dicts alone. Errors call the value `name`."""
    return value if type(value) is str else Copier(name).copy(value, name, 0)


class Copier:
    """Counts as it copies, because a small list that holds one object many times over can be huge as JSON.

    `readers/objects.py` extends it to the objects of frameworks.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._items = 0
        self._characters = 0

    def copy(self, value: Any, path: str, depth: int) -> Any:
        self._count(value)
        if type(value) is str or value is None:
            return value
        if depth > MAX_DEPTH:
            raise UsageError(f"{path[:60]}... is nested over {MAX_DEPTH} levels deep, or contains itself.")
        return self.copy_value(value, path, depth)

    def copy_value(self, value: Any, path: str, depth: int) -> Any:
        if isinstance(value, list | tuple):
            return self.copy_list(value, path, depth)
        if isinstance(value, Enum):
            return self.copy(value.value, path, depth + 1)
        if isinstance(value, str | int | float):
            return _exact_scalar(value, path)
        if isinstance(value, Mapping):
            return self.copy_mapping(value, path, depth)
        if isinstance(value, date | time):
            return value.isoformat()
        if any(is_a(value, module, name) for module, name in _SENT_AS_TEXT):
            return str(value)
        return self.copy(self.fields_of(value, path), path, depth + 1)

    def copy_list(self, values: Sequence[Any], path: str, depth: int) -> list[Any]:
        return [self.copy(value, f"{path}[{index}]", depth + 1) for index, value in enumerate(values)]

    def copy_mapping(self, value: Mapping[Any, Any], path: str, depth: int) -> dict[str, Any]:
        plain = {}
        for key, each in value.items():
            name = key.value if isinstance(key, Enum) else key
            if not isinstance(name, str | int) or str(name) in plain:
                raise UsageError(f"{path} has the key {key!r}. Keys must be distinct as text.")
            self._count(name)
            plain[str(name)] = self.copy(each, f"{path}[{name!r}]", depth + 1)
        return plain

    def fields_of(self, value: Any, path: str) -> Any:
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            return {each.name: getattr(value, each.name) for each in dataclasses.fields(value)}
        if is_a(value, "pydantic", "BaseModel"):
            return value.model_dump()
        raise UsageError(f"{path} is {_why_refused(value)}")

    def _count(self, value: Any) -> None:
        self._items += 1
        if isinstance(value, str):
            self._characters += len(value)
        if self._items > MAX_ITEMS or self._characters > MAX_CHARACTERS:
            raise UsageError(
                f"{self._name} is too large: the limit is {MAX_CHARACTERS:,} characters "
                f"in {MAX_ITEMS:,} items."
            )


def _exact_scalar(value: str | float, path: str) -> str | float:
    """The value without its subclass, which might print or serialize as something else."""
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, int):
        return value if isinstance(value, bool) else int(value)
    if not math.isfinite(value):
        raise UsageError(f"{path} is {value}, which is not a number that can be sent. Is data missing?")
    return float(value)


def is_a(value: object, module: str, name: str) -> bool:
    # A value of a library's type exists only if the library is loaded, so we need not import it.
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


def _why_refused(value: object) -> str:
    if isinstance(value, Awaitable):
        return "a coroutine or other awaitable. Await it first."
    if isinstance(value, bytes | bytearray):
        return "bytes. Decode it first."
    if isinstance(value, set | frozenset):
        return "a set, which has no fixed order. Pass a sorted list."
    if isinstance(value, Iterator):
        return f"of type {type(value).__name__}, which can be read only once. Pass list(...) of it."
    return (
        f"of type {type(value).__name__}, which cannot be sent faithfully. "
        "Pass its text, or a list, a dict, a dataclass or a pydantic model."
    )
