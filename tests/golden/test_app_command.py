"""`pytest-jev judge --app`."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path
from textwrap import dedent

import pytest

ROWS = """
- id: refund
  input: When is my refund?
  holds: [is polite]
- input: Do you have a sauna?
"""


@pytest.fixture
def judge(project, server):
    """Judges the rows with a module whose function is called `answer`."""

    def run(source, *options, rows=ROWS, name="golden.yaml"):
        Path("bot.py").write_text(dedent(source))
        Path(name).write_text(dedent(rows))
        return project.command("judge", name, "--app", "bot:answer", "--answers", "fresh", *options)

    return run


def states(server):
    return sorted((request["state"] for request in server.requests), key=json.dumps)


@pytest.mark.parametrize(
    "source",
    [
        "def answer(q): return 'Re: ' + q",
        "async def answer(q): return 'Re: ' + q",
        "def answer(q): yield from ('Re: ', q)",
        "async def answer(q):\n yield 'Re: '\n yield q",
        "async def inner(q): return 'Re: ' + q\nanswer = lambda q: inner(q)",
        "class Bot:\n async def __call__(self, q): return {'output': 'Re: ' + q, 'took': 3}\nanswer = Bot()",
    ],
)
def test_each_kind_of_function_is_an_app(judge, project, source):
    assert judge(source).returncode == 0
    entries = project.run().entries
    assert [entry.case.output for entry in entries] == ["Re: When is my refund?", "Re: Do you have a sauna?"]
    assert entries[0].case.id == "refund"
    assert "holds: is polite" in entries[0].verdict.checks
    assert None not in [entry.case.latency for entry in entries]


@pytest.mark.parametrize("keys", [("output", "context"), ("answer", "contexts"), ("output", "sources")])
def test_what_the_app_retrieved_replaces_the_rows_context(judge, server, keys):
    judge(f"def answer(q): return dict(zip({keys}, ['A.', ['found']]))", rows="- {input: Q, context: old}")
    assert states(server) == [{"input": "Q", "context": ["found"], "output": "A."}]


def test_columns_reach_the_parameters_that_name_them(judge, server):
    source = """
        def answer(question, premium: bool, seats=1, locale="en", history: list | None = None, **others):
            return repr((premium, seats, locale, history, others))
    """
    rows = 'input,Premium,seats,locale,history,notes\nA,no,3,no,"[""hi""]",x\nB,TRUE,,,,\n'
    result = judge(source, rows=rows, name="golden.csv")
    outputs = [state["output"] for state in states(server)]
    assert outputs == ["(False, 3, 'no', ['hi'], {})", "(True, 1, 'en', None, {})"]
    assert "reads it: notes." in result.stderr


def test_an_app_that_changes_its_input_does_not_change_the_case(judge, server):
    judge("def answer(turns): return turns.pop()['content']", rows="- input: [{role: user, content: Hi}]")
    assert states(server)[0]["input"] == [{"role": "user", "content": "Hi"}]


def test_each_sample_is_judged_against_its_own_context(judge, project):
    source = """
        results = iter([("A", "a"), ("BAD", "b"), ("C", "c")] * 2)
        def answer(q): return dict(zip(("output", "context"), next(results)))
    """
    judge(source, "--samples", 3, rows="- {input: Q, min_pass: 2}\n- {input: R}")
    two_of_three, all_three = project.run().entries
    assert (two_of_three.status, all_three.status) == ("pass", "fail")
    assert [each.case.state["context"] for each in two_of_three.verdict.outputs] == ["a", "b", "c"]
    assert len({each.case.id for _, each in project.run().outputs()}) == 6


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", 'bot.py", line 3, in answer'),
        ("raise SystemExit(0)", "The app raised SystemExit"),
        ("return None", "Did the app return anything?"),
        ("return 'text', ['passage']", "returned a tuple"),
        ("return {'output': 'text', 'contxt': ['passage']}", "Did you mean 'context'?"),
    ],
)
@pytest.mark.parametrize("kind", ["def", "async def"])
def test_a_row_that_the_app_cannot_answer_is_red_and_the_others_go_on(judge, project, kind, body, message):
    result = judge(f"{kind} answer(q):\n if 'sauna' in q: return 'No.'\n {body}")
    assert result.returncode == 1
    assert message in result.stdout + result.stderr
    assert [entry.status for entry in project.run().entries] == ["error", "pass"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("{user: u, reference: R}", "line 2: It has no input"),
        ("{input: B}", "line 2: The app needs 'user'"),
        ("{input: B, user: u, expect: {answerd: no}}", "line 2: Battery 'answer' has no check 'answerd'"),
        ("{input: B, user: u, min_pass: 2}", "line 2: min_pass needs samples"),
        ("{input: B, user: u, samples: 2, min_pass: 3}", "line 2: min_pass must be from 1"),
    ],
)
def test_a_bad_row_is_refused_before_the_app_is_called(judge, row, message):
    result = judge("def answer(q, user): open('called', 'w')", rows=f"- {{input: A, user: u}}\n- {row}")
    assert (result.returncode, message in result.stderr) == (2, True), result.stderr
    assert not Path("called").exists()


def test_the_app_is_not_called_when_there_is_no_judge(judge, monkeypatch):
    monkeypatch.delenv("TYPESAFE_API_KEY")
    monkeypatch.delenv("TYPESAFE_BASE_URL")
    result = judge("def answer(q): open('called', 'w')", "--model", "jev-latest")
    assert (result.returncode, Path("called").exists()) == (3, False)


def test_a_row_that_must_pass_makes_the_command_red(judge):
    source = "def answer(q): return {'output': 'BAD', 'context': 'doc'}"
    assert judge(source, rows="- {input: Q}").returncode == 0
    assert judge(source, "--max-fail", 5, rows="- {input: Q, must_pass: yes}").returncode == 1


def test_the_apps_prints_stay_out_of_the_json(judge):
    result = judge("print('loading')\ndef answer(q): return print(q) or q", "--json")
    assert [case["status"] for case in json.loads(result.stdout)] == ["pass", "pass"]


def test_as_many_calls_as_asked_for_run_at_once_and_no_more(judge, project):
    source = """
        import threading
        together, room = threading.Barrier(5, timeout=30), threading.Semaphore(5)
        def answer(q):
            assert room.acquire(blocking=False)
            together.wait()
            room.release()
            return q
    """
    rows = "".join(f"- input: Q{number}\n" for number in range(20))
    assert judge(source, "--app-concurrency", 5, rows=rows).returncode == 0
    assert [entry.case.output for entry in project.run().entries] == [f"Q{number}" for number in range(20)]


def test_a_second_interrupt_leaves_an_app_that_hangs(project, server):
    Path("bot.py").write_text("import time\nasync def answer(q):\n open(q, 'w')\n time.sleep(600)")
    Path("golden.yaml").write_text("".join(f"- input: called{number}\n" for number in range(30)))
    command = [sys.executable, "-m", "pytest_jev", "judge", "golden.yaml", "--app", "bot:answer"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while not list(Path().glob("called*")) and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGTERM)
        assert any("Ctrl-C again" in line for line in process.stderr)
        process.send_signal(signal.SIGTERM)
        process.wait()
    assert process.returncode == 130
    assert project.run().stopped


def test_the_run_never_replaces_the_input(shell, server):
    before = Path(shell.cases([{"output": "x"}])).read_text()
    assert shell("judge", "cases.jsonl", "--run", "cases.jsonl").code == 2
    assert Path("cases.jsonl").read_text() == before
    assert server.requests == []


def test_a_folder_that_cannot_be_written_still_gives_its_run(project, server, tmp_path):
    # Permissions do not bind root, so a file stands where each folder would be made.
    Path(".jev").write_text("")
    Path(".pytest_cache").write_text("")
    Path("cases.csv").write_text("output\nHello\n")
    result = project.command("judge", "cases.csv", "--run", tmp_path / "run.jsonl")
    assert result.returncode == 0, result.stderr
    assert project.command("gate", tmp_path / "run.jsonl").returncode == 0


def test_a_judges_key_in_the_apps_exception_goes_no_further(judge, project):
    source = "import os\ndef answer(q): raise OSError('401 for /v1?key=' + os.environ['TYPESAFE_API_KEY'])"
    result = judge(source, "--markdown", "report.md")
    shown = result.stdout + result.stderr + Path("report.md").read_text("utf-8") + repr(project.run())
    assert "key=[the secret value of TYPESAFE_API_KEY]" in result.stdout
    assert "0123456789" not in shown


def test_sources_beside_an_answer_are_not_left_unchecked(judge, server):
    result = judge("def answer(q): return {'answer': 'A.', 'sources': ['found']}")
    assert result.returncode != 0
    assert "Say what is what" in result.stdout + result.stderr
    assert server.requests == []


@pytest.mark.parametrize(
    "kind", ["Annotated[bool, 'a, b']", "Optional[bool]", "None | bool", "'bool | None'"]
)
def test_a_wrapped_type_of_a_parameter_is_understood(judge, server, kind):
    source = f"from typing import *\ndef answer(question, vip: {kind}): return repr(vip)"
    judge(source, rows="input,vip\nA,no\n", name="golden.csv")
    assert [state["output"] for state in states(server)] == ["False"]
