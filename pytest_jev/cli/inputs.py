"""Loads what `judge` and `calibrate` are given: a file of cases, and the user's battery, judge and app."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable
from functools import reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from pytest_jev.casefiles.cases import CaseFile
from pytest_jev.casefiles.expectations import built_in_battery
from pytest_jev.casefiles.rows import CaseRow, RowSource
from pytest_jev.casefiles.sample import in_seeded_order
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import Case
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import digest, one_line
from pytest_jev.engine.baseline import key_without_output
from pytest_jev.golden.app import App
from pytest_jev.golden.producers import PlannedRow
from pytest_jev.golden.rows import plan_row
from pytest_jev.judges.protocol import Judge

if TYPE_CHECKING:
    from pytest_jev.traces.file import TraceFile

JUDGING = (
    *("model", "escalate", "answers", "pass_at", "fail_at", "timeout", "concurrency"),
    *("local_folder", "price", "headers", "url", "extra_body", "max_options", "no_precedents"),
)
"""The settings that every command which asks a judge takes as options."""


class Cases(NamedTuple):
    """A file of cases that is ready to be judged."""

    path: Path
    battery: Battery
    rows: list[PlannedRow]
    app: App | None
    own_judge: str
    """What tells one version of the user's own judge from another. Empty for a built-in judge."""
    notes: list[str]
    """What the summary should say about the file."""
    partial: str | None = None
    """Why the rows are only a part of the file."""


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
        help="read a field or a check's labels from another column, as output=outputs.reply (repeatable)",
    )
    parser.add_argument(
        "--ignore", action="append", default=[], metavar="COLUMN", help="leave a column out (repeatable)"
    )
    parser.add_argument("--restart", action="store_true", help="do not resume an unfinished try")


def require_one_judge(args: argparse.Namespace) -> None:
    if args.judge and args.model:
        raise UsageError("--model takes a model's name and --judge an object. Pass one of them.")


def load_cases(path: Path, args: argparse.Namespace, settings: Settings, app: App | None = None) -> Cases:
    require_one_judge(args)
    battery = load_battery(args.battery or "ANSWER")
    shared: dict[str, Any] = {"battery": battery} if args.battery else {}
    own_judge = ""
    if args.judge:
        shared["judge"], source = load_judge(args.judge)
        own_judge = f"{args.judge} {source} {getattr(shared['judge'], 'version', '')}"
    for name in ("samples", "min_pass"):
        if getattr(args, name, None) is not None:
            shared[name] = getattr(args, name)
    sample = getattr(args, "sample", None)
    file: RowSource
    if not (args.column or args.ignore) and _holds_traces(path):
        file = traces = _trace_file(path, shared, sample, app)
    else:
        mapping = dict(map(_pair, args.column))
        parameters = None if app is None else app.parameters.names
        file = CaseFile(path, battery, mapping, args.ignore, shared=shared, parameters=parameters)
        traces = None

    rows = list(file.rows())
    default_id = _default_ids(rows, path, settings.root)
    planned = [plan_row(row, app) for row in rows]
    planned = [row if row.case.id else row.with_default_id(default_id(row.case)) for row in planned]
    total = len(rows) if traces is None else traces.total
    if sample is not None:
        chosen = set(in_seeded_order(row.case.id for row in planned)[:sample])
        planned = [row for row in planned if row.case.id in chosen]
    partial = f"it is a sample of {len(planned):,} of {total:,}" if len(planned) < total else None
    for warning in file.warnings:
        print(warning, file=sys.stderr)
    return Cases(path, battery, planned, app, own_judge, file.taken_for, partial)


def _holds_traces(path: Path) -> bool:
    if path.suffix.lower() in (".csv", ".tsv", ".yaml", ".yml"):
        return False
    from pytest_jev.traces.reading import holds_traces

    return holds_traces(path)


def _trace_file(path: Path, shared: dict[str, Any], sample: int | None, app: App | None) -> "TraceFile":
    from pytest_jev.traces.file import TraceFile

    if app is not None:
        raise UsageError(
            f"{path} holds traces, which have their replies. Judge it without --app, and then make a "
            "golden set for the app with `pytest-jev promote --to golden.yaml`."
        )
    return TraceFile(path, shared, sample)


def _default_ids(rows: list[CaseRow], path: Path, root: Path) -> Callable[[Case], str]:
    """Names each case that has no id after its file and its fields, a name that survives a new output."""
    file = Path(relative_path(path.resolve(), root.resolve())).as_posix()
    taken = {str(row.arguments["id"]) for row in rows if "id" in row.arguments}
    repeats: Counter[str] = Counter()

    def default_id(case: Case) -> str:
        stem = f"{file}#{(key_without_output(case) or case.key)[:8]}"
        while True:
            repeats[stem] += 1
            name = stem if repeats[stem] == 1 else f"{stem}.{repeats[stem]}"
            if name not in taken:
                return name

    return default_id


def _pair(text: str) -> tuple[str, str]:
    ours, _, theirs = text.partition("=")
    if not ours.strip() or not theirs.strip():
        raise UsageError(f"--column takes NAME=COLUMN, such as output=reply, not {text!r}.")
    return ours, theirs


def load_app(spec: str, concurrency: int | None) -> App:
    return App(_load(spec, "--app")[0], concurrency)


def load_battery(spec: str) -> Battery:
    if ":" not in spec:
        try:
            return built_in_battery(spec)
        except UsageError as error:
            raise UsageError(f"{error} Name your own as module:NAME.") from None
    found, _ = _load(spec, "--battery")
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
    if not (isinstance(found, Judge) or callable(getattr(found, "system_one", None))):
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
    if name in sys.modules:
        loaded = sys.modules[name]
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
