"""Takes each row of a golden set to its verdict: the calls of the user's app first, and then the judge's.

`golden_tests` and `pytest-jev judge` both go through here.
"""

import inspect
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import suppress
from copy import deepcopy
from dataclasses import is_dataclass, replace
from functools import lru_cache, partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from pytest_jev.casefiles import tables
from pytest_jev.casefiles.cases import CaseRow
from pytest_jev.casefiles.columns import names_of, near_miss
from pytest_jev.core.battery import Battery
from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.core.frameworks import REPLY_KEYS, reader_for, sources_of
from pytest_jev.core.replies import as_messages, is_message
from pytest_jev.core.text import one_line, plural
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import NO_MARKER, Job, Marker, WithContext, make_job
from pytest_jev.engine.engine import Engine, PreviousResults
from pytest_jev.engine.pending import Pending, Steps
from pytest_jev.isolation import Unpatched
from pytest_jev.judges.workers import BackgroundLoop
from pytest_jev.redact import without_judge_keys

__tracebackhide__ = True

MAX_CONCURRENCY = 1000
MAX_SAMPLES = 1000
_ASYNC_CONCURRENCY = 8
_WORTH_SAVING = 5
"""The seconds that more concurrency must save for the summary to mention it."""
# An annotation may be a text that names what cannot be imported, so it is read as it is spelled.
_TYPE_WRAPPERS = re.compile(r"\w+\.|Optional\[|Annotated\[|None \| | \| None")
_LOOP = BackgroundLoop("pytest-jev app loop")


class Outcome(NamedTuple):
    """What one call of the app returned or raised, and how long it took."""

    result: Any
    error: BaseException | None
    seconds: float


class App:
    """A plain or async function that writes the outputs.

    A plain function that is called once at a time runs in the caller's thread, since it may hold objects
    that belong to that thread, such as an SQLite connection.
    """

    def __init__(self, function: Callable[..., Any], concurrency: int | None = None) -> None:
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
        self.concurrency = concurrency
        self.parameters = _further_parameters(function)
        self.in_callers_thread = concurrency == 1 and not is_async
        self._function = function
        self._queue: SimpleQueue[tuple[Future[Outcome], Any, Mapping[str, Any]] | None] = SimpleQueue()
        self._threads = 0
        self._open: set[Future[Outcome]] = set()
        self._latencies: list[float] = []

    def keywords(self, columns: Mapping[str, Any]) -> dict[str, Any]:
        """A row's columns as keyword arguments. Text becomes the number or boolean that a parameter wants."""
        for name, parameter in self.parameters.items():
            if name not in columns and parameter.default is parameter.empty:
                raise UsageError(f"The app needs {name!r}. Add that column, or give the parameter a default.")
        return {name: _converted(value, self.parameters[name]) for name, value in columns.items()}

    def call(self, first: Any, keywords: Mapping[str, Any]) -> Future[Outcome]:
        """Starts a call, which waits its turn if `concurrency` calls are running."""
        future: Future[Outcome] = Future()
        if self.in_callers_thread:
            future.set_result(self._run(first, keywords))
            return future
        self._open.add(future)
        self._queue.put((future, first, keywords))
        if self._threads < min(self.concurrency, len(self._open)):
            self._threads += 1
            # An executor's threads would keep Python from exiting after Ctrl-C until the app has answered.
            Thread(target=self._work, args=(self._queue,), name="pytest-jev app", daemon=True).start()
        return future

    def has_room(self) -> bool:
        return len(self._open) < self.concurrency

    def is_idle(self) -> bool:
        return not self._open

    def stop(self) -> None:
        """Drops the calls that have not started, and lets the threads end. The app can be called again."""
        with suppress(Empty):
            while True:
                self._queue.get_nowait()
        for _ in range(self._threads):
            self._queue.put(None)
        self._queue = SimpleQueue()
        self._threads = 0
        self._open.clear()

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

    def _work(self, queue: "SimpleQueue[tuple[Future[Outcome], Any, Mapping[str, Any]] | None]") -> None:
        for future, first, keywords in iter(queue.get, None):
            outcome = self._run(first, keywords)
            # The room must be free by the time that the result wakes whoever starts the next call.
            self._open.discard(future)
            future.set_result(outcome)

    def _run(self, first: Any, keywords: Mapping[str, Any]) -> Outcome:
        started = Unpatched.monotonic()
        result = error = None
        try:
            # An app may append to the history that it is given, which must not change the case.
            result = _completed(self._function(deepcopy(first), **deepcopy(keywords)))
        except BaseException as raised:
            if isinstance(raised, KeyboardInterrupt) and self.in_callers_thread:
                raise
            error = raised
        seconds = Unpatched.monotonic() - started
        self._latencies.append(seconds)
        return Outcome(result, error, seconds)


