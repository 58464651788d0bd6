"""The local judge's version, which is found without loading a model."""

from pytest_jev.core.text import digest
from pytest_jev.judges.local.models import ENGLISH, MULTILINGUAL

READING = "1"
"""Raise this whenever the judge's answers change, so that users' thresholds go stale."""


def version(folder: str | None) -> str:
    """A name that changes with the weights and with the way in which a case is read."""
    # A folder needs the multilingual model only if a case is not in English.
    multilingual = MULTILINGUAL.identity(folder if MULTILINGUAL.is_in(folder) else None)
    return "local-2-" + digest(READING + ENGLISH.identity(folder) + multilingual)[:8]
