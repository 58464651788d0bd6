"""Ready-made batteries."""

from pytest_jev.batteries.answer import ANSWER

__all__ = ["ANSWER"]
