"""pytest's end of the judge's process, in which the built-in judges run out of reach of a test's mocks.

This module is light, and binds all that it needs at import. It must be imported before the tests run.
"""

import os
import sys
from _socket import SHUT_RDWR, SHUT_WR, socket
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pathlib import Path
from subprocess import DEVNULL, Popen, TimeoutExpired
from typing import Any, NamedTuple

from pytest_jev.core.answers import Question, Usage, answer_from_json
from pytest_jev.isolation import Unpatched, reset_after_fork
from pytest_jev.judges.process import connection
from pytest_jev.judges.process.connection import Sender, received
from pytest_jev.judges.protocol import Dispatcher, ErrorData, Reply, Spec, settle

_PACKAGE_PARENT = str(Path(os.path.abspath(__file__)).parents[3])
# The program imports this very copy of the package. It puts pytest's own path last, so that no module of
# the user's hides a library.
_PROGRAM = (
    "import sys; _, folder, home, *path = sys.argv; "
    "sys.path.insert(0, home); import pytest_jev; del sys.path[0]; "
    "sys.path += [each for each in path if each not in sys.path]; "
    "from pytest_jev.judges.process.server import main; main(folder)"
)
_DIED = (
    "The judge's process ended before it had answered. "
    "It may have run out of memory; `pytest-jev doctor` checks the installation."
)
_CLOSED = "The run ended before the judge had answered."
_SECONDS_TO_DIE = 5


