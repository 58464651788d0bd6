"""Questions that the local judge is known to answer badly."""

from typing import Any


def reason(question: dict[str, Any]) -> str | None:
    """Why the local judge abstains on this wire question, or None if it may answer."""
    return None
