"""How `golden_tests` calls the app and the `check` function, and what becomes of their mishaps."""

import sys
from pathlib import Path
from textwrap import dedent

import pytest

HEADER = "import asyncio, contextvars, dataclasses, os, threading, time, unittest\n"


@pytest.fixture
def golden(project, server):
    def run(source, arguments="", *options, rows="- {id: a, input: a}\n- {id: b, input: b}", **how):
        Path("golden.yaml").write_text(dedent(rows))
        project.write(
            f"{HEADER}{dedent(source)}\ntest_bot = golden_tests('golden.yaml', app=app, {arguments})"
        )
        return project.pytest("-v", *options, **how)

    return run


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_each_sample_is_read_before_the_app_reuses_its_dict(golden, project, kind):
    source = f"""
        state, replies = {{"context": "doc"}}, iter(["BAD", "b", "c", "d", "e"])
        {kind} app(question):
            state["output"] = next(replies)
            return state
    """
    golden(source, "samples=5", rows="- input: a").assert_outcomes(failed=1)
    assert sorted(output.case.output for _, output in project.run().outputs()) == ["BAD", *"bcde"]


@pytest.mark.parametrize(
    ("by", "skip"),
    [
        ("app", "pytest.skip('no')"),
        ("app", "pytest.xfail('no')"),
        ("app", "unittest.TestCase().skipTest('no')"),
        ("check", "pytest.skip('no')"),
    ],
)
def test_a_row_that_must_pass_cannot_be_skipped(golden, project, skip, by):
    source = f"""
        def app(text): return text
        def check(text): pass
        def {by}(text): return {skip} if text == "b" else text
    """
    assert golden(source, "check=check").ret == 0
    assert golden(source, "check=check", rows="- {input: a}\n- {input: b, must_pass: true}").ret == 1
    assert project.command("gate").returncode == 1


@pytest.mark.parametrize(
    ("row", "replies", "exit_code"),
    [
        ("{turns: [a, b]}", ["BAD", None], 1),
        ("{input: a, samples: 2}", ["BAD", None], 1),
        ("{turns: [a], samples: 2}", [None, "BAD"], 1),
        ("{turns: [a, b]}", [None], 0),
        ("{input: a, samples: 2}", [None, None], 0),
    ],
)
def test_a_skip_cannot_hide_a_rows_other_replies(golden, row, replies, exit_code):
    source = f"""
        replies = iter({replies})
        def app(text, history): return text if text == "other" else next(replies) or pytest.skip("no")
    """
    assert golden(source, rows=f"- {row}\n- input: other").ret == exit_code


@pytest.mark.parametrize("body", ["raise OSError('401 for ' + url)", "raise OSError('401')"])
def test_the_judges_key_stays_out_of_the_apps_traceback(golden, body):
    source = f"""
        def fetch(url): {body}
        def app(question): fetch("/v1?key=" + os.environ["TYPESAFE_API_KEY"])
    """
    result = golden(source, "", "--junitxml=junit.xml", "--showlocals")
    shown = result.stdout.str() + Path("junit.xml").read_text("utf-8")
    assert (result.ret, "0123456789" in shown, body in shown) == (1, False, True)


def test_a_row_whose_app_crashed_is_stored_as_under_the_command(golden, project):
    result = golden("def app(text): return str(1 / (text == 'a'))", "", "--jev-max-fail=1")
    assert (result.ret, project.command("gate").returncode) == (1, 1)
    assert "The run is red: 1 missing verdict.\n" in result.stdout.str()
    assert [(each.case.id, each.error_kind) for each in project.run().entries] == [("a", None), ("b", "app")]


@pytest.mark.parametrize(("kind", "arguments"), [("async def", ""), ("def", "concurrency=2")])
def test_a_fixtures_context_variable_reaches_the_app(golden, kind, arguments):
    source = f"""
        tenant = contextvars.ContextVar("tenant")

        @pytest.fixture(autouse=True)
        def as_tenant():
            token = tenant.set("acme")
            yield
            tenant.reset(token)

        {kind} app(question): return tenant.get()
    """
    golden(source, arguments).assert_outcomes(passed=2)


