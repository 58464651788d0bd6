"""Collects the assertions that a test leaves to its child processes, and to threads that outlive it."""

import os
import pickle
import sys
import tempfile
import threading
from contextlib import suppress
from types import FrameType, FunctionType

from pytest_jev.api.call import (
    INBOX_VARIABLE,
    SETUP_SUFFIX,
    Call,
    JudgedAhead,
    Scope,
    settled,
)
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import JudgeError, StoreError, UsageError
from pytest_jev.isolation import Unpatched
from pytest_jev.plugin.detect import code_may_assert
from pytest_jev.store.run_format import Decoder

THREAD_SECONDS = 5
"""How long the end of a run waits for threads that may still assert."""
_ERRORS = {error.kind: error for error in (JudgeError, StoreError, UsageError)}


class Inbox:
    """The file to which child processes append their entries. See `ChildProcessScope` for their side."""

    def __init__(self, settings: Settings) -> None:
        self.path = ""
        # Headers may hold a key, so they are written to no file.
        self._settings = {name: value for name, value in vars(settings).items() if name != "headers"}
        self._has_own_setup: bool | None = None
        self._file: int | None = None
        self._unfinished = b""
        self._outer_path = os.environ.get(INBOX_VARIABLE)
        # With no folder to write to, the run still gets the verdicts of its own process.
        with suppress(OSError):
            path = os.path.join(tempfile.gettempdir(), f"jev-inbox-{os.urandom(8).hex()}")
            self._file = Unpatched.open(path, os.O_RDONLY | os.O_CREAT | os.O_EXCL, 0o600)
            self.path = path
            os.environ[INBOX_VARIABLE] = self.path
        self.describe_test(has_own_setup=False)

    def describe_test(self, *, has_own_setup: bool) -> None:
        """Tells spawned processes, which inherit nothing, how the running test is to be judged."""
        if self._file is None or has_own_setup == self._has_own_setup:
            return
        self._has_own_setup = has_own_setup
        # The content always has the same length, so a reader never finds the file cut short.
        with suppress(OSError):
            file = Unpatched.open(self.path + SETUP_SUFFIX, os.O_WRONLY | os.O_CREAT, 0o600)
            Unpatched.write(file, pickle.dumps((self._settings, has_own_setup), protocol=5))
            Unpatched.close(file)

    def deliver(self, scope: Scope) -> None:
        """Makes each case that has arrived a call of `scope` that nobody has waited for."""
        while self._file is not None and (chunk := Unpatched.read(self._file, 65536)):
            *messages, self._unfinished = (self._unfinished + chunk).split(b"\n")
            for message in filter(None, messages):
                for entry in Decoder().entries(message.decode().split("\t")):
                    error = _ERRORS.get(entry.error_kind or "", JudgeError)(entry.error)
                    pending = settled(error if entry.verdict is None else entry.verdict)
                    # A failure ends the child, and nobody knows what else it would have checked.
                    judged = JudgedAhead(entry.case, pending, is_last_act=False)
                    Call(judged, asserted=entry.asserted, scope=scope)

    def close(self) -> None:
        if self._file is None:
            return
        os.environ.pop(INBOX_VARIABLE, None)
        if self._outer_path is not None:
            os.environ[INBOX_VARIABLE] = self._outer_path
        with suppress(OSError):
            Unpatched.close(self._file)
            Unpatched.unlink(self.path)
            Unpatched.unlink(self.path + SETUP_SUFFIX)


def wait_for_asserting_threads() -> list[str]:
    """Waits for the threads whose code can reach an assertion. Returns the names of those that run on.

    Other threads are not joined, since an idle pool or a server may end only after pytest has.
    """
    deadline = Unpatched.monotonic() + THREAD_SECONDS
    while threads := _asserting_threads():
        if Unpatched.monotonic() > deadline:
            # A daemon thread ends with Python, so it will assert nothing more.
            return [thread.name for thread in threads if not thread.daemon]
        threads[0].join(0.05)
    return []


def _asserting_threads() -> list[threading.Thread]:
    ours = (threading.current_thread(), threading.main_thread())
    frames = sys._current_frames()
    others = (thread for thread in threading.enumerate() if thread not in ours)
    return [thread for thread in others if _may_assert(frames.get(thread.ident or 0))]


def _may_assert(frame: FrameType | None) -> bool:
    while frame is not None:
        values = list(frame.f_locals.values())
        # A timer holds the function that it is going to call.
        values += [timer.function for timer in values if type(timer) is threading.Timer]
        functions = [value for value in values if type(value) is FunctionType]
        if code_may_assert(frame.f_code, frame.f_globals, *functions):
            return True
        frame = frame.f_back
    return False
