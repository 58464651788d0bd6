"""Has the writer draft questions, and the judge check them, until there are enough rows."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count as numbers_from
from typing import Any

from pytest_jev.batteries.apps import RAG
from pytest_jev.core.answers import Usage
from pytest_jev.core.errors import JevError
from pytest_jev.core.verdict import Verdict
from pytest_jev.drafting.passages import Passage
from pytest_jev.drafting.planner import NEAREST_SEARCHED, Planner, quotas
from pytest_jev.drafting.prompts import INSTRUCTIONS, TOKENS_FOR_A_DRAFT, Draft, Kind, Task, read_drafts
from pytest_jev.drafting.rows import KnownRows, row_of, sources_of
from pytest_jev.drafting.similarity import stems
from pytest_jev.engine.arguments import make_job
from pytest_jev.engine.engine import Engine
from pytest_jev.engine.pending import Steps, Work, gather
from pytest_jev.engine.window import Window, run_in_order

_GRACE_SECONDS = 10
_MOST_OPEN_TASKS = 32
_MOST_ERRORS_IN_A_ROW = 3
_MOST_DROPS_IN_A_ROW = 16
_MOST_DRAFTS_FOR_A_ROW = 3
# After so many rounds, plain questions take the places that the rarer kinds have not filled.
_ROUNDS_FOR_RARER_KINDS = 2
_FEWEST_OWN_WORDS = 2

_SUPPORTED = RAG.only("hallucinated")
_ANSWERED = RAG.only("answered")
_HAS_ANSWER = RAG.only("context_has_answer")

_Checked = tuple[Draft, str]
"""A draft, and why it is dropped. That is empty if it is sound."""


class Drafter:
    """Drafts `count` rows that are not among the `existing` ones, and keeps them in `rows`."""

    def __init__(
        self, engine: Engine, passages: Sequence[Passage], existing: Sequence[Mapping[str, Any]], count: int
    ) -> None:
        self._engine = engine
        self.writer = engine.judges.writer()
        self.judge = engine.judges.built_in(None)
        self._planner = Planner(passages, sources_of(existing))
        self._known = KnownRows(self._planner.weights, existing)
        self._count = count
        self._missing = quotas(count)
        self.first_tasks = self._planner.tasks(self._missing)
        self.rows: list[dict[str, Any]] = []
        self.dropped: Counter[str] = Counter()
        self.usage: dict[str, Usage] = {}
        self.error: JevError | None = None
        """What went wrong with the last task, if anything did."""
        self._errors_in_a_row = 0
        self._drops_in_a_row = 0
        self._open_tasks = 0
        self._dearest_task: float | None = None

    @property
    def is_at_ceiling(self) -> bool:
        ceiling = self._engine.settings.max_cost
        return ceiling is not None and Usage.total(self.usage.values()).cost >= ceiling

    def characters_checked(self, task: Task) -> int:
        """About how much text the judge reads for one of the task's drafts."""
        own = sum(len(passage.with_headings) for passage in task.passages)
        return own * (NEAREST_SEARCHED + 1) if task.kind == "unanswerable" else own

    def run(self, on_row: Callable[[], object], after_round: Callable[[], object]) -> None:
        """Each round asks for the rows that are still missing. `after_round` is also called after Ctrl-C."""

        def take(task: Task, work: Work[list[_Checked]]) -> None:
            before = len(self.rows)
            self._take(task, work)
            for _ in self.rows[before:]:
                on_row()

        tasks = self.first_tasks
        for number in numbers_from(1):
            window = Window(limit=_MOST_OPEN_TASKS, has_room=self._can_afford_task)
            try:
                run_in_order(self._started(tasks), take, window, grace=_GRACE_SECONDS)
            finally:
                after_round()
            if len(self.rows) >= self._count or self._must_stop():
                return
            if number >= _ROUNDS_FOR_RARER_KINDS:
                self._missing = Counter[Kind]({"one-passage": self._count - len(self.rows)})
            tasks = self._planner.tasks(+self._missing, whole=True)

    def _started(self, tasks: Sequence[Task]) -> Iterator[tuple[Task, Work[list[_Checked]]]]:
        for task in tasks:
            if self._must_stop():
                return
            yield task, Work(self._write_and_check(task))

    def _must_stop(self) -> bool:
        return (
            self.is_at_ceiling
            or self._errors_in_a_row >= _MOST_ERRORS_IN_A_ROW
            or self._drops_in_a_row >= _MOST_DROPS_IN_A_ROW
            or self.dropped.total() >= _MOST_DROPS_IN_A_ROW + (_MOST_DRAFTS_FOR_A_ROW - 1) * self._count
        )

    def _can_afford_task(self) -> bool:
        """Without this, writing could use up the cost ceiling and leave nothing for checking the drafts."""
        ceiling = self._engine.settings.max_cost
        if ceiling is None or not self._open_tasks:
            return True
        if self._dearest_task is None:
            return False
        return Usage.total(self.usage.values()).cost + (self._open_tasks + 1) * self._dearest_task <= ceiling

    def _write_and_check(self, task: Task) -> Steps[list[_Checked]]:
        usage: dict[str, Usage] = {}
        self._open_tasks += 1
        try:
            reply = yield from self.writer.write(
                INSTRUCTIONS, task.prompt, usage, TOKENS_FOR_A_DRAFT * task.drafts
            )
            return (yield from gather(self._check(draft, usage) for draft in read_drafts(reply, task)))
        finally:
            self._open_tasks -= 1
            self._dearest_task = max(self._dearest_task or 0, Usage.total(usage.values()).cost)
            _add_up(self.usage, usage)

    def _check(self, draft: Draft, usage: dict[str, Usage]) -> Steps[_Checked]:
        if draft.mentions_the_text:
            return draft, "did not stand by itself"
        asked = {"input": draft.question}
        if draft.kind == "unanswerable":
            arguments = {**asked, "battery": _HAS_ANSWER, "expect": {"context_has_answer": False}}
            arguments["context"] = _texts(self._planner.likeliest_answers(draft))
            verdict = yield from self._judge("I do not know.", arguments, usage)
            return draft, "" if verdict.status == "pass" else "may be answered by the documents after all"

        # The question is left out, because a user's words count as support and the writer made these up.
        arguments = {"context": _texts(draft.passages), "battery": _SUPPORTED}
        if (yield from self._judge(draft.reference, arguments, usage)).status != "pass":
            return draft, "not clearly supported by the passage"
        if not self.judge.traits.pays_for_each_check:
            verdict = yield from self._judge(draft.reference, {**asked, "battery": _ANSWERED}, usage)
            if verdict.status == "fail":
                return draft, "not answered by its reference"
        return _with_needed_passages(draft), ""

    def _judge(self, output: str, arguments: Mapping[str, Any], usage: dict[str, Usage]) -> Steps[Verdict]:
        verdict = yield from self._engine.steps(make_job(output, arguments, ""))
        _add_up(usage, verdict.usage)
        return verdict

    def _take(self, task: Task, work: Work[list[_Checked]]) -> None:
        """Tasks come here in their order, so that the same replies always give the same rows."""
        self.error = work.error
        self._errors_in_a_row = self._errors_in_a_row + 1 if work.error else 0
        checked = work.result or []
        self._drop(
            "lost to an error" if work.error else "not written in the form asked for",
            task.drafts - len(checked),
        )
        for draft, why in checked:
            self._planner.note(task, draft)
            if why or self._known.is_repeated_by(draft):
                self._drop(why or "nearly repeated another")
            elif len(self.rows) < self._count:
                self.rows.append(row_of(draft))
                self._known.add(self.rows[-1])
                self._missing[draft.kind] -= 1
                self._drops_in_a_row = 0

    def _drop(self, why: str, drafts: int = 1) -> None:
        self.dropped += Counter({why: drafts})
        self._drops_in_a_row += drafts


def _texts(passages: Sequence[Passage]) -> list[str]:
    return [passage.with_headings for passage in passages]


def _with_needed_passages(draft: Draft) -> Draft:
    """A question needs two passages only if its reference has words from each that the other lacks."""
    if draft.kind != "two-passages":
        return draft
    first, second = (stems(passage.text) & stems(draft.reference) for passage in draft.passages)
    if min(len(first - second), len(second - first)) >= _FEWEST_OWN_WORDS:
        return draft
    needed = draft.passages[0 if len(first) >= len(second) else 1]
    return draft._replace(kind="one-passage", passages=[needed])


def _add_up(totals: dict[str, Usage], more: Mapping[str, Usage]) -> None:
    for name, usage in more.items():
        totals[name] = totals.get(name, Usage()).plus(usage)
