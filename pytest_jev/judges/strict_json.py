"""JSON in which no key is repeated. Python's decoder would keep the last of two answers without a word."""

from json import JSONDecoder
from typing import Any


class DuplicateKeyError(ValueError):
    pass


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise DuplicateKeyError
    return found


from_strict_json = JSONDecoder(object_pairs_hook=_object).decode
