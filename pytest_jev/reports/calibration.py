"""A calibration as a report for people, and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from pytest_jev.calibration.calibrate import Calibration, CheckCalibration
from pytest_jev.calibration.labels import Observation
from pytest_jev.calibration.measure import Measured, Slice
from pytest_jev.calibration.metrics import BINS, Errors, Estimate, Rate
from pytest_jev.config.options import OPTIONS
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.reports.advice import NO_LABELS, Trust, TrustAdvice, advise, next_step, out_of, percent
from pytest_jev.reports.document import Block, Bullets, Details, Document, Inline, Link, Status, Table, Tone
from pytest_jev.reports.plots import figures
from pytest_jev.reports.verdict import answer_name, judge_answer, number
from pytest_jev.store.thresholds import SET_IN_CODE

Json = dict[str, Any]
MAX_DISAGREEMENTS = 200
_SLICE_WARNINGS = 5
_TONES: dict[Trust, Tone] = {"trust it": "pass", "do not trust it": "fail", "not known yet": "review"}
_FIGURE_HEADERS = ("figure", "value", "95% interval", "cases")
_ERROR_NAMES = {
    "wrong_pass": "wrong passes",
    "wrong_fail": "wrong fails",
    "review": "cases in review",
    "wrong_answer": "wrong answers",
}
_SCORE_NAMES = {
    "auroc": "AUROC (1 is best)",
    "brier": "Brier score (0 is best)",
    "ece": f"ECE, {BINS} equal bins (0 is best)",
}
_EXCLUSIONS = {
    "outside the audit": "from the review queue or picked by hand, outside the audit sample",
    "unfinished audit": "from an audit sample that is only partly decided",
    "changed text": "written for a text that has since changed",
    "picked by the answer": "that look picked by the judge's answer, as from the review queue",
    "second judge": "on cases that reached this judge only because another was in doubt",
}


def calibration_report(
    calibration: Calibration, closing: Sequence[str] | None = None, command: str = "pytest-jev calibrate"
) -> Document:
    """It opens with a line for each check and then `closing`, which by default is the next command."""
    advice = [advise(check, calibration) for check in calibration.checks]
    blocks: list[Block] = list(_opening(calibration, advice))
    blocks += (Status(f"Warning: {text}", "review") for text in _warnings(calibration))
    if closing is None:
        following = _next_command(calibration, advice, command)
        closing = [f"Next: {following}"] if following else []
    blocks += closing
    overall = list(_overall(calibration))
    if overall:
        blocks.append(Details("The verdict as a whole", overall))
    plotted = next((check for check in calibration.checks if check.measured and check.measured.scores), None)
    for check in calibration.checks:
        if check.measured or check.planted:
            title = f"{check.name}, judged by {check.record.judge.name}"
            blocks.append(Details(title, list(_check_details(check, calibration)), opened=check is plotted))
    return Document("Calibration", blocks)


def _next_command(calibration: Calibration, advice: list[TrustAdvice], command: str) -> str | None:
    risk = calibration.settings.risk
    return next_step(
        calibration, advice, command if risk == OPTIONS["risk"].default else f"{command} --risk {risk:g}"
    )


def _opening(calibration: Calibration, advice: Sequence[TrustAdvice]) -> Iterator[Status | str | Bullets]:
    unknown = []
    for check, each in zip(calibration.checks, advice, strict=True):
        if check.measured or check.planted or check.stored:
            yield Status(each.line, "review" if each.doubts_most else _TONES[each.trust])
        elif check.record.check.acceptable:
            unknown.append(check.name)
    # A suite may have a check for each of hundreds of claims, so those with nothing to show share a line.
    if unknown:
        yield Status(
            f"{one_line(', '.join(unknown), 300)}: not known yet. There are no labels yet.", "review"
        )
    has_step = any(each.step for each in advice)
    if not has_step and not any(
        check.measured or check.planted or check.stored for check in calibration.checks
    ):
        yield NO_LABELS[0]
        yield Bullets(NO_LABELS[1:])


def _warnings(calibration: Calibration) -> Iterator[str]:
    for check in calibration.checks:
        worse = [each for each in check.measured.slices if each.worse] if check.measured else []
        for each in worse[:_SLICE_WARNINGS]:
            gaps = "; ".join(
                f"{out_of(gap.inside)} {_ERROR_NAMES[gap.figure]} against {out_of(gap.outside)} elsewhere"
                for gap in each.worse
            )
            yield f"{check.name} is clearly worse on {each.kind} {each.name}: {gaps}."
    yield from calibration.warnings


def _overall(calibration: Calibration) -> Iterator[Block]:
    pass_rate = calibration.pass_rate
    if pass_rate is not None:
        value, low, high = pass_rate.corrected
        yield (
            f"The judge passes {pass_rate.passed:,} of {plural(pass_rate.total, 'case')} "
            f"({pass_rate.passed / pass_rate.total:.1%}). Corrected by "
            f"{plural(pass_rate.audited, 'audited case')}, the pass rate is {value:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})."
        )
    if calibration.verdict is not None:
        if not calibration.verdict_is_fair:
            yield "These labels are no random sample, so the rates may mislead."
        if calibration.partly_labelled:
            yield (
                f"Only some checks are labelled in {plural(calibration.partly_labelled, 'acceptable case')}. "
                "A fail on another check is not counted as wrong."
            )
        yield Table(_FIGURE_HEADERS, _error_rows(calibration.verdict))
    yield from calibration.notes


def _check_details(check: CheckCalibration, calibration: Calibration) -> Iterator[Block]:
    thresholds = list(check.record.thresholds)
    if thresholds:
        today = (
            f"pass_at {number(t.pass_at)}, fail_at {number(t.fail_at)} ({t.source})" for t in thresholds[:4]
        )
        yield f"Today's thresholds: {'; '.join(today)}."
    in_code = sorted({each.source for each in thresholds}.intersection(SET_IN_CODE))
    if in_code:
        yield f"Those of the {' and '.join(in_code)} win over stored ones."
    measured = check.measured
    if measured is not None:
        yield from _about_the_labels(measured, calibration.settings.risk)
        yield Table(_FIGURE_HEADERS, list(_figure_rows(measured)))
        yield from figures(check, measured)
        yield from _tables(check, measured)
    if check.planted is not None:
        rows = [
            (kind, f"{len(p):,}", f"{sum(p_ok >= check.thresholds.pass_at for p_ok in p):,}", number(p[0]))
            for kind, p in check.planted.by_kind().items()
            if p
        ]
        yield Table(("planted fault", "cases", "pass today", "highest p_ok"), rows)


def _about_the_labels(measured: Measured, risk: float) -> Iterator[str]:
    if measured.certificate is not None:
        promises = zip(
            ("pass_at", "fail_at"), ("unacceptable", "acceptable"), measured.certificate, strict=True
        )
        for name, kind, promise in promises:
            labels = plural(promise.labels, f"{kind} case")
            if promise.threshold is not None:
                yield f"{name} {number(promise.threshold)} is certified by {labels} (risk {risk * 100:g}%)."
            elif promise.missing:
                yield f"{name} is not certified: it has {labels}, and needs {promise.missing:,} more."
            else:
                yield f"{name} is not certified: the judge is sure and wrong on too many of {labels}."
        if len(set(measured.sample.clusters)) < len(measured.sample.clusters):
            yield "For a certificate, cases that share a group or an id count once."
    if measured.excluded:
        reasons = "; ".join(
            f"{plural(n, 'label')} {_EXCLUSIONS[why]}" for why, n in measured.excluded.items()
        )
        use = "The figures leave them out." if measured.is_fair else "The figures use them, and may mislead."
        yield f"These certify nothing: {reasons}. {use}"


def _figure_rows(measured: Measured) -> Iterator[tuple[str, ...]]:
    if measured.errors is not None:
        yield from _error_rows(measured.errors)
    if measured.n:
        yield "accuracy, cut at 0.5" if measured.scores else "accuracy", *rate_cells(measured.accuracy)
    for name, estimate in _estimates(measured).items() if measured.scores else ():
        if estimate is None:
            yield _SCORE_NAMES[name], "-", "-", "needs both classes"
        else:
            interval = f"{estimate.low:.3f} to {estimate.high:.3f}"
            yield _SCORE_NAMES[name], f"{estimate.value:.3f}", interval, f"{measured.n:,}"


def _estimates(measured: Measured) -> dict[str, Estimate | None]:
    return {name: getattr(measured.scores, name, None) for name in _SCORE_NAMES}


def _error_rows(errors: Errors) -> list[tuple[str, ...]]:
    return [(_ERROR_NAMES[name], *rate_cells(each)) for name, each in errors._asdict().items()]


def _tables(check: CheckCalibration, measured: Measured) -> Iterator[Table]:
    if measured.confusion:
        names = [answer_name(check.record.check, option) for option in measured.confusion]
        rows = zip(names, measured.confusion.values(), strict=True)
        counts = [(f"label {name}", *map(str, row.values())) for name, row in rows]
        yield Table(("the judge's answer:", *names), counts)
    if measured.slices:
        rates = [_ERROR_NAMES[name] for name in Errors._fields] if measured.errors else []
        yield Table(
            ("slice", "cases", "accuracy", *rates, ""), list(map(_slice_row, measured.slices)), "Slices"
        )
    if measured.disagreements:
        yield Table(
            ("key", "id", "label", "the judge", "output"),
            list(map(_disagreement_row, measured.disagreements[:MAX_DISAGREEMENTS])),
            "The judge is sure, and the label disagrees",
            len(measured.disagreements),
        )


def _slice_row(each: Slice) -> tuple[str, ...]:
    rates = (out_of(counted) if counted.total else "-" for counted in each.errors or ())
    accuracy = rate_cells(each.accuracy)[0]
    return f"{each.kind} {each.name}", f"{each.n:,}", accuracy, *rates, "WORSE" if each.worse else ""


def _disagreement_row(observation: Observation) -> tuple[Inline, ...]:
    case, result = observation.case, observation.result
    assert result is not None
    label = _ruled(observation) if observation.label is None else answer_name(result.check, observation.label)
    output = one_line(as_text(case.output), 240)
    return Link(case.key[:12], case.key), case.id, label, judge_answer(result), output


def _ruled(observation: Observation) -> str:
    return "acceptable" if observation.ok else "unacceptable"


def rate_cells(counted: Rate) -> tuple[str, str, str]:
    """A rate's value, interval and counts, for a row of a table."""
    if counted.share is None:
        return "-", "-", "none"
    return percent(counted.share), f"{percent(counted.low)} to {percent(counted.high)}", out_of(counted)


