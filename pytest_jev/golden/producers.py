"""The ways in which a row gets its output: it holds one, the app is called, or the app holds a conversation.

Each function here checks a row, and returns it with a producer: a generator of steps that ends with its job.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from pytest_jev.casefiles.cases import CaseRow
from pytest_jev.core.answers import Usage
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import Case
from pytest_jev.core.checks import CodeCheck
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import name_without_secrets
from pytest_jev.engine.arguments import Job, Marker, Plan, require_min_pass
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Steps, gather
from pytest_jev.golden.app import App, Output
from pytest_jev.golden.conversation import Conversation, conversation_keywords, keywords_for_one_turn
from pytest_jev.golden.measures import measured, with_mean
from pytest_jev.golden.replied import ONLY_REPLIED
from pytest_jev.golden.simulated_user import SimulatedUser
from pytest_jev.golden.turn_jobs import TurnJobs
from pytest_jev.readers.case import make_case
from pytest_jev.readers.result import Result, read_result

__tracebackhide__ = True

MAX_SAMPLES = 1000

DefaultId = Callable[[Case], str]
"""Names a row that has no id, given its case."""


class Reply(NamedTuple):
    """One output of a row: as the app `returned` it, as it was read, and the row's `columns` for it."""

    returned: Any
    result: Result
    columns: Mapping[str, Any]
    place: str = ""
    """Which of the row's outputs it is, as in "turn 2", if there are several."""


class Produced(NamedTuple):
    job: Job
    replies: Callable[[], Sequence[Reply]]
    writer_usage: Mapping[str, Usage] = MappingProxyType({})
    simulated_users: Sequence[SimulatedUser] = ()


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
    produce: Callable[[Engine], Steps[Produced]]


def own_output(row: CaseRow, plan: Plan, default_id: DefaultId) -> PlannedRow:
    if row.samples is not None:
        raise UsageError("samples says how often to call the app, and there is no app.")
    job = plan.bind(row.output)
    if not plan.id:
        plan, case = _named(plan, job.case, default_id)
        # The ids of samples are made from that of their case.
        job = plan.bind(row.output) if job.parts else job._replace(case=case)
    if row.latency is not None:
        job = job._replace(case=replace(job.case, latency=row.latency))

    def replies() -> list[Reply]:
        outputs = row.output if job.parts else [row.output]
        return _numbered([Reply(each, read_result(each), row.parameters) for each in outputs], "sample")

    def produce(_: Engine) -> Steps[Produced]:
        yield from ()
        return Produced(job, replies)

    return PlannedRow(row, plan, job.case, job.battery.decides, _asks_judge(job.battery), None, produce)


def unreadable(row: CaseRow, plan: Plan) -> PlannedRow:
    def produce(_: Engine) -> Steps[Produced]:
        yield from ()
        raise UsageError(f"The trace cannot be judged. {row.problem}")

    return PlannedRow(row, plan, plan.unanswered_case(), plan.battery.decides, False, None, produce)


def one_call(row: CaseRow, plan: Plan, default_id: DefaultId, app: App) -> PlannedRow:
    if "input" not in plan.fields:
        raise UsageError("It has no input for the app. If it is a note or a total, delete it.")
    plan = plan._replace(min_pass=_min_pass(row))
    keywords = keywords_for_one_turn(app, row.parameters)
    decides = plan.check_ahead()
    plan, case = _named(plan, plan.unanswered_case(), default_id)

    def produce(engine: Engine) -> Steps[Produced]:
        def call() -> Steps[Output]:
            return app.call(plan.fields["input"], keywords(), row.name, engine.settings.app_timeout)

        if row.samples is None:
            outputs = [(yield from call())]
            job = measured(plan.bind(outputs[0].result), outputs[0])
        else:
            outputs = yield from gather(call() for _ in range(row.samples))
            job = plan.bind([output.result for output in outputs])
            job = with_mean(job._replace(parts=tuple(map(measured, job.parts, outputs))))
        if decides and not job.battery.decides:
            raise UsageError(
                f"No check of battery {job.battery.name!r} that decides applies to the app's result."
            )
        replies = [Reply(output.returned, output.result, row.parameters) for output in outputs]
        return Produced(job, lambda: _numbered(replies, "sample"))

    return PlannedRow(row, plan, case, decides, _asks_judge(plan.battery), app, produce)


def conversation(
    row: CaseRow, plan: Plan, default_id: DefaultId, app: App, marker: Marker, *, has_check: bool
) -> PlannedRow:
    """The row's `turns` come first. The writer then plays the user, if the row has `simulate`."""
    min_pass = _min_pass(row)
    keywords = conversation_keywords(app, row.parameters)
    jobs = TurnJobs(row.arguments, row.turns, marker)
    plans = jobs.check_ahead(is_simulated=row.simulation is not None)
    decides = any(each.check_ahead() for each in plans)
    only_replied = all(each.battery.checks == ONLY_REPLIED.checks for each in plans) and not has_check
    if only_replied or (plan.asserted and not decides):
        raise UsageError("No check of this conversation decides, so it could never fail.")
    script = [turn.user for turn in row.turns] + ([row.simulation.user] if row.simulation else [])
    case = make_case("", {"input": script}, plan.secrets, id=plan.id, tags=plan.tags, group=plan.group)
    plan, case = _named(plan, case, default_id)

    def hold(engine: Engine, user: SimulatedUser | None) -> Steps[Conversation]:
        held = Conversation(app, keywords, row.name, engine.settings.app_timeout)
        for turn in row.turns:
            yield from held.say(turn.user)
        if user is not None:
            yield from user.talk(held)
        return held

    def produce(engine: Engine) -> Steps[Produced]:
        usage: dict[str, Usage] = {}
        numbers = range(1, (row.samples or 1) + 1)
        users = []
        if row.simulation is not None:
            users = [SimulatedUser(engine.judges.writer(), row.simulation, usage, each) for each in numbers]
        samples = yield from gather(hold(engine, users[each - 1] if users else None) for each in numbers)
        if min_pass is None:
            job = jobs.job(samples[0], case)
        else:
            parts = [
                jobs.job(held, replace(case, id=f"{case.id}/{number}", group=case.group or case.id))
                for number, held in enumerate(samples, 1)
            ]
            job = with_mean(
                Job.of_parts(replace(case, state=parts[0].case.state), parts, "samples", min_pass)
            )
        return Produced(
            job, lambda: [reply for held in samples for reply in _turns_of(held, row)], usage, users
        )

    return PlannedRow(
        row, plan, case, decides, any(_asks_judge(each.battery) for each in plans), app, produce
    )


def _turns_of(held: Conversation, row: CaseRow) -> list[Reply]:
    replies = []
    for place, exchange in enumerate(held.exchanges):
        own = row.turns[place].arguments if place < len(row.turns) else {}
        columns = {**row.parameters, **own, "input": exchange.user}
        replies.append(Reply(exchange.output.returned, exchange.output.result, columns, f"turn {place + 1}"))
    return replies


def _numbered(replies: list[Reply], kind: str) -> list[Reply]:
    if len(replies) == 1:
        return replies
    return [reply._replace(place=f"{kind} {number}") for number, reply in enumerate(replies, 1)]


def _named(plan: Plan, case: Case, default_id: DefaultId) -> tuple[Plan, Case]:
    if plan.id:
        return plan, case
    name = name_without_secrets(default_id(case), plan.secrets)
    return plan._replace(id=name), replace(case, id=name)


def _asks_judge(battery: Battery) -> bool:
    return not all(isinstance(check, CodeCheck) for check in battery.checks.values())


def _min_pass(row: CaseRow) -> int | None:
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
