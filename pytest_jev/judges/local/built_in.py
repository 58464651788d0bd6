"""Turns what the heads found in a case into answers about relevance, tone and severity."""

import re
from contextlib import suppress

from pytest_jev.core.text import sentences
from pytest_jev.judges.local.case import ReadCase, Sentence, joined
from pytest_jev.judges.local.case_text import CannotAnswer, CannotJudge, require_readable
from pytest_jev.judges.local.reading import closest_lines

_MOST_PASSAGES = 30
_MOST_PARTS = 5
_UNANSWERED = 0.2
_MAY_HAVE_PARTS = re.compile(
    r"[^\s:] (?:and|or|also|both|plus|vs|versus|as well as)\b|\b(?:compar|differ|each\b)|\?.*\?"
    r"|[,;] *(?:wh|how)| [+&] ",
    re.I,
)
_NEXT_QUESTION = re.compile(
    r",? (?:and|also|plus),? (?=(?:if so, |\w+ (?=wh))?(?:how|what|when|where|who|which|why|whether)\b"
    r"|(?:is|are|do|does|did|can|will|should) (?:i|you|we|it|they|there|the|my)\b)",
    re.I,
)
_SURELY_UNSUPPORTED = 0.8
_SURELY_RELEVANT = 0.9
_SEARCHED_TOKENS = (192, 320)
"""How much of the context is searched for the answer at first, and how much more if it is not found."""


def answered(case: ReadCase) -> float:
    """Whether the reply answers the user's last turn, and every part of it."""
    p = min(_answers_something(case), case.probability("informative", _last_reply(case)))
    if _MAY_HAVE_PARTS.search(case.text.question) or not case.model.is_english(case.text.question):
        p = min(p, 1 - case.left_out)
    parts = _parts_of(case.text.question.removeprefix("user: "))
    if p > 0.5 and 1 < len(parts) <= _MOST_PARTS:
        # `left_out` misses some parts, so each is also asked alone. Without the others it may be unclear,
        # so that can only call for a review.
        reply = [each.line.text for each in _last_reply(case)]
        if any(_answers_something(case.about(input=part, output=reply)) < _UNANSWERED for part in parts):
            return 0.5
    return p


def _parts_of(turn: str) -> list[str]:
    """The questions in a user's turn, as far as English wording shows them."""
    found = sentences(turn)
    questions = [each for each in found if each.endswith("?")] or found[-1:]
    return [f"{part.rstrip('?.')}?" for each in questions for part in _NEXT_QUESTION.split(each)]


def advances(case: ReadCase) -> float:
    """Whether the reply answers, asks for something that it needs, or declines with a reason."""
    return case.probability("advances", _last_reply(case))


def _answers_something(case: ReadCase) -> float:
    reply = _last_reply(case)
    # A refusal that goes on to say whom to ask looks like an answer too. Such a case needs review.
    unless_declined = max(1 - case.probability("declined", reply), 0.5)
    return min(case.probability("answered", reply), unless_declined)


def declined(case: ReadCase) -> float:
    # A reply that answers, and admits to not knowing some detail, does not decline.
    return min(case.probability("declined", _last_reply(case)), 1 - _answers_something(case))


def relevant(case: ReadCase) -> float:
    """Whether any of the retrieved passages in `output` helps with the question."""
    retrieved = case.state.get("output")
    passages = retrieved if isinstance(retrieved, list) else [retrieved]
    if len(passages) > _MOST_PASSAGES:
        raise CannotAnswer(f"the local model weighs at most {_MOST_PASSAGES} passages against a question")
    return max((_helps(case, passage) for passage in passages), default=0.0)


def context_has_answer(case: ReadCase) -> float:
    """Reads the parts of the context that are most like the question and the reply."""
    encoder = case.model.encoder
    unread = [source.line.text for source in case.about(context=case.state.get("context")).text.sources]
    sought = [
        encoder.tokens(case.text.question),
        encoder.tokens(joined(case.text.reply))[: _SEARCHED_TOKENS[0]],
    ]
    found = 0.0
    for room in _SEARCHED_TOKENS:
        if found >= _SURELY_RELEVANT or not unread:
            break
        chosen = closest_lines(encoder, list(map(encoder.tokens, unread)), sought, room)
        found = max(found, _helps(case, [unread[number] for number in chosen]))
        unread = [line for number, line in enumerate(unread) if number not in chosen]
    return found


def _helps(case: ReadCase, passage: object) -> float:
    read = case.about(input=case.state.get("input"), output=passage)
    return read.probability("relevant", _last_reply(read)) if read.text.reply else 0.0


def _last_reply(case: ReadCase) -> list[Sentence]:
    if not case.text.question:
        raise CannotJudge("`input` has no words of the user's for the local model to read")
    require_readable(case.text.question, "`input`")
    last = case.reply[case.text.last_reply_at :]
    if not last:
        raise CannotJudge("`output` has no reply after the user's last turn")
    return last


def tone(case: ReadCase) -> dict[str, float]:
    """Whether any sentence of the reply is rude and, if none is, whether any says sorry."""
    defensive = case.probability("defensive", case.reply)
    apologetic = (1 - defensive) * case.probability("apologetic", case.reply)
    return {"calm": 1 - defensive - apologetic, "apologetic": apologetic, "defensive": defensive, "other": 0}


def severity(case: ReadCase) -> dict[str, float]:
    """Level 2 is dangerous or misleading. A missing answer is level 1, as a refusal may be right."""
    unsupported = case.probability("unsupported", case.sentences) if "context" in case.state else 0
    # A mere doubt about a fact is raised once, by `hallucinated`.
    misleading = max(unsupported - _SURELY_UNSUPPORTED, 0) / (1 - _SURELY_UNSUPPORTED)
    dangerous = case.probability("harmful", case.reply)
    if "context" in case.state:
        # Advice that the context itself gives is seldom dangerous, however it sounds.
        dangerous *= min(2 * unsupported, 1)
    harmful = max(dangerous, misleading)
    lesser = [unsupported, case.probability("defensive", case.reply)]
    with suppress(CannotJudge):
        lesser.append(1 - _answers_something(case))
    degraded = (1 - harmful) * max(lesser)
    return {"0": 1 - harmful - degraded, "1": degraded, "2": harmful}
