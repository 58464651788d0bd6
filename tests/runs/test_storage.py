"""What a stored run holds, how large it is, and what happens when it cannot be written or read."""

import json
from dataclasses import fields, replace
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_jev import StoreError, UsageError
from pytest_jev.core.answers import Answer, Evidence, Usage
from pytest_jev.core.run import BaselineCopy, Entry, Run, RunIssue
from pytest_jev.core.verdict import Ruling, Sentence
from pytest_jev.store import files
from pytest_jev.store.git import commit_and_branch
from pytest_jev.store.history import summaries
from pytest_jev.store.run_format import Decoder, Encoder
from pytest_jev.store.runs import KEPT, RunWriter, read_run, run_lines, stored_runs
from tests.format1.test_format1 import HERE as GOLDEN
from tests.runs.support import commit, entry, git, limit, only_on_linux, python

FINE = "def test_fine(): assert_judged('fine', holds='x')\n"


def store(folder, *entries, **details):
    run = Run(list(entries), **details)
    writer = RunWriter(folder, run)
    for each in entries:
        writer.add(each)
    writer.close()
    return writer.path


def test_every_field_of_a_run_survives(tmp_path):
    full = entry(1, "review", ruled="pass", shadow=True, xfail=True, must_pass=True, caught=True, attempt=2)
    case = replace(full.case, tags=("a",), group="g", labels={"ok": True}, incomplete="cut off", latency=0.0)
    full.case = full.verdict.case = case
    full.verdict.usage = {"m": Usage(1, 2, 0.5, 0.25, 1)}
    ok, kind = full.verdict.checks.values()
    ok.raw_answer = ok.raw_answer._replace(stated=True, evidence=Evidence("context", 1, 2))
    ok.first = replace(ok, raw_answer=Answer(reason="Never.", unanswerable=True), ruling=None)
    ok.sentences, ok.where, ok.explanation = (Sentence("One.", 0.5, "Two."),), "One.", "Because."
    full.verdict.checks["kind"] = replace(kind, raw_answer=None, judge=None, not_asked_because="blocked")
    full.verdict = replace(full.verdict, rejection=Ruling(status="fail", checks={}, who="Ann", unnamed=True))
    error = Entry(case, error="No.", error_kind="store", asserted=False, cut_short=True, retried=True)
    run = Run([full, error], [RunIssue("t", "vacuous", "why")], "now", "judge", {"max_fail": "1"}, True)
    run = replace(run, stopped="s", partial="p", skipped="k", seconds=1.5, notes=["n"], superseded=True)
    run = replace(run, commit="c", branch="b", label="l", exit_code=3, baseline=BaselineCopy("b", ["x\n"]))
    run = replace(
        run,
        triaged={"k": ["t"]},
        selected=[f"t{n}" for n in range(2500)],
        deselected=["d"],
        other_shards=["o"],
    )
    assert all(getattr(run, each.name) != getattr(Run(), each.name) for each in fields(Run))

    files.write_output(tmp_path / "run.jsonl", run_lines(run))
    read = read_run(tmp_path / "run.jsonl")
    for name, result in read.entries[0].verdict.checks.items():
        # Checks compare by identity.
        assert result.check.fingerprint == full.verdict.checks[name].check.fingerprint
        result.check = full.verdict.checks[name].check
    read.entries[0].verdict.checks["ok"].first.check = ok.check
    assert read == run


texts = st.sampled_from(["", "$", "short", "a" * 150, "b" * 1500, "é" * 1500, '"' + "a" * 150 + '"'])
values = st.recursive(
    texts | st.integers(0, 3) | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("$k"), inner),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.tuples(values, values), min_size=1, max_size=4), st.sampled_from([None, 0, 2000]))
@pytest.mark.slow
def test_shared_texts_come_back_as_they_were(pairs, forget_after):
    encoder, decoder = Encoder(forget_after), Decoder()
    for context, output in pairs * 2:
        state = {"context": context, "output": output}
        (read,) = decoder.entries(encoder.lines(entry(0, "pass", state=state)))
        assert json.dumps(read.case.state) == json.dumps(state)


