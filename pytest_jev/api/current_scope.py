"""Finds the scope of a call: pytest's if it runs in this process, and otherwise that of the program."""

import os
from functools import lru_cache
from pathlib import Path

from pytest_jev import current
from pytest_jev.api.child_process import (
    ChildProcessScope,
    SpawnedTestScope,
    inbox_of_parent,
    settings_of_parent,
)
from pytest_jev.api.scope import Scope
from pytest_jev.config.settings import load_settings
from pytest_jev.engine.engine import Engine
from pytest_jev.isolation import reset_after_fork


def current_scope() -> Scope:
    """The scope of a call that is made now."""
    if current.scope is not None:
        scope: Scope = current.scope()
        return scope
    # A program may change its directory or its key between calls.
    names = ("TYPESAFE_API_KEY", "TYPESAFE_BASE_URL", "TYPESAFE_DEFAULT_MODEL", "CI")
    return _program_scope(os.getcwd(), hash(tuple(map(os.environ.get, names))))


@lru_cache(maxsize=4)
def _program_scope(directory: str, _environment: int) -> Scope:
    settings = load_settings(start=Path(directory))
    if settings.cache is not None and not settings.cache.is_dir():
        # A program that is not run beside its tests leaves no files behind.
        settings = settings.replace(cache=None)
    inbox = inbox_of_parent()
    if inbox is not None:
        settings = settings_of_parent(inbox).replace(headers=settings.headers)
    # Shadow is for test runs. Elsewhere nothing would record what it hides.
    engine = Engine(settings.replace(shadow=False))
    reset_after_fork(engine, lambda _: _program_scope.cache_clear())
    return Scope(engine) if inbox is None else ChildProcessScope(SpawnedTestScope(engine, inbox), inbox)
