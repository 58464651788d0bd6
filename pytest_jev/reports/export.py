"""Cases for other tools: as JSON, and as a sheet in which to write decisions for `decide` to read."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import StringIO
from itertools import count
from pathlib import Path
from typing import Any

from pytest_jev.core.case import FIELDS, Case
from pytest_jev.core.checks import Check
from pytest_jev.core.errors import StoreError
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import as_text, digest, to_json
from pytest_jev.core.verdict import CheckResult, Verdict
from pytest_jev.reports.verdict import doubts, reasons, weakest_sentence

MAX_CELL = 32_000
"""The longest cell, in UTF-16 units. Excel holds 32,767 of those."""
MAX_CHECK_COLUMNS = 30
_TO_FILL = ("decision", "check", "label", "note")
_FIRST_COLUMNS = ("key", "id", *_TO_FILL, *FIELDS, "fields", "questions")
_JUDGE_COLUMNS = ("status", "why", "least supported", "evidence")
_LAST_COLUMNS = ("tags", "chosen", "audit_rate")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_FORMULA = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]|\t")


def handle(verdict: Verdict) -> str:
    """The key with a hash of the checks, so that a decision reaches only the questions that were shown.

    Unlike a bare key, it can never look like a number to a spreadsheet.
    """
    checks = "".join(name + result.check.fingerprint for name, result in verdict.checks.items())
    return f"{verdict.case.key}-{digest(ascii(checks))[:6]}"


def definition(check: Check) -> dict[str, Any]:
    return {"question": check.question, "options": check.options, "acceptable": check.acceptable}


def question_text(check: Check) -> str:
    instructions = check.question["instructions"]
    return instructions if isinstance(instructions, str) else to_json(instructions)


def answer_names(check: Check) -> list[str]:
    """Each option as an answer to the question as it is worded, which for `hallucinated` is not its label."""
    return ["yes", "no"] if check.type == "noul" else [str(option) for option in check.options]


@lru_cache(maxsize=1024)
def question_with_answers(check: Check) -> str:
    """The question, and which answers to it are acceptable."""
    names = dict(zip(check.options, answer_names(check), strict=True))
    if check.type == "score":
        levels = zip(check.options, check.question["criteria"], strict=True)
        names = {level: f"{level} ({as_text(text)})" for level, text in levels}
    listed = ", ".join(names[option] for option in check.acceptable or check.options)
    return f"{question_text(check)} {'Acceptable' if check.acceptable else 'Answers'}: {listed}"


def case_json(entry: Entry) -> dict[str, Any]:
    """A case and what became of it, without its text. Every command's --json lists cases in this form."""
    return _identity(entry, entry.case) | _outcome(entry, entry.verdict)


def as_json(entry: Entry, verdict: Verdict, *, blind: bool = False) -> dict[str, Any]:
    """One output for a reviewer: `case_json` with the text and the questions.

    With `blind`, it holds nothing that the judge said.
    """
    case = verdict.case
    outcome = {} if blind else _outcome(entry, verdict)
    checks = {
        name: definition(result.check) | ({} if blind else outcome["checks"][name])
        for name, result in verdict.checks.items()
    }
    return {
        **_identity(entry, case),
        **outcome,
        "chosen": "audit" if blind else "queue",
        "output": case.output,
        "fields": {name: value for name, value in case.state.items() if name != "output"},
        "checks": checks,
        "not_checked": verdict.not_checked,
    }


def _identity(entry: Entry, case: Case) -> dict[str, Any]:
    return {"key": case.key, "id": case.id, "test": entry.test, "tags": case.tags}


def _outcome(entry: Entry, verdict: Verdict | None) -> dict[str, Any]:
    checks = {} if verdict is None else verdict.checks
    return {
        "attempt": entry.attempt,
        "gated": entry.is_gated,
        "latency": entry.case.latency,
        "status": "error" if verdict is None else verdict.status,
        "why": entry.error if verdict is None else reasons(verdict),
        "error": entry.error,
        "p_ok": {name: result.p_ok for name, result in checks.items()},
        "checks": {name: _check_json(result) for name, result in checks.items()},
    }


def _check_json(result: CheckResult) -> dict[str, Any]:
    return {
        "status": result.status,
        "p_ok": result.p_ok,
        "answer": result.answer,
        "probabilities": result.probabilities,
        "stated": result.raw_answer is not None and result.raw_answer.stated,
        "pass_at": result.thresholds.pass_at,
        "fail_at": result.thresholds.fail_at,
        "judge": result.judge and str(result.judge),
        "reason": result.reason,
        "where": result.where,
        "evidence": result.evidence,
        "explanation": result.explanation,
    }


def json_for_logs(value: Any, indent: int | None = None) -> str:
    """JSON that is safe in a CI log, which would take "##[" for a command even inside a string."""
    return json.dumps(value, indent=indent).replace("##", "#\\u0023")


def every_output(run: Run) -> list[tuple[Entry, Verdict | None]]:
    """Each sample by itself, and also the cases that got no verdict."""
    return [(entry, output) for entry in run.entries for output in entry.outputs or (None,)]


def csv_lines(
    cases: Sequence[tuple[Entry, Verdict | None]], audit_rate: float, chosen: str = ""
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
    for row in _rows(cases, columns, {"chosen": chosen, "audit_rate": str(audit_rate)}):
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
    cases: Sequence[tuple[Entry, Verdict | None]], columns: Sequence[str], sampling: dict[str, str]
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
