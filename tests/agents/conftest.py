import pytest


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """Calls outside a test run read the configuration and the store of the current folder."""
    monkeypatch.chdir(tmp_path)
