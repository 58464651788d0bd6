"""Reads a field of a case, or any library's messages, into turns."""

from typing import Any

from pytest_jev.readers.objects import copy_of, refusing_damage
from pytest_jev.readers.turns import Rewriter, Turn


def read_field(value: Any, name: str) -> Any:
    """A plain copy of a field, in which messages are turns. Tool calls keep the ids that they came with."""
    with refusing_damage(name):
        return Rewriter(name).rewrite(copy_of(value, name))


def read_messages(value: Any, name: str) -> list[Turn] | None:
    """The turns of any library's message, messages, reply or stream, or None if `value` is text or data."""
    return as_turns(read_field(value, name))


def as_turns(read: Any) -> list[Turn] | None:
    """The turns that a field consists of once it is read, or None if it is text or data."""
    turns = read if isinstance(read, list) else [read]
    return turns if turns and all(isinstance(turn, Turn) for turn in turns) else None
