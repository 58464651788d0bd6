"""One story, told in every shape that we read. The objects are the libraries' own, made with no network.

This module does not import the package, so that an earlier release can read the same shapes.
"""

import base64
import dataclasses
import io
import json
import struct
import zlib
from typing import NamedTuple

import pytest

need = pytest.importorskip


class Story(NamedTuple):
    """An agent may call a `tool`, gets its `result`, and replies with a `text`."""

    text: str = "Refunds take 5 days."
    tool: str | None = None
    argument: str = "7"
    result: str = "shipped"
    cut_off: bool = False
    thought: str = "Or 50?"
    id: str = "x91"

    @property
    def arguments(self):
        return {"order": self.argument}

    def if_tool(self, *items):
        return list(items) if self.tool else []

    def ending(self, normal, cut):
        return cut if self.cut_off else normal


class Shape(NamedTuple):
    tell: object
    holds: set[str]
    """Which of "text", "tool", "result", "cut_off" and "usage" the shape has a place for."""


SHAPES = {}
QUESTION = {"role": "user", "content": "Where is 7?"}
TOKENS = {"input_tokens": 11, "output_tokens": 5}


def shape(holds):
    def register(tell):
        SHAPES[tell.__name__] = Shape(tell, set(holds.split()))
        return tell

    return register


def halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


# An app's own results


@shape("text")
def plain_text(s):
    return s.text


@shape("text")
def structured_output(s):
    return {"answer": s.text, "confidence": 0.9, "sources": ["faq.md"]}


@shape("text result")
def own_output_and_context(s):
    return {"output": s.text, "context": [s.result]}


@shape("text result")
def own_answer_and_contexts(s):
    return dataclasses.make_dataclass("Reply", ["answer", "contexts"])(s.text, [s.result])


@shape("text tool result cut_off usage")
def own_with_everything(s):
    calls = s.if_tool({"name": s.tool, "args": s.arguments, "id": s.id})
    reply = {"output": s.text, "docs": [s.result], "tool_calls": calls, "usage": dict(TOKENS)}
    return reply | {"finish_reason": s.ending("stop", "length"), "trace_id": s.id}


@shape("text tool result")
def own_with_messages(s):
    return {"output": s.text, "messages": openai_history(s)}


@shape("text tool result")
def own_with_deepevals_calls(s):
    call = {"name": s.tool, "description": None, "input_parameters": s.arguments, "output": s.result}
    return {"actual_output": s.text, "tools_called": s.if_tool(call)}


@shape("tool")
def list_of_deepevals_calls(s):
    return [{"name": s.tool, "reasoning": s.thought, "output": None, "inputParameters": s.arguments}]


# OpenAI


def openai_calls(s):
    function = {"name": s.tool, "arguments": json.dumps(s.arguments)}
    return s.if_tool({"id": s.id, "type": "function", "function": function})


@shape("text tool result")
def openai_history(s):
    steps = s.if_tool(
        {"role": "assistant", "content": None, "tool_calls": openai_calls(s)},
        {"role": "tool", "tool_call_id": s.id, "content": s.result},
    )
    return [dict(QUESTION), *steps, {"role": "assistant", "content": s.text}]


@shape("text tool cut_off usage")
def openai_completion(s):
    message = {"role": "assistant", "content": s.text, "tool_calls": openai_calls(s) or None}
    choice = {"index": 0, "finish_reason": s.ending("stop", "length")}
    return need("openai.types.chat").ChatCompletion(
        id=s.id,
        created=1,
        model="m",
        object="chat.completion",
        choices=[choice | {"message": message | {"reasoning_content": s.thought}}],
        usage={"prompt_tokens": 11, "completion_tokens": 5, "total_tokens": 16},
    )


@shape("text tool")
def openai_message(s):
    return openai_completion(s).choices[0].message


@shape("tool")
def openai_list_of_calls(s):
    return openai_message(s).tool_calls


