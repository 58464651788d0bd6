"""The checks of which tools an agent called: the argument `calls`, and `expected_calls` of `TOOL_USE`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from pytest_jev.batteries.difference import difference
from pytest_jev.core.checks import CodeCheck
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.messages import is_conversation, is_message, is_tool_name
from pytest_jev.core.text import one_line, plural, to_json

State = Mapping[str, Any]
Call = Mapping[str, Any]

CALLS_PREFIX = "calls: "
"""How the name of each check of the argument `calls` begins."""


class Calls(NamedTuple):
    """The tool calls of a case, in their order."""

    made: list[Call]
    before: list[Call]
    """Those of the earlier turns in `input`."""


class CallCheck(CodeCheck):
    """A check of tool calls. It takes only an output that would show them."""

    def __init__(self, instructions: str, find: Callable[[Calls, State], str | None]) -> None:
        self._find = find
        super().__init__(instructions, lambda state: find(_calls_of(state, False), state))

    def counting_steps(self) -> Self:
        """The same check for a case of `each_turn`, where the calls that led to a reply end its `input`."""
        changed = copy(self)
        changed.find_fault = lambda state: self._find(_calls_of(state, True), state)
        return changed


class Expected(NamedTuple):
    """A call that a check names. With `arguments` of None, any call of the tool fits."""

    name: str
    arguments: dict[str, Any] | None

    def fits(self, call: Call) -> bool:
        return call["name"] == self.name and self.difference(call) is None

    def difference(self, call: Call) -> str | None:
        if self.arguments is None:
            return None
        # Some APIs give an empty text, or nothing, for a call with no arguments.
        given = {} if call["arguments"] in (None, "") else call["arguments"]
        if not isinstance(given, dict):
            return f"its arguments are no JSON object: {one_line(to_json(given), 60)}"
        return difference(given, self.arguments, "")

    def __str__(self) -> str:
        return _shown(self.name, self.arguments)


FindFault = Callable[[Calls], str | None]


def tool_calls(value: Any) -> list[Call]:
    turns = value if is_conversation(value) else [value]
    return [call for turn in turns if is_message(turn) for call in turn.get("tool_calls") or ()]


def call_checks(calls: Any) -> Iterator[tuple[str, CallCheck]]:
    """A named check for each rule in `calls`, which is plain data."""
    if not isinstance(calls, dict):
        raise UsageError(
            f"calls takes a dict with any of {', '.join(_RULES)}, not {one_line(repr(calls), 80)}."
        )
    for rule, operand in calls.items():
        if rule not in _RULES:
            raise UsageError(f"calls has no rule {rule!r}. {suggest(rule, _RULES)}")
        # An empty `only` allows no call at all, whereas any other empty rule could never fail.
        if operand is None or (operand in ([], {}) and rule != "only"):
            raise UsageError(f"calls has nothing under {rule!r}. To allow no call at all, write at_most: 0.")
        yield CALLS_PREFIX + rule, _check(rule, operand)


def unexpected_calls(calls: Calls, state: State) -> str | None:
    """Says how the tool calls differ from `expected_calls`, if they do. Their order is free."""
    expected = _several(state["expected_calls"], "expected_calls")
    if fault := _unmatched(expected, calls.made):
        return fault
    if len(calls.made) > len(expected):
        return f"Expected {plural(len(expected), 'call')}. {_listed(calls.made)}"
    return None


def _check(rule: str, operand: Any) -> CallCheck:
    find = _RULES[rule](operand)
    question = CodeCheck.worded("Do the tool calls in `output` keep to this rule?", {rule: operand})
    return CallCheck(question, lambda calls, _: find(calls))


def _calls_of(state: State, counts_steps: bool) -> Calls:
    turns = state["input"] if is_conversation(state.get("input")) else []
    start = len(turns)
    if counts_steps:
        start = max((place for place, turn in enumerate(turns) if turn["role"] == "user"), default=0)
    return Calls([*tool_calls(turns[start:]), *tool_calls(state["output"])], tool_calls(turns[:start]))


def _in_order(operand: Any) -> FindFault:
    expected = _several(operand, "in_order")

    def find_fault(calls: Calls) -> str | None:
        matched: list[int] = []
        for wanted in expected:
            fitting = [place for place, call in enumerate(calls.made) if wanted.fits(call)]
            later = [place for place in fitting if not matched or place > matched[-1]]
            if later:
                matched.append(later[0])
                continue
            unused = [place for place in fitting if place not in matched]
            if not unused:
                return _absent(wanted, calls.made, taken=matched)
            early, late = _numbered(calls.made, unused[-1]), _numbered(calls.made, matched[-1])
            return f"{early} came before {late}, but must come after it"
        return None

    return find_fault


def _any_order(operand: Any) -> FindFault:
    expected = _several(operand, "any_order")
    return lambda calls: _unmatched(expected, calls.made)


def _only_after(operand: Any) -> FindFault:
    if not isinstance(operand, dict) or any(each in (None, []) for each in operand.values()):
        raise UsageError(
            "only_after takes a dict from a tool to what must be called before it, "
            f"such as {{'refund': 'verify_identity'}}, not {one_line(repr(operand), 80)}."
        )
    _require_tool_names(operand, "only_after")
    needs = [(name, first) for name, each in operand.items() for first in _several(each, "only_after")]

    def find_fault(calls: Calls) -> str | None:
        for name, first in needs:
            place = next((place for place, call in enumerate(calls.made) if call["name"] == name), None)
            if place is None or any(map(first.fits, [*calls.before, *calls.made[:place]])):
                continue
            early = _numbered(calls.made, place)
            for later in range(place + 1, len(calls.made)):
                if first.fits(calls.made[later]):
                    return f"{early} came before {_numbered(calls.made, later)}, but must come after it"
            return f"{early} came with no {first} before it. {_near_miss(first, calls.made, ())}".strip()
        return None

    return find_fault


def _never(operand: Any) -> FindFault:
    forbidden = _several(operand, "never")
    return lambda calls: _first(calls.made, lambda call: any(each.fits(call) for each in forbidden))


def _only(operand: Any) -> FindFault:
    allowed = _several(operand, "only")
    return lambda calls: _first(calls.made, lambda call: not any(each.fits(call) for each in allowed))


def _at_most(operand: Any) -> FindFault:
    limits: dict[str | None, Any] = operand if isinstance(operand, dict) else {None: operand}
    if not all(type(limit) is int and limit >= 0 for limit in limits.values()):
        raise UsageError(
            f"at_most takes a whole number from 0, or one for each tool, not {one_line(repr(operand), 80)}."
        )
    _require_tool_names(filter(None, limits), "at_most")

    def find_fault(calls: Calls) -> str | None:
        for name, limit in limits.items():
            count = sum(name in (None, call["name"]) for call in calls.made)
            if count > limit:
                of_tool = f" of {name}" if name else ""
                return f"{plural(count, 'call')}{of_tool}, where the limit is {limit}. {_listed(calls.made)}"
        return None

    return find_fault


def _unmatched(expected: Sequence[Expected], calls: Sequence[Call]) -> str | None:
    """Names an expected call that is left over when each call is given to at most one of them."""
    matched: dict[int, int] = {}

    def match(wanted: int, tried: set[int]) -> bool:
        # A call that two expectations fit goes to the one that has no other choice.
        fitting = [place for place, call in enumerate(calls) if expected[wanted].fits(call)]
        for place in sorted(fitting, key=matched.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in matched or match(matched[place], tried):
                    matched[place] = wanted
                    return True
        return False

    for wanted in range(len(expected)):
        if not match(wanted, set()):
            return _absent(expected[wanted], calls, taken=list(matched))
    return None


def _absent(wanted: Expected, calls: Sequence[Call], taken: Sequence[int]) -> str:
    again = " once more" if any(map(wanted.fits, calls)) else ""
    return f"Expected {wanted}{again}. {_near_miss(wanted, calls, taken) or _listed(calls)}"


def _near_miss(wanted: Expected, calls: Sequence[Call], taken: Sequence[int]) -> str:
    """How a call of the right tool differs from what is wanted, if there is such a call."""
    for place, call in enumerate(calls):
        if call["name"] == wanted.name and place not in taken and (fault := wanted.difference(call)):
            return f"In call {place + 1}, {fault}."
    return ""


def _first(calls: Sequence[Call], is_wrong: Callable[[Call], bool]) -> str | None:
    place = next((place for place, call in enumerate(calls) if is_wrong(call)), None)
    return None if place is None else f"{_numbered(calls, place)} is not allowed."


def _several(value: Any, rule: str) -> list[Expected]:
    return [_expected(each, rule) for each in (value if isinstance(value, list) else [value])]


def _expected(value: Any, rule: str) -> Expected:
    fields = {"name": value} if isinstance(value, str) else value
    if isinstance(fields, dict) and fields.keys() <= {"name", "arguments"}:
        name, arguments = fields.get("name"), fields.get("arguments")
        if isinstance(name, str) and name.strip() and isinstance(arguments, dict | None):
            _require_tool_names([name], rule)
            return Expected(name, arguments)
    raise UsageError(
        f"Each of {rule} is a tool's name, or a dict of its 'name' and 'arguments', "
        f"not {one_line(repr(value), 80)}."
    )


def _require_tool_names(names: Iterable[str], rule: str) -> None:
    """A rule that forbids what no tool can be called would always pass."""
    for name in names:
        if not is_tool_name(name):
            raise UsageError(
                f"{rule} names {one_line(repr(name), 80)}, which is no tool's name. Write each name in full, "
                "as an item of its own."
            )


def _numbered(calls: Sequence[Call], place: int) -> str:
    return f"{_shown(calls[place]['name'], calls[place]['arguments'])} [call {place + 1}]"


def _listed(calls: Sequence[Call]) -> str:
    names = ", ".join(str(call["name"]) for call in calls)
    return f"The calls were: {one_line(names, 200)}." if calls else "No tool was called."


def _shown(name: str, arguments: Any) -> str:
    return f"{one_line(str(name), 64)}({one_line(to_json(arguments), 50) if arguments else ''})"


_RULES: dict[str, Callable[[Any], FindFault]] = {
    "in_order": _in_order,
    "any_order": _any_order,
    "only_after": _only_after,
    "never": _never,
    "only": _only,
    "at_most": _at_most,
}