SHARED_CLIENT = """
import httpx
client = httpx.AsyncClient()

async def fetch():
    (await client.get(os.environ["TYPESAFE_BASE_URL"] + "/v1/models")).raise_for_status()

async def app(question):
    await fetch()
    return question
"""


def test_an_async_app_shares_a_client_with_an_async_judge(golden):
    judge = """
class Judge:
    async def system_one(self, state, questions):
        await fetch()
        return {"answers": {"ok": {"type": "noul", "noul": 0.99}}}
"""
    arguments = "concurrency=1, judge=Judge(), battery=Battery('b', {'ok': Noul('Fine?')})"
    golden(SHARED_CLIENT + judge, arguments).assert_outcomes(passed=2)


@pytest.mark.process
@pytest.mark.parametrize("by", ["marker", "configuration"])
def test_an_async_app_shares_a_client_with_async_tests_on_the_sessions_loop(golden, project, by):
    marker = "asyncio(loop_scope='session')" if by == "marker" else "asyncio"
    test = f"\n@pytest.mark.{marker}\nasync def test_it(): await fetch()"
    if by == "configuration":
        project.configure("asyncio_default_test_loop_scope = session")
    project.write("from test_it import fetch" + test, name="test_later")
    golden(SHARED_CLIENT + (test if by == "marker" else ""), "", "-pasyncio").assert_outcomes(
        passed=4 if by == "marker" else 3
    )


ONLY_POSIX = pytest.mark.skipif(sys.platform == "win32", reason="It needs a signal.")


@pytest.mark.process
@pytest.mark.parametrize(
    ("kind", "wait", "arguments"),
    [
        pytest.param("def", "time.sleep(600)", "", marks=ONLY_POSIX),
        ("def", "time.sleep(600)", "concurrency=2"),
        ("async def", "await asyncio.sleep(600)", "concurrency=1"),
    ],
)
def test_a_stuck_row_ends_with_an_error_that_names_it(golden, project, kind, wait, arguments):
    source = f"""
        {kind} app(question):
            while question != "c":
                try: {wait}
                except Exception: pass
            return question
    """
    result = golden(
        source, arguments, "--jev-app-timeout=1", rows="".join(f"- {{id: {n}, input: {n}}}\n" for n in "abc")
    )
    assert project.statuses(result) == {"bot[a]": "ERROR", "bot[b]": "ERROR", "bot[c]": "PASSED"}
    assert "The app did not answer row 'b' within 1 s" in result.stdout.str()


@pytest.mark.slow
def test_a_stuck_coroutine_is_cancelled(golden):
    source = """
        cancelled = asyncio.Event()

        async def app(question):
            try: await (asyncio.sleep(600) if question == "a" else cancelled.wait())
            finally: cancelled.set()
            return question
    """
    assert golden(source, "concurrency=1, timeout=1").parseoutcomes()["passed"] == 1


@pytest.mark.process
@pytest.mark.parametrize("arguments", ["", "concurrency=2"])
def test_ctrl_c_names_the_row_that_the_app_is_stuck_on(golden, arguments):
    source = """
        import _thread, signal
        signal.signal(signal.SIGINT, signal.default_int_handler)

        def app(question):
            _thread.interrupt_main() if question == "a" else None
            time.sleep(600)
    """
    golden(source, arguments).stdout.fnmatch_lines(["*The app had not yet answered row 'a' (* s)*"])


def test_advice_on_a_column_can_be_pasted(golden, project):
    result = golden("def app(text): return text", rows="- {input: a, must pas: true}")
    assert 'columns={"must_pass": "must pas"} or ignore=["must pas"].' in result.stdout.str()


