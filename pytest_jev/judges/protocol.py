"""The one interface of all judges, and the dispatchers that take requests to them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from concurrent.futures import Future, InvalidStateError
from typing import Any, Literal, NamedTuple, Protocol

from pytest_jev.core.answers import Answer, Question, Usage
from pytest_jev.core.errors import JudgeError

ChoiceLimit = Literal["options", "tokens"]
"""The limit of a host that a Choice has exceeded, and that it can meet if it is asked in parts."""

Objection = Literal[
    "length", "logprobs", "top_logprobs", "max_tokens", "name of max_tokens", "temperature", "system role"
]
"""What a host disliked about a request, which may then succeed in another form."""


class Reply(NamedTuple):
    """A judge's answers. `version` is None if nothing would tell when the model behind them changes."""

    version: str | None
    answers: Mapping[str, Answer]
    usage: Usage = Usage()


class RequestError(JudgeError):
    """A JudgeError that also tells what the failed request cost, and how another request might succeed."""

    def __init__(
        self,
        message: str,
        exceeded: ChoiceLimit | None = None,
        usage: Usage | None = None,
        objections: frozenset[Objection] = frozenset(),
    ) -> None:
        super().__init__(message)
        self.exceeded = exceeded
        self.usage = usage or Usage()
        self.objections = objections


class ErrorData(NamedTuple):
    """An error as plain data. It can cross a pipe, and it has no traceback with a key among its locals."""

    message: str
    exceeded: ChoiceLimit | None = None

    @classmethod
    def of(cls, error: BaseException) -> "ErrorData":
        return cls(str(error), error.exceeded if isinstance(error, RequestError) else None)


class Spec(NamedTuple):
    """All that is needed to make a built-in judge, in this process or in another.

    `kind` is "remote", "llm" or "local". `host` is the base URL without a final slash, or "local".
    `Specs` has checked the URL and the key. `url_setting` and `key_variable` say where the user sets those
    two, for error messages. The other fields are the settings of the same names.
    """

    kind: str
    model: str
    host: str
    key: str | None = None
    timeout: float = 30.0
    concurrency: int = 64
    folder: str | None = None
    max_cost: float | None = None
    price: tuple[float, ...] | None = None
    headers: tuple[tuple[str, str], ...] = ()
    concurrency_is_default: bool = True
    extra_body: str | None = None
    url_setting: str = "--jev-url"
    key_variable: str | None = None

    def __repr__(self) -> str:
        # The key must not reach a traceback's locals.
        return f"<Spec {self.model}>"


class Judge(ABC):
    """What answers: Jev, an LLM, the local model, a script, or a user's object inside a `CustomJudge`."""

    @abstractmethod
    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        """Answers every question about one case, and blocks meanwhile. A failure is a JudgeError."""


class Dispatcher(Protocol):
    """Takes requests to a `Judge`, in another thread or process. A future that fails holds a JudgeError."""

    def submit(self, state: dict[str, Any], questions: dict[str, Question], probe: bool) -> Future[Reply]:
        """A `probe` is made to learn the version. If that is known, the reply may hold no answers."""
        ...


def settle(future: Future[Reply], outcome: Reply | ErrorData) -> bool:
    """Gives the future its reply or its error. Returns False if the caller has cancelled it."""
    try:
        if isinstance(outcome, Reply):
            future.set_result(outcome)
        elif outcome.exceeded:
            future.set_exception(RequestError(outcome.message, outcome.exceeded))
        else:
            future.set_exception(JudgeError(outcome.message))
    except InvalidStateError:
        return False
    return True
