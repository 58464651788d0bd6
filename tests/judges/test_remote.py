"""What the remote judge sends, and what it makes of a 200."""

import base64
import gzip
import json
import ssl

import pytest
import trustme

from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.remote import RemoteJudge
from tests.judges.support import KEY, QUESTIONS, STATE, closed_port, failure, spec
from tests.server import Server


def edit(server, **changes):
    """Replies get these answers, or top-level fields, in place of their own. `...` removes one."""

    def respond(body):
        reply = server.reply(body)
        for name, value in changes.items():
            holder = reply if name in reply else reply["answers"]
            holder[name] = value
            if value is ...:
                del holder[name]
        return 200, {}, reply

    server.respond = respond


def test_the_request_is_sent_as_given_and_in_order(server):
    state = {"zebra": "caf\u00e9 \U0001f600\0", "apple": [{"b": 1, "a": 2**70}]}
    reply = RemoteJudge(spec(server.url)).ask(state, QUESTIONS)
    assert json.dumps(server.requests) == json.dumps(
        [{"model": "jev-latest", "state": state, "questions": QUESTIONS}]
    )
    assert server.paths == ["/v1/systemone"]
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert reply.answers["grounded"].probabilities == {"true": 0.97, "false": 0.03}
    assert reply.usage.requests == 1
    assert reply.usage.seconds > 0


def test_a_keyless_server_gets_no_header_and_one_connection(server):
    judge = RemoteJudge(spec(server.url + "/gateway", key=None))
    for _ in range(5):
        judge.ask(STATE, QUESTIONS)
    assert "authorization" not in server.headers[0]
    assert (server.paths[0], server.connections) == ("/gateway/v1/systemone", 1)


def test_a_login_in_the_url_is_basic_authentication(server):
    RemoteJudge(spec(server.url.replace("//", "//token:p%40ss@") + "/x?org=7")).ask(STATE, QUESTIONS)
    assert server.headers[0]["authorization"] == "Basic " + base64.b64encode(b"token:p@ss").decode()
    assert server.paths == ["/x/v1/systemone?org=7"]


@pytest.mark.parametrize(
    ("name", "answer", "fault"),
    [
        ("grounded", ..., "missing"),
        ("grounded", None, "missing"),
        ("grounded", 0.9, "float"),
        ("grounded", {"type": "noul"}, "no 'noul'"),
        ("grounded", {"type": "noul", "noul": None}, "no 'noul'"),
        ("grounded", {"type": "noul", "noul": 1.7}, "1.7"),
        ("grounded", {"type": "noul", "noul": -0.1}, "-0.1"),
        ("grounded", {"type": "noul", "noul": True}, "number"),
        ("grounded", {"type": "noul", "noul": "0.9"}, "number"),
        ("grounded", {"type": "noul", "noul": float("nan")}, "finite"),
        ("grounded", {"type": "choice", "noul": 0.9}, "'choice'"),
        ("grounded", {"abstain": "Only own judges may."}, "no 'noul'"),
        (
            "tone",
            {"type": "choice", "choice": "calm", "confidence": 0, "probabilities": {}},
            "no probabilities",
        ),
        ("tone", {"type": "choice", "choice": "calm"}, "no probabilities"),
        ("tone", {"choice": "glad", "probabilities": {"calm": 1, "rude": 0}}, "'glad'"),
        ("tone", {"probabilities": {"calm": 1, "glad": 0}}, "'glad'"),
        ("tone", {"probabilities": {"calm": 1}}, "'rude'"),
        ("tone", {"probabilities": {"calm": 0.9, "rude": 0.9}}, "1.80"),
        ("harm", {"probabilities": {"1": 1, "2": 0, "3": 0}}, "'3'"),
        ("harm", {"probabilities": [1, 0, 0]}, "dictionary"),
    ],
)
def test_an_unsound_answer_is_an_error_that_names_the_check(server, name, answer, fault):
    edit(server, **{name: answer})
    judge = RemoteJudge(spec(server.url))
    message = failure(judge)
    assert f"the check {name!r}" in message
    assert fault in message
    server.respond = None
    assert judge.ask(STATE, QUESTIONS).answers
    assert len(server.requests) == 2


@pytest.mark.parametrize("body", [[], {}, {"answers": []}, b"null", {"answers": {}, "model": "a\x1b[31m"}])
def test_json_that_is_no_reply_is_an_error(server, body):
    server.respond = lambda _: (200, {}, body)
    assert "unusable reply" in failure(RemoteJudge(spec(server.url)))


def test_rounding_integers_order_and_extra_fields_are_accepted(server):
    edit(
        server,
        grounded={"type": "noul", "noul": 1, "confidence": 0.2, "probabilities": {"yes": 1}},
        tone={"type": "choice", "choice": "calm", "probabilities": {"rude": 0.5, "calm": 0.49}},
        harm={
            "type": "score",
            "score": 2,
            "legend": {"0": {"a": 1}},
            "probabilities": {"0": 0, "1": 0, "2": 1},
        },
        unasked={"type": "box"},
    )
    answers = RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).answers
    assert {name: list(answer.probabilities.items()) for name, answer in answers.items()} == {
        "grounded": [("true", 1.0), ("false", 0.0)],
        "tone": [("calm", 0.49), ("rude", 0.5)],
        "harm": [("0", 0.0), ("1", 0.0), ("2", 1.0)],
    }


def test_a_compressed_reply_is_read(server):
    server.respond = lambda body: (
        200,
        {"Content-Encoding": "gzip"},
        gzip.compress(json.dumps(server.reply(body)).encode()),
    )
    assert RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).version == "jev-1.14.0"


