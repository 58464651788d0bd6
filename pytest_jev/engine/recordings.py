"""A judge behind its recordings: it is asked only what they do not hold."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from os import getpid
from typing import NamedTuple

from pytest_jev.core.answers import Answer, JudgeId, Usage
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Asked
from pytest_jev.core.errors import JudgeError, StoreError
from pytest_jev.engine.pending import Steps
from pytest_jev.judges.protocol import Judge, Reply
from pytest_jev.store.files import NewerFormatError
from pytest_jev.store.recordings import Recordings


class CachePolicy(NamedTuple):
    """Where a mode looks for recordings, in order, and where it keeps new ones."""

    mode: str
    read: Sequence[Recordings] = ()
    write: Recordings | None = None
    unversioned: dict[tuple[JudgeId, str, str], Answer] | None = None
    """What this run has recorded from judges that name no version."""


class RecordedJudge:
    """`judge` is None in a replay. Unless `settled`, `who.version` is a guess until a reply confirms it.

    A built-in judge's `role` is "first" or "other". It is None for the user's own object.
    """

    def __init__(
        self,
        judge: Judge | None,
        who: JudgeId,
        shelves: CachePolicy,
        note: Callable[[str], None],
        *,
        settled: bool = True,
        role: str | None = None,
    ) -> None:
        self.who, self.role = who, role
        self._judge, self._shelves, self._note, self._settled = judge, shelves, note, settled
        self._probe: Future[Reply] | None = None
        self._flights: dict[tuple[str, ...], Future[Reply]] = {}
        self._named: JudgeId | None = None
        self._process = getpid()

    def ask(
        self, case: Case, checks: Mapping[str, Asked], totals: dict[str, Usage]
    ) -> Steps[tuple[JudgeId, dict[str, Answer]]]:
        if self._process != getpid():
            # The replies to the parent's requests never reach a fork.
            self._process, self._probe, self._flights = getpid(), None, {}
        while not self._settled and (probe := self._probe) is not None:
            yield probe
            if probe.exception() is None:
                self._learn(probe.result())
            elif self._probe is probe:
                self._probe = None
        who, usage = self.who, Usage()
        heard: dict[str, Answer] = {}
        while True:
            # A recording wins over a new reply, so that a verdict does not move with the judge's noise.
            answers = self._recall(who, case, checks, heard)
            missing = {name: check for name, check in checks.items() if name not in answers}
            if self._settled and not missing:
                totals[str(who)] = totals.get(str(who), Usage()).plus(usage)
                return who, answers
            # Even with every answer at hand, an alias needs one real request to show its version.
            reply = yield from self._request(case, missing or dict([next(iter(checks.items()))]))
            who, usage = self._learn(reply), usage.plus(reply.usage)
            heard.update(reply.answers)

    def _request(self, case: Case, checks: Mapping[str, Asked]) -> Steps[Reply]:
        if self._judge is None:
            raise JudgeError(
                f"No recording of {self.who} answers {', '.join(checks)} for this case. "
                "If its text or a question changed, run again with --jev-answers record and commit .jev/."
            )
        identity = (case.key, *checks, *(check.wording for check in checks.values()))
        if future := self._flights.get(identity):
            yield future
            if future.exception() is None:
                return future.result()._replace(usage=Usage())
        else:
            questions = {name: check.question for name, check in checks.items()}
            future = self._flights[identity] = self._judge.submit(case.state, questions, not self._settled)
            if not self._settled:
                self._probe = future
            try:
                yield future
            finally:
                self._flights.pop(identity, None)
        if error := future.exception():
            # A new one, since several cases may share the future's.
            raise JudgeError(*error.args) from error.__cause__
        return future.result()

    def _learn(self, reply: Reply) -> JudgeId:
        if self.role is not None and reply.version != self.who.version:
            self.who = self.who._replace(version=reply.version)
        self._settled = True
        return self.who

    def _recall(
        self, who: JudgeId, case: Case, checks: Mapping[str, Asked], heard: Mapping[str, Answer]
    ) -> dict[str, Answer]:
        """What the recordings hold, and else what was just `heard`. Keeps those that it should."""
        mode, read, write, unversioned = self._shelves
        if who.version is None and mode != "replay":
            # Nothing tells whether an old recording still holds.
            read, write = (), write if mode == "record" else None
        answers: dict[str, Answer] = {}
        new: dict[str, Answer] = {}
        for shelf in read:
            found = shelf.get(who, case.key, checks, self._on_damage)
            answers |= found
            if mode == "record" and shelf is not write:
                new |= {checks[name].wording: answer for name, answer in found.items()}
            if not (checks := {name: check for name, check in checks.items() if name not in found}):
                break
        for name in checks.keys() & heard.keys():
            answer, wording = heard[name], checks[name].wording
            if who.version is None and unversioned is not None:
                answer = _agreeing(unversioned.setdefault((who, case.key, wording), answer), answer, who)
            answers[name] = new[wording] = answer
        if write and self._settled and (new or (answers and mode == "record")):
            self._keep(write, who, case.key, new)
        return answers

    def _on_damage(self, error: StoreError) -> None:
        if self._judge is None or isinstance(error, NewerFormatError):
            raise error
        self._note(f"{error} It was not used.")

    def _keep(self, shelf: Recordings, who: JudgeId, key: str, by_wording: Mapping[str, Answer]) -> None:
        try:
            if self.role is not None and who != self._named:
                shelf.name_judge(who, as_default=self.role == "first")
                self._named = who
            shelf.put(who, key, by_wording)
        except StoreError as error:
            if self._shelves.mode == "record":
                raise
            self._note(f"{error} Answers are not being cached.")
            self._shelves = self._shelves._replace(write=None)


def _agreeing(first: Answer, second: Answer, who: JudgeId) -> Answer:
    """One recording can stand for two answers that differ by noise, but not for two judges of one name."""
    gaps = (abs(p - second.probabilities.get(option, -1)) for option, p in first.probabilities.items())
    if first.reason != second.reason or max(gaps, default=0) > 0.2:
        raise JudgeError(
            f"{who} gave two different answers to one question about one case, and only one can be recorded. "
            "If these are different judges, give each a `version` attribute."
        )
    return first