def openai_chunks(s, deltas):
    chunk = need("openai.types.chat").ChatCompletionChunk
    fields = {"id": s.id, "created": 1, "model": "m", "object": "chat.completion.chunk"}
    choices = [{"index": 0, "delta": {"content": half}} for half in halves(s.text)]
    choices += [{"index": 0, "delta": delta} for delta in s.if_tool(*deltas)]
    choices.append({"index": 0, "delta": {}, "finish_reason": s.ending("stop", "length")})
    usage = {"prompt_tokens": 11, "completion_tokens": 5, "total_tokens": 16}
    return [*(chunk(**fields, choices=[each]) for each in choices), chunk(**fields, choices=[], usage=usage)]


@shape("text tool cut_off usage")
def openai_stream(s):
    first, second = halves(json.dumps(s.arguments))
    start = {"index": 0, "id": s.id, "function": {"name": s.tool, "arguments": first}}
    pieces = [start, {"index": 0, "function": {"arguments": second}}]
    return openai_chunks(s, [{"tool_calls": [piece]} for piece in pieces])


@shape("text tool cut_off usage")
def openai_stream_with_a_function_call(s):
    return openai_chunks(s, [{"function_call": {"name": s.tool, "arguments": json.dumps(s.arguments)}}])


def response_message(s):
    content = [{"type": "output_text", "text": s.text, "annotations": []}]
    return {"type": "message", "id": s.id, "role": "assistant", "status": "completed", "content": content}


def response_call(s):
    return {"type": "function_call", "call_id": s.id, "name": s.tool, "arguments": json.dumps(s.arguments)}


def response(s, *items):
    thought = {"type": "reasoning", "id": s.id, "summary": [{"type": "summary_text", "text": s.thought}]}
    return need("openai.types.responses").Response.construct(
        id=s.id,
        object="response",
        output=[thought, *s.if_tool(*items), response_message(s)],
        status=s.ending("completed", "incomplete"),
        usage=dict(TOKENS),
    )


@shape("text tool cut_off usage")
def openai_response(s):
    return response(s, response_call(s))


@shape("text tool")
def openai_response_items(s):
    return openai_response(s).output


@shape("text tool result cut_off usage")
def openai_response_with_mcp(s):
    return response(s, response_call(s) | {"type": "mcp_call", "id": s.id, "output": s.result})


@shape("text tool result cut_off usage")
def openai_response_with_failed_mcp(s):
    error = {"type": "http_error", "code": 500, "message": s.result}
    return response(s, response_call(s) | {"type": "mcp_call", "id": s.id, "error": error})


# Anthropic


def tool_use(s, kind="tool_use"):
    return {"type": kind, "id": s.id, "name": s.tool, "input": s.arguments}


def anthropic_fields(s, *content):
    fields = {"id": s.id, "type": "message", "role": "assistant", "model": "m", "content": list(content)}
    usage = {"input_tokens": 8, "cache_read_input_tokens": 3, "output_tokens": 5}
    return fields | {"stop_reason": s.ending("end_turn", "max_tokens"), "usage": usage}


@shape("text tool cut_off usage")
def anthropic_message(s):
    thought = {"type": "thinking", "thinking": s.thought, "signature": s.id}
    blocks = [thought, {"type": "text", "text": s.text}, *s.if_tool(tool_use(s))]
    return need("anthropic.types").Message(**anthropic_fields(s, *blocks))


@shape("text tool")
def anthropic_content(s):
    return anthropic_message(s).content


@shape("text tool cut_off usage")
def anthropic_message_with_compaction(s):
    blocks = [{"type": "compaction", "content": s.thought}, {"type": "text", "text": s.text}]
    return need("anthropic.types.beta").BetaMessage(**anthropic_fields(s, *blocks, *s.if_tool(tool_use(s))))


def mcp_blocks(s):
    result = {"type": "mcp_tool_result", "tool_use_id": s.id, "is_error": False, "content": s.result}
    return s.if_tool(tool_use(s, "mcp_tool_use") | {"server_name": "shop"}, result)


@shape("text tool result cut_off usage")
def anthropic_message_with_mcp(s):
    fields = anthropic_fields(s, *mcp_blocks(s), {"type": "text", "text": s.text})
    return need("anthropic.types.beta").BetaMessage(**fields)


