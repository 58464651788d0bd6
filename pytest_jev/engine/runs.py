"""Starts the stored run of pytest or of a command, with all that is kept beside its verdicts."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.case import Case
from pytest_jev.core.errors import StoreError
from pytest_jev.core.run import Entry, Run
from pytest_jev.store.recordings import PROGRAM, Recordings
from pytest_jev.store.runs import RunWriter


def start_run(settings: Settings, run: Run) -> RunWriter:
    """Begins to store `run`. In a read-only project it still gets its gates, its reports and `--run`."""
    run.commit, run.branch = _commit_and_branch(settings.root)
    run.label = settings.label
    try:
        return _ProjectRunWriter(settings.store, run, settings)
    except StoreError as error:
        import tempfile

        run.notes.append(f"{error} The run is not kept there.")
        try:
            folder = tempfile.TemporaryDirectory(prefix="jev-")
        except OSError:
            raise error from None
        # The writer holds the folder, which is deleted with it.
        return _ProjectRunWriter(Path(folder.name), run, settings, folder)


def file_of_test(entry: Entry) -> str:
    return entry.test.partition("::")[0]


class _ProjectRunWriter(RunWriter):
    """Also notes which text each label was written for, and which test file uses which recording."""

    def __init__(self, store: Path, run: Run, settings: Settings, temporary_folder: object = None) -> None:
        super().__init__(store, run)
        self._settings = settings
        self._temporary_folder = temporary_folder
        self._labelled: list[Case] = []
        self._claims: list[tuple[str, set[JudgeId], set[str], str]] = []

    def add(self, entry: Entry) -> int:
        if self.run.source != "pytest":
            return super().add(entry)
        if entry.case.labels and not entry.attempt:
            self._labelled.append(replace(entry.case, state={}))
        if self._settings.answers == "record":
            # An xdist controller judges nothing, and needs the engine only for this.
            from pytest_jev.engine.engine import judges_of, wordings_of

            for output in entry.outputs:
                claim = (output.case.key, judges_of(output), wordings_of(output), file_of_test(entry))
                self._claims.append(claim)
        return super().add(entry)

    def close(self, copy_to: Path | None = None) -> None:
        for save in (self._save_labels, self._save_claims):
            try:
                save()
            except StoreError as error:
                self.run.notes.append(str(error))
        super().close(copy_to)

    def _save_labels(self) -> None:
        """Runs are dropped in time, and calibration must still know which text a label was written for."""
        if self._labelled:
            from pytest_jev.store.labels import LabelledTexts

            texts = LabelledTexts(self._settings.store)
            texts.note(self._labelled)
            texts.save()

    def _save_claims(self) -> None:
        recordings = Recordings(self._settings.store)
        for key, judges, wordings, file in self._claims:
            recordings.claim(
                key, judges, wordings, file if (self._settings.root / file).is_file() else PROGRAM
            )


def _commit_and_branch(root: Path) -> tuple[str | None, str | None]:
    """CI checks out a commit with no branch, and names the branch in a variable."""
    commit = branch = None
    with suppress(OSError, ValueError):
        commit, branch = _read_head(root)
    in_ci = (os.environ.get(name) for name in ("GITHUB_HEAD_REF", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME"))
    commit = commit or os.environ.get("GITHUB_SHA") or os.environ.get("CI_COMMIT_SHA")
    return commit, branch or next(filter(None, in_ci), None)


def _read_head(root: Path) -> tuple[str | None, str | None]:
    """Reads git's files instead of running git, since a user's test may be mocking `subprocess` just now."""
    git = next((folder / ".git" for folder in (root, *root.parents) if (folder / ".git").exists()), None)
    if git is None:
        return None, None
    if git.is_file():
        # This is a worktree or a submodule.
        git = git.parent / _first_line(git).removeprefix("gitdir: ")
    head = _first_line(git / "HEAD")
    if not head.startswith("ref: "):
        return head, None
    ref = head.removeprefix("ref: ")
    branch = ref.removeprefix("refs/heads/")
    if (git / "commondir").exists():
        git = git / _first_line(git / "commondir")
    if (git / "reftable").exists():
        return None, None
    if (git / ref).exists():
        return _first_line(git / ref), branch
    packed = (git / "packed-refs").read_text("utf-8").splitlines() if (git / "packed-refs").exists() else []
    return next((line.split()[0] for line in packed if line.endswith(f" {ref}")), None), branch


def _first_line(path: Path) -> str:
    return path.read_text("utf-8").partition("\n")[0].strip()
