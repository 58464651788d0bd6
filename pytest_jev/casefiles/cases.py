"""Reads a file of cases, such as a golden set, as the arguments of one call for each row."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from pytest_jev.batteries.answer import ANSWER, TURN, claim_check
from pytest_jev.batteries.text_checks import TEXT_ARGUMENTS
from pytest_jev.casefiles import cells
from pytest_jev.casefiles.beside import NUMBERS, SETTINGS, take_in_what_stands_beside
from pytest_jev.casefiles.columns import (
    COMMAND_LINE,
    ESSENTIAL,
    WELL_KNOWN,
    Columns,
    Syntax,
    flatten,
)
from pytest_jev.casefiles.documents import column_name
from pytest_jev.casefiles.expectations import CLAIMS, Answers, built_in_battery, read_checks
from pytest_jev.casefiles.other_tools import TRANSLATORS
from pytest_jev.casefiles.rows import CaseRow, Origin
from pytest_jev.casefiles.tables import Cells, Omitted, Record, bad_row, read_rows
from pytest_jev.casefiles.turns import read_simulation, read_turns
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import FIELDS
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import one_line
from pytest_jev.engine.arguments import on_top_of
from pytest_jev.readers.keys import CALL_KEYS, ENDING_KEYS
from pytest_jev.readers.turns import stated_ending

_COLUMNS = ("id", *FIELDS, "group", "tags", "labels", *CLAIMS, "expect", "must_pass")
_OF_THE_OUTPUT = (*CALL_KEYS, *ENDING_KEYS)
"""The columns that say more about a row's own `output`."""
# Users' own data has columns of these names too, so each is ours only where its values fit.
_SHARED_NAMES = {
    "state": lambda value: isinstance(cells.unpack(value, dict), dict),
    "model": lambda value: bool(re.match(r"local$|local:|jev-|llm:", str(value).strip())),
    "battery": lambda value: True,
    **dict.fromkeys((*TEXT_ARGUMENTS, "simulate", *TRANSLATORS, *ENDING_KEYS), lambda value: True),
    # A sheet may count such things.
    **dict.fromkeys(
        ("fields", "calls", "turns", *CALL_KEYS), lambda value: not re.fullmatch(r"[\d. ]+", str(value))
    ),
}
_EITHER_DEFAULT = TURN.extend({"answered": ANSWER.checks["answered"]})
"""Only a plan knows whether `ANSWER` was named for a conversation, or `TURN` takes its place."""
_TRACE_KEYS = {"trace_id", "span_id"}


