"""Starts the stored run of pytest or of a command, with all that is kept beside its verdicts."""

from dataclasses import replace
from pathlib import Path

from pytest_jev.config.settings import Settings
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.case import Case
from pytest_jev.core.errors import StoreError
from pytest_jev.core.run import TRIAGE, BaselineCopy, Entry, Run
from pytest_jev.engine.baseline import baseline_name
from pytest_jev.store.git import commit_and_branch
from pytest_jev.store.recordings import PROGRAM, Recordings
from pytest_jev.store.runs import RunWriter, own_lines


def start_run(settings: Settings, run: Run) -> RunWriter:
    """Begins to store `run`. In a read-only project it still gets its gates, its reports and `--run`."""
    # A test may be mocking processes and files just now, so the plugin describes its run beforehand.
    if not run.from_pytest:
        describe_run(settings, run)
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


def describe_run(settings: Settings, run: Run) -> None:
    """Gives `run` its commit, its label and a copy of its baseline."""
    run.commit, run.branch = commit_and_branch(settings.root)
    run.label = settings.label
    if settings.baseline is not None and run.source != TRIAGE:
        run.baseline = BaselineCopy(baseline_name(settings), own_lines(settings.baseline))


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
        if not self.run.from_pytest:
            return super().add(entry)
        if entry.case.labels and not entry.attempt:
            self._labelled.append(replace(entry.case, state={}))
        if self._settings.answers == "record":
            # An xdist controller judges nothing, and needs the batteries only for this.
            from pytest_jev.engine.needed_recordings import judges_of, questions_of

            for output in entry.outputs:
                for key, wordings in questions_of(output).items():
                    self._claims.append((key, judges_of(output), wordings, file_of_test(entry)))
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
