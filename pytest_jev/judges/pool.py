"""A built-in judge in this process: many requests at once, each sent once, within the cost ceiling."""

import os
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
from pytest_jev.judges.large_choice import ask_in_stages, needs_stages
from pytest_jev.judges.protocol import Backend, Reply, Spec, settle
from pytest_jev.judges.workers import Workers
from pytest_jev.redact import redact_message


class Budget:
    """What has been spent, by every pool that shares this object."""

    def __init__(self) -> None:
        self.spent = 0.0
        self._reserved: list[float] = []
        self._settled = Condition()

    def spend(self, ask: Callable[[], Reply], estimate: float, ceiling: float | None) -> Reply:
        """Holds a request back while the open ones might reach the ceiling, and refuses it once they have."""
        with self._settled:
            while ceiling is not None and self.spent + sum(self._reserved) >= ceiling:
                if self.spent >= ceiling:
                    raise JudgeError(
                        f"The cost ceiling of ${ceiling:g} is reached, so no more requests are sent. "
                        "Raise --jev-max-cost, or judge fewer cases."
                    )
                self._settled.wait()
            self._reserved.append(estimate)
        cost = 0.0
        try:
            reply = ask()
            cost = reply.usage.cost
            return reply
        finally:
            with self._settled:
                self.spent += cost
                self._reserved.remove(estimate)
                self._settled.notify_all()


_REBUILD_AFTER = 300.0


@dataclass(slots=True)
class _Request:
    state: dict[str, Any]
    questions: dict[str, Question]
    key: str
    size: int
    probe: bool
    futures: list[Future[Reply]] = field(default_factory=list)


class Pool:
    """A Judge. The first request makes the backend, and requests go one by one until one succeeds."""

    def __init__(self, spec: Spec, budget: Budget | None = None) -> None:
        self._spec, self._budget = spec, budget or Budget()
        self._reset()

    def _reset(self) -> None:
        self._pid, self._lock = os.getpid(), Lock()
        self._workers, self._stagers = Workers(1), Workers(self._spec.concurrency)
        self._open: dict[str, _Request] = {}
        self._backend: Backend | None = None
        self._unbuilt = (0.0, "")
        self._version: str | None = None
        self._fastest, self._dearest, self._dearest_character = inf, 0.0, 0.0

    def submit(
        self, state: dict[str, Any], questions: dict[str, Question], probe: bool = False
    ) -> Future[Reply]:
        if self._pid != os.getpid():
            # A fork has none of our threads, and must not speak on its parent's connections.
            self._reset()
        if self._spec.kind != "local" and needs_stages(questions) and not (probe and self._version):
            return self._stagers.submit(partial(ask_in_stages, self.submit, state, questions))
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
        with self._lock:
            if needless := (request.probe and self._version) or all(map(Future.cancelled, request.futures)):
                del self._open[request.key]
        outcome = Reply(self._version, {}) if needless else self._outcome(request)
        if not needless:
            with self._lock:
                del self._open[request.key]
        for future in request.futures:
            if settle(future, outcome) and isinstance(outcome, Reply):
                outcome = outcome._replace(usage=Usage())

    def _outcome(self, request: _Request) -> Reply | str:
        spec = self._spec
        try:
            ask = partial(self._built().ask, request.state, request.questions)
            estimate = max(self._dearest, self._dearest_character * request.size)
            reply = _timed(ask) if spec.kind == "local" else self._budget.spend(ask, estimate, spec.max_cost)
        except BaseException as error:
            return self._described(error, request.state)
        with self._lock:
            self._version = reply.version
            self._dearest = max(self._dearest, reply.usage.cost)
            self._dearest_character = max(self._dearest_character, reply.usage.cost / request.size)
            if spec.kind != "local":
                self._widen(max(reply.usage.seconds, 1e-6))
        return reply

    def _widen(self, seconds: float) -> None:
        """A server that answers in turn must not be sent more than it can answer by the deadline."""
        limit, timeout = self._workers.limit, self._spec.timeout
        if self._fastest == inf:
            limit = timeout / 3 // seconds
        elif seconds < max(timeout / 4, 1.5 * self._fastest):
            limit += 1
        elif seconds > timeout / 3:
            limit -= 1
        self._fastest = min(self._fastest, seconds)
        self._workers.resize(max(1, min(limit, self._spec.concurrency)))

    def _built(self) -> Backend:
        if self._backend is None:
            if monotonic() < self._unbuilt[0]:
                raise JudgeError(self._unbuilt[1])
            try:
                self._backend = _backend(self._spec)
            except Exception as error:
                self._unbuilt = (monotonic() + _REBUILD_AFTER, self._described(error, None))
                raise
        return self._backend

    def _described(self, error: BaseException, state: Any) -> str:
        if isinstance(error, JevError):
            return str(error)
        cause = redact_message(f"{type(error).__name__}: {error}", [(self._spec.key or "").strip()], state)
        return f"The judge {self._spec.model} failed with {cause}"


def _timed(ask: Callable[[], Reply]) -> Reply:
    began, reply = monotonic(), ask()
    return reply._replace(usage=reply.usage._replace(seconds=monotonic() - began))


def _backend(spec: Spec) -> Backend:
    if spec.kind == "local":
        from pytest_jev.judges.local.judge import LocalJudge

        return LocalJudge(spec.folder)
    if spec.kind == "llm":
        from pytest_jev.judges.llm import LlmJudge

        return LlmJudge(spec)
    from pytest_jev.judges.remote import RemoteJudge

    return RemoteJudge(spec)
