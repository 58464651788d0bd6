"""`pytest-jev queue`: the cases that wait for a person."""

import argparse
import shlex
import sys
from collections.abc import Iterator

from pytest_jev.batteries.triage import TRIAGE, check_to_pick
from pytest_jev.cli.common import add_runs
from pytest_jev.config.settings import Settings
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.core.verdict import Verdict
from pytest_jev.reports.case_json import Pairs, as_json, covered, json_for_logs, waiting_audit, when_settled
from pytest_jev.reports.csv import csv_lines, keep_filled_in
from pytest_jev.reports.files import write_text
from pytest_jev.reports.verdict import reasons, weakest_sentence
from pytest_jev.store.runs import load_runs

SETTINGS = ("audit_rate", "csv")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument(
        "--audit", action="store_true", help="list the audit sample, without the judge's answers"
    )
    parser.add_argument("--check", metavar="NAME", help="only the cases that wait on this check")
    parser.add_argument("--tag", metavar="NAME", help="only the cases with this tag")
    parser.add_argument("--json", action="store_true", help="print the cases as JSON, with their whole text")


def run(args: argparse.Namespace, settings: Settings) -> int:
    stored = load_runs(settings.store, args.runs)
    if args.check:
        _require("check", args.check, {name for _, verdict in stored.outputs() for name in verdict.checks})
    if args.tag:
        _require("tag", args.tag, {tag for entry in stored.entries for tag in entry.case.tags})
    waiting = waiting_audit(stored, settings.audit_rate) if args.audit else stored.queue()
    listed = [pair for pair in waiting if _wanted(pair[1], args)]
    # The configured path belongs to the report of all cases.
    if sheet := args.csv and settings.csv:
        for kept in keep_filled_in(sheet):
            print(f"The sheet that was there is now {kept.name}.", file=sys.stderr)
        write_text(sheet, csv_lines(listed, settings.audit_rate, "audit" if args.audit else "queue"))
    if args.json:
        _print_json(listed, settings.audit_rate, blind=args.audit)
        return 0
    if not sheet:
        for _, verdict in listed:
            print(*_lines(verdict, blind=args.audit), "", sep="\n")
    where = f"the audit sample ({settings.audit_rate * 100:g}% of all cases)" if args.audit else "the queue"
    print(f"{plural(len(listed), 'case')} in {where}.")
    named = [word for path in args.runs for word in ("--run", str(path))]
    if listed and sheet:
        print(f"Wrote {args.csv}. Put pass or fail in its decision column.")
        print(f"Next: {shlex.join(['pytest-jev', 'decide', args.csv, *named])}")
    elif waiting:
        rate = ["--audit-rate", args.audit_rate] if args.audit_rate else []
        decide = shlex.join([*(["--audit"] if args.audit else []), *rate, *named])
        picks = {check_to_pick(verdict) for _, verdict in listed or waiting}
        if None in picks:
            print(f"To rule here: pytest-jev decide KEY pass|fail {decide}".rstrip())
        if "cause" in picks:
            causes = "|".join(map(str, TRIAGE.checks["cause"].options))
            print(f"To pick a cause here: pytest-jev decide KEY pass --label {causes} {decide}".rstrip())
        print(f"Next: {shlex.join(['pytest-jev', 'review', *map(str, args.runs), *rate])}")
    else:
        print(f"Next: {when_settled(stored, args.runs)}")
    return 0


def _require(kind: str, name: str, known: set[str]) -> None:
    if name not in known:
        advice = suggest(name, sorted(known)) if known else f"It has no {kind}s."
        raise UsageError(f"The run has no {kind} {name!r}. {advice}")


def _wanted(verdict: Verdict, args: argparse.Namespace) -> bool:
    if args.tag and args.tag not in verdict.case.tags:
        return False
    result = verdict.checks.get(args.check)
    # Which answers a rule found doubtful is not known, and an audit must not tell.
    return not args.check or bool(result and (args.audit or verdict.by_rule or result.status == "review"))


def _lines(verdict: Verdict, *, blind: bool) -> Iterator[str]:
    case = verdict.case
    yield f"{case.key[:12]}  {one_line(case.id)}"
    yield f"  checks: {one_line(', '.join(covered(verdict)))}" if blind else f"  why: {reasons(verdict)}"
    for name, value in case.state.items():
        yield f"  {one_line(name, 40)}: {one_line(as_text(value), 400 if name == 'output' else 200)}"
    if not blind and (sentence := weakest_sentence(verdict)):
        yield f"  least supported: {one_line(sentence)}"


def _print_json(listed: Pairs, audit_rate: float, *, blind: bool) -> None:
    """A case to a line, so that the whole list is never in memory."""
    print("[", end="")
    for position, pair in enumerate(listed):
        line = json_for_logs(as_json(*pair, blind=blind) | {"audit_rate": audit_rate})
        print(f"{',' if position else ''}\n{line}", end="")
    print("\n]" if listed else "]")
