"""The real objects of each framework, made with no network. They need the `frameworks` extra."""

import dataclasses
import os
from pathlib import Path

import pydantic
import pytest

from pytest_jev import UsageError, assert_judged, batteries, evaluate, evaluate_many
from pytest_jev.testing import ScriptedJudge

# Importing the frameworks takes most of the time.
pytestmark = pytest.mark.slow

# litellm would fetch its price list as it is imported.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
GOOD = {"answered": True, "correct": True, "hallucinated": False, "tone": "calm", "severity": 0}
TEXT = "Refunds take 5 days."
REPLY = {"role": "assistant", "content": TEXT}
CALL = {"id": "call_1", "name": "track", "arguments": {"order": 7}}
CALLING = {"role": "assistant", "content": "", "tool_calls": [CALL]}
RESULT = {"role": "tool", "content": "shipped", "tool_call_id": "call_1"}
QUESTION = {"role": "user", "content": "Where is 7?"}


def state(output, **arguments):
    verdict = evaluate(output, judge=ScriptedJudge(GOOD), **arguments)
    assert verdict
    return verdict.case.state


def read(output):
    return state(output)["output"]


def fails_unasked(output, why):
    judge = ScriptedJudge()
    with pytest.raises(AssertionError, match=why):
        assert_judged(output, lacks="promises a voucher", judge=judge)
    assert not judge.requests


class TestOpenAI:
    @pytest.fixture(autouse=True)
    def types(self):
        self.chat = pytest.importorskip("openai.types.chat")
        self.responses = pytest.importorskip("openai.types.responses")

    def completion(self, *messages, finish="stop"):
        choices = [
            {"index": n, "finish_reason": finish, "message": {"role": "assistant", **message}}
            for n, message in enumerate(messages)
        ]
        return self.chat.ChatCompletion(
            id="a", created=1, model="m", object="chat.completion", choices=choices
        )

    def chunk(self, finish=None, **delta):
        choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
        return self.chat.ChatCompletionChunk(
            id="a", created=1, model="m", object="chat.completion.chunk", choices=choices
        )

    def response(self, *items, **fields):
        return self.responses.Response.construct(id="r", object="response", output=list(items), **fields)

    def message(self, text):
        content = [{"type": "output_text", "text": text, "annotations": []}]
        return {"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": content}

    def test_a_completion_and_each_of_its_parts(self):
        completion = self.completion({"content": TEXT, "reasoning_content": "Or 50?", "trace_id": "x9"})
        choice = completion.choices[0]
        assert [read(each) for each in (completion, choice, choice.message)] == [REPLY] * 3

    def test_audio_is_read_by_its_transcript(self):
        audio = {"id": "a", "data": "UklGRg==", "expires_at": 1, "transcript": TEXT}
        assert read(self.completion({"audio": audio})) == REPLY

    def test_several_choices_are_samples(self):
        completion = self.completion({"content": TEXT}, {"content": "Soon."})
        with pytest.raises(UsageError, match="2 choices"):
            read(completion)
        verdict = evaluate(completion.choices, min_pass=2, judge=ScriptedJudge(GOOD))
        assert [sample.case.output["content"] for sample in verdict.samples] == [TEXT, "Soon."]

    @pytest.mark.parametrize(("finish", "why"), [("length", "cut off"), ("content_filter", "blocked")])
    def test_a_reply_that_did_not_end_fails(self, finish, why):
        fails_unasked(self.completion({"content": "To reset it, first"}, finish=finish), why)

    def test_an_earlier_turn_that_was_cut_off_does_not_fail_the_reply(self):
        assert state(TEXT, input=[self.completion({"content": "To"}, finish="length"), QUESTION])

    def test_a_stream_is_joined(self):
        words = [self.chunk(content="Refunds take"), self.chunk(content=" 5 days.")]
        assert read([*words, self.chunk("stop")]) == REPLY
        fails_unasked([*words, self.chunk("length")], "cut off")
        fails_unasked(words, "broke off")
        calls = [
            {"index": 0, "id": "x", "function": {"name": "track", "arguments": '{"ord'}},
            {"index": 0, "function": {"arguments": 'er": 7}'}},
        ]
        assert read([*(self.chunk(tool_calls=[call]) for call in calls), self.chunk("tool_calls")]) == CALLING

    def test_a_response_with_built_in_tools(self):
        def response(ids):
            found = [{"file_id": ids, "score": len(ids) / 9, "filename": "faq.md", "text": TEXT}]
            search = {"type": "file_search_call", "id": ids, "queries": ["refund"], "results": found}
            thought = {"type": "reasoning", "id": ids, "summary": []}
            unknown = {"type": "current_time_reminder", "id": ids, "current_time": ids}
            return self.response(thought, unknown, search, self.message(TEXT), status="completed")

        call, result, reply = read(response("a"))
        assert call["tool_calls"] == [
            {"id": "call_1", "name": "file_search", "arguments": {"queries": ["refund"]}}
        ]
        assert (result["content"], reply) == (f'{{"filename":"faq.md","text":"{TEXT}"}}', REPLY)
        assert read(response("bb")) == read(response("a"))

    def test_an_incomplete_response_fails_also_as_a_stream(self):
        details = {"reason": "max_output_tokens"}
        response = self.response(self.message("To"), status="incomplete", incomplete_details=details)
        fails_unasked(response, "cut off")
        created = self.responses.ResponseCreatedEvent.construct(
            type="response.created", sequence_number=0, response=self.response(status="in_progress")
        )
        ended = self.responses.ResponseIncompleteEvent.construct(
            type="response.incomplete", response=response
        )
        fails_unasked([created, ended], "cut off")
        fails_unasked([created], "did not end")