def rate_json(counted: Rate) -> Json:
    interval = [counted.low, counted.high] if counted.total else None
    return {"count": counted.hits, "total": counted.total, "rate": counted.share, "interval": interval}


def calibration_json(
    calibration: Calibration, written: Sequence[str] = (), command: str = "pytest-jev calibrate"
) -> Json:
    advice = [advise(check, calibration) for check in calibration.checks]
    return {
        "risk": calibration.settings.risk,
        "summary": [each.line for each in advice] or list(NO_LABELS),
        "trust": {each.check: each.trust for each in advice},
        "next": None if written else _next_command(calibration, advice, command),
        "notes": [*_warnings(calibration), *calibration.notes],
        "checks": {
            each.name: _check_json(each, each.measured) for each in calibration.checks if each.measured
        },
        "verdict": _verdict_json(calibration),
        "pass_rate": _pass_rate_json(calibration),
        "written": list(written),
    }


def _verdict_json(calibration: Calibration) -> Json | None:
    errors = calibration.verdict
    if errors is None:
        return None
    return {"n": errors.review.total, "fair": calibration.verdict_is_fair, **_errors_json(errors)}


def _pass_rate_json(calibration: Calibration) -> Json | None:
    pass_rate = calibration.pass_rate
    if pass_rate is None:
        return None
    return {
        "raw": pass_rate.passed / pass_rate.total,
        "corrected": pass_rate.corrected.value,
        "interval": [pass_rate.corrected.low, pass_rate.corrected.high],
        "cases": pass_rate.total,
        "audited": pass_rate.audited,
    }


