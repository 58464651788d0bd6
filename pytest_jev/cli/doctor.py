"""`pytest-jev doctor`: checks a project's judges and its store."""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from pytest_jev.cli.common import add_settings
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import JUDGE_FAILS, WRONG_USAGE, JevError, JudgeError, StoreError
from pytest_jev.core.text import one_line, plural
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.window import run_all
from pytest_jev.judges import hosts
from pytest_jev.judges.specs import DEFAULT_MODEL
from pytest_jev.store import files
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.labels import LabelledTexts
from pytest_jev.store.recordings import Recordings
from pytest_jev.store.runs import read_run, stored_runs
from pytest_jev.store.thresholds import Calibrations

_Name = TypeVar("_Name")
_MOST_FILES_NAMED = 5


class Finding(NamedTuple):
    check: str
    ok: bool
    detail: str


def add_doctor_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    add_settings(
        parser,
        (
            "model",
            "escalate",
            "answers",
            "timeout",
            "local_folder",
            "price",
            "headers",
            "url",
            "extra_body",
            "writer",
        ),
    )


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