class Child:
    """The judge's process, which starts at the first request.

    On one machine, all Child objects with the same `share`, the id of an xdist run, use one process.
    """

    # A test may patch subprocess.Popen before the first request.
    _popen = Popen

    def __init__(
        self, environ: Mapping[str, str], stderr: int | None = None, share: str | None = None
    ) -> None:
        self._environ = {name: value for name, value in environ.items() if name != "PYTHONPATH"}
        # pydantic would search every installed package for plugins, and show them the judge's replies.
        self._environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
        self._stderr = stderr
        self._directory = os.getcwd()
        self._python = sys.executable
        self._path = [os.path.abspath(each) for each in sys.path]
        self._folder = connection.shared_folder(share, environ) if share else None
        self._reset()
        reset_after_fork(self, Child._forked)

    def _reset(self) -> None:
        self._lock = Unpatched.lock()
        self._reading = Unpatched.lock()
        self._numbers = count()
        self._open: dict[int, tuple[Future[Reply], dict[str, Question]]] = {}
        self._process: Popen[bytes] | None = None
        self._socket: socket | None = None
        self._sender: Sender | None = None
        self._descriptors: set[int] = set()
        self._ended: str | None = None

    def judge(self, spec: Spec) -> Dispatcher:
        return _ChildDispatcher(self, spec)

    def submit(
        self, spec: Spec, state: dict[str, Any], questions: dict[str, Question], probe: bool
    ) -> Future[Reply]:
        future: Future[Reply] = Future()
        # A check may be named by a member of a StrEnum, which marshal refuses.
        questions = {str.__str__(name): question for name, question in questions.items()}
        with self._lock:
            if not self._sender and not self._ended:
                try:
                    self._start()
                except (OSError, ValueError) as error:
                    self._ended = f"The judge's process cannot be started: {error}."
            if self._sender and not self._ended:
                number = next(self._numbers)
                self._open[number] = future, questions
                self._sender.send((number, tuple(spec), state, questions, probe))
                return future
        settle(future, ErrorData(self._ended or _CLOSED))
        return future

    def close(self) -> None:
        """Fails the open requests. The process ends, unless others share it."""
        self._end(_CLOSED)
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(SHUT_WR)
        elif self._process:
            self._process.kill()
            self._process.wait()
        # When its last client leaves, a shared process removes its folder before it hangs up.
        if self._reading.acquire(timeout=1):
            self._reading.release()
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(SHUT_RDWR)
            self._socket.close()
            if self._folder and self._ended == _DIED:
                self._remove_folder_of_dead_process(self._folder)
            if self._process:
                Unpatched.start_thread(self._process.wait, ())
        self._process = self._socket = None

    def _remove_folder_of_dead_process(self, folder: str) -> None:
        if self._process:
            # A dying process closes its sockets one by one. Until it has gone, it may look like a live one.
            with suppress(TimeoutExpired):
                self._process.wait(_SECONDS_TO_DIE)
        connection.remove_if_stale(folder)

    def _start(self) -> None:
        if self._folder:
            # If no process can be shared, this worker starts one of its own below.
            with suppress(OSError):
                self._socket = connection.connect_or_start(
                    self._folder, lambda listener: self._spawn(listener, DEVNULL, self._folder)
                )
        if self._socket:
            # The reading and the writing thread each close a descriptor of their own. Otherwise one of them
            # could go on using a number that has been given to another file.
            requests = Unpatched.dup(self._socket.fileno())
            replies = Unpatched.dup(self._socket.fileno())
            self._descriptors = {requests, replies}
        else:
            its_input, requests = Unpatched.pipe()
            replies, its_output = Unpatched.pipe()
            self._descriptors = {requests, replies}
            try:
                self._spawn(its_input, its_output, None)
            except BaseException:
                self._release(requests, replies)
                raise
            finally:
                Unpatched.close(its_input)
                Unpatched.close(its_output)
        self._sender = Sender(requests, lambda: self._release(requests))
        self._reading.acquire()
        Unpatched.start_thread(self._read, (replies,))

    def _spawn(self, stdin: int, stdout: int, folder: str | None) -> None:
        self._process = self._popen(
            [self._python, "-P", "-c", _PROGRAM, folder or "", _PACKAGE_PARENT, *self._path],
            stdin=stdin,
            stdout=stdout,
            stderr=DEVNULL if self._stderr is None else self._stderr,
            env=self._environ,
            cwd=self._directory,
            # Ctrl-C is for pytest, which then collects what has been answered.
            start_new_session=True,
        )

    def _read(self, replies: int) -> None:
        try:
            for number, reply, failure in received(replies):
                request = self._open.pop(number, None)
                if request is not None:
                    future, questions = request
                    settle(future, ErrorData(*failure) if failure else _decode(reply, questions))
        finally:
            self._release(replies)
            self._end(_DIED)
            self._reading.release()

    def _end(self, reason: str) -> None:
        with self._lock:
            self._ended = self._ended or reason
            failure = ErrorData(self._ended)
            unanswered = self._open
            self._open = {}
            if self._sender:
                self._sender.close()
        for future, _ in list(unanswered.values()):
            settle(future, failure)

    def _release(self, *descriptors: int) -> None:
        for descriptor in self._descriptors.intersection(descriptors):
            self._descriptors.remove(descriptor)
            Unpatched.close(descriptor)

    def _forked(self) -> None:
        """A fork closes our end, which would keep the process alive. If it judges, it starts its own."""
        self._release(*self._descriptors)
        if self._socket:
            self._socket.close()
        if self._process:
            # The process is not a child of the fork, so Popen must not wait for it or warn about it.
            self._process.returncode = 0
        self._reset()


class _ChildDispatcher(NamedTuple):
    child: Child
    spec: Spec

    def submit(
        self, state: dict[str, Any], questions: dict[str, Question], probe: bool = False
    ) -> Future[Reply]:
        return self.child.submit(self.spec, state, questions, probe)


def _decode(reply: tuple[Any, ...], questions: dict[str, Question]) -> Reply | ErrorData:
    version, encoded, usage = reply
    try:
        answers = {name: answer_from_json(questions[name], data) for name, data in encoded.items()}
    except (ValueError, LookupError, TypeError) as error:
        return ErrorData(f"The judge gave an unusable answer: {error}.")
    return Reply(version, answers, Usage(*usage))
