"""Reads the rows of a YAML file as plain data, with their lines.

YAML's own typing would turn `no` into False, `1.10` into 1.1 and `12:30` into 750. Here a value is a number
only if it is spelled as Python would write that number, so no text changes on its way to the judge.
"""

import re
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

import yaml

from pytest_jev.casefiles.documents import (
    MAX_ROW_CHARACTERS,
    REMOVE_FENCE,
    Found,
    Keys,
    ParseError,
    Section,
    UnquotedNumber,
    sections,
)
from pytest_jev.core.case import MAX_DEPTH
from pytest_jev.core.text import one_line

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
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
_ODD_SPACE = re.compile(r"(?m)^ *(?:- +)?(?:-|[\w.]+:)?\xa0")
_QUOTE_IT = "Put quotes around the text."


def yaml_rows(file: IO[str], keys: Keys) -> Iterator[Found]:
    """Each row with its line. A document is a list of rows, a mapping that holds them, or one row."""
    text = file.read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise ParseError(1, f"A YAML file may have {MAX_CHARACTERS:,} characters. Use JSON Lines for more.")
    # The parser does not count a byte-order mark in its positions.
    reader = _Reader(text.lstrip("\ufeff"))
    for document, whole in reader.documents():
        if isinstance(document, dict):
            found = sections(document, keys, reader.reused)
        else:
            rows = document if isinstance(document, list) else [document]
            found = [Section("", document, dict(enumerate(rows)))]
        for section in found:
            places = reader.places.get(id(section.holder), {})
            # The rows of a table that is stored by columns have no place of their own.
            elsewhere = whole if len(section.rows) == 1 else _Place(whole.line, 0)
            for key, row in section.rows.items():
                line, characters = places.get(key, elsewhere)
                if characters > MAX_ROW_CHARACTERS:
                    raise ParseError.too_long(line)
                yield Found(line, row, section.beside)


class _Place(NamedTuple):
    """The line on which a value starts, and its characters with all aliases written out."""

    line: int
    characters: int


class _Anchored(NamedTuple):
    """What an anchor names: the value, how many values and characters it holds, and how deep it nests."""

    value: Any
    values: int
    characters: int
    depth: int


class _Reader:
    """Builds values from the parser's events. PyYAML's own loader has no limits and forgets the lines.

    `yaml.compose` keeps a node for every value of the file, which takes three times the time and memory.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        self._events = yaml.parse(text, LOADER)
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._characters = 0
        self._repeated = 0
        self._deepest = 0
        self.places: dict[int, dict[Any, _Place]] = {}
        """The places in each list or mapping that may hold rows: by its `id`, and then by position or key."""
        self.reused: set[int] = set()
        """The `id` of each list or mapping that an alias names."""

    def documents(self) -> Iterator[tuple[Any, _Place]]:
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    self.places.clear()
                    before = self._characters
                    document = self._value(event, depth=0)
                    yield document, _Place(_line(event), self._characters - before)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            advice = "Check the indentation, and put quotes around a text with ': ' or a sign at its start."
            if error.problem_mark and self._text.startswith("\t", error.problem_mark.index):
                advice = "Indent with spaces, not with tabs."
            elif error.problem_mark and self._text.startswith("```", error.problem_mark.index):
                advice = REMOVE_FENCE
            elif odd := _ODD_SPACE.search(self._text):
                # The parser often stumbles only on a later line.
                place = self._line_at(odd.start())
                advice = f"Line {place} has a no-break space, as copied text may. Type a plain one."
            raise ParseError(line, f"This is not YAML ({error.problem}). {advice}") from None
        except yaml.YAMLError as error:
            sign = yaml.reader.Reader.NON_PRINTABLE.search(self._text)
            line = self._line_at(sign.start()) if sign else 1
            raise ParseError(line, f"This is not YAML ({one_line(str(error))}).") from None

    def _line_at(self, position: int) -> int:
        return self._text.count("\n", 0, position) + 1

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        deepest_outside, self._deepest = self._deepest, 0
        self._reach(depth, event)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise ParseError(_line(event), f"The tag {one_line(event.tag, 60)} is not read. {_QUOTE_IT}")
        values_before = self._values
        characters_before = self._characters
        self._values += 1
        value = self._scalar(event) if isinstance(event, yaml.ScalarEvent) else self._collection(event, depth)
        if event.anchor:
            size = (self._values - values_before, self._characters - characters_before)
            self._anchors[event.anchor] = _Anchored(value, *size, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_outside)
        return value

    def _reach(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise ParseError(_line(event), f"This nests more than {MAX_DEPTH} levels deep.")
        self._deepest = max(self._deepest, depth)

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise ParseError(_line(event), f"No &{one_line(event.anchor, 60)} comes before. {_QUOTE_IT}")
        value, values, characters, own_depth = self._anchors[event.anchor]
        self._reach(depth + own_depth, event)
        if isinstance(value, list | dict):
            self.reused.add(id(value))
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
            if str(number) == text:
                return number
            # A leading zero marks a code, such as a postal one.
            return text if re.match(r"-?0\d", text) else UnquotedNumber(text)
        return text

    def _collection(self, start: Any, depth: int) -> Any:
        items = []
        members: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        places: dict[Any, _Place] = {}
        is_list = isinstance(start, yaml.SequenceStartEvent)
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            before = self._characters
            if is_list:
                items.append(self._value(event, depth + 1))
                if depth == 0 or isinstance(items[0], dict):
                    places[len(items) - 1] = _Place(_line(event), self._characters - before)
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
                if isinstance(value, dict):
                    places[key] = _Place(_line(event), self._characters - before)
        collection = items if is_list else inherited | members
        if places:
            self.places[id(collection)] = places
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
