"""The small networks that turn features into probabilities. training/local_judge/fit.py fits them."""

import math
from typing import NamedTuple

import numpy as np

from pytest_jev.judges.local.encoder import Floats
from pytest_jev.judges.local.models import HEADS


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
    agent_scale: Floats
    """The same for agents' long chats in English, in which good replies get higher scores."""

    def scores(self, rows: Floats) -> Floats:
        hidden = np.maximum(rows @ self.hidden + self.hidden_bias, 0)
        return np.asarray(hidden @ self.output + self.output_bias)

    def scale_for(self, is_english: bool, is_agent: bool) -> Floats:
        if not is_english:
            return self.foreign_scale
        return self.agent_scale if is_agent else self.scale

    def pooled(self, scores: Floats, is_english: bool = True, is_agent: bool = False) -> float:
        slope, offset = self.scale_for(is_english, is_agent)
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
