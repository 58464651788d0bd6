"""The cases that changed between two runs, for the baseline's section of a report and for `compare`."""

from collections.abc import Sequence

from pytest_jev.core.text import as_text, plural
from pytest_jev.core.verdict import RANK, Verdict
from pytest_jev.engine.baseline import BaselineResult, Lost, Pair
from pytest_jev.engine.result import RunResult
from pytest_jev.reports.diff import difference_fields
from pytest_jev.reports.document import (
    Block,
    Card,
    Details,
    Document,
    Field,
    Link,
    Status,
    Table,
    Tone,
)
from pytest_jev.reports.verdict import (
    case_name,
    deciding_output,
    doubts,
    question_of,
    reasons,
)

LISTED = 10
"""The most cases, notes or problems of one kind that a summary names. HTML has all changed cases."""

_TONES: dict[str, Tone] = {"pass": "pass", "fail": "fail", "review": "review"}


def what_changed(result: RunResult) -> Document | None:
    """The section that a report leads with, or None if there is no baseline."""
    changes = result.baseline
    if changes is None:
        return None
    blocks: list[Block] = []
    if failing := changes.newly_failing:
        blocks += [_failing_status(failing), *listed(list(map(change_card, failing)))]
    if changes.lost:
        verb = "has" if len(changes.lost) == 1 else "have"
        blocks.append(Status(f"{plural(len(changes.lost), 'case')} {verb} no verdict now.", "fail"))
        blocks.append(lost_table(changes.lost, "in the baseline"))
    if not blocks:
        # Only a green run gets a green line, which a reader in a hurry would take for the result.
        text = "No case fails that did not fail in the baseline."
        blocks.append(Status(text, "pass") if result.green else text)
    if doubtful := [pair for pair in changes.worse if pair.new.status == "review"]:
        verb = "needs" if len(doubtful) == 1 else "need"
        text = f"{plural(len(doubtful), 'case')} passed before and now {verb} review."
        blocks += [Status(text, "review"), *listed(list(map(change_card, doubtful)))]
    blocks.append(_totals(changes))
    if changes.better:
        blocks.append(Details(f"Better ({len(changes.better):,})", list(map(change_card, changes.better))))
    return Document("Since the baseline", blocks)


def _failing_status(failing: Sequence[Pair]) -> Status:
    in_new_way = sum(pair.old is not None and pair.old.status == "fail" for pair in failing)
    sentences = []
    if count := len(failing) - in_new_way:
        sentences.append(f"{plural(count, 'case')} {_fail(count)} now that did not in the baseline.")
    if in_new_way:
        cases = plural(in_new_way, "case")
        sentences.append(f"{cases} that failed in the baseline now {_fail(in_new_way)} in a new way.")
    return Status(" ".join(sentences), "fail")


def _fail(count: int) -> str:
    return "fails" if count == 1 else "fail"


def _totals(changes: BaselineResult) -> str:
    gone = len(changes.removed) - sum(each.old is not None for each in changes.lost)
    # `compare` counts only failures, so the two would otherwise seem to disagree.
    has_doubts = any("review" in (pair.old_status, pair.new_status) for pair in changes.pairs if pair.change)
    note = " A move to or from review counts too." if has_doubts else ""
    return (
        f"Of {plural(len(changes.pairs), 'case')} in both runs, {changes.test.worse:,} got worse and "
        f"{changes.test.better:,} better.{note} New: {len(changes.added):,}. Left out: {gone:,}."
    )


def lost_table(lost: Sequence[Lost], earlier: str) -> Table:
    """`earlier` heads the column with each case's status in the other run."""
    rows = [(each.name, each.old.status if each.old else "-", each.why) for each in lost]
    return Table(("case", earlier, "why"), rows, "Why each has none")


def listed(cards: Sequence[Card]) -> list[Block]:
    """The first few cards, and the rest folded."""
    if rest := cards[LISTED:]:
        instead = f"... and {len(rest):,} more. The HTML report has all."
        return [*cards[:LISTED], Details(f"The other {len(rest):,}", rest, instead)]
    return list(cards)


def change_card(pair: Pair, sides: tuple[str, str] = ("before", "now")) -> Card:
    """The question, both replies with their difference marked, and why the new one does not pass."""
    pair = _telling_turn(pair)
    assert pair.new.verdict is not None
    new = deciding_output(pair.new.verdict)
    fields: list[Field] = []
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
    elif pair.old is not None and pair.old.status == "pass" and "pass" not in (before, now):
        before = "passed by a person"
    title = f"{case_name(pair.new, pair.new.verdict)}: {before or 'new'} -> {now}"
    return Card(Link(title, new.case.key), fields, _TONES.get(now))


def _telling_turn(pair: Pair) -> Pair:
    """Of a conversation, the turn that shows why it changed. Any other case is returned as it is."""
    if pair.new.verdict is None or not pair.new.verdict.turns:
        return pair
    return min(pair.turns(), key=lambda turn: (not turn.fails_anew, not turn.change, RANK[turn.new_status]))


def _differences(old: Verdict, new: Verdict, sides: tuple[str, str]) -> list[Field]:
    fields: list[Field] = []
    before, after = old.case.state, new.case.state
    if old.case.output == new.case.output:
        fields.append(("same reply", as_text(new.case.output)))
    else:
        fields += difference_fields(old.case.output, new.case.output, sides)
    for name in before | after:
        # The input of a turn holds the app's earlier replies, which are reworded in every run.
        is_history = name == "input" and (new.case.turn or 1) > 1
        if name != "output" and not is_history and before.get(name) != after.get(name):
            fields.append(("changed", name))
            fields += difference_fields(before.get(name, ""), after.get(name, ""), sides)
    return fields
