"""Reads the rows of a YAML file as plain data, with their lines.

YAML's own typing would turn `no` into False, `1.10` into 1.1 and `12:30` into 750. Here a value is a number
only if it is spelled as Python would write that number, so no text changes on its way to the judge.
"""

import re
from collections.abc import Iterator
from typing import IO, Any

import yaml

from pytest_jev.casefiles.documents import MAX_ROW_CHARACTERS, ParseError, member_with_rows, table_rows
from pytest_jev.core.case import MAX_DEPTH
from pytest_jev.core.text import one_line

MAX_CHARACTERS = 100_000_000
MAX_REPEATED_VALUES = 5_000_000
"""How many values all aliases together may stand for. A few nested aliases can stand for billions."""
_CONSTANTS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"-?\d{1,18}(\.\d{1,18})?", re.ASCII)
_LOST_TEXT = re.compile(r" +#\w")
_QUOTE_IT = "Put quotes around the text."


def yaml_rows(file: IO[str], wanted: set[str]) -> Iterator[tuple[int, Any]]:
    """Each row with its line. A document is a list of rows, a mapping that holds them, or one row."""
    text = file.read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise ParseError(1, f"A YAML file may have {MAX_CHARACTERS:,} characters. Use JSON Lines for more.")
    # The parser does not count a byte-order mark in its positions.
    reader = _Reader(text.lstrip("\ufeff"))
    for document in reader.documents():
        if isinstance(document, list):
            rows = document
        elif name := member_with_rows(document, wanted):
            rows = document[name]
        else:
            rows = table_rows(document, wanted) or [document]
        lines = reader.lines.get(id(rows)) or reader.lines.get(id(document)) or [1]
        if len(lines) != len(rows):
            lines = lines[:1] * len(rows)
        for line, row in zip(lines, rows, strict=True):
            if reader.sizes.get(id(row), 0) > MAX_ROW_CHARACTERS:
                raise ParseError.too_long(line)
            yield line, row


class _Reader:
    """Builds values from the parser's events. PyYAML's own loader has no limits and forgets the lines."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        """What each anchor names, and how many values and characters that holds."""
        self._values = 0
        self._characters = 0
        self._repeated = 0
        self.lines: dict[int, list[int]] = {}
        """The line of each member of a list or mapping near the top of the document, by its `id`."""
        self.sizes: dict[int, int] = {}
        """The characters in each mapping that may be a row, with its aliases written out, by its `id`."""

    def documents(self) -> Iterator[Any]:
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    self.lines.clear()
                    self.sizes.clear()
                    yield self._value(event, depth=0)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            advice = "Check the indentation, and put quotes around a text with ': ' or a sign at its start."
            raise ParseError(line, f"This is not YAML ({error.problem}). {advice}") from None
        except yaml.YAMLError as error:
            raise ParseError(1, f"This is not YAML ({one_line(str(error))}).") from None

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if depth > MAX_DEPTH:
            raise ParseError(_line(event), f"This nests more than {MAX_DEPTH} levels deep.")
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise ParseError(_line(event), f"The tag {one_line(event.tag, 60)} is not read. {_QUOTE_IT}")
        values_before = self._values
        characters_before = self._characters
        self._values += 1
        value = self._scalar(event) if isinstance(event, yaml.ScalarEvent) else self._collection(event, depth)
        characters = self._characters - characters_before
        if isinstance(value, dict) and depth <= 2:
            self.sizes[id(value)] = characters
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - values_before, characters
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise ParseError(_line(event), f"No &{one_line(event.anchor, 60)} comes before. {_QUOTE_IT}")
        value, values, characters = self._anchors[event.anchor]
        self._values += values
        self._repeated += values
        self._characters += characters
        if self._repeated > MAX_REPEATED_VALUES:
            raise ParseError(_line(event), f"The aliases stand for more than {MAX_REPEATED_VALUES:,} values.")
        return value

    def _scalar(self, event: Any) -> Any:
        text: str = event.value
        self._characters += len(text)
        if event.style in ("|", ">"):
            return text.removesuffix("\n")
        if event.style or event.tag:
            return text
        # YAML would silently read `Order #1234 is late` as `Order`.
        if _LOST_TEXT.match(self._text, event.end_mark.index):
            problem = "YAML takes the text from '#' on for a comment. Put quotes around the text"
            raise ParseError(event.end_mark.line + 1, f"{problem}, or a space after the '#' of a comment.")
        if text in _CONSTANTS:
            return _CONSTANTS[text]
        if _NUMBER.fullmatch(text):
            number = float(text) if "." in text else int(text)
            return number if str(number) == text else text
        return text

    def _collection(self, start: Any, depth: int) -> Any:
        items = []
        members: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        lines = []
        is_list = isinstance(start, yaml.SequenceStartEvent)
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            lines.append(_line(event))
            if is_list:
                items.append(self._value(event, depth + 1))
                continue
            key = _key(event, members)
            value_event: Any = next(self._events)
            # In {reference: Yes, in 5 days} the comma ends the text, and the rest becomes a key.
            if start.flow_style and value_event.start_mark.index == value_event.end_mark.index:
                raise ParseError(_line(event), f"{one_line(key, 60)!r} has no value. {_QUOTE_IT}")
            value = self._value(value_event, depth + 1)
            if key == "<<":
                inherited = _merged(value, _line(event)) | inherited
            else:
                members[key] = value
        collection = items if is_list else inherited | members
        if depth < 2:
            self.lines[id(collection)] = lines
        return collection


def _key(event: Any, taken: dict[str, Any]) -> str:
    if not isinstance(event, yaml.ScalarEvent):
        raise ParseError(_line(event), f"A key must be a plain name. {_QUOTE_IT}")
    if event.value in taken:
        problem = f"{one_line(event.value, 60)!r} is given twice. Does a new row lack its '- '?"
        raise ParseError(_line(event), problem)
    return str(event.value)


def _merged(value: Any, line: int) -> dict[str, Any]:
    """What `<<` adds to a mapping. Of several mappings the first wins."""
    mappings = value if isinstance(value, list) else [value]
    if not all(isinstance(mapping, dict) for mapping in mappings):
        raise ParseError(line, "'<<' takes a mapping or a list of them.")
    return {key: each for mapping in reversed(mappings) for key, each in mapping.items()}


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
