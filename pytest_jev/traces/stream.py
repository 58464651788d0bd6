"""Reads a JSON file of any size in pieces, whether it holds one value, a list, or one value after another."""

import json
import re
from collections.abc import Collection, Iterator
from typing import IO, Any

from pytest_jev.casefiles.documents import MAX_ROW_CHARACTERS, ParseError

CHUNK = 1_000_000
_SPACE = re.compile(r"[\s\ufeff,]*")
_decode = json.JSONDecoder().raw_decode


def json_values(file: IO[str], lists: Collection[str]) -> Iterator[tuple[int, Any]]:
    """Each value with its line. A list is taken apart, and so is an object that is longer than `CHUNK`.

    Such an object yields the values in its members named in `lists`, and then itself with those emptied.
    """
    reader = _Reader(file, lists)
    try:
        while reader.peek():
            yield from reader.values()
    except RecursionError:
        raise ParseError(reader.line, "What follows nests too deeply.") from None


class _Reader:
    def __init__(self, file: IO[str], lists: Collection[str]) -> None:
        self._file = file
        self._lists = lists
        self._text = ""
        self._position = 0
        self._has_ended = False
        self.line = 1

    def peek(self) -> str:
        """The next character that is no space or comma, or "" at the end of the file."""
        while True:
            space = _SPACE.match(self._text, self._position)
            self._move_to(space.end() if space else self._position)
            if self._has_ended or self._unread() >= CHUNK:
                return self._text[self._position : self._position + 1]
            self._read(2 * CHUNK)

    def values(self) -> Iterator[tuple[int, Any]]:
        opening = self.peek()
        line = self.line
        if opening == "[":
            self._move_to(self._position + 1)
            while not self._skip("]"):
                yield from self.values()
        elif opening != "{" or self._has_ended:
            yield line, self._whole_value()
        else:
            try:
                value, end = _decode(self._text, self._position)
            except ValueError:
                yield from self._long_object()
            else:
                self._move_to(end)
                yield line, value

    def _long_object(self) -> Iterator[tuple[int, Any]]:
        line = self.line
        members: dict[str, Any] = {}
        self._move_to(self._position + 1)
        while not self._skip("}"):
            name = self._whole_value()
            if not isinstance(name, str) or not self._skip(":"):
                raise ParseError(self.line, "This is not JSON (Expecting a name and a colon).")
            if name in self._lists and self.peek() in ("[", "{"):
                yield from self.values()
                members[name] = []
            else:
                members[name] = self._whole_value()
        yield line, members

    def _whole_value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _decode(self._text, self._position)
            except json.JSONDecodeError as error:
                if self._has_ended or self._unread() > MAX_ROW_CHARACTERS:
                    raise self._not_json(error) from None
                self._read(self._unread())
            except ValueError:
                raise ParseError(self.line, "What follows holds an endless number.") from None
            else:
                self._move_to(end)
                return value

    def _not_json(self, error: json.JSONDecodeError) -> ParseError:
        is_cut = error.pos > len(self._text) - CHUNK or error.msg.startswith("Unterminated")
        if is_cut and not self._has_ended:
            return ParseError.too_long(self.line)
        line = self.line + self._text.count("\n", self._position, error.pos)
        return ParseError.not_json(line, error)

    def _skip(self, character: str) -> bool:
        if self.peek() != character:
            return False
        self._move_to(self._position + 1)
        return True

    def _unread(self) -> int:
        return len(self._text) - self._position

    def _move_to(self, position: int) -> None:
        self.line += self._text.count("\n", self._position, position)
        self._position = position

    def _read(self, size: int) -> None:
        more = self._file.read(size)
        self._has_ended = not more
        self._text = self._text[self._position :] + more
        self._position = 0
