"""Checks the arguments of a call, and turns them into a job: a case with the checks to ask about it."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict, TypeVar

from pytest_jev.batteries.answer import CORRECT, CORRECT_ANY, claim_check, default_battery
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import FIELDS, Case, Label, make_case, to_plain
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.frameworks import sources_of
from pytest_jev.core.messages import is_conversation
from pytest_jev.core.text import digest, replace_secrets, to_json
from pytest_jev.core.thresholds import require_thresholds
from pytest_jev.redact import judge_keys

_T = TypeVar("_T")


class Arguments(TypedDict, total=False):
    """What every call takes beside the output. `assert_judged` describes each."""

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
    """A case that is ready to be judged."""

    case: Case
    battery: Battery
    """Holds only the checks that are to be asked."""
    not_checked: tuple[str, ...]
    threshold_overrides: tuple[tuple[float | None, float | None, str], ...]
    """Each is a pass_at, a fail_at and their source. A later one overrules an earlier one."""
    model: str | None
    judge: Any
    samples: tuple[Case, ...] = ()
    min_pass: int = 0


class WithContext(NamedTuple):
    """One sample's output, with the context that the app retrieved for it."""

    output: Any
    context: Any


NO_MARKER = Marker()
OTHER_NAMES = {
    "input": ("question", "query", "user_input", "prompt"),
    "context": ("retrieval_context", "retrieved_contexts", "contexts", "documents", "passages", "sources"),
    "reference": ("expected_output", "expected", "ground_truth", "ground_truths", "references"),
    "output": ("actual_output", "response", "answer"),
}
"""What other evaluation tools call our fields."""
_CLAIMS = "claims"
_MISSPELT = 0.85
_KNOWN = frozenset(Arguments.__annotations__)


def make_job(
    output: Any,
    given: Mapping[str, Any],
    default_id: str,
    *,
    asserted: bool = False,
    marker: Marker = NO_MARKER,
) -> Job:
    """The job for `output` and the `given` arguments. Raises UsageError if no true verdict could come."""
    _require_known_arguments(given)
    require_thresholds(given.get("pass_at"), given.get("fail_at"))
    model = given.get("model")
    if model is not None and (not isinstance(model, str) or given.get("judge") is not None):
        raise UsageError("model= takes a model's name and judge= an object. Pass one of them.")

    fields = _fields(given)
    secrets = judge_keys(os.environ)
    battery = _battery(given, marker, fields, secrets)
    # Claims that are judged alone ask nothing about sources.
    wants_sources = "context" not in fields and battery.name != _CLAIMS

    def make(one_output: Any, **details: Any) -> Case:
        if isinstance(one_output, WithContext):
            own_fields = _fields({**given, "context": one_output.context})
            return make_case(one_output.output, own_fields, secrets, **details)
        with_context = _with_sources(fields, one_output) if wants_sources else fields
        return make_case(one_output, with_context, secrets, **details)

    case_id = _name(given, "id") or default_id
    for variable, secret in secrets.items():
        case_id = case_id.replace(secret, variable)
    case, samples = _case_and_samples(output, make, given, case_id, marker)

    battery, not_checked = _drop_inapplicable(battery, tuple(case.state))
    battery, unmet = _adapt_to_case(battery, samples or (case,))
    if expected := _by_check(given, "expect", battery, not_checked, unmet, Check.expecting):
        battery = battery.with_checks({**battery.checks, **expected})
    if labels := _by_check(given, "labels", battery, not_checked, unmet, Check.label):
        case = replace(case, labels=labels)
    if asserted and not battery.decides:
        raise UsageError(
            f"Nothing in battery {battery.name!r} decides, so the assertion could never fail. "
            "Give a check allow=, at_most= or expect=, or use evaluate."
        )
    return Job(
        case,
        battery,
        not_checked + unmet,
        threshold_overrides=(
            (marker.pass_at, marker.fail_at, "marker"),
            (given.get("pass_at"), given.get("fail_at"), "call"),
        ),
        model=model,
        judge=given.get("judge"),
        samples=samples,
        min_pass=given.get("min_pass") or 0,
    )


