"""What the remote judge does about everything but a 200."""

import json
import random
import time
from email.utils import formatdate
from itertools import count

import pytest

from pytest_jev.judges.pool import Pool
from pytest_jev.judges.remote import RemoteJudge
from pytest_jev.redact import redact_message
from tests.judges.support import (
    KEY,
    QUESTIONS,
    STATE,
    case,
    closed_port,
    detail,
    error_of,
    failure,
    in_turn,
    spec,
)

PAGE = "<!DOCTYPE html><html><body>Attention required</body></html>"
OVERLOADED = (529, {}, detail("system_overloaded", "High traffic."))


def wrapped(status, body):
    return {"error": {"message": f"HTTP {status}: {json.dumps(body)}", "code": status}}


@pytest.mark.parametrize(
    ("key", "status", "body", "expected"),
    [
        (None, 403, detail("authentication_error", "Must supply an API key!"), "needs a key"),
        (KEY, 401, detail("authentication_error", "Cannot authenticate."), "does not accept the key"),
        (KEY, 401, {"error": {"message": "User not found.", "code": 401}}, "does not accept the key"),
        (KEY, 402, detail("billing_error"), "no credit"),
        (KEY, 400, detail("api_usage_error", "Unknown model: jev-latest"), "the model 'jev-latest'"),
        (KEY, 404, {"message": "Model 'x' not found", "error_type": "model_not_found"}, "the model"),
        (KEY, 404, {"error": 'model "x" not found, try pulling it first'}, "try pulling"),
        (KEY, 501, {"error": {"message": "Not a decision model"}}, "the model"),
        (KEY, 404, {"detail": "Not Found"}, "base URL"),
        (KEY, 308, b"", "redirect"),
        (KEY, 200, PAGE, "HTML page. The base URL"),
        (KEY, 200, {"error": {"message": "Out of credit", "code": 402}}, "no credit"),
    ],
)
def test_a_fault_in_the_setup_is_sent_once(server, key, status, body, expected):
    server.respond = lambda _: (status, {}, body)
    pool = Pool(spec(server.url, key=key))
    futures = [pool.submit(case(number), QUESTIONS) for number in range(200)]
    (message,) = set(map(error_of, futures))
    assert expected in message
    assert server.url in message
    assert "<" not in message
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("status", "body", "expected"),
    [
        (403, PAGE, "firewall"),
        (400, detail("max_tokens_exceeded"), "32k tokens"),
        (400, wrapped(400, detail("max_tokens_exceeded")), "largest field is 'output', with 54 characters"),
        (
            413,
            detail("api_usage_error", "Request body exceeds the hard maximum of 33554432 bytes."),
            "33554432",
        ),
        (400, {"detail": "Too many score levels."}, "Too many score levels"),
        (400, detail("api_usage_error", "Invalid request."), "Invalid request"),
        (
            422,
            {"detail": [{"loc": ["body", "questions", "tone"], "msg": "Field required"}]},
            "tone: Field required",
        ),
        (
            400,
            {"error": {"message": '[{"path": ["harm"], "message": "Invalid input"}]'}},
            "harm: Invalid input",
        ),
    ],
)
def test_a_fault_in_one_case_fails_it_alone_and_is_not_sent_again(server, status, body, expected):
    server.respond = in_turn((status, {}, body))
    judge = RemoteJudge(spec(server.url))
    assert expected in failure(judge)
    assert judge.ask(case(2), QUESTIONS).answers
    assert [request["state"] for request in server.requests] == [STATE, case(2)]


ECHO = f"Bearer {KEY} sent {STATE['output']} and {KEY[:14]}...\n::error::\x1b[31m"


@pytest.mark.parametrize("status", [200, 400, 401, 422, 429, 500])
@pytest.mark.parametrize(
    "body",
    [
        ECHO,
        detail("api_usage_error", ECHO),
        detail("api_usage_error", "x" * 170 + KEY),
        {"detail": [{"loc": ["body"], "msg": "Wrong", "input": STATE}]},
        wrapped(422, {"detail": [{"loc": ["body"], "msg": ECHO, "input": STATE}]}),
        {"answers": {"grounded": {"type": ECHO}}},
    ],
    ids=range(6),
)
def test_no_message_holds_the_key_or_the_judged_text(server, clock, status, body):
    server.respond = lambda _: (status, {}, body)
    message = failure(RemoteJudge(spec(server.url)))
    assert not any(private in message for private in ("sk-live", KEY[-8:], "Okafor", "49 euros"))
    assert message.isprintable()


