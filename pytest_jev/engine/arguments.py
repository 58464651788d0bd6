"""A call's arguments, checked and turned into a case with its checks. Nothing is asked yet."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from pytest_jev.batteries.answer import ANSWER, claim_check
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import FIELDS, Case, Label, make_state
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.fields import to_plain
from pytest_jev.core.messages import is_conversation
from pytest_jev.core.text import digest
from pytest_jev.core.thresholds import require_thresholds


class Arguments(TypedDict, total=False):
    """What every call takes beside the output."""

    input: Any
    context: Any
    reference: Any
    state: Mapping[str, Any] | None
    battery: Battery | None
    holds: str | Sequence[str] | None
    lacks: str | Sequence[str] | None
    expect: Mapping[str, Any] | None
    labels: Mapping[str, Label] | None
    tags: str | Collection[str] | None
    id: str | int | None
    group: str | int | None
    min_pass: int | None
    pass_at: float | None
    fail_at: float | None
    model: str | None
    judge: Any


class Marker(NamedTuple):
    """What `@pytest.mark.jev` sets."""

    battery: Battery | None = None
    pass_at: float | None = None
    fail_at: float | None = None
    tags: tuple[str, ...] = ()
    shadow: bool = False
    must_pass: bool = False


class Job(NamedTuple):
    case: Case
    battery: Battery
    """Just the checks to ask."""
    not_checked: tuple[str, ...]
    threshold_overrides: tuple[tuple[float | None, float | None, str], ...]
    """Thresholds that overrule each check's own, the weakest first."""
    model: str | None
    judge: Any
    samples: tuple[Case, ...] = ()
    min_pass: int = 0


NO_MARKER = Marker()
_KNOWN = frozenset(Arguments.__annotations__)


def make_job(
    output: Any,
    given: Mapping[str, Any],
    default_id: str,
    *,
    asserted: bool = False,
    marker: Marker = NO_MARKER,
) -> Job:
    """`given` holds `Arguments`. Raises UsageError for anything that could not get a true verdict."""
    if not given.keys() <= _KNOWN:
        name = min(given.keys() - _KNOWN, key=str)
        raise UsageError(
            f"There is no argument {name!r}. {suggest(name, sorted(_KNOWN))} Other fields go in state=."
        )
    fields = _fields(given)
    battery, not_checked = _battery(given, marker, fields)
    if asserted and not battery.decides:
        raise UsageError(
            f"Nothing in battery {battery.name!r} decides, so the assertion could never fail. "
            "Give a check allow=, at_most= or expect=, or use evaluate."
        )
    pass_at, fail_at, model = given.get("pass_at"), given.get("fail_at"), given.get("model")
    require_thresholds(pass_at, fail_at)
    if model is not None and (not isinstance(model, str) or given.get("judge") is not None):
        raise UsageError("model= takes a model's name and judge= an object. Pass one of them.")
    limits = ((marker.pass_at, marker.fail_at, "marker"), (pass_at, fail_at, "call"))
    case_id, group = _name(given, "id") or default_id, _name(given, "group")
    tags = marker.tags
    if "tags" in given:
        tags = tuple(dict.fromkeys((*tags, *as_str_tuple(given["tags"], "tags"))))
    labels = _by_check(given, "labels", battery, not_checked, Check.label)
    samples: tuple[Case, ...] = ()
    if (min_pass := given.get("min_pass")) is None:
        state, key = make_state(output, fields)
    else:
        _require_samples(output, min_pass, labels)
        samples = tuple(
            Case(*make_state(sample, fields), f"{case_id}/{number}", tags, group or case_id)
            for number, sample in enumerate(output, 1)
        )
        state, key = samples[0].state, digest("".join(sample.key for sample in samples))
    case = Case(state, key, case_id, tags, group, labels)
    return Job(case, battery, not_checked, limits, model, given.get("judge"), samples, min_pass or 0)


def as_str_tuple(value: Any, argument: str) -> tuple[str, ...]:
    """One text or several, as a tuple."""
    several = () if value is None else sorted(value, key=str) if isinstance(value, set | frozenset) else value
    several = several if isinstance(several, list | tuple) else [several]
    if not all(isinstance(each, str) and each.strip() for each in several):
        raise UsageError(f"{argument} takes a text or a list of texts, none of them blank, not {value!r}.")
    return tuple(map("".join, several))


