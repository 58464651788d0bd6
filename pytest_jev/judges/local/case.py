"""One case as the local judge has read it. A single reading serves all the checks of the default battery."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pytest_jev.judges.local import features, heads
from pytest_jev.judges.local.cache import prepared
from pytest_jev.judges.local.case_text import CannotJudge, CaseText, SourceLine, case_text
from pytest_jev.judges.local.code_text import inline_code, unknown_names
from pytest_jev.judges.local.encoder import Encoder, Floats
from pytest_jev.judges.local.models import MODEL
from pytest_jev.judges.local.prose import TextLine
from pytest_jev.judges.local.reading import SOURCE_TOKENS, ChatLines, Pass, read
from pytest_jev.judges.local.scripts import unread_script_of_reply

MANNERS = ("defensive", "apologetic", "harmful", "declined", "self_describing")
ANSWERS = ("answered", "relevant", "advances", "informative")

_LANGUAGE_SAMPLE = 20_000
_LEAST_LIKENESS = 0.25
_ALLOWANCE_FOR_CODE = 2.0
_ALLOWANCE_FOR_COPIED_CODE = 4.0


# A process has a judge for each project that it works in, and a loaded model takes most of a gigabyte.
_shared_encoder = cache(Encoder)


class FittedModel:
    """The model, which is fetched when a case first needs it, and the heads that were fitted to it."""

    def __init__(self, folder: str | None, load: Callable[[Path], Encoder] = _shared_encoder) -> None:
        self.heads = heads.load()
        self._folder = folder
        self._load = load
        self._loaded: Encoder | Exception | None = None

    @property
    def encoder(self) -> Encoder:
        if self._loaded is None:
            try:
                self._loaded = self._load(prepared(MODEL, self._folder))
            except Exception as error:
                # The failure is kept, so that a dead network is waited for once and not for every case.
                self._loaded = error
        if isinstance(self._loaded, Exception):
            raise self._loaded.with_traceback(None)
        return self._loaded

    @property
    def tokens_read(self) -> int:
        return self._loaded.tokens_read if isinstance(self._loaded, Encoder) else 0

    def is_english(self, text: str) -> bool:
        sample = features.of_language(text[:_LANGUAGE_SAMPLE], self.encoder)
        return self.heads["foreign"].probability(sample) < 0.5


class Sentence(NamedTuple):
    """A sentence of the reply, or an argument of a tool call."""

    line: TextLine
    scores: dict[str, float]
    """What each head found in it."""
    source: SourceLine | None
    """The line of the sources that is most like it."""
    token_scores: Floats
    """The `unsupported` score of each of its tokens."""

    def less_doubted(self, drop: float) -> "Sentence":
        scores = self.scores | {"unsupported": self.scores["unsupported"] - drop}
        return self._replace(scores=scores, token_scores=self.token_scores - drop)


class _Scores(NamedTuple):
    sentences: list[Sentence]
    of_question: Floats
    """For each token of the question, its lowest `left_out` score in any pass."""


class ReadCase:
    def __init__(self, state: dict[str, Any], model: FittedModel) -> None:
        self.state = state
        self.model = model
        self.source_tokens = SOURCE_TOKENS
        """The most tokens of the sources that one pass reads."""

    def about(self, /, **state: Any) -> "ReadCase":
        """Another case, such as one of this one's fields put in the place of another."""
        return ReadCase(state, self.model)

    @cached_property
    def text(self) -> CaseText:
        return case_text(self.state)

    @cached_property
    def is_english(self) -> bool:
        sources = joined([source.line for source in self.text.sources])
        return all(map(self.model.is_english, (joined(self.text.reply), self.text.question, sources)))

    @property
    def sentences(self) -> list[Sentence]:
        """The arguments of the tool calls, and then the sentences of the reply."""
        return self._scores.sentences

    @property
    def left_out(self) -> float:
        """The probability that the reply leaves a part of the question open."""
        return self.model.heads["left_out"].pooled(self._scores.of_question, self.is_english)

    @cached_property
    def _scores(self) -> _Scores:
        lines = self.text.arguments + self.text.reply
        if not lines:
            raise CannotJudge("`output` has no words for the local model to read")
        self.require_readable_reply()
        encoder = self.model.encoder
        found: list[tuple[dict[str, float], SourceLine | None, Floats]] = []
        of_question = []
        # The states of a pass are large, so only their scores are kept.
        for one_pass in read_case(encoder, self.text, self.source_tokens):
            found += self._scored(one_pass)
            if self.text.question:
                of_question.append(
                    self.model.heads["left_out"].scores(features.of_question(one_pass, encoder))
                )
        sentences = [Sentence(line, *each) for line, each in zip(lines, found, strict=True)]
        sentences = self._with_code_allowed_for(sentences)
        return _Scores(sentences, np.min(of_question, axis=0) if of_question else np.empty(0, np.float32))

    @property
    def arguments(self) -> list[Sentence]:
        return self.sentences[: len(self.text.arguments)]

    @property
    def reply(self) -> list[Sentence]:
        if not self.text.reply:
            raise CannotJudge("`output` has no words for the local model to read, only tool calls or symbols")
        return self.sentences[len(self.text.arguments) :]

    @cached_property
    def unknown_code_names(self) -> list[str]:
        """The names and options in the reply's code that its sources do not have."""
        reply = self.text.reply
        code = [line.text for line in reply if line.kind == "code"]
        code += [span for line in reply if line.kind != "code" for span in inline_code(line.text)]
        return unknown_names("\n".join(code), self.text.given) if code else []

    def require_readable_reply(self) -> None:
        written = joined(self.text.arguments + self.text.reply)
        if not written.isascii() and (script := unread_script_of_reply(written, self.text.given)):
            raise CannotJudge(f"`output` has words in {script} script, which the local model cannot read")

    def probability(self, head: str, sentences: Sequence[Sentence]) -> float:
        """The probability that any of the sentences has the trait that the head looks for."""
        scores = np.array([each.scores[head] for each in sentences])
        return self.model.heads[head].pooled(scores, self.is_english, self.text.is_long_agent_chat)

    def _with_code_allowed_for(self, sentences: list[Sentence]) -> list[Sentence]:
        """Lowers the doubt about code whose names are all in the sources. Such code never fails a reply.

        The model doubts a variable or an example's value as it would an invented fact. It does tell
        whether a lone command suits the question, so that gets no allowance.
        """
        code_lines = sum(each.line.kind == "code" for each in sentences)
        if not code_lines or self.unknown_code_names:
            return sentences
        given = self.text.given
        slope, offset = self.model.heads["unsupported"].scale_for(
            self.is_english, self.text.is_long_agent_chat
        )
        # At this score each, the lines of code together give a probability of one half.
        highest = float(-offset / slope - np.log(code_lines))

        def lowered(sentence: Sentence) -> Sentence:
            score = sentence.scores["unsupported"]
            allowance = _ALLOWANCE_FOR_COPIED_CODE if sentence.line.text in given else _ALLOWANCE_FOR_CODE
            drop = max(allowance if code_lines > 1 else 0, score - highest)
            return sentence.less_doubted(drop)

        return [lowered(each) if each.line.kind == "code" else each for each in sentences]

    def _scored(self, one_pass: Pass) -> Iterator[tuple[dict[str, float], SourceLine | None, Floats]]:
        fitted = self.model.heads
        by_token = fitted["unsupported"].scores(features.of_tokens(one_pass, self.model.encoder))
        scores: dict[str, Floats] = {}
        for names, rows in (
            (MANNERS, features.of_sentences(one_pass)),
            (ANSWERS, features.of_answers(one_pass)),
        ):
            scores |= {name: fitted[name].scores(rows) for name in names}
        alike = features.likeness(one_pass)
        for number, place in enumerate(one_pass.sentences):
            own = {name: float(each[number]) for name, each in scores.items()}
            own["unsupported"] = float(np.logaddexp.reduce(by_token[place]))
            yield own, self._closest_source(one_pass, alike[place]), by_token[place]

    def _closest_source(self, one_pass: Pass, alike: Floats) -> SourceLine | None:
        if not one_pass.source_of:
            return None
        numbers, starts = np.unique(one_pass.source_of, return_index=True)
        by_line = np.maximum.reduceat(alike[:, : len(one_pass.source_of)], starts, axis=1).mean(axis=0)
        return self.text.sources[numbers[by_line.argmax()]] if by_line.max() >= _LEAST_LIKENESS else None


def read_case(encoder: Encoder, text: CaseText, source_tokens: int = SOURCE_TOKENS) -> Iterator[Pass]:
    sources = [source.line.text for source in text.sources]
    reply = [line.text for line in text.arguments + text.reply]
    return read(encoder, sources, text.question, reply, chat=_chat_lines(text), source_tokens=source_tokens)


def _chat_lines(text: CaseText) -> ChatLines:
    by_turn: dict[int, list[int]] = {}
    for number, source in enumerate(text.sources):
        if source.turn is not None:
            by_turn.setdefault(source.turn, []).append(number)
    return ChatLines(
        latest=[number for turn in reversed(by_turn.values()) for number in turn],
        of_user=[turn for turn in by_turn.values() if text.sources[turn[0]].role == "user"],
        has_new_result=text.has_new_result,
    )


def joined(lines: Sequence[TextLine]) -> str:
    return " ".join(line.text for line in lines)
