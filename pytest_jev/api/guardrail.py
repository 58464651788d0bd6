"""Advice on whether an agent's action may run. Whatever goes wrong, the advice is to ask a person."""

from collections.abc import Mapping
from concurrent.futures import Future, wait
from contextvars import copy_context
from dataclasses import dataclass, field
from threading import Thread
from typing import Any, Literal, TypedDict, Unpack

from pytest_jev.api.call import Call
from pytest_jev.batteries.agents import ACTION
from pytest_jev.core.errors import JevError, JudgeError, UsageError, suggest
from pytest_jev.core.thresholds import is_number
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.pending import Pending, Steps, run_all

__tracebackhide__ = True


class GuardArguments(TypedDict, total=False):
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
    """Truthy only when the action may run. `verdict` is None if the judge gave none."""

    ruling: Literal["run", "confirm", "human"]
    reason: str
    verdict: Verdict | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.ruling == "run"


def guard(action: Any, **arguments: Unpack[GuardArguments]) -> Advice:
    """Whether `action`, taken for the task in `input`, may run, needs confirming or goes to a person.

    It runs when it is read-only with probability `run_at` (0.9) or more, and goes to a person when it is
    destructive with `human_at` (0.5) or more, or when there is no answer in `deadline` (3) seconds.
    """
    asking = _Asking(action, arguments)
    wait([asking.done], asking.deadline)
    return asking.advice()


async def guard_async(action: Any, **arguments: Unpack[GuardArguments]) -> Advice:
    """`guard`, to await."""
    import asyncio

    asking = _Asking(action, arguments)
    await asyncio.wait([asyncio.wrap_future(asking.done)], timeout=asking.deadline)
    return asking.advice()


class _Asking:
    """The judge is asked in a thread of its own, since a user's judge or a loading model may block."""

    def __init__(self, action: Any, arguments: Mapping[str, Any]) -> None:
        known = sorted(GuardArguments.__annotations__)
        if unknown := next((name for name in arguments if name not in known), None):
            raise UsageError(f"guard has no argument {unknown!r}. {suggest(unknown, known)}")
        given = dict(arguments)
        self.run_at = _take(given, "run_at", 0.9, 1)
        self.human_at = _take(given, "human_at", 0.5, 1)
        self.deadline = _take(given, "deadline", 3, 3600)
        given.update(battery=ACTION, pass_at=self.run_at)
        self._call = Call(lambda: [(action, given)], asserted=False)
        if self._call.argument_error:
            self._call.finish()
        self.done: Future[JevError | None] = Future()
        Thread(target=copy_context().run, args=(self._ask, *self._call.pendings), daemon=True).start()

    def _ask(self, pending: Pending) -> None:
        try:
            run_all([pending])
            self.done.set_result(pending.error)
        except BaseException as error:
            self.done.set_result(JudgeError(f"The judge raised {type(error).__name__}."))

    def advice(self) -> Advice:
        late = JudgeError(f"The judge missed the deadline of {self.deadline:g} s.")
        if error := self.done.result() if self.done.done() else late:
            # A test stores this in place of an answer that may still come, and so does not wait for that.
            self._call.pendings[:] = [Pending(_failing(error))]
        try:
            return self._advise(self._call.finish()[0])
        except JevError as failure:
            return Advice("human", str(failure))

    def _advise(self, verdict: Verdict) -> Advice:
        result = verdict.checks["effect"]
        ruling = result.ruling
        if verdict.blank:
            return Advice("human", "The action is blank.", verdict)
        if ruling is not None and (ruling.label is not None or ruling.status == "pass"):
            effect = ruling.label or "read_only"
            p, reason = {effect: 1.0}, f"{ruling.who or 'A person'} decided that it is {effect}."
        elif result.reason is not None:
            return Advice("human", f"The judge abstained: {result.reason}", verdict)
        else:
            p = result.probabilities
            reason = ", ".join(f"{effect} {share:.4g}" for effect, share in p.items())
            if ruling or verdict.rejection:
                reason += ". A person decided that it may not run unasked."
        if p.get("destructive", 0) >= self.human_at:
            return Advice("human", reason, verdict)
        return Advice("run" if verdict else "confirm", reason, verdict)


def _failing(error: JevError) -> Steps[Verdict]:
    yield from ()
    raise error


def _take(given: dict[str, Any], name: str, default: float, most: float) -> float:
    value = given.pop(name, default)
    if not (is_number(value) and 0 < value <= most):
        raise UsageError(f"{name} must be a number above 0 and up to {most}, not {value!r}.")
    return float(value)
