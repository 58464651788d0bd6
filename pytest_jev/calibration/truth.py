"""Old names, until `compare` has moved to `labels`."""

from pytest_jev.calibration.labels import CheckLabel as Truth
from pytest_jev.calibration.labels import case_label as whole
from pytest_jev.calibration.labels import check_labels as truths_of
from pytest_jev.calibration.labels import judge_status as judged

__all__ = ["Truth", "judged", "truths_of", "whole"]
