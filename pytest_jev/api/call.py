"""One call of the public functions, from its arguments to what it returns or raises."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

from pytest_jev import current
from pytest_jev.config.settings import load_settings
from pytest_jev.core.case import Case
from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.core.run import Entry
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import NO_MARKER, Job, Marker, make_job
from pytest_jev.engine.engine import Engine, PreviousResults
from pytest_jev.engine.pending import Pending, run_all
from pytest_jev.reports.verdict import failure_message

__tracebackhide__ = True

Cases = Callable[[], Iterable[tuple[Any, Mapping[str, Any]]]]
"""Gives each output with its arguments. It is called late, so that its errors count as the call's."""


class Scope:
    """Where a call is made. This one is outside any test; the plugin has one for each test."""

    name = "case"
    shows_review = False
    """Without a third status to show, a case that needs review must not look like a pass."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.positions = count(1)

    def marker(self) -> Marker:
        return NO_MARKER

    def judge(self) -> Any:
        return None

    def memory(self, case: Case) -> PreviousResults | None:
        return None

    def add(self, call: "Call") -> None:
        """Hears of every call before anything can go wrong with it."""

    def defers(self, call: "Call", frame: FrameType) -> bool:
        """Whether the caller in `frame` may go on without its verdict, which this scope then waits for."""
        return False


class Call:
    def __init__(self, cases: Cases, *, asserted: bool) -> None:
        self.scope = scope = current.scope() if current.scope else _program_scope()
        self.asserted, self.shadow = asserted, asserted and scope.engine.settings.shadow
        self.jobs: list[Job] = []
        self.pendings: list[Pending] = []
        self.argument_error: tuple[Case, JevError] | None = None
        """Set when the arguments were wrong, so that there is no job."""
        self.raised: BaseException | None = None
        self.site: TracebackType | None = None
        """Where it was made, if its complaint may have to be raised somewhere else."""
        self.finished = self.interrupted = False
        scope.add(self)
        position = f"{scope.name}#{next(scope.positions)}"
        try:
            marker = scope.marker()
            self.shadow = self.shadow or (asserted and marker.shadow)
            self.jobs = self._jobs(list(cases()), position, marker)
        except UsageError as error:
            self.argument_error = Case({}, "", position), error.with_traceback(None)
        self.pendings = [scope.engine.pending(job, scope.memory(job.case)) for job in self.jobs]

    def _jobs(self, cases: list[tuple[Any, Mapping[str, Any]]], position: str, marker: Marker) -> list[Job]:
        if self.asserted and not cases:
            raise UsageError("There are no cases, so the assertion could never fail.")
        jobs = []
        for number, (output, given) in enumerate(cases, 1):
            default_id = position if len(cases) == 1 else f"{position}.{number}"
            try:
                job = make_job(output, given, default_id, asserted=self.asserted, marker=marker)
            except UsageError as error:
                raise error if len(cases) == 1 else UsageError(f"Case {number}: {error}") from None
            if job.judge is None and job.model is None and (judge := self.scope.judge()) is not None:
                job = job._replace(judge=judge)
            jobs.append(job)
        return jobs

    def wait(self) -> None:
        try:
            if len(self.pendings) > 1 or (self.pendings and self.pendings[0].advance()):
                run_all(self.pendings)
        except BaseException:
            self.interrupted = True
            raise

    async def wait_async(self) -> None:
        import asyncio

        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return self.wait()
        for pending in self.pendings:
            while future := pending.advance():
                # Other cases may share the future, so a cancelled task must not cancel it.
                waiter = asyncio.wrap_future(future)
                waiter.add_done_callback(lambda done: done.cancelled() or done.exception())
                await asyncio.wait([waiter])

    def exception(self) -> Exception | None:
        """What the call raises, once it has waited."""
        if self.shadow:
            return None
        if (
            error := self.argument_error[1]
            if self.argument_error
            else next((p.error for p in self.pendings if p.error), None)
        ):
            return error
        tolerated = ("pass", "review") if self.scope.shows_review else ("pass",)
        if self.asserted and (failed := [v for v in self.verdicts() if v.status not in tolerated]):
            return AssertionError(failure_message(failed, len(self.pendings)))
        return None

    def verdicts(self) -> list[Verdict]:
        """In shadow, a case with no verdict gets one with no checks, which needs review."""
        if self.argument_error:
            return [Verdict(self.argument_error[0], {}, "")]
        return [
            Verdict(job.case, {}, job.battery.name) if pending.verdict is None else pending.verdict
            for job, pending in zip(self.jobs, self.pendings, strict=True)
        ]

    def entries(self) -> Iterator[Entry]:
        """The call's cases as a run stores them. One that was only evaluated and never came is left out."""
        if self.argument_error:
            case, error = self.argument_error
            entries = [Entry(case, error=str(error), error_kind=error.kind)]
        else:
            pairs = zip(self.jobs, self.pendings, strict=True)
            entries = [pending.entry(job.case) for job, pending in pairs if pending.done or self.asserted]
        for entry in entries:
            entry.asserted, entry.shadow = self.asserted, self.shadow
            yield entry

    def finish(self) -> list[Verdict]:
        self.wait()
        self.finished, self.raised = True, self.exception()
        if self.raised is not None:
            raise self.raised
        return self.verdicts()


def _program_scope() -> Scope:
    # A program may change its directory or its key between calls.
    names = ("TYPESAFE_API_KEY", "TYPESAFE_BASE_URL", "TYPESAFE_DEFAULT_MODEL", "CI")
    return _scope_for(os.getcwd(), os.getpid(), hash(tuple(map(os.environ.get, names))))


@lru_cache(maxsize=4)
def _scope_for(directory: str, _process: int, _environment: int) -> Scope:
    settings = load_settings(start=Path(directory))
    if settings.cache is not None and not settings.cache.is_dir():
        # A program that is not run beside its tests leaves no files behind.
        settings = settings.replace(cache=None)
    # Shadow is for test runs. Elsewhere nothing would record what it hides.
    return Scope(Engine(settings.replace(shadow=False)))
