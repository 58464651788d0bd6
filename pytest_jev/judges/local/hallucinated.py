"""`hallucinated`, and the other checks that ask whether a text is supported by its sources."""

import re
from typing import NamedTuple

from pytest_jev.batteries.code_checks import cited_sentences
from pytest_jev.core.answers import Evidence
from pytest_jev.judges.local.case import ReadCase, Sentence, joined
from pytest_jev.judges.local.case_text import CannotJudge

_QUANTITY = re.compile(r"(?P<currency>[$€£¥])?(?P<number>\d+(?:[.,]\d+)*) ?(?P<unit>%|[a-zA-Z]+|[^\W\d])?")


class Support(NamedTuple):
    probability: float
    evidence: Evidence | None
    """The passage that bears on the most doubted sentence."""


def supported(case: ReadCase) -> Support:
    """Whether every sentence of the reply, and every argument of its tool calls, is supported."""
    support = _support(case, case.sentences)
    if support.probability > 0.5:
        _refuse_to_compare_numbers(case)
    return support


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


def _refuse_to_compare_numbers(case: ReadCase) -> None:
    """Abstains if the reply's answer may rest on the user's number being within a limit that it omits.

    The model cannot tell that $30 is less than $50, and would accept a yes and a no alike.
    """
    asked = _quantities(case.text.question)
    last_reply = case.sentences[len(case.text.arguments) + case.text.last_reply_at :]
    if not asked or not last_reply:
        return
    answer = max(last_reply, key=lambda sentence: sentence.scores["answered"])
    if case.probability("answered", [answer]) < 0.5:
        return
    known = {each for source in case.text.sources for each in _quantities(source.line.text)}
    limits = _quantities(answer.source.line.text) if answer.source else set()
    unsaid = limits - _quantities(joined(case.text.reply))
    if {unit for _, unit in asked - known} & {unit for _, unit in unsaid}:
        raise CannotJudge("the local model cannot compare the user's number with the one in the context")


def _quantities(text: str) -> set[tuple[str, str]]:
    """Each number with its currency or, failing that, the word after it."""
    found = {(each["number"], each["currency"] or each["unit"]) for each in _QUANTITY.finditer(text)}
    return {(number, unit.lower()) for number, unit in found if unit}


def _support(case: ReadCase, sentences: list[Sentence]) -> Support:
    worst = max(sentences, key=lambda sentence: sentence.scores["unsupported"])
    evidence = worst.source.evidence(case.state) if worst.source else None
    return Support(1 - case.probability("unsupported", sentences), evidence)
