"""What is committed about `labels=`: no judged text, and nothing that branches fight over."""

import shutil

from pytest_jev.core.case import Case
from pytest_jev.store.labels import LabelledTexts
from tests.format1.test_format1 import HERE as GOLDEN
from tests.runs.support import commit, git

LABELLED = """
@pytest.mark.parametrize("reply", ["The secret of {0}"])
def test_{0}(reply): assert_judged(reply, context="x", labels={{"hallucinated": False}})
"""


def test_branches_that_label_different_tests_merge_and_hold_no_text(project, server):
    project.write(LABELLED.format("main"))
    project.pytest()
    commit(project)
    for branch in ("one", "two"):
        git(project.path, "checkout", "-b", branch, "main")
        project.write(LABELLED.format(branch), f"test_{branch}")
        project.pytest()
        commit(project)
    git(project.path, "merge", "one", "-m", "merge")
    stored = git(project.path, "ls-files", ".jev").split()
    assert len(stored) == 3
    assert not [name for name in stored if "secret" in name + (project.path / name).read_text()]
    project.pytest()
    assert not git(project.path, "status", "--porcelain")


def test_a_damaged_file_is_reported_and_left_alone(project, server):
    project.write(LABELLED.format("main"))
    project.pytest()
    (path,) = project.path.glob(".jev/labels/*")
    path.write_text("<<<<<<< ours\n")
    project.pytest().stdout.fnmatch_lines([f"*{path.name} is damaged (it holds a merge conflict)*"])
    assert path.read_text() == "<<<<<<< ours\n"


def test_labels_json_of_format_1_moves_into_the_folder(tmp_path):
    shutil.copy(GOLDEN / "files/.jev/labels.json", tmp_path)
    LabelledTexts(tmp_path).save()
    assert not (tmp_path / "labels.json").exists()
    labels = {"harm": 1, "mood": "grün", "next_step": True}
    same = Case({}, "09a3204ea0abcf496c7449dbe45f2f4d", "suite_shop.py::test_labelled#1", labels=labels)
    reworded = Case({}, "0" * 32, same.id, labels=labels)
    texts = LabelledTexts(tmp_path)
    assert texts.note([same, reworded]) == 0
    assert (texts.changed(same), texts.changed(reworded)) == ([], list(labels))
