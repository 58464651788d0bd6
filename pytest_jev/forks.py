"""Resets objects in a forked process, which has none of its parent's threads and must not use its pipes."""

import os
import sys
from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

_T = TypeVar("_T")
_resets: WeakKeyDictionary[Any, Callable[[Any], object]] = WeakKeyDictionary()


def reset_after_fork(owner: _T, reset: Callable[[_T], object]) -> None:
    """Calls `reset(owner)` in each process that is forked while `owner` is alive.

    Pass a plain function, as in `reset_after_fork(self, Pool._reset)`. A bound method would keep its
    object alive for good.
    """
    _resets[owner] = reset


def _reset_all() -> None:
    for owner, reset in list(_resets.items()):
        reset(owner)


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_reset_all)
