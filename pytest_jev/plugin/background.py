"""Collects the assertions that a test leaves to its child processes, and to threads that outlive it."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from types import FrameType, FunctionType

from pytest_jev.api.call import Call, JudgedAhead, settled
from pytest_jev.api.child_process import ENTRIES_SUFFIX, OWN_SETUP_FILE, SETTINGS_FILE, make_inbox
from pytest_jev.api.scope import Scope
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import JudgeError, StoreError, UsageError
from pytest_jev.current import UNUSED_ROOT_VARIABLE
from pytest_jev.isolation import Unpatched
from pytest_jev.plugin.detect import code_may_assert
from pytest_jev.store import files
from pytest_jev.store.run_format import Decoder

THREAD_SECONDS = 5
"""How long the end of a run waits for threads that may still assert."""
_ERRORS = {error.kind: error for error in (JudgeError, StoreError, UsageError)}


class Inbox:
    """The folder into which child processes put their entries. `api/child_process.py` has their side."""

    def __init__(self, path: str, settings: Settings) -> None:
        self.path = path
        self._has_own_setup = False
        os.environ.pop(UNUSED_ROOT_VARIABLE, None)
        # Headers may hold a key, so they are written to no file.
        values = {name: value for name, value in vars(settings).items() if name != "headers"}
        # With no folder to write to, the run still gets the verdicts of its own process.
        with suppress(OSError, StoreError):
            make_inbox(path)
            files.write(self._file(SETTINGS_FILE), pickle.dumps(values).hex())

    def describe_test(self, *, has_own_setup: bool) -> None:
        """Tells spawned processes whether the running test has a setup that they cannot use."""
        if has_own_setup == self._has_own_setup:
            return
        self._has_own_setup = has_own_setup
        with suppress(OSError, StoreError):
            if has_own_setup:
                files.write(self._file(OWN_SETUP_FILE), "")
            else:
                Unpatched.unlink(self._file(OWN_SETUP_FILE))

    def deliver(self, scope: Scope) -> None:
        """Makes each case that has arrived a call of `scope` that nobody has waited for."""
        for path in self._files(ENTRIES_SUFFIX):
            text = files.read_text(path)
            Unpatched.unlink(path)
            for entry in Decoder().entries(text.split("\n") if text else []):
                error = _ERRORS.get(entry.error_kind or "", JudgeError)(entry.error)
                error.needs_recording = entry.needs_recording
                pending = settled(error if entry.verdict is None else entry.verdict)
                # A failure ends the child, and nobody knows what else it would have checked.
                judged = JudgedAhead(entry.case, pending, is_last_act=False)
                Call(judged, asserted=entry.asserted, scope=scope)

    def close(self) -> None:
        with suppress(OSError):
            for path in self._files():
                Unpatched.unlink(path)
            Unpatched.rmdir(self.path)

    def _file(self, name: str) -> str:
        return os.path.join(self.path, name)

    def _files(self, suffix: str = "") -> list[str]:
        try:
            return [
                self._file(name) for name in sorted(Unpatched.listdir(self.path)) if name.endswith(suffix)
            ]
        except OSError:
            return []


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
