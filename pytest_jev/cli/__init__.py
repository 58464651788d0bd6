"""The `pytest-jev` command."""
