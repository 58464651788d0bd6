"""Reads what an app returned. `assert_judged`, `golden_tests` and `pytest-jev judge` all go through here."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, is_dataclass, replace
from typing import Any

from pytest_jev.core.case import AppUsage
from pytest_jev.core.errors import UsageError
from pytest_jev.core.messages import is_tool_name
from pytest_jev.core.text import to_json
from pytest_jev.readers.apis.any_api import as_messages
from pytest_jev.readers.frameworks import langchain
from pytest_jev.readers.frameworks.classes import reader_for, refuse_unknown_result
from pytest_jev.readers.keys import CALL_KEYS, OWN_SOURCE_KEYS
from pytest_jev.readers.messages import as_turns, read_messages
from pytest_jev.readers.objects import copy_of, refusing_damage
from pytest_jev.readers.own import OwnResult, own_result
from pytest_jev.readers.shapes import Parts, calling, tool_results
from pytest_jev.readers.turns import Rewriter, Turn, stated_ending, why_incomplete, without_thinking
from pytest_jev.readers.usage import figures, total

_UNREADABLE = "[a message that is not text, such as a picture]"


@dataclass(frozen=True, slots=True)
class Result:
    """What an app returned, as a plain copy that no later call of the app can change."""

    output: Any
    """Text, data, one turn or a list of turns. Any tool calls and their results are among the turns."""
    context: Any = None
    """The retrieved passages or tool results, or None if the result carries none."""
    calls: list[dict[str, Any]] | None = None
    """The `id`, `name` and `arguments` of each tool call, or None if we cannot tell whether there are any."""
    incomplete: str | None = None
    """Why the output is no whole reply, as in "the output was cut off (length)"."""
    usage: AppUsage | None = None
    earlier: Sequence[Turn] = ()
    """The system prompt and the turns before the reply, where a framework's result holds them."""
    is_lone_message: bool = False
    """Whether the output is one LangChain message, which may be the last of a run that called tools."""

    @property
    def turns(self) -> list[Turn]:
        """The output as messages, for the history of a conversation."""
        if turns := as_turns(self.output):
            return turns
        text = self.output if isinstance(self.output, str) else to_json(self.output)
        return [Turn(role="assistant", content=text)]


class Transcript(list[dict[str, Any]]):
    """The messages of a conversation that we held with an app. Its plain texts do not show its tool calls."""

    def __init__(self, messages: Sequence[dict[str, Any]] = (), *, shows_calls: bool = True) -> None:
        super().__init__(messages)
        self.shows_calls = shows_calls


def read_result(value: Any) -> Result:
    """Reads an app's return value. Raises UsageError if a part of it would be lost or misread."""
    if type(value) is str:
        return Result(without_thinking(value))
    if isinstance(value, Result):
        return value
    if isinstance(value, Transcript) and not value.shows_calls:
        return replace(read_result(list(value)), calls=None)
    with refusing_damage("output"):
        if type(value) is tuple and not read_messages(value, "output"):
            langchain.refuse_stream(value)
            raise UsageError(
                'The app returned a tuple. Give a list, or name its parts: {"output": ..., "context": ...}.'
            )
        own = None if is_from_library(value) else own_result(value)
        if own is None:
            _refuse_parts_beside_a_reply(value)
            result = _read_library_result(value)
            ending = stated_ending(value) if isinstance(value, Mapping) else None
            return replace(result, incomplete=result.incomplete or why_incomplete(ending))
        refuse_unknown_result(value, {}, "output")
        return _with_own_parts(_read_library_result(own.output), own)


def since_question(result: Result, *question: str) -> Result:
    """The result with all that followed the user's `question`, which may be any of some texts, in its output.

    A graph may itself write in the user's role, as a critic does. That starts no new turn, so the tool calls
    before it belong to the reply.
    """
    said = {place: turn["content"] for place, turn in enumerate(result.earlier) if turn["role"] == "user"}
    places = [place for place, text in said.items() if text in question]
    # The app may have put the question into a template.
    places = places or [place for place, text in said.items() if any(each in text for each in question)]
    if not places:
        # Nothing tells whether the earlier tool calls were made for this question.
        return result if _calls_in(result.earlier) == [] else replace(result, calls=None)
    start = places[-1] + 1
    steps = result.earlier[start:]
    if not has_replies(steps):
        return result
    output = [*steps, *result.turns]
    return replace(
        result,
        output=output,
        context=tool_results(steps) or None if result.context is None else result.context,
        calls=None if result.calls is None else _calls_in(output),
        usage=total([result.usage, *(turn.usage for turn in steps)]),
        earlier=result.earlier[:start],
    )


