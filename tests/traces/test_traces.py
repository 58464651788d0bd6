"""Traces as a file of cases."""

import io
import json
import random
from pathlib import Path

import pytest

from pytest_jev.traces import stream
from tests.traces.layouts import (
    ANSWERED,
    ARGUMENTS,
    ASKED,
    CALL,
    CALLING,
    QUESTION,
    RECORDED,
    REPLY,
    REPLYING,
    RESULT,
    START,
    assistant,
    chain,
    chat,
    console,
    iso,
    jaeger,
    judged,
    one_call,
    otlp,
    otlp_lines,
    otlp_span,
    span,
    tempo,
    text,
    tool,
    typed,
    user,
)


def only_case(project, spans, *options):
    (entry,) = judged(project, console(spans), *options)
    return entry.case


def assert_is_the_agents_run(case, reply=REPLY):
    calling, result, replying = case.output
    assert case.state["input"] == QUESTION
    assert calling["tool_calls"] == [{"id": "call_1", "name": "find_order", "arguments": {"order_id": 4471}}]
    assert json.loads(result["content"]) == json.loads(RESULT)
    assert case.state["context"] == [result["content"]]
    assert replying == assistant(reply)


def flat(prefix, value):
    if not isinstance(value, list | dict):
        return {prefix: value}
    members = enumerate(value) if isinstance(value, list) else value.items()
    return {name: each for key, member in members for name, each in flat(f"{prefix}.{key}", member).items()}


def with_parts(message):
    parts = [{"type": "tool_call", "id": "c1", **CALL["function"]}]
    if message["role"] == "tool":
        parts = [{"type": "tool_call_response", "id": "c1", "response": json.loads(RESULT)}]
    elif "content" in message:
        parts = [{"type": "text", "content": message["content"]}]
    return {"role": message["role"], "parts": parts}


def as_attributes(prompt, completion):
    return chat(list(map(with_parts, prompt)), with_parts(completion)), ()


def as_details_event(prompt, completion):
    details = as_attributes(prompt, completion)[0]
    return {"gen_ai.operation.name": "chat"}, [("gen_ai.client.inference.operation.details", details)]


def as_events(prompt, completion):
    events = [(f"gen_ai.{message['role']}.message", message) for message in prompt]
    return {"gen_ai.request.model": "m"}, [*events, ("gen_ai.choice", {"index": 0, "message": completion})]


def as_content_events(prompt, completion):
    return {"gen_ai.request.model": "m"}, [
        ("gen_ai.content.prompt", {"gen_ai.prompt": prompt}),
        ("gen_ai.content.completion", {"gen_ai.completion": [completion]}),
    ]


def as_numbered_attributes(prompt, completion):
    return {"llm.request.type": "chat"} | flat("gen_ai", {"prompt": prompt, "completion": [completion]}), ()


def as_openinference(prompt, completion):
    def wrapped(message):
        return {"message": message | ({"tool_calls": [{"tool_call": CALL}]} if message is CALLING else {})}

    messages = {"input_messages": list(map(wrapped, prompt)), "output_messages": [wrapped(completion)]}
    return {"openinference.span.kind": "LLM"} | flat("llm", messages), ()


def as_vercel(prompt, completion):
    call = {"toolCallId": "c1", "toolName": "find_order"}
    result = {"type": "tool-result", **call, "output": {"type": "json", "value": json.loads(RESULT)}}
    steps = [assistant([{"type": "tool-call", **call, "input": {}}]), {"role": "tool", "content": [result]}]
    attributes = {"ai.operationId": "ai.generateText.doGenerate", "ai.prompt.messages": ASKED}
    if completion is CALLING:
        return attributes | {"ai.response.toolCalls": [call | {"input": ARGUMENTS}]}, ()
    return attributes | {"ai.prompt.messages": [*ASKED, *steps], "ai.response.text": REPLY}, ()


CONVENTIONS = [
    *(as_attributes, as_details_event, as_events, as_content_events, as_numbered_attributes),
    *(as_openinference, as_vercel),
]


def agents_run(convention):
    spans = [span(1, {"http.route": "/chat"}, end=5)]
    for number, exchange in ((2, (ASKED, CALLING)), (3, (ANSWERED, REPLYING))):
        attributes, events = convention(*exchange)
        usage = {"gen_ai.usage.input_tokens": 50, "gen_ai.usage.output_tokens": 5}
        spans.append(span(number, attributes | usage, parent=1, events=events))
    return spans


