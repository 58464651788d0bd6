"""Finds in one trace what the user asked and what the app did about it.

The last model call leads the way. The spans around it belong to the app, and the outermost of them knows
best what came in and what went out, since a prompt may wrap the question and the app may edit the reply.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pytest_jev.core.case import AppUsage
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import as_text, one_line
from pytest_jev.readers.keys import OWN_REPLY_KEYS
from pytest_jev.readers.result import Result, has_replies
from pytest_jev.readers.turns import Turn, why_incomplete, without_thinking
from pytest_jev.traces.conventions import Step
from pytest_jev.traces.messages import turns_in
from pytest_jev.traces.spans import EVENT_NAME, Span, decoded
from pytest_jev.traces.tool_calls import ToolCall, tool_calls

_CALLED = ("tool", "retriever", "aside")
"""A model call inside one of these does not speak to the user."""
_FINAL_ANSWER = "final_answer"
"""The tool through which the agents of smolagents and any-agent reply."""
_QUESTION_KEYS = (
    *("input", "question", "query", "user_input", "message", "new_message", "user_message", "user_msg"),
    *("prompt", "task", "inputs", "args", "kwargs"),
)
_REPLY_KEYS = (*OWN_REPLY_KEYS, "final_output", "raw", "message", "content", "text")
_NO_TEXT = re.compile(
    r"null|None|<[\w.]+( object[^>]*)?>|([A-Z]\w+\(\w+=|(content=|\[?\{)['\"]).*", re.DOTALL
)
"""What an instrumentor records for a Python object, such as a stream, or for JSON that it cut short."""
_BAD_ENDING = re.compile(r"length|max_\w*tokens|content.filter|safety|refusal|error", re.IGNORECASE)
_SETTINGS = (
    "Record content with OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT (OpenTelemetry), "
    "include_content=True (pydantic-ai) or TRACELOOP_TRACE_CONTENT=true (OpenLLMetry). Or unset "
    "OPENINFERENCE_HIDE_INPUTS and OPENINFERENCE_HIDE_OUTPUTS, or Langfuse's capture_input and "
    "capture_output. If content goes to logs, append them to the file."
)


class Exchange(NamedTuple):
    question: str
    earlier: list[Turn]
    """The system prompt and the turns before the question."""
    result: Result
    latency: float | None
    tags: list[str]


def read_exchange(spans: list[Span]) -> Exchange | None:
    """None for a trace with no sign of an LLM, such as a health check. Raises UsageError if it is unclear."""
    steps = _tree(spans)
    own = [step for step in steps if not any(each.kind in _CALLED for each in step.ancestors())]
    models = _model_calls(own)
    around = _spans_around(models, own)
    if not models and not around:
        if any(step.kind in ("model", "agent") for step in steps):
            raise UsageError(f"It records no reply. {_SETTINGS}")
        return None

    question, earlier, asked_in = _question(around, models)
    this_turn = _after_earlier_turns(earlier, models)
    # With no model call on record, the app's span may still hold the messages of its turn.
    speakers = set(models or (step for step in around if _turns_if_any(step.output, "assistant")))
    calls = tool_calls(step for step in own if (step.kind == "tool" or step in speakers) and this_turn(step))
    reply = _reply(around, models[-1] if models else None)
    if calls and calls[-1].name == _FINAL_ANSWER:
        # This tool returns the reply. As a passage, that result would support whatever the reply says.
        final = calls.pop()
        reply = _reply(around, None) or _reply_in(final.arguments) or as_text(final.arguments)
    # Frameworks ask for a structured output as a call of a tool that is never run.
    calls = [call for call in calls if call.result is not None or call.arguments != decoded(reply)]
    incomplete = _why_incomplete(steps, models, has_reply=bool(reply))
    if not reply and not incomplete and not (models and _has_recorded_output(models[-1])):
        raise UsageError(f"It records no reply. {_SETTINGS}")

    turns = [turn for number, call in enumerate(calls, 1) for turn in call.turns(f"step_{number}")]
    if reply and calls and calls[-1].text == reply and calls[-1].result is None:
        reply = ""
    output = [*turns, *([Turn(role="assistant", content=reply)] if reply or not _ends_on_call(calls) else [])]
    result = Result(
        output if turns else reply,
        context=_context([step for step in steps if this_turn(step)], calls),
        calls=[call for turn in turns for call in turn.get("tool_calls", ())],
        incomplete=incomplete,
        usage=_usage(steps, models),
    )
    return Exchange(
        question, earlier, result, _latency(steps, asked_in), [tag for step in steps for tag in step.tags]
    )


def _tree(spans: list[Span]) -> list[Step]:
    """The steps in order of time, each with its parent. A span that was exported twice counts once."""
    by_id = {span.id: span for span in spans if not span.is_log}
    logged: dict[str, list[dict[str, Any]]] = {}
    for span in spans:
        if span.is_log:
            logged.setdefault(span.id, []).extend(span.events)
    stray = [event for name in logged.keys() - by_id.keys() for event in logged[name]]
    if any(str(event.get(EVENT_NAME)).startswith("gen_ai.") for event in stray):
        raise UsageError(
            "It has the logged messages of a model call, but not its span. Export the spans too."
        )
    steps = {
        span.id: Step(span._replace(events=(*span.events, *logged.get(span.id, ()))))
        for span in sorted(by_id.values(), key=lambda span: (span.start, span.end))
    }
    for step in steps.values():
        parent = steps.get(step.span.parent)
        if parent is not None and step is not parent and step not in parent.ancestors():
            step.parent = parent
    return list(steps.values())


def _model_calls(steps: list[Step]) -> list[Step]:
    calls = _each_once(steps, lambda step: step.completion)
    # A last call that wrote nothing must not leave an earlier call's text to pass for the reply.
    last = _each_once(steps, lambda step: step.span.id)[-1:]
    if last and (not calls or (last[0] not in calls and last[0].span.start >= calls[-1].span.end)):
        return [*calls, *last]
    return calls


def _each_once(steps: list[Step], recorded: Callable[[Step], Any]) -> list[Step]:
    """The model calls that have `recorded` something. A framework and its client may both record a call."""
    calls = [step for step in steps if step.kind == "model" and recorded(step)]
    outer = set()
    for call in calls:
        for step in call.ancestors():
            if step.kind == "tool":
                break
            outer.add(step)
    found: list[Step] = []
    for call in calls:
        is_twin = found and call.span.end < found[-1].span.end and recorded(call) == recorded(found[-1])
        if call not in outer and not is_twin:
            found.append(call)
    return found


def _spans_around(models: list[Step], steps: list[Step]) -> list[Step]:
    """The app's own spans, from the outermost inwards."""
    if models:
        return list(models[-1].ancestors())[::-1]
    recording = [step for step in steps if step.kind in ("agent", "other") and (step.input or step.output)]
    return sorted(recording, key=lambda step: len(list(step.ancestors())))[:1]


