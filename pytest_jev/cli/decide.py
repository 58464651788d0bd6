"""`pytest-jev decide`: stores a decision, withdraws one, or imports many from a file."""

import argparse
import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from pytest_jev.cli.common import add_settings
from pytest_jev.config.settings import Settings, relative_path
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.core.verdict import Ruling, Verdict, in_audit
from pytest_jev.reports.export import question_with_answers
from pytest_jev.reports.verdict import reasons
from pytest_jev.review.import_file import import_file
from pytest_jev.review.lookup import CaseLookup, what_next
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
from pytest_jev.review.withdrawals import Withdrawals
from pytest_jev.store.decisions import Decisions

_SHORTEST_KEY_WITHOUT_A_RUN = 8
"""A shorter name could be an id, such as 1234."""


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
    print(f"{case.key[:12]}  {one_line(case.id)}")
    if subject.to_pick:
        state = "still waits" if verdict.status == "review" else "is settled"
        print(f"The group {state}: {reasons(verdict)}.")
    else:
        _print_result(new, verdict, status)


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
        Withdrawals(decisions).add(key, old.rulings, kept)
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
        "older than a stored decision or its withdrawal, and left out": imported.outdated,
        "with no decision": imported.undecided,
    }
    rest = "".join(f", {number:,} {what}" for what, number in others.items() if number)
    print(f"Stored {plural(imported.stored, 'decision')}{rest}.")
    if imported.unstored_notes:
        lines = one_line(", ".join(map(str, imported.unstored_notes)))
        print(f"A note is stored only with a decision. Add pass or fail to the lines with a note: {lines}.")
