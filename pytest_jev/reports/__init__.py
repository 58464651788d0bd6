"""Views of a run or a calibration."""
