"""Reads a reply against its sources, in one pass of the model for each few sentences."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from pytest_jev.judges.local.encoder import UNKNOWN, Encoded, Encoder, Floats
from pytest_jev.judges.local.given import Given, corrected_words

# Time grows with the square of a pass's length, and the model was trained on 512 tokens.
SOURCE_TOKENS = 512
_REPLY_TOKENS = 256
_QUESTION_TOKENS = 128
_PASSAGE_TOKENS = 32
_ALREADY_MATCHED = 0.8
_COST_OF_LENGTH = 0.4
_RECENT_PASSAGES = 4


class ChatLines(NamedTuple):
    """Which lines of the sources are from a chat, by their numbers."""

    latest: Sequence[int] = ()
    """All of them, starting with those of the last turn."""
    of_user: Sequence[Sequence[int]] = ()
    """Those of each of the user's turns."""
    has_new_result: bool = False


NO_CHAT = ChatLines()


class Pass(NamedTuple):
    """One run of the model, on some sources and the question, and then some sentences of the reply."""

    encoded: Encoded
    first: list[int]
    second: list[int]
    source_of: list[int]
    """For each token of the sources, the number of its line. The question's tokens come after these."""
    sentences: list[slice]
    """Where each sentence is among the tokens of the second text."""
    texts: Sequence[str]
    """The sentences as text."""
    given: Given
    corrected: list[int]
    """The tokens of the reply's words that the user may have taken back."""
    has_new_result: bool


def read(
    encoder: Encoder,
    sources: Sequence[str],
    question: str,
    reply: Sequence[str],
    *,
    chat: ChatLines = NO_CHAT,
    source_tokens: int = SOURCE_TOKENS,
) -> Iterator[Pass]:
    lines = [encoder.tokens(line) for line in sources]
    asked = encoder.tokens(question)
    if len(asked) > _QUESTION_TOKENS:
        # A long turn asks at its start or its end. The whole of it is among the sources.
        asked = asked[: _QUESTION_TOKENS // 2] + asked[-_QUESTION_TOKENS // 2 :]
    given = Given("\n".join([*sources, question]), [*lines, asked])
    user_turns = [" ".join(sources[number] for number in turn) for turn in chat.of_user] + [question]
    corrected = encoder.tokens(" ".join(corrected_words(user_turns, " ".join(reply))))
    unread = iter(reply)
    for sentences in _batches([encoder.tokens(sentence) or [UNKNOWN] for sentence in reply]):
        chosen = closest_lines(encoder, lines, [*sentences, asked], source_tokens, chat.latest)
        first = [token for number in chosen for token in lines[number]] + asked
        second = [token for sentence in sentences for token in sentence]
        source_of = [number for number in chosen for _ in lines[number]]
        places = [slice(*ends) for ends in pairwise(accumulate(map(len, sentences), initial=0))]
        texts = [next(unread) for _ in sentences]
        encoded = encoder.read(first, second)
        yield Pass(encoded, first, second, source_of, places, texts, given, corrected, chat.has_new_result)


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


def closest_lines(
    encoder: Encoder,
    lines: list[list[int]],
    sentences: list[list[int]],
    room: int,
    latest: Sequence[int] = (),
) -> list[int]:
    """The numbers of all lines if they fit in `room` tokens, or else of those most like each sentence."""
    if sum(map(len, lines)) <= room:
        return list(range(len(lines)))
    passages = _passages(lines)
    tokens = [[token for number in passage for token in lines[number]] for passage in passages]
    sizes = np.array(list(map(len, tokens)))
    sentences = list(filter(None, sentences)) or [[UNKNOWN]]
    gains = _gains(encoder, tokens, sentences)
    starts = list(accumulate(map(len, sentences[:-1]), initial=0))
    worth = _recency(passages, latest) / sizes**_COST_OF_LENGTH
    matched = np.zeros((len(gains), 1))
    is_left = sizes <= room
    chosen = []
    while is_left.any():
        # A word that a chosen passage has matched counts for little. The norm favours a passage that
        # matches one sentence well over one that matches a word of each.
        by_sentence = np.add.reduceat(gains - _ALREADY_MATCHED * np.minimum(gains, matched), starts)
        number = np.where(is_left, np.linalg.norm(by_sentence, axis=0) * worth, -1).argmax()
        chosen += passages[number]
        matched = np.maximum(matched, gains[:, [number]])
        room -= sizes[number]
        is_left[number] = False
        is_left &= sizes <= room
    return sorted(chosen)


def _gains(encoder: Encoder, passages: list[list[int]], sentences: list[list[int]]) -> Floats:
    """For each token of the sentences, how much better each passage matches it than the usual one does."""
    vocabulary, places = np.unique(np.concatenate(passages), return_inverse=True)
    known = unit(encoder.embeddings(vocabulary.tolist()))
    starts = list(accumulate(map(len, passages[:-1]), initial=0))
    likenesses = (unit(encoder.embeddings(sentence)) @ known.T for sentence in sentences)
    best = np.concatenate([np.maximum.reduceat(each[:, places], starts, axis=1) for each in likenesses])
    return np.asarray(np.maximum(best - best.mean(axis=1, keepdims=True), 0) ** 2)


def _recency(passages: list[list[int]], latest: Sequence[int]) -> Floats:
    """A weight for each passage, which is up to twice the usual one for the last turns of a chat."""
    passage_of = {line: number for number, passage in enumerate(passages) for line in passage}
    recent = list(dict.fromkeys(passage_of[line] for line in latest if line in passage_of))
    weights = np.ones(len(passages), np.float32)
    weights[recent] += _RECENT_PASSAGES / (_RECENT_PASSAGES + np.arange(len(recent)))
    return weights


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
