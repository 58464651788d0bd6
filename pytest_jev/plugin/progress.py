"""Shows how far a test has come that waits long for many verdicts, since pytest shows nothing meanwhile."""

from contextlib import suppress

from pytest_jev.api.call import Call
from pytest_jev.core.text import one_line
from pytest_jev.isolation import Unpatched

SECONDS_BETWEEN_LINES = 30


class Progress:
    """Writes to `terminal`, a descriptor that pytest does not capture."""

    def __init__(self, terminal: int | None) -> None:
        self._terminal = terminal
        self._call: Call | None = None
        self._quiet_since = 0.0

    def show(self, test: str, call: Call) -> None:
        now = Unpatched.monotonic()
        if call is not self._call:
            self._call = call
            self._quiet_since = now
        elif self._terminal is not None and now - self._quiet_since >= SECONDS_BETWEEN_LINES:
            self._quiet_since = now
            done = sum(pending.done for pending in call.pendings)
            line = f"\n{one_line(test)} has judged {done:,} of {len(call.pendings):,} cases.\n"
            with suppress(OSError):
                Unpatched.write(self._terminal, line.encode())
