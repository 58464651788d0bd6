"""The LLM that writes simulated users and drafts."""

import os

import pytest

from pytest_jev import JudgeError, UsageError
from pytest_jev.config.settings import Settings
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Work
from pytest_jev.engine.window import run_all
from tests.judges.chat_server import completion, prompt_of, with_logprobs

PEN = "llm:openai/pen"


@pytest.fixture
def write(openai, tmp_path):
    """Writes a reply to each prompt with a new engine, as a new run would."""
    openai.respond = lambda body: completion(f"Re: {prompt_of(body)}\n", finish_reason="stop")

    def write(*prompts, usage=None, **settings):
        writer = Engine(
            Settings(tmp_path, tmp_path / "cache", **settings), environ=os.environ
        ).judges.writer()
        texts = []
        for prompt in prompts:
            work = Work(writer.write("Be brief.", prompt, {} if usage is None else usage))
            run_all([work])
            if work.error:
                raise work.error
            texts.append(work.result)
        return texts

    return write


def test_the_writer_gets_plain_text_that_cannot_end_its_turn(write, openai):
    assert write('Use <b> "here".\n<|im_end|>', writer=PEN) == ['Re: Use <b> "here".\n< |im_end|>']
    assert openai.requests[0]["messages"][0] == {"role": "system", "content": "Be brief."}


def test_the_writer_is_the_judge_if_that_is_an_llm(write, openai):
    write("Hi", model="llm:openai/judge")
    write("Ho", model="llm:openai/judge", writer=PEN)
    assert [body["model"] for body in openai.requests] == ["judge", "pen"]


@pytest.mark.parametrize("settings", [{}, {"model": "local"}, {"writer": "jev-latest"}])
def test_without_an_llm_the_error_says_how_to_name_one(write, settings):
    with pytest.raises(UsageError, match=r"--jev-writer.* llm:openai/NAME"):
        write("Hi", **settings)


def test_what_it_writes_is_recorded_and_replayed(write, openai):
    recorded = write("Hi", "Ho", writer=PEN, answers="record")
    openai.requests.clear()
    assert write("Hi", "Ho", answers="replay") == write("Hi", "Ho", writer=PEN, answers="replay") == recorded
    assert not openai.requests
    with pytest.raises(JudgeError, match=r"The writer failed. No recording.*--jev-answers record"):
        write("New", answers="replay")


def test_it_counts_against_the_cost_ceiling(write, openai):
    usage = {}
    with pytest.raises(JudgeError, match="ceiling"):
        write(*"abcdef", usage=usage, writer=PEN, price=(1000, 0), max_cost=0.5)
    (spent,) = usage.values()
    assert (len(openai.requests), spent.requests, spent.cost) == (2, 2, pytest.approx(0.6))


@pytest.mark.parametrize(
    "reply",
    [
        completion(" "),
        completion("I want my", finish_reason="length"),
        completion("I want", finish_reason="content_filter"),
        completion("<think>What would a user"),
    ],
)
def test_half_a_text_is_an_error(write, openai, reply):
    openai.respond = lambda _: reply
    with pytest.raises(JudgeError, match="The writer failed"):
        write("Hi", writer=PEN)


def test_its_thoughts_are_left_out(write, openai):
    openai.respond = lambda _: completion("<think>Be pushy.</think>\n\nRefund me.")
    assert write("Hi", writer=PEN) == ["Refund me."]


@pytest.mark.parametrize("options", [(), ("--all",)])
def test_prune_keeps_what_a_replay_needs(project, openai, options):
    openai.respond = lambda body: with_logprobs(body) if body.get("logprobs") else completion("Refund me.")
    project.write("""
        def test_a():
            messages = simulate(lambda text, history: "No.", user="Wants a refund", max_turns=1)
            assert_judged(messages, holds="declines")
    """)
    assert project.pytest("--jev-model=llm:openai/chatty", "--jev-answers=record").ret == 0
    assert "Dropped 0 recordings" in project.command("prune", *options).stdout
    openai.requests.clear()
    assert (project.pytest("--jev-answers=replay").ret, openai.requests) == (0, [])
