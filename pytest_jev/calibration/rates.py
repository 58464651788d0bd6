"""Old names, until `compare` has moved to `metrics`."""

from pytest_jev.calibration.metrics import ALPHA, Rate, rate

__all__ = ["ALPHA", "Rate", "rate"]
