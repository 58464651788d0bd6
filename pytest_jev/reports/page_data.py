"""A run as the JSON that the page reads to list its cases. `page_text.py` gives the text of each.

What many cases share is sent once, and named by its position.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import asdict
from itertools import count
from typing import Any

from pytest_jev.batteries.triage import check_to_pick, is_triaged
from pytest_jev.core.answers import CODE
from pytest_jev.core.case import Case, spoken
from pytest_jev.core.checks import Check
from pytest_jev.core.run import FLAGS, Entry, Run
from pytest_jev.core.text import as_text, one_line, to_json
from pytest_jev.core.verdict import CheckResult, Verdict, in_audit
from pytest_jev.reports.export import definition, every_output, handle, question_text
from pytest_jev.reports.verdict import (
    STATED,
    answer_name,
    fault_of,
    finding_text,
    is_stated,
    judge_answer,
    weakest_sentence,
)

Json = dict[str, Any]
_PREVIEW = 90

Output = tuple[Entry, Verdict | None]
"""One row of the page's list. A case with no verdict has None."""


def page_data(run: Run, audit_rate: float, queued: set[str]) -> Json:
    """`queued` holds the handles of the queue, with any that were decided since it was opened."""
    shared = _SharedValues()
    items = []
    for entry, verdict in every_output(run):
        item = _case_item(entry, verdict)
        if verdict is not None:
            item |= _verdict_item(verdict, shared)
            item["queued"] = item["handle"] in queued
            item["audit"] = in_audit(verdict.case.key, audit_rate) and not verdict.blank
        items.append({name: value for name, value in item.items() if value})
    return {
        "items": items,
        "groups": list(_groups(run)),
        "shared": shared.values,
        **decisions_data(run),
        "auditRate": audit_rate,
        "statedNotice": STATED,
    }


def decisions_data(run: Run) -> Json:
    """What may change while the page is open: the rulings by key, and precedents' findings by position."""
    verdicts = [verdict for _, verdict in every_output(run)]
    findings = ((position, findings_of(each)) for position, each in enumerate(verdicts) if each is not None)
    return {
        "rulings": _rulings_by_key(verdict for verdict in verdicts if verdict is not None),
        "findings": {position: found for position, found in findings if found},
    }


def findings_of(verdict: Verdict) -> Json:
    """By the check's name. A finding that a ruling overrules is included, in case that is withdrawn."""
    findings = ((name, result.finding) for name, result in verdict.checks.items() if result.finding)
    return {name: {"status": each.status, "text": finding_text(each)} for name, each in findings}


def _groups(run: Run) -> Iterator[Json]:
    """Each case that has parts, as a tree. Its leaves are positions in the list of items."""
    positions = count()

    def tree(verdict: Verdict | None) -> Any:
        if verdict is None or not verdict.parts:
            return next(positions)
        parts = list(map(tree, verdict.parts))
        return {"by": verdict.combined_by, "minPass": verdict.min_pass or len(parts), "parts": parts}

    trees = (tree(entry.verdict) for entry in run.entries)
    return (each for each in trees if isinstance(each, dict))


def _rulings_by_key(verdicts: Iterable[Verdict]) -> dict[str, list[Json]]:
    """Rulings belong to a text, so two assertions on one reply share those on their common checks."""
    found: dict[str, list[Json]] = {}
    for verdict in verdicts:
        for ruling in map(asdict, verdict.rulings):
            known = found.setdefault(verdict.case.key, [])
            if ruling not in known:
                known.append(ruling)
    return found


def _case_item(entry: Entry, verdict: Verdict | None) -> Json:
    case = case_of((entry, verdict))
    flags = [name for name in FLAGS if getattr(entry, name)]
    if not entry.asserted and not is_triaged(entry):
        flags.append("evaluated")
    return {
        "id": case.id,
        "key": case.key,
        "test": None if case.id.startswith(entry.test) else entry.test,
        "start": one_line(spoken(case.output) or as_text(case.output), _PREVIEW),
        "turn": case.turn,
        "tags": case.tags,
        "flags": flags,
        "latency": case.latency,
        "error": entry.error,
    }


def _verdict_item(verdict: Verdict, shared: "_SharedValues") -> Json:
    fault = fault_of(verdict)
    return {
        "handle": handle(verdict),
        "results": [shared.result(name, result) for name, result in verdict.checks.items()],
        "doubted": one_line(weakest_sentence(verdict) or "", _PREVIEW),
        "notAsked": next((r.reason for r in verdict.checks.values() if r.raw_answer is None), None),
        "stated": is_stated(verdict),
        "fault": fault and f"The fault is in {fault.stage}: {fault.what}.",
        "byRule": verdict.by_rule,
        "toPick": check_to_pick(verdict),
        "notChecked": verdict.not_checked and shared.position(verdict.not_checked),
    }


class _SharedValues:
    """Checks, thresholds, judges and results, each held once. Judges round, so many results are equal."""

    def __init__(self) -> None:
        # Position 0 stays empty, so that a position is never falsy.
        self.values: list[Any] = [None]
        self._positions: dict[Hashable, int] = {}

    def position(self, value: Hashable) -> int:
        return self._positions.get(value) or self._add(value, value)

    def result(self, name: str, result: CheckResult) -> int:
        check = (name, result.check.fingerprint, result.check.options[0])
        probabilities = tuple(result.probabilities.values())
        first = result.first and self.result(name, result.first)
        answer, explanation = judge_answer(result), result.explanation
        if result.judge == CODE and explanation:
            # An exact check answers with the difference that it found, which the page has room for.
            answer, explanation = explanation, None
        texts = (result.reason, result.explanation)
        identity = (check, result.thresholds, result.judge, probabilities, first, texts)
        if identity in self._positions:
            return self._positions[identity]
        # The order is that of `unpack` in model.js.
        packed = (
            self._positions.get(check) or self._add(check, _check_json(name, result.check)),
            result.judge_status,
            self.position(answer),
            None if result.judge == CODE else result.p_ok,
            self.position(result.thresholds),
            None if result.judge in (None, CODE) else self.position(str(result.judge)),
            probabilities,
            explanation,
            first,
        )
        return self._add(identity, packed)

    def _add(self, identity: Hashable, value: Any) -> int:
        self._positions[identity] = len(self.values)
        self.values.append(value)
        return self._positions[identity]


def _check_json(name: str, check: Check) -> Json:
    options = [
        {
            "label": label,
            "name": answer_name(check, label),
            "ok": label in check.acceptable,
            "means": as_text(meaning or ""),
        }
        for label, meaning in zip(check.options, _meanings(check), strict=True)
    ]
    return {
        "name": name,
        "fingerprint": check.fingerprint,
        "type": check.type,
        "question": question_text(check),
        "options": options,
        "decides": bool(check.acceptable),
        # This is text because JavaScript would reorder keys such as "2" and "1", and change the fingerprint.
        "definition": to_json({"name": name, **definition(check)}),
    }


def _meanings(check: Check) -> Iterable[Any]:
    criteria = check.question.get("criteria") or {}
    if check.type == "noul":
        return [criteria.get("true"), criteria.get("false")]
    return list(criteria.values() if isinstance(criteria, dict) else criteria)


def case_of(output: Output) -> Case:
    entry, verdict = output
    return entry.case if verdict is None else verdict.case
