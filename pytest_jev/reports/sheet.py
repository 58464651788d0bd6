"""Cases as a spreadsheet, in which people write decisions for `decide` to read."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import count
from pathlib import Path

from pytest_jev.core.case import FIELDS
from pytest_jev.core.errors import StoreError
from pytest_jev.core.run import Entry
from pytest_jev.core.text import as_text, to_json
from pytest_jev.core.verdict import Verdict
from pytest_jev.reports.earlier import change_lines, decision_lines, find_earlier
from pytest_jev.reports.export import handle, question_with_answers
from pytest_jev.reports.verdict import doubts, reasons, weakest_sentence
from pytest_jev.store.decisions import Decisions

MAX_CELL = 32_000
"""The longest cell, in UTF-16 units. Excel holds 32,767 of those."""
MAX_CHECK_COLUMNS = 30
_TO_FILL = ("decision", "check", "label", "note")
_FIRST_COLUMNS = ("key", "id", *_TO_FILL, *FIELDS, "fields", "questions")
_JUDGE_COLUMNS = ("status", "why", "least supported", "evidence", "earlier", "changes")
_LAST_COLUMNS = ("tags", "chosen", "audit_rate")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_FORMULA = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]|\t")


def csv_lines(
    cases: Sequence[tuple[Entry, Verdict | None]], decisions: Decisions, audit_rate: float, chosen: str = ""
) -> Iterator[str]:
    """The lines of a sheet. `chosen` is how all its cases were picked; an audit omits the judge's answers."""
    blind = chosen == "audit"
    used = Counter(name for _, verdict in cases if verdict is not None for name in verdict.checks)
    names = [name for name, _ in used.most_common(MAX_CHECK_COLUMNS)]
    judged = () if blind else (*_JUDGE_COLUMNS, *(f"p_ok {name}" for name in names))
    columns = (*_FIRST_COLUMNS, *judged, *_LAST_COLUMNS)
    buffer = StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_ALL)
    # Without the mark, Excel reads the file in the system's legacy encoding.
    yield "\ufeff"
    for row in _rows(cases, decisions, columns, {"chosen": chosen, "audit_rate": str(audit_rate)}):
        writer.writerow(map(_cell, row))
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()


def keep_filled_in(path: Path) -> list[Path]:
    """Moves aside a sheet that a person has worked in, so that a new one loses no decision."""
    try:
        if not path.is_file() or not _is_filled_in(path):
            return []
        names = (path.with_stem(f"{path.stem}.filled-{number}") for number in count(1))
        return [path.rename(next(name for name in names if not name.exists()))]
    except OSError as error:
        raise StoreError(f"Cannot replace {path}: {error.strerror}.") from None


def _is_filled_in(path: Path) -> bool:
    """Whether a file differs from an empty sheet as we write it, if only because it was reshaped."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = csv.reader(file)
        try:
            header = next(rows)
            if tuple(header[2:6]) != _TO_FILL or not all(map(_is_our_column, header)):
                return True
            return any(any(row[2:6]) or any(row[len(header) :]) for row in rows)
        except StopIteration:
            return False
        except csv.Error:
            return True


def _is_our_column(name: str) -> bool:
    return name in (*_FIRST_COLUMNS, *_JUDGE_COLUMNS, *_LAST_COLUMNS) or name.startswith("p_ok ")


def _rows(
    cases: Sequence[tuple[Entry, Verdict | None]],
    decisions: Decisions,
    columns: Sequence[str],
    sampling: dict[str, str],
) -> Iterator[Sequence[str]]:
    yield columns
    for entry, verdict in cases:
        case = entry.case if verdict is None else verdict.case
        further = {name: value for name, value in case.state.items() if name not in FIELDS}
        row = {name: as_text(case.state[name]) for name in FIELDS if name in case.state}
        row.update(id=case.id, fields=to_json(further) if further else "", tags=", ".join(case.tags))
        if verdict is None:
            row.update(status="error", why=entry.error or "")
        else:
            row.update(_verdict_cells(verdict))
            if "earlier" in columns and (verdict.status != "pass" or verdict.findings):
                row.update(_earlier_cells(verdict, decisions))
        row.update(sampling)
        yield [row.get(column, "") for column in columns]


def _verdict_cells(verdict: Verdict) -> dict[str, str]:
    questions = (
        f"{name}: {question_with_answers(result.check)}" for name, result in verdict.covered_checks.items()
    )
    return {
        "key": handle(verdict),
        "status": verdict.status,
        "why": reasons(verdict),
        "least supported": weakest_sentence(verdict) or "",
        "evidence": dict(doubts(verdict)).get("evidence", ""),
        "questions": "\n".join(questions),
        **{f"p_ok {name}": f"{r.p_ok:.4f}" for name, r in verdict.checks.items() if r.p_ok is not None},
    }


def _earlier_cells(verdict: Verdict, decisions: Decisions) -> dict[str, str]:
    earlier = find_earlier(verdict, decisions)
    if earlier is None:
        return {}
    return {
        "earlier": "\n".join(text for _, text in decision_lines(earlier.decision)),
        "changes": "\n".join(f"{label}: {text}" for label, text in change_lines(earlier)),
    }


def _cell(text: str) -> str:
    """Text that a spreadsheet can hold, and will not run as a formula."""
    shown = text[: MAX_CELL + 1]
    if not shown.replace("\n", "").isprintable():
        shown = _CONTROL.sub(lambda found: ascii(found.group())[1:-1], shown.replace("\r\n", "\n"))
    if len(shown) > MAX_CELL / 2:
        units = shown.encode("utf-16-le")
        if len(text) > MAX_CELL or len(units) > 2 * MAX_CELL:
            shown = units[: 2 * MAX_CELL].decode("utf-16-le", "ignore")
            shown += f" [cut from {len(text):,} characters]"
    return f"'{shown}" if _FORMULA.match(shown) else shown
