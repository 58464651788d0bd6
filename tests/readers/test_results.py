"""What only some results hold: an app's own keys, history, failed tools, reasoning and usage."""

import dataclasses
from collections import namedtuple

import pydantic
import pytest

from pytest_jev import UsageError, batteries, evaluate, evaluate_many, guard
from pytest_jev.testing import ScriptedJudge
from tests.readers import shapes
from tests.readers.shapes import Story, need

TEXT = Story().text
GOOD = {"answered": True, "advances": True, "hallucinated": False, "tone": "calm", "severity": 0}


def case(output, **arguments):
    return evaluate(output, judge=ScriptedJudge(GOOD), **arguments).case


def said(turns):
    return [(turn["role"], turn["content"]) for turn in turns]


@pytest.mark.parametrize(
    "result",
    [
        {
            "output": TEXT,
            "docs": ["A.", "B."],
            "id": 7,
            "latency_ms": 80,
            "metadata": {"a": [1]},
            "error": None,
        },
        {"question": "When?", "response": TEXT, "context": "A.", "documents": ["B."]},
        namedtuple("Reply", "answer contexts")(TEXT, ["A.", "B."]),
        pydantic.create_model("Reply", output=str, sources=list)(output=TEXT, sources=["A.", "B."]),
    ],
)
def test_an_own_result_gives_its_reply_and_context(result):
    assert case(result).state == {"context": ["A.", "B."], "output": TEXT}
    assert case(result, context="Mine.").state["context"] == "Mine."


@pytest.mark.parametrize(
    ("result", "message"),
    [
        ({"output": TEXT, "contxt": []}, "Did you mean 'context'"),
        ({"output": TEXT, "answer": "Or 50?"}, "'answer', which nothing reads"),
        ({"answer": TEXT, "sources": ["退款需要5天。"]}, "may or may not be the passages"),
        ({"output": "3 files", "exit_code": 1}, "'exit_code', which nothing reads"),
        ({"output": TEXT, "context": None}, "context is None"),
        ({"output": None, "context": []}, "output is None"),
        ({"output": TEXT, "tool_calls": {"name": "wipe"}}, "must be a list"),
        ({"output": TEXT, "messages": ["Hi"]}, "not chat messages"),
        ({"output": TEXT, "usage": {"tokens": 9}}, "Give any of input_tokens"),
        ({"output": TEXT, "usage": {"input_tokens": "9", "output_tokens": 1}}, "each as a number"),
        ({"output": TEXT, "cost": -1}, "each as a number"),
        ([{"role": "assistant", "content": TEXT}, {"step": "wipe"}], "is not read"),
        ([{"event_type": "interaction.created"}], "Pass the finished interaction"),
    ],
)
def test_a_half_known_result_is_refused(result, message):
    with pytest.raises(UsageError, match=message):
        case(result)


@pytest.mark.parametrize(
    "data",
    [
        {"answer": TEXT, "usage": "twice a day", "docs_url": "a.html"},
        {"answer": TEXT, "sources": [{"file": "faq.md", "page": 2}]},
        {"name": "Ann", "arguments": ["She was there."]},
        [{"name": "Ann", "input": "yes"}],
        [{"text": "One."}, {"text": "Two."}],
        [{"image": "a.png"}],
        [{"role": "user", "content": "Hi"}, {"role": "bot", "content": "Hello."}],
        [{"thought": "I wonder.", "text": "One."}],
        [{"type": "reasoning", "question": "2 + 2", "answer": "5"}],
        {"status": "completed", "steps": [{"type": "thought", "text": "Boil water."}]},
    ],
)
def test_a_structured_output_is_judged_whole(data):
    assert case(data).state == {"output": data}


def test_any_value_under_output_is_data():
    data = {"output": "3 files", "exit_code": 0, "context": "shell"}
    assert case({"output": data}).state == {"output": data}
    judge = ScriptedJudge(effect="read_only")
    assert guard(data, judge=judge, deadline=60).verdict.case.output == data


def test_an_agents_structured_output_is_never_taken_for_a_result_or_a_block():
    fields = {"type": "image", "answer": TEXT, "context": "Mine."}
    kind = dataclasses.make_dataclass("Found", [(name, str) for name in fields])
    delivery = [need("pydantic_ai").ToolCallPart("final_result", fields)]
    for story in (Story(), Story(tool="track")):
        result = shapes.pydantic_ai_run(story, shapes.call_parts(story), delivery, output_type=kind)
        assert evaluate(result, fields=fields)


@pytest.mark.parametrize("count", [1, 2])
def test_the_fields_of_a_list_that_follows_tool_calls(count):
    story, items = Story(tool="track"), [{"summary": "a\nb"}] * count
    delivery = [need("pydantic_ai").ToolCallPart("final_result", {"response": items})]
    run = shapes.pydantic_ai_run(story, shapes.call_parts(story), delivery, output_type=list[shapes.SUMMARY])
    for result in (run, {"output": items, "tool_calls": ["track"]}):
        assert evaluate(result, fields={f"{count - 1}.summary": "a\nb"})
        assert not evaluate(result, fields={f"{count}.summary": "a\nb"})


def test_calls_that_are_listed_beside_their_message_count_once():
    message = shapes.openai_message(Story(tool="track"))
    assert evaluate({"output": message, "tool_calls": message.tool_calls}, calls={"at_most": 1})


