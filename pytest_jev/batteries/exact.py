"""The exact checks: `contains`, `excludes`, `matches`, `fields` and `calls`. Code answers them."""

from collections.abc import Collection, Iterator, Mapping
from types import MappingProxyType
from typing import Any

from pytest_jev.batteries.call_checks import CallCheck, call_checks
from pytest_jev.batteries.field_checks import field_checks
from pytest_jev.batteries.text_checks import TEXT_ARGUMENTS, as_texts, text_check
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import is_blank
from pytest_jev.core.checks import Check, CodeCheck
from pytest_jev.core.errors import UsageError
from pytest_jev.core.plain import to_plain
from pytest_jev.core.text import from_json, replace_secrets, to_json
from pytest_jev.readers.result import Result

EXACT_ARGUMENTS = (*TEXT_ARGUMENTS, "fields", "calls")


class NothingToCheck(UsageError):
    """The arguments name no check, and the battery has none of its own."""


class _EmptyBattery(Battery):
    def __init__(self, name: str) -> None:
        self.name, self.rule, self.optional = name, None, frozenset()
        self.checks = MappingProxyType({})


EXACT: Battery = _EmptyBattery("exact")
"""Has no checks of its own, so a case gets only those that its arguments name."""


class _AddedUp(tuple[Any, ...]):
    """Several values of `fields` or `calls`, each of which must hold."""


def exact_checks(given: Mapping[str, Any], secrets: Mapping[str, str]) -> dict[str, Check]:
    """The checks that the arguments of a call name."""
    checks: dict[str, Check] = {}
    distinct = {check.fingerprint: (name, check) for name, check in _named_checks(given, secrets)}
    for name, check in distinct.values():
        # A field or a rule may be given both for all rows and for one.
        names = (name if number == 1 else f"{name} ({number})" for number in range(1, len(checks) + 2))
        checks[next(each for each in names if each not in checks)] = check
    return checks


def added_up(argument: str, shared: Any, own: Any) -> Any:
    """The value of an exact check that is given both for all cases and for one."""
    if shared is None or own is None:
        return own if shared is None else shared
    if argument in TEXT_ARGUMENTS:
        return [*as_texts(shared, argument), *as_texts(own, argument)]
    return _AddedUp((shared, own))


def counting_steps(battery: Battery) -> Battery:
    """The battery for a case of `each_turn`, in which the calls that led to a reply are that reply's."""
    checks = battery.checks.items()
    return battery.with_checks(
        {name: check.counting_steps() if isinstance(check, CallCheck) else check for name, check in checks}
    )


def checks_calls(battery: Battery, fields: Collection[str] = ()) -> bool:
    """Whether a check of tool calls applies to a case that has these `fields` beside its output."""
    checks = (check for check in battery.checks.values() if isinstance(check, CallCheck))
    return any({*check.fields} <= {*fields, "output"} for check in checks)


def require_visible_calls(result: Result) -> None:
    """Raises UsageError unless the result would show a tool call. A blank or cut-off one fails anyway."""
    if result.calls is None and not result.incomplete and not is_blank(result.output):
        is_text = isinstance(result.output, str) and not result.earlier
        kind = "plain text" if is_text else "in a shape that may hide them"
        raise UsageError(
            f"The tool calls cannot be checked, because the output is {kind}. Pass the agent's result or its "
            'messages, or list the calls: {"output": ..., "tool_calls": [{"name": ..., "arguments": ...}]}.'
        )


def _named_checks(given: Mapping[str, Any], secrets: Mapping[str, str]) -> Iterator[tuple[str, Check]]:
    def plain(value: Any, argument: str) -> Any:
        # A check's wording is stored, so it must hold no judge's key.
        return from_json(replace_secrets(to_json(to_plain(value, argument)), secrets))

    for argument in TEXT_ARGUMENTS:
        for text in plain(as_texts(given.get(argument), argument), argument):
            yield f"{argument}: {text}", _text_check(argument, text)
    for argument, checks_of in (("fields", field_checks), ("calls", call_checks)):
        for value in _each(given.get(argument)):
            yield from checks_of(plain(value, argument))


def _each(value: Any) -> list[Any]:
    if isinstance(value, _AddedUp):
        return [each for part in value for each in _each(part)]
    return [] if value is None else [value]


def _text_check(argument: str, text: str) -> CodeCheck:
    find = text_check(argument, text)
    question = CodeCheck.worded("Does the text of `output` keep to this rule?", {argument: text})
    return CodeCheck(question, lambda state: find(state["output"], "The output"))
