"""Retries a request within one deadline, keeps to the server's rate limit, and stops asking in an outage."""

from collections import deque
from collections.abc import Callable
from math import inf
from queue import Empty, SimpleQueue
from random import Random
from threading import Lock
from time import monotonic, sleep
from typing import TypeVar

from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.http_errors import AttemptError
from pytest_jev.judges.protocol import RequestError
from pytest_jev.judges.workers import Workers

_Result = TypeVar("_Result")

_FIRST_WAIT = 0.25
_LONGEST_WAIT = 4.0
_ATTEMPTS = 7
# A server that has never answered is more likely misconfigured than busy.
_ATTEMPTS_IF_NEVER_ANSWERED = 4
_FAILURES_IN_AN_OUTAGE = 10
_SETUP_COOL_DOWN = 300.0

# These rates are in requests a second.
_FIRST_RATE = 50.0
_LEAST_RATE = 1.0
_NO_LIMIT = 2000.0
_SLOWER = 0.94

# The generator is our own, so that a program's seeded `random` is not advanced.
_jitter = Random().uniform


class Retrier:
    """Shared by all requests to one judge, whose `name` starts each message.

    With `resend_lost`, a request that takes far longer than the earlier ones is sent again. That suits a
    fast, cheap judge. A slow model would be paid twice, and would fall further behind.
    """

    def __init__(self, name: str, timeout: float, *, resend_lost: bool) -> None:
        self._name = name
        self._timeout = timeout
        self._resend_lost = resend_lost
        self._pacer = Pacer()
        self._threads = Workers(inf)
        self._lock = Lock()
        self._slowest_answer: float | None = None
        self._stopped_until = 0.0
        self._stop_message = ""
        # The rest describes the time since the last answer.
        self._answered_at = self._failed_at = self._failing_since = 0.0
        self._failures = 0
        self._limited_since: float | None = None
        self._message_by_status: dict[int, str] = {}

    def run(self, attempt: Callable[[float], _Result]) -> tuple[_Result, float]:
        """Calls `attempt` with the seconds that it may take, until it raises no AttemptError.

        Returns its result, and how long the successful attempt took.
        """
        began = monotonic()
        # While other requests are failing, the timeout is shorter, so that an outage ends the run soon.
        left = self._short_timeout() if self._failures else self._timeout
        failures = refusals = 0
        while True:
            self._raise_if_stopped()
            sent = self._pacer.wait_for_turn(self._raise_if_stopped)
            may_resend = self._resend_lost and self._slowest_answer is not None and not failures
            outcome = self._run_within(attempt, min(left, self._short_timeout()) if may_resend else left)
            if not isinstance(outcome, AttemptError):
                seconds = monotonic() - sent
                self._on_answer(seconds)
                return outcome, seconds
            if outcome.scope == "case":
                raise RequestError(str(outcome), outcome.exceeded, objections=outcome.objections)
            if outcome.scope == "setup":
                raise self._stop(self._stable_message(outcome), _SETUP_COOL_DOWN)
            if outcome.scope == "rate":
                refusals += 1
                wait = self._rate_limit_wait(outcome, began, sent, refusals)
            else:
                failures += 1
                wait = self._asked_wait(outcome, self._timeout) or _back_off(failures, _LONGEST_WAIT)
                left -= monotonic() - sent + wait
                # An attempt with next to no time would only replace the true cause with a timeout.
                if failures >= self._most_attempts(outcome) or left < self._timeout / 20:
                    raise self._give_up(outcome, began)
            sleep(wait)

    def _run_within(self, attempt: Callable[[float], _Result], seconds: float) -> _Result | AttemptError:
        """Uses another thread, since no socket timeout ends a name lookup or a reply that trickles in."""
        result: SimpleQueue[_Result | Exception] = SimpleQueue()

        def task() -> None:
            try:
                result.put(attempt(seconds))
            except Exception as error:
                result.put(error)

        self._threads.run(task)
        try:
            outcome = result.get(timeout=seconds)
        except Empty:
            outcome = TimeoutError()
        if isinstance(outcome, TimeoutError):
            advice = f"If it is only slow, raise jev_timeout. It had {self._timeout:g} seconds."
            return AttemptError("busy", f"{self._name} did not answer in time. {advice}")
        if isinstance(outcome, AttemptError):
            return outcome
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _short_timeout(self) -> float:
        """A part of the deadline that is still far more than any answer has needed."""
        return min(max(self._timeout / 3, 3 * (self._slowest_answer or 0)), self._timeout)

    def _most_attempts(self, failure: AttemptError) -> float:
        # A server says 503 while it loads its model, so only the deadline ends that wait.
        if failure.status == 503:
            return inf
        return _ATTEMPTS_IF_NEVER_ANSWERED if self._slowest_answer is None else _ATTEMPTS

    def _asked_wait(self, failure: AttemptError, longest: float) -> float | None:
        if failure.wait is not None and failure.wait > longest:
            message = f"{self._stable_message(failure)} It asks for a wait of more than {longest:g} seconds."
            raise self._stop(message, min(failure.wait, _SETUP_COOL_DOWN))
        return failure.wait

    def _rate_limit_wait(self, failure: AttemptError, began: float, sent: float, refusals: int) -> float:
        """A rate limit costs none of the deadline, as long as some request gets through now and then."""
        # With the default timeout, this outlasts a limit that is counted by the minute.
        longest = 2.1 * self._timeout
        if self._slowest_answer is None and not failure.wait:
            # Nothing suggests that this server will ever let a request through.
            longest = self._timeout
        wait = self._asked_wait(failure, longest) or _back_off(refusals, 1.0)
        with self._lock:
            self._limited_since = self._limited_since or sent
            since = self._limited_since
        if sent - since > longest or monotonic() + wait - since > 1.5 * longest:
            self._pacer.reset()
            raise self._give_up(failure, began)
        self._pacer.on_refusal(sent, failure.wait)
        return wait

    def _on_answer(self, seconds: float) -> None:
        self._pacer.on_answer()
        with self._lock:
            self._slowest_answer = max(self._slowest_answer or 0, seconds)
            self._answered_at = monotonic()
            self._failures = 0
            self._limited_since = None
            self._message_by_status.clear()

    def _give_up(self, failure: AttemptError, began: float) -> JudgeError:
        """One case can upset a healthy server, so only failures one after another make an outage."""
        message = self._stable_message(failure)
        now = monotonic()
        with self._lock:
            if not self._failures:
                self._failing_since = max(began, self._answered_at)
            # Requests that were open together count as one failure.
            if began > self._failed_at:
                self._failures += 1
                self._failed_at = now
            lasting = self._failures > 1 and now - self._failing_since > self._timeout * 2 / 3
        never_reached = failure.scope == "unreachable" and self._slowest_answer is None
        if lasting or never_reached or self._failures >= _FAILURES_IN_AN_OUTAGE:
            return self._stop(message, 2 * self._timeout)
        return JudgeError(message)

    def _stable_message(self, failure: AttemptError) -> str:
        """The first message for this status, so that a summary can group errors that differ by an id."""
        if not failure.status:
            return str(failure)
        return self._message_by_status.setdefault(failure.status, str(failure))

    def _stop(self, message: str, seconds: float) -> JudgeError:
        """Makes every request fail at once with this message for so many seconds."""
        with self._lock:
            now = monotonic()
            if now >= self._stopped_until:
                self._stop_message = message
                self._stopped_until = now + seconds
                self._limited_since = None
            return JudgeError(self._stop_message)

    def _raise_if_stopped(self) -> None:
        if monotonic() < self._stopped_until:
            raise JudgeError(self._stop_message)


