"""`golden_tests`, in real runs of pytest."""

import shutil
from pathlib import Path
from textwrap import dedent

import pytest

# The app leaves a line for each call, and repeats the question. "BAD" fails and "DOUBT" is doubtful.
APP = """
import asyncio, os, threading, time

def note(text):
    with open("calls.txt", "a") as file:
        file.write(text + "\\n")

def plain(question):
    note(question)
    return {"output": f"About {question}.", "context": "The handbook."}

async def answer(question):
    return plain(question)
"""


@pytest.fixture
def golden(project, server):
    """Writes a golden set whose rows are named after their inputs, and a module with `source` in it."""

    def write(inputs, source='test_bot = golden_tests("golden.yaml", app=answer)'):
        Path("golden.yaml").write_text("".join(f"- {{id: {each}, input: {each}}}\n" for each in inputs))
        project.write(APP + dedent(source))

    return write


def numbered(count):
    return [f"q{number}" for number in range(count)]


def calls():
    return Path("calls.txt").read_text().split() if Path("calls.txt").exists() else []


@pytest.mark.parametrize("app", ["answer", "plain", "plain, concurrency=4"])
@pytest.mark.parametrize("options", [(), ("-n2",), ("--jev-blocking",)])
def test_each_row_is_a_test_with_its_own_status(golden, project, app, options):
    golden(["good", "BAD", "DOUBT"], f'test_bot = golden_tests("golden.yaml", app={app})')
    result = project.pytest("-v", *options)
    assert project.statuses(result) == {
        "bot[good]": "PASSED",
        "bot[BAD]": "FAILED",
        "bot[DOUBT]": "NEEDS REVIEW",
    }
    assert "golden.yaml:2" in result.stdout.str()
    assert "golden.py" not in result.stdout.str()
    assert (result.ret, sorted(calls())) == (1, ["BAD", "DOUBT", "good"])
    assert None not in [entry.case.latency for entry in project.run().entries]


def test_rows_with_outputs_need_no_app_and_are_found_beside_the_module(project, server):
    Path("evals").mkdir()
    Path("evals/cases.csv").write_text(
        "Question,Response\nDo you have a sauna?,No.\nDo you have a sauna?,Yes.\n"
    )
    project.write('class TestBot:\n test_bot = golden_tests("cases.csv")', name="evals/test_it")
    result = project.pytest("-v")
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*test_bot?do-you-have-a-sauna? PASSED*", "*sauna-2? PASSED*"])
    assert "took question as input, response as output" in result.stdout.str()


def test_a_gate_forgives_a_row_unless_it_must_pass(golden, project):
    golden(["good", "BAD"])
    assert project.pytest("--jev-max-fail=1").ret == 0
    assert project.command("gate").returncode == 0
    Path("golden.yaml").write_text("- {input: good}\n- {input: BAD, must_pass: true}")
    assert project.pytest("--jev-max-fail=1").ret == 1


def test_the_apps_exception_fails_its_own_row_and_no_gate_forgives_it(golden, project):
    source = """
        async def fragile(question):
            if question == "q2":
                raise ConnectionError("no index")
            return plain(question)

        test_bot = golden_tests("golden.yaml", app=fragile)
    """
    golden(numbered(4), source)
    result = project.pytest("-v", "--jev-max-fail=3")
    assert [name for name, status in project.statuses(result).items() if status != "PASSED"] == ["bot[q2]"]
    result.stdout.fnmatch_lines(['>*raise ConnectionError("no index")'])
    assert "app.py" not in result.stdout.str()
    assert result.ret == 1


def test_a_bad_row_is_a_collection_error_before_the_app_is_called(golden, project):
    golden([])
    Path("golden.yaml").write_text("- input: a\n\n- input: b\n  refrence: c\n")
    result = project.pytest()
    result.stdout.fnmatch_lines(["*golden.yaml, line 3: *Did you mean 'reference'?*ignore=*"])
    assert "cases.py" not in result.stdout.str()
    assert (result.ret, calls()) == (2, [])


