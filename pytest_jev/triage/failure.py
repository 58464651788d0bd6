"""A failed test as its runner reported it."""

from typing import NamedTuple


class Failure(NamedTuple):
    test: str
    message: str
    log: str
    """The traceback, or whatever else the runner says about the failure."""
    output: str = ""
    """What the test printed or logged."""
    recovered: bool = False
    """It passed when it was run again."""
