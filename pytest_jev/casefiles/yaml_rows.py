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
    Found,
    Keys,
    ParseError,
    Section,
    UnquotedNumber,
    sections,
)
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
_PLAIN = "plain"
"""The tag that `_Composer` gives to a value that has none."""
_STRING = "tag:yaml.org,2002:str"
_TOO_DEEP = f"This nests more than {MAX_DEPTH} levels deep."
_QUOTE_IT = "Put quotes around the text."


def yaml_rows(file: IO[str], keys: Keys) -> Iterator[Found]:
    """Each row with its line. A document is a list of rows, a mapping that holds them, or one row."""
    text = file.read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise ParseError(1, f"A YAML file may have {MAX_CHARACTERS:,} characters. Use JSON Lines for more.")
    # The parser does not count a byte-order mark in its positions.
    text = text.lstrip("\ufeff")
    for node in _documents(text):
        reader = _Reader(text)
        document, _, size, _ = reader.read(node)
        if isinstance(document, dict):
            found = sections(document, keys, reader.reused)
        else:
            rows = document if isinstance(document, list) else [document]
            found = [Section("", rows, dict(enumerate(rows)))]
        for section in found:
            places = reader.places(section.holder)
            for key, row in section.rows.items():
                line, characters = places.get(key, (_line(node), size if section.holder is None else 0))
                if characters > MAX_ROW_CHARACTERS:
                    raise ParseError.too_long(line)
                yield Found(line, row, section.beside)


class _Composer(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """Counts the depth, since libyaml's composer recurses in C, where a deep file would crash Python."""

    depth = 0

    def descend_resolver(self, parent: Any, _index: Any) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise ParseError(_line(parent), _TOO_DEEP)

    def ascend_resolver(self) -> None:
        self.depth -= 1

    def resolve(self, *_: Any) -> str:
        return _PLAIN


def _documents(text: str) -> Iterator[Any]:
    try:
        yield from yaml.compose_all(text, _Composer)
    except yaml.composer.ComposerError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = "An alias (*) needs one anchor (&) of its name before it."
        raise ParseError(line, f"{problem} If it is none, put quotes around the text.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = "Check the indentation, and put quotes around a text with ': ' or a sign at its start."
        if error.problem_mark and text.startswith("\t", error.problem_mark.index):
            advice = "Indent with spaces, not with tabs."
        raise ParseError(line, f"This is not YAML ({error.problem}). {advice}") from None
    except yaml.YAMLError as error:
        raise ParseError(1, f"This is not YAML ({one_line(str(error))}).") from None


class _Read(NamedTuple):
    """A node's value, and its size with all aliases written out."""

    value: Any
    values: int
    characters: int
    depth: int


class _Reader:
    """Builds the values of one document. PyYAML's own constructor has no limits and forgets the lines."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._read: dict[Any, _Read | None] = {}
        """By node. It is None while the node is being read."""
        self._nodes: dict[int, Any] = {}
        """The node of each list and mapping, by the value's `id`."""
        self._repeated = 0
        self.reused: set[int] = set()

    def places(self, holder: Any) -> dict[Any, tuple[int, int]]:
        """The line and the characters of each member of a list or mapping, by its position or key."""
        node = self._nodes.get(id(holder))
        if node is None:
            return {}
        if isinstance(holder, list):
            return {place: (_line(each), self._size(each)) for place, each in enumerate(node.value)}
        return {key.value: (_line(key), self._size(each)) for key, each in node.value}

    def read(self, node: Any) -> _Read:
        if node in self._read:
            return self._alias(node)
        if node.tag not in (_PLAIN, _STRING):
            raise ParseError(_line(node), f"The tag {one_line(node.tag, 60)} is not read. {_QUOTE_IT}")
        if isinstance(node, yaml.ScalarNode):
            read = _Read(self._scalar(node), 1, len(node.value), 0)
        else:
            self._read[node] = None
            read = self._collection(node)
            self._nodes[id(read.value)] = node
        self._read[node] = read
        return read

    def _size(self, node: Any) -> int:
        read = self._read[node]
        return read.characters if read else 0

    def _alias(self, node: Any) -> _Read:
        read = self._read[node]
        if read is None:
            start = node.start_mark.index
            anchor = self._text[start : start + 60].split()[0]
            raise ParseError(_line(node), f"No {anchor} comes before its alias, which stands inside it.")
        self._repeated += read.values
        if self._repeated > MAX_REPEATED_VALUES:
            raise ParseError(_line(node), f"The aliases stand for more than {MAX_REPEATED_VALUES:,} values.")
        if isinstance(read.value, list | dict):
            self.reused.add(id(read.value))
        return read

    def _scalar(self, node: Any) -> Any:
        text: str = node.value
        if node.style in ("|", ">"):
            return text.removesuffix("\n")
        if node.style or node.tag == _STRING:
            return text
        # YAML would silently read `Order #1234 is late` as `Order`.
        if _LOST_TEXT.match(self._text, node.end_mark.index):
            problem = "YAML takes the text from '#' on for a comment. Put quotes around the text"
            raise ParseError(node.end_mark.line + 1, f"{problem}, or a space after the '#' of a comment.")
        if text in _CONSTANTS:
            return _CONSTANTS[text]
        if _NUMBER.fullmatch(text):
            number = float(text) if "." in text else int(text)
            if str(number) == text:
                return number
            # A leading zero marks a code, such as a postal one.
            return text if re.match(r"-?0\d", text) else UnquotedNumber(text)
        return text

    def _collection(self, node: Any) -> _Read:
        value: Any
        if isinstance(node, yaml.SequenceNode):
            members = list(map(self.read, node.value))
            value = [each.value for each in members]
        else:
            names = _names(node)
            members = [self.read(each) for _, each in node.value]
            value = {name: each.value for name, each in zip(names, members, strict=True)}
            if "<<" in value:
                value = _merged(value.pop("<<"), _line(node)) | value
        depth = 1 + max((each.depth for each in members), default=0)
        if depth > MAX_DEPTH:
            raise ParseError(_line(node), _TOO_DEEP)
        values = 1 + sum(each.values for each in members)
        return _Read(value, values, sum(each.characters for each in members), depth)


def _names(mapping: Any) -> dict[str, None]:
    """The keys of a mapping's node. The dict serves as an ordered set."""
    names: dict[str, None] = {}
    for key, value in mapping.value:
        if not isinstance(key, yaml.ScalarNode):
            raise ParseError(_line(key), f"A key must be a plain name. {_QUOTE_IT}")
        if key.value in names:
            problem = f"{one_line(key.value, 60)!r} is given twice. Does a new row lack its '- '?"
            raise ParseError(_line(key), problem)
        # In {reference: Yes, in 5 days} the comma ends the text, and the rest becomes a key.
        if mapping.flow_style and value.start_mark.index == value.end_mark.index:
            raise ParseError(_line(key), f"{one_line(key.value, 60)!r} has no value. {_QUOTE_IT}")
        names[key.value] = None
    return names


def _merged(value: Any, line: int) -> dict[str, Any]:
    """What `<<` adds to a mapping. Of several mappings the first wins."""
    mappings = value if isinstance(value, list) else [value]
    if not all(isinstance(mapping, dict) for mapping in mappings):
        raise ParseError(line, "'<<' takes a mapping or a list of them.")
    return {key: each for mapping in reversed(mappings) for key, each in mapping.items()}


def _line(node: Any) -> int:
    return int(node.start_mark.line) + 1
