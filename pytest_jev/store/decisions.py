"""People's rulings: one file for each decided case, named by the case's key."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from json import JSONEncoder
from pathlib import Path

from pytest_jev.core.decision import Decision
from pytest_jev.core.errors import StoreError
from pytest_jev.store import files
from pytest_jev.store.files import parse

LOCK_SECONDS = 60
# The keys keep their order, which is part of a case's key.
_indented = JSONEncoder(ensure_ascii=False, indent=2).encode


class Decisions:
    def __init__(self, store: Path) -> None:
        self.folder = store / "decisions"
        self._folder = str(self.folder)

    def find(self, key: str) -> Decision | None:
        """A damaged file is an error, never a missing decision."""
        if (data := files.read(self.path(key))) is None:
            return None
        decision = parse(Decision, data, self.path(key))
        if decision.key != key:
            raise files.damaged(self.path(key), f"it holds the decision on {decision.key}")
        return decision

    def all(self, prefix: str = "") -> Iterator[Decision]:
        """Every decision whose key starts with `prefix`, in the order of their keys."""
        for path in sorted(self.folder.glob("??/*.json")):
            key = path.parent.name + path.stem
            if key.startswith(prefix) and (decision := self.find(key)):
                yield decision

    def path(self, key: str) -> str:
        return f"{self._folder}/{key[:2]}/{key[2:]}.json"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold this from `find` to `put`, so that no other writer's ruling is lost. Readers need no lock."""
        from filelock import FileLock, Timeout

        untracked = self.folder.parent / "runs"
        files.keep_out_of_git(untracked)
        lock = FileLock(untracked / "decisions.lock", LOCK_SECONDS)
        try:
            lock.acquire()
        except OSError as error:
            cause = (
                "another command is still storing decisions" if isinstance(error, Timeout) else error.strerror
            )
            raise StoreError(f"Cannot lock {lock.lock_file}: {cause}. Nothing was stored.") from None
        try:
            yield
        finally:
            lock.release()

    def put(self, decision: Decision) -> None:
        """A decision with no ruling left has no file."""
        if not decision.key.isalnum():
            raise StoreError(f"{decision.key!r} is not a key. Was the run's file edited?")
        path = self.path(decision.key)
        if decision.rulings:
            data = {"format": files.FORMAT, **asdict(decision)}
            # A test's id may hold half a surrogate pair, which becomes a JSON escape.
            files.write(path, _indented(data).encode(errors="backslashreplace").decode() + "\n")
            return
        try:
            os.unlink(path)
        except OSError as error:
            raise StoreError(f"Cannot delete {path}: {error.strerror}.") from None