def test_markers_and_shared_arguments_apply_to_every_row(project, server):
    Path("golden.yaml").write_text("- {input: a, expect: {polite: yes}, holds: is short, tags: x}")
    project.write("""
        pytestmark = pytest.mark.jev(battery=Battery("mine", {"polite": Noul("Polite?")}), tags="y")
        test_bot = golden_tests("golden.yaml", app=str.upper, holds="is English", samples=3, min_pass=2)
    """)
    assert project.pytest().ret == 0
    (entry,) = project.run().entries
    assert set(entry.case.tags) == {"x", "y"}
    assert [list(each.checks) for each in entry.verdict.outputs] == [
        ["polite", "holds: is English", "holds: is short"]
    ] * 3


@pytest.mark.parametrize("options", [(), ("-x",), ("-s",), ("-n1",), ("-prerunfailures", "--reruns=1")])
def test_the_apps_calls_run_ahead_as_many_at_once_as_asked(golden, project, options):
    source = """
        together, room = threading.Barrier(4, timeout=30), threading.Semaphore(4)

        def gregarious(question):
            assert room.acquire(blocking=False)
            if question in ("q0", "q1", "q2", "q3"):
                together.wait()
            room.release()
            return plain(question)

        test_bot = golden_tests("golden.yaml", app=gregarious, concurrency=4)
    """
    golden(numbered(40), source)
    project.pytest(*options).assert_outcomes(passed=40)
    assert sorted(calls()) == sorted(numbered(40))


@pytest.mark.parametrize("options", [(), ("-x",), ("-n1",)])
@pytest.mark.slow
def test_the_judge_runs_ahead_while_a_plain_app_stays_in_the_main_thread(golden, project, server, options):
    source = """
        def at_home(question):
            assert threading.current_thread() is threading.main_thread()
            return plain(question)

        test_bot = golden_tests("golden.yaml", app=at_home)
    """
    golden(numbered(24), source)
    server.latency = 0.3
    project.pytest(*options).assert_outcomes(passed=24)
    assert server.peak > 2


def test_only_the_selected_rows_are_run(golden, project):
    golden(["q1", "BAD", "q2", "other", "skipped"])
    project.pytester.makeconftest("""
        import pytest

        def pytest_collection_modifyitems(items):
            for item in items:
                if "skipped" in item.name:
                    item.add_marker(pytest.mark.skip)
    """)
    project.pytest("-k", "not other").assert_outcomes(passed=2, failed=1, skipped=1)
    assert sorted(calls()) == ["BAD", "q1", "q2"]
    project.pytest("--collect-only")
    project.pytest("--lf")
    assert calls()[3:] == ["BAD"]


def test_few_rows_are_paid_for_after_the_first_failure(golden, project):
    golden(["BAD", *numbered(300)])
    project.pytest("-x").assert_outcomes(failed=1)
    assert len(calls()) <= 17


@pytest.mark.parametrize("mode", ["load", "worksteal", "loadfile"])
def test_no_worker_runs_the_row_of_another(golden, project, mode):
    golden(numbered(60))
    project.pytest("-n2", "--dist", mode).assert_outcomes(passed=60)
    assert sorted(calls()) == sorted(numbered(60))


def test_a_rerun_calls_the_app_again_but_cannot_fish_for_a_pass(golden, project, server):
    golden(["q0", "BAD", "q1"])
    result = project.pytest("-prerunfailures", "--reruns=2", "--jev-answers=fresh")
    assert result.parseoutcomes() == {"passed": 2, "failed": 1, "rerun": 2}
    assert sorted(calls()) == ["BAD", "BAD", "BAD", "q0", "q1"]
    asked = [each["state"]["output"] for each in server.requests if "hallucinated" in each["questions"]]
    assert asked.count("About BAD.") == 1


