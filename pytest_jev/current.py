"""The pytest run that calls belong to. A plain slot, since a new thread does not see a ContextVar."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pytest_jev.api.call import Scope

scope: "Callable[[], Scope] | None" = None
"""Set by the plugin. None in a plain program."""

ASSERTING = frozenset({"assert_judged", "assert_judged_async", "assert_judged_many"})
