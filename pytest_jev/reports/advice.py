"""The answer that opens a calibration: whether to trust the judge on each check, and what to do next."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from pytest_jev.calibration.calibrate import Calibration, CheckCalibration
from pytest_jev.calibration.faults import CRUDE_KINDS, ENOUGH_PLANTED, role_of
from pytest_jev.calibration.measure import Measured
from pytest_jev.calibration.metrics import Rate, rate
from pytest_jev.calibration.thresholds import labels_needed
from pytest_jev.core.text import plural
from pytest_jev.judges.traits import traits_of
from pytest_jev.reports.verdict import number
from pytest_jev.store.thresholds import StoredThresholds

Trust = Literal["trust it", "do not trust it", "not known yet"]
Step = Literal["write", "plant", "other judge", "audit"]
"""The things that a user can do next, the most helpful first."""
_WEAK_AUROC = 0.7

NO_LABELS = (
    "There are no labels yet, so the judge cannot be measured. Any of these gives some:",
    "Decide the audit sample, a random part of the last run: pytest-jev review",
    'Say what the true answer is in a test: evaluate(reply, ..., labels={"answered": True})',
    "Add a column of true answers for each check to a file of cases: pytest-jev calibrate CASES",
)


class TrustAdvice(NamedTuple):
    check: str
    trust: Trust
    reason: str
    step: Step | None
    """What would help most. It is None if no command would."""
    doubts_most: bool = False
    """The judge can be trusted only because it leaves most cases to a person."""

    @property
    def line(self) -> str:
        return f"{self.check}: {self.trust}. {self.reason}"


def percent(share: float) -> str:
    is_round = share in (0, 1) or 0.1 <= share <= 0.99
    return f"{share:.0%}" if is_round else f"{share:.1%}"


def out_of(counted: Rate) -> str:
    return f"{counted.hits:,} of {counted.total:,}"


def advise(check: CheckCalibration, calibration: Calibration) -> TrustAdvice:
    risk = calibration.settings.risk
    measured = check.measured
    if measured is not None and not measured.n:
        reason = f"It abstained on all {plural(len(measured.sample.ok), 'labelled case')}."
        return TrustAdvice(check.name, "do not trust it", reason, None)
    if not check.record.check.acceptable:
        return _advice_on_classifying(check, risk)

    step = _step(check, calibration)
    change = _change(check)
    if against := next(_reasons_to_distrust(check, risk), None):
        if _is_blind_after_writing(check, risk):
            step, change = None, "Planted faults would pass at the certified thresholds too."
        step = step if step in ("write", "plant") else "other judge"
        return TrustAdvice(check.name, "do not trust it", _joined(against, change), step)
    if support := _reason_to_trust(check, risk):
        return _advice_on_trusting(check, _joined(support, change), step)
    missing = change or _what_is_missing(check, calibration, step)
    return TrustAdvice(check.name, "not known yet", _joined(_what_is_known(check), missing), step)


def _is_blind_after_writing(check: CheckCalibration, risk: float) -> bool:
    """Whether a first `--write` would certify a judge that still passes a kind of planted fault."""
    pass_at = check.proposed.pass_at if check.proposed and check.stored is None else None
    return pass_at is not None and _worst_planted(check, pass_at)[1].low > risk


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _advice_on_trusting(check: CheckCalibration, reason: str, step: Step | None) -> TrustAdvice:
    """A judge that doubts everything passes no bad case either, so the advice says how much it decides."""
    step = None if step == "audit" else step
    if step == "write" or check.measured is None:
        return TrustAdvice(check.name, "trust it", reason, step)
    left = check.measured.review_share_at(check.thresholds)
    reason = f"{reason} It leaves {percent(left)} of the labelled cases to review."
    if left > 0.5:
        return TrustAdvice(check.name, "trust it", reason, step or "other judge", doubts_most=True)
    return TrustAdvice(check.name, "trust it", reason, step)


def _advice_on_classifying(check: CheckCalibration, risk: float) -> TrustAdvice:
    if check.measured is None:
        return TrustAdvice(check.name, "not known yet", "It only classifies, and no case has a label.", None)
    accuracy = check.measured.accuracy
    reason = f"It gave the right answer for {out_of(accuracy)} labelled cases."
    if accuracy.high < 1 - risk:
        return TrustAdvice(check.name, "do not trust it", reason, None)
    is_proven = accuracy.low >= 1 - risk and check.measured.is_fair
    return TrustAdvice(check.name, "trust it" if is_proven else "not known yet", reason, None)


def _reasons_to_distrust(check: CheckCalibration, risk: float) -> Iterator[str]:
    """What is clearly wrong at today's thresholds, the gravest first."""
    measured = check.measured
    if measured is not None and measured.errors is not None:
        auroc = measured.scores.auroc if measured.scores else None
        wrong_pass, wrong_fail, _ = measured.errors
        if auroc and auroc.high < 0.5:
            yield "It is worse than chance. Are the labels the wrong way round? They answer the check's name."
        if wrong_pass.low > risk:
            yield f"At today's thresholds it passes {out_of(wrong_pass)} unacceptable cases."
        if measured.is_fair and auroc and auroc.high < _WEAK_AUROC:
            yield "It hardly tells good cases from bad: reword the check or try another judge."
        if measured.is_fair and wrong_fail.low > risk:
            yield f"At today's thresholds it fails {out_of(wrong_fail)} acceptable cases."
    kind, missed = _worst_planted(check, check.thresholds.pass_at)
    if missed.low > risk:
        yield f"It passes {out_of(missed)} planted faults of the kind '{kind}'."


