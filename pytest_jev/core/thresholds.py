"""The two thresholds that turn `p_ok` into a status."""

from typing import Any, Literal, NamedTuple

from pytest_jev.core.errors import UsageError

Status = Literal["pass", "fail", "review"]


class Thresholds(NamedTuple):
    """A check passes at `pass_at` or above, fails at `fail_at` or below, and needs review in between.

    `source` says who set them: the call, marker, check, calibration, configuration or default.
    """

    pass_at: float = 0.8
    fail_at: float = 0.2
    source: str = "default"

    def status(self, p_ok: float) -> Status:
        if p_ok >= self.pass_at:
            return "pass"
        return "fail" if p_ok <= self.fail_at else "review"

    def under(self, pass_at: float | None, fail_at: float | None, source: str) -> "Thresholds":
        """These thresholds, overruled by those that are given.

        If only one is given, the other moves as far as it must to keep `fail_at` below `pass_at`.
        """
        if pass_at is None:
            if fail_at is None:
                return self
            pass_at = max(self.pass_at, fail_at + 1e-9)
        if fail_at is None:
            fail_at = min(self.fail_at, pass_at)
        return Thresholds(pass_at, fail_at, source)


def require_thresholds(pass_at: Any, fail_at: Any, prefix: str = "") -> None:
    """Raises UsageError for thresholds that make no sense. Its message puts `prefix` before their names."""
    for name, value in (("pass_at", pass_at), ("fail_at", fail_at)):
        if value is not None and not (is_number(value) and 0 <= value <= 1):
            raise UsageError(f"{prefix}{name} must be a number from 0 to 1, not {value!r}.")
    if pass_at == 0:
        raise UsageError(f"{prefix}pass_at is 0, which every answer would pass. Use a higher value.")
    if pass_at is not None and fail_at is not None and fail_at > pass_at:
        raise UsageError(f"{prefix}fail_at ({fail_at}) is above {prefix}pass_at ({pass_at}). Swap them?")


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
