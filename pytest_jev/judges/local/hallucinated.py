"""`hallucinated`, and the other checks that ask whether a text is supported by its sources."""

from typing import NamedTuple

from pytest_jev.batteries.code_checks import cited_sentences
from pytest_jev.core.answers import Evidence
from pytest_jev.judges.local.case import ReadCase, Sentence
from pytest_jev.judges.local.case_text import CannotJudge


class Support(NamedTuple):
    probability: float
    evidence: Evidence | None
    """The passage that bears on the most doubted sentence."""


def supported(case: ReadCase) -> Support:
    """Whether every sentence of the reply, and every argument of its tool calls, is supported."""
    return _support(case, case.sentences)


def sentence_supported(case: ReadCase, sentence: str) -> Support:
    parts = [each for each in case.reply if each.line.written == sentence]
    # A reply that is JSON is read by its fields, so any piece of its text gets the answer for the whole.
    return _support(case, parts or case.reply)


def arguments_supported(case: ReadCase) -> Support:
    if not case.text.arguments:
        if not case.text.has_calls:
            raise CannotJudge("`output` has no tool call")
        return Support(1.0, None)
    return _support(case, case.arguments)


def citations_support(case: ReadCase) -> float:
    """Whether each sentence that cites passages is supported by those alone."""
    cited = [
        case.about(input=case.state.get("input"), context=passages, output=sentence)
        for sentence, passages in cited_sentences(case.state)
    ]
    return min((supported(each).probability for each in cited), default=1.0)


def context_has_reference(case: ReadCase) -> float:
    given = {name: case.state.get(name) for name in ("input", "context")}
    reference = case.state.get("reference")
    references = reference if isinstance(reference, list) and reference else [reference]
    return max(supported(case.about(**given, output=each)).probability for each in references)


def _support(case: ReadCase, sentences: list[Sentence]) -> Support:
    worst = max(sentences, key=lambda sentence: sentence.scores["unsupported"])
    evidence = worst.source.evidence(case.state) if worst.source else None
    return Support(1 - case.probability("unsupported", sentences), evidence)
