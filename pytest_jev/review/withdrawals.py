"""Remembers which rulings were withdrawn in this checkout, so that no import brings one back.

A report's second download repeats the decisions of its first, and a withdrawal leaves no file that is newer.
"""

from collections.abc import Sequence
from functools import cached_property

from pytest_jev.core.verdict import Ruling
from pytest_jev.store import files
from pytest_jev.store.decisions import Decisions


class Withdrawals:
    """A file in the folder that git ignores. Use it only while `decisions` is locked."""

    def __init__(self, decisions: Decisions) -> None:
        self._path = decisions.folder.parent / "runs" / "withdrawn.txt"

    def add(self, key: str, before: Sequence[Ruling], after: Sequence[Ruling]) -> None:
        """Notes each ruling of `before` that has no ruling on the same checks in `after`."""
        kept = {frozenset(ruling.checks) for ruling in after}
        lines = {_line(key, ruling) for ruling in before if frozenset(ruling.checks) not in kept}
        if not lines:
            return
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.writelines(f"{line}\n" for line in lines)
        except OSError as error:
            raise files.cannot_write(self._path, error) from None

    def has(self, key: str, ruling: Ruling) -> bool:
        return _line(key, ruling) in self._lines

    @cached_property
    def _lines(self) -> set[str]:
        return set((files.read_text(self._path) or "").splitlines())


def _line(key: str, ruling: Ruling) -> str:
    return " ".join([key, ruling.when, ruling.status, *sorted(ruling.checks)])
