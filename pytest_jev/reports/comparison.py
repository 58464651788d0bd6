"""Two runs side by side, for people and for programs."""

from collections.abc import Iterator
from typing import Any

from pytest_jev.calibration.compare import Comparison, Judged, Side, Test
from pytest_jev.calibration.rates import ALPHA, Rate
from pytest_jev.core.text import as_text, plural
from pytest_jev.reports.calibration import rate_cells, rate_json, shown
from pytest_jev.reports.document import Block, Document, Table
from pytest_jev.reports.summary import dollars

LISTED = 500


def comparison_report(comparison: Comparison, names: tuple[str, str]) -> Document:
    a, b, flipped = comparison.a, comparison.b, comparison.flipped
    blocks: list[Block] = [f"A is {names[0]}; B is {names[1]}.", *_sentences(comparison)]
    ours, theirs = _figures(a), _figures(b)
    rows = [(name, ours.get(name, "-"), theirs.get(name, "-")) for name in ours | theirs]
    blocks.append(Table(("", "A", "B"), rows))
    if flipped:
        listed = [
            (
                x.verdict.case.id,
                x.outcome,
                y.outcome,
                _right(x, y),
                _moved(x, y),
                as_text(y.verdict.case.output),
            )
            for x, y in flipped[:LISTED]
        ]
        blocks.append(
            Table(("id", "A", "B", "right", "checks", "output in B"), listed, "Flipped", len(flipped))
        )
    return Document("Comparison", blocks)


def _sentences(comparison: Comparison) -> Iterator[str]:
    a, b = comparison.a, comparison.b
    yield f"{len(comparison.flipped):,} of {plural(comparison.paired, 'paired case')} flipped."
    if a.unpaired or b.unpaired or comparison.errors:
        yield (
            f"Left out: {a.unpaired:,} only in A, {b.unpaired:,} only in B "
            f"and {comparison.errors:,} with no verdict in one run or both."
        )
    if comparison.passes is not None:
        yield _tested(comparison.passes, "pass", "passes more cases")
    if comparison.correct is not None:
        yield _tested(comparison.correct, "are judged correctly", "is right more often")
    else:
        yield "No case is labelled in both runs, so nothing says which judge is right."
    if comparison.grouped and comparison.flipped:
        yield "In a test, the cases of one group count once."
    for name, side in (("A", a), ("B", b)):
        if side.asked < comparison.paired:
            yield (
                f"In {name}, {plural(comparison.paired - side.asked, 'case')} took no request and so show no "
                "time or cost. To measure them, judge with --answers fresh."
            )


def _tested(test: Test, holds: str, wins: str) -> str:
    finding = (
        f"{'A' if test.only_a > test.only_b else 'B'} {wins}" if test.p < ALPHA else "That could be chance"
    )
    chance = "p < 0.001" if test.p < 0.001 else f"p = {test.p:.3f}"
    return f"{test.only_a:,} {holds} only in A and {test.only_b:,} only in B. {finding} (McNemar, {chance})."


def _figures(side: Side) -> dict[str, str]:
    def share(rate: Rate) -> str:
        value, interval, cases = rate_cells(rate)
        return f"{value} ({cases}; {interval})"

    figures = {"judge": ", ".join(side.judges)}
    if side.counts.judged:
        figures["pass / fail / review"] = " / ".join(f"{count:,}" for count in side.counts[:3])
    if side.accuracy.total:
        figures["accuracy"] = share(side.accuracy)
        figures["wrong, not just in doubt"] = f"{side.wrong:,}"
    figures |= {f"accuracy of {name}": share(rate) for name, rate in side.checks.items()}
    if side.latency:
        figures["latency, median / 95%"] = " / ".join(f"{seconds * 1000:,.0f} ms" for seconds in side.latency)
        figures["requests"] = f"{side.usage.requests:,}"
        # A judge that reports no cost is not therefore free.
        figures["tokens"] = f"{side.usage.tokens:,}" if side.usage.tokens else "none reported"
        figures["cost"] = dollars(side.usage.cost) if side.usage.cost else "none reported"
    if side.per_correct:
        tokens, cost, seconds = side.per_correct
        spent = (tokens and f"{tokens:,.0f} tokens", cost and dollars(cost), f"{seconds * 1000:,.0f} ms")
        figures["for each correct verdict"] = ", ".join(each for each in spent if isinstance(each, str))
    return figures


def _right(x: Judged, y: Judged) -> str:
    if x.correct is None or y.correct is None:
        return "-"
    return "both" if x.correct and y.correct else "A" if x.correct else "B" if y.correct else "neither"


def _changes(x: Judged, y: Judged) -> dict[str, list[Any]]:
    """The checks that moved, each with both `p_ok` or, if it is only reported, both answers."""
    changes: dict[str, list[Any]] = {}
    for name, ours in x.verdict.checks.items():
        if (theirs := y.verdict.checks.get(name)) is None:
            continue
        if ours.judge_status != theirs.judge_status:
            changes[name] = [ours.p_ok, theirs.p_ok]
        elif ours.judge_status == "reported" and ours.answer != theirs.answer:
            changes[name] = [ours.answer, theirs.answer]
    return changes


def _moved(x: Judged, y: Judged) -> str:
    return ", ".join(f"{name} {' to '.join(map(shown, pair))}" for name, pair in _changes(x, y).items())


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "paired": comparison.paired,
        "errors": comparison.errors,
        "a": _side_json(comparison.a),
        "b": _side_json(comparison.b),
        "passes": comparison.passes and comparison.passes._asdict(),
        "correct": comparison.correct and comparison.correct._asdict(),
        "flipped": [
            {
                "id": x.verdict.case.id,
                "a": x.outcome,
                "b": y.outcome,
                "a_correct": x.correct,
                "b_correct": y.correct,
                "checks": _changes(x, y),
            }
            for x, y in comparison.flipped
        ],
    }


def _side_json(side: Side) -> dict[str, Any]:
    return {
        "judges": side.judges,
        **dict(zip(("pass", "fail", "review"), side.counts[:3], strict=True)),
        "unpaired": side.unpaired,
        "accuracy": rate_json(side.accuracy),
        "wrong": side.wrong,
        "checks": {name: rate_json(rate) for name, rate in side.checks.items()},
        **side.usage._asdict(),
        "asked": side.asked,
        "latency": side.latency and dict(zip(("median", "p95"), side.latency, strict=True)),
        "per_correct": side.per_correct
        and dict(zip(("tokens", "cost", "seconds"), side.per_correct, strict=True)),
    }