def _fields(given: Mapping[str, Any]) -> dict[str, Any]:
    if "context" in given and given["context"] is None:
        raise UsageError(
            "context is None. Pass [] if retrieval found nothing, or leave it out to check no facts."
        )
    fields = {name: given[name] for name in FIELDS[:3] if given.get(name) is not None}
    if (state := given.get("state")) is not None:
        if not isinstance(further := to_plain(state, "state"), dict):
            raise UsageError(f"state takes a dict of further fields, not a {type(state).__name__}.")
        if taken := next((name for name in FIELDS if name in further), None):
            raise UsageError(f"state holds {taken!r}, which is an argument of its own. Pass it as {taken}=.")
        fields.update(further)
    return fields


def _battery(
    given: Mapping[str, Any], marker: Marker, fields: Collection[str]
) -> tuple[Battery, tuple[str, ...]]:
    battery = marker.battery if given.get("battery") is None else given["battery"]
    if battery is not None and not isinstance(battery, Battery):
        raise UsageError(f"battery takes a Battery, not {battery!r}.")
    claims = {
        f"{argument}: {claim}": claim_check(claim, argument == "holds")
        for argument in ("holds", "lacks")
        if argument in given
        for claim in as_str_tuple(given[argument], argument)
    }
    if (
        battery is None
        and ("holds" in given or "lacks" in given)
        and not any(name in fields for name in FIELDS)
    ):
        if not claims:
            raise UsageError("holds and lacks name no claim, so there is nothing to judge.")
        battery = Battery("claims", claims)
    elif claims:
        battery = (battery or ANSWER).extend(claims)
    if claims and battery and battery.rule:
        raise UsageError(
            f"The rule of battery {battery.name!r} would ignore holds and lacks. Use a second call."
        )
    battery, not_checked = _drop_inapplicable(battery or ANSWER, tuple(fields))
    if expected := _by_check(given, "expect", battery, not_checked, Check.expecting):
        battery = battery.having({**battery.checks, **expected})
    return battery, not_checked


@lru_cache(maxsize=64)
def _drop_inapplicable(battery: Battery, fields: tuple[str, ...]) -> tuple[Battery, tuple[str, ...]]:
    """The battery without the optional checks that lack a field, and their names."""
    left_out = []
    for name, check in battery.checks.items():
        if lacking := next(
            (field for field in check.fields if field != "output" and field not in fields), None
        ):
            if name not in battery.optional:
                how = f"{lacking}=..." if lacking in FIELDS else f"state={{{lacking!r}: ...}}"
                raise UsageError(
                    f"Check {name!r} names `{lacking}`, which was not passed. "
                    f"Pass {how}, or drop the backticks if it is not a field."
                )
            left_out.append(name)
    return battery.without(*left_out) if left_out else battery, tuple(left_out)


def _by_check(
    given: Mapping[str, Any], argument: str, battery: Battery, not_checked: Sequence[str], convert: Any
) -> dict[str, Any]:
    if (values := given.get(argument)) is None:
        return {}
    if not isinstance(values, Mapping):
        raise UsageError(f"{argument} takes a dict by check name, not {values!r}.")
    converted = {}
    for name, value in values.items():
        if name in not_checked:
            raise UsageError(
                f"{argument} names {name!r}, which is not checked because its field was not passed."
            )
        battery.require([name])
        try:
            converted[name] = convert(battery.checks[name], value)
        except UsageError as error:
            raise UsageError(f"{argument}[{name!r}]: {error}") from None
    return converted


def _name(given: Mapping[str, Any], argument: str) -> str | None:
    if (value := given.get(argument)) is None:
        return None
    if not isinstance(value, str | int) or not str(value).strip():
        raise UsageError(f"{argument} takes a text or a whole number, not {value!r}.")
    return str(value)


def _require_samples(output: Any, min_pass: Any, labels: Mapping[str, Any]) -> None:
    if not isinstance(output, list | tuple):
        raise UsageError(f"With min_pass, the output is a list of samples, not a {type(output).__name__}.")
    if type(min_pass) is not int or not 1 <= min_pass <= len(output):
        raise UsageError(
            f"min_pass must be from 1 to the number of samples ({len(output)}), not {min_pass!r}."
        )
    if is_conversation(list(output)) and any(turn["role"] != "assistant" for turn in output):
        raise UsageError("With min_pass, the output is a list of samples, not one conversation.")
    if labels:
        raise UsageError("labels describe one output, so they cannot go with min_pass.")