CHECK = """
    def app(text): return {"output": text * 3, "context": "doc"}

    def check(output, longest: int, context):
        assert context == "doc"
        assert len(output) <= longest
"""


def test_a_check_gets_the_columns_that_it_names_and_no_gate_forgives_it(golden, project):
    rows = "- {id: a, input: a, longest: '3'}\n- {id: b, input: b, longest: 2}"
    rows += "\n- {id: c, input: BAD, longest: 2}"
    result = golden(CHECK, "check=check", "--jev-max-fail=5", rows=rows)
    result.stdout.fnmatch_lines([">*assert len(output) <= longest", "E*assert 3 <= 2"])
    assert (result.ret, project.command("gate").returncode) == (1, 1)
    assert [entry.status for entry in project.run().entries] == ["pass", "fail", "fail"]
    assert golden(CHECK, "check=check", "--jev-max-fail=5", rows="- {input: BAD, longest: 9}").ret == 0


def test_a_check_gets_each_sample_as_it_was_and_must_hold_for_all(golden, project):
    source = """
        order = dataclasses.make_dataclass("Order", ["amount"])(0)
        def app(text):
            order.amount += 1
            return order
        def check(output): assert output.amount == 3
    """
    result = golden(source, "check=check, samples=3, min_pass=1", "--jev-max-fail=5", rows="- input: a")
    result.stdout.fnmatch_lines(["*was given sample 1.", "The run is red: 1 failed verdict."])
    assert (result.ret, project.command("gate").returncode) == (1, 1)
    assert [entry.status for entry in project.run().entries] == ["fail"]


def test_a_check_that_calls_pytest_fail_counts_as_a_failed_case(golden, project):
    source = """
        def app(text): return text
        def check(output):
            if output == "b": pytest.fail("no")
    """
    assert golden(source, "check=check").ret == 1
    assert [entry.status for entry in project.run().entries] == ["pass", "fail"]


@pytest.mark.parametrize(
    "result",
    [
        "{'output': 'a', 'usage': KEY}",
        "{'output': 'a', 'tool_calls': 'x' * 58 + KEY}",
        "{'output': 'a', 'finish_reason': KEY}",
        "KEY",
    ],
)
def test_the_judges_key_stays_out_of_errors_that_quote_a_result(golden, project, result):
    source = f"""
        KEY = os.environ["TYPESAFE_API_KEY"]
        def app(text): return {result}
        def check(output): assert output == "a"
    """
    done = golden(source, "check=check", "--jev-run=run.jsonl")
    assert (done.ret, "sk-test-012" in done.stdout.str() + Path("run.jsonl").read_text("utf-8")) == (1, False)


def test_a_row_that_lacks_a_column_of_the_check_is_a_collection_error(golden):
    assert "line 1: The check needs 'longest'" in golden(CHECK, "check=check").stdout.str()


def test_a_check_alone_needs_no_judge_and_may_return_false(golden, project, server):
    result = golden(
        "def app(text): return text", "battery=batteries.EXACT, check=lambda output: output == 'a'"
    )
    assert (project.statuses(result), server.requests) == ({"bot[a]": "PASSED", "bot[b]": "FAILED"}, [])


def test_a_check_gets_a_messages_text_and_the_apps_own_object(golden):
    source = """
        Order = dataclasses.make_dataclass("Order", ["amount"])
        def app(text): return Order(89) if text == "a" else {"role": "assistant", "content": "Hi"}
        async def check(output, input):
            assert output == (Order(89) if input == "a" else "Hi")
    """
    golden(source, "check=check").assert_outcomes(passed=2)


def test_a_check_sees_each_turn(golden, project):
    source = """
        def app(text, history): return text
        def check(output): assert output != "y"
    """
    result = golden(source, "check=check", rows="- {id: a, turns: [x, y, z], contains: x}")
    assert "The check was given turn 2." in result.stdout.str()
    assert [each.status for _, each in project.run().outputs()] == ["pass", "fail", "pass", "pass"]
