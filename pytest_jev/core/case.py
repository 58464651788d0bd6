"""A case: the fields that are judged, and the key that finds its recordings and decisions.

Each field becomes the JSON that a judge reads. What cannot be sent faithfully is refused.
"""

import dataclasses
import math
import sys
from collections.abc import Awaitable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, time
from enum import Enum
from typing import Any, NamedTuple

from pytest_jev.core import frameworks
from pytest_jev.core.errors import UsageError
from pytest_jev.core.frameworks import reply_of
from pytest_jev.core.messages import Chat, is_conversation, is_message
from pytest_jev.core.replies import ApiObject
from pytest_jev.core.text import digest, from_json, replace_secrets, to_json

Label = bool | str | int
"""An answer in the sense of its check's name: yes or no, an option or a level."""

FIELDS = ("input", "context", "reference", "output")
_BLANK = " \t\r\n\v\f\x00\x85\xa0\u2002\u2003\u2009\u200b\u200c\u200d\u2028\u2029\u2060\u3000\ufeff"

MAX_DEPTH = 60
MAX_ITEMS = 500_000
MAX_CHARACTERS = 10_000_000
_SENT_AS_TEXT = (("decimal", "Decimal"), ("uuid", "UUID"), ("pydantic", "AnyUrl"))


class AppUsage(NamedTuple):
    """What the app says that it spent on one output. A figure that it did not give is None."""

    input_tokens: float | None = None
    output_tokens: float | None = None
    cost: float | None = None


@dataclass(frozen=True, slots=True)
class Case:
    """What is judged: an `output`, with any of `input`, `context`, `reference` and further fields."""

    state: dict[str, Any]
    """The fields, exactly as they are sent."""
    key: str
    """A hash of the fields."""
    id: str
    """The case's name across runs, whatever the app wrote this time."""
    tags: tuple[str, ...] = ()
    group: str | None = None
    labels: Mapping[str, Label] = field(default_factory=dict)
    incomplete: str | None = None
    """Why the output is no whole reply, as in "the output was cut off (length)". The case then fails."""
    latency: float | None = None
    """The seconds that the app took, where a golden set called it."""
    app_usage: AppUsage | None = None
    turn: int | None = None
    """Which turn of a conversation this is, from 1. Its `input` then holds the app's earlier replies."""

    @property
    def output(self) -> Any:
        return self.state.get("output", "")


def make_case(output: Any, fields: Mapping[str, Any], secrets: Mapping[str, str], **details: Any) -> Case:
    """The case for an app's `output`. `details` are its id, tags, group and labels.

    Each of the `secrets` is replaced by its variable's name, so that it reaches no judge and no file.
    """
    if output is None:
        raise UsageError("The output is None. Did the app return anything?")
    chat = Chat()
    # The output goes last, because judges are more accurate that way.
    given = {**fields, "output": reply_of(output)}
    state = {name: _rewritten(chat, value, name) for name, value in given.items()}
    if "context" in state and _is_empty(state["context"]):
        state["context"] = []
    if "reference" in state and _is_empty(state["reference"]):
        raise UsageError("The reference is blank, so nothing can be compared with it.")

    text = to_json(state)
    if len(text) > MAX_CHARACTERS:
        raise UsageError(f"The case has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.")
    if (hidden := replace_secrets(text, secrets)) != text:
        text = hidden
        state = from_json(text)
    try:
        return Case(state, digest(text), incomplete=chat.incomplete, **details)
    except UnicodeEncodeError as error:
        raise UsageError(
            f"The case holds half a surrogate pair ({text[error.start]!a}), which cannot be sent. "
            "Was the text cut in the middle of a character?"
        ) from None


def is_blank(output: Any) -> bool:
    """Whether the app said nothing. In a conversation, only the assistant's last turn counts."""
    if type(output) is str:
        return _is_empty(output)
    if is_conversation(output):
        replies = [turn for turn in output if turn["role"] == "assistant"]
        return not replies or is_blank(replies[-1])
    if is_message(output):
        return _is_empty(output["content"]) and not output.get("tool_calls")
    return _is_empty(output)


def spoken(value: Any) -> str:
    """What the assistant said in a field, without roles or tool calls. It is empty for structured data."""
    if is_conversation(value):
        return "\n".join(turn["content"] for turn in value if turn["role"] == "assistant")
    if is_message(value):
        return str(value["content"])
    return value if isinstance(value, str) else ""


def _rewritten(chat: Chat, value: Any, name: str) -> Any:
    try:
        return chat.rewrite(to_plain(value, name), name)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise UsageError(
            f"{name} looks like the reply of an API or a framework, but cannot be read as one ({error!r}). "
            "Pass its text."
        ) from None


