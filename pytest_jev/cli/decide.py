"""`pytest-jev decide`: stores a decision, withdraws one, or imports many from a file."""

import argparse
import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from pytest_jev.config.settings import Settings
from pytest_jev.core.decision import Ruling, in_audit
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.core.verdict import Verdict
from pytest_jev.reports.case_json import asked, what_next
from pytest_jev.reports.verdict import reasons
from pytest_jev.review.import_file import import_file
from pytest_jev.review.lookup import CaseLookup
from pytest_jev.review.rulings import (
    RulingInput,
    Subject,
    chosen_as,
    decision_on,
    make_rulings,
    match,
    merged,
    parse_status,
    stamp,
)
from pytest_jev.store.decisions import Decisions
from pytest_jev.store.runs import stored_runs

SETTINGS = ("audit_rate",)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="KEY|FILE", help="a case's key, the start of it or its id; or a file of decisions")
    add("status", nargs="?", metavar="pass|fail", help="the decision on that case")
    add("--check", action="append", default=[], metavar="NAME", help="rule on this check only (repeatable)")
    add("--label", action="append", default=[], metavar="[CHECK=]ANSWER", help="the true answer to a check")
    add("--note", default="", metavar="TEXT", help="why, for whoever reads the decision later")
    add("--audit", action="store_true", help="the case came from `queue --audit`")
    add("--undo", action="store_true", help="withdraw the decision, or with --check a part of it")
    add("--run", action="append", default=[], dest="runs", type=Path, metavar="RUN", help="look in this run")


def run(args: argparse.Namespace, settings: Settings) -> int:
    decisions, finder = Decisions(settings.store), CaseLookup(settings.store, args.runs)
    if args.undo:
        _undo(args, decisions, finder)
    elif args.status is None:
        _import(args, settings, decisions, finder)
    else:
        _decide(args, settings, decisions, finder)
    print(f"Commit {os.path.relpath(decisions.folder)} to share your decisions.")
    if args.runs or stored_runs(settings.store):
        print(what_next(finder.run.with_decisions(decisions.find), args.runs))
    else:
        print("Next: pytest")
    return 0


def _decide(args: argparse.Namespace, settings: Settings, decisions: Decisions, finder: CaseLookup) -> None:
    status, verdict = parse_status(args.status), finder.find(args.name, args.check)
    subject, case = Subject.of(verdict), verdict.case
    if args.audit and not in_audit(case.key, settings.audit_rate):
        raise UsageError(
            f"{case.key[:12]} is not in the audit sample. Drop --audit, or give the same --audit-rate."
        )
    said = RulingInput(status, args.check, (), subject.labels(args.label, args.check), args.note)
    unspecific = status == "fail" and not (args.check or args.label or subject.to_pick)
    if unspecific and sys.stdin and sys.stdin.isatty():
        said = _ask(subject, said)
    stamped = replace(
        stamp(settings.root, settings.audit_rate), chosen="audit" if args.audit else chosen_as(verdict)
    )
    new = make_rulings(subject, said, stamped)
    with decisions.locked():
        old = decisions.find(case.key)
        decisions.put(decision_on(case, old, merged(old.rulings if old else (), new)))
    print(f"{case.key[:12]}  {one_line(case.id)}")
    verdict = verdict.with_decisions(decisions.find)
    if subject.to_pick:
        print(
            f"The group {'still waits' if verdict.status == 'review' else 'is settled'}: {reasons(verdict)}."
        )
    else:
        _show(new, verdict, status)


def _show(new: list[Ruling], verdict: Verdict, status: str) -> None:
    for ruling in new:
        names = (
            "no named check, so it labels none (--check names them)"
            if ruling.unnamed
            else min(ruling.checks.values())
        )
        label = "" if ruling.label is None else f", labelled {ruling.label}"
        print(f"  {ruling.status} on {one_line(names + label)}")
    state = {"pass": "passes", "fail": "fails", "review": "still needs review"}[verdict.status]
    print(f"The case {state}{'' if verdict.status == status else ': ' + reasons(verdict)}.")
    if verdict.status == "review":
        print("To settle the whole case, leave out --check.")


def _ask(subject: Subject, said: RulingInput) -> RulingInput:
    """Which checks fail. The judge's answers are not shown, so this also serves an audit."""
    print(f"output: {one_line(as_text(subject.case.output), 400)}")
    numbered = {str(number): name for number, name in enumerate(subject.covered, 1)}
    for number, name in numbered.items():
        print(f"  {number}. {one_line(name, 60)}: {one_line(asked(subject.checks[name]), 400)}")
    try:
        while True:
            typed = input("Which checks fail? Give their numbers, or press Enter to name none: ")
            try:
                failed = [
                    numbered.get(word) or subject.check(word) for word in re.findall(r"[^\s,;]+", typed)
                ]
                break
            except UsageError as error:
                print(error)
        others = [name for name in subject.covered if name not in failed] if failed else []
        agreed = (
            others and input(f"Do the others pass ({one_line(', '.join(others))})? [y/N] ").strip().lower()
        )
    except EOFError:
        raise UsageError(
            "There was no answer, so nothing was stored. --check names a check unasked."
        ) from None
    return said._replace(checks=failed, passed=others if agreed in ("y", "yes") else ())


def _undo(args: argparse.Namespace, decisions: Decisions, finder: CaseLookup) -> None:
    if args.status or args.label or args.note:
        raise UsageError("--undo withdraws a decision, so it takes no pass, fail, --label or --note.")
    # A decision outlives the runs that held its case. A short name could be an id, such as 1234.
    prefix = args.name.strip().lower()
    stored = list(decisions.all(prefix)) if len(prefix) >= 8 else []
    verdict = None if len(stored) == 1 else finder.find(args.name, args.check)
    key = stored[0].key if verdict is None else verdict.case.key
    own = None if verdict is None else {result.check.fingerprint for result in verdict.checks.values()}
    with decisions.locked():
        if (old := decisions.find(key)) is None:
            raise UsageError(f"There is no decision on {key[:12]}, so there is nothing to undo.")
        gone = [ruling for ruling in old.rulings if own is None or ruling.checks.keys() <= own]
        named = {name for ruling in gone if not ruling.unnamed for name in ruling.checks.values()}
        checks = {typed: match(typed, named) for typed in args.check}
        if missing := [typed for typed, name in checks.items() if name is None]:
            raise UsageError(
                f"There is no ruling on the check {missing[0]!r} of {key[:12]}. Nothing was changed."
            )
        if checks:
            gone = [r for r in gone if not r.unnamed and min(r.checks.values()) in checks.values()]
        decisions.put(replace(old, rulings=tuple(ruling for ruling in old.rulings if ruling not in gone)))
    print(f"Withdrew {plural(len(gone), 'ruling')} on {key[:12]}  {one_line(old.id)}")


def _import(args: argparse.Namespace, settings: Settings, decisions: Decisions, finder: CaseLookup) -> None:
    if not os.path.exists(args.name):
        raise UsageError(f"There is no file {one_line(args.name)!r}. To rule on a case, add pass or fail.")
    if args.check or args.label or args.note or args.audit:
        raise UsageError("A file names its checks, labels, notes and sampling in columns, not in options.")
    done = import_file(Path(args.name), decisions, finder, stamp(settings.root, settings.audit_rate))
    others = {
        "already stored": done.unchanged,
        "older than a stored ruling and left out": done.outdated,
        "with no decision": done.undecided,
    }
    rest = "".join(f", {number:,} {what}" for what, number in others.items() if number)
    print(f"Stored {plural(done.stored, 'decision')}{rest}.")
