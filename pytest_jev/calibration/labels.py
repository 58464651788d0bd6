"""What people said about cases, beside what the judge said, gathered by check from one or more runs."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import CODE, Answer, JudgeId, outcomes
from pytest_jev.core.battery import Rule
from pytest_jev.core.case import Case, Label
from pytest_jev.core.checks import Check
from pytest_jev.core.run import Run
from pytest_jev.core.thresholds import Status, Thresholds
from pytest_jev.core.verdict import CheckResult, CheckStatus, Ruling, Verdict, in_audit, worst
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.thresholds import SET_IN_CODE, ThresholdStore, judge_name

ExclusionReason = Literal[
    "outside the audit", "unfinished audit", "changed text", "picked by the answer", "second judge"
]
"""Why a label is no part of a fair sample, and so certifies nothing."""


class CheckLabel(NamedTuple):
    """What is true of one check for one case."""

    ok: bool | None
    """Whether the true answer is acceptable. It is None for a check that names nothing acceptable."""
    label: Label | None
    """The true answer. It is None if a ruling said only whether the answer is acceptable."""


class CaseLabel(NamedTuple):
    """Whether a case as a whole is acceptable, and the judge's status for it."""

    ok: bool
    status: Status
    partly: bool = False
    """Some checks have no label, so `status` leaves them out."""


def check_labels(verdict: Verdict, labels: Mapping[str, Label]) -> dict[str, CheckLabel]:
    """What is known of each check, from the verdict's rulings and the `labels` of a test or a file."""
    found = {}
    for name, result in verdict.checks.items():
        known = _check_label(result, labels.get(name))
        if known is not None:
            found[name] = known
    return found


def _check_label(result: CheckResult, label: Label | None) -> CheckLabel | None:
    """A ruling wins over `label`, since whoever ruled saw this very text."""
    ruling = result.ruling
    acceptable = result.check.acceptable
    if ruling is not None and ruling.label is not None:
        label = ruling.label
    elif ruling is not None and acceptable:
        passed = ruling.status == "pass"
        if label is None or (label in acceptable) != passed:
            return CheckLabel(passed, None)
    if label is None:
        return None
    return CheckLabel(label in acceptable if acceptable else None, label)


def judge_status(verdict: Verdict, statuses: Iterable[CheckStatus] | None = None) -> Status:
    """A case's status before any ruling. `statuses` stand in for those of its checks."""
    if verdict.by_rule is not None:
        return verdict.by_rule
    if statuses is None:
        statuses = (result.judge_status for result in verdict.checks.values())
    return worst(statuses)


def case_label(
    verdict: Verdict,
    labels: Mapping[str, CheckLabel],
    statuses: Mapping[str, CheckStatus],
    rule: Rule | None = None,
) -> CaseLabel | None:
    """Whether the case is acceptable, or None if nobody has said. `statuses` are the judge's, by check."""
    status = judge_status(verdict, statuses.values())
    if verdict.is_ruled_bad:
        return CaseLabel(False, status)
    if verdict.by_rule is not None and not verdict.blank:
        if all(result.ruling for result in verdict.checks.values()):
            return CaseLabel(True, status)
        right = _rule_on_labels(verdict, labels, rule) if rule else None
        return CaseLabel(right == "pass", status) if right in ("pass", "fail") else None
    acceptable = {name: each.ok for name, each in labels.items() if each.ok is not None}
    if not acceptable:
        return None
    if not all(acceptable.values()):
        return CaseLabel(False, status)
    if all(name in acceptable or statuses[name] == "reported" for name in statuses):
        return CaseLabel(True, status)
    return CaseLabel(True, worst(statuses[name] for name in acceptable), partly=True)


def _rule_on_labels(verdict: Verdict, labels: Mapping[str, CheckLabel], rule: Rule) -> Status | None:
    """What a battery's rule would say if the judge gave each label for certain."""
    certain = {}
    for name, result in verdict.checks.items():
        if name not in labels or labels[name].label is None:
            return None
        pairs = zip(outcomes(result.check.question), result.check.options, strict=True)
        answer = Answer({outcome: float(option == labels[name].label) for outcome, option in pairs})
        certain[name] = replace(result, raw_answer=answer, ruling=None)
    try:
        return rule(certain)
    except Exception:  # The rule was written for a judge's answers, and may not cope with certain ones.
        return None