class AppError(JevError):
    """The app raised an exception, which is this one's `__cause__`."""

    kind = "app"


class RowRun:
    """One try of a row. `job` is from `outline_job` until the app has answered."""

    def __init__(
        self,
        row: CaseRow,
        outline: Job,
        app: App | None,
        engine: Engine,
        *,
        marker: Marker = NO_MARKER,
        previous: PreviousResults | None = None,
        judge: Future[Any] | None = None,
    ) -> None:
        self.job = outline
        self.marker = marker
        self.judge = judge
        """If given, nothing is asked until this holds the row's judge object, or None for the default."""
        self.pending = Pending(self._steps(row, app, engine, previous))

    def _asks_built_in_judge(self) -> bool:
        has_no_fixture = self.judge is None or (self.judge.done() and self.judge.result() is None)
        return self.job.judge is None and has_no_fixture

    def _steps(
        self, row: CaseRow, app: App | None, engine: Engine, previous: PreviousResults | None
    ) -> Steps[Verdict]:
        if app is not None:
            if self._asks_built_in_judge():
                # A missing key or recording then shows before the app is paid for.
                engine.judges.built_in(self.job.model)
            keywords = app.keywords(row.parameters)
            calls = [app.call(row.arguments["input"], keywords) for _ in range(row.samples or 1)]
            yield from calls
            outcomes = [call.result() for call in calls]
            self.job = _job_of(row, outcomes, self.job, self.marker)
        if self.judge is not None and self.job.judge is None and self.job.model is None:
            yield self.judge
            self.job = self.job._replace(judge=self.judge.result())
        return (yield from engine.steps(self.job, previous))


def outline_job(
    row: CaseRow, app: App | None, default_id: str, *, asserted: bool = False, marker: Marker = NO_MARKER
) -> Job:
    """Raises UsageError for a bad row, before the app is called. With an app, the job's output is blank."""
    if app is None:
        if row.samples is not None:
            raise UsageError("samples says how often to call the app, and there is no app.")
        return make_job(row.output, row.arguments, default_id, asserted=asserted, marker=marker)
    if row.arguments.get("input") is None:
        raise UsageError("It has no input for the app. If it is a note or a total, delete it.")
    if row.samples is None and row.arguments.get("min_pass") is not None:
        raise UsageError("min_pass needs samples, which says how often to call the app.")
    if row.samples is not None and (type(row.samples) is not int or not 1 <= row.samples <= MAX_SAMPLES):
        raise UsageError(f"samples must be a whole number from 1 to {MAX_SAMPLES:,}, not {row.samples!r}.")
    app.keywords(row.parameters)
    # Only the app's result can show whether there is a context, and which of the checks apply.
    arguments = {"context": [], **_arguments(row)}
    battery = arguments.get("battery") or marker.battery
    if isinstance(battery, Battery):
        arguments["battery"] = _unconditional(battery)
    blank = "" if row.samples is None else [""] * row.samples
    return make_job(blank, arguments, default_id, asserted=asserted, marker=marker)


def _arguments(row: CaseRow) -> dict[str, Any]:
    if row.samples is not None and row.arguments.get("min_pass") is None:
        return {**row.arguments, "min_pass": row.samples}
    return row.arguments


@lru_cache(maxsize=16)
def _unconditional(battery: Battery) -> Battery:
    return battery.with_checks(
        {name: check.only_if(lambda _: True) for name, check in battery.checks.items()}
    )