def without_earlier_turns(result: Result) -> Result:
    """The result with only what follows the user's last message in its output."""
    turns = result.turns
    start = _after_last_user(turns)
    if not start:
        return result
    calls = None if result.calls is None else _calls_in(turns[start:])
    earlier = [*result.earlier, *turns[:start]]
    return replace(result, output=turns[start:] or "", calls=calls, earlier=earlier)


def has_replies(turns: Sequence[Turn]) -> bool:
    return any(turn["role"] == "assistant" for turn in turns)


def as_data(value: Any) -> dict[str, Any]:
    """Wraps a value so that its own keys, such as a command's "output", are not taken for a result's."""
    return {"output": value}


def own_data(returned: Any) -> Any:
    """A copy of the app's own dataclass, model or dict that is its reply, or None if it is no such thing."""
    own = returned.get("output") if isinstance(returned, Mapping) else getattr(returned, "output", returned)
    is_data = isinstance(own, Mapping) or is_dataclass(own) or hasattr(own, "model_dump")
    if not is_data or is_from_library(own) or own_result(own) is not None:
        return None
    try:
        return deepcopy(own)
    except TypeError:
        # A model's private attributes may hold a client or a lock.
        return own


def is_from_library(value: Any) -> bool:
    """Whether `value` is a message, a reply or a result in the shape of an API or a framework."""
    if reader_for(value) or langchain.is_result(value) or _is_bedrock_stream(value):
        return True
    if not isinstance(value, Mapping) and hasattr(value, "model_dump"):
        # Ollama's classes are told by their fields. Its `response` and `context` mean something else.
        value = vars(value)
    return isinstance(value, dict) and as_messages(value) is not None


def _refuse_parts_beside_a_reply(value: Any) -> None:
    """An API's reader leaves out the keys that it does not know, also those that an app has added."""
    if not isinstance(value, dict) or value.keys() & {"role", "type"} or langchain.is_result(value):
        return
    for key in value.keys() & {*OWN_SOURCE_KEYS, *CALL_KEYS}:
        # Ollama's `context` is a list of tokens.
        is_tokens = isinstance(value[key], list) and all(type(each) is int for each in value[key])
        if value[key] and not is_tokens and as_messages(value) is not None:
            raise UsageError(
                f"The reply of an API has the key {key!r}, which nothing reads there. "
                f'Put it beside the reply: {{"output": reply, "{key}": ...}}.'
            )


def _read_library_result(value: Any) -> Result:
    if value is None:
        raise UsageError("The output is None. Did the app return anything?")
    if isinstance(value, Result):
        return value
    langchain.refuse_stream(value)
    if langchain.is_result(value):
        parts = langchain.read_result(value)
        is_lone = not parts.shows_calls and any(map(langchain.is_reply, value.values()))
        result = replace(_from_parts(parts), is_lone_message=is_lone)
        result = _with_own_parts(result, _own_parts_of_state(value))
        return replace(result, calls=None) if langchain.may_hide_calls(value) else result
    if _is_bedrock_stream(value):
        return _from_parts(Parts(list(value["stream"])))
    reader = reader_for(value)
    read = reader(value) if reader else None
    # Any other object is read as it is copied, which marks what came from a library.
    parts = read if isinstance(read, Parts) else Parts(read if isinstance(read, list) else value)
    return replace(_from_parts(parts), is_lone_message=langchain.is_reply(value))


def _from_parts(parts: Parts) -> Result:
    if langchain.is_result(parts.output):
        # A chain may return the result of another chain as its reply.
        inner = _read_library_result(parts.output)
        return inner if parts.context is None else replace(inner, context=copy_of(parts.context, "context"))
    rewriter = Rewriter("output")
    output = rewriter.rewrite(copy_of(parts.output, "output"))
    turns = as_turns(output)
    return Result(
        output,
        rewriter.passages if parts.context is None else copy_of(parts.context, "context"),
        _calls_in(turns) if turns else [] if parts.shows_calls else None,
        rewriter.incomplete or why_incomplete(parts.ending),
        total(parts.usage) or total(rewriter.usage),
        _earlier_turns(parts.earlier),
    )


