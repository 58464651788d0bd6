"""A judge behind its recordings, which answer first and keep what the judge says."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import NamedTuple

from pytest_jev.core.answers import Answer, JudgeId, Question, Usage
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Asked, Check, Explain
from pytest_jev.core.errors import JudgeError, StoreError
from pytest_jev.engine.pending import Steps
from pytest_jev.isolation import reset_after_fork
from pytest_jev.judges.protocol import Dispatcher, Reply
from pytest_jev.judges.traits import Traits, traits_of
from pytest_jev.store.files import NewerFormatError
from pytest_jev.store.recordings import Recordings

_LARGEST_NOISE = 0.2
"""Two answers to one question that differ by more than this come from different judges."""


class CachePolicy(NamedTuple):
    """Where a `--jev-answers` mode looks for recordings, in order, and where it keeps new ones."""

    mode: str
    read: Sequence[Recordings] = ()
    write: Recordings | None = None
    unversioned: dict[tuple[JudgeId, str, str], Answer] | None = None
    """What this run has recorded from judges that name no version."""
    reasons: Recordings | None = None
    """Where an LLM's reasons are kept if `write` is committed. They may quote the judged text."""


class RecordedJudge:
    """Answers from recordings first. In a replay there is no `judge` to ask the rest.

    Recordings belong to a version of a judge. Behind an alias such as jev-latest, `who.version` is only the
    last one seen, until a reply confirms it.

    `role` is "first" for the run's own built-in judge, "other" for another built-in one, and None for the
    user's own object.
    """

    def __init__(
        self,
        judge: Dispatcher | None,
        who: JudgeId,
        policy: CachePolicy,
        note: Callable[[str], None],
        *,
        version_confirmed: bool = True,
        role: str | None = None,
    ) -> None:
        self.who = who
        self.role = role
        self._judge = judge
        self._policy = policy
        self._note = note
        self._version_confirmed = version_confirmed
        self._stored_as: JudgeId | None = None
        self._forget_open_requests()
        reset_after_fork(self, RecordedJudge._forget_open_requests)

    @property
    def traits(self) -> Traits:
        return traits_of(self.who)

    def ask(
        self, case: Case, checks: Mapping[str, Asked], totals: dict[str, Usage]
    ) -> Steps[tuple[JudgeId, dict[str, Answer]]]:
        """Who answered, and the answer to each check. What that took is added to `totals`."""
        yield from self._wait_for_version()
        who = self.who
        usage = Usage()
        replied: dict[str, Answer] = {}
        while True:
            # A recording wins over a new reply, so that a verdict does not move with the judge's noise.
            answers = self._recorded_or_replied(who, case, checks, replied)
            missing = {name: check for name, check in checks.items() if name not in answers}
            if not missing:
                if self._version_confirmed:
                    break
                # Even with every answer at hand, an alias needs one real request to show its version.
                first = next(iter(checks))
                missing = {first: checks[first]}
            reply = yield from self._request(case, missing)
            who = self._update_version(reply)
            usage = usage.plus(reply.usage)
            replied.update(reply.answers)
        name = str(who)
        totals[name] = totals[name].plus(usage) if name in totals else usage
        return who, answers

    def explain(self, case: Case, why: Explain, totals: dict[str, Usage]) -> Steps[str | None]:
        """An LLM's reason. A replay has none, unless an earlier release recorded it."""
        if self._judge is None:
            answers = self._recorded_or_replied(self.who, case, {"why": why}, {})
        else:
            _, answers = yield from self.ask(case, {"why": why}, totals)
        return answers["why"].text if answers else None

    def _forget_open_requests(self) -> None:
        self._version_request: Future[Reply] | None = None
        self._in_flight: dict[tuple[str, ...], Future[Reply]] = {}

    def _wait_for_version(self) -> Steps[None]:
        """While one request is out to learn the version, the other cases wait, as they may need none."""
        while not self._version_confirmed and self._version_request is not None:
            request = self._version_request
            yield request
            if request.exception() is None:
                self._update_version(request.result())
            elif self._version_request is request:
                self._version_request = None

    def _request(self, case: Case, checks: Mapping[str, Asked]) -> Steps[Reply]:
        """Asks the judge, or shares an identical request that is open already."""
        if self._judge is None:
            raise JudgeError(
                f"No recording of {self.who} answers {', '.join(checks)} for this case. "
                "If its text or a question changed, run again with --jev-answers record and commit .jev/.",
                needs_recording=True,
            )
        identity = (case.key, *checks, *(check.wording for check in checks.values()))
        future = self._in_flight.get(identity)
        is_shared = future is not None
        if future is None:
            questions = {name: self._question(check) for name, check in checks.items()}
            future = self._judge.submit(case.state, questions, not self._version_confirmed)
            self._in_flight[identity] = future
            if not self._version_confirmed:
                self._version_request = future
        try:
            yield future
        finally:
            if not is_shared:
                self._in_flight.pop(identity, None)
        if error := future.exception():
            # Several cases may share the future's error, so each gets a new one.
            raise JudgeError(*error.args) from error.__cause__
        return future.result()._replace(usage=Usage()) if is_shared else future.result()

    def _question(self, check: Asked) -> Question:
        """A judge that asks in two orders can spare one if it knows which options are not acceptable."""
        if not self.traits.pays_for_each_check or not isinstance(check, Check):
            return check.question
        has_faults = check.type != "noul" and check.acceptable
        return {**check.question, "faults": check.faults} if has_faults else check.question

    def _update_version(self, reply: Reply) -> JudgeId:
        if self.role is not None and reply.version != self.who.version:
            self.who = self.who._replace(version=reply.version)
        self._version_confirmed = True
        return self.who

    def _recorded_or_replied(
        self, who: JudgeId, case: Case, checks: Mapping[str, Asked], replied: Mapping[str, Answer]
    ) -> dict[str, Answer]:
        """The answers that the recordings hold, and else those just `replied`. New ones are recorded."""
        mode, sources, target, unversioned, reasons = self._policy
        if mode == "record" and any(isinstance(check, Explain) for check in checks.values()):
            mode, target = "cache", reasons
        if who.version is None and mode != "replay":
            # Without a version, nothing tells whether an old recording still holds.
            sources = ()
            target = target if mode == "record" else None
        answers: dict[str, Answer] = {}
        new: dict[str, Answer] = {}
        for source in sources:
            found = source.get(who, case.key, checks, self._on_damage)
            answers |= found
            if mode == "record" and source is not target:
                new |= {checks[name].wording: answer for name, answer in found.items()}
            checks = {name: check for name, check in checks.items() if name not in found}
            if not checks:
                break
        for name in checks.keys() & replied.keys():
            answer = replied[name]
            wording = checks[name].wording
            if who.version is None and unversioned is not None:
                earlier = unversioned.setdefault((who, case.key, wording), answer)
                _require_same_judge(earlier, answer, who)
                answer = earlier
            answers[name] = new[wording] = answer
        if target and self._version_confirmed and (new or (answers and mode == "record")):
            self._record(target, who, case.key, new)
        return answers

    def _on_damage(self, error: StoreError) -> None:
        if self._judge is None or isinstance(error, NewerFormatError):
            raise error
        self._note(f"{error} It was not used.")

    def _record(self, target: Recordings, who: JudgeId, key: str, by_wording: Mapping[str, Answer]) -> None:
        try:
            if self.role is not None and who != self._stored_as and target is self._policy.write:
                target.name_judge(who, as_default=self.role == "first")
                self._stored_as = who
            target.put(who, key, by_wording)
        except StoreError as error:
            if self._policy.mode == "record":
                raise
            self._note(f"{error} Answers are not being cached.")
            self._policy = self._policy._replace(write=None)


def _require_same_judge(first: Answer, second: Answer, who: JudgeId) -> None:
    """One recording can stand for two answers that differ by noise, but not for two judges of one name."""
    gaps = [abs(p - second.probabilities.get(option, -1)) for option, p in first.probabilities.items()]
    if first.reason != second.reason or max(gaps, default=0) > _LARGEST_NOISE:
        raise JudgeError(
            f"{who} gave two different answers to one question about one case, and only one can be recorded. "
            "If these are different judges, give each a `version` attribute."
        )
