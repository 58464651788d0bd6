"""Two runs side by side, as a document and as JSON."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pytest_jev.comparison.changes import Comparison, ScoreChange, Side
from pytest_jev.core.app_figures import AppFigures
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.baseline import Pair
from pytest_jev.reports.changes import LISTED, change_card, lost_table
from pytest_jev.reports.document import Block, Card, Details, Document, Heading, Status, Table, Tiles, Tone
from pytest_jev.reports.json_export import result_json
from pytest_jev.reports.judge_comparison import judge_blocks, judges_json, pair_card, side_by_side
from pytest_jev.reports.summary import app_cells, dollars, run_name, run_status

_NOTABLE_RATIO = 1.1
_NOTICEABLE_SECONDS = 0.01


class PreferenceBlocks(NamedTuple):
    """What --prefer adds to a comparison."""

    headline: Status
    figures: Sequence[tuple[str, str]]
    lead: Sequence[Block]
    caveats: Sequence[Block]
    details: Sequence[Block]


def comparison_report(comparison: Comparison, answer: PreferenceBlocks | None = None) -> Document:
    """Its first lines say which run is better, how sure that is and what it costs."""
    apps = comparison.a.app, comparison.b.app
    about = [f"A is {side_name(comparison.a)}; B is {side_name(comparison.b)}.", *_cost(*apps)]
    status = _status(comparison)
    blocks: list[Block]
    if answer is None:
        blocks = [status, *_findings(comparison), *about]
        if comparison.judges.passes is not None:
            blocks.insert(1, Tiles([*_check_figures(comparison), *_cost_figure(*apps)]))
    else:
        blocks = [
            answer.headline,
            Tiles([*answer.figures, *_cost_figure(*apps)]),
            *answer.lead,
            *about,
            *answer.caveats,
            Heading("By the checks"),
            status,
            *_findings(comparison),
        ]
    blocks += [_runs_table(comparison), *_case_lists(comparison), *(answer.details if answer else ())]
    blocks += judge_blocks(comparison.judges)
    if answer is None and not all(each.same_text for each in comparison.judges.pairs):
        blocks.append(
            'Checks only find faults. To ask which replies are better, add --prefer "is more helpful".'
        )
    return Document("Comparison", blocks)


def side_name(side: Side) -> str:
    return f'"{one_line(side.run.label, 60)}"' if side.run.label else side.path


def _status(comparison: Comparison) -> Status:
    cases = plural(len(comparison.pairs), "paired case")
    if comparison.judges.passes is None:
        flipped = sum(each.flipped for each in comparison.judges.pairs)
        sentences = [f"{flipped:,} of {cases} flipped."]
        tone: Tone = "review" if flipped else "pass"
    else:
        sentences = [
            f"Of {cases}, {len(comparison.worse):,} got worse in B and {len(comparison.mended):,} better."
        ]
        more_doubt = any(pair.old_status == "pass" for pair in comparison.doubts)
        tone = "pass" if comparison.b.result.green and not more_doubt else "review"
    if comparison.lost:
        sentences.append(f"B has no verdict for {plural(len(comparison.lost), 'case')}.")
    if others := len(comparison.failing) - len(comparison.worse):
        sentences.append(f"B also fails {plural(others, 'case')} that A lacks, or failed in another way.")
    return Status(" ".join(sentences), "fail" if comparison.failing or comparison.lost else tone)


def _check_figures(comparison: Comparison) -> Iterator[tuple[str, str]]:
    a, b = comparison.a, comparison.b
    counts = [side.result.counts for side in (b, a)]
    what = "fail or have no verdict" if any(each.missing for each in counts) else "fail"
    yield (
        " against ".join(f"{each.failed + each.missing:,}/{each.total:,}" for each in counts),
        f"cases {what} in B, {side_name(b)}, against A, {side_name(a)}",
    )
    if better := comparison.fails_less:
        yield f"{better} fails less", "by more than chance explains"
    else:
        yield "Not clear", "whether either run fails less as a whole"


def _findings(comparison: Comparison) -> Iterator[Block]:
    if not comparison.b.result.green or comparison.b.result.partial:
        status = run_status(comparison.b.run, comparison.b.result)
        also = " A is red too." if comparison.a.result.red and comparison.b.result.red else ""
        yield status.text.replace("The run", "B", 1) + also
    sentences = [*_direction(comparison), *map(_score_change, (s for s in comparison.scores if s.is_clear))]
    if comparison.doubts:
        cases = plural(len(comparison.doubts), "case")
        sentences.append(f"The judge's doubt changed on {cases}, which makes neither run better.")
    if comparison.regained:
        sentences.append(f"A had no verdict for {plural(len(comparison.regained), 'case')} that B judged.")
    if sentences:
        yield " ".join(sentences)


def _direction(comparison: Comparison) -> Iterator[str]:
    if better := comparison.fails_less:
        yield f"{better} fails fewer cases, by more than chance explains."
    elif comparison.worse or comparison.mended:
        yield "These changes do not show that either run fails less as a whole."
        if comparison.lost or comparison.regained:
            yield "A missing verdict counts against its run."
        elif all(pair.old for pair in comparison.failing):
            yield "They could be chance."


def _score_change(score: ScoreChange) -> str:
    verb = "rose" if score.b > score.a else "fell"
    return f"The mean of {one_line(score.name, 60)} {verb} from {score.a:.2f} to {score.b:.2f}."


def _cost(a: AppFigures, b: AppFigures) -> Iterator[str]:
    """What B's app costs against A's."""
    if ratios := ", ".join(f"{name} {_ratio(ratio)}" for name, ratio in _ratios(a, b).items()):
        price = _price(a, b)
        yield f"B's app against A's: {ratios}." + (f" That is {price}." if price else "")


def _cost_figure(a: AppFigures, b: AppFigures) -> Iterator[tuple[str, str]]:
    """The app's cost or, where that is unknown, the nearest thing to it."""
    for name, ratio in list(_ratios(a, b).items())[:1]:
        price = _price(a, b)
        yield _ratio(ratio).capitalize(), f"B's cost: {price}" if price else f"B's {name} against A's"


