"""What precedents make of a verdict, given the judge's answers about the two texts. Nothing here asks.

A doubt counts against the new reply unless the judge has the same doubt about the passed reply, which is
known to be good.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pytest_jev.batteries.answer import CORRECT, CORRECT_ANY, SUPPORT_CHECKS
from pytest_jev.core.answers import CODE, Answer, JudgeId
from pytest_jev.core.thresholds import Status, Thresholds
from pytest_jev.core.verdict import RANK, CheckResult, Decision, Finding, FindingKind, Verdict
from pytest_jev.engine.precedent_search import Precedents, failures

MARGIN = 0.15
"""A `p_ok` is clearly lower if it is more than this under both the passed reply's and `pass_at`."""
DOUBT_RATIO = 10
"""It is also clearly lower if its doubt, 1 - `p_ok`, is this many times the passed reply's."""

SUPPORTED = "precedent: supported"
SAME = "precedent: same"
_SUPPORT = [check.fingerprint for check in SUPPORT_CHECKS]
_ABOUT_FACTS = [*_SUPPORT, CORRECT.fingerprint, CORRECT_ANY.fingerprint]


def corrected(failed: Decision) -> str:
    """The name of the question whether the fault of this reply is corrected."""
    return f"precedent: corrected {failed.key[:12]}"


@dataclass
class FurtherAnswers:
    """The judge's answers by the question's name. `thresholds` are those for the further questions."""

    thresholds: Thresholds
    of_new: dict[str, Answer] = field(default_factory=dict)
    of_passed: dict[str, Answer] = field(default_factory=dict)
    """The same questions, and the case's own checks, asked about the passed reply."""
    judge: JudgeId | None = None
    """Who answered `SUPPORTED`."""

    def p_yes(self, name: str) -> float | None:
        """It is None if the question was not asked, or if the judge abstained."""
        return self.of_new.get(name, Answer()).probabilities.get("true")

    def is_doubted(self, name: str) -> bool:
        """Whether it takes the answer for the passed reply to tell what this one means."""
        p_yes = self.p_yes(name)
        return p_yes is not None and p_yes < self.thresholds.pass_at and not self.of_new[name].fitted

    def is_yes(self, name: str) -> bool:
        """Whether the judge is sure, or leans to yes about as far as it does for the passed reply."""
        p_yes, earlier = self.p_yes(name) or 0.0, self._earlier(name)
        if p_yes >= self.thresholds.pass_at:
            return True
        if p_yes <= 0.5 or earlier is None:
            return False
        return not is_clearly_lower(p_yes, earlier, self.thresholds.pass_at)

    def is_no(self, name: str) -> bool:
        """A no does not count if the passed reply gets one too, as the judge then cannot tell."""
        p_yes, earlier = self.p_yes(name), self._earlier(name)
        return p_yes is not None and p_yes <= self.thresholds.fail_at and (earlier is None or earlier > 0.5)

    def replaces(self, result: CheckResult) -> bool:
        """Whether the answer to `SUPPORTED` was fitted to take the place of this result's doubt."""
        return (
            self.of_new[SUPPORTED].fitted
            and result.judge == self.judge
            and result.check.fingerprint in _SUPPORT
            and result.p_ok is not None
            and result.judge_status == "review"
        )

    def forget(self, name: str) -> None:
        self.of_new.pop(name, None)
        self.of_passed.pop(name, None)

    def _earlier(self, name: str) -> float | None:
        return self.of_passed.get(name, Answer()).probabilities.get("true")


def is_clearly_lower(p_ok: float, earlier: float, pass_at: float) -> bool:
    """Whether the judge doubts a reply clearly more than the passed one, whose `p_ok` is `earlier`."""
    has_fallen = round(min(earlier, pass_at) - p_ok, 9) > MARGIN
    return has_fallen or round(1 - p_ok, 9) >= round(DOUBT_RATIO * (1 - earlier), 9)


def findings(verdict: Verdict, precedents: Precedents, answers: FurtherAnswers) -> dict[str, Finding]:
    """The finding for each check whose status a precedent changes. With any objection, nothing is lifted."""
    if verdict.rejection is not None or not _undecided(verdict):
        return {}
    objections = list(_objections(verdict, precedents, answers))
    if objections:
        return _held_back(verdict, objections)
    questions = [SUPPORTED, SAME, *map(corrected, precedents.failed)]
    if precedents.passed is None or not all(map(answers.is_yes, questions)):
        return {}
    lifted = dict(_lifted(verdict, precedents.passed, answers))
    # A battery's rule does not say which answers it went by, so all of them must be alike.
    return {} if verdict.by_rule and len(lifted) < len(_undecided(verdict)) else lifted