@pytest.mark.parametrize("layout", [console, otlp, otlp_lines, tempo, jaeger])
@pytest.mark.parametrize("convention", CONVENTIONS)
@pytest.mark.slow
def test_each_convention_gives_the_same_case_in_each_layout(project, server, layout, convention):
    (entry,) = judged(project, layout(agents_run(convention)))
    assert_is_the_agents_run(entry.case)
    assert (entry.status, entry.case.id) == ("pass", f"{1:032x}")
    assert (entry.case.latency, entry.case.app_usage) == (4, (100, 10, None))


def test_messages_in_log_records_belong_to_their_span(project, server):
    spans = agents_run(as_events)
    records = [
        {
            "timeUnixNano": "1",
            "traceId": each["trace"],
            "spanId": each["id"],
            "eventName": name,
            "body": {"kvlistValue": {"values": typed(body)}},
        }
        for each in spans
        for name, body in each["events"]
    ]
    logs = json.dumps({"resourceLogs": [{"scopeLogs": [{"logRecords": records}]}]})
    (entry,) = judged(project, otlp([each | {"events": []} for each in spans]) + "\n" + logs)
    assert_is_the_agents_run(entry.case)
    Path("logs.json").write_text(logs)
    assert "Export the spans too" in project.command("judge", "logs.json").stderr


def test_a_case_that_carries_its_trace_is_not_replaced_by_it(project, server):
    row = {"input": "Hi", "output": "Hello", "trace": json.loads(otlp(agents_run(as_attributes)))}
    Path("cases.json").write_text(json.dumps([row]))
    assert "--ignore trace" in project.command("judge", "cases.json").stderr


@pytest.mark.parametrize("layout", ["download", "api", "observations"])
def test_an_export_of_langfuse(project, server, layout):
    offered = {"role": "tool", "content": {"type": "function", "function": {"name": "find_order"}}}
    calling = {"role": "assistant", "content": "", "additional_kwargs": {"tool_calls": [CALL]}}
    exchanges = [([*ASKED, offered], calling), ([*ANSWERED, offered], REPLYING)]
    observations = [
        {
            "id": f"o{number}",
            "traceId": "t1",
            "type": "GENERATION",
            "input": text(prompt),
            "output": completion,
            "startTime": iso(START + number),
            "endTime": iso(START + number + 1),
            "usageDetails": {"input": 40, "input_cache_read": 10, "output": 5},
            "totalCost": 0.25,
        }
        for number, (prompt, completion) in enumerate(exchanges)
    ]
    trace = {
        "id": "t1",
        "timestamp": iso(START),
        "projectId": "p",
        "input": text(text(ASKED)),
        "output": REPLY,
    }
    export = {
        "download": {"trace": trace | {"observations": observations}, "observations": observations},
        "api": trace | {"observations": observations},
        "observations": {"data": observations, "meta": {"page": 1}},
    }
    (entry,) = judged(project, json.dumps(export[layout]))
    assert_is_the_agents_run(entry.case)
    assert (entry.case.id, entry.case.latency, entry.case.app_usage) == ("t1", 2, (100, 10, 0.5))


def test_a_list_of_langfuse_traces_without_observations(project, server):
    trace = {"id": "t1", "timestamp": iso(START), "htmlPath": "/t1", "observations": ["o1"], "tags": ["eu"]}
    listed = [trace | {"input": {"question": QUESTION}, "output": {"answer": REPLY}}]
    (entry,) = judged(project, json.dumps({"data": listed}))
    assert (entry.case.state, entry.case.tags) == ({"input": QUESTION, "output": REPLY}, ("eu",))


@pytest.mark.parametrize("instrumentor", ["openinference", "openllmetry"])
def test_what_the_instrumentors_of_langchain_wrote(project, server, instrumentor):
    (agent,) = judged(project, (RECORDED / f"{instrumentor}-agent.json").read_text("utf-8"))
    assert_is_the_agents_run(agent.case)
    assert agent.case.app_usage == (100, 10, None)
    (rag,) = judged(project, (RECORDED / f"{instrumentor}-rag-otlp.json").read_text("utf-8"))
    context = ["Order 4471 shipped on Monday.", "Returns are free."]
    assert rag.case.state == {"input": QUESTION, "context": context, "output": REPLY}