def _worst_planted(check: CheckCalibration, pass_at: float) -> tuple[str, Rate]:
    """The kind of planted fault that passes most often at this threshold, and how often."""
    by_kind = check.planted.by_kind() if check.planted else {}
    rates = [(kind, rate([p_ok >= pass_at for p_ok in p])) for kind, p in by_kind.items()]
    return max(rates, key=lambda pair: (pair[1].low, pair[1].hits), default=("", Rate(0, 0)))


def _planted_passing(check: CheckCalibration) -> Rate:
    by_kind = check.planted.by_kind() if check.planted else {}
    return rate([p_ok >= check.thresholds.pass_at for p in by_kind.values() for p_ok in p])


def _reason_to_trust(check: CheckCalibration, risk: float) -> str | None:
    """Why today's thresholds are safe. A stricter one that is not in force yet is no reason."""
    entry = check.proposed
    if entry is not None and entry.pass_at is not None:
        today = check.thresholds
        is_in_force = today.pass_at >= entry.pass_at and today.fail_at <= (entry.fail_at or today.fail_at)
        return _promise(entry) if is_in_force else None
    by_kind = check.planted.by_kind() if check.planted else {}
    errors = check.measured.errors if check.measured else None
    subtle_faults = sum(len(p) for kind, p in by_kind.items() if kind not in CRUDE_KINDS)
    if subtle_faults < ENOUGH_PLANTED or (errors and errors.wrong_pass.hits):
        return None
    if any(sum(p_ok >= check.thresholds.pass_at for p_ok in p) > risk * len(p) for p in by_kind.values()):
        return None
    # A judge that doubts everything passes no fault either, so it must also pass most of the real cases.
    statuses = check.record.statuses
    if 2 * statuses["pass"] <= statuses.total():
        return None
    return f"It missed {out_of(_planted_passing(check))} planted faults. Real ones can be subtler."


def _promise(entry: StoredThresholds) -> str:
    """What an entry with a `pass_at` promises."""
    pass_at = number(entry.pass_at or 0)
    promise = f"With 95% confidence, at most {entry.risk * 100:g}% of unacceptable cases pass at {pass_at}"
    if entry.fail_at is not None:
        promise += f", and as few acceptable ones fail at {number(entry.fail_at)}"
    return f"{promise}."


