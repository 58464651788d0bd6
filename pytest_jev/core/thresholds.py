"""Where `p_ok` turns into a status, and whose thresholds win."""

from typing import Any, Literal, NamedTuple

from pytest_jev.core.errors import UsageError

Status = Literal["pass", "fail", "review"]


class Thresholds(NamedTuple):
    """`source` is call, marker, check, calibration, stale calibration, configuration or default."""

    pass_at: float = 0.8
    fail_at: float = 0.2
    source: str = "default"

    def status(self, p_ok: float) -> Status:
        return "pass" if p_ok >= self.pass_at else "fail" if p_ok <= self.fail_at else "review"

    def under(self, pass_at: float | None, fail_at: float | None, source: str) -> "Thresholds":
        """These thresholds, overruled by any that are given. A side that is not given makes way."""
        if pass_at is None:
            if fail_at is None:
                return self
            pass_at = max(self.pass_at, fail_at + 1e-9)
        return Thresholds(pass_at, min(self.fail_at, pass_at) if fail_at is None else fail_at, source)


def require_thresholds(pass_at: Any, fail_at: Any, prefix: str = "") -> None:
    for name, value in (("pass_at", pass_at), ("fail_at", fail_at)):
        if value is not None and not (is_number(value) and 0 <= value <= 1):
            raise UsageError(f"{prefix}{name} must be a number from 0 to 1, not {value!r}.")
    if pass_at == 0:
        raise UsageError(f"{prefix}pass_at is 0, which every answer would pass. Use a higher value.")
    if pass_at is not None and fail_at is not None and fail_at > pass_at:
        raise UsageError(f"{prefix}fail_at ({fail_at}) is above {prefix}pass_at ({pass_at}). Swap them?")


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
