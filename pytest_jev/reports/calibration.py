"""A calibration for people and for programs."""

from collections.abc import Iterator, Sequence
from typing import Any

from pytest_jev.calibration.calibrate import Calibration
from pytest_jev.calibration.evidence import Observation
from pytest_jev.calibration.measure import Measured
from pytest_jev.calibration.rates import Errors, Rate
from pytest_jev.calibration.scores import BINS, Estimate
from pytest_jev.calibration.slices import Slice
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.reports.advice import advice, of, percent
from pytest_jev.reports.document import Block, Document, Heading, Table
from pytest_jev.reports.plots import figures
from pytest_jev.reports.verdict import number

LISTED = 200
_ERRORS = ("wrong passes", "wrong fails", "review")
_SCORES = ("auroc", "brier", "ece")
Json = dict[str, Any]


def calibration_report(calibration: Calibration, closing: Sequence[str] = ()) -> Document:
    """`closing` says what was stored, or what to run next."""
    blocks: list[Block] = [*advice(calibration), *calibration.notes]
    if calibration.verdict is not None:
        blocks.append(Heading("The verdict as a whole"))
        if not calibration.verdict_is_fair:
            blocks.append("These labels are no random sample, so the rates may mislead.")
        if calibration.partly_labelled:
            blocks.append(
                f"Only some checks are labelled in {plural(calibration.partly_labelled, 'acceptable case')}. "
                "A fail on another check is not counted as wrong."
            )
        blocks.append(
            Table(("figure", "value", "95% interval", "cases"), list(_error_rows(calibration.verdict)))
        )
    for measured in calibration.checks:
        blocks += _check(measured)
    return Document("Calibration", [*blocks, *closing])


def next_steps(calibration: Calibration, command: str) -> list[str]:
    certified = any(m.certificate and m.certificate.thresholds != (None, None) for m in calibration.checks)
    return [f"To use the certified thresholds: {command} --write"] if certified else []


def rate_json(rate: Rate) -> Json:
    interval = [rate.low, rate.high] if rate.total else None
    return {"count": rate.hits, "total": rate.total, "rate": rate.share, "interval": interval}


def rate_cells(rate: Rate) -> tuple[str, str, str]:
    if rate.share is None:
        return "-", "-", "none"
    return percent(rate.share), f"{percent(rate.low)} to {percent(rate.high)}", of(rate)


def _check(measured: Measured) -> Iterator[Block]:
    yield Heading(f"{measured.name}, judged by {measured.evidence.judge.name}")
    rows, scores = list[tuple[str, ...]](), measured.scores
    if measured.errors is not None:
        today = (
            f"pass_at {number(t.pass_at)}, fail_at {number(t.fail_at)} ({t.source})"
            for t in measured.evidence.thresholds
        )
        yield f"Today's thresholds: {'; '.join(list(today)[:4]) or 'none were used'}."
        if own := {t.source for t in measured.evidence.thresholds} & {"call", "marker", "check"}:
            yield f"Those of the {' and '.join(sorted(own))} win over a stored calibration."
        rows += _error_rows(measured.errors)
    if measured.n:
        rows.append(("accuracy, cut at 0.5" if scores else "accuracy", *rate_cells(measured.accuracy)))
    titles = ("AUROC (1 is best)", "Brier score (0 is best)", f"ECE, {BINS} equal bins (0 is best)")
    for title, estimate in zip(titles, scores[:3], strict=True) if scores else ():
        if estimate is None:
            rows.append((title, "-", "-", "needs both classes"))
        else:
            rows.append(
                (
                    title,
                    f"{estimate.value:.3f}",
                    f"{estimate.low:.3f} to {estimate.high:.3f}",
                    f"{measured.n:,}",
                )
            )
    yield Table(("figure", "value", "95% interval", "cases"), rows)
    yield from figures(measured)
    if matrix := measured.confusion:
        counts = [(f"label {label}", *map(str, row.values())) for label, row in matrix.items()]
        yield Table(("the judge's answer:", *map(str, matrix)), counts)
    if measured.slices:
        headers = ("slice", "n", "accuracy", *(_ERRORS if measured.errors else ()), "")
        yield Table(headers, list(map(_slice_row, measured.slices)), "Slices")
    if found := measured.disagreements:
        listed = [tuple(map(shown, _disagreement(each).values())) for each in found[:LISTED]]
        headers = ("key", "id", "label", "answer", "p_ok", "output")
        yield Table(
            headers,
            [(row[0][:12], *row[1:]) for row in listed],
            "The judge is sure, and the label disagrees",
            len(found),
        )


