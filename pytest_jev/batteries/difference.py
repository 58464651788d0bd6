"""Compares a value with what is expected of it, and says where the two differ."""

from typing import Any

from pytest_jev.core.text import one_line, plural, to_json


def difference(found: Any, expected: Any, path: str) -> str | None:
    """The first difference in words, or None. Keys that `expected` leaves out may have any value."""
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            inner = f"{path}.{key}" if path else key
            if key not in found:
                return f"{inner} is missing, expected {shown(value)}"
            if fault := difference(found[key], value, inner):
                return fault
        return None
    if isinstance(expected, list) and isinstance(found, list):
        if len(found) != len(expected):
            return f"{path} has {plural(len(found), 'item')}, expected {len(expected)}: {shown(found)}"
        pairs = enumerate(zip(found, expected, strict=True))
        return next(filter(None, (difference(one, other, f"{path}.{n}") for n, (one, other) in pairs)), None)
    # In Python True equals 1, which it does not in JSON.
    if found == expected and isinstance(found, bool) == isinstance(expected, bool):
        return None
    if isinstance(found, str) and isinstance(expected, str):
        found, expected = _from_first_change(found, expected)
    return f"{path} is {shown(found)}, expected {shown(expected)}"


def shown(value: Any, limit: int = 60) -> str:
    # Escaped spaces stay apart, where `one_line` would merge them and so hide a difference.
    return one_line(to_json(value).replace("  ", " \\u0020"), limit)


def _from_first_change(found: str, expected: str) -> tuple[str, str]:
    """Two long texts without most of their common start, so that the difference is in view."""
    pairs = enumerate(zip(found, expected, strict=False))
    common = next((place for place, (one, other) in pairs if one != other), min(len(found), len(expected)))
    start = common - 15
    return ("..." + found[start:], "..." + expected[start:]) if common > 40 else (found, expected)
