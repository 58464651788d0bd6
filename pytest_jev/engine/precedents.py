"""Asks the judge how a new reply compares with the earlier ones that people decided."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from pytest_jev.batteries.precedent import corrected_check, same_check, supported_check
from pytest_jev.core.answers import Answer, JudgeId, Usage
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.thresholds import Thresholds
from pytest_jev.core.verdict import Decision, Verdict
from pytest_jev.engine.pending import Steps, gather
from pytest_jev.engine.precedent_rules import SAME, SUPPORTED, FurtherAnswers, corrected, findings, unsettled
from pytest_jev.engine.precedent_search import Precedents, failures
from pytest_jev.engine.recorded_judge import RecordedJudge

_NOT_COMPARED = Answer(reason="the judge could not compare the replies")
_NO_ANSWER = "The judge could not compare a reply with its precedents."
_NOT_RECORDED = "Some precedents were not used, as the recordings are older than the decisions. Record again."


class PrecedentQuestions:
    """The further questions for one case. `ask` sends them, and `applied` acts on their answers.

    `note` takes a message for the user. In a replay, a missing answer only means that the recordings are
    older than the precedent, and changes no verdict.
    """

    def __init__(
        self,
        case: Case,
        precedents: Precedents,
        thresholds: Thresholds,
        note: Callable[[str], object],
        *,
        is_replay: bool,
    ) -> None:
        self._case = case
        self._precedents = precedents
        self._note = note
        self._is_replay = is_replay
        self._answers = FurtherAnswers(thresholds)
        self._further = {corrected(each): self._corrected_check(each) for each in precedents.failed}
        if precedents.passed is not None:
            self._further[SUPPORTED] = supported_check(precedents.passed.state["output"], case.state)
            self._further[SAME] = same_check(precedents.passed.state["output"])
        self._answered: dict[str, tuple[Check, RecordedJudge]] = {}
        """Each question that was asked about the new reply, and the judge whose answer stands."""
        self._recorded: set[tuple[str, str]] = set()

    def ask(
        self, judge: RecordedJudge, checks: Mapping[str, Check], usage: dict[str, Usage]
    ) -> Steps[tuple[JudgeId, dict[str, Answer]]]:
        """Asks the case's own `checks`, and the further questions in the same request."""
        # `SAME` matters only if a check does not pass, so it waits where it would cost something.
        further = {
            name: check
            for name, check in self._further.items()
            if name != SAME or judge.traits.answers_in_one_go
        }
        asked = {**checks, **further}
        try:
            who, answers = yield from judge.ask(self._case, asked, usage)
            self._recorded.update((self._case.key, check.wording) for check in further.values())
        except JudgeError:
            if not further:
                raise
            # The further questions may be past the judge's limit, or unknown to the user's own judge.
            who, answers = yield from judge.ask(self._case, checks, usage)
            answers = answers | (yield from self._ask_apart(judge, further, usage))
        # A second judge's answer replaces the first one's, unless the second abstains.
        kept = [name for name, each in answers.items() if each.reason is None or name not in self._answered]
        if SUPPORTED in kept:
            self._answers.judge = who
            if SAME not in answers:
                # `SAME` is put off, and must then come from the judge that answered `SUPPORTED`.
                self._answers.forget(SAME)
        for name in kept:
            self._answers.forget(name)
            self._answers.of_new[name] = answers[name]
            self._answered[name] = asked[name], judge
        return who, answers

    def applied(self, verdict: Verdict, usage: dict[str, Usage]) -> Steps[Verdict]:
        """The verdict with what the precedents make of its checks, in place of any earlier findings."""
        passed = self._precedents.passed
        if passed is not None and self._answers.p_yes(SUPPORTED) is not None:
            yield from self._ask_about_doubts(verdict, passed, usage)
        found = findings(verdict, self._precedents, self._answers)
        checks = {name: replace(result, finding=found.get(name)) for name, result in verdict.checks.items()}
        return replace(verdict, checks=checks, precedent_questions=tuple(sorted(self._recorded)))

    def _ask_apart(
        self, judge: RecordedJudge, further: Mapping[str, Check], usage: dict[str, Usage]
    ) -> Steps[dict[str, Answer]]:
        """A live judge that fails again is taken to have abstained. A replay gives what it has."""
        if not self._is_replay:
            replied = yield from self._request(judge, self._case, further, usage)
            return replied or dict.fromkeys(further, _NOT_COMPARED)
        answers: dict[str, Answer] = {}
        for name, check in further.items():
            answers |= yield from self._request(judge, self._case, {name: check}, usage)
        return answers

    def _corrected_check(self, failed: Decision) -> Check:
        rulings = failures(failed, self._precedents.fingerprints)
        names = [name for ruling in rulings if not ruling.unnamed for name in ruling.checks.values()]
        notes = dict.fromkeys(ruling.note for ruling in rulings if ruling.note)
        return corrected_check(failed.state["output"], names, list(notes))

    def _ask_about_doubts(self, verdict: Verdict, passed: Decision, usage: dict[str, Usage]) -> Steps[None]:
        """Asks whether the reply is the same, and what the judge makes of the passed one where it has doubts.

        A reply that passes with no doubt needs neither.
        """
        answers = self._answers
        may_be_lifted = answers.is_yes(SUPPORTED) or answers.is_doubted(SUPPORTED)
        to_lift = unsettled(verdict, passed) if may_be_lifted else {}
        # `SAME` bears on nothing unless there is a check to lift.
        further = [name for name in self._further if to_lift or name != SAME]
        own = [name for name, result in to_lift.items() if verdict.by_rule or not answers.replaces(result)]
        requests = [self._ask_about_passed(passed, [*filter(answers.is_doubted, further), *own], usage)]
        if to_lift and SAME not in answers.of_new:
            requests.append(self._ask_same(passed, usage))
        for of_passed in (yield from gather(requests)):
            answers.of_passed |= of_passed

    def _ask_same(self, passed: Decision, usage: dict[str, Usage]) -> Steps[dict[str, Answer]]:
        """Asks the question that `ask` put off. If it is doubted, returns the answer for the passed reply."""
        _, judge = self._answered[SUPPORTED]
        self._answered[SAME] = self._further[SAME], judge
        answers = yield from self._request(judge, self._case, {SAME: self._further[SAME]}, usage)
        self._answers.of_new.update(answers)
        return (yield from self._ask_about_passed(passed, filter(self._answers.is_doubted, answers), usage))

    def _ask_about_passed(
        self, passed: Decision, names: Iterable[str], usage: dict[str, Usage]
    ) -> Steps[dict[str, Answer]]:
        """Each question goes to the judge that answered it for the new reply."""
        by_judge: dict[RecordedJudge, dict[str, Check]] = {}
        for name in names:
            if name in self._answered and name not in self._answers.of_passed:
                check, judge = self._answered[name]
                by_judge.setdefault(judge, {})[name] = check
        case = Case(passed.state, passed.key, passed.id)
        answers: dict[str, Answer] = {}
        for judge, checks in by_judge.items():
            answers |= yield from self._request(judge, case, checks, usage)
        return answers

    def _request(
        self, judge: RecordedJudge, case: Case, checks: Mapping[str, Check], usage: dict[str, Usage]
    ) -> Steps[dict[str, Answer]]:
        """If the judge fails there are no answers, and missing answers lift nothing."""
        try:
            _, answers = yield from judge.ask(case, checks, usage)
        except JudgeError as error:
            self._note(_NOT_RECORDED if self._is_replay else f"{_NO_ANSWER} {error}")
            return {}
        self._recorded.update((case.key, check.wording) for check in checks.values())
        return answers
