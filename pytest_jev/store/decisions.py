"""People's rulings: one file for each decided case, named by the case's key."""

from pathlib import Path

from pytest_jev.core.decision import Decision
from pytest_jev.store import files
from pytest_jev.store.schema import parse


class Decisions:
    def __init__(self, store: Path) -> None:
        self.folder = store / "decisions"
        self._folder = str(self.folder)

    def find(self, key: str) -> Decision | None:
        """A damaged file is an error, never a missing decision."""
        data = files.read(self.path(key))
        return None if data is None else parse(Decision, data, self.path(key))

    def path(self, key: str) -> str:
        return f"{self._folder}/{key[:2]}/{key[2:]}.json"
