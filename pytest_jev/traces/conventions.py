"""Says what a span did and what it recorded, by the attributes of each convention.

The conventions are OpenTelemetry's for generative AI, in its versions with attributes and with events,
OpenInference's and Langfuse's. The tables also name the attributes that well-known instrumentors add.
"""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, Literal

from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import as_text
from pytest_jev.readers.turns import Turn
from pytest_jev.traces.messages import REDACTED, endings_in, text_of, turns_in
from pytest_jev.traces.spans import EVENT_NAME, Span, decoded

Kind = Literal["model", "tool", "retriever", "aside", "agent", "other"]
"""An aside, such as a guardrail or an embedding, has no part in the reply."""

_KIND_ATTRIBUTES = (
    *("openinference.span.kind", "gen_ai.operation.name", "llm.request.type", "ai.operationId"),
    *("traceloop.span.kind", "langfuse.observation.type"),
)
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("llm", "generation", "chat", "completion", "text_completion"), "model"),
    **dict.fromkeys(("generate_content", "call_llm", "dogenerate", "dostream"), "model"),
    **dict.fromkeys(("tool", "execute_tool", "toolcall"), "tool"),
    **dict.fromkeys(("retriever", "retrieval", "vector_db_retrieve"), "retriever"),
    **dict.fromkeys(("guardrail", "evaluator", "reranker", "embedding", "embeddings"), "aside"),
    **dict.fromkeys(("agent", "invoke_agent"), "agent"),
    **dict.fromkeys(("chain", "create_agent"), "other"),
}
_EVENTS = "events"
"""Stands in the tables below for the messages that a span has as events."""
_PROMPTS = (
    *("gen_ai.input.messages", "llm.input_messages", "gen_ai.prompt", _EVENTS, "ai.prompt.messages"),
    *("gcp.vertex.agent.llm_request", "llm.prompts"),
)
_COMPLETIONS = (
    *("gen_ai.output.messages", "llm.output_messages", "gen_ai.completion", _EVENTS),
    "gcp.vertex.agent.llm_response",
)
_INPUTS = (
    *("gcp.vertex.agent.tool_call_args", "gen_ai.tool.call.arguments", "gen_ai.tool.args", "tool_arguments"),
    *("ai.toolCall.args", "langfuse.trace.input", "langfuse.observation.input", "input.value"),
    *("traceloop.entity.input", "ai.prompt", "gen_ai.input.messages", _EVENTS),
)
_OUTPUTS = (
    *("gcp.vertex.agent.tool_response", "gen_ai.tool.call.result", "tool_response", "ai.toolCall.result"),
    *("final_result", "langfuse.trace.output", "langfuse.observation.output", "output.value"),
    *("traceloop.entity.output", "gen_ai.output", "ai.response.text", "ai.response.object"),
    *("ai.response.toolCalls", "gen_ai.output.messages", _EVENTS),
)
_DOCUMENTS = ("retrieval.documents", "gen_ai.retrieval.documents")
_DOCUMENT_LISTS = ("documents", "docs", "results", "nodes", "document", "node", "kwargs")
_DOCUMENT_TEXTS = ("page_content", "pageContent", "content", "text")
_USAGE = {
    "input_tokens": ("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt"),
    "output_tokens": (
        *("gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens", "llm.token_count.completion"),
    ),
    "cost": ("gen_ai.usage.cost", "llm.cost.total", "operation.cost"),
}
_ENDINGS = ("gen_ai.response.finish_reasons", "llm.finish_reason", "ai.response.finishReason")
_MESSAGE_EVENTS = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}
_EVENTS_WITH_ATTRIBUTES = (
    *("gen_ai.client.inference.operation.details", "gen_ai.content.prompt", "gen_ai.content.completion"),
)
_KEYS_OF_A_REPLY = {"role", "message", "choices", "content", "generations", "candidates"}
_CUT_MESSAGES = re.compile(r'\[?\s*\{.*?"(role|parts|messages)"\s*:', re.DOTALL)