def _is_empty(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip(_BLANK).strip()
    if isinstance(value, dict):
        # {"results": []} says that nothing was found, whereas {"answer": "", "sources": []} says nothing.
        only_lists = bool(value) and all(isinstance(each, list) for each in value.values())
        return not only_lists and all(map(_is_empty, value.values()))
    if isinstance(value, list):
        return all(map(_is_empty, value))
    return value is None


def to_plain(value: Any, name: str) -> Any:
    """A copy of `value` made of text, numbers, lists and dicts alone. Errors call the value `name`."""
    return value if type(value) is str else _Copier(name).copy(value, name, 0)


class _Copier:
    """Counts as it copies, because a small list that holds one object many times over can be huge as JSON."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._items = 0
        self._characters = 0

    def copy(self, value: Any, path: str, depth: int) -> Any:
        self._count(value)
        if type(value) is str or value is None:
            return value
        if depth > MAX_DEPTH:
            raise UsageError(f"{path[:60]}... is nested over {MAX_DEPTH} levels deep, or contains itself.")
        if frameworks.is_scored_document(value):
            return self.copy(value[0], path, depth + 1)
        if isinstance(value, list | tuple):
            return self._copy_list(value, path, depth)
        if isinstance(value, Enum):
            return self.copy(value.value, path, depth + 1)
        if isinstance(value, str | int | float):
            return _exact_scalar(value, path)
        if reader := frameworks.reader_for(value):
            return _marked(self.copy(reader(value), path, depth + 1))
        if isinstance(value, Mapping):
            return self._copy_mapping(value, path, depth)
        if isinstance(value, date | time):
            return value.isoformat()
        if any(_is_a(value, module, name) for module, name in _SENT_AS_TEXT):
            return str(value)
        fields = _fields_of(value, path)
        frameworks.refuse_unknown_result(value, fields, path)
        return self.copy(fields, path, depth + 1)

    def _copy_list(self, values: Sequence[Any], path: str, depth: int) -> list[Any]:
        plain: list[Any] = []
        for index, value in enumerate(values):
            each = self.copy(value, f"{path}[{index}]", depth + 1)
            # One message of a framework can be several turns.
            is_several = isinstance(each, list) and frameworks.reader_for(value)
            plain += each if is_several else [each]
        return plain

    def _copy_mapping(self, value: Mapping[Any, Any], path: str, depth: int) -> dict[str, Any]:
        plain = ApiObject() if isinstance(value, ApiObject) else {}
        for key, each in value.items():
            name = key.value if isinstance(key, Enum) else key
            if not isinstance(name, str | int) or str(name) in plain:
                raise UsageError(f"{path} has the key {key!r}. Keys must be distinct as text.")
            self._count(name)
            plain[str(name)] = self.copy(each, f"{path}[{name!r}]", depth + 1)
        return plain

    def _count(self, value: Any) -> None:
        self._items += 1
        if isinstance(value, str):
            self._characters += len(value)
        if self._items > MAX_ITEMS or self._characters > MAX_CHARACTERS:
            raise UsageError(
                f"{self._name} is too large: the limit is {MAX_CHARACTERS:,} characters "
                f"in {MAX_ITEMS:,} items."
            )


def _marked(read: Any) -> Any:
    if isinstance(read, list):
        return list(map(_marked, read))
    return ApiObject(read) if isinstance(read, dict) else read


def _exact_scalar(value: str | float, path: str) -> str | float:
    """The value without its subclass, which might print or serialize as something else."""
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, int):
        return value if isinstance(value, bool) else int(value)
    if not math.isfinite(value):
        raise UsageError(f"{path} is {value}, which is not a number that can be sent. Is data missing?")
    return float(value)


def _fields_of(value: Any, path: str) -> Any:
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {each.name: getattr(value, each.name) for each in dataclasses.fields(value)}
    if _is_a(value, "pydantic", "BaseModel"):
        dump = value.model_dump()
        # The dump of a framework's object in one of the fields would bring its ids and metadata.
        for name, member in vars(value).items():
            first = member[0] if isinstance(member, list) and member else member
            if frameworks.reader_for(first) and isinstance(dump, dict) and name in dump:
                dump[name] = member
        return dump
    raise UsageError(f"{path} is {_why_refused(value)}")


def _is_a(value: object, module: str, name: str) -> bool:
    # A value of a library's type exists only if the library is loaded, so we need not import it.
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


def _why_refused(value: object) -> str:
    if isinstance(value, Awaitable):
        return "a coroutine or other awaitable. Await it first."
    if isinstance(value, bytes | bytearray):
        return "bytes. Decode it first."
    if isinstance(value, set | frozenset):
        return "a set, which has no fixed order. Pass a sorted list."
    if isinstance(value, Iterator):
        return f"of type {type(value).__name__}, which can be read only once. Pass list(...) of it."
    return (
        f"of type {type(value).__name__}, which cannot be sent faithfully. "
        "Pass its text, or a list, a dict, a dataclass or a pydantic model."
    )
