"""From the arguments of a call to a job, in two steps.

`check_arguments` makes a `Plan` of all but the output, so that a bad row shows before the app is called.
`Plan.bind` then adds the output, which gives a `Job`: a case with the checks to ask about it.
"""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from re import Pattern
from typing import Any, NamedTuple, TypedDict

from pytest_jev.batteries import exact
from pytest_jev.batteries.answer import (
    ANSWER,
    EarlierTurns,
    claim_check,
    default_battery,
)
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import FIELDS, Case, Label
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.messages import is_conversation
from pytest_jev.core.text import digest, name_without_secrets, one_line, replace_secrets, to_json
from pytest_jev.core.thresholds import require_thresholds
from pytest_jev.core.verdict import CombinedBy
from pytest_jev.engine.applicable import adapt_to_case, by_check, drop_inapplicable
from pytest_jev.readers.case import make_case, replying_to
from pytest_jev.readers.objects import copy_of
from pytest_jev.readers.result import Result, has_replies, read_result
from pytest_jev.redact import judge_keys


class Arguments(TypedDict, total=False):
    """What every call takes beside the output. `assert_judged` describes each."""

    input: Any
    context: Any
    reference: Any
    state: Mapping[str, Any] | None
    battery: Battery | None
    holds: str | Sequence[str] | None
    lacks: str | Sequence[str] | None
    contains: str | Sequence[str] | None
    excludes: str | Sequence[str] | None
    matches: str | Pattern[str] | Sequence[str | Pattern[str]] | None
    fields: Mapping[str, Any] | None
    calls: Mapping[str, Any] | None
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
    parts: "tuple[Job, ...]" = ()
    """If there are any, they are judged in place of `case`, and their verdicts are combined."""
    combined_by: CombinedBy = "samples"
    min_pass: int = 0
    asserted: bool = False

    @classmethod
    def of_parts(cls, case: Case, parts: Sequence["Job"], by: CombinedBy, min_pass: int = 0) -> "Job":
        """`case` names the whole. Its key is replaced by one that is made of the keys of the parts."""
        case = replace(case, key=digest("".join(part.case.key for part in parts)))
        return parts[0]._replace(case=case, parts=tuple(parts), combined_by=by, min_pass=min_pass)

    def with_default_judge(self, get_judge: Callable[[], Any]) -> "Job":
        """This job with the judge object that `get_judge` gives, unless it names a judge of its own."""
        if self.parts:
            parts = tuple(part.with_default_judge(get_judge) for part in self.parts)
            return self._replace(judge=parts[0].judge, parts=parts)
        judge = get_judge() if self.judge is None and self.model is None else None
        return self if judge is None else self._replace(judge=judge)


NO_MARKER = Marker()
OTHER_NAMES = {
    "input": ("question", "query", "user_input", "prompt"),
    "context": ("retrieval_context", "retrieved_contexts", "contexts", "documents", "passages", "sources"),
    "reference": ("expected_output", "expected", "ground_truth", "ground_truths", "references"),
    "output": ("actual_output", "response", "answer"),
}
"""What other evaluation tools call our fields."""
_CLAIMS = "claims"
_OWN_CHECKS = ("holds", "lacks", *exact.EXACT_ARGUMENTS)
_KNOWN = frozenset(Arguments.__annotations__)