def _error_rows(errors: Errors) -> Iterator[tuple[str, ...]]:
    return ((title, *rate_cells(rate)) for title, rate in zip(_ERRORS, errors, strict=True))


def _slice_row(each: Slice) -> tuple[str, ...]:
    rates = (of(rate) if rate.total else "-" for rate in each.errors or ())
    return (
        f"{each.kind} {each.name}",
        f"{each.n:,}",
        rate_cells(each.accuracy)[0],
        *rates,
        "WORSE" if each.worse else "",
    )


def shown(value: object) -> str:
    return "-" if value is None else number(value) if isinstance(value, float) else str(value)


def _disagreement(observation: Observation) -> Json:
    case, result = observation.case, observation.result
    ruled = "acceptable" if observation.ok else "unacceptable"
    return {
        "key": case.key,
        "id": case.id,
        "label": ruled if observation.label is None else observation.label,
        "answer": result and result.answer,
        "p_ok": result and result.p_ok,
        "output": one_line(as_text(case.output), 240),
    }


def calibration_json(calibration: Calibration, written: Sequence[str] = ()) -> Json:
    verdict, rate = calibration.verdict, calibration.pass_rate
    return {
        "risk": calibration.risk,
        "summary": list(advice(calibration)),
        "notes": calibration.notes,
        "checks": {measured.name: _check_json(measured) for measured in calibration.checks},
        "verdict": verdict
        and {"n": verdict.review.total, "fair": calibration.verdict_is_fair, **_errors_json(verdict)},
        "pass_rate": rate
        and {
            "raw": rate.passed / rate.total,
            "corrected": rate.corrected.value,
            "interval": rate.corrected[1:],
            "cases": rate.total,
            "audited": rate.audited,
        },
        "written": list(written),
    }


def _check_json(measured: Measured) -> Json:
    scores, certificate, evidence = measured.scores, measured.certificate, measured.evidence
    estimates: Sequence[Estimate | None] = scores[:3] if scores else (None, None, None)
    pass_at, fail_at = certificate.thresholds if certificate else (None, None)
    return {
        "n": measured.n,
        **{name: each and each.value for name, each in zip(_SCORES, estimates, strict=True)},
        "accuracy": measured.accuracy.share,
        "intervals": {
            **{name: each and each[1:] for name, each in zip(_SCORES, estimates, strict=True)},
            "accuracy": rate_json(measured.accuracy)["interval"],
        },
        "pass_at": pass_at,
        "fail_at": fail_at,
        "certifying": certificate
        and {"unacceptable": certificate.passing.labels, "acceptable": certificate.failing.labels},
        "missing": certificate
        and {"unacceptable": certificate.passing.missing, "acceptable": certificate.failing.missing},
        "not_certifying": dict(measured.flaws),
        "fair": measured.fair,
        "judge": evidence.judge.name,
        "fingerprint": evidence.check.fingerprint,
        "thresholds": measured.thresholds._asdict() if certificate else None,
        **_errors_json(measured.errors),
        "confusion": measured.confusion,
        "reliability": [b._asdict() | {"acceptable": rate_json(b.acceptable)} for b in scores.reliability]
        if scores
        else [],
        "risk_coverage": [p._asdict() | {"risk": rate_json(p.risk)} for p in scores.risk_coverage]
        if scores
        else [],
        "slices": [
            {
                "kind": s.kind,
                "name": s.name,
                "n": s.n,
                "accuracy": s.accuracy.share,
                **_errors_json(s.errors),
                "worse": [gap.figure for gap in s.worse],
            }
            for s in measured.slices
        ],
        "disagreement_count": len(measured.disagreements),
        "disagreements": list(map(_disagreement, measured.disagreements[:LISTED])),
    }


def _errors_json(errors: Errors | None) -> Json:
    return (
        dict(zip(Errors._fields, map(rate_json, errors), strict=True))
        if errors
        else dict.fromkeys(Errors._fields)
    )
