"""The labelled answers in some runs, kept apart for each judge and each meaning of a check."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pytest_jev.calibration.audit import Member, audit_rate, fair_keys
from pytest_jev.calibration.truth import Truth, judged, rejected, truths_of, whole
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.battery import Rule
from pytest_jev.core.case import Case, Label
from pytest_jev.core.checks import Check
from pytest_jev.core.decision import in_audit
from pytest_jev.core.run import Run
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import CheckResult, CheckStatus, Verdict
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.thresholds import Calibrations, judge_name

Flaw = Literal[
    "outside the audit", "unfinished audit", "changed text", "picked by the answer", "second judge"
]
"""Why a label is no part of a fair sample, and so certifies nothing."""

_OWN_THRESHOLDS = ("call", "marker", "check")


@dataclass(slots=True)
class Observation:
    verdict: Verdict
    result: CheckResult | None
    """The judge's own answer. None where the verdict as a whole is observed."""
    status: CheckStatus
    """At today's thresholds, and before any decision."""
    ok: bool | None
    label: Label | None = None
    flaw: Flaw | None = None
    by_ruling: bool = False

    @property
    def case(self) -> Case:
        return self.verdict.case


class Identity(NamedTuple):
    judge: tuple[str, str]
    fingerprint: str
    second: bool


@dataclass
class Evidence:
    """On one check as one judge answers it."""

    name: str
    battery: str
    check: Check
    judge: JudgeId
    second: bool
    """The judge saw only the cases that another was in doubt about."""
    thresholds: dict[Thresholds, None] = field(default_factory=dict)
    labelled: dict[str, Observation] = field(default_factory=dict)
    unlabelled: list[tuple[Verdict, CheckResult]] = field(default_factory=list)
    """In the newest run."""
    unnamed: dict[str, tuple[Verdict, CheckResult]] = field(default_factory=dict)
    """Sampled cases that a person failed without naming a check."""
    samples: dict[int, dict[str, Member]] = field(default_factory=dict)

    @property
    def waiting(self) -> set[str]:
        """The cases of the newest run's audit sample that nobody has ruled on."""
        return {key for key, member in self.samples.get(0, {}).items() if not member.ruled}


