"""The root directory decides which gates and decisions apply, so it must not move unnoticed."""

import pytest

HOW = pytest.mark.parametrize("how", [[], ["-n1"]], ids=["serial", "xdist"])
DOUBT = "def test_a(): assert_judged('DOUBT', holds='x')"


@HOW
@pytest.mark.parametrize("where", ["command line", "environment", "file"])
def test_a_path_that_moves_the_root_is_refused(project, server, tmp_path, monkeypatch, where, how):
    project.write(DOUBT)
    assert project.pytest().ret == 0
    project.configure("jev_max_review = 0")
    project.pytester.makeconftest("print(file=open('loaded', 'a'))")
    summary = tmp_path / "summary.md"
    summary.touch()
    arguments = ["--jev-markdown", summary]
    if where == "environment":
        monkeypatch.setenv("PYTEST_ADDOPTS", f"--jev-markdown {summary}", prepend=" ")
        arguments = []
    elif where == "file":
        (project.path / "arguments").write_text(f"--jev-markdown\n{summary}\n")
        arguments = ["@arguments"]
    result = project.pytest(*arguments, *how)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines([f"*Write --jev-markdown={summary}, with the equals sign."])
    assert (project.path / "loaded").read_text() == "\n"
    assert project.command("gate", "--no-gates").returncode == 1


def test_a_path_that_leaves_the_root_where_it_is_is_fine(project, server, tmp_path):
    project.configure("jev_max_review = 0")
    project.write(DOUBT)
    for arguments in ([f"--jev-markdown={tmp_path / 'a.md'}"], ["--jev-markdown", "inside.md"]):
        (tmp_path / "a.md").touch()
        (project.path / "inside.md").touch()
        project.pytest(*arguments).stdout.fnmatch_lines(["needs review *FAILS", "Wrote *.md"])


def test_another_plugins_path_is_refused_too(project, server, tmp_path):
    project.write(DOUBT)
    result = project.pytest("-pallure_pytest", "--alluredir", tmp_path)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines([f"*Write --alluredir={tmp_path}*"])


@HOW
def test_the_decisions_of_a_project_below_are_not_ignored(project, server, how):
    (project.path / "tox.ini").unlink()
    (project.path / "a/.jev/decisions").mkdir(parents=True)
    project.write("def test_a(): assert_judged('fine', holds='x')", "a/test_a")
    result = project.pytest(*how)
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*decisions and thresholds in *.jev would be ignored*--rootdir=*a."])
    assert project.pytest("--rootdir=a", *how).ret == 0