class Step:
    """A span, with its meaning. What it recorded is read only when it is asked for."""

    def __init__(self, span: Span) -> None:
        self.span = span
        self.parent: Step | None = None
        self._attributes = dict(span.attributes)
        # Early versions of pydantic-ai put the events into an attribute.
        listed = decoded(self._attributes.pop("events", None))
        self._events = [*span.events, *(listed if isinstance(listed, list) else ())]
        self._events = [event for event in self._events if isinstance(event, dict)]
        for event in self._events:
            if event.get(EVENT_NAME) in _EVENTS_WITH_ATTRIBUTES:
                self._attributes |= event
        self.kind = self._find_kind()

    def ancestors(self) -> Iterator["Step"]:
        """From the parent up to the root."""
        step = self.parent
        while step is not None:
            yield step
            step = step.parent

    @cached_property
    def input(self) -> Any:
        """What any kind of span was given, or None."""
        return _unwrapped(next(self._values(_INPUTS, self._message_events), None))

    @cached_property
    def output(self) -> Any:
        return _unwrapped(next(self._values(_OUTPUTS, self._choice_events), None))

    @cached_property
    def prompt(self) -> list[Turn]:
        """The messages that a model was sent."""
        turns = _first_turns([*self._values(_PROMPTS, self._message_events), self.input], "user")
        instructions = self._attributes.get("gen_ai.system_instructions")
        if turns and instructions and turns[0]["role"] != "system":
            return [Turn(role="system", content=text_of(instructions)), *turns]
        return turns

    @cached_property
    def completion(self) -> list[Turn]:
        """The messages that a model wrote."""
        turns = _first_turns(self._completions, "assistant")
        calls = turns_in(self._attributes.get("ai.response.toolCalls"), "assistant")
        turns = turns if any("tool_calls" in turn for turn in turns) else [*turns, *calls]
        # Some instrumentors record the whole conversation as the output.
        asked = [place for place, turn in enumerate(turns) if turn["role"] == "user"]
        return turns[asked[-1] + 1 :] if asked else turns

    @property
    def endings(self) -> list[str]:
        """Each reason that is recorded for why a model stopped writing."""
        found = [self._attributes.get(name) for name in _ENDINGS]
        found += endings_in(self._completions[0])
        return [as_text(ending).strip("[]\"'") for ending in found if ending]

    @property
    def tool_name(self) -> str:
        names = ("gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name")
        return str(next(self._values(names), self.span.name.removeprefix("execute_tool ")))

    @property
    def tool_call_id(self) -> Any:
        return next(self._values(("gen_ai.tool.call.id", "tool.id", "ai.toolCall.id")), None)

    @property
    def tags(self) -> list[str]:
        tags = decoded(self._attributes.get("langfuse.trace.tags"))
        return [tag for tag in tags if isinstance(tag, str) and tag.strip()] if isinstance(tags, list) else []

    @cached_property
    def documents(self) -> list[str] | None:
        """The passages that a retriever found, or None if it did not record them."""
        for value in (*self._values(_DOCUMENTS), self.output):
            found = decoded(value)
            if texts := list(_document_texts(found)):
                return texts
            if found == [] or (isinstance(found, dict) and [] in found.values()):
                return []
        return None

    @cached_property
    def usage(self) -> dict[str, float]:
        """The figures of a model call, under the names of `AppUsage`."""
        figures = {name: _total(next(self._values(names), None)) for name, names in _USAGE.items()}
        tokens = self._langfuse_details("usage_details")
        for side, other_name in (("input", "prompt_tokens"), ("output", "completion_tokens")):
            # Langfuse counts cached and reasoning tokens apart, under names such as "input_cache_read".
            counts = [count for name, count in tokens.items() if name.startswith(side) or name == other_name]
            figures[f"{side}_tokens"] = figures[f"{side}_tokens"] or _total(*counts)
        figures["cost"] = (
            figures["cost"]
            or _total(self._langfuse_details("cost_details").get("total"))
            or _total(*self._values(("gen_ai.usage.input_cost", "gen_ai.usage.output_cost")))
        )
        return {name: amount for name, amount in figures.items() if amount}

    def _find_kind(self) -> Kind:
        # Google's ADK adds this span to those of the tools that it ran side by side.
        if "(merged" in self.span.name:
            return "aside"
        for name in _KIND_ATTRIBUTES:
            kind = _KINDS.get(str(self._attributes.get(name)).lower().rpartition(".")[2])
            if kind is not None:
                return "aside" if kind == "model" and "embed" in self.span.name.lower() else kind
        if "gen_ai.tool.name" in self._attributes:
            return "tool"
        if "gen_ai.request.model" in self._attributes and "gen_ai.operation.name" not in self._attributes:
            return "model"
        return "other"

    @cached_property
    def _completions(self) -> list[Any]:
        return [*self._values(_COMPLETIONS, self._choice_events), self.output]

    def _values(self, names: tuple[str, ...], events: Any = None) -> Iterator[Any]:
        """What is recorded under each name, whole or spread over names such as `NAME.0.role`."""
        for name in names:
            value = events if name == _EVENTS else self._attributes.get(name)
            if name in (*_PROMPTS, *_COMPLETIONS, *_DOCUMENTS) and name != _EVENTS:
                value = _nested(self._attributes, f"{name}.") or _with_nested_items(value)
            if value not in (None, "", REDACTED) and not (name == _EVENTS and value == []):
                yield value

    @cached_property
    def _message_events(self) -> list[dict[str, Any]]:
        return [
            {"role": _MESSAGE_EVENTS[event[EVENT_NAME]], **_event_body(event)}
            for event in self._events
            if str(event.get(EVENT_NAME)) in _MESSAGE_EVENTS
        ]

    @cached_property
    def _choice_events(self) -> list[dict[str, Any]]:
        choices = [_event_body(event) for event in self._events if event.get(EVENT_NAME) == "gen_ai.choice"]
        for choice in choices:
            message = decoded(choice.get("message", {}))
            is_message = isinstance(message, dict) and message.keys() & {"role", "content", "tool_calls"}
            choice["message"] = message if is_message or not message else {"content": choice["message"]}
        return choices

    def _langfuse_details(self, name: str) -> dict[str, Any]:
        details = decoded(self._attributes.get(f"langfuse.observation.{name}"))
        return (
            {key: each for key, each in details.items() if "Cost" not in key} if type(details) is dict else {}
        )


