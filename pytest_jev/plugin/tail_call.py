"""Tells from frames and their source whether an assertion is a test's last act, that is, a tail call.

Only a last act may get its verdict late, or be forgiven by a gate. Whatever is not understood counts as "no".
"""

import ast
import builtins
import linecache
import re
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from types import CodeType, FrameType, FunctionType, ModuleType, TracebackType
from typing import Any, Literal, NamedTuple

import pytest

from pytest_jev.current import ASSERTING
from pytest_jev.plugin import compat
from pytest_jev.plugin.frames import (
    PLAIN_WRAPPERS,
    entries_in_test,
    module_of,
    parse_source,
)

Site = tuple[FrameType, int]
"""A frame, and the offset of the call that it is in."""
_PLAIN_CALLABLES = (
    "unittest.mock:patch",
    "unittest.mock:patch.object",
    "unittest.mock:patch.dict",
    "mock:patch",
    "mock:patch.object",
    "mock:patch.dict",
    "pytest:MonkeyPatch.context",
    "freezegun:freeze_time",
    "_io:open",
    "asyncio:run",
)
"""Context managers that check nothing when they are left, and the call that only runs a coroutine."""


class TailCall(NamedTuple):
    """A call that ends a function."""

    callee: ast.expr
    result: Literal["dropped", "returned", "kept"]
    in_try: bool
    around: tuple[ast.expr, ...]
    """The callables that enclose the call, each of which must prove to be one of `_PLAIN_CALLABLES`."""


def is_tail_call(sites: Sequence[Site], *, unobserved: bool = False) -> bool:
    """Whether each of `sites`, which lead from the test's function to the assertion, ends its function.

    With `unobserved`, nothing may look at the result or the exception either.
    """
    sites = [site for site in sites if not module_of(site[0]).startswith(PLAIN_WRAPPERS)]
    for depth, (frame, offset) in enumerate(sites):
        tail = _tail_call_at(frame.f_code.co_filename, frame.f_code, offset)
        if tail is None or not all(_is_plain(_value_of(each, frame)) for each in tail.around):
            return False
        # If the test itself returns the result, pytest sees it: it warns about a test that returns a value.
        is_observed = tail.in_try or tail.result == "kept" or (tail.result == "returned" and depth == 0)
        if unobserved and is_observed:
            return False
        # The last call must be the one that made the next frame. In `list(map(check, cases))` it is `list`,
        # which may go on to call `check` again.
        expected = {sites[depth + 1][0].f_code.co_name} if depth + 1 < len(sites) else ASSERTING
        if _name_of(tail.callee, frame) not in expected:
            return False
    return bool(sites)


def sites_from_test(test: CodeType | None, frame: FrameType | None) -> list[Site]:
    """The calls from the test down to `frame`. There are none unless pytest called the test on this stack."""
    sites = []
    while frame is not None:
        sites.append((frame, frame.f_lasti))
        if frame.f_code is test and frame.f_back and module_of(frame.f_back).startswith(compat.TEST_CALLERS):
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
    return is_tail_call([(entry.tb_frame, entry.tb_lasti) for entry in entries_in_test(error, item)])


def _value_of(node: ast.expr, frame: FrameType) -> Any:
    """What a name or a dotted name stands for in `frame`, as far as that can be told without running code."""
    if isinstance(node, ast.Attribute):
        owner = _value_of(node.value, frame)
        is_inert = isinstance(owner, ModuleType | FunctionType | type | pytest.MonkeyPatch)
        return getattr(owner, node.attr, None) if is_inert else None
    if not isinstance(node, ast.Name):
        return None
    code = frame.f_code
    if node.id in code.co_varnames or node.id in code.co_freevars or node.id in code.co_cellvars:
        return frame.f_locals.get(node.id)
    return frame.f_globals.get(node.id, getattr(builtins, node.id, None))


def _is_plain(value: Any) -> bool:
    for name in _PLAIN_CALLABLES:
        module, _, path = name.partition(":")
        known: Any = sys.modules.get(module)
        for attribute in path.split("."):
            known = getattr(known, attribute, None)
        # A class method is a new object each time that it is looked up.
        if known is not None and getattr(known, "__func__", known) is getattr(value, "__func__", value):
            return True
    return False


