"""Shortens the traceback of a failed verdict, whose message says more than the test's source would."""

import os
from types import TracebackType
from typing import Any

import pytest

from pytest_jev.plugin import compat
from pytest_jev.plugin.frames import BACKGROUND_MODULES, entries_in_test, traceback_entries, without_modules

_PYTEST_MODULES = (f"{compat.PYTEST_PACKAGE}.", "pluggy.")


def shows_full_frames(config: pytest.Config) -> bool:
    wants_detail = config.getoption("showlocals", None) or config.getoption("fulltrace", None)
    return bool(wants_detail) or config.getoption("tbstyle", None) in ("long", "native")


def short_failure(error: BaseException, item: pytest.Item, origin: tuple[str, int] | None = None) -> Any:
    """The failure with one line for each of the user's frames, or with `origin` in their place."""
    start = str(item.config.invocation_params.dir) + os.sep
    message = f"{type(error).__name__}: {error}"
    if origin is not None:
        return f"{message}\n\n{origin[0].removeprefix(start)}:{origin[1]}"
    entries = entries_in_test(error, item) or without_modules(
        traceback_entries(error), (*_PYTEST_MODULES, *BACKGROUND_MODULES)
    )
    traceback = None
    for entry in reversed(entries):
        traceback = TracebackType(traceback, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    if traceback is None:
        return message
    info = pytest.ExceptionInfo.from_exc_info((type(error), error, traceback))
    # A relative path would be relative to whichever directory the test has changed to.
    shown = info.getrepr(style="short", abspath=True, chain=error.__cause__ is not None)
    compat.drop_path_prefix(shown, start)
    return shown