def _first_turns(values: list[Any], role: str) -> list[Turn]:
    """The messages of the first value that has any. Failing that, a text is itself the one message."""
    for value in values:
        if turns := turns_in(value, role):
            return turns
    for value in values:
        data = decoded(value)
        if role == "user" and isinstance(data, dict):
            data = data.get("input") or data.get("prompt") or data.get("contents")
        text = data[0] if isinstance(data, list) and len(data) == 1 else data
        if isinstance(text, str) and _CUT_MESSAGES.match(text):
            raise UsageError(
                "Its messages are not JSON. If they were cut short, raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT."
            )
        if isinstance(text, str):
            return turns_in({"role": role, "content": text}, role)
    # A model's structured output is data, whereas messages without content are nothing at all.
    data = decoded(values[-1])
    first = data[0] if isinstance(data, list) and data else data
    is_data = data and not (isinstance(first, dict) and first.keys() & _KEYS_OF_A_REPLY)
    return [Turn(role=role, content=as_text(values[-1]))] if is_data and role == "assistant" else []


def _event_body(event: dict[str, Any]) -> dict[str, Any]:
    body = decoded(event.get("gen_ai.event.content"))
    return dict(body if isinstance(body, dict) else event)


def _unwrapped(value: Any) -> Any:
    """OpenLLMetry records a chain's tags and options beside its input and output."""
    data = decoded(value)
    if not isinstance(data, dict) or not data.keys() & {"kwargs", "count"} or "lc" in data:
        return value
    names = [name for name in ("inputs", "outputs", "output", "input_str") if data.get(name) is not None]
    return data[names[0]] if names and "kwargs" in data else value


def _nested(flat: Mapping[str, Any], prefix: str) -> Any:
    """The attributes whose names start with `prefix`, as the lists and dicts that they were."""
    tree: dict[str, Any] = {}
    for name, value in flat.items():
        if name.startswith(prefix):
            *path, last = name.removeprefix(prefix).split(".")
            branch = tree
            for part in path:
                if not isinstance(branch.get(part), dict):
                    branch[part] = {}
                branch = branch[part]
            branch[last] = _with_nested_items(value)
    return _with_lists(tree)


def _with_nested_items(value: Any) -> Any:
    """Phoenix keeps a list as a list, and dots in the names inside it, as in [{"message.role": "user"}]."""
    if not isinstance(value, list):
        return value
    return [_nested(each, "") if isinstance(each, dict) and "." in "".join(each) else each for each in value]


def _with_lists(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    if numbers := [name for name in tree if name.isdecimal()]:
        return [_with_lists(tree[name]) for name in sorted(numbers, key=int)]
    return {name: _with_lists(value) for name, value in tree.items()}


def _document_texts(found: Any) -> Iterator[str]:
    if isinstance(found, str):
        yield from [found] if found.strip() and found != REDACTED else ()
    elif isinstance(found, list):
        for each in found:
            yield from _document_texts(each)
    elif isinstance(found, dict):
        names = [name for name in (*_DOCUMENT_TEXTS, *_DOCUMENT_LISTS) if found.get(name)]
        yield from _document_texts(found[names[0]]) if names else ()


def _total(*written: Any) -> float:
    """The sum of the figures, which some exports write as text."""
    total = 0.0
    for figure in written:
        with suppress(TypeError, ValueError, OverflowError):
            total += float(figure) if 0 < float(figure) < math.inf else 0
    return int(total) if total.is_integer() else total
