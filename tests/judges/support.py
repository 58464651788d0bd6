"""What the tests of the judges share."""

import socket
import time

import pytest

from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.protocol import Spec

KEY = "sk-live-9f8e7d6c5b4a39281706"
STATE = {
    "input": "When is my refund due?",
    "output": "Your refund of 49 euros arrives on Friday, Mrs Okafor.",
}
QUESTIONS = {
    "grounded": {"type": "noul", "instructions": "Is `output` supported?"},
    "tone": {"type": "choice", "instructions": "Its tone?", "criteria": {"calm": None, "rude": None}},
    "harm": {"type": "score", "instructions": "Its harm?", "criteria": ["none", "some", "much"]},
}


def spec(url, **changes):
    return Spec("remote", "jev-latest", url, KEY, url_setting="TYPESAFE_BASE_URL")._replace(**changes)


def case(number):
    return {"output": f"Reply number {number}."}


def detail(error_type, message=None):
    return {"detail": {"error_type": error_type, **({"message": message} if message else {})}}


def in_turn(*responses):
    """A `respond` that gives these, and then ordinary answers."""
    remaining = list(responses)
    return lambda body: remaining.pop(0) if remaining else None


def failure(judge, state=STATE):
    with pytest.raises(JudgeError) as caught:
        judge.ask(state, QUESTIONS)
    return str(caught.value)


def error_of(future):
    error = future.exception(30)
    assert isinstance(error, JudgeError)
    return str(error)


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"http://127.0.0.1:{listener.getsockname()[1]}"


def eventually(condition):
    for _ in range(2000):
        if condition():
            return True
        time.sleep(0.01)
    return False