class RunBuilder:
    """Takes runs from the newest, which says what is measured, to the oldest."""

    def __init__(self, settings: Settings, texts: LabelledTexts, rule: Rule | None = None) -> None:
        self.checks: dict[Identity, Evidence] = {}
        self.verdicts: dict[str, Observation] = {}
        self.partly = self.runs = 0
        self.overruled: set[tuple[str, str]] = set()
        """The labels, by key and check, that a decision contradicts."""
        self.changed: set[str] = set()
        """The ids whose `labels=` were written for another text."""
        self.audit_rate = settings.audit_rate
        self._settings, self._texts, self._rule = settings, texts, rule
        self._configured, self._calibrations = settings.thresholds, Calibrations(settings.store)
        self._places: dict[object, tuple[Evidence, Thresholds]] = {}
        self._superseded: set[str | tuple[str, str]] = set()

    def add(self, run: Run) -> None:
        verdicts = [verdict for _, verdict in run.outputs()]
        entire = not (self.runs or run.partial or run.stopped)
        rate = audit_rate(verdicts, self._settings.audit_rate, entire=entire)
        self.audit_rate = self.audit_rate if self.runs else rate
        in_tests = run.source == "pytest"

        def name_of(case: Case) -> str | tuple[str, str]:
            # A test's label is for whatever its id holds now. A file's is for the text beside it.
            return case.id if in_tests else (case.id, case.key)

        for verdict in verdicts:
            case = verdict.case
            labels = {} if name_of(case) in self._superseded else case.labels
            self._observe(verdict, labels, self._texts.changed(case) if labels and in_tests else (), rate)
        self._superseded.update(name_of(verdict.case) for verdict in verdicts)
        self.runs += 1

    def settle_audits(self) -> set[str]:
        """Marks the rulings that are a fair sample, and returns their keys."""
        everywhere: set[str] = set()
        for evidence in self.checks.values():
            fair = set() if evidence.second else fair_keys(list(evidence.samples.values()))
            everywhere |= fair
            sampled = {key for sample in evidence.samples.values() for key in sample}
            for key, observation in evidence.labelled.items():
                if observation.flaw == "outside the audit" and key in sampled:
                    observation.flaw = None if key in fair else "unfinished audit"
        return everywhere

    def _observe(
        self, verdict: Verdict, labels: Mapping[str, Label], changed: Collection[str], rate: float
    ) -> None:
        key, truths = verdict.case.key, truths_of(verdict, labels)
        sampled, statuses, known = in_audit(key, rate), {}, True
        for name, result in verdict.checks.items():
            statuses[name], truth = result.judge_status, truths.get(name)
            flaw: Flaw | None = None
            if name not in labels or name in changed:
                flaw = "outside the audit" if result.ruling else "changed text"
            for own in (result.first, result) if result.first else (result,):
                if (place := self._place(verdict, name, own)) is None:
                    known = known and own.judge is None
                    continue
                evidence, today = place
                statuses[name] = own.judge_status if own.p_ok is None else today.status(own.p_ok)
                # Whoever wrote a label chose that case, so it says nothing about how far the audit has come.
                if sampled and (flaw or result.ruling or verdict.rejection):
                    self._sample(evidence, verdict, own, result, None if flaw == "changed text" else truth)
                if truth is not None:
                    self._keep(evidence, Observation(verdict, own, statuses[name], *truth, flaw, bool(flaw)))
                elif not self.runs:
                    evidence.unlabelled.append((verdict, own))
            if result.ruling and truth and name in labels and truth.label != labels[name]:
                self.overruled.add((key, name))
        if known and key not in self.verdicts and (found := whole(verdict, truths, statuses, self._rule)):
            status = judged(verdict, statuses.values()) if found.partly else found.status
            # It leaves the queue, but a fail on a check that has no label is not known to be wrong.
            excused = status == "fail" and found.status != "fail"
            self.verdicts[key] = Observation(verdict, None, "pass" if excused else status, found.ok)
            self.partly += found.partly

    def _keep(self, evidence: Evidence, observation: Observation) -> None:
        """The same text counts once, with its newest label unless an older one is sounder."""
        case = observation.verdict.case
        if (kept := evidence.labelled.get(case.key)) is None or (kept.flaw and not observation.flaw):
            evidence.labelled[case.key] = observation
            if observation.flaw == "changed text":
                self.changed.add(case.id)
            if evidence.second:
                observation.flaw = "second judge"

    def _sample(
        self, evidence: Evidence, verdict: Verdict, own: CheckResult, final: CheckResult, truth: Truth | None
    ) -> None:
        queued = judged(verdict) == "review"
        # The queue of the day may have been the one of these thresholds, or the one before a calibration.
        kind = (queued, own.judge_status, None if own.p_ok is None else self._configured.status(own.p_ok))
        ruling = final.ruling or verdict.rejection
        ruled = bool(truth or ruling) or rejected(verdict)
        member = Member(kind, queued, ruled, ruling is not None and ruling.chosen == "audit")
        evidence.samples.setdefault(self.runs, {})[verdict.case.key] = member
        if verdict.rejection is not None and truth is None:
            evidence.unnamed[verdict.case.key] = verdict, own

    def _place(self, verdict: Verdict, name: str, result: CheckResult) -> tuple[Evidence, Thresholds] | None:
        """Where an answer belongs, and its thresholds today. None if the newest run has no such answers."""
        judge, second, stored = result.judge, result.first is not None, result.thresholds
        known_as = (judge, result.check.fingerprint, second, stored)
        if judge is None or known_as in self._places:
            return self._places.get(known_as)
        identity = Identity(judge_name(judge), result.check.fingerprint, second)
        if identity not in self.checks and self.runs:
            return None
        evidence = self.checks.setdefault(
            identity, Evidence(name, verdict.battery, result.check, judge, second)
        )
        other = result.first.judge.model if result.first and result.first.judge else self._settings.escalate
        today = self._calibrations.thresholds(
            verdict.battery, name, result.check, judge, self._configured, other
        )
        # Thresholds from the run's own command line are in no configuration.
        if stored.source in _OWN_THRESHOLDS or (stored.source, today.source) == ("configuration", "default"):
            today = stored
        if not self.runs and result.check.acceptable:
            evidence.thresholds[today] = None
        return self._places.setdefault(known_as, (evidence, today))
