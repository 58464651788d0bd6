"""These need an LLM to play the user: pytest simulated_users.py --jev-writer llm:openai/NAME"""

from test_agent import chat

from pytest_jev import golden_tests

test_simulated = golden_tests("simulated.yaml", app=chat)
