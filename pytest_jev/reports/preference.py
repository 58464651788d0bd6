"""The answer to `compare --prefer`, as blocks of a document and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pytest_jev.comparison.changes import Comparison
from pytest_jev.comparison.preference import Contest, Preference
from pytest_jev.core import shell
from pytest_jev.core.answers import Usage
from pytest_jev.core.text import one_line, plural
from pytest_jev.reports.comparison import PreferenceBlocks, side_name
from pytest_jev.reports.diff import SIDES, difference, difference_fields
from pytest_jev.reports.document import Block, Card, Details, Field, Heading, Link, Status, Table, Tone
from pytest_jev.reports.summary import cost_text
from pytest_jev.reports.verdict import question_of

_CARDS = 200
"""The most pairs of one outcome whose texts are shown. Comparing texts is slow, and nobody reads more."""
_TONES: dict[str | None, Tone] = {"A": "fail", "B": "pass", None: "review"}
_MOSTLY = 0.75
_SETTLED_BY = {
    "judge": "the judge",
    "person": "a person",
    "verdicts": "the checks: the other reply failed, or its app crashed",
}


def preference_blocks(
    preference: Preference,
    comparison: Comparison,
    min_win_rate: float | None,
    spent: Usage,
    notes: Sequence[str],
) -> PreferenceBlocks:
    caveats = [*_caveats(preference, comparison), *notes]
    return PreferenceBlocks(
        _headline(preference, comparison),
        list(_figures(preference, comparison)),
        list(_lead(preference, min_win_rate)),
        caveats,
        list(_details(preference, spent)),
    )


def _headline(preference: Preference, comparison: Comparison) -> Status:
    answer = f"{preference.better} is better" if preference.better else "There is no clear difference"
    tone = _TONES[preference.better]
    if tone == "pass" and (preference.is_disputed or not comparison.b.result.green):
        tone = "review"
    sentences = [f"{answer}: {_counts(preference)}{_interval(preference)}"]
    rate = preference.interval
    if preference.better is None and rate.share is not None and not rate.low <= 0.5 <= rate.high:
        sentences.append("The pairs with no verdict could undo that lead.")
    if preference.is_disputed:
        agreed, checked = preference.agreement(decided=True)
        sentences.append(
            f"Do not rely on this: people overruled the judge on {checked - agreed:,} of the "
            f"{checked:,} pairs that they checked."
        )
    # Whoever reads only this line must not ship a run that crashes.
    faults = [f"has no verdict for {plural(len(comparison.lost), 'case')}"] if comparison.lost else []
    if comparison.failing:
        faults.append(f"newly fails {plural(len(comparison.failing), 'case')}")
    if faults:
        sentences.append(f"{'But B' if preference.better == 'B' else 'In all, B'} {' and '.join(faults)}.")
    return Status(" ".join(sentences), tone)


def _figures(preference: Preference, comparison: Comparison) -> Iterator[tuple[str, str]]:
    yield (
        f"{preference.wins:,} against {preference.losses:,}",
        f"pairs won by B, {side_name(comparison.b)}, against A, {side_name(comparison.a)}",
    )
    rate = preference.interval
    if rate.share is not None:
        yield f"{rate.low:.0%} to {rate.high:.0%}", "B's share of the wins, with 95% confidence. 50% is even"


def _lead(preference: Preference, min_win_rate: float | None) -> Iterator[Block]:
    longer, decided = preference.longer_won()
    length = f"The longer reply won {longer:,} of {decided:,}. " if decided else ""
    if preference.better and longer > _MOSTLY * decided:
        length += "Judges lean to long replies, so read a few of the pairs. "
    yield f'{length}The question was which reply "{one_line(preference.claim)}".'
    if min_win_rate is not None:
        holds = preference.reaches(min_win_rate)
        verdict = "reaches" if holds else "is below"
        text = f"B's win rate of {preference.win_rate:.1%} {verdict} the required {min_win_rate * 100:g}%."
        counted = "That is its share of all pairs, with a tie as half a win."
        yield Status(f"{text} {counted}", "pass" if holds else "fail")


def _caveats(preference: Preference, comparison: Comparison) -> Iterator[str]:
    if settled := " ".join(_how_settled(preference)):
        yield settled
    if preference.undecided:
        review = shell.join(["pytest-jev", "review", comparison.a.path, comparison.b.path])
        yield (
            "A pair is undecided if the judge is unsure, or changes its mind when the replies swap places. "
            "You can decide those, and a sample of the others."
        )
        yield f"Next: {review}"


def _counts(preference: Preference) -> str:
    text = (
        f"of {plural(len(preference.contests), 'pair')}, B won {preference.wins:,} and lost "
        f"{preference.losses:,}, with {preference.ties:,} tied and {preference.undecided:,} undecided"
    )
    return f"{text}, and {preference.errors:,} with no verdict." if preference.errors else f"{text}."


def _interval(preference: Preference) -> str:
    rate = preference.interval
    if rate.share is None:
        return ""
    interval = f"95% interval: {rate.low:.0%} to {rate.high:.0%}"
    return f" Where one reply wins, it is B's {rate.share:.0%} of the time ({interval})."


def _how_settled(preference: Preference) -> Iterator[str]:
    settled = Counter(each.settled_by for each in preference.contests if each.outcome != "error")
    if count := settled["same text"]:
        yield f"The replies are the same in {plural(count, 'pair')}."
    if count := settled["verdicts"]:
        yield f"In {plural(count, 'pair')} the reply that passed beat one that failed or crashed."
    if count := settled["person"]:
        yield f"People decided {plural(count, 'pair')}."
    agreed, total = preference.agreement(decided=True)
    if total:
        yield f"Where the judge had decided, it agreed with them on {agreed:,} of {total:,}."
    agreed, total = preference.agreement(decided=False)
    if total:
        yield f"Where the judge had not decided, it leant their way on {agreed:,} of {total:,}."


def _details(preference: Preference, spent: Usage) -> Iterator[Block]:
    yield Heading("The pairs")
    yield f"Asking took {plural(spent.requests, 'request')}: {cost_text(spent)}."
    if errors := [(each.pair.id, each.error) for each in preference.contests if each.outcome == "error"]:
        yield Table(("pair", "why"), errors, "With no verdict")
    # The undecided pairs are left out, so that the person who settles them does not know which is B's.
    for outcome, title in (("a", "A's reply won"), ("b", "B's reply won")):
        if won := [contest for contest in preference.contests if contest.outcome == outcome]:
            yield Details(f"{title} ({len(won):,})", partial(_cards, won))


def _cards(won: Sequence[Contest]) -> list[Block]:
    rest = [f"And {len(won) - _CARDS:,} more, which --json lists."] if len(won) > _CARDS else []
    return [*map(_card, won[:_CARDS]), *rest]


def _card(contest: Contest) -> Card:
    pair = contest.pair
    question = question_of(pair.b)
    fields: list[Field] = [("question", question)] if question else []
    settled = ("settled by", _SETTLED_BY[contest.settled_by])
    changes = difference_fields(pair.a.output, pair.b.output, SIDES)
    # Nobody can tell which reply is better from their differences alone, and HTML has room for both.
    both = difference(pair.a.output, pair.b.output)
    whole = [*fields, *zip(SIDES, (both.old, both.new), strict=True), settled]
    return Card(Link(pair.id, pair.b.key), [*fields, *changes, settled], html_fields=whole)


def preference_json(preference: Preference, spent: Usage) -> dict[str, Any]:
    def share(counts: tuple[int, int]) -> dict[str, int]:
        return {"count": counts[0], "of": counts[1]}

    return {
        "claim": preference.claim,
        "better": preference.better,
        "wins": preference.wins,
        "losses": preference.losses,
        "ties": preference.ties,
        "undecided": preference.undecided,
        "errors": preference.errors,
        "win_rate": preference.win_rate,
        "interval": [preference.interval.low, preference.interval.high],
        "longer_won": share(preference.longer_won()),
        "agreed_where_decided": share(preference.agreement(decided=True)),
        "agreed_where_undecided": share(preference.agreement(decided=False)),
        "usage": spent._asdict(),
        "pairs": [
            {"id": each.pair.id, "outcome": each.outcome, "settled_by": each.settled_by, "lean": each.lean}
            for each in preference.contests
        ],
    }
