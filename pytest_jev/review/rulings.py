"""From what a person said about a case to its rulings."""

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
from pytest_jev.core.decision import Chosen, Decision, Ruling
from pytest_jev.core.errors import UsageError, suggest
from pytest_jev.core.text import one_line
from pytest_jev.core.verdict import Verdict
from pytest_jev.reports.case_json import covered

MAX_NOTE = 10_000
_STATUSES: dict[str, Literal["pass", "fail"]] = {
    "pass": "pass",
    "passed": "pass",
    "fail": "fail",
    "failed": "fail",
}


class Subject(NamedTuple):
    """A case with the questions that a person was shown."""

    case: Case
    checks: Mapping[str, Check]
    covered: Sequence[str]
    """The checks that a ruling on the whole case covers."""
    to_pick: str | None = None

    @classmethod
    def of(cls, verdict: Verdict) -> "Subject":
        if verdict.blank:
            raise UsageError(
                f"The output of {one_line(verdict.case.id)} is blank, which fails whatever is decided."
            )
        checks = {name: result.check for name, result in verdict.checks.items()}
        return cls(verdict.case, checks, list(covered(verdict)), check_to_pick(verdict))

    def check(self, typed: str) -> str:
        """The name of a check, in whatever letter case it was typed."""
        if (name := match(typed, self.checks)) is None:
            raise UsageError(f"The case has no check {one_line(typed, 80)!r}. {suggest(typed, self.checks)}")
        return name

    def labels(self, typed: Iterable[str], named: Sequence[str]) -> dict[str, str]:
        """Each of `typed` is CHECK=ANSWER, or an answer that just one check has (of the `named`, if any)."""
        found = {}
        for text in typed:
            takers = [
                n for n in map(self.check, named or self.checks) if _option(self.checks[n], text) is not None
            ]
            if len(takers) == 1:
                found[takers[0]] = text
            elif "=" in text:
                name, _, answer = text.rpartition("=")
                found[name] = answer
            elif len(only := named or list(self.checks)) == 1:
                found[only[0]] = text
            else:
                raise UsageError(
                    f"Say which check the label {one_line(text, 80)!r} answers, as CHECK=ANSWER."
                )
        return found


class RulingInput(NamedTuple):
    """What a person said, with names and answers as they were typed."""

    status: Literal["pass", "fail"]
    checks: Sequence[str] = ()
    """The checks that have this status. With none, it is the whole case's."""
    passed: Sequence[str] = ()
    """The checks of a failing case that the person was asked about and found acceptable."""
    labels: Mapping[str, str] = {}
    note: str = ""


def parse_status(typed: str) -> Literal["pass", "fail"]:
    if (status := _STATUSES.get(typed.strip().lower())) is None:
        raise UsageError(f"A decision is pass or fail, not {one_line(typed, 60)!r}.")
    return status


def parse_chosen(typed: str) -> Chosen:
    if typed not in get_args(Chosen):
        raise UsageError(f"chosen is queue, audit or manual, not {one_line(typed, 60)!r}.")
    return cast(Chosen, typed)


def chosen_as(verdict: Verdict) -> Chosen:
    """How a case came to a person who was not auditing. Earlier rulings on it do not change that."""
    return "queue" if verdict.with_decisions(lambda _: None).status == "review" else "manual"


def stamp(root: Path, audit_rate: float) -> Ruling:
    """Who rules, when and at which audit rate: the part that the rulings of one sitting share."""
    return Ruling(status="pass", checks={}, who=_who(root), when=now(), audit_rate=audit_rate)


def now() -> str:
    return timestamp(datetime.now(UTC))


