"""A calibration's plots, as inline SVG that takes its colours from the page."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from math import floor, sqrt

from pytest_jev.calibration.calibrate import CheckCalibration
from pytest_jev.calibration.measure import Measured
from pytest_jev.calibration.metrics import Bin, Point
from pytest_jev.reports.document import Figure
from pytest_jev.reports.verdict import number

_WIDTH, _HEIGHT = 320, 260
# The edges of the plotting area. Inside it, positions are shares from 0 to 1.
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 306, 22, 220
_BARS = 20
_P_OK = "p_ok: how sure it is that a case is good"
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)


def figures(check: CheckCalibration, measured: Measured) -> list[Figure]:
    if measured.scores is None:
        return []
    return [
        _reliability(measured.scores.reliability),
        _by_label(check, measured),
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
        _frame("Reliability diagram", parts, _P_OK, "were acceptable", ticks),
        "Where the judge is 80% sure, 80% should be good: the diagonal is ideal. Bars are 95% intervals.",
    )


def _by_label(check: CheckCalibration, measured: Measured) -> Figure:
    """Two histograms of `p_ok`, acceptable cases upwards and unacceptable ones downwards."""
    pass_at, fail_at, _ = check.thresholds
    p, ok, _ = measured.sample.scored()
    bars = [min(floor(round(value * _BARS, 9)), _BARS - 1) for value in p]
    good = Counter(compress(bars, ok))
    bad = Counter(bars) - good
    tallest = max(max(each.values()) / each.total() for each in (good, bad) if each)
    parts = [
        _box(fail_at, 0, pass_at, 1, 'fill="var(--review)" opacity="0.14"'),
        *_histogram(good, tallest, "acceptable", "pass", direction=1),
        *_histogram(bad, tallest, "unacceptable", "fail", direction=-1),
        _text(_x(0.5), _TOP + 11, f"{good.total():,} acceptable", colour="var(--pass)"),
        _text(_x(0.5), _BOTTOM - 5, f"{bad.total():,} unacceptable", colour="var(--fail)"),
        *(_line(at, 0, at, 1, "currentColor") for at in (fail_at, pass_at)),
        *_threshold_names(pass_at, fail_at),
    ]
    caption = "Good cases should lie to the right, and bad ones to the left. The shaded band needs review."
    if check.proposed is not None and check.proposed != check.stored:
        proposed = [at for at in (check.proposed.pass_at, check.proposed.fail_at) if at is not None]
        parts += (_line(at, 0, at, 1, "var(--accent)", dashed=True) for at in proposed)
        caption += " Dashed: what --write stores."
    return Figure(
        _frame("p_ok by label", parts, _P_OK, "share of class (square root)", [(0.5, "0")]), caption
    )


def _histogram(counts: Counter[int], tallest: float, name: str, colour: str, direction: int) -> Iterator[str]:
    for bar, count in sorted(counts.items()):
        # A square root keeps the rare cases visible, and those on the wrong side are what matters.
        height = max(0.41 * sqrt(count / counts.total() / tallest), 0.008)
        title = f"<title>{count} {name}, p_ok {bar / _BARS:g} to {(bar + 1) / _BARS:g}</title>"
        top = 0.5 + direction * height
        yield _box(bar / _BARS, 0.5, (bar + 0.92) / _BARS, top, f'fill="var(--{colour})"', title)


def _threshold_names(pass_at: float, fail_at: float) -> list[str]:
    """Each threshold's name above its line, or both in one text if they would overlap."""
    failing = f"fail_at {number(fail_at)}"
    passing = f"pass_at {number(pass_at)}"
    if pass_at - fail_at > 0.4:
        return [
            _text(_x(fail_at), _TOP - 6, failing),
            _text(min(_x(pass_at), _WIDTH - 40), _TOP - 6, passing),
        ]
    middle = min(max(_x((fail_at + pass_at) / 2), 88), _WIDTH - 88)
    return [_text(middle, _TOP - 6, f"{failing}, {passing}")]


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
        "The more cases the judge decides, the more it gets wrong. The band is a 95% interval.",
    )


def _frame(title: str, parts: Iterable[str], across: str, up: str, ticks: Sequence[tuple[float, str]]) -> str:
    grid = [
        _line(0, at, 1, at, "var(--line)") + _text(_LEFT - 5, _y(at) + 4, label, "end") for at, label in ticks
    ]
    grid += (_text(_x(at), _BOTTOM + 15, f"{at:g}") for at in _QUARTERS)
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH + 40}" role="img" '
        f'aria-label="{title}" font-size="12">{"".join(grid)}{_line(0, 0, 1, 0, "var(--muted)")}'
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
