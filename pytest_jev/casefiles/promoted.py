"""Turns the cases of a run into rows of a golden set."""

from typing import Any

from pytest_jev import batteries
from pytest_jev.casefiles.expectations import CLAIMS
from pytest_jev.core.case import FIELDS, Case, is_empty
from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.run import Entry
from pytest_jev.core.verdict import Verdict
from pytest_jev.readers.shapes import tool_results


def golden_row(entry: Entry) -> dict[str, Any] | None:
    """The row that asks an app what the entry's case asked, or None if the case has no input."""
    verdict = entry.verdict
    if verdict is not None and verdict.samples:
        verdict = next(filter(_is_approved, verdict.samples), verdict.samples[0])
    turns = [turn for turn in verdict.turns if turn.case.turn] if verdict is not None else []
    if turns:
        asked = {
            "turns": [{"user": _users_texts(turn.case)[-1], **_expected(turn.case, turn)} for turn in turns]
        }
    elif not (asked := _one_reply(entry.case if verdict is None else verdict.case, verdict)):
        return None
    row = {"id": entry.case.id, **asked}
    if verdict is not None and (name := _built_in_battery(verdict.outputs[0])):
        row |= {} if name == ("TURN" if "turns" in row else "ANSWER") else {"battery": name}
    return row | ({"tags": list(entry.case.tags)} if entry.case.tags else {})


def checks_left_out(entry: Entry) -> set[str]:
    """The names of the entry's checks that its row does not ask for, such as those of a user's battery."""
    left_out = set()
    for output in entry.outputs:
        name = _built_in_battery(output)
        kept = getattr(batteries, name).checks if name else ()
        is_whole = entry.verdict is not None and entry.verdict.turns and not output.case.turn
        left_out |= {check for check in output.checks if is_whole or not (check in kept or _claim(check))}
    return left_out


def _one_reply(case: Case, verdict: Verdict | None) -> dict[str, Any]:
    said = _users_texts(case)
    expected = _expected(case, verdict)
    if len(said) > 1:
        return {"turns": [*({"user": text} for text in said[:-1]), {"user": said[-1], **expected}]}
    asked = said[0] if said else case.state.get("input")
    return {} if is_empty(asked) or is_conversation(asked) else {"input": asked, **expected}


def _users_texts(case: Case) -> list[str]:
    """What the user said in each turn. Messages that follow one another with no reply are one turn."""
    messages = [*_messages(case.state.get("input")), *_messages(case.output)]
    texts: list[str] = []
    previous = None
    for message in messages:
        if message["role"] == "user" and not is_empty(message["content"]):
            texts.append(f"{texts.pop()}\n{message['content']}" if previous == "user" else message["content"])
        previous = message["role"]
    return texts


def _expected(case: Case, verdict: Verdict | None) -> dict[str, Any]:
    """What the reply was judged against. Without it, a fault that comes back could pass."""
    expected: dict[str, Any] = {
        name: case.state[name] for name in ("context", "reference") if name in case.state
    }
    if case.turn and isinstance(expected.get("context"), list):
        # As a context, a tool's result would support the claim of a call that the app no longer makes.
        results = tool_results([*_messages(case.state["input"]), *_messages(case.output)])
        if passages := [each for each in expected.pop("context") if each not in results]:
            expected["context"] = passages
    if verdict is not None and _is_approved(verdict) and not is_empty(reply := _last_reply(case.output)):
        expected.setdefault("reference", reply)
    for kind, claim in filter(None, map(_claim, verdict.checks if verdict is not None else ())):
        expected.setdefault(kind, []).append(claim)
    further = {name: value for name, value in case.state.items() if name not in FIELDS}
    return expected | ({"state": further} if further else {})


def _is_approved(verdict: Verdict) -> bool:
    """Whether a person passed the reply. The judge's word alone makes no reference."""
    return verdict.status == "pass" and bool(verdict.rulings)


def _last_reply(output: Any) -> Any:
    messages = _messages(output)
    replies = [message["content"] for message in messages if message["role"] == "assistant"]
    return output if not messages else replies[-1] if replies else None


def _messages(field: Any) -> list[dict[str, Any]]:
    return [field] if is_message(field) else list(field) if is_conversation(field) else []


def _claim(check: str) -> tuple[str, str] | None:
    kind, _, claim = check.partition(": ")
    return (kind, claim) if kind in CLAIMS else None


def _built_in_battery(verdict: Verdict) -> str | None:
    name = verdict.battery.upper()
    battery = getattr(batteries, name, None)
    return name if getattr(battery, "name", None) == verdict.battery and name != "EXACT" else None
