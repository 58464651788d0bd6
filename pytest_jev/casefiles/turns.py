"""Reads a row's `turns` and `simulate`, which make it a conversation."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pytest_jev.batteries.text_checks import TEXT_ARGUMENTS
from pytest_jev.casefiles import cells
from pytest_jev.casefiles.documents import column_name
from pytest_jev.casefiles.expectations import CLAIMS, Answers, read_checks
from pytest_jev.core.battery import Battery
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import one_line

MAX_TURNS = 200
DEFAULT_MAX_TURNS = 10
_AS_WRITTEN = ("context", "reference", "state", "id")
_TURN_KEYS = ("user", *CLAIMS, *TEXT_ARGUMENTS, "fields", "calls", "expect", "labels", *_AS_WRITTEN)


class Turn(NamedTuple):
    """What the `user` says, and the `arguments` of `assert_judged` for the app's reply."""

    user: str
    arguments: Mapping[str, Any]


class Simulation(NamedTuple):
    """Who the `user` is and what they want, and how many turns the writer may play."""

    user: str
    max_turns: int


def read_turns(value: Any, answers: Answers, battery: Battery) -> tuple[Turn, ...]:
    written = cells.unpack(value)
    if not isinstance(written, list) or not 1 <= len(written) <= MAX_TURNS:
        raise UsageError(
            f'turns takes a list of 1 to {MAX_TURNS} turns such as {{"user": "Hello"}}, '
            f"not {one_line(repr(value), 60)}."
        )
    turns = []
    for number, turn in enumerate(written, 1):
        try:
            filled = _filled(turn, "A turn", _TURN_KEYS)
            arguments = {name: filled[name] for name in _AS_WRITTEN if name in filled}
            arguments |= read_checks(filled, is_csv=False) | answers.read(filled, battery)
            turns.append(Turn(_user(filled.get("user")), arguments))
        except UsageError as error:
            raise UsageError(f"Turn {number}: {error}") from None
    return tuple(turns)


def read_simulation(value: Any) -> Simulation:
    filled = _filled(cells.unpack(value, dict), "simulate", ("user", "max_turns"))
    max_turns = cells.as_number(filled.get("max_turns", DEFAULT_MAX_TURNS), "max_turns")
    return simulation(filled.get("user"), max_turns)


def simulation(user: Any, max_turns: Any) -> Simulation:
    if type(max_turns) is not int or not 1 <= max_turns <= MAX_TURNS:
        raise UsageError(f"max_turns must be a whole number from 1 to {MAX_TURNS}, not {max_turns!r}.")
    return Simulation(_user(user), max_turns)


def _filled(value: Any, subject: str, known: tuple[str, ...]) -> dict[str, Any]:
    """The members of a mapping that hold anything. A text alone stands for its `user`."""
    members = value if isinstance(value, dict) else {"user": value}
    filled = {column_name(name): each for name, each in members.items() if cells.is_filled(each)}
    if len(filled) < sum(map(cells.is_filled, members.values())):
        raise UsageError(f"{subject} has a key twice among {one_line(', '.join(members), 100)}. Keep one.")
    for name in filled:
        if name not in known:
            raise UsageError(f"{subject} has no key {one_line(name, 60)!r}. {suggest(name, known)}")
    return filled


def _user(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float) or not str(value).strip():
        raise UsageError(f"user takes a text, not {one_line(repr(value), 60)}.")
    return str(value)
