"""What became of planted faults, as a report for people and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any

from pytest_jev.calibration.plant import JudgedFault, PlantedFault, PlantResult
from pytest_jev.core.case import spoken
from pytest_jev.core.text import as_text, plural
from pytest_jev.reports.advice import percent
from pytest_jev.reports.diff import difference_fields
from pytest_jev.reports.document import (
    Block,
    Card,
    Details,
    Document,
    Field,
    Heading,
    Inline,
    Link,
    Status,
    Table,
)
from pytest_jev.reports.verdict import judge_answer, question_of

_SHOWN = 5
_MOST_LISTED = 200


def plant_report(result: PlantResult, min_caught: float | None, closing: Sequence[str]) -> Document:
    rows = [
        (check, kind, *(f"{count:,}" for count in (tally.planted, tally.failed, tally.review, tally.missed)))
        for check, kinds in result.by_check_and_kind().items()
        for kind, tally in kinds.items()
    ]
    blocks: list[Block] = [
        _headline(result, min_caught),
        Table(("check", "fault", "planted", "failed", "review", "missed by it"), rows),
    ]
    by_kind = result.by_check_and_kind().values()
    if sum(tally.missed for kinds in by_kind for tally in kinds.values()) > result.total.missed:
        blocks.append(
            "A fault is listed under each check that should see it, and is noticed if any of them does."
        )
    doubted_before = sum(each.status == "review" and _was_doubted(each.fault) for each in result.judged)
    if doubted_before:
        blocks.append(
            f"For {doubted_before:,} of the faults in review, the judge had doubted the original too."
        )
    missed = _missed(result)
    cards = [fault_card(each.fault, _answers(each)) for each in missed[:_MOST_LISTED]]
    if cards:
        shown = f"{_SHOWN} of " if len(missed) > _SHOWN else ""
        blocks += [Heading(f"Missed ({shown}{len(missed):,})"), *cards[:_SHOWN]]
    if len(cards) > _SHOWN:
        title = f"{len(missed) - _SHOWN:,} more that were missed"
        if len(missed) > len(cards):
            title += f" ({len(cards) - _SHOWN:,} are listed here, and all in --json)"
        blocks.append(Details(title, cards[_SHOWN:]))
    return Document("Planted faults", [*blocks, *closing])


def _headline(result: PlantResult, min_caught: float | None) -> Status:
    total = result.total
    text = (
        f"The suite would notice {total.caught:,} of {plural(total.planted, 'planted fault')} "
        f"({percent(total.caught / total.planted)}): {total.failed:,} failed, "
        f"{total.review:,} went to review and {total.missed:,} passed."
    )
    if result.errors:
        return Status(f"{text} {plural(len(result.errors), 'more case')} got no verdict.", "fail")
    if min_caught is not None and not result.catches(min_caught):
        return Status(f"{text} That is below the {min_caught * 100:g}% of --min-caught.", "fail")
    return Status(text, "review" if total.missed and min_caught is None else "pass")


def _was_doubted(fault: PlantedFault) -> bool:
    return any(fault.original.checks[name].judge_status != "pass" for name in fault.checks)


def _missed(result: PlantResult) -> list[JudgedFault]:
    """The faults that passed, taking turns by kind, so that the first few show each weakness."""
    by_kind: dict[str, list[JudgedFault]] = {}
    for each in result.judged:
        if each.status == "pass":
            by_kind.setdefault(each.fault.kind, []).append(each)
    return list(filter(None, chain.from_iterable(zip_longest(*by_kind.values()))))


def _answers(judged: JudgedFault) -> Iterator[tuple[str, Inline]]:
    for name, result in judged.verdict.checks.items():
        yield name, judge_answer(result)


def fault_card(fault: PlantedFault, more: Iterator[tuple[str, Inline]] | None = None) -> Card:
    """A fault beside its original, with the difference marked."""
    original = fault.original.case
    field = _changed_field(fault)
    fields: list[Field] = []
    if question_of(original):
        fields.append(("question", question_of(original) or ""))
    if field != "output":
        fields += [("reply", _text(original.output)), ("changed", field)]
    texts = _text(original.state[field]), _text(fault.case.state[field])
    fields += difference_fields(*texts, ("original", "planted"))
    return Card(Link(f"{fault.kind} in {original.id}", original.key), [*fields, *(more or ())], "review")


def _changed_field(fault: PlantedFault) -> str:
    return "context" if fault.case.output == fault.original.case.output else "output"


def _text(value: Any) -> str:
    return spoken(value) or as_text(value)


def fault_json(fault: PlantedFault) -> dict[str, Any]:
    field = _changed_field(fault)
    original = fault.original.case
    return {
        "kind": fault.kind,
        "id": original.id,
        "key": original.key,
        "checks": list(fault.checks),
        "field": field,
        "original": original.state[field],
        "planted": fault.case.state[field],
    }


def plant_json(result: PlantResult) -> dict[str, Any]:
    total = result.total
    return {
        "planted": total.planted,
        **total._asdict(),
        "caught": total.caught / total.planted,
        "no_verdict": len(result.errors),
        "checks": {
            check: {kind: {"planted": tally.planted, **tally._asdict()} for kind, tally in kinds.items()}
            for check, kinds in result.by_check_and_kind().items()
        },
        "missed_faults": [
            {**fault_json(each.fault), "p_ok": {name: r.p_ok for name, r in each.verdict.checks.items()}}
            for each in _missed(result)
        ],
    }