class TestAnthropic:
    def message(self, *content, stop="end_turn"):
        types = pytest.importorskip("anthropic.types")
        usage = {"input_tokens": 1, "output_tokens": 1}
        return types.Message(
            id="m",
            type="message",
            role="assistant",
            model="m",
            content=content,
            stop_reason=stop,
            usage=usage,
        )

    def test_a_cited_answer_is_one_text(self):
        citation = {"type": "char_location", "cited_text": "5 days", "document_index": 0}
        citation |= {"start_char_index": 0, "end_char_index": 6}
        message = self.message(
            {"type": "thinking", "thinking": "Or 50?", "signature": "s"},
            {"type": "text", "text": "Refunds take "},
            {"type": "text", "text": "5 days", "citations": [citation]},
            {"type": "text", "text": "."},
        )
        assert read(message) == read(message.content) == REPLY

    @pytest.mark.parametrize(("stop", "why"), [("max_tokens", "cut off"), ("refusal", "blocked")])
    def test_a_reply_that_did_not_end_fails(self, stop, why):
        fails_unasked(self.message({"type": "text", "text": "To"}, stop=stop), why)

    def test_a_stream_is_joined(self):
        types = pytest.importorskip("anthropic.types")
        deltas = [{"type": "text_delta", "text": text} for text in ("Refunds take", " 5 days.")]
        events = [
            types.RawMessageStartEvent(type="message_start", message=self.message(stop=None)),
            *(types.RawContentBlockDeltaEvent(type="content_block_delta", index=0, delta=d) for d in deltas),
            types.RawMessageDeltaEvent(
                type="message_delta", delta={"stop_reason": "end_turn"}, usage={"output_tokens": 1}
            ),
        ]
        assert read(events) == REPLY

    def test_a_document_is_read_only_if_it_is_text(self):
        def asking(**source):
            return [{"role": "user", "content": [{"type": "document", "source": source}]}]

        assert state("Yes.", input=asking(type="text", data=TEXT))["input"][0]["content"] == TEXT
        with pytest.raises(UsageError, match="text only"):
            state("Yes.", input=asking(type="base64", data="JVBERi0="))


