"""Assert on what an LLM wrote: pass, fail or needs review.

pytest imports this package in every run, so each name is loaded only when it is first used.
PYTEST_DONT_REWRITE
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pytest_jev import batteries as batteries
    from pytest_jev.api.functions import Jev as Jev
    from pytest_jev.api.functions import assert_judged as assert_judged
    from pytest_jev.api.functions import assert_judged_async as assert_judged_async
    from pytest_jev.api.functions import assert_judged_many as assert_judged_many
    from pytest_jev.api.functions import evaluate as evaluate
    from pytest_jev.api.functions import evaluate_async as evaluate_async
    from pytest_jev.api.functions import evaluate_many as evaluate_many
    from pytest_jev.api.guardrail import Advice as Advice
    from pytest_jev.api.guardrail import guard as guard
    from pytest_jev.api.guardrail import guard_async as guard_async
    from pytest_jev.api.simulation import simulate as simulate
    from pytest_jev.core.battery import Battery as Battery
    from pytest_jev.core.checks import Choice as Choice
    from pytest_jev.core.checks import Noul as Noul
    from pytest_jev.core.checks import Score as Score
    from pytest_jev.core.errors import JevError as JevError
    from pytest_jev.core.errors import JudgeError as JudgeError
    from pytest_jev.core.errors import StoreError as StoreError
    from pytest_jev.core.errors import UsageError as UsageError
    from pytest_jev.core.verdict import CheckResult as CheckResult
    from pytest_jev.core.verdict import Verdict as Verdict
    from pytest_jev.plugin.golden import golden_tests as golden_tests

_HOMES = {
    "Advice": "api.guardrail",
    "Battery": "core.battery",
    "CheckResult": "core.verdict",
    "Choice": "core.checks",
    "Jev": "api.functions",
    "JevError": "core.errors",
    "JudgeError": "core.errors",
    "Noul": "core.checks",
    "Score": "core.checks",
    "StoreError": "core.errors",
    "UsageError": "core.errors",
    "Verdict": "core.verdict",
    "assert_judged": "api.functions",
    "assert_judged_async": "api.functions",
    "assert_judged_many": "api.functions",
    "batteries": "batteries",
    "evaluate": "api.functions",
    "evaluate_async": "api.functions",
    "evaluate_many": "api.functions",
    "golden_tests": "plugin.golden",
    "guard": "api.guardrail",
    "guard_async": "api.guardrail",
    "simulate": "api.simulation",
}
__all__ = list(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'pytest_jev' has no attribute {name!r}")
        module = import_module(f"pytest_jev.{_HOMES[name]}")
        return module if name == _HOMES[name] else getattr(module, name)

    def __dir__():
        return __all__
