"""Which checks of a battery apply to a case, given its fields and its text."""

from collections.abc import Callable, Collection, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, TypeVar

from pytest_jev.batteries.answer import CORRECT, CORRECT_ANY
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import FIELDS, Case
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import MissingFieldError, UsageError
from pytest_jev.core.messages import is_conversation

_T = TypeVar("_T")
_MISSPELT = 0.85


@lru_cache(maxsize=64)
def drop_inapplicable(battery: Battery, fields: tuple[str, ...]) -> tuple[Battery, tuple[str, ...]]:
    """The battery without the optional checks that lack a field, and the names of those."""
    left_out = []
    for name, check in battery.checks.items():
        lacking = next((field for field in check.fields if field not in fields), None)
        if lacking is None:
            continue
        if name not in battery.optional:
            how = f"{lacking}=..." if lacking in FIELDS else f"state={{{lacking!r}: ...}}"
            raise MissingFieldError(name, lacking, f"Pass {how}, or drop the backticks if it is not a field.")
        unread = set(fields).difference(FIELDS, *(each.fields for each in battery.checks.values()))
        if lacking not in FIELDS and (misspelt := get_close_matches(lacking, unread, 1, _MISSPELT)):
            raise UsageError(f"No check reads the field {misspelt[0]!r}. Did you mean {lacking!r}?")
        left_out.append(name)
    return (battery.without(*left_out) if left_out else battery), tuple(left_out)


def adapt_to_case(battery: Battery, cases: Sequence[Case]) -> tuple[Battery, tuple[str, ...]]:
    """The battery as the text of a case calls for it, and the names of the checks that it does not need."""
    unmet = tuple(
        name
        for name, check in battery.checks.items()
        if check.condition and not any(check.condition(case.state) for case in cases)
    )
    if len(unmet) == len(battery.checks):
        raise UsageError(f"The output has nothing for the check {unmet[0]!r} to judge.")
    if unmet:
        battery = battery.without(*unmet)
    reference = cases[0].state.get("reference")
    if isinstance(reference, list) and len(reference) > 1 and not is_conversation(reference):
        checks = {name: CORRECT_ANY if check is CORRECT else check for name, check in battery.checks.items()}
        # The reference of an output that is itself a list is one answer, not several.
        if not isinstance(cases[0].output, list) or is_conversation(cases[0].output):
            battery = battery.with_checks(checks)
    return battery, unmet


def by_check(
    values: Any,
    argument: str,
    battery: Battery,
    not_checked: Collection[str],
    unmet: Collection[str],
    convert: Callable[[Check, Any], _T],
) -> dict[str, _T]:
    """An argument that has a value for each of some checks, such as `expect`, with each value converted."""
    if values is None:
        return {}
    if not isinstance(values, Mapping):
        raise UsageError(f"{argument} takes a dict by check name, not {values!r}.")
    converted = {}
    for name, value in values.items():
        if name in not_checked or name in unmet:
            why = "the output has nothing for it" if name in unmet else "its field was not passed"
            raise UsageError(f"{argument} names {name!r}, which is not checked because {why}.")
        battery.require([name])
        try:
            converted[name] = convert(battery.checks[name], value)
        except UsageError as error:
            raise UsageError(f"{argument}[{name!r}]: {error}") from None
    return converted
