"""Sorts the text of a case into the question, the reply and the sources that may support the reply."""

from typing import Any, NamedTuple

from pytest_jev.core.answers import Evidence
from pytest_jev.core.text import as_text
from pytest_jev.judges.local.prose import TextLine, call_in_words, call_lines, lines, turns
from pytest_jev.judges.local.scripts import unread_script

_MOST_REPLY_CHARACTERS = 50_000
_MOST_SOURCE_CHARACTERS = 2_000_000
_LONG_QUESTION = 300
_LONG_CHAT = 2500


class CannotJudge(Exception):
    """The judge abstains on this case. The message is the reason that the user sees."""


class CannotAnswer(CannotJudge):
    """The judge abstains on this check in every run, which is an error unless another judge answers it."""


class SourceLine(NamedTuple):
    field: str
    line: TextLine
    turn: int | None = None
    """The number of its turn, if it is from the chat."""
    role: str | None = None

    def evidence(self, state: dict[str, Any]) -> Evidence | None:
        start = as_text(state[self.field]).find(self.line.written)
        return None if start < 0 else Evidence(self.field, start, start + len(self.line.written))


class CaseText(NamedTuple):
    sources: list[SourceLine]
    question: str
    """The user's last turn."""
    arguments: list[TextLine]
    """The arguments of the tool calls in `output`."""
    reply: list[TextLine]
    """What the assistant wrote in `output`."""
    last_reply_at: int
    """How many lines of the reply come before the user's last turn."""
    has_calls: bool
    has_new_result: bool
    """Whether a tool gave a result after the user's last turn."""

    @property
    def has_tool_result(self) -> bool:
        return any(source.role == "tool" for source in self.sources)

    @property
    def is_long_agent_chat(self) -> bool:
        return self.has_tool_result and sum(len(source.line.text) for source in self.sources) > _LONG_CHAT

    @property
    def given(self) -> str:
        """All that the reply may draw on, as the model reads it and as it was written."""
        texts = (text for source in self.sources for text in (source.line.text, source.line.written))
        return "\n".join([*dict.fromkeys(texts), self.question])


def case_text(state: dict[str, Any]) -> CaseText:
    chat = [("input", turn) for turn in turns(state.get("input"), "user")]
    chat += [("output", turn) for turn in turns(state.get("output"), "assistant")]
    last_asked = max((number for number, (_, turn) in enumerate(chat) if turn["role"] == "user"), default=-1)
    sources: list[SourceLine] = []
    calls: dict[Any, str] = {}
    question = ""
    last_reply_at = 0
    arguments: list[TextLine] = []
    reply: list[TextLine] = []
    for number, (field, turn) in enumerate(chat):
        is_reply = turn["role"] == "assistant" and field == "output"
        said = lines(turn.get("content"), by_cell=is_reply)
        for call in turn.get("tool_calls") or ():
            # The arguments in `output` are being judged, so they must not support themselves.
            calls[call.get("id")] = call_in_words(call, with_arguments=not is_reply)
        if is_reply:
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
        if turn["role"] == "tool" and not said:
            said = [TextLine("nothing.", as_text(turn.get("content") or ""))]
        if said:
            said[0] = said[0]._replace(text=f"{_speaker(turn, calls)}: {said[0].text}")
        sources += [SourceLine(field, line, number, turn["role"]) for line in said]
    sources = _context_lines(state.get("context"), [turn for _, turn in chat]) + sources
    require_size(arguments + reply, "`output`", _MOST_REPLY_CHARACTERS)
    require_size([source.line for source in sources], "the context", _MOST_SOURCE_CHARACTERS)
    has_calls = any(turn.get("tool_calls") for field, turn in chat if field == "output")
    has_new_result = any(turn["role"] == "tool" for _, turn in chat[last_asked + 1 :])
    return CaseText(sources, question, arguments, reply, last_reply_at, has_calls, has_new_result)


def _context_lines(context: Any, chat: list[dict[str, Any]]) -> list[SourceLine]:
    """An agent's tool results are in `context` too. They are read once, in the chat, beside their calls."""
    results = [turn.get("content") for turn in chat if turn["role"] == "tool"]
    passages = [each for each in context if each not in results] if isinstance(context, list) else context
    return [SourceLine("context", line) for line in lines(passages)]


def _speaker(turn: dict[str, Any], calls: dict[Any, str]) -> str:
    """Who speaks in the turn. A tool's result names its call, which tells what action was done."""
    if turn["role"] != "tool":
        return str(turn["role"])
    words = ["tool", calls.get(turn.get("tool_call_id")), turn.get("is_error") and "failed"]
    return " ".join(filter(None, words))


def require_readable(text: str, what: str) -> None:
    if script := unread_script(text):
        raise CannotJudge(f"{what} is in {script} script, which the local model cannot read")


def require_size(found: list[TextLine], what: str, limit: int = _MOST_REPLY_CHARACTERS) -> None:
    size = sum(len(line.text) for line in found)
    if size > limit:
        raise CannotAnswer(f"{what} has {size:,} characters; the local model's limit is {limit:,}")
