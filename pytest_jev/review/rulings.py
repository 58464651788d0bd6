"""Turns what a person said about a case into rulings, and combines those with the stored ones."""

import getpass
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from pytest_jev.batteries.triage import check_to_pick
from pytest_jev.core.case import Case, Label
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import one_line
from pytest_jev.core.verdict import Chosen, Decision, Ruling, Verdict
from pytest_jev.reports.verdict import answer_name, reasons

MAX_NOTE = 10_000
PassOrFail = Literal["pass", "fail"]
_STATUSES: dict[str, PassOrFail] = {"pass": "pass", "passed": "pass", "fail": "fail", "failed": "fail"}


class Subject(NamedTuple):
    """A case with the checks that a person was shown."""

    case: Case
    checks: Mapping[str, Check]
    covered: Sequence[str]
    """The names of the checks that a decision on the whole case covers."""
    to_pick: str | None = None
    """For a triaged failure, the check whose answer the person must pick."""

    @classmethod
    def of(cls, verdict: Verdict) -> "Subject":
        if verdict.blank:
            raise UsageError(f"{one_line(verdict.case.id)} fails whatever is decided: {reasons(verdict)}.")
        checks = {name: result.check for name, result in verdict.checks.items()}
        return cls(verdict.case, checks, list(verdict.covered_checks), check_to_pick(verdict))

    def check_name(self, typed: str) -> str:
        """The name of a check, in whatever letter case it was typed."""
        name = match_name(typed, self.checks)
        if name is None:
            raise UsageError(f"The case has no check {one_line(typed, 80)!r}. {suggest(typed, self.checks)}")
        return name

    def fingerprints(self, names: Iterable[str]) -> dict[str, str]:
        """These checks as a ruling holds them."""
        return {self.checks[name].fingerprint: name for name in map(self.check_name, names)}

    def parse_labels(self, typed: Iterable[str], named: Sequence[str]) -> dict[str, str]:
        """Each of `typed` is CHECK=ANSWER, or an answer that only one check has (of the `named`, if any)."""
        labels = {}
        for text in typed:
            candidates = [self.check_name(name) for name in named or self.checks]
            fitting = [name for name in candidates if _find_option(self.checks[name], text) is not None]
            if len(fitting) == 1:
                labels[fitting[0]] = text
            elif "=" in text:
                name, _, answer = text.rpartition("=")
                labels[name] = answer
            elif len(candidates) == 1:
                labels[candidates[0]] = text
            else:
                shown = one_line(text, 80)
                raise UsageError(f"Say which check the label {shown!r} answers, as CHECK=ANSWER.")
        return labels


class RulingInput(NamedTuple):
    """What a person said, with names and answers as they were typed."""

    status: PassOrFail
    checks: Sequence[str] = ()
    """The checks that have this status. With none, the status is the whole case's."""
    passed: Sequence[str] = ()
    """The checks of a failing case that the person was asked about and found acceptable."""
    labels: Mapping[str, str] = {}
    note: str = ""


class Edit(NamedTuple):
    """A change that was made in the page.

    The page shows the stored rulings, so an edit is exact: an empty note or label removes the stored one.
    """

    decision: Literal["pass", "fail", "withdraw", "comment"]
    """A "comment" adds its note to a stored ruling, which stays under the name of whoever made it."""
    check: list[str]
    """The checks whose rulings change. With none, the edit is about a fail that names no check."""
    covered: list[str]
    """The checks that such a fail covers."""
    label: dict[str, str]
    note: str


def parse_status(typed: str) -> PassOrFail:
    status = _STATUSES.get(typed.strip().lower())
    if status is None:
        raise UsageError(f"A decision is pass or fail, not {one_line(typed, 60)!r}.")
    return status


def parse_chosen(typed: str) -> Chosen:
    if typed not in get_args(Chosen):
        raise UsageError(f"chosen is queue, audit or manual, not {one_line(typed, 60)!r}.")
    return cast(Chosen, typed)


def chosen_as(verdict: Verdict) -> Chosen:
    """How a case came to a person who was not auditing. Earlier decisions on it do not change that."""
    return "queue" if verdict.status_without_decisions == "review" else "manual"


def ruling_template(root: Path, audit_rate: float) -> Ruling:
    """An empty ruling that says who decides, when, and at which audit rate."""
    return Ruling(status="pass", checks={}, who=user_name(root), when=now(), audit_rate=audit_rate)


def now() -> str:
    return timestamp(datetime.now(UTC))


