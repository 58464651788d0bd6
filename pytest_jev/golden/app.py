"""Calls the user's app: many calls at once, each with a deadline."""

import inspect
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from concurrent.futures import Future, InvalidStateError
from contextlib import contextmanager, suppress
from contextvars import copy_context
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from typing import Any, NamedTuple

from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.core.text import one_line, plural
from pytest_jev.core.thresholds import is_number
from pytest_jev.engine.pending import Steps
from pytest_jev.golden.parameters import Parameters
from pytest_jev.golden.timeouts import OutOfTime, Watchdog, alarm
from pytest_jev.isolation import Unpatched
from pytest_jev.judges.workers import USERS_LOOP, Workers
from pytest_jev.readers.result import own_data, read_result
from pytest_jev.redact import without_judge_keys

__tracebackhide__ = True

MAX_CONCURRENCY = 1000
_ASYNC_CONCURRENCY = 8
_WORTH_SAVING = 5
"""The seconds that more concurrency must save for the summary to mention it."""
_ROWS_NAMED = 3


class AppError(JevError):
    """The app gave no output in time, or it raised an exception, which is then this one's `__cause__`."""

    kind = "app"
    hides_replies = False
    """Whether other turns or samples of the row had replies, which now get no verdict."""


class Output(NamedTuple):
    """What one call of the app returned, and how long the call took."""

    data: Any
    """A copy of the app's own object, if that is its reply."""
    result: Any
    seconds: float


@dataclass(eq=False, slots=True)
class _Call:
    first: Any
    keywords: Mapping[str, Any]
    name: str
    """What a message calls the row or its turn."""
    timeout: float
    outcome: Future[Output | JevError] = field(default_factory=Future)
    started: float | None = None
    cancel: Callable[[], object] | None = None
    """Cancels the coroutine, while an async call runs."""

    def seconds(self) -> float:
        return 0 if self.started is None else Unpatched.monotonic() - self.started

    def settle(self, outcome: Output | JevError) -> bool:
        """Returns False if the call has its outcome already, since the app and the watchdog race for it."""
        with suppress(InvalidStateError):
            self.outcome.set_result(outcome)
            return True
        return False

    def time_out(self) -> AppError:
        """Cancels the call if that is possible, and returns its error."""
        if cancel := self.cancel:
            cancel()
        return AppError(
            f"The app did not answer {self.name} within {self.timeout:g} s. "
            "If it needs longer, raise timeout= or the setting app_timeout."
        )


