"""Holds one conversation with the app, a turn at a time."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.core.text import to_json
from pytest_jev.engine.pending import Steps
from pytest_jev.golden.app import App, AppError, Output
from pytest_jev.golden.parameters import MEMORY, new_conversation_id
from pytest_jev.readers.result import Result, since_question, without_earlier_turns
from pytest_jev.readers.turns import Turn as Message

__tracebackhide__ = True

_PROMPT_ROLES = ("system", "developer")


class Exchange(NamedTuple):
    """One turn: the messages up to and including the user's, and the app's output."""

    before: list[Message]
    output: Output

    @property
    def user(self) -> str:
        return str(self.before[-1]["content"])

    @property
    def reply(self) -> str:
        """What the user gets to see, which is no tool call and no tool's result."""
        texts = (each["content"] for each in self.output.result.turns if each["role"] == "assistant")
        return "\n".join(filter(None, texts))


def conversation_keywords(app: App, columns: Mapping[str, Any]) -> dict[str, Any]:
    """The app's arguments for every turn. Raises UsageError if it cannot hold a conversation."""
    if not any(name in app.parameters.names for name in MEMORY):
        raise UsageError(
            "The app would not know the earlier turns. Give it a parameter named history, for the messages "
            "so far, or conversation_id."
        )
    for name in MEMORY:
        if name in columns:
            raise UsageError(f"A conversation has its own {name}, so it cannot be given one. Leave that out.")
    return app.parameters.keywords({**columns, **dict.fromkeys(MEMORY)})


class Conversation:
    """The `exchanges` so far. `keywords` are from `conversation_keywords`, and errors call it `name`."""

    def __init__(self, app: App, keywords: Mapping[str, Any], name: str, timeout: float) -> None:
        self.exchanges: list[Exchange] = []
        self._app = app
        self._keywords = keywords
        self._name = name
        self._timeout = timeout
        self._id = new_conversation_id()
        self._messages: list[Message] = []

    def say(self, text: str) -> Steps[None]:
        """Sends the user's next message, and takes in the app's reply."""
        memory = {"history": _as_openai(self._messages), "conversation_id": self._id}
        keywords = {name: memory.get(name, value) for name, value in self._keywords.items()}
        number = len(self.exchanges) + 1
        try:
            output = yield from self._app.call(text, keywords, self._name, self._timeout)
        except JevError as error:
            if error.__cause__ is not None:
                error.__cause__.add_note(f"It was raised in turn {number} of {self._name}.")
            in_turn = type(error)(f"Turn {number}: {error}")
            if isinstance(in_turn, AppError):
                in_turn.hides_replies = bool(self.exchanges)
            raise in_turn from error.__cause__
        # An app may return the whole conversation, of which only the end is new.
        output = output._replace(result=since_question(without_earlier_turns(output.result), text))
        self._messages.append(Message(role="user", content=text))
        self.exchanges.append(Exchange(list(self._messages), output))
        self._messages += output.result.turns

    def results(self) -> list[Result]:
        """The result of each turn.

        An app that returns `state["messages"][-1]` seems never to call a tool, and would pass any `never`.
        So lone messages are taken to show their calls only if some turn shows one.
        """
        results = [exchange.output.result for exchange in self.exchanges]
        if any(result.calls for result in results):
            return results
        return [replace(result, calls=None) if result.is_lone_message else result for result in results]

    def whole(self) -> Result:
        """All messages, as the output for the checks on the whole conversation."""
        results = self.results()
        prompts = [message for message in results[-1].earlier if message["role"] in _PROMPT_ROLES]
        shows_calls = all(result.calls is not None for result in results)
        calls = [call for result in results for call in result.calls or ()]
        return Result([*prompts, *self._messages], calls=calls if shows_calls else None)


def _as_openai(messages: list[Message]) -> list[dict[str, Any]]:
    """The messages in the shape of OpenAI's chat API, which most libraries and frameworks accept."""
    history: list[dict[str, Any]] = []
    unanswered: list[str] = []
    for message in messages:
        written = {"role": message["role"], "content": message["content"]}
        if calls := message.get("tool_calls"):
            # Some APIs give their calls no ids, and pair them with the results by their order.
            unanswered = [call["id"] or f"call_{len(history)}_{place}" for place, call in enumerate(calls)]
            written["tool_calls"] = list(map(_as_openai_call, calls, unanswered))
        if message["role"] == "tool":
            by_order = unanswered.pop(0) if unanswered else ""
            written["tool_call_id"] = message.get("tool_call_id") or by_order
        history.append(written)
    return history


def _as_openai_call(call: Mapping[str, Any], call_id: str) -> dict[str, Any]:
    arguments = call["arguments"] if isinstance(call["arguments"], str) else to_json(call["arguments"] or {})
    return {"id": call_id, "type": "function", "function": {"name": call["name"], "arguments": arguments}}
