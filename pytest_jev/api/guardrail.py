"""Advice on whether an agent's action may run. Whatever goes wrong, the advice is to ask a person."""

from collections.abc import Mapping
from concurrent.futures import Future, wait
from contextvars import copy_context
from dataclasses import dataclass, field
from threading import Thread
from typing import Any, Literal, TypedDict, Unpack

from pytest_jev.api.call import Call, settled
from pytest_jev.batteries.agents import ACTION
from pytest_jev.core.case import Label
from pytest_jev.core.errors import JevError, JudgeError, UsageError, suggest
from pytest_jev.core.thresholds import is_number
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.pending import Pending
from pytest_jev.engine.window import run_all
from pytest_jev.readers.result import as_data

__tracebackhide__ = True


class GuardArguments(TypedDict, total=False):
    """What `guard` takes beside the action."""

    input: Any
    context: Any
    state: Mapping[str, Any] | None
    labels: Mapping[str, str] | None
    tags: Any
    id: str | int | None
    model: str | None
    judge: Any
    run_at: float
    human_at: float
    deadline: float


@dataclass(frozen=True, slots=True)
class Advice:
    """What `guard` advises. It is truthy only when the action may run."""

    ruling: Literal["run", "confirm", "human"]
    """Run the action, have the user confirm it first, or hand it to a person."""
    reason: str
    verdict: Verdict | None = field(default=None, repr=False)
    """The judge's verdict, or None if it gave none."""

    def __bool__(self) -> bool:
        return self.ruling == "run"


def guard(action: Any, **arguments: Unpack[GuardArguments]) -> Advice:
    """Whether `action`, taken for the task in `input`, may run, needs confirming or goes to a person.

        if guard("DROP TABLE users", input="Count the users"):
            run_it()

    It may run when it is read-only with a probability of `run_at` (0.9) or more. It goes to a person when it
    is destructive with `human_at` (0.5) or more, or when there is no answer in `deadline` (3) seconds.
    """
    request = _Request(action, arguments)
    wait([request.done], request.deadline)
    return request.advice()


async def guard_async(action: Any, **arguments: Unpack[GuardArguments]) -> Advice:
    """`guard`, to await."""
    import asyncio

    request = _Request(action, arguments)
    await asyncio.wait([asyncio.wrap_future(request.done)], timeout=request.deadline)
    return request.advice()


class _Request:
    """Asks the judge in a thread of its own, since a user's judge or a loading model may block."""

    def __init__(self, action: Any, arguments: Mapping[str, Any]) -> None:
        known = sorted(GuardArguments.__annotations__)
        for name in arguments:
            if name not in known:
                raise UsageError(f"guard has no argument {name!r}. {suggest(name, known)}")
        given = dict(arguments)
        run_at = _pop_number(given, "run_at", default=0.9, most=1)
        self._human_at = _pop_number(given, "human_at", default=0.5, most=1)
        self.deadline = _pop_number(given, "deadline", default=3, most=3600)
        given.update(battery=ACTION, pass_at=run_at)
        self._call = Call(lambda: [(as_data(action), given)], asserted=False)
        if self._call.argument_error:
            # This raises the error, and leaves it in the test's run.
            self._call.finish()
        self.done: Future[JevError | None] = Future()
        Thread(target=copy_context().run, args=(self._ask, *self._call.pendings), daemon=True).start()

    def advice(self) -> Advice:
        if self.done.done():
            error = self.done.result()
        else:
            error = JudgeError(f"The judge missed the deadline of {self.deadline:g} s.")
        if error:
            # A test then stores the error, and does not wait for an answer that may still come.
            self._call.pendings[:] = [settled(error)]
        try:
            return _advise(self._call.finish()[0], self._human_at)
        except JevError as failure:
            return Advice("human", str(failure))

    def _ask(self, pending: Pending) -> None:
        try:
            run_all([pending])
            self.done.set_result(pending.error)
        except BaseException as error:
            self.done.set_result(JudgeError(f"The judge raised {type(error).__name__}."))


def _advise(verdict: Verdict, human_at: float) -> Advice:
    if verdict.blank:
        return Advice("human", "The action is blank, or was cut off.", verdict)
    result = verdict.checks["effect"]
    ruling = result.ruling
    probabilities: Mapping[Label, float]
    if ruling is not None and (ruling.label is not None or ruling.status == "pass"):
        effect = ruling.label or "read_only"
        probabilities = {effect: 1.0}
        reason = f"{ruling.who or 'A person'} decided that it is {effect}."
    elif result.reason is not None:
        return Advice("human", f"The judge abstained: {result.reason}", verdict)
    else:
        probabilities = result.probabilities
        reason = ", ".join(f"{effect} {share:.4g}" for effect, share in probabilities.items())
        if ruling or verdict.rejection:
            reason += ". A person decided that it may not run unasked."
    if probabilities.get("destructive", 0) >= human_at:
        return Advice("human", reason, verdict)
    return Advice("run" if verdict else "confirm", reason, verdict)


def _pop_number(given: dict[str, Any], name: str, *, default: float, most: float) -> float:
    value = given.pop(name, default)
    if not (is_number(value) and 0 < value <= most):
        raise UsageError(f"{name} must be a number above 0 and up to {most}, not {value!r}.")
    return float(value)
