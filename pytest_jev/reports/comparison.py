"""Two runs side by side, as a document and as JSON."""

from collections.abc import Iterator
from typing import Any

from pytest_jev.calibration.compare import Comparison, JudgedPair, RunFigures
from pytest_jev.calibration.metrics import ALPHA, Rate
from pytest_jev.core.text import plural
from pytest_jev.core.verdict import RANK, CheckResult
from pytest_jev.engine.baseline import PairedTest
from pytest_jev.reports.calibration import rate_cells, rate_json
from pytest_jev.reports.changes import change_card
from pytest_jev.reports.document import Block, Card, Details, Document, Heading, Link, Status, Table
from pytest_jev.reports.summary import cost_text, dollars
from pytest_jev.reports.verdict import case_name, deciding_output, judge_answer


def comparison_report(comparison: Comparison, names: tuple[str, str]) -> Document:
    """It leads with every case that got worse."""
    worse = [each for each in comparison.pairs if each.pair.change < 0]
    worse.sort(key=lambda each: RANK[each.pair.new_status])
    better = [each for each in comparison.pairs if each.pair.change > 0]
    others = [each for each in comparison.pairs if each.flipped and not each.pair.change]
    new_failures = [pair for pair in comparison.changes.newly_failing if pair.old is None]

    blocks: list[Block] = [_status(comparison), f"A is {names[0]}; B is {names[1]}."]
    lists = {
        "Worse in B": list(map(_card, worse)),
        "Failing, and only in B": list(map(change_card, new_failures)),
        "Flipped, but neither worse nor better": list(map(_card, others)),
    }
    for title, cards in lists.items():
        if cards:
            blocks += [Heading(f"{title} ({len(cards):,})"), *cards]
    if better:
        blocks.append(Details(f"Better in B ({len(better):,})", list(map(_card, better))))
    in_a, in_b = _cells(comparison.a), _cells(comparison.b)
    rows = [(name, in_a.get(name, "-"), in_b.get(name, "-")) for name in in_a | in_b]
    blocks += [Heading("The two runs"), *_findings(comparison), Table(("", "A", "B"), rows)]
    return Document("Comparison", blocks)


def _status(comparison: Comparison) -> Status:
    cases = plural(len(comparison.pairs), "paired case")
    if comparison.passes is None:
        flipped = sum(each.flipped for each in comparison.pairs)
        return Status(f"{flipped:,} of {cases} flipped.", "review" if flipped else "pass")
    test = comparison.changes.test
    text = f"Of {cases}, {test.worse:,} got worse in B and {test.better:,} better."
    return Status(text, "fail" if test.worse else "pass")


def _card(judged: JudgedPair) -> Card:
    card = change_card(judged.pair, ("in A", "in B"))
    moved = _moved_checks(judged)
    # The checks that moved say more than the reason for B's status alone.
    fields = [(label, text) for label, text in card.fields if label != "why" or not moved]
    for name, (before, after) in moved.items():
        fields.append(("check", f"{name}: {judge_answer(before)} -> {judge_answer(after)}"))
    if judged.a.correct is not None and judged.b.correct is not None:
        right = [name for name, each in (("A", judged.a), ("B", judged.b)) if each.correct]
        fields.append(("right", f"{' and '.join(right) or 'neither'}, by the labels"))
    if judged.pair.change:
        return Card(card.title, fields, card.tone)
    title = f"{case_name(judged.pair.new, judged.b.verdict)}: {judged.a.outcome} -> {judged.b.outcome}"
    return Card(Link(title, deciding_output(judged.b.verdict).case.key), fields)


def _moved_checks(judged: JudgedPair) -> dict[str, tuple[CheckResult, CheckResult]]:
    """The checks whose status differs or, for one that is only reported, whose answer does."""
    moved = {}
    for name, before in judged.a.verdict.checks.items():
        after = judged.b.verdict.checks.get(name)
        if after is None:
            continue
        other_answer = before.judge_status == "reported" and before.answer != after.answer
        if before.judge_status != after.judge_status or other_answer:
            moved[name] = (before, after)
    return moved


def _findings(comparison: Comparison) -> Iterator[str]:
    a, b, test = comparison.a, comparison.b, comparison.changes.test
    if test.worse or test.better:
        yield _direction(test)
    if comparison.correct is None:
        yield "No case is labelled in both runs, so nothing says which judge is right."
    else:
        yield _accuracy(comparison.correct)
    if comparison.grouped:
        yield "For a p-value, the cases of one group count once."
    if a.unpaired or b.unpaired or comparison.errors:
        yield (
            f"Left out: {a.unpaired:,} only in A, {b.unpaired:,} only in B "
            f"and {comparison.errors:,} with no verdict in one run or both."
        )
    for name, figures in (("A", a), ("B", b)):
        if recorded := len(comparison.pairs) - figures.asked:
            yield (
                f"In {name}, {plural(recorded, 'case')} took no request and so show no time or cost. "
                "To measure them, judge with --answers fresh."
            )


