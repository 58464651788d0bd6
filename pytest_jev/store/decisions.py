"""People's decisions: one file for each decided case, named by the case's key."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from json import JSONEncoder
from pathlib import Path

from pytest_jev.core.case import Case
from pytest_jev.core.errors import StoreError
from pytest_jev.core.verdict import Decision
from pytest_jev.isolation import Unpatched
from pytest_jev.store import files

LOCK_SECONDS = 60
# The fields of a case keep their order, because its key depends on it.
_indented = JSONEncoder(ensure_ascii=False, indent=2).encode
_SAMPLE_NUMBER = re.compile(r"/\d+(?=$|/turn-[^/]+$|/whole$)")


class Decisions:
    """The files under `decisions/` in a store."""

    def __init__(self, store: Path) -> None:
        self.folder = store / "decisions"
        self._folder = str(self.folder)
        self._indexed_at: int | None = None
        self._ids: dict[str, str] = {}
        self._keys_by_id: dict[str, list[str]] = {}

    def find(self, key: str) -> Decision | None:
        """The decision on a case, if there is one. A damaged file is an error, and never skipped."""
        path = self.path(key)
        data = files.read(path)
        if data is None:
            return None
        decision = files.parse(Decision, data, path)
        if decision.key != key:
            raise files.damaged(path, f"it holds the decision on {decision.key}")
        return decision

    def all(self, prefix: str = "") -> Iterator[Decision]:
        """Every decision whose key starts with `prefix`, in the order of their keys."""
        for key in files.keys_in(self.folder, ".json"):
            if key.startswith(prefix) and (decision := self.find(key)):
                yield decision

    def earlier(self, case: Case) -> list[Decision]:
        """The decisions on every text that the case's id has had, in the order of their keys.

        The samples of one prompt share their decisions, since which sample gets which reply is chance.
        """
        if not case.id:
            return []
        if case.sample is None:
            # Here "faq/1" and "faq/2" are the user's names for two cases.
            keys = [key for key in self._index().get(case.id, ()) if self._ids[key] == case.id]
        else:
            keys = self._index().get(_without_sample(case.id), [])
        return list(filter(None, map(self.find, keys)))

    def _index(self) -> dict[str, list[str]]:
        """The keys by id, with and without a sample's number. Each file is read once to find its id."""
        try:
            changed_at = Unpatched.stat(self._folder).st_mtime_ns
        except OSError:
            return {}
        if changed_at != self._indexed_at:
            keys_by_id: dict[str, list[str]] = {}
            for key in files.keys_in(self.folder, ".json"):
                if key not in self._ids:
                    self._ids[key] = str((files.read(self.path(key)) or {}).get("id"))
                for name in {self._ids[key], _without_sample(self._ids[key])}:
                    keys_by_id.setdefault(name, []).append(key)
            self._keys_by_id, self._indexed_at = keys_by_id, changed_at
        return self._keys_by_id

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
        """Stores a decision. The file of one that has no ruling left is deleted."""
        if not decision.key.isalnum():
            raise StoreError(f"{decision.key!r} is not a key. Was the run's file edited?")
        path = self.path(decision.key)
        if decision.rulings:
            data = {"format": files.FORMAT, **asdict(decision)}
            files.write(path, _indented(data) + "\n")
        else:
            files.delete(path)
        # `_index` in a process that is running already looks at the folder's time to see that it is outdated.
        with suppress(OSError):
            os.utime(self._folder, ns=(Unpatched.time_ns(),) * 2)


def _without_sample(case_id: str) -> str:
    return _SAMPLE_NUMBER.sub("", case_id)
