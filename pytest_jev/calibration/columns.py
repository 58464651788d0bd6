"""An old name, until `compare` has moved to `metrics`."""

from pytest_jev.calibration.metrics import clusters_of

__all__ = ["clusters_of"]
