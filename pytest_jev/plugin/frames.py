"""Reads an exception's traceback, to tell which frames are the test's own and whether any of them saw it."""

import ast
import linecache
from inspect import CO_COROUTINE
from types import CodeType, FrameType, TracebackType

import pytest

PLAIN_WRAPPERS = ("asyncio.", "unittest.mock.", "mock.", "freezegun.", "time_machine.", "vcr.", "wrapt.")
"""The frames of these modules hand an exception on untouched, and check nothing afterwards."""
BACKGROUND_MODULES = ("threading.", "concurrent.futures.", "multiprocessing.", "asyncio.", "pytest_jev.")
"""An exception that ends in one of these modules was seen by no code of the test."""


def code_of(item: pytest.Item) -> CodeType | None:
    """The code that pytest calls: the test's function, or its outermost decorator."""
    return getattr(getattr(item, "obj", None), "__code__", None)


def reached_pytest(error: BaseException) -> bool:
    """Whether `error` left the test, and so passed through pytest's hooks."""
    return any(module_of(entry.tb_frame).startswith("pluggy.") for entry in traceback_entries(error))


def was_swallowed(error: BaseException) -> bool:
    """Whether `error` ended in a thread or task that nobody asked for its result, and not in an `except`."""
    last = error.__traceback__
    if last is None:
        return False
    if last.tb_frame.f_code.co_flags & CO_COROUTINE and not _may_catch(last.tb_frame, last.tb_lineno):
        return True
    return module_of(last.tb_frame).startswith(BACKGROUND_MODULES)


def module_of(frame: FrameType) -> str:
    return f"{frame.f_globals.get('__name__')}."


def traceback_entries(error: BaseException) -> list[TracebackType]:
    entries = []
    entry = error.__traceback__
    while entry is not None:
        entries.append(entry)
        entry = entry.tb_next
    return entries


def entries_in_test(error: BaseException, item: pytest.Item) -> list[TracebackType]:
    """The user's part of the traceback from the test's frame down. It is empty if the test is not in it."""
    test = code_of(item)
    entries = traceback_entries(error)
    start = next((n for n, entry in enumerate(entries) if entry.tb_frame.f_code is test), len(entries))
    return without_modules(entries[start:], ("pytest_jev.",))


def without_modules(entries: list[TracebackType], modules: tuple[str, ...]) -> list[TracebackType]:
    return [entry for entry in entries if not module_of(entry.tb_frame).startswith(modules + PLAIN_WRAPPERS)]


def _may_catch(frame: FrameType, line: int) -> bool:
    """Whether a `with`, or a `try` with an `except`, covers that line of a function."""
    return any(
        isinstance(node, ast.With | ast.AsyncWith | ast.Try | ast.TryStar)
        and getattr(node, "handlers", True)
        and frame.f_code.co_firstlineno <= node.lineno <= line <= (node.body[-1].end_lineno or 0)
        for node in ast.walk(parse_source(frame.f_code.co_filename))
    )


def parse_source(filename: str) -> ast.AST:
    try:
        return compile("".join(linecache.getlines(filename)), filename, "exec", ast.PyCF_ONLY_AST)
    except (SyntaxError, ValueError):
        return ast.Module([], [])
