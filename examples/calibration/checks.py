from pytest_jev import batteries

GROUNDING = batteries.ANSWER.only("hallucinated")