@dataclass(slots=True)
class Observation:
    """A labelled answer to one check or, with no `result`, a labelled verdict."""

    verdict: Verdict
    result: CheckResult | None
    status: CheckStatus
    """The judge's status at today's thresholds, before any ruling."""
    ok: bool | None
    label: Label | None = None
    excluded: ExclusionReason | None = None
    from_ruling: bool = False

    @property
    def case(self) -> Case:
        return self.verdict.case

    @property
    def p_ok(self) -> float | None:
        return self.result.p_ok if self.result else None


class AuditCase(NamedTuple):
    """A case of one run's audit sample."""

    appearance: tuple[object, ...]
    """The judge's statuses for the case. If a person picked cases by the judge's answer, it was by these."""
    in_queue: bool
    is_ruled: bool
    ruled_in_audit: bool


class CheckId(NamedTuple):
    """One meaning of a check as one judge answers it. Labels are never pooled across these."""

    judge: tuple[str, str]
    fingerprint: str
    is_second_judge: bool


@dataclass
class CheckRecord:
    """All that the runs hold on one `CheckId`. The runs are numbered from 0, the newest first."""

    name: str
    battery: str
    check: Check
    judge: JudgeId
    is_second_judge: bool
    """The judge saw only the cases that another was in doubt about."""
    thresholds: dict[Thresholds, None] = field(default_factory=dict)
    """Today's thresholds, as an ordered set: a call or a marker may have its own."""
    statuses: Counter[CheckStatus] = field(default_factory=Counter)
    """How the newest run's answers come out at those thresholds."""
    labelled: dict[str, Observation] = field(default_factory=dict)
    """By the case's key."""
    unlabelled: list[CheckResult] = field(default_factory=list)
    """The newest run's answers that have no label."""
    unnamed: dict[str, tuple[Verdict, CheckResult]] = field(default_factory=dict)
    """The cases of the audit samples that a person failed without naming a check."""
    audits: dict[int, dict[str, AuditCase]] = field(default_factory=dict)
    """Each run's audit sample."""

    @property
    def audit_left(self) -> set[str]:
        """The keys in the newest run's audit sample that nobody has ruled on."""
        return {key for key, case in self.audits.get(0, {}).items() if not case.is_ruled}


