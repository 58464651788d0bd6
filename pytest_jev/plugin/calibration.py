"""`--jev-calibration`: measures the judge against the labels of this run and the stored ones."""

from collections.abc import Callable

from pytest_jev.config.settings import Settings
from pytest_jev.core.run import Entry, Run
from pytest_jev.engine.engine import Engine
from pytest_jev.reports.document import Section


class CalibrationPlugin:
    def __init__(self, settings: Settings, engine: Callable[[], Engine]) -> None:
        self._settings = settings

    def finish(self, run: Run, add: Callable[[Entry], None]) -> Section | None:
        # Imported late, so that the tests run without numpy and scipy loaded.
        from pytest_jev.calibration.calibrate import calibrate
        from pytest_jev.reports.calibration import calibration_report, next_steps

        calibration = calibrate(run, self._settings)
        command = f"pytest-jev calibrate --risk {self._settings.risk:g}"
        return calibration_report(calibration, next_steps(calibration, command))
