"""Chooses the passages that the writer is given, so that the questions spread over the documents."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from random import Random

from pytest_jev.drafting.passages import Passage
from pytest_jev.drafting.prompts import Draft, Kind, Task
from pytest_jev.drafting.similarity import Index, Weights

# Two questions share the cost of reading a passage. More would crowd the set around it.
_DRAFTS_OF_A_TASK: dict[Kind, int] = {"one-passage": 2, "two-passages": 1, "unanswerable": 2}
_MOST_QUESTIONS_REPEATED = 8
NEAREST_SEARCHED = 4
# A shorter passage seldom holds two facts.
_SHORT_PASSAGE = 200


def quotas(count: int) -> Counter[Kind]:
    """A sixth of the rows need two passages, and a sixth have no answer."""
    sixth = round(count / 6)
    return Counter({"one-passage": count - 2 * sixth, "two-passages": sixth, "unanswerable": sixth})


class Planner:
    """`used_sources` are those of the rows that the golden set has already. Their passages come last."""

    def __init__(self, passages: Sequence[Passage], used_sources: Iterable[str]) -> None:
        self._passages = passages
        texts = [passage.with_headings for passage in passages]
        self.weights = Weights(texts)
        self._index = Index(self.weights, texts)
        self._asked: dict[Passage, list[str]] = {}
        uses = Counter(used_sources)
        self._upcoming = cycle(sorted(_spread(passages), key=lambda passage: uses[passage.source]))

    def tasks(self, wanted: Mapping[Kind, int], *, whole: bool = False) -> list[Task]:
        """Tasks for so many drafts of each kind. The kinds are mixed, so a run that stops early has each.

        With `whole`, the last task of a kind asks for as many drafts as the others, even if one is spare.
        """
        placed = []
        for kind, count in wanted.items():
            step = _DRAFTS_OF_A_TASK[kind]
            for done in range(0, count, step):
                placed.append((done / count, kind, step if whole else min(step, count - done)))
        return [self._task(kind, count) for _, kind, count in sorted(placed)]

    def note(self, task: Task, draft: Draft) -> None:
        """A passage that comes round again is shown with the questions that it has had."""
        self._asked.setdefault(task.passages[0], []).append(draft.question)

    def likeliest_answers(self, draft: Draft) -> list[Passage]:
        """The passages of all documents that would most likely answer the question, and the draft's own."""
        nearest = [self._passages[number] for number in self._index.nearest(draft.question)]
        return list(dict.fromkeys([*nearest[:NEAREST_SEARCHED], *draft.passages]))

    def _task(self, kind: Kind, count: int) -> Task:
        passage = next(self._upcoming)
        asked = tuple(self._asked.get(passage, ())[-_MOST_QUESTIONS_REPEATED:])
        if kind != "two-passages":
            return Task(kind, (passage,), count, asked)
        partner = self._partner(passage)
        if partner is None:
            return Task("one-passage", (passage,), count, asked)
        return Task(kind, (passage, partner), count, asked)

    def _partner(self, passage: Passage) -> Passage | None:
        """The passage on the nearest subject, from another section if there is one."""
        nearest = (self._passages[number] for number in self._index.nearest(passage.with_headings))
        others = [other for other in nearest if other != passage]
        return next(
            (other for other in others if other.source != passage.source), others[0] if others else None
        )


def _spread(passages: Sequence[Passage]) -> list[Passage]:
    """All passages, taking the files in turn, and within each file its sections in turn."""
    shuffled = list(passages)
    Random(0).shuffle(shuffled)
    shuffled.sort(key=lambda passage: len(passage.text) < _SHORT_PASSAGE)
    by_section = list(_in_turn(shuffled, lambda passage: passage.source))
    return list(_in_turn(by_section, lambda passage: passage.file))


def _in_turn(passages: Iterable[Passage], group_of: Callable[[Passage], str]) -> Iterator[Passage]:
    """The first of each group, then the second of each, and so on."""
    seen: Counter[str] = Counter()
    ranked = []
    for passage in passages:
        ranked.append((seen[group_of(passage)], passage))
        seen[group_of(passage)] += 1
    return (passage for _, passage in sorted(ranked, key=lambda pair: pair[0]))