@shape("text tool result")
def anthropic_history(s):
    result = {"type": "tool_result", "tool_use_id": s.id, "content": [{"type": "text", "text": s.result}]}
    steps = s.if_tool({"role": "assistant", "content": [tool_use(s)]}, {"role": "user", "content": [result]})
    return [dict(QUESTION), *steps, {"role": "assistant", "content": [{"type": "text", "text": s.text}]}]


def anthropic_client(s, blocks):
    """A real client, whose transport answers with the events of a stream."""
    start = anthropic_fields(s) | {"stop_reason": None}
    events = [{"type": "message_start", "message": start}]
    for index, block in enumerate([{"type": "text", "text": ""}, *blocks]):
        deltas = [{"type": "text_delta", "text": half} for half in halves(s.text) if index == 0]
        if "input" in block:
            deltas = [
                {"type": "input_json_delta", "partial_json": h} for h in halves(json.dumps(s.arguments))
            ]
            block = block | {"input": {}}
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    delta = {"stop_reason": s.ending("end_turn", "max_tokens")}
    events += [{"type": "message_delta", "delta": delta, "usage": {"output_tokens": 5}}]
    body = "".join(f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events)
    httpx = need("httpx2")
    transport = httpx.MockTransport(lambda _: httpx.Response(200, text=body))
    return need("anthropic").Anthropic(api_key="none", http_client=httpx.Client(transport=transport))


ANTHROPIC_REQUEST = {"model": "m", "max_tokens": 9, "messages": [QUESTION]}


@shape("text tool cut_off usage")
def anthropic_stream(s):
    return list(anthropic_client(s, s.if_tool(tool_use(s))).messages.create(**ANTHROPIC_REQUEST, stream=True))


@shape("text tool cut_off usage")
def anthropic_stream_helper(s):
    with anthropic_client(s, s.if_tool(tool_use(s))).messages.stream(**ANTHROPIC_REQUEST) as stream:
        return list(stream)


@shape("text tool result cut_off usage")
def anthropic_stream_with_mcp(s):
    return list(anthropic_client(s, mcp_blocks(s)).beta.messages.create(**ANTHROPIC_REQUEST, stream=True))


# Gemini


def gemini_call(s):
    return {"function_call": {"name": s.tool, "args": s.arguments}}


def gemini_steps(s, role):
    result = {"function_response": {"name": s.tool, "response": {"result": s.result}}}
    steps = s.if_tool({"role": "model", "parts": [gemini_call(s)]}, {"role": role, "parts": [result]})
    return [{"role": "user", "parts": [{"text": QUESTION["content"]}]}, *steps]


def gemini(s, *parts, ended=True, **fields):
    ending = s.ending("STOP", "MAX_TOKENS") if ended else None
    return need("google.genai.types").GenerateContentResponse(
        candidates=[{"content": {"role": "model", "parts": parts}, "finish_reason": ending}],
        response_id=s.id,
        usage_metadata={"prompt_token_count": 11, "candidates_token_count": 3, "thoughts_token_count": 2},
        **fields,
    )


@shape("text tool cut_off usage")
def gemini_reply(s):
    thought = {"text": s.thought, "thought": True, "thought_signature": b"\xff"}
    return gemini(s, thought, {"text": s.text}, *s.if_tool(gemini_call(s)))


@shape("text tool cut_off usage")
def gemini_rest(s):
    return gemini_reply(s).model_dump(mode="json", by_alias=True, exclude_none=True)


@shape("text tool")
def gemini_parts(s):
    return gemini_reply(s).parts


@shape("text")
def gemini_part(s):
    return gemini_reply(s).parts[1]


@shape("tool")
def gemini_function_calls(s):
    return gemini_reply(s).function_calls


@shape("text tool cut_off usage")
def gemini_stream(s):
    first, second = halves(s.text)
    return [gemini(s, {"text": first}, ended=False), gemini(s, {"text": second}, *s.if_tool(gemini_call(s)))]


@shape("text tool result cut_off usage")
def gemini_automatic_calls(s):
    return gemini(s, {"text": s.text}, automatic_function_calling_history=gemini_steps(s, "user"))


def gemini_contents(s, role):
    contents = [*gemini_steps(s, role), {"role": "model", "parts": [{"text": s.text}]}]
    return [need("google.genai.types").Content(**each) for each in contents]


