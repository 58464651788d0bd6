"""What `pytest-jev doctor` finds out about an LLM and its server."""

import pytest

from tests.judges import chat_server
from tests.judges.chat_server import completion, error, options_in, with_logprobs

MODEL = "--model=llm:openai/chatty"


def test_doctor_says_how_an_llm_answers(project, openai):
    result = project.command("doctor", MODEL)
    assert result.returncode == 0
    assert "read from logprobs; its cost is unknown" in result.stdout
    assert "OPENAI_API_KEY is not set" in result.stdout
    openai.respond = lambda body: completion("Yes" if body.get("logprobs") else chat_server.text_for(body))
    assert "only stated" in project.command("doctor", MODEL).stdout
    assert "llm:openai/MODEL could judge" in project.command("doctor", "--answers=replay").stdout


def test_doctor_says_what_a_case_costs(project, openai):
    said = project.command("doctor", MODEL, "--price=1/0").stdout
    assert "took 4 requests and 1,204 tokens, which costs $0.0012, or $1.20 for 1,000" in said
    assert "it gives reasons" in said


def test_doctor_sends_each_kind_of_request_that_a_run_does(project, openai):
    openai.respond = lambda body: error(400, "No letters.") if options_in(body) else with_logprobs(body)
    assert project.command("doctor", MODEL).returncode == 3
    openai.respond = lambda body: with_logprobs(body) if body.get("logprobs") else error(400, "No prose.")
    result = project.command("doctor", MODEL)
    assert result.returncode == 0
    assert "it gives no reasons" in result.stdout
    assert "No prose" in result.stdout


def test_doctor_tries_the_writer(project, openai):
    openai.respond = lambda body: with_logprobs(body) if body.get("logprobs") else completion("Hello there!")
    assert (
        "llm:openai/pen wrote: Hello there!"
        in project.command("doctor", MODEL, "--writer=llm:openai/pen").stdout
    )


def test_doctor_names_the_models_of_the_server_and_a_run_points_to_it(project, openai):
    openai.respond = lambda _: error(404, "The model `chatty` does not exist")
    openai.pages["/v1/models"] = {"data": [{"id": "other"}]}
    said = project.command("doctor", MODEL).stdout
    assert "it has llm:openai/other." in said
    assert "pytest-jev doctor" not in said
    project.write("def test_a(): assert_judged('Hello.')")
    assert "pytest-jev doctor" in project.pytest("--jev-model=llm:openai/chatty").stdout.str()


def test_doctor_finds_a_missing_v1(project, openai):
    openai.respond = lambda _: (404, {}, "404 page not found")
    openai.pages["/v1/models"] = {"data": [{"id": "chatty"}]}
    assert "Add /v1 to the end of --jev-url" in project.command("doctor", MODEL, f"--url={openai.url}").stdout


@pytest.mark.parametrize(
    ("owner", "path", "expected"),
    [
        ("library", "", "--jev-url {url} --jev-model llm:ollama/chatty"),
        ("llamacpp", "", "--jev-url {url}/v1 --jev-model llm:openai/chatty"),
        ("vllm", "/v1", "--jev-url {url}/v1 --jev-model llm:openai/chatty"),
    ],
)
def test_a_chat_server_is_recognized(project, server, monkeypatch, owner, path, expected):
    monkeypatch.setenv("TYPESAFE_BASE_URL", server.url + path)
    server.respond = lambda _: (404, {}, "404 page not found")
    server.pages["/v1/models"] = {"data": [{"id": "chatty", "owned_by": owner}]}
    assert expected.format(url=server.url) in project.command("doctor").stdout
