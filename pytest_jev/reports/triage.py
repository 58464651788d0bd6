"""Groups of failures, most urgent first: for the terminal, Markdown, HTML and JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from html import escape as escape_html
from typing import Any

from pytest_jev.batteries.triage import URGENCY
from pytest_jev.core.case import Label
from pytest_jev.core.run import Entry
from pytest_jev.core.text import one_line, plural
from pytest_jev.core.verdict import CheckResult
from pytest_jev.reports.document import markdown_table, table
from pytest_jev.reports.inline import escape

LISTED = 50
"""Groups in the terminal and in Markdown. HTML and JSON have all."""
_HEADERS = ("Urgency", "Cause", "Flaky", "Tests", "Key", "Failure")


@dataclass(slots=True)
class Group:
    """Failures with one signature."""

    signature: str
    tests: list[str] = field(default_factory=list)
    example: list[str] = field(default_factory=list)
    """The telling lines of the first test, with their real numbers."""
    recovered: list[str] = field(default_factory=list)
    """Tests that failed in the same way, and passed on a rerun."""
    entry: Entry | None = None

    @property
    def headline(self) -> str:
        """A first line may say no more than "Build error"."""
        return " / ".join(self.example[:3])

    @property
    def results(self) -> dict[str, CheckResult]:
        return {} if self.entry is None or self.entry.verdict is None else dict(self.entry.verdict.checks)

    @property
    def status(self) -> str:
        """pass once the cause is settled, review while it waits for a person, error with no verdict."""
        if self.entry is None or not self.results:
            return "error"
        return "pass" if self.entry.status == "pass" and self.answer("cause") else "review"

    def picked(self, check: str) -> Label | None:
        result = self.results.get(check)
        return None if result is None or result.ruling is None else result.ruling.label

    def answer(self, check: str) -> Any:
        """A person's pick, or what a rerun showed, or else the judge's likeliest answer."""
        if (picked := self.picked(check)) is not None:
            return picked
        if check == "flaky" and self.recovered:
            return True
        return self.results[check].answer if self.results else None

    def shown(self, check: str) -> str:
        """With a question mark where the judge is not sure."""
        if (answer := self.answer(check)) is None:
            return "unknown"
        word = URGENCY[answer] if check == "urgency" else {True: "yes", False: "no"}.get(answer, answer)
        if self.picked(check) is not None:
            return f"{word} (decided)"
        if check == "flaky" and self.recovered:
            return "yes (seen)"
        result = self.results[check]
        return str(word) if result.probabilities[answer] >= result.thresholds.pass_at else f"{word}?"

    def as_json(self) -> dict[str, Any]:
        entry, results = self.entry, self.results
        return {
            "key": entry and entry.case.key,
            "status": self.status,
            **{check: self.answer(check) for check in ("cause", "flaky", "urgency")},
            "decided": self.picked("cause") is not None,
            "probabilities": {check: result.probabilities for check, result in results.items()},
            "abstained": {check: result.reason for check, result in results.items() if result.reason},
            "error": entry and entry.error,
            "signature": self.signature,
            "example": "\n".join(self.example),
            "tests": self.tests,
            "passed_on_rerun": self.recovered,
        }


class TriageReport:
    """A Section."""

    title = "Failure triage"

    def __init__(self, groups: Iterable[Group]) -> None:
        self.groups = sorted(groups, key=_priority)

    def text(self) -> str:
        rows = [
            (*_cells(group), f"{one_line(group.headline, 70)}\nin {_first_test(group, 55)}")
            for group in self.groups[:LISTED]
        ]
        listing = [table(rows, [header.lower() for header in _HEADERS]), *self._more(), ""] if rows else []
        return "\n".join([*listing, *(one_line(fact, 700) for fact in self._facts())])

    def markdown(self) -> str:
        rows = [
            (*_cells(group), f"{escape(group.headline, 160)}<br>*in* {escape(_first_test(group), 130)}")
            for group in self.groups[:LISTED]
        ]
        facts = "\n".join(f"- {escape(fact, 700)}" for fact in self._facts())
        return "\n\n".join([facts, *([markdown_table(rows, _HEADERS)] if rows else []), *self._more()])

    def html(self) -> str:
        facts = "".join(f"<p>{_html(fact)}</p>" for fact in self._facts())
        head = "".join(f"<th>{header}</th>" for header in _HEADERS)
        rows = "\n".join(map(_html_row, self.groups))
        return facts + (f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>" if rows else "")

    def _more(self) -> list[str]:
        more = len(self.groups) - LISTED
        return [f"... and {plural(more, 'more group')}. The HTML report has all."] if more > 0 else []

    def _facts(self) -> Iterator[str]:
        yield _count(self.groups)
        by_cause: dict[str, list[Group]] = {}
        for group in self.groups:
            cause = {"review": "needs review", "error": "no verdict"}.get(group.status)
            by_cause.setdefault(cause or group.answer("cause"), []).append(group)
        totals = sorted(by_cause.items(), key=lambda pair: -_failures(pair[1]))
        if totals:
            listed = (f"{cause} {_failures(part):,} ({plural(len(part), 'group')})" for cause, part in totals)
            yield f"By cause: {', '.join(listed)}."
        reasons = {r.reason: None for group in self.groups for r in group.results.values() if r.reason}
        yield from (f"The judge abstained: {reason}" for reason in list(reasons)[:3])
        errors = Counter(group.entry.error for group in self.groups if group.entry and group.entry.error)
        yield from (f"No verdict for {plural(n, 'group')}: {error}" for error, n in errors.most_common(3))
        if "needs review" in by_cause:
            yield "Doubtful causes wait for a person to pick them: pytest-jev review"


class DryRun:
    """A Section that shows each text that triage would send."""

    title = "Failure triage (dry run)"

    def __init__(self, groups: Sequence[Group]) -> None:
        self.groups = groups
        self._opening = f"{_count(groups)} Nothing was sent. For each group, the judge would read only this:"
        if not groups:
            self._opening = _count(groups)

    def text(self) -> str:
        return "\n\n".join([self._opening, *("\n  | ".join(lines) for lines in self._blocks())])

    def markdown(self) -> str:
        blocks = ("<br>".join(escape(line, 600) for line in lines) for lines in self._blocks())
        return "\n\n".join([self._opening, *blocks])

    def html(self) -> str:
        blocks = (f"<h3>{_html(lines[0])}</h3>{_pre(lines[1:])}" for lines in self._blocks())
        return f"<p>{self._opening}</p>{''.join(blocks)}"

    def _blocks(self) -> Iterator[list[str]]:
        for group in self.groups:
            yield [one_line(line, 600) for line in (_first_test(group), *group.signature.split("\n"))]


def _priority(group: Group) -> tuple[int, bool, int, str]:
    """What nobody could rate comes first, so that it cannot hide below what can wait."""
    urgency = group.answer("urgency")
    level = len(URGENCY) if urgency is None else urgency
    return -level, bool(group.answer("flaky")), -len(group.tests), group.signature


def _failures(groups: Iterable[Group]) -> int:
    return sum(len(group.tests) for group in groups)


def _count(groups: Sequence[Group]) -> str:
    if not groups:
        return "No failures to triage."
    return f"{plural(_failures(groups), 'failure')} in {plural(len(groups), 'group')}."


def _cells(group: Group) -> list[str]:
    key = group.entry.case.key[:12] if group.entry else ""
    return [*map(group.shown, ("urgency", "cause", "flaky")), f"{len(group.tests):,}", key]


def _first_test(group: Group, width: int = 100) -> str:
    others = len(group.tests) - 1
    return one_line(group.tests[0], width) + (f" and {others:,} more" if others else "")


def _html(text: str) -> str:
    return escape_html(one_line(text, 700))


def _pre(lines: Iterable[str]) -> str:
    return "<pre>{}</pre>".format("\n".join(map(_html, lines)))


def _html_row(group: Group) -> str:
    cells = "".join(f"<td>{cell.replace(' ', '&nbsp;')}</td>" for cell in _cells(group))
    tests = f"<p>{plural(len(group.tests), 'test')}:</p>{_pre(group.tests)}"
    summary = f"<summary>{_html(one_line(group.headline, 160))}</summary>"
    return f"<tr>{cells}<td><details>{summary}{_pre(group.example)}{tests}</details></td></tr>"