def timestamp(moment: datetime) -> str:
    """These sort as text. A time with no zone is this machine's."""
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def make_rulings(subject: Subject, said: RulingInput, stamped: Ruling) -> list[Ruling]:
    if len(said.note) > MAX_NOTE:
        raise UsageError(f"The note has {len(said.note):,} characters; the limit is {MAX_NOTE:,}.")
    if subject.to_pick:
        said = _as_pick(subject, subject.to_pick, said)
    whole = subject.covered if said.status == "pass" else ()
    statuses = dict.fromkeys([subject.check(name) for name in said.checks] or whole, said.status)
    for name in map(subject.check, said.passed):
        if statuses.setdefault(name, "pass") != "pass":
            raise UsageError(f"The check {name!r} cannot both pass and fail.")
    labels = {subject.check(name): answer for name, answer in said.labels.items()}
    picked = {name: _label(subject.checks[name], name, answer) for name, answer in labels.items()}
    for name, label in picked.items():
        acceptable = subject.checks[name].acceptable
        implied: Literal["pass", "fail"] = "pass" if label in acceptable or not acceptable else "fail"
        status = statuses.setdefault(name, "pass" if said.status == "pass" else implied)
        if acceptable and status != implied:
            verb = "is" if implied == "pass" else "is not"
            raise UsageError(
                f"{label!r} {verb} an acceptable answer to {name!r}, so that check cannot {status}."
            )
    base = replace(stamped, note=said.note.strip())
    rulings = [
        replace(base, status=status, checks={subject.checks[name].fingerprint: name}, label=picked.get(name))
        for name, status in statuses.items()
    ]
    # The note says why the case failed, so it does not go with the checks that passed.
    rulings = [ruling if ruling.status == said.status else replace(ruling, note="") for ruling in rulings]
    if said.status == "fail" and "fail" not in statuses.values():
        if statuses.keys() >= set(subject.covered):
            raise UsageError("That passes every check, so the case cannot fail. Name a check that fails.")
        shown = {subject.checks[name].fingerprint: name for name in subject.covered}
        rulings.insert(0, replace(base, status="fail", checks=shown, unnamed=True))
    return rulings


def merged(old: Sequence[Ruling], new: Sequence[Ruling]) -> tuple[Ruling, ...]:
    """A newer ruling on a check replaces the older. Saying the same again changes nothing."""
    kept = list(old)
    for ruling in new:
        if alike := next((other for other in kept if _alike(ruling, other)), None):
            # A ruling with no note or label takes none away.
            label = alike.label if ruling.label is None else ruling.label
            ruling = replace(ruling, note=ruling.note or alike.note, label=label)
            if (ruling.note, ruling.label) == (alike.note, alike.label):
                continue
        kept = [*(other for other in kept if not _replaces(ruling, other)), ruling]
    # A failure on no named check stands until one is named, or until every check has passed.
    statuses = {key: ruling.status for ruling in kept if not ruling.unnamed for key in ruling.checks}
    said = [(ruling, {statuses.get(key) for key in ruling.checks}) for ruling in kept]
    return tuple(
        ruling for ruling, found in said if not ruling.unnamed or (None in found and "fail" not in found)
    )


def decision_on(case: Case, old: Decision | None, rulings: Sequence[Ruling]) -> Decision:
    # The first id stays, so that a renamed test changes no line in git.
    return Decision(key=case.key, id=old.id if old else case.id, state=case.state, rulings=tuple(rulings))


def _as_pick(subject: Subject, to_pick: str, said: RulingInput) -> RulingInput:
    """Only a label says anything of a triaged failure, and only one on `to_pick` settles it."""
    if not (labelled := [subject.check(name) for name in said.labels]):
        options = ", ".join(map(str, subject.checks[to_pick].options))
        raise UsageError(
            f"A triaged failure is not passed or failed. Give its {to_pick} as the label "
            f"(pass --label {to_pick.upper()}), one of: {options}."
        )
    return RulingInput("pass", () if to_pick in labelled else labelled, (), said.labels, said.note)


def _alike(ruling: Ruling, other: Ruling) -> bool:
    same_kind = ruling.status == other.status and ruling.unnamed == other.unnamed
    return same_kind and ruling.checks.keys() == other.checks.keys()


def _replaces(ruling: Ruling, other: Ruling) -> bool:
    if other.unnamed:
        return ruling.unnamed and ruling.checks.keys() == other.checks.keys()
    return other.checks.keys() <= ruling.checks.keys()


def match(typed: str, names: Iterable[str]) -> str | None:
    names = list(names)
    if typed in names:
        return typed
    alike = [name for name in names if name.strip().casefold() == typed.strip().casefold()]
    return alike[0] if len(alike) == 1 else None


def _option(check: Check, typed: str) -> Label | None:
    options = {str(option): option for option in check.options}
    # A spreadsheet may save the level 2 as 2.0.
    name = match(typed.removesuffix(".0") if check.type == "score" else typed, options)
    return None if name is None else options[name]


def _label(check: Check, name: str, typed: str) -> Label:
    if (label := _option(check, typed)) is None:
        raise UsageError(
            f"{one_line(typed, 80)!r} is not an answer to {name!r}. {suggest(typed, check.options)}"
        )
    return label


def _who(root: Path) -> str:
    with suppress(OSError, subprocess.SubprocessError):
        command = ["git", "config", "user.name"]
        found = subprocess.run(command, cwd=root, capture_output=True, timeout=10, check=False)
        if name := found.stdout.decode(errors="replace").strip():
            return name
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return ""