def _price(a: AppFigures, b: AppFigures) -> str | None:
    """One case costs a fraction of a cent, which is hard to weigh."""
    if not a.cost.mean or b.cost.mean is None:
        return None
    return f"{dollars(1000 * b.cost.mean)} for 1,000 cases, against A's {dollars(1000 * a.cost.mean)}"


def _ratios(a: AppFigures, b: AppFigures) -> dict[str, float]:
    known = {"cost": (a.cost.mean, b.cost.mean), "tokens": (a.tokens.mean, b.tokens.mean)}
    seconds = (a.seconds.percentile(50), b.seconds.percentile(50))
    if all(each is not None and each >= _NOTICEABLE_SECONDS for each in seconds):
        known["latency"] = seconds
    return {name: new / old for name, (old, new) in known.items() if old and new is not None}


def _ratio(ratio: float) -> str:
    if 1 / _NOTABLE_RATIO < ratio < _NOTABLE_RATIO:
        return "about the same"
    return f"{ratio:.1f} times as high" if ratio >= 2 else f"{ratio - 1:+.0%}"


def _runs_table(comparison: Comparison) -> Table:
    in_a, in_b = _cells(comparison.a), _cells(comparison.b)
    for score in comparison.scores[:LISTED]:
        name = f"mean {one_line(score.name, 40)} (0 to {score.top_level})"
        in_a[name], in_b[name] = f"{score.a:.2f}", f"{score.b:.2f}"
    return side_by_side(in_a, in_b)


def _cells(side: Side) -> dict[str, str]:
    run, result = side.run, side.result
    counts = result.counts
    statuses = f"{counts.passed:,} pass, {counts.failed:,} fail, {counts.review:,} review"
    cells = {
        "run": run_name(run.label, run.commit, run.started),
        "file": side.path,
        "result": f"{result.colour}, partial" if result.partial else result.colour,
        "cases": f"{statuses}, {counts.missing:,} with no verdict" if counts.missing else statuses,
    }
    if side.unpaired:
        cells["not in the other run"] = plural(side.unpaired, "case")
    return cells | {f"app's {name}": value for name, value in app_cells(side.app).items()}


def _case_lists(comparison: Comparison) -> Iterator[Block]:
    judged = {id(each.pair.new): each for each in comparison.judges.pairs}

    def cards(pairs: Sequence[Pair]) -> list[Card]:
        return [change_card(pair) if pair.old is None else pair_card(judged[id(pair.new)]) for pair in pairs]

    if comparison.failing:
        yield Heading(f"Newly failing in B ({len(comparison.failing):,})")
        yield from cards(comparison.failing)
    if comparison.lost:
        yield Heading(f"No verdict in B ({len(comparison.lost):,})")
        yield lost_table(comparison.lost, "in A")
    for title, pairs in (("Mended in B", comparison.mended), ("More or less doubt", comparison.doubts)):
        if pairs:
            yield Heading(f"{title} ({len(pairs):,})")
            yield _names(pairs)
            yield Details("Their replies", partial(cards, pairs), "--verbose shows their replies.")
    # On two different texts, the judge's own answers are expected to differ where a person has decided.
    flipped = [
        each.pair
        for each in comparison.judges.pairs
        if each.flipped and not (each.pair.change or each.pair.fails_anew)
        if comparison.judges.passes is None or each.same_text
    ]
    if flipped:
        yield Heading(f"Flipped, but neither worse nor better ({len(flipped):,})")
        yield from cards(flipped)


def _names(pairs: Sequence[Pair]) -> str:
    """The first few ids, by how their status moved."""
    by_move: dict[str, list[str]] = {}
    for pair in pairs:
        name = one_line(pair.new.case.id.removesuffix("#1"), 80)
        by_move.setdefault(f"From {pair.old_status} to {pair.new_status}", []).append(name)
    sentences = []
    for move, names in by_move.items():
        more = f" and {len(names) - LISTED:,} more" if len(names) > LISTED else ""
        sentences.append(f"{move}: {', '.join(names[:LISTED])}{more}.")
    return " ".join(sentences)


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    judges = judges_json(comparison.judges)
    return {
        "paired": len(comparison.pairs),
        "errors": comparison.errors,
        "worse": len(comparison.worse),
        "better": len(comparison.mended),
        "p_drop": comparison.p_drop,
        "fails_less": comparison.fails_less,
        "newly_failing": [pair.new.case.id for pair in comparison.failing],
        "no_verdict": [{"id": each.name, "why": each.why} for each in comparison.lost],
        "mended": [pair.new.case.id for pair in comparison.mended],
        "doubt": [pair.new.case.id for pair in comparison.doubts],
        "scores": [{"name": s.name, "a": s.a, "b": s.b, "clear": s.is_clear} for s in comparison.scores],
        **judges,
        "a": judges["a"] | _side_json(comparison.a),
        "b": judges["b"] | _side_json(comparison.b),
    }


def _side_json(side: Side) -> dict[str, Any]:
    run, app = side.run, side.app
    return {
        "label": run.label,
        "commit": run.commit,
        "started": run.started,
        **result_json(side.result),
        "unpaired": side.unpaired,
        "app": {
            "latency": {"median": app.seconds.percentile(50), "p95": app.seconds.percentile(95)},
            "tokens": app.tokens.mean,
            "cost": app.cost.mean,
        },
    }
