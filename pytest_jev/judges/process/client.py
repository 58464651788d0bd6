"""Built-in judges in a process of their own, out of reach of whatever a test patches.

This end is light, and binds all that it needs at import: it must be imported before the tests run.
"""

import os
import sys
from _socket import SHUT_RDWR, SHUT_WR, socket
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import Any, NamedTuple
from weakref import WeakSet

from pytest_jev.core.answers import Question, Usage, answer_from_json
from pytest_jev.judges.process import shared_socket
from pytest_jev.judges.process.framing import Sender, Unpatched, received
from pytest_jev.judges.protocol import Judge, Reply, Spec, settle

_HOME = str(Path(os.path.abspath(__file__)).parents[3])
# This very package, and then pytest's own path last, so that no module of the user's hides a library.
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


class Child:
    """Starts at the first request. On one machine, those with the same `share` use one process."""

    _popen = Popen

    def __init__(
        self, environ: Mapping[str, str], stderr: int | None = None, share: str | None = None
    ) -> None:
        self._environ = {name: value for name, value in environ.items() if name != "PYTHONPATH"}
        self._stderr, self._directory, self._python = stderr, os.getcwd(), sys.executable
        self._path = [os.path.abspath(each) for each in sys.path]
        self._folder = shared_socket.folder_for(share, environ) if share else None
        self._reset()
        _CHILDREN.add(self)

    def _reset(self) -> None:
        self._lock, self._reading = Unpatched.lock(), Unpatched.lock()
        self._numbers = count()
        self._open: dict[int, tuple[Future[Reply], dict[str, Question]]] = {}
        self._process: Popen[bytes] | None = None
        self._socket: socket | None = None
        self._sender: Sender | None = None
        self._descriptors: set[int] = set()
        self._ended: str | None = None

    def judge(self, spec: Spec) -> Judge:
        return _ChildJudge(self, spec)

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
        settle(future, self._ended or _CLOSED)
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
        # A shared process that is left alone cleans up before it hangs up.
        if self._reading.acquire(timeout=1):
            self._reading.release()
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(SHUT_RDWR)
            self._socket.close()
            if self._folder and self._ended == _DIED:
                shared_socket.remove_if_deserted(self._folder)
            if self._process:
                Unpatched.start_thread(self._process.wait, ())
        self._process = self._socket = None

    def _start(self) -> None:
        if self._folder:
            # Without a common process, one of our own still judges.
            with suppress(OSError):
                self._socket = shared_socket.join(
                    self._folder, lambda listener: self._spawn(listener, DEVNULL, self._folder)
                )
        if self._socket:
            # Each thread closes its own, so that neither can use a number that has been given out again.
            requests, replies = Unpatched.dup(self._socket.fileno()), Unpatched.dup(self._socket.fileno())
            self._descriptors = {requests, replies}
        else:
            (its_input, requests), (replies, its_output) = Unpatched.pipe(), Unpatched.pipe()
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
            [self._python, "-P", "-c", _PROGRAM, folder or "", _HOME, *self._path],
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
            for number, outcome in received(replies):
                request = self._open.pop(number, None)
                if request is not None:
                    future, questions = request
                    settle(future, _decode(outcome, questions))
        finally:
            self._release(replies)
            self._end(_DIED)
            self._reading.release()

    def _end(self, reason: str) -> None:
        with self._lock:
            self._ended = reason = self._ended or reason
            unanswered, self._open = self._open, {}
            if self._sender:
                self._sender.close()
        for future, _ in list(unanswered.values()):
            settle(future, reason)

    def _release(self, *descriptors: int) -> None:
        for descriptor in self._descriptors.intersection(descriptors):
            self._descriptors.remove(descriptor)
            Unpatched.close(descriptor)

    def _forked(self) -> None:
        """A fork that kept our end open would keep the process alive. If it judges, it starts its own."""
        self._release(*self._descriptors)
        if self._socket:
            self._socket.close()
        if self._process:
            self._process.returncode = 0
        self._reset()


class _ChildJudge(NamedTuple):
    child: Child
    spec: Spec

    def submit(
        self, state: dict[str, Any], questions: dict[str, Question], probe: bool = False
    ) -> Future[Reply]:
        return self.child.submit(self.spec, state, questions, probe)


def _decode(outcome: Any, questions: dict[str, Question]) -> Reply | str:
    """The reply that the judge's process sent, or the message of its error."""
    if isinstance(outcome, str):
        return outcome
    version, encoded, usage = outcome
    try:
        answers = {name: answer_from_json(questions[name], data) for name, data in encoded.items()}
    except (ValueError, LookupError, TypeError) as error:
        return f"The judge gave an unusable answer: {error}."
    return Reply(version, answers, Usage(*usage))


def _after_fork() -> None:
    for child in _CHILDREN:
        child._forked()


_CHILDREN: WeakSet[Child] = WeakSet()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)
