"""Reads the probabilities that an LLM has written down. Only a reply that is just the answer is read."""

import re
from collections.abc import Mapping

from pytest_jev.core.answers import Answer, Question, outcomes
from pytest_jev.judges import prompts
from pytest_jev.judges.response import InvalidResponseError
from pytest_jev.judges.strict_json import DuplicateKeyError, from_strict_json

# Stated probabilities seldom add up exactly. Further off than this, rescaling would invent an answer.
_LARGEST_RESCALING = 0.1
_CODE_BLOCK = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)


def tokens_needed(checks: Mapping[str, Question]) -> int:
    """Enough for the answer, even if the model indents it and puts it in a code block."""
    return 32 + sum(16 + 12 * len(outcomes(question)) for question in checks.values())


def read_stated(text: str, checks: Mapping[str, Question], keys: list[str]) -> dict[str, Answer]:
    """`keys` are those under which the `checks` were asked. Any fault raises InvalidResponseError."""
    stated = _json_object(text.strip())
    answers = {
        name: _answer(name, checks[name], stated.get(key)) for name, key in zip(checks, keys, strict=True)
    }
    if stated.keys() - set(keys):
        raise InvalidResponseError("its JSON has other keys than those of the questions")
    return answers


def _json_object(text: str) -> dict[str, object]:
    if block := _CODE_BLOCK.fullmatch(text):
        text = block[1].strip()
    if not text.startswith("{"):
        raise InvalidResponseError(
            f"it wrote {'other text' if text else 'nothing'} where only a JSON object was asked for"
        )
    # No answer needs an escape, and with one the judged text could spell a key that it does not contain.
    if "\\" in text:
        raise InvalidResponseError("its JSON has a backslash, which no answer needs")
    try:
        stated: dict[str, object] = from_strict_json(text)
    except DuplicateKeyError:
        raise InvalidResponseError("its JSON has a key twice") from None
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too large or too deep")
        raise InvalidResponseError(f"it is not one valid JSON object ({cause})") from None
    return stated


def _answer(name: str, question: Question, stated: object) -> Answer:
    if not isinstance(stated, dict):
        raise InvalidResponseError("it has no probabilities", name)
    labels = prompts.labels_of(question)
    given: dict[str, float] = {}
    for label, p in stated.items():
        outcome = labels.get(label.capitalize())
        if outcome is None:
            raise InvalidResponseError(f"it names the unknown option {label!r}", name)
        if outcome in given:
            raise InvalidResponseError(f"it names the option {label!r} twice", name)
        if type(p) not in (int, float) or not 0 <= p <= 1:
            raise InvalidResponseError(f"{p!r} is not a probability", name)
        given[outcome] = p
    total = sum(given.values())
    if abs(total - 1) > _LARGEST_RESCALING + 1e-9:
        raise InvalidResponseError(f"its probabilities add up to {total:.2f}", name)
    probabilities = {outcome: round(given.get(outcome, 0) / total, 6) for outcome in outcomes(question)}
    return Answer(probabilities, stated=True)
