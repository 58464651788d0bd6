"""How passes, fails, reviews and cost moved over many runs, and which cases keep flipping."""

from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import Any, NamedTuple

from pytest_jev.core.answers import Usage
from pytest_jev.core.text import one_line, plural, to_the_minute
from pytest_jev.reports.document import Block, Details, Document, Figure, Heading, Status, Table
from pytest_jev.reports.summary import cost_text, dollars
from pytest_jev.store.history import CaseSummary, RunSummary

_STATUSES = {"pass": "pass", "fail": "fail", "review": "review", "error": "no verdict"}
_LETTERS = {"pass": ".", "fail": "F", "review": "?", "error": "E"}
_RECENT = 20
"""How many runs the terminal lists, and how many of a case's statuses are drawn."""


class RunCounts(NamedTuple):
    summary: RunSummary
    cases: Counter[str]
    """The statuses of the cases that gates count."""
    checks: dict[str, Counter[str]]


class FlippingCase(NamedTuple):
    id: str
    statuses: list[str]
    """One for each run that judged the case, oldest first."""
    flips: int
    same_text_flips: int
    """Flips between two runs with the same text, which the app cannot have caused."""


class History(NamedTuple):
    runs: list[RunCounts]
    flipping: list[FlippingCase]


def history_of(summaries: Sequence[RunSummary]) -> History:
    """Counts each run. A case keeps flipping if its status changed at least twice."""
    runs = []
    sightings: dict[tuple[str, int], list[CaseSummary]] = {}
    for summary in summaries:
        cases = [case for case in summary.cases if case.gated]
        checks: dict[str, Counter[str]] = {}
        for (name, status), count in Counter(pair for case in cases for pair in case.checks.items()).items():
            if status in _STATUSES:
                checks.setdefault(name, Counter())[status] = count
        runs.append(RunCounts(summary, Counter(case.status for case in cases), checks))
        # Two tests may use one id, and then the first is followed as the first, and so on.
        seen: dict[str, int] = {}
        for case in cases:
            seen[case.id] = seen.get(case.id, 0) + 1
            if case.status != "error":
                sightings.setdefault((case.id, seen[case.id]), []).append(case)
    flipping = []
    for (case_id, _), cases in sightings.items():
        same_text = [old.key == new.key for old, new in pairwise(cases) if old.status != new.status]
        if len(same_text) >= 2:
            flipping.append(FlippingCase(case_id, [c.status for c in cases], len(same_text), sum(same_text)))
    return History(runs, sorted(flipping, key=lambda case: (-case.flips, case.id)))


def history_report(history: History) -> Document:
    runs = history.runs
    plots = [_status_plot(runs, [run.cases for run in runs], "All cases", width=560)]
    if any(run.summary.usage.cost for run in runs):
        plots.append(_cost_plot(runs))
    blocks: list[Block] = [_status(runs), *plots, Heading("By run"), _run_table(runs[-_RECENT:])]
    if earlier := runs[:-_RECENT]:
        blocks.append(Details(f"{plural(len(earlier), 'earlier run')}", [_run_table(earlier)]))
    return Document("History", [*blocks, *_by_check(runs), *_flipping(history.flipping)])


def _status(runs: Sequence[RunCounts]) -> Status:
    def passing(run: RunCounts) -> str:
        return f"{run.cases['pass']:,} of {plural(run.cases.total(), 'case')}"

    last = runs[-1].cases
    which = f"last of {len(runs):,} runs, and {passing(runs[0])} in the first" if runs[1:] else "only run"
    text = f"{passing(runs[-1])} passed in the {which}."
    if last["fail"] or last["error"]:
        return Status(text, "fail")
    return Status(text, "review" if last["review"] or not last["pass"] else "pass")


def _run_table(runs: Sequence[RunCounts]) -> Table:
    rows = [
        {
            "started (UTC)": to_the_minute(run.summary.started)
            + (" (stopped)" if run.summary.stopped else ""),
            "made by": run.summary.source,
            "label": one_line(run.summary.label or "", 30),
            "branch": one_line(run.summary.branch or "", 30),
            "commit": (run.summary.commit or "")[:8],
            **{name: f"{run.cases[status]:,}" for status, name in _STATUSES.items()},
            "cost": cost_text(run.summary.usage),
        }
        for run in runs
    ]
    unused = {name for name in rows[0] if not any(row[name] for row in rows)}
    if not any(run.cases["error"] for run in runs):
        unused.add("no verdict")
    if len({run.summary.source for run in runs}) == 1:
        unused.add("made by")
    headers = [name for name in rows[0] if name not in unused]
    return Table(headers, [[row[name] for name in headers] for row in rows])


