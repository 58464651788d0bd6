"""From runs, their labels and planted faults to a calibration: each check's figures and thresholds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pytest_jev.calibration.labels import CheckId, CheckRecord, LabelCollector
from pytest_jev.calibration.measure import Measured, measure, sample_for_figures
from pytest_jev.calibration.metrics import Errors
from pytest_jev.calibration.sampling import (
    PassRate,
    admit_audited_rulings,
    audit_rate_of,
    corrected_pass_rate,
    exclude_exported_queue,
)
from pytest_jev.calibration.thresholds import propose
from pytest_jev.config.settings import Settings
from pytest_jev.core.battery import Rule
from pytest_jev.core.errors import JevError
from pytest_jev.core.run import Run, merge
from pytest_jev.core.text import one_line, plural
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import Decision, in_audit
from pytest_jev.store.archive import KEY, ruled_runs
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.planted import PlantedAnswers, PlantedStore
from pytest_jev.store.runs import load_runs, read_run, stored_runs
from pytest_jev.store.thresholds import StoredThresholds, ThresholdStore


@dataclass(frozen=True, kw_only=True)
class CheckCalibration:
    """Everything that is known of one check as one judge answers it."""

    name: str
    """The check's name, with a suffix if another wording or judge has the same one."""
    record: CheckRecord
    measured: Measured | None
    """It is None if the check has no label."""
    planted: PlantedAnswers | None
    stored: StoredThresholds | None
    proposed: StoredThresholds | None
    """What `--write` puts in the place of `stored`."""

    @property
    def thresholds(self) -> Thresholds:
        """Today's thresholds. If calls or markers set several, these are the first."""
        return next(iter(self.record.thresholds), Thresholds())


@dataclass(kw_only=True)
class Calibration:
    settings: Settings
    from_runs: bool
    """It is False for a file of cases, which stands by itself and has no queue or audit sample."""
    checks: list[CheckCalibration] = field(default_factory=list)
    verdict: Errors | None = None
    verdict_is_fair: bool = True
    partly_labelled: int = 0
    """The number of acceptable cases that have no label for some of their checks."""
    pass_rate: PassRate | None = None
    warnings: list[str] = field(default_factory=list)
    """What makes the figures incomplete or doubtful."""
    notes: list[str] = field(default_factory=list)

    def write(self) -> None:
        """Stores each check's proposed thresholds. The entries of other checks and judges stay."""
        changed = [check for check in self.checks if check.proposed != check.stored]
        if changed:
            stored = ThresholdStore(self.settings.store)
            replaced = [check.stored for check in changed]
            others = [entry for entry in stored.entries if entry not in replaced]
            stored.save([*others, *(check.proposed for check in changed if check.proposed)])


def calibrate(
    run: Run,
    settings: Settings,
    *,
    history: bool = True,
    parts: Sequence[Path] = (),
    rule: Rule | None = None,
) -> Calibration:
    """Calibrates the checks of `run`, which is under today's decisions and was read from the files `parts`.

    With `history`, the labels in the other stored runs count too. `rule` is the battery's own, if known.
    """
    parts = parts if len(parts) > 1 else ()
    if parts:
        run = _newest_of(parts, settings.store)
    calibration = Calibration(settings=settings, from_runs=history)
    decisions = {decision.key: decision for decision in Decisions(settings.store).all()}
    texts = LabelledTexts(settings.store)
    if run.from_pytest:
        texts.note(entry.case for entry in run.first_tries() if entry.case.labels)

    labels = LabelCollector(settings, texts, rule)
    audit_rate = audit_rate_of(run, settings.audit_rate, is_newest=True)
    labels.add(run, audit_rate)
    if history:
        for earlier in _earlier_runs(run, parts, decisions, calibration):
            labels.add(earlier, audit_rate_of(earlier, settings.audit_rate, is_newest=False))

    fair_keys: set[str] = set()
    for record in labels.checks.values():
        fair_keys |= admit_audited_rulings(record)
        if exclude_exported_queue(record, settings.thresholds):
            calibration.warnings.append(
                f"{record.name}: the labelled cases pass clearly less often than the unlabelled ones. "
                "If they were picked by the judge's answer, the guarantee does not hold."
            )
        fair_keys.update(key for key, each in record.labelled.items() if not each.excluded)
    calibration.checks = _calibrate_checks(labels.checks, settings)

    for key, observation in labels.verdicts.items():
        if key not in fair_keys and not observation.verdict.blank:
            observation.excluded = "outside the audit"
    if labels.verdicts:
        sample, calibration.verdict_is_fair = sample_for_figures(labels.verdicts.values())
        calibration.verdict = sample.errors()
        calibration.partly_labelled = labels.partly_labelled
    if any(observation.verdict.rulings for observation in labels.verdicts.values()):
        calibration.pass_rate = corrected_pass_rate(run, audit_rate)
    calibration.warnings += _warnings(run, labels)
    calibration.notes += _notes(run, labels, calibration)
    return calibration


def _calibrate_checks(checks: Mapping[CheckId, CheckRecord], settings: Settings) -> list[CheckCalibration]:
    stored = ThresholdStore(settings.store)
    planted = PlantedStore(settings.store)
    found = []
    names = _distinct_names(checks)
    for check_id, record in checks.items():
        measured = measure(record, settings) if record.labelled else None
        old = proposed = None
        if record.check.acceptable and not check_id.is_second_judge:
            old = stored.find(record.check, record.judge)
            certificate = measured.certificate if measured else None
            proposed = propose(record, certificate, old, settings)
        found.append(
            CheckCalibration(
                name=names[check_id],
                record=record,
                measured=measured,
                planted=planted.find(record.check, record.judge),
                stored=old,
                proposed=proposed,
            )
        )
    return found