@pytest.mark.parametrize("url", ["http://me:{key}@{host}", "http://{host}/{key}", "http://{host}?k={key}"])
def test_a_key_in_the_url_is_not_shown(server, url):
    server.respond = lambda _: (401, {}, {"detail": f"{server.paths} {server.headers[0]['authorization']}"})
    pool = Pool(spec(url.format(key=KEY, host=server.url.removeprefix("http://"))))
    message = error_of(pool.submit(STATE, QUESTIONS))
    assert "TYPESAFE_" in message
    assert KEY[3:12] not in message
    assert not any(each["authorization"][-12:] in message for each in server.headers)


def test_no_long_stretch_of_private_text_survives():
    rng = random.Random(0)
    for _ in range(200):
        private = "".join(rng.choices("abcdef \u4e2d", k=rng.randint(20, 300)))
        start = rng.randint(0, len(private) - 20)
        quoted = private[start : rng.randint(start + 20, len(private))]
        spelled = rng.choice([quoted, json.dumps(quoted)[1:-1]])
        assert redact_message(f"GOT <{spelled}> THERE", [], {"context": [private]}) == "GOT <[...]> THERE"


@pytest.mark.parametrize(
    "fault",
    [
        OVERLOADED,
        (408, {}, b""),
        (429, {}, b""),
        (520, {}, PAGE),
        (0, {}, b""),
        (200, {}, b'{"answers": {"gro'),
    ],
)
def test_a_passing_fault_is_retried_with_longer_waits(server, clock, fault):
    server.respond = in_turn(fault, fault, fault)
    assert RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).answers
    assert 0.1 < clock.waits[0] < clock.waits[1] < clock.waits[2] <= 1


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize(
    ("headers", "least", "most"),
    [
        ({"Retry-After": "7"}, 7, 7),
        ({"Retry-After": "7", "retry-after-ms": "1500"}, 1.5, 1.5),
        ({"Retry-After": "a date"}, 5, 20),
        *(({"Retry-After": nonsense}, 0.1, 0.25) for nonsense in ("", "soon", "-3", "nan", "inf", "0")),
    ],
)
def test_retry_after(server, clock, status, headers, least, most):
    if headers["Retry-After"] == "a date":
        headers = {"Retry-After": formatdate(time.time() + 20, usegmt=True)}
    server.respond = in_turn((status, headers, b""))
    assert RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).answers
    assert least <= sum(clock.waits) <= most


@pytest.mark.parametrize("status", [429, 503])
def test_a_wait_of_an_hour_is_an_error_at_once(server, clock, status):
    server.respond = in_turn((status, {"Retry-After": "3600"}, b""))
    judge = RemoteJudge(spec(server.url))
    assert "asks for a wait" in failure(judge) == failure(judge, case(2))
    assert (clock.waits, len(server.requests)) == ([], 1)


@pytest.mark.parametrize("answered_before", [False, True])
@pytest.mark.parametrize("status", [0, 500])
def test_an_outage_stops_200_cases_with_one_message_and_ends(server, clock, status, answered_before):
    judge, ids = RemoteJudge(spec(server.url)), count()
    if answered_before:
        judge.ask(STATE, QUESTIONS)
    server.respond = lambda _: (status, {}, {"detail": f"Failed at req_{next(ids)}"})
    assert len({failure(judge, case(number)) for number in range(200)}) == 1
    assert clock.skipped < 40
    server.respond = None
    assert failure(judge)
    clock.skip(61)
    assert judge.ask(STATE, QUESTIONS).answers


def test_a_closed_port_stops_after_one_case(clock):
    judge = RemoteJudge(spec(closed_port()))
    (message,) = {failure(judge, case(number)) for number in range(200)}
    assert "cannot be reached" in message
    assert clock.skipped < 2


def test_cases_that_upset_the_server_do_not_stop_the_others(server, clock):
    server.respond = lambda body: OVERLOADED if body["state"] == STATE else None
    judge = RemoteJudge(spec(server.url))
    for number in range(12):
        assert "HTTP 529" in failure(judge)
        assert judge.ask(case(number), QUESTIONS).answers


def test_a_bad_key_is_tried_again_after_a_long_while(server, clock):
    server.respond = in_turn((402, {}, b""))
    judge = RemoteJudge(spec(server.url))
    assert failure(judge) == failure(judge)
    clock.skip(301)
    assert judge.ask(STATE, QUESTIONS).answers


