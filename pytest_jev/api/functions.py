"""The calls that tests and programs make."""

import sys
from collections.abc import Coroutine, Iterable, Iterator, Mapping
from types import TracebackType
from typing import Any, Unpack

from pytest_jev.api.call import Call, Cases
from pytest_jev.core.errors import UsageError
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import Arguments, on_top_of
from pytest_jev.readers.apis.any_api import as_messages
from pytest_jev.readers.frameworks.classes import reader_for
from pytest_jev.readers.objects import copy_of
from pytest_jev.readers.own import own_result
from pytest_jev.readers.result import is_from_library

__tracebackhide__ = True


def assert_judged(output: Any = None, *misplaced: Any, **arguments: Unpack[Arguments]) -> Verdict:
    """Judge what an LLM wrote, and fail the test if it is not acceptable.

        assert_judged(reply, input="When do I get my refund?", context=passages)

    A failed verdict raises AssertionError. A doubtful one gives the test the status "needs review". If there
    is no verdict, as after an outage, it raises JudgeError. What you pass decides what is checked.

    Args:
        output: The reply: text, data, chat messages, or what a framework such as LangChain returned.
        input: What the user asked, or the conversation so far. Checks that the output answers it.
        context: The passages that the output may rest on. Checks that it invents nothing.
        reference: The right answer, or a list of right answers. Checks that the output agrees.
        holds: Claims that must be true of the output, such as "apologizes".
        lacks: Claims that must not be true of it, such as "promises a refund".
        contains: Texts that the reply must hold, letter for letter. This and the next four need no judge.
        excludes: Texts that it must not hold.
        matches: Regular expressions that must each be found in it.
        fields: The values of a structured output by path, such as {"customer.tier": "gold"}.
        calls: Rules for its tool calls, such as {"only_after": {"refund": "verify"}, "never": ["delete"]}.
        battery: Other checks to ask: your own `Battery`, or one of `batteries`.
        state: Further fields, which the questions of a battery can name in backticks.
        expect: Other acceptable answers by check, such as {"answered": False} for a refusal.
        labels: The true answers by check, against which the judge is measured.
        min_pass: Takes `output` as a list of samples, of which this many must pass.
        pass_at: A check passes if the judge is at least this sure that it is fine (default: 0.8).
        fail_at: A check fails if the judge is at most this sure that it is fine (default: 0.2).
        id: The case's name across runs (default: the test's id and the call's position).
        tags: Names by which gates and reports pick out cases.
        group: A name that cases from one source share.
        model: Another judge for this call, by name.
        judge: Your own judge: an object with `system_one(state=, questions=)`.
    """
    return _run(Call(_one(output, misplaced, arguments), asserted=True))[0]


def evaluate(output: Any = None, *misplaced: Any, **arguments: Unpack[Arguments]) -> Verdict:
    """Judge `output` and return the verdict, without asserting anything. Only a passing verdict is truthy.

    It takes the arguments of `assert_judged`, and works outside pytest too. Its cases never change a test's
    status or count towards a gate. If there is no verdict, it raises JudgeError.
    """
    return Call(_one(output, misplaced, arguments), asserted=False).finish()[0]


def assert_judged_many(
    cases: Iterable[Any] = (), *misplaced: Any, **shared: Unpack[Arguments]
) -> list[Verdict]:
    """Judge all cases at once, and then fail if any failed.

    A case is an output, or a dict of `output` and the arguments in which it differs from `shared`.
    Its claims, exact checks, tags, `state`, `expect` and `labels` are added to the shared ones.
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
    # A call is deferred only if nobody reads its result, so the verdicts that it returns are placeholders.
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
        row = _as_row(case, number)
        if row is not None:
            arguments = on_top_of(shared, row)
            yield arguments.pop("output"), arguments
        elif isinstance(case, tuple) and shared.get("min_pass") is None:
            raise UsageError(f"Case {number} is a tuple. Say what is what: {{'input': ..., 'output': ...}}.")
        else:
            yield case, shared


def _as_row(case: Any, number: int) -> Mapping[str, Any] | None:
    """The arguments that one of many cases holds, or None if that case is itself an output."""
    if type(case) is str or reader_for(case):
        return None
    if hasattr(case, "output"):
        case = case._asdict() if hasattr(case, "_asdict") else copy_of(case, f"Case {number}")
    if not isinstance(case, Mapping) or as_messages(case) is not None:
        return None
    if "output" in case:
        return case
    if is_from_library(case) or own_result(case):
        return None
    raise UsageError(f"Case {number} is a dict with no 'output'. To judge a dict, pass {{'output': it}}.")


def _refuse(misplaced: tuple[Any, ...]) -> None:
    if misplaced:
        raise UsageError("Only the first argument goes by position. Name the others: input=..., context=...")
