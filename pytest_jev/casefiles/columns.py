"""Decides which of a file's columns holds what, so that other tools' exports need no mapping."""

from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from itertools import chain
from typing import Any, NamedTuple

from pytest_jev.casefiles.cells import is_filled, unpack
from pytest_jev.casefiles.documents import column_name
from pytest_jev.casefiles.tables import Cells, Record
from pytest_jev.casefiles.unused import why_not_a_note
from pytest_jev.core import shell
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import one_line, to_json
from pytest_jev.engine.arguments import OTHER_NAMES

# Exports use these names for our fields too, beside those that are other tools' arguments.
_MORE_NAMES = {
    "input": ("messages",),
    "context": ("retrieved_context", "source_documents"),
    "reference": (
        "reference_answer",
        "expected_answer",
        "expected_response",
        "ideal",
        "expectedoutput",
        "target",
    ),
    "output": ("completion", "prediction", "generated_answer"),
}
_INPUT_PREFIXES = ("inputs.", "input_", "vars.")
_OUTPUT_PREFIXES = ("outputs.", "output_")
_REFERENCE_PREFIXES = ("reference_outputs.", "reference.", "expectations.")
_CONTAINERS = ("inputs", "outputs", "reference_outputs", "vars", "expectations")
"""Columns that only group other columns."""


class Syntax(NamedTuple):
    """How the user maps a `column` to one of our names, and how they `ignore` one. Advice is spelled so."""

    column: Callable[[str, str], str]
    ignore: Callable[[str], str]


COMMAND_LINE = Syntax(
    column=lambda ours, theirs: f"--column {shell.quote(f'{ours}={theirs}')}",
    ignore=lambda column: f"--ignore {shell.quote(column)}",
)
PYTHON = Syntax(
    column=lambda ours, theirs: f"columns={{{to_json(ours)}: {to_json(theirs)}}}",
    ignore=lambda column: f"ignore=[{to_json(column)}]",
)


def names_of(field: str) -> list[str]:
    """The field's own name, and then the ones that other tools give it."""
    # A column of "sources" more often holds links than passages.
    return [name for name in (field, *OTHER_NAMES[field], *_MORE_NAMES[field]) if name != "sources"]


def _prefixed(prefixes: Iterable[str], names: list[str]) -> list[str]:
    return [prefix + name for prefix in prefixes for name in names]


def _with_spaces(names: Iterable[str]) -> list[str]:
    """Each name, and its spelling in a spreadsheet's header, such as "Expected Output"."""
    return [spelling for name in names for spelling in (name, name.replace("_", " "))]


_CANDIDATES = {
    "input": _prefixed(("", *_INPUT_PREFIXES), names_of("input")),
    "context": _prefixed(("", *_OUTPUT_PREFIXES, *_INPUT_PREFIXES), names_of("context")),
    "output": _prefixed(("", *_OUTPUT_PREFIXES), names_of("output")),
    "reference": [
        *_prefixed(("", *_REFERENCE_PREFIXES, *_OUTPUT_PREFIXES, *_INPUT_PREFIXES), names_of("reference")),
        *_prefixed(_REFERENCE_PREFIXES, names_of("output")),
    ],
}
WELL_KNOWN = frozenset(_with_spaces(chain(_CONTAINERS, *_CANDIDATES.values())))
ESSENTIAL = frozenset(
    _with_spaces(["inputs", "vars", "turns", "simulate", *names_of("input"), *names_of("output")])
)
"""A row has at least one of these columns, unless the user maps another."""