def _with_own_parts(result: Result, own: OwnResult) -> Result:
    """The result with what the app returned beside it."""
    if own.messages is not None:
        result = _with_messages(result, own.messages)
    if own.calls is not None:
        result = _with_calls(result, own.calls)
    return replace(
        result,
        context=result.context if own.context is None else copy_of(own.context, "context"),
        incomplete=result.incomplete or why_incomplete(own.ending),
        usage=AppUsage(**own.usage) if own.usage else result.usage,
        is_lone_message=result.is_lone_message and own.messages is None and own.calls is None,
    )


def _with_messages(result: Result, messages: Any) -> Result:
    """The result with the transcript that led to it. The messages after the user's last one are its steps."""
    transcript = _from_parts(Parts(messages))
    turns = as_turns(transcript.output)
    if turns is None and transcript.output != []:
        raise UsageError("The result's 'messages' are not chat messages. Give each a role and its content.")
    turns = turns or []
    start = _after_last_user(turns)
    steps, final = turns[start:], result.turns
    has_final = steps[-len(final) :] == final
    if steps and steps != final:
        result = replace(result, output=steps if has_final else [*steps, *final])
    return replace(
        result,
        context=tool_results(steps) or None if result.context is None else result.context,
        calls=_calls_in(result.turns) if steps else result.calls,
        incomplete=result.incomplete or transcript.incomplete,
        earlier=turns[:start] or result.earlier,
    )


def _after_last_user(turns: Sequence[Turn]) -> int:
    return max((place + 1 for place, turn in enumerate(turns) if turn["role"] == "user"), default=0)


def _with_calls(result: Result, calls: list[Any]) -> Result:
    """The result with the tool calls that the app lists, apart from those that its output shows already."""
    shown = [(call["name"], call["arguments"]) for call in result.calls or ()]
    steps: list[Turn] = []
    for call in calls:
        turns = read_messages(calling(call), "output") or []
        made = [(each["name"], each["arguments"]) for each in turns[0].get("tool_calls", ())]
        if made and made[0] in shown:
            shown.remove(made[0])
            turns = turns[1:]
        steps += turns if made else []
    if not steps:
        return replace(result, calls=_calls_in(result.turns))
    output = [*steps, *(result.turns if result.output != "" else ())]
    context = tool_results(steps) or None if result.context is None else result.context
    return replace(result, output=output, context=context, calls=_calls_in(output))


def _own_parts_of_state(state: dict[str, Any]) -> OwnResult:
    """An app may add its `tool_calls` or `usage` to a chain's result."""
    lists = [state[key] for key in CALL_KEYS if isinstance(state.get(key), list | tuple)]
    calls = [call for each in lists for call in each] if lists else None
    return OwnResult(None, calls=calls, usage=figures(state.get("usage")))


def _calls_in(turns: Sequence[Turn]) -> list[dict[str, Any]] | None:
    """The tool calls of some turns, or None if the turns may not show all of them."""
    calls = [call for turn in turns for call in turn.get("tool_calls", ())]
    names = [call["name"] for call in calls]
    # Some apps log a tool's result and not its call.
    lacks_a_call = any(
        turn["role"] in ("tool", "function") and "name" in turn and turn["name"] not in names
        for turn in turns
    )
    if lacks_a_call or not all(map(is_tool_name, names)) or any(map(_may_hide_calls, turns)):
        return None
    return calls


def _may_hide_calls(turn: Turn) -> bool:
    if turn["role"] != "assistant":
        return False
    further = (value for key, value in turn.items() if key not in ("tool_calls", "parsed"))
    return turn.has_unknown_blocks or any(value and isinstance(value, list | dict) for value in further)


def _earlier_turns(messages: Sequence[Any]) -> list[Turn]:
    """The reply can be judged even if a picture came before it, so such a message is only marked."""
    try:
        return read_messages(list(messages), "input") or [] if messages else []
    except UsageError:
        if len(messages) == 1:
            return [Turn(role="user", content=_UNREADABLE)]
        return [turn for message in messages for turn in _earlier_turns([message])]


def _is_bedrock_stream(value: Any) -> bool:
    """Whether `value` is what `converse_stream` returns, whose events are still to be read."""
    return isinstance(value, dict) and value.keys() == {"ResponseMetadata", "stream"}
