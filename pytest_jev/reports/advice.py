"""The answer that opens a calibration: whether to trust the judge on each check, and what to do next."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from pytest_jev.calibration.calibrate import Calibration, CheckCalibration
from pytest_jev.calibration.faults import ENOUGH_PLANTED, role_of
from pytest_jev.calibration.hint import ENOUGH_PASSED
from pytest_jev.calibration.measure import Measured
from pytest_jev.calibration.metrics import Rate, rate
from pytest_jev.calibration.thresholds import has_enough_faults, labels_needed
from pytest_jev.core.text import one_line, plural
from pytest_jev.reports.verdict import number
from pytest_jev.store.thresholds import SET_IN_CODE, Calibrated

Trust = Literal["trust it", "do not trust it", "not known yet"]
Step = Literal["write", "plant", "queue", "other judge", "audit"]
"""The things that a user can do next, the most helpful first."""
_WEAK_AUROC = 0.7

NO_LABELS = (
    "There are no labels yet, so the judge cannot be measured. Any of these gives some:",
    "Decide the audit sample, a random part of the last run: pytest-jev review",
    'Say what the true answer is in a test: evaluate(reply, ..., labels={"answered": True})',
    "Add a column of true answers for each check to a file of cases: pytest-jev calibrate CASES",
)


class Advice(NamedTuple):
    check: str
    trust: Trust
    reason: str
    step: Step | None
    """What would help most. It is None if no command would."""

    @property
    def line(self) -> str:
        return f"{self.check}: {self.trust}. {self.reason}"


def percent(share: float) -> str:
    is_round = share in (0, 1) or 0.1 <= share <= 0.99
    return f"{share:.0%}" if is_round else f"{share:.1%}"


def out_of(counted: Rate) -> str:
    return f"{counted.hits:,} of {counted.total:,}"


def advise(check: CheckCalibration, calibration: Calibration) -> Advice:
    risk = calibration.settings.risk
    measured = check.measured
    if measured is not None and not measured.n:
        reason = f"It abstained on all {plural(len(measured.sample.ok), 'labelled case')}."
        return Advice(check.name, "do not trust it", reason, None)
    if not check.evidence.check.acceptable:
        return _advice_on_classifying(check, risk)

    trust: Trust
    step = _step(check, calibration)
    against = next(_reasons_to_distrust(check, risk), None)
    support = _reason_to_trust(check, risk)
    if against is not None:
        trust = "do not trust it"
        sentences = [against]
        step = step if step in ("write", "plant") else "other judge"
    elif support is not None:
        trust = "trust it"
        sentences = [support]
        step = None if step == "audit" else step
    else:
        trust = "not known yet"
        sentences = [_what_is_known(check)]
    if check.proposed != check.stored:
        sentences.append(_change(check))
    elif check.stored is None or check.stored.pass_at is None:
        obstacle = _why_the_queue_stays(check, calibration)
        if obstacle is None and trust == "not known yet":
            obstacle = _what_is_missing(check, calibration, step)
        sentences.append(obstacle or "")
    return Advice(check.name, trust, " ".join(filter(None, sentences)), step)


def _advice_on_classifying(check: CheckCalibration, risk: float) -> Advice:
    if check.measured is None:
        return Advice(check.name, "not known yet", "It only classifies, and no case has a label.", None)
    accuracy = check.measured.accuracy
    reason = f"It gave the right answer for {out_of(accuracy)} labelled cases."
    if accuracy.high < 1 - risk:
        return Advice(check.name, "do not trust it", reason, None)
    is_proven = accuracy.low >= 1 - risk and check.measured.is_fair
    return Advice(check.name, "trust it" if is_proven else "not known yet", reason, None)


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
    kind, missed = _worst_planted(check)
    if missed.low > risk:
        yield f"It passes {out_of(missed)} planted faults of the kind '{kind}'."


def _worst_planted(check: CheckCalibration) -> tuple[str, Rate]:
    """The kind of planted fault that passes most often at today's thresholds, and how often."""
    by_kind = check.planted.by_kind() if check.planted else {}
    rates = [(kind, rate([p_ok >= check.thresholds.pass_at for p_ok in p])) for kind, p in by_kind.items()]
    return max(rates, key=lambda pair: (pair[1].low, pair[1].hits), default=("", Rate(0, 0)))


def _planted_passing(check: CheckCalibration) -> Rate:
    by_kind = check.planted.by_kind() if check.planted else {}
    return rate([p_ok >= check.thresholds.pass_at for p in by_kind.values() for p_ok in p])


