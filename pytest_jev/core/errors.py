"""Everything that we raise.

JevError            never an AssertionError, so it cannot be mistaken for a verdict
    UsageError      a wrong argument, setting or input file
    JudgeError      the judge gave no usable answer
    StoreError      a stored file is damaged, too new or cannot be written

A failed verdict is a plain AssertionError.
"""

from collections.abc import Iterable

# These are the exit codes of the `pytest-jev` command, beside 0.
GATE_FAILS = 1
WRONG_USAGE = 2
JUDGE_FAILS = 3
INTERRUPTED = 130


class JevError(Exception):
    """There is no verdict."""

    kind = "judge"
    """Whose fault it is, as a run stores it: "judge", "usage" or "store"."""
    needs_recording = False
    """Whether a replay lacks an answer, so that recording again would mend it."""


class UsageError(JevError):
    """An argument, a setting or an input file is wrong. Asking again will not help."""

    kind = "usage"


class MissingFieldError(UsageError):
    """A `check` names a `field` that the case lacks."""

    def __init__(self, check: str, field: str, advice: str) -> None:
        super().__init__(f"Check {check!r} names `{field}`, which was not passed. {advice}")
        self.check = check
        self.field = field


class JudgeError(JevError):
    """The judge gave no usable answer: an outage, a bad key, half a reply or a missing recording."""

    def __init__(self, *args: object, needs_recording: bool = False) -> None:
        super().__init__(*args)
        self.needs_recording = needs_recording


class StoreError(JevError):
    """A stored file is damaged, comes from a newer release or cannot be written."""

    kind = "store"


# A traceback then shows the name that users import.
for _error in (JevError, UsageError, JudgeError, StoreError):
    _error.__module__ = "pytest_jev"


def suggest(name: object, known: Iterable[object]) -> str:
    """A sentence of advice on a name that is not one of `known`."""
    from difflib import get_close_matches

    names = [str(each) for each in known]
    if close := get_close_matches(str(name), names, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else ''}."