class LabelCollector:
    """Takes runs from the newest to the oldest. The newest says which checks and judges are measured."""

    def __init__(self, settings: Settings, texts: LabelledTexts, rule: Rule | None = None) -> None:
        self.checks: dict[CheckId, CheckRecord] = {}
        self.verdicts: dict[str, Observation] = {}
        self.partly_labelled = 0
        self.overruled: set[tuple[str, str]] = set()
        """The labels, by key and check, that a ruling contradicts."""
        self.changed: set[str] = set()
        """The ids whose `labels=` were written for another text."""
        self._settings = settings
        self._configured = settings.thresholds
        self._calibrations = ThresholdStore(settings.store)
        self._texts = texts
        self._rule = rule
        self._run_number = 0
        self._found: dict[object, tuple[CheckRecord, Thresholds]] = {}
        self._in_newer_runs: set[object] = set()

    def add(self, run: Run, audit_rate: float) -> None:
        in_tests = run.from_pytest
        seen: set[object] = set()
        for _, verdict in run.outputs():
            case = verdict.case
            # A test's label describes whatever its id holds now. A file's describes the text beside it.
            owner = case.id if in_tests else (case.id, case.key)
            seen.add(owner)
            labels = {} if owner in self._in_newer_runs else case.labels
            changed = self._texts.changed(case) if labels and in_tests else ()
            self._add_verdict(verdict, labels, changed, in_audit(case.key, audit_rate))
        self._in_newer_runs |= seen
        self._run_number += 1

    def _add_verdict(
        self,
        verdict: Verdict,
        labels: Mapping[str, Label],
        changed: Collection[str],
        audited: bool,
    ) -> None:
        key = verdict.case.key
        known = check_labels(verdict, labels)
        ruled_bad = verdict.is_ruled_bad
        statuses: dict[str, CheckStatus] = {}
        by_todays_judges = True
        for name, result in verdict.checks.items():
            statuses[name] = result.judge_status
            label = known.get(name)
            excluded: ExclusionReason | None = None
            if name not in labels or name in changed:
                excluded = "outside the audit" if result.ruling else "changed text"
            for answer in (result.first, result) if result.first else (result,):
                found = self._find_record(verdict, name, answer)
                if found is None:
                    by_todays_judges = by_todays_judges and answer.judge in (None, CODE)
                    continue
                record, thresholds = found
                statuses[name] = (
                    answer.judge_status if answer.p_ok is None else thresholds.status(answer.p_ok)
                )
                # A case with `labels=` was picked by the test's author, so the audit sample leaves it out.
                if audited and (excluded or result.ruling or verdict.rejection):
                    self._add_to_audit(record, verdict, answer, result.ruling, ruled_bad)
                if self._run_number == 0:
                    record.statuses[statuses[name]] += 1
                if label is not None:
                    observed = Observation(verdict, answer, statuses[name], label.ok, label.label, excluded)
                    observed.from_ruling = excluded == "outside the audit"
                    self._add_observation(record, observed)
                elif self._run_number == 0:
                    record.unlabelled.append(answer)
            if result.ruling and label and name in labels and label.label != labels[name]:
                self.overruled.add((key, name))
        if by_todays_judges and key not in self.verdicts:
            self._add_whole_case(verdict, known, statuses)

    def _add_whole_case(
        self, verdict: Verdict, labels: Mapping[str, CheckLabel], statuses: Mapping[str, CheckStatus]
    ) -> None:
        label = case_label(verdict, labels, statuses, self._rule)
        if label is None:
            return
        status = judge_status(verdict, statuses.values())
        if status == "fail" and label.status != "fail":
            # The case needs no review, but a fail on a check that has no label is not known to be wrong.
            status = "pass"
        self.verdicts[verdict.case.key] = Observation(verdict, None, status, label.ok)
        self.partly_labelled += label.partly

    def _add_observation(self, record: CheckRecord, observation: Observation) -> None:
        """The same text counts once, with its newest label unless only an older one can certify."""
        case = observation.case
        newer = record.labelled.get(case.key)
        if newer is not None and (observation.excluded or not newer.excluded):
            return
        record.labelled[case.key] = observation
        if observation.excluded == "changed text":
            self.changed.add(case.id)
        if record.is_second_judge:
            observation.excluded = "second judge"

    def _add_to_audit(
        self,
        record: CheckRecord,
        verdict: Verdict,
        answer: CheckResult,
        ruling: Ruling | None,
        ruled_bad: bool,
    ) -> None:
        in_queue = judge_status(verdict) == "review"
        # The person may have seen the queue at the run's thresholds, or at those before a calibration.
        uncalibrated = None if answer.p_ok is None else self._configured.status(answer.p_ok)
        covering = ruling or verdict.rejection
        record.audits.setdefault(self._run_number, {})[verdict.case.key] = AuditCase(
            appearance=(in_queue, answer.judge_status, uncalibrated),
            in_queue=in_queue,
            is_ruled=covering is not None or ruled_bad,
            ruled_in_audit=covering is not None and covering.chosen == "audit",
        )
        if verdict.rejection is not None and ruling is None and record.name not in verdict.case.labels:
            record.unnamed[verdict.case.key] = verdict, answer

    def _find_record(
        self, verdict: Verdict, name: str, answer: CheckResult
    ) -> tuple[CheckRecord, Thresholds] | None:
        """Where an answer belongs, and its thresholds today. It is None if no longer measured."""
        judge = answer.judge
        is_second = answer.first is not None
        cache_key = (judge, answer.check.fingerprint, is_second, answer.thresholds)
        if judge is None or judge == CODE or cache_key in self._found:
            return self._found.get(cache_key)
        check_id = CheckId(judge_name(judge), answer.check.fingerprint, is_second)
        if check_id not in self.checks:
            if self._run_number > 0:
                return None
            self.checks[check_id] = CheckRecord(name, verdict.battery, answer.check, judge, is_second)
        record = self.checks[check_id]
        first_judge = answer.first.judge if answer.first else None
        other_model = first_judge.model if first_judge else self._settings.escalate
        today = self._calibrations.thresholds(
            verdict.battery, name, answer.check, judge, self._configured, other_model
        )
        from_command_line = answer.thresholds.source == "configuration" and today.source == "default"
        if answer.thresholds.source in SET_IN_CODE or from_command_line:
            today = answer.thresholds
        if self._run_number == 0 and answer.check.acceptable:
            record.thresholds[today] = None
        self._found[cache_key] = record, today
        return record, today
