"""No command replaces an input or a file of another kind, and no write is left half done."""

import os
import shutil

import pytest

from tests.format1.test_format1 import HERE as GOLDEN
from tests.runs.support import limit, only_on_linux, python

FINE = "def test_fine(): assert_judged('fine', holds='x')\n"
KINDS = ("run", "html", "markdown", "csv")


@pytest.fixture
def judged(project, server):
    project.write(FINE)
    project.pytest("--jev-run=a.jsonl")
    return project


def test_each_output_replaces_only_its_own_kind(judged):
    for _ in range(2):
        assert (
            judged.command("report", "a.jsonl", *(f"--{kind}=out.{kind}" for kind in KINDS)).returncode == 0
        )
    others = {"notes.md": "# Notes\n", "index.html": "<!doctype html><p>Hi", "cases.csv": "id,output\n1,Hi\n"}
    for name, text in others.items():
        (judged.path / name).write_text(text)
    for kind, names in zip(
        KINDS, (["out.csv"], ["index.html"], ["notes.md", "out.run"], ["cases.csv"]), strict=True
    ):
        for name in names:
            before = (judged.path / name).read_bytes()
            result = judged.command("report", "a.jsonl", f"--{kind}={name}")
            assert (result.returncode, "was not replaced" in result.stderr) == (2, True), (kind, name)
            assert judged.pytest(f"--jev-{kind}={name}").ret == 4
            assert (judged.path / name).read_bytes() == before


def test_no_input_is_replaced_under_any_name(judged, server):
    (judged.path / "cases.jsonl").write_text('{"output": "fine", "context": "x"}\n')
    (judged.path / "link.jsonl").symlink_to("a.jsonl")
    before = {path: path.read_bytes() for path in judged.path.glob("*.jsonl")}
    server.requests.clear()
    for words in (
        "judge cases.jsonl --run cases.jsonl",
        "judge cases.jsonl --baseline a.jsonl --run ./a.jsonl",
        "report a.jsonl --run link.jsonl",
        "report --html same --markdown same",
        "report --html .jev",
    ):
        assert judged.command(*words.split()).returncode == 2, words
    assert judged.pytest("--jev-baseline=a.jsonl", "--jev-run=a.jsonl").ret == 4
    assert {path: path.read_bytes() for path in before} == before
    assert not server.requests


def test_report_with_no_run_named_does_not_replace_another_run(judged):
    assert judged.command("report", "--run=a.jsonl").returncode == 0
    before = (judged.path / "a.jsonl").read_bytes()
    judged.pytest()
    result = judged.command("report", "--run=a.jsonl")
    assert (result.returncode, "pytest-jev report a.jsonl" in result.stderr) == (2, True)
    assert (judged.path / "a.jsonl").read_bytes() == before


def test_the_files_of_the_first_release_count_as_ours(judged):
    shutil.copy(GOLDEN / "files/.jev/runs/000027.jsonl", judged.path / "old.run")
    shutil.copy(GOLDEN / "files/queue.csv", judged.path / "old.csv")
    (judged.path / "old.markdown").write_text("## Judged cases\n\n- 1 case judged")
    (judged.path / "old.html").write_text("<!doctype html>\n<title>Report · pytest-jev</title>", "utf-8")
    assert judged.command("report", "a.jsonl", *(f"--{kind}=old.{kind}" for kind in KINDS)).returncode == 0


@only_on_linux
def test_a_report_that_cannot_be_finished_leaves_the_old_one_whole(judged):
    judged.command("report", "--html=out/report.html")
    before = (judged.path / "out/report.html").read_bytes()
    result = judged.command("report", "--html=out/report.html", **limit("RLIMIT_FSIZE", 1000))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    script = """
import os, pathlib
from pytest_jev.store.files import write_output
def pieces():
    yield "x" * 200_000
    os.kill(os.getpid(), 15)
write_output(pathlib.Path("out/report.html"), pieces())
"""
    assert python(judged, "-c", script).returncode == -15
    assert os.listdir(judged.path / "out") == ["report.html"]
    assert (judged.path / "out/report.html").read_bytes() == before


@only_on_linux
@pytest.mark.process
def test_a_link_a_private_file_and_a_pipe_stay_what_they_are(judged):
    real = judged.path / "real.md"
    real.touch(0o600)
    (judged.path / "link.md").symlink_to(real)
    judged.command("report", "--markdown=link.md")
    assert ((judged.path / "link.md").is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert real.read_text() in judged.command("report", "--markdown=/dev/stdout").stdout
    assert "1 case" in real.read_text()


def test_judge_leaves_the_suites_configured_files_alone(project, server):
    project.configure("jev_run = suite.jsonl\njev_html = suite.html")
    project.write("def test_a(): assert_judged('BAD', holds='x')")
    project.pytest()
    report = (project.path / "suite.html").read_bytes()
    (project.path / "cases.csv").write_text("output,context\nFine.,x\n")
    assert project.command("judge", "cases.csv").returncode == 0
    assert project.command("gate", "suite.jsonl").returncode == 1
    assert (project.path / "suite.html").read_bytes() == report
