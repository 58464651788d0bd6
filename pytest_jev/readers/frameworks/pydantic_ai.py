"""The result of a pydantic-ai agent's run."""

from typing import Any

from pytest_jev.readers.apis.pydantic_ai import from_call, from_message
from pytest_jev.readers.shapes import ENDING, Message, Parts, after_steps, calling, tool_results


def read_result(result: Any) -> Parts:
    new = [each for message in result.new_messages() for each in from_message(message)]
    history = result.all_messages()[: -len(result.new_messages()) or None]
    # The run's own messages start with its request, and each later request repeats the instructions.
    start = next((place for place, each in enumerate(new) if each["role"] in ("assistant", "tool")), len(new))
    messages = [message for message in new[start:] if message["role"] != "system"]
    replies = [message for message in messages if message["role"] == "assistant"]
    is_deferred = type(result.output).__name__ == "DeferredToolRequests"
    if is_deferred or result.output is None or not replies:
        output: Any = messages
    else:
        output = after_steps(_steps(messages, result), result.output)
    # Older versions have a method in place of this property.
    usage = result.usage() if type(result.usage).__name__ == "method" else result.usage
    return Parts(
        output,
        tool_results(messages if output is messages else _steps(messages, result)) or None,
        earlier=[*(each for message in history for each in from_message(message)), *new[:start]],
        shows_calls=True,
        ending=replies[-1][ENDING] if replies else None,
        usage=[usage],
    )


def read_deferred(requests: Any) -> Message:
    return calling(*map(from_call, [*requests.calls, *requests.approvals]))


def _steps(messages: list[Message], result: Any) -> list[Message]:
    """The messages without the text, or the call of an output tool, that only delivers the run's output."""
    place = max(place for place, message in enumerate(messages) if message["role"] == "assistant")
    last = messages[place]
    output_tool = getattr(result, "_output_tool_name", None)
    calls = [call for call in last["tool_calls"] if call["name"] != output_tool]
    deliveries = [call["id"] for call in last["tool_calls"] if call["name"] == output_tool]
    if deliveries:
        texts = last["content"]
    else:
        # What the model wrote before it used a built-in tool is no part of the output.
        texts = [text for text in last["content"] if calls and text not in str(result.output)]
    kept = [last | {"content": texts, "tool_calls": calls}] if calls or any(texts) else []
    after = [message for message in messages[place + 1 :] if message.get("tool_call_id") not in deliveries]
    return [*messages[:place], *kept, *after]