class App:
    """A plain or async function that writes the outputs. `timeout` is the seconds that one call may take.

    A plain function that is called once at a time runs in the caller's thread, since it may hold objects
    that belong to that thread, such as an SQLite connection.
    """

    def __init__(
        self, function: Callable[..., Any], concurrency: int | None = None, timeout: float | None = None
    ) -> None:
        if not callable(function):
            method = next(
                (name for name in ("ainvoke", "invoke", "query", "run") if hasattr(function, name)), ""
            )
            advice = f" Pass its method {method}." if method else ""
            raise UsageError(f"The app must be a function, not a {type(function).__name__}.{advice}")
        is_async = _is_async(function) or _is_async(type(function).__call__)
        if concurrency is None:
            concurrency = _ASYNC_CONCURRENCY if is_async else 1
        if type(concurrency) is not int or not 1 <= concurrency <= MAX_CONCURRENCY:
            raise UsageError(f"The app's concurrency must be 1 to {MAX_CONCURRENCY:,}, not {concurrency!r}.")
        if timeout is not None and not (is_number(timeout) and 0 < timeout < 1e6):
            raise UsageError(f"timeout must be a number of seconds above 0, not {timeout!r}.")
        self.concurrency = concurrency
        self.parameters = Parameters(function, "The app", "a row's input")
        self._function = function
        self._timeout = timeout
        self._in_callers_thread = concurrency == 1 and not is_async
        self._workers = Workers(concurrency)
        self._resize_lock = Lock()
        self._watchdog = Watchdog()
        self._calls: dict[_Call, None] = {}
        """The calls whose outcome nobody has taken yet. The dict serves as an ordered set."""
        self._rows: set[object] = set()
        self._latencies: list[float] = []

    def call(
        self, first: Any, keywords: Mapping[str, Any], name: str, default_timeout: float
    ) -> Steps[Output]:
        """One call, which waits its turn if `concurrency` calls are running. Messages call it `name`."""
        # An app may append to the history that it is given, which must not change the case.
        call = _Call(deepcopy(first), deepcopy(keywords), name, self._timeout or default_timeout)
        self._calls[call] = None
        if self._in_callers_thread:
            call.settle(self._run_here(call))
        else:
            # A thread does not see the ContextVars that a fixture has set, unless it is given a copy.
            context = copy_context()
            self._workers.run(lambda: context.run(self._run_in_worker, call))
        yield call.outcome
        # The room is freed only here, so that a conversation's next turn takes it before a new row can.
        self._calls.pop(call, None)
        outcome = call.outcome.result()
        if isinstance(outcome, JevError):
            raise outcome
        self._latencies.append(outcome.seconds)
        return outcome

    @contextmanager
    def serving_a_row(self) -> Iterator[None]:
        """The app is not idle during this block, even between two turns of a conversation."""
        row = object()
        self._rows.add(row)
        try:
            yield
        finally:
            self._rows.discard(row)

    def has_room(self) -> bool:
        return len(self._calls) < self.concurrency

    def is_idle(self) -> bool:
        return not self._rows

    def stop(self) -> None:
        """Drops the calls that have not started, and waits for no others. The app can be called again."""
        for call in self._calls:
            call.settle(AppError("The run was stopped."))
        self._calls.clear()
        self._rows.clear()

    def unanswered(self) -> str | None:
        """A sentence that names the calls which are running, the longest first, if there are any."""
        running = [call for call in self._calls if call.started is not None and not call.outcome.done()]
        named = [f"{call.name} ({call.seconds():.0f} s)" for call in running[:_ROWS_NAMED]]
        if len(running) > _ROWS_NAMED:
            named.append(f"and {len(running) - _ROWS_NAMED} more")
        return f"The app had not yet answered {', '.join(named)}." if named else None

    def advice(self, option: str) -> str | None:
        """A note for the summary, if a higher value of `option` would have saved a noticeable time."""
        calls = len(self._latencies)
        more = min(calls, max(16, 4 * self.concurrency), MAX_CONCURRENCY)
        total = sum(self._latencies)
        if more <= self.concurrency:
            return None
        longest = max(self._latencies)
        saved = max(total / self.concurrency, longest) - max(total / more, longest)
        if saved < _WORTH_SAVING:
            return None
        return (
            f"The app took {total / calls:.1f} s on average for {plural(calls, 'call')}, "
            f"{self.concurrency} at a time. If it can take it, {option}{more} would save about {saved:.0f} s."
        )

    def _run_here(self, call: _Call) -> Output | JevError:
        call.started = Unpatched.monotonic()
        try:
            with alarm(call.timeout):
                return self._run(call)
        except OutOfTime:
            return call.time_out()

    def _run_in_worker(self, call: _Call) -> None:
        if call.outcome.done():
            return
        call.started = Unpatched.monotonic()
        extra_threads = 0

        def give_up() -> None:
            nonlocal extra_threads
            # A thread cannot be stopped, so another one takes its place for as long as it is stuck.
            with self._resize_lock:
                if call.settle(call.time_out()):
                    extra_threads = 1
                    self._workers.resize(self._workers.limit + 1)

        with self._watchdog.watching(call.timeout, give_up):
            call.settle(self._run(call))
        with self._resize_lock:
            if extra_threads:
                self._workers.resize(self._workers.limit - 1)

    def _run(self, call: _Call) -> Output | JevError:
        outcome: Output | JevError
        try:
            returned = self._function(call.first, **call.keywords)
            if isinstance(returned, Awaitable | AsyncIterator):
                outcome = USERS_LOOP.wait_for(_awaited(returned, call))
            else:
                outcome = _read(returned, call)
        except BaseException as raised:
            if isinstance(raised, KeyboardInterrupt) and self._in_callers_thread:
                raise
            # An app often uses the judge's own key, and an HTTP error may quote a URL that holds it.
            outcome = AppError(
                f"The app raised {one_line(without_judge_keys(repr(raised), os.environ), 400)}"
            )
            outcome.__cause__ = raised
        return call.time_out() if call.seconds() >= call.timeout else outcome


async def _awaited(returned: Any, call: _Call) -> Output | JevError:
    import asyncio

    # asyncio.timeout goes by a clock that the app may move, as freezegun does.
    if task := asyncio.current_task():
        call.cancel = partial(asyncio.get_running_loop().call_soon_threadsafe, task.cancel)
    try:
        if isinstance(returned, Awaitable):
            returned = await returned
        if isinstance(returned, AsyncIterator):
            returned = iter([chunk async for chunk in returned])
    finally:
        call.cancel = None
    return _read(returned, call)


def _read(returned: Any, call: _Call) -> Output | JevError:
    """Reads a result at once, since an app may update and return the same dict in its next call."""
    if isinstance(returned, Iterator):
        # A stream counts towards the app's time until its end.
        chunks = list(returned)
        returned = "".join(chunks) if all(isinstance(chunk, str) for chunk in chunks) else chunks
    seconds = round(call.seconds(), 3)
    try:
        result = read_result(returned)
        return Output(own_data(returned), result, seconds)
    except UsageError as error:
        return error


def _is_async(function: Any) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
