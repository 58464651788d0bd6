"""The sentences that open a calibration: what the labels show, and what to do about it."""

from collections.abc import Iterator

from pytest_jev.calibration.calibrate import Calibration
from pytest_jev.calibration.measure import Measured
from pytest_jev.calibration.rates import Errors, Rate
from pytest_jev.core.text import plural
from pytest_jev.reports.verdict import number

NO_LABELS = (
    "There are no labels yet, so the judge cannot be measured. Any of these gives some:",
    "Rule on the audit sample, a random part of the last run: pytest-jev review",
    'Say what the true answer is in a test: evaluate(reply, ..., labels={"answered": True})',
    "Add a column of true answers for each check to a file of cases: pytest-jev calibrate CASES",
)
_FLAWS = {
    "outside the audit": "from the review queue or picked by hand, outside the audit sample",
    "unfinished audit": "from an audit sample that is only partly ruled",
    "changed text": "written for a text that has since changed",
    "picked by the answer": "that look picked by the judge's answer, as from the doubtful band alone",
    "second judge": "on cases that reached this judge only because another was in doubt",
}
_CURES = {
    "outside the audit": "Rule on the whole audit sample.",
    "unfinished audit": "Rule on the whole audit sample.",
    "picked by the answer": "Label a random sample of all cases, and keep the unlabelled ones beside it.",
    "second judge": "To certify it, make it the first judge of the labelled cases with --model.",
}
_FIGURES = {
    "wrong_pass": "wrong passes",
    "wrong_fail": "wrong fails",
    "review": "cases in review",
    "wrong_answer": "wrong answers",
}
_WEAK_AUROC = 0.7


def percent(share: float) -> str:
    return f"{share:.0%}" if share in (0, 1) or 0.1 <= share <= 0.99 else f"{share:.1%}"


def of(rate: Rate) -> str:
    return f"{rate.hits:,} of {rate.total:,}"


def advice(calibration: Calibration) -> Iterator[str]:
    if not calibration.checks and calibration.verdict is None:
        yield from NO_LABELS
    for measured in calibration.checks:
        yield " ".join([f"{measured.name}:", *_about(measured, calibration.risk)])
        for each in [each for each in measured.slices if each.worse][:5]:
            gaps = (
                f"{of(gap.inside)} {_FIGURES[gap.figure]} against {of(gap.outside)} elsewhere"
                for gap in each.worse
            )
            yield f"Warning: {measured.name} is clearly worse on {each.kind} {each.name}: {'; '.join(gaps)}."
    if (rate := calibration.pass_rate) is not None:
        value, low, high = rate.corrected
        yield (
            f"The judge passes {rate.passed:,} of {plural(rate.total, 'case')} "
            f"({rate.passed / rate.total:.1%}). "
            f"Corrected by {plural(rate.audited, 'audited case')}, the pass rate is {value:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})."
        )


def _about(measured: Measured, risk: float) -> Iterator[str]:
    if not measured.n:
        yield f"the judge abstained on all {plural(len(measured.columns.ok), 'labelled case')}."
        return
    if measured.errors is None:
        yield f"the judge gave the right answer for {of(measured.accuracy)} labelled cases."
        yield "The check names nothing acceptable, so it has no thresholds."
    else:
        yield _today(measured.errors)
        yield from _trust(measured, measured.errors, risk)
        yield from _certified(measured, risk)
    if measured.flaws:
        flaws = "; ".join(f"{plural(n, 'label')} {_FLAWS[flaw]}" for flaw, n in measured.flaws.items())
        yield f"These certify nothing: {flaws}."
        yield "The figures leave them out." if measured.fair else "The figures use them, and may mislead."
        if measured.certificate and None in measured.certificate.thresholds:
            yield from dict.fromkeys(_CURES[flaw] for flaw in measured.flaws if flaw in _CURES)


def _today(errors: Errors) -> str:
    wrong_pass, wrong_fail, review = errors
    parts = [f"passed {of(wrong_pass)} unacceptable cases"] if wrong_pass.total else []
    parts += (
        [f"failed {of(wrong_fail)} acceptable {'ones' if parts else 'cases'}"] if wrong_fail.total else []
    )
    said = f"the judge {', '.join(parts)} and left {percent(review.share or 0)} to review."
    if not wrong_pass.total:
        return f"{said} Every label is acceptable, so nothing shows whether it would catch a bad case."
    if not wrong_fail.total:
        return f"{said} Every label is unacceptable, so nothing shows whether it would pass a good case."
    return said


def _trust(measured: Measured, errors: Errors, risk: float) -> Iterator[str]:
    """What today's figures come to, where the labels leave no doubt."""
    auroc = measured.scores and measured.scores.auroc
    if auroc and auroc.high < 0.5:
        yield "It is worse than chance. Are the labels the wrong way round? They answer the check's name."
    elif measured.fair and auroc and auroc.high < _WEAK_AUROC:
        yield "It hardly tells good cases from bad at any threshold: reword the check or try another judge."
    elif measured.fair and (
        sides := [name for name, rate in zip(("passes", "fails"), errors, strict=False) if rate.low > risk]
    ):
        yield f"Do not rely on its {' or '.join(sides)} at today's thresholds: too many are wrong."


def _certified(measured: Measured, risk: float) -> Iterator[str]:
    if measured.certificate is None:
        return
    passing, failing = measured.certificate
    sides = (("pass_at", passing, "unacceptable", "pass"), ("fail_at", failing, "acceptable", "fail"))
    limit = f"{risk * 100:g}%"
    promises = [
        f"{name} {number(side.threshold)} lets at most {limit} of {kind} cases {verb}"
        for name, side, kind, verb in sides
        if side.threshold is not None
    ]
    if promises and measured.certified_errors:
        yield f"With 95% confidence, {' and '.join(promises)}."
        left = percent(measured.certified_errors.review.share or 0)
        if measured.thresholds[:2] == measured.certificate.thresholds:
            yield "Those are today's thresholds."
        else:
            yield f"That would leave {left} of these cases to review."
    missing = [(name, f"{side.missing:,} more {kind}") for name, side, kind, _ in sides if side.missing]
    if missing:
        names, counts = zip(*missing, strict=True)
        yield f"To certify {' and '.join(names)} at a {limit} risk, label {' and '.join(counts)} cases."
        fair = sum(each.flaw is None for each in measured.evidence.labelled.values())
        if len(set(measured.columns.clusters)) < len(measured.columns.clusters) and fair:
            yield "Cases that share a group or an id count once."
    for name, side, kind, _ in sides:
        if side.threshold is None and not side.missing:
            yield f"No {name} keeps a {limit} risk: the judge misjudges too many {kind} cases outright."
