"""A case as JSON, and the names and questions that every list of cases shares."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pytest_jev.core.case import Case
from pytest_jev.core.checks import Check
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import as_text, digest, to_json
from pytest_jev.core.verdict import CheckResult, Verdict
from pytest_jev.reports.verdict import reasons


def handle(verdict: Verdict) -> str:
    """The key with a hash of the checks, so that a decision reaches only the questions that were shown.

    Unlike a bare key, it can never look like a number to a spreadsheet.
    """
    checks = "".join(name + result.check.fingerprint for name, result in verdict.checks.items())
    return f"{verdict.case.key}-{digest(ascii(checks))[:6]}"


def covered(verdict: Verdict) -> Mapping[str, CheckResult]:
    """The checks that a decision on the whole case covers. Where none decides, that is all of them."""
    return verdict.deciding_checks or verdict.checks


def definition(check: Check) -> dict[str, Any]:
    return {"question": check.question, "options": check.options, "acceptable": check.acceptable}


def question_text(check: Check) -> str:
    instructions = check.question["instructions"]
    return instructions if isinstance(instructions, str) else to_json(instructions)


def answer_names(check: Check) -> list[str]:
    """Each option as an answer to the question as it is worded, which for `hallucinated` is not its label."""
    return ["yes", "no"] if check.type == "noul" else [str(option) for option in check.options]


@lru_cache(maxsize=1024)
def asked(check: Check) -> str:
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
    return [
        (entry, leaf)
        for entry in run.entries
        for leaf in ((None,) if entry.verdict is None else entry.verdict.outputs)
    ]