class Columns:
    """Finds the columns for our `names`, and keeps count of the ones that are used and left out.

    `mapping` gives the user's own choice for any of the names. With `has_app` the app writes the outputs, so
    a file's answers are what is expected of it.
    """

    def __init__(
        self,
        rows: list[Record],
        names: Collection[str],
        mapping: Mapping[str, str],
        ignored: Collection[str],
        *,
        has_app: bool,
        syntax: Syntax,
    ) -> None:
        self._syntax = syntax
        self.present = dict.fromkeys(name for row in rows for name in row.values)
        beside = {
            column_name(name)
            for each in {id(row.beside): row.beside for row in rows}.values()
            for name, *_ in each
        }
        for column in (*mapping.values(), *(name for name in ignored if name not in beside)):
            if column not in self.present:
                raise UsageError(f"It has no column {column!r}. {suggest(column, sorted(self.present))}")
        self._mapping = mapping
        self._ignored = {*ignored, *(name for name in mapping if name not in mapping.values())}
        self._taken = {*mapping.values(), *ignored, *names}
        self.sources = {name: self._own_column(name) for name in names}
        """For each name the columns that may hold it. A row's value is in the first that is filled."""
        for name in names:
            if name not in _CANDIDATES:
                self._add(name, _prefixed(("", *_INPUT_PREFIXES, "metadata."), [name]))
        self._find_fields(has_app)
        self._used: dict[str, str] = {}
        self.unused: set[str] = set()

    def read(self, values: dict[str, Any]) -> dict[str, Any]:
        """A row's values under our names."""
        found = {}
        used = set()
        for name, sources in self.sources.items():
            columns = [column for column in sources if column in values]
            if not columns:
                continue
            column = next((column for column in columns if is_filled(values[column])), columns[0])
            found[name] = self._passages(column, values[column]) if name == "context" else values[column]
            used.add(column)
            if column != name and name not in self._mapping and is_filled(values[column]):
                self._used[column] = name
        for column in values.keys() - used - self._ignored:
            if is_filled(values[column]) and not self._repeats(column, values, used):
                self._require_note(column, values[column])
                self.unused.add(column)
        return found

    def _require_note(self, column: str, value: Any) -> None:
        """Raises UsageError if a column that nothing reads is more than a note."""
        if why := why_not_a_note(column, value):
            meant = near_miss(column, self.sources)
            advice = (
                f"Did you mean {meant!r}?"
                if meant
                else f"To use it, pass {self._syntax.column('FIELD', column)}."
            )
            raise UsageError(
                f"Nothing reads the column {one_line(column, 60)!r}, which {why}. {advice} "
                f"To leave it out, pass {self._syntax.ignore(column)}."
            )

    def _repeats(self, column: str, values: dict[str, Any], used: set[str]) -> bool:
        """Whether a column holds the same as the one that was read in its place, as exports often do."""
        rivals = (each for sources in self.sources.values() if column in sources for each in sources)
        return any(each in used and values[each] == values[column] for each in rivals)

    def taken_for(self) -> str:
        """Which columns were read as something else without being asked to, such as "question as input"."""
        return one_line(", ".join(f"{column} as {name}" for column, name in self._used.items()), 400)

    def misspelt(self, values: dict[str, Any], known: Collection[str]) -> tuple[str, str] | None:
        """A column of the row that nothing reads, and the `known` name that it was probably meant to be."""
        read = {column for sources in self.sources.values() for column in sources}
        for column in values:
            if column in read or column in self._taken or column in WELL_KNOWN:
                continue
            meant = near_miss(column, known)
            if meant and not any(source in values for source in self.sources.get(meant, ())):
                return column, meant
        return None

    def _own_column(self, name: str) -> list[str]:
        if name in self._mapping:
            return [self._mapping[name]]
        is_free = name not in self._ignored and name not in self._mapping.values()
        return [name] if is_free and name in self.present else []

    def _add(self, name: str, candidates: Iterable[str]) -> None:
        if name in self._mapping or name not in self.sources:
            return
        for column in _with_spaces(candidates):
            if column in self.present and column not in self._taken:
                self.sources[name].append(column)
                self._taken.add(column)

    def _find_fields(self, has_app: bool) -> None:
        has_own_output = bool(self.sources.get("output"))
        for field in ("input", "context", "reference"):
            self._add(field, _CANDIDATES[field])
        self._add_only_member("input", "inputs")
        self._add_only_member("input", "vars")
        self._add_only_member("reference", "reference_outputs")
        self._add_only_member("reference", "reference")
        if has_app:
            if not self.sources["reference"]:
                self._add("reference", ["answer", *_prefixed(_OUTPUT_PREFIXES, names_of("output"))])
            self._add_only_member("reference", "outputs")
        elif not has_own_output:
            self._add("output", _CANDIDATES["output"])
            self._add_only_member("output", "outputs")
            # To judge the expected answers by mistake would give a green run.
            if len(self.sources["output"]) > 1:
                choices = " or ".join(self.sources["output"])
                advice = f"Say which with {self._syntax.column('output', 'NAME')}."
                raise UsageError(f"The output could be in {choices}. {advice}")

    def _add_only_member(self, field: str, container: str) -> None:
        """LangSmith's `inputs` holds the input under any name at all."""
        members = [
            column
            for column in self.present
            if column.partition(".")[0] == container and column not in self._taken
        ]
        if len(members) == 1 and not self.sources[field]:
            self._add(field, members)

    def _passages(self, column: str, value: Any) -> Any:
        """DeepEval joins passages with bars. A Markdown table has bars too, at the start of its lines."""
        from_deepeval = column == "retrieval_context" or "actual_output" in self.present
        if not from_deepeval or not isinstance(value, str):
            return value
        passages = unpack(value)
        if isinstance(passages, list) or "\n|" in f"\n{value}":
            return passages
        return value.split("|") if "|" in value or column == "retrieval_context" else value


def flatten(rows: list[Record], paths: Collection[str]) -> None:
    """Spreads nested objects over columns such as `inputs.question`: the usual ones, and those on `paths`."""
    nested = dict.fromkeys(_CONTAINERS)
    for path in paths:
        parts = path.split(".")
        nested |= dict.fromkeys(".".join(parts[:length]) for length in range(1, len(parts)))
    for _, values, _ in rows:
        for column in nested:
            if column not in values or column in paths:
                continue
            members = unpack(values[column], dict)
            if isinstance(values, Cells) and not is_filled(members):
                members = None
            if members is None or isinstance(members, dict):
                del values[column]
                for name, member in (members or {}).items():
                    values[f"{column}.{column_name(name)}"] = member


def near_miss(name: str, known: Collection[str]) -> str | None:
    swapped = [each for each in known if name in _with_neighbours_swapped(each)]
    # Too many honest names are one letter from "id".
    close = get_close_matches(name, [each for each in known if each != "id"], n=1, cutoff=0.8)
    return next(iter(swapped + close), None)


def _with_neighbours_swapped(name: str) -> list[str]:
    """Typing turns "tone" into "tnoe", but not into "note"."""
    return [name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1)]
