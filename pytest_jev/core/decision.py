"""What a person decided about a case."""

from dataclasses import dataclass
from typing import Any, Literal

from pytest_jev.core.case import Label

Chosen = Literal["queue", "audit", "manual"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    """One part of a decision: a person's pass or fail on one check, or a fail that names no check."""

    status: Literal["pass", "fail"]
    checks: dict[str, str]
    """Maps a fingerprint to a name. It holds one check or, if `unnamed`, every check that was shown."""
    unnamed: bool = False
    """The whole case failed and the person did not say on which check, so this labels none of them."""
    label: Label | None = None
    """The true answer, where the person picked one."""
    who: str = ""
    when: str = ""
    note: str = ""
    chosen: Chosen = "manual"
    """How the case came to the person: by the queue, by the audit sample or by their own pick."""
    audit_rate: float = 0.0
    """The audit rate in force, so that `in_audit` can tell later whether the case was in the sample."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """Every ruling on one text, together with that text."""

    key: str
    id: str
    state: dict[str, Any]
    rulings: tuple[Ruling, ...]


def audit_position(key: str) -> float:
    """A number from 0 to 1 that depends on a case's text alone, and never on the judge."""
    return int(key[:8], 16) / 16.0**8


def in_audit(key: str, rate: float) -> bool:
    """Whether a case is in the audit sample, which holds the share `rate` of all cases."""
    return audit_position(key) < rate
