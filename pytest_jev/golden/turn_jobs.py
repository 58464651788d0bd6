"""Makes a conversation a job: a part for each turn, and one for the checks on all of it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pytest_jev.batteries.answer import EarlierTurns
from pytest_jev.batteries.apps import CONVERSATION
from pytest_jev.casefiles.turns import Turn
from pytest_jev.core.case import Case
from pytest_jev.core.errors import UsageError
from pytest_jev.engine.arguments import Job, Marker, Plan, on_top_of
from pytest_jev.golden.conversation import Conversation, Exchange
from pytest_jev.golden.measures import measured, with_sum
from pytest_jev.golden.replied import plan_or_replied
from pytest_jev.readers.case import make_case
from pytest_jev.readers.shapes import tool_results
from pytest_jev.redact import judge_keys

_ON_THE_WHOLE = ("holds", "contains", "matches", "calls")
"""Any turn may meet these. All other arguments of a row, such as `lacks`, apply to each turn."""
_ON_BOTH = ("state", "tags", "pass_at", "fail_at", "model", "judge")
_ON_ONE_TURN = ("input", "reference", "fields", "labels")


class TurnJobs:
    """Shares out a row's `arguments` between its `turns` and the whole conversation."""

    def __init__(self, arguments: Mapping[str, Any], turns: Sequence[Turn], marker: Marker) -> None:
        for name in _ON_ONE_TURN:
            if arguments.get(name) is not None:
                where = "user" if name == "input" else name
                raise UsageError(
                    f"{name} is about one reply, and this is a conversation. Give a turn its {where}."
                )
        self._turns = turns
        self._marker = marker._replace(battery=None)
        self._for_whole = {name: arguments[name] for name in _ON_THE_WHOLE if arguments.get(name)}
        left_out = (*_ON_THE_WHOLE, "id", "group", "min_pass")
        self._for_each = {name: value for name, value in arguments.items() if name not in left_out}
        battery = self._for_each.pop("battery", None) or marker.battery
        if battery is not None:
            is_about_whole = battery.name == CONVERSATION.name
            (self._for_whole if is_about_whole else self._for_each)["battery"] = battery
        if self._for_whole:
            self._for_whole |= {name: arguments[name] for name in _ON_BOTH if name in arguments}

    def check_ahead(self, *, is_simulated: bool) -> list[Plan]:
        """Raises UsageError for what is wrong whatever the app says. Returns a plan for each part."""
        plans = []
        names = set()
        for number in range(1, len(self._turns) + is_simulated + 1):
            with _in_turn(number):
                name, arguments = self._arguments_of(number, [{"role": "user", "content": "Hello"}])
                if name in names:
                    raise UsageError("An earlier turn has the same id. Give each its own.")
                names.add(name)
                plans.append(self._plan(arguments, "", ""))
                plans[-1].check_ahead()
                plans[-1].unanswered_case()
        if self._for_whole:
            plans.append(self._plan(self._for_whole, "", ""))
            plans[-1].check_ahead()
        return plans

    def job(self, conversation: Conversation, case: Case) -> Job:
        """`case` has the conversation's id, tags and group."""
        group = case.group or case.id
        parts = []
        retrieved: list[Any] = []
        turns = zip(conversation.exchanges, conversation.results(), strict=True)
        for number, (exchange, result) in enumerate(turns, 1):
            with _in_turn(number):
                name, arguments = self._arguments_of(number, exchange.before)
                arguments |= _context(arguments.get("context"), retrieved, exchange)
                plan = self._plan(arguments, f"{case.id}/{name}", group)
                job = measured(plan.bind(replace(result, context=None)), exchange.output)
            parts.append(job._replace(case=replace(job.case, turn=number)))
        whole = conversation.whole()
        if self._for_whole:
            parts.append(self._plan(self._for_whole, f"{case.id}/whole", group).bind(whole))
        parts = [part._replace(case=replace(part.case, sample=case.sample)) for part in parts]
        state = make_case(whole, {}, judge_keys(os.environ), id=case.id).state
        job = Job.of_parts(replace(case, state=state), parts, "turns")
        return with_sum(job, [exchange.output for exchange in conversation.exchanges])

    def _arguments_of(self, number: int, before: Sequence[Any]) -> tuple[str, dict[str, Any]]:
        """The last part of a turn's id, and the turn's arguments."""
        own = self._turns[number - 1].arguments if number <= len(self._turns) else {}
        arguments = {**on_top_of(self._for_each, own), "input": EarlierTurns(before)}
        return f"turn-{arguments.pop('id', number)}", arguments

    def _plan(self, arguments: Mapping[str, Any], case_id: str, group: str) -> Plan:
        return plan_or_replied(arguments, case_id, asserted=False, marker=self._marker)._replace(group=group)


@contextmanager
def _in_turn(number: int) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise UsageError(f"Turn {number}: {error}") from None


def _context(given: Any, retrieved: list[Any], exchange: Exchange) -> dict[str, Any]:
    """A turn may rest on tools' results, and on all passages so far, which are collected in `retrieved`.

    As in any row, passages that the app retrieves replace the `given` context.
    """
    result = exchange.output.result
    found = _as_list(result.context)
    from_tools = tool_results([*exchange.before, *result.turns])
    passages = [each for each in found if each not in from_tools]
    earlier = [each for each in retrieved if each not in passages]
    retrieved[:] = [*earlier, *passages]
    has_retriever = bool(retrieved) or result.context == []
    context = [*(() if has_retriever else _as_list(given)), *earlier, *found]
    return {"context": context} if context or result.context is not None else {}


def _as_list(context: Any) -> list[Any]:
    if context is None:
        return []
    return list(context) if isinstance(context, list | tuple) else [context]