def _direction(test: PairedTest) -> str:
    drop = f"the baseline gate's test for a drop gives {_p(test.p_drop)}"
    if test.p_drop < ALPHA:
        return f"More cases got worse than chance explains ({drop})."
    if test.p_either < ALPHA:
        return f"More cases got better than chance explains ({_p(test.p_either)})."
    return f"So few changes do not show that either run is better as a whole ({drop})."


def _accuracy(test: PairedTest) -> str:
    finding = "That could be chance"
    if test.p_either < ALPHA:
        finding = f"{'A' if test.worse > test.better else 'B'} is right more often"
    counts = f"{test.worse:,} are judged correctly only in A and {test.better:,} only in B"
    return f"{counts}. {finding} ({_p(test.p_either)})."


def _p(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def _cells(figures: RunFigures) -> dict[str, str]:
    def share(rate: Rate) -> str:
        value, interval, cases = rate_cells(rate)
        return f"{value} ({cases}; {interval})"

    usage = figures.usage
    cells = {"judge": ", ".join(figures.judges)}
    if figures.counts.judged:
        cells["pass / fail / review, before decisions"] = " / ".join(f"{n:,}" for n in figures.counts[:3])
    if figures.accuracy.total:
        cells["accuracy"] = share(figures.accuracy)
        cells["wrong, not just in doubt"] = f"{figures.wrong:,}"
    cells |= {f"accuracy of {name}": share(rate) for name, rate in figures.checks.items()}
    if figures.latency:
        cells["latency, median / 95%"] = " / ".join(f"{each * 1000:,.0f} ms" for each in figures.latency)
        cells["requests"] = f"{usage.requests:,}"
        # A judge that reports no cost is not therefore free.
        cells["tokens"] = f"{usage.tokens:,}" if usage.tokens else "none reported"
        cells["cost"] = cost_text(usage) if usage.cost else "none reported"
    if figures.per_correct:
        tokens, cost, seconds = figures.per_correct
        spent = [f"{tokens:,.0f} tokens"] if tokens else []
        if cost and not usage.unpriced:
            spent.append(dollars(cost))
        cells["for each correct verdict"] = ", ".join([*spent, f"{seconds * 1000:,.0f} ms"])
    return cells


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    test = comparison.changes.test
    return {
        "paired": len(comparison.pairs),
        "errors": comparison.errors,
        "worse": test.worse,
        "better": test.better,
        "p_drop": test.p_drop,
        "a": _figures_json(comparison.a),
        "b": _figures_json(comparison.b),
        "passes": _test_json(comparison.passes),
        "correct": _test_json(comparison.correct),
        "flipped": [_flip_json(each) for each in comparison.pairs if each.flipped or each.pair.change],
    }


def _test_json(test: PairedTest | None) -> dict[str, Any] | None:
    return None if test is None else {"only_a": test.worse, "only_b": test.better, "p": test.p_either}


def _flip_json(judged: JudgedPair) -> dict[str, Any]:
    return {
        "id": judged.a.verdict.case.id,
        "a": judged.a.outcome,
        "b": judged.b.outcome,
        "change": judged.pair.change,
        "a_correct": judged.a.correct,
        "b_correct": judged.b.correct,
        "checks": {
            name: [each.p_ok if each.check.acceptable else each.answer for each in results]
            for name, results in _moved_checks(judged).items()
        },
    }


def _figures_json(figures: RunFigures) -> dict[str, Any]:
    latency, per_correct = figures.latency, figures.per_correct
    return {
        "judges": figures.judges,
        "pass": figures.counts.passed,
        "fail": figures.counts.failed,
        "review": figures.counts.review,
        "unpaired": figures.unpaired,
        "accuracy": rate_json(figures.accuracy),
        "wrong": figures.wrong,
        "checks": {name: rate_json(rate) for name, rate in figures.checks.items()},
        **figures.usage._asdict(),
        "asked": figures.asked,
        "latency": latency and dict(zip(("median", "p95"), latency, strict=True)),
        "per_correct": per_correct and dict(zip(("tokens", "cost", "seconds"), per_correct, strict=True)),
    }
