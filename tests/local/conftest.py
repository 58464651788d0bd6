import pytest

from pytest_jev import evaluate


def pytest_itemcollected(item):
    if "judge" in item.fixturenames:
        item.add_marker("model")


@pytest.fixture
def judge(tmp_path, monkeypatch):
    """`evaluate` with the real local model, in a project that has no recordings."""
    monkeypatch.chdir(tmp_path)
    return lambda output, **arguments: evaluate(output, model="local", **arguments)
