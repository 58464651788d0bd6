"""Python values as the JSON that a judge reads. What cannot be sent faithfully is refused."""

import dataclasses
import math
import sys
from collections.abc import Awaitable, Mapping
from datetime import date, time
from enum import Enum
from typing import Any

from pytest_jev.core.errors import UsageError

MAX_DEPTH = 60


def to_plain(value: Any, path: str, depth: int = 0) -> Any:
    """A copy made of text, numbers, lists and dicts alone. `path` names the value in an error."""
    if type(value) is str or value is None:
        return value
    if depth > MAX_DEPTH:
        raise UsageError(f"{path[:60]}... is nested more than {MAX_DEPTH} levels deep, or contains itself.")
    if isinstance(value, (list, tuple)):
        return [
            each if type(each) is str else to_plain(each, f"{path}[{index}]", depth + 1)
            for index, each in enumerate(value)
        ]
    if isinstance(value, Enum):
        return to_plain(value.value, path, depth + 1)
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, int):
        return value if isinstance(value, bool) else int(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            raise UsageError(f"{path} is {value}, which is not a number that can be sent. Is data missing?")
        return float(value)
    if isinstance(value, Mapping):
        return _plain_mapping(value, path, depth)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return _plain_mapping(fields, path, depth)
    if _is_a(value, "pydantic", "BaseModel"):
        return to_plain(value.model_dump(), path, depth + 1)
    if isinstance(value, date | time):
        return value.isoformat()
    if any(
        _is_a(value, *kind) for kind in (("decimal", "Decimal"), ("uuid", "UUID"), ("pydantic", "AnyUrl"))
    ):
        return str(value)
    raise UsageError(f"{path} is {_kind(value)}")


def _plain_mapping(value: Mapping[Any, Any], path: str, depth: int) -> dict[str, Any]:
    plain = {}
    for key, each in value.items():
        name = key.value if isinstance(key, Enum) else key
        if not isinstance(name, str | int) or str(name) in plain:
            raise UsageError(f"{path} has the key {key!r}. Keys must be distinct as text.")
        plain[str(name)] = to_plain(each, f"{path}[{name!r}]", depth + 1)
    return plain


def _is_a(value: object, module: str, name: str) -> bool:
    # A value of a library's type exists only if the library is loaded, so we need not import it.
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


def _kind(value: object) -> str:
    if isinstance(value, Awaitable):
        return "a coroutine or other awaitable. Await it first."
    if isinstance(value, bytes | bytearray):
        return "bytes. Decode it first."
    if isinstance(value, set | frozenset):
        return "a set, which has no fixed order. Pass a sorted list."
    return (
        f"of type {type(value).__name__}, which cannot be sent faithfully. "
        "Pass text, a list, a dict, a dataclass or a pydantic model."
    )
