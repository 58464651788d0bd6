"""Runs a built-in judge in this process: many requests at once, each sent once, within the cost ceiling."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from math import inf
from threading import Condition, Lock
from time import monotonic
from typing import Any

from pytest_jev.core.answers import Question, Usage
from pytest_jev.core.errors import JevError, JudgeError
from pytest_jev.core.text import digest, to_json
from pytest_jev.isolation import reset_after_fork
from pytest_jev.judges.protocol import ErrorData, Judge, Reply, RequestError, Spec, settle
from pytest_jev.judges.workers import Workers
from pytest_jev.redact import redact_message

# A judge that could not be made is tried again after this many seconds.
_REBUILD_AFTER = 300.0


class Budget:
    """What has been spent by all the pools that share this object."""

    def __init__(self) -> None:
        self.spent = 0.0
        self._reset()
        reset_after_fork(self, Budget._reset)

    def _reset(self) -> None:
        self._reserved: list[float] = []
        self._changed = Condition()

    def spend(self, ask: Callable[[], Reply], estimate: float, ceiling: float | None) -> Reply:
        """Holds a request back while the open ones might reach the ceiling, and refuses it once they have."""
        with self._changed:
            while ceiling is not None and self.spent + sum(self._reserved) >= ceiling:
                if self.spent >= ceiling:
                    raise JudgeError(
                        f"The cost ceiling of ${ceiling:g} is reached, so no more requests are sent. "
                        "Raise --jev-max-cost, or judge fewer cases."
                    )
                self._changed.wait()
            self._reserved.append(estimate)
        cost = 0.0
        try:
            reply = ask()
            cost = reply.usage.cost
            return reply
        except RequestError as error:
            cost = error.usage.cost
            raise
        finally:
            with self._changed:
                self.spent += cost
                self._reserved.remove(estimate)
                self._changed.notify_all()


@dataclass(slots=True)
class _Request:
    state: dict[str, Any]
    questions: dict[str, Question]
    key: str
    characters: int
    probe: bool
    futures: list[Future[Reply]] = field(default_factory=list)


class Pool:
    """A Dispatcher. Its first request makes the judge, and requests go one by one until one succeeds.

    The engine already sends identical requests once, and probes the version once, within its own process.
    The pool does both again because all xdist workers share it, and they know nothing of each other.
    """

    def __init__(self, spec: Spec, budget: Budget | None = None) -> None:
        self._spec = spec
        self._budget = budget or Budget()
        self._reset()
        reset_after_fork(self, Pool._reset)

    def _reset(self) -> None:
        self._lock = Lock()
        self._workers = Workers(1)
        self._open: dict[str, _Request] = {}
        self._judge: Judge | None = None
        self._build_error = ""
        self._rebuild_at = 0.0
        self._version: str | None = None
        self._fastest = inf
        self._max_cost = 0.0
        self._max_cost_per_character = 0.0
        self._cost_is_unknown = False

    def submit(
        self, state: dict[str, Any], questions: dict[str, Question], probe: bool = False
    ) -> Future[Reply]:
        future: Future[Reply] = Future()
        if probe and self._version:
            future.set_result(Reply(self._version, {}))
            return future
        text = to_json([state, questions])
        new = _Request(state, questions, digest(text), len(text), probe)
        with self._lock:
            request = self._open.setdefault(new.key, new)
            request.probe &= probe
            request.futures.append(future)
        if request is new:
            self._workers.run(partial(self._serve, request))
        return future

    def _serve(self, request: _Request) -> None:
        outcome: Reply | ErrorData
        with self._lock:
            needless = (request.probe and self._version) or all(map(Future.cancelled, request.futures))
            if needless:
                del self._open[request.key]
        if needless:
            outcome = Reply(self._version, {})
        else:
            outcome = self._outcome(request)
            with self._lock:
                del self._open[request.key]
        for future in request.futures:
            # Only the first caller that takes the reply is charged for it.
            if settle(future, outcome) and isinstance(outcome, Reply):
                outcome = outcome._replace(usage=Usage())

    def _outcome(self, request: _Request) -> Reply | ErrorData:
        try:
            ask = partial(self._built_judge().ask, request.state, request.questions)
            reply = _timed(ask) if self._spec.kind == "local" else self._ask_within_budget(ask, request)
        except BaseException as error:
            if isinstance(error, RequestError) and error.usage.unpriced:
                self._cost_is_unknown = True
            return self._failure(error, request.state)
        self._version = reply.version
        return reply

    def _ask_within_budget(self, ask: Callable[[], Reply], request: _Request) -> Reply:
        ceiling = self._spec.max_cost
        if ceiling is not None and self._cost_is_unknown:
            raise JudgeError(
                f"The cost of {self._spec.model} is unknown, so the ceiling of ${ceiling:g} cannot be kept "
                "and no more requests are sent. Give its price with --jev-price IN/OUT, or 0 if it is free."
            )
        estimate = max(self._max_cost, self._max_cost_per_character * request.characters)
        reply = self._budget.spend(ask, estimate, ceiling)
        usage = reply.usage
        with self._lock:
            self._cost_is_unknown |= usage.unpriced > 0
            self._max_cost = max(self._max_cost, usage.cost)
            self._max_cost_per_character = max(self._max_cost_per_character, usage.cost / request.characters)
            self._adjust_concurrency(max(usage.seconds, 1e-6))
        return reply

    def _adjust_concurrency(self, seconds: float) -> None:
        """A server that answers in turn must not be sent more than it can answer by the deadline."""
        limit = self._workers.limit
        timeout = self._spec.timeout
        if self._fastest == inf:
            limit = timeout / 3 // seconds
        elif seconds < max(timeout / 4, 1.5 * self._fastest):
            limit += 1
        elif seconds > timeout / 3:
            limit -= 1
        self._fastest = min(self._fastest, seconds)
        self._workers.resize(max(1, min(limit, self._spec.concurrency)))

    def _built_judge(self) -> Judge:
        if self._judge is None:
            if monotonic() < self._rebuild_at:
                raise JudgeError(self._build_error)
            try:
                self._judge = _make_judge(self._spec)
            except Exception as error:
                self._build_error = self._failure(error, None).message
                self._rebuild_at = monotonic() + _REBUILD_AFTER
                raise
        return self._judge

    def _failure(self, error: BaseException, state: Any) -> ErrorData:
        if isinstance(error, JevError):
            return ErrorData.of(error)
        cause = redact_message(f"{type(error).__name__}: {error}", [self._spec.key or ""], state)
        return ErrorData(f"The judge {self._spec.model} failed with {cause}")


def _timed(ask: Callable[[], Reply]) -> Reply:
    began = monotonic()
    reply = ask()
    return reply._replace(usage=reply.usage._replace(seconds=monotonic() - began))


def _make_judge(spec: Spec) -> Judge:
    """Each kind imports libraries that the others do not need."""
    if spec.kind == "local":
        from pytest_jev.judges.local.judge import LocalJudge

        return LocalJudge(spec.folder)
    if spec.kind == "llm":
        from pytest_jev.judges.llm import LlmJudge

        return LlmJudge(spec)
    from pytest_jev.judges.remote import RemoteJudge

    return RemoteJudge(spec)
