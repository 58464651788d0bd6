"""Further questions about a check that did not pass: which sentence is doubted, on what evidence, and why."""

from pytest_jev.batteries.answer import SUPPORT_CHECKS, sentence_checks
from pytest_jev.core.answers import Answer, Usage
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Explain
from pytest_jev.core.text import as_text, sentences, words
from pytest_jev.core.verdict import CheckResult, Sentence
from pytest_jev.engine.pending import Steps
from pytest_jev.engine.recorded_judge import RecordedJudge

_LONGEST_EVIDENCE = 600
_LONGEST_SEARCHED_CONTEXT = 200_000


def diagnose_check(
    result: CheckResult, case: Case, judge: RecordedJudge, usage: dict[str, Usage]
) -> Steps[None]:
    """Fills in the `sentences`, `where` and `explanation` of `result`, as far as this judge can give them."""
    if any(result.check.fingerprint == each.fingerprint for each in SUPPORT_CHECKS):
        result.sentences = yield from _judge_sentences(result, case, judge, usage)
        if result.sentences:
            result.where = min(result.sentences, key=lambda sentence: sentence.p_ok).text
    if judge.traits.writes_text and result.raw_answer is not None:
        question = Explain(result.check, result.check.likeliest_fault(result.raw_answer))
        result.explanation = yield from judge.explain(case, question, usage)


def _judge_sentences(
    result: CheckResult, case: Case, judge: RecordedJudge, usage: dict[str, Usage]
) -> Steps[tuple[Sentence, ...]]:
    by_sentence = sentence_checks(case.output, result.check)
    if len(by_sentence) < 2:
        # The answer about the whole output is the answer about its only sentence.
        answers = [result.raw_answer or Answer()] * len(by_sentence)
    else:
        named = {f"sentence_{number}": check for number, check in enumerate(by_sentence.values(), 1)}
        _, by_name = yield from judge.ask(case, named, usage)
        answers = [by_name[name] for name in named]
    passages = [] if all(answer.evidence for answer in answers) else _passages(case)
    return tuple(
        Sentence(text, answer.probabilities["true"], _evidence(text, answer, case, passages))
        for text, answer in zip(by_sentence, answers, strict=True)
        if answer.reason is None
    )


def _passages(case: Case) -> list[tuple[str, set[str]]]:
    """Each sentence of the context, with its words."""
    context = as_text(case.state.get("context", ""))[:_LONGEST_SEARCHED_CONTEXT]
    return [(passage, words(passage)) for passage in sentences(context)]


def _evidence(sentence: str, answer: Answer, case: Case, passages: list[tuple[str, set[str]]]) -> str | None:
    """The passage that the judge points to or, if it points to none, the one that shares the most words."""
    if answer.evidence is not None:
        field, start, end = answer.evidence
        return as_text(case.state.get(field, ""))[start:end].strip()[:_LONGEST_EVIDENCE] or None
    own_words = words(sentence)

    def shared_letters(passage: tuple[str, set[str]]) -> int:
        return sum(map(len, own_words & passage[1]))

    nearest = max(passages, key=shared_letters, default=None)
    # A few short words in common, such as "the" and "a", do not make a passage evidence.
    if nearest is None or shared_letters(nearest) < sum(map(len, own_words)) / 4:
        return None
    return nearest[0][:_LONGEST_EVIDENCE]