@pytest.mark.parametrize("how", ["hangs", "drips"])
def test_the_deadline_ends_200_cases_on_a_server_that_never_finishes(server, how):
    def drops():
        while not server.closing.wait(0.02):
            yield b" "

    server.latency = 600 if how == "hangs" else 0
    server.respond = lambda _: (200, {}, drops())
    pool = Pool(spec(server.url, timeout=0.3))
    (message,) = set(map(error_of, [pool.submit(case(number), QUESTIONS) for number in range(200)]))
    assert "did not answer in time" in message
    assert len(server.requests) <= 2


@pytest.mark.slow
def test_a_lost_request_is_sent_again_within_the_deadline(server):
    judge = RemoteJudge(spec(server.url, timeout=2))
    judge.ask(case(1), QUESTIONS)
    server.respond = lambda _: None if len(server.requests) > 2 else server.closing.wait()
    assert judge.ask(STATE, QUESTIONS).answers
    assert len(server.requests) == 3


@pytest.mark.parametrize("window", ["bucket", "fixed"])
@pytest.mark.slow
def test_a_rate_limit_fails_no_case_however_long_the_queue(server, window):
    server.rate, server.window, server.retry_after = 40, window, window == "fixed"
    pool = Pool(spec(server.url, timeout=1.5))
    futures = [pool.submit(case(number), QUESTIONS) for number in range(130)]
    assert all(future.result(60).answers for future in futures)
    assert 0 < server.refused < 200


@pytest.mark.parametrize("headers", [{}, {"Retry-After": "58"}])
def test_a_limit_by_the_minute_is_waited_out(server, clock, headers):
    judge = RemoteJudge(spec(server.url))
    judge.ask(case(1), QUESTIONS)
    server.respond = lambda _: (429, headers, b"") if clock.skipped < 58 else None
    assert judge.ask(STATE, QUESTIONS).answers


def test_a_rate_limit_that_lets_nothing_through_is_an_outage(server, clock):
    server.respond = lambda _: (429, {}, b"")
    judge = RemoteJudge(spec(server.url))
    (message,) = {failure(judge, case(number)) for number in range(200)}
    assert "rate limit" in message
    assert clock.skipped < 40


@pytest.mark.parametrize(
    "refusal",
    [
        (429, {"Retry-After": "40"}, b""),
        (402, {"Retry-After": "40"}, {"error": {"message": "Wait.", "code": 402}}),
        (402, {}, {"error": {"message": "Wait.", "metadata": {"reason": "in_flight_budget_exhausted"}}}),
    ],
)
def test_a_limit_that_meets_the_first_request_is_waited_out(server, clock, refusal):
    server.respond = in_turn(refusal)
    assert RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).answers


def test_a_model_that_is_loading_is_waited_for_within_the_deadline(server, clock):
    loading = (503, {}, {"error": {"message": "Loading model"}})
    server.respond = lambda _: loading if clock.skipped < 20 else None
    assert RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).answers
    server.respond = lambda _: loading
    judge = RemoteJudge(spec(server.url))
    assert len({failure(judge, case(number)) for number in range(200)}) == 1
    assert clock.skipped < 20 + 45


@pytest.mark.slow
def test_only_jev_is_sent_a_slow_request_again(server):
    judge = RemoteJudge(spec(server.url, model="nimble", timeout=1.5))
    judge.ask(case(1), QUESTIONS)
    server.latency = 600
    assert "did not answer in time" in failure(judge)
    assert len(server.requests) == 2


def test_the_error_about_a_long_case_names_the_header_that_lifts_the_limit(server):
    name = "TypeSafe-Danger-Zone-Long-Context"
    too_long = (400, {}, detail("max_tokens_exceeded"))
    server.respond = lambda _: None if name.lower() in server.headers[-1] else too_long
    assert f"--jev-headers '{name}: true'" in failure(RemoteJudge(spec(server.url)))
    assert RemoteJudge(spec(server.url, headers=((name, "true"),))).ask(STATE, QUESTIONS).answers


def test_the_value_of_a_header_is_not_shown(server):
    server.respond = lambda _: (400, {}, {"detail": f"Bad {server.headers[0]['x-key']}"})
    assert "Bad ***" in failure(RemoteJudge(spec(server.url, key=None, headers=(("X-Key", KEY),))))
