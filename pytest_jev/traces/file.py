"""A file of traces as a source of rows, with one row for each trace."""

import pickle
from array import array
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from pytest_jev.batteries.answer import ADVANCES, EarlierTurns
from pytest_jev.casefiles.rows import CaseRow, Origin
from pytest_jev.casefiles.sample import in_seeded_order
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import plural
from pytest_jev.engine.arguments import on_top_of
from pytest_jev.readers.result import has_replies
from pytest_jev.readers.turns import Turn
from pytest_jev.traces.exchange import Exchange, read_exchange
from pytest_jev.traces.messages import refusing_odd_shapes
from pytest_jev.traces.reading import read_spans
from pytest_jev.traces.spans import Span


class TraceFile:
    """`shared` holds arguments for all rows. With `sample`, only that many traces become rows."""

    def __init__(self, path: Path, shared: Mapping[str, Any], sample: int | None = None) -> None:
        self.path = path
        self.taken_for: list[str] = []
        self.warnings: list[str] = []
        self.total = 0
        """How many traces the file holds, once the rows are read."""
        self._shared = shared
        self._sample = sample
        battery = shared.get("battery")
        self._judges_turns = battery is not None and ADVANCES in battery.checks.values()
        self._without_llm = 0
        self._unused_prompts = 0

    def rows(self) -> Iterator[CaseRow]:
        # The spans of one trace may lie anywhere in the file, so they wait on disk until all are seen.
        with TemporaryFile() as spool:
            places = self._spool(spool)
            self.total = len(places)
            rows: dict[str, CaseRow] = {}
            for trace in places if self._sample is None else in_seeded_order(places):
                if len(rows) == self._sample:
                    break
                if row := self._row(trace, [_load(spool, place) for place in places[trace]]):
                    rows[trace] = row
        self.total -= self._without_llm
        self._require_a_case(list(rows.values()))
        self._write_notes()
        return (rows[trace] for trace in places if trace in rows)

    def _spool(self, spool: IO[bytes]) -> dict[str, "array[int]"]:
        """Writes each span to `spool`, and returns where those of each trace are."""
        places: dict[str, array[int]] = {}
        size = 0
        for span in read_spans(self.path):
            places.setdefault(span.trace, array("q")).append(size)
            size += spool.write(pickle.dumps(tuple(span)))
        return places

    def _row(self, trace: str, spans: list[Span]) -> CaseRow | None:
        origin = Origin(self.path, 0, f"trace {trace}")
        try:
            with refusing_odd_shapes():
                exchange = read_exchange(spans)
        except UsageError as error:
            # One odd trace among thousands must not keep the others from being judged.
            return CaseRow(origin, "", {"id": trace}, problem=str(error))
        if exchange is None:
            self._without_llm += 1
            return None
        arguments = {"id": trace, "input": self._input(exchange), "tags": exchange.tags}
        return CaseRow(origin, exchange.result, on_top_of(self._shared, arguments), latency=exchange.latency)

    def _input(self, exchange: Exchange) -> Any:
        if self._judges_turns or has_replies(exchange.earlier):
            return EarlierTurns([*exchange.earlier, Turn(role="user", content=exchange.question)])
        self._unused_prompts += bool(exchange.earlier)
        return exchange.question

    def _require_a_case(self, rows: list[CaseRow]) -> None:
        if not rows:
            raise UsageError(
                f"None of the {plural(self._without_llm, 'trace')} in {self.path} shows a call of an LLM. "
                "Instrument the app by OpenTelemetry's GenAI conventions, OpenInference or Langfuse."
            )
        if all(row.problem for row in rows):
            raise UsageError(f"{rows[0].origin}: {rows[0].problem}")

    def _write_notes(self) -> None:
        if self._without_llm:
            count = plural(self._without_llm, "trace")
            self.taken_for.append(f"Left out {count} of {self.path.name} in which no LLM was called.")
        if self._unused_prompts:
            self.taken_for.append(
                f"The judge did not see the system prompt of {plural(self._unused_prompts, 'trace')}. "
                "If it holds facts that replies may state, pass --battery TURN."
            )


def _load(spool: IO[bytes], place: int) -> Span:
    spool.seek(place)
    return Span(*pickle.load(spool))
