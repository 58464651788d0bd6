"""`pytest-jev queue`, `review` and `decide`: list the cases that wait for a person, and settle them."""

import argparse
import os
import re
import shlex
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pytest_jev.batteries.triage import TRIAGE, check_to_pick
from pytest_jev.cli.common import add_runs, add_settings, assess_stored, own_outputs
from pytest_jev.config.options import GATES
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.run import Entry
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.core.verdict import Ruling, Verdict, in_audit
from pytest_jev.reports.export import as_json, csv_lines, json_for_logs, keep_filled_in, question_with_answers
from pytest_jev.reports.verdict import doubts, labelled_lines, reasons
from pytest_jev.review.import_file import import_file
from pytest_jev.review.lookup import CaseLookup, command_when_settled, waiting_audit, what_next
from pytest_jev.review.rulings import (
    RulingInput,
    Subject,
    chosen_as,
    decision_on,
    make_rulings,
    match_name,
    merge_rulings,
    parse_status,
    ruling_template,
)
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.files import write_output
from pytest_jev.store.runs import load_runs
from pytest_jev.store.thresholds import withdraw_contradicted

Cases = list[tuple[Entry, Verdict]]

_SHORTEST_KEY_WITHOUT_A_RUN = 8
"""A shorter name could be an id, such as 1234."""


def add_queue_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    add = parser.add_argument
    add("--audit", action="store_true", help="list a random sample of cases, without the judge's answers")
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
    waiting = waiting_audit(stored, settings.audit_rate) if args.audit else stored.queue()
    listed = [(entry, verdict) for entry, verdict in waiting if _fits_filters(verdict, args)]
    if sheet:
        for kept in keep_filled_in(sheet):
            print(f"The sheet that was there is now {kept.name}.", file=sys.stderr)
        write_output(sheet, csv_lines(listed, settings.audit_rate, "audit" if args.audit else "queue"))
    if args.json:
        _print_json(listed, settings.audit_rate, blind=args.audit)
        return 0
    if not sheet:
        for _, verdict in listed:
            print(*_case_lines(verdict, blind=args.audit), "", sep="\n")
    where = "the queue"
    if args.audit:
        where = f"the audit sample (a random {settings.audit_rate * 100:g}% of all cases, to check the judge)"
    print(f"{plural(len(listed), 'case')} in {where}.")
    run_options = [word for path in args.runs for word in ("--run", str(path))]
    if listed and sheet:
        print(f"Wrote {args.csv}. Put pass or fail in its decision column.")
        print(f"Next: {shlex.join(['pytest-jev', 'decide', args.csv, *run_options])}")
    elif waiting:
        _print_how_to_decide(listed or waiting, args, run_options)
    elif args.audit and stored.audit(settings.audit_rate):
        print(f"Next: {shlex.join(['pytest-jev', 'calibrate', *map(str, args.runs)])}")
    else:
        print(f"Next: {command_when_settled(stored, args.runs)}")
    return 0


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
    # Which answers a battery's rule found doubtful is not known, and an audit must not tell.
    return bool(args.audit or verdict.by_rule) or verdict.checks[args.check].status == "review"


def _case_lines(verdict: Verdict, *, blind: bool) -> Iterator[str]:
    """The doubt and its evidence come first, because a long output is cut short."""
    case = verdict.case
    yield f"{case.key[:12]}  {one_line(case.id)}"
    if blind:
        yield from labelled_lines([("checks", ", ".join(verdict.covered_checks))], 200, "  ")
    else:
        yield from labelled_lines([("why", reasons(verdict)), *doubts(verdict)], 400, "  ")
    for name, value in case.state.items():
        limit = 400 if name == "output" else 200
        yield from labelled_lines([(one_line(name, 40), as_text(value))], limit, "  ")


def _print_how_to_decide(cases: Cases, args: argparse.Namespace, run_options: list[str]) -> None:
    rate = ["--audit-rate", args.audit_rate] if args.audit_rate else []
    audit = ["--audit"] if args.audit else []
    options = shlex.join([*audit, *rate, *run_options])
    picks = {check_to_pick(verdict) for _, verdict in cases}
    if None in picks:
        print(f"To decide here: pytest-jev decide KEY pass|fail {options}".rstrip())
    if "cause" in picks:
        causes = "|".join(map(str, TRIAGE.checks["cause"].options))
        print(f"To pick a cause here: pytest-jev decide KEY pass --label {causes} {options}".rstrip())
    print(f"Next: {shlex.join(['pytest-jev', 'review', *map(str, args.runs), *rate])}")


