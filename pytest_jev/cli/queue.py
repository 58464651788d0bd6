"""`pytest-jev queue`: lists the cases that wait for a person."""

import argparse
import sys
from collections.abc import Iterator

from pytest_jev.batteries.triage import TRIAGE, check_to_pick
from pytest_jev.cli.common import add_runs, add_settings, own_outputs
from pytest_jev.config.settings import Settings
from pytest_jev.core import shell
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.core.verdict import Verdict
from pytest_jev.reports.earlier import change_lines, decision_lines, earlier_json, find_earlier
from pytest_jev.reports.json_export import as_json, json_for_logs
from pytest_jev.reports.sheet import csv_lines, keep_filled_in
from pytest_jev.reports.verdict import doubts, labelled_lines, reasons
from pytest_jev.review.lookup import command_when_settled, waiting_audit
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.files import write_output
from pytest_jev.store.runs import load_runs

Cases = list[tuple[Entry, Verdict]]


def add_queue_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    add = parser.add_argument
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--audit", action="store_true", help="list a random sample of cases, without the judge's answers")
    instead("--precedents", action="store_true", help="list the cases that precedents passed or failed")
    add("--check", metavar="NAME", help="only the cases that wait on this check")
    add("--tag", metavar="NAME", help="only the cases with this tag")
    add("--json", action="store_true", help="print the cases as JSON, with their whole text")
    add_settings(parser, ("audit_rate", "csv"))


def run_queue(args: argparse.Namespace, settings: Settings) -> int:
    """Lists the cases that wait for a person."""
    sheet = own_outputs(args, settings, args.runs).csv
    stored = load_runs(settings.store, args.runs)
    if args.check:
        _require("check", args.check, {name for _, verdict in stored.outputs() for name in verdict.checks})
    if args.tag:
        _require("tag", args.tag, {tag for entry in stored.entries for tag in entry.case.tags})
    waiting, where = _cases_to_list(stored, args, settings.audit_rate)
    decisions = Decisions(settings.store)
    listed = [(entry, verdict) for entry, verdict in waiting if _fits_filters(verdict, args)]
    if sheet:
        for kept in keep_filled_in(sheet):
            print(f"The sheet that was there is now {kept.name}.", file=sys.stderr)
        chosen = "audit" if args.audit else "queue"
        write_output(sheet, csv_lines(listed, decisions, settings.audit_rate, chosen))
    if args.json:
        _print_json(listed, decisions, settings.audit_rate, blind=args.audit)
        return 0
    if not sheet:
        for _, verdict in listed:
            print(*_case_lines(verdict, decisions, blind=args.audit), "", sep="\n")
    print(f"{plural(len(listed), 'case')} {where}.")
    run_options = [word for path in args.runs for word in ("--run", str(path))]
    if listed and sheet:
        print(f"Wrote {args.csv}. Put pass or fail in its decision column.")
        print(f"Next: {shell.join(['pytest-jev', 'decide', args.csv, *run_options])}")
    elif waiting:
        _print_how_to_decide(listed or waiting, args, run_options)
    elif args.audit and stored.audit(settings.audit_rate):
        print(f"Next: {shell.join(['pytest-jev', 'calibrate', *map(str, args.runs)])}")
    else:
        print(f"Next: {command_when_settled(stored, args.runs)}")
    return 0


def _cases_to_list(run: Run, args: argparse.Namespace, audit_rate: float) -> tuple[Cases, str]:
    """The cases, and the words that say which they are."""
    if args.audit:
        where = f"in the audit sample (a random {audit_rate * 100:g}% of all cases, to check the judge)"
        return waiting_audit(run, audit_rate), where
    if args.precedents:
        return [pair for pair in run.outputs() if pair[1].settled_by_precedent], "settled by precedents"
    return run.queue(), "in the queue"


def _require(kind: str, name: str, known: set[str]) -> None:
    if name not in known:
        advice = suggest(name, sorted(known)) if known else f"It has no {kind}s."
        raise UsageError(f"The run has no {kind} {name!r}. {advice}")


def _fits_filters(verdict: Verdict, args: argparse.Namespace) -> bool:
    if args.tag and args.tag not in verdict.case.tags:
        return False
    if not args.check:
        return True
    if args.check not in verdict.checks:
        return False
    if args.precedents:
        return verdict.checks[args.check].precedent is not None
    # Which answers a battery's rule found doubtful is not known, and an audit must not tell.
    return bool(args.audit or verdict.by_rule) or verdict.checks[args.check].status == "review"


def _case_lines(verdict: Verdict, decisions: Decisions, *, blind: bool) -> Iterator[str]:
    """The doubt and its evidence come first, because a long output is cut short."""
    case = verdict.case
    yield f"{case.key[:12]}  {one_line(case.id)}"
    if blind:
        yield from labelled_lines([("checks", ", ".join(verdict.covered_checks))], 200, "  ")
    else:
        # The earlier reply is not printed whole, since what has changed says more.
        doubted = [(label, text) for label, text in doubts(verdict) if label != "earlier"]
        fields = [("why", reasons(verdict)), *doubted]
        if earlier := find_earlier(verdict, decisions):
            fields += [*decision_lines(earlier.decision), *change_lines(earlier)]
        yield from labelled_lines(fields, 400, "  ")
    for name, value in case.state.items():
        limit = 400 if name == "output" else 200
        yield from labelled_lines([(one_line(name, 40), as_text(value))], limit, "  ")


def _print_how_to_decide(cases: Cases, args: argparse.Namespace, run_options: list[str]) -> None:
    rate = ["--audit-rate", args.audit_rate] if args.audit_rate else []
    audit = ["--audit"] if args.audit else []
    options = shell.join([*audit, *rate, *run_options])
    picks = {check_to_pick(verdict) for _, verdict in cases}
    if None in picks:
        print(f"To decide here: pytest-jev decide KEY pass|fail {options}".rstrip())
    if "cause" in picks:
        causes = "|".join(map(str, TRIAGE.checks["cause"].options))
        print(f"To pick a cause here: pytest-jev decide KEY pass --label {causes} {options}".rstrip())
    print(f"Next: {shell.join(['pytest-jev', 'review', *map(str, args.runs), *rate])}")


def _print_json(cases: Cases, decisions: Decisions, audit_rate: float, *, blind: bool) -> None:
    """Prints a case to a line, so that the whole list is never in memory."""
    print("[", end="")
    for position, (entry, verdict) in enumerate(cases):
        earlier = None if blind else find_earlier(verdict, decisions)
        more = {"audit_rate": audit_rate, "earlier": earlier and earlier_json(earlier)}
        line = json_for_logs(as_json(entry, verdict, blind=blind) | more)
        print(f"{',' if position else ''}\n{line}", end="")
    print("\n]" if cases else "]")
