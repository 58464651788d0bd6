"""How a test's child process sends its verdicts to pytest. `plugin/background.py` has pytest's side.

The inbox is a private folder that `INBOX_VARIABLE` names. A child writes a file there for each of its calls.
pytest writes its settings there for a spawned child, which inherits only the environment.

While no test has used the plugin, the folder does not exist. The first child to judge then makes it, and
pytest starts the plugin when it sees the folder.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pytest_jev.api.scope import Scope
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError
from pytest_jev.current import INBOX_VARIABLE, UNUSED_ROOT_VARIABLE
from pytest_jev.engine.arguments import NO_MARKER, Marker
from pytest_jev.engine.engine import Engine
from pytest_jev.isolation import Unpatched
from pytest_jev.store import files

if TYPE_CHECKING:
    from pytest_jev.api.call import Call

ENTRIES_SUFFIX = ".jsonl"
SETTINGS_FILE = "settings"
"""Holds the values of pytest's `Settings`, as a pickle in hexadecimal digits."""
OWN_SETUP_FILE = "own-setup"
"""Exists while the running test has a battery, thresholds or a judge of its own."""


class ChildProcessScope(Scope):
    """A process that a test started with `multiprocessing` or forked. It sends its entries to pytest."""

    shows_review = True

    def __init__(self, test: Scope, inbox: str) -> None:
        super().__init__(test.engine, f"{test.name}#process")
        self._test = test
        self._inbox = inbox

    def marker(self) -> Marker:
        return self._test.marker()

    def judge(self) -> Any:
        return self._test.judge()

    def on_finish(self, call: "Call") -> None:
        from pytest_jev.store.run_format import Encoder

        try:
            Unpatched.lstat(self._inbox)
        except OSError:
            # pytest has ended, or had nowhere to make the inbox.
            return
        # pytest reads the files in the order of their names.
        name = f"{Unpatched.time_ns()}-{os.urandom(6).hex()}{ENTRIES_SUFFIX}"
        files.write(os.path.join(self._inbox, name), "\n".join(Encoder().all_lines(call.entries())))


class SpawnedTestScope(Scope):
    """Stands for the running test in a spawned process, which cannot reach the test's marker or fixtures."""

    def __init__(self, engine: Engine, inbox: str) -> None:
        super().__init__(engine, os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0])
        self._inbox = inbox

    def marker(self) -> Marker:
        if os.path.exists(os.path.join(self._inbox, OWN_SETUP_FILE)):
            raise UsageError(
                "A spawned process cannot use the test's jev marker or jev_judge fixture. "
                "Return the output from that process, and judge it in the test."
            )
        return NO_MARKER


def make_inbox(inbox: str) -> None:
    with suppress(FileExistsError):
        Unpatched.mkdir(inbox, 0o700)


def inbox_of_parent() -> str | None:
    """The inbox of the pytest that started this process through `multiprocessing`, if one did."""
    multiprocessing = sys.modules.get("multiprocessing")
    return os.environ.get(INBOX_VARIABLE) if multiprocessing and multiprocessing.parent_process() else None


def settings_of_parent(inbox: str) -> Settings:
    import pickle

    if pickled := files.read_text(os.path.join(inbox, SETTINGS_FILE)):
        return Settings(**pickle.loads(bytes.fromhex(pickled)))
    if root := os.environ.get(UNUSED_ROOT_VARIABLE):
        # Any option of ours would have started the plugin, so every setting has its default.
        make_inbox(inbox)
        return Settings(Path(root))
    raise UsageError("pytest started this process, but its settings cannot be read. Has it ended?")
