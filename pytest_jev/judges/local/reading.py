"""Reads a reply against its sources, in one pass of the model for each few sentences."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from pytest_jev.judges.local.encoder import UNKNOWN, Encoded, Encoder, Floats

# Time grows with the square of a pass's length, and the model was trained on 512 tokens.
_SOURCE_TOKENS = 512
_REPLY_TOKENS = 256
_QUESTION_TOKENS = 128
_PASSAGE_TOKENS = 32


class Pass(NamedTuple):
    """One run of the model, on some sources and the question, and then some sentences of the reply."""

    encoded: Encoded
    first: list[int]
    second: list[int]
    source_of: list[int]
    """For each token of the sources, the number of its line. The question's tokens come after these."""
    sentences: list[slice]
    """Where each sentence is among the tokens of the second text."""


def read(encoder: Encoder, sources: Sequence[str], question: str, reply: Sequence[str]) -> Iterator[Pass]:
    lines = [encoder.tokens(line) for line in sources]
    asked = encoder.tokens(question)
    if len(asked) > _QUESTION_TOKENS:
        # A long turn asks at its start or its end. The whole of it is among the sources.
        asked = asked[: _QUESTION_TOKENS // 2] + asked[-_QUESTION_TOKENS // 2 :]
    for sentences in _batches([encoder.tokens(sentence) or [UNKNOWN] for sentence in reply]):
        chosen = _closest_lines(encoder, lines, sentences, asked)
        first = [token for number in chosen for token in lines[number]] + asked
        second = [token for sentence in sentences for token in sentence]
        source_of = [number for number in chosen for _ in lines[number]]
        places = [slice(*ends) for ends in pairwise(accumulate(map(len, sentences), initial=0))]
        yield Pass(encoder.read(first, second), first, second, source_of, places)


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-6), np.float32)


def _batches(sentences: list[list[int]]) -> list[list[list[int]]]:
    """The sentences in as few batches as fit, of about equal size."""
    total = sum(map(len, sentences))
    size = total / -(-total // _REPLY_TOKENS)
    batches: dict[int, list[list[int]]] = {}
    for sentence, end in zip(sentences, accumulate(map(len, sentences)), strict=True):
        batches.setdefault(int((end - len(sentence) / 2) / size), []).append(sentence)
    return list(batches.values())


def _closest_lines(
    encoder: Encoder, lines: list[list[int]], sentences: list[list[int]], question: list[int]
) -> list[int]:
    """The numbers of all lines if they fit in a pass, or else of those most like each sentence in turn."""
    if sum(map(len, lines)) <= _SOURCE_TOKENS:
        return list(range(len(lines)))
    passages = _passages(lines)
    tokens = [[token for number in passage for token in lines[number]] for passage in passages]
    vocabulary, places = np.unique(np.concatenate(tokens), return_inverse=True)
    known = unit(encoder.embeddings(vocabulary.tolist()))
    starts = list(accumulate(map(len, tokens[:-1]), initial=0))
    rankings = []
    for sentence in filter(None, [*sentences, question]):
        likeness = unit(encoder.embeddings(sentence)) @ known.T
        best = np.maximum.reduceat(likeness[:, places], starts, axis=1)
        # A word counts for as much as a passage matches it better than the usual passage does.
        gain = np.maximum(best - best.mean(axis=1, keepdims=True), 0) ** 2
        rankings.append(np.argsort(-gain.sum(axis=0), kind="stable"))
    chosen = []
    room = _SOURCE_TOKENS
    for number in dict.fromkeys(np.stack(rankings, axis=1).ravel().tolist()):
        if len(tokens[number]) <= room:
            chosen += passages[number]
            room -= len(tokens[number])
    return sorted(chosen)


def _passages(lines: list[list[int]]) -> list[list[int]]:
    """Groups short lines with the next ones, so that a heading or a label stays with what it names."""
    passages: list[list[int]] = []
    size = _PASSAGE_TOKENS
    for number, line in enumerate(lines):
        if size >= _PASSAGE_TOKENS and line:
            passages.append([])
            size = 0
        if line:
            passages[-1].append(number)
            size += len(line)
    return passages
