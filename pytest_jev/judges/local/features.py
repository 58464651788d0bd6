"""What the fitted heads see of a pass. Changing anything here calls for a new fit."""

from itertools import pairwise

import numpy as np

from pytest_jev.judges.local.encoder import Encoder, Floats
from pytest_jev.judges.local.given import WordMatch
from pytest_jev.judges.local.reading import Pass, unit

# These are positions among the five layers that the model keeps.
_MIDDLE = 0
_LOWER = slice(0, 3)
_UPPER = slice(2, 5)
_NEAR_TOP = 3
_NEAR_TOKENS = 2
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
        np.full(count, read.has_new_result),
        np.isin(read.second, read.corrected),
    ]
    states = encoded.second[:, _UPPER].reshape(count, -1)
    sources, question = np.split(read.first, [len(read.source_of)])
    # A question is no evidence, so the head must know which words the reply only echoes.
    is_echo = np.isin(read.second, question) & ~np.isin(read.second, sources)
    return _joined([states, np.array(measures).T, _matches_in_all_sources(read, encoder), is_echo[:, None]])


def _matches_in_all_sources(read: Pass, encoder: Encoder) -> Floats:
    """For each token of the reply, what code finds of it and of its word in the sources, read or not."""
    by_token = np.zeros((len(read.second), len(WordMatch._fields)), np.float32)
    for place, text, matches in zip(read.sentences, read.texts, read.given.matches(read.texts), strict=True):
        sizes = [len(encoder.tokens(word)) for word in text.split()]
        found = np.repeat(np.array(matches, np.float32), sizes, axis=0)[: place.stop - place.start]
        by_token[place.start : place.start + len(found)] = found
    paired = [pair in read.given.token_pairs for pair in pairwise(read.second)]
    return _joined([by_token, np.array([[False, *paired], [*paired, False]]).T])


def of_question(read: Pass, encoder: Encoder) -> Floats:
    """A row for each token of the question: its states, the reply's, and how well the reply takes it up."""
    asked = slice(len(read.source_of), None)
    question, reply = read.encoded.first[asked], read.encoded.second
    usual = np.concatenate([read.encoded.first, reply]).mean(axis=0)
    alike = np.einsum("qld,rld->lqr", unit(question - usual), unit(reply - usual), optimize=True)
    words = unit(encoder.embeddings(read.first[asked])) @ unit(encoder.embeddings(read.second)).T
    best = np.concatenate([alike[_LOWER].max(axis=2), [words.max(axis=1)]])
    # A part of a question is a stretch of words, so each token also gets the mean of those near it.
    near = abs(np.arange(len(question))[:, None] - np.arange(len(question))) <= _NEAR_TOKENS
    measures = [*best, *(best @ near / near.sum(axis=0)), np.isin(read.first[asked], read.second)]
    closest = reply[alike[_MIDDLE].argmax(axis=1), _MIDDLE]
    whole_reply = np.tile(reply[:, 1].mean(axis=0), (len(question), 1))
    states = [
        question[:, _LOWER].reshape(len(question), -1),
        abs(question[:, _MIDDLE] - closest),
        whole_reply,
    ]
    return _joined([*states, np.array(measures).T])


def of_comparison(forth: list[Pass], back: list[Pass], encoder: Encoder) -> Floats:
    """A row for each token of a reference and of a reply, each read against the other, and which it is of."""
    sides = [np.concatenate([of_tokens(read, encoder) for read in passes]) for passes in (forth, back)]
    is_of_reply = np.repeat(np.array([[0], [1]], np.float32), list(map(len, sides)), axis=0)
    return _joined([np.concatenate(sides), is_of_reply])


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
