"""LlamaIndex's messages, nodes and responses."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from pytest_jev.readers.shapes import (
    ENDING,
    SO_FAR,
    Message,
    Parts,
    after_steps,
    calling,
    tool_call,
    tool_result,
    tool_results,
    unknown_part_error,
)
from pytest_jev.readers.usage import figures

_END_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason")


def read_message(message: Any) -> Message:
    texts, calls = [], []
    for block in message.blocks:
        if block.block_type == "text":
            texts.append(block.text)
        elif block.block_type == "tool_call":
            calls.append(tool_call(block.tool_call_id, block.tool_name, block.tool_kwargs))
        elif block.block_type not in ("thinking", "cache"):
            raise unknown_part_error(block.block_type)
    further = message.additional_kwargs
    return {
        "role": "assistant" if message.role in ("model", "chatbot") else message.role,
        "content": texts,
        "tool_calls": calls or further.get("tool_calls"),
        "function_call": None if calls else further.get("function_call"),
        "tool_call_id": further.get("tool_call_id"),
        ENDING: None,
    }


def read_reply(response: Any) -> Message:
    """A ChatResponse or a CompletionResponse."""
    if hasattr(response, "message"):
        message = read_message(response.message)
    else:
        message = {"role": "assistant", "content": response.text}
    return message | _from_raw(response.raw) | {SO_FAR: response.delta is not None}


def read_node(node: Any) -> Any:
    """A node as LlamaIndex shows it to the model, with its metadata."""
    shown = copy(node)
    # The path differs from one machine to the next, so that no recording would be found in CI.
    shown.excluded_llm_metadata_keys = [*node.excluded_llm_metadata_keys, "file_path"]
    return shown.get_content(metadata_mode="llm" if shown.get_metadata_str("llm") else "none")


def read_answer(response: Any) -> Parts:
    """What a query engine or a chat engine returns."""
    output = str(response) if type(response).__name__ == "StreamingResponse" else response.response
    output = "" if output is None else output
    tools = getattr(response, "sources", None)
    # A chat engine may have no retriever, whereas an engine that has one and no nodes has found nothing.
    has_retriever = tools is None or any(tool.tool_name == "retriever" for tool in tools)
    steps = [
        message
        for number, tool in enumerate(tools or ())
        if tool.tool_name != "retriever" and not response.source_nodes
        for message in _step(f"source {number}", tool.tool_name, tool.raw_input, tool)
    ]
    if steps:
        return Parts(after_steps(steps, output), tool_results(steps))
    return Parts(output, list(response.source_nodes) if response.source_nodes or has_retriever else None)


def read_agent(result: Any) -> Parts:
    reply = read_message(result.response)
    steps = []
    for call in result.tool_calls:
        if hasattr(call, "tool_output"):
            steps += _step(call.tool_id, call.tool_name, call.tool_kwargs, call.tool_output)
        elif not reply["tool_calls"]:
            steps.append(calling(tool_call(call.tool_id, call.tool_name, call.tool_kwargs)))
    output: Any = [*steps, reply] if steps else reply
    if result.structured_response is not None:
        output = after_steps([*steps, reply], result.structured_response)
    # `raw` is the last of the agent's model calls, so its usage would be too low.
    return Parts(output, tool_results(steps) or None, ending=_from_raw(result.raw)[ENDING])


def _step(call_id: Any, name: str, arguments: Any, output: Any) -> list[Message]:
    result = tool_result(call_id, output.content, failed=output.is_error)
    return [calling(tool_call(call_id, name, arguments)), result]


def _from_raw(raw: Any) -> dict[str, Any]:
    """Only the provider's own reply says why it ended, and what it used."""
    reply = raw.model_dump() if hasattr(raw, "model_dump") else raw
    reply = reply if isinstance(reply, Mapping) else {}
    choice = (reply.get("choices") or [reply])[0]
    endings = [*(choice.get(key) for key in _END_KEYS), (reply.get("incomplete_details") or {}).get("reason")]
    usage = figures(reply.get("usage") or reply.get("usage_metadata"))
    return {ENDING: next(filter(None, endings), None), "usage": usage}