class Plan(NamedTuple):
    """The checked arguments of a call: all that a job needs but the output."""

    id: str
    tags: tuple[str, ...]
    group: str | None
    fields: dict[str, Any]
    """Every field but the output, in the order in which they are sent."""
    battery: Battery
    """Holds every check that may apply, whatever the output."""
    expect: Any
    labels: Any
    min_pass: int | None
    """If it is set, the output is a list of samples."""
    threshold_overrides: tuple[tuple[float | None, float | None, str], ...]
    model: str | None
    judge: Any
    asserted: bool
    secrets: Mapping[str, str]

    def bind(self, output: Any) -> Job:
        """The job for `output`. Raises UsageError if no true verdict could come."""
        cases = [self._case(output, self.id, self.group)] if self.min_pass is None else self._samples(output)
        battery, not_checked = drop_inapplicable(self.battery, tuple(cases[0].state))
        battery, unmet = adapt_to_case(battery, cases)
        battery, labels = self._with_expectations(battery, not_checked, unmet)
        if labels:
            cases = [replace(case, labels=labels) for case in cases]
        jobs = [
            Job(
                case,
                battery,
                not_checked + unmet,
                self.threshold_overrides,
                self.model,
                self.judge,
                asserted=self.asserted,
            )
            for case in cases
        ]
        if self.min_pass is None:
            return jobs[0]
        whole = Case(cases[0].state, "", self.id, self.tags, self.group)
        return Job.of_parts(whole, jobs, "samples", self.min_pass)

    def check_ahead(self) -> bool:
        """Raises UsageError if no output could be bound. Returns whether any check may decide."""
        # Only the app's result can show whether there is a context.
        fields = tuple(dict.fromkeys([*self.fields, "context", "output"]))
        battery, not_checked = drop_inapplicable(self.battery, fields)
        return self._with_expectations(battery, not_checked, ())[0].decides

    def unanswered_case(self) -> Case:
        """The case to store if the app gives no output. It also shows whether the fields can be sent."""
        fields = self.fields if "context" in self.fields else _with_context(self.fields, [])
        return make_case("", fields, self.secrets, id=self.id, tags=self.tags, group=self.group)

    def _case(self, output: Any, case_id: str, group: str | None) -> Case:
        fields = self.fields
        result = replying_to(read_result(output), fields.get("input"))
        # What a row's app retrieved replaces the row's context, whereas a context that is passed beside an
        # output wins. Claims that are judged alone ask nothing about sources.
        is_from_row = isinstance(output, Result)
        wants_context = is_from_row or ("context" not in fields and self.battery.name != _CLAIMS)
        if result.context is not None and wants_context:
            fields = _with_context(fields, result.context)
        self._require_clear(result, tuple(fields))
        return make_case(result, fields, self.secrets, id=case_id, tags=self.tags, group=group)

    def _require_clear(self, result: Result, fields: tuple[str, ...]) -> None:
        """Raises UsageError if a check would pass only because it does not see all of the result."""
        if result.calls is None and exact.checks_calls(self.battery, fields):
            exact.require_visible_calls(result)
        # The default checks are about one reply, whereas any other may be meant for all the turns.
        asks_more = self.battery.checks.keys() - ANSWER.checks.keys()
        if has_replies(result.earlier) and "input" not in fields and asks_more:
            raise UsageError(
                "The result holds earlier turns, and only its last reply would be judged. If you mean that, "
                "pass input=. Pass all its messages to judge the whole conversation, such as "
                'state["messages"] or result.all_messages().'
            )

    def _samples(self, outputs: Any) -> list[Case]:
        if not isinstance(outputs, list | tuple):
            raise UsageError(
                f"With min_pass, the output is a list of samples, not a {type(outputs).__name__}."
            )
        require_min_pass(self.min_pass, len(outputs))
        if is_conversation(list(outputs)) and any(turn["role"] != "assistant" for turn in outputs):
            raise UsageError("With min_pass, the output is a list of samples, not one conversation.")
        samples = [
            replace(self._case(output, f"{self.id}/{number}", self.group or self.id), sample=number)
            for number, output in enumerate(outputs, 1)
        ]
        if any("context" in sample.state for sample in samples):
            # An agent that called no tool this time has found nothing, which must not spare it the check.
            return [_with_empty_context(sample) for sample in samples]
        return samples

    def _with_expectations(
        self, battery: Battery, not_checked: Collection[str], unmet: Collection[str]
    ) -> tuple[Battery, dict[str, Label]]:
        """The battery under `expect`, and the `labels` for its checks."""
        if expected := by_check(self.expect, "expect", battery, not_checked, unmet, Check.expecting):
            battery = battery.with_checks({**battery.checks, **expected})
        labels = by_check(self.labels, "labels", battery, not_checked, unmet, Check.label)
        if self.asserted and not battery.decides:
            raise UsageError(
                f"Nothing in battery {battery.name!r} decides, so the assertion could never fail. "
                "Give a check allow=, at_most= or expect=, or use evaluate."
            )
        return battery, labels


def check_arguments(
    given: Mapping[str, Any], default_id: str, *, asserted: bool = False, marker: Marker = NO_MARKER
) -> Plan:
    """Raises UsageError for an argument that is wrong whatever the output."""
    _require_known_arguments(given)
    require_thresholds(given.get("pass_at"), given.get("fail_at"))
    model = given.get("model")
    if model is not None and (not isinstance(model, str) or given.get("judge") is not None):
        raise UsageError("model= takes a model's name and judge= an object. Pass one of them.")
    if given.get("min_pass") is not None and given.get("labels"):
        raise UsageError("labels describe one output, so they cannot go with min_pass.")

    fields = _fields(given)
    secrets = judge_keys(os.environ)
    group = _name(given, "group")
    tags = marker.tags
    if "tags" in given:
        tags = tuple(dict.fromkeys(tags + as_str_tuple(given["tags"], "tags")))
    return Plan(
        id=name_without_secrets(_name(given, "id") or default_id, secrets),
        tags=tuple(name_without_secrets(tag, secrets) for tag in tags),
        group=group and name_without_secrets(group, secrets),
        fields=fields,
        battery=_battery(given, marker, fields, secrets),
        expect=given.get("expect"),
        labels=given.get("labels"),
        min_pass=given.get("min_pass"),
        threshold_overrides=(
            (marker.pass_at, marker.fail_at, "marker"),
            (given.get("pass_at"), given.get("fail_at"), "call"),
        ),
        model=model,
        judge=given.get("judge"),
        asserted=asserted,
        secrets=secrets,
    )


