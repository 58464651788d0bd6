"""Asks a Choice in parts if it has more options than the judge takes in one question.

A first round finds the leading options, the finalists. A second round asks every other option again beside
those finalists, so none is ever dropped: one that was overlooked at first still meets the winner. As the
finalists are in every part of that round, each option's odds against them put all options on one scale.
"""

from collections.abc import Generator
from concurrent.futures import Future
from math import ceil
from typing import Any, TypeVar

from pytest_jev.core.answers import Answer, Question, Usage
from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.protocol import Dispatcher, ErrorData, Reply, RequestError, settle

# Every host takes this many options, so a refusal of such a Choice has another cause.
_ALWAYS_FITS = 4
_MOST_FINALISTS = 55
_FINALISTS_OF_A_PART = 5
# Probabilities come rounded to 0.01, so a zero may be this much.
_UNSEEN = 0.005

_Result = TypeVar("_Result")
_Steps = Generator[Future[Reply], None, _Result]
"""Work that yields each future that it waits for, and so needs no thread of its own."""


class ChoiceSplitter:
    """A Dispatcher that puts no more than `max_options` in one question, and fewer if the judge refuses."""

    def __init__(self, dispatcher: Dispatcher, max_options: int) -> None:
        self._dispatcher = dispatcher
        self._max_options = max(max_options, 2)

    def submit(
        self, state: dict[str, Any], questions: dict[str, Question], probe: bool = False
    ) -> Future[Reply]:
        widest = max(map(_width, questions.values()))
        if widest <= min(self._max_options, _ALWAYS_FITS):
            return self._dispatcher.submit(state, questions, probe)
        request = _Request(self._dispatcher, state, questions)
        request.advance(self._ask_within_limit(request, widest, probe))
        return request.future

    def _ask_within_limit(self, request: "_Request", widest: int, probe: bool) -> _Steps[Reply]:
        limit = min(self._max_options, widest)
        counts_options = False
        while True:
            try:
                reply = yield from (
                    request.ask_whole(probe) if limit == widest else request.ask_in_parts(limit)
                )
            except RequestError as error:
                if error.exceeded is None or limit <= _ALWAYS_FITS:
                    raise
                request.cancel_parts()
                counts_options = error.exceeded == "options"
                limit = ceil(limit / 2)
            else:
                # A limit on the number of options holds for later cases too, unlike one on their length.
                if counts_options:
                    self._max_options = min(self._max_options, limit)
                return reply


class _Request:
    """One case's questions, and the parts that have been sent for them."""

    def __init__(self, dispatcher: Dispatcher, state: dict[str, Any], questions: dict[str, Question]) -> None:
        self._dispatcher = dispatcher
        self._state = state
        self._questions = questions
        self._parts: list[Future[Reply]] = []
        self.future: Future[Reply] = Future()
        self.future.add_done_callback(lambda _: self.cancel_parts())

    def advance(self, steps: _Steps[Reply]) -> None:
        """Runs `steps` until they must wait. The thread that settles that part then carries on."""
        try:
            while not self.future.done():
                part = next(steps)
                if not part.done():
                    part.add_done_callback(lambda _: self.advance(steps))
                    return
        except StopIteration as end:
            settle(self.future, end.value)
        except Exception as error:
            settle(self.future, ErrorData(str(error)))

    def cancel_parts(self) -> None:
        for part in list(self._parts):
            part.cancel()

    def ask_whole(self, probe: bool) -> _Steps[Reply]:
        part = self._submit(self._questions, probe)
        yield part
        return part.result()

    def ask_in_parts(self, limit: int) -> _Steps[Reply]:
        narrow = {name: question for name, question in self._questions.items() if _width(question) <= limit}
        rest = self._submit(narrow) if narrow else None
        answers = {}
        for name in self._questions:
            if name not in narrow:
                answers[name] = yield from self._choose(name, limit)
        if rest is not None:
            yield rest
            answers.update(rest.result().answers)
        # The parts of a refused first try were paid for as well.
        replies = [part.result() for part in self._parts if not part.cancelled() and not part.exception()]
        if len({reply.version for reply in replies}) > 1:
            raise JudgeError("The judge changed its version between the parts of one Choice. Run again.")
        usage = Usage.total(reply.usage for reply in replies)
        return Reply(replies[0].version, {name: answers[name] for name in self._questions}, usage)

    def _submit(self, questions: dict[str, Question], probe: bool = False) -> Future[Reply]:
        part = self._dispatcher.submit(self._state, questions, probe)
        self._parts.append(part)
        return part

    def _choose(self, name: str, limit: int) -> _Steps[Answer]:
        options = list(self._questions[name]["criteria"])
        first_round = yield from self._ask_round(name, _split(options, limit))
        abstention = _abstention(first_round)
        if abstention is not None:
            return abstention
        finalists = _finalists(first_round, min(_MOST_FINALISTS, ceil(limit / 4)))
        groups = _split([option for option in options if option not in finalists], limit - len(finalists))
        # Each part keeps the user's order, since a judge leans towards the first option.
        place = {option: index for index, option in enumerate(options)}
        parts = [sorted(finalists + group, key=place.__getitem__) for group in groups]
        second_round = yield from self._ask_round(name, parts)
        return _abstention(second_round) or _combine(options, finalists, groups, second_round)

    def _ask_round(self, name: str, groups: list[list[str]]) -> _Steps[list[Answer]]:
        # A part cannot pass by itself, so it does not say which options are faults.
        question = {key: value for key, value in self._questions[name].items() if key != "faults"}
        parts = []
        for group in groups:
            criteria = {option: question["criteria"][option] for option in group}
            parts.append(self._submit({name: {**question, "criteria": criteria}}))
        answers = []
        for part in parts:
            yield part
            answers.append(part.result().answers[name])
        return answers


def _width(question: Question) -> int:
    return len(question["criteria"]) if question["type"] == "choice" else 0


def _split(options: list[str], most: int) -> list[list[str]]:
    """As few groups as possible, of about equal size."""
    count = ceil(len(options) / most)
    bounds = [len(options) * part // count for part in range(count + 1)]
    return [options[bounds[part] : bounds[part + 1]] for part in range(count)]


def _abstention(answers: list[Answer]) -> Answer | None:
    return next((answer for answer in answers if answer.reason is not None), None)


def _finalists(answers: list[Answer], most: int) -> list[str]:
    """The winners of all parts come first, then the runners-up, and so on."""
    ranked = []
    for answer in answers:
        best_first = sorted(answer.probabilities, key=answer.probabilities.__getitem__, reverse=True)
        for rank, option in enumerate(best_first[:_FINALISTS_OF_A_PART]):
            ranked.append((rank, -answer.probabilities[option], option))
    return [option for _, _, option in sorted(ranked)[:most]]


def _combine(
    options: list[str], finalists: list[str], groups: list[list[str]], answers: list[Answer]
) -> Answer:
    """One distribution over all options, from each option's odds against the finalists."""
    weights = dict.fromkeys(options, 0.0)
    shares = [max(sum(answer.probabilities[each] for each in finalists), _UNSEEN) for answer in answers]
    for finalist in finalists:
        weights[finalist] = sum(answer.probabilities[finalist] for answer in answers) / sum(shares)
    for group, answer, share in zip(groups, answers, shares, strict=True):
        for option in group:
            weights[option] = answer.probabilities[option] / share
    total = sum(weights.values())
    probabilities = {option: round(weight / total, 9) for option, weight in weights.items()}
    return Answer(probabilities, stated=any(answer.stated for answer in answers))
