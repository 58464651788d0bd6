"""The judges of two runs side by side: the last part of a comparison."""

from collections.abc import Iterator
from typing import Any

from pytest_jev.calibration.metrics import ALPHA, Rate
from pytest_jev.comparison.changes import change_of
from pytest_jev.comparison.judges import JudgeComparison, JudgedPair, JudgeFigures
from pytest_jev.core.text import plural
from pytest_jev.core.verdict import CheckResult
from pytest_jev.engine.baseline import PairedTest
from pytest_jev.reports.calibration import rate_cells, rate_json
from pytest_jev.reports.changes import change_card
from pytest_jev.reports.diff import SIDES
from pytest_jev.reports.document import Block, Card, Heading, Link, Table
from pytest_jev.reports.summary import cost_text, dollars
from pytest_jev.reports.verdict import case_name, deciding_output, judge_answer


def judge_blocks(judges: JudgeComparison) -> list[Block]:
    blocks: list[Block] = [Heading("The judge"), *_findings(judges)]
    blocks.append(side_by_side(_cells(judges.a), _cells(judges.b)))
    return blocks


def side_by_side(in_a: dict[str, str], in_b: dict[str, str]) -> Table:
    return Table(("", "A", "B"), [(name, in_a.get(name, "-"), in_b.get(name, "-")) for name in in_a | in_b])


def pair_card(judged: JudgedPair) -> Card:
    """A case's card, with the checks that moved and which run's judge is right."""
    card = change_card(judged.pair, SIDES)
    # The card of a conversation shows one turn, whereas these checks are the worst of all turns.
    moved = {} if judged.b.verdict.turns else _moved_checks(judged)
    # The checks that moved say more than the reason for B's status, unless a precedent gave it that status.
    needs_reason = not moved or any(output.findings for output in judged.b.verdict.outputs)
    fields = [(label, text) for label, text in card.fields if label != "why" or needs_reason]
    for name, (before, after) in moved.items():
        fields.append(("check", f"{name}: {judge_answer(before)} -> {judge_answer(after)}"))
    if judged.a.correct is not None and judged.b.correct is not None:
        right = [name for name, each in (("A", judged.a), ("B", judged.b)) if each.correct]
        fields.append(("right", f"{' and '.join(right) or 'neither'}, by the labels"))
    if judged.pair.change or judged.pair.fails_anew:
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


def _findings(judges: JudgeComparison) -> Iterator[str]:
    if judges.correct is not None:
        yield _accuracy(judges.correct)
    elif any(each.flipped and each.same_text for each in judges.pairs):
        yield "The judges differ on the same texts. No case is labelled, so nothing says which is right."
    for name, figures in (("A", judges.a), ("B", judges.b)):
        if recorded := len(judges.pairs) - figures.asked:
            yield (
                f"In {name}, {plural(recorded, 'case')} took no request and so show no time or cost. "
                "To measure them, run pytest with --jev-answers=fresh, or judge with --answers fresh."
            )


def _accuracy(test: PairedTest) -> str:
    finding = "That could be chance"
    if test.p_either < ALPHA:
        finding = f"{'A' if test.worse > test.better else 'B'} is right more often"
    counts = f"{test.worse:,} are judged correctly only in A and {test.better:,} only in B"
    return f"{counts}. {finding} ({_p(test.p_either)})."


def _p(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def _cells(figures: JudgeFigures) -> dict[str, str]:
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
        cells["judge's latency, median / 95%"] = " / ".join(
            f"{each * 1000:,.0f} ms" for each in figures.latency
        )
        cells["judge's requests"] = f"{usage.requests:,}"
        # A judge that reports no cost is not therefore free.
        cells["judge's tokens"] = f"{usage.tokens:,}" if usage.tokens else "none reported"
        cells["judge's cost"] = cost_text(usage) if usage.cost else "none reported"
    if figures.per_correct:
        tokens, cost, seconds = figures.per_correct
        spent = [f"{tokens:,.0f} tokens"] if tokens else []
        if cost and not usage.unpriced:
            spent.append(dollars(cost))
        cells["for each correct verdict"] = ", ".join([*spent, f"{seconds * 1000:,.0f} ms"])
    return cells


def judges_json(judges: JudgeComparison) -> dict[str, Any]:
    return {
        "a": _figures_json(judges.a),
        "b": _figures_json(judges.b),
        "passes": _test_json(judges.passes),
        "correct": _test_json(judges.correct),
        "flipped": [_flip_json(each) for each in judges.pairs if each.flipped or each.changed_with_text],
    }


def _test_json(test: PairedTest | None) -> dict[str, Any] | None:
    return None if test is None else {"only_a": test.worse, "only_b": test.better, "p": test.p_either}


def _flip_json(judged: JudgedPair) -> dict[str, Any]:
    return {
        "id": judged.a.verdict.case.id,
        "a": judged.a.outcome,
        "b": judged.b.outcome,
        "change": change_of(judged.pair),
        "a_correct": judged.a.correct,
        "b_correct": judged.b.correct,
        "checks": {
            name: [each.p_ok if each.check.acceptable else each.answer for each in results]
            for name, results in _moved_checks(judged).items()
        },
    }


def _figures_json(figures: JudgeFigures) -> dict[str, Any]:
    latency, per_correct = figures.latency, figures.per_correct
    return {
        "judges": figures.judges,
        "pass": figures.counts.passed,
        "fail": figures.counts.failed,
        "review": figures.counts.review,
        "accuracy": rate_json(figures.accuracy),
        "wrong": figures.wrong,
        "checks": {name: rate_json(rate) for name, rate in figures.checks.items()},
        **figures.usage._asdict(),
        "asked": figures.asked,
        "latency": latency and dict(zip(("median", "p95"), latency, strict=True)),
        "per_correct": per_correct and dict(zip(("tokens", "cost", "seconds"), per_correct, strict=True)),
    }
