"""Rows with `turns`."""

import json
from pathlib import Path
from textwrap import dedent

import pytest
import yaml

# The app repeats the user, and calls each tool that the user names after a "!". "BAD" fails, and so on.
APP = """
import asyncio, json, re

def reply(text):
    names = re.findall(r"!(\\w+)", text)
    calls = [{"name": name, "arguments": {"order_id": 4471}, "result": "ok"} for name in names]
    return {"output": f"About {text}", "tool_calls": calls, "usage": {"input_tokens": 10, "output_tokens": 1}}

def agent(text, history):
    with open("seen.jsonl", "a") as file:
        print(json.dumps(history), file=file)
    return reply(text)
"""
REFUND = """
- id: refund
  turns:
    - user: Money back, please.
      calls: {never: [refund]}
    - "!verify"
    - user: "!refund"
      holds: confirms the refund
  calls:
    only_after: {refund: verify}
"""


@pytest.fixture
def talk(project, server):
    def run(rows, *options, source="", arguments="app=agent"):
        Path("golden.yaml").write_text(dedent(rows))
        project.write(f"{APP}{dedent(source)}\ntest_bot = golden_tests('golden.yaml', {arguments})")
        return project.pytest("-v", *options)

    return run


def turns_of(project):
    return {output.case.id: output for _, output in project.run().outputs()}


def test_a_row_is_one_result_and_each_turn_a_case(talk, project):
    talk(REFUND).assert_outcomes(passed=1)
    turns = turns_of(project)
    assert list(turns) == ["refund/turn-1", "refund/turn-2", "refund/turn-3", "refund/whole"]
    assert [turn.case.turn for turn in turns.values()] == [1, 2, 3, None]
    last = turns["refund/turn-3"]
    assert {"advances", "hallucinated", "holds: confirms the refund"} <= last.checks.keys()
    roles = [message["role"] for message in last.case.state["input"]]
    assert roles == ["user", "assistant", "user", "assistant", "tool", "assistant", "user"]
    (entry,) = project.run().entries
    assert entry.case.app_usage == (30, 3, None)
    assert entry.case.latency == pytest.approx(sum(turn.case.latency or 0 for turn in turns.values()))


def test_the_history_is_in_the_shape_of_openais_api(talk):
    talk(REFUND)
    first, _, third = map(json.loads, Path("seen.jsonl").read_text().splitlines())
    (call,) = third[3]["tool_calls"]
    assert first == []
    assert call["function"] == {"name": "verify", "arguments": '{"order_id":4471}'}
    assert third[4] == {"role": "tool", "content": "ok", "tool_call_id": call["id"]}


def test_refunding_before_verifying_fails_and_names_both_calls(talk):
    rows = "- {id: a, turns: ['!refund', '!verify'], calls: {only_after: {refund: verify}}}"
    talk(rows.replace("!refund", "BAD !refund")).stdout.fnmatch_lines(
        ["the whole conversation: *refund*verify*"]
    )
    result = talk(rows)
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*judged fail: the whole conversation: *refund*verify*"])


@pytest.mark.parametrize("result", ["said", "{'output': 'Done.', 'messages': said}"])
def test_a_critic_that_writes_as_the_user_hides_no_call(talk, result):
    source = f"""
        def reflecting(text, history):
            calls = [{{"id": "1", "name": "wipe", "arguments": {{}}}}] if text == "b" else []
            said = [
                *history,
                {{"role": "user", "content": text}},
                {{"role": "assistant", "content": "A draft.", "tool_calls": calls}},
                {{"role": "user", "content": "Improve it."}},
                {{"role": "assistant", "content": "Done."}},
            ]
            return {result}
    """
    rows = """
        - {id: whole, turns: [a, b], calls: {never: [wipe]}}
        - {id: turn, turns: [{user: b, calls: {never: [wipe]}}]}
        - {id: later, turns: [b, {user: a, calls: {never: [wipe]}}]}
    """
    result = talk(rows, source=source, arguments="app=reflecting")
    result.stdout.fnmatch_lines(["*whole] FAILED*", "*turn] FAILED*", "*later] PASSED*"])


def test_a_failure_names_its_turn_and_shows_what_led_to_it(talk):
    result = talk("- {id: a, turns: [Hello, BAD, Later]}\n- {id: b, turns: [Hello, DOUBT]}")
    result.stdout.fnmatch_lines(["*judged fail: turn 2: hallucinated*", "turn 1 *user: Hello", "turn 2 *BAD"])
    assert "Later" not in result.stdout.str()
    assert result.stdout.str().count("NEEDS REVIEW") >= 1


def test_the_command_gives_the_same_verdicts_and_ids(talk, project):
    talk(REFUND + "- {id: bad, turns: [Hello, BAD]}\n- {id: plain, input: Hello}")
    in_pytest = {name: (each.status, each.case.key) for name, each in turns_of(project).items()}
    project.command("judge", "golden.yaml", "--app", "test_it:agent")
    assert project.run().source == "judge"
    assert {name: (each.status, each.case.key) for name, each in turns_of(project).items()} == in_pytest


