"""What people said about a verdict, and what the judge alone made of it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from pytest_jev.core.answers import Answer, outcomes
from pytest_jev.core.battery import Rule
from pytest_jev.core.case import Label
from pytest_jev.core.decision import Ruling
from pytest_jev.core.thresholds import Status
from pytest_jev.core.verdict import CheckResult, CheckStatus, Verdict, worst


class Truth(NamedTuple):
    ok: bool | None
    """None for a check that names nothing acceptable."""
    label: Label | None
    """None if a ruling said only whether the answer is acceptable."""


class Whole(NamedTuple):
    """Whether a case is acceptable, and the judge's status for it."""

    ok: bool
    status: Status
    partly: bool = False
    """Some checks have no label, so `status` leaves them out."""


def truth_of(result: CheckResult, label: Label | None) -> Truth | None:
    """A ruling wins over `label`, since whoever ruled saw this very text."""
    ruling, acceptable = result.ruling, result.check.acceptable
    if ruling is not None:
        if ruling.label is not None:
            label = ruling.label
        elif acceptable and (label is None or (label in acceptable) != (ruling.status == "pass")):
            return Truth(ruling.status == "pass", None)
    return None if label is None else Truth(label in acceptable if acceptable else None, label)


def truths_of(verdict: Verdict, labels: Mapping[str, Label]) -> dict[str, Truth]:
    return {name: t for name, result in verdict.checks.items() if (t := truth_of(result, labels.get(name)))}


def judged(verdict: Verdict, statuses: Iterable[CheckStatus] | None = None) -> Status:
    """The status before any decision."""
    if verdict.by_rule is not None:
        return verdict.by_rule
    return worst(
        (result.judge_status for result in verdict.checks.values()) if statuses is None else statuses
    )


def rulings(verdict: Verdict) -> list[Ruling]:
    found = [result.ruling for result in verdict.checks.values() if result.ruling]
    return [*found, verdict.rejection] if verdict.rejection else found


def rejected(verdict: Verdict) -> bool:
    """Whether a person failed the case."""
    return bool(found := rulings(verdict)) and any(ruling.status == "fail" for ruling in found)


def whole(
    verdict: Verdict,
    truths: Mapping[str, Truth],
    statuses: Mapping[str, CheckStatus],
    rule: Rule | None = None,
) -> Whole | None:
    """None if nobody has said. `statuses` are the judge's own, by check."""
    status = judged(verdict, statuses.values())
    if rejected(verdict):
        return Whole(False, status)
    if verdict.by_rule is not None and not verdict.blank:
        if all(result.ruling for result in verdict.checks.values()):
            return Whole(True, status)
        right = None if rule is None else _by_rule(verdict, truths, rule)
        return Whole(right == "pass", status) if right in ("pass", "fail") else None
    said = {name: truth.ok for name, truth in truths.items() if truth.ok is not None}
    if not said:
        return None
    if not all(said.values()):
        return Whole(False, status)
    if len(said) == len(statuses) or all(name in said or statuses[name] == "reported" for name in statuses):
        return Whole(True, status)
    return Whole(True, worst(statuses[name] for name in said), partly=True)


def _by_rule(verdict: Verdict, truths: Mapping[str, Truth], rule: Rule) -> Status | None:
    """What the rule says if the judge gives each label for certain."""
    certain = {}
    for name, result in verdict.checks.items():
        if name not in truths or truths[name].label is None:
            return None
        pairs = zip(outcomes(result.check.question), result.check.options, strict=True)
        given = Answer({outcome: float(option == truths[name].label) for outcome, option in pairs})
        certain[name] = replace(result, raw_answer=given, ruling=None)
    try:
        return rule(certain)
    except Exception:  # It was written for a judge's answers, and may not bear certain ones.
        return None
