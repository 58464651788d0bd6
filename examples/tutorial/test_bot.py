from bot import answer

from pytest_jev import golden_tests

test_bot = golden_tests("golden.yaml", app=answer)