class Pacer:
    """Lets requests go freely until the first 429, and then evenly, at a rate that follows the replies."""

    def __init__(self) -> None:
        self._rate: float | None = None
        self._paced_since = self._refused_at = self._last_turn = self._paused_until = 0.0
        self._sent_in_last_second: deque[float] = deque()
        self._lock = Lock()
        self._queue = Lock()

    def wait_for_turn(self, check: Callable[[], None]) -> float:
        """Waits until a request may go, and returns that time. `check` can raise to end the wait."""
        if self._rate is not None:
            with self._queue:
                while rate := self._rate:
                    check()
                    due = max(self._last_turn + 1 / rate, self._paused_until)
                    wait = due - monotonic()
                    if wait <= 0:
                        # Oversleeping a little must not lower the rate.
                        self._last_turn = max(due, monotonic() - 0.01)
                        break
                    sleep(min(wait, 0.1))
        with self._lock:
            now = monotonic()
            self._sent_in_last_second.append(now)
            while self._sent_in_last_second[0] < now - 1:
                self._sent_in_last_second.popleft()
        return now

    def on_answer(self) -> None:
        with self._lock:
            if self._rate is None:
                return
            # The rate rises slowly just after a refusal, when it is near the limit, and later ever faster.
            self._rate *= min(1.001 + 0.002 * (monotonic() - self._refused_at) ** 3, 1.2)
            if self._rate > _NO_LIMIT:
                self._rate = None

    def on_refusal(self, sent: float, wait: float | None) -> None:
        with self._lock:
            now = self._refused_at = monotonic()
            if sent in self._sent_in_last_second:
                self._sent_in_last_second.remove(sent)
            accepted = len(self._sent_in_last_second)
            # `Retry-After` counts whole seconds, so a value of 1 may mean far less. We pause all requests
            # only for a larger value.
            if wait is not None and wait > 1:
                self._paused_until = max(self._paused_until, now + wait)
            if self._rate is None:
                self._rate = max(_FIRST_RATE, accepted)
                self._paced_since = now
            elif sent > self._paced_since:
                # Whether the server counts by a token bucket or by whole seconds, it will take `accepted`
                # requests a second again, so the rate need not fall below that.
                self._rate = max(self._rate * _SLOWER, min(accepted, self._rate), _LEAST_RATE)

    def reset(self) -> None:
        with self._lock:
            self._rate = None
            self._paused_until = 0.0


def _back_off(failures: int, longest: float) -> float:
    return min(_FIRST_WAIT * 2.0 ** min(failures - 1, 10), longest) * _jitter(0.75, 1)
