"""From a case to its verdict. Every interface goes through here."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from pytest_jev.batteries.answer import HALLUCINATED, sentence_checks
from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import Answer, JudgeId, Usage
from pytest_jev.core.case import Case, is_blank
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import JudgeError, StoreError, UsageError
from pytest_jev.core.run import Entry
from pytest_jev.core.thresholds import Status, Thresholds
from pytest_jev.core.verdict import CheckResult, Verdict, of_samples
from pytest_jev.engine.arguments import Job
from pytest_jev.engine.pending import Pending, Steps, as_completed, gather
from pytest_jev.engine.recordings import RecordedJudge
from pytest_jev.engine.selection import JudgeRegistry
from pytest_jev.judges.protocol import Judge, Spec
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.thresholds import Calibrations

PreviousResults = Mapping[tuple[str, str], CheckResult]
"""Results of a test's earlier tries, by the case's key and the check's fingerprint."""


class Engine:
    """`start` makes a built-in judge. By default that runs in this process."""

    def __init__(
        self,
        settings: Settings,
        start: Callable[[Spec], Judge] | None = None,
        environ: Mapping[str, str] = os.environ,
        *,
        find_sentences: bool = True,
    ) -> None:
        self.settings, self._says_where = settings, find_sentences
        self.notes: dict[str, None] = {}
        """What a person should hear about although no verdict was lost, each once."""
        self._configured = settings.thresholds
        self._decisions = Decisions(settings.store)
        self.judges = JudgeRegistry(settings, environ, start or _in_process(), self.notes.setdefault)

    def pending(self, job: Job, memory: PreviousResults | None = None) -> Pending:
        """Nothing is asked until it is advanced."""
        return Pending(self._samples(job, memory) if job.samples else self._verdict(job, job.case, memory))

    def entries(self, jobs: Iterable[Job]) -> Iterator[tuple[int, Entry]]:
        """Judges many cases at once, and gives each with its position as soon as it is done."""
        started: dict[Pending, tuple[int, Case]] = {}

        def pendings() -> Iterator[Pending]:
            for position, job in enumerate(jobs):
                started[pending := self.pending(job)] = position, job.case
                yield pending

        for pending in as_completed(pendings()):
            position, case = started.pop(pending)
            yield position, Entry(case, pending.verdict, str(pending.error) if pending.error else None)

    def _samples(self, job: Job, memory: PreviousResults | None) -> Steps[Verdict]:
        samples = yield from gather(self._verdict(job, sample, memory) for sample in job.samples)
        return of_samples(job.case, samples, job.min_pass)

    def _verdict(self, job: Job, case: Case, memory: PreviousResults | None) -> Steps[Verdict]:
        checks = job.battery.checks
        if is_blank(case.output):
            results = {name: CheckResult(check, None, self._configured) for name, check in checks.items()}
            return Verdict(case, results, job.battery.name, job.not_checked, "fail")
        judge = self.judges.built_in(job.model) if job.judge is None else self.judges.own(job.judge)
        usage: dict[str, Usage] = {}
        results = self._recalled(job, case, memory) if memory else {}
        if unknown := {name: check for name, check in checks.items() if name not in results}:
            results |= yield from self._ask(judge, job, case, unknown, usage, self.settings.escalate)
        verdict = self._combine(job, case, results, usage)
        if verdict.status == "review" and self.settings.escalate and unknown:
            verdict = yield from self._escalate(job, verdict, judge.who.model, usage)
        if verdict.status != "pass" and job.judge is None and unknown and self._says_where:
            yield from self._say_where(job, verdict, judge, usage)
        return verdict

    def _recalled(self, job: Job, case: Case, memory: PreviousResults) -> dict[str, CheckResult]:
        """A rerun gets the first try's answers, so that it cannot fish for a pass on the same output."""
        results = {}
        for name, check in job.battery.checks.items():
            if (old := memory.get((case.key, check.fingerprint))) and old.judge:
                other = old.first.judge.model if old.first and old.first.judge else self.settings.escalate
                results[name] = replace(
                    old, check=check, thresholds=self._thresholds(job, name, old.judge, other)
                )
        return results

    def _ask(
        self,
        judge: RecordedJudge,
        job: Job,
        case: Case,
        checks: Mapping[str, Check],
        usage: dict[str, Usage],
        other: str | None,
    ) -> Steps[dict[str, CheckResult]]:
        who, answers = yield from _read(judge, case, checks, usage)
        return {
            name: CheckResult(check, answers[name], self._thresholds(job, name, who, other), who)
            for name, check in checks.items()
        }

    def _combine(
        self, job: Job, case: Case, results: Mapping[str, CheckResult], usage: dict[str, Usage]
    ) -> Verdict:
        results = {name: results[name] for name in job.battery.checks}
        verdict = Verdict(
            case, results, job.battery.name, job.not_checked, _by_rule(job, results), usage=usage
        )
        return verdict.with_decisions(self._decisions.find)

    def _escalate(self, job: Job, verdict: Verdict, first: str, usage: dict[str, Usage]) -> Steps[Verdict]:
        results = {name: replace(result, ruling=None) for name, result in verdict.checks.items()}
        open_results = {
            name: result for name, result in verdict.deciding_checks.items() if result.ruling is None
        }
        doubtful = {name: r.check for name, r in open_results.items() if r.status == "review"}
        if verdict.by_rule is not None or not doubtful:
            # Which answers a rule found doubtful is not known.
            doubtful = {name: result.check for name, result in (open_results or results).items()}
        try:
            judge = self.judges.built_in(self.settings.escalate)
            second = yield from self._ask(judge, job, verdict.case, doubtful, usage, first)
        except JudgeError as error:
            self.notes.setdefault(f"The second judge failed, so doubtful cases stay in review. {error}")
            return verdict
        for name, result in second.items():
            if result.reason is None:
                results[name] = replace(result, first=results[name])
        return self._combine(job, verdict.case, results, usage)

    def _say_where(
        self, job: Job, verdict: Verdict, judge: RecordedJudge, usage: dict[str, Usage]
    ) -> Steps[None]:
        """Finds the least supported sentence. Nothing that happens here changes the verdict."""
        result = next(
            (r for r in verdict.checks.values() if r.check.fingerprint == HALLUCINATED.fingerprint), None
        )
        if result is None or result.status == "pass" or result.p_ok is None:
            return
        by_sentence = sentence_checks(verdict.case.output)
        if len(by_sentence) < 2:
            result.where = next(iter(by_sentence), None)
            return
        checks = {f"sentence_{number}": check for number, check in enumerate(by_sentence.values(), 1)}
        try:
            judge = judge if result.first is None else self.judges.built_in(self.settings.escalate)
            _, answers = yield from _read(judge, verdict.case, checks, usage)
        except (JudgeError, StoreError) as error:
            self.notes.setdefault(f"The least supported sentence could not be found. {error}")
            return
        support = [check.p_ok(answers[name]) for name, check in checks.items()]
        scored = {sentence: p for sentence, p in zip(by_sentence, support, strict=True) if p is not None}
        result.where = min(scored, key=scored.__getitem__, default=None)

    def _thresholds(self, job: Job, name: str, who: JudgeId, other: str | None) -> Thresholds:
        check, thresholds = job.battery.checks[name], self._configured
        if self._calibrations.entries:
            other = None if other == who.model else other
            thresholds = self._calibrations.thresholds(job.battery.name, name, check, who, thresholds, other)
        for pass_at, fail_at, source in ((check.pass_at, check.fail_at, "check"), *job.threshold_overrides):
            if pass_at is not None or fail_at is not None:
                thresholds = thresholds.under(pass_at, fail_at, source)
        return thresholds

    @cached_property
    def _calibrations(self) -> Calibrations:
        return Calibrations(self.settings.store)


def _read(
    judge: RecordedJudge, case: Case, checks: Mapping[str, Check], usage: dict[str, Usage]
) -> Steps[tuple[JudgeId, dict[str, Answer]]]:
    who, answers, spent = yield from judge.ask(case, checks)
    name = str(who)
    usage[name] = usage[name].plus(spent) if name in usage else spent
    return who, answers


def _by_rule(job: Job, results: Mapping[str, CheckResult]) -> Status | None:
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


def _in_process() -> Callable[[Spec], Judge]:
    from pytest_jev.judges.pool import Budget, Pool

    budget = Budget()
    return lambda spec: Pool(spec, budget)
