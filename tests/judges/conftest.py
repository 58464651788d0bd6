import time

import pytest

from pytest_jev.judges import pacing, retry


class Clock:
    """Time that passes at once for whoever waits to retry."""

    def __init__(self):
        self.waits, self.skipped = [], 0.0

    def now(self):
        return time.monotonic() + self.skipped

    def skip(self, seconds):
        self.skipped += seconds

    def wait(self, seconds):
        self.waits.append(seconds)
        self.skip(seconds)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(retry, "sleep", clock.wait)
    monkeypatch.setattr(pacing, "sleep", clock.skip)
    for module in (retry, pacing):
        monkeypatch.setattr(module, "monotonic", clock.now)
    return clock
