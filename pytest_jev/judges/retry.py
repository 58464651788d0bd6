"""Sees a request through: retries, one deadline for them all, and a stop when asking is pointless."""

from collections.abc import Callable
from math import inf
from queue import Empty, SimpleQueue
from random import Random
from threading import Lock
from time import monotonic, sleep

from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.http_errors import AttemptError
from pytest_jev.judges.pacing import Pacer
from pytest_jev.judges.protocol import Reply
from pytest_jev.judges.workers import Workers

Attempt = Callable[[float], Reply]
"""Sends the request once, given the seconds that it may take. Raises AttemptError."""

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 4.0
# A server that has never answered is more likely misconfigured than busy.
_ATTEMPTS, _ATTEMPTS_IF_NEVER_ANSWERED = 7, 4
_FAILURES_IN_AN_OUTAGE = 10
_SETUP_COOL_DOWN = 300.0
# Our own generator, so that a program's seeded `random` is not advanced.
_jitter = Random().uniform


class Retrier:
    """Shared by all requests to one judge. `name` starts its messages."""

    def __init__(self, name: str, timeout: float) -> None:
        self._name, self._timeout = name, timeout
        self._pacer, self._attempts, self._lock = Pacer(), Workers(inf), Lock()
        self._slowest: float | None = None
        self._stop = (0.0, "")
        # All of these describe the time since the last answer.
        self._answered_at = self._failed_at = self._failing_since = 0.0
        self._failures = 0
        self._limited_since: float | None = None
        self._wording: dict[int, str] = {}

    def ask(self, attempt: Attempt) -> Reply:
        began = monotonic()
        left = self._patience() if self._failures else self._timeout
        failures = refusals = 0
        while True:
            self._raise_if_stopped()
            sent = self._pacer.turn(self._raise_if_stopped)
            hurried = self._slowest is not None and not failures
            outcome = self._within(attempt, min(left, self._patience()) if hurried else left)
            if isinstance(outcome, Reply):
                self._answered(outcome.usage.seconds)
                return outcome
            if outcome.reach == "case":
                raise JudgeError(str(outcome))
            if outcome.reach == "setup":
                raise self._stopped(self._worded(outcome), _SETUP_COOL_DOWN)
            if outcome.reach == "rate":
                refusals += 1
                wait = self._rate_wait(outcome, began, sent, refusals)
            else:
                failures += 1
                wait = self._asked_wait(outcome, self._timeout) or _back_off(failures, _LONGEST_WAIT)
                left -= monotonic() - sent + wait
                allowed = _ATTEMPTS_IF_NEVER_ANSWERED if self._slowest is None else _ATTEMPTS
                # An attempt with next to no time would only replace the true cause with a timeout.
                if failures >= allowed or left < self._timeout / 20:
                    raise self._given_up(outcome, began)
            sleep(wait)

    def _within(self, attempt: Attempt, seconds: float) -> Reply | AttemptError:
        """In another thread: no socket timeout ends a name lookup, or a reply that comes drop by drop."""
        result: SimpleQueue[Reply | Exception] = SimpleQueue()

        def task() -> None:
            try:
                result.put(attempt(seconds))
            except Exception as error:
                result.put(error)

        self._attempts.run(task)
        try:
            outcome = result.get(timeout=seconds)
        except Empty:
            outcome = TimeoutError()
        if isinstance(outcome, TimeoutError):
            advice = f"If it is only slow, raise jev_timeout from {self._timeout:g} seconds."
            return AttemptError("busy", f"{self._name} did not answer in time. {advice}")
        if not isinstance(outcome, Reply | AttemptError):
            raise outcome
        return outcome

    def _patience(self) -> float:
        """After this long a first attempt is taken for lost, which leaves more time for the next."""
        return min(max(self._timeout / 3, 3 * (self._slowest or 0)), self._timeout)

    def _asked_wait(self, failure: AttemptError, longest: float) -> float | None:
        if failure.wait is not None and failure.wait > longest:
            reason = f"It asks for a wait of more than {longest:g} seconds."
            raise self._stopped(f"{self._worded(failure)} {reason}", min(failure.wait, _SETUP_COOL_DOWN))
        return failure.wait

    def _rate_wait(self, failure: AttemptError, began: float, sent: float, refusals: int) -> float:
        """A 429 costs none of the deadline, as long as some request gets through now and then."""
        # By default this outlasts a limit that is counted by the minute.
        longest = self._timeout * (1 if self._slowest is None else 2.1)
        wait = self._asked_wait(failure, longest) or _back_off(refusals, 1.0)
        with self._lock:
            since = self._limited_since = self._limited_since or sent
        if sent - since > longest or monotonic() + wait - since > 1.5 * longest:
            self._pacer.reset()
            raise self._given_up(failure, began)
        self._pacer.refused(sent, failure.wait)
        return wait

    def _answered(self, seconds: float) -> None:
        self._pacer.accepted()
        with self._lock:
            self._slowest = max(self._slowest or 0, seconds)
            self._answered_at, self._failures, self._limited_since = monotonic(), 0, None
            self._wording.clear()

    def _given_up(self, failure: AttemptError, began: float) -> JudgeError:
        """One case can upset a healthy server, so an outage takes failures one after another, and time."""
        message, now = self._worded(failure), monotonic()
        with self._lock:
            if not self._failures:
                self._failing_since = max(began, self._answered_at)
            if began > self._failed_at:
                self._failures, self._failed_at = self._failures + 1, now
            lasting = self._failures > 1 and now - self._failing_since > self._timeout * 2 / 3
        never_reached = failure.reach == "unreachable" and self._slowest is None
        if lasting or never_reached or self._failures >= _FAILURES_IN_AN_OUTAGE:
            return self._stopped(message, 2 * self._timeout)
        return JudgeError(message)

    def _worded(self, failure: AttemptError) -> str:
        """The same words for the same status, whatever ids the server puts in them, to be said once."""
        return self._wording.setdefault(failure.status, str(failure)) if failure.status else str(failure)

    def _stopped(self, message: str, seconds: float) -> JudgeError:
        with self._lock:
            if (now := monotonic()) >= self._stop[0]:
                self._stop, self._limited_since = (now + seconds, message), None
            return JudgeError(self._stop[1])

    def _raise_if_stopped(self) -> None:
        until, message = self._stop
        if monotonic() < until:
            raise JudgeError(message)


def _back_off(failures: int, longest: float) -> float:
    return min(_FIRST_WAIT * 2.0 ** min(failures - 1, 10), longest) * _jitter(0.75, 1)
