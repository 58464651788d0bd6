"""The checks of `fields`: what a structured output holds at each path."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from pytest_jev.batteries.difference import difference, shown
from pytest_jev.batteries.text_checks import (
    TEXT_ARGUMENTS,
    FindFault,
    as_texts,
    data_of,
    text_check,
    written,
)
from pytest_jev.core.answers import Question
from pytest_jev.core.checks import Check, CodeCheck, Noul
from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import is_conversation
from pytest_jev.core.text import json_in, one_line

_CLAIMS = ("holds", "lacks")
_OPERATORS = {"equals", *TEXT_ARGUMENTS, *_CLAIMS}
_POSITION = re.compile(r"-?\d{1,9}")
_INDEX = re.compile(r"\[(-?\d+)\]")
_FIELD_CLAIM = re.compile(r'Is this true of the field "(.+?)" of `output`, read alone\? (.*)', re.DOTALL)


def field_checks(fields: Any) -> Iterator[tuple[str, Check]]:
    """A named check for each expectation in `fields`, which is plain data."""
    if not isinstance(fields, dict):
        raise UsageError(f"fields takes a dict of expected values by path, not {one_line(repr(fields), 80)}.")
    for path, expected in _by_path(fields, ""):
        if not _has_operators(expected, path):
            expected = {"equals": expected}
        for operator, operand in expected.items():
            yield from _checks(path, operator, operand)


def field_claim_of(question: Question) -> tuple[str, str] | None:
    """The path and the claim that a question asks about, if it is about one field."""
    text = question["instructions"]
    found = _FIELD_CLAIM.fullmatch(text) if isinstance(text, str) else None
    return (found[1], found[2]) if found else None


def value_at(output: Any, path: str) -> Any:
    """The value at a path such as "items.0.price". Raises LookupError with a sentence on what is missing."""
    value = _data(output, path)
    rest = path
    while rest:
        # A key may itself hold a dot, so the longest key that the path starts with is taken.
        steps = [rest[:end] for end in range(len(rest), 0, -1) if rest[end : end + 1] in ("", ".")]
        step = next((each for each in steps if _has(value, each)), None)
        if step is None:
            parent = path.removesuffix(rest).rstrip(".") or "the output"
            holds = (
                f"has the keys {shown(list(value), 100)}" if isinstance(value, dict) else f"is {shown(value)}"
            )
            raise LookupError(f"{path} is missing: {parent} {holds}")
        value = value[step if isinstance(value, dict) else int(step)]
        rest = rest[len(step) + 1 :]
    return value


def _data(output: Any, path: str) -> Any:
    value = None
    with suppress(ValueError):
        value = data_of(output)
    if (
        is_conversation(output)
        and not isinstance(value, list)
        and _POSITION.fullmatch(path.partition(".")[0])
    ):
        # After an agent's steps, a structured output that is a list has an item on each line.
        with suppress(ValueError):
            return [json_in(line) for line in output[-1]["content"].split("\n")]
    if value is None:
        raise LookupError(f"The output is not JSON: {shown(written(output), 100)}")
    return value


def _has(value: Any, step: str) -> bool:
    if isinstance(value, list):
        return bool(_POSITION.fullmatch(step)) and -len(value) <= int(step) < len(value)
    return isinstance(value, dict) and step in value


def _by_path(fields: Mapping[str, Any], parent: str) -> Iterator[tuple[str, Any]]:
    """A nested dict means the same as its dotted paths."""
    for key, expected in fields.items():
        path = ".".join(filter(None, [parent, _INDEX.sub(r".\1", key).lstrip(".")]))
        if not key.strip():
            raise UsageError("fields has a blank path. Name a field, as in 'customer.tier'.")
        if isinstance(expected, dict) and expected and not _has_operators(expected, path):
            yield from _by_path(expected, path)
        else:
            yield path, expected


def _has_operators(expected: Any, path: str) -> bool:
    if not isinstance(expected, dict) or not expected.keys() & _OPERATORS:
        return False
    if others := expected.keys() - _OPERATORS:
        raise UsageError(
            f"fields[{path!r}] mixes {min(expected.keys() & _OPERATORS)!r} with {min(others)!r}. "
            "Give each field its own dotted path, or put the whole value under 'equals'."
        )
    return True


def _checks(path: str, operator: str, operand: Any) -> Iterator[tuple[str, Check]]:
    name = f"fields: {path}"
    if operator == "equals":
        yield name, _at(path, {operator: operand}, lambda value, name: difference(value, operand, name))
        return
    texts = as_texts(operand, operator)
    if not texts:
        raise UsageError(f"fields[{path!r}] has nothing under {operator!r}.")
    if operator in _CLAIMS:
        # A judge would find that a missing field lacks anything.
        yield f"{name} is there", _at(path, "present", lambda value, name: None)
    for text in texts:
        if operator in _CLAIMS:
            question = f'Is this true of the field "{path}" of `output`, read alone? {text}'
            yield f"{name} {operator} {text}", Noul(question, expect=operator == "holds")
        else:
            yield f"{name} {operator} {text}", _at(path, {operator: text}, text_check(operator, text))


def _at(path: str, expectation: Any, find: FindFault) -> CodeCheck:
    def find_fault(state: Mapping[str, Any]) -> str | None:
        try:
            value = value_at(state["output"], path)
        except LookupError as missing:
            return str(missing)
        return find(value, path)

    return CodeCheck(CodeCheck.worded("Does `output` have this field?", {path: expectation}), find_fault)
