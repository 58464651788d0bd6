import sys
import time

import pytest

from pytest_jev.judges import hosts, retry
from tests.judges.chat_server import with_logprobs


class Clock:
    """Time that passes at once for whoever waits to retry."""

    def __init__(self):
        self.waits, self.skipped = [], 0.0

    def now(self):
        return time.monotonic() + self.skipped

    def skip(self, seconds):
        self.skipped += seconds

    def wait(self, seconds):
        # The pacer sleeps in short slices, which are not waits between attempts.
        if sys._getframe(1).f_code.co_name != "wait_for_turn":
            self.waits.append(seconds)
        self.skip(seconds)


@pytest.fixture(autouse=True)
def no_llm_of_the_developer(monkeypatch):
    for provider in hosts.LLM_PROVIDERS.values():
        for name in (provider.url_variable, *provider.key_variables):
            monkeypatch.delenv(name, raising=False)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(retry, "sleep", clock.wait)
    monkeypatch.setattr(retry, "monotonic", clock.now)
    return clock


@pytest.fixture
def chat(server):
    server.respond = with_logprobs
    return server


@pytest.fixture
def openai(chat, monkeypatch):
    """The stand-in, selected through the variable of OpenAI's SDK. It needs no key."""
    monkeypatch.delenv("TYPESAFE_BASE_URL")
    monkeypatch.delenv("TYPESAFE_API_KEY")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{chat.url}/v1")
    return chat
