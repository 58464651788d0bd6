"""Gemini's Interactions API, whose reply is a list of steps."""

from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.readers.shapes import (
    ENDING,
    Message,
    calling,
    tool_call,
    tool_result,
    unknown_part_error,
    without_varying_keys,
)

_ROLES = {"model_output": "assistant", "user_input": "user", "system_input": "system"}
_SURE_STEPS = (*_ROLES, "function_result")


def read(value: dict[str, Any]) -> list[Message] | None:
    is_interaction = "status" in value and _is_steps(value.get("steps"))
    if not is_interaction and value.get("object") != "interaction":
        return None
    messages = _from_steps(value.get("steps") or [])
    last = messages.pop() if messages else {"role": "assistant", "content": ""}
    # The model waits for the results of its calls, which is a normal end.
    ending = None if value.get("status") == "requires_action" else value.get("status")
    return [*messages, last | {ENDING: last.get(ENDING) or ending, "usage": value.get("usage")}]


def read_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    if any(str(event.get("event_type")).startswith(("interaction.", "step.delta")) for event in events):
        raise UsageError("The stream of an interaction is not read. Pass the finished interaction.")
    return _from_steps(events) if _is_steps(events) else None


def _is_steps(steps: Any) -> bool:
    if not isinstance(steps, list) or not all(isinstance(step, dict) and "type" in step for step in steps):
        return False
    return any(map(_is_sure_step, steps))


def _is_sure_step(step: dict[str, Any]) -> bool:
    if step["type"] in _SURE_STEPS:
        return isinstance(step.get("content"), list) or "call_id" in step
    if step["type"] == "function_call":
        # The Responses API has an item of this type too, whose arguments are text.
        return isinstance(step.get("arguments"), dict) and "call_id" not in step
    return step["type"] == "thought" and "signature" in step


def _from_steps(steps: list[dict[str, Any]]) -> list[Message]:
    messages = []
    for step in steps:
        kind = step["type"]
        if kind in _ROLES:
            ending = "error" if step.get("error") else None
            messages.append({"role": _ROLES[kind], "content": step.get("content"), ENDING: ending})
        elif kind.endswith("_call"):
            name = step.get("name") or kind.removesuffix("_call")
            messages.append(calling(tool_call(step.get("id"), name, step.get("arguments"))))
        elif kind.endswith("_result"):
            result = step.get("result")
            content = result if kind == "function_result" else without_varying_keys(result)
            messages.append(tool_result(step.get("call_id"), content, failed=bool(step.get("is_error"))))
        elif kind != "thought":
            raise unknown_part_error(kind)
    return messages
