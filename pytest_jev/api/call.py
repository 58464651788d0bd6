"""One call of the public functions, from its arguments to what it returns or raises."""

import sys
from collections.abc import Callable, Iterable, Mapping
from types import TracebackType
from typing import Any, NamedTuple

from pytest_jev.api.current_scope import current_scope
from pytest_jev.api.scope import Scope
from pytest_jev.core.case import Case
from pytest_jev.core.errors import JevError, UsageError
from pytest_jev.core.run import Entry
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import NO_MARKER, Job, make_job
from pytest_jev.engine.pending import Pending, Steps
from pytest_jev.engine.window import run_in_order
from pytest_jev.reports.verdict import failure_message

__tracebackhide__ = True

Cases = Callable[[], Iterable[tuple[Any, Mapping[str, Any]]]]
"""Gives each output with its arguments. It is called late, so that its errors count as the call's."""


class JudgedAhead(NamedTuple):
    """A case that was judged before its call was made."""

    case: Case
    pending: Pending
    is_last_act: bool
    """Whether nothing is left unchecked if the verdict fails, so that a gate may forgive it."""
    origin: tuple[str, int] | None = None
    """The file and line to show for a failure."""
    advice: str = ""
    """Further lines for the message of a failure."""


class Call:
    """The cases of one call, each with its pending verdict."""

    def __init__(self, cases: Cases | JudgedAhead, *, asserted: bool, scope: Scope | None = None) -> None:
        self.scope = scope or current_scope()
        self.asserted = asserted
        self.judged_ahead = cases if isinstance(cases, JudgedAhead) else None
        self.jobs: list[Job] = []
        self.pendings: list[Pending] = []
        self.argument_error: UsageError | None = None
        self.raised: Exception | None = None
        """The exception that came of the call, whether or not the caller got to see it."""
        self.site: TracebackType | None = None
        """Where the call was made, for an exception that is raised after the caller has gone on."""
        self.finished = False
        """Whether the caller has waited for the result."""
        self.interrupted = False
        self._marker = NO_MARKER
        self._cases: list[Case] = []
        self._start(cases)
        self.scope.on_start(self)

    @property
    def shadow(self) -> bool:
        return self.asserted and (self.scope.engine.settings.shadow or self._marker.shadow)

    def wait(self) -> None:
        try:
            if len(self.pendings) != 1 or self.pendings[0].advance():
                run_in_order(
                    ((self, each) for each in self.pendings), lambda *_: self.scope.on_progress(self)
                )
        except BaseException:
            self.interrupted = True
            raise

    async def wait_async(self) -> None:
        import asyncio

        try:
            asyncio.get_running_loop()
        except RuntimeError:
            # Another library, such as Trio, runs this coroutine.
            return self.wait()
        for pending in self.pendings:
            while future := pending.advance():
                # Other cases may share the future, so a cancelled task must not cancel it.
                waiter = asyncio.wrap_future(future)
                waiter.add_done_callback(lambda done: done.cancelled() or done.exception())
                await asyncio.wait([waiter])

    def finish(self) -> list[Verdict]:
        """Waits, and then returns the verdicts to the caller or raises."""
        self.wait()
        self.raised = self.raised or self._exception()
        self.finished = True
        self.scope.on_finish(self)
        if self.raised is not None:
            raise self.raised
        return self.verdicts()

    def finish_without_caller(self) -> None:
        """Waits for a call that was deferred or never awaited, and sets `raised` instead of raising."""
        self.wait()
        exception = self._exception()
        if exception is not None and not self.finished:
            # pytest cannot report an exception that has no traceback.
            here = sys._getframe()
            site = self.site or TracebackType(None, here, here.f_lasti, here.f_lineno)
            self.raised = exception.with_traceback(site)

    def verdicts(self) -> list[Verdict]:
        """A case with no verdict, as in shadow, gets one with no checks, which needs review."""
        battery = self.jobs[0].battery.name if self.jobs else ""
        return [
            Verdict(case, {}, battery) if pending.verdict is None else pending.verdict
            for case, pending in zip(self._cases, self.pendings, strict=True)
        ]

    def entries(
        self,
        test: str = "",
        *,
        attempt: int = 0,
        xfail: bool = False,
        caught: bool = False,
        cut_short: bool = False,
    ) -> list[Entry]:
        """The call's cases as a run stores them. `caught` and `cut_short` apply to failed verdicts only."""
        entries = []
        for case, pending in zip(self._cases, self.pendings, strict=True):
            if not (pending.done or self.asserted):
                continue
            entry = pending.entry(case)
            entry.test = test
            entry.attempt = attempt
            entry.asserted = self.asserted
            entry.shadow = self.shadow
            entry.must_pass = self._marker.must_pass
            entry.xfail = xfail
            if entry.status == "fail":
                entry.caught = caught
                entry.cut_short = cut_short
            entries.append(entry)
        return entries

    def _start(self, cases: Cases | JudgedAhead) -> None:
        scope = self.scope
        default_id = scope.next_id()
        try:
            self._marker = scope.marker()
            if isinstance(cases, JudgedAhead):
                self._cases = [cases.case]
                self.pendings = [cases.pending]
                return
            self.jobs = self._make_jobs(list(cases()), default_id)
        except UsageError as error:
            self.argument_error = error.with_traceback(None)
            self._cases = [Case({}, "", default_id)]
            self.pendings = [settled(error)]
            return
        self._cases = [job.case for job in self.jobs]
        self.pendings = [scope.engine.pending(job, scope.previous_results(job.case)) for job in self.jobs]

    def _make_jobs(self, cases: list[tuple[Any, Mapping[str, Any]]], default_id: str) -> list[Job]:
        if self.asserted and not cases:
            raise UsageError("There are no cases, so the assertion could never fail.")
        is_single = len(cases) == 1
        jobs = []
        for number, (output, given) in enumerate(cases, 1):
            case_id = default_id if is_single else f"{default_id}.{number}"
            try:
                job = make_job(output, given, case_id, asserted=self.asserted, marker=self._marker)
            except UsageError as error:
                if is_single:
                    raise
                raise UsageError(f"Case {number}: {error}") from None
            jobs.append(job.with_default_judge(self.scope.judge))
        return jobs

    def _exception(self) -> Exception | None:
        """What the call raises, once it has waited."""
        if self.shadow:
            return None
        for pending in self.pendings:
            if pending.error is not None:
                return pending.error
        if not self.asserted:
            return None
        tolerated = ("pass", "review") if self.scope.shows_review else ("pass",)
        failed = [verdict for verdict in self.verdicts() if verdict.status not in tolerated]
        if not failed:
            return None
        advice = self.judged_ahead.advice if self.judged_ahead else ""
        return AssertionError("\n".join(filter(None, [failure_message(failed, len(self.pendings)), advice])))


def settled(result: Verdict | JevError) -> Pending:
    """A pending verdict that is done already."""

    def steps() -> Steps[Verdict]:
        yield from ()
        if isinstance(result, JevError):
            raise result
        return result

    pending = Pending(steps())
    pending.advance()
    return pending
