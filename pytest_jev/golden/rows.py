"""Takes a row to its verdict. `golden_tests`, `judge` and `calibrate` all go through here.

    source of rows  ->  plan_row  ->  the row's producer  ->  Job  ->  Engine.steps  ->  Entry

A producer is a generator of steps that ends with the row's job. It calls the app, or finds the output in
the row.
"""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, NamedTuple

from pytest_jev.casefiles.cases import CaseRow
from pytest_jev.core.case import Case
from pytest_jev.core.errors import MissingFieldError, UsageError
from pytest_jev.core.run import Entry
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.arguments import NO_MARKER, Job, Marker, Plan, check_arguments, require_min_pass
from pytest_jev.engine.engine import Engine, PreviousResults
from pytest_jev.engine.pending import Pending, Steps, gather
from pytest_jev.golden.app import App
from pytest_jev.golden.measures import measured, with_mean

__tracebackhide__ = True

MAX_SAMPLES = 1000

Producer = Callable[[Engine], Steps[Job]]
DefaultId = Callable[[Case], str]
"""Names a row that has no id, given its case."""


class PlannedRow(NamedTuple):
    """A row that was checked, and is ready to run."""

    row: CaseRow
    plan: Plan
    case: Case
    """If an app is to write the output, this has a blank one."""
    decides: bool
    """Whether the row could fail, as opposed to being only reported on."""
    app: App | None
    produce: Producer


def plan_row(
    row: CaseRow,
    app: App | None,
    default_id: DefaultId,
    *,
    asserted: bool = False,
    marker: Marker = NO_MARKER,
) -> PlannedRow:
    """Raises UsageError for a bad row, with its origin, before the app is called."""
    try:
        plan = check_arguments(row.arguments, "", asserted=asserted, marker=marker)
        if app is None:
            return _with_own_output(row, plan, default_id)
        return _answered_by(app, row, plan, default_id)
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
        self.job: Job | None = None
        """It is None until the app has answered."""
        self.pending = Pending(self._steps(engine, previous))

    @property
    def case(self) -> Case:
        return self.planned.case if self.job is None else self.job.case

    def entry(self) -> Entry:
        entry = self.pending.entry(self.case)
        entry.asserted = self.planned.decides
        entry.must_pass = self.planned.row.must_pass
        return entry

    def _steps(self, engine: Engine, previous: PreviousResults | None) -> Steps[Verdict]:
        planned = self.planned
        if planned.app is None:
            job = yield from planned.produce(engine)
        else:
            if self._asks_built_in_judge():
                # A missing key or recording then shows before the app is paid for.
                engine.judges.built_in(planned.plan.model)
            with planned.app.serving_a_row():
                job = yield from planned.produce(engine)
        self.job = job
        if self.judge is not None and job.judge is None and job.model is None:
            yield self.judge
            self.job = job = job.with_default_judge(self.judge.result)
        return (yield from engine.steps(job, previous))

    def _asks_built_in_judge(self) -> bool:
        has_no_fixture = self.judge is None or (self.judge.done() and self.judge.result() is None)
        return self.planned.plan.judge is None and has_no_fixture


def _with_own_output(row: CaseRow, plan: Plan, default_id: DefaultId) -> PlannedRow:
    if row.samples is not None:
        raise UsageError("samples says how often to call the app, and there is no app.")
    job = plan.bind(row.output)
    if not plan.id:
        plan = plan._replace(id=default_id(job.case))
        # The ids of samples are made from that of their case.
        job = plan.bind(row.output) if job.parts else job._replace(case=replace(job.case, id=plan.id))

    def produce(_: Engine) -> Steps[Job]:
        yield from ()
        return job

    return PlannedRow(row, plan, job.case, job.battery.decides, None, produce)


def _answered_by(app: App, row: CaseRow, plan: Plan, default_id: DefaultId) -> PlannedRow:
    if "input" not in plan.fields:
        raise UsageError("It has no input for the app. If it is a note or a total, delete it.")
    plan = plan._replace(min_pass=_min_pass(row, plan))
    keywords = app.parameters.keywords(row.parameters)
    decides = plan.check_ahead()
    case = plan.unanswered_case()
    if not plan.id:
        plan = plan._replace(id=default_id(case))
        case = replace(case, id=plan.id)

    def produce(engine: Engine) -> Steps[Job]:
        arguments = (plan.fields["input"], keywords, row.name, engine.settings.app_timeout)
        if row.samples is None:
            output = yield from app.call(*arguments)
            job = measured(plan.bind(output.result), output)
        else:
            outputs = yield from gather(app.call(*arguments) for _ in range(row.samples))
            job = plan.bind([output.result for output in outputs])
            job = with_mean(job._replace(parts=tuple(map(measured, job.parts, outputs))))
        if decides and not job.battery.decides:
            raise UsageError(
                f"No check of battery {job.battery.name!r} that decides applies to the app's result."
            )
        return job

    return PlannedRow(row, plan, case, decides, app, produce)


def _min_pass(row: CaseRow, plan: Plan) -> int | None:
    """How many samples must pass, or None if the app is called only once."""
    if row.samples is None:
        if plan.min_pass is not None:
            raise UsageError("min_pass needs samples, which says how often to call the app.")
        return None
    if type(row.samples) is not int or not 1 <= row.samples <= MAX_SAMPLES:
        raise UsageError(f"samples must be a whole number from 1 to {MAX_SAMPLES:,}, not {row.samples!r}.")
    if plan.labels:
        raise UsageError("labels describe one output, so they cannot go with samples.")
    min_pass = row.samples if plan.min_pass is None else plan.min_pass
    require_min_pass(min_pass, row.samples)
    return min_pass
