"""Completing a judge's future."""

from concurrent.futures import Future, InvalidStateError

from pytest_jev.core.errors import JudgeError
from pytest_jev.judges.protocol import Reply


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
