"""What stands beside the rows of a YAML or JSON file: a setting holds for them all, and a note is listed."""

from collections.abc import Collection, Iterable
from typing import Any

from pytest_jev.casefiles.cells import as_list, is_filled
from pytest_jev.casefiles.columns import ESSENTIAL, Syntax
from pytest_jev.casefiles.documents import METADATA, Beside, column_name
from pytest_jev.casefiles.tables import Record
from pytest_jev.casefiles.unused import why_not_a_note
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

NUMBERS = ("samples", "min_pass", "pass_at", "fail_at")
SETTINGS = (*NUMBERS, "battery", "model")
_EVALUATORS = "evaluators"
"""pydantic-evals adds those of a dataset to those of each case."""


def take_in_what_stands_beside(
    rows: Iterable[Record], in_rows: Collection[str], ignored: Collection[str], syntax: Syntax
) -> set[str]:
    """Gives each row the settings of its section, unless it has its own. Returns the names of the notes.

    Anything else is refused, and so are the columns `in_rows`, which belong in a row.
    """
    notes = set()

    def for_all_rows(beside: Beside) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for written, value, section in beside:
            name = column_name(written)
            if name in ignored or value in (None, "", [], {}):
                continue
            if name == _EVALUATORS:
                found[name] = [*found.get(name, ()), *as_list(value)]
            elif name in SETTINGS:
                found[name] = value
            elif name in METADATA and _lists_cases(value):
                raise UsageError(
                    f"{one_line(written, 60)!r} holds rows, but that name is for metadata. "
                    f"Rename it, or pass {syntax.ignore(name)}."
                )
            elif name in in_rows or why_not_a_note(name, value):
                raise UsageError(
                    f"{one_line(written, 60)!r} stands beside {one_line(section, 60)!r}, in no row. "
                    f"Put it into each row, or pass {syntax.ignore(name)}."
                )
            else:
                notes.add(name)
        return found

    by_section: dict[int, dict[str, Any]] = {}
    for _, values, beside in rows:
        if id(beside) not in by_section:
            by_section[id(beside)] = for_all_rows(beside)
        for name, value in by_section[id(beside)].items():
            if name == _EVALUATORS:
                values[name] = [*as_list(values.get(name)), *value]
            elif not is_filled(values.get(name)):
                values[name] = value
    return notes


def _lists_cases(value: Any) -> bool:
    rows = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(row, dict) and not ESSENTIAL.isdisjoint(row) for row in rows)