@pytest.mark.parametrize("scope", ["function", "module"])
def test_the_jev_judge_fixture_judges_its_own_rows(golden, project, server, scope):
    source = f"""
        from pytest_jev.testing import ScriptedJudge

        @pytest.fixture(scope="{scope}")
        def jev_judge(request):
            def script(state):
                assert "{scope}" == "module" or state["input"] in request.node.name
                return {{"ok": 0.99}}

            return ScriptedJudge(script)

        test_bot = golden_tests("golden.yaml", app=answer, battery=Battery("b", {{"ok": Noul("Fine?")}}))
    """
    golden(numbered(9), source)
    project.pytest().assert_outcomes(passed=9)
    assert (server.requests, sorted(calls())) == ([], numbered(9))


def test_the_app_never_runs_while_the_fixtures_are_down(golden, project):
    source = """
        @pytest.fixture(autouse=True)
        def sandbox(monkeypatch, request):
            monkeypatch.setenv("SANDBOX", request.node.name)

        def careful(question):
            name = os.environ["SANDBOX"]
            time.sleep(int(question[1:]) % 5 / 50)
            assert os.environ["SANDBOX"] == name
            return plain(question)

        def alone(question):
            assert os.environ["SANDBOX"] == f"test_alone[{question}]"
            return plain(question)

        test_together = golden_tests("golden.yaml", app=careful, concurrency=4)
        test_alone = golden_tests("golden.yaml", app=alone)
    """
    golden(numbered(16), source)
    project.pytest().assert_outcomes(passed=32)


def test_a_row_is_run_under_its_own_value_of_a_parametrized_fixture(golden, project):
    source = """
        @pytest.fixture(scope="module", autouse=True, params=["small", "large"])
        def model(request):
            os.environ["MODEL"] = request.param

        async def named(question):
            return os.environ["MODEL"]

        test_bot = golden_tests("golden.yaml", app=named)
    """
    golden(numbered(5), source)
    project.pytest().assert_outcomes(passed=10)
    assert all(entry.case.output in entry.test for entry in project.run().entries)


def test_a_marker_that_a_fixture_adds_counts(golden, project):
    source = """
        @pytest.fixture(autouse=True)
        def strict(request):
            request.node.add_marker(pytest.mark.jev(pass_at=0.999))

        test_bot = golden_tests("golden.yaml", app=answer)
    """
    golden(numbered(4), source)
    assert set(project.statuses(project.pytest("-v")).values()) == {"NEEDS REVIEW"}


def test_two_sets_share_the_event_loop_of_their_app(golden, project):
    source = """
        loops = set()

        async def attached(question):
            loops.add(asyncio.get_running_loop())
            assert len(loops) == 1
            return question

        test_one = golden_tests("golden.yaml", app=attached)
        test_two = golden_tests("golden.yaml", app=attached)
    """
    golden(numbered(2), source)
    project.pytest().assert_outcomes(passed=4)


@pytest.mark.process
def test_ctrl_c_ends_the_run_although_the_app_hangs(golden, project):
    source = """
        import _thread

        def hangs(question):
            note(question)
            if question == "q3":
                _thread.interrupt_main()
            time.sleep(600)

        test_bot = golden_tests("golden.yaml", app=hangs, concurrency=4)
    """
    golden(
        numbered(20),
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + dedent(source),
    )
    assert project.pytest().ret == pytest.ExitCode.INTERRUPTED
    assert len(calls()) == 4
    assert project.command("gate").returncode == 1


@pytest.mark.process
def test_the_summary_says_when_more_at_once_would_save_time(golden, project):
    source = """
        from pytest_jev.golden import app
        app._WORTH_SAVING = 0.05

        def slow(question):
            time.sleep(0.02)
            return question

        test_bot = golden_tests("golden.yaml", app=slow)
    """
    golden(numbered(20), source)
    assert "concurrency=16 would save" in " ".join(project.pytest().stdout.str().split())


