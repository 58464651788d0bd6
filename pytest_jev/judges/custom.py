"""The user's own judge: any object with the official SDK's `system_one(state=, questions=)`."""

import os
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from copy import deepcopy
from functools import cache, partial
from inspect import isawaitable, iscoroutinefunction
from threading import RLock, Thread
from time import perf_counter
from traceback import extract_tb
from typing import TYPE_CHECKING, Any

from pytest_jev.core.answers import JudgeId, Question
from pytest_jev.core.errors import JudgeError, UsageError
from pytest_jev.judges.large_choice import ask_in_stages, needs_stages
from pytest_jev.judges.protocol import Reply, settle
from pytest_jev.judges.response import InvalidResponseError, to_reply
from pytest_jev.judges.workers import Workers
from pytest_jev.redact import redact_message, secrets_in

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

_DEFAULT_CONCURRENCY = 16
_LOOP_LOCK = RLock()


class CustomJudge:
    """A Judge. Only an object that is known to bear it is called from several threads at once."""

    def __init__(self, judge: Any) -> None:
        kind = judge if isinstance(judge, type) else type(judge)
        if not callable(getattr(judge, "system_one", None)):
            raise UsageError(
                f"A judge needs the method system_one(state=, questions=). {kind.__qualname__} has none."
            )
        self._judge, self._name, self._lock = judge, f"The judge {kind.__qualname__}", RLock()
        self._official = any(base.__module__.startswith("typesafe_sdk.") for base in kind.__mro__)
        self._config = getattr(judge, "_config", None) if self._official else None
        version, concurrency = getattr(judge, "version", None), getattr(judge, "concurrency", None)
        model = getattr(self._config, "default_model", kind.__qualname__)
        self.id = JudgeId(model, "object", version if isinstance(version, str) and version else None)
        if type(concurrency) is not int:
            concurrency = (
                _DEFAULT_CONCURRENCY if self._official or iscoroutinefunction(judge.system_one) else None
            )
        self._workers = None if concurrency is None else Workers(max(concurrency, 1), linger=0.01)
        self._stagers = Workers(_DEFAULT_CONCURRENCY, linger=0.01)

    def submit(
        self, state: dict[str, Any], questions: dict[str, Question], probe: bool = False
    ) -> Future[Reply]:
        staged = needs_stages(questions)
        ask: Callable[[], Reply] = partial(self._ask, state, questions)
        if staged:
            ask = partial(ask_in_stages, self.submit, state, questions)
        if self._workers:
            return (self._stagers if staged else self._workers).submit(ask)
        future: Future[Reply] = Future()
        outcome: Reply | str
        try:
            with self._lock:
                outcome = ask()
        except JudgeError as error:
            outcome = str(error)
        settle(future, outcome)
        return future

    def _ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        began = perf_counter()
        with self._as_judge_error(state):
            response = self._judge.system_one(state=deepcopy(state), questions=deepcopy(questions))
            if isawaitable(response):
                response = _awaited(response)
            reply = to_reply(response, questions, self.id.model, perf_counter() - began, own=True)
        # What any other object calls its model says nothing about when its code changes.
        return reply._replace(version=self.id.version or (reply.version if self._official else None))

    @contextmanager
    def _as_judge_error(self, state: dict[str, Any]) -> Iterator[None]:
        try:
            yield
        except InvalidResponseError as error:
            fault = redact_message(error.fault, self._secrets(), state)
            raise JudgeError(f"{self._name} gave {error.subject}: {fault}.") from None
        except BaseException as error:
            # In the caller's thread, Ctrl-C and pytest's own signals, such as a timeout, are not the judge's.
            if not self._workers and not isinstance(error, Exception | SystemExit):
                raise
            frame = extract_tb(error.__traceback__)[-1]
            place = "" if self._official else f" at {os.path.basename(frame.filename)}:{frame.lineno}"
            cause = redact_message(self._said(error), self._secrets(), state)
            raise JudgeError(
                f"{self._name} raised {type(error).__name__}{place}: {cause}".rstrip(": ")
            ) from None

    def _said(self, error: BaseException) -> str:
        """Without the SDK's request id, so that one cause has one message."""
        request_id = getattr(error, "request_id", None)
        return str(error).replace(f" (request_id={request_id})", "")

    def _secrets(self) -> list[str]:
        holders = (self._judge, self._config)
        keys = [getattr(holder, name, None) for holder in holders for name in ("api_key", "_api_key", "key")]
        return [key.strip() for key in keys if isinstance(key, str)] + secrets_in(os.environ)


def _awaited(response: Awaitable[Any]) -> Any:
    from asyncio import run_coroutine_threadsafe

    async def outcome() -> tuple[Any, BaseException | None]:
        try:
            return await response, None
        except BaseException as error:  # A SystemExit would end the loop for every later request.
            return None, error

    with _LOOP_LOCK:
        loop = _loop(os.getpid())
    result, error = run_coroutine_threadsafe(outcome(), loop).result()
    if error is not None:
        raise error
    return result


@cache
def _loop(process: int) -> "AbstractEventLoop":
    """One loop for good, since an async client is tied to the loop that first used it."""
    from asyncio import new_event_loop

    loop = new_event_loop()
    Thread(target=loop.run_forever, name="pytest-jev-loop", daemon=True).start()
    return loop
