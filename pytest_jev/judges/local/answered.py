"""`answered`, and the other checks that ask whether a text answers the user's last turn."""

from pytest_jev.judges.local.case import ReadCase, Sentence
from pytest_jev.judges.local.case_text import CannotJudge

_MOST_PASSAGES = 30


def answered(case: ReadCase) -> float:
    return case.probability("answered", _last_reply(case))


def declined(case: ReadCase) -> float:
    # A reply that answers, and admits to not knowing some detail, does not decline.
    return min(case.probability("declined", _last_reply(case)), 1 - answered(case))


def relevant(case: ReadCase) -> float:
    """Whether any of the retrieved passages in `output` helps with the question."""
    return _any_relevant(case, case.state.get("output"))


def context_has_answer(case: ReadCase) -> float:
    return _any_relevant(case, case.state.get("context"))


def _any_relevant(case: ReadCase, retrieved: object) -> float:
    passages = retrieved if isinstance(retrieved, list) else [retrieved]
    if len(passages) > _MOST_PASSAGES:
        raise CannotJudge(f"the local model weighs at most {_MOST_PASSAGES} passages against a question")
    each = [case.about(input=case.state.get("input"), output=passage) for passage in passages]
    return max((one.probability("relevant", _last_reply(one)) for one in each if one.text.reply), default=0.0)


def _last_reply(case: ReadCase) -> list[Sentence]:
    if not case.text.question:
        raise CannotJudge("`input` has no words of the user's for the local model to read")
    last = case.reply[case.text.last_reply_at :]
    if not last:
        raise CannotJudge("`output` has no reply after the user's last turn")
    return last
