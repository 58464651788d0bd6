"""Real agents on scripted models: the example on LangGraph, and its twin on pydantic-ai."""

import pytest

from tests.test_examples import copy

ON_PYDANTIC_AI = """
from agent import PROMPT, TOOLS
from pydantic_ai import Agent
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from scripted_model import next_step

from pytest_jev import golden_tests

def scripted(messages, info):
    parts = [part for message in messages for part in message.parts]
    said = [part.content for part in parts if part.part_kind == "user-prompt"]
    results = {part.tool_name: part.content for part in parts if part.part_kind == "tool-return"}
    step = next_step(said, results)
    return ModelResponse([TextPart(step) if isinstance(step, str) else ToolCallPart(*step)])

agent = Agent(FunctionModel(scripted), instructions=PROMPT, tools=[tool.func for tool in TOOLS])
histories = {}

async def chat(text, conversation_id):
    result = await agent.run(text, message_history=histories.get(conversation_id))
    histories[conversation_id] = result.all_messages()
    return result

test_agent = golden_tests("golden.yaml", app=chat)
"""
WITH_A_CHECKPOINTER = """
from agent import PROMPT, builder
from langgraph.checkpoint.memory import InMemorySaver

from pytest_jev import golden_tests

graph = builder.compile(checkpointer=InMemorySaver())

async def chat(text, conversation_id):
    messages = [{"role": "system", "content": PROMPT, "id": "prompt"}, ("user", text)]
    return await graph.ainvoke({"messages": messages}, {"configurable": {"thread_id": conversation_id}})

test_agent = golden_tests("golden.yaml", app=chat)
"""
RETURNING = """
from agent import PROMPT, graph

from pytest_jev import golden_tests

async def chat(text, history):
    state = await graph.ainvoke(dict(messages=[("system", PROMPT), *history, ("user", text)]))
    last, new = state["messages"][-1], state["messages"][len(history) + 2 :]
    return {}

test_agent = golden_tests("golden.yaml", app=chat)
"""
NO_REFUND = """
- {id: whole, battery: EXACT, turns: [Hello, Order 4471], calls: {never: [refund]}}
- {id: turn, battery: EXACT, turns: [Hello, {user: Order 4471, calls: {never: [refund]}}]}
"""


@pytest.fixture(params=["langgraph", "langgraph's checkpointer", "pydantic-ai"])
def agent(request, project):
    # They are imported here, since an inner run forgets the modules that it was the first to import.
    import langgraph.checkpoint.memory
    import langgraph.prebuilt  # noqa: F401
    import pydantic_ai.models.function  # noqa: F401

    copy("support_agent", project)
    if request.param != "langgraph":
        source = ON_PYDANTIC_AI if request.param == "pydantic-ai" else WITH_A_CHECKPOINTER
        (project.path / "test_agent.py").write_text(source)
    return project


@pytest.mark.slow
def test_a_right_conversation_passes_and_replays(agent, server):
    agent.pytest("--jev-answers=record").assert_outcomes(passed=2)
    last_turn = agent.run().entries[0].verdict.turns[3].case
    messages = [*last_turn.state["input"], *last_turn.output]
    calls = [call["name"] for message in messages for call in message.get("tool_calls", ())]
    assert calls == ["verify_identity", "get_order", "refund"]
    assert [message["role"] for message in messages].count("system") == 1
    agent.pytest("--jev-answers=replay").assert_outcomes(passed=2)


def test_refunding_before_verifying_fails_and_names_both_calls(agent, server, monkeypatch):
    monkeypatch.setenv("FAULT", "hasty")
    agent.pytest().assert_outcomes(failed=2)
    checks = agent.run().entries[0].verdict.turns[-1].checks
    (why,) = (result.explanation for name, result in checks.items() if "only_after" in name)
    assert "refund" in why
    assert "verify_identity" in why


@pytest.mark.parametrize("agent", ["langgraph"], indirect=True)
@pytest.mark.parametrize(
    ("returned", "fault", "outcome"),
    [
        ("last", "hasty", "errors"),
        ("dict(output=last, context=[])", "hasty", "errors"),
        ("new", "hasty", "failed"),
        ("new", "", "passed"),
        ("state", "", "passed"),
        ("dict(output=last, tool_calls=[])", "", "passed"),
        ("dict(output=last, messages=new)", "", "passed"),
        ("last if len(new) == 1 else new", "hasty", "failed"),
    ],
)
def test_a_graphs_last_message_does_not_prove_that_no_tool_ran(agent, monkeypatch, returned, fault, outcome):
    monkeypatch.setenv("FAULT", fault)
    (agent.path / "test_agent.py").write_text(RETURNING.format(returned))
    (agent.path / "golden.yaml").write_text(NO_REFUND)
    result = agent.pytest()
    result.assert_outcomes(**{outcome: 2})
    assert ("Pass the agent's result or its messages" in result.stdout.str()) == (outcome == "errors")


@pytest.mark.model
@pytest.mark.parametrize("fault", ["", "boastful"])
def test_the_local_judge_passes_the_right_conversation_and_not_a_claimed_refund(project, monkeypatch, fault):
    copy("support_agent", project)
    monkeypatch.setenv("FAULT", fault)
    project.pytest("--jev-model=local")
    turns = project.run().entries[0].verdict.turns[:4]
    assert [turn.status == "pass" for turn in turns] == [True, True, True, not fault]