@shape("text tool result")
def gemini_history(s):
    return gemini_contents(s, "user")


@shape("text tool result")
def gemini_history_with_the_role_tool(s):
    return gemini_contents(s, "tool")


@shape("text tool result cut_off usage")
def gemini_interaction(s):
    thought = {"type": "thought", "signature": "AAAA", "summary": [{"type": "text", "text": s.thought}]}
    steps = s.if_tool(
        {"type": "function_call", "id": s.id, "name": s.tool, "arguments": s.arguments},
        {"type": "function_result", "call_id": s.id, "result": s.result},
    )
    reply = {"type": "model_output", "content": [{"type": "text", "text": s.text}]}
    fields = {"id": s.id, "status": s.ending("completed", "incomplete"), "steps": [thought, *steps, reply]}
    usage = {"total_input_tokens": 11, "total_output_tokens": 3, "total_thought_tokens": 2}
    return need("google.genai.interactions").Interaction.model_validate(fields | {"usage": usage})


@shape("text tool result")
def gemini_interaction_steps(s):
    return gemini_interaction(s).steps


# Bedrock


def bedrock_parsed(operation, body):
    """What botocore makes of the bytes that the service sends, by its own model of that service."""
    model = need("botocore.session").get_session().get_service_model("bedrock-runtime")
    parser = need("botocore.parsers").create_parser("rest-json")
    reply = {"status_code": 200, "headers": {}, "body": body, "context": {"operation_name": operation}}
    return parser.parse(reply, model.operation_model(operation).output_shape)


def bedrock_use(s):
    return {"toolUse": {"toolUseId": s.id, "name": s.tool, "input": s.arguments}}


BEDROCK_USAGE = {"usage": {"inputTokens": 11, "outputTokens": 5, "totalTokens": 16}}


def bedrock(s, reasoning):
    blocks = [{"reasoningContent": reasoning}, {"text": s.text}, *s.if_tool(bedrock_use(s))]
    reply = {"output": {"message": {"role": "assistant", "content": blocks}}, **BEDROCK_USAGE}
    return bedrock_parsed(
        "Converse", json.dumps(reply | {"stopReason": s.ending("end_turn", "max_tokens")}).encode()
    )


@shape("text tool cut_off usage")
def bedrock_reply(s):
    return bedrock(s, {"reasoningText": {"text": s.thought}})


@shape("text tool cut_off usage")
def bedrock_reply_with_redacted_reasoning(s):
    return bedrock(s, {"redactedContent": base64.b64encode(b"\xff").decode()})


@shape("text tool")
def bedrock_message(s):
    return bedrock_reply(s)["output"]["message"]


@shape("text tool")
def bedrock_content(s):
    return bedrock_message(s)["content"]


@shape("text tool result")
def bedrock_history(s):
    result = {"toolResult": {"toolUseId": s.id, "content": [{"json": {"at": s.result}}]}}
    steps = s.if_tool(
        {"role": "assistant", "content": [bedrock_use(s)]}, {"role": "user", "content": [result]}
    )
    asked = {"role": "user", "content": [{"text": QUESTION["content"]}]}
    history = [asked, *steps, {"role": "assistant", "content": [{"text": s.text}]}]
    model = need("botocore.session").get_session().get_service_model("bedrock-runtime")
    need("botocore.validate").validate_parameters(history, model.shape_for("Messages"))
    return history


def event_frame(kind, fields):
    """One message of Amazon's binary event stream."""
    pairs = ((b":message-type", b"event"), (b":event-type", kind.encode()))
    headers = b"".join(bytes([len(k)]) + k + b"\x07" + struct.pack(">H", len(v)) + v for k, v in pairs)
    payload = json.dumps(fields).encode()
    prelude = struct.pack(">II", len(headers) + len(payload) + 16, len(headers))
    frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + payload
    return frame + struct.pack(">I", zlib.crc32(frame))


