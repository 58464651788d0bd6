"""Adds rows to a golden set. What the file has, its comments included, stays as it is."""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unicodedata import normalize

import yaml

from pytest_jev.casefiles.columns import COMMAND_LINE, ESSENTIAL, WELL_KNOWN, Columns, flatten
from pytest_jev.casefiles.documents import column_name
from pytest_jev.casefiles.json_rows import end_of_rows, is_one_value
from pytest_jev.casefiles.tables import Record, read_rows
from pytest_jev.casefiles.yaml_rows import LOADER
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import to_json

_SUFFIXES = (".yaml", ".yml", ".jsonl", ".ndjson", ".json")
_NAMES = ("id", "input", "context", "reference", "turns", "simulate")
_WANTED = WELL_KNOWN.union(_NAMES)
_USE_ANOTHER = "Name a new YAML file with --to; a test module can call golden_tests for each file."


class GoldenFile:
    """A YAML, JSON Lines or JSON file, which need not exist yet.

    Raises UsageError if rows could not be added, so make it before any work is paid for.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        if path.suffix.lower() not in _SUFFIXES:
            raise UsageError(
                f"Rows are added only to YAML, JSON Lines and JSON, not to {path}. {_USE_ANOTHER}"
            )
        self._read()
        (trial,) = self._extend([{"id": self._new_id("trial", self._ids()), "input": "trial"}], keep=False)
        beside = {column_name(name): value for name, value, _ in trial.beside}
        self._is_exact = str(beside.get("battery")).strip().upper() == "EXACT"

    def add(
        self, rows: Iterable[Mapping[str, Any]], prefer: Callable[[dict[str, Any]], bool] = lambda _: False
    ) -> list[dict[str, Any]]:
        """Adds the rows whose input or turns the file lacks, and returns those. A taken id gets a number.

        Of several rows that ask the same, the first is added, unless `prefer` holds only for a later one.
        """
        # The user may have edited the file meanwhile.
        self._read()
        asked = set(map(_what_is_asked, self.rows))
        ids = self._ids()
        by_question: dict[str, dict[str, Any]] = {}
        for row in map(dict, rows):
            question = _what_is_asked(row)
            if prefer(row) > prefer(by_question.setdefault(question, row)):
                by_question[question] = row
        new = [row for question, row in by_question.items() if question not in asked]
        for row in new:
            if "id" in row:
                row["id"] = self._new_id(str(row["id"]), ids)
                ids.add(row["id"])
            if self._is_exact:
                # The file's battery would leave the row with no check, and then no row of it could run.
                row.setdefault("battery", "TURN" if "turns" in row else "ANSWER")
        if new:
            self._extend(new, keep=True)
            self.rows += new
        return new

    def _read(self) -> None:
        self._stored = _records(self.path) if self.path.exists() else []
        flat = deepcopy(self._stored)
        flatten(flat, ())
        columns = Columns(flat, _NAMES, {}, (), has_app=True, syntax=COMMAND_LINE)
        self.rows = [_with_our_names(row.values, columns.sources) for row in flat]
        """The file's rows, with their fields under our names too."""
        # A column `reference` would keep the column `answer` of the earlier rows from being read as one.
        self._own_names = {name: sources[0] for name, sources in columns.sources.items() if sources}
        if flat and self._own_names.keys().isdisjoint(("input", "turns", "simulate")):
            raise UsageError(f"The rows of {self.path} have no column `input`. {_USE_ANOTHER}")

    def _ids(self) -> set[str]:
        return {str(row["id"]) for row in self.rows if "id" in row}

    @staticmethod
    def _new_id(wanted: str, taken: set[str]) -> str:
        numbered = (f"{wanted}-{number}" for number in count(2))
        return wanted if wanted not in taken else next(each for each in numbered if each not in taken)

    def _extend(self, rows: list[dict[str, Any]], *, keep: bool) -> list[Record]:
        """Returns the new rows as they are read. The file is replaced only once no row is seen to be lost."""
        rows = [{self._own_names.get(name, name): value for name, value in row.items()} for row in rows]
        target = self.path.resolve()
        try:
            if target.exists() and not os.access(target, os.W_OK):
                raise UsageError(f"{self.path} is read-only.")
            with TemporaryDirectory(prefix=".jev-", dir=target.parent) as folder:
                trial = Path(folder, self.path.name)
                trial.write_bytes(self._with_rows(target.read_bytes() if target.exists() else b"", rows))
                added = self._added_in(trial, json.loads(to_json(rows)))
                if keep:
                    if target.exists():
                        shutil.copymode(target, trial)
                    trial.replace(target)
        except OSError as error:
            raise UsageError(f"Cannot write {self.path}: {error.strerror}.") from None
        return added

    def _added_in(self, trial: Path, rows: list[dict[str, Any]]) -> list[Record]:
        """Rows by id are read before those of sections, so the new ones need not come last."""
        try:
            found = _records(trial)
        except UsageError:
            raise self._wrong_layout() from None
        values = [row.values for row in found]
        old = [row.values for row in self._stored]
        start = next((place for place, row in enumerate(values) if row == rows[0]), 0)
        if values != [*old[:start], *rows, *old[start:]]:
            raise self._wrong_layout()
        return found[start : start + len(rows)]

    def _wrong_layout(self) -> UsageError:
        return UsageError(
            f"Rows cannot be added to {self.path} as it is laid out. They need one list of rows, which in "
            f"YAML has a '- ' before each. {_USE_ANOTHER}"
        )

    def _with_rows(self, content: bytes, rows: list[dict[str, Any]]) -> bytes:
        encoding = json.detect_encoding(content[:4])
        text = content.decode(encoding)
        suffix = self.path.suffix.lower()
        # The only row of a JSON Lines file may have a list of its own, such as its turns.
        is_json = suffix == ".json" or text.lstrip().startswith("[")
        if suffix in (".yaml", ".yml"):
            start, end, added = _yaml_change(text, rows, self._stored)
        elif suffix == ".json" and not text.strip():
            start, end, added = 0, len(text), f"[\n{_json_items(rows)}\n]\n"
        elif is_json and (closing := end_of_rows(text, len(self._stored))) is not None:
            start, end, added = _json_list_change(text, closing, rows)
        elif suffix == ".json" and is_one_value(text):
            # We could read further lines after it, but no other tool would take the file for JSON.
            raise self._wrong_layout()
        else:
            start = end = len(text)
            added = _line_break(text) + "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        if "\r\n" in text:
            added = added.replace("\n", "\r\n")
        return (text[:start] + added + text[end:]).encode(encoding, "backslashreplace")


