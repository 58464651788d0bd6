"""From a job to its verdict. pytest, the command and plain programs all go through here."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from pytest_jev.batteries.agents import ACTION
from pytest_jev.batteries.answer import ANSWER, SUPPORT_CHECKS
from pytest_jev.batteries.apps import EXPLAIN_A_FAILURE
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import CODE, JudgeId, Usage, yes_no
from pytest_jev.core.case import Case, is_blank
from pytest_jev.core.checks import Check, CodeCheck
from pytest_jev.core.errors import JudgeError, StoreError, UsageError
from pytest_jev.core.run import Entry
from pytest_jev.core.text import one_line
from pytest_jev.core.thresholds import Status, Thresholds
from pytest_jev.core.verdict import BLANK, CheckResult, Verdict, combine
from pytest_jev.engine.arguments import Job
from pytest_jev.engine.diagnosis import diagnose_check
from pytest_jev.engine.needed_recordings import judges_of, questions_of
from pytest_jev.engine.pending import Pending, Steps, gather
from pytest_jev.engine.recorded_judge import RecordedJudge
from pytest_jev.engine.selection import JudgeRegistry
from pytest_jev.engine.window import run_in_order
from pytest_jev.judges.protocol import Dispatcher, Spec
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.recordings import PROGRAM, Recordings
from pytest_jev.store.thresholds import ThresholdStore

if TYPE_CHECKING:
    from pytest_jev.engine.precedents import PrecedentQuestions

PreviousResults = Mapping[tuple[str, str], CheckResult]
"""The results of a test's earlier tries, by the case's key and the check's fingerprint."""


