import json
import sys

import pytest

from pytest_jev.judges.pool import Pool
from pytest_jev.judges.protocol import Spec
from tests.judges.support import KEY, QUESTIONS, STATE, case, error_of, in_turn

ANSWERS = {"grounded": 0.85, "tone": {"calm": 0.9, "rude": 0.06}, "harm": {"0": 1, "1": 0, "2": 0}}


def completion(answers=ANSWERS, model="chatty-2026-08-06"):
    message = {"role": "assistant", "content": json.dumps({"answers": answers})}
    choices = [{"index": 0, "finish_reason": "stop", "message": message}]
    usage = {"prompt_tokens": 300, "completion_tokens": 40, "total_tokens": 340}
    return (
        200,
        {},
        {"id": "1", "object": "chat.completion", "model": model, "choices": choices, "usage": usage},
    )


@pytest.fixture
def llm(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    return Pool(Spec("llm", "llm:openai/chatty", "llm"))


def test_an_llm_answers_after_a_passing_fault(server, llm, clock):
    server.respond = in_turn(
        (503, {}, {"error": {"message": "Busy"}}), completion(), completion(model="chatty")
    )
    reply = llm.submit(STATE, QUESTIONS).result(60)
    assert (server.paths[1], server.requests[1]["model"]) == ("/v1/chat/completions", "chatty")
    assert STATE["output"] in server.requests[1]["messages"][1]["content"]
    assert reply.answers["grounded"].probabilities["true"] == 0.85
    assert reply.answers["tone"].probabilities["calm"] == pytest.approx(0.9375)
    assert (reply.version, reply.usage.tokens) == ("llm:openai/chatty-2026-08-06", 340)
    assert llm.submit(case(2), QUESTIONS).result(60).version is None


@pytest.mark.parametrize(
    ("answers", "expected"),
    [({**ANSWERS, "tone": {"calm": 0.1, "rude": 0}}, "the check 'tone'"), ({"grounded": 7}, "do not fit")],
)
def test_nonsense_is_not_made_into_an_answer(server, llm, answers, expected):
    server.respond = lambda _: completion(answers)
    assert expected in error_of(llm.submit(STATE, QUESTIONS))


def test_a_wrong_key_is_sent_once_and_not_shown(server, llm):
    server.respond = lambda _: (401, {}, {"error": {"message": f"Incorrect API key provided: {KEY}"}})
    (message,) = set(map(error_of, [llm.submit(case(number), QUESTIONS) for number in range(20)]))
    assert "Check OPENAI_API_KEY" in message
    assert KEY[3:] not in message
    assert len(server.requests) == 1


def test_a_missing_key_is_named(llm, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert "Check OPENAI_API_KEY" in error_of(llm.submit(STATE, QUESTIONS))


@pytest.mark.parametrize("module", ["system_one_adapter", "system_one_adapter.providers.openai"])
def test_a_missing_extra_gives_the_install_command(llm, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert "pip install 'system-one-adapter[openai]'" in error_of(llm.submit(STATE, QUESTIONS))


@pytest.mark.parametrize("name", ["llm:", "llm:chatty", "llm:acme/chatty"])
def test_a_wrong_name_gives_the_spelling(name):
    assert "llm:PROVIDER/MODEL" in error_of(Pool(Spec("llm", name, "llm")).submit(STATE, QUESTIONS))
