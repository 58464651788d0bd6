"""Users' own Choice and Score questions: each option becomes a statement, and the best supported wins."""

import math
import re

from pytest_jev.core.answers import Question, outcomes
from pytest_jev.core.text import as_text
from pytest_jev.judges.local.case import ReadCase
from pytest_jev.judges.local.case_text import CannotAnswer, CannotJudge
from pytest_jev.judges.local.claims import FIELD, asked, entailment, require_english, windows

_SUBJECT = re.compile(
    r"(?:what|which) (?:is|best describes) the ([\w' ]+?)(?: (?:of|in) |\?)|(?:what"
    r"|which) (\w+(?: of \w+)?) ",
    re.I,
)
_REST = re.compile(r"other|none|neither|unknown|unclear", re.I)
_TEMPERATURE = 2.0
_NO_MATCH = -3.0
_WINDOW_TOKENS = 300


def chosen(case: ReadCase, question: Question) -> dict[str, float]:
    sentence = asked(case, question)
    fields = [name for name in dict.fromkeys(FIELD.findall(sentence)) if name in case.state] or ["output"]
    if len(fields) > 1:
        raise CannotAnswer("the local model can choose an option for one field, not by comparing two")
    texts = windows(case, fields[0], _WINDOW_TOKENS)
    names, criteria = outcomes(question), question["criteria"]
    described = criteria.items() if isinstance(criteria, dict) else [("", level) for level in criteria]
    wordings = [_wordings(sentence, name, as_text(text or "")) for name, text in described]
    require_english(case, " ".join(each for option in wordings for each in option), "an option")
    found = [_shares(case, text, names, wordings) for text in texts]
    matched = [shares for shares in found if shares]
    if not matched:
        raise CannotJudge(
            "the local model finds none of the options in the text; describe each in a sentence"
        )
    if len({shares.index(max(shares)) for shares in matched}) > 1:
        raise CannotJudge("the local model reads a long text in parts, and they point to different options")
    return {name: sum(shares[n] for shares in matched) / len(matched) for n, name in enumerate(names)}


def _shares(
    case: ReadCase, text: list[int], names: list[str], wordings: list[tuple[str, ...]]
) -> list[float]:
    logits = [
        _NO_MATCH if _REST.fullmatch(name) else max(entailment(case, text, each) for each in option)
        for name, option in zip(names, wordings, strict=True)
    ]
    if max(logits) <= _NO_MATCH:
        return []
    weights = [math.exp(logit / _TEMPERATURE) for logit in logits]
    return [weight / sum(weights) for weight in weights]


def _wordings(question: str, name: str, description: str) -> tuple[str, ...]:
    found = _SUBJECT.match(question)
    subject = found and (found[1] or found[2])
    start = f"The {subject} is" if subject and subject not in ("is", "does", "of") else "This text is"
    description = FIELD.sub("the text", description).rstrip(".")
    if description and not re.match(r"(?i)(?:the|it|this|there)\b", description):
        verb = re.match(r"\w+[^su]s\b(?!,| (?:and|or)\b)", description)
        description = f"{'This text' if verb else start} {description[0].lower()}{description[1:]}"
    label = name and f"{start} {name.replace('_', ' ')}"
    return tuple(f"{each}." for each in (label, description) if each) or (start,)