def timestamp(moment: datetime) -> str:
    """A time in UTC that sorts as text. A `moment` with no zone is in this machine's zone."""
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def make_rulings(subject: Subject, said: RulingInput, template: Ruling) -> list[Ruling]:
    """A ruling for each check that the person spoke of. A fail that names no check comes first."""
    note = checked_note(said.note)
    if subject.to_pick:
        said = _as_pick(subject, subject.to_pick, said)
    names = [subject.check_name(name) for name in said.checks]
    if not names and said.status == "pass":
        names = list(subject.covered)
    statuses = dict.fromkeys(names, said.status)
    for name in map(subject.check_name, said.passed):
        if statuses.setdefault(name, "pass") != "pass":
            raise UsageError(f"The check {name!r} cannot both pass and fail.")
    labels = _parse_answers(subject, said.labels)
    for name, label in labels.items():
        implied = _implied_status(subject.checks[name], label)
        statuses.setdefault(name, "fail" if said.status == implied == "fail" else "pass")

    rulings = []
    if said.status == "fail" and "fail" not in statuses.values():
        if statuses.keys() >= set(subject.covered):
            raise UsageError("That passes every check, so the case cannot fail. Name a check that fails.")
        shown = subject.fingerprints(subject.covered)
        rulings.append(replace(template, status="fail", checks=shown, unnamed=True, note=note))
    for name, status in statuses.items():
        # The note says why the case failed, so it does not go with the checks that passed.
        base = replace(template, status=status, note=note if status == said.status else "")
        rulings.append(_on_check(subject, name, labels.get(name), base))
    return rulings


def merge_rulings(stored: Sequence[Ruling], new: Sequence[Ruling]) -> tuple[Ruling, ...]:
    """A newer ruling on a check replaces the older one. Saying the same again changes nothing."""
    kept = list(stored)
    for ruling in new:
        same = next((old for old in kept if _same_checks(old, ruling) and old.status == ruling.status), None)
        if same is not None:
            # A command or a sheet does not show what is stored, so it takes no note or label away.
            label = same.label if ruling.label is None else ruling.label
            if label == same.label and ruling.note in ("", same.note, *same.note.splitlines()):
                continue
            ruling = _with_note_of(same, replace(ruling, label=label))
        if ruling.status == "fail" and not ruling.unnamed:
            # This ruling takes the place of a fail that names no check, and so takes over its note.
            for old in kept:
                if old.unnamed and ruling.checks.keys() <= old.checks.keys():
                    ruling = _with_note_of(old, ruling)
        kept = [*(old for old in kept if not _replaces(ruling, old)), ruling]
    return _without_replaced_fails(kept)


def edited_rulings(subject: Subject, edit: Edit, template: Ruling) -> list[Ruling]:
    """The rulings that an edit stores. For a withdrawal or a comment, they tell which ones it is about."""
    status: PassOrFail = "pass" if edit.decision == "pass" else "fail"
    base = replace(template, status=status, note=checked_note(edit.note))
    if edit.check:
        labels = _parse_answers(subject, edit.label)
        names = map(subject.check_name, edit.check)
        return [_on_check(subject, name, labels.get(name), base) for name in names]
    if edit.decision == "pass" or not edit.covered:
        raise UsageError("The decision names no check.")
    return [replace(base, checks=subject.fingerprints(edit.covered), unnamed=True)]


def apply_edit(stored: Sequence[Ruling], edit: Edit, new: Sequence[Ruling]) -> tuple[Ruling, ...]:
    """The rulings after an edit. `new` are its `edited_rulings`."""
    kept = list(stored)
    for ruling in new:
        others = [old for old in kept if not _same_checks(old, ruling)]
        if edit.decision == "withdraw":
            kept = others
        elif edit.decision == "comment":
            kept = [_with_comment(old, ruling) if _same_checks(old, ruling) else old for old in kept]
        elif not any(_same_words(old, ruling) for old in kept):
            if len(others) == len(kept):
                # A new fail that names no check takes the place of passes, but keeps picked answers.
                others = [old for old in others if not _replaces(ruling, old) or _is_picked_pass(old)]
            kept = [*others, ruling]
    return _without_replaced_fails(kept)


def decision_on(case: Case, old: Decision | None, rulings: Sequence[Ruling]) -> Decision:
    # The first id stays, so that a renamed test changes no line in git.
    return Decision(key=case.key, id=old.id if old else case.id, state=case.state, rulings=tuple(rulings))


def match_name(typed: str, names: Iterable[str]) -> str | None:
    """The one of `names` that was meant, whatever its letter case."""
    names = list(names)
    if typed in names:
        return typed
    alike = [name for name in names if name.strip().casefold() == typed.strip().casefold()]
    return alike[0] if len(alike) == 1 else None


