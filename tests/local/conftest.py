import pytest

from pytest_jev import evaluate


@pytest.fixture
def judge(tmp_path, monkeypatch):
    """`evaluate` with the real local model, in a project that has no recordings."""
    monkeypatch.chdir(tmp_path)
    return lambda output, **arguments: evaluate(output, model="local", **arguments)
