"""The local judge's version, found without loading a model. Standard library only."""

from functools import cache
from pathlib import Path

from pytest_jev.core import text
from pytest_jev.judges.local.models import ENTAILMENT, RELEVANCE


def version(folder: str | None) -> str:
    """A name that changes with the weights, the fitted mapping and the code that reads a case."""
    return "local-1-" + text.digest(_code() + ENTAILMENT.identity(folder) + RELEVANCE.identity(folder))[:8]


@cache
def _code() -> str:
    here = Path(__file__).parent
    files = [*sorted(here.glob("*.py")), here / "mapping.json", Path(text.__file__)]
    # Read as text, so that a checkout with Windows line ends has the same version.
    return text.digest("".join(file.read_text("utf-8") for file in files))