@shape("text tool cut_off usage")
def bedrock_converse_stream(s):
    def delta(index, **piece):
        return "contentBlockDelta", {"contentBlockIndex": index, "delta": piece}

    start = {"contentBlockIndex": 2, "start": {"toolUse": {"toolUseId": s.id, "name": s.tool}}}
    pieces = [delta(2, toolUse={"input": half}) for half in halves(json.dumps(s.arguments))]
    events = [
        ("messageStart", {"role": "assistant"}),
        delta(0, reasoningContent={"text": s.thought}),
        *(delta(1, text=half) for half in halves(s.text)),
        ("contentBlockStop", {"contentBlockIndex": 1}),
        *s.if_tool(("contentBlockStart", start), *pieces),
        ("messageStop", {"stopReason": s.ending("end_turn", "max_tokens")}),
        ("metadata", BEDROCK_USAGE),
    ]
    body = io.BytesIO(b"".join(event_frame(*event) for event in events))
    return bedrock_parsed("ConverseStream", need("urllib3").HTTPResponse(body, preload_content=False))


@shape("text tool cut_off usage")
def bedrock_events(s):
    return list(bedrock_converse_stream(s)["stream"])


# Ollama and OpenTelemetry


@shape("text tool cut_off usage")
def ollama_reply(s):
    calls = s.if_tool({"function": {"name": s.tool, "arguments": s.arguments}})
    message = {"role": "assistant", "content": s.text, "thinking": s.thought, "tool_calls": calls}
    ending = {"done": True, "done_reason": s.ending("stop", "length")}
    return {"model": "m", "message": message, **ending, "prompt_eval_count": 11, "eval_count": 5}


@shape("text tool result cut_off")
def opentelemetry_messages(s):
    call = {"type": "tool_call", "id": s.id, "name": s.tool, "arguments": s.arguments}
    result = {"type": "tool_call_response", "id": s.id, "response": s.result}
    steps = s.if_tool({"role": "assistant", "parts": [call]}, {"role": "tool", "parts": [result]})
    parts = [{"type": "reasoning", "content": s.thought}, {"type": "text", "content": s.text}]
    reply = {"role": "assistant", "parts": parts, "finish_reason": s.ending("stop", "length")}
    return [{"role": "user", "parts": [{"type": "text", "content": QUESTION["content"]}]}, *steps, reply]


# LangChain and LangGraph


def ai_message(s, content, **fields):
    return need("langchain_core.messages").AIMessage(
        content,
        id=s.id,
        response_metadata={"finish_reason": s.ending("stop", "length")},
        usage_metadata=TOKENS | {"total_tokens": 16},
        **fields,
    )


def langchain_calls(s):
    return s.if_tool({"id": s.id, "name": s.tool, "args": s.arguments})


@shape("text tool cut_off usage")
def langchain_message(s):
    blocks = [{"type": "thinking", "thinking": s.thought}, {"type": "text", "text": s.text}]
    return ai_message(s, [*blocks, *s.if_tool(tool_use(s))], tool_calls=langchain_calls(s))


@shape("tool")
def langchain_list_of_calls(s):
    return langchain_message(s).tool_calls


@shape("text tool cut_off usage")
def langchain_function_call(s):
    call = {"function_call": {"name": s.tool, "arguments": json.dumps(s.arguments)}}
    return ai_message(s, s.text, additional_kwargs=call if s.tool else {})


@shape("text tool result cut_off usage")
def langchain_server_tool(s):
    call = {"type": "server_tool_call", "id": s.id, "name": s.tool, "args": s.arguments}
    result = {"type": "server_tool_result", "tool_call_id": s.id, "status": "success", "output": s.result}
    return ai_message(s, [*s.if_tool(call, result), {"type": "text", "text": s.text}])


@shape("text tool cut_off usage")
def langchain_chunks(s):
    chunk = need("langchain_core.messages").AIMessageChunk
    first, second = halves(json.dumps(s.arguments))
    pieces = s.if_tool({"id": s.id, "name": s.tool, "args": first}, {"args": second})
    return [
        chunk(halves(s.text)[0], usage_metadata={"input_tokens": 11, "output_tokens": 2, "total_tokens": 13}),
        chunk(halves(s.text)[1], usage_metadata={"input_tokens": 0, "output_tokens": 3, "total_tokens": 3}),
        *(chunk("", tool_call_chunks=[piece | {"index": 0}]) for piece in pieces),
        chunk("", response_metadata={"finish_reason": s.ending("stop", "length")}),
    ]