def on_top_of(shared: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """A case's arguments replace the shared ones, but claims, tags and dicts add up, so no check is lost."""
    arguments = {**shared, **own}
    for name in shared.keys() & own.keys():
        both = (shared[name], own[name])
        if name in ("holds", "lacks", "tags"):
            arguments[name] = [text for each in both for text in as_str_tuple(each, name)]
        elif name in ("state", "expect", "labels") and all(isinstance(each, Mapping | None) for each in both):
            arguments[name] = {**(shared[name] or {}), **(own[name] or {})}
    return arguments


def as_str_tuple(value: Any, argument: str) -> tuple[str, ...]:
    """An argument that takes one text or several, as a tuple."""
    if value is None:
        return ()
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    several = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(each, str) and each.strip() for each in several):
        raise UsageError(f"{argument} takes a text or a list of texts, none of them blank, not {value!r}.")
    # Joining turns a subclass of str, such as a member of a StrEnum, into plain text.
    return tuple("".join(each) for each in several)


def _require_known_arguments(given: Mapping[str, Any]) -> None:
    if given.keys() <= _KNOWN:
        return
    name = min(given.keys() - _KNOWN, key=str)
    for ours, theirs in OTHER_NAMES.items():
        if name in theirs:
            raise UsageError(f"There is no argument {name!r}. Did you mean {ours!r}?")
    advice = suggest(name, sorted(_KNOWN))
    raise UsageError(f"There is no argument {name!r}. {advice} Other fields go in state=.")


def _fields(given: Mapping[str, Any]) -> dict[str, Any]:
    """Every field but the output, in the order in which they are sent."""
    if "context" in given and given["context"] is None:
        raise UsageError(
            "context is None. Pass [] if retrieval found nothing, or leave it out to check no facts."
        )
    fields = {name: given[name] for name in ("input", "context", "reference") if given.get(name) is not None}
    if given.get("state") is None:
        return fields
    further = to_plain(given["state"], "state")
    if not isinstance(further, dict):
        raise UsageError(f"state takes a dict of further fields, not a {type(given['state']).__name__}.")
    for name in FIELDS:
        if name in further:
            raise UsageError(f"state holds {name!r}, which is an argument of its own. Pass it as {name}=.")
    return fields | further


def _with_sources(fields: dict[str, Any], output: Any) -> dict[str, Any]:
    """A framework's result that carries its sources gives the context by itself."""
    sources = None if isinstance(output, str) else sources_of(output)
    if sources is None:
        return fields
    before = {"input": fields["input"]} if "input" in fields else {}
    return before | {"context": sources} | fields


def _case_and_samples(
    output: Any, make: Callable[..., Case], given: Mapping[str, Any], case_id: str, marker: Marker
) -> tuple[Case, tuple[Case, ...]]:
    group = _name(given, "group")
    tags = marker.tags
    if "tags" in given:
        tags = tuple(dict.fromkeys(tags + as_str_tuple(given["tags"], "tags")))
    if given.get("min_pass") is None:
        return make(output, id=case_id, tags=tags, group=group), ()

    _require_samples(output, given)
    samples = tuple(
        make(sample, id=f"{case_id}/{number}", tags=tags, group=group or case_id)
        for number, sample in enumerate(output, 1)
    )
    if any("context" in sample.state for sample in samples):
        # An agent that called no tool this time has found nothing, which must not spare it the check.
        samples = tuple(_with_empty_context(sample) for sample in samples)
    key = digest("".join(sample.key for sample in samples))
    return Case(samples[0].state, key, case_id, tags, group), samples


def _with_empty_context(case: Case) -> Case:
    if "context" in case.state:
        return case
    state: dict[str, Any] = {"context": [], **case.state}
    return replace(case, state=state, key=digest(to_json(state)))


