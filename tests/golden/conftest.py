from tests.calibration.conftest import shell as shell
