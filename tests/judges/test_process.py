import os
import signal
import subprocess
import sys
import tempfile
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from threading import Event
from unittest import mock

import pytest
import pytest_socket
import respx
from freezegun import freeze_time

from pytest_jev.judges.large_choice import ChoiceSplitter
from pytest_jev.judges.process.client import Child
from pytest_jev.judges.process.connection import shared_folder
from pytest_jev.judges.remote import RemoteJudge
from tests.judges.support import KEY, QUESTIONS, STATE, case, error_of, eventually, spec

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds processes in /proc")
both_ways = pytest.mark.parametrize("share", [False, True], ids=["own", "shared"], indirect=True)


@pytest.fixture
def share(request):
    return uuid.uuid4().hex if getattr(request, "param", True) else None


@pytest.fixture
def children():
    """Makes a Child, which is closed after the test."""
    with ExitStack() as stack:

        def make(share=None, stderr=None):
            child = Child(dict(os.environ), stderr, share)
            stack.callback(child.close)
            return child

        yield make


def started_by(parent):
    """The judges' processes among the children of `parent`."""
    pids = [pid for path in Path(f"/proc/{parent}/task").glob("*/children") for pid in read(path).split()]
    return {int(pid) for pid in pids if "judges.process.server" in command_line(pid)}


def command_line(pid):
    """Empty once the process has ended."""
    return read(Path(f"/proc/{pid}/cmdline"))


def read(path):
    try:
        return path.read_text()
    except OSError:
        return ""


@both_ways
def test_it_starts_at_the_first_request_serves_several_judges_and_ends_when_closed(server, children, share):
    child = children(share)
    judges = [child.judge(spec(server.url, model=model)) for model in ("jev-1.13.0", "jev-latest")]
    assert not started_by(os.getpid())
    futures = [judges[number % 2].submit(case(number), QUESTIONS, False) for number in range(100)]
    assert [future.result(30).version for future in futures] == ["jev-1.13.0", "jev-1.14.0"] * 50
    assert futures[0].result().answers == RemoteJudge(spec(server.url)).ask(STATE, QUESTIONS).answers
    (pid,) = started_by(os.getpid())
    assert KEY not in command_line(pid)
    child.close()
    assert eventually(lambda: not command_line(pid))
    assert not share or not os.path.exists(shared_folder(share, os.environ))
    assert "run ended" in error_of(judges[0].submit(STATE, QUESTIONS, False))


def test_a_check_may_be_named_by_an_enum(server, children):
    name = StrEnum("Name", ["grounded"]).grounded
    reply = children().judge(spec(server.url)).submit(STATE, {name: QUESTIONS[name]}, False).result(30)
    assert reply.answers[name].probabilities["true"] == 0.97


def test_importing_this_end_is_light():
    program = "import sys, pytest_jev.judges.process.client; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"httpx", "pydantic", "pydantic_core", "ssl", "asyncio"} & set(modules)