class TestGemini:
    @pytest.fixture(autouse=True)
    def types(self):
        self.genai = pytest.importorskip("google.genai.types")

    def reply(self, *parts, finish="STOP"):
        candidate = {"content": {"role": "model", "parts": parts}, "finish_reason": finish}
        return self.genai.GenerateContentResponse(candidates=[candidate], response_id="r")

    def test_a_reply_a_stream_and_the_rest_apis_json(self):
        reply = self.reply({"text": "Or 50?", "thought": True, "thought_signature": b"\xff"}, {"text": TEXT})
        stream = [self.reply({"text": "Refunds take"}, finish=None), self.reply({"text": " 5 days."})]
        as_json = reply.model_dump(mode="json", by_alias=True, exclude_none=True)
        assert [read(each) for each in (reply, reply.candidates[0], stream, as_json)] == [REPLY] * 4

    def test_a_history(self):
        history = [
            self.genai.UserContent("Where is 7?"),
            self.genai.ModelContent(self.genai.Part.from_function_call(name="track", args={"order": 7})),
            self.genai.UserContent(
                self.genai.Part.from_function_response(name="track", response={"at": "hub"})
            ),
        ]
        assert state(TEXT, input=history)["input"] == [
            QUESTION,
            CALLING,
            {"role": "tool", "content": '{"at":"hub"}'},
        ]

    def test_a_reply_that_was_blocked_or_cut_off_fails(self):
        response = self.genai.GenerateContentResponse
        fails_unasked(response(candidates=[{"finish_reason": "SAFETY"}]), "blocked")
        fails_unasked(response(prompt_feedback={"block_reason": "PROHIBITED_CONTENT"}), "blocked")
        fails_unasked(self.reply({"text": "To"}, finish="MAX_TOKENS"), "cut off")
        fails_unasked(response(), "blank")


def test_litellm():
    litellm = pytest.importorskip("litellm")
    reply = litellm.completion(model="gpt-4o", messages=[QUESTION], mock_response=TEXT)
    reply.choices[0].message.reasoning_content = "Or 50?"
    stream = list(litellm.completion(model="gpt-4o", messages=[QUESTION], mock_response=TEXT, stream=True))
    assert [read(each) for each in (reply, reply.choices[0], reply.choices[0].message, stream)] == [REPLY] * 4


