import shutil
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "calibration"


@pytest.mark.timeout(600)
@pytest.mark.model
def test_the_labelled_example_runs_with_no_key(project):
    (project.path / "tox.ini").unlink()
    ignored = shutil.ignore_patterns(".*", "__pycache__")
    shutil.copytree(EXAMPLE, project.path, dirs_exist_ok=True, ignore=ignored)
    result = project.pytest()
    result.assert_outcomes(passed=1)
    assert "hallucinated: " in result.stdout.str()
    assert "Stored thresholds for hallucinated" in project.command("calibrate", "--write").stdout
    assert "Thresholds are calibrated for hallucinated" in project.pytest().stdout.str()
    from_file = project.command("calibrate", "cases.csv", "--battery", "checks:GROUNDING")
    assert "hallucinated: trust it" in from_file.stdout
