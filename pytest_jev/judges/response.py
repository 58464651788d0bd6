"""From a System One response to a Reply. Nothing partial or unsound gets through."""

import re
from collections.abc import Mapping
from typing import Any

# pydantic's validator without its model classes, whose import would be a third of the judge's start-up.
from pydantic_core import SchemaValidator, ValidationError
from pydantic_core import core_schema as schema

from pytest_jev.core.answers import Answer, Question, Usage, validated, yes_no
from pytest_jev.judges.protocol import Reply

JEV_PRICE = 0.042 / 1_000_000
"""Dollars for an input token. Output is free."""

_JEV = re.compile(r"(?<![a-z])jev(?![a-z])", re.IGNORECASE)
_ALIAS = re.compile(r"(?:\b(?:latest|preview)|\bjev)$", re.IGNORECASE)
# A dotted number or a date, but not a size such as 0.8b.
_VERSION = re.compile(r"\d[.-]\d+(?![\d.]*[bm]\b)(?!\d)|\d{8}", re.IGNORECASE)


class InvalidResponseError(ValueError):
    """`subject` is ours and safe to show. `fault` may quote the judge."""

    def __init__(self, subject: str, fault: str) -> None:
        super().__init__(f"{subject}: {fault}")
        self.subject, self.fault = subject, fault


def _record(**fields: schema.CoreSchema) -> schema.CoreSchema:
    """A dict or an object with these fields. An absent one is None, and unknown ones are ignored."""
    optional = {
        name: schema.model_field(schema.with_default_schema(schema.nullable_schema(field), default=None))
        for name, field in fields.items()
    }
    return schema.model_fields_schema(optional, from_attributes=True)


_TEXT = schema.str_schema()
_NUMBER = schema.float_schema(strict=True, allow_inf_nan=False)
_RESPONSE = SchemaValidator(
    _record(
        model=schema.str_schema(max_length=200, pattern=r"^[^\p{C}]*$"),
        answers=schema.dict_schema(),
        usage=_record(
            input_tokens=schema.int_schema(ge=0), cost=schema.float_schema(ge=0, allow_inf_nan=False)
        ),
    )
)
_ANSWER = SchemaValidator(
    _record(
        type=_TEXT,
        noul=_NUMBER,
        choice=_TEXT,
        score=_NUMBER,
        # The SDK turns a Score's keys into integers.
        probabilities=schema.dict_schema(schema.str_schema(coerce_numbers_to_str=True), _NUMBER),
        abstain=schema.str_schema(strip_whitespace=True, min_length=1),
    )
)


def to_reply(
    response: object, questions: Mapping[str, Question], model: str, seconds: float, *, own: bool = False
) -> Reply:
    """`model` is the name that was asked for. Only the user's `own` judge may abstain."""
    try:
        body = _fields(_RESPONSE, response)
        if body["answers"] is None:
            raise ValueError("it has no 'answers'")
    except ValueError as fault:
        raise InvalidResponseError("an unusable reply", str(fault)) from None
    answers = {}
    for name, question in questions.items():
        try:
            answers[name] = _answer(question, body["answers"].get(name), own)
        except ValueError as fault:
            raise InvalidResponseError(f"no usable answer to the check {name!r}", str(fault)) from None
    usage = body["usage"][0] if body["usage"] else {}
    tokens, cost = usage.get("input_tokens") or 0, usage.get("cost")
    if cost is None:
        cost = tokens * JEV_PRICE if _JEV.search(body["model"] or model) else 0.0
    return Reply(version_of(body["model"], model), answers, Usage(1, tokens, cost, seconds))


def version_of(named: str | None, asked: str) -> str | None:
    """The name in a response, unless it would stay the same when the model behind it changes."""
    if not named or _ALIAS.search(named) or (named == asked and not _VERSION.search(named)):
        return None
    return named


def _answer(question: Question, given: object, own: bool) -> Answer:
    if given is None:
        raise ValueError("it is missing")
    answer = _fields(_ANSWER, given)
    if own and answer["abstain"]:
        return Answer({}, answer["abstain"])
    if answer["type"] not in (None, kind := question["type"]):
        raise ValueError(f"its type is {answer['type']!r}, not {kind!r}")
    if kind == "noul":
        if answer["noul"] is None:
            raise ValueError("it has no 'noul'")
        return validated(question, yes_no(answer["noul"]).probabilities)
    if not answer["probabilities"]:
        raise ValueError("it has no probabilities")
    if kind == "choice" and answer["choice"] is not None and answer["choice"] not in question["criteria"]:
        raise ValueError(f"it names the unknown option {answer['choice']!r}")
    return validated(question, answer["probabilities"])


def _fields(validator: SchemaValidator, value: object) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = validator.validate_python(value)[0]
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        place = ".".join(map(str, first["loc"]))
        message = first["msg"].removeprefix("Input ")
        raise ValueError(
            f"{place} {message}" if place else f"it is a {type(value).__name__}, not an object"
        ) from None
    return fields