def test_what_pydantic_ai_wrote(project, server):
    first, second = judged(project, (RECORDED / "pydantic-ai-chat-otlp.json").read_text("utf-8"))
    assert_is_the_agents_run(first.case)
    history = second.case.state["input"]
    assert [turn["role"] for turn in history] == ["system", "user", "assistant", "tool", "assistant", "user"]
    assert (history[-1], second.case.output) == (
        user("Thanks. When will it come?"),
        "It should come on Friday.",
    )
    assert ("answered" in first.verdict.checks, "advances" in second.verdict.checks) == (True, True)
    (structured,) = judged(project, (RECORDED / "pydantic-ai-structured.json").read_text("utf-8"))
    assert_is_the_agents_run(structured.case, '{"shipped":true}')


def test_a_file_without_content_names_the_setting(project, server):
    result = project.command("judge", str(RECORDED / "pydantic-ai-no-content.json"))
    assert result.returncode == 2
    assert "include_content=True" in result.stderr


HIDDEN = as_openinference([user("__REDACTED__")], assistant("__REDACTED__"))[0]
PICTURE = [{"type": "text", "text": "What is this?"}, {"type": "image_url", "image_url": {"url": "a.png"}}]


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"gen_ai.operation.name": "chat"}, "CAPTURE_MESSAGE_CONTENT"),
        (HIDDEN, "OPENINFERENCE_HIDE_INPUTS"),
        (chat(ASKED, {"role": "assistant", "parts": [{"type": "text"}]}), "records no reply"),
        (chat([user(PICTURE)], REPLYING), "reads text only"),
        (chat(json.dumps(ASKED)[:70], REPLYING), "cut short"),
    ],
)
def test_a_trace_that_cannot_be_read_is_an_error_and_the_rest_is_judged(project, server, attributes, cause):
    Path("t.json").write_text(console([span(1, attributes), one_call(2, QUESTION, REPLY)]))
    assert project.command("judge", "t.json").returncode != 0
    unread, read = project.run().entries
    assert (unread.status, read.status) == ("error", "pass")
    assert cause in unread.error


def test_traces_without_an_llm_are_counted_and_left_out(project, server):
    health_check = span(1, {"http.route": "/health"}, trace=2)
    assert len(judged(project, console([health_check, one_call(1, QUESTION, REPLY)]))) == 1
    assert "Left out 1 trace" in project.run().notes[0]
    Path("t.json").write_text(console([health_check]))
    assert "shows a call of an LLM" in project.command("judge", "t.json").stderr


@pytest.mark.parametrize(
    ("last", "why"),
    [
        (span(3, chat(ANSWERED), parent=1, error="Rate limit"), "ended with an error (Rate limit)"),
        (span(3, chat(ANSWERED, REPLYING | {"finish_reason": "length"}), parent=1), "cut off"),
    ],
)
def test_a_crash_or_a_cut_reply_fails(project, server, last, why):
    spans = [span(1, {}, end=5), span(2, chat(ASKED, CALLING | {"content": "Let me see."}), parent=1), last]
    (entry,) = judged(project, console(spans))
    assert entry.status == "fail"
    assert why in entry.case.incomplete


def test_the_apps_span_knows_the_question_and_the_reply(project, server):
    spans = [
        span(1, chain({"user": "u7", "question": QUESTION}, {"answer": f"{REPLY} Bye!"}), end=9),
        span(2, chat([user(f"Rewrite for search: {QUESTION}")], assistant("order 4471")), parent=1),
        span(3, {"gen_ai.operation.name": "retrieval", "gen_ai.retrieval.documents": []}, parent=1),
        span(4, chat([user("Answer: order 4471")], REPLYING), parent=1),
        span(5, chat([user(f"Is this safe? {REPLY}")], assistant("yes")), parent=1),
    ]
    assert only_case(project, spans).state == {"input": QUESTION, "context": [], "output": f"{REPLY} Bye!"}


@pytest.mark.parametrize("returned", ["<generator object stream at 0x7f>", {"ok": True}, "Reply(text='a')"])
def test_a_span_that_holds_no_question_or_reply_leaves_them_to_the_model(project, server, returned):
    spans = [span(1, chain({"args": ["user-7"]}, returned), end=9), span(2, chat(ASKED, REPLYING), parent=1)]
    assert only_case(project, spans).state == {"input": QUESTION, "output": REPLY}