def _what_is_known(check: CheckCalibration) -> str:
    parts = []
    errors = check.measured.errors if check.measured else None
    if errors and errors.wrong_pass.total:
        parts.append(f"wrongly passes {out_of(errors.wrong_pass)} unacceptable cases")
    if errors and errors.wrong_fail.total:
        parts.append(f"wrongly fails {out_of(errors.wrong_fail)} acceptable cases")
    if check.planted is not None:
        parts.append(f"passes {out_of(_planted_passing(check))} planted faults")
    return f"It {' and '.join(parts)}." if parts else "No case has a label."


def _change(check: CheckCalibration) -> str:
    """What `--write` does to the check's thresholds."""
    old, new = check.stored, check.proposed
    if new == old:
        return ""
    if old is not None and old.tuned is not None:
        return f"The stored pass_at of {number(old.pass_at or 0)} is stale: tuned thresholds no longer apply."
    if old is not None and old.pass_at is not None and (new is None or new.pass_at is None):
        return f"The stored pass_at of {number(old.pass_at)} is no longer supported."
    if new is None:
        return "The stored fail_at is no longer supported."
    if check.measured is None:
        return ""
    thresholds = check.thresholds.under(new.pass_at, new.fail_at, "")
    left = percent(check.measured.review_share_at(thresholds))
    return (
        f"The certified thresholds ({number(thresholds.pass_at)} and {number(thresholds.fail_at)}) leave "
        f"{left} of the labelled cases to review. They apply once they are stored."
    )


def _what_is_missing(check: CheckCalibration, calibration: Calibration, step: Step | None) -> str:
    measured = check.measured
    if step == "plant":
        return "Planted faults would show whether it notices a regression."
    if measured is not None and measured.excluded["picked by the answer"] and not check.record.unlabelled:
        return (
            "Every case needs review, so none certifies. If these are all your cases, the judge is too "
            "unsure: try another. If they were picked by the judge's answer, add the other cases."
        )
    if measured is not None and measured.excluded["picked by the answer"]:
        return (
            "The labels look picked by the judge's answer, as from the review queue, so they certify nothing."
        )
    if check.record.is_second_judge:
        return "It saw only the first judge's doubtful cases, so it cannot be certified."
    if check.planted is not None:
        return ""
    return _missing_labels(measured, calibration.settings.risk)


def _missing_labels(measured: Measured | None, risk: float) -> str:
    certificate = measured.certificate if measured else None
    bad = certificate.passing.missing if certificate else labels_needed(risk)
    good = certificate.failing.missing if certificate else labels_needed(risk)
    counts = [
        f"{count:,} more {kind}" for count, kind in ((bad, "unacceptable"), (good, "acceptable")) if count
    ]
    if not counts:
        return f"No pass_at keeps a {risk * 100:g}% risk."
    return f"To certify it at a {risk * 100:g}% risk, label {' and '.join(counts)} cases."


def _step(check: CheckCalibration, calibration: Calibration) -> Step | None:
    if check.proposed != check.stored:
        return "write"
    if check.record.is_second_judge or not calibration.from_runs:
        return None
    is_certified = check.stored is not None and check.stored.pass_at is not None
    can_plant = role_of(check.record.name, check.record.check) is not None
    # If `plant` has run and found no fault that fits this check, it would find none the next time either.
    has_planted = any(each.planted for each in calibration.checks)
    if can_plant and not is_certified and not has_planted:
        return "plant"
    return "audit" if check.record.audit_left else None


def next_step(calibration: Calibration, advice: list[TrustAdvice], command: str) -> str | None:
    """The one command that helps most. `command` is the `calibrate` command that gave this calibration."""
    step = next((each for each in get_args(Step) if any(given.step == each for given in advice)), None)
    if step == "write":
        return f"{command} --write"
    if step == "plant":
        has_own_judge = any(traits_of(check.record.judge).is_custom for check in calibration.checks)
        return "pytest-jev plant --judge MODULE:NAME" if has_own_judge else "pytest-jev plant"
    if step == "other judge":
        return "try another judge, or reword the check: pytest --jev-model NAME"
    if step == "audit":
        return "pytest-jev review (choose Audit, and finish it)"
    return None
