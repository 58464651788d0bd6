"""Imports decisions from a file: a spreadsheet that came back, or what the HTML report downloads."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pytest_jev.casefiles.tables import bad_row, read_rows
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import digest, from_json, one_line, to_json
from pytest_jev.core.verdict import Ruling
from pytest_jev.review.lookup import CaseLookup
from pytest_jev.review.rulings import (
    Edit,
    RulingInput,
    Subject,
    apply_edit,
    chosen_as,
    decision_on,
    edited_rulings,
    make_rulings,
    merge_rulings,
    parse_chosen,
    parse_status,
    timestamp,
)
from pytest_jev.review.withdrawals import Withdrawals
from pytest_jev.store import files
from pytest_jev.store.decisions import Decisions

Values = Mapping[str, Any]
_COLUMNS = ("key", "id", "decision", "check", "label", "note")
_EDIT_FORMAT = 2
"""A downloaded row of this format is an `Edit`. One of format 1 is read like a row of a sheet."""


@dataclass
class Imported:
    """What became of a file. All the rows about one case count as one decision."""

    stored: int = 0
    unchanged: int = 0
    outdated: int = 0
    """How many were left out because the case was decided again since, or the decision withdrawn."""
    undecided: int = 0
    """How many rows have no decision."""
    unstored_notes: list[int] = field(default_factory=list)
    """The lines that have a note but no decision to store it with."""


class _DecisionRow(NamedTuple):
    line: int
    case: Case
    rulings: list[Ruling]
    dated: bool
    edit: Edit | None

    @property
    def when(self) -> str:
        return self.rulings[0].when

    def applied_to(self, stored: tuple[Ruling, ...]) -> tuple[Ruling, ...]:
        if self.edit is None:
            return merge_rulings(stored, self.rulings)
        return apply_edit(stored, self.edit, self.rulings)


def import_file(path: Path, decisions: Decisions, lookup: CaseLookup, template: Ruling) -> Imported:
    """Stores the decisions in a file, or none of them if any row is faulty."""
    lines = read_rows(path, wanted=_COLUMNS)
    rows = []
    for line, values, _ in lines:
        if "format" in values:
            files.versioned({"format": values["format"]}, path)
        try:
            if _text(values, "decision"):
                rows.append(_read_row(line, values, lookup, template))
            elif _text(values, "check") or _text(values, "label"):
                raise UsageError(
                    "It names a check or a label, but its decision is empty. Write pass or fail."
                )
        except UsageError as error:
            raise bad_row(path, line, f"{error} Nothing was stored.") from None
    if not rows:
        raise UsageError(f"No row of {path} has a decision. Write pass or fail in a column named decision.")
    _require_agreement(path, [row for row in rows if not row.dated])
    notes = [line for line, values, _ in lines if _text(values, "note") and not _text(values, "decision")]
    imported = Imported(undecided=len(lines) - len(rows), unstored_notes=notes)
    with decisions.locked():
        _store(rows, decisions, imported)
    return imported


def _store(rows: list[_DecisionRow], decisions: Decisions, imported: Imported) -> None:
    by_key: dict[str, list[_DecisionRow]] = {}
    # A fail that names no check goes first, so that the order of a sheet's rows changes nothing.
    for row in sorted(rows, key=lambda row: (row.when, not row.rulings[0].unnamed)):
        by_key.setdefault(row.case.key, []).append(row)
    # Every stored decision is read before any is written, in case one is damaged.
    stored = {key: decisions.find(key) for key in by_key}
    withdrawals = Withdrawals(decisions)
    for key, old in stored.items():
        before = old.rulings if old else ()
        after, left_out = _apply_rows(by_key[key], before, withdrawals)
        changed = _without_authors(after) != _without_authors(before)
        if changed:
            withdrawals.add(key, before, after)
            decisions.put(decision_on(by_key[key][0].case, old, after))
            imported.stored += 1
        if left_out:
            imported.outdated += 1
        elif not changed:
            imported.unchanged += 1


def _apply_rows(
    rows: list[_DecisionRow], stored: tuple[Ruling, ...], withdrawals: Withdrawals
) -> tuple[tuple[Ruling, ...], bool]:
    """The rulings on one case after these rows, and whether a row was left out as too old."""
    # Rows of one moment are one decision, so they are left out together.
    too_old = {row.when for row in rows if row.dated and _is_superseded(row, stored, withdrawals)}
    rulings = stored
    for row in rows:
        if not (row.dated and row.when in too_old):
            rulings = row.applied_to(rulings)
    return rulings, bool(too_old)


def _is_superseded(row: _DecisionRow, stored: tuple[Ruling, ...], withdrawals: Withdrawals) -> bool:
    checks = {fingerprint for ruling in row.rulings for fingerprint in ruling.checks}
    kind = row.edit and row.edit.decision
    if kind == "comment" and not any(checks & old.checks.keys() for old in stored):
        return True
    if kind not in ("withdraw", "comment") and any(withdrawals.has(row.case.key, r) for r in row.rulings):
        return True
    has_newer = any(old.when > row.when and checks & old.checks.keys() for old in stored)
    return has_newer and row.applied_to(stored) != stored


def _without_authors(rulings: tuple[Ruling, ...]) -> list[str]:
    return sorted(repr(replace(ruling, who="", when="")) for ruling in rulings)


def _require_agreement(path: Path, undated: list[_DecisionRow]) -> None:
    """Rows with no time have no order, so two that disagree are a mistake."""
    first_said: dict[tuple[str, str], tuple[int, Ruling]] = {}
    for row in undated:
        for ruling in row.rulings:
            if not ruling.unnamed:
                line, first = first_said.setdefault((row.case.key, min(ruling.checks)), (row.line, ruling))
                if first.status != ruling.status or len({first.label, ruling.label} - {None}) > 1:
                    raise _disagreement(path, row.line, line)
    for row in undated:
        if row.rulings[0].unnamed:
            others = [first_said.get((row.case.key, fingerprint)) for fingerprint in row.rulings[0].checks]
            passing_lines = [line for line, ruling in filter(None, others) if ruling.status == "pass"]
            if len(passing_lines) == len(others):
                raise _disagreement(path, row.line, passing_lines[0])


def _disagreement(path: Path, line: int, other: int) -> UsageError:
    problem = f"It disagrees with line {other}, which is about the same text. Nothing was stored."
    return bad_row(path, line, problem)


def _read_row(line: int, values: Values, lookup: CaseLookup, template: Ruling) -> _DecisionRow:
    is_edit = values.get("format") == _EDIT_FORMAT
    has_no_status = is_edit and values["decision"] in ("withdraw", "comment")
    status = "fail" if has_no_status else parse_status(_text(values, "decision"))
    key = _text(values, "key")
    case_id = _text(values, "id")
    chosen = _text(values, "chosen").lower()
    if "state_json" in values:
        subject = _subject_in_row(values, key, case_id)
    elif key or case_id:
        verdict = lookup.find(key or case_id, key_only=bool(key), case_id=case_id)
        subject = Subject.of(verdict)
        chosen = chosen or chosen_as(verdict)
    else:
        raise UsageError("It has neither a key nor an id.")
    _require_spelling(values)
    checks = _check_names(values, "check", subject)
    if isinstance(values.get("label"), dict):
        labels = {check: str(answer) for check, answer in values["label"].items()}
    else:
        labels = subject.parse_labels(_split(_text(values, "label"), r"[;\n]"), checks)
    note = _text(values, "note")
    when = _text(values, "when")
    template = replace(
        template,
        who=_text(values, "who") or template.who,
        when=_parse_time(when, template.when) if when else template.when,
        chosen=parse_chosen(chosen or "manual"),
        audit_rate=_parse_rate(values.get("audit_rate", values.get("audit rate")), template.audit_rate),
    )
    if is_edit:
        edit = Edit(
            values["decision"] if has_no_status else status, checks, list(subject.covered), labels, note
        )
        return _DecisionRow(line, subject.case, edited_rulings(subject, edit, template), bool(when), edit)
    said = RulingInput(status, checks, _check_names(values, "passed", subject), labels, note)
    return _DecisionRow(line, subject.case, make_rulings(subject, said, template), bool(when), None)


def _require_spelling(values: Values) -> None:
    """Refuses a misspelt column, which would turn a decision on one check into one on the whole case."""
    for column, value in values.items():
        # `queue --json` has the judge's answers under "checks".
        if column == "checks" and isinstance(value, dict):
            continue
        meant = _near_miss(column)
        if meant and meant not in values and _text(values, column):
            raise UsageError(
                f"The column {one_line(column, 60)!r} is not read. Did you mean {meant!r}? Rename it."
            )


@lru_cache(maxsize=1024)
def _near_miss(column: str) -> str | None:
    if column in ("checks_json", "not_checked") or column.startswith("p_ok "):
        return None
    for word in re.findall(r"[a-z]+", column):
        close = get_close_matches(word, ("check", "label", "note"), n=1, cutoff=0.8)
        if close and close[0] != column:
            return str(close[0])
    return None


def _subject_in_row(values: Values, key: str, case_id: str) -> Subject:
    """A downloaded row holds its case and its checks, so that importing it needs no run."""
    try:
        state = from_json(values["state_json"])
        checks = dict(map(_parse_check, values["checks_json"]))
        whole = [check for check in values["covered"] if check in checks]
        sound = isinstance(state, dict) and digest(to_json(state)) == key
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        whole = []
    if not whole:
        raise UsageError("Its state_json, checks_json or covered is damaged. Download the file again.")
    if not sound:
        raise UsageError(
            f"Its text does not hash to its key {one_line(key, 40)}. Was it edited? Download it again."
        )
    return Subject(Case(state, key, case_id), checks, whole)


@lru_cache(maxsize=1024)
def _parse_check(text: str) -> tuple[str, Check]:
    found = from_json(text)
    return found["name"], Check(found["question"], found["options"], found["acceptable"])


def _text(values: Values, column: str) -> str:
    value = values.get(column)
    return "" if value is None or value == [] or value == {} else str(value).strip()


def _split(text: str, separators: str) -> list[str]:
    return [piece.strip() for piece in re.split(separators, text) if piece.strip()]


def _check_names(values: Values, column: str, subject: Subject) -> list[str]:
    if isinstance(values.get(column), list):
        return [str(name) for name in values[column]]
    # A claim's name may hold the separators itself, so the widest reading that fits wins.
    known = {name.casefold() for name in subject.checks}
    for separators in (r"\Z", r"\n", r"[\n;]", r"[\n;,]"):
        names = _split(_text(values, column), separators)
        if all(name.casefold() in known for name in names):
            break
    return names


def _parse_time(typed: str, latest: str) -> str:
    try:
        # A clock that runs ahead must not put a decision beyond the reach of later ones.
        return min(timestamp(datetime.fromisoformat(typed)), latest)
    except (ValueError, OverflowError):
        raise UsageError(
            f"when must be a time such as 2026-03-31T14:05:00Z, not {one_line(typed, 60)!r}."
        ) from None


def _parse_rate(value: Any, default: float) -> float:
    if value in (None, ""):
        return default
    try:
        # A spreadsheet may have saved it with a decimal comma, or as a percentage.
        text = str(value).strip().replace(",", ".")
        rate = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        rate = -1
    if not 0 <= rate <= 1:
        raise UsageError(f"audit_rate must be a number from 0 to 1, not {one_line(str(value), 60)!r}.")
    return rate