@pytest.mark.slow
def test_the_langchain_example_is_judged_gated_and_replayed(project, server, monkeypatch):
    example = Path(__file__).parents[2] / "examples" / "langchain_rag"
    shutil.copytree(example, project.path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "__*"))

    def answer(state, name, question):
        if name == "hallucinated" and (
            "free helmet" in str(state["output"]) or "within 30" in str(state["output"])
        ):
            return 0.02
        if name.startswith("lacks") or (name == "answered" and "reference" not in state):
            return 0.02
        return None

    server.answer = answer
    recorded = project.pytest("-v", "--jev-answers=record")
    failed = [name for name, status in project.statuses(recorded).items() if status != "PASSED"]
    assert (failed, recorded.ret) == (["bot[deposit-back]", "bot[helmet]"], 0)
    first = project.run().entries[0].case.state
    assert first["context"][0].startswith("Plans and prices")
    assert "handbook.md" not in str(first)

    asked = len(server.requests)
    monkeypatch.delenv("TYPESAFE_API_KEY")
    monkeypatch.delenv("TYPESAFE_BASE_URL")
    replayed = project.pytest("-v", "--jev-answers=replay", "--jev-max-fail=1")
    assert (project.statuses(replayed), replayed.ret) == (project.statuses(recorded), 1)
    command = project.command("judge", "golden.yaml", "--app", "bot:chain.ainvoke", "--answers", "replay")
    assert "28 pass, 2 fail" in command.stdout
    assert len(server.requests) == asked


def test_an_apis_reply_is_not_taken_for_an_apps_own_result(golden, project, server):
    source = """
        CUT_OFF = {"object": "response", "status": "incomplete", "output": [
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Fine"}]}]}
        OLLAMA = {"model": "m", "created_at": "now", "response": "Fine.", "done": True, "context": [1, 2]}
        test_cut_off = golden_tests("golden.yaml", app=lambda question: CUT_OFF)
        test_ollama = golden_tests("golden.yaml", app=lambda question: OLLAMA)
    """
    golden(["good"], source)
    project.pytest().assert_outcomes(passed=1, failed=1)
    assert [request["state"].get("context") for request in server.requests] == [None]


def test_an_apps_own_result_is_checked_against_its_context(golden, project, server):
    source = """
        import dataclasses
        Result = dataclasses.make_dataclass("Result", ["answer", "contexts"])
        test_own = golden_tests("golden.yaml", app=lambda question: Result(question, ["The handbook."]))
        test_unclear = golden_tests("golden.yaml", app=lambda question: {"text": question, "context": ["A."]})
    """
    golden(["good"], source)
    result = project.pytest()
    result.assert_outcomes(passed=1, errors=1)
    assert "no 'output' to check against it" in result.stdout.str()
    assert [request["state"]["context"] for request in server.requests] == [["The handbook."]]


@pytest.mark.parametrize("cell", ["[1234, 5678]", "['pin', 5678]", "['[2]']"])
def test_a_cell_may_list_numbers_to_exclude(project, cell):
    rows = f'id,output,excludes\nbad,It is 5678 [2].,"{cell}"\ngood,It is 2.,"{cell}"\n'
    (project.path / "golden.csv").write_text(rows)
    project.write("test_bot = golden_tests('golden.csv', battery=batteries.EXACT)")
    assert project.statuses(project.pytest("-v")) == {"bot[bad]": "FAILED", "bot[good]": "PASSED"}


def test_a_cell_that_may_be_a_citation_or_a_list_is_refused(project):
    (project.path / "golden.csv").write_text("output,excludes\nIt is 1234.,[1234]\n")
    project.write("test_bot = golden_tests('golden.csv', battery=batteries.EXACT)")
    result = project.pytest()
    assert (result.ret, "may be a citation or a list" in result.stdout.str()) == (2, True)