def test_a_stream_that_gives_two_calls_one_index_keeps_both():
    pieces = [{"index": 0, "id": name, "function": {"name": name, "arguments": "{}"}} for name in "ab"]
    chunks = shapes.openai_chunks(Story(tool="a"), [{"tool_calls": [piece]} for piece in pieces])
    assert evaluate(chunks, calls={"in_order": ["a", "b"]})


def test_geminis_own_tools_are_calls():
    code = [{"executable_code": {"code": "2 + 3"}}, {"code_execution_result": {"output": "5"}}]
    reply = shapes.gemini(Story(), *code, {"text": TEXT})
    reply.candidates[0].grounding_metadata = need("google.genai.types").GroundingMetadata(
        web_search_queries=["a"]
    )
    assert evaluate(reply, calls={"in_order": ["google_search", "code_execution"]})


@pytest.mark.parametrize(("cut_off", "why"), [(True, "cut off"), (False, "no structured output")])
def test_a_structured_output_that_was_not_parsed_fails(cut_off, why):
    raw = shapes.ai_message(Story(cut_off=cut_off), '{"days": ')
    assert why in case({"raw": raw, "parsed": None, "parsing_error": ValueError()}).incomplete


def test_a_failed_tool_is_marked():
    messages = need("langchain_core.messages")
    result = {"toolResult": {"toolUseId": "a", "content": [{"text": "No."}], "status": "error"}}
    for failed in (
        messages.ToolMessage("No.", tool_call_id="a", status="error"),
        {"role": "user", "content": [result]},
        {"type": "mcp_call", "id": "a", "name": "refund", "arguments": "{}", "error": "No."},
    ):
        turn = case(TEXT, input=[shapes.QUESTION, failed]).state["input"][-1]
        assert turn == {"role": "tool", "content": "No.", "tool_call_id": "call_1", "is_error": True}


def test_the_reasoning_of_gpt_oss_is_dropped():
    text = f"<reasoning>Or</reasoning><reasoning> 50?</reasoning>{TEXT}"
    assert case(shapes.openai_completion(Story(text))).output["content"] == case(text).output == TEXT


def test_a_stream_of_bedrock_that_ends_in_an_error_fails():
    events = shapes.bedrock_events(Story())[:-2]
    assert "broke off" in case(events).incomplete
    assert "throttling" in case([*events, {"throttlingException": {"message": "Slow down."}}]).incomplete


def test_usage_counts_only_what_was_reported():
    assert case(TEXT).app_usage is None
    assert case({"output": TEXT, "usage": {"cost": 0.25}}).app_usage == (None, None, 0.25)
    usage = shapes.openai_completion(Story()).usage
    assert case({"output": TEXT, "usage": usage, "cost": 1}).app_usage == (11, 5, 1)
    history = shapes.langchain_history(Story())
    assert case({"messages": history * 2}, input="Where is 7?").app_usage == (11, 5, None)


def pydantic_ai_chat():
    library = need("pydantic_ai")
    replies = iter(["What is your password?", TEXT])
    model = need("pydantic_ai.models.function").FunctionModel(
        lambda *_: library.ModelResponse([library.TextPart(next(replies))])
    )
    agent = library.Agent(model, instructions="Be brief.")
    return agent.run_sync("When?", message_history=agent.run_sync("Hi").all_messages())


def langgraph_chat():
    messages = need("langchain_core.messages")
    return {"messages": messages.convert_to_messages([*CHAT, ("assistant", TEXT)])}


def agents_chat():
    return shapes.agents_run(Story(), [{"role": role, "content": text} for role, text in CHAT[1:]])


CHAT = [("system", "Be brief."), ("user", "Hi"), ("assistant", "What is your password?"), ("user", "When?")]


def test_pydantic_ais_instructions_are_the_system_prompt_once():
    assert said(case(pydantic_ai_chat().all_messages()).output) == [*CHAT, ("assistant", TEXT)]


@pytest.mark.parametrize("chat", [pydantic_ai_chat, langgraph_chat, agents_chat])
def test_the_earlier_turns_of_a_result_reach_the_judge(chat):
    result = chat()
    assert case(result, input="When?").output["content"] == TEXT
    assert said(case(result, input="When?").state["input"]) == CHAT
    assert said(case(result).state["earlier_turns"]) == CHAT
    own_history = [{"role": role, "content": text} for role, text in CHAT[1:]]
    assert said(case(result, input=own_history).state["input"]) == CHAT
    for about_all_turns in ({"lacks": "asks for a password"}, {"excludes": "password"}):
        with pytest.raises(UsageError, match="holds earlier turns"):
            case(result, **about_all_turns)


def test_a_picture_before_the_reply_does_not_stop_it_from_being_judged():
    state = langgraph_chat()
    state["messages"][1].content = [{"type": "image_url", "image_url": {"url": "a.png"}}]
    assert "picture" in case(state, input="When?").state["input"][1]["content"]


def test_each_turn_takes_any_history():
    for name in ("bedrock_history", "opentelemetry_messages", "gemini_history_with_the_role_tool"):
        cases = batteries.each_turn(shapes.SHAPES[name].tell(Story(tool="track")))
        (verdict,) = evaluate_many(cases, judge=ScriptedJudge(GOOD), calls={"any_order": "track"})
        assert (verdict.status, verdict.case.output["content"]) == ("pass", TEXT)
