"""Decisions from a file: a spreadsheet that came back, or what the HTML report downloads."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pytest_jev.casefiles.tables import bad_row, read_rows
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Check
from pytest_jev.core.decision import Decision, Ruling
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import digest, from_json, one_line, to_json
from pytest_jev.review.lookup import CaseLookup
from pytest_jev.review.rulings import (
    RulingInput,
    Subject,
    chosen_as,
    decision_on,
    make_rulings,
    merged,
    parse_chosen,
    parse_status,
    timestamp,
)
from pytest_jev.store import files
from pytest_jev.store.decisions import Decisions

Values = Mapping[str, Any]
_COLUMNS = ("key", "id", "decision", "check", "label", "note")


class Imported(NamedTuple):
    """Numbers of rows."""

    stored: int = 0
    unchanged: int = 0
    outdated: int = 0
    """A newer ruling is stored already."""
    undecided: int = 0


class _Ruled(NamedTuple):
    line: int
    case: Case
    rulings: list[Ruling]
    dated: bool


def import_file(path: Path, decisions: Decisions, finder: CaseLookup, stamped: Ruling) -> Imported:
    """Stores nothing unless every row is sound."""
    rows, ruled = read_rows(path, wanted=_COLUMNS), []
    for line, values in rows:
        if "format" in values:
            files.versioned({"format": values["format"]}, path)
        try:
            if _text(values, "decision"):
                ruled.append(_read(line, values, finder, stamped))
            elif _text(values, "check") or _text(values, "label"):
                raise UsageError(
                    "It names a check or a label, but its decision is empty. Write pass or fail."
                )
        except UsageError as error:
            raise bad_row(path, line, f"{error} Nothing was stored.") from None
    if not ruled:
        raise UsageError(f"No row of {path} has a decision. Write pass or fail in a column named decision.")
    _require_agreement(path, ruled)
    with decisions.locked():
        counts, changed = _merge(ruled, decisions)
        for decision in changed:
            decisions.put(decision)
    return Imported(**counts, undecided=len(rows) - len(ruled))


def _merge(ruled: list[_Ruled], decisions: Decisions) -> tuple[Counter[str], list[Decision]]:
    counts: Counter[str] = Counter()
    by_key: dict[str, list[_Ruled]] = {}
    # A failure on no named check goes first, so that the order of a sheet's rows changes nothing.
    for row in sorted(ruled, key=lambda row: (row.rulings[0].when, not row.rulings[0].unnamed)):
        by_key.setdefault(row.case.key, []).append(row)
    changed = []
    for key, rows in by_key.items():
        old = decisions.find(key)
        before = rulings = old.rulings if old else ()
        applied = 0
        for row in rows:
            after = merged(rulings, row.rulings)
            if row.dated and after != rulings and _superseded(row, before):
                counts["outdated"] += 1
            else:
                rulings, applied = after, applied + 1
        same = _gist(rulings) == _gist(before)
        counts["unchanged" if same else "stored"] += applied
        if not same:
            changed.append(decision_on(rows[0].case, old, rulings))
    return counts, changed


def _gist(rulings: tuple[Ruling, ...]) -> list[str]:
    return sorted(repr(replace(ruling, who="", when="")) for ruling in rulings)


def _superseded(row: _Ruled, stored: tuple[Ruling, ...]) -> bool:
    return any(
        old.when > new.when and old.checks.keys() & new.checks.keys() for old in stored for new in row.rulings
    )


def _require_agreement(path: Path, ruled: list[_Ruled]) -> None:
    """Rows with no time have no order, so two that disagree are a mistake."""
    said: dict[tuple[str, str], tuple[int, Ruling]] = {}
    undated = [row for row in ruled if not row.dated]
    for row in undated:
        for ruling in row.rulings:
            if not ruling.unnamed:
                line, first = said.setdefault((row.case.key, min(ruling.checks)), (row.line, ruling))
                if first.status != ruling.status or len({first.label, ruling.label} - {None}) > 1:
                    raise _disagreement(path, row.line, line)
    for row in undated:
        if row.rulings[0].unnamed:
            others = [said.get((row.case.key, fingerprint)) for fingerprint in row.rulings[0].checks]
            passes = [other[0] for other in others if other and other[1].status == "pass"]
            if len(passes) == len(others):
                raise _disagreement(path, row.line, passes[0])


def _disagreement(path: Path, line: int, other: int) -> UsageError:
    return bad_row(
        path, line, f"It disagrees with line {other}, which rules on the same text. Nothing was stored."
    )


def _read(line: int, values: Values, finder: CaseLookup, stamped: Ruling) -> _Ruled:
    status = parse_status(_text(values, "decision"))
    key, name, chosen = _text(values, "key"), _text(values, "id"), _text(values, "chosen").lower()
    if "state_json" in values:
        subject = _carried(values, key, name)
    elif key or name:
        verdict = finder.find(key or name, key_only=bool(key), hint=name)
        subject, chosen = Subject.of(verdict), chosen or chosen_as(verdict)
    else:
        raise UsageError("It has neither a key nor an id.")
    _require_spelling(values)
    checks, passed = (_names(values, column, subject) for column in ("check", "passed"))
    if isinstance(label := values.get("label"), dict):
        labels = {check: str(answer) for check, answer in label.items()}
    else:
        labels = subject.labels(_split(_text(values, "label"), r"[;\n]"), checks)
    when = _text(values, "when")
    stamped = replace(
        stamped,
        who=_text(values, "who") or stamped.who,
        when=_when(when, stamped.when) if when else stamped.when,
        chosen=parse_chosen(chosen or "manual"),
        audit_rate=_rate(values.get("audit_rate", values.get("audit rate")), stamped.audit_rate),
    )
    said = RulingInput(status, checks, passed, labels, _text(values, "note"))
    return _Ruled(line, subject.case, make_rulings(subject, said, stamped), bool(when))


def _require_spelling(values: Values) -> None:
    """A column of checks that went unread would turn a ruling on one check into one on the whole case."""
    for column, value in values.items():
        # `queue --json` has the judge's answers under "checks".
        meant = None if isinstance(value, dict) and column == "checks" else _near_miss(column)
        if meant and meant not in values and _text(values, column):
            raise UsageError(
                f"The column {one_line(column, 60)!r} is not read. Did you mean {meant!r}? Rename it."
            )


@lru_cache(maxsize=1024)
def _near_miss(column: str) -> str | None:
    if column in ("checks_json", "not_checked") or column.startswith("p_ok "):
        return None
    words = re.findall(r"[a-z]+", column)
    close = (get_close_matches(word, ("check", "label", "note"), 1, 0.8) for word in words)
    return next((found[0] for found in close if found and column != found[0]), None)


def _carried(values: Values, key: str, name: str) -> Subject:
    """The case and the checks that the row itself holds."""
    try:
        state = from_json(values["state_json"])
        checks = dict(map(_check, values["checks_json"]))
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
    return Subject(Case(state, key, name), checks, whole)


@lru_cache(maxsize=1024)
def _check(text: str) -> tuple[str, Check]:
    found = from_json(text)
    return found["name"], Check(found["question"], found["options"], found["acceptable"])


def _text(values: Values, column: str) -> str:
    value = values.get(column)
    return "" if value is None or value == [] or value == {} else str(value).strip()


def _split(text: str, separators: str) -> list[str]:
    return [piece.strip() for piece in re.split(separators, text) if piece.strip()]


def _names(values: Values, column: str, subject: Subject) -> list[str]:
    if isinstance(listed := values.get(column), list):
        return [str(name) for name in listed]
    # A claim's name may hold the separators itself, so the widest reading that fits wins.
    known = {name.casefold() for name in subject.checks}
    for separators in (r"\Z", r"\n", r"[\n;]", r"[\n;,]"):
        names = _split(_text(values, column), separators)
        if all(name.casefold() in known for name in names):
            break
    return names


def _when(typed: str, latest: str) -> str:
    try:
        # A clock that runs ahead must not put a ruling beyond the reach of later ones.
        return min(timestamp(datetime.fromisoformat(typed)), latest)
    except (ValueError, OverflowError):
        raise UsageError(
            f"when must be a time such as 2026-03-31T14:05:00Z, not {one_line(typed, 60)!r}."
        ) from None


def _rate(value: Any, default: float) -> float:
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
