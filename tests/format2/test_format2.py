"""The files that the second release stored still open, and show what that release showed."""

import pytest

from tests.format1.test_format1 import differences, expected_of, project_for
from tests.format2.views import HERE, VIEWS, shop


@pytest.mark.parametrize("view", VIEWS, ids=lambda view: view.__name__)
def test_stored_files_show_what_the_release_showed(view, tmp_path):
    expected = expected_of(view, HERE)
    changes = list(differences(expected, view(project_for(view, shop(tmp_path / "shop").path))))
    assert not changes, "\n".join(changes)
