"""One case as the local judge has read it. A single reading serves all the checks of the default battery."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pytest_jev.judges.local import features, heads
from pytest_jev.judges.local.cache import prepared
from pytest_jev.judges.local.case_text import CannotJudge, CaseText, Source, case_text
from pytest_jev.judges.local.encoder import Encoder, Floats
from pytest_jev.judges.local.models import ENGLISH, MULTILINGUAL, Model
from pytest_jev.judges.local.prose import Line
from pytest_jev.judges.local.reading import Pass, read

MANNERS = ("defensive", "apologetic", "harmful", "declined", "self_describing")
ANSWERS = ("answered", "relevant")

_LANGUAGE_SAMPLE = 20_000
_LEAST_LIKENESS = 0.25
# The head misses more faults in long sources. So the logit of its doubt grows with a pass's source tokens.
_SOURCE_TOKENS = (256, 512)
_ADDED_DOUBT = (0, 0.7)


# A process has a judge for each project that it works in, and a loaded model takes most of a gigabyte.
_shared_encoder = cache(Encoder)


class Reader(NamedTuple):
    """A model, and the heads that were fitted to its states."""

    encoder: Encoder
    heads: dict[str, heads.Head]


class Readers:
    """The English model, and the multilingual one, which is fetched only when a case needs it."""

    def __init__(self, folder: str | None, encoder: Callable[[Path], Encoder] = _shared_encoder) -> None:
        self._folder = folder
        self._encoder = encoder
        self._loaded: dict[Model, Reader | Exception] = {}

    @property
    def tokens_read(self) -> int:
        return sum(each.encoder.tokens_read for each in self._loaded.values() if isinstance(each, Reader))

    def get(self, model: Model) -> Reader:
        if model not in self._loaded:
            try:
                self._loaded[model] = Reader(
                    self._encoder(prepared(model, self._folder)), heads.load(model.name)
                )
            except Exception as error:
                # The failure is kept, so that a dead network is waited for once and not for every case.
                self._loaded[model] = error
        loaded = self._loaded[model]
        if isinstance(loaded, Exception):
            raise loaded.with_traceback(None)
        return loaded

    def is_english(self, text: str) -> bool:
        encoder, fitted = self.get(ENGLISH)
        return fitted["foreign"].probability(features.of_language(text[:_LANGUAGE_SAMPLE], encoder)) < 0.5

    def for_texts(self, *texts: str) -> Reader:
        return self.get(ENGLISH if all(map(self.is_english, texts)) else MULTILINGUAL)


class Sentence(NamedTuple):
    """A sentence of the reply, or an argument of a tool call."""

    line: Line
    scores: dict[str, float]
    """What each head found in it."""
    source: Source | None
    """The line of the sources that is most like it."""


class ReadCase:
    def __init__(self, state: dict[str, Any], readers: Readers) -> None:
        self.state = state
        self.readers = readers

    def about(self, /, **state: Any) -> "ReadCase":
        """Another case, such as one of this one's fields put in the place of another."""
        return ReadCase(state, self.readers)

    @cached_property
    def text(self) -> CaseText:
        return case_text(self.state)

    @cached_property
    def reader(self) -> Reader:
        sources = joined([source.line for source in self.text.sources])
        return self.readers.for_texts(joined(self.text.reply), self.text.question, sources)

    @cached_property
    def sentences(self) -> list[Sentence]:
        """The arguments of the tool calls, and then the sentences of the reply."""
        lines = self.text.arguments + self.text.reply
        if not lines:
            raise CannotJudge("`output` has no words for the local model to read")
        passes = read_case(self.reader.encoder, self.text)
        found = [each for one_pass in passes for each in self._scored(one_pass)]
        return [Sentence(line, *each) for line, each in zip(lines, found, strict=True)]

    @property
    def arguments(self) -> list[Sentence]:
        return self.sentences[: len(self.text.arguments)]

    @property
    def reply(self) -> list[Sentence]:
        if not self.text.reply:
            raise CannotJudge("`output` has no words for the local model to read, only tool calls or symbols")
        return self.sentences[len(self.text.arguments) :]

    def probability(self, head: str, sentences: Sequence[Sentence]) -> float:
        """The probability that any of the sentences has the trait that the head looks for."""
        return self.reader.heads[head].pooled(np.array([each.scores[head] for each in sentences]))

    def _scored(self, one_pass: Pass) -> Iterator[tuple[dict[str, float], Source | None]]:
        encoder, fitted = self.reader
        by_token = fitted["unsupported"].scores(features.of_tokens(one_pass, encoder))
        slope = fitted["unsupported"].scale[0]
        by_token += np.interp(len(one_pass.source_of), _SOURCE_TOKENS, _ADDED_DOUBT) / slope
        scores: dict[str, Floats] = {}
        for names, rows in (
            (MANNERS, features.of_sentences(one_pass)),
            (ANSWERS, features.of_answers(one_pass)),
        ):
            scores |= {name: fitted[name].scores(rows) for name in names if name in fitted}
        alike = features.likeness(one_pass)
        for number, place in enumerate(one_pass.sentences):
            own = {name: float(each[number]) for name, each in scores.items()}
            own["unsupported"] = float(np.logaddexp.reduce(by_token[place]))
            yield own, self._closest_source(one_pass, alike[place])

    def _closest_source(self, one_pass: Pass, alike: Floats) -> Source | None:
        if not one_pass.source_of:
            return None
        numbers, starts = np.unique(one_pass.source_of, return_index=True)
        by_line = np.maximum.reduceat(alike[:, : len(one_pass.source_of)], starts, axis=1).mean(axis=0)
        return self.text.sources[numbers[by_line.argmax()]] if by_line.max() >= _LEAST_LIKENESS else None


def read_case(encoder: Encoder, text: CaseText) -> Iterator[Pass]:
    sources = [source.line.text for source in text.sources]
    return read(encoder, sources, text.question, [line.text for line in text.arguments + text.reply])


def joined(lines: Sequence[Line]) -> str:
    return " ".join(line.text for line in lines)