def _battery(
    given: Mapping[str, Any], marker: Marker, fields: Collection[str], secrets: Mapping[str, str]
) -> Battery:
    """The battery that was named, or the default one, with a check for each claim."""
    battery = marker.battery if given.get("battery") is None else given["battery"]
    if battery is not None and not isinstance(battery, Battery):
        raise UsageError(f"battery takes a Battery, not {battery!r}.")
    if "holds" not in given and "lacks" not in given:
        return battery or default_battery(given.get("input"))
    # A key is replaced as it is in the case, so that a claim about a leaked key still finds it there.
    claims = {
        f"{argument}: {claim}": claim_check(claim, argument == "holds")
        for argument in ("holds", "lacks")
        for claim in (replace_secrets(each, secrets) for each in as_str_tuple(given.get(argument), argument))
    }
    if battery is None and not any(name in fields for name in FIELDS):
        if not claims:
            raise UsageError("holds and lacks name no claim, so there is nothing to judge.")
        return Battery(_CLAIMS, claims)
    battery = battery or default_battery(given.get("input"))
    if claims and battery.rule:
        raise UsageError(
            f"The rule of battery {battery.name!r} would ignore holds and lacks. Use a second call."
        )
    return battery.extend(claims) if claims else battery


@lru_cache(maxsize=64)
def _drop_inapplicable(battery: Battery, fields: tuple[str, ...]) -> tuple[Battery, tuple[str, ...]]:
    """The battery without the optional checks that lack a field, and the names of those."""
    left_out = []
    for name, check in battery.checks.items():
        lacking = next((field for field in check.fields if field not in fields), None)
        if lacking is None:
            continue
        if name not in battery.optional:
            how = f"{lacking}=..." if lacking in FIELDS else f"state={{{lacking!r}: ...}}"
            raise UsageError(
                f"Check {name!r} names `{lacking}`, which was not passed. "
                f"Pass {how}, or drop the backticks if it is not a field."
            )
        unread = set(fields).difference(FIELDS, *(each.fields for each in battery.checks.values()))
        if lacking not in FIELDS and (misspelt := get_close_matches(lacking, unread, 1, _MISSPELT)):
            raise UsageError(f"No check reads the field {misspelt[0]!r}. Did you mean {lacking!r}?")
        left_out.append(name)
    return (battery.without(*left_out) if left_out else battery), tuple(left_out)


def _adapt_to_case(battery: Battery, cases: Sequence[Case]) -> tuple[Battery, tuple[str, ...]]:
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


def _by_check(
    given: Mapping[str, Any],
    argument: str,
    battery: Battery,
    not_checked: Collection[str],
    unmet: Collection[str],
    convert: Callable[[Check, Any], _T],
) -> dict[str, _T]:
    """An argument that has a value for each of some checks, such as `expect`, with each value converted."""
    values = given.get(argument)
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


def _name(given: Mapping[str, Any], argument: str) -> str | None:
    value = given.get(argument)
    if value is None:
        return None
    if not isinstance(value, str | int) or not str(value).strip():
        raise UsageError(f"{argument} takes a text or a whole number, not {value!r}.")
    return str(value)


def _require_samples(output: Any, given: Mapping[str, Any]) -> None:
    min_pass = given["min_pass"]
    if not isinstance(output, list | tuple):
        raise UsageError(f"With min_pass, the output is a list of samples, not a {type(output).__name__}.")
    if type(min_pass) is not int or not 1 <= min_pass <= len(output):
        raise UsageError(
            f"min_pass must be from 1 to the number of samples ({len(output)}), not {min_pass!r}."
        )
    if is_conversation(list(output)) and any(turn["role"] != "assistant" for turn in output):
        raise UsageError("With min_pass, the output is a list of samples, not one conversation.")
    if given.get("labels"):
        raise UsageError("labels describe one output, so they cannot go with min_pass.")
