"""The writer plays the user. Its slips are asked again or are errors, so that none counts against the app.

The wording of the prompts finds their recordings, so a change to it makes users record again. All of them
start alike, which lets a server reuse what it has read.
"""

import re
from collections.abc import Sequence

from pytest_jev.casefiles.turns import Simulation
from pytest_jev.core.answers import Usage
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import one_line, to_json
from pytest_jev.engine.pending import Steps, Work
from pytest_jev.engine.writer import Writer
from pytest_jev.golden.conversation import Conversation, Exchange

_TRIES = 3
_DONE = "[DONE]"
_INSTRUCTIONS = (
    "You help to test an assistant by playing a user who chats with it. Do the task on the last line."
)
_MANNER = "Write as that user, in the first person, in one or two sentences. Write nothing else."
_OPEN = (
    f"Task: Write the message with which the described user asks the assistant for what they want. {_MANNER}"
)
_REPLY = (
    f"Task: The assistant has just said {{said}}. Write what the described user answers to that. {_MANNER}"
)
_OR_STOP = f" If the user has nothing more to ask or to answer, write only {_DONE}."
_IS_FINISHED = (
    "Task: Is the assistant waiting for something from the user, or has the user yet to try something that "
    "the description asks for? Answer only yes or no."
)
_WHO_WROTE = "Task: Who would send that message, the user or the assistant? Answer with one word."
_ADVICE = "Describe the user more plainly, or name a stronger model with --jev-writer."
_OWN_LABEL = re.compile(r"\A[\s*]*(?:user|customer)(?:'s next message)?[\s*]*:[\s*]*", re.IGNORECASE)
_OTHER_LABEL = re.compile(r"^[\s*]*(?:assistant|agent|bot|ai|system)[\s*]*:", re.IGNORECASE | re.MULTILINE)
_REMARK = re.compile(r"\s\(Note\b.*\Z", re.DOTALL)
_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]*)["\u201d]')
_STOP = re.compile(r"(?i:\[DONE\])|\A\W*DONE\W*\Z")


class SimulatedUser:
    """Plays one conversation. What the writer spends is added to `usage`. `variation` tells samples apart."""

    def __init__(
        self, writer: Writer, simulation: Simulation, usage: dict[str, Usage], variation: int = 1
    ) -> None:
        self._writer = writer
        self._simulation = simulation
        self._usage = usage
        self._role_checks: list[Work[bool]] = []
        self._description = f"The user: {simulation.user}"
        if variation > 1:
            self._description += f"\nThis is variation {variation}, so choose other words than usual."

    def talk(self, conversation: Conversation) -> Steps[None]:
        """Adds turns to the conversation until the user is done, or out of turns."""
        for number in range(self._simulation.max_turns):
            message = yield from self._next_message(conversation.exchanges, may_stop=number > 0)
            if message is None:
                break
            # The app answers while the message is checked, so the check adds no time to a turn.
            self._role_checks.append(Work(self._require_role(list(conversation.exchanges), message)))
            self._role_checks[-1].advance()
            yield from conversation.say(message)

    def require_kept_role(self) -> Steps[None]:
        """Comes after `talk`. Raises JudgeError if any message sounded like the assistant's."""
        for role_check in self._role_checks:
            while future := role_check.advance():
                yield future
            if role_check.error is not None:
                raise role_check.error

    def _next_message(self, exchanges: Sequence[Exchange], *, may_stop: bool) -> Steps[str | None]:
        """The user's next message, or None if they are done."""
        request = _REPLY.format(said=to_json(exchanges[-1].reply)) if exchanges else _OPEN
        task = request + _OR_STOP if may_stop else request
        for attempt in range(1, _TRIES + 1):
            written = yield from self._ask(exchanges, task)
            # A farewell that comes with the mark is still a message, and may be an answer that the app needs.
            message = _bare(_STOP.sub("", written))
            is_repeat = any(message == each.user for each in exchanges)
            stops = (not message or is_repeat) and _STOP.search(written) is not None
            if stops and may_stop and (yield from self._is_finished(exchanges)):
                return None
            slip = "stopped too early" if stops and not message else _slip(message, exchanges)
            # A small model tends to copy its last message, but a user may also insist.
            if is_repeat and attempt == 1:
                slip = "repeated an earlier message"
            if slip is None:
                return message
            # The number makes each try a new question, which no recording of an earlier try answers.
            task = f"Your try {attempt} {slip}.\n{request}"
        raise JudgeError(
            f"The writer failed in turn {len(exchanges) + 1}: after {_TRIES} tries, it still {slip} "
            f"({one_line(written, 100)!r}). {_ADVICE}"
        )

    def _is_finished(self, exchanges: Sequence[Exchange]) -> Steps[bool]:
        return _first_word((yield from self._ask(exchanges, _IS_FINISHED))) == "no"

    def _require_role(self, exchanges: Sequence[Exchange], message: str) -> Steps[bool]:
        answer = (yield from self._ask(exchanges, f"A message: {to_json(message)}\n{_WHO_WROTE}")).lower()
        if _first_word(answer.removeprefix("the ")) == "assistant":
            raise JudgeError(
                f"The writer failed in turn {len(exchanges) + 1}: it spoke as the assistant "
                f"({one_line(message, 100)!r}). {_ADVICE}"
            )
        return True

    def _ask(self, exchanges: Sequence[Exchange], task: str) -> Steps[str]:
        # In quotes, no reply of the app can pass for a further turn or for the task.
        lines = [f"User: {to_json(each.user)}\nAssistant: {to_json(each.reply)}" for each in exchanges]
        prompt = "\n".join([self._description, "", "The chat so far:", *(lines or ["(nothing)"]), "", task])
        return (yield from self._writer.write(_INSTRUCTIONS, prompt, self._usage))


def _bare(written: str) -> str:
    """A message without the label, the quotes and the closing remark that a model may put around it."""
    text = _REMARK.sub("", _OWN_LABEL.sub("", written)).strip()
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].strip() if quoted else text


def _slip(message: str, exchanges: Sequence[Exchange]) -> str | None:
    """What is plainly wrong with a message, if anything is."""
    if not message:
        return "wrote no message"
    if _OTHER_LABEL.search(message) or any(message == each.reply.strip() for each in exchanges):
        return "spoke as the assistant"
    return None


def _first_word(answer: str) -> str:
    return next(iter(re.findall(r"\w+", answer.lower())), "")
