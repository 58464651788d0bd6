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

from pytest_jev.casefiles.columns import COMMAND_LINE, WELL_KNOWN, Columns, flatten
from pytest_jev.casefiles.tables import Record, read_rows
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
        self._extend([{"id": self._new_id("trial", self._ids()), "input": "trial"}], keep=False)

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
        if new:
            self._extend(new, keep=True)
            self.rows += new
        return new

    def _read(self) -> None:
        self._stored = read_rows(self.path, wanted=_WANTED) if self.path.exists() else []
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

    def _extend(self, rows: list[dict[str, Any]], *, keep: bool) -> None:
        """The new file replaces the old one only once it is seen to hold the old rows and the new."""
        rows = [{self._own_names.get(name, name): value for name, value in row.items()} for row in rows]
        target = self.path.resolve()
        try:
            if target.exists() and not os.access(target, os.W_OK):
                raise UsageError(f"{self.path} is read-only.")
            with TemporaryDirectory(prefix=".jev-", dir=target.parent) as folder:
                trial = Path(folder, self.path.name)
                trial.write_bytes(self._with_rows(target.read_bytes() if target.exists() else b"", rows))
                if _read_back(trial) != [*(row.values for row in self._stored), *json.loads(to_json(rows))]:
                    raise UsageError(f"Rows cannot be added to {self.path} as it is laid out. {_USE_ANOTHER}")
                if keep:
                    if target.exists():
                        shutil.copymode(target, trial)
                    trial.replace(target)
        except OSError as error:
            raise UsageError(f"Cannot write {self.path}: {error.strerror}.") from None

    def _with_rows(self, content: bytes, rows: list[dict[str, Any]]) -> bytes:
        encoding = json.detect_encoding(content[:4])
        text = content.decode(encoding)
        suffix = self.path.suffix.lower()
        if suffix in (".yaml", ".yml"):
            start, end, added = _yaml_change(text, rows, self._stored)
        elif suffix == ".json" and (not text.strip() or text.rstrip("} \t\r\n").endswith("]")):
            start, end, added = _json_list_change(text, rows)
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


def _read_back(path: Path) -> list[dict[str, Any]] | None:
    try:
        return [row.values for row in read_rows(path, wanted=_WANTED)]
    except UsageError:
        return None


def _indented(text: str, indent: str) -> str:
    """`textwrap.indent` would also take characters such as U+2028 for the end of a line."""
    return re.sub(r"(?m)^(?=.)", indent, text)


def _line_break(text: str) -> str:
    return "" if not text or text.endswith("\n") else "\n"


_Change = tuple[int, int, str]
"""The start and the end of a stretch of text, and what takes its place."""


def _json_list_change(text: str, rows: list[dict[str, Any]]) -> _Change:
    listed = ",\n".join(_indented(json.dumps(row, ensure_ascii=False, indent=2), "  ") for row in rows)
    if not text.strip():
        return 0, len(text), f"[\n{listed}\n]\n"
    closing = text.rindex("]")
    before = text[:closing].rstrip()
    return len(before), closing, f"{'' if before.endswith('[') else ','}\n{listed}\n"


def _yaml_change(text: str, rows: list[dict[str, Any]], stored: list[Record]) -> _Change:
    *_, node = None, *yaml.compose_all(text, yaml.BaseLoader)
    if not isinstance(node, yaml.CollectionNode):
        return len(text), len(text), _line_break(text) + _dump(rows)
    new: Any = rows
    if isinstance(node, yaml.MappingNode):
        lists = (each for _, each in node.value if isinstance(each, yaml.SequenceNode))
        node = next((each for each in lists if len(each.value) == len(stored)), node)
    if isinstance(node, yaml.MappingNode):
        new = {row.get("id", ""): {name: row[name] for name in row if name != "id"} for row in rows}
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