def _name_of(callee: ast.expr, frame: FrameType) -> str | None:
    if isinstance(callee, ast.Attribute):
        return callee.attr
    value = _value_of(callee, frame)
    code = getattr(value.func if isinstance(value, partial) else value, "__code__", None)
    return code.co_name if isinstance(code, CodeType) else None


# Code objects from different files can be equal, so the file's name is a part of the key.
@lru_cache(maxsize=256)
def _tail_call_at(filename: str, code: CodeType, offset: int) -> TailCall | None:
    _, line, _, column = next(islice(code.co_positions(), offset // 2, None))
    candidates = _tail_calls(filename).get(line or 0, [])
    if column is not None:
        by_end = {(node.end_lineno, node.end_col_offset): tail for node, tail in candidates}
        return by_end.get((line, column))
    # Under PYTHONNODEBUGRANGES there are no columns, so the callee must be named only once in those lines.
    if len(candidates) != 1:
        return None
    node, tail = candidates[0]
    source = "".join(linecache.getlines(filename)[node.lineno - 1 : node.end_lineno])
    name = ast.unparse(tail.callee).rpartition(".")[2]
    return tail if len(re.findall(rf"\b{re.escape(name)}\s*\(", source)) == 1 else None


@lru_cache(maxsize=16)
def _tail_calls(filename: str) -> dict[int, list[tuple[ast.expr, TailCall]]]:
    """The calls that end a function, by each of their lines."""
    by_line: dict[int, list[tuple[ast.expr, TailCall]]] = {}
    for function in _functions(parse_source(filename)):
        for node, tail in _last_calls(function.body, False, ()):
            for line in range(node.lineno, (node.end_lineno or 0) + 1):
                by_line.setdefault(line, []).append((node, tail))
    return by_line


def _functions(node: ast.AST) -> Iterator[ast.FunctionDef | ast.AsyncFunctionDef]:
    # Only statements are searched. Expressions are most of a file, and hold no `def`.
    for block in ("body", "orelse", "finalbody", "handlers"):
        for child in getattr(node, block, ()):
            if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
                yield child
            yield from _functions(child)


def _last_calls(
    block: list[ast.stmt], in_try: bool, around: tuple[ast.expr, ...]
) -> Iterator[tuple[ast.expr, TailCall]]:
    while block and _does_nothing(block[-1]):
        block = block[:-1]
    match block[-1] if block else None:
        case ast.Expr(value):
            yield from _call_in(value, TailCall(value, "dropped", in_try, around))
        case ast.Return(ast.expr() as value):
            yield from _call_in(value, TailCall(value, "returned", in_try, around))
        case ast.Assign([ast.Name()], value) | ast.Assert(value):
            yield from _call_in(value, TailCall(value, "kept", in_try, around))
        case ast.If(_, body, orelse):
            yield from _last_calls(body, in_try, around)
            yield from _last_calls(orelse, in_try, around)
        case ast.Match(_, cases):
            for case in cases:
                yield from _last_calls(case.body, in_try, around)
        case ast.With(items, body):
            managers = [item.context_expr.func for item in items if isinstance(item.context_expr, ast.Call)]
            if len(managers) == len(items):
                yield from _last_calls(body, in_try, (*around, *managers))
        case ast.Try(body, _, orelse, _):
            yield from _last_calls(orelse or body, True, around)


def _call_in(node: ast.expr, tail: TailCall) -> Iterator[tuple[ast.expr, TailCall]]:
    """`node` and `tail` with its true callee, if `node` is a call, awaits one or runs one."""
    match node:
        case ast.Await(inner):
            yield from ((node, found) for _, found in _call_in(inner, tail))
        case ast.Call(ast.Attribute(ast.Name("asyncio"), "run") as runner, [inner]):
            within = tail._replace(around=(*tail.around, runner))
            yield from ((node, found) for _, found in _call_in(inner, within))
        case ast.Call(callee):
            yield node, tail._replace(callee=callee)


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
    return False
