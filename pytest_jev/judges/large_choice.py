"""A Choice with more options than one question may hold.

Heats find the leading options. Then every other option is asked again beside those leaders, so none is ever
dropped: one that was overlooked in its heat still meets the winner. As the leaders are in every final, each
option's odds against them put all the options on one scale.
"""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import reduce
from math import ceil
from typing import Any

from pytest_jev.core.answers import Answer, Question, Usage
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.protocol import Reply

MOST_OPTIONS = 255
_MOST_LEADERS, _LEADERS_OF_A_HEAT = 55, 5
# Probabilities come rounded to 0.01, so a zero may be this much.
_UNSEEN = 0.005

Submit = Callable[[dict[str, Any], dict[str, Question]], Future[Reply]]


def needs_stages(questions: Mapping[str, Question]) -> bool:
    return any(map(_too_wide, questions.values()))


def ask_in_stages(submit: Submit, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
    """Blocks until every stage is answered. The requests of one stage are open together."""
    narrow = {name: question for name, question in questions.items() if not _too_wide(question)}
    rest = submit(state, narrow) if narrow else None
    replies: list[Reply] = []

    def ask(name: str, groups: list[list[str]]) -> list[Answer]:
        question = questions[name]
        parts = [
            {**question, "criteria": {each: question["criteria"][each] for each in group}} for group in groups
        ]
        stage = [future.result() for future in [submit(state, {name: part}) for part in parts]]
        replies.extend(stage)
        return [reply.answers[name] for reply in stage]

    answers = {
        name: _choose(name, list(questions[name]["criteria"]), ask)
        for name in questions
        if name not in narrow
    }
    if rest:
        replies.append(rest.result())
        answers.update(replies[-1].answers)
    if len({reply.version for reply in replies}) > 1:
        raise JudgeError("The judge changed its version between the stages of one Choice. Run again.")
    usage = reduce(Usage.plus, (reply.usage for reply in replies))
    return Reply(replies[0].version, {name: answers[name] for name in questions}, usage)


def _too_wide(question: Question) -> bool:
    return question["type"] == "choice" and len(question["criteria"]) > MOST_OPTIONS


def _choose(name: str, options: list[str], ask: Callable[[str, list[list[str]]], list[Answer]]) -> Answer:
    heats = ask(name, _split(options, MOST_OPTIONS))
    if abstained := _abstention(heats):
        return abstained
    ranked = [
        (rank, -heat.probabilities[option], option)
        for heat in heats
        for rank, option in enumerate(sorted(heat.probabilities, key=lambda each: -heat.probabilities[each]))
        if rank < _LEADERS_OF_A_HEAT
    ]
    leaders = [option for *_, option in sorted(ranked)[:_MOST_LEADERS]]
    groups = _split([option for option in options if option not in leaders], MOST_OPTIONS - len(leaders))
    # In the user's order, since a judge leans towards the first option.
    place = {option: index for index, option in enumerate(options)}
    finals = ask(name, [sorted(leaders + group, key=place.__getitem__) for group in groups])
    if abstained := _abstention(finals):
        return abstained
    weights = dict.fromkeys(options, 0.0)
    shares = [max(sum(final.probabilities[each] for each in leaders), _UNSEEN) for final in finals]
    for leader in leaders:
        weights[leader] = sum(final.probabilities[leader] for final in finals) / sum(shares)
    for group, final, share in zip(groups, finals, shares, strict=True):
        weights.update((option, final.probabilities[option] / share) for option in group)
    total = sum(weights.values())
    return Answer({option: round(weight / total, 9) for option, weight in weights.items()})


def _abstention(answers: list[Answer]) -> Answer | None:
    return next((answer for answer in answers if answer.reason is not None), None)


def _split(options: list[str], most: int) -> list[list[str]]:
    count = ceil(len(options) / most)
    return [
        options[len(options) * part // count : len(options) * (part + 1) // count] for part in range(count)
    ]