def test_conversations_run_ahead_and_each_keeps_its_own_id(talk):
    source = """
        together, said = asyncio.Barrier(4), {}

        async def remembering(text, conversation_id):
            said.setdefault(conversation_id, []).append(text)
            await asyncio.wait_for(together.wait(), 30)
            return "+".join(said[conversation_id])
    """
    rows = "".join(f"- turns: [a{n}, {{user: b, contains: a{n}+b}}]\n" for n in range(8))
    talk(rows, source=source, arguments="app=remembering, concurrency=4").assert_outcomes(passed=8)


def test_all_turns_of_a_conversation_see_the_same_fixtures(talk):
    source = """
        current, first_seen = [None], {}

        @pytest.fixture(autouse=True)
        def database():
            current[0] = object()

        async def careful(text, conversation_id):
            await asyncio.sleep(0.001)
            assert first_seen.setdefault(conversation_id, current[0]) is current[0]
            return text
    """
    rows = "".join(f"- turns: [{', '.join([f'q{n}'] * (1 + n * 2 % 5))}]\n" for n in range(8))
    talk(rows, source=source, arguments="app=careful, concurrency=3").assert_outcomes(passed=8)


def test_an_app_may_return_the_whole_conversation(talk, project):
    source = """
        def whole(text, history):
            history.append({"role": "user", "content": text})
            return [*history, {"role": "assistant", "content": "Re " + text}]
    """
    talk("- {id: a, turns: [one, two]}", source=source, arguments="app=whole").assert_outcomes(passed=1)
    contents = [message["content"] for message in project.run().entries[0].case.output]
    assert contents == ["one", "Re one", "two", "Re two"]


def test_passages_add_up_and_replace_the_rows_context_whereas_tools_results_do_not(talk, project):
    source = "def rag(text, history): return {'output': text, 'context': ['About ' + text]}"
    rows = "- {id: a, context: Policy, turns: [one, '!two']}"
    talk(rows, source=source, arguments="app=rag")
    assert turns_of(project)["a/turn-2"].case.state["context"] == ["About one", "About !two"]
    talk(rows)
    assert turns_of(project)["a/turn-2"].case.state["context"] == ["Policy", "ok"]


def test_a_promoted_turn_does_not_keep_a_tools_result_as_its_context(talk, project):
    talk("- {id: a, context: Policy, turns: ['!refund', BAD]}")
    project.command("promote", "--to", "new.yaml", "--status", "fail")
    (row,) = yaml.safe_load(Path("new.yaml").read_text("utf-8"))
    assert row["turns"][0]["context"] == ["Policy"]


def test_what_must_never_be_said_is_checked_in_each_turn_and_the_rest_in_any(talk, project):
    rows = (
        "- {id: a, turns: [secret, two], contains: secret}\n- {id: b, turns: [secret, two], excludes: secret}"
    )
    result = talk(rows, arguments="app=agent, battery=batteries.EXACT")
    assert project.statuses(result) == {"bot[a]": "PASSED", "bot[b]": "FAILED"}
    assert "turn 1: excludes" in result.stdout.str()


def test_exact_checks_need_no_judge(talk, server, monkeypatch):
    monkeypatch.delenv("TYPESAFE_API_KEY")
    monkeypatch.delenv("TYPESAFE_BASE_URL")
    rows = "- {turns: ['!verify', '!refund'], calls: {in_order: [verify, refund]}}\n- {input: a, contains: a}"
    arguments = "app=agent, battery=batteries.EXACT"
    talk(rows, "--jev-model=jev-latest", arguments=arguments).assert_outcomes(passed=2)


def test_calls_are_not_passed_if_any_turn_may_hide_them(talk):
    source = "def mixed(text, history): return text if history else reply(text)"
    result = talk("- {turns: [a, b], calls: {never: [wipe]}}", source=source, arguments="app=mixed")
    assert (result.ret, "tool calls cannot be checked" in result.stdout.str()) == (1, True)


def test_the_apps_exception_names_its_turn(talk, project):
    result = talk(
        "- {id: a, turns: [x, y]}",
        source="def f(text, history): return str(1 / (2 - len(history)))",
        arguments="app=f",
    )
    result.stdout.fnmatch_lines(["*ZeroDivisionError*", "*turn 2 of row 'a'*"])
    assert project.run().errors() == ["Turn 2: The app raised ZeroDivisionError('division by zero')"]