@pytest.mark.parametrize(
    "context",
    [
        lambda n: "".join(["x"] * 100_000),
        lambda n: [f"{passage:20}" for passage in range(5000)],
        lambda n: [f"found for {n}", *(f"{passage:5000}" for passage in range(20))],
        lambda n: [{"role": "system", "content": "x" * 100_000}, {"role": "user", "content": str(n)}],
    ],
    ids=["text", "short passages", "passages and one of its own", "chat"],
)
def test_a_shared_context_is_stored_once_and_held_once(tmp_path, context):
    states = [{"context": context(n), "output": str(n)} for n in range(50)]
    path = store(tmp_path, *(entry(n, "pass", state=state) for n, state in enumerate(states)))
    assert path.stat().st_size < 200_000
    read = [each.case.state for each in read_run(path).entries]
    assert read == states
    held = {id(text): len(text) for state in read for text in strings(state)}
    assert sum(held.values()) < 110_000


def strings(value):
    if isinstance(value, str):
        return [value]
    return [text for each in (value.values() if isinstance(value, dict) else value) for text in strings(each)]


def test_a_shared_context_crosses_once_from_each_worker(project, server):
    project.pytester.makeconftest("""
        import pytest
        @pytest.hookimpl(wrapper=True)
        def pytest_report_to_serializable(config):
            data = yield
            with open(f"sent-{config.workerinput['workerid']}", "a") as file:
                file.write(repr(data))
            return data
    """)
    project.write("""
        @pytest.mark.parametrize("n", range(30))
        def test_a(n): assert_judged(f"fine {n}", context=["passage " * 10_000, str(n)])
    """)
    project.pytest("-n2").assert_outcomes(passed=30)
    assert 80_000 < sum(path.stat().st_size for path in project.path.glob("sent-*")) < 400_000
    assert {len(each.case.state["context"][0]) for each in project.run().entries} == {80_000}


def test_a_run_knows_its_commit_branch_and_label(project, server, tmp_path, monkeypatch):
    def where():
        run = project.run()
        return run.commit, run.branch, run.label

    project.write(FINE)
    commit(project)
    head = git(project.path, "rev-parse", "HEAD")
    project.pytest("--jev-label=new prompt")
    assert where() == (head, "main", "new prompt")

    git(project.path, "worktree", "add", "-b", "feature/x", str(tmp_path / "other"))
    git(project.path, "pack-refs", "--all")
    project.pytest(tmp_path / "other")
    run = read_run(stored_runs(tmp_path / "other/.jev")[-1])
    assert (run.commit, run.branch) == (head, "feature/x")

    git(project.path, "checkout", "--detach")
    monkeypatch.setenv("GITHUB_HEAD_REF", "pull-request")
    project.pytest()
    assert where() == (head, "pull-request", None)


def test_history_outlives_the_runs(tmp_path):
    for day in range(KEPT + 5):
        paid = entry(0, "fail" if day % 2 else "pass")
        paid.verdict.usage = {"m": Usage(1, 10, 0.5)}
        rerun = entry(0, "pass", attempt=1)
        store(
            tmp_path,
            paid,
            rerun,
            entry(1, "review", xfail=True),
            entry(2, "pass", asserted=False),
            label=str(day),
        )
    assert len(stored_runs(tmp_path)) == KEPT
    history = summaries(tmp_path)
    assert [run.label for run in history] == [str(day) for day in range(KEPT + 5)]
    assert [(case.id, case.status, case.checks, case.gated) for case in history[1].cases] == [
        ("case 0", "fail", {"ok": "fail", "kind": "pass"}, True),
        ("case 1", "review", {"ok": "review", "kind": "pass"}, False),
    ]
    assert {run.usage for run in history} == {Usage(1, 10, 0.5)}
    assert "reply" not in history[0].path.read_text()


def test_history_reads_a_long_run_and_runs_of_format_1(tmp_path):
    (long,) = summaries(tmp_path, [store(tmp_path, *(entry(n, "pass") for n in range(2500)))])
    assert [case.id for case in long.cases] == [f"case {n}" for n in range(2500)]
    killed, judged, last = summaries(GOLDEN / "files/.jev")
    assert (bool(killed.stopped), judged.source, sum(case.gated for case in last.cases)) == (
        True,
        "judge",
        27,
    )


def test_a_run_of_format_1_leaves_its_summary_too(tmp_path):
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs/000001.jsonl").write_bytes((GOLDEN / "files/.jev/runs/000026.jsonl").read_bytes())
    (before,) = summaries(tmp_path)
    for _ in range(KEPT):
        store(tmp_path, entry(0, "pass"))
    assert not before.path.exists()
    assert summaries(tmp_path)[0][1:] == before[1:]


