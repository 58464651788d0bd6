"""The files that the first release stored still open, and show what that release showed."""

import json
import os
import shutil
from pathlib import Path
from unittest import mock

import pytest

from pytest_jev.cli.main import main
from tests import in_process
from tests.format1.views import VIEWS, Project

HERE = Path(__file__).parent


class ProjectInProcess(Project):
    def _python(self, module, *args, **env):
        entry_point = {"pytest": pytest.main, "pytest_jev": main}[module]
        with mock.patch.dict(os.environ, self.env | env, clear=True):
            return in_process.run(entry_point, list(args), self.path, self.path)


def project_for(view, path):
    # Only a new process can be kept from the local model, whose library reads the environment at import.
    return Project(path) if "local" in view.__name__ else ProjectInProcess(path)


def expected_of(view, folder):
    """What the release showed, with the two changes that the changelog announces."""
    expected = json.loads((folder / "expected" / f"{view.__name__}.json").read_text("utf-8"))
    if view.__name__ == "last_run":
        # `max_review` also counts the failures that no person has decided.
        measured = "15 of 28 (53.6%); 25 of 28 judged, errors: 2, with 7 undecided failures"
        expected["report"]["gates"][3]["measured"] = expected["gate"]["gates"][3]["measured"] = measured
    if view.__name__ == "archived_run":
        # It has no verdict that gates count, so it is grey.
        expected["report"] |= {"green": False, "colour": "grey"}
    return expected


def differences(expected, seen, where=""):
    """Each place where `seen` lacks or changes something that is expected. It may have further keys."""
    if isinstance(expected, dict) and isinstance(seen, dict):
        for key, value in expected.items():
            if key in seen:
                yield from differences(value, seen[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is missing"
    elif isinstance(expected, list) and isinstance(seen, list) and len(expected) == len(seen):
        for position, (value, other) in enumerate(zip(expected, seen, strict=True)):
            yield from differences(value, other, f"{where}/{position}")
    elif isinstance(expected, bool) != isinstance(seen, bool) or seen != (
        pytest.approx(expected, rel=1e-6) if isinstance(expected, float) else expected
    ):
        yield f"{where} was {expected!r} and is {seen!r}"


@pytest.mark.parametrize("view", VIEWS, ids=lambda view: view.__name__)
def test_stored_files_show_what_the_release_showed(view, tmp_path):
    expected = expected_of(view, HERE)
    seen = view(project_for(view, shutil.copytree(HERE / "files", tmp_path / "shop")))
    changes = list(differences(expected, seen))
    assert not changes, "\n".join(changes)