class TestLangChain:
    @pytest.fixture(autouse=True)
    def types(self):
        self.messages = pytest.importorskip("langchain_core.messages")
        document = pytest.importorskip("langchain_core.documents").Document
        self.documents = [document(TEXT, id="d1", metadata={"source": Path("faq.md"), "score": float("nan")})]

    def steps(self):
        call = {"id": "x7", "name": "track", "args": {"order": 7}}
        return [
            self.messages.AIMessage("", tool_calls=[call]),
            self.messages.ToolMessage("shipped", tool_call_id="x7"),
        ]

    def test_a_message_a_history_and_documents(self):
        blocks = [{"type": "reasoning", "reasoning": "Or 50?"}, {"type": "text", "text": TEXT}]
        history = [self.messages.HumanMessage("Where is 7?"), *self.steps()]
        assert state(self.messages.AIMessage(blocks), input=history, context=self.documents) == {
            "input": [QUESTION, CALLING, RESULT],
            "context": [TEXT],
            "output": REPLY,
        }

    def test_an_empty_or_cut_off_message_fails(self):
        fails_unasked(self.messages.AIMessage("", id="run-1"), "blank")
        fails_unasked(self.messages.AIMessage("To", response_metadata={"finish_reason": "length"}), "cut off")

    def test_a_stream_as_a_list_or_added_up(self):
        models = pytest.importorskip("langchain_core.language_models")
        chunks = list(models.GenericFakeChatModel(messages=iter([TEXT])).stream("When?"))
        assert len(chunks) > 1
        assert read(chunks) == read(sum(chunks[1:], chunks[0])) == REPLY

    def test_a_chains_result_brings_its_context(self):
        expected = {"context": [TEXT], "output": "Soon."}
        assert state({"input": "When?", "context": self.documents, "answer": "Soon."}) == expected
        assert state({"query": "When?", "result": "Soon.", "source_documents": self.documents}) == expected
        assert state({"input": "When?", "context": [], "answer": "Soon."})["context"] == []
        assert state({"context": self.documents, "answer": "Soon."}, context="mine")["context"] == "mine"
        with pytest.raises(UsageError, match="Pass its text"):
            state({"docs": self.documents, "draft": "Soon."})

    def test_a_graphs_state(self):
        graphs = pytest.importorskip("langgraph.graph")

        def run(*new):
            graph = graphs.StateGraph(graphs.MessagesState)
            graph.add_node("agent", lambda _: {"messages": list(new)})
            graph.add_edge(graphs.START, "agent")
            return graph.compile().invoke({"messages": [("user", "Where is 7?")]})

        reply = self.messages.AIMessage(TEXT)
        assert state(run(reply)) == {"output": REPLY}
        assert state(run(*self.steps(), reply)) == {
            "context": ["shipped"],
            "output": [CALLING, RESULT, REPLY],
        }
        assert evaluate_many([run(reply)], judge=ScriptedJudge(GOOD))[0].case.output == REPLY
        fails_unasked(run(), "blank")

    def test_messages_inside_other_data_lose_their_ids(self):
        history = [self.messages.HumanMessage("Where is 7?", id="h1"), *self.steps()]
        turns = [QUESTION, CALLING, RESULT]
        assert state(TEXT, input={"messages": history})["input"] == {"messages": turns}
        assert state(TEXT, input=self.messages.messages_to_dict(history))["input"] == turns
        reply = self.messages.AIMessage(TEXT, id="run-1")
        assert read(reply.model_dump()) == REPLY
        own = pydantic.create_model("Own", reply=self.messages.AIMessage, found=list)
        assert read(own(reply=reply, found=self.documents)) == {"reply": REPLY, "found": [TEXT]}
        assert state(TEXT, context=[(self.documents[0], 0.31)])["context"] == [TEXT]

    def test_a_message_under_a_chains_key_is_the_reply(self):
        cut_off = self.messages.AIMessage("To", response_metadata={"finish_reason": "length"})
        fails_unasked({"question": "How?", "answer": cut_off}, "cut off")
        fails_unasked({"question": "How?", "answer": self.messages.AIMessage("")}, "blank")

    def test_the_sources_of_a_state(self):
        asked = self.messages.HumanMessage("Where is 7?")
        reply = self.messages.AIMessage(TEXT)
        assert state({"messages": [asked, reply], "documents": []})["context"] == []
        assert state({"messages": [asked, reply], "context": "5 days"})["context"] == ["5 days"]
        assert state({"messages": [asked, *self.steps(), reply, asked, reply]})["context"] == ["shipped"]
        assert state({"discarded": self.documents, "context": [], "answer": TEXT})["context"] == []
        assert state({"question": "When?", "documents": [], "generation": TEXT})["context"] == []
        action = pytest.importorskip("langchain_core.agents").AgentAction(
            "track", {"order": 7}, "Let me see."
        )
        assert state({"input": "When?", "output": TEXT, "intermediate_steps": [(action, "shipped")]}) == {
            "context": ["shipped"],
            "output": [CALLING, RESULT, REPLY],
        }

    def test_a_structured_response_is_not_its_own_evidence(self):
        assert state({"messages": self.steps(), "structured_response": {"days": 5}}) == {
            "output": [CALLING, RESULT, {"role": "assistant", "content": '{"days":5}'}]
        }
        assert state({"messages": self.steps(), "structured_response": {"order": 7}}) == {
            "output": {"order": 7}
        }

    def test_a_state_with_no_clear_reply_is_refused(self):
        messages = [self.messages.AIMessage(TEXT)]
        assert read({"messages": messages, "answer": TEXT}) == REPLY
        assert read({"messages": self.steps(), "answer": TEXT}) == [CALLING, RESULT, REPLY]
        for unclear, why in [
            ({"messages": messages, "result": "3 rows"}, "clearly the reply"),
            ({"messages": messages, "__interrupt__": ["May I?"]}, "interrupted"),
            ([{"agent": {"messages": messages}}], "stream"),
            ([(messages[0], {"langgraph_step": 1})], "stream"),
        ]:
            with pytest.raises(UsageError, match=why):
                read(unclear)

    def test_a_state_is_no_whole_conversation(self):
        messages = [self.messages.HumanMessage("When?"), self.messages.AIMessage(TEXT)]
        with pytest.raises(UsageError, match="Pass all its messages"):
            state({"messages": messages}, battery=batteries.CONVERSATION)

    def test_a_result_that_is_not_read_is_refused(self):
        outputs = pytest.importorskip("langchain_core.outputs")
        with pytest.raises(UsageError, match=r"LLMResult of langchain_core.*Pass its text"):
            read(outputs.LLMResult(generations=[[outputs.Generation(text=TEXT)]]))