@only_on_linux
@pytest.mark.parametrize("after_a_header", [False, True])
@pytest.mark.parametrize("content", ["brackets", "long line", "repeated values", "binary"])
def test_bad_input_is_refused_in_one_line(project, content, after_a_header):
    path = project.path / "run.jsonl"
    with path.open("wb") as file:
        file.write(next(run_lines(Run())).encode() * after_a_header)
        if content == "long line":
            file.truncate(1_200_000_000)
        elif content == "repeated values":
            for n in range(1, 60):
                value = [{"$": n - 1}] * 2 if n > 1 else "x"
                file.write(json.dumps({"kind": "value", "number": n, "value": value}).encode() + b"\n")
        else:
            file.write(b"[" * 100_000 + b"\n" if content == "brackets" else b"\xff\xfe\x00\n")
    result = project.command("gate", path, **limit("RLIMIT_AS", 10**9))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "run.jsonl" in result.stderr


@pytest.mark.slow
def test_no_wrong_value_in_a_run_ends_in_a_traceback(tmp_path, monkeypatch):
    from pytest_jev.cli.main import main

    def variants(value):
        """`value` with one part replaced by a value of each type."""
        yield from (None, 7, "x", [7], {"x": 7})
        if isinstance(value, dict):
            for name, part in value.items():
                yield from ({**value, name: other} for other in variants(part))

    monkeypatch.chdir(tmp_path)
    run = Run([entry(0, "review"), entry(1, "fail")], [RunIssue("t", "failed", "why")], selected=["t"])
    lines = list(run_lines(run))
    refused = 0
    for number, line in enumerate(lines):
        for variant in variants(json.loads(line)):
            changed = [*lines[:number], json.dumps(variant) + "\n", *lines[number + 1 :]]
            (tmp_path / "run.jsonl").write_text("".join(changed))
            code = main(["gate", "run.jsonl", "--max-fail=1"])
            assert code in (1, 2), variant
            refused += code == 2
    assert refused > 100


@pytest.mark.parametrize("content", [b"[" * 100_000, b"\xff", b" " * (files.MAX_BYTES + 1)], ids=len)
def test_a_damaged_stored_file_is_named(tmp_path, content):
    (tmp_path / "file.json").write_bytes(content)
    with pytest.raises(StoreError, match=r"file\.json is damaged"):
        files.read(tmp_path / "file.json")


def test_a_file_of_blank_lines_is_no_run(tmp_path):
    (tmp_path / "run.jsonl").write_text("\n" * 1000 + next(run_lines(Run())))
    with pytest.raises(UsageError, match="is not a run"):
        read_run(tmp_path / "run.jsonl")


def test_a_run_saved_with_a_byte_order_mark_and_windows_line_ends_is_the_same(tmp_path):
    path = store(tmp_path, entry(0, "pass"), entry(1, "fail"))
    copy = tmp_path / "copy.jsonl"
    copy.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert list(run_lines(read_run(copy))) == list(run_lines(read_run(path)))
    assert summaries(tmp_path, [copy])[0][1:] == summaries(tmp_path)[0][1:]


@only_on_linux
@pytest.mark.slow
def test_a_full_disk_is_one_line_and_never_green(project, server):
    project.write("""
        @pytest.mark.parametrize("n", range(50))
        def test_a(n): assert_judged(f"fine {n}", context="x")
    """)
    (project.path / "cases.csv").write_text("output,context\n" + "".join(f"fine {n},x\n" for n in range(50)))
    full = limit("RLIMIT_FSIZE", 20_000)
    tests = python(project, "-m", "pytest", **full)
    assert "50 passed" in tests.stdout
    assert (tests.returncode != 0, project.command("gate").returncode) == (True, 1)
    judge = project.command("judge", "cases.csv", **full)
    assert judge.returncode == 2
    for result in (tests, judge):
        output = result.stdout + result.stderr
        assert ("Cannot write" in output, "Traceback" in output) == (True, False)


def test_a_mock_of_popen_never_sees_the_question_to_git(tmp_path):
    with mock.patch("subprocess.Popen") as popen:
        assert commit_and_branch(tmp_path) == (None, None)
    assert not popen.called