def _question(around: list[Step], models: list[Step]) -> tuple[str, list[Turn], Step | None]:
    """The user's last message, the messages before it, and any span of the app that was given it."""
    prompts = [step.prompt for step in models if step.prompt]
    sent = _squeezed(" ".join(turn["content"] for prompt in prompts for turn in prompt))
    for step in around:
        for question, earlier in _possible_questions(decoded(step.input)):
            # A span's input may be anything, such as a user's id. A question is what reaches a model.
            if _squeezed(question) in sent or not prompts:
                inside = [model for model in models if step in model.ancestors()]
                return question, next(_histories(question, inside), earlier), step
    for prompt in reversed(prompts):
        for question, earlier in _last_of_user(prompt):
            return question, earlier, None
    if not prompts and around and around[0].input:
        return as_text(around[0].input), [], around[0]
    raise UsageError(f"It records no message from a user. {_SETTINGS}")


def _possible_questions(value: Any) -> Iterator[tuple[str, list[Turn]]]:
    if isinstance(value, str) and value.strip():
        yield value, []
    yield from _last_of_user(_turns_if_any(value, "user"))
    if isinstance(value, dict) and "role" not in value:
        named = [value[key] for key in _QUESTION_KEYS if value.get(key)]
        value = named or list(value.values())
        if named:
            yield from (found for each in named for found in _possible_questions(each))
            return
    if isinstance(value, list) and len(value) == 1:
        yield from _possible_questions(value[0])


def _last_of_user(turns: list[Turn]) -> Iterator[tuple[str, list[Turn]]]:
    asked = [place for place, turn in enumerate(turns) if turn["role"] == "user"]
    for place in asked[-1:]:
        yield turns[place]["content"], _shared(turns[:place])


def _histories(question: str, models: list[Step]) -> Iterator[list[Turn]]:
    """The turns before each message that asks `question`, the likeliest first."""
    first_words = [turn["content"] for turn in models[0].completion if turn["content"]] if models else []
    for model in reversed(models):
        asked = {place: turn["content"] for place, turn in enumerate(model.prompt) if turn["role"] == "user"}
        exact = [place for place, text in asked.items() if text.strip() == question.strip()]
        for place in reversed(exact or [place for place, text in asked.items() if question.strip() in text]):
            replies = [turn["content"] for turn in model.prompt[:place] if turn["role"] == "assistant"]
            # An agent may quote the question again later, when its own first words are in the prompt.
            if model is models[0] or not any(words in reply for words in first_words for reply in replies):
                yield _shared(model.prompt[:place])


