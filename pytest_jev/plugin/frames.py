"""The frames between a test and its assertion: who saw a failure, and how it is shown."""

import os
from inspect import CO_COROUTINE
from types import CodeType, FrameType, TracebackType
from typing import Any

import pytest

from pytest_jev.plugin.tail_call import Site, is_plain_wrapper, is_tail_call, may_catch

_TEST_CALLERS = ("_pytest.python.", "asyncio.events.", "anyio._backends.")
_SWALLOWERS = ("threading.", "concurrent.futures.", "multiprocessing.", "asyncio.", "pytest_jev.")


def code_of(item: pytest.Item) -> CodeType | None:
    """The code that pytest calls: the test's function, or its outermost decorator."""
    return getattr(getattr(item, "obj", None), "__code__", None)


def stack_from(test: CodeType | None, frame: FrameType | None) -> list[Site]:
    """The calls from the test down to `frame`. Empty unless the test is on this stack, right under pytest."""
    sites = []
    while frame is not None:
        sites.append((frame, frame.f_lasti))
        if frame.f_code is test and frame.f_back and _module(frame.f_back).startswith(_TEST_CALLERS):
            return sites[::-1]
        frame = frame.f_back
    return []


def as_traceback(sites: list[Site]) -> TracebackType | None:
    """A traceback for an exception that will be made after these frames have returned."""
    traceback = None
    for frame, offset in reversed(sites):
        traceback = TracebackType(traceback, frame, offset, frame.f_lineno)
    return traceback


def ended_the_test(error: BaseException, item: pytest.Item) -> bool:
    """Whether none of the test's code was left to run when `error` was raised."""
    return is_tail_call([(entry.tb_frame, entry.tb_lasti) for entry in _users_entries(error, item, False)])


def was_swallowed(error: BaseException) -> bool:
    """Whether it ended in a thread or task that nobody asked for its result, not in a user's `except`."""
    last = error.__traceback__
    if last is None:
        return False
    if last.tb_frame.f_code.co_flags & CO_COROUTINE and not may_catch(last.tb_frame, last.tb_lineno):
        return True
    return _module(last.tb_frame).startswith(_SWALLOWERS)


def shows_full_frames(config: pytest.Config) -> bool:
    showlocals, fulltrace, style = (
        config.getoption(name, None) for name in ("showlocals", "fulltrace", "tbstyle")
    )
    return bool(showlocals or fulltrace or style in ("long", "native"))


def short_failure(error: BaseException, item: pytest.Item) -> Any:
    """The failure with one line for each of the user's frames, whatever directory is current."""
    entries = _users_entries(error, item, True)
    traceback = None
    for entry in reversed(entries):
        traceback = TracebackType(traceback, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    if traceback is None:
        return f"{type(error).__name__}: {error}"
    info = pytest.ExceptionInfo.from_exc_info((type(error), error, traceback))
    shown: Any = info.getrepr(style="short", abspath=True, chain=error.__cause__ is not None)
    start = str(item.config.invocation_params.dir) + os.sep
    for entry_repr in shown.reprtraceback.reprentries:
        if location := entry_repr.reprfileloc:
            location.path = location.path.removeprefix(start)
    return shown


def _users_entries(error: BaseException, item: pytest.Item, anywhere: bool) -> list[TracebackType]:
    """From the test's frame down, without ours. With `anywhere`, all the user's if the test is not there."""
    entries, test, entry = [], code_of(item), error.__traceback__
    while entry is not None:
        entries.append(entry)
        entry = entry.tb_next
    start = next((n for n, each in enumerate(entries) if each.tb_frame.f_code is test), None)
    if start is None and not anywhere:
        return []
    foreign = ("pytest_jev.",) if start is not None else ("_pytest.", "pluggy.", *_SWALLOWERS)
    return [
        each
        for each in entries[start:]
        if not _module(each.tb_frame).startswith(foreign) and not is_plain_wrapper(each.tb_frame)
    ]


def _module(frame: FrameType) -> str:
    return f"{frame.f_globals.get('__name__')}."
