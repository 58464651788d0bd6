"""How a row gets its output: it holds one, or the app is called. `conversation_rows.py` has a third way.

Each function here checks a row, and returns it with a producer: a generator of steps that ends with its job.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from pytest_jev.casefiles.rows import CaseRow
from pytest_jev.core.answers import Usage
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import Case
from pytest_jev.core.checks import CodeCheck
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import name_without_secrets
from pytest_jev.engine.arguments import Job, Plan, require_min_pass
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Steps, gather
from pytest_jev.golden.app import App, AppError, Output
from pytest_jev.golden.measures import measured, with_mean
from pytest_jev.golden.parameters import MEMORY, new_conversation_id
from pytest_jev.readers.result import Result, own_data, read_result

if TYPE_CHECKING:
    from pytest_jev.golden.simulated_user import SimulatedUser

__tracebackhide__ = True

MAX_SAMPLES = 1000
_T = TypeVar("_T")


class Reply(NamedTuple):
    """One output of a row, with the app's own `data` in it and the row's `columns` for it."""

    data: Any
    result: Result
    columns: Mapping[str, Any]
    place: str = ""
    """Which of the row's outputs it is, as in "turn 2", if there are several."""


class Produced(NamedTuple):
    job: Job
    replies: Callable[[], Sequence[Reply]]
    writer_usage: Mapping[str, Usage] = MappingProxyType({})
    simulated_users: "Sequence[SimulatedUser]" = ()


class PlannedRow(NamedTuple):
    """A row that was checked, and is ready to run."""

    row: CaseRow
    plan: Plan
    case: Case
    """If an app is to write the output, this has a blank one."""
    decides: bool
    """Whether the row could fail, as opposed to being only reported on."""
    asks_judge: bool
    app: App | None
    produce: Callable[[Engine, Case], Steps[Produced]]
    """It is given `case`, which has the row's id."""

    def with_default_id(self, name: str) -> "PlannedRow":
        """This row under that name, unless it has an id of its own."""
        if self.case.id:
            return self
        return self._replace(case=replace(self.case, id=name_without_secrets(name, self.plan.secrets)))


def own_output(row: CaseRow, plan: Plan) -> PlannedRow:
    if row.samples is not None:
        raise UsageError("samples says how often to call the app, and there is no app.")
    job = plan.bind(row.output)
    if row.latency is not None:
        job = job._replace(case=replace(job.case, latency=row.latency))

    def replies() -> list[Reply]:
        outputs = row.output if job.parts else [row.output]
        return _numbered(
            [Reply(own_data(each), read_result(each), row.parameters) for each in outputs], "sample"
        )

    def produce(_: Engine, case: Case) -> Steps[Produced]:
        yield from ()
        if job.parts and not plan.id:
            # The ids of samples are made from that of their case.
            return Produced(plan._replace(id=case.id).bind(row.output), replies)
        return Produced(job._replace(case=case), replies)

    return PlannedRow(row, plan, job.case, job.battery.decides, asks_judge(job.battery), None, produce)


def unreadable(row: CaseRow, plan: Plan) -> PlannedRow:
    def produce(_engine: Engine, _case: Case) -> Steps[Produced]:
        yield from ()
        raise UsageError(f"The trace cannot be judged. {row.problem}")

    return PlannedRow(row, plan, plan.unanswered_case(), plan.battery.decides, False, None, produce)


def one_call(row: CaseRow, plan: Plan, app: App) -> PlannedRow:
    if "input" not in plan.fields:
        raise UsageError("It has no input for the app. If it is a note or a total, delete it.")
    plan = plan._replace(min_pass=min_pass_of(row))
    keywords = _keywords_for_one_turn(app, row.parameters)
    decides = plan.check_ahead()

    def produce(engine: Engine, case: Case) -> Steps[Produced]:
        def call() -> Steps[Output]:
            return app.call(plan.fields["input"], keywords(), row.name, engine.settings.app_timeout)

        bind = plan._replace(id=case.id).bind
        if row.samples is None:
            outputs = [(yield from call())]
            job = measured(bind(outputs[0].result), outputs[0])
        else:
            outputs = yield from gather_samples(call() for _ in range(row.samples))
            job = bind([output.result for output in outputs])
            job = with_mean(job._replace(parts=tuple(map(measured, job.parts, outputs))))
        if decides and not job.battery.decides:
            raise UsageError(
                f"No check of battery {job.battery.name!r} that decides applies to the app's result."
            )
        replies = [Reply(output.data, output.result, row.parameters) for output in outputs]
        return Produced(job, lambda: _numbered(replies, "sample"))

    return PlannedRow(row, plan, plan.unanswered_case(), decides, asks_judge(plan.battery), app, produce)


def gather_samples(samples: Iterable[Steps[_T]]) -> Steps[list[_T]]:
    """Like `gather`, but the app's error tells whether another sample had a reply."""
    has_reply = False

    def noting_reply(sample: Steps[_T]) -> Steps[_T]:
        nonlocal has_reply
        result = yield from sample
        has_reply = True
        return result

    try:
        return (yield from gather(map(noting_reply, samples)))
    except AppError as error:
        error.hides_replies |= has_reply
        raise


def _keywords_for_one_turn(app: App, columns: Mapping[str, Any]) -> Callable[[], dict[str, Any]]:
    """Gives the app's arguments for a row with one `input`, which may share a file with conversations."""
    needed = [name for name in MEMORY if name in app.parameters.required and name not in columns]
    keywords = app.parameters.keywords({**columns, **dict.fromkeys(needed)})

    def with_empty_memory() -> dict[str, Any]:
        memory = {"history": [], "conversation_id": new_conversation_id()}
        return keywords | {name: memory[name] for name in needed}

    return with_empty_memory if needed else lambda: keywords


def _numbered(replies: list[Reply], kind: str) -> list[Reply]:
    if len(replies) == 1:
        return replies
    return [reply._replace(place=f"{kind} {number}") for number, reply in enumerate(replies, 1)]


def asks_judge(battery: Battery) -> bool:
    return not all(isinstance(check, CodeCheck) for check in battery.checks.values())


def min_pass_of(row: CaseRow) -> int | None:
    """How many samples must pass, or None if there is only one output."""
    min_pass: int | None = row.arguments.get("min_pass")
    if row.samples is None:
        if min_pass is not None:
            raise UsageError("min_pass needs samples, which says how often to call the app.")
        return None
    if type(row.samples) is not int or not 1 <= row.samples <= MAX_SAMPLES:
        raise UsageError(f"samples must be a whole number from 1 to {MAX_SAMPLES:,}, not {row.samples!r}.")
    if row.arguments.get("labels") or any(turn.arguments.get("labels") for turn in row.turns):
        raise UsageError("labels describe one output, so they cannot go with samples.")
    min_pass = row.samples if min_pass is None else min_pass
    require_min_pass(min_pass, row.samples)
    return min_pass
