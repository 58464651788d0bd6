"""The user's own judge: any object with the official SDK's `system_one(state=, questions=)`."""

import os
from concurrent.futures import Future
from copy import deepcopy
from inspect import isawaitable, iscoroutinefunction
from threading import RLock
from time import perf_counter
from traceback import extract_tb
from typing import Any

from pytest_jev.core.answers import JudgeId, Question
from pytest_jev.core.errors import UsageError
from pytest_jev.isolation import reset_after_fork
from pytest_jev.judges.protocol import ErrorData, Judge, Reply, settle
from pytest_jev.judges.response import InvalidResponseError, prepare, to_reply
from pytest_jev.judges.traits import CUSTOM_HOST
from pytest_jev.judges.workers import USERS_LOOP, Workers
from pytest_jev.redact import redact_message, secrets_in

_DEFAULT_CONCURRENCY = 16


class CustomJudge(Judge):
    """Makes a Judge of a user's object, and checks what its `system_one` returns."""

    def __init__(self, obj: Any) -> None:
        if not callable(getattr(obj, "system_one", None)):
            raise UsageError(
                f"A judge needs the method system_one(state=, questions=). {_class_name(obj)} has none."
            )
        self._object = obj
        self.id = _identify(obj)
        prepare()

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        began = perf_counter()
        response = self._object.system_one(state=deepcopy(state), questions=deepcopy(questions))
        if isawaitable(response):
            response = USERS_LOOP.wait_for(response)
        reply = to_reply(response, questions, self.id.model, perf_counter() - began, may_abstain=True)
        # What any other object calls its model says nothing about when its code changes.
        version = self.id.version or (reply.version if _is_official(self._object) else None)
        # The cost ceiling does not apply to the user's object, so it counts as free unless it states a cost.
        return Reply(version, reply.answers, reply.usage._replace(unpriced=0))


class CustomDispatcher:
    """Calls what was passed as `judge=` in the caller's thread, one request at a time.

    Several threads call it at once only if it is known to be safe: it is one of the official clients, its
    method is async, or it has a `concurrency` attribute.
    """

    def __init__(self, obj: Any) -> None:
        self._object = obj
        self._judge = obj if isinstance(obj, Judge) else CustomJudge(obj)
        self._name = f"The judge {_class_name(obj)}"
        self.id = _identify(obj)
        self._reset()
        reset_after_fork(self, CustomDispatcher._reset)

    def _reset(self) -> None:
        self._lock = RLock()
        self._workers: Workers | None = None
        concurrency = getattr(self._object, "concurrency", None)
        # A fixture may make a new judge for each test, so idle threads end at once.
        if type(concurrency) is int:
            self._workers = Workers(max(concurrency, 1), linger=0.01)
        elif _is_official(self._object) or iscoroutinefunction(getattr(self._object, "system_one", None)):
            self._workers = Workers(_DEFAULT_CONCURRENCY, linger=0.01)

    def submit(
        self, state: dict[str, Any], questions: dict[str, Question], probe: bool = False
    ) -> Future[Reply]:
        future: Future[Reply] = Future()

        def answer() -> None:
            if not future.cancelled():
                settle(future, self._outcome(state, questions))

        if self._workers is not None:
            self._workers.run(answer)
        else:
            with self._lock:
                answer()
        return future

    def _outcome(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply | ErrorData:
        try:
            return self._judge.ask(state, questions)
        except InvalidResponseError as error:
            fault = redact_message(error.fault, self._secrets(), state)
            return ErrorData(f"{self._name} gave {error.subject}: {fault}.")
        except BaseException as error:
            # In the caller's thread, Ctrl-C and pytest's own signals, such as a timeout, are not the judge's.
            if self._workers is None and not isinstance(error, Exception | SystemExit):
                raise
            return ErrorData(self._describe(error, state))

    def _describe(self, error: BaseException, state: dict[str, Any]) -> str:
        frame = extract_tb(error.__traceback__)[-1]
        place = "" if _is_official(self._object) else f" at {os.path.basename(frame.filename)}:{frame.lineno}"
        # The SDK's request id is left out, so that one cause has one message.
        text = str(error).replace(f" (request_id={getattr(error, 'request_id', None)})", "")
        cause = redact_message(text, self._secrets(), state)
        return f"{self._name} raised {type(error).__name__}{place}: {cause}".rstrip(": ")

    def _secrets(self) -> list[str]:
        holders = (self._object, _sdk_config(self._object))
        keys = [getattr(holder, name, None) for holder in holders for name in ("api_key", "_api_key", "key")]
        return [key.strip() for key in keys if isinstance(key, str)] + secrets_in(os.environ)


def _identify(obj: Any) -> JudgeId:
    model = getattr(_sdk_config(obj), "default_model", _class_name(obj))
    version = getattr(obj, "version", None)
    return JudgeId(model, CUSTOM_HOST, version if isinstance(version, str) and version else None)


def _class_of(obj: Any) -> type:
    return obj if isinstance(obj, type) else type(obj)


def _class_name(obj: Any) -> str:
    return _class_of(obj).__qualname__


def _is_official(obj: Any) -> bool:
    """Whether it is one of TypeSafe's own clients."""
    return any(base.__module__.startswith("typesafe_sdk.") for base in _class_of(obj).__mro__)


def _sdk_config(obj: Any) -> Any:
    return getattr(obj, "_config", None) if _is_official(obj) else None
