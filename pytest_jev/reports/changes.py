"""What changed since the baseline: each case that got worse, with its old and its new reply."""

from collections.abc import Sequence

from pytest_jev.core.run import Run
from pytest_jev.core.text import as_text, plural
from pytest_jev.core.verdict import Verdict
from pytest_jev.engine.baseline import Pair
from pytest_jev.engine.gates import GateReport
from pytest_jev.reports.document import Block, Card, Details, Document, Status, Tone
from pytest_jev.reports.inline import Inline, Link, diff
from pytest_jev.reports.verdict import case_name, deciding_output, doubts, question_of, reasons

_LISTED = 10
"""How many cases of one kind the terminal shows. Markdown folds the others, and HTML has them all."""
_TONES: dict[str, Tone] = {"pass": "pass", "fail": "fail", "review": "review"}


def what_changed(run: Run, report: GateReport) -> Document | None:
    """The section that a report leads with, or None if there is no baseline."""
    result = report.baseline
    if result is None:
        return None
    failing = result.newly_failing
    doubtful = [pair for pair in result.worse if pair.new.status == "review"]
    if failing:
        verb = "fails" if len(failing) == 1 else "fail"
        status = Status(f"{plural(len(failing), 'case')} {verb} now that did not in the baseline.", "fail")
    else:
        status = Status("No case fails that did not fail in the baseline.", "pass")
    blocks: list[Block] = [status, *_listed(failing)]
    if doubtful:
        verb = "needs" if len(doubtful) == 1 else "need"
        blocks.append(
            Status(f"{plural(len(doubtful), 'case')} passed before and now {verb} review.", "review")
        )
        blocks += _listed(doubtful)
    blocks.append(
        f"Of {plural(len(result.pairs), 'case')} in both runs, {result.test.worse:,} got worse and "
        f"{result.test.better:,} better. New: {len(result.added):,}. Gone: {len(result.removed):,}."
    )
    if result.better:
        blocks.append(Details(f"Better ({len(result.better):,})", list(map(change_card, result.better))))
    return Document("Since the baseline", blocks)


def _listed(pairs: Sequence[Pair]) -> list[Block]:
    blocks: list[Block] = list(map(change_card, pairs[:_LISTED]))
    if rest := pairs[_LISTED:]:
        blocks.append(f"... and {len(rest):,} more. The HTML report has all.")
        blocks.append(Details(f"The other {len(rest):,}", list(map(change_card, rest))))
    return blocks


def change_card(pair: Pair, sides: tuple[str, str] = ("before", "now")) -> Card:
    """The question, both replies with their difference marked, and why the new one does not pass."""
    assert pair.new.verdict is not None
    new = deciding_output(pair.new.verdict)
    fields: list[tuple[str, Inline]] = []
    if question := question_of(new.case):
        fields.append(("question", question))
    if pair.old is None or pair.old.verdict is None:
        fields.append(("reply", as_text(new.case.output)))
    else:
        fields += _differences(deciding_output(pair.old.verdict), new, sides)
    if new.status != "pass":
        fields += [("why", reasons(pair.new.verdict)), *doubts(new)]
    before, now = pair.old_status, pair.new_status
    if pair.change == 0 and before == now and pair.old is not None and pair.old.status != pair.new.status:
        # The judge said the same both times, so the difference is a person's decision.
        before, now = pair.old.status, pair.new.status
    title = f"{case_name(pair.new, pair.new.verdict)}: {before or 'new'} -> {now}"
    return Card(Link(title, new.case.key), fields, _TONES.get(now))


def _differences(old: Verdict, new: Verdict, sides: tuple[str, str]) -> list[tuple[str, Inline]]:
    fields: list[tuple[str, Inline]] = []
    before, after = old.case.state, new.case.state
    if old.case.output == new.case.output:
        fields.append(("same reply", as_text(new.case.output)))
    else:
        fields += zip(sides, diff(as_text(old.case.output), as_text(new.case.output)), strict=True)
    changed = [name for name in before | after if name != "output" and before.get(name) != after.get(name)]
    if changed:
        fields.append(("changed", ", ".join(changed)))
    return fields
