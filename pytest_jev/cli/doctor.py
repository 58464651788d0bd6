"""`pytest-jev doctor`: finds out why there is no verdict, with one real request."""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from pytest_jev.cli.main import JUDGE_FAILS, WRONG_USAGE
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import JevError, JudgeError, StoreError
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import run_all
from pytest_jev.store import files
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.recordings import Recordings
from pytest_jev.store.runs import read_run, stored_runs
from pytest_jev.store.thresholds import Calibrations

SETTINGS = ("model", "escalate", "answers", "timeout", "local_folder")
_T = TypeVar("_T")


class Finding(NamedTuple):
    check: str
    ok: bool
    detail: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")


def run(args: argparse.Namespace, settings: Settings) -> int:
    findings, code = [], 0
    for name, examine in _examinations(settings):
        try:
            finding = Finding(name, True, examine())
        except JevError as error:
            finding = Finding(name, False, str(error))
            code = max(code, JUDGE_FAILS if isinstance(error, JudgeError) else WRONG_USAGE)
        findings.append(finding)
        if not args.json:
            print(
                f"{'ok' if finding.ok else 'FAILS':<5}  {name:<12}  {one_line(finding.detail, 2000)}",
                flush=True,
            )
    if args.json:
        print(json.dumps([finding._asdict() for finding in findings], indent=2))
    return code


def _examinations(settings: Settings) -> Iterator[tuple[str, Callable[[], str]]]:
    yield "project", lambda: f"{settings.root}; answers: {settings.answers}"
    yield (
        "key",
        lambda: (
            f"TYPESAFE_API_KEY is {'set' if os.environ.get('TYPESAFE_API_KEY', '').strip() else 'not set'}"
        ),
    )
    yield "judge", lambda: _judge(settings, None)
    if settings.escalate:
        yield "second judge", lambda: _judge(settings, settings.escalate)
    yield "recordings", lambda: _recordings(settings)
    yield "decisions", lambda: _decisions(settings)
    yield "thresholds", lambda: _thresholds(settings)
    yield "runs", lambda: _runs(settings)


def _judge(settings: Settings, model: str | None) -> str:
    if settings.answers == "replay":
        return f"replays {Engine(settings).judges.built_in(model).who}; nothing was asked"
    engine = Engine(settings.replace(answers="fresh", escalate=None))
    job = make_job("Thank you for your patience.", {"holds": "thanks the reader", "model": model}, "doctor")
    began = time.monotonic()
    pending = engine.pending(job)
    run_all([pending])
    if pending.verdict is None:
        raise pending.error or JudgeError("There was no verdict.")
    who = next(iter(pending.verdict.checks.values())).judge
    unversioned = "" if who and who.version else "; it names no version, so its answers are not cached"
    return f"{who} answered in {time.monotonic() - began:.2f} s{unversioned}"


def _recordings(settings: Settings) -> str:
    shelf = Recordings(settings.store)
    paths = [path for path in shelf.listing().values() if path.suffix == ".json"]
    _read_all(files.read, paths)
    judges = ", ".join(dict.fromkeys(map(str, shelf.judges())))
    if paths and _is_ignored(settings, "answers"):
        raise StoreError(
            "git ignores .jev/answers, so a replay elsewhere will miss. Take it out of .gitignore."
        )
    return f"{plural(len(paths), 'file')} in .jev/answers" + (f", from {judges}" if judges else "")


def _decisions(settings: Settings) -> str:
    decisions = Decisions(settings.store)
    keys = [path.parent.name + path.stem for path in decisions.folder.glob("??/*.json")]
    _read_all(decisions.find, keys)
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


def _read_all(read: Callable[[_T], object], names: list[_T]) -> None:
    """Raises one error that names the damaged files."""
    errors = []
    for name in names:
        try:
            read(name)
        except JevError as error:
            errors.append(str(error))
    if errors:
        raise StoreError(" ".join(errors[:5]) + (f" And {len(errors) - 5} more." if len(errors) > 5 else ""))


def _is_ignored(settings: Settings, folder: str) -> bool:
    with suppress(OSError):
        command = ["git", "check-ignore", "--quiet", "--no-index", f".jev/{folder}/"]
        return subprocess.run(command, cwd=settings.root, capture_output=True).returncode == 0
    return False
