import asyncio
import copy
import threading
from types import SimpleNamespace

import pytest
from typesafe_sdk import AsyncTypeSafeClient, TypeSafeClient

from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import UsageError
from pytest_jev.judges.custom import CustomDispatcher
from pytest_jev.judges.remote import RemoteJudge
from tests.judges.support import KEY, QUESTIONS, STATE, case, detail, error_of, eventually, spec

NOUL = {"grounded": QUESTIONS["grounded"]}
YES = {"answers": {"grounded": {"noul": 0.9}}}


def own(system_one, **attributes):
    return CustomDispatcher(SimpleNamespace(system_one=system_one, **attributes))


@pytest.mark.parametrize("client", [TypeSafeClient, AsyncTypeSafeClient])
def test_the_official_clients(server, client):
    expected = RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS)
    judge, together = CustomDispatcher(client(api_key=KEY)), threading.Barrier(4, timeout=20)
    server.respond = lambda _: together.wait() * 0 or None
    for future in [judge.submit(STATE, QUESTIONS) for _ in range(8)]:
        reply = future.result(30)
        assert (reply.version, reply.answers, reply.usage[:3]) == (
            "jev-1.14.0",
            expected.answers,
            expected.usage[:3],
        )
    assert judge.id == JudgeId("jev-latest", "object")


@pytest.mark.parametrize("client", [TypeSafeClient, AsyncTypeSafeClient])
def test_what_the_official_clients_let_through_or_raise(server, client):
    judge = CustomDispatcher(client(api_key=KEY))
    server.answer = lambda state, name, question: 7.5 if name == "grounded" else None
    assert "'grounded': 7.5 is not a probability" in error_of(judge.submit(STATE, QUESTIONS))
    server.respond = lambda _: (
        401,
        {"x-typesafe-request-id": f"req_{len(server.requests)}"},
        detail("authentication_error", f"Wrong key {KEY}"),
    )
    (message,) = {error_of(judge.submit(case(number), QUESTIONS)) for number in range(3)}
    assert "401" in message
    assert KEY[3:] not in message


def test_a_plain_object_is_called_at_once_in_this_thread_with_copies():
    class Mine:
        version = "rules-3"

        def system_one(self, *, state, questions):
            self.thread = threading.current_thread()
            state.clear()
            questions["tone"]["criteria"].clear()
            answers = {
                "grounded": SimpleNamespace(noul=1),
                "tone": {"abstain": "No ear for tone."},
                "harm": SimpleNamespace(type="score", probabilities={0: 0.5, 1: 0.5, 2: 0}),
            }
            return SimpleNamespace(answers=answers)

    state, questions, judge = dict(STATE), copy.deepcopy(QUESTIONS), CustomDispatcher(mine := Mine())
    reply = judge.submit(state, questions).result(0)
    assert mine.thread is threading.current_thread()
    assert (state, questions) == (STATE, QUESTIONS)
    assert judge.id == JudgeId(Mine.__qualname__, "object", "rules-3")
    assert reply.version == "rules-3"
    assert reply.answers["tone"].reason == "No ear for tone."
    assert reply.answers["harm"].probabilities == {"0": 0.5, "1": 0.5, "2": 0}


def test_an_object_that_calls_itself_jev_has_no_version():
    assert own(lambda **_: {**YES, "model": "jev-1.14.0"}).submit(STATE, NOUL).result().version is None


@pytest.mark.parametrize(
    "response",
    [None, True, "yes", {}, {"answers": {}}, {"answers": {"grounded": 0.9}}]
    + [{"answers": {"grounded": each}} for each in ({}, {"noul": True}, {"abstain": " "}, {"abstain": True})],
)
def test_an_unsound_response_is_an_error(response):
    assert "usable" in error_of(own(lambda **_: response).submit(STATE, NOUL))


@pytest.mark.parametrize("kind", ["plain", "threads", "async"])
@pytest.mark.parametrize("error", [AssertionError, SystemExit, ValueError])
def test_any_exception_is_a_judge_error_without_the_key(monkeypatch, kind, error):
    monkeypatch.setenv("ACME_API_KEY", KEY)

    def fail(**_):
        raise error(f"refused {KEY}")

    async def fail_later(**_):
        fail()

    judge = own(fail_later if kind == "async" else fail, concurrency=2 if kind == "threads" else None)
    for _ in range(2):
        future = judge.submit(STATE, NOUL)
        assert f"raised {error.__name__} at test_custom.py:" in error_of(future)
        assert error_of(future).endswith("refused ***")
        assert future.exception().__context__ is future.exception().__traceback__ is None


def test_ctrl_c_is_not_the_judges_failure():
    def interrupted(**_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        own(interrupted).submit(STATE, NOUL)


def test_async_judges_share_one_loop_also_when_called_from_another():
    loops = set()

    async def system_one(**_):
        loops.add(asyncio.get_running_loop())
        return YES

    async def blocking_caller():
        return own(system_one).submit(STATE, NOUL).result(30)

    assert all(asyncio.run(blocking_caller()).answers for _ in range(3))
    assert own(lambda **_: system_one()).submit(STATE, NOUL).result(0).answers
    assert len(loops) == 1


def test_a_new_object_for_each_test_leaves_no_threads():
    before = set(threading.enumerate())
    for _ in range(50):
        own(lambda **_: YES, concurrency=4).submit(STATE, NOUL).result(30)
    assert eventually(lambda: set(threading.enumerate()) <= before)


def test_an_object_without_the_method_is_a_usage_error():
    with pytest.raises(UsageError, match=r"system_one.*str has none"):
        CustomDispatcher("jev-latest")


@pytest.mark.parametrize("variable", ["acme_api_key", "DB_PASS", "ACME_CREDENTIALS", "APIKEY_PROD"])
def test_an_error_shows_no_variable_that_triage_would_hide(monkeypatch, variable):
    monkeypatch.setenv(variable, "zebracrossing")

    def fail(**_):
        raise RuntimeError("refused zebracrossing")

    assert error_of(own(fail).submit(STATE, NOUL)).endswith("refused ***")
