"""A history of runs, as a document and as JSON."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pytest_jev.core.run import Counts
from pytest_jev.core.text import one_line, plural, to_the_minute
from pytest_jev.engine.history import BrokenCase, FlippingCase, History, PastRun
from pytest_jev.reports.document import Block, Details, Document, Heading, Status, Table, Tone
from pytest_jev.reports.history_plots import cost_plot, status_plot
from pytest_jev.reports.summary import RUN_TONES, cost_text, run_name

_LETTERS = {"pass": ".", "fail": "F", "review": "?"}
_RECENT = 20
"""How many runs the terminal lists, and how many of a case's statuses are drawn."""
_PLOTTED_CHECKS = 6
"""Each claim of a test is a check of its own, so a suite may have thousands."""


def history_report(history: History) -> Document:
    runs = history.runs
    blocks: list[Block] = [_trend(history)] if runs[1:] else []
    blocks += [_last_run(runs), status_plot(runs, [run.counts for run in runs], "Cases", wide=True)]
    if any(run.summary.usage.cost for run in runs):
        blocks.append(cost_plot(runs))
    blocks += [*_broken(history.broken), Heading("By run"), _run_table(runs[-_RECENT:])]
    if earlier := runs[:-_RECENT]:
        blocks.append(Details(plural(len(earlier), "earlier run"), [_run_table(earlier)]))
    return Document("History", [*blocks, *_by_check(runs), *_flipping(history.flipping)])


def _named(run: PastRun) -> str:
    summary = run.summary
    return f"run {run.number} ({run_name(summary.label, summary.commit, summary.started)})"


def _trend(history: History) -> Block:
    trend = history.trend
    if trend is None:
        return f"Quality went neither clearly up nor clearly down over these {len(history.runs):,} runs."
    direction = "up" if trend.change > 0 else "down"
    verb = "was" if trend.mended == 1 else "were"
    moves = f"{plural(trend.broke, 'case')} broke and {trend.mended:,} {verb} mended"
    tone: Tone = "fail"
    if trend.change > 0:
        tone = "pass" if history.runs[-1].colour == "green" else "review"
    return Status(f"Quality went {direction} since {_named(trend.before)}: {moves}.", tone)


def _last_run(runs: Sequence[PastRun]) -> Status:
    last = runs[-1]
    counts = last.counts
    which = f"last of {len(runs):,} runs" if runs[1:] else "only run"
    text = (
        f"{counts.passed:,} of {plural(counts.total, 'case')} passed in the {which}, which is {last.colour}."
    )
    rest = {"failed": counts.failed, "to review": counts.review, "with no verdict": counts.missing}
    if others := [f"{count:,} {words}" for words, count in rest.items() if count]:
        text += f" The others: {', '.join(others)}."
    if last.summary.partial:
        text += f" It is partial: {last.summary.partial}."
    if last.summary.stopped:
        text += " It stopped early."
    return Status(text, RUN_TONES[last.colour])


def _broken(cases: Sequence[BrokenCase]) -> list[Block]:
    if not cases:
        return []
    rows = [
        (
            case.id.removesuffix("#1"),
            "fail" if case.status == "fail" else "no verdict",
            _named(case.since),
            case.was or "never passed",
        )
        for case in cases
    ]
    table = Table(("case", "now", "broke in", "before that"), rows, "The last to break first")
    return [Heading("Cases that are broken"), table]


def _run_table(runs: Sequence[PastRun]) -> Table:
    rows = [
        {
            "run": str(run.number),
            "started (UTC)": to_the_minute(run.summary.started),
            "made by": run.summary.source,
            "label": one_line(run.summary.label or "", 30),
            "branch": one_line(run.summary.branch or "", 30),
            "commit": (run.summary.commit or "")[:8],
            "result": _result(run),
            "pass": f"{run.counts.passed:,}",
            "fail": f"{run.counts.failed:,}",
            "review": f"{run.counts.review:,}",
            "no verdict": f"{run.counts.missing:,}",
            "judge's cost": cost_text(run.summary.usage),
        }
        for run in runs
    ]
    unused = {name for name in rows[0] if not any(row[name] for row in rows)}
    if not any(run.counts.missing for run in runs):
        unused.add("no verdict")
    if len({run.summary.source for run in runs}) == 1:
        unused.add("made by")
    headers = [name for name in rows[0] if name not in unused]
    return Table(headers, [[row[name] for name in headers] for row in rows])


def _result(run: PastRun) -> str:
    if run.summary.stopped:
        return f"{run.colour}, stopped"
    return f"{run.colour}, partial" if run.summary.partial else run.colour


def _check_counts(run: PastRun) -> dict[str, Counts]:
    """The statuses of each check that decides."""
    counted = Counter(pair for case in run.cases for pair in case.checks.items())
    names = dict.fromkeys(name for name, status in counted if status in _LETTERS)
    return {name: Counts(*(counted[name, status] for status in _LETTERS)) for name in names}


def _by_check(runs: Sequence[PastRun]) -> list[Block]:
    by_run = list(map(_check_counts, runs))
    by_name: dict[str, list[Counts]] = {}
    for checks in by_run:
        for name, counts in checks.items():
            by_name.setdefault(name, []).append(counts)
    if not by_name:
        return []
    totals = {name: Counts(*map(sum, zip(*counts, strict=True))) for name, counts in by_name.items()}
    worst_first = sorted(totals, key=lambda name: (-totals[name].failed, -totals[name].review, name))
    rows = [(name, *map(_three, (by_name[name][0], by_name[name][-1], totals[name]))) for name in worst_first]
    plots = (
        status_plot(runs, [checks.get(name, Counts()) for checks in by_run], name, wide=False)
        for name in worst_first[:_PLOTTED_CHECKS]
        if totals[name].failed or totals[name].review
    )
    table = Table(("check", "first run", "last run", "all runs"), rows, "Pass / fail / review")
    return [Heading("By check"), table, *plots]


def _three(counts: Counts) -> str:
    return f"{counts.passed:,} / {counts.failed:,} / {counts.review:,}"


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


def history_json(history: History) -> dict[str, Any]:
    trend = history.trend
    return {
        "runs": list(map(_run_json, history.runs)),
        "trend": trend
        and {
            "direction": "up" if trend.change > 0 else "down",
            "since": trend.before.number,
            "broke": trend.broke,
            "mended": trend.mended,
        },
        "broken": [case._asdict() | {"since": case.since.number} for case in history.broken],
        "flipping": [case._asdict() for case in history.flipping],
    }


def _run_json(run: PastRun) -> dict[str, Any]:
    summary = run.summary
    return {
        "number": run.number,
        "path": str(summary.path),
        "started": summary.started,
        "source": summary.source,
        "commit": summary.commit,
        "branch": summary.branch,
        "label": summary.label,
        "green": run.colour == "green",
        "colour": run.colour,
        "partial": summary.partial,
        "stopped": summary.stopped,
        "seconds": summary.seconds,
        "requests": summary.usage.requests,
        "tokens": summary.usage.tokens,
        "cost": summary.usage.cost,
        "unpriced": summary.usage.unpriced,
        "pass": run.counts.passed,
        "fail": run.counts.failed,
        "review": run.counts.review,
        "error": run.counts.errors,
        "unjudged": run.counts.unjudged,
        "checks": {
            name: {"pass": counts.passed, "fail": counts.failed, "review": counts.review}
            for name, counts in _check_counts(run).items()
        },
    }
