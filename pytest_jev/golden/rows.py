"""Takes a row to its verdict. `golden_tests`, `judge` and `calibrate` all go through here.

source of rows  ->  plan_row  ->  the row's producer  ->  Job  ->  Engine.steps  ->  Entry
"""

from concurrent.futures import Future
from typing import Any

from pytest_jev.casefiles.rows import CaseRow
from pytest_jev.core.answers import Usage
from pytest_jev.core.case import Case
from pytest_jev.core.errors import MissingFieldError, UsageError
from pytest_jev.core.run import Entry
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import NO_MARKER, Marker, check_arguments
from pytest_jev.engine.engine import Engine, PreviousResults
from pytest_jev.engine.pending import Pending, Steps
from pytest_jev.golden import producers
from pytest_jev.golden.app import App
from pytest_jev.golden.own_check import OwnCheck
from pytest_jev.golden.producers import PlannedRow, Produced
from pytest_jev.golden.replied import plan_or_replied

__tracebackhide__ = True


def plan_row(
    row: CaseRow,
    app: App | None,
    *,
    asserted: bool = False,
    marker: Marker = NO_MARKER,
    check: OwnCheck | None = None,
) -> PlannedRow:
    """Raises UsageError for a bad row, with its origin, before the app is called."""
    try:
        if check is not None:
            check.check_ahead(row)
        is_conversation = bool(row.turns or row.simulation)
        make_plan = plan_or_replied if is_conversation or check is not None else check_arguments
        plan = make_plan(row.arguments, "", asserted=asserted, marker=marker)
        if row.problem is not None:
            return producers.unreadable(row, plan)
        if app is None:
            return producers.own_output(row, plan)
        if is_conversation:
            from pytest_jev.golden.conversation_rows import conversation_row

            return conversation_row(row, plan, app, marker, has_check=check is not None)
        return producers.one_call(row, plan, app)
    except MissingFieldError as error:
        raise UsageError(
            f"{row.origin}: Check {error.check!r} names `{error.field}`, which it lacks. Add that column."
        ) from None
    except UsageError as error:
        raise UsageError(f"{row.origin}: {error}") from None


class RowRun:
    """One try of a row. If `judge` is given, nothing is asked until it holds a judge object or None."""

    def __init__(
        self,
        planned: PlannedRow,
        engine: Engine,
        previous: PreviousResults | None = None,
        judge: Future[Any] | None = None,
    ) -> None:
        self.planned = planned
        self.judge = judge
        self.produced: Produced | None = None
        """It is None until the app has answered."""
        self.has_own_judge = False
        self.pending = Pending(self._steps(engine, previous))

    @property
    def case(self) -> Case:
        return self.planned.case if self.produced is None else self.produced.job.case

    def entry(self) -> Entry:
        entry = self.pending.entry(self.case)
        entry.asserted = self.planned.decides
        entry.must_pass = self.planned.row.must_pass
        return entry

    def _steps(self, engine: Engine, previous: PreviousResults | None) -> Steps[Verdict]:
        planned = self.planned
        if planned.app is None:
            produced = yield from planned.produce(engine, planned.case)
        else:
            if planned.asks_judge and self._asks_built_in_judge():
                # A missing key or recording then shows before the app is paid for.
                engine.judges.built_in(planned.plan.model)
            with planned.app.serving_a_row():
                produced = yield from planned.produce(engine, planned.case)
        self.produced = produced
        job = produced.job
        if self.judge is not None and job.judge is None and job.model is None:
            yield self.judge
            job = job.with_default_judge(self.judge.result)
        self.has_own_judge = job.judge is not None
        verdict = yield from engine.steps(job, previous)
        for user in produced.simulated_users:
            yield from user.require_kept_role()
        # What the writer spent is stored with the first turn.
        first = verdict.outputs[0]
        for name, usage in produced.writer_usage.items():
            first.usage = {**first.usage, name: first.usage.get(name, Usage()).plus(usage)}
        return verdict

    def _asks_built_in_judge(self) -> bool:
        has_no_fixture = self.judge is None or (self.judge.done() and self.judge.result() is None)
        return self.planned.plan.judge is None and has_no_fixture