def unsettled(verdict: Verdict, passed: Decision) -> dict[str, CheckResult]:
    """The checks that do not pass, and on which the earlier reply was passed."""
    return {
        name: result
        for name, result in _undecided(verdict).items()
        if _status_alone(verdict, result) != "pass"
        and result.check.fingerprint in passed.passed_checks
        and result.judge != CODE
        and not (result.raw_answer and result.raw_answer.unanswerable)
    }


def _objections(
    verdict: Verdict, precedents: Precedents, answers: FurtherAnswers
) -> Iterator[tuple[str, Finding]]:
    """Each reason why the reply must not pass, with the name of the check that it is put under."""
    names = {result.check.fingerprint: name for name, result in _undecided(verdict).items()}
    about_facts = [names[fingerprint] for fingerprint in _ABOUT_FACTS if fingerprint in names]
    usual = [*about_facts, *names.values()][0]

    def repeats(failed: Decision, status: Status) -> tuple[str, Finding]:
        named = [each for ruling in failures(failed, names) if not ruling.unnamed for each in ruling.checks]
        return names[named[0]] if named else usual, _finding(failed, "repeats", status)

    if precedents.failed_itself is not None:
        yield repeats(precedents.failed_itself, "review")
    for failed in precedents.failed:
        question = corrected(failed)
        if question in answers.of_new and not answers.is_yes(question):
            yield repeats(failed, "fail" if answers.is_no(question) else "review")
    if precedents.passed and answers.p_yes(SUPPORTED) is not None and not answers.is_yes(SUPPORTED):
        # A test that checks no facts has not asked to be failed for one.
        status: Status = "fail" if about_facts and answers.is_no(SUPPORTED) else "review"
        yield usual, _finding(precedents.passed, "departs", status)


def _held_back(verdict: Verdict, objections: list[tuple[str, Finding]]) -> dict[str, Finding]:
    """The worst objection, with the others as its fallbacks. One counts only if it lowers the status."""
    worst_first = sorted(objections, key=lambda pair: RANK[pair[1].status])
    name = worst_first[0][0]
    alone = RANK[_status_alone(verdict, verdict.checks[name])]
    chain = None
    for _, finding in reversed(worst_first):
        if RANK[finding.status] < alone:
            chain = finding._replace(fallback=chain)
    return {name: chain} if chain else {}


def _lifted(verdict: Verdict, passed: Decision, answers: FurtherAnswers) -> Iterator[tuple[str, Finding]]:
    for name, result in unsettled(verdict, passed).items():
        earlier = answers.of_passed.get(name)
        if _status_alone(verdict, result) == "fail":
            if earlier and _failed_too(verdict, result, earlier):
                yield name, _finding(passed, "overruled", "review")
        elif (answers.replaces(result) and not verdict.by_rule) or (
            earlier and _is_no_worse(verdict, result, earlier)
        ):
            yield name, _finding(passed, "same", "pass")


def _is_no_worse(verdict: Verdict, result: CheckResult, earlier: Answer) -> bool:
    earlier_p_ok = result.check.p_ok(earlier)
    if verdict.by_rule or result.p_ok is None or earlier_p_ok is None:
        return _is_alike(result, earlier)
    return not is_clearly_lower(result.p_ok, earlier_p_ok, result.thresholds.pass_at)


def _failed_too(verdict: Verdict, result: CheckResult, earlier: Answer) -> bool:
    """Whether the judge fails the passed reply in the same way, so that a person has overruled it."""
    if verdict.by_rule:
        return _is_alike(result, earlier)
    earlier_p_ok = result.check.p_ok(earlier)
    return earlier_p_ok is not None and result.thresholds.status(earlier_p_ok) == "fail"


def _is_alike(result: CheckResult, earlier: Answer) -> bool:
    """Whether the judge gave about the same probabilities twice, or abstained twice for the same reason."""
    new = result.raw_answer
    if new is None or new.reason != earlier.reason:
        return False
    return all(abs(p - earlier.probabilities[outcome]) <= MARGIN for outcome, p in new.probabilities.items())


def _undecided(verdict: Verdict) -> dict[str, CheckResult]:
    """The checks on which no person has ruled. Those that code answers count only if there is no other."""
    undecided = {name: result for name, result in verdict.deciding_checks.items() if result.ruling is None}
    return {name: result for name, result in undecided.items() if result.judge != CODE} or undecided


def _status_alone(verdict: Verdict, result: CheckResult) -> str:
    return verdict.by_rule or result.judge_status


def _finding(decision: Decision, kind: FindingKind, status: Status) -> Finding:
    ruling = next((each for each in decision.rulings if each.status == "fail"), decision.rulings[0])
    return Finding(decision.key, kind, status, ruling.who, decision.state["output"])
