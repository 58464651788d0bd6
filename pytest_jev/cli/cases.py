"""What `judge` and `calibrate` share: from a file of cases to jobs, checked before anything is asked."""

import argparse
import os
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pytest_jev.cli.objects import load_battery, load_judge
from pytest_jev.core.battery import Battery
from pytest_jev.core.errors import UsageError
from pytest_jev.core.paired import asked
from pytest_jev.core.text import one_line
from pytest_jev.job import Job, make_job
from pytest_jev.settings import Settings
from pytest_jev.store.cases import CaseFile
from pytest_jev.store.tables import bad_row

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
