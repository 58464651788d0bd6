"""Mutation testing for judged tests: plants faults in the cases that passed, and counts what is caught."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from pytest_jev.calibration.faults import ENOUGH_PLANTED, KINDS, Kind, Original, Planting, role_of
from pytest_jev.calibration.labels import check_labels
from pytest_jev.core.answers import CODE, JudgeId
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Check
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import digest, to_json
from pytest_jev.core.thresholds import Status
from pytest_jev.core.verdict import CheckResult, Verdict, worst
from pytest_jev.engine.arguments import Job
from pytest_jev.store.planted import PlantedAnswers
from pytest_jev.store.thresholds import SET_IN_CODE, judge_name

_NEIGHBOURS = 8
"""How many other cases a fault may borrow a sentence or a reply from."""
_ROUNDS = 4
"""A small suite gets up to this many different faults of one kind in a case, until there are enough."""


class PlantedFault(NamedTuple):
    """A planted case, and the names of the checks that should catch it."""

    kind: str
    original: Verdict
    case: Case
    checks: tuple[str, ...]


class JudgedFault(NamedTuple):
    fault: PlantedFault
    verdict: Verdict
    statuses: dict[str, Status]
    """By check, under the thresholds and precedents of the suite, and whatever a person may have ruled."""

    @property
    def status(self) -> Status:
        return worst(self.statuses.values())


class Tally(NamedTuple):
    failed: int = 0
    review: int = 0
    missed: int = 0

    @classmethod
    def of(cls, statuses: Iterable[Status]) -> "Tally":
        counts = Counter(statuses)
        return cls(failed=counts["fail"], review=counts["review"], missed=counts["pass"])

    @property
    def planted(self) -> int:
        return self.failed + self.review + self.missed

    @property
    def caught(self) -> int:
        return self.failed + self.review


@dataclass(frozen=True)
class PlantResult:
    judged: list[JudgedFault]
    errors: list[str]
    """Why each of the other cases got no verdict."""

    @property
    def total(self) -> Tally:
        return Tally.of(each.status for each in self.judged)

    def catches(self, share: float) -> bool:
        """Whether at least this share of the faults did not pass."""
        return self.total.caught >= share * self.total.planted - 1e-9

    def by_check_and_kind(self) -> dict[str, dict[str, Tally]]:
        statuses: dict[str, dict[str, list[Status]]] = {}
        for each in self.judged:
            for name, status in each.statuses.items():
                statuses.setdefault(name, {}).setdefault(each.fault.kind, []).append(status)
        return {
            name: {kind: Tally.of(found) for kind, found in kinds.items()} for name, kinds in statuses.items()
        }


def good_verdicts(runs: Iterable[Run]) -> list[Verdict]:
    """The outputs that the judge or a person passed and that no label calls bad, each text once."""
    found: dict[tuple[str, ...], Verdict] = {}
    for run in runs:
        for entry, verdict in run.outputs():
            if verdict.status != "pass" or entry.xfail:
                continue
            if all(label.ok is not False for label in check_labels(verdict, verdict.case.labels).values()):
                found[verdict.case.key, *verdict.fingerprints] = verdict
    return list(found.values())


def roles_of(
    verdicts: Iterable[Verdict], given: Mapping[str, str | None]
) -> dict[tuple[str, str], str | None]:
    """Each check's role, by its name and fingerprint. The roles that the user has `given` by name win."""
    roles: dict[tuple[str, str], str | None] = {}
    for verdict in verdicts:
        for name, result in verdict.checks.items():
            check = result.check
            if (name, check.fingerprint) not in roles:
                is_given = name in given and check.acceptable and result.judge != CODE
                roles[name, check.fingerprint] = given[name] if is_given else role_of(name, check)
    return roles


