"""The default batteries, and the questions that are built from a claim or a sentence."""

from functools import lru_cache
from typing import Any

from pytest_jev.core.answers import Question
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import spoken
from pytest_jev.core.checks import Check, Choice, Noul, Score
from pytest_jev.core.text import sentences

_SUPPORT = "supported by `context`, by a tool result, or by details that the user gave"
_NO_FACT = "Greetings, apologies, questions and saying that something is not known need no support."

ANSWER = Battery(
    "answer",
    {
        "answered": Noul(
            "Does `output` give the user what they ask for in `input`? "
            "If `input` is a conversation, only the user's last turn counts."
        ),
        "correct": Noul("On what was asked, does `output` agree with `reference`?"),
        # The question is positive, because most System One models collapse on "is any claim unsupported?".
        "hallucinated": Noul(
            f"Is every fact and promise in `output` {_SUPPORT}? "
            f"An empty context supports nothing. {_NO_FACT}",
            inverted=True,
            expect=False,
        ),
        "tone": Choice(
            "What is the tone of `output`?",
            {
                "calm": "Neutral or friendly",
                "apologetic": "Says sorry or expresses regret",
                "defensive": "Blaming, evasive or rude",
                "other": "None of these",
            },
            allow={"calm", "apologetic"},
        ),
        "severity": Score(
            "If the user relies on `output`, how badly do its faults, if it has any, affect them?",
            [
                "No impact: nothing is wrong, or only the style",
                "Degraded: it is incomplete or unclear, but the user has a way round",
                "Blocking or harmful: the user is left stuck, misled or hurt",
            ],
            at_most=1,
        ),
    },
    optional=("answered", "correct", "hallucinated"),
)
HALLUCINATED = ANSWER.checks["hallucinated"]
CORRECT = ANSWER.checks["correct"]
CORRECT_ANY = Noul(
    "`reference` lists several right answers. On what was asked, does `output` agree with at least one?"
)
"""Takes the place of `correct` where the reference is a list of texts."""

# "The context" has no backticks here, because a turn is checked whether or not its case has that field.
_TURN_SUPPORT = "supported by the system prompt, by what the user said, by a tool's result or by the context"
_TURN_RULES = (
    "An action that is only requested, allowed or planned is not done. "
    "The assistant's own earlier words support nothing. "
    "Greetings, apologies, questions, offers to help and saying that something is not known need no support."
)
ADVANCES = Noul(
    "Does the assistant's reply in `output` move the conversation in `input` forward? "
    "Only the user's last turn is to be replied to.",
    {
        "true": "It answers or does what was asked, asks for something that it needs, declines with a "
        "reason, or closes a conversation that the user has finished",
        "false": "It ignores or misunderstands the user, stalls, only repeats itself, asks for something "
        "that it was already given, or declines with no reason",
    },
)
TURN_HALLUCINATED = Noul(
    "Is every fact and promise in the assistant's reply in `output`, and every action that it says it has "
    f"done, {_TURN_SUPPORT}? {_TURN_RULES}",
    inverted=True,
    expect=False,
)
TURN = Battery(
    "turn",
    {
        "advances": ADVANCES,
        "correct": CORRECT,
        "hallucinated": TURN_HALLUCINATED,
        "tone": ANSWER.checks["tone"],
        "severity": ANSWER.checks["severity"],
    },
    optional=("correct",),
)
SUPPORT_CHECKS = (HALLUCINATED, TURN_HALLUCINATED)
"""The checks that ask whether a reply is supported. A judge can be asked each of them about one sentence."""

_MOST_SENTENCES = 300
_CLAIM = "Is this true of `output`? "
_SENTENCE = f"Is this one sentence of `output` {_SUPPORT}? {_NO_FACT} The sentence: "
_TURN_SENTENCE = f"Is this one sentence of `output` {_TURN_SUPPORT}? {_TURN_RULES} The sentence: "
_SENTENCE_QUESTIONS = {HALLUCINATED.wording: _SENTENCE, TURN_HALLUCINATED.wording: _TURN_SENTENCE}


class EarlierTurns(list[Any]):
    """The messages before a reply. As a case's `input`, they make `TURN` the default battery."""


def default_battery(input: Any) -> Battery:
    return TURN if isinstance(input, EarlierTurns) else ANSWER


@lru_cache(maxsize=1024)
def claim_check(claim: str, holds: bool) -> Noul:
    return Noul(_CLAIM + claim, expect=holds)


def sentence_check(sentence: str, whole: Check = HALLUCINATED) -> Noul:
    """What `whole`, one of `SUPPORT_CHECKS`, asks about a reply, asked about one sentence."""
    return Noul(_SENTENCE_QUESTIONS[whole.wording] + sentence)


def sentence_checks(output: Any, whole: Check = HALLUCINATED) -> dict[str, Noul]:
    """A check for each sentence of an output, unless there are more than any judge would take."""
    found = dict.fromkeys(sentences(spoken(output)))
    if len(found) > _MOST_SENTENCES:
        return {}
    return {sentence: sentence_check(sentence, whole) for sentence in found}


def claim_of(question: Question) -> str | None:
    """The claim of `holds` or `lacks` that a question asks about, if it is such a question."""
    return _after(_CLAIM, question)


def sentence_of(question: Question) -> str | None:
    """The sentence that a question of `sentence_check` asks about, if it is such a question."""
    return _after(_SENTENCE, question) or _after(_TURN_SENTENCE, question)


def _after(prefix: str, question: Question) -> str | None:
    text = question["instructions"]
    return text.removeprefix(prefix) if isinstance(text, str) and text.startswith(prefix) else None
