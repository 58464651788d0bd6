"""Copies a field that may hold frameworks' objects, with each of them read."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.core.plain import Copier, is_a
from pytest_jev.readers.frameworks.classes import reader_for, refuse_unknown_result
from pytest_jev.readers.frameworks.langchain import is_scored_document
from pytest_jev.readers.shapes import ApiObject, Parts
from pytest_jev.redact import without_traces_of_keys

# Bedrock and Gemini hand out their encrypted reasoning as bytes.
_OPAQUE_KEYS = ("redactedContent", "thought_signature")


def copy_of(value: Any, name: str) -> Any:
    """A copy of `value` made of text, numbers, lists and dicts alone. Errors call the value `name`."""
    if type(value) is str:
        return value
    with refusing_damage(name):
        return _ObjectCopier(name).copy(value, name, 0)


@contextmanager
def refusing_damage(name: str) -> Iterator[None]:
    """Turns the error of a reader that met a missing or wrong field into a UsageError.

    Readers' errors quote the value and are stored, so any judge's key is taken out of them.
    """
    try:
        yield
    except UsageError as error:
        error.args = (without_traces_of_keys(str(error), os.environ),)
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        why = without_traces_of_keys(repr(error), os.environ)
        raise UsageError(
            f"{name} looks like the reply of an API or a framework, but cannot be read as one ({why}). "
            "Pass its text."
        ) from None


class _ObjectCopier(Copier):
    def copy_value(self, value: Any, path: str, depth: int) -> Any:
        if is_scored_document(value):
            return self.copy(value[0], path, depth + 1)
        if reader := reader_for(value):
            read = reader(value)
            return _marked(self.copy(read.output if isinstance(read, Parts) else read, path, depth + 1))
        return super().copy_value(value, path, depth)

    def copy_list(self, values: Sequence[Any], path: str, depth: int) -> list[Any]:
        plain: list[Any] = []
        for value, each in zip(values, super().copy_list(values, path, depth), strict=True):
            # One message of a framework can be several turns.
            is_several = isinstance(each, list) and reader_for(value)
            plain += each if is_several else [each]
        return plain

    def copy_mapping(self, value: Mapping[Any, Any], path: str, depth: int) -> dict[str, Any]:
        opaque = {key: "" for key in _OPAQUE_KEYS if key in value and isinstance(value[key], bytes)}
        plain = super().copy_mapping({**value, **opaque} if opaque else value, path, depth)
        return ApiObject(plain) if isinstance(value, ApiObject) else plain

    def fields_of(self, value: Any, path: str) -> Any:
        fields = super().fields_of(value, path)
        if is_a(value, "pydantic", "BaseModel") and isinstance(fields, dict):
            # The dump of a framework's object in one of the fields would bring its ids and metadata.
            for name, member in vars(value).items():
                first = member[0] if isinstance(member, list) and member else member
                if reader_for(first) and name in fields:
                    fields[name] = member
        refuse_unknown_result(value, fields, path)
        return fields


def _marked(read: Any) -> Any:
    if isinstance(read, list):
        return list(map(_marked, read))
    return ApiObject(read) if isinstance(read, dict) else read
