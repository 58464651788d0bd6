"""Notes the verdict of each of the shop's cases, and asserts nothing."""

import pytest
from shop import note
from suite_shop import CASES

from pytest_jev import evaluate


@pytest.mark.parametrize("name", CASES)
def test_look(name):
    note(evaluate(id=name, **CASES[name]))
