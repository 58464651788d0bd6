"""The default battery, and the questions that are built from a claim or a sentence."""

from functools import lru_cache
from typing import Any

from pytest_jev.core.answers import Question
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import spoken
from pytest_jev.core.checks import Choice, Noul, Score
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

_MOST_SENTENCES = 300
_CLAIM = "Is this true of `output`? "
_SENTENCE = f"Is this one sentence of `output` {_SUPPORT}? {_NO_FACT} The sentence: "


@lru_cache(maxsize=1024)
def claim_check(claim: str, holds: bool) -> Noul:
    return Noul(_CLAIM + claim, expect=holds)


def sentence_check(sentence: str) -> Noul:
    return Noul(_SENTENCE + sentence)


def sentence_checks(output: Any) -> dict[str, Noul]:
    """A check for each sentence of an output, unless there are more than any judge would take."""
    found = dict.fromkeys(sentences(spoken(output)))
    if len(found) > _MOST_SENTENCES:
        return {}
    return {sentence: sentence_check(sentence) for sentence in found}


def claim_of(question: Question) -> str | None:
    """The claim of `holds` or `lacks` that a question asks about, if it is such a question."""
    return _after(_CLAIM, question)


def sentence_of(question: Question) -> str | None:
    """The sentence that a question of `sentence_check` asks about, if it is such a question."""
    return _after(_SENTENCE, question)


def _after(prefix: str, question: Question) -> str | None:
    text = question["instructions"]
    return text.removeprefix(prefix) if isinstance(text, str) and text.startswith(prefix) else None
