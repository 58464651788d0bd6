"""A calibration's plots, as inline SVG that takes its colours from the page."""

from collections.abc import Iterable, Sequence

import numpy as np

from pytest_jev.calibration.measure import Measured
from pytest_jev.calibration.scores import Bin, Point
from pytest_jev.reports.document import Figure
from pytest_jev.reports.verdict import number

_WIDTH, _HEIGHT = 320, 260
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 306, 22, 220
_BARS = 20
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)


def figures(measured: Measured) -> list[Figure]:
    if measured.scores is None:
        return []
    return [
        _reliability(measured.scores.reliability),
        _by_label(measured),
        _risk_coverage(measured.scores.risk_coverage),
    ]


def _reliability(bins: Sequence[Bin]) -> Figure:
    parts = [_line(0, 0, 1, 1, "var(--muted)", dashed=True)]
    for each in bins:
        share = each.acceptable
        parts.append(_line(each.mean_p_ok, share.low, each.mean_p_ok, share.high, "var(--accent)"))
        parts.append(
            f'<circle cx="{_x(each.mean_p_ok)}" cy="{_y(share.share or 0)}" r="3.5" fill="var(--accent)">'
            f"<title>p_ok {each.start:g} to {each.end:g}: {share.hits} of {share.total} acceptable</title>"
            "</circle>"
        )
    ticks = [(at, f"{at:.0%}") for at in _QUARTERS]
    return Figure(
        _frame("Reliability diagram", parts, "p_ok", "were acceptable", ticks),
        "Reliability: the diagonal is ideal. 95% intervals.",
    )


def _by_label(measured: Measured) -> Figure:
    columns, parts = measured.columns, []
    bars = np.clip(np.floor(np.round(np.nan_to_num(columns.p) * _BARS, 9)).astype(int), 0, _BARS - 1)
    pass_at, fail_at, _ = measured.thresholds
    parts.append(_box(fail_at, 0, pass_at, 1, 'fill="var(--review)" opacity="0.14"'))
    classes = [(columns.ok, "acceptable", "pass", 1), (~columns.ok, "unacceptable", "fail", -1)]
    counts = [np.bincount(bars[rows & columns.scored], minlength=_BARS) for rows, *_ in classes]
    tallest = max(each.max() / max(each.sum(), 1) for each in counts)
    for heights, (_, name, colour, sign) in zip(counts, classes, strict=True):
        for bar in np.flatnonzero(heights):
            # A square root keeps the rare cases visible, and those on the wrong side are what matters.
            top = 0.5 + sign * max(0.41 * (heights[bar] / heights.sum() / tallest) ** 0.5, 0.008)
            title = f"<title>{heights[bar]} {name}, p_ok {bar / _BARS:g} to {(bar + 1) / _BARS:g}</title>"
            parts.append(_box(bar / _BARS, 0.5, (bar + 0.92) / _BARS, top, f'fill="var(--{colour})"', title))
    parts.append(_text(_x(0.5), _TOP + 11, f"{counts[0].sum():,} acceptable", colour="var(--pass)"))
    parts.append(_text(_x(0.5), _BOTTOM - 5, f"{counts[1].sum():,} unacceptable", colour="var(--fail)"))
    parts += (_line(at, 0, at, 1, "currentColor") for at in (fail_at, pass_at))
    names = (f"fail_at {number(fail_at)}", f"pass_at {number(pass_at)}")
    if pass_at - fail_at > 0.4:
        parts += map(_text, (_x(fail_at), min(_x(pass_at), _WIDTH - 36)), (_TOP - 6, _TOP - 6), names)
    else:
        middle = min(max(_x((fail_at + pass_at) / 2), 80), _WIDTH - 80)
        parts.append(_text(middle, _TOP - 6, ", ".join(names)))
    certified = (
        [at for at in measured.certificate.thresholds if at is not None] if measured.certificate else []
    )
    parts += (_line(at, 0, at, 1, "var(--accent)", dashed=True) for at in certified)
    return Figure(
        _frame("p_ok by label", parts, "p_ok", "share of class (square root)", [(0.5, "0")]),
        "p_ok by label." + (" Dashed: certified thresholds." if certified else ""),
    )


def _risk_coverage(points: Sequence[Point]) -> Figure:
    highest = max(max((p.risk.share or 0) for p in points) * 1.2, points[-1].risk.high)
    top = next((each for each in (0.02, 0.04, 0.08, 0.12, 0.2, 0.4, 0.6) if each >= highest), 1.0)

    def path(values: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{_x(coverage)},{_y(min(risk / top, 1))}" for coverage, risk in values)

    band = [(p.coverage, p.risk.high) for p in points] + [(p.coverage, p.risk.low) for p in reversed(points)]
    curve = [(p.coverage, p.risk.share or 0) for p in points]
    parts = [
        f'<polygon points="{path(band)}" fill="var(--accent)" stroke="var(--accent)" opacity="0.18"/>',
        f'<polyline points="{path(curve)}" fill="none" stroke="var(--accent)" stroke-width="2"/>',
        f'<circle cx="{_x(1)}" cy="{_y(curve[-1][1] / top)}" r="3" fill="var(--accent)"/>',
    ]
    ticks = [(at, f"{at * top * 100:g}%") for at in _QUARTERS]
    return Figure(
        _frame(
            "Risk against coverage", parts, "share of cases decided, surest first", "decided wrongly", ticks
        ),
        "Risk against coverage, with a 95% band.",
    )


def _frame(title: str, parts: Iterable[str], across: str, up: str, ticks: Sequence[tuple[float, str]]) -> str:
    grid = [
        _line(0, at, 1, at, "var(--line)") + _text(_LEFT - 5, _y(at) + 4, label, "end") for at, label in ticks
    ]
    grid += (_text(_x(at), _BOTTOM + 15, f"{at:g}") for at in _QUARTERS)
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" width="272" role="img" '
        f'aria-label="{title}" font-size="11">{"".join(grid)}{_line(0, 0, 1, 0, "var(--muted)")}'
        f"{''.join(parts)}"
        f"{_text(_x(0.5), _HEIGHT - 8, across, colour='var(--muted)')}"
        f'<g transform="rotate(-90)">{_text(-_y(0.5), 10, up, colour="var(--muted)")}</g></svg>'
    )


def _x(share: float) -> float:
    return round(_LEFT + float(share) * (_RIGHT - _LEFT), 1)


def _y(share: float) -> float:
    return round(_BOTTOM - float(share) * (_BOTTOM - _TOP), 1)


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, *, dashed: bool = False) -> str:
    dashes = ' stroke-dasharray="4 3" stroke-width="1.5"' if dashed else ""
    return f'<line x1="{_x(x1)}" y1="{_y(y1)}" x2="{_x(x2)}" y2="{_y(y2)}" stroke="{colour}"{dashes}/>'


def _box(x1: float, y1: float, x2: float, y2: float, paint: str, inner: str = "") -> str:
    size = f'width="{_x(x2) - _x(x1):.1f}" height="{abs(_y(y2) - _y(y1)):.1f}"'
    return f'<rect x="{_x(x1)}" y="{min(_y(y1), _y(y2))}" {size} {paint}>{inner}</rect>'


def _text(x: float, y: float, text: str, anchor: str = "middle", colour: str = "currentColor") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}">{text}</text>'
