"""The plots of a history: a stacked bar for each run, as inline SVG that takes its colours from the page."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from pytest_jev.core.run import Counts
from pytest_jev.engine.history import PastRun
from pytest_jev.reports.document import Figure
from pytest_jev.reports.summary import dollars, run_name

_TOP, _FLOOR, _HEIGHT = 44, 184, 206
_LEFT = 4
_WIDEST_STEP = 72
_CHARACTER = 7.5
"""About how many pixels a character takes, to tell whether a label fits."""


class _Series(NamedTuple):
    name: str
    paint: str
    values: Sequence[float]
    """One for each run."""


def status_plot(runs: Sequence[PastRun], counts: Sequence[Counts], title: str, *, wide: bool) -> Figure:
    # What went wrong is at the bottom, where a small change is easy to see. Passes are pale, so that the
    # rest stands out also to readers who cannot tell red from green.
    series = [
        _Series("fail", 'fill="var(--fail)"', [each.failed for each in counts]),
        _Series("no verdict", 'fill="var(--muted)"', [each.missing for each in counts]),
        _Series("review", 'fill="var(--review)" opacity="0.65"', [each.review for each in counts]),
        _Series("pass", 'fill="var(--pass)" opacity="0.25"', [each.passed for each in counts]),
    ]
    labels = [f"{each.passed:,}/{each.total:,}" for each in counts]
    drawn = _bars(runs, series, labels, lambda value: f"{value:,.0f}", width=560 if wide else 280)
    return Figure(drawn, f"{title}, by run. Above each bar: how many passed, of how many.")


def cost_plot(runs: Sequence[PastRun]) -> Figure:
    costs = [run.summary.usage.cost for run in runs]
    series = [_Series("judge's cost", 'fill="var(--accent)"', costs)]
    return Figure(
        _bars(runs, series, list(map(dollars, costs)), dollars, width=280), "The judge's cost, by run."
    )


def _bars(
    runs: Sequence[PastRun],
    series: Sequence[_Series],
    labels: Sequence[str],
    shown: Callable[[float], str],
    width: int,
) -> str:
    """Each bar has its run's number below and its label above. Where bars are narrow, only some have."""
    series = [each for each in series if any(each.values)]
    totals = [sum(each.values[position] for each in series) for position in range(len(runs))]
    scale = (_FLOOR - _TOP) / (max(totals) or 1)
    room = _CHARACTER * max(map(len, [*labels, f"run {len(runs)}"]))
    step = min(_WIDEST_STEP, (width - _LEFT - room / 2) / len(runs))
    labelled = range(len(runs) - 1, -1, -ceil(room / step))
    parts = [f'<path d="M0 {_FLOOR}H{width}" stroke="var(--line)"/>', *_legend(series)]
    for position, run in enumerate(runs):
        x = _LEFT + position * step
        y = float(_FLOOR)
        summary = run.summary
        amounts = ", ".join(f"{shown(each.values[position])} {each.name}" for each in series)
        tooltip = f"Run {run.number} ({run_name(summary.label, summary.commit, summary.started)}): {amounts}"
        parts.append(f"<g><title>{escape(tooltip)}</title>")
        for each in series:
            if size := each.values[position] * scale:
                y -= size
                shape = f'x="{x:.1f}" y="{y:.1f}" width="{step * 0.85:.1f}" height="{size:.1f}"'
                parts.append(f"<rect {shape} {each.paint}/>")
        if position in labelled:
            middle = max(x + step * 0.425, room / 2)
            parts += [_text(middle, y - 5, labels[position]), _text(middle, _FLOOR + 16, f"run {run.number}")]
        parts.append("</g>")
    frame = f'viewBox="0 0 {width} {_HEIGHT}" width="{width}"'
    return f'<svg {frame} role="img" font-size="12">{"".join(parts)}</svg>'


def _legend(series: Sequence[_Series]) -> Iterator[str]:
    x: float = _LEFT
    for each in series:
        yield f'<rect x="{x:.1f}" y="4" width="12" height="12" {each.paint}/>'
        yield _text(x + 16, 14, each.name, "start")
        x += 26 + _CHARACTER * len(each.name)


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    # The outline keeps a label readable where it reaches into a taller bar beside it.
    paint = 'fill="currentColor" stroke="var(--card)" stroke-width="4" paint-order="stroke"'
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {paint}>{text}</text>'