def _distinct_names(checks: Mapping[CheckId, CheckRecord]) -> dict[CheckId, str]:
    """The plain name goes to the first judge on the check as it is defined, and the others get a suffix."""

    def rank(check_id: CheckId) -> tuple[bool, bool, bool, int]:
        record = checks[check_id]
        count = len(record.labelled)
        return not count, check_id.is_second_judge, record.check.from_expect, -count

    taken: dict[str, CheckId] = {}
    for check_id in sorted(checks, key=rank):
        record = checks[check_id]
        name = record.name
        if name in taken:
            name = f"{name} ({', '.join(_differences(record, checks[taken[name]]))})"
        while name in taken:
            name += "'"
        taken[name] = check_id
    return {check_id: name for name, check_id in taken.items()}


def _differences(record: CheckRecord, namesake: CheckRecord) -> Iterator[str]:
    if record.check.wording != namesake.check.wording:
        yield f"battery {record.battery}"
    elif record.check.fingerprint != namesake.check.fingerprint:
        yield f"expecting {' or '.join(map(str, record.check.acceptable)) or 'nothing'}"
    if record.is_second_judge:
        yield f"second judge {record.judge.name}"
    elif record.judge != namesake.judge:
        yield f"by {record.judge.name}"


def _warnings(run: Run, labels: LabelCollector) -> Iterator[str]:
    missing = sum(entry.verdict is None for entry in run.entries)
    if missing:
        yield f"{missing:,} of {plural(len(run.entries), 'case')} got no verdict, and are left out."
    if run.stopped:
        yield f"The run stopped early: {run.stopped}."
    if labels.changed:
        yield (
            f"The text of {plural(len(labels.changed), 'case')} has changed since labels= were written "
            f"({one_line(', '.join(sorted(labels.changed)), 160)}). Read them again, correct the "
            "labels, run pytest and then: pytest-jev calibrate --renew-labels"
        )
    unnamed = sorted({key[:12] for record in labels.checks.values() for key in record.unnamed})
    if unnamed:
        yield (
            f"The audit sample has {plural(len(unnamed), 'failure')} with no check named. "
            "Those certify nothing, and may hold pass_at up. Name the check: "
            f"pytest-jev decide KEY fail --check NAME (keys: {one_line(', '.join(unnamed), 140)})"
        )


def _notes(run: Run, labels: LabelCollector, calibration: Calibration) -> Iterator[str]:
    first_judges = [each for each in labels.checks.values() if not each.is_second_judge]
    audit_left = {key for record in first_judges for key in record.audit_left}
    if audit_left and calibration.from_runs:
        yield f"The audit sample has {plural(len(audit_left), 'case')} left to decide: pytest-jev review"
    if labels.overruled:
        yield f"A decision contradicts {plural(len(labels.overruled), 'label')}, and is used in its place."
    blank = sum(verdict.blank for _, verdict in run.outputs() if verdict.case.labels)
    if blank:
        yield f"{plural(blank, 'labelled case')} had a blank output, which fails unasked and has no p_ok."
    measured = [check.record for check in calibration.checks if check.measured]
    has_rule = any(verdict.by_rule and not verdict.blank for _, verdict in run.outputs())
    if measured and has_rule and calibration.verdict is None:
        yield "The battery's rule gives the verdict, so only decisions can say whether it is right."
    for name in sorted({each.judge.name for each in measured if each.judge.version is None}):
        yield f"{name} names no version, so nothing will show when its thresholds go stale."


def _newest_of(parts: Sequence[Path], store: Path) -> Run:
    """Several runs as one, with the newest result for each id.

    A gate takes each id's worst result. That is a choice by the judge's answer, and would bias the figures.
    """
    runs = sorted((load_runs(store, [path]) for path in parts), key=lambda run: run.started)
    in_newer_runs: set[tuple[str, str]] = set()
    for run in reversed(runs):
        run.entries = [entry for entry in run.entries if (entry.test, entry.case.id) not in in_newer_runs]
        in_newer_runs.update((entry.test, entry.case.id) for entry in run.entries)
    return merge(runs)


def _earlier_runs(
    run: Run, parts: Sequence[Path], decisions: Mapping[str, Decision], calibration: Calibration
) -> Iterator[Run]:
    """The other stored runs, the newest first, without the cases that can add nothing.

    They include the `parts` that `run` was merged from, since the merge kept only one case of each id.
    """
    settings = calibration.settings
    rates = [ruling.audit_rate for decision in decisions.values() for ruling in decision.rulings]
    audit_rate = max(settings.audit_rate, *rates) if rates else 0.0
    labelled = {entry.case.key for entry in run.entries if entry.case.labels}

    def is_wanted(line: str) -> bool:
        """Looks at the line's text, which is far quicker than decoding it."""
        if not line.startswith('{"kind":"case"'):
            return True
        keys = KEY.findall(line)
        if any(key in decisions or in_audit(key, audit_rate) for key in keys):
            return True
        return '"labels":{"' in line and not labelled.issuperset(keys)

    seen = set() if parts else {run.started}
    for path in reversed([*ruled_runs(settings.store), *stored_runs(settings.store), *parts]):
        try:
            started = read_run(path, header_only=True).started
            if started not in seen:
                seen.add(started)
                yield read_run(path, wanted=is_wanted).with_decisions(decisions.get)
        except JevError as error:
            calibration.warnings.append(f"{error} Its labels are not counted.")
