"""A lower `pass_at` for a healthy app, which never writes the bad cases that a certificate needs.

Two things must both hold. People passed the doubtful cases that it releases, and planted faults still do
not pass at it. The first shows that today's doubts are unfounded, the second that a regression would be seen.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import floor
from typing import Literal, NamedTuple

from pytest_jev.calibration.faults import CRUDE_KINDS, ENOUGH_PLANTED
from pytest_jev.calibration.hint import ENOUGH_PASSED, LOWEST_TUNED
from pytest_jev.calibration.labels import Evidence
from pytest_jev.calibration.metrics import just_above
from pytest_jev.config.settings import Settings
from pytest_jev.core.decision import Decision
from pytest_jev.store.planted import PlantedAnswers
from pytest_jev.store.thresholds import Tuned, blamed_checks

_STEPS = 20
"""A tuned `pass_at` is a multiple of 1/20 where it can be, which leaves a little room for the next run."""

Obstacle = Literal["bad case", "planted faults pass", "not planted", "too few faults", "too few rulings"]


class BadCase(NamedTuple):
    """A real case that is bad on some check. Its `p_ok` is None if today's judge has never been asked."""

    id: str
    p_ok: float | None


class Tuning(NamedTuple):
    """A tuned `pass_at` and what it rests on, or else the `obstacle`."""

    must_not_pass: float
    """The highest `p_ok` of the real bad cases and of the worst-caught kind of planted fault."""
    worst_case: BadCase | None
    passed: int
    """How many doubtful cases above that were passed by people."""
    waiting: int
    """How many doubtful cases above that wait in the newest run's queue."""
    obstacle: Obstacle | None = None
    pass_at: float | None = None
    basis: Tuned | None = None


def bad_cases(
    checks: Iterable[tuple[Evidence, PlantedAnswers | None]], decisions: Iterable[Decision], pass_at: float
) -> dict[str, list[BadCase]]:
    """The cases that people ruled bad, by the fingerprint of the check. The `checks` are of one judge."""
    answers = {
        evidence.check.fingerprint: (planted.ruled_bad if planted else {}) | evidence.ruled_bad
        for evidence, planted in checks
    }
    found: dict[str, list[BadCase]] = {fingerprint: [] for fingerprint in answers}
    for decision in decisions:
        # An abstention passes at no threshold, just as a p_ok of 0 does.
        p_oks = {each: known[decision.key] or 0.0 for each, known in answers.items() if decision.key in known}
        for fingerprint in blamed_checks(decision.rulings, p_oks, pass_at) & found.keys():
            found[fingerprint].append(BadCase(decision.id, p_oks.get(fingerprint)))
    return found


def tune(
    evidence: Evidence, planted: PlantedAnswers | None, ruled_bad: Sequence[BadCase], settings: Settings
) -> Tuning:
    configured = settings.thresholds.pass_at
    current = [each for each in evidence.labelled.values() if each.excluded != "changed text"]
    labelled_bad = [BadCase(each.case.id, each.p_ok or 0.0) for each in current if each.ok is False]
    answered = [case for case in (*ruled_bad, *labelled_bad) if case.p_ok is not None]
    worst_case = max(answered, key=lambda case: case.p_ok or 0.0, default=None)
    real_bound = (worst_case.p_ok or 0.0) if worst_case else 0.0
    planted_bound = planted.bound(settings.risk)[0] if planted else 0.0
    must_not_pass = max(real_bound, planted_bound, settings.thresholds.fail_at)

    acceptable = {each.case.key for each in current if each.ok}
    settled = evidence.ruled_bad.keys() | {each.case.key for each in current}
    passed = passed_by_people(evidence.queues.values(), acceptable, settled)
    pass_at, released = lowered_pass_at(passed, must_not_pass, configured)
    waiting = sum(
        key not in settled and p_ok > must_not_pass and p_ok >= LOWEST_TUNED
        for key, p_ok in evidence.queues.get(0, {}).items()
    )
    tuning = Tuning(must_not_pass, worst_case, released, waiting)

    doubtful = [p_ok for queue in evidence.queues.values() for p_ok in queue.values() if p_ok < configured]
    if must_not_pass >= max(doubtful, default=configured):
        return tuning._replace(obstacle="bad case" if real_bound >= planted_bound else "planted faults pass")
    if planted is None or any(case.p_ok is None for case in ruled_bad):
        return tuning._replace(obstacle="not planted")
    if not has_enough_faults(planted):
        return tuning._replace(obstacle="too few faults")
    if pass_at is None:
        return tuning._replace(obstacle="too few rulings")
    faults = [p_ok for p in planted.by_kind().values() for p_ok in p]
    basis = Tuned(
        instead_of=configured,
        passed_by_people=released,
        planted=len(faults),
        planted_passing=sum(p_ok >= pass_at for p_ok in faults),
    )
    return tuning._replace(pass_at=pass_at, basis=basis)


def has_enough_faults(planted: PlantedAnswers) -> bool:
    return sum(len(p) for kind, p in planted.by_kind().items() if kind not in CRUDE_KINDS) >= ENOUGH_PLANTED


def passed_by_people(
    queues: Iterable[Mapping[str, float]], acceptable: Collection[str], settled: Collection[str]
) -> list[float]:
    """The `p_ok` of the doubtful cases that people passed, each text once.

    A queue counts from its top down to its first case that nobody has ruled on. Below that, whoever ruled
    may have picked the easy cases.
    """
    passed: dict[str, float] = {}
    for queue in queues:
        highest_unruled = max((p_ok for key, p_ok in queue.items() if key not in settled), default=-1.0)
        passed |= {key: p_ok for key, p_ok in queue.items() if key in acceptable and p_ok > highest_unruled}
    return list(passed.values())


def lowered_pass_at(
    passed: Iterable[float], must_not_pass: float, configured: float
) -> tuple[float | None, int]:
    """A `pass_at` for the `passed` cases above `must_not_pass` if there are enough, and their count."""
    released = [p_ok for p_ok in passed if must_not_pass < p_ok < configured and p_ok >= LOWEST_TUNED]
    if len(released) < ENOUGH_PASSED:
        return None, len(released)
    rounded_down = floor(min(released) * _STEPS + 1e-9) / _STEPS
    return max(rounded_down, just_above(must_not_pass, released)), len(released)
