"""Puts together the tool calls of a turn.

One call may be recorded three times: in the model's completion, as the tool's own span, and in the next
prompt. Any of the three may be missing, and so may the call's id.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pytest_jev.core.errors import UsageError
from pytest_jev.readers.turns import Turn
from pytest_jev.traces.conventions import Step
from pytest_jev.traces.messages import text_of, turns_in
from pytest_jev.traces.spans import decoded


@dataclass(eq=False)
class ToolCall:
    id: Any
    name: str
    arguments: Any
    text: str = ""
    """What the assistant said along with the call."""
    result: str | None = None
    has_failed: bool = False
    has_span: bool = False

    def turns(self, call_id: str) -> list[Turn]:
        call = {"id": call_id, "name": self.name, "arguments": self.arguments}
        turns = [Turn(role="assistant", content=self.text, tool_calls=[call])]
        if self.result is not None:
            turns.append(Turn(role="tool", content=self.result, tool_call_id=call_id))
            turns[-1] |= {"is_error": True} if self.has_failed else {}
        return turns


def tool_calls(steps: Iterable[Step]) -> list[ToolCall]:
    """Each call once, given the model calls and the tools' spans in order of time."""
    calls: list[ToolCall] = []
    for step in steps:
        if step.kind == "tool":
            _add_span(step, calls)
        else:
            _add_turns(_since_user(step.prompt), calls, known=list(calls))
            # Two libraries may have recorded this completion, which only the ids of its calls can show.
            ids = [call["id"] for turn in step.completion for call in turn.get("tool_calls", ())]
            open_calls = [call for call in calls if call.id and call.id in ids and call.result is None]
            _add_turns(step.completion, calls, known=open_calls)
    return calls


def _since_user(turns: list[Turn]) -> list[Turn]:
    asked = [place for place, turn in enumerate(turns) if turn["role"] == "user"]
    return turns[asked[-1] + 1 :] if asked else turns


def _add_turns(turns: list[Turn], calls: list[ToolCall], known: list[ToolCall]) -> None:
    """Adds the calls in `turns` that are not among the `known` ones, and gives each call its result."""
    waiting: list[ToolCall] = []
    for turn in turns:
        for place, written in enumerate(turn.get("tool_calls", ())):
            call = ToolCall(written["id"], written["name"], written["arguments"])
            if same := _find(call, known):
                known.remove(same)
                same.id = call.id or same.id
            else:
                call.text = turn["content"] if place == 0 else ""
                calls.append(call)
            waiting.append(same or call)
        if turn["role"] == "tool":
            # A prompt that goes on from a stored response has the results without their calls.
            by_id = [call for call in (*waiting, *known) if call.id and call.id == turn.get("tool_call_id")]
            for call in (by_id or waiting)[:1]:
                # What the model was shown counts, even if the tool's span recorded something else.
                call.result = turn["content"] or call.result or ""
                call.has_failed |= bool(turn.get("is_error"))
                waiting = [each for each in waiting if each is not call]


def _add_span(step: Step, calls: list[ToolCall]) -> None:
    call = ToolCall(step.tool_call_id, step.tool_name, decoded(step.input))
    known = [each for each in calls if not each.has_span]
    # A framework may give the span an id of its own.
    if same := _find(call, known) or _find(replace(call, id=None), known):
        same.arguments = call.arguments if same.arguments is None else same.arguments
        call = same
    else:
        calls.append(call)
    call.has_span = True
    call.has_failed = step.span.error is not None
    call.result = step.span.error if step.output is None else _result(step.output)


def _find(call: ToolCall, known: list[ToolCall]) -> ToolCall | None:
    """The known call that `call` is another record of."""
    by_id = [each for each in known if call.id and each.id == call.id]
    by_name = [each for each in known if each.name == call.name and not (each.id and call.id)]
    by_arguments = [each for each in by_name if each.arguments == call.arguments]
    return next(iter(by_id or by_arguments or by_name), None)


def _result(output: Any) -> str:
    """LangChain records the whole message that holds a tool's result."""
    with suppress(UsageError):
        turns = turns_in(output, "tool") if isinstance(decoded(output), dict) else []
        if [turn["role"] for turn in turns] == ["tool"]:
            return str(turns[0]["content"])
    return text_of(output)