@shape("text tool result cut_off usage")
def langchain_history(s):
    messages = need("langchain_core.messages")
    call = messages.AIMessage("", tool_calls=langchain_calls(s))
    steps = s.if_tool(call, messages.ToolMessage(s.result, tool_call_id=s.id))
    return [messages.HumanMessage(QUESTION["content"]), *steps, ai_message(s, s.text)]


@shape("text tool result cut_off usage")
def langchain_serialized_history(s):
    return need("langchain_core.load").dumpd(langchain_history(s))


@shape("text result")
def langchain_retrieval_chain(s):
    documents = [need("langchain_core.documents").Document(s.result, id=s.id)]
    return {"input": QUESTION["content"], "context": documents, "answer": s.text}


@shape("text tool result")
def langchain_agent_executor(s):
    action = need("langchain_core.agents").AgentAction
    steps = [(action(s.tool, s.arguments, s.thought), s.result)] if s.tool else []
    return {"input": QUESTION["content"], "output": s.text, "intermediate_steps": steps}


@shape("text cut_off usage")
def langchain_raw_and_parsed(s):
    parsed = {"summary": s.text}
    raw = ai_message(s, "", tool_calls=[{"id": s.id, "name": "Summary", "args": parsed}])
    return {"raw": raw, "parsed": parsed, "parsing_error": None}


@shape("text tool result cut_off usage")
def langgraph_state(s):
    graphs = need("langgraph.graph")
    graph = graphs.StateGraph(graphs.MessagesState)
    graph.add_node("agent", lambda _: {"messages": langchain_history(s)[1:]})
    graph.add_edge(graphs.START, "agent")
    return graph.compile().invoke({"messages": [dict(QUESTION)]})


@shape("text tool result cut_off usage")
def langgraph_structured_response(s):
    return {"messages": langchain_history(s), "structured_response": {"days": 5}}


# LlamaIndex


@shape("text result")
def llama_index_response(s):
    core = need("llama_index.core")
    node = core.schema.TextNode(text=s.result, id_=s.id, metadata={"file_path": f"/home/{s.id}/faq.md"})
    return core.Response(s.text, [core.schema.NodeWithScore(node=node, score=0.7)])


@shape("text result")
def llama_index_metadata(s):
    core = need("llama_index.core")
    node = core.schema.TextNode(text="Returns", metadata={"rule": s.result, "hidden": s.id})
    node.excluded_llm_metadata_keys = ["hidden"]
    return core.Response(s.text, [core.schema.NodeWithScore(node=node, score=0.7)])


def tool_output(s):
    output = need("llama_index.core.tools").ToolOutput
    return output(content=s.result, tool_name=s.tool, raw_input=s.arguments, raw_output=None)


@shape("text tool result")
def llama_index_agent(s):
    workflow = need("llama_index.core.agent.workflow")
    result = workflow.AgentOutput(response={"role": "assistant", "content": s.text}, current_agent_name="a")
    if s.tool:
        fields = {"tool_name": s.tool, "tool_kwargs": s.arguments, "tool_id": s.id, "return_direct": False}
        result.tool_calls.append(workflow.ToolCallResult(**fields, tool_output=tool_output(s)))
    return result


@shape("text tool cut_off usage")
def llama_index_chat_response(s):
    llms = need("llama_index.core.llms")
    further = {"tool_calls": openai_message(s).tool_calls} if s.tool else {}
    message = llms.ChatMessage(role="assistant", content=s.text, additional_kwargs=further)
    return llms.ChatResponse(message=message, raw=openai_completion(s))


# pydantic-ai


def pydantic_ai_run(s, *replies, approval=False, **options):
    """A real run, in which the model gives the `replies`, each a list of parts."""
    library = need("pydantic_ai")
    usage = need("pydantic_ai.usage").RequestUsage
    script = [library.ModelResponse(parts) for parts in replies if parts]
    script[-1].finish_reason = s.ending("stop", "length")
    for reply in script:
        reply.usage = usage(input_tokens=1, output_tokens=1)
    script[-1].usage = usage(input_tokens=12 - len(script), output_tokens=6 - len(script))
    model = need("pydantic_ai.models.function").FunctionModel(lambda *_: script.pop(0))

    def tool(order: str):
        return s.result

    tools = [library.Tool(tool, name=s.tool or "unused", requires_approval=approval)]
    return library.Agent(model, tools=tools, **options).run_sync(QUESTION["content"])


