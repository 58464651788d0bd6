"""The small networks that turn features into probabilities. training/local_judge/fit.py fits them."""

import math
from typing import NamedTuple

import numpy as np

from pytest_jev.judges.local.encoder import Floats
from pytest_jev.judges.local.models import HEADS

LONG_SOURCES = (192, 448)
"""A pass with up to 192 tokens of sources uses `Head.scale`, and one with 448 or more `Head.long_scale`.

Between the two, the scale is interpolated.
"""


class Head(NamedTuple):
    """Scores rows of features, such as tokens or sentences. A text has a trait if any of its rows does."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats
    scale: Floats
    """The slope and offset that put the default thresholds where the error limits were met."""
    foreign_scale: Floats
    """The same for cases that are not all in English, whose faults get lower scores."""
    long_scale: Floats
    """The same for long English sources, in which more faults are missed. Other languages move as far.

    It is empty if length does not matter.
    """

    def scores(self, rows: Floats) -> Floats:
        hidden = np.maximum(rows @ self.hidden + self.hidden_bias, 0)
        return np.asarray(hidden @ self.output + self.output_bias)

    def pooled(self, scores: Floats, is_english: bool = True, source_tokens: int = 0) -> float:
        scale = self.scale if is_english else self.foreign_scale
        if self.long_scale.size:
            scale = scale + (self.long_scale - self.scale) * np.interp(source_tokens, LONG_SOURCES, (0, 1))
        slope, offset = scale
        return sigmoid(float(slope * np.logaddexp.reduce(scores) + offset))

    def probability(self, rows: Floats, is_english: bool = True) -> float:
        return self.pooled(self.scores(rows), is_english)


def load() -> dict[str, Head]:
    with np.load(HEADS) as stored:
        names = {key.partition(".")[0] for key in stored}
        return {
            name: Head(*(stored[f"{name}.{part}"].astype(np.float32) for part in Head._fields))
            for name in names
        }


def sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def logit(p: float) -> float:
    p = min(max(p, 1e-6), 1 - 1e-6)
    return math.log(p / (1 - p))
