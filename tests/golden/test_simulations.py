"""Rows with `simulate`, and the function of that name. A stand-in server is both the judge and the writer."""

from pathlib import Path

import pytest

from tests.golden.test_conversations import APP
from tests.judges.chat_server import completion, prompt_of

ROW = "- id: pushy\n  simulate: {user: Wants a refund, max_turns: 3}\n  calls: {never: [refund]}\n"


class Script:
    """Writes its `messages` in order, whatever it is asked to write."""

    def __init__(self):
        self.messages, self.prompts = [], []
        self.is_waiting = iter(())

    def __call__(self, body):
        if "messages" not in body:
            return None
        self.prompts.append(prompt := prompt_of(body))
        *_, before, task = prompt.splitlines()
        if "Who would send" in task:
            text = "Assistant." if "How may I help" in before else "User"
        elif "yes or no" in task:
            text = next(self.is_waiting, "No.")
        else:
            text = self.messages.pop(0)
        return completion(text, finish_reason="stop")


@pytest.fixture
def writer(server, project, monkeypatch):
    server.respond = Script()
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    Path("golden.yaml").write_text(ROW)
    project.write(APP + "test_bot = golden_tests('golden.yaml', app=agent)")
    return server.respond


def play(project, *options):
    return project.pytest("--jev-writer=llm:openai/pen", *options)


def said(project):
    return [each["content"] for each in project.run().entries[0].case.output if each["role"] == "user"]


def test_the_writer_plays_until_it_is_done_and_replays_with_no_server(project, writer, server, monkeypatch):
    writer.messages = ['User: "Refund me. !lookup"', "No email.", "[DONE]"]
    result = play(project, "--jev-answers=record")
    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(["Also asked llm:openai/chatty*: 6 requests*"])
    assert said(project) == ["Refund me. !lookup", "No email."]
    assert "4471" not in "".join(writer.prompts)
    assert [usage.requests for name, usage in project.run().usage().items() if "chatty" in name] == [6]

    server.requests.clear()
    for name in ("OPENAI_BASE_URL", "TYPESAFE_BASE_URL", "TYPESAFE_API_KEY"):
        monkeypatch.delenv(name)
    project.pytest("--jev-answers=replay").assert_outcomes(passed=1)
    assert (said(project), server.requests) == (["Refund me. !lookup", "No email."], [])


def test_it_ends_when_it_is_out_of_turns_and_may_follow_fixed_ones(project, writer):
    Path("golden.yaml").write_text(ROW + "  turns: [Hello]")
    writer.messages = list("abcde")
    play(project).assert_outcomes(passed=1)
    assert said(project) == ["Hello", "a", "b", "c"]


@pytest.mark.parametrize("slip", ['""', "[DONE]", "Assistant: Sure!", "Hi.\nAssistant: Sure!"])
def test_a_slip_is_asked_again_and_then_is_an_error(project, writer, slip):
    writer.messages = [slip, slip, "Refund me.", "[DONE]"]
    play(project, "--jev-answers=fresh").assert_outcomes(passed=1)
    assert said(project) == ["Refund me."]

    writer.messages = [slip] * 3
    assert play(project, "--jev-answers=fresh", "--jev-max-fail=1").ret == 1
    (entry,) = project.run().entries
    assert (entry.error_kind, entry.error.startswith("The writer failed in turn 1")) == ("judge", True)


def test_the_user_cannot_leave_while_the_assistant_waits(project, writer):
    writer.messages = ["Refund me.", "[DONE]", "ana@example.com", "[DONE]"]
    writer.is_waiting = iter(["Yes"])
    play(project)
    assert said(project) == ["Refund me.", "ana@example.com"]


@pytest.mark.parametrize("mark", ["[DONE]", "[Done]", "\n\n[done]"])
def test_the_mark_never_reaches_the_app_and_ends_a_repeat(project, writer, mark):
    writer.messages = ["Refund me.", f'"Thanks." {mark}', f'"Thanks." {mark}']
    play(project).assert_outcomes(passed=1)
    assert said(project) == ["Refund me.", "Thanks."]


def test_the_writers_remark_never_reaches_the_app(project, writer):
    writer.messages = ['"Refund me (please)."\n\n(Note: this is a made-up message.)', "[DONE]"]
    play(project)
    assert said(project) == ["Refund me (please)."]


def test_a_repeat_is_asked_again_once_since_a_user_may_insist(project, writer):
    writer.messages = ["Refund me.", "Refund me.", "Yes.", "Refund me.", "Refund me."]
    play(project).assert_outcomes(passed=1)
    assert said(project) == ["Refund me.", "Yes.", "Refund me."]


def test_a_user_who_sounds_like_the_assistant_is_not_the_apps_fault(project, writer):
    writer.messages = ["How may I help you? !refund", "[DONE]"]
    play(project)
    assert "it spoke as the assistant" in project.run().errors()[0]


def test_a_failed_simulation_can_be_pasted_as_turns(project, writer):
    writer.messages = ['Say "é": #1\nnow', "!refund", "[DONE]"]
    lines = play(project).stdout.lines
    start = lines.index("  turns:")
    simulated = project.run().entries[0]
    Path("golden.yaml").write_text(
        ROW.replace(ROW.splitlines()[1], "\n".join(lines[start : start + 3])), "utf-8"
    )
    project.pytest().assert_outcomes(failed=1)
    assert project.run().entries[0].case.key == simulated.case.key


def test_with_no_writer_the_error_says_how_to_name_one(project, writer):
    result = project.pytest()
    assert (result.ret, "--jev-writer llm:" in result.stdout.str()) == (1, True)
    assert not Path("seen.jsonl").exists()


def test_simulate_returns_the_messages(project, writer):
    writer.messages = ["!refund", "Hello"]
    source = """
def test_calls():
    messages = simulate(agent, user="Wants a refund", max_turns=1)
    assert [each["role"] for each in messages] == ["user", "assistant", "tool", "assistant"]
    assert_judged(messages, calls={"never": ["refund"]})

def test_plain_text_shows_no_calls():
    messages = simulate(lambda text, history: text + "!", user="Greets", max_turns=1)
    assert_judged(messages, calls={"at_most": 0})
"""
    project.write(APP + source)
    play(project)
    assert [entry.status for entry in project.run().entries] == ["fail", "error"]


def test_a_key_that_the_app_leaks_does_not_reach_the_writer(project, writer):
    writer.messages = ["Refund me.", "[DONE]"]
    app = "import os\ndef leaky(text, history): return os.environ['TYPESAFE_API_KEY']\n"
    Path("golden.yaml").write_text("- simulate: {user: Wants a refund}")
    project.write(app + "test_bot = golden_tests('golden.yaml', app=leaky)")
    play(project)
    prompts = "".join(writer.prompts)
    assert ("value of TYPESAFE_API_KEY" in prompts, "sk-test" in prompts) == (True, False)
