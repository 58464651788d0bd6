"""Groups of failures, most urgent first, as a document and as JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_jev.batteries.triage import URGENCY, is_triaged
from pytest_jev.core.case import Label
from pytest_jev.core.run import Entry, Run
from pytest_jev.core.text import as_text, one_line, plural
from pytest_jev.core.verdict import CheckResult
from pytest_jev.reports.document import Block, Card, Code, Details, Document, Heading, Link, Status, Tone

LISTED = 50
"""How many groups the terminal shows. HTML and JSON have all."""


@dataclass(slots=True)
class Group:
    """Failures with one signature."""

    signature: str
    """What the judge reads."""
    tests: list[str] = field(default_factory=list)
    example: list[str] = field(default_factory=list)
    """The lines that matter in the first test's log, with their real numbers."""
    recovered: list[str] = field(default_factory=list)
    """Tests that failed in the same way, and passed on a rerun."""
    entry: Entry | None = None

    @property
    def results(self) -> dict[str, CheckResult]:
        return {} if self.entry is None or self.entry.verdict is None else dict(self.entry.verdict.checks)

    @property
    def status(self) -> str:
        """It is "pass" once the cause is settled, "review" until then, and "error" with no verdict."""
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

    def is_sure(self, check: str) -> bool:
        if self.picked(check) is not None:
            return True
        result = self.results.get(check)
        return (
            result is not None and max(result.probabilities.values(), default=0) >= result.thresholds.pass_at
        )

    def shown(self, check: str) -> str:
        """The answer in words, with a question mark where the judge is not sure."""
        answer = self.answer(check)
        if answer is None:
            return "unknown"
        word = URGENCY[answer] if check == "urgency" else {True: "yes", False: "no"}.get(answer, answer)
        if self.picked(check) is not None:
            return f"{word} (decided)"
        if check == "flaky" and self.recovered:
            return "yes (seen)"
        return str(word) if self.is_sure(check) else f"{word}?"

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


def tests_by_key(groups: Iterable[Group]) -> dict[str, list[str]]:
    """What a run stores as `triaged`."""
    return {group.entry.case.key: group.tests for group in groups if group.entry}


def stored_groups(run: Run) -> list[Group]:
    """The groups of a stored run. It holds no logs, so each group's signature serves as its example."""
    groups = []
    for entry in filter(is_triaged, run.entries):
        signature = as_text(entry.case.output)
        tests = run.triaged.get(entry.case.key, [entry.test])
        groups.append(Group(signature, tests, signature.splitlines(), entry=entry))
    return groups


def most_urgent_first(groups: Iterable[Group]) -> list[Group]:
    """What nobody could rate comes first, so that it cannot hide below what can wait."""

    def priority(group: Group) -> tuple[int, bool, bool, int, str]:
        urgency = group.answer("urgency")
        level = len(URGENCY) if urgency is None else urgency
        doubtful = not group.is_sure("urgency")
        return -level, doubtful, bool(group.answer("flaky")), -len(group.tests), group.signature

    return sorted(groups, key=priority)


def triage_report(groups: Sequence[Group]) -> Document:
    """It opens on how many failures there are, and how many of them block the release."""
    ordered = most_urgent_first(groups)
    blocks: list[Block] = [_status(groups), *_facts(groups), *map(_card, ordered[:LISTED])]
    if rest := ordered[LISTED:]:
        instead = f"... and {plural(len(rest), 'more group')}. The HTML report and --json have all."
        blocks.append(Details("The other groups", list(map(_card, rest)), instead))
    return Document("Failure triage", blocks)


def dry_run_report(groups: Sequence[Group]) -> Document:
    """Each text that triage would send."""
    blocks: list[Block] = [_count(groups)]
    if groups:
        blocks.append("Nothing was sent. For each group, the judge would read only this:")
    for group in groups:
        blocks += [Heading(_first_test(group)), Code(group.signature)]
    return Document("Failure triage (dry run)", blocks)


def _status(groups: Sequence[Group]) -> Status:
    if not groups:
        return Status(_count(groups), "pass")
    blocking = [group for group in groups if group.answer("urgency") == len(URGENCY) - 1]
    sure = sum(group.is_sure("urgency") for group in blocking)
    text = _count(groups)
    if sure:
        text += f" {plural(sure, 'group')} {'blocks' if sure == 1 else 'block'} the release."
    if len(blocking) > sure:
        text += f" {plural(len(blocking) - sure, 'group')} may block the release."
    return Status(text, "fail")


def _facts(groups: Sequence[Group]) -> Iterator[str]:
    by_cause: dict[str, list[Group]] = {}
    for group in groups:
        unsettled = {"review": "needs review", "error": "no verdict"}.get(group.status)
        by_cause.setdefault(unsettled or group.answer("cause"), []).append(group)
    if by_cause:
        totals = sorted(by_cause.items(), key=lambda pair: -_failures(pair[1]))
        listed = (f"{cause} {_failures(part):,} ({plural(len(part), 'group')})" for cause, part in totals)
        yield f"By cause: {', '.join(listed)}."
    reasons = Counter(each.reason for group in groups for each in group.results.values() if each.reason)
    for reason, _ in reasons.most_common(3):
        yield f"The judge abstained: {reason}"
    errors = Counter(group.entry.error for group in groups if group.entry and group.entry.error)
    for error, count in errors.most_common(3):
        yield f"No verdict for {plural(count, 'group')}: {error}"
    if any("<value>" in line for group in groups for line in group.example):
        yield "Values are hidden. To see them here, though never to send them: --jev-triage-values"
    if "needs review" in by_cause:
        yield "A question mark means that the judge is unsure. To pick a doubtful cause: pytest-jev review"


def _card(group: Group) -> Card:
    title = f"{group.shown('urgency')} | cause: {group.shown('cause')} | flaky: {group.shown('flaky')}"
    key = group.entry.case.key if group.entry else ""
    # A first line may say no more than "Build error".
    fields = [("failure", one_line(" / ".join(group.example[:3]), 200)), ("in", _first_test(group))]
    whole = [
        ("failure", "\n".join(group.example)),
        (plural(len(group.tests), "test"), "\n".join(group.tests)),
    ]
    tones: dict[int, Tone | None] = {0: None, 2: "fail"}
    return Card(
        Link(f"{title} | {key[:12]}", key), fields, tones.get(group.answer("urgency"), "review"), whole
    )


def _failures(groups: Iterable[Group]) -> int:
    return sum(len(group.tests) for group in groups)


def _count(groups: Sequence[Group]) -> str:
    if not groups:
        return "No failures to triage."
    return f"{plural(_failures(groups), 'failure')} in {plural(len(groups), 'group')}."


def _first_test(group: Group) -> str:
    others = len(group.tests) - 1
    return one_line(group.tests[0], 150) + (f" and {others:,} more" if others else "")