class CaseFile:
    """A file's rows, checked as far as the file alone can tell.

    `battery` says which columns are labels and further fields, and `shared` holds arguments for all rows.
    `mapping` gives the file's own column for any of our names. `parameters` names the app's further
    parameters, and is None if there is no app. `also_read` names those of a `check` function.

    Once all rows are read, `taken_for` says which columns were read under another name, and `warnings` what
    was left unused.
    """

    def __init__(
        self,
        path: Path,
        battery: Battery,
        mapping: Mapping[str, str],
        ignored: Collection[str] = (),
        *,
        shared: Mapping[str, Any] | None = None,
        parameters: Collection[str] | None = None,
        also_read: Collection[str] = (),
        syntax: Syntax = COMMAND_LINE,
    ) -> None:
        self._syntax = syntax
        self.path = path
        self.taken_for: list[str] = []
        self.warnings: list[str] = []
        self._battery = battery
        self._shared = shared or {}
        self._has_app = parameters is not None
        self._parameters = {name: column_name(name) for name in (*(parameters or ()), *also_read)}
        mapping = {column_name(ours): column_name(theirs) for ours, theirs in mapping.items()}
        ignored = set(map(column_name, ignored))
        wanted = [
            *_COLUMNS,
            *TEXT_ARGUMENTS,
            "calls",
            *WELL_KNOWN,
            *ESSENTIAL,
            *battery.checks,
            *_further_fields(battery.checks.values()),
        ]
        wanted += [name for path in mapping.values() for name in (path, path.partition(".")[0])]
        mapped = [mapping[name].partition(".")[0] for name in mapping.keys() & ESSENTIAL]
        self._rows = read_rows(path, wanted=wanted, essential=[*ESSENTIAL, *mapped])
        if not self._rows:
            raise UsageError(f"{path} holds no cases.")
        further = map(column_name, _further_fields(battery.checks.values()))
        in_rows = {*_COLUMNS, *TEXT_ARGUMENTS, "simulate", *further, *self._parameters.values()} - {"id"}
        try:
            self._unused_beside = take_in_what_stands_beside(self._rows, in_rows, ignored, syntax)
        except UsageError as error:
            raise UsageError(f"{path}: {error}") from None
        flatten(self._rows, [*mapping.values(), *ignored])
        self._find_columns(mapping, ignored)

    def rows(self) -> Iterator[CaseRow]:
        """Each row in turn. It can be called once, since the rows are let go as they are read."""
        lines_by_id: dict[str, int] = {}
        self._rows.reverse()
        while self._rows:
            line, values, _ = self._rows.pop()
            try:
                row = self._case_row(line, values)
                _require_new_id(row, lines_by_id)
            except UsageError as error:
                raise bad_row(self.path, line, error) from None
            yield row
        self._write_notes()

    def _find_columns(self, mapping: Mapping[str, str], ignored: Collection[str]) -> None:
        checks = self._battery.checks.values()
        reserved = {*map(column_name, (*self._battery.checks, *_further_fields(checks))), *ignored}
        reserved.update(self._parameters.values(), _OF_THE_OUTPUT if self._has_app else ())
        self._arguments = [name for name in NUMBERS if name not in reserved]
        for name, fits in _SHARED_NAMES.items():
            if name in mapping or (name not in reserved and all(map(fits, self._filled_values(name)))):
                self._arguments.append(name)
        self._checks = self._all_checks(mapping)
        self._further = {name: column_name(name) for name in self._all_further_fields(mapping)}
        read = [*_COLUMNS, *self._arguments, *self._further.values(), *self._parameters.values()]
        # A column that the judge or the app reads is never a label as well.
        label_columns = {f"labels.{column}": name for column, name in self._checks.items()}
        label_columns |= {column: name for column, name in self._checks.items() if column not in read}
        self._answers = Answers(self._checks, label_columns, self._syntax)
        names = dict.fromkeys([*read, *self._answers.columns])
        if self._has_app:
            del names["output"]
        for name in mapping:
            if name not in names:
                raise UsageError(
                    f"There is no field or check {name!r} to map. {suggest(name, sorted(names))}"
                )
        try:
            self._columns = Columns(
                self._rows, names, mapping, ignored, has_app=self._has_app, syntax=self._syntax
            )
        except UsageError as error:
            raise UsageError(f"{self.path}: {error}") from None
        # Honest columns are a letter away from the names of settings, but hardly from these.
        telling = ("contains", "excludes", "simulate")
        self._check_columns([name for name in names if name in telling or name not in self._arguments])
        self._filled = {name for name in (*FIELDS[:3], *self._further.values()) if self._is_filled(name)}

    def _filled_values(self, column: str) -> Iterator[Any]:
        return (values[column] for _, values, _ in self._rows if cells.is_filled(values.get(column)))

    def _all_checks(self, mapping: Mapping[str, str]) -> dict[str, str]:
        """The name of each check that any row is asked, by its column."""
        self._batteries = {"": self._battery}
        column = mapping.get("battery", "battery")
        for line, values, _ in self._rows if "battery" in self._arguments else ():
            if cells.is_filled(values.get(column)):
                name = str(values[column]).strip()
                try:
                    self._batteries[name] = built_in_battery(name)
                except UsageError as error:
                    raise bad_row(self.path, line, f"{error} Or leave the column out.") from None
        return {column_name(name): name for battery in self._batteries.values() for name in battery.checks}

    def _all_further_fields(self, mapping: Mapping[str, str]) -> list[str]:
        checks = [check for battery in self._batteries.values() for check in battery.checks.values()]
        for name in CLAIMS:
            written = (self._shared.get(name), *self._filled_values(mapping.get(name, name)))
            checks += (claim_check(str(claims), True) for claims in written if "`" in str(claims))
        return _further_fields(checks)

    def _check_columns(self, known: list[str]) -> None:
        required = "input" if self._has_app else "output"
        shapes: dict[tuple[str, ...], Record] = {}
        for row in self._rows:
            shapes.setdefault(tuple(row.values), row)
        for line, values, _ in shapes.values():
            if misspelt := self._columns.misspelt(values, known):
                column, meant = misspelt
                place = self.path if isinstance(values, Cells) else f"{self.path}, line {line}"
                target = "CHECK" if meant == "labels" else meant
                raise UsageError(
                    f"{place}: There is no column {column!r}. Did you mean {meant!r}? "
                    f"Rename it, or pass {self._syntax.column(target, column)} "
                    f"or {self._syntax.ignore(column)}."
                )
        is_given = any(self._columns.sources.get(name) for name in (required, "turns", "simulate"))
        if not is_given and self._shared.get(required) is None:
            other_way = "" if self._has_app else ", or pass an app that writes the outputs"
            raise UsageError(
                f"{self.path} has no {required} column, only {_listed(self._columns.present)}. "
                f"Name it with {self._syntax.column(required, 'NAME')}{other_way}."
            )

    def _is_filled(self, name: str) -> bool:
        """Whether any row has the field. Outside CSV an empty text counts, as it was written on purpose."""
        return any(
            cells.is_filled(values.get(column))
            if isinstance(values, Cells)
            else values.get(column) is not None
            for _, values, _ in self._rows
            for column in self._columns.sources[name]
        )

    def _case_row(self, line: int, written: dict[str, Any]) -> CaseRow:
        self._refuse_span(written)
        values = self._columns.read(written)
        is_csv = isinstance(written, Cells)
        filled = {name: value for name, value in values.items() if cells.is_filled(value)}
        own = {name: filled[name] for name in self._arguments if name in filled}
        is_conversation = "turns" in own or "simulate" in own
        if is_conversation and not self._has_app:
            raise UsageError("turns and simulate need an app that writes the replies.")
        output = None if self._has_app else _with_parts(self._output(values, is_csv), own)
        arguments = self._fields(values, is_csv) | self._settings(own)
        battery = arguments.get("battery", self._battery)
        if is_conversation and battery is ANSWER:
            battery = _EITHER_DEFAULT
        claims = {name: filled[name] for name in CLAIMS if name in filled}
        arguments |= read_checks(claims | own, is_csv=is_csv) | self._answers.read(filled, battery)
        arguments = self._with_other_tools_checks(arguments, own)
        arguments |= {name: cells.as_name(filled[name]) for name in ("id", "group") if name in filled}
        if "tags" in filled:
            arguments["tags"] = cells.as_list(filled["tags"], ",;|\n")
        arguments = on_top_of(self._shared, arguments)
        must_pass = "must_pass" in filled and cells.as_bool(filled["must_pass"], "must_pass")
        # Unlike the other fields, the context is passed on when it is empty.
        given = filled | {name: arguments[name] for name in FIELDS[:3] if name in arguments}
        parameters = {name: given[column] for name, column in self._parameters.items() if column in given}
        samples = arguments.pop("samples", None)
        turns = read_turns(own["turns"], self._answers, battery) if "turns" in own else ()
        simulation = read_simulation(own["simulate"]) if "simulate" in own else None
        origin = Origin(self.path, line)
        return CaseRow(origin, output, arguments, must_pass, samples, parameters, turns, simulation)

    def _refuse_span(self, written: dict[str, Any]) -> None:
        """The `context` of an OpenTelemetry span holds its ids, which would be taken for passages."""
        if "context" in self._columns.sources["context"]:
            context = cells.unpack(written.get("context"), dict)
            if isinstance(context, dict) and context.keys() & _TRACE_KEYS:
                raise UsageError(
                    "It is a span of a trace, and its context holds ids, not passages. Judge a file of "
                    f"whole traces with `pytest-jev judge`, or pass {self._syntax.ignore('context')}."
                )

    def _with_other_tools_checks(self, arguments: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
        for column, translate in TRANSLATORS.items():
            if column not in own:
                continue
            try:
                for further in translate(own[column], arguments):
                    arguments = on_top_of(arguments, further)
            except UsageError as error:
                raise UsageError(f"{column}: {error}, or pass {self._syntax.ignore(column)}.") from None
        return arguments

    def _output(self, values: dict[str, Any], is_csv: bool) -> Any:
        output = values.get("output")
        fields = (values.get(name) for name in ("output", *self._filled))
        if is_csv and self._filled and not any(map(cells.is_filled, fields)):
            raise UsageError("It has no output, nor any other field. If it is a note or a total, delete it.")
        if output is None:
            raise UsageError('It has no output. If the app returned nothing, write "", which fails.')
        if isinstance(output, Omitted):
            raise UsageError("It ends before the output column. Put quotes around a text of several lines.")
        has_samples = cells.is_filled(values.get("min_pass")) or self._shared.get("min_pass") is not None
        return cells.unpack(output) if has_samples else output

    def _fields(self, values: dict[str, Any], is_csv: bool) -> dict[str, Any]:
        fields = {name: values[name] for name in ("input", "reference") if cells.is_filled(values.get(name))}
        has_context = "context" in self._filled and "context" in values
        if has_context and (cells.is_filled(values["context"]) or "context" not in self._shared):
            fields["context"] = [] if values["context"] is None else values["context"]
        if is_csv:
            unpacked = {name: cells.unpack(value) for name, value in fields.items()}
            # Beside an output that is a list, a list is the one right output and not several references.
            if "reference" in fields and str(values.get("output")).lstrip().startswith("["):
                unpacked["reference"] = fields["reference"]
            fields = unpacked
        if fields.get("reference") == []:
            del fields["reference"]
        state = {
            name: values[column]
            for name, column in self._further.items()
            if column in self._filled and column in values
        }
        if is_csv and cells.is_filled(calls := state.pop("expected_calls", None)):
            state["expected_calls"] = cells.as_list(calls, ",;|\n")
        if "state" in self._arguments and cells.is_filled(values.get("state")):
            state |= cells.as_dict(values["state"], "state", '{"policy": "..."}')
        return {**fields, "state": state} if state else fields

    def _settings(self, own: dict[str, Any]) -> dict[str, Any]:
        own = {
            name: value for name, value in own.items() if name in SETTINGS and not cells.says_nothing(value)
        }
        arguments: dict[str, Any] = {
            name: cells.as_number(own[name], name) for name in NUMBERS if name in own
        }
        if "model" in own:
            arguments["model"] = str(own["model"]).strip()
        if "battery" in own:
            arguments["battery"] = self._batteries[str(own["battery"]).strip()]
        return arguments

    def _write_notes(self) -> None:
        if taken_for := self._columns.taken_for():
            self.taken_for.append(f"Columns of {self.path.name}: took {taken_for}.")
        if unused := self._columns.unused | self._unused_beside:
            self.warnings.append(
                f"Not used in {self.path.name}, as no check of battery {self._battery.name!r} has that name "
                f"or reads it: {_listed(unused)}. "
                f"To use a column, pass {self._syntax.column('FIELD_OR_CHECK', 'NAME')}."
            )
        if self._answers.unknown_labels:
            self.warnings.append(
                f"The labels for {_listed(self._answers.unknown_labels)} are not used: battery "
                f"{self._battery.name!r} has no such check. Choose another battery."
            )


def _with_parts(output: Any, own: Mapping[str, Any]) -> Any:
    """The output as an app's own result, if the row lists its tool calls or says that it was cut off."""
    parts: dict[str, Any] = {}
    if calls := [cells.as_list(own[name], ",;|\n") for name in CALL_KEYS if name in own]:
        parts["tool_calls"] = [_as_call(each) for listed in calls for each in listed]
    if ending := stated_ending(own):
        parts["finish_reason"] = ending
    return {"output": output, **parts} if parts else output


def _as_call(written: Any) -> Any:
    return {"name": written, "arguments": {}} if isinstance(written, str) else written


def _require_new_id(row: CaseRow, lines_by_id: dict[str, int]) -> None:
    if "id" not in row.arguments:
        return
    case_id = str(row.arguments["id"])
    if case_id in lines_by_id:
        raise UsageError(
            f"The id {one_line(case_id, 60)!r} is also on line {lines_by_id[case_id]}. "
            "Give each case its own, and join related cases with group."
        )
    lines_by_id[case_id] = row.origin.line


def _further_fields(checks: Collection[Check]) -> list[str]:
    """The fields beside the usual four that the checks name in backticks."""
    return list(dict.fromkeys(name for check in checks for name in check.fields if name not in FIELDS))


def _listed(names: Collection[str]) -> str:
    return one_line(", ".join(sorted(names)))