class Engine:
    """Asks the judge, applies thresholds, decisions and precedents, and escalates what is doubtful.

    `start` makes a built-in judge; by default that runs in this process. With `diagnose`, a check that
    does not pass gets further requests, for its least supported sentence and for a reason. With `for_tests`,
    the stored run notes which test file needs each recording. Otherwise the engine marks them as a program's.
    """

    def __init__(
        self,
        settings: Settings,
        start: Callable[[Spec], Dispatcher] | None = None,
        environ: Mapping[str, str] = os.environ,
        *,
        diagnose: bool = True,
        for_tests: bool = False,
    ) -> None:
        self.settings = settings
        self.notes: dict[str, None] = {}
        """What a person should hear about although no verdict was lost. The dict serves as an ordered set."""
        self.judges = JudgeRegistry(settings, environ, start or _in_process(), self.notes.setdefault)
        self._diagnoses = diagnose
        self._for_tests = for_tests
        self._configured = settings.thresholds
        self._decisions = Decisions(settings.store)
        self._recordings = (
            Recordings(settings.store) if settings.answers == "record" and not for_tests else None
        )

    def pending(self, job: Job, previous: PreviousResults | None = None) -> Pending:
        """The job's verdict to come. Nothing is asked until it is advanced."""
        return Pending(self.steps(job, previous))

    def steps(self, job: Job, previous: PreviousResults | None = None) -> Steps[Verdict]:
        """The work for one job, for a caller that has steps of its own to put before it."""
        if not job.parts:
            return (yield from self._judge_case(job, job.case, previous))
        parts = yield from gather(self.steps(part, previous) for part in job.parts)
        return combine(job.case, parts, job.combined_by, job.min_pass)

    def judge_all(
        self, jobs: Iterable[Job], on_entry: Callable[[int, Entry], object] = lambda *_: None
    ) -> list[Entry]:
        """Judges many jobs at once. `on_entry` gets each entry with its position, in the order of `jobs`."""
        entries: list[Entry] = []

        def keep(numbered: tuple[int, Case], pending: Pending) -> None:
            position, case = numbered
            entries.append(pending.entry(case))
            on_entry(position, entries[-1])

        run_in_order((((position, job.case), self.pending(job)) for position, job in enumerate(jobs)), keep)
        return entries

    def _judge_case(self, job: Job, case: Case, previous: PreviousResults | None) -> Steps[Verdict]:
        if case.incomplete or is_blank(case.output):
            return self._fail_unasked(job, case)
        usage: dict[str, Usage] = {}
        precedents = self._precedents(job, case)
        if precedents and not self._for_tests:
            # A command may resume after further decisions, which its earlier answers know nothing of.
            previous = None
        reused = self._reuse_previous(job, case, previous) if previous else {}
        results = reused | _answer_in_code(job, case)
        to_ask = {name: check for name, check in job.battery.checks.items() if name not in results}
        if reused and all(check in EXPLAIN_A_FAILURE for check in to_ask.values()):
            # A test's rerun that has all the answers that decide also has the first try's findings.
            precedents = None
        if not to_ask:
            verdict = yield from self._conclude(job, case, results, precedents, usage)
            _require_answerable(verdict)
            return verdict

        judge = self.judges.built_in(job.model) if job.judge is None else self.judges.own(job.judge)
        postponed = _only_explaining(job, to_ask) if judge.traits.pays_for_each_check else {}
        to_ask = {name: check for name, check in to_ask.items() if name not in postponed}
        results |= yield from self._ask(judge, job, case, to_ask, precedents, usage, self.settings.escalate)
        verdict = yield from self._conclude(job, case, results, precedents, usage)
        if self.settings.escalate and (verdict.status == "review" or _unanswerable(verdict)):
            verdict = yield from self._escalate(job, verdict, judge.who.model, precedents, usage)
        _require_answerable(verdict)
        if verdict.status != "pass" and postponed:
            verdict = yield from self._add_postponed(job, verdict, judge, postponed, usage)
        if verdict.status != "pass" and job.judge is None and self._diagnoses:
            yield from self._diagnose(verdict, judge, usage)
        if self._recordings is not None:
            for key, wordings in questions_of(verdict).items():
                self._recordings.claim(key, judges_of(verdict), wordings, PROGRAM)
        return verdict

    def _precedents(self, job: Job, case: Case) -> "PrecedentQuestions | None":
        """The further questions for a case, if any decision on an earlier reply bears on it."""
        # An action may run unasked only if the judge is sure of it, or a person passed that very action.
        if job.battery.checks.get("effect") is ACTION.checks["effect"]:
            return None
        earlier = self._decisions.earlier(case)
        if not earlier:
            return None
        from pytest_jev.engine.precedent_search import find_precedents
        from pytest_jev.engine.precedents import PrecedentQuestions

        found = find_precedents(earlier, case, job.battery)
        if found is not None and self.settings.no_precedents:
            # A person's failure of this very reply is no precedent, and stands without them too.
            found = found._replace(passed=None, failed=[]) if found.failed_itself else None
        if found is None:
            return None
        thresholds = self._configured
        for pass_at, fail_at, source in job.threshold_overrides:
            thresholds = thresholds.under(pass_at, fail_at, source)
        is_replay = self.settings.answers == "replay"
        return PrecedentQuestions(case, found, thresholds, self.notes.setdefault, is_replay=is_replay)

    def _fail_unasked(self, job: Job, case: Case) -> Verdict:
        why = case.incomplete or BLANK
        results = {
            name: CheckResult(check, None, self._configured, not_asked_because=why)
            for name, check in job.battery.checks.items()
        }
        return Verdict(case, results, job.battery.name, job.not_checked, by_rule="fail")

    def _reuse_previous(self, job: Job, case: Case, previous: PreviousResults) -> dict[str, CheckResult]:
        """A rerun gets the first try's answers, so that it cannot fish for a pass on the same output."""
        results = {}
        for name, check in job.battery.checks.items():
            old = previous.get((case.key, check.fingerprint))
            if old is None or old.judge is None or old.judge == CODE:
                continue
            first_judge = old.first.judge if old.first else None
            other_model = first_judge.model if first_judge else self.settings.escalate
            thresholds = self._thresholds(job, name, old.judge, other_model)
            results[name] = replace(old, check=check, thresholds=thresholds)
        return results

    def _ask(
        self,
        judge: RecordedJudge,
        job: Job,
        case: Case,
        checks: Mapping[str, Check],
        precedents: "PrecedentQuestions | None",
        usage: dict[str, Usage],
        other_model: str | None,
    ) -> Steps[dict[str, CheckResult]]:
        who, answers = yield from (
            precedents.ask(judge, checks, usage) if precedents else judge.ask(case, checks, usage)
        )
        return {
            name: CheckResult(check, answers[name], self._thresholds(job, name, who, other_model), who)
            for name, check in checks.items()
        }

    def _conclude(
        self,
        job: Job,
        case: Case,
        results: Mapping[str, CheckResult],
        precedents: "PrecedentQuestions | None",
        usage: dict[str, Usage],
    ) -> Steps[Verdict]:
        in_order = {name: results[name] for name in job.battery.checks if name in results}
        by_rule = _apply_rule(job, in_order)
        verdict = Verdict(case, in_order, job.battery.name, job.not_checked, by_rule, usage=usage)
        verdict = verdict.with_decisions(self._decisions.find)
        return (yield from precedents.applied(verdict, usage)) if precedents else verdict

    def _escalate(
        self,
        job: Job,
        verdict: Verdict,
        first_model: str,
        precedents: "PrecedentQuestions | None",
        usage: dict[str, Usage],
    ) -> Steps[Verdict]:
        """Puts the doubtful checks to the second judge, whose answers replace the first one's."""
        results = {
            name: replace(result, ruling=None, finding=None) for name, result in verdict.checks.items()
        }
        unruled = {name: result for name, result in verdict.deciding_checks.items() if result.ruling is None}
        doubtful = {name: result.check for name, result in unruled.items() if result.status == "review"}
        if verdict.by_rule is not None or not doubtful:
            # A battery's rule does not say which answers it found doubtful, so all are asked again.
            doubtful = {name: result.check for name, result in (unruled or results).items()}
        doubtful = {name: check for name, check in doubtful.items() if not isinstance(check, CodeCheck)}
        try:
            judge = self.judges.built_in(self.settings.escalate)
            second = yield from self._ask(judge, job, verdict.case, doubtful, precedents, usage, first_model)
        except JudgeError as error:
            if _unanswerable(verdict):
                raise
            self.notes.setdefault(f"The second judge failed, so doubtful cases stay in review. {error}")
            return verdict
        for name, result in second.items():
            if result.reason is None:
                results[name] = replace(result, first=results[name])
        return (yield from self._conclude(job, verdict.case, results, precedents, usage))

    def _add_postponed(
        self,
        job: Job,
        verdict: Verdict,
        judge: RecordedJudge,
        checks: Mapping[str, Check],
        usage: dict[str, Usage],
    ) -> Steps[Verdict]:
        """The verdict with the checks that explain it. They decide nothing, so it stands without them."""
        try:
            added = yield from self._ask(judge, job, verdict.case, checks, None, usage, None)
        except JudgeError as error:
            self.notes.setdefault(f"The judge could not say whose fault a failure is. {error}")
            return verdict
        results = {**verdict.checks, **added}
        return replace(verdict, checks={name: results[name] for name in job.battery.checks})

    def _diagnose(self, verdict: Verdict, first: RecordedJudge, usage: dict[str, Usage]) -> Steps[None]:
        """Says where and why checks did not pass. Nothing that happens here changes the verdict."""
        for result in verdict.checks.values():
            if result.p_ok is None or result.status == "pass" or result.judge == CODE:
                continue
            is_about_support = any(result.check.fingerprint == each.fingerprint for each in SUPPORT_CHECKS)
            is_departure = is_about_support and result.finding and result.finding.kind == "departs"
            if result.finding and result.judge_status == "pass" and not is_departure:
                # The precedent objects to the reply as a whole, and the judge has no fault to point to.
                continue
            has_reason = any(each.explanation and each.judge != CODE for each in verdict.checks.values())
            if has_reason and result.check.wording == ANSWER.checks["severity"].wording:
                # Its reason would only name the fault again, at the cost of a request.
                continue
            try:
                judge = first if result.first is None else self.judges.built_in(self.settings.escalate)
                yield from diagnose_check(result, verdict.case, judge, usage)
            except (JudgeError, StoreError) as error:
                self.notes.setdefault(f"The judge could not say where or why a check did not pass. {error}")

    def _thresholds(self, job: Job, name: str, who: JudgeId, other_model: str | None) -> Thresholds:
        """The call overrules the marker, then the check, then calibration, then the configuration."""
        check = job.battery.checks[name]
        thresholds = self._configured
        if self._calibrations.entries:
            other = None if other_model == who.model else other_model
            thresholds = self._calibrations.thresholds(job.battery.name, name, check, who, thresholds, other)
        for pass_at, fail_at, source in ((check.pass_at, check.fail_at, "check"), *job.threshold_overrides):
            thresholds = thresholds.under(pass_at, fail_at, source)
        return thresholds

    @cached_property
    def _calibrations(self) -> ThresholdStore:
        return ThresholdStore(self.settings.store)