def _print_json(cases: Cases, audit_rate: float, *, blind: bool) -> None:
    """Prints a case to a line, so that the whole list is never in memory."""
    print("[", end="")
    for position, (entry, verdict) in enumerate(cases):
        line = json_for_logs(as_json(entry, verdict, blind=blind) | {"audit_rate": audit_rate})
        print(f"{',' if position else ''}\n{line}", end="")
    print("\n]" if cases else "]")


def add_review_arguments(parser: argparse.ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument("--port", type=int, default=0, help="listen on this port (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    add_settings(parser, ("audit_rate", *GATES, "no_gates"))


def run_review(args: argparse.Namespace, settings: Settings) -> int:
    """Serves the review page until Ctrl+C."""
    # The server needs pydantic and jinja2, which `queue` and `decide` should not wait for.
    import webbrowser

    from pytest_jev.review.server import ReviewServer, ReviewService

    service = ReviewService(settings, args.runs, lambda stored: assess_stored(stored, settings))
    stored = service.current_run()
    waiting = plural(len(stored.queue()), "case")
    audit = len(waiting_audit(stored, settings.audit_rate))
    with ReviewServer(service, args.port) as server, suppress(KeyboardInterrupt):
        print(f"{waiting} to review, and {audit:,} picked at random to check the judge: {server.url}")
        print("Each decision is stored as you make it. Press Ctrl+C when you are done.", flush=True)
        if not args.no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    print(f"\n{what_next(service.current_run(), args.runs)}")
    return 0


def add_decide_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="KEY|FILE", help="a case's key, the start of it or its id; or a file of decisions")
    add("status", nargs="?", metavar="pass|fail", help="the decision on that case")
    add("--check", action="append", default=[], metavar="NAME", help="decide this check only (repeatable)")
    add("--label", action="append", default=[], metavar="[CHECK=]ANSWER", help="the true answer to a check")
    add("--note", default="", metavar="TEXT", help="why, for whoever reads the decision later")
    add("--audit", action="store_true", help="the case came from `queue --audit`")
    add("--undo", action="store_true", help="withdraw the decision, or with --check a part of it")
    add("--run", action="append", default=[], dest="runs", type=Path, metavar="RUN", help="look in this run")
    add_settings(parser, ("audit_rate",))


def run_decide(args: argparse.Namespace, settings: Settings) -> int:
    """Stores a decision, withdraws one, or imports many from a file."""
    decisions = Decisions(settings.store)
    lookup = CaseLookup(settings.store, args.runs)
    if args.undo:
        _undo(args, decisions, lookup)
    elif args.status is None:
        _import(args, settings, decisions, lookup)
    else:
        _decide(args, settings, decisions, lookup)
    print(f"Commit {relative_path(decisions.folder)} to share your decisions.")
    if lookup.has_run:
        print(what_next(lookup.run.with_decisions(decisions.find), args.runs))
    else:
        print("Next: pytest")
    return 0


def _decide(args: argparse.Namespace, settings: Settings, decisions: Decisions, lookup: CaseLookup) -> None:
    status = parse_status(args.status)
    verdict = lookup.find(args.name, args.check)
    subject = Subject.of(verdict)
    case = verdict.case
    if args.audit and not in_audit(case.key, settings.audit_rate):
        raise UsageError(
            f"{case.key[:12]} is not in the audit sample. Drop --audit, or give the same --audit-rate."
        )
    said = RulingInput(status, args.check, (), subject.parse_labels(args.label, args.check), args.note)
    names_no_check = status == "fail" and not (args.check or args.label or subject.to_pick)
    if names_no_check and sys.stdin and sys.stdin.isatty():
        said = _ask_which_checks_fail(subject, said)
    template = ruling_template(settings.root, settings.audit_rate)
    new = make_rulings(subject, said, replace(template, chosen="audit" if args.audit else chosen_as(verdict)))
    with decisions.locked():
        old = decisions.find(case.key)
        decisions.put(decision_on(case, old, merge_rulings(old.rulings if old else (), new)))
        verdict = verdict.with_decisions(decisions.find)
        withdrawn_thresholds = withdraw_contradicted(settings.store, [verdict])
    print(f"{case.key[:12]}  {one_line(case.id)}")
    if subject.to_pick:
        state = "still waits" if verdict.status == "review" else "is settled"
        print(f"The group {state}: {reasons(verdict)}.")
    else:
        _print_result(new, verdict, status)
    for message in withdrawn_thresholds:
        print(message)


def _print_result(new: list[Ruling], verdict: Verdict, status: str) -> None:
    for ruling in new:
        if ruling.unnamed:
            print("  fail, naming no check. Add --check NAME, so that it also helps to measure the judge.")
        else:
            label = "" if ruling.label is None else f", labelled {ruling.label}"
            print(f"  {ruling.status} on {one_line(_check_of(ruling) + label)}")
    state = {"pass": "passes", "fail": "fails", "review": "still needs review"}[verdict.status]
    why = "" if verdict.status == status else f": {reasons(verdict)}"
    print(f"The case {state}{why}.")
    if verdict.status == "review":
        print("To settle the whole case, leave out --check.")


def _check_of(ruling: Ruling) -> str:
    return next(iter(ruling.checks.values()))


def _ask_which_checks_fail(subject: Subject, said: RulingInput) -> RulingInput:
    """Asks in the terminal. The judge's answers are not shown, so this also serves an audit."""
    print(f"output: {one_line(as_text(subject.case.output), 2000)}")
    for number, name in enumerate(subject.covered, 1):
        print(
            f"  {number}. {one_line(name, 60)}: {one_line(question_with_answers(subject.checks[name]), 400)}"
        )
    try:
        failed = _read_check_names(subject)
        others = [name for name in subject.covered if name not in failed]
        answer = ""
        if failed and others:
            answer = input(f"Do the others pass ({one_line(', '.join(others))})? [y/N] ")
    except EOFError:
        raise UsageError(
            "There was no answer, so nothing was stored. To skip the question, add --check NAME."
        ) from None
    return said._replace(checks=failed, passed=others if answer.strip().lower() in ("y", "yes") else ())


def _read_check_names(subject: Subject) -> list[str]:
    numbered = {str(number): name for number, name in enumerate(subject.covered, 1)}
    while True:
        typed = input("Which checks fail? Give their numbers, or press Enter to name none: ")
        try:
            return [numbered.get(word) or subject.check_name(word) for word in re.findall(r"[^\s,;]+", typed)]
        except UsageError as error:
            print(error)


def _undo(args: argparse.Namespace, decisions: Decisions, lookup: CaseLookup) -> None:
    if args.status or args.label or args.note:
        raise UsageError("--undo withdraws a decision, so it takes no pass, fail, --label or --note.")
    # A decision outlives the runs that held its case, so the stored decisions are searched first.
    prefix = args.name.strip().lower()
    stored = list(decisions.all(prefix)) if len(prefix) >= _SHORTEST_KEY_WITHOUT_A_RUN else []
    verdict = None if len(stored) == 1 else lookup.find(args.name, args.check)
    key = stored[0].key if verdict is None else verdict.case.key
    with decisions.locked():
        old = decisions.find(key)
        withdrawn = list(old.rulings) if old else []
        if verdict is not None:
            fingerprints = set(verdict.fingerprints)
            withdrawn = [ruling for ruling in withdrawn if ruling.checks.keys() <= fingerprints]
        if old is None or not withdrawn:
            raise UsageError(f"There is no decision on {key[:12]}, so there is nothing to undo.")
        if args.check:
            withdrawn = _on_checks(withdrawn, args.check, key)
        kept = tuple(ruling for ruling in old.rulings if ruling not in withdrawn)
        decisions.put(replace(old, rulings=kept))
    part = f" ({one_line(', '.join(map(_check_of, withdrawn)))})" if args.check else ""
    print(f"Withdrew the decision{part} on {key[:12]}  {one_line(old.id)}")


def _on_checks(rulings: list[Ruling], typed_names: list[str], key: str) -> list[Ruling]:
    named = [ruling for ruling in rulings if not ruling.unnamed]
    wanted = set()
    for typed in typed_names:
        name = match_name(typed, set(map(_check_of, named)))
        if name is None:
            raise UsageError(
                f"There is no decision on the check {typed!r} of {key[:12]}. Nothing was changed."
            )
        wanted.add(name)
    return [ruling for ruling in named if _check_of(ruling) in wanted]


def _import(args: argparse.Namespace, settings: Settings, decisions: Decisions, lookup: CaseLookup) -> None:
    if not os.path.exists(args.name):
        raise UsageError(f"There is no file {one_line(args.name)!r}. To decide a case, add pass or fail.")
    if args.check or args.label or args.note or args.audit:
        raise UsageError("A file names its checks, labels, notes and sampling in columns, not in options.")
    template = ruling_template(settings.root, settings.audit_rate)
    imported = import_file(Path(args.name), decisions, lookup, template)
    others = {
        "already stored": imported.unchanged,
        "older than a stored decision and left out": imported.outdated,
        "with no decision": imported.undecided,
    }
    rest = "".join(f", {number:,} {what}" for what, number in others.items() if number)
    print(f"Stored {plural(imported.stored, 'decision')}{rest}.")
    if lookup.has_run:
        verdicts = [verdict for key in imported.failed_keys for verdict in lookup.by_key(key)]
        with decisions.locked():
            decided = (verdict.with_decisions(decisions.find) for verdict in verdicts)
            for message in withdraw_contradicted(settings.store, decided):
                print(message)
