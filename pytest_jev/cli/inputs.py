"""What `judge` and `calibrate` share: from a file of cases to jobs, checked before anything is asked."""

import argparse
import os
import sys
from collections import Counter
from dataclasses import replace
from functools import reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from pytest_jev import batteries
from pytest_jev.casefiles.cases import CaseFile
from pytest_jev.casefiles.tables import bad_row
from pytest_jev.config.settings import Settings
from pytest_jev.core.battery import Battery
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import digest, one_line
from pytest_jev.engine.arguments import Job, make_job
from pytest_jev.engine.baseline import asked

JUDGING = ("model", "escalate", "answers", "pass_at", "fail_at", "timeout", "concurrency", "local_folder")


class Cases(NamedTuple):
    path: Path
    battery: Battery
    jobs: list[Job]
    own_judge: str
    """What tells one version of the user's own judge from another. Empty for a built-in judge."""


def add_case_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--battery", metavar="MODULE:NAME", help="your battery, or a built-in one by name (default: ANSWER)"
    )
    parser.add_argument("--judge", metavar="MODULE:NAME", help="your own judge, in place of --model")
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="NAME=COLUMN",
        help="read a field or a check's labels from another column, as output=reply (repeatable)",
    )
    parser.add_argument(
        "--ignore", action="append", default=[], metavar="COLUMN", help="leave a column out (repeatable)"
    )
    parser.add_argument("--restart", action="store_true", help="do not resume an unfinished try")


def load_cases(path: Path, args: argparse.Namespace, settings: Settings) -> Cases:
    if args.judge and args.model:
        raise UsageError("--model takes a model's name and --judge an object. Pass one of them.")
    battery = load_battery(args.battery or "ANSWER")
    judge, source = load_judge(args.judge) if args.judge else (None, "")
    file = CaseFile(path, battery, dict(map(_pair, args.column)), args.ignore)
    name = Path(os.path.relpath(path.resolve(), settings.root.resolve())).as_posix()
    jobs, lines, repeats = [], dict[str, int](), Counter[str]()
    for line, output, given in file.calls():
        try:
            job = make_job(output, given | {"judge": judge}, "")
        except UsageError as error:
            # The advice of a call speaks of arguments.
            advice = str(error).partition(" Pass ")
            problem = (
                f"{advice[0]} Add that column, or map one with --column." if "names `" in advice[0] else error
            )
            raise bad_row(path, line, problem) from None
        if not job.case.id:
            repeats[stem := f"{name}#{(asked(job.case) or job.case.key)[:8]}"] += 1
            job = job._replace(case=replace(job.case, id=f"{stem}.{repeats[stem]}".removesuffix(".1")))
        if job.case.id in lines:
            raise bad_row(
                path,
                line,
                f"The id {one_line(job.case.id, 60)!r} is also on line {lines[job.case.id]}. "
                "Give each case its own, and join related cases with group.",
            )
        lines[job.case.id] = line
        jobs.append(job)
    for note in file.notes:
        print(note, file=sys.stderr)
    return Cases(
        path, battery, jobs, f"{args.judge} {source} {getattr(judge, 'version', '')}" if args.judge else ""
    )


def _pair(text: str) -> tuple[str, str]:
    ours, _, theirs = text.partition("=")
    if not ours.strip() or not theirs.strip():
        raise UsageError(f"--column takes NAME=COLUMN, such as output=reply, not {text!r}.")
    return ours, theirs


def load_battery(spec: str) -> Battery:
    if ":" in spec:
        found = _load(spec, "--battery")[0]
    else:
        known = [name for name in batteries.__all__ if name.isupper()]
        if spec.upper() not in known:
            raise UsageError(
                f"There is no built-in battery {spec!r}. {suggest(spec.upper(), known)} "
                "Name your own as module:NAME."
            )
        found = getattr(batteries, spec.upper())
    if not isinstance(found, Battery):
        raise UsageError(f"--battery {spec} is a {type(found).__name__}, not a Battery.")
    return found


def load_judge(spec: str) -> tuple[Any, str]:
    """The judge, and a hash of its module's source. A class or a function is called to make one."""
    found, module = _load(spec, "--judge")
    if isinstance(found, type) or (callable(found) and not hasattr(found, "system_one")):
        try:
            found = found()
        except Exception as error:
            raise UsageError(f"--judge {spec} could not be made: {one_line(repr(error), 400)}") from None
    if not callable(getattr(found, "system_one", None)):
        raise UsageError(f"--judge {spec} has no method system_one(state=, questions=).")
    source = Path(getattr(module, "__file__", None) or "")
    return found, digest(source.read_bytes().hex()) if source.is_file() else ""


def _load(spec: str, option: str) -> tuple[Any, ModuleType]:
    place, _, name = spec.rpartition(":")
    if not place or not name:
        raise UsageError(f"{option} takes module:NAME or path.py:NAME, not {spec!r}.")
    # An installed command, unlike `python -m`, does not look in the current folder.
    sys.path.insert(0, os.getcwd())
    try:
        module = _from_file(Path(place).resolve()) if place.endswith(".py") else import_module(place)
    except (Exception, SystemExit) as error:
        raise UsageError(f"{option} cannot import {place}: {one_line(repr(error), 400)}") from None
    try:
        return reduce(getattr, name.split("."), module), module
    except AttributeError:
        public = [each for each in dir(module) if not each.startswith("_")]
        raise UsageError(f"{place} has no {name!r}. {suggest(name, public)}") from None


def _from_file(path: Path) -> ModuleType:
    name = path.stem
    if loaded := sys.modules.get(name):
        if getattr(loaded, "__file__", None) == str(path):
            return loaded
        name += f"_{digest(ascii(path))[:8]}"
    spec = spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError(path)
    sys.path.insert(0, str(path.parent))
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