def _shared(turns: list[Turn]) -> list[Turn]:
    """Thousands of traces have the same long system prompt, which is then kept in memory once."""
    return [Turn(turn, content=sys.intern(turn["content"])) for turn in turns]


def _after_earlier_turns(earlier: list[Turn], models: list[Step]) -> Callable[[Step], bool]:
    """Tells the steps of the last turn, where one trace holds a whole conversation."""
    replies = [turn for turn in earlier if turn["role"] == "assistant" and "tool_calls" not in turn]
    ends = [step.span.end for step in models[:-1] if step.completion and step.completion[-1] in replies]
    return lambda step: not has_replies(earlier) or step.span.start >= max(ends, default=0)


def _reply(around: list[Step], model: Step | None) -> str:
    written = "\n".join(
        turn["content"] for turn in (model.completion if model else ()) if turn["role"] == "assistant"
    ).strip("\n")
    for step in around:
        returned = decoded(step.output)
        if written and returned == decoded(written):
            break
        if reply := _reply_in(returned):
            return without_thinking(reply)
    outputs = [step.output for step in around if isinstance(decoded(step.output), dict | list)]
    data = [output for output in outputs if not _turns_if_any(output, "assistant")]
    return written or (as_text(data[0]) if data and decoded(data[0]) else "")


def _reply_in(value: Any) -> str:
    if isinstance(value, str):
        return "" if _NO_TEXT.fullmatch(value) else value.removeprefix("assistant: ")
    if isinstance(value, dict) and "role" not in value:
        for key in _REPLY_KEYS:
            if key != "content" and (reply := _reply_in(value.get(key))):
                return reply
    if turns := _turns_if_any(value, "assistant"):
        return str(turns[-1]["content"]) if turns[-1]["role"] == "assistant" else ""
    return _reply_in(value.get("content")) if isinstance(value, dict) else ""


def _turns_if_any(value: Any, role: str) -> list[Turn]:
    """An app's own data may look like damaged messages. The model calls are read more strictly."""
    with suppress(UsageError):
        return turns_in(value, role)
    return []


def _has_recorded_output(model: Step) -> bool:
    """Whether the model wrote something, or is seen to have written nothing."""
    return bool(model.completion or (model.prompt and model.endings and not model.usage.get("output_tokens")))


def _ends_on_call(calls: list[ToolCall]) -> bool:
    return bool(calls) and calls[-1].result is None


def _why_incomplete(steps: list[Step], models: list[Step], *, has_reply: bool) -> str | None:
    # An app that replied has got over any error inside it.
    errors = [step.span.error for step in steps if step.span.error and (not has_reply or step.parent is None)]
    if errors:
        message = errors[0].partition("Traceback")[0] or errors[0]
        return f"the trace ended with an error ({one_line(message, 200)})"
    endings = [ending for step in models[-1:] for ending in step.endings if _BAD_ENDING.search(ending)]
    return why_incomplete(endings[0]) if endings else None


def _context(steps: list[Step], calls: list[ToolCall]) -> list[str] | None:
    """The retrieved passages and the tools' results, or None if the trace shows neither."""
    results = [call.result for call in calls if call.result]
    retrievers = [step for step in steps if _is_retriever(step) and step.documents is not None]
    found = [step.documents or [] for step in retrievers if set(step.ancestors()).isdisjoint(retrievers)]
    passages: list[str] = []
    for documents in found:
        # A retriever inside a tool records the passages that are in the tool's result.
        passages += [text for text in documents if not any(text in each for each in (*passages, *results))]
    return [*passages, *results] if found or results else None


def _is_retriever(step: Step) -> bool:
    """Langfuse long had no type for retrievers, so LangChain's list of documents tells them."""
    if step.kind != "other":
        return step.kind == "retriever"
    output = decoded(step.output)
    first = output[0] if isinstance(output, list) and output else None
    return isinstance(first, dict) and bool(first.keys() & {"page_content", "pageContent"})


def _usage(steps: list[Step], models: list[Step]) -> AppUsage | None:
    """A figure that any model call lacks is unknown, since a gate would take a part for the whole."""
    usages = [step.usage for step in _each_once(steps, lambda step: step.usage)]
    if not usages or len(usages) < sum(bool(model.completion) for model in models):
        return None
    known = [name for name in AppUsage._fields if all(name in usage for usage in usages)]
    return AppUsage(**{name: sum(usage[name] for usage in usages) for name in known}) if known else None


def _latency(steps: list[Step], asked_in: Step | None) -> float | None:
    """A trace may cover more than the request, such as a script that first builds its index."""
    if asked_in is not None and asked_in.span.end:
        steps = [asked_in]
    timed = [step.span for step in steps if step.span.start and step.span.end]
    return round(max(span.end for span in timed) - min(span.start for span in timed), 3) if timed else None


def _squeezed(text: str) -> str:
    return " ".join(text.split())