def _check_json(check: CheckCalibration, measured: Measured) -> Json:
    estimates = _estimates(measured)
    intervals = {name: each and [each.low, each.high] for name, each in estimates.items()}
    bins = measured.scores.reliability if measured.scores else []
    points = measured.scores.risk_coverage if measured.scores else []
    return {
        "n": measured.n,
        **{name: each and each.value for name, each in estimates.items()},
        "accuracy": measured.accuracy.share,
        "intervals": {**intervals, "accuracy": rate_json(measured.accuracy)["interval"]},
        **_certificate_json(measured),
        "not_certifying": dict(measured.excluded),
        "fair": measured.is_fair,
        "judge": check.record.judge.name,
        "fingerprint": check.record.check.fingerprint,
        "thresholds": check.thresholds._asdict() if measured.certificate else None,
        **_errors_json(measured.errors),
        "confusion": measured.confusion,
        "reliability": [each._asdict() | {"acceptable": rate_json(each.acceptable)} for each in bins],
        "risk_coverage": [{"coverage": each.coverage, "risk": rate_json(each.risk)} for each in points],
        "slices": list(map(_slice_json, measured.slices)),
        "disagreement_count": len(measured.disagreements),
        "disagreements": list(map(_disagreement_json, measured.disagreements[:MAX_DISAGREEMENTS])),
    }


def _certificate_json(measured: Measured) -> Json:
    if measured.certificate is None:
        return dict.fromkeys(("pass_at", "fail_at", "certifying", "missing"))
    passing, failing = measured.certificate
    return {
        "pass_at": passing.threshold,
        "fail_at": failing.threshold,
        "certifying": {"unacceptable": passing.labels, "acceptable": failing.labels},
        "missing": {"unacceptable": passing.missing, "acceptable": failing.missing},
    }


def _errors_json(errors: Errors | None) -> Json:
    if errors is None:
        return dict.fromkeys(Errors._fields)
    return {name: rate_json(each) for name, each in errors._asdict().items()}


def _slice_json(each: Slice) -> Json:
    about = {"kind": each.kind, "name": each.name, "n": each.n, "accuracy": each.accuracy.share}
    return {**about, **_errors_json(each.errors), "worse": [gap.figure for gap in each.worse]}


def _disagreement_json(observation: Observation) -> Json:
    return {
        "key": observation.case.key,
        "id": observation.case.id,
        "label": _ruled(observation) if observation.label is None else observation.label,
        "answer": observation.result.answer if observation.result else None,
        "p_ok": observation.p_ok,
        "output": one_line(as_text(observation.case.output), 240),
    }