def _only_explaining(job: Job, checks: Mapping[str, Check]) -> dict[str, Check]:
    """The checks that an assertion needs only if it does not pass. A rule or a label needs them always."""
    if not job.asserted or job.battery.rule is not None:
        return {}
    found = {name: check for name, check in checks.items() if check in EXPLAIN_A_FAILURE}
    found = {name: check for name, check in found.items() if name not in job.case.labels}
    return found if len(found) < len(checks) else {}


def _answer_in_code(job: Job, case: Case) -> dict[str, CheckResult]:
    results = {}
    for name, check in job.battery.checks.items():
        if isinstance(check, CodeCheck):
            fault = check.find_fault(case.state)
            answer = yes_no(1.0 if fault is None else 0.0)
            results[name] = CheckResult(check, answer, Thresholds(), CODE, explanation=fault)
    return results


def _unanswerable(verdict: Verdict) -> dict[str, CheckResult]:
    """The checks with acceptable answers that the judge can never answer, and that nobody has ruled on."""
    if verdict.rejection is not None:
        return {}
    return {
        name: result
        for name, result in verdict.checks.items()
        if result.raw_answer and result.raw_answer.unanswerable and result.status == "review"
    }


def _require_answerable(verdict: Verdict) -> None:
    """Such a check would need review in every run, and a suite that checks nothing would stay green."""
    if unanswerable := _unanswerable(verdict):
        result = next(iter(unanswerable.values()))
        raise JudgeError(
            f"The judge {result.judge} cannot answer {one_line(', '.join(unanswerable))}: {result.reason}. "
            "Name one that can, such as jev-latest or llm:openai/NAME, with --jev-escalate or --jev-model."
        )


def _apply_rule(job: Job, results: Mapping[str, CheckResult]) -> Status | None:
    """What the battery's own rule makes of the results, if it has one."""
    if job.battery.rule is None:
        return None
    if any(result.reason is not None for result in results.values()):
        return "review"
    try:
        status = job.battery.rule(results)
    except Exception as error:
        raise UsageError(f"The rule of battery {job.battery.name!r} raised {error!r}.") from error
    if not isinstance(status, str) or status not in ("pass", "fail", "review"):
        raise UsageError(
            f"The rule of battery {job.battery.name!r} returned {status!r}, not 'pass', 'fail' or 'review'."
        )
    return status


def _in_process() -> Callable[[Spec], Dispatcher]:
    from pytest_jev.judges.pool import Budget, Pool

    budget = Budget()
    return lambda spec: Pool(spec, budget)
