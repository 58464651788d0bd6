from agent import PROMPT, graph

from pytest_jev import golden_tests


async def chat(text, history):
    return await graph.ainvoke({"messages": [("system", PROMPT), *history, ("user", text)]})


test_agent = golden_tests("golden.yaml", app=chat)
