"""A run as the JSON that the page reads. What many cases share is sent once, and named by its position."""

from collections.abc import Hashable
from dataclasses import asdict
from typing import Any

from pytest_jev.batteries.triage import check_to_pick, is_triaged
from pytest_jev.core.checks import Check
from pytest_jev.core.decision import in_audit
from pytest_jev.core.run import FLAGS, Run
from pytest_jev.core.text import as_text, digest, one_line, to_json
from pytest_jev.core.verdict import CheckResult, Verdict
from pytest_jev.reports.case_json import answer_names, definition, every_output, handle, question_text

Json = dict[str, Any]
TEXT_BUDGET = 25_000_000
"""Bytes of judged text in one file. A browser opens that much at once, and mail still carries it zipped."""


def page_data(run: Run, audit_rate: float, queued: set[str]) -> Json:
    """`queued` holds the handles in the queue, with any that were settled since it was opened."""
    shared, items = _Shared(), []
    groups: dict[int, int] = {}
    for entry, verdict in every_output(run):
        case = entry.case if verdict is None else verdict.case
        item: Json = {"id": case.id, "key": case.key, "preview": one_line(as_text(case.output), 90)}
        optional: Json = {
            "test": not case.id.startswith(entry.test) and entry.test,
            "tags": case.tags,
            "flags": [name for name in FLAGS if getattr(entry, name)]
            + ["evaluated"] * (not entry.asserted and not is_triaged(entry)),
            "error": entry.error,
        }
        if verdict is not None:
            item["handle"] = handle(verdict)
            item["results"] = [shared.result(name, result) for name, result in verdict.checks.items()]
            optional.update(
                queued=item["handle"] in queued,
                audit=in_audit(case.key, audit_rate) and not verdict.blank,
                blank=verdict.blank,
                byRule=verdict.by_rule,
                toPick=check_to_pick(verdict),
                notChecked=verdict.not_checked and shared.place(verdict.not_checked),
            )
        if entry.verdict is not None and entry.verdict.samples:
            optional.update(
                group=groups.setdefault(id(entry), len(groups) + 1), minPass=entry.verdict.min_pass
            )
        items.append(item | {name: value for name, value in optional.items() if value})
    return {"items": items, "shared": shared.values, "marks": all_marks(run), "auditRate": audit_rate}


def all_marks(run: Run) -> dict[str, Json]:
    """The rulings that stand, by handle."""
    return {handle(verdict): found for _, verdict in run.outputs() if (found := marks(verdict))}


def marks(verdict: Verdict) -> Json | None:
    """`revision` lets the server tell whether a page has seen the rulings that it would replace."""
    rulings = [result.ruling for result in verdict.checks.values()]
    if not (verdict.rejection or any(rulings)):
        return None
    rejection, *by_check = (ruling and asdict(ruling) for ruling in (verdict.rejection, *rulings))
    return {"rejection": rejection, "rulings": by_check, "revision": digest(ascii([rejection, by_check]))}


def embedded_texts(run: Run, audit_rate: float) -> tuple[dict[str, str], int]:
    """The texts that fit in a file, as JSON by key, and how many do not. The most needed go first."""
    audit = sorted(run.audit(audit_rate), key=lambda pair: pair[1].case.key)
    outputs = [(e.status, e.case if v is None else v.case) for e, v in every_output(run)]
    cases = [
        *(verdict.case for _, verdict in run.queue()),
        *(case for status, case in outputs if status == "fail"),
        *(verdict.case for _, verdict in audit),
        *(case for _, case in outputs),
    ]
    states = {case.key: case.state for case in cases if case.key}
    texts, room = {}, TEXT_BUDGET
    for key, state in states.items():
        text = to_json(state)
        if (size := len(text.encode())) <= room:
            texts[key], room = text, room - size
        elif room < TEXT_BUDGET / 2:
            break
    return texts, len(states) - len(texts)


class _Shared:
    def __init__(self) -> None:
        # Position 0 stays empty, so that a position is never falsy.
        self.values: list[Any] = [None]
        self._places: dict[Hashable, int] = {}

    def place(self, value: Hashable) -> int:
        return self._places.get(value) or self._add(value, value)

    def result(self, name: str, result: CheckResult) -> int:
        """Judges round, so many results are equal. The order is that of `unpack` in model.js."""
        check, given = result.check, result.raw_answer
        asked = (name, check.fingerprint, check.options[0])
        probabilities = given and tuple(given.probabilities.values())
        further = (result.reason, result.where, result.first and self.result(name, result.first))
        identity = (asked, result.thresholds, result.judge, probabilities, further)
        return self._places.get(identity) or self._add(
            identity,
            (
                self._places.get(asked) or self._add(asked, _check(name, check)),
                result.judge_status,
                result.p_ok,
                self.place(result.thresholds),
                result.judge and self.place(str(result.judge)),
                probabilities,
                *(further if any(further) else ()),
            ),
        )

    def _add(self, identity: Hashable, value: Any) -> int:
        self._places[identity] = len(self.values)
        self.values.append(value)
        return self._places[identity]


def _check(name: str, check: Check) -> Json:
    criteria = check.question.get("criteria") or {}
    meanings = [criteria.get("true"), criteria.get("false")] if check.type == "noul" else criteria
    meanings = meanings.values() if isinstance(meanings, dict) else meanings
    return {
        "name": name,
        "type": check.type,
        "question": question_text(check),
        "options": [
            {"label": label, "name": shown, "ok": label in check.acceptable, "means": as_text(means or "")}
            for label, shown, means in zip(check.options, answer_names(check), meanings, strict=True)
        ],
        "decides": bool(check.acceptable),
        # As text: JavaScript would reorder keys such as "2" and "1", and so change the fingerprint.
        "definition": to_json({"name": name, **definition(check)}),
    }
