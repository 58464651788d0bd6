"""The plugin costs nothing unused, and nothing that a test patches reaches the judge."""

import pytest

HEAVY = "('httpx', 'pydantic', 'tabulate', 'numpy', 'scipy', 'onnxruntime', 'tokenizers', 'jinja2')"


@pytest.mark.process
def test_unused_it_leaves_no_trace(project, server):
    (project.path / ".env").write_text("FROM_DOTENV=1\n")
    project.pytester.makepyfile(f"""
        import os, sys
        def test_a():
            assert "FROM_DOTENV" not in os.environ
            assert not [name for name in {HEAVY} if name in sys.modules]
            assert sorted(name for name in sys.modules if name.startswith("pytest_jev.")) == [
                "pytest_jev.config", "pytest_jev.config.options", "pytest_jev.current", "pytest_jev.plugin",
                "pytest_jev.plugin.bootstrap", "pytest_jev.plugin.compat", "pytest_jev.plugin.detect",
                "pytest_jev.plugin.hooks",
            ]
    """)
    result = project.pytest("-q", "-ppytest_socket", "--disable-socket", "-pno:cacheprovider")
    result.assert_outcomes(passed=1)
    assert len(result.outlines) == 2
    assert not (project.path / ".jev").exists()
    assert not server.connections


@pytest.mark.process
def test_the_judges_imports_stay_out_of_the_tests(project, server):
    project.write(f"""
        import sys
        def test_a():
            assert_judged("fine", context=["x"])
            assert not [name for name in {HEAVY} if name in sys.modules]
    """)
    project.pytest().assert_outcomes(passed=1)


PATCHED = """
    import json, logging, os
    from unittest import mock
    import freezegun, respx, vcr
    from pytest_socket import disable_socket, enable_socket

    @pytest.fixture(params="all respx vcr sockets clock json open environment nothing".split())
    def patched(request, tmp_path, monkeypatch, caplog):
        from contextlib import ExitStack
        caplog.set_level(logging.DEBUG)
        monkeypatch.chdir(tmp_path)
        with ExitStack() as stack:
            patches = {
                "respx": lambda: respx.mock,
                "vcr": lambda: vcr.use_cassette(str(tmp_path / "cassette.yaml"), record_mode="all"),
                "clock": lambda: freezegun.freeze_time("2001-01-01"),
                "json": lambda: mock.patch.multiple(json, loads=None, dumps=None),
                "environment": lambda: mock.patch.dict(os.environ, {"PYTEST_CURRENT_TEST": ""}, clear=True),
                "open": lambda: mock.patch("builtins.open", mock.mock_open()),
            }
            for name, patch in patches.items():
                if request.param == name or (request.param == "all" and name != "open"):
                    stack.enter_context(patch())
            if request.param in ("all", "sockets"):
                disable_socket()
                stack.callback(enable_socket)
            yield request.param
        assert not list(tmp_path.iterdir())
        assert not caplog.get_records("call")

    @pytest.mark.parametrize("n", range(3))
    def test_a(patched, n): assert_judged(f"{patched} {n}", context=["x"])
"""


@pytest.mark.parametrize("how", [[], ["--jev-blocking"], ["-n2"]], ids=["overlap", "blocking", "xdist"])
@pytest.mark.process
def test_patches_do_not_reach_the_judge(project, server, how):
    server.latency = 0.01
    project.write(PATCHED)
    project.pytest(*how).assert_outcomes(passed=27)
    assert len(server.requests) == 27
    assert not project.run().started.startswith("2001")


def test_a_folder_that_cannot_be_written_still_gets_verdicts(project, server):
    # Permissions would not stop root, and a file in the folder's place stops everyone.
    (project.path / ".jev").write_text("")
    (project.path / "cache").write_text("")
    project.write('def test_a(): assert_judged("fine", holds="x")')
    result = project.pytest("--jev-min-judged=1", "--jev-run=out/run.jsonl", "-ocache_dir=cache")
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*The run is not kept there."])
    assert project.command("gate", "out/run.jsonl").returncode == 0
    assert project.pytest("--jev-answers=record").ret == 1


@pytest.mark.process
def test_a_fake_file_system_does_not_reach_the_recordings(project, server):
    project.write('def test_a(fs): assert_judged("fine", holds="x")')
    project.pytest("-pfakefs", "--jev-answers=record").assert_outcomes(passed=1)
    project.pytest("-pfakefs", "--jev-answers=replay").assert_outcomes(passed=1)


def test_with_no_terminal_or_from_another_folder(project, server):
    project.write('def test_a(): assert_judged("BAD", holds="x")')
    assert project.pytest("-pno:terminal").ret == 1
    (below := project.path / "below").mkdir()
    (below / "pytest.ini").touch()
    (project.path / "test_it.py").rename(below / "test_it.py")
    project.pytest("below").stdout.fnmatch_lines(["Next: cd *below && pytest-jev report*"])
