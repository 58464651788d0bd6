"""Keeps our code working whatever a user's test does to the process: it may mock anything, and may fork."""

import _thread
import marshal
import os
import sys
import time
from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

_T = TypeVar("_T")
_resets: WeakKeyDictionary[Any, Callable[[Any], object]] = WeakKeyDictionary()


class Unpatched:
    """Functions of the standard library, bound before any test can replace them.

    pyfakefs and freezegun even replace the names that a module has imported, but they do not look inside
    classes, so the functions are held in one.
    """

    open = os.open
    read = os.read
    write = os.write
    close = os.close
    dup = os.dup
    pipe = os.pipe
    mkdir = os.mkdir
    rmdir = os.rmdir
    replace = os.replace
    unlink = os.unlink
    fstat = os.fstat
    lstat = os.lstat
    stat = os.stat
    listdir = os.listdir

    time_ns = time.time_ns
    monotonic = time.monotonic
    sleep = time.sleep

    dumps = marshal.dumps
    loads = marshal.loads
    start_thread = _thread.start_new_thread
    lock = _thread.allocate_lock


def reset_after_fork(owner: _T, reset: Callable[[_T], object]) -> None:
    """Calls `reset(owner)` in each process that is forked while `owner` is alive.

    A forked process has none of its parent's threads, and must not use its pipes.

    Pass a plain function, as in `reset_after_fork(self, Pool._reset)`. A bound method would keep its
    object alive for good.
    """
    _resets[owner] = reset


def _reset_all() -> None:
    for owner, reset in list(_resets.items()):
        reset(owner)


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_reset_all)
