"""Picks the few decisions that a new reply is compared with, however many its case has."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from pytest_jev.batteries.triage import TRIAGE
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import Case, spoken
from pytest_jev.core.messages import is_conversation
from pytest_jev.core.text import as_text, to_json, words
from pytest_jev.core.verdict import Decision, Ruling

MOST_FAILED = 3
"""A reply is compared with this many failed ones, and with one that was passed."""


class Precedents(NamedTuple):
    """The decisions that bear on a case whose checks have these `fingerprints`."""

    fingerprints: Collection[str]
    passed: Decision | None
    failed: list[Decision]
    """The most alike first."""
    failed_itself: Decision | None
    """A failure of this very reply, which no longer applies by itself because a check or the key changed."""


def find_precedents(earlier: Sequence[Decision], case: Case, battery: Battery) -> Precedents | None:
    """Picks among the `earlier` decisions for the case's id. It is None if none of them bears on the case."""
    fingerprints = {check.fingerprint for check in battery.checks.values()}
    deciding = {check.fingerprint for check in battery.checks.values() if check.acceptable or battery.rule}
    is_passed = any(each.key == case.key and each.passed_checks >= deciding for each in earlier)
    # A decision on a triaged failure names its cause, and approves no reply.
    if is_passed or not deciding or battery.name == TRIAGE.name:
        return None
    setting = setting_of(case.state, case)
    others = [each for each in earlier if each.key != case.key and setting_of(each.state, case) == setting]
    others = most_alike_first(others, case)

    def covered(decision: Decision) -> int:
        return len(decision.passed_checks.intersection(fingerprints))

    # `max` returns the first of equals, which is the most alike.
    passed = max(filter(covered, others), key=covered, default=None)
    failed = [each for each in others if failures(each, fingerprints)][:MOST_FAILED]
    failed_itself = next((each for each in earlier if _has_failed(each, case, fingerprints)), None)
    if not (passed or failed or failed_itself):
        return None
    return Precedents(fingerprints, passed, failed, failed_itself)


def failures(decision: Decision, fingerprints: Collection[str]) -> list[Ruling]:
    """The rulings that failed a reply on any of these checks."""
    failed = (ruling for ruling in decision.rulings if ruling.status == "fail")
    return [ruling for ruling in failed if not ruling.checks.keys().isdisjoint(fingerprints)]


def _has_failed(decision: Decision, case: Case, fingerprints: Collection[str]) -> bool:
    """Whether a person failed this same reply, and it has lost none of the sources that it had then.

    An upgrade that reads more of an app's result changes the case's key, and must not lift a failure.
    """
    as_a_whole = any(ruling.unnamed for ruling in decision.rulings)
    if decision.key == case.key:
        return as_a_whole
    if not (as_a_whole or failures(decision, fingerprints)):
        return False
    if _reply(decision.state) != _reply(case.state):
        return False
    now = {name: as_text(value) for name, value in _sources(case.state, case).items()}
    then = _sources(decision.state, case)
    return all(as_text(piece) in now.get(name, "") for name in then for piece in _as_list(then[name]))


def setting_of(state: dict[str, Any], case: Case) -> dict[str, Any]:
    """What must be the same for a precedent to apply: the sources, with the passages in any order."""
    setting = _sources(state, case)
    if "context" in setting:
        setting["context"] = sorted(map(to_json, _as_list(setting["context"])))
    return setting


def _sources(state: dict[str, Any], case: Case) -> dict[str, Any]:
    """All of a case that the app did not write."""
    # Tools' results are sources, even where they stand in the output.
    sources = state | {"output": _not_by_assistant(state.get("output"))}
    if case.turn is not None:
        # The app words the earlier turns of a conversation anew in each run too.
        sources["input"] = _not_by_assistant(state.get("input")) or state.get("input")
    return sources


def _not_by_assistant(value: Any) -> list[Any]:
    return [turn for turn in value if turn["role"] != "assistant"] if is_conversation(value) else []


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _reply(state: dict[str, Any]) -> str:
    output = state.get("output", "")
    return spoken(output).strip() or as_text(output)


def most_alike_first(decisions: Sequence[Decision], case: Case) -> list[Decision]:
    """Sorts by the cosine of the words. A word counts for more, the fewer of the replies have it.

    The replies to one question share most of their words, so a rare one is likely to mark a fault.
    """
    if len(decisions) < 2:
        return list(decisions)
    used = {each.key: words(as_text(each.state.get("output"))) for each in decisions}
    counts = Counter(word for each in used.values() for word in each)
    weights = {word: math.log(1 + len(used) / count) ** 2 for word, count in counts.items()}
    new = words(as_text(case.output))

    def likeness(decision: Decision) -> float:
        # `fsum` gives the same sum in any order, so each process picks the same precedent.
        length = math.sqrt(math.fsum(weights[word] for word in used[decision.key])) or 1.0
        return math.fsum(weights[word] for word in used[decision.key] & new) / length

    return sorted(decisions, key=likeness, reverse=True)
