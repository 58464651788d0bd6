"""`pytest-jev prune` and `doctor`: look after a project's store and its judges."""

import argparse
import json
import os
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from pytest_jev.cli.common import add_settings
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.answers import JudgeId
from pytest_jev.core.errors import JUDGE_FAILS, WRONG_USAGE, JevError, JudgeError, StoreError, UsageError
from pytest_jev.core.run import Run
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine, judges_of, wordings_of
from pytest_jev.engine.pending import run_all
from pytest_jev.engine.runs import file_of_test
from pytest_jev.engine.selection import DEFAULT_MODEL
from pytest_jev.judges import hosts
from pytest_jev.store import files
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.recordings import PROGRAM, UNKNOWN, Cache, Lines, Recordings, label
from pytest_jev.store.runs import last_run_of, read_run, stored_runs
from pytest_jev.store.stale import is_stale
from pytest_jev.store.thresholds import Calibrations, Planted

_Name = TypeVar("_Name")
_MOST_FILES_NAMED = 5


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
    shelves = [Recordings(settings.store), *([Cache(settings.cache)] if settings.cache else [])]
    results = []
    for shelf in shelves:
        counts = pruner.prune(shelf)
        kept = counts["used"] + counts["unknown"]
        results.append(
            {
                "folder": str(shelf.folder),
                "unused": counts["unused"],
                "kept": kept,
                "unknown": counts["unknown"],
            }
        )
        if not args.json and (args.all or not isinstance(shelf, Cache)):
            _print_counts(counts, shelf.folder, args.dry_run)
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
        self._asked.update(Planted(settings.store).questions())
        for path in stored_runs(settings.store):
            if read_run(path, header_only=True).source != "pytest":
                self._note_questions(read_run(path))

    def prune(self, shelf: Recordings) -> Counter[str]:
        """Counts the recordings that are used, unused and unknown, and drops the unused ones."""
        judges = {*self._judges, *shelf.judges()}
        counts: Counter[str] = Counter()
        # Every file is read first, so that a damaged one stops the command before anything is dropped.
        unused_by_key = {}
        for key in shelf.keys():  # noqa: SIM118
            uses = self._uses(key, shelf.read(key), judges)
            counts.update(uses.values())
            unused_by_key[key] = [identity for identity, use in uses.items() if use == "unused"]

        # The cache and the files of format 1 do not say who uses them.
        hashed = shelf.hashed_files()
        used = {Path(shelf.hashed_path(j, *each)) for j in (judges if hashed else ()) for each in self._asked}
        spare = [path for path in hashed if path not in used]
        counts["used"] += len(hashed) - len(spare)
        counts["unused" if self._drop_all else "unknown"] += len(spare)

        if not self._dry_run:
            self._drop(shelf, unused_by_key, spare if self._drop_all else [])
        return counts

    def _note_questions(self, run: Run) -> None:
        for _, output in run.outputs():
            self._asked.update((output.case.key, wording) for wording in wordings_of(output))
            self._judges |= judges_of(output)

    def _uses(self, key: str, lines: Lines, judges: set[JudgeId]) -> dict[tuple[str, str], str]:
        uses = {}
        for (judge, wording), line in lines.items():
            # A run with one judge must not cost another its answers to the same questions.
            if (key, wording) in self._asked and not _is_outdated(judge, judges):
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
        self, shelf: Recordings, unused_by_key: dict[str, list[tuple[str, str]]], spare: list[Path]
    ) -> None:
        for key, unused in unused_by_key.items():
            if unused or self._drop_all:
                with shelf.editing(key) as lines:
                    for identity in unused:
                        lines.pop(identity, None)
                    if self._drop_all:
                        # With --all, the user vouches that the stored runs show everyone who needs them.
                        for line in lines.values():
                            line["used_by"] = [user for user in line["used_by"] if user != UNKNOWN]
        # The first release left its temporary files here when it was killed.
        for path in (*spare, *shelf.folder.glob("answers/??/*.tmp")):
            files.delete(path)
        for folder in shelf.folder.glob("answers/??"):
            with suppress(OSError):
                folder.rmdir()


def _is_outdated(judge: str, judges: set[JudgeId]) -> bool:
    """Whether a built-in judge's version is no longer behind any name, so that no replay can reach it."""
    hosts = {each.host for each in judges} - {"object"}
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


class Finding(NamedTuple):
    check: str
    ok: bool
    detail: str


def add_doctor_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    add_settings(parser, ("model", "escalate", "answers", "timeout", "local_folder", "price", "headers"))


def run_doctor(args: argparse.Namespace, settings: Settings) -> int:
    """Finds out why there is no verdict, by asking each judge one real question."""
    findings = []
    code = 0
    for name, examine in _examinations(settings):
        try:
            finding = Finding(name, True, examine())
        except JevError as error:
            finding = Finding(name, False, str(error))
            code = max(code, JUDGE_FAILS if isinstance(error, JudgeError) else WRONG_USAGE)
        findings.append(finding)
        if not args.json:
            status = "ok" if finding.ok else "FAILS"
            print(f"{status:<5}  {name:<12}  {one_line(finding.detail, 2000)}", flush=True)
    if args.json:
        print(json.dumps([finding._asdict() for finding in findings], indent=2))
    return code


