"""Whether an assertion is a test's last act, read from the source of each frame that leads to it.

Only then may its verdict come late, or a gate forgive it. Whatever is not understood counts as "no".
"""

import ast
import linecache
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from types import CodeType, FrameType
from typing import NamedTuple

from pytest_jev.current import ASSERTING

Site = tuple[FrameType, int]
"""A frame, and the offset of the call that it is in."""

# These hand an exception on untouched, and check nothing when they are left.
_PLAIN_WRAPPERS = ("asyncio.", "unittest.mock.", "mock.", "freezegun.", "time_machine.", "vcr.", "wrapt.")
_PLAIN_MANAGERS = {"patch", "patch.object", "patch.dict", "monkeypatch.context", "freeze_time", "open"}


class _Tail(NamedTuple):
    callee: ast.expr
    use: str
    """What becomes of the result: dropped, returned or kept."""
    in_try: bool


def is_tail_call(sites: Sequence[Site], *, unobserved: bool = False) -> bool:
    """`sites` lead from the test's function to the assertion.

    With `unobserved`, nothing may look at the result or the exception either.
    """
    sites = [site for site in sites if not is_plain_wrapper(site[0])]
    for depth, (frame, offset) in enumerate(sites):
        tail = _tail_at(frame.f_code.co_filename, frame.f_code, offset)
        if tail is None:
            return False
        if unobserved and (tail.in_try or tail.use == "kept" or (tail.use == "returned" and not depth)):
            return False
        # `list(map(check, cases))` ends in a call too, but not in one of `check`.
        expected = {sites[depth + 1][0].f_code.co_name} if depth + 1 < len(sites) else ASSERTING
        if _name_of(tail.callee, frame) not in expected:
            return False
    return bool(sites)


def is_plain_wrapper(frame: FrameType) -> bool:
    return f"{frame.f_globals.get('__name__')}.".startswith(_PLAIN_WRAPPERS)


def may_catch(frame: FrameType, line: int) -> bool:
    """Whether a `with`, or a `try` with an `except`, covers that line of a function."""
    return any(
        isinstance(node, ast.With | ast.AsyncWith | ast.Try | ast.TryStar)
        and getattr(node, "handlers", True)
        and frame.f_code.co_firstlineno <= node.lineno <= line <= (node.body[-1].end_lineno or 0)
        for node in ast.walk(_parse(frame.f_code.co_filename))
    )


def _name_of(callee: ast.expr, frame: FrameType) -> str | None:
    if not isinstance(callee, ast.Name):
        return callee.attr if isinstance(callee, ast.Attribute) else None
    code = frame.f_code
    is_local = callee.id in code.co_varnames or callee.id in code.co_freevars or callee.id in code.co_cellvars
    value = (frame.f_locals if is_local else frame.f_globals).get(callee.id)
    found = getattr(value.func if isinstance(value, partial) else value, "__code__", None)
    return found.co_name if isinstance(found, CodeType) else None


@lru_cache(maxsize=256)
def _tail_at(filename: str, code: CodeType, offset: int) -> _Tail | None:
    _, line, _, column = next(islice(code.co_positions(), offset // 2, None))
    return _tails(filename).get((line, column))


@lru_cache(maxsize=16)
def _tails(filename: str) -> dict[tuple[int | None, int | None], _Tail]:
    """The calls that end a function, by where they end."""
    return {
        (node.end_lineno, node.end_col_offset): tail
        for function in _functions(_parse(filename))
        for node, tail in _last_calls(function.body, False)
    }


def _parse(filename: str) -> ast.AST:
    try:
        return compile("".join(linecache.getlines(filename)), filename, "exec", ast.PyCF_ONLY_AST)
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def _functions(node: ast.AST) -> Iterator[ast.FunctionDef | ast.AsyncFunctionDef]:
    # Statements only: expressions are most of a file, and hold no `def`.
    for block in ("body", "orelse", "finalbody", "handlers"):
        for child in getattr(node, block, ()):
            if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
                yield child
            yield from _functions(child)


def _last_calls(block: list[ast.stmt], in_try: bool) -> Iterator[tuple[ast.expr, _Tail]]:
    while block and _does_nothing(block[-1]):
        block = block[:-1]
    match block[-1] if block else None:
        case ast.Expr(value):
            yield from _call(value, "dropped", in_try)
        case ast.Return(value):
            yield from _call(value, "returned", in_try)
        case ast.Assign([ast.Name()], value) | ast.Assert(value):
            yield from _call(value, "kept", in_try)
        case ast.If(_, body, orelse):
            yield from (*_last_calls(body, in_try), *_last_calls(orelse, in_try))
        case ast.Match(_, cases):
            yield from (found for case in cases for found in _last_calls(case.body, in_try))
        case ast.With(items, body) if all(_is_plain_manager(item.context_expr) for item in items):
            yield from _last_calls(body, in_try)
        case ast.Try(body, _, orelse, _):
            yield from _last_calls(orelse or body, True)


def _call(node: ast.expr | None, use: str, in_try: bool) -> Iterator[tuple[ast.expr, _Tail]]:
    match node:
        case ast.Await(inner) | ast.Call(ast.Attribute(ast.Name("asyncio"), "run"), [inner]):
            for _, tail in _call(inner, use, in_try):
                yield node, tail
        case ast.Call(callee):
            yield node, _Tail(callee, use, in_try)


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
    return False


def _is_plain_manager(node: ast.expr) -> bool:
    name = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    return name.removeprefix("unittest.").removeprefix("mock.").removeprefix("freezegun.") in _PLAIN_MANAGERS
