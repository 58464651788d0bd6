import multiprocessing
import subprocess
import sys
from threading import Barrier, Event
from time import sleep

import pytest

from pytest_jev.core.answers import Usage
from pytest_jev.judges.pool import Budget, Pool
from pytest_jev.judges.protocol import Reply
from tests.judges.support import QUESTIONS, STATE, case, error_of, eventually, spec


def held(server):
    """The server answers nothing until this is set."""
    go = Event()
    server.respond = lambda _: go.wait(30) and None
    return go


def test_after_the_first_reply_requests_go_together_up_to_the_limit(server):
    together = Barrier(8, timeout=20)
    server.respond = lambda body: None if body["state"] == STATE else together.wait() * 0 or None
    pool = Pool(spec(server.url, concurrency=8))
    futures = [pool.submit(state, QUESTIONS) for state in [STATE, *map(case, range(32))]]
    assert all(future.result(30).answers for future in futures)
    assert (server.peak, server.connections) == (8, 8)


class SlowingBackend:
    """Reports that its first reply took 1 second and the others 20, so that no real clock decides."""

    def __init__(self):
        self.open = []
        self.open_at_arrival = []

    def ask(self, state, questions):
        seconds = 20 if self.open_at_arrival else 1
        self.open.append(state)
        self.open_at_arrival.append(len(self.open))
        sleep(0.005)
        self.open.remove(state)
        return Reply("slow-1", {}, Usage(requests=1, seconds=seconds))


def test_a_slow_server_is_sent_no_more_than_it_can_answer_in_time(monkeypatch):
    judge = SlowingBackend()
    monkeypatch.setattr("pytest_jev.judges.pool._make_judge", lambda _: judge)
    pool = Pool(spec("unused", timeout=30))
    futures = [pool.submit(case(number), QUESTIONS) for number in range(50)]
    assert {future.result(30).version for future in futures} == {"slow-1"}
    assert max(judge.open_at_arrival) <= 10
    assert judge.open_at_arrival[-10:] == [1] * 10


def test_identical_open_requests_are_sent_and_paid_for_once(server):
    go, pool = held(server), Pool(spec(server.url))
    same = [pool.submit(dict(STATE), QUESTIONS) for _ in range(5)]
    reordered = pool.submit(dict(reversed(STATE.items())), QUESTIONS)
    same.pop(0).cancel()
    go.set()
    first, *others = [future.result(30) for future in same]
    assert first.usage.requests == reordered.result(30).usage.requests == 1
    assert others == [first._replace(usage=Usage())] * 3
    assert len(server.requests) == 2


def test_a_request_that_was_cancelled_in_the_queue_is_not_sent(server):
    go, pool = held(server), Pool(spec(server.url, concurrency=1))
    futures = [pool.submit(case(number), QUESTIONS) for number in range(3)]
    futures[1].cancel()
    go.set()
    futures[2].result(30)
    assert [request["state"] for request in server.requests] == [case(0), case(2)]


def test_probes_make_one_request_between_them(server):
    go, pool = held(server), Pool(spec(server.url))
    probes = [pool.submit(case(number), QUESTIONS, True) for number in range(4)]
    in_earnest = pool.submit(case(3), QUESTIONS, False)
    go.set()
    assert in_earnest.result(30).answers
    probes.append(pool.submit(case(9), QUESTIONS, True))
    assert {probe.result(30).version for probe in probes} == {"jev-1.14.0"}
    assert [request["state"] for request in server.requests] == [case(0), case(3)]


@pytest.mark.parametrize("pools", [1, 2])
def test_the_cost_ceiling_is_not_overshot_by_open_requests(server, pools):
    server.latency = 0.02
    server.respond = lambda body: (200, {}, {**server.reply(body), "usage": {"cost": 0.01}})
    budget = Budget()
    judges = [Pool(spec(server.url, model=f"model-{each}", max_cost=0.205), budget) for each in range(pools)]
    futures = [judges[number % pools].submit(case(number), QUESTIONS) for number in range(200)]
    (message,) = {error_of(future) for future in futures if future.exception(30)}
    assert "ceiling of $0.205" in message
    assert 21 <= len(server.requests) <= 20 + pools


def test_a_ceiling_of_nothing_sends_nothing(server):
    assert "ceiling" in error_of(Pool(spec(server.url, max_cost=0)).submit(STATE, QUESTIONS))
    assert not server.requests


def test_open_requests_do_not_hold_up_an_exit(server):
    server.latency = 600
    program = f"""
import sys
from pytest_jev.judges.pool import Pool
from pytest_jev.judges.protocol import Spec
Pool(Spec("remote", "jev-latest", {server.url!r}, timeout=600)).submit({STATE}, {QUESTIONS})
sys.stdin.read()
"""
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert eventually(lambda: server.requests)
        assert process.communicate(timeout=30)[1] == b""
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_program_can_go_on_judging(server):
    pool = Pool(spec(server.url))
    pool.submit(STATE, QUESTIONS).result(30)
    fork = multiprocessing.get_context("fork").Process(
        target=lambda: pool.submit(case(1), QUESTIONS).result(20)
    )
    fork.start()
    fork.join()
    assert (fork.exitcode, server.connections) == (0, 2)
