"""What the fitted heads see of a pass. Changing anything here calls for a new fit."""

from itertools import pairwise

import numpy as np

from pytest_jev.judges.local.encoder import Encoder, Floats
from pytest_jev.judges.local.reading import Pass, unit

# These are positions among the five layers that the model keeps.
_MIDDLE = 0
_LOWER = slice(0, 3)
_UPPER = slice(2, 5)
_NEAR_TOP = 3
_LOGIT_SCALE = 4
_LENGTH_SCALE = 512


def likeness(read: Pass) -> Floats:
    """How alike each token of the reply is to each token before it, in its meaning there."""
    first, second = read.encoded.first[:, _MIDDLE], read.encoded.second[:, _MIDDLE]
    usual = np.concatenate([first, second]).mean(axis=0)
    return np.asarray(unit(second - usual) @ unit(first - usual).T)


def of_tokens(read: Pass, encoder: Encoder) -> Floats:
    """A row for each token of the reply: its states, and measures of how well the sources match it."""
    encoded = read.encoded
    count = len(read.second)
    alike = np.concatenate([likeness(read), np.zeros((count, 1), np.float32)], axis=1)
    known_pairs = set(pairwise(read.first))
    paired = [pair in known_pairs for pair in pairwise(read.second)]
    is_new = ~np.isin(read.second, read.first)
    words = unit(encoder.embeddings(read.second))
    match = unit(encoder.embeddings([*read.first, 0]))
    measures = [
        is_new,
        [False, *paired],
        [*paired, False],
        alike.max(axis=1),
        (words @ match.T).max(axis=1),
        (words * match[alike.argmax(axis=1)]).sum(axis=1),
        np.full(count, encoded.entailment / _LOGIT_SCALE),
        np.full(count, len(read.source_of) / _LENGTH_SCALE),
    ]
    return _joined([encoded.second[:, _UPPER].reshape(count, -1), np.array(measures).T])


def of_sentences(read: Pass) -> Floats:
    """A row for each sentence, from the layers that still hold its manner."""
    return np.stack([read.encoded.second[place, _LOWER].mean(axis=0).ravel() for place in read.sentences])


def of_answers(read: Pass) -> Floats:
    """A row for each sentence, beside the question that it may answer."""
    encoded = read.encoded
    asked = slice(len(read.source_of), None)
    has_question = len(read.first) > len(read.source_of)
    question = encoded.first[asked].mean(axis=0) if has_question else encoded.start
    alike = likeness(read)[:, asked] if has_question else np.zeros((len(read.second), 1))
    rows = []
    for place in read.sentences:
        sentence = encoded.second[place].mean(axis=0)
        covered = alike[place].max(axis=0)
        shared = np.isin(read.first[asked], read.second[place]).mean() if has_question else 0
        measures = [covered.mean(), covered.max(), covered.min(), alike.max(axis=0).mean(), shared]
        rows.append(np.concatenate([sentence[:4].ravel(), question[1:4].ravel(), measures]))
    return np.array(rows, np.float32)


def of_agreement(passes: list[Pass]) -> Floats:
    """One row for a text that was read against another: its mean state, and how much of it follows."""
    states = np.concatenate([read.encoded.second[:, _NEAR_TOP:] for read in passes])
    is_known = np.concatenate([np.isin(read.second, read.first[: len(read.source_of)]) for read in passes])
    entailment = min(read.encoded.entailment for read in passes) / _LOGIT_SCALE
    return _joined([states.mean(axis=0).reshape(1, -1), np.array([[entailment, is_known.mean()]])])


def of_language(text: str, encoder: Encoder) -> Floats:
    """One row of the text's mean embedding. That of a very short text is drawn towards zero."""
    words = unit(encoder.embeddings(encoder.tokens(text)))
    return np.asarray(words.sum(axis=0, keepdims=True) / (len(words) + 3), np.float32)


def _joined(columns: list[Floats]) -> Floats:
    return np.concatenate(columns, axis=1, dtype=np.float32)
