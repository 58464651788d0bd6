"""`pytest-jev promote`: adds the cases of a run to a golden set."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_jev.casefiles.extend import GoldenFile
from pytest_jev.casefiles.promoted import checks_left_out, golden_row
from pytest_jev.cli.common import add_runs
from pytest_jev.config.settings import Settings
from pytest_jev.core import shell
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.run import Entry
from pytest_jev.core.text import one_line, plural
from pytest_jev.store.runs import load_runs

_STATUSES = ("pass", "fail", "review", "error")


def add_promote_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    add = parser.add_argument
    add("--to", type=Path, required=True, metavar="FILE", help="the golden set to start or to extend")
    add("--status", action="append", choices=_STATUSES, help="only the cases with this status (repeatable)")
    add("--id", action="append", metavar="ID", help="only the case with this id (repeatable)")


def run_promote(args: argparse.Namespace, settings: Settings) -> int:
    entries = _chosen(load_runs(settings.store, args.runs).first_tries(), args)
    golden = GoldenFile(args.to)
    if not entries:
        wanted = f" with the status {' or '.join(args.status)}" if args.status else ""
        print(f"The run has no case{wanted}, so nothing was added to {args.to}.")
        return 0
    rows = [row for row in map(golden_row, entries) if row is not None]
    if not rows:
        raise UsageError("None of these cases has an input, so no app could be run on them. Pass input=.")
    added = golden.add(rows, prefer=_has_reference)
    print(*_summary(entries, rows, added, args.to), sep="\n")
    return 0


def _chosen(entries: list[Entry], args: argparse.Namespace) -> list[Entry]:
    known = {entry.case.id for entry in entries}
    for name in args.id or ():
        if name not in known:
            raise UsageError(f"The run has no case {name!r}. {one_line(suggest(name, sorted(known)), 300)}")
    return [
        entry
        for entry in entries
        if entry.status in (args.status or _STATUSES) and (not args.id or entry.case.id in args.id)
    ]


def _has_reference(row: dict[str, Any]) -> bool:
    return any("reference" in each for each in (row, *row.get("turns", ())))


def _summary(
    entries: list[Entry], rows: list[dict[str, Any]], added: list[dict[str, Any]], path: Path
) -> Iterator[str]:
    references = sum(map(_has_reference, added))
    yield f"Added {plural(len(added), 'row')} to {path}" + (
        f", {references:,} with a reference." if added else "."
    )
    if repeats := len(rows) - len(added):
        yield f"Left out {plural(repeats, 'case')} whose input it has already."
    if without_input := len(entries) - len(rows):
        yield f"Left out {plural(without_input, 'case')} with no input."
    if not added:
        return
    if left_out := sorted({name for entry in entries for name in checks_left_out(entry)}):
        yield f"The rows do not ask for these checks, so add them: {one_line(', '.join(left_out), 300)}."
    if any("turns" in row for row in added):
        yield "For the rows with turns, the app needs a parameter named history or conversation_id."
    yield "The rows hold what your users wrote and what the app looked up. Read them before you commit them."
    yield f"Next: {shell.join(['pytest-jev', 'judge', str(path), '--app', 'MODULE:NAME'])}"