def test_a_call_that_two_libraries_record_counts_once(project, server):
    usage = {"gen_ai.usage.input_tokens": 50}
    spans = [
        span(1, chat(ASKED, CALLING, **usage), end=3),
        span(2, chat(ASKED, CALLING, **usage), parent=1),
        span(4, chat(ANSWERED, REPLYING, **usage), end=6),
        span(5, chat(ANSWERED, REPLYING, **usage)),
    ]
    case = only_case(project, spans)
    assert_is_the_agents_run(case)
    assert case.app_usage.input_tokens == 100


def test_a_model_inside_a_tool_is_paid_for_and_is_not_the_reply(project, server):
    usage = {"gen_ai.usage.input_tokens": 50}
    spans = [
        span(1, chat(ASKED, CALLING, **usage)),
        span(2, tool("find_order", ARGUMENTS, RESULT), end=9),
        span(3, chat(ANSWERED, REPLYING, **usage)),
        span(4, chat([user("Write SQL")], assistant("SELECT 1"), **usage), parent=2),
    ]
    case = only_case(project, spans)
    assert_is_the_agents_run(case)
    assert case.app_usage.input_tokens == 150


@pytest.mark.parametrize(
    ("first", "total"), [({}, None), ({"gen_ai.usage.output_tokens": 5}, (None, 10, None))]
)
def test_a_figure_that_one_call_lacks_is_unknown(project, server, first, total):
    usage = {"gen_ai.usage.input_tokens": 50, "gen_ai.usage.output_tokens": 5}
    spans = [span(1, chat(ASKED, CALLING, **first)), span(2, chat(ANSWERED, REPLYING, **usage))]
    assert only_case(project, spans).app_usage == total


@pytest.mark.parametrize("returned", [REPLY, None])
def test_the_tool_that_gives_the_reply_is_no_source_for_it(project, server, returned):
    final = {"name": "final_answer", "arguments": {"answer": REPLY}}
    spans = [
        span(1, chain(QUESTION, returned), end=9),
        span(2, chat(ANSWERED, {"role": "assistant", "content": "Done.", "tool_calls": [final]}), parent=1),
        span(3, tool("final_answer", final["arguments"], REPLY), parent=1),
    ]
    assert_is_the_agents_run(only_case(project, spans))


def test_only_the_outer_of_two_retrievers_counts(project, server):
    retriever = {"openinference.span.kind": "RETRIEVER"}
    spans = [
        span(1, retriever | {"retrieval.documents.0.document.content": "It shipped."}, end=3),
        span(2, retriever | {"output.value": ["<Node(id=7)>"]}, parent=1),
        span(4, chat(ASKED, REPLYING)),
    ]
    assert only_case(project, spans).state["context"] == ["It shipped."]


def test_calls_without_ids_get_their_own_results(project, server):
    calls = [{"name": "weather", "arguments": {"city": city}} for city in ("Oslo", "Rome")]
    spans = [
        span(1, chat(ASKED, {"role": "assistant", "tool_calls": calls})),
        span(2, tool("weather", {"city": "Rome"}, "sun")),
        span(3, tool("weather", {"city": "Oslo"}, "rain")),
        span(4, tool("audit", {}, None), error="Denied"),
        span(5, chat(ASKED, REPLYING)),
    ]
    turns = only_case(project, spans).output
    assert [turn["tool_calls"][0]["arguments"] for turn in turns[:-1:2]] == [
        {"city": "Oslo"},
        {"city": "Rome"},
        {},
    ]
    assert [(turn["content"], "is_error" in turn) for turn in turns[1::2]] == [
        *(("rain", False), ("sun", False), ("Denied", True)),
    ]


def test_a_whole_conversation_in_one_trace_gives_its_last_turn(project, server):
    history = [*ANSWERED, REPLYING, user("Thanks")]
    spans = [*agents_run(as_attributes), span(4, chat(history, assistant("Bye!")), parent=1)]
    case = only_case(project, spans)
    assert (case.state["input"][-2:], case.output) == ([REPLYING, user("Thanks")], "Bye!")


def test_an_agent_that_quotes_the_task_again_holds_no_conversation(project, server):
    task = user(f"New task: {QUESTION}")
    spans = [
        span(1, chain({"task": QUESTION, "stream": False}, REPLY), end=9),
        span(2, chat([task], assistant("I will look.")), parent=1),
        span(3, chat([task, assistant("I will look."), user(f"Go on: {QUESTION}")], REPLYING), parent=1),
    ]
    assert only_case(project, spans).state == {"input": QUESTION, "output": REPLY}


