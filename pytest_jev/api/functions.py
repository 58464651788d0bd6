"""The calls that tests and programs make."""

import sys
from collections.abc import Coroutine, Iterable, Iterator, Mapping
from types import TracebackType
from typing import Any, Unpack

from pytest_jev.api.call import Call, Cases
from pytest_jev.core.errors import UsageError
from pytest_jev.core.fields import to_plain
from pytest_jev.core.messages import is_message
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import Arguments

__tracebackhide__ = True


def assert_judged(output: Any = None, *misplaced: Any, **arguments: Unpack[Arguments]) -> Verdict:
    """Judge `output`. A failed verdict raises an AssertionError; a doubtful one needs review.

    Pass `input` to check that it answers, `context` that it invents nothing and `reference` that it is
    correct; `holds` and `lacks` for claims of your own; or a `battery`. With no verdict it raises JudgeError.
    """
    return _run(Call(_one(output, misplaced, arguments), asserted=True))[0]


def evaluate(output: Any = None, *misplaced: Any, **arguments: Unpack[Arguments]) -> Verdict:
    """Judge `output` as `assert_judged` does, and assert nothing. Only a passing verdict is truthy."""
    return Call(_one(output, misplaced, arguments), asserted=False).finish()[0]


def assert_judged_many(
    cases: Iterable[Any] = (), *misplaced: Any, **shared: Unpack[Arguments]
) -> list[Verdict]:
    """Judge all cases at once, and then fail if any failed.

    A case is an output, or a dict of `output` and the arguments in which it differs from `shared`.
    """
    return _run(Call(lambda: _several(cases, misplaced, shared), asserted=True))


def evaluate_many(cases: Iterable[Any] = (), *misplaced: Any, **shared: Unpack[Arguments]) -> list[Verdict]:
    """The verdicts of `cases`, in their order. Takes what `assert_judged_many` takes."""
    return Call(lambda: _several(cases, misplaced, shared), asserted=False).finish()


def assert_judged_async(
    output: Any = None, *misplaced: Any, **arguments: Unpack[Arguments]
) -> Coroutine[Any, Any, Verdict]:
    """`assert_judged`, to await. In a test it counts even if it is never awaited."""
    call = Call(_one(output, misplaced, arguments), asserted=True)
    caller = sys._getframe(1)
    call.site = TracebackType(None, caller, caller.f_lasti, caller.f_lineno)
    return _awaitable(call)


def evaluate_async(
    output: Any = None, *misplaced: Any, **arguments: Unpack[Arguments]
) -> Coroutine[Any, Any, Verdict]:
    """`evaluate`, to await."""
    return _awaitable(Call(_one(output, misplaced, arguments), asserted=False))


class Jev:
    """What the `jev` fixture gives: the same calls, with nothing to import."""

    assert_judged = staticmethod(assert_judged)
    assert_judged_async = staticmethod(assert_judged_async)
    assert_judged_many = staticmethod(assert_judged_many)
    evaluate = staticmethod(evaluate)
    evaluate_async = staticmethod(evaluate_async)
    evaluate_many = staticmethod(evaluate_many)


def _run(call: Call) -> list[Verdict]:
    # A deferred call is one whose result nobody reads.
    return call.verdicts() if call.scope.defers(call, sys._getframe(2)) else call.finish()


async def _awaitable(call: Call) -> Verdict:
    if call.asserted and call.scope.defers(call, sys._getframe(1)):
        return call.verdicts()[0]
    await call.wait_async()
    return call.finish()[0]


def _one(output: Any, misplaced: tuple[Any, ...], arguments: Mapping[str, Any]) -> Cases:
    def cases() -> list[tuple[Any, Mapping[str, Any]]]:
        _refuse(misplaced)
        return [(output, arguments)]

    return cases


def _several(
    cases: Iterable[Any], misplaced: tuple[Any, ...], shared: Mapping[str, Any]
) -> Iterator[tuple[Any, Mapping[str, Any]]]:
    _refuse(misplaced)
    if hasattr(cases, "columns"):
        raise UsageError('A table would give its column names as cases. Pass its rows: to_dict("records").')
    if isinstance(cases, str | bytes | Mapping) or not isinstance(cases, Iterable):
        raise UsageError(f"The cases must be a list, not a {type(cases).__name__}.")
    if shared.get("id") is not None:
        raise UsageError("id names one case. Put it in each case's dict.")
    for number, case in enumerate(cases, 1):
        if hasattr(case, "output") and getattr(case, "object", None) != "response":
            case = case._asdict() if hasattr(case, "_asdict") else to_plain(case, f"Case {number}")
        if isinstance(case, tuple) and shared.get("min_pass") is None:
            raise UsageError(f"Case {number} is a tuple. Say what is what: {{'input': ..., 'output': ...}}.")
        if not isinstance(case, Mapping) or is_message(case):
            yield case, shared
        elif "output" in case:
            yield (
                case["output"],
                {**shared, **{name: value for name, value in case.items() if name != "output"}},
            )
        else:
            raise UsageError(
                f"Case {number} is a dict with no 'output'. To judge a dict, pass {{'output': it}}."
            )


def _refuse(misplaced: tuple[Any, ...]) -> None:
    if misplaced:
        raise UsageError("Only the first argument goes by position. Name the others: input=..., context=...")
