"""A person's ruling on a case."""

from dataclasses import dataclass
from typing import Any, Literal

from pytest_jev.core.case import Label

Chosen = Literal["queue", "audit", "manual"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    status: Literal["pass", "fail"]
    checks: dict[str, str]
    """Fingerprint to name. One check; or, if `unnamed`, every check that the person was shown."""
    unnamed: bool = False
    """The whole case failed and the person did not say on which check. It labels none of them."""
    label: Label | None = None
    """The true answer, where the person picked one."""
    who: str = ""
    when: str = ""
    note: str = ""
    chosen: Chosen = "manual"
    """How the case came to the person: the doubtful queue, the audit sample or their own pick."""
    audit_rate: float = 0.0
    """The audit rate in force, so that `in_audit` can tell later whether the case was in the sample."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    key: str
    id: str
    state: dict[str, Any]
    rulings: tuple[Ruling, ...]


def in_audit(key: str, rate: float) -> bool:
    """Whether a case is in the audit sample. That depends on its text alone, never on the judge."""
    return int(key[:8], 16) < rate * 16**8
