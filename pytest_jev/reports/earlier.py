"""What a person decided about an earlier reply to the same id, and what has changed since."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from pytest_jev.core.text import one_line
from pytest_jev.core.verdict import Decision, Verdict
from pytest_jev.engine.precedent_search import most_alike_first, setting_of
from pytest_jev.reports.diff import Change, change_fields, difference
from pytest_jev.reports.document import inline_text
from pytest_jev.store.decisions import Decisions


class Earlier(NamedTuple):
    """The decision that helps most with a new reply. It need not be a precedent."""

    decision: Decision
    state: dict[str, Any]
    """The new case's fields."""
    changed_sources: list[str]
    """The fields other than `output` that differ. With any, the decision is no precedent."""
    reworded_checks: list[str]
    """The checks that were decided in another wording, or that the case no longer has."""
    others: list[Decision]
    """The decisions on the id's other texts."""

    def changes(self) -> dict[str, list[Change]]:
        """The changes in `output`, if it differs, and then those in each changed source."""
        old, new = self.decision.state, self.state
        names = ["output"] if old.get("output") != new["output"] else []
        return {
            name: difference(old.get(name, ""), new.get(name, "")).changes
            for name in (*names, *self.changed_sources)
        }


def find_earlier(verdict: Verdict, decisions: Decisions) -> Earlier | None:
    """The case's precedent or, if it has none, the most alike reply, with the same sources if possible."""
    case = verdict.case
    # Of a decision on this very text, only the rulings that have lapsed are news.
    found = [each if each.key != case.key else _lapsed(each, verdict) for each in decisions.earlier(case)]
    found = [each for each in found if each.rulings]
    if not found:
        return None
    setting = setting_of(case.state, case)
    findings = [result.finding for result in verdict.checks.values() if result.finding]
    precedent = next((finding.key for finding in (*verdict.findings, *findings)), None)
    # The sort is stable, so the newest of equally alike replies comes first.
    newest_first = sorted(found, key=_when, reverse=True)
    best, *others = sorted(
        most_alike_first(newest_first, case),
        key=lambda each: (each.key != precedent, setting_of(each.state, case) != setting),
    )
    old_setting = setting_of(best.state, case)
    asked = set(verdict.fingerprints)
    reworded = {name: None for each in best.rulings for key, name in each.checks.items() if key not in asked}
    changed = [name for name in setting | old_setting if setting.get(name) != old_setting.get(name)]
    return Earlier(best, case.state, [name for name in changed if name != "output"], list(reworded), others)


def _lapsed(decision: Decision, verdict: Verdict) -> Decision:
    """The rulings on checks that the case still has by name, but in another wording."""
    asked = set(verdict.fingerprints)
    rulings = (
        ruling
        for ruling in decision.rulings
        if not ruling.checks.keys() <= asked and not verdict.checks.keys().isdisjoint(ruling.checks.values())
    )
    return replace(decision, rulings=tuple(rulings))


def _when(decision: Decision) -> str:
    return max(ruling.when for ruling in decision.rulings)


def decision_lines(decision: Decision) -> Iterator[tuple[str, str]]:
    """Labelled lines that say who decided what, and why."""
    status = "fail" if decision.is_failure else "pass"
    rulings = [ruling for ruling in decision.rulings if ruling.status == status]
    names = [name for ruling in rulings if not ruling.unnamed for name in ruling.checks.values()]
    on_checks = f" ({', '.join(names)})" if decision.is_failure and names else ""
    who = " and ".join(dict.fromkeys(one_line(ruling.who, 40) or "a person" for ruling in rulings))
    yield "earlier", f"{status}ed by {who} on {_when(decision)[:10]}{on_checks}, as {decision.key[:12]}"
    for note in dict.fromkeys(ruling.note for ruling in rulings if ruling.note):
        yield "note", note


def change_lines(earlier: Earlier) -> Iterator[tuple[str, str]]:
    """Labelled lines that say what has changed since the earlier decision."""
    if earlier.reworded_checks:
        yield "changed", f"the checks: {', '.join(earlier.reworded_checks)}"
    for name, changes in earlier.changes().items():
        if name != "output":
            yield "changed", f"the {name}, so that decision is no precedent"
        yield from ((label, inline_text(text)) for label, text in change_fields(changes, ("before", "now")))


def earlier_json(earlier: Earlier) -> dict[str, Any]:
    decision = earlier.decision
    changes = [
        {"field": name, "kind": change.kind, "old": change.old.text, "new": change.new.text}
        for name, found in earlier.changes().items()
        for change in found
    ]
    return {
        "key": decision.key,
        "status": "fail" if decision.is_failure else "pass",
        "rulings": list(map(asdict, decision.rulings)),
        "state": decision.state,
        "changes": changes,
    }
