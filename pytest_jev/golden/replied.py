"""The check for an output that has no other: a turn under `EXACT`, or a row that only `check=` reads."""

from collections.abc import Mapping
from typing import Any

from pytest_jev.batteries.exact import EXACT, NothingToCheck
from pytest_jev.core.case import is_blank
from pytest_jev.core.checks import CodeCheck
from pytest_jev.engine.arguments import Marker, Plan, check_arguments

_REPLIED = CodeCheck(
    "Is there an `output`?", lambda state: "It is blank." if is_blank(state["output"]) else None
)
ONLY_REPLIED = EXACT.extend({"replied": _REPLIED})


def plan_or_replied(given: Mapping[str, Any], case_id: str, *, asserted: bool, marker: Marker) -> Plan:
    """`check_arguments`, which falls back on `ONLY_REPLIED` if the arguments name no check."""
    try:
        return check_arguments(given, case_id, asserted=asserted, marker=marker)
    except NothingToCheck:
        return check_arguments({**given, "battery": ONLY_REPLIED}, case_id, asserted=asserted, marker=marker)
