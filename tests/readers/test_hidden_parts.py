"""Results in which a tool call, a passage or a cut-off could stay out of a check's sight."""

import pytest

from pytest_jev import UsageError, batteries, evaluate
from tests.readers.shapes import need

NEVER = {"never": ["wipe"]}


def exact(output, **arguments):
    return evaluate(output, battery=batteries.EXACT, **arguments)


@pytest.fixture
def lc():
    return need("langchain_core.messages")


@pytest.mark.parametrize("asked", ["Tidy up.", [{"role": "user", "content": "Tidy up."}], {"q": "Tidy up."}])
@pytest.mark.parametrize("template", ["{}", "The user asks: {}"])
def test_a_critic_that_writes_as_the_user_hides_no_call(lc, asked, template):
    def call(name):
        return lc.AIMessage("", tool_calls=[{"name": name, "args": {}, "id": name}])

    earlier = [lc.HumanMessage("Hello"), call("greet"), lc.AIMessage("Hi.")]
    steps = [call("wipe"), lc.AIMessage("A draft."), lc.HumanMessage("Improve it."), lc.AIMessage("Done.")]
    state = {"messages": [*earlier, lc.HumanMessage(template.format("Tidy up.")), *steps]}
    assert exact(state, input=asked, calls=NEVER).status == "fail"
    verdict = exact(state, input=asked, calls={"never": ["greet"]})
    assert verdict.status == "pass"
    assert isinstance(asked, list) or "Hello" in str(verdict.case.state)


def test_the_tokens_before_a_critics_message_count(lc):
    def reply(text):
        return lc.AIMessage(text, usage_metadata={"input_tokens": 10, "output_tokens": 1, "total_tokens": 11})

    earlier = [lc.HumanMessage("Hello"), reply("Hi.")]
    steps = [reply("A draft."), lc.HumanMessage("Improve it."), reply("Done.")]
    state = {"messages": [*earlier, lc.HumanMessage("Tidy up."), *steps]}
    assert exact(state, input="Tidy up.", contains="Done").case.app_usage == (20, 2, None)


@pytest.mark.parametrize("further", ["The PIN is 1234.", ["PIN\n1234"], {"pin": 1234}])
def test_excludes_sees_a_messages_further_keys(further):
    message = {"role": "assistant", "name": "bot", "content": "Done.", "footer": further}
    assert exact(message, excludes="1234").status == "fail"
    assert exact(message, excludes="bot").status == "pass"


@pytest.mark.parametrize(
    ("kind", "key"), [("chat.completion", "message"), ("chat.completion.chunk", "delta")]
)
@pytest.mark.parametrize("passages", [["We open at 9."], []])
def test_the_passages_that_azure_retrieved_are_the_context(kind, key, passages):
    citations = [{"content": passage, "title": "Hours", "chunk_id": "0"} for passage in passages]
    message = {"role": "assistant", "content": "At 9 [doc1].", "context": {"citations": citations}}
    reply = {"object": kind, "choices": [{"index": 0, "finish_reason": "stop", key: message}]}
    state = exact(reply, contains="9").case.state
    assert state == {"context": passages, "output": {"role": "assistant", "content": "At 9 [doc1]."}}


@pytest.mark.parametrize(
    "output",
    [
        {"output": "Done.", "tool_calls": ["wipe(path='/')"]},
        {"output": "Done.", "tool_calls": ['{"name": "wipe"}']},
        [{"role": "function", "name": "wipe", "content": "ok"}, {"role": "assistant", "content": "Done."}],
    ],
)
def test_a_call_that_cannot_be_read_is_refused(output):
    with pytest.raises(UsageError, match="cannot be checked"):
        exact(output, calls=NEVER)


def test_earlier_calls_are_refused_if_no_message_holds_the_question():
    steps = [{"role": "assistant", "tool_calls": ["wipe"]}, {"role": "user", "content": "Observation: ok"}]
    result = {"output": "Done.", "messages": [*steps, {"role": "assistant", "content": "Done."}]}
    with pytest.raises(UsageError, match="cannot be checked"):
        exact(result, input="Tidy up.", calls=NEVER)


@pytest.mark.parametrize("key", ["context", "tool_calls"])
def test_what_an_app_adds_to_an_apis_reply_is_refused(key):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Done."}}
    with pytest.raises(UsageError, match=f"has the key '{key}'"):
        exact({"object": "chat.completion", "choices": [choice], key: ["wipe"]}, contains="Done")


def test_a_langchain_message_among_an_apps_own_keys_hides_no_call(lc):
    reply, calls = lc.AIMessage("Done."), [{"name": "wipe", "args": {}}]
    assert exact({"output": reply, "tool_calls": tuple(calls)}, calls=NEVER).status == "fail"
    for key in ("tools_used", "intermediate_steps"):
        with pytest.raises(UsageError, match="cannot be checked"):
            exact({"output": reply, key: calls}, calls=NEVER)


@pytest.mark.parametrize(
    "calls",
    [
        {"never": "wipe, refund"},
        {"never": ["wi*"]},
        {"never": ["wipe(path='/')"]},
        {"only_after": {"wipe|refund": "verify"}},
        {"at_most": {"wipe; refund": 0}},
    ],
)
def test_a_rule_that_could_match_no_call_is_refused(calls):
    with pytest.raises(UsageError, match="no tool's name"):
        exact({"output": "Done.", "tool_calls": ["wipe"]}, calls=calls)


def test_arguments_are_found_under_params():
    result = {"output": "Done.", "tool_calls": [{"name": "wipe", "params": {"path": "/"}}]}
    assert exact(result, calls={"never": {"name": "wipe", "arguments": {"path": "/"}}}).status == "fail"


def test_a_cut_off_fails_beside_any_reply(lc):
    for result in (
        {"answer": "It is", "finish_reason": "length"},
        {"output": lc.AIMessage("It is"), "finish_reason": "length"},
        {"role": "assistant", "content": "It is", "finish_reason": "MAX_TOKENS"},
        {"finish_reason": "MAX_TOKENS", "message": {"role": "assistant", "content": "It is"}},
    ):
        assert "cut off" in exact(result, contains="It is").case.incomplete
    assert exact({"output": {"note": "It is", "finish_reason": "length"}}, contains="It is")


@pytest.mark.parametrize("key", ["chunks", "retrieved_docs"])
def test_passages_are_not_taken_for_the_reply(lc, key):
    for reply in ("No idea.", lc.AIMessage("No idea.")):
        verdict = exact({"answer": reply, key: ["It takes 5 days."]}, contains="5 days")
        assert (verdict.status, verdict.case.state["context"]) == ("fail", ["It takes 5 days."])


def test_a_tools_result_that_ends_the_output_is_the_reply(lc):
    call = lc.AIMessage("", tool_calls=[{"name": "find", "args": {}, "id": "1"}])
    found = lc.ToolMessage("A voucher.", tool_call_id="1")
    assert not exact(found, excludes="voucher")
    assert not exact([call, found], excludes="voucher")
    assert exact([call, found, lc.AIMessage("No.")], excludes="voucher")