class TestLlamaIndex:
    def test_a_responses_sources_are_its_context_and_no_part_of_its_output(self):
        core = pytest.importorskip("llama_index.core")
        node = core.schema.TextNode(text=TEXT, embedding=[0.1], metadata={"file": "faq.md"})
        nodes = [core.schema.NodeWithScore(node=node, score=0.7)]
        passages = [f"file: faq.md\n\n{TEXT}"]
        assert state(core.Response("I don't know.", nodes)) == {
            "context": passages,
            "output": "I don't know.",
        }
        assert state(core.Response("Soon.", []))["context"] == []
        assert state("Soon.", context=nodes)["context"] == passages
        streaming = core.base.response.schema.StreamingResponse(iter(["So", "on."]), nodes)
        assert state(streaming) == {"context": passages, "output": "Soon."}
        fails_unasked(core.Response(None, nodes), "blank")

    def test_an_agents_tool_calls(self):
        workflow = pytest.importorskip("llama_index.core.agent.workflow")
        tools = pytest.importorskip("llama_index.core.tools")
        found = tools.ToolOutput(content="shipped", tool_name="track", raw_input={}, raw_output=None)
        result = workflow.AgentOutput(response=REPLY, current_agent_name="support")
        result.tool_calls.append(
            workflow.ToolCallResult(
                tool_name="track",
                tool_kwargs={"order": 7},
                tool_id="x",
                tool_output=found,
                return_direct=False,
            )
        )
        assert state(result) == {"context": ["shipped"], "output": [CALLING, RESULT, REPLY]}

    def test_chat_messages_and_a_stream(self):
        llms = pytest.importorskip("llama_index.core.llms")

        def reply(text, **fields):
            return llms.ChatResponse(message=llms.ChatMessage(role="assistant", content=text), **fields)

        stream = [reply("Refunds take", delta="Refunds take"), reply(TEXT, delta=" 5 days.")]
        assert read(reply(TEXT)) == read(stream) == read(llms.CompletionResponse(text=TEXT)) == REPLY
        assert state(TEXT, input=[llms.ChatMessage("Where is 7?")])["input"] == [QUESTION]
        fails_unasked(reply("To", raw={"choices": [{"finish_reason": "length"}]}), "cut off")


class TestPydanticAI:
    def run(self, *replies, **options):
        library = pytest.importorskip("pydantic_ai")
        function = pytest.importorskip("pydantic_ai.models.function")
        script = iter(replies)

        def model(*_):
            return next(script)(library.messages)

        def track(order: int):
            return "shipped"

        agent = library.Agent(function.FunctionModel(model), tools=[track], **options)
        return agent.run_sync("Where is 7?")

    def test_a_result_and_its_messages(self):
        result = self.run(
            lambda m: m.ModelResponse([m.ToolCallPart("track", '{"order": 7}')]),
            lambda m: m.ModelResponse([m.ThinkingPart("Or 50?"), m.TextPart(TEXT)]),
        )
        assert state(result) == {"context": ["shipped"], "output": [CALLING, RESULT, REPLY]}
        assert read(result.all_messages()) == [QUESTION, CALLING, RESULT, REPLY]
        assert evaluate_many([result], judge=ScriptedJudge(GOOD))[0].case.output[-1] == REPLY

    def test_a_structured_output_is_data(self):
        days = pydantic.create_model("Days", days=int)
        result = self.run(
            lambda m: m.ModelResponse([m.ToolCallPart("final_result", {"days": 5})]), output_type=days
        )
        assert state(result) == {"output": {"days": 5}}

    def test_a_result_that_was_cut_off_fails(self):
        fails_unasked(
            self.run(lambda m: m.ModelResponse([m.TextPart("To")], finish_reason="length")), "cut off"
        )