def make_job(
    output: Any,
    given: Mapping[str, Any],
    default_id: str,
    *,
    asserted: bool = False,
    marker: Marker = NO_MARKER,
) -> Job:
    """Both steps at once, for an output that is at hand."""
    return check_arguments(given, default_id, asserted=asserted, marker=marker).bind(output)


def require_min_pass(min_pass: Any, samples: int) -> None:
    if type(min_pass) is not int or not 1 <= min_pass <= samples:
        raise UsageError(f"min_pass must be from 1 to the number of samples ({samples}), not {min_pass!r}.")


def on_top_of(shared: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """A case's arguments replace the shared ones, but checks, tags and dicts add up, so none is lost."""
    arguments = {**shared, **own}
    for name in shared.keys() & own.keys():
        both = (shared[name], own[name])
        if name in ("holds", "lacks", "tags"):
            arguments[name] = [text for each in both for text in as_str_tuple(each, name)]
        elif name in exact.EXACT_ARGUMENTS:
            arguments[name] = exact.added_up(name, *both)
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
    if "context" in given:
        _require_context(given["context"])
    fields = {name: given[name] for name in ("input", "context", "reference") if given.get(name) is not None}
    if given.get("state") is None:
        return fields
    further = copy_of(given["state"], "state")
    if not isinstance(further, dict):
        raise UsageError(f"state takes a dict of further fields, not a {type(given['state']).__name__}.")
    for name in FIELDS:
        if name in further:
            raise UsageError(f"state holds {name!r}, which is an argument of its own. Pass it as {name}=.")
    return fields | further


def _require_context(context: Any) -> None:
    if context is None:
        raise UsageError(
            "context is None. Pass [] if retrieval found nothing, or leave it out to check no facts."
        )


def _with_context(fields: dict[str, Any], context: Any) -> dict[str, Any]:
    """The fields with this context in its usual place, after the input. A case's key depends on the order."""
    before = {"input": fields["input"]} if "input" in fields else {}
    return before | {"context": None} | fields | {"context": context}


def _with_empty_context(case: Case) -> Case:
    if "context" in case.state:
        return case
    state: dict[str, Any] = {"context": [], **case.state}
    return replace(case, state=state, key=digest(to_json(state)))


def _battery(
    given: Mapping[str, Any], marker: Marker, fields: Collection[str], secrets: Mapping[str, str]
) -> Battery:
    """The battery that was named, or the default one, with each claim and exact check added."""
    battery = marker.battery if given.get("battery") is None else given["battery"]
    if battery is not None and not isinstance(battery, Battery):
        raise UsageError(f"battery takes a Battery, not {battery!r}.")
    if not given.keys().isdisjoint(_OWN_CHECKS) or battery is exact.EXACT:
        battery = _with_own_checks(battery, given, fields, secrets)
    battery = battery or default_battery(given.get("input"))
    return exact.counting_steps(battery) if isinstance(given.get("input"), EarlierTurns) else battery


def _with_own_checks(
    battery: Battery | None, given: Mapping[str, Any], fields: Collection[str], secrets: Mapping[str, str]
) -> Battery:
    # A key is replaced as it is in the case, so that a claim about a leaked key still finds it there.
    claims = {
        f"{argument}: {claim}": claim_check(claim, argument == "holds")
        for argument in ("holds", "lacks")
        for claim in (replace_secrets(each, secrets) for each in as_str_tuple(given.get(argument), argument))
    }
    checks = claims | exact.exact_checks(given, secrets)
    is_alone = battery is None and not any(name in fields for name in FIELDS)
    if not checks and (is_alone or battery is exact.EXACT):
        raise exact.NothingToCheck(
            f"There is nothing to judge, as no claim or check is given in {', '.join(_OWN_CHECKS)}."
        )
    if is_alone:
        return Battery(_CLAIMS if claims else exact.EXACT.name, checks)
    battery = battery or default_battery(given.get("input"))
    if checks and battery.rule:
        raise UsageError(
            f"The rule of battery {battery.name!r} would ignore {one_line(next(iter(checks)), 60)!r}. "
            "Use a second call."
        )
    return battery.extend(checks) if checks else battery


def _name(given: Mapping[str, Any], argument: str) -> str | None:
    value = given.get(argument)
    if value is None:
        return None
    if not isinstance(value, str | int) or not str(value).strip():
        raise UsageError(f"{argument} takes a text or a whole number, not {value!r}.")
    return str(value)