def _job_of(row: CaseRow, outcomes: list[Outcome], outline: Job, marker: Marker) -> Job:
    for outcome in outcomes:
        if outcome.error is not None:
            # An app often uses the judge's own key, and an HTTP error may quote a URL that holds it.
            cause = without_judge_keys(repr(outcome.error), os.environ)
            raise AppError(f"The app raised {one_line(cause, 400)}") from outcome.error
    outputs = [_output_of(outcome.result) for outcome in outcomes]
    output = outputs[0] if row.samples is None else outputs
    job = make_job(output, _arguments(row), outline.case.id, marker=marker)
    if outline.battery.decides and not job.battery.decides:
        raise UsageError(
            f"No check of battery {job.battery.name!r} that decides applies to the app's result."
        )
    latencies = [round(outcome.seconds, 3) for outcome in outcomes]
    return job._replace(
        case=replace(job.case, latency=round(sum(latencies) / len(latencies), 3)),
        samples=tuple(
            replace(case, latency=each) for case, each in zip(job.samples, latencies, strict=False)
        ),
    )


def _output_of(result: Any) -> Any:
    """The app's result as an output. What the app says it retrieved replaces the row's own context."""
    if type(result) is tuple:
        raise UsageError('The app returned a tuple. Say what is what: {"output": ..., "context": ...}.')
    if isinstance(result, dict) and not is_message(result) and as_messages(result):
        # An API's reply may have an "output" or a "context" that means something else.
        return result
    sources = sources_of(result)
    # An app's own dataclass or pydantic model names its parts as a dict does.
    is_own_class = reader_for(result) is None and (is_dataclass(result) or hasattr(result, "model_dump"))
    names = result if isinstance(result, Mapping) else dir(result) if is_own_class else ()
    part = result.__getitem__ if isinstance(result, Mapping) else partial(getattr, result)
    output_key = next((key for key in (*names_of("output"), *REPLY_KEYS) if key in names), None)
    context_keys = [*names_of("context"), "sources"] if output_key == "output" else names_of("context")
    context_key = next((key for key in context_keys if key in names), None)
    if output_key and context_key:
        return WithContext(part(output_key), part(context_key))
    if context_key and sources is None:
        raise UsageError(
            f"The app returned {context_key!r}, but no 'output' to check against it. "
            'Say what is what: {"output": ..., "context": ...}.'
        )
    if output_key and "sources" in names and sources is None:
        # Some chains list the names of files under that key, and others the passages.
        raise UsageError(
            f"The app returned {output_key!r} and 'sources', which may or may not be the passages. "
            'Say what is what: {"output": ..., "context": ...}.'
        )
    if output_key == "output" and isinstance(result, Mapping):
        for key in result:
            if near_miss(str(key), ["context"]):
                raise UsageError(f"The app returned the key {key!r}. Did you mean 'context'?")
        result = result["output"]
        sources = sources_of(result) if sources is None else sources
    return result if sources is None else WithContext(result, sources)


def _is_async(function: Any) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)


def _further_parameters(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    """The parameters after the first that can be passed by name."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return {}
    if not parameters or parameters[0].kind in (
        inspect.Parameter.KEYWORD_ONLY,
        inspect.Parameter.VAR_KEYWORD,
    ):
        raise UsageError("The app must take a row's input as its first argument.")
    by_name = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    return {parameter.name: parameter for parameter in parameters[1:] if parameter.kind in by_name}


def _converted(value: Any, parameter: inspect.Parameter) -> Any:
    """A CSV file holds only text, and the text "no" would be true."""
    annotation = type(parameter.default) if parameter.annotation is parameter.empty else parameter.annotation
    spelled = annotation.__name__ if isinstance(annotation, type) else str(annotation)
    wanted = re.split(r"[][,]", _TYPE_WRAPPERS.sub("", spelled))[0].lower()
    if wanted == "str" and type(value) in (int, float):
        return str(value)
    if not isinstance(value, str):
        return value
    if wanted == "bool":
        return tables.as_bool(value, parameter.name)
    if wanted in ("int", "float"):
        return tables.as_number(value, parameter.name)
    if wanted in ("list", "dict"):
        return tables.unpack(value, list if wanted == "list" else dict)
    return value


def _completed(result: Any) -> Any:
    """Awaits a result and reads a stream to its end, which both count towards the app's time."""
    if isinstance(result, Awaitable | AsyncIterator):
        result = _LOOP.wait_for(_awaited(result))
    return _joined(list(result)) if isinstance(result, Iterator) else result


async def _awaited(result: Any) -> Any:
    if isinstance(result, Awaitable):
        result = await result
    return _joined([chunk async for chunk in result]) if isinstance(result, AsyncIterator) else result


def _joined(chunks: list[Any]) -> Any:
    return "".join(chunks) if all(isinstance(chunk, str) for chunk in chunks) else chunks
