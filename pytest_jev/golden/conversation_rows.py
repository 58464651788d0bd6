"""The producer for a row with `turns` or `simulate`."""

from dataclasses import replace

from pytest_jev.casefiles.rows import CaseRow
from pytest_jev.core.answers import Usage
from pytest_jev.core.case import Case
from pytest_jev.core.errors import UsageError
from pytest_jev.engine.arguments import Job, Marker, Plan
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Steps
from pytest_jev.golden.app import App
from pytest_jev.golden.conversation import Conversation, conversation_keywords
from pytest_jev.golden.measures import with_mean
from pytest_jev.golden.producers import PlannedRow, Produced, Reply, asks_judge, gather_samples, min_pass_of
from pytest_jev.golden.replied import ONLY_REPLIED
from pytest_jev.golden.simulated_user import SimulatedUser
from pytest_jev.golden.turn_jobs import TurnJobs
from pytest_jev.readers.case import make_case

__tracebackhide__ = True


def conversation_row(row: CaseRow, plan: Plan, app: App, marker: Marker, *, has_check: bool) -> PlannedRow:
    """The row's `turns` come first. The writer then plays the user, if the row has `simulate`."""
    min_pass = min_pass_of(row)
    keywords = conversation_keywords(app, row.parameters)
    jobs = TurnJobs(row.arguments, row.turns, marker)
    plans = jobs.check_ahead(is_simulated=row.simulation is not None)
    decides = any(each.check_ahead() for each in plans)
    only_replied = all(each.battery.checks == ONLY_REPLIED.checks for each in plans) and not has_check
    if only_replied or (plan.asserted and not decides):
        raise UsageError("No check of this conversation decides, so it could never fail.")
    script = [turn.user for turn in row.turns] + ([row.simulation.user] if row.simulation else [])
    case = make_case("", {"input": script}, plan.secrets, id=plan.id, tags=plan.tags, group=plan.group)

    def hold(engine: Engine, user: SimulatedUser | None) -> Steps[Conversation]:
        held = Conversation(app, keywords, row.name, engine.settings.app_timeout)
        for turn in row.turns:
            yield from held.say(turn.user)
        if user is not None:
            yield from user.talk(held)
        return held

    def produce(engine: Engine, case: Case) -> Steps[Produced]:
        usage: dict[str, Usage] = {}
        numbers = range(1, (row.samples or 1) + 1)
        users = []
        if row.simulation is not None:
            users = [SimulatedUser(engine.judges.writer(), row.simulation, usage, each) for each in numbers]
        samples = yield from gather_samples(
            hold(engine, users[each - 1] if users else None) for each in numbers
        )
        if min_pass is None:
            job = jobs.job(samples[0], case)
        else:
            group = case.group or case.id
            parts = [
                jobs.job(held, replace(case, id=f"{case.id}/{number}", group=group, sample=number))
                for number, held in enumerate(samples, 1)
            ]
            job = with_mean(
                Job.of_parts(replace(case, state=parts[0].case.state), parts, "samples", min_pass)
            )
        return Produced(
            job, lambda: [reply for held in samples for reply in _turns_of(held, row)], usage, users
        )

    return PlannedRow(row, plan, case, decides, any(asks_judge(each.battery) for each in plans), app, produce)


def _turns_of(held: Conversation, row: CaseRow) -> list[Reply]:
    replies = []
    for place, exchange in enumerate(held.exchanges):
        own = row.turns[place].arguments if place < len(row.turns) else {}
        columns = {**row.parameters, **own, "input": exchange.user}
        replies.append(Reply(exchange.output.data, exchange.output.result, columns, f"turn {place + 1}"))
    return replies
