"""Send each wire question to the reading that can answer it."""

from collections.abc import Callable, Mapping

from pytest_jev.batteries.answer import ANSWER, claim_of, sentence_of
from pytest_jev.core.answers import Answer, Question, yes_no
from pytest_jev.judges.local import declined, general, grounding, options
from pytest_jev.judges.local.agreement import correct
from pytest_jev.judges.local.encoder import LIMIT, TooLongError
from pytest_jev.judges.local.manner import tone
from pytest_jev.judges.local.reading import CannotJudge, Reading
from pytest_jev.judges.local.relevance import answered
from pytest_jev.judges.local.severity import severity

Found = float | Mapping[str, float]

_BUILT_IN: dict[str, Callable[[Reading], Found]] = {
    "answered": answered,
    "correct": correct,
    "hallucinated": grounding.supported,
    "tone": tone,
    "severity": severity,
}


def answer(reading: Reading, question: Question) -> Answer:
    for name, read in _BUILT_IN.items():
        if question == ANSWER.checks[name].question:
            return _answer(reading.once, read)
    if (sentence := sentence_of(question)) is not None:
        return _answer(grounding.sentence_supported, reading, sentence)
    if reason := declined.reason(question):
        return Answer(reason=reason)
    return general_answer(reading, question)


def general_answer(reading: Reading, question: Question) -> Answer:
    """The answer to a question that has no reading of its own, whether or not it is declined."""
    if question["type"] != "noul":
        return _answer(options.chosen, reading, question)
    if (claim := claim_of(question)) is not None:
        return _answer(general.holds, reading, claim)
    return _answer(general.noul, reading, question)


def _answer(read: Callable[..., Found], *arguments: object) -> Answer:
    try:
        found = read(*arguments)
    except CannotJudge as reason:
        return Answer(reason=str(reason))
    except RecursionError:
        return Answer(reason="a field is nested too deeply for the local model to read")
    except TooLongError:
        return Answer(
            reason=f"a sentence and what it is checked against exceed the local model's {LIMIT} tokens"
        )
    # Rounded, so that the last digits of one processor's arithmetic do not show in recordings.
    if isinstance(found, Mapping):
        return Answer({outcome: round(max(p, 0.0), 3) for outcome, p in found.items()})
    return yes_no(round(found, 3))
