"""What the engine asks of a judge."""

from collections.abc import Mapping
from concurrent.futures import Future, InvalidStateError
from typing import Any, NamedTuple, Protocol

from pytest_jev.core.answers import Answer, Question, Usage
from pytest_jev.core.errors import JudgeError


class Reply(NamedTuple):
    """`version` is None if the judge named none, so that nothing tells when its answers change."""

    version: str | None
    answers: Mapping[str, Answer]
    usage: Usage = Usage()


class Spec(NamedTuple):
    """All that is needed to make a built-in judge, in this process or another.

    `kind` is "remote", "local" or "llm". `host` is the base URL without a final slash, or the kind.
    """

    kind: str
    model: str
    host: str
    key: str | None = None
    timeout: float = 30.0
    concurrency: int = 64
    folder: str | None = None
    max_cost: float | None = None

    def __repr__(self) -> str:
        # The key must not reach a traceback's locals.
        return f"<Spec {self.model}>"


class Backend(Protocol):
    """Answers one request and blocks meanwhile. Every failure is a JudgeError."""

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply: ...


class Judge(Protocol):
    """Takes requests without waiting for them. A future that fails holds a JudgeError."""

    def submit(self, state: dict[str, Any], questions: dict[str, Question], probe: bool) -> Future[Reply]:
        """With `probe`, the request is made to learn the version: if that is known, or about to be,
        the reply may give it with no answers."""
        ...


def settle(future: Future[Reply], outcome: Reply | str) -> bool:
    """Gives the reply, or a JudgeError with this message. False if the caller had cancelled.

    The error is new, so that it carries no traceback with a key among its locals.
    """
    try:
        if isinstance(outcome, str):
            future.set_exception(JudgeError(outcome))
        else:
            future.set_result(outcome)
    except InvalidStateError:
        return False
    return True
