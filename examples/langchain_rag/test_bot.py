from bot import chain

from pytest_jev import golden_tests

test_bot = golden_tests("golden.yaml", app=chain.ainvoke)