def test_the_messages_of_a_graph_give_its_calls_where_no_model_call_is_recorded(project, server):
    graph = chain({"messages": [["user", QUESTION]]}, {"messages": [*ANSWERED, REPLYING]})
    assert_is_the_agents_run(only_case(project, [span(1, graph)]))


def test_a_reply_beside_the_spans_and_a_result_with_the_tools_name_as_its_role(project, server):
    prompt = [*ASKED, CALLING, {"role": "find_order", "content": RESULT}]
    spans = [span(1, {}, end=9), span(2, chat(prompt, assistant("Draft.")), parent=1)]
    (entry,) = judged(project, json.dumps({"spans": list(map(otlp_span, spans)), "final_output": REPLY}))
    assert_is_the_agents_run(entry.case)


def test_the_battery_turn_sees_the_system_prompt(project, server):
    assert only_case(project, agents_run(as_attributes), "--battery", "TURN").state["input"] == ASKED


def test_the_id_of_a_trace_is_no_part_of_the_key(project, server):
    first, second = judged(project, console([one_call(trace, QUESTION, REPLY) for trace in (1, 2)]))
    assert first.case.key == second.case.key
    assert first.case.id != second.case.id


@pytest.mark.parametrize(
    "columns", [{"trace_id": "t", "span_id": "s"}, {"id": "t", "timestamp": iso(START), "projectId": "p"}]
)
def test_cases_that_were_made_from_traces_are_no_traces(project, server, columns):
    fields = {"input": QUESTION, "reference": "It shipped.", "output": REPLY}
    (entry,) = judged(project, json.dumps({"data": [columns | fields]}))
    assert entry.case.state == fields


@pytest.mark.parametrize(("damage", "cause"), [('{"name": ', "not JSON"), ('{"note": 1}', "is no span")])
def test_a_damaged_file_is_refused_with_its_line(project, server, damage, cause):
    Path("t.json").write_text(f"{otlp([one_call(1, QUESTION, REPLY)])}\n{damage}")
    result = project.command("judge", "t.json")
    assert result.returncode == 2
    assert "t.json, line 2: " in result.stderr
    assert cause in result.stderr


def test_a_sample_is_the_same_in_any_order_and_says_that_it_is_partial(project, server):
    spans = [one_call(trace, f"Question {trace}?", REPLY) for trace in range(1, 41)]
    sample = {entry.case.id for entry in judged(project, otlp(spans), "--sample", "5")}
    assert project.run().partial == "it is a sample of 5 of 40"
    assert {entry.case.id for entry in judged(project, otlp(spans[::-1]), "--sample", "5")} == sample
    rows = [{"id": each["trace"], "input": QUESTION, "output": REPLY} for each in spans]
    assert {entry.case.id for entry in judged(project, json.dumps(rows), "--sample", "5")} == sample
    assert len(sample) == 5


@pytest.mark.parametrize("seed", range(20))
def test_the_size_of_a_chunk_changes_nothing(monkeypatch, seed):
    chance = random.Random(seed)
    spans = [
        {"n": number, "text": '{["\n' * chance.randrange(30)} for number in range(chance.randrange(1, 30))
    ]
    written = json.dumps({"total": 12345, "data": [{"spans": spans}] * 2}, indent=chance.choice([None, 1]))
    monkeypatch.setattr(stream, "CHUNK", chance.randrange(8, 400))

    def leaves(value):
        inner = value.get("data", value.get("spans"))
        return [value] if inner is None else [leaf for each in inner for leaf in leaves(each)]

    values = stream.json_values(io.StringIO(f"{written}\n{written}"), ("data", "spans"))
    assert [leaf for _, value in values for leaf in leaves(value)] == spans * 4


def test_a_file_whose_first_span_is_damaged_is_not_taken_for_a_table(project, server):
    span = {"traceID": "a1", "spanID": "b2", "startTime": None, "duration": 5}
    Path("t.json").write_text(json.dumps({"data": [{"spans": [span]}]}))
    result = project.command("judge", "t.json")
    assert result.returncode == 2
    assert "t.json, line 1: A span is damaged" in result.stderr