def _examinations(settings: Settings) -> Iterator[tuple[str, Callable[[], str]]]:
    """Each examination describes what it found, or raises a JevError."""
    yield "project", lambda: f"{settings.root}; answers: {settings.answers}"
    yield "key", lambda: _keys(settings)
    yield "judge", lambda: _judge(settings, None)
    if settings.escalate:
        yield "second judge", lambda: _judge(settings, settings.escalate)
    yield "recordings", lambda: _recordings(settings)
    yield "decisions", lambda: _decisions(settings)
    yield "thresholds", lambda: _thresholds(settings)
    yield "runs", lambda: _runs(settings)


def _keys(settings: Settings) -> str:
    """Which keys the judges have. If no LLM is in use, it says how to use one that is set up."""
    models = [Engine(settings).judges.model or DEFAULT_MODEL, settings.escalate]
    providers = dict.fromkeys(hosts.split_model(model)[0] for model in models if model)
    found = []
    for provider in providers:
        names = [name for name in provider.key_variables if _is_set(name)]
        found.append(f"{names[0]} is set" if names else f"{provider.key_variables[0]} is not set")
    if list(providers) == [hosts.TYPESAFE] and not _is_set("TYPESAFE_API_KEY"):
        for provider in hosts.LLM_PROVIDERS.values():
            names = [name for name in (provider.url_variable, *provider.key_variables) if _is_set(name)]
            if names:
                found.append(f"{names[0]} is set, so --jev-model llm:{provider.name}/MODEL could judge")
    return "; ".join(found)


def _is_set(name: str) -> bool:
    return hosts.variable(os.environ, name) is not None


def _judge(settings: Settings, model: str | None) -> str:
    if settings.answers == "replay":
        return f"replays {Engine(settings).judges.built_in(model).who}; nothing was asked"
    # The first judge must not pass its question on. The second is examined as the settings name it.
    engine = Engine(settings.replace(answers="fresh", escalate=model), diagnose=False)
    job = make_job("Thank you for your patience.", {"holds": "thanks the reader", "model": model}, "doctor")
    began = time.monotonic()
    pending = engine.pending(job)
    run_all([pending])
    seconds = time.monotonic() - began
    if pending.verdict is None:
        raise pending.error or JudgeError("There was no verdict.")
    (result,) = pending.verdict.checks.values()
    if result.reason is not None:
        raise JudgeError(f"{result.judge} gave no answer to a simple question: {result.reason}.")

    found = [f"{result.judge} answered in {seconds:.2f} s"]
    if result.raw_answer and result.raw_answer.stated:
        found.append("it gives no logprobs, so its probabilities are only stated")
    elif result.judge and result.judge.model.startswith(hosts.LLM_PREFIX):
        found.append("its probabilities are read from logprobs")
    if not result.judge or not result.judge.version:
        found.append("it names no version, so its answers are not cached")
    if any(usage.unpriced for usage in pending.verdict.usage.values()):
        found.append("its cost is unknown without --jev-price")
    return "; ".join(found)


def _recordings(settings: Settings) -> str:
    recordings = Recordings(settings.store)
    paths = recordings.stored_files()
    _read_all(files.read_lines, paths)
    if paths and _is_ignored(settings, "answers"):
        raise StoreError(
            "git ignores .jev/answers, so a replay elsewhere will miss. Take it out of .gitignore."
        )
    judges = ", ".join(dict.fromkeys(map(str, recordings.judges())))
    return f"{plural(len(paths), 'file')} in .jev/answers" + (f", from {judges}" if judges else "")


def _decisions(settings: Settings) -> str:
    decisions = Decisions(settings.store)
    keys = files.keys_in(decisions.folder, ".json")
    _read_all(decisions.find, keys)
    _read_all(LabelledTexts, [settings.store])
    if keys and _is_ignored(settings, "decisions"):
        raise StoreError(
            "git ignores .jev/decisions, so they settle no run elsewhere. Take it out of .gitignore."
        )
    return plural(len(keys), "decided case")


def _thresholds(settings: Settings) -> str:
    entries = Calibrations(settings.store).entries
    return ", ".join(f"{entry.check} for {entry.version}" for entry in entries) or "none calibrated yet"


def _runs(settings: Settings) -> str:
    paths = stored_runs(settings.store)
    _read_all(read_run, paths[-1:])
    folder = next(each for each in (settings.store / "runs", settings.store, settings.root) if each.exists())
    if not os.access(folder, os.W_OK):
        raise StoreError(f"{folder} is read-only, so runs cannot be kept.")
    return f"{len(paths)} stored"


def _read_all(read: Callable[[_Name], object], names: Iterable[_Name]) -> None:
    """Raises one error that names the damaged files."""
    errors = []
    for name in names:
        try:
            read(name)
        except JevError as error:
            errors.append(str(error))
    if len(errors) > _MOST_FILES_NAMED:
        errors[_MOST_FILES_NAMED:] = [f"And {len(errors) - _MOST_FILES_NAMED} more."]
    if errors:
        raise StoreError(" ".join(errors))


def _is_ignored(settings: Settings, folder: str) -> bool:
    command = ["git", "check-ignore", "--quiet", "--no-index", f".jev/{folder}/"]
    try:
        return subprocess.run(command, cwd=settings.root, capture_output=True).returncode == 0
    except OSError:
        return False