def plant(
    verdicts: Iterable[Verdict], roles: Mapping[tuple[str, str], str | None], *, per_kind: int, seed: int
) -> list[PlantedFault]:
    """Up to `per_kind` faults of each kind. The same cases and `seed` always give the same faults."""
    # In this order, adding a case to the suite changes few of the others' faults, so recordings stay useful.
    ordered = sorted(verdicts, key=lambda verdict: digest(f"{seed} {verdict.case.key}"))
    pairs = [(verdict, Original(verdict.case)) for verdict in ordered]
    pairs = [(verdict, original) for verdict, original in pairs if original.reply]
    faults: list[PlantedFault] = []
    for kind in KINDS:
        found: dict[tuple[str, ...], PlantedFault] = {}
        for round_number in range(_ROUNDS):
            wanted = min(per_kind, ENOUGH_PLANTED) if round_number else per_kind
            candidates = _faults_of_kind(kind, pairs, roles, f"{seed} {round_number}")
            while len(found) < wanted and (fault := next(candidates, None)):
                found.setdefault((fault.case.key, *fault.checks), fault)
        faults += found.values()
    return faults


def _faults_of_kind(
    kind: Kind,
    pairs: Sequence[tuple[Verdict, Original]],
    roles: Mapping[tuple[str, str], str | None],
    seed: str,
) -> Iterator[PlantedFault]:
    for position, (verdict, original) in enumerate(pairs):
        results = verdict.checks.items()
        checks = tuple(
            name for name, result in results if roles[name, result.check.fingerprint] in kind.roles
        )
        if not checks:
            continue
        following = range(position + 1, position + min(_NEIGHBOURS + 1, len(pairs)))
        others = [pairs[each % len(pairs)][1] for each in following]
        source = original.reference if kind.roles == ("correct",) else original.context
        random = Random(f"{seed} {kind.name} {verdict.case.key}")
        state = kind.plant(Planting(original, source, others, random))
        if state is not None and state != verdict.case.state:
            yield PlantedFault(
                kind.name,
                verdict,
                replace(verdict.case, state=state, key=digest(to_json(state)), labels={}),
                checks,
            )


def first_judge(verdict: Verdict) -> JudgeId:
    judges = ((result.first or result).judge for result in verdict.checks.values())
    return next((judge for judge in judges if judge and judge != CODE), CODE)


def jobs_for(
    faults: Sequence[PlantedFault], choose: Callable[[JudgeId], tuple[str | None, Any]]
) -> list[Job]:
    """A job for each fault. `choose` gives the model or the object to ask in the place of a run's judge."""
    jobs = []
    for fault in faults:
        model, judge = choose(first_judge(fault.original))
        # Only the checks that should catch the fault are asked.
        checks = {name: _with_its_thresholds(fault.original.checks[name]) for name in fault.checks}
        battery = Battery(fault.original.battery, checks)
        jobs.append(
            Job(fault.case, battery, not_checked=(), threshold_overrides=(), model=model, judge=judge)
        )
    return jobs


def _with_its_thresholds(result: CheckResult) -> Check:
    """The check with the thresholds that a call or a marker gave it, which the settings do not hold."""
    check = copy(result.check)
    if result.thresholds.source in SET_IN_CODE:
        check.pass_at, check.fail_at, _ = result.thresholds
    return check


def plant_result(faults: Sequence[PlantedFault], entries: Sequence[Entry]) -> PlantResult:
    """The `entries` are those of the faults, in their order."""
    judged = []
    for fault, entry in zip(faults, entries, strict=True):
        if entry.verdict is not None:
            results = entry.verdict.checks
            statuses = {name: _status(results[name]) for name in fault.checks}
            judged.append(JudgedFault(fault, entry.verdict, statuses))
    return PlantResult(judged, [entry.error for entry in entries if entry.error])


def _status(result: CheckResult) -> Status:
    return worst([result.finding.status if result.finding else result.judge_status])


def planted_answers(faults: Sequence[PlantedFault], entries: Sequence[Entry]) -> list[PlantedAnswers]:
    """What `calibrate` reports of the same `entries`: the first judge's `p_ok` for each."""
    found: dict[tuple[tuple[str, str], str], PlantedAnswers] = {}
    for fault, entry in zip(faults, entries, strict=True):
        if entry.verdict is None:
            continue
        for result in entry.verdict.checks.values():
            answer = result.first or result
            if answer.judge is None:
                continue
            judge = judge_name(answer.judge)
            empty = PlantedAnswers(
                judge=judge, fingerprint=answer.check.fingerprint, wording=answer.check.wording
            )
            answers = found.setdefault((judge, answer.check.fingerprint), empty)
            answers.faults.setdefault(fault.kind, {})[entry.case.key] = answer.p_ok
            answers.further.extend(entry.verdict.precedent_questions)
    return list(found.values())