def _reason_to_trust(check: CheckCalibration, risk: float) -> str | None:
    entry = check.proposed
    in_code = check.thresholds.source in SET_IN_CODE
    if (
        entry is not None
        and entry.pass_at is not None
        and not (in_code and check.thresholds.pass_at < entry.pass_at)
    ):
        return _basis(entry)
    passing = _planted_passing(check)
    errors = check.measured.errors if check.measured else None
    if check.planted is None or not has_enough_faults(check.planted) or (errors and errors.wrong_pass.hits):
        return None
    # A judge that doubts everything passes no fault either, so it must also pass most of the real cases.
    statuses = check.evidence.statuses
    if check.planted.bound(risk)[0] >= check.thresholds.pass_at or 2 * statuses["pass"] <= statuses.total():
        return None
    return f"It missed {out_of(passing)} planted faults. Real ones can be subtler."


def _basis(entry: Calibrated) -> str:
    """What an entry with a `pass_at` promises."""
    pass_at = number(entry.pass_at or 0)
    if entry.tuned is not None:
        return (
            f"At a tuned pass_at of {pass_at}, {entry.tuned.passed_by_people:,} cases that people passed "
            f"need no review, and {entry.tuned.planted_passing:,} of {entry.tuned.planted:,} "
            "planted faults pass."
        )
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
    if old is not None and old.pass_at is not None and (new is None or new.pass_at is None):
        return f"The stored pass_at of {number(old.pass_at)} is no longer supported."
    if new is None:
        return "The stored fail_at is no longer supported."
    if new.tuned is not None or check.measured is None:
        return ""
    thresholds = check.thresholds.under(new.pass_at, new.fail_at, "")
    left = percent(check.measured.review_share_at(thresholds))
    return (
        f"The certified thresholds ({number(thresholds.pass_at)} and {number(thresholds.fail_at)}) leave "
        f"{left} of the labelled cases to review."
    )


def _why_the_queue_stays(check: CheckCalibration, calibration: Calibration) -> str | None:
    """Why `pass_at` cannot be tuned. It is None if the check puts nothing in the newest run's queue."""
    tuning = check.tuning
    if tuning is None or not calibration.from_runs or not check.evidence.queues.get(0):
        return None
    if tuning.obstacle == "bad case" and tuning.worst_case is not None:
        case = one_line(tuning.worst_case.id, 60)
        return f"A lower pass_at would pass {case}, which is bad (p_ok {number(tuning.must_not_pass)})."
    if tuning.obstacle == "planted faults pass" and check.planted is not None:
        kind = check.planted.bound(calibration.settings.risk)[1]
        return f"A lower pass_at would pass too many planted faults of the kind '{kind}'."
    if tuning.obstacle == "too few faults":
        return f"A lower pass_at needs {ENOUGH_PLANTED} subtle planted faults: name more runs to plant in."
    if tuning.obstacle == "too few rulings":
        return (
            f"A lower pass_at needs {ENOUGH_PASSED} cases that this check doubted and people passed, and has "
            f"{tuning.passed}. Keep deciding each run's whole queue."
        )
    return None


def _what_is_missing(check: CheckCalibration, calibration: Calibration, step: Step | None) -> str:
    measured = check.measured
    if step == "plant":
        return "Planted faults would show whether it notices a regression."
    if measured is not None and measured.excluded["picked by the answer"]:
        return (
            "The labels look picked by the judge's answer, as from the review queue, so they certify nothing."
        )
    if check.evidence.is_second_judge:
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
    tuning = check.tuning
    if tuning is None or not calibration.from_runs:
        return None
    is_certified = (
        check.stored is not None and check.stored.pass_at is not None and check.stored.tuned is None
    )
    can_plant = check.planted is not None or role_of(check.evidence.name, check.evidence.check) is not None
    if can_plant and not is_certified and (check.planted is None or tuning.obstacle == "not planted"):
        return "plant"
    if tuning.waiting:
        return "queue"
    return "audit" if check.evidence.audit_left else None


def next_step(calibration: Calibration, advice: list[Advice], command: str) -> str | None:
    """The one command that helps most. `command` is the `calibrate` command that gave this calibration."""
    step = next((each for each in get_args(Step) if any(given.step == each for given in advice)), None)
    if step == "write":
        return f"{command} --write"
    if step == "plant":
        has_own_judge = any(check.evidence.judge.host == "object" for check in calibration.checks)
        return "pytest-jev plant --judge MODULE:NAME" if has_own_judge else "pytest-jev plant"
    if step == "queue":
        return "pytest-jev review"
    if step == "other judge":
        return "try another judge, or reword the check: pytest --jev-model NAME"
    if step == "audit":
        return "pytest-jev review (choose Audit, and finish it)"
    return None
