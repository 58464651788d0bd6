"""`correct`: does the reply say what the reference says, and nothing against it?"""

from pytest_jev.judges.local import mapping
from pytest_jev.judges.local.evidence import Sources
from pytest_jev.judges.local.grounding import spelled_out
from pytest_jev.judges.local.reading import CannotJudge, Reading
from pytest_jev.judges.local.wording import yes_or_no
from pytest_jev.judges.local.words import numbers, terms


def correct(reading: Reading) -> float:
    return mapping.probability("correct", signals(reading))


def signals(reading: Reading) -> mapping.Signals:
    reply, reference = reading.last_reply, reading.field("reference")
    if not reference:
        raise CannotJudge("`reference` has no words for the local model to read")
    reply, reference = _in_full(reply, reading.question), _in_full(reference, reading.question)
    said, expected = " ".join(reply), " ".join(reference)
    covered = [_follows(reading, Sources(reply), sentence) for sentence in reference]
    nearest = max(reply, key=lambda sentence: len(terms(sentence) & terms(expected)))
    return {
        "covers": (min(covered) + sum(covered) / len(covered)) / 2,
        "follows": _follows(reading, Sources(reference), nearest),
        "shared": len(terms(expected) & terms(said)) / max(len(terms(expected)), 1),
        "other_number": bool(
            numbers(expected) - numbers(said) and numbers(said) - numbers(expected + " " + reading.question)
        ),
    }


def _in_full(answer: list[str], question: str) -> list[str]:
    if yes_or_no(answer[0]) is not None and not terms(answer[0]):
        return [spelled_out(answer[0], question), *answer[1:]]
    return answer


def _follows(reading: Reading, sources: Sources, sentence: str) -> float:
    text = sources.whole or " ".join(sources.evidence(sentence, reading.question))
    return reading.entailer.read(text, (sentence,))[0].logit