@both_ways
def test_nothing_that_a_test_patches_reaches_it(children, share, tmp_path, monkeypatch):
    (tmp_path / "httpx.py").write_text("raise SystemExit('the wrong httpx')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    child = children(share)
    with ExitStack() as stack:
        # A server in this process would be patched too.
        program = [sys.executable, str(Path(__file__).parents[1] / "server.py")]
        remote = stack.enter_context(subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        judge = child.judge(spec(remote.stdout.readline().decode().strip()))
        stack.enter_context(respx.mock)
        stack.enter_context(freeze_time("2001-01-01"))
        stack.enter_context(mock.patch.dict(os.environ, clear=True))
        pytest_socket.disable_socket()
        stack.callback(pytest_socket.enable_socket)
        patched = "json.loads json.dumps subprocess.Popen builtins.open time.sleep os.write os.mkdir"
        for target in [*patched.split(), "marshal.loads", "threading.Thread"]:
            stack.enter_context(mock.patch(target, side_effect=RuntimeError(target)))
        reply = judge.submit(STATE, QUESTIONS, False).result(30)
    assert reply.answers["grounded"].probabilities["true"] == 0.97


def test_what_it_prints_goes_to_the_given_stderr_and_not_among_the_replies(
    server, children, tmp_path, monkeypatch
):
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\necho "A banner"\necho "A bar" >&2\nexec {sys.executable} "$@"\n')
    python.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(python))
    with open(tmp_path / "stderr", "w") as stderr:
        assert (
            children(None, stderr.fileno()).judge(spec(server.url)).submit(STATE, QUESTIONS, False).result(30)
        )
    assert (tmp_path / "stderr").read_text() == "A bar\n"


@both_ways
def test_a_stopped_process_blocks_no_request_and_its_death_fails_them_all(server, children, share):
    judge = children(share).judge(spec(server.url))
    judge.submit(STATE, QUESTIONS, False).result(30)
    (pid,) = started_by(os.getpid())
    os.kill(pid, signal.SIGSTOP)
    futures = [judge.submit({"output": f"{number} " * 20_000}, QUESTIONS, False) for number in range(50)]
    os.kill(pid, signal.SIGKILL)
    messages = {*map(error_of, futures), error_of(judge.submit(STATE, QUESTIONS, False))}
    assert len(messages) == 1
    assert "process ended" in messages.pop()
    judge.child.close()
    assert not share or not os.path.exists(shared_folder(share, os.environ))


@both_ways
def test_a_process_that_cannot_start_is_an_error(server, children, share, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    assert "cannot be started" in error_of(
        children(share).judge(spec(server.url)).submit(STATE, QUESTIONS, False)
    )
    assert not share or not os.path.exists(shared_folder(share, os.environ))


@both_ways
@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_it_ends_quietly_with_its_parent_even_if_a_fork_lives_on(server, share, ending):
    program = f"""
import os, signal, sys
from pytest_jev.judges.process.client import Child
from pytest_jev.judges.protocol import Spec
signal.signal(signal.SIGINT, lambda *_: os._exit(2))
judge = Child(os.environ, 2, {share!r}).judge(Spec("remote", "jev-latest", {server.url!r}))
judge.submit({STATE}, {QUESTIONS}, False).result(30)
if not os.fork():
    os.setsid()
    print("forked", flush=True)
sys.stdin.read()
"""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-W", "ignore", "-c", program]
    with subprocess.Popen(command, **pipes, start_new_session=True) as parent:
        assert parent.stdout.readline() == b"forked\n"
        (pid,) = started_by(parent.pid)
        os.killpg(parent.pid, ending)
        assert eventually(lambda: not command_line(pid))
        assert parent.communicate(timeout=30)[1] == b""
    assert not share or not os.path.exists(shared_folder(share, os.environ))


def test_workers_share_one_process_one_probe_and_one_budget(server, children, share):
    server.respond = lambda body: (200, {}, {**server.reply(body), "usage": {"cost": 1}})
    workers = [children(share) for _ in range(4)]

    def ask(number, probe=True):
        return workers[number % 4].judge(spec(server.url, max_cost=3)).submit(case(number), QUESTIONS, probe)

    with ThreadPoolExecutor(4) as threads:
        assert {future.result(30).version for future in threads.map(ask, range(4))} == {"jev-1.14.0"}
        assert len(server.requests) == len(started_by(os.getpid())) == 1
    assert os.stat(shared_folder(share, os.environ)).st_mode & 0o777 == 0o700
    assert [ask(number, False).exception(30) is None for number in range(4, 8)] == [True, True, False, False]


def test_a_worker_that_leaves_takes_only_its_own_requests_with_it(server, children, share):
    go = Event()
    server.respond = lambda _: go.wait(30) and None
    first, second = children(share), children(share)
    judge = spec(server.url, concurrency=1)
    abandoned = [first.judge(judge).submit(case(number), QUESTIONS, False) for number in range(5)]
    assert eventually(lambda: server.requests)
    kept = second.judge(judge).submit(STATE, QUESTIONS, False)
    first.close()
    go.set()
    assert all("run ended" in error_of(future) for future in abandoned)
    assert kept.result(30).answers
    assert len(server.requests) == 2


def test_a_folder_that_others_can_use_is_not_shared(server, children, share, monkeypatch):
    with tempfile.TemporaryDirectory() as temporary:
        monkeypatch.setenv("TMPDIR", temporary)
        folder = Path(shared_folder(share, os.environ))
        folder.mkdir()
        folder.chmod(0o777)
        assert children(share).judge(spec(server.url)).submit(STATE, QUESTIONS, False).result(30).answers
        assert not list(folder.iterdir())


def test_a_deep_temporary_folder_still_shares(server, children, share, monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path / ("deep" * 40)))
    for _ in range(2):
        children(share).judge(spec(server.url)).submit(STATE, QUESTIONS, False).result(30)
    assert len(started_by(os.getpid())) == 1


def test_a_refusal_of_many_options_crosses_the_pipe(server, children):
    question = {"type": "choice", "instructions": "Which?", "criteria": dict.fromkeys("abcdefghijkl")}
    refusal = (400, {}, {"error": "Too many options."})
    server.respond = lambda body: refusal if len(body["questions"]["which"]["criteria"]) > 8 else None
    judge = ChoiceSplitter(children().judge(spec(server.url)), 255)
    assert len(judge.submit(STATE, {"which": question}).result(30).answers["which"].probabilities) == 12