@pytest.mark.parametrize(
    ("asked", "named", "is_a_version"),
    [
        ("jev-latest", "jev-1.14.0", True),
        ("jev-1.13.0", "jev-1.13.0", True),
        ("~typesafe/jev-latest", "typesafe/jev-1.14-20261014", True),
        ("system.ai.typesafeai-jev-1-14-0", "system.ai.typesafeai-jev-1-14-0", True),
        ("jev-latest", "decider.gguf", True),
        ("jev-latest", "jev-latest", False),
        ("jev-latest", "typesafe-ai/jev", False),
        ("typesafe-ai/jev", "typesafe-ai/jev", False),
        ("jev-preview", "jev-preview", False),
        ("nimble", "nimble", False),
        ("nimble", "nimble:latest", False),
        ("tev1:0.8b", "tev1:0.8b", False),
        ("system.ai.openjev-qwen35-4b", "system.ai.openjev-qwen35-4b", False),
        ("qwen3.5:4b", "qwen3.5:4b", False),
        ("gemini-2.5-flash", "google/gemini-2.5-flash", False),
        ("decider-2026-10-14", "decider-2026-10-14", True),
        ("typesafe/jev-1.14", "typesafe/jev-1.14", True),
        ("jev-latest", ..., False),
    ],
)
def test_an_echoed_alias_is_no_version(server, asked, named, is_a_version):
    edit(server, model=named)
    reply = RemoteJudge(spec(server.url, model=asked)).ask(STATE, QUESTIONS)
    assert reply.version == (named if is_a_version else None)


@pytest.mark.parametrize(
    ("model", "usage", "cost"),
    [
        ("jev-1.14.0", {"input_tokens": 1_000_000, "output_tokens": 500}, 0.042),
        ("typesafe/jev-1.14-20261014", {"input_tokens": 400, "cost": 0.5, "is_byok": False}, 0.5),
        ("typesafe/jev-1.14-20261014", {"input_tokens": 400, "cost": 0}, 0),
        ("system.ai.typesafeai-jev-1-14-0", {"input_tokens": 1_000_000}, 0.042),
        ("openjev-4b", {"input_tokens": 400}, None),
        ("open-jev-9b", {"input_tokens": 400}, None),
        ("jev-1.14.0", ..., None),
    ],
)
def test_cost(server, model, usage, cost):
    edit(server, model=model, usage=usage)
    usage = RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).usage
    assert (usage.cost, usage.unpriced) == (pytest.approx(cost or 0), cost is None)


def test_the_cost_that_vercel_states_wins_over_the_users_price(server):
    judge = RemoteJudge(spec(server.url, price=(1_000_000, 0)))
    usage = judge.ask(STATE, QUESTIONS).usage
    assert usage.cost == usage.tokens
    metadata = {"provider_metadata": {"gateway": {"cost": "0.0015"}}}
    server.respond = lambda body: (200, {}, server.reply(body) | metadata)
    assert judge.ask(STATE, QUESTIONS).usage.cost == 0.0015


def test_options_that_are_rounded_one_by_one_may_add_up_to_more(server):
    question = {"type": "choice", "instructions": "Which?", "criteria": dict.fromkeys(map(str, range(40)))}
    server.answer = lambda *_: {**dict.fromkeys(question["criteria"], 0.01), "0": 0.79}
    assert RemoteJudge(spec(server.url)).ask(STATE, {"which": question}).answers["which"].probabilities


@pytest.mark.parametrize(("path", "sides"), [("/openrouter.ai/api", ["true", "false"]), ("", ["true"])])
def test_only_openrouter_gets_the_other_side_of_a_noul(server, path, sides):
    question = {"type": "noul", "instructions": "Polite?", "criteria": {"true": "Says please"}}
    RemoteJudge(spec(server.url + path)).ask(STATE, {"polite": question})
    assert list(server.requests[0]["questions"]["polite"]["criteria"]) == sides
    assert question["criteria"] == {"true": "Says please"}


@pytest.mark.parametrize("variable", ["http_proxy", "ALL_PROXY"])
def test_proxy_variables(server, monkeypatch, variable):
    monkeypatch.delenv("no_proxy")
    monkeypatch.delenv("NO_PROXY", raising=False)
    monkeypatch.setenv(variable, server.url.removeprefix("http://"))
    # This address is on loopback too, but is not one of the names that are known to be.
    other_host = closed_port().replace("127.0.0.1", "127.0.0.2")
    RemoteJudge(spec(other_host)).ask(STATE, QUESTIONS)
    assert server.paths == [f"{other_host}/v1/systemone"]
    monkeypatch.setenv("no_proxy", "example.org,127.0.0.2")
    assert failure(RemoteJudge(spec(other_host, timeout=1)))
    assert len(server.paths) == 1


def test_a_judge_on_this_machine_is_not_reached_through_a_proxy(server, monkeypatch):
    monkeypatch.delenv("no_proxy")
    monkeypatch.delenv("NO_PROXY", raising=False)
    with Server() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        assert RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).answers
    assert proxy.paths == []


def test_certificates_are_checked_against_the_named_authority(monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with Server(tls=context) as server:
        assert "SSL_CERT_FILE" in failure(RemoteJudge(spec(server.url)))
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        with pytest.raises(JudgeError, match="SSL_CERT_FILE"):
            RemoteJudge(spec(server.url))
        assert not server.requests
        authority.cert_pem.write_to_path(tmp_path / "ca.pem")
        assert RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).answers
