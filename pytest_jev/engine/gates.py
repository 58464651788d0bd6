"""The gates: conditions on a whole run, some of which forgive failed verdicts.

A gate holds only if it would hold whatever the missing verdicts had been.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pytest_jev.config.options import CaseLimit
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import Usage
from pytest_jev.core.app_figures import AppFigures, Figures
from pytest_jev.core.run import Counts, Entry, Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.baseline import BaselineResult, group_of, paired_test

SIGNIFICANCE = 0.05
MIN_PAIRS = 5
"""With fewer pairs, not even every case getting worse would be significant."""


class GateResult(NamedTuple):
    name: str
    measured: str
    required: str
    holds: bool
    p: float | None = None
    """The p-value of a gate that is a statistical test. `measured` ends with it."""

    @property
    def without_statistics(self) -> str:
        return self.measured if self.p is None else self.measured.removesuffix(_p_text(self.p))


class Gate(NamedTuple):
    result: GateResult
    forgives: Callable[[Entry, str | None], bool] | None = None
    """Whether the gate, if it holds, allows an entry to fail one check or, with None, as a whole."""


def apply_gates(
    run: Run, counted: list[Entry], counts: Counts, settings: Settings, compared: BaselineResult | None
) -> Iterator[Gate]:
    """Each gate that `settings` put in force. `counted` are the cases of `run` that gates count."""
    if settings.gated:
        yield from map(Gate, _whole_run(run, counts))
    if settings.min_pass_rate is not None:
        yield Gate(_pass_rate("pass rate", counts, settings.min_pass_rate), lambda *_: True)
    for (kind, name), rate in (settings.min_pass_rate_for or {}).items():
        rate_of = _tag_rate if kind == "tag" else _check_rate
        yield rate_of(name, rate, counted, counts.unjudged)
    if settings.max_fail is not None:
        yield Gate(_at_most("fails", counts.failed, counts, settings.max_fail), lambda *_: True)
    if settings.max_review is not None:
        yield Gate(_max_review(counted, counts, settings.max_review))
    if settings.min_judged is not None:
        yield Gate(_min_judged(counted, counts, settings.min_judged))
    if settings.baseline is not None:
        yield _baseline(compared)
    if settings.max_cost is not None:
        yield Gate(_cost(run, settings.max_cost))
    if settings.max_app_p95 is not None:
        seconds = AppFigures.of(counted).seconds
        yield Gate(_app_limit("app p95", seconds.percentile(95), seconds, counts, settings.max_app_p95, "s"))
    if settings.max_app_tokens is not None:
        tokens = AppFigures.of(counted).tokens
        yield Gate(_app_limit("app tokens", tokens.mean, tokens, counts, settings.max_app_tokens, "a case"))


def _whole_run(run: Run, counts: Counts) -> Iterator[GateResult]:
    """Every gate on verdicts needs the run to have ended, and to know how many verdicts it lacks."""
    if run.stopped or not counts.judged:
        measured = f"{counts.judged} of {counts.total} judged" + (", then stopped" if run.stopped else "")
        yield GateResult("whole run", measured, "runs to its end and judges something", False)
    for issue in run.issues:
        if issue.kind == "unknown":
            measured = f"{one_line(issue.test, 60)} was skipped"
            yield GateResult("whole run", measured, "no judged file skipped", False)


def _pass_rate(name: str, counts: Counts, rate: float) -> GateResult:
    holds = counts.judged > 0 and counts.passed >= rate * counts.total - 1e-9
    return GateResult(name, _share(counts.passed, counts), f"at least {rate * 100:g}%", holds)


def _tag_rate(tag: str, rate: float, counted: list[Entry], unjudged: int) -> Gate:
    counts = Counts.of((entry.status for entry in counted if tag in entry.case.tags), unjudged)
    return Gate(_pass_rate(f"pass rate, tag {tag}", counts, rate), lambda entry, _: tag in entry.case.tags)


def _check_rate(name: str, rate: float, counted: list[Entry], unjudged: int) -> Gate:
    statuses = (
        "error" if entry.verdict is None else entry.verdict.checks[name].status
        for entry in counted
        if entry.verdict is None or name in entry.verdict.checks
    )
    result = _pass_rate(f"pass rate, check {name}", Counts.of(statuses, unjudged), rate)
    return Gate(result, lambda _, check: check == name)


def _at_most(name: str, count: int, counts: Counts, limit: CaseLimit) -> GateResult:
    holds = counts.judged > 0 and limit.allows(count + counts.missing, counts.total)
    return GateResult(name, _share(count, counts), f"at most {limit}", holds)


def _max_review(counted: list[Entry], counts: Counts, limit: CaseLimit) -> GateResult:
    """A failure counts too until a person confirms it, or a sure lie would pass where a doubt fails."""
    unconfirmed = sum(entry.status == "fail" and not _is_confirmed(entry) for entry in counted)
    result = _at_most("needs review", counts.review + unconfirmed, counts, limit)
    if not unconfirmed:
        return result
    return result._replace(measured=f"{result.measured}, with {plural(unconfirmed, 'undecided failure')}")


def _is_confirmed(entry: Entry) -> bool:
    return all(output.status == "pass" or output.is_ruled_bad for output in entry.outputs)


def _min_judged(counted: list[Entry], counts: Counts, least: int) -> GateResult:
    judged = sum(entry.verdict is not None and not entry.verdict.abstained for entry in counted)
    return GateResult("judged", f"{judged} of {counts.total} judged", f"at least {least}", judged >= least)


def _cost(run: Run, ceiling: float) -> GateResult:
    spent = Usage.total(run.usage().values())
    measured = f"${spent.cost:.6f} of ${ceiling:g}"
    if spent.unpriced:
        measured = f"unknown for {plural(spent.unpriced, 'request')}: set --jev-price"
    return GateResult("cost", measured, f"at most ${ceiling:g}", spent.cost <= ceiling and not spent.unpriced)


def _app_limit(
    name: str, value: float | None, figures: Figures, counts: Counts, limit: float, unit: str
) -> GateResult:
    """A case with no figure may have had any, so it fails the gate."""
    measured = [] if value is None else [f"{round(value, 3):,g} {unit}"]
    missing = figures.missing + counts.unjudged
    if missing or value is None:
        measured.append(f"unknown for {missing:,} of {plural(counts.total, 'case')}")
    holds = value is not None and value <= limit and not missing
    return GateResult(name, "; ".join(measured), f"at most {limit:,g} {unit}", holds)


def _baseline(compared: BaselineResult | None) -> Gate:
    if compared is None:
        required = "its file: pass --baseline PATH, or --no-gates"
        return Gate(GateResult("baseline", "not found", required, False))
    size = len(compared.pairs) + len(compared.removed)
    needed = max(MIN_PAIRS, (size + 1) // 2)
    measured = f"{len(compared.pairs)} of {size} compared"
    if len(compared.pairs) < needed:
        return Gate(GateResult("baseline", measured, f"at least {needed} matched by id", False))

    # A case that lost its verdict may have failed, so it counts as worse.
    missing = [each.old for each in compared.lost if each.old is not None and each.old.status != "fail"]
    changes = [(group_of(pair.new), pair.change) for pair in compared.pairs]
    p_drop = paired_test(changes + [(group_of(entry), -1) for entry in missing]).p_drop
    not_judged = f"{len(missing)} not judged, " if missing else ""
    measured += f"; {compared.test.worse} worse, {not_judged}{compared.test.better} better{_p_text(p_drop)}"
    result = GateResult("baseline", measured, "no overall drop beyond chance", p_drop >= SIGNIFICANCE, p_drop)
    pairs = {id(pair.new): pair for pair in compared.pairs}
    return Gate(result, lambda entry, check: id(entry) in pairs and pairs[id(entry)].failed_before(check))


def _p_text(p: float) -> str:
    return f", p = {p:.3f}"


def _share(count: int, counts: Counts) -> str:
    text = f"{count} of {counts.total}"
    if counts.total:
        text += f" ({count / counts.total:.1%})"
    if counts.missing:
        text += f"; {counts.judged} of {counts.total} judged"
    if counts.errors:
        text += f", errors: {counts.errors}"
    return text
