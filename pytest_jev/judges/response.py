"""Checks a System One response and makes a Reply of it. Nothing partial or unsound gets through."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    StringConstraints,
    ValidationError,
    field_validator,
)

from pytest_jev.core.answers import Answer, Question, Usage, validated, yes_no
from pytest_jev.judges.hosts import is_jev, version_of
from pytest_jev.judges.protocol import Reply
from pytest_jev.judges.traits import JEV_PRICE, Price

ModelName = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\p{C}]*$")]
_Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]
_Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class InvalidResponseError(ValueError):
    """`subject` is in our own words and safe to show. `fault` may quote the judge."""

    def __init__(self, fault: str, check: str | None = None) -> None:
        self.subject = "an unusable reply" if check is None else f"no usable answer to the check {check!r}"
        self.fault = fault
        super().__init__(f"{self.subject}: {fault}")


class Wire(BaseModel):
    """Part of a server's reply. Unknown fields are ignored, and a user's own judge may give objects."""

    model_config = ConfigDict(from_attributes=True, defer_build=True)


class TokenCounts(Wire):
    input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None
    cost: _Dollars | None = None

    @field_validator("cost", mode="before")
    @classmethod
    def _total(cls, cost: object) -> object:
        """Perplexity gives the parts of the cost as an object."""
        return cost.get("total_cost") if isinstance(cost, dict) else cost

    def read_and_written(self) -> tuple[int, int]:
        return self.input_tokens or 0, self.output_tokens or 0

    def cost_at(self, price: Price) -> float:
        read, written = self.read_and_written()
        return (read * price[0] + written * price[1]) / 1_000_000


class _Gateway(Wire):
    cost: _Dollars | None = None


class _ProviderMetadata(Wire):
    gateway: _Gateway | None = None


class Billed(Wire):
    """What the replies of all hosts say about the model that answered, and about its cost."""

    model: ModelName | None = None
    usage: TokenCounts | None = None
    provider_metadata: _ProviderMetadata | None = None

    def usage_at(self, price: Price | None, seconds: float) -> Usage:
        """The cost is the host's own figure, or else follows from `price`, or else is unknown."""
        counts = self.usage or TokenCounts()
        tokens_in, tokens_out = counts.read_and_written()
        cost = counts.cost
        if cost is None and self.provider_metadata and self.provider_metadata.gateway:
            cost = self.provider_metadata.gateway.cost
        if cost is None and price is not None and (tokens_in or not any(price)):
            cost = counts.cost_at(price)
        return Usage(1, tokens_in + tokens_out, cost or 0.0, seconds, unpriced=int(cost is None))


class _Response(Billed):
    answers: dict[Any, Any] | None = None


class _Answer(Wire):
    type: str | None = None
    noul: _Number | None = None
    choice: str | None = None
    # The official SDK turns the keys of a Score into integers.
    probabilities: dict[Annotated[str, Field(coerce_numbers_to_str=True)], _Number] | None = None
    abstain: _Text | None = None


_Parsed = TypeVar("_Parsed", bound=Wire)


def parse(model: type[_Parsed], value: object, check: str | None = None) -> _Parsed:
    """Raises InvalidResponseError with the first fault. The faulty value is left out of it."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
    if not first["loc"]:
        raise InvalidResponseError(f"it is a {type(value).__name__}, not an object", check)
    place = ".".join(map(str, first["loc"]))
    raise InvalidResponseError(f"{place} {first['msg'].removeprefix('Input ')}", check)


def to_reply(
    response: object,
    questions: Mapping[str, Question],
    model: str,
    seconds: float,
    price: Price | None = None,
    *,
    may_abstain: bool = False,
) -> Reply:
    """`model` is the name that was asked for, and `price` is the one that the user has set."""
    body = parse(_Response, response)
    if body.answers is None:
        raise InvalidResponseError("it has no 'answers'")
    answers = {}
    for name, question in questions.items():
        if body.answers.get(name) is None:
            raise InvalidResponseError("it is missing", name)
        given = parse(_Answer, body.answers[name], name)
        try:
            answers[name] = (
                Answer(reason=given.abstain) if may_abstain and given.abstain else _read(question, given)
            )
        except ValueError as fault:
            raise InvalidResponseError(str(fault), name) from None
    if price is None and is_jev(body.model or model):
        price = JEV_PRICE
    usage = body.usage_at(price, seconds)
    # A System One model writes no text, so its tokens are those that it has read.
    tokens = body.usage.input_tokens if body.usage else None
    return Reply(version_of(body.model, model), answers, usage._replace(tokens=tokens or 0))


def prepare() -> None:
    """Builds the validators, which would otherwise be built while the first reply waits."""
    _Response.model_rebuild()
    _Answer.model_rebuild()


def _read(question: Question, given: _Answer) -> Answer:
    kind = question["type"]
    if given.type not in (None, kind):
        raise ValueError(f"its type is {given.type!r}, not {kind!r}")
    if kind == "noul":
        if given.noul is None:
            raise ValueError("it has no 'noul'")
        return validated(question, yes_no(given.noul).probabilities)
    if not given.probabilities:
        raise ValueError("it has no probabilities")
    if kind == "choice" and given.choice is not None and given.choice not in question["criteria"]:
        raise ValueError(f"it names the unknown option {given.choice!r}")
    return validated(question, given.probabilities)