def _with_our_names(values: dict[str, Any], sources: Mapping[str, list[str]]) -> dict[str, Any]:
    """Where several columns may hold a field, the first one that is filled does."""
    found = {name: values[each] for name in sources for each in reversed(sources[name]) if values.get(each)}
    return values | found


def _what_is_asked(row: Mapping[str, Any]) -> str:
    asked = row.get("input") or row.get("turns") or row.get("simulate")
    if isinstance(asked, list) and not row.get("input"):
        # What a turn expects of the reply is no part of what it asks.
        asked = [turn.get("user") if isinstance(turn, dict) else turn for turn in asked]
    several = asked if isinstance(asked, list) else [asked]
    return json.dumps(list(map(_spelled_alike, several)), sort_keys=True)


def _spelled_alike(asked: Any) -> Any:
    if not isinstance(asked, str | int | float):
        return asked
    return " ".join(normalize("NFC", str(asked)).casefold().split())


def _records(path: Path) -> list[Record]:
    return read_rows(path, wanted=_WANTED, essential=ESSENTIAL)


def _indented(text: str, indent: str) -> str:
    """`textwrap.indent` would also take characters such as U+2028 for the end of a line."""
    return re.sub(r"(?m)^(?=.)", indent, text)


def _line_break(text: str) -> str:
    return "" if not text or text.endswith("\n") else "\n"


_Change = tuple[int, int, str]
"""The start and the end of a stretch of text, and what takes its place."""


def _json_items(rows: list[dict[str, Any]]) -> str:
    return ",\n".join(_indented(json.dumps(row, ensure_ascii=False, indent=2), "  ") for row in rows)


def _json_list_change(text: str, closing: int, rows: list[dict[str, Any]]) -> _Change:
    before = text[:closing].rstrip()
    return len(before), closing, f"{'' if before.endswith(('[', ',')) else ','}\n{_json_items(rows)}\n"


def _yaml_change(text: str, rows: list[dict[str, Any]], stored: list[Record]) -> _Change:
    if text.startswith("\ufeff"):
        # The parser does not count a byte-order mark in its positions.
        first, last, added = _yaml_change(text[1:], rows, stored)
        return first + 1, last + 1, added
    *_, node = None, *yaml.compose_all(text, LOADER)
    if not isinstance(node, yaml.CollectionNode):
        return len(text), len(text), _line_break(text) + _dump(rows)
    new: Any = rows
    if isinstance(node, yaml.MappingNode):
        node = next((each for _, each in node.value if _lists_rows(each, len(stored))), node)
    if isinstance(node, yaml.MappingNode):
        new = dict(map(_by_id, rows))
    start, end = node.start_mark, node.end_mark
    if not node.value:
        # A block of rows takes the place of [] or {}.
        return (
            start.index,
            end.index,
            "\n" + _indented(_dump(new), "  ") if start.column else _dump(new),
        )
    # A block ends where the next key starts, or with the file.
    position = end.index if end.index == len(text) else end.index - end.column
    line = text[start.index - start.column :]
    indent = " " * (len(line) - len(line.lstrip(" ")))
    return position, position, _line_break(text[:position]) + _indented(_dump(new), indent)


def _lists_rows(node: yaml.Node, count: int) -> bool:
    if not isinstance(node, yaml.SequenceNode) or len(node.value) != count:
        return False
    return all(isinstance(each, yaml.MappingNode) for each in node.value)


def _by_id(row: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    key = row.get("id", "")
    # A key of digits is read as a position, so such a row keeps its id as well.
    return key, {name: row[name] for name in row if name != "id" or key.isdigit()}


class _Dumper(yaml.SafeDumper):
    """Writes rows as people do: tags on one line, and a text of several lines as a block."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def _list(self, values: list[Any]) -> yaml.Node:
        is_short = all(isinstance(each, str) for each in values) and len("".join(values)) < 60
        return self.represent_sequence("tag:yaml.org,2002:seq", values, flow_style=is_short)

    def _text(self, text: str) -> yaml.Node:
        style = None
        if not text.replace("\n", "").isprintable() or text != text.strip():
            style = '"'
        elif "\n" in text:
            style = "|"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(list, _Dumper._list)
_Dumper.add_representer(str, _Dumper._text)


def _dump(rows: Any) -> str:
    return yaml.dump(rows, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
