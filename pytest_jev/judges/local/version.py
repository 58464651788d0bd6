"""The local judge's version, found without loading a model. Standard library only."""

from pytest_jev.core.text import digest
from pytest_jev.judges.local.models import ENTAILMENT, RELEVANCE

READING = "05fbedb28b2f81dd14c023f299c0eb5c"
"""Change this whenever the judge's answers change, so that users' thresholds go stale."""


def version(folder: str | None) -> str:
    """A name that changes with the weights and with the way in which a case is read."""
    return "local-1-" + digest(READING + ENTAILMENT.identity(folder) + RELEVANCE.identity(folder))[:8]
