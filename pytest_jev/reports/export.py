"""How outputs and their questions are listed and named wherever people decide: the page, JSON and sheets."""

from functools import lru_cache
from typing import Any

from pytest_jev.core.checks import Check
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import as_text, digest, to_json
from pytest_jev.core.verdict import Verdict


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


def every_output(run: Run) -> list[tuple[Entry, Verdict | None]]:
    """Each sample by itself, and also the cases that got no verdict."""
    return [(entry, output) for entry in run.entries for output in entry.outputs or (None,)]