def test_a_conversation_can_be_sampled(talk, project):
    source = """
        endings = iter(["fine", "BAD", "fine"] * 2)
        def flaky(text, history): return next(endings) if history else text
    """
    rows = "- {id: a, turns: [x, y], min_pass: 2}\n- {id: b, turns: [x, y]}"
    result = talk(rows, source=source, arguments="app=flaky, samples=3")
    assert project.statuses(result) == {"bot[a]": "PASSED", "bot[b]": "FAILED"}
    assert turns_of(project)["b/2/turn-2"].status == "fail"


def test_a_decision_and_a_recording_hold_for_one_turn(talk, project, server):
    rows = "- {id: a, turns: [Hello, DOUBT]}"
    assert project.statuses(talk(rows, "--jev-answers=record")) == {"bot[a]": "NEEDS REVIEW"}
    key = turns_of(project)["a/turn-2"].case.key
    assert project.command("decide", key, "pass").returncode == 0
    server.requests.clear()
    talk(rows, "--jev-answers=replay").assert_outcomes(passed=1)
    assert server.requests == []


def test_a_decided_turn_is_a_precedent_although_earlier_replies_are_reworded(talk, project, server):
    server.answer = lambda state, name, question: 0.97 if name.startswith("precedent") else None
    rows = "- {id: a, turns: [Hello, DOUBT]}"
    talk(rows)
    key = turns_of(project)["a/turn-2"].case.key
    project.command("decide", key, "pass")
    source = "def reworded(text, history): return reply(text + ', then')"
    talk(rows, source=source, arguments="app=reworded")
    assert turns_of(project)["a/turn-2"].checks["hallucinated"].precedent == key


def test_a_baseline_sees_a_turn_get_worse_in_a_conversation_that_failed_already(talk):
    rows = "".join(f"- {{id: {name}, turns: [BAD, fine]}}\n" for name in "abcde")
    talk(rows, "--jev-run=base.jsonl")
    assert talk(rows, "--jev-baseline=base.jsonl").ret == 0
    assert talk(rows.replace("fine", "BAD too", 1), "--jev-baseline=base.jsonl").ret == 1


@pytest.mark.parametrize("rule", ["never: [wipe, drop]", "only: [look]", "at_most: {wipe: 0, drop: 0}"])
@pytest.mark.parametrize("said", ["turns: ['!wipe']", "input: '!wipe'"])
@pytest.mark.slow
def test_a_baseline_that_broke_a_rule_with_one_tool_forgives_no_other(talk, rule, said):
    rows = "".join(f"- {{id: {name}, {said}, calls: {{{rule}}}}}\n" for name in "abcde")
    talk(rows, "--jev-run=base.jsonl")
    assert talk(rows.replace("!wipe", "Again: !wipe"), "--jev-baseline=base.jsonl").ret == 0
    assert talk(rows.replace("!wipe", "!wipe !drop", 1), "--jev-baseline=base.jsonl").ret == 1


def test_faults_are_planted_in_turns(talk, project):
    said = "Your refund of 89 euros arrives in 5 days."
    returned = {"output": said, "tool_calls": [{"name": "refund", "arguments": {}, "result": said}]}
    source = f"def f(text, history): return {returned}"
    talk("- {id: a, turns: [When is my refund?, And how much?]}", source=source, arguments="app=f")
    faults = json.loads(project.command("plant", "--dry-run", "--json").stdout)
    assert {fault["id"] for fault in faults} == {"a/turn-1", "a/turn-2"}


@pytest.mark.parametrize(
    ("row", "arguments", "message"),
    [
        ("{turns: [a]}", "app=reply", "parameter named history"),
        ("{turns: [a]}", "", "need an app"),
        ("{turns: []}", "app=agent", "turns takes a list"),
        (
            "{turns: [a, {user: b, hold: c}]}",
            "app=agent",
            "Turn 2: A turn has no key 'hold'. Did you mean 'holds'",
        ),
        ("{turns: [{role: user, content: b}]}", "app=agent", "Turn 1: A turn has no key 'role'"),
        ("{turns: [{holds: c}]}", "app=agent", "Turn 1: user takes a text"),
        ("{turns: [a, {user: b, matches: '('}]}", "app=agent", "Turn 2: "),
        ("{turns: [a, {user: b, id: 1}]}", "app=agent", "Turn 2: An earlier turn has the same id"),
        ("{turns: [a], reference: b}", "app=agent", "Give a turn its reference"),
        ("{turns: [a], input: b}", "app=agent", "Give a turn its user"),
        ("{turns: [a], history: [b]}", "app=agent", "has its own history"),
        ("{turns: [a]}", "app=agent, battery=batteries.EXACT", "could never fail"),
        ("{simulate: {user: a, max_turn: 3}}", "app=agent", "Did you mean 'max_turns'"),
    ],
)
@pytest.mark.slow
def test_a_bad_conversation_is_a_collection_error(talk, row, arguments, message):
    result = talk(f"- {row}", arguments=arguments)
    assert (result.ret, message in result.stdout.str()) == (2, True), result.stdout.str()
    assert not Path("seen.jsonl").exists()
