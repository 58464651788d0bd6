"""`pytest-jev prune`: drops the recordings that the suite no longer uses."""

import argparse
import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.needed_recordings import judges_of, questions_of
from pytest_jev.engine.start_run import file_of_test
from pytest_jev.judges.traits import CUSTOM_HOST
from pytest_jev.store import files
from pytest_jev.store.planted import PlantedStore
from pytest_jev.store.recordings import PROGRAM, UNKNOWN, WRITER, Cache, Lines, Recordings, label
from pytest_jev.store.runs import last_run_of, read_run, written_runs
from pytest_jev.store.stale import is_stale


def add_prune_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--dry-run", action="store_true", help="count them, and delete nothing")
    add("--despite-skips", action="store_true", help="no skipped test has recordings to keep")
    add("--all", action="store_true", help="drop all that the stored runs did not use, whoever recorded it")
    add("--json", action="store_true", help="print the counts as JSON")


def run_prune(args: argparse.Namespace, settings: Settings) -> int:
    """Drops the recordings that can be shown to be unused.

    Each recording names the test files and programs that used it while recording. It is unused if all of
    those are test files that are gone, or that pytest's last run went through without asking for it.
    """
    pruner = _Pruner(settings, _whole_suite(settings, args.despite_skips), args.all, args.dry_run)
    answer_stores = [Recordings(settings.store), *([Cache(settings.cache)] if settings.cache else [])]
    results = []
    for recordings in answer_stores:
        counts = pruner.prune(recordings)
        kept = counts["used"] + counts["unknown"]
        results.append(
            {
                "folder": str(recordings.folder),
                "unused": counts["unused"],
                "kept": kept,
                "unknown": counts["unknown"],
            }
        )
        if not args.json and (args.all or not isinstance(recordings, Cache)):
            _print_counts(counts, recordings.folder, args.dry_run)
    if args.json:
        print(json.dumps(results, indent=2))
    return 0


def _print_counts(counts: Counter[str], folder: Path, dry_run: bool) -> None:
    verb = "Would drop" if dry_run else "Dropped"
    print(f"{verb} {plural(counts['unused'], 'recording')} of {counts.total():,} in {relative_path(folder)}.")
    if counts["unknown"]:
        print(
            f"Kept {counts['unknown']:,} that the last run did not use, as a command, a program or a test "
            "file that did not run may need them. --all drops those too."
        )


class _Pruner:
    def __init__(self, settings: Settings, suite: Run, drop_all: bool, dry_run: bool) -> None:
        self._root = settings.root
        self._drop_all = drop_all
        self._dry_run = dry_run
        self._files_run = {file_of_test(entry) for entry in suite.entries}
        self._asked: set[tuple[str, str]] = set()
        self._judges: set[JudgeId] = set()
        self._note_questions(suite)
        self._asked.update(PlantedStore(settings.store).questions())
        for path in written_runs(settings.store):
            if not read_run(path, header_only=True).from_pytest:
                self._note_questions(read_run(path))

    def prune(self, recordings: Recordings) -> Counter[str]:
        """Counts the recordings that are used, unused and unknown, and drops the unused ones."""
        judges = {*self._judges, *recordings.judges()}
        counts: Counter[str] = Counter()
        # Every file is read first, so that a damaged one stops the command before anything is dropped.
        unused_by_key = {}
        for key in recordings.keys():  # noqa: SIM118
            uses = self._uses(key, recordings.read(key), judges)
            counts.update(uses.values())
            unused_by_key[key] = [identity for identity, use in uses.items() if use == "unused"]

        # The cache and the files of format 1 do not say who uses them.
        hashed = recordings.hashed_files()
        used = {
            Path(recordings.hashed_path(j, *each)) for j in (judges if hashed else ()) for each in self._asked
        }
        spare = [path for path in hashed if path not in used]
        counts["used"] += len(hashed) - len(spare)
        counts["unused" if self._drop_all else "unknown"] += len(spare)

        if not self._dry_run:
            self._drop(recordings, unused_by_key, spare if self._drop_all else [])
        return counts

    def _note_questions(self, run: Run) -> None:
        for _, output in run.outputs():
            for key, wordings in questions_of(output).items():
                self._asked.update((key, wording) for wording in wordings)
            self._judges |= judges_of(output)

    def _uses(self, key: str, lines: Lines, judges: set[JudgeId]) -> dict[tuple[str, str], str]:
        uses = {}
        for (judge, wording), line in lines.items():
            # A run with one judge must not cost another its answers to the same questions.
            is_needed = (key, wording) in self._asked or WRITER in line["used_by"]
            if is_needed and not _is_outdated(judge, judges):
                uses[judge, wording] = "used"
            elif self._drop_all or (line["used_by"] and all(map(self._is_accounted_for, line["used_by"]))):
                uses[judge, wording] = "unused"
            else:
                uses[judge, wording] = "unknown"
        return uses

    def _is_accounted_for(self, user: str) -> bool:
        """Whether the last run shows all that a test file needs. Nothing shows what a command will need."""
        if user in (PROGRAM, UNKNOWN):
            return False
        return user in self._files_run or not (self._root / user).exists()

    def _drop(
        self, recordings: Recordings, unused_by_key: dict[str, list[tuple[str, str]]], spare: list[Path]
    ) -> None:
        for key, unused in unused_by_key.items():
            if unused or self._drop_all:
                with recordings.editing(key) as lines:
                    for identity in unused:
                        lines.pop(identity, None)
                    if self._drop_all:
                        # With --all, the user vouches that the stored runs show everyone who needs them.
                        for line in lines.values():
                            line["used_by"] = [user for user in line["used_by"] if user != UNKNOWN]
        # The first release left its temporary files here when it was killed.
        for path in (*spare, *recordings.folder.glob("answers/??/*.tmp")):
            files.delete(path)
        for folder in recordings.folder.glob("answers/??"):
            with suppress(OSError):
                folder.rmdir()


def _is_outdated(judge: str, judges: set[JudgeId]) -> bool:
    """Whether a built-in judge's version is no longer behind any name, so that no replay can reach it."""
    hosts = {each.host for each in judges} - {CUSTOM_HOST}
    return judge.partition(" ")[0] in hosts and judge not in map(label, judges)


def _whole_suite(settings: Settings, despite_skips: bool) -> Run:
    """pytest's last run, if that went through the whole suite."""
    path = last_run_of("pytest", settings.store)
    suite = None if path is None else read_run(path)
    why = "there is no stored run of pytest" if suite is None else _why_partial(suite, settings)
    if suite is None or why:
        raise UsageError(f"Nothing was pruned, as {why}. Run the whole suite with plain `pytest` first.")
    if suite.skipped and not despite_skips:
        raise UsageError(
            f"Nothing was pruned, as the last run was partial: it skipped {one_line(suite.skipped)}. "
            "If no skipped test judges anything, add --despite-skips."
        )
    return suite


def _why_partial(suite: Run, settings: Settings) -> str | None:
    if is_stale(settings.store):
        return "the last run was partial: it died early or judged nothing"
    if why := suite.stopped or suite.partial:
        return f"the last run was partial: {why}"
    unfinished = [issue.test for issue in suite.issues if issue.test]
    unfinished += [entry.test for entry in suite.entries if entry.error or entry.cut_short]
    unfinished += suite.deselected + suite.other_shards
    if unfinished:
        return f"the last run was partial: {one_line(unfinished[0])} did not reach all of its verdicts"
    return None if suite.entries else "the last run judged nothing"