def call_parts(s):
    return [need("pydantic_ai").ToolCallPart(s.tool, s.arguments, s.id)] if s.tool else []


@shape("text tool result cut_off usage")
def pydantic_ai_result(s):
    library = need("pydantic_ai")
    reply = [library.ThinkingPart(s.thought), library.TextPart(s.text)]
    return pydantic_ai_run(s, call_parts(s), reply, system_prompt="Be brief.")


@shape("text tool result cut_off usage")
def pydantic_ai_messages(s):
    return pydantic_ai_result(s).all_messages()


@shape("text tool result cut_off usage")
def pydantic_ai_json(s):
    return json.loads(pydantic_ai_result(s).all_messages_json())


@shape("text tool")
def pydantic_ai_parts(s):
    library = need("pydantic_ai")
    return [library.ThinkingPart(s.thought), library.TextPart(s.text), *call_parts(s)]


def output_call(s):
    return need("pydantic_ai").ToolCallPart("final_result", {"summary": s.text})


SUMMARY = dataclasses.make_dataclass("Summary", [("summary", str)])


@shape("text tool result cut_off usage")
def pydantic_ai_structured(s):
    return pydantic_ai_run(s, call_parts(s), [output_call(s)], output_type=SUMMARY)


@shape("text tool result usage")
def pydantic_ai_call_beside_the_output(s):
    reply = [*call_parts(s), output_call(s)]
    return pydantic_ai_run(s, reply, output_type=SUMMARY, end_strategy="exhaustive")


@shape("text tool result cut_off usage")
def pydantic_ai_native_tool(s):
    library = need("pydantic_ai")
    parts = s.if_tool(
        library.NativeToolCallPart(s.tool, s.arguments, s.id),
        library.NativeToolReturnPart(s.tool, s.result, s.id),
    )
    return pydantic_ai_run(s, [*parts, library.TextPart(s.text)])


@shape("tool usage")
def pydantic_ai_deferred(s):
    kinds = [str, need("pydantic_ai").DeferredToolRequests]
    return pydantic_ai_run(s, call_parts(s), approval=True, output_type=kinds)


@shape("tool")
def pydantic_ai_deferred_output(s):
    return pydantic_ai_deferred(s).output


# The Agents SDK


def agents_run(s, asked=QUESTION["content"], approval=False, **options):
    agents, types = need("agents"), need("openai.types.responses")
    script = [types.ResponseFunctionToolCall(**response_call(s))] if s.tool else []
    script.append(types.ResponseOutputMessage(**response_message(s)))
    usages = [agents.Usage(requests=1, **TOKENS)]

    class Scripted(agents.Model):
        stream_response = None

        async def get_response(self, *_, **__):
            return agents.ModelResponse([script.pop(0)], usages.pop() if usages else agents.Usage(), None)

    @agents.function_tool(name_override=s.tool or "unused", needs_approval=approval)
    def tool(order: str):
        return s.result

    agent = agents.Agent("support", instructions="Be brief.", model=Scripted(), tools=[tool], **options)
    return agents.Runner.run_sync(agent, asked, run_config=agents.RunConfig(tracing_disabled=True))


@shape("text tool result usage")
def agents_result(s):
    return agents_run(s)


@shape("text tool result")
def agents_input_list(s):
    return agents_run(s).to_input_list()


@shape("tool result usage")
def agents_stop_on_first_tool(s):
    return agents_run(s, tool_use_behavior="stop_on_first_tool")


@shape("tool usage")
def agents_waiting_for_approval(s):
    return agents_run(s, approval=True)


def stories(holds):
    """The plain stories that a shape can tell, by name."""
    found = {"reply": Story()} if "text" in holds else {}
    return found | ({"tool": Story(tool="track")} if "tool" in holds else {})
