"""A row as every source yields it, whether that is a file of cases or of traces."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from pytest_jev.casefiles.turns import Simulation, Turn
from pytest_jev.core.text import one_line


class Origin(NamedTuple):
    """Where a row comes from. `label` is for a source whose lines say nothing, as in "trace 4bf92f35"."""

    path: Path
    line: int
    label: str = ""

    def __str__(self) -> str:
        return f"{self.path}, {self.label or f'line {self.line}'}"


class CaseRow(NamedTuple):
    origin: Origin
    output: Any
    """None where an app is to write it."""
    arguments: dict[str, Any]
    """What `assert_judged` takes beside the output."""
    must_pass: bool = False
    samples: int | None = None
    parameters: Mapping[str, Any] = MappingProxyType({})
    """The columns that the app or the `check` function names as its parameters."""
    turns: tuple[Turn, ...] = ()
    simulation: Simulation | None = None
    latency: float | None = None
    """The seconds that the app took for `output`, where a trace tells."""
    problem: str | None = None
    """Why the row cannot be judged. It becomes a case with an error, and the other rows are still judged."""

    @property
    def name(self) -> str:
        """What a message calls the row."""
        if "id" in self.arguments:
            return f"row {one_line(str(self.arguments['id']), 60)!r}"
        return str(self.origin._replace(path=Path(self.origin.path.name)))


class RowSource(Protocol):
    """Yields rows. Afterwards, `taken_for` holds notes for the summary, and `warnings` louder ones."""

    taken_for: list[str]
    warnings: list[str]

    def rows(self) -> Iterator[CaseRow]: ...
