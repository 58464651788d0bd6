"""A file of cases as the arguments of calls."""

import ast
import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from unicodedata import normalize

from pytest_jev.casefiles.tables import Cells, Omitted, Row, bad_row, column_name, read_rows
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import FIELDS, Label
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import one_line

COLUMNS = ("id", *FIELDS, "group", "tags", "labels")
# Spreadsheets write TRUE and FALSE in their own language.
_YES = ("true", "yes", "y", "t", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar")
_NO = ("false", "no", "n", "f", "0", "falsch", "faux", "falso", "onwaar")
_UNLABELLED = ("", "-", "n/a", "na", "nan", "null")


class CaseFile:
    """`mapping` gives the file's own column for any of our names. `notes` says what was left unused."""

    def __init__(
        self, path: Path, battery: Battery, mapping: Mapping[str, str], ignored: Collection[str] = ()
    ) -> None:
        self.path, self.notes, self._battery = path, list[str](), battery
        named = (name for check in battery.checks.values() for name in check.fields if name not in FIELDS)
        self._further = {name: column_name(name) for name in named}
        self._checks = {column_name(name): name for name in battery.checks}
        self._spellings = {name: _spellings(check) for name, check in battery.checks.items()}
        # A column that the judge reads is never a label as well.
        plain = {*COLUMNS, *self._further.values()}
        self._label_columns = {f"labels.{column}": name for column, name in self._checks.items()}
        self._label_columns |= {column: name for column, name in self._checks.items() if column not in plain}
        known = [*plain, *self._label_columns]
        mapping = {column_name(ours): column_name(theirs) for ours, theirs in mapping.items()}
        if unknown := mapping.keys() - known:
            name = min(unknown)
            raise UsageError(
                f"--column names {name!r}, which is no field or check. {suggest(name, sorted(known))}"
            )
        self._rows = read_rows(path, wanted=[*known, *mapping.values()])
        if not self._rows:
            raise UsageError(f"{path} holds no cases.")
        self._rename(mapping, set(map(column_name, ignored)))
        self._check_columns(known)
        self._filled = {name for name in (*FIELDS[:3], *self._further.values()) if self._is_filled(name)}
        self._unknown_labels: set[str] = set()

    def calls(self) -> Iterator[tuple[int, Any, dict[str, Any]]]:
        """Each row's line, output and further arguments. The rows are let go as they are read."""
        self._rows.reverse()
        while self._rows:
            line, values = self._rows.pop()
            try:
                yield line, self._output(values), self._arguments(values)
            except UsageError as error:
                raise bad_row(self.path, line, error) from None
        if self._unknown_labels:
            self.notes.append(
                f"The labels for {_listed(self._unknown_labels)} are not used: battery "
                f"{self._battery.name!r} has no such check. Choose another battery with --battery."
            )

    def _rename(self, mapping: Mapping[str, str], ignored: set[str]) -> None:
        if not mapping and not ignored:
            return
        present = {name for row in self._rows for name in row.values}
        if absent := {*mapping.values(), *ignored} - present:
            raise UsageError(
                f"{self.path} has no column {min(absent)!r}. {suggest(min(absent), sorted(present))}"
            )
        for _, values in self._rows:
            moved = {ours: values[theirs] for ours, theirs in mapping.items() if theirs in values}
            for name in (*mapping, *mapping.values(), *ignored):
                values.pop(name, None)
            values.update(moved)

    def _check_columns(self, known: list[str]) -> None:
        shapes: dict[tuple[str, ...], Row] = {}
        for row in self._rows:
            shapes.setdefault(tuple(row.values), row)
        present = dict.fromkeys(name for shape in shapes for name in shape)
        if "output" not in present:
            raise UsageError(
                f"{self.path} has no output column, only {_listed(present)}. "
                "Name it with --column output=NAME."
            )
        meant = {name: _near(name, known) for name in present if name not in known}
        for shape, row in shapes.items():
            for name in shape:
                if (near := meant.get(name)) and near not in shape:
                    target = "CHECK" if near == "labels" else near
                    raise UsageError(
                        f"{self.path}{'' if isinstance(row.values, Cells) else f', line {row.line}'}: "
                        f"There is no column {name!r}. Did you mean {near!r}? "
                        f"Rename it, or pass --column {target}={name} or --ignore {name}."
                    )
        if meant:
            self.notes.append(
                f"Not used, as no check of battery {self._battery.name!r} has that name or reads it: "
                f"{_listed(meant)}. To use a column, pass --column FIELD_OR_CHECK=NAME."
            )

    def _is_filled(self, name: str) -> bool:
        return any(
            values.get(name, "").strip() if isinstance(values, Cells) else values.get(name) is not None
            for _, values in self._rows
        )

    def _output(self, values: dict[str, Any]) -> Any:
        if (output := values.get("output")) is None:
            raise UsageError('It has no output. If the app returned nothing, write "", which fails.')
        texts = (values[name].strip() for name in ("output", *self._filled))
        if isinstance(values, Cells) and self._filled and not any(texts):
            raise UsageError("It has no output, nor any other field. If it is a note or a total, delete it.")
        if isinstance(output, Omitted):
            raise UsageError("It ends before the output column. Put quotes around a text of several lines.")
        return output

    def _arguments(self, values: dict[str, Any]) -> dict[str, Any]:
        given: dict[str, Any] = {"battery": self._battery}
        for name in ("input", "reference", "id", "group", "tags"):
            value = values.get(name)
            if value is not None and (not isinstance(value, str) or value.strip()):
                given[name] = _CLEANERS[name](value) if name in _CLEANERS else value
        if "context" in self._filled and "context" in values:
            given["context"] = [] if values["context"] is None else values["context"]
        if isinstance(values, Cells):
            given |= {name: _unpacked(given[name]) for name in ("input", "context") if name in given}
        if self._further:
            filled = self._filled & values.keys()
            given["state"] = {
                name: values[column] for name, column in self._further.items() if column in filled
            }
        if labels := self._labels(values):
            given["labels"] = labels
        return given

    def _labels(self, values: dict[str, Any]) -> dict[str, Label]:
        written = [(name, values[column]) for column, name in self._label_columns.items() if column in values]
        several = _unpacked(values.get("labels"), dict)
        if isinstance(several, dict):
            for column, value in several.items():
                if name := self._checks.get(column_name(str(column))):
                    written.append((name, value))
                elif column not in self._unknown_labels:
                    if near := _near(column_name(str(column)), list(self._checks)):
                        raise UsageError(
                            f"labels names {column!r}, which is no check. Did you mean {near!r}?"
                        )
                    self._unknown_labels.add(str(column))
        elif several is not None and str(several).strip():
            raise UsageError(
                f'labels takes an object such as {{"tone": "calm"}}, not {one_line(repr(several), 60)}. '
                "For a column of one check's labels, pass --column CHECK=labels."
            )
        labels: dict[str, Label] = {}
        for name, value in written:
            if (label := self._label(name, value)) is not None and labels.setdefault(name, label) != label:
                raise UsageError(f"{name} has two labels, {labels[name]!r} and {label!r}. Keep one.")
        return labels

    def _label(self, name: str, value: Any) -> Label | None:
        spellings, text = self._spellings[name], "" if value is None else str(value).strip()
        for spelling in (text, normalize("NFKC", text).casefold()):
            if spelling in spellings:
                return spellings[spelling]
        if (whole := re.fullmatch(r"(\d+)[.,]0+", text)) and whole[1] in spellings:
            return spellings[whole[1]]
        if text.casefold() in _UNLABELLED:
            return None
        check = self._battery.checks[name]
        answers = "yes or no" if check.type == "noul" else one_line(", ".join(map(str, check.options)))
        raise UsageError(
            f"The label {one_line(text, 60)!r} is no answer to {name}. Its answers are: {answers}. "
            "Correct it, or name the battery that it is for with --battery."
        )


def _spellings(check: Check) -> dict[str, Label]:
    if check.type == "noul":
        return {**dict.fromkeys(_YES, True), **dict.fromkeys(_NO, False)}
    described = zip(check.question["criteria"], check.options, strict=True)
    loose = {str(text).casefold(): option for text, option in described}
    return loose | {str(option): option for option in check.options}


def _unpacked(value: Any, kind: type = list) -> Any:
    """A cell that holds a list or an object, as JSON or as pandas writes it. Other text stays text."""
    if isinstance(value, str) and value.lstrip()[:1] == ("[" if kind is list else "{"):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                parsed = parse(value.strip())
                if isinstance(parsed, kind) and all(isinstance(each, str | dict) for each in parsed):  # type: ignore[attr-defined]
                    return parsed
    return value


def _name(value: Any) -> Any:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return value.strip() if isinstance(value, str) else value


def _tags(value: Any) -> list[Any]:
    value = _unpacked(value)
    several = re.split(r"[,;|\n]", value) if isinstance(value, str) else value
    tags = map(_name, several if isinstance(several, list) else [several])
    return [str(tag) if type(tag) is int else tag for tag in tags if tag not in ("", None)]


_CLEANERS = {"id": _name, "group": _name, "tags": _tags}


def _near(name: str, known: list[str]) -> str | None:
    swapped = [each for each in known if sorted(each) == sorted(name)]
    # Too many honest names are one letter from "id".
    close = get_close_matches(name, [each for each in known if each != "id"], n=1, cutoff=0.8)
    return next(iter(swapped + close), None)


def _listed(names: Collection[str]) -> str:
    return one_line(", ".join(sorted(names)))
