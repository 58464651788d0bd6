"""Sorts the text of a case into the question, the reply and the sources that may support the reply."""

from typing import Any, NamedTuple

from pytest_jev.core.answers import Evidence
from pytest_jev.core.text import as_text
from pytest_jev.judges.local.prose import Line, call_lines, lines, turns

_MOST_REPLY_CHARACTERS = 50_000
_MOST_SOURCE_CHARACTERS = 2_000_000
_LONG_QUESTION = 300


class CannotJudge(Exception):
    """The judge abstains on this case. The message is the reason that the user sees."""


class CannotAnswer(CannotJudge):
    """The judge abstains on this check, whatever the case."""


class Source(NamedTuple):
    field: str
    line: Line

    def evidence(self, state: dict[str, Any]) -> Evidence | None:
        start = as_text(state[self.field]).find(self.line.written)
        return None if start < 0 else Evidence(self.field, start, start + len(self.line.written))


class CaseText(NamedTuple):
    sources: list[Source]
    question: str
    """The user's last turn."""
    arguments: list[Line]
    """The arguments of the tool calls in `output`."""
    reply: list[Line]
    """What the assistant wrote in `output`."""
    last_reply_at: int
    """How many lines of the reply come before the user's last turn."""
    has_calls: bool


def case_text(state: dict[str, Any]) -> CaseText:
    sources = [Source("context", line) for line in lines(state.get("context"))]
    chat = [("input", turn) for turn in turns(state.get("input"), "user")]
    chat += [("output", turn) for turn in turns(state.get("output"), "assistant")]
    last_asked = max((number for number, (_, turn) in enumerate(chat) if turn["role"] == "user"), default=-1)
    question = ""
    last_reply_at = 0
    arguments: list[Line] = []
    reply: list[Line] = []
    for number, (field, turn) in enumerate(chat):
        said = lines(turn.get("content"))
        if turn["role"] == "assistant" and field == "output":
            reply += said
            arguments += call_lines(turn)
            continue
        if turn["role"] == "assistant":
            # The assistant's own words support nothing, but its questions tell what the user's answers mean.
            said = [line for line in said if line.text.endswith(("?", "\uff1f"))]
        if number == last_asked and said:
            last_reply_at = len(reply)
            question = "user: " + " ".join(line.text for line in said)
            if len(question) <= _LONG_QUESTION:
                continue
        if said:
            said[0] = said[0]._replace(text=f"{turn['role']}: {said[0].text}")
        sources += [Source(field, line) for line in said]
    require_size(arguments + reply, "`output`", _MOST_REPLY_CHARACTERS)
    require_size([source.line for source in sources], "the context", _MOST_SOURCE_CHARACTERS)
    has_calls = any(turn.get("tool_calls") for field, turn in chat if field == "output")
    return CaseText(sources, question, arguments, reply, last_reply_at, has_calls)


def require_size(found: list[Line], what: str, limit: int = _MOST_REPLY_CHARACTERS) -> None:
    size = sum(len(line.text) for line in found)
    if size > limit:
        raise CannotJudge(f"{what} has {size:,} characters; the local model's limit is {limit:,}")
