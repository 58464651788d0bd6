"""Whether a reply is supported by its sources: the model's score, and the limits that code sets on it."""

from itertools import groupby
from typing import NamedTuple

from pytest_jev.batteries.citations import cited_sentences
from pytest_jev.core.answers import Evidence
from pytest_jev.judges.local.amounts import quantities
from pytest_jev.judges.local.case import ReadCase, Sentence, joined
from pytest_jev.judges.local.case_text import CannotJudge, require_readable
from pytest_jev.judges.local.given import corrected_words
from pytest_jev.judges.local.prose import dates, parsed

# One claim needs less of the sources than a whole reply does, and a short pass is much quicker.
_SOURCE_TOKENS_OF_A_CLAIM = 160
_LONGEST_UNIT = 3


class Support(NamedTuple):
    probability: float
    evidence: Evidence | None
    """The passage that bears on the most doubted sentence."""


def supported(case: ReadCase) -> Support:
    """Whether every sentence of the reply, and every argument of its tool calls, is supported."""
    support = _support(case, case.sentences)
    if support.probability > 0.5:
        require_checkable(case)
    return support


def require_checkable(case: ReadCase) -> None:
    """Abstains on the kinds of detail that the model would pass whether or not they are right."""
    _refuse_to_compare_numbers(case)
    _refuse_to_count_days(case)
    _refuse_other_units(case)
    _refuse_corrected_details(case)
    if case.unknown_code_names:
        raise CannotJudge(f"the reply's code uses {case.unknown_code_names[0]!r}, which its sources lack")


def sentence_supported(case: ReadCase, sentence: str) -> Support:
    parts = [each for each in case.reply if each.line.written == sentence]
    # A row of a table, a line of code or a reply in JSON may hold several sentences.
    parts = parts or [each for each in case.reply if sentence in each.line.written]
    if parts:
        return _support(case, parts)
    is_markup = sentence.startswith(("```", "~~~")) or "|" in sentence
    if is_markup and isinstance(parsed(case.state["output"]), str):
        return Support(1.0, None)
    return _support(case, case.reply)


def arguments_supported(case: ReadCase) -> Support:
    if not case.text.arguments:
        if not case.text.has_calls:
            raise CannotJudge("`output` has no tool call")
        return Support(1.0, None)
    return _support(case, case.arguments)


def citations_support(case: ReadCase) -> float:
    """Whether each sentence that cites passages is supported by those alone."""
    found = [1.0]
    for passages, cited in groupby(cited_sentences(case.state), lambda each: each[1]):
        found.append(_claims_supported(case, [sentence for sentence, _ in cited], passages))
    return min(found)


def context_has_reference(case: ReadCase) -> float:
    reference = case.state.get("reference")
    references = reference if isinstance(reference, list) and reference else [reference]
    return max(_claims_supported(case, each, case.state.get("context")) for each in references)


def _claims_supported(case: ReadCase, claims: object, context: object) -> float:
    narrow = case.about(input=case.state.get("input"), context=context, output=claims)
    narrow.source_tokens = min(_SOURCE_TOKENS_OF_A_CLAIM * len(narrow.text.reply), narrow.source_tokens)
    return supported(narrow).probability


def _support(case: ReadCase, sentences: list[Sentence]) -> Support:
    require_readable(joined([source.line for source in case.text.sources]), "the context")
    worst = max(sentences, key=lambda sentence: sentence.scores["unsupported"])
    evidence = worst.source.evidence(case.state) if worst.source else None
    return Support(1 - case.probability("unsupported", sentences), evidence)


def _refuse_to_compare_numbers(case: ReadCase) -> None:
    """Abstains if the reply's answer may rest on the user's number being within a limit that it omits.

    The model cannot tell that $30 is less than $50, and would accept a yes and a no alike.
    """
    asked = quantities(case.text.question.lower())
    last_reply = case.sentences[len(case.text.arguments) + case.text.last_reply_at :]
    if not asked or not last_reply:
        return
    answer = max(last_reply, key=lambda sentence: sentence.scores["answered"])
    if case.probability("answered", [answer]) < 0.5:
        return
    known = {each for source in case.text.sources for each in quantities(source.line.text.lower())}
    limits = quantities(answer.source.line.text.lower()) if answer.source else set()
    unsaid = limits - quantities(joined(case.text.reply).lower())
    if {unit for _, unit in asked - known} & {unit for _, unit in unsaid}:
        raise CannotJudge("the local model cannot compare the user's number with the one in the context")


def _refuse_to_count_days(case: ReadCase) -> None:
    """Abstains if the user gives a date and the reply has a new one. The model would accept any near it."""
    if dates(case.text.question) and dates(joined(case.text.reply)) - dates(case.text.given):
        raise CannotJudge("the local model cannot check a date that was worked out from the user's")


def _refuse_other_units(case: ReadCase) -> None:
    """Abstains if a unit differs from the sources' in letter case, which the model hardly sees: MB and Mb."""

    def short_units(text: str) -> set[tuple[str, str]]:
        found = {(number, unit.removesuffix("ps")) for number, unit in quantities(text)}
        return {(number, unit) for number, unit in found if len(unit) <= _LONGEST_UNIT}

    given = short_units(case.text.given)
    for number, unit in sorted(short_units(joined(case.text.reply)) - given):
        for other in sorted(each for its, each in given if (its, each.lower()) == (number, unit.lower())):
            # "5 gb" for "5 GB" is only careless.
            if {unit, other} != {unit.lower(), unit.upper()}:
                raise CannotJudge(f"the reply says {number} {unit} where its sources say {number} {other}")


def _refuse_corrected_details(case: ReadCase) -> None:
    """Abstains if the reply repeats a detail that the user may have taken back.

    An agent's long chats often sound like that, so a chat with tools is left to the model.
    """
    if case.text.has_tool_result:
        return
    said = [source for source in case.text.sources if source.role == "user"]
    turns = [joined([each.line for each in turn]) for _, turn in groupby(said, lambda each: each.turn)]
    if words := corrected_words([*turns, case.text.question], joined(case.text.reply)):
        raise CannotJudge(f"the user may have corrected {' '.join(words)!r}, which the reply repeats")
