"""Where a call finds the pytest run that it belongs to. This module imports nothing of ours."""

from collections.abc import Callable
from typing import Any

scope: Callable[[], Any] | None = None
"""Gives the `Scope` of a call that is made now. The plugin sets it, and it is None in a plain program.

It is a plain variable because a new thread would not see a ContextVar.
"""

ASSERTING = frozenset({"assert_judged", "assert_judged_async", "assert_judged_many"})
API_MODULE = "pytest_jev.api.functions"
"""The module that defines the `ASSERTING` functions."""

INBOX_VARIABLE = "PYTEST_JEV_INBOX"
"""Names the folder through which a test's child processes send their verdicts. See `api/child_process.py`."""
UNUSED_ROOT_VARIABLE = "PYTEST_JEV_UNUSED_ROOT"
"""Holds pytest's root directory for as long as the plugin is unused, and so has written no settings."""


class Running:
    """What pytest is running now. This is kept up to date even while the rest of the plugin is unused."""

    item: Any = None
    """The test, from its setup to its teardown."""
    in_call = False
    """Whether the test's own function is running, as opposed to its fixtures."""