def checked_note(note: str) -> str:
    if len(note) > MAX_NOTE:
        raise UsageError(f"The note has {len(note):,} characters; the limit is {MAX_NOTE:,}.")
    return note.strip()


def _with_note_of(old: Ruling, new: Ruling) -> Ruling:
    """`new` with the note of the ruling that it replaces. People may rewrite only their own notes."""
    if not old.note or old.note in new.note:
        return new
    if old.who in ("", new.who):
        return replace(new, note=new.note or old.note)
    return replace(new, note=f"{old.who}: {old.note}\n{new.note}".strip())


def _with_comment(old: Ruling, comment: Ruling) -> Ruling:
    line = comment.note if comment.who in ("", old.who) else f"{comment.who}: {comment.note}"
    return replace(old, note=with_line(old.note, line))


def with_line(note: str, line: str) -> str:
    """A note with one more line, unless it has that line already."""
    return note if f"\n{line}\n" in f"\n{note}\n" else f"{note}\n{line}".strip()


def _on_check(subject: Subject, name: str, label: Label | None, base: Ruling) -> Ruling:
    check = subject.checks[name]
    if label is not None and check.acceptable and _implied_status(check, label) != base.status:
        verb = "is not" if base.status == "pass" else "is"
        raise UsageError(
            f"{label!r} {verb} an acceptable answer to {name!r}, so that check cannot {base.status}."
        )
    return replace(base, checks={check.fingerprint: name}, label=label)


def _implied_status(check: Check, label: Label) -> PassOrFail:
    return "pass" if label in check.acceptable or not check.acceptable else "fail"


def _as_pick(subject: Subject, to_pick: str, said: RulingInput) -> RulingInput:
    """A triaged failure cannot pass or fail, so we store only labels. A label on `to_pick` settles it."""
    labelled = [subject.check_name(name) for name in said.labels]
    if not labelled:
        options = ", ".join(map(str, subject.checks[to_pick].options))
        raise UsageError(
            f"A triaged failure is not passed or failed. Give its {to_pick} as the label "
            f"(pass --label {to_pick.upper()}), one of: {options}."
        )
    return said._replace(status="pass", checks=() if to_pick in labelled else labelled, passed=())


def _same_checks(one: Ruling, other: Ruling) -> bool:
    return one.unnamed == other.unnamed and one.checks.keys() == other.checks.keys()


def _same_words(one: Ruling, other: Ruling) -> bool:
    same_answer = one.status == other.status and one.label == other.label
    return _same_checks(one, other) and same_answer and one.note == other.note


def _is_picked_pass(ruling: Ruling) -> bool:
    return ruling.status == "pass" and ruling.label is not None


def _replaces(new: Ruling, old: Ruling) -> bool:
    return _same_checks(new, old) if old.unnamed else old.checks.keys() <= new.checks.keys()


def _without_replaced_fails(rulings: Sequence[Ruling]) -> tuple[Ruling, ...]:
    """Drops each `unnamed` fail that other rulings replace: one of its checks fails, or all of them pass."""
    statuses = {key: ruling.status for ruling in rulings if not ruling.unnamed for key in ruling.checks}

    def is_replaced(ruling: Ruling) -> bool:
        found = {statuses.get(key) for key in ruling.checks}
        return "fail" in found or found == {"pass"}

    return tuple(ruling for ruling in rulings if not (ruling.unnamed and is_replaced(ruling)))


def _parse_answers(subject: Subject, typed: Mapping[str, str]) -> dict[str, Label]:
    labels = {}
    for typed_name, answer in typed.items():
        name = subject.check_name(typed_name)
        label = _find_option(subject.checks[name], answer)
        if label is None:
            advice = suggest(answer, subject.checks[name].options)
            raise UsageError(f"{one_line(answer, 80)!r} is not an answer to {name!r}. {advice}")
        labels[name] = label
    return labels


def _find_option(check: Check, typed: str) -> Label | None:
    """An answer by its value or by the name that reports give it, such as "yes" or a level's name."""
    # A spreadsheet may save the level 2 as 2.0.
    typed = typed.removesuffix(".0") if check.type == "score" else typed
    by_value = {str(option): option for option in check.options}
    by_name = {answer_name(check, option): option for option in check.options}
    for options in (by_value, by_name):
        name = match_name(typed, options)
        if name is not None and len(options) == len(check.options):
            return options[name]
    return None


def user_name(root: Path) -> str:
    with suppress(OSError, subprocess.SubprocessError):
        command = ["git", "config", "user.name"]
        found = subprocess.run(command, cwd=root, capture_output=True, timeout=10, check=False)
        if name := found.stdout.decode(errors="replace").strip():
            return name
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return ""