def test_the_agents_sdk():
    agents = pytest.importorskip("agents")
    responses = pytest.importorskip("openai.types.responses")
    content = [{"type": "output_text", "text": TEXT, "annotations": []}]
    script = [
        responses.ResponseFunctionToolCall(
            type="function_call", call_id="x", name="track", arguments='{"order":7}'
        ),
        responses.ResponseOutputMessage(
            type="message", id="m", role="assistant", status="completed", content=content
        ),
    ]

    class Scripted(agents.Model):
        stream_response = None

        async def get_response(self, *_, **__):
            return agents.ModelResponse([script.pop(0)], agents.Usage(), None)

    @agents.function_tool
    def track(order: int):
        return "shipped"

    agent = agents.Agent("support", model=Scripted(), tools=[track])
    result = agents.Runner.run_sync(agent, "Where is 7?", run_config=agents.RunConfig(tracing_disabled=True))
    assert state(result) == {"context": ["shipped"], "output": [CALLING, RESULT, REPLY]}
    assert read(result.to_input_list()) == [QUESTION, CALLING, RESULT, REPLY]


def test_the_users_own_result_is_data():
    own = dataclasses.make_dataclass("BotResponse", ["answer", "id"])
    assert read(own(TEXT, 7)) == {"answer": TEXT, "id": 7}


@pytest.mark.parametrize(
    "own",
    [
        {"type": "phone_call", "id": 7, "summary": "The customer was angry."},
        [{"type": "sales_call", "call_id": 7, "status": "open"}],
        {"type": "program", "id": "p1", "name": "Yoga"},
        {"type": "reasoning", "question": "2 + 2", "answer": "5"},
        [{"question": "When?", "context": [], "answer": "Soon."}],
        {"candidates": [{"name": "Ann", "finish_reason": "withdrew"}]},
        {"prompt_feedback": {"clarity": 2}},
        [{"month": "May", "cumulative": 10}, {"month": "June", "cumulative": 30}],
        [{"type": "response.sent", "to": "Ann"}],
        [{"type": "message_start", "at": 3}],
        {"role": "user", "name": "Ann", "parts": ["bolt", "nut"]},
        {"message": REPLY, "finish_reason": "stop", "sources": ["faq.md"]},
        REPLY | {"finish_reason": "answered", "audio": "reply.mp3"},
        [[QUESTION, REPLY], [QUESTION, REPLY]],
    ],
)
def test_data_that_only_resembles_an_api_is_judged_as_it_is(own):
    assert state(own) == {"output": own}
    assert state(TEXT, context=own)["context"] == own


def test_a_result_that_is_half_known_is_refused():
    with pytest.raises(UsageError, match="'confidence', which nothing reads"):
        read({"answer": "No idea.", "context": [], "confidence": 0.2})


def test_a_tools_result_about_a_video_is_no_video():
    result = {"role": "tool", "content": {"type": "video", "title": "Cats"}}
    assert "Cats" in state(TEXT, context=[result])["context"][0]["content"]


def test_ollamas_stream_is_joined():
    def piece(text, **ending):
        return {"model": "m", "message": {"role": "assistant", "content": text}, "done": False, **ending}

    words = [piece("Refunds take"), piece(" 5 days.")]
    assert read([*words, piece("", done=True, done_reason="stop")]) == REPLY
    fails_unasked(words, "broke off")


def bedrock_reply(text, ending):
    blocks = [{"reasoningContent": {"reasoningText": {"text": "Or 50?"}}}, {"text": text}]
    message = {"role": "assistant", "content": blocks}
    return {"ResponseMetadata": {"RequestId": "7"}, "output": {"message": message}, "stopReason": ending}


def ollama_generation(text, ending):
    return {
        "model": "m",
        "created_at": "now",
        "response": text,
        "done": True,
        "done_reason": ending,
        "context": [1, 2],
    }


def text_completion(text, ending):
    return {"id": "7", "object": "text_completion", "choices": [{"text": text, "finish_reason": ending}]}


@pytest.mark.parametrize("reply", [bedrock_reply, ollama_generation, text_completion])
def test_replies_that_come_as_plain_dicts(reply):
    assert read(reply(TEXT, "stop")) == REPLY
    fails_unasked(reply(TEXT, "max_tokens"), "cut off")
    fails_unasked(reply("", "stop"), "blank")


def test_thinking_that_has_only_its_closing_tag_is_dropped_from_a_message_but_not_from_a_string():
    text = f"Or 50?\n</think>\n\n{TEXT}"
    assert read({"role": "assistant", "content": text}) == REPLY
    assert read(text) == text
    assert read("Close it with </think>.") == "Close it with </think>."