def _by_check(runs: Sequence[RunCounts]) -> list[Block]:
    def three(counts: Counter[str]) -> list[str]:
        return [f"{counts[status]:,}" for status in ("pass", "fail", "review")]

    totals: dict[str, Counter[str]] = {}
    for run in runs:
        for name, counts in run.checks.items():
            totals.setdefault(name, Counter()).update(counts)
    worst_first = sorted(totals, key=lambda name: (-totals[name]["fail"], -totals[name]["review"], name))
    rows = []
    for name in worst_first:
        counted = [run.checks[name] for run in runs if name in run.checks]
        rows.append([name, *(" / ".join(three(each)) for each in (counted[0], counted[-1], totals[name]))])
    blocks: list[Block] = [
        Heading("By check"),
        Table(("check", "first run", "last run", "all runs"), rows, "Pass / fail / review"),
    ]
    # Each claim of a test is a check of its own, so a suite may have thousands.
    for name in worst_first[:6]:
        blocks.append(_status_plot(runs, [run.checks.get(name, Counter()) for run in runs], name, width=272))
    return blocks if rows else []


def _flipping(cases: Sequence[FlippingCase]) -> list[Block]:
    heading = Heading("Cases that keep flipping")
    if not cases:
        return [heading, "No case changed its status more than once."]
    rows = [
        (
            case.id,
            f"{case.flips} in {len(case.statuses)} runs",
            str(case.same_text_flips),
            "".join(_LETTERS[status] for status in case.statuses[-_RECENT:]),
        )
        for case in cases
    ]
    return [
        heading,
        'The latest status is on the right: "." is a pass, "F" a fail and "?" a review. '
        "A flip on the same text comes from the judge, a threshold or a decision, and not from the app.",
        Table(("case", "flips", "on the same text", "latest statuses"), rows, "Most flips first"),
    ]


def _status_plot(runs: Sequence[RunCounts], counts: Sequence[Counter[str]], title: str, width: int) -> Figure:
    # What went wrong is at the bottom, where a small change is easy to see.
    colours = {"fail": "fail", "error": "muted", "review": "review", "pass": "pass"}
    bars = [{colour: each[status] for status, colour in colours.items()} for each in counts]
    notes = [", ".join(f"{each[status]:,} {name}" for status, name in _STATUSES.items()) for each in counts]
    top = max(1, *(each.total() for each in counts))
    caption = f"{title}, by run. From the bottom: fail, review, pass."
    return Figure(_bars(runs, bars, notes, (top, f"{top:,}"), width), caption)


def _cost_plot(runs: Sequence[RunCounts]) -> Figure:
    usages: list[Usage] = [run.summary.usage for run in runs]
    top = max(usage.cost for usage in usages)
    bars = [{"accent": usage.cost} for usage in usages]
    return Figure(_bars(runs, bars, list(map(cost_text, usages)), (top, dollars(top)), 272), "Cost, by run.")


def _bars(
    runs: Sequence[RunCounts],
    bars: Sequence[Mapping[str, float]],
    notes: Sequence[str],
    top: tuple[float, str],
    width: int,
) -> str:
    """A stacked bar for each run, as SVG. Each bar has its parts by colour, and a note as its tooltip."""
    left, floor, height = 4, 150, 130
    first, last = (escape(to_the_minute(run.summary.started)) for run in (runs[0], runs[-1]))
    step = (width - 2 * left) / len(bars)
    drawn = []
    for position, (run, parts, note) in enumerate(zip(runs, bars, notes, strict=True)):
        x = left + position * step
        y = float(floor)
        tooltip = one_line(f"{to_the_minute(run.summary.started)} {run.summary.label or ''}: {note}")
        drawn.append(f"<g><title>{escape(tooltip)}</title>")
        for colour, value in parts.items():
            size = value / top[0] * height
            y -= size
            if value:
                shape = f'x="{x:.1f}" y="{y:.1f}" width="{step * 0.85:.1f}" height="{size:.1f}"'
                # Pale passes make the rest stand out, also to readers who cannot tell red from green.
                opacity = {"pass": 0.25, "review": 0.65}.get(colour, 1)
                drawn.append(f'<rect {shape} fill="var(--{colour})" opacity="{opacity}"/>')
        drawn.append("</g>")
    return (
        f'<svg viewBox="0 0 {width} 172" width="{width}" role="img" font-size="11" fill="var(--muted)">'
        f'<path d="M0 {floor}H{width}M0 {floor - height}H{width}" stroke="var(--line)"/>{"".join(drawn)}'
        f'<text x="{left}" y="{floor - height - 5}">{top[1]}</text>'
        f'<text x="{left}" y="166">{first}</text>'
        f'<text x="{width - left}" y="166" text-anchor="end">{last}</text></svg>'
    )


def history_json(history: History) -> dict[str, Any]:
    return {"runs": list(map(_run_json, history.runs)), "flipping": [c._asdict() for c in history.flipping]}


def _run_json(run: RunCounts) -> dict[str, Any]:
    summary = run.summary
    return {
        "path": str(summary.path),
        "started": summary.started,
        "source": summary.source,
        "commit": summary.commit,
        "branch": summary.branch,
        "label": summary.label,
        "stopped": summary.stopped,
        "seconds": summary.seconds,
        "requests": summary.usage.requests,
        "tokens": summary.usage.tokens,
        "cost": summary.usage.cost,
        "unpriced": summary.usage.unpriced,
        **{status: run.cases[status] for status in _STATUSES},
        "checks": {
            name: {status: counts[status] for status in ("pass", "fail", "review")}
            for name, counts in run.checks.items()
        },
    }
